import * as z from 'zod'
import type { Models } from '../../core/model.ts'
import { passedOn } from '../../formats/gemini.ts'
import { type Json, jsonEquals, stringifyJson } from '../../lib/json.ts'
import { fence } from '../../models/fence.ts'
import { decide } from './judge.ts'
import prompt from './prompts/semantic-match.md'

export const semanticMatcherSchema = z.strictObject({
  type: z.literal('semantic'),
  model: z.string().min(1).optional(),
  criteria: z.string().optional(),
  generateContentConfig: passedOn.optional(),
  timeoutSeconds: z.number().positive().default(60),
})

interface SemanticPair {
  matcher: z.infer<typeof semanticMatcherSchema>
  tool: string
  arg: string
  expected: Json
  actual: Json
  models: Models
}

interface Likeness {
  value: number
  reason: string
}

/** Each run of a case has its own `Models`, so that its recording holds every answer that it needs. */
const judgedIn = new WeakMap<Models, Map<string, Promise<Likeness>>>()

/**
 * How nearly an argument means what was expected, from 0 to 1. A run asks about each pair once, so that it costs
 * one call and gets one verdict. Rejects with a `FaultError` if the judge does not say.
 */
export async function matchSemantically(comparison: SemanticPair): Promise<Likeness> {
  const { matcher, tool, arg, expected, actual, models } = comparison
  if (jsonEquals(expected, actual)) return { value: 1, reason: 'The values are equal.' }

  const judged = judgedIn.get(models) ?? new Map<string, Promise<Likeness>>()
  const pair = stringifyJson([matcher, tool, arg, expected, actual])
  const likeness = judged.get(pair) ?? askAbout(comparison)
  judgedIn.set(models, judged.set(pair, likeness))
  return likeness
}

async function askAbout({ matcher, tool, arg, expected, actual, models }: SemanticPair): Promise<Likeness> {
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
