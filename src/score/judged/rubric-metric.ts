import * as z from 'zod'
import type { Metric } from '../../core/metric.ts'
import type { Criterion, PlacedRubric, PlannedCase } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import { NOT_APPLICABLE, unscored } from '../../core/score.ts'
import { rubricSchema } from '../../formats/rubric.ts'
import { mean } from '../../lib/exact-arithmetic.ts'
import { scored, scoreEachTurn, unlessUnscored } from '../turn-scores.ts'
import type { JudgedRun } from './context.ts'
import { decideEach } from './judge.ts'
import { JUDGED, judgedOptions, judgeOf } from './options.ts'
import { isPassedOver, NO_TURNS, scoreRubrics, YES_OR_NO } from './scores.ts'

const firstRepeated = (ids: string[]): string | undefined => ids.find((id, index) => ids.indexOf(id) < index)

const rubricOptions = judgedOptions.extend({
  rubrics: z
    .array(rubricSchema)
    .superRefine((rubrics, context) => {
      const id = firstRepeated(rubrics.map(({ rubricId }) => rubricId))
      if (id) context.addIssue(`Two rubrics have the rubric_id "${id}". Give each its own.`)
    })
    .default([]),
})

type RubricOptions = z.infer<typeof rubricOptions>

interface RubricCheck {
  id: string
  text: string
  place?: Place
}

interface RubricMetricSpec {
  name: string
  rubricType: string
  prompt: string
  /** The conversation is judged as a whole, on its last turn. */
  once?: true
  /** What the judge sees of the turn at `index`. */
  data: (run: JudgedRun, index: number, options: RubricOptions) => string[]
}

/** A rubric that several turns repeat is one rubric to a judge of the whole conversation. */
function rubricsOfAllTurns({ turns }: PlannedCase, rubricType: string): PlacedRubric[] {
  const rubrics = turns.flatMap((turn) => turn.rubrics).filter(({ type }) => type === rubricType)
  const keys = rubrics.map(({ rubricId, rubricContent }) =>
    JSON.stringify([rubricId, rubricContent.textProperty]),
  )
  return rubrics.filter((_, index) => keys.indexOf(keys[index]!) === index)
}

/** A metric that holds the rubrics of the config, the case and the turn against the agent. */
export function rubricMetric({
  name,
  rubricType,
  prompt,
  once,
  data,
}: RubricMetricSpec): Metric<RubricOptions> {
  function checksOf(
    evalCase: PlannedCase,
    criterion: Criterion<RubricOptions>,
    index: number,
  ): RubricCheck[] {
    const ofTurn = once ? rubricsOfAllTurns(evalCase, rubricType) : (evalCase.turns[index]?.rubrics ?? [])
    return [
      ...criterion.options.rubrics.map((rubric) => ({ place: criterion.place, ...rubric })),
      ...[...evalCase.rubrics, ...ofTurn].filter(({ type }) => type === rubricType),
    ].map(({ rubricId, rubricContent, place }) => ({ id: rubricId, text: rubricContent.textProperty, place }))
  }

  function obstacle(evalCase: PlannedCase, criterion: Criterion<RubricOptions>): string | undefined {
    const byTurn = Array.from({ length: evalCase.turns.length || 1 }, (_, index) =>
      checksOf(evalCase, criterion, index),
    )
    if (byTurn.flat().length === 0) return `it has no rubric of type ${rubricType}, and the config gives none`
    const id = byTurn.map((checks) => firstRepeated(checks.map((check) => check.id))).find(Boolean)
    return id && `two of the rubrics that apply to it have the rubric_id "${id}"`
  }

  return {
    name,
    options: rubricOptions,
    range: [0, 1],
    rubricType,
    judging: { prompts: [prompt], rubricsAt: checksOf },
    ...JUDGED,
    obstacle,

    async score(input) {
      const { criterion, evalCase, transcript } = input
      const why = obstacle(evalCase, criterion)
      if (why) {
        const message = `The case cannot be judged: ${why}.`
        const remedy = `Give ${name} rubrics with ids of their own, or skip it for this case under gate.skip.`
        return {
          ...unscored({ cause: 'missing evidence', message, remedy, place: evalCase.place }),
          turns: [],
        }
      }

      const byTurn = transcript.turns.map((_, index, { length }) =>
        (once && index < length - 1) || isPassedOver(index, input)
          ? []
          : checksOf(evalCase, criterion, index),
      )
      const turns = await scoreEachTurn(byTurn, async (checks, index) => {
        if (checks.length === 0) return NOT_APPLICABLE
        const task = { prompt, data: data(input, index, criterion.options) }
        return scoreRubrics(await decideEach(judgeOf(input), task, YES_OR_NO, 'rubric', checks), criterion)
      })

      // ADK averages over pairs of turn and rubric, so a turn with more rubrics weighs more.
      const pairs = turns.flatMap((turn, index) =>
        'findings' in turn && turn.findings
          ? turn.findings.map(({ value }) => value)
          : byTurn[index]!.map(() => 1),
      )
      if (pairs.length === 0) return { ...unscored(NO_TURNS), turns }
      return { ...unlessUnscored(scored(mean(pairs), criterion), turns), turns }
    },
  }
}
