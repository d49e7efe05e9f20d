import type { Metric } from '../../core/metric.ts'
import type { RubricText } from '../../core/scenario.ts'
import { conversationContext, type JudgedRun } from './context.ts'
import { decideEach, type Judge } from './judge.ts'
import { JUDGED, type JudgedOptions, judgedOptions, judgeOf, NOT_VERTEX } from './options.ts'
import { scoreOnce, scoreRubrics, YES_OR_NO } from './scores.ts'

/** Rubrics' texts by their ids. */
export type Checklist = Record<string, string>

interface ConversationMetricSpec {
  name: string
  prompt: string
  /** What a person who labels the conversation is asked. */
  question: string
  /** That by which `checklist` asks the judge for its items. */
  listingPrompt?: string
  checklist: Checklist | ((run: JudgedRun, judge: Judge) => Promise<Checklist>)
}

const listed = (checklist: Checklist): RubricText[] =>
  Object.entries(checklist).map(([id, text]) => ({ id, text }))

/** A metric that scores a whole conversation by the share of a checklist that it meets, where ADK would ask Vertex. */
export const conversationMetric = ({
  name,
  prompt,
  question,
  listingPrompt,
  checklist,
}: ConversationMetricSpec): Metric<JudgedOptions> => ({
  name,
  options: judgedOptions,
  range: [0, 1],
  caveat: NOT_VERTEX,
  judging: {
    prompts: [prompt, listingPrompt ?? []].flat(),
    question,
    // A judge words its own items anew each time, so a label on one could not be asked about again.
    rubricsAt: typeof checklist === 'function' ? undefined : () => listed(checklist),
  },
  ...JUDGED,

  score(input) {
    const { criterion, evalCase } = input
    return scoreOnce(input, async () => {
      const judge = judgeOf(input)
      const texts = typeof checklist === 'function' ? await checklist(input, judge) : checklist
      const rubrics = listed(texts).map((rubric) => ({ ...rubric, place: evalCase.place }))
      const task = { prompt, data: conversationContext(input) }
      return scoreRubrics(await decideEach(judge, task, YES_OR_NO, 'rubric', rubrics), criterion)
    })
  },
})
