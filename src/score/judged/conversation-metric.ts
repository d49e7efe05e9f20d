import type { Metric } from '../../core/metric.ts'
import type { RubricText } from '../../core/scenario.ts'
import { conversationContext, type JudgedRun } from './context.ts'
import { decideEach, type Judge } from './judge.ts'
import { JUDGED, type JudgedOptions, judgedOptions, judgeOf, NOT_VERTEX } from './options.ts'
import { scoreOnce, scoreRubrics, YES_OR_NO } from './scores.ts'

/** Rubrics' texts by their ids. */
export type Checklist = Record<string, string>

interface ConversationMetricSpec extends Pick<Metric, 'labelling'> {
  name: string
  prompt: string
  checklist: Checklist | ((run: JudgedRun, judge: Judge) => Promise<Checklist>)
}

const listed = (checklist: Checklist): RubricText[] =>
  Object.entries(checklist).map(([id, text]) => ({ id, text }))

/** A metric that scores a whole conversation by the share of a checklist that it meets, where ADK would ask Vertex. */
export const conversationMetric = ({
  name,
  prompt,
  labelling,
  checklist,
}: ConversationMetricSpec): Metric<JudgedOptions> => ({
  name,
  options: judgedOptions,
  range: [0, 1],
  caveat: NOT_VERTEX,
  prompts: [prompt],
  rubricsAt: typeof checklist === 'function' ? undefined : () => listed(checklist),
  labelling,
  ...JUDGED,

  score(input) {
    const { criterion, evalCase, transcript } = input
    return scoreOnce(transcript.turns, criterion, async () => {
      const judge = judgeOf(input)
      const texts = typeof checklist === 'function' ? await checklist(input, judge) : checklist
      const rubrics = listed(texts).map((rubric) => ({ ...rubric, place: evalCase.place }))
      const task = { prompt, data: conversationContext(input) }
      return scoreRubrics(await decideEach(judge, task, YES_OR_NO, 'rubric', rubrics), criterion)
    })
  },
})
