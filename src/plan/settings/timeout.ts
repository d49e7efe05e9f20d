import * as z from 'zod'
import { DEFAULT_TIMEOUT_SECONDS, MAX_TIMEOUT_SECONDS } from '../../options/limits.ts'
import { defineSetting, raisedLimit } from './setting.ts'

export const timeoutSetting = defineSetting({
  schema: z.number().positive().max(MAX_TIMEOUT_SECONDS),
  plan: ({ own, shared, options }) => ({
    timeoutSeconds: own ?? options.timeout ?? shared ?? DEFAULT_TIMEOUT_SECONDS,
  }),
  shapesConversation: false,
  loosenings: (before, after) => raisedLimit('timeout', before.timeoutSeconds, after.timeoutSeconds),
})
