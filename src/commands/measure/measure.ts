// `measure`: runs each case many times, and writes how often it passed to the track record.
import { problemsOf } from '../../core/fault.ts'
import type { Plan, PlannedCase } from '../../core/plan.ts'
import { InputError, type Problem } from '../../core/problem.ts'
import type { Caller, Conclusion } from '../../engine/caller.ts'
import { USUAL_RECORD_NAME } from '../../formats/track-record.ts'
import { DEFAULT_MEASURED_RUNS } from '../../options/options.ts'
import { renderSections } from '../../reports/markdown/summary.ts'
import { report } from '../../reports/report.ts'
import { Draft } from '../../results/draft.ts'
import type { Section } from '../../text/section.ts'
import { withoutExcuses } from '../../verdict/track-record/against-record.ts'
import { type EvalRequest, evaluateAgent } from '../eval.ts'
import { caveatSections } from './caveats.ts'
import { driftSections } from './drift.ts'
import { type Measured, measuredIn } from './measured.ts'
import { checkWritable, updateRecords } from './update-records.ts'

const DRIFT_FILE = 'drift.md'

export interface Measurement extends Conclusion, Pick<Measured, 'unmeasured'> {
  /** The track records that were written. */
  files: string[]
  sections: Section[]
  /** Why a track record could not be written. */
  errors: Problem[]
}

const listsMetrics = ({ trackRecord }: PlannedCase): boolean => Boolean(trackRecord?.metrics.length)

/** Never rejects. Whatever ends the run, the cases that were measured in full by then are put on record. */
export async function runMeasure(request: EvalRequest, caller: Caller): Promise<Measurement> {
  const { root } = caller
  const runs = request.numRuns ?? DEFAULT_MEASURED_RUNS
  using draft = new Draft(caller.spool, request)
  const message =
    '"run-on-base" is for the cases that block, and in "measure" none does. Leave it out, or use "eval".'
  if (request.runOnBase) draft.problems.push({ severity: 'error', message })
  let plan: Plan = { cases: [], selectedFrom: [] }

  function toMeasure(ours: PlannedCase[], whole: Plan): PlannedCase[] {
    plan = whole
    if (!whole.cases.some(listsMetrics)) throw nothingListed(whole)
    const cases = ours.filter(listsMetrics)
    checkWritable(root, cases)
    return cases.map((evalCase) => ({ ...withoutExcuses(evalCase), repeats: { ...evalCase.repeats, runs } }))
  }
  const results = await evaluateAgent(request, draft, caller, toMeasure).catch((error: unknown) =>
    draft.cutShort(error),
  )

  const measured = measuredIn(plan, results.cases)
  const { files, earlier, errors } = await updateRecords(root, plan, measured.rows)
  const sections = [...driftSections(measured.rows, earlier, plan), ...caveatSections(measured, results)]
  const conclusion = await report(results, draft.folder, caller)
  if (conclusion.outputDir && sections.length > 0) {
    await draft.folder
      ?.saveReport({ name: DRIFT_FILE, content: [renderSections('Measured', sections)] })
      .catch((error: unknown) => errors.push(...problemsOf(error)))
  }
  return { ...conclusion, files, sections, errors, unmeasured: measured.unmeasured }
}

function nothingListed({ cases }: Plan): InputError {
  const criteria = cases.flatMap((evalCase) => evalCase.criteria)
  const { name = 'tool_trajectory_avg_score', place } =
    criteria.find(({ threshold }) => threshold !== null) ?? {}
  const setting = `"gate": {"track_record": {"file": "${USUAL_RECORD_NAME}", "metrics": ["${name}"]}}`
  const config = place ? 'the config' : 'a test_config.json beside the eval sets'
  const message = `There is nothing to measure: gate.track_record lists no metric that can block these cases. List those whose failures may be excused, in ${config}: ${setting}`
  return InputError.of(message, place && { file: place.file })
}
