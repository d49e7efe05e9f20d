import type { GateRun } from '../app/gate.ts'

export const EXIT = { passed: 0, failed: 1, error: 2, interrupted: 130 } as const

export const exitCodeOf = ({ results, interrupted }: GateRun): number =>
  EXIT[interrupted ? 'interrupted' : results.verdict]
