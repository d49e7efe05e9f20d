// The judges of a plan, described in the same way for `calibrate` and for a gate, so that the two can be compared.
import type { JudgeSetup } from '../../core/calibration.ts'
import type { Criterion, PlannedCase } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import type { RubricText } from '../../core/scenario.ts'
import { shortDigestOf } from '../../lib/digest.ts'
import { distinct, groupBy } from '../../lib/group-by.ts'
import { chosenModel } from '../../models/client.ts'
import { SHARED_PROMPTS } from '../../score/judged/judge.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { canonicalText } from '../../text/canonical-text.ts'
import { changesBetween } from '../../text/changes.ts'

/** One judged metric of one config. */
export interface JudgedMetric {
  metric: string
  /** Its line in the config. */
  place: Place
  model: string
  setup: JudgeSetup
}

export const isJudged = (criterion: Criterion): boolean => builtInMetric(criterion)?.judging !== undefined

export const judgeKey = ({ name, place }: Pick<Criterion, 'name' | 'place'>): string =>
  `${place?.file} ${name}`

/** These are compared by themselves, or change no verdict. */
const NO_SETTINGS = ['rubrics', 'judgeModelOptions.judgeModel', 'judgeModelOptions.parallelismLimit']

/** Committed files hold it. An option that a later release adds is at its default, and so changes nothing here. */
function digestOfSettings(criterion: Criterion): string {
  const chosen = changesBetween(builtInMetric(criterion)!.options.parse({}), criterion.options)
    .map(({ path, after }) => [path.join('.'), after] as const)
    .filter(([name]) => !NO_SETTINGS.includes(name))
  return shortDigestOf(canonicalText(Object.fromEntries(chosen)))
}

export const rubricsAt = (evalCase: PlannedCase, criterion: Criterion, turn: number): RubricText[] =>
  (builtInMetric(criterion)?.judging?.rubricsAt?.(evalCase, criterion, turn) ?? []).map(({ id, text }) => ({
    id,
    text,
  }))

export const digestsOf = (rubrics: RubricText[]): JudgeSetup['rubrics'] =>
  distinct(rubrics).map(({ id, text }) => ({ id, digest: shortDigestOf(text) }))

const commonestFirst = (values: number[]): number[] =>
  groupBy(values, String)
    .sort((a, b) => b.length - a.length)
    .map(([value]) => value)

type JudgedUse = { evalCase: PlannedCase; criterion: Criterion }

/** For each judged metric of each config, the cases that have it. */
export const judgedUsesIn = (cases: PlannedCase[]): [JudgedUse, ...JudgedUse[]][] =>
  groupBy(
    cases.flatMap((evalCase) =>
      evalCase.criteria.filter(isJudged).map((criterion) => ({ evalCase, criterion })),
    ),
    ({ criterion }) => judgeKey(criterion),
  )

export function judgedMetricsOf(cases: PlannedCase[], judgeModel: string | undefined): JudgedMetric[] {
  return judgedUsesIn(cases).map((alike) => {
    const [{ criterion: first }] = alike
    const metric = builtInMetric(first)!
    const rubrics = alike.flatMap(({ evalCase, criterion }) =>
      [0, ...evalCase.turns.keys()].flatMap((turn) => rubricsAt(evalCase, criterion, turn)),
    )
    return {
      metric: first.name,
      place: first.place!,
      model: chosenModel({ role: 'judge', model: metric.judges!(first.options)[0] }, judgeModel),
      setup: {
        prompt: shortDigestOf(JSON.stringify([metric.judging!.prompts, SHARED_PROMPTS])),
        settings: digestOfSettings(first),
        thresholds: commonestFirst(alike.flatMap(({ criterion }) => criterion.threshold ?? [])),
        rubrics: digestsOf(rubrics),
      },
    }
  })
}
