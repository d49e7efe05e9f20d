import * as z from 'zod'

export const verdictSchema = z.enum(['passed', 'failed', 'error']).meta({
  title: 'Verdict',
  description: '`error` means that the run could not start, or could not finish.',
})

export type Verdict = z.infer<typeof verdictSchema>
