// A front desk that hands over to a sub-agent or calls another agent as a tool.
import { AgentTool, FunctionTool, LlmAgent } from '@google/adk'

const model = 'gemini-2.5-flash'

const setTemperature = new FunctionTool({
  name: 'set_temperature',
  description: "Sets a room's target temperature in Celsius.",
  parameters: {
    type: 'OBJECT',
    properties: { location: { type: 'STRING' }, temperature: { type: 'NUMBER' } },
  } as any,
  execute: ({ location }: any) => ({ status: `${location} target stored` }),
})

const readTariff = new FunctionTool({
  name: 'read_tariff',
  description: 'Reads the price of power at an hour.',
  parameters: { type: 'OBJECT', properties: { hour: { type: 'INTEGER' } } } as any,
  execute: () => ({ status: 'tariff is 31 cents' }),
})

const heating = new LlmAgent({
  name: 'heating',
  model,
  description: 'Heats rooms.',
  instruction: 'ROLE heating',
  tools: [setTemperature],
})
const analyst = new LlmAgent({
  name: 'analyst',
  model,
  description: 'Knows prices.',
  instruction: 'ROLE analyst',
  tools: [readTariff],
})

export const rootAgent = new LlmAgent({
  name: 'desk',
  model,
  instruction: 'ROLE desk',
  subAgents: [heating],
  tools: [new AgentTool({ agent: analyst })],
})
