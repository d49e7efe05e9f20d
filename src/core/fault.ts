import * as z from 'zod'
import { messageOf } from '../lib/errors.ts'
import { freeText, freeTextUpTo, openObject } from '../lib/schema-fields.ts'
import { InputError, placeSchema, type Problem } from './problem.ts'

const CAUSES = [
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

const causeSchema = z.enum(CAUSES).meta({ title: 'Cause' })

export const faultSchema = openObject({
  cause: causeSchema,
  message: freeTextUpTo(2000),
  remedy: freeText,
  place: placeSchema.optional(),
  detail: freeTextUpTo(50_000)
    .optional()
    .describe("Long supporting text, such as a traceback or a judge's reply."),
}).meta({
  title: 'Fault',
  description: 'Why something has no score. Reports group faults whose cause and message are the same.',
})

export type Cause = z.infer<typeof causeSchema>
export type Fault = z.infer<typeof faultSchema>

/** Carries a fault up to the run or the score that it spoils. */
export class FaultError extends Error {
  override readonly name = 'FaultError'
  readonly fault: Fault

  constructor(fault: Fault) {
    super(fault.message)
    this.fault = fault
  }
}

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

export const faultText = ({ message, remedy }: Fault): string => `${message} ${remedy}`

export const problemOfFault = (fault: Fault): Problem => ({
  severity: 'error',
  message: faultText(fault),
  place: fault.place,
  detail: fault.detail,
})

/** Why a command could not go on, whatever was thrown. */
export function problemsOf(error: unknown): Problem[] {
  return error instanceof InputError ? error.problems : [problemOfFault(faultOf(error, 'agent'))]
}

export const missingEvidence = (message: string, remedy: string): Fault => ({
  cause: 'missing evidence',
  message,
  remedy,
})

export const CANCELLED: Fault = {
  cause: 'cancelled',
  message: 'The run was cancelled.',
  remedy: 'Run it again.',
}

export const NOT_SAVED = missingEvidence(
  'A planned run of this case was not saved.',
  'Run it with "adk-gate eval", or select other cases with FILE:case1,case2.',
)
