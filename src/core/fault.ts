import type { Place } from './problem.ts'

export const CAUSES = [
  'agent',
  'model',
  'judge',
  'metric',
  'credentials',
  'quota',
  'timeout',
  'cancelled',
  'missing evidence',
  'replay miss',
] as const

export type Cause = (typeof CAUSES)[number]

/** Why something has no score. Reports group faults whose cause and message are the same. */
export interface Fault {
  cause: Cause
  message: string
  remedy: string
  place?: Place
  /** Long supporting text, such as a traceback or a judge's reply. */
  detail?: string
}

/** Carries a fault up to the run or the score that it spoils. */
export class FaultError extends Error {
  override readonly name = 'FaultError'
  readonly fault: Fault

  constructor(fault: Fault) {
    super(fault.message)
    this.fault = fault
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** An error that nobody foresaw is a bug of ours. It still blocks, and only what it touched. */
export function faultOf(error: unknown, cause: Cause): Fault {
  if (error instanceof FaultError) return error.fault
  return {
    cause,
    message: `adk-gate failed unexpectedly: ${messageOf(error)}`,
    remedy: 'Please report this as a bug, with the stack trace.',
    detail: error instanceof Error ? error.stack : undefined,
  }
}

export const CANCELLED: Fault = {
  cause: 'cancelled',
  message: 'The run was cancelled.',
  remedy: 'Run it again.',
}
