// What the runs of a measurement come to.
import { caseKey } from '../../core/case-ref.ts'
import type { Plan, PlannedCase } from '../../core/plan.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { type RecordRow, rowKey } from '../../formats/track-record.ts'
import { type Tally, tallyOf } from '../../lib/exact-tests.ts'
import { verdictsOf } from '../../verdict/decide-case.ts'
import { faultOfLostRuns } from '../../verdict/lost-runs.ts'
import { combiningOf, outcomesOf, shareFalseAlarms } from '../../verdict/track-record/against-record.ts'

/** With the track record that it belongs in. */
export type MeasuredRow = RecordRow & { file: string }

export interface Measured {
  rows: MeasuredRow[]
  /** Metrics that failed, and that the gate would not excuse. */
  unlisted: { result: StoredCase; metric: string; tally: Tally }[]
  /** A rate that leaves out lost runs is not the agent's, so these cases keep the rows that they had. */
  unmeasured: StoredCase[]
}

export function measuredIn({ cases }: Plan, results: StoredCase[]): Measured {
  const planned = new Map(cases.map((evalCase) => [caseKey(evalCase), evalCase]))
  const measured: Measured = { rows: [], unlisted: [], unmeasured: [] }
  for (const result of results) {
    const evalCase = planned.get(caseKey(result))!
    const { file, metrics } = evalCase.trackRecord!
    const runs = verdictsOf(evalCase, result.runs)
    if (faultOfLostRuns(runs, evalCase.repeats.maxCrashedRuns)) {
      measured.unmeasured.push(result)
      continue
    }
    for (const { name: metric } of evalCase.criteria) {
      const tally = tallyOf(outcomesOf(metric, runs))
      const digest = metrics.find(({ name }) => name === metric)?.digest
      if (digest && tally.runs > 0) {
        measured.rows.push({ file, evalSet: result.set.file, case: result.id, metric, ...tally, digest })
      } else if (tally.passed < tally.runs && combiningOf(evalCase, metric).mustPassEveryRun) {
        measured.unlisted.push({ result, metric, tally })
      }
    }
  }
  return measured
}

/** The cases as the next gate will plan them. */
export function withNewRecords(cases: PlannedCase[], rows: MeasuredRow[]): PlannedCase[] {
  const measured = new Map(rows.map((row) => [rowKey(row), row]))
  return shareFalseAlarms(
    cases.map(({ trackRecord, ...evalCase }) => {
      const metrics = trackRecord?.metrics.map((metric) => {
        const key = rowKey({ evalSet: evalCase.set.file, case: evalCase.id, metric: metric.name })
        return { ...metric, record: measured.get(key) ?? metric.record }
      })
      return { ...evalCase, trackRecord: trackRecord && metrics && { ...trackRecord, metrics } }
    }),
  )
}
