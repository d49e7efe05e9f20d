// Finds each case in every variant's results. Saved ones may have been made from other versions of the files.
import { caseKey } from '../../../core/case-ref.ts'
import { getText } from '../../../core/content.ts'
import { InputError } from '../../../core/problem.ts'
import type { StoredCase } from '../../../core/stored-case.ts'
import { distinct, groupBy } from '../../../lib/group-by.ts'
import { conductOf } from '../../../text/call-text.ts'
import { caseNamer } from '../../../text/case-names.ts'
import { barOfRun, isGating } from '../../../text/score-text.ts'
import type { Entrant } from '../variants/entrant.ts'

export interface LinedUpCase {
  name: string
  /** One for each variant, in their order. */
  results: StoredCase[]
}

/** What must be the same for two results to be of one test. A part that results do not tell is left out. */
function partsOf({ expected, scenario, metrics, runs }: StoredCase): [part: string, value: unknown][] {
  const deciding = metrics.filter(isGating)
  const parts: [string, unknown][] = [
    ['inputs', runs[0]?.read().transcript.inputs],
    ['turns', expected.map((turn) => [getText(turn.userContent), conductOf(turn)])],
    ['plan', scenario?.conversationPlan],
    ['metrics', deciding.map(({ name }) => name).sort()],
    ...deciding.map((metric): [string, unknown] => [`bar of ${metric.name}`, barOfRun(metric).threshold]),
  ]
  return parts.filter(([, value]) => value !== undefined && value !== null)
}

const areAlike = (results: StoredCase[]): boolean =>
  groupBy(results.flatMap(partsOf), ([part]) => part).every((values) => distinct(values).length === 1)

const judgesOf = ({ results }: Entrant): string[] =>
  distinct((results.spent ?? []).flatMap(({ role, model }) => (role === 'judge' ? model : []))).sort()

const SCORE_AGAIN =
  'Give them the same eval sets, config and judges with "adk-gate score", or run them again.'

/** Throws an `InputError` if the variants have nothing in common to be compared on. */
export function lineUp(entrants: Entrant[], areSaved: boolean): { paired: LinedUpCase[]; leftOut: string[] } {
  const all = entrants.flatMap(({ results }) => results.cases)
  const nameOf = caseNamer(all)
  const cases = groupBy(all, caseKey).map((results) => ({ name: nameOf(results[0]), results }))
  if (!areSaved) return { paired: cases, leftOut: [] }

  const judges = distinct(entrants.map(judgesOf).filter((models) => models.length > 0))
  if (judges.length > 1) {
    const named = judges.map((models) => models.join(' and ')).join(', against ')
    throw InputError.of(`These results were scored by different judges: ${named}. ${SCORE_AGAIN}`)
  }
  const paired = new Set(
    cases.filter(({ results }) => results.length === entrants.length && areAlike(results)),
  )
  if (cases.length > 0 && paired.size === 0) {
    const alike = 'the same file, id, messages, expectations, metrics and thresholds'
    throw InputError.of(`No case has ${alike} in all of these results. ${SCORE_AGAIN}`)
  }
  return { paired: [...paired], leftOut: cases.filter((one) => !paired.has(one)).map(({ name }) => name) }
}
