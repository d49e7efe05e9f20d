import { caseKey } from '../core/case-ref.ts'
import { type Fault, missingEvidence, problemsOf } from '../core/fault.ts'
import type { StoredCase } from '../core/stored-case.ts'
import { distinct } from '../lib/group-by.ts'
import { decideGate } from '../verdict/decide-gate.ts'
import { type Account, accountBlocks } from './fields.ts'
import { RESULTS_FORMAT_VERSION, type StoredResults } from './schema.ts'

interface Ending {
  /** The keys of the cases that the results must hold. */
  due: string[]
  /** The run could not start, or could not finish. */
  isError: boolean
}

/** The one place where results get their verdict. */
export function conclude(account: Account, cases: StoredCase[], { due, isError }: Ending): StoredResults {
  const positions = new Map(due.map((key, position) => [key, position]))
  const positionOf = (result: StoredCase): number => positions.get(caseKey(result)) ?? due.length
  const gate = decideGate({ planned: account.plan.length, due }, cases)
  const hasStarted = account.plan.length > 0 || !isError
  return {
    formatVersion: RESULTS_FORMAT_VERSION,
    verdict: isError ? 'error' : gate.passed && !accountBlocks(account) ? 'passed' : 'failed',
    ...account,
    faults: distinct([...account.faults, ...(hasStarted ? gate.faults : [])]),
    cases: cases.toSorted((a, b) => positionOf(a) - positionOf(b)),
  }
}

/** Results that could not be written as they were, or whose other reports could not. */
export const spoiltBy = (error: unknown, results: StoredResults): StoredResults => ({
  ...results,
  verdict: 'error',
  problems: [...problemsOf(error), ...results.problems],
})

/** What is left of an error once its results are merged or scored again. */
export const faultsOfError = (file: string, { verdict, plan }: StoredResults): Fault[] =>
  verdict === 'error'
    ? [
        missingEvidence(
          `The run of ${file} could not ${plan.length > 0 ? 'finish' : 'start'}.`,
          'Fix its errors, and run it again.',
        ),
      ]
    : []
