// Two agents in sequence. The second reads the first one's answer from the session state.
import { FunctionTool, LlmAgent, SequentialAgent } from '@google/adk'

const model = 'gemini-2.5-flash'

const listRooms = new FunctionTool({
  name: 'list_rooms',
  description: 'Lists the rooms.',
  execute: () => ({ status: 'three rooms found' }),
})

const publish = new FunctionTool({
  name: 'publish',
  description: 'Publishes a notice.',
  parameters: { type: 'OBJECT', properties: { title: { type: 'STRING' } } } as any,
  execute: () => ({ status: 'notice is up' }),
})

const writer = new LlmAgent({
  name: 'writer',
  model,
  instruction: 'ROLE writer',
  tools: [listRooms],
  outputKey: 'draft',
})
const editor = new LlmAgent({
  name: 'editor',
  model,
  instruction: 'ROLE editor of <{draft}>',
  tools: [publish],
})

export const rootAgent = new SequentialAgent({ name: 'pipeline', subAgents: [writer, editor] })
