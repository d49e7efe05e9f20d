/** The numbers that stand for the statuses in ADK's files. */
export const ADK_STATUS = { PASSED: 1, FAILED: 2, NOT_EVALUATED: 3, INFORMATIONAL: 4 } as const
