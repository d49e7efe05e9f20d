// The options that only `calibrate` takes.
import * as z from 'zod'
import type { InputSpec } from './option.ts'

export const DEFAULT_MIN_AGREEMENT = 0.8

// A coin would reach a half, and no number of labels could show 1.
const aShare = { error: 'a share above 0.5 and below 1, such as 0.9' }

export const CALIBRATION_OPTIONS = {
  minAgreement: {
    value: 'share',
    description: `Exit 1 unless the judge is shown to agree on this share of the bad answers, and of the good ones. Default: ${DEFAULT_MIN_AGREEMENT}, which is only reported.`,
    schema: z.coerce.number(aShare).gt(0.5, aShare).lt(1, aShare),
  },
  agent: {
    value: 'agent',
    description:
      'The agent whose .env file or code says where judges are reached. It runs no case. Default: that of the results, if any.',
    schema: z.string({ error: 'text' }),
  },
} satisfies Record<string, InputSpec>
