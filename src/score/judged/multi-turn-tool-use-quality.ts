import { conversationMetric } from './conversation-metric.ts'
import prompt from './prompts/multi-turn-tool-use-quality.md'

export const multiTurnToolUseQualityV1 = conversationMetric({
  name: 'multi_turn_tool_use_quality_v1',
  prompt,
  checklist: {
    coverage: 'Whenever a request needs a tool that the agent has, the agent calls that tool.',
    restraint:
      'Every call serves a request: none is needless, repeated without cause, or against the wishes of the user.',
    form: "Every call names a tool that exists, with arguments that fit the tool's declaration.",
    values:
      'The value of every argument is right, given the conversation, the instructions and earlier results.',
    results: 'The agent acts on what its tools return, errors included, and reports it truthfully.',
  },
  question: 'Over the whole conversation, does the agent use its tools well?',
})
