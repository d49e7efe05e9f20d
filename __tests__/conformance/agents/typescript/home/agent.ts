// One model with plain tools. It keeps nothing outside the session.
import { FunctionTool, LlmAgent, LOAD_MEMORY, LongRunningFunctionTool } from '@google/adk'

const fields = (types: Record<string, string>): any => ({
  type: 'OBJECT',
  properties: Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }])),
})

const setTemperature = new FunctionTool({
  name: 'set_temperature',
  description: "Sets a room's target temperature in Celsius.",
  parameters: fields({ location: 'STRING', temperature: 'NUMBER' }),
  execute: ({ location, temperature }: any, context) => {
    context!.state.set('last_room', location)
    context!.state.set('targets', { ...context!.state.get<object>('targets'), [location]: temperature })
    return { status: `${location} target stored` }
  },
})

const getTemperature = new FunctionTool({
  name: 'get_temperature',
  description: "Reads a room's target temperature.",
  parameters: fields({ location: 'STRING' }),
  execute: ({ location }: any, context) => ({
    status: `${location} reads ${context!.state.get<any>('targets')?.[location] ?? 20}`,
  }),
})

const listRooms = new FunctionTool({
  name: 'list_rooms',
  description: 'Lists the rooms.',
  execute: () => ({ rooms: ['Bedroom', 'Kitchen', 'Study'] }),
})

const schedule = new FunctionTool({
  name: 'schedule',
  description: 'Stores a heating plan.',
  parameters: fields({ label: 'STRING', plan: 'OBJECT' }),
  execute: () => ({ status: 'plan stored' }),
})

const showBill = new FunctionTool({
  name: 'show_bill',
  description: 'Shows a bill to the user as it is, with no comment from the model.',
  parameters: fields({ month: 'STRING' }),
  execute: ({ month }: any, context) => {
    context!.actions.skipSummarization = true
    return { month, euros: 42 }
  },
})

const bookRepair = new LongRunningFunctionTool({
  name: 'book_repair',
  description: 'Asks for a repair, which takes days.',
  parameters: fields({ device: 'STRING' }),
  execute: () => ({ status: 'repair pending' }),
})

export const rootAgent = new LlmAgent({
  name: 'home',
  model: 'gemini-2.5-flash',
  instruction: 'You run the house of {owner?}. Notes: <{user:nickname?}|{app:season?}>',
  tools: [setTemperature, getTemperature, listRooms, schedule, showBill, bookRepair, LOAD_MEMORY],
})
