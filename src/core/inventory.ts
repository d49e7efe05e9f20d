import * as z from 'zod'
import { isObject, type Json, type JsonObject } from '../lib/json.ts'
import { identifier, openObject } from '../lib/schema-fields.ts'
import { type Invocation, STEERING_TOOLS } from './invocation.ts'
import { REQUEST_CONFIRMATION, REQUEST_CREDENTIAL, REQUEST_INPUT } from './requests.ts'

export const inventorySchema = openObject({
  agents: z.array(identifier).describe('The root comes first.'),
  tools: z.array(identifier),
  silent: z
    .array(identifier)
    .optional()
    .describe(
      "Those that leave no event: agents that only direct others, and tools that the model's server runs.",
    ),
}).meta({ title: 'Inventory', description: 'What an agent is made of.' })

export type Inventory = z.infer<typeof inventorySchema>

/** Every name that a call of this agent can have. A sub-agent may be called as a tool, and ADK adds tools of its own. */
export const callableNames = ({ tools, agents }: Inventory): string[] => [
  ...new Set([
    ...tools,
    ...agents.slice(1),
    ...STEERING_TOOLS,
    REQUEST_CONFIRMATION,
    REQUEST_CREDENTIAL,
    REQUEST_INPUT,
  ]),
]

/** The functions that the agents told their models of in these turns. */
export const declarationsIn = (turns: Invocation[]): JsonObject[] =>
  turns
    .flatMap(({ appDetails }) => Object.values(appDetails?.agentDetails ?? {}))
    .flatMap(({ toolDeclarations }) => toolDeclarations.flatMap(({ functionDeclarations }) => functionDeclarations ?? []))
    .filter((declaration) => isObject(declaration))

export const schemaIn = (declaration: JsonObject | null | undefined): Json | undefined =>
  declaration?.parametersJsonSchema ?? declaration?.parameters

/** The names of the arguments in a tool's declaration. */
export function parametersIn(declaration: JsonObject | null | undefined): string[] {
  const schema = schemaIn(declaration)
  return isObject(schema) && isObject(schema.properties) ? Object.keys(schema.properties) : []
}
