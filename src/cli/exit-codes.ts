export const EXIT = { passed: 0, failed: 1, error: 2, interrupted: 130 } as const
