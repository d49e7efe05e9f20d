import * as z from 'zod'
import { dialogueContext } from './context.ts'
import { conversationMetric } from './conversation-metric.ts'
import { askJudge } from './judge.ts'
import prompt from './prompts/multi-turn-task-success.md'
import goalsPrompt from './prompts/user-goals.md'

const goalsShape = z.object({ reasoning: z.string(), goals: z.array(z.string()).min(1) })

export const multiTurnTaskSuccessV1 = conversationMetric({
  name: 'multi_turn_task_success_v1',
  prompt,
  question: 'Over the whole conversation, did the user get all that they came for?',
  listingPrompt: goalsPrompt,
  // The goals are listed once, so that every sample votes on the same ones.
  async checklist(run, judge) {
    const { goals } = await askJudge(judge, { prompt: goalsPrompt, data: dialogueContext(run) }, goalsShape)
    return Object.fromEntries(goals.map((goal, index) => [`goal_${index + 1}`, goal]))
  },
})
