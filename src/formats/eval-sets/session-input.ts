import * as z from 'zod'
import type { SessionInput } from '../../core/plan.ts'
import { passedOn, userData } from '../gemini.ts'
import type { JsonNode } from '../json-node.ts'

export const sessionInputSchema = z.object({
  appName: z.string().optional(),
  userId: z.string().optional(),
  sessionId: z.string().optional(),
  state: userData.optional(),
  events: z.array(passedOn).optional(),
})

/** The names that stand in for missing ones are ADK's, since an agent can read them. */
export const toSessionInput = (
  input?: z.infer<typeof sessionInputSchema>,
  state?: JsonNode,
): SessionInput => ({
  appName: input?.appName || 'EvaluationGenerator',
  userId: input?.userId || 'test_user_id',
  sessionId: input?.sessionId,
  stateJson: state?.exactJson() ?? '{}',
  events: input?.events ?? [],
})
