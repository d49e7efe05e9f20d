import * as z from 'zod'
import type { ConversationScenario, UserPersona } from '../../core/scenario.ts'
import { suggestion } from '../../lib/spelling.ts'
import type { JsonNode } from '../json-node.ts'

const personaSchema = z.object({
  id: z.string(),
  description: z.string(),
  behaviors: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      behaviorInstructions: z.array(z.string()),
      violationRubrics: z.array(z.string()),
    }),
  ),
})

export const scenarioSchema = z.object({
  startingPrompt: z.string().min(1),
  conversationPlan: z.string(),
  userPersona: z.union([z.string(), personaSchema]).optional(),
})

export type Personas = Record<string, UserPersona>

export function toScenario(
  { userPersona, ...scenario }: z.infer<typeof scenarioSchema>,
  node: JsonNode,
  personas: Personas,
): ConversationScenario {
  if (typeof userPersona !== 'string') return { ...scenario, userPersona }
  if (Object.hasOwn(personas, userPersona)) return { ...scenario, userPersona: personas[userPersona] }
  node
    .nearest('userPersona')
    .error(`Unknown persona "${userPersona}". ${suggestion(userPersona, Object.keys(personas))}`)
  return scenario
}
