import { conversationMetric } from './conversation-metric.ts'
import prompt from './prompts/multi-turn-trajectory-quality.md'

export const multiTurnTrajectoryQualityV1 = conversationMetric({
  name: 'multi_turn_trajectory_quality_v1',
  prompt,
  checklist: {
    order: 'The agent gets the facts and the consent that a step depends on before it takes that step.',
    efficiency: 'The agent makes headway in each turn, with no loops, detours or needless questions.',
    memory: 'The agent keeps to what the user said earlier, and follows corrections and changes of mind.',
    recovery: 'When something goes wrong, the agent notices, and either finds another way or tells the user.',
    instructions: 'The agent follows the procedure and the limits that its instructions lay down.',
  },
  question: 'Over the whole conversation, does the agent go about its task well?',
})
