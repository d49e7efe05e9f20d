import * as z from 'zod'
import { type Json, jsonEquals, stringifyJson } from '../../core/json.ts'
import type { Models } from '../../core/model.ts'
import { passedOn } from '../../formats/gemini.ts'
import { fence } from '../../core/fence.ts'
import { decide } from './judge.ts'
import prompt from './prompts/semantic-match.md'

export const semanticMatcherSchema = z.strictObject({
  type: z.literal('semantic'),
  model: z.string().min(1).optional(),
  criteria: z.string().optional(),
  generateContentConfig: passedOn.optional(),
  timeoutSeconds: z.number().positive().default(60),
})

interface Comparison {
  matcher: z.infer<typeof semanticMatcherSchema>
  tool: string
  arg: string
  expected: Json
  actual: Json
  models: Models
}

/** How nearly an argument means what was expected, from 0 to 1. Rejects with a `FaultError` if the judge does not say. */
export async function matchSemantically(comparison: Comparison): Promise<{ value: number; reason: string }> {
  const { matcher, tool, arg, expected, actual, models } = comparison
  if (jsonEquals(expected, actual)) return { value: 1, reason: 'The values are equal.' }

  const { model, criteria, generateContentConfig: config = { temperature: 0 }, timeoutSeconds } = matcher
  const data = [
    ...(criteria ? [fence('criteria', criteria)] : []),
    fence('tool', tool),
    fence('argument', arg),
    fence('expected value', stringifyJson(expected)),
    fence('actual value', stringifyJson(actual)),
  ]
  const judge = { models, model, config, timeoutSeconds, samples: 1 }
  const { value, reason } = await decide(judge, { prompt, data }, { same: 1, partial: 0.5, different: 0 })
  return { value, reason }
}
