import type { Loosening } from '../../core/loosening.ts'
import type { Criterion, PlannedCase } from '../../core/plan.ts'
import type { Rubric } from '../../core/scenario.ts'
import { canBlock } from '../../plan/settings/by-metric.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { answerCheck } from '../../score/rules/answer-checks.ts'
import { callCheck } from '../../score/rules/call-checks.ts'
import { isCallRule } from '../../score/rules/rule.ts'
import { rules, rulesOf } from '../../score/rules/rules.ts'
import { fromTo } from '../../text/changes.ts'

/** How a metric comes to its score. Most are means, so easy turns or rubrics can outweigh one that fails. */
interface Averaging {
  /** A score that is not perfect may pass. */
  forgives: boolean
  /** Each turn is scored by itself, whatever comes after it. */
  turnByTurn: boolean
  /** Set if it judges rubrics. */
  rubricType?: string
}

function averagingOf(criterion: Criterion): Averaging {
  const metric = builtInMetric(criterion)
  return {
    forgives: !metric || Boolean(metric.lowerIsBetter) || criterion.threshold !== metric.range[1],
    turnByTurn: Boolean(metric?.scoresTurnsAlone),
    rubricType: metric?.rubricType,
  }
}

const blocking = ({ criteria }: PlannedCase): Criterion[] => criteria.filter(canBlock)

const added = <Item extends Rubric>(before: Rubric[], after: Item[]): Item[] =>
  after.filter(({ rubricId }) => !before.some((rubric) => rubric.rubricId === rubricId))

const rubricsOf = (criterion: Criterion | undefined): Rubric[] =>
  (criterion?.options as { rubrics?: Rubric[] } | undefined)?.rubrics ?? []

const diluted = (change: string, by: Criterion[], place: Loosening['place']): Loosening[] =>
  by.length === 0
    ? []
    : [
        {
          kind: 'diluted score',
          message: `${change}, which can make up for a failure in ${by.map(({ name }) => name).join(', ')}.`,
          place,
        },
      ]

/** Rubrics that a config's metric has gained. */
export const dilutionByConfig = (before: PlannedCase, after: PlannedCase): Loosening[] =>
  blocking(before).flatMap((was) => {
    const { forgives, rubricType } = averagingOf(was)
    const is = after.criteria.find(({ name }) => name === was.name)
    if (!forgives || !rubricType) return []
    return added(rubricsOf(was), rubricsOf(is)).flatMap(({ rubricId }) =>
      diluted(`The rubric "${rubricId}" is new`, [was], is?.place),
    )
  })

/** Stands for a number of turns that is not known beforehand. */
const SIMULATED_TURNS = 100

function turnsWithRules(evalCase: PlannedCase, turns: number): number {
  const held = rulesOf(evalCase).flatMap((rule) => {
    const { scope } = isCallRule(rule) ? callCheck(rule, []) : answerCheck(rule)
    return rule.turn ?? (scope === 'turn' ? [...Array.from({ length: turns }).keys()] : turns - 1)
  })
  return new Set(held).size
}

/** The rules' score is a mean over the turns that have any. */
export function dilutionByRules(before: PlannedCase, after: PlannedCase): Loosening[] {
  const forgiving = blocking(before).filter(
    (was) => builtInMetric(was) === rules && averagingOf(was).forgives,
  )
  const turns = after.scenario ? SIMULATED_TURNS : after.turns.length
  if (forgiving.length === 0 || turnsWithRules(after, turns) <= turnsWithRules(before, turns)) return []
  return diluted('More turns have rules', forgiving, rulesOf(after).at(-1)?.place)
}

/** Turns and rubrics that a case has gained. */
export function dilutionByCase(before: PlannedCase, after: PlannedCase): Loosening[] {
  const where = (holds: (averaging: Averaging) => boolean): Criterion[] =>
    blocking(before).filter((criterion) => holds(averagingOf(criterion)))
  const rubrics = [
    ...added(before.rubrics, after.rubrics),
    ...before.turns.flatMap((turn, index) => added(turn.rubrics, after.turns[index]?.rubrics ?? [])),
  ]
  const ofRubrics = rubrics.flatMap(({ rubricId, type, place }) =>
    diluted(
      `The rubric "${rubricId}" is new`,
      where(
        ({ forgives, rubricType }) =>
          forgives && rubricType !== undefined && rubricType === (type ?? rubricType),
      ),
      place,
    ),
  )
  const firstNewTurn = after.turns[before.turns.length]
  if (!firstNewTurn) return ofRubrics
  const change = `The number of turns rose ${fromTo(before.turns.length, after.turns.length)}`
  const swayed = where(({ forgives, turnByTurn }) => forgives || !turnByTurn)
  return [...diluted(change, swayed, firstNewTurn.places.turn), ...ofRubrics]
}
