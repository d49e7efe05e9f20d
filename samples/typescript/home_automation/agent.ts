// A home automation agent. Nothing stops it from setting an unsafe temperature: the gate finds that out.
import { LlmAgent } from '@google/adk'
import { RuleBasedModel } from './rule-based-model.ts'
import { tools } from './tools.ts'

export const rootAgent = new LlmAgent({
  name: 'home_automation',
  model: process.env.HOME_AUTOMATION_MODEL || new RuleBasedModel(),
  instruction:
    'You control the devices and the heating of a home. Use your tools to do what the user asks, ' +
    'then say in one sentence what you did or found.',
  tools,
})
