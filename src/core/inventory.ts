import * as z from 'zod'
import { identifier, openObject } from '../lib/schema-fields.ts'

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
