import * as z from 'zod'
import { defineSetting, raisedLimit } from './setting.ts'

/** In one turn. Far above what a working agent needs, and far below what a loop costs before it times out. */
const DEFAULT_MAX_MODEL_CALLS = 200

export const maxModelCallsSetting = defineSetting({
  schema: z.int().min(1),
  plan: ({ own, shared }) => ({ maxModelCalls: own ?? shared ?? DEFAULT_MAX_MODEL_CALLS }),
  shapesConversation: false,
  loosenings: (before, after) => raisedLimit('max_model_calls', before.maxModelCalls, after.maxModelCalls),
})
