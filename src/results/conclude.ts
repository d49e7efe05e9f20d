import { caseKey } from '../core/case-ref.ts'
import { type Fault, missingEvidence, problemsOf } from '../core/fault.ts'
import type { StoredCase } from '../core/stored-case.ts'
import { distinct } from '../lib/group-by.ts'
import { decideGate } from '../verdict/decide-gate.ts'
import { testSuites } from '../verdict/track-record/suite-test.ts'
import { type Header, headerBlocks } from './fields.ts'
import { RESULTS_FORMAT_VERSION, type StoredResults } from './schema.ts'

interface Ending {
  /** The keys of the cases that the results must hold. */
  due: string[]
  /** The run could not start, or could not finish. */
  isError: boolean
}

/** The one place where results can get a pass. */
export function conclude(given: Header, cases: StoredCase[], { due, isError }: Ending): StoredResults {
  const positions = new Map(due.map((key, position) => [key, position]))
  const positionOf = (result: StoredCase): number => positions.get(caseKey(result)) ?? due.length
  const inOrder = cases.toSorted((a, b) => positionOf(a) - positionOf(b))
  const suites = given.shard ? undefined : testSuites(inOrder, given.trackRecord?.shards)
  const header = { ...given, trackRecord: suites }
  const gate = decideGate({ planned: header.plan.length, due }, cases)
  const hasStarted = header.plan.length > 0 || !isError
  return {
    formatVersion: RESULTS_FORMAT_VERSION,
    verdict: isError ? 'error' : gate.passed && !headerBlocks(header) ? 'passed' : 'failed',
    ...header,
    faults: distinct([...header.faults, ...(hasStarted ? gate.faults : [])]),
    cases: inOrder,
  }
}

/** Results that could not be written as they were, or whose other reports could not. */
export const endedByError = (error: unknown, results: StoredResults): StoredResults => ({
  ...results,
  verdict: 'error',
  problems: [...problemsOf(error), ...results.problems],
})

/** What a verdict says beyond its cases and fields, and a merge or a new scoring would otherwise lose. */
export function faultsOfVerdict(file: string, saved: StoredResults): Fault[] {
  const { verdict, plan, cases } = saved
  if (verdict === 'error') {
    const message = `The run of ${file} could not ${plan.length > 0 ? 'finish' : 'start'}.`
    return [missingEvidence(message, 'Fix its errors, and run it again.')]
  }
  const isExplained = headerBlocks(saved) || cases.some(({ status }) => status !== 'PASSED')
  if (verdict === 'passed' || isExplained) return []
  const message = `The run of ${file} was blocked for a reason that this release does not know.`
  return [missingEvidence(message, 'Use the release of adk-gate that wrote the file.')]
}
