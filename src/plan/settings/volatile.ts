import * as z from 'zod'
import { patternProblem } from '../../formats/user-pattern.ts'
import { blindnessOfPattern } from '../../recordings/volatile.ts'
import { changedSettings } from '../../text/changes.ts'
import { defineSetting } from './setting.ts'

const pattern = z.string().superRefine((written, context) => {
  const problem = patternProblem(written) ?? blindnessOfPattern(written)
  if (problem) context.addIssue(problem)
})

export const volatileSetting = defineSetting({
  schema: z.strictObject({
    keys: z.array(z.string().min(1)).default([]),
    patterns: z.array(pattern).default([]),
  }),
  plan: ({ own, shared }) => ({ volatile: own ?? shared }),
  shapesConversation: false,
  loosenings: (before, after) => changedSettings({ volatile: before.volatile }, { volatile: after.volatile }),
})
