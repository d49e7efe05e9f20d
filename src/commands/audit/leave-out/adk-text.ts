// What ADK itself adds to an agent's instruction, in either language. Nobody can delete it from their own prompt.
import { escapeRegExp } from '../../../lib/regexp.ts'

/** How each addition opens, and how its last paragraph does if it has several. */
const ADDITIONS: [opening: string, closing?: string][] = [
  ['You are an agent. Your internal name is "'],
  ['The description about you is "'],
  ['You have a list of other agents to transfer to:', 'If another agent is better for answering'],
  ['**NOTE**: the only available agents for `'],
  ['If neither you nor the other agents are best for the question'],
  ['Your parent agent is '],
  ['IMPORTANT: You have access to other tools, but you must provide'],
  ['To output the final result, you must call the "set_model_response"'],
  ['Do NOT call `finish_task` prematurely.'],
  ['You have memory. You can use it to answer questions.'],
  ['The following content is from your previous conversations', '</PAST_CONVERSATIONS>'],
  ['You have a list of artifacts:', 'When the user asks questions about any of the artifacts'],
  ['You have a list of MCP resources:', 'When the user asks questions about any of the resources'],
  ['Tool descriptions quoted between '],
  ['<EXAMPLES>\nBegin few-shot', 'End few-shot'],
  ['# CRITICAL: Code execution format', 'Always wrap Python code in the markdown fence'],
  ['When answering the question, try to leverage the available tools', 'You should ask for clarification'],
  ["You can use specialized 'skills' to help you", '1. If a skill seems relevant'],
  ['<available_skills>', '</available_skills>'],
  ['If the locally available skills are not sufficient'],
]

const REST_OF_PARAGRAPH = '.*(?:\\n.*\\S.*)*'

const ADDED = new RegExp(
  ADDITIONS.map((ends) => `^${ends.map((end) => escapeRegExp(end!)).join('[^]*?')}${REST_OF_PARAGRAPH}`).join(
    '|',
  ),
  'gm',
)

/** ADK's own agent, which it puts around `google_search` where an agent has other tools too. */
export const SEARCH_HELPER = 'google_search_agent'

/** The same text with spaces in the place of ADK's additions, so that the rest keeps its positions. */
export const withoutAdkText = (instruction: string): string =>
  instruction.replace(ADDED, (added) => added.replace(/[^\n]/g, ' '))
