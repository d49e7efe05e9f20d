// A graph workflow as the root, with one model node.
import { FunctionTool, LlmAgent, Workflow } from '@google/adk'

const listRooms = new FunctionTool({
  name: 'list_rooms',
  description: 'Lists the rooms.',
  execute: () => ({ rooms: ['Bedroom', 'Kitchen', 'Study'] }),
})

const guide = new LlmAgent({
  name: 'guide',
  model: 'gemini-2.5-flash',
  instruction: 'You show the house.',
  tools: [listRooms],
})

export const rootAgent = new Workflow({ name: 'graph', edges: [['START', guide]] })
