import { expect, test } from '@jest/globals'
import { readUsage } from '../../../src/converse/agents/function-usage.ts'

const counts = (promptTokenCount: number, candidatesTokenCount: number, rest = {}) => ({
  promptTokenCount,
  candidatesTokenCount,
  ...rest,
})

test.each<[string, object, object]>([
  ['the documented shape', { inputTokens: 30, outputTokens: 20 }, counts(30, 20)],
  [
    "Gemini's, whose thoughts come on top",
    { prompt_token_count: 30, candidates_token_count: 20, thoughts_token_count: 5, total_token_count: 55 },
    counts(30, 20, { thoughtsTokenCount: 5 }),
  ],
  ["Gemini's for an empty reply", { promptTokenCount: 30, totalTokenCount: 30 }, counts(30, 0)],
  [
    "OpenAI's, whose details are parts",
    {
      prompt_tokens: 30,
      completion_tokens: 20,
      total_tokens: 50,
      prompt_tokens_details: { cached_tokens: 10 },
      completion_tokens_details: { reasoning_tokens: 5 },
    },
    counts(30, 15, { cachedContentTokenCount: 10, thoughtsTokenCount: 5 }),
  ],
  [
    "Anthropic's, whose cache comes on top",
    { input_tokens: 3, output_tokens: 20, cache_read_input_tokens: 20, cache_creation_input_tokens: 7 },
    counts(30, 20, { cachedContentTokenCount: 20, cacheCreationTokenCount: 7 }),
  ],
  [
    "LiteLLM's, whose cache does not",
    {
      prompt_tokens: 30,
      completion_tokens: 20,
      cache_read_input_tokens: 20,
      cache_creation_input_tokens: null,
    },
    counts(30, 20, { cachedContentTokenCount: 20 }),
  ],
  ['a total above its parts', { prompt_tokens: 30, completion_tokens: 20, total_tokens: 90 }, counts(30, 60)],
])('reads %s', (_name, usage, expected) => {
  expect(readUsage(usage)).toEqual(expected)
})

test.each<[unknown, string]>([
  [50, 'no count of input'],
  [null, 'no count of input'],
  [{ total_tokens: 50 }, 'no count of input'],
  [{ input_tokens: 30, output_tokens: null }, 'no count of output'],
  [{ input_tokens: 30, output_tokens: 'NaN' }, 'output_tokens is not a count'],
  [{ input_tokens: -1, output_tokens: 20 }, 'input_tokens is not a count'],
  [{ prompt_tokens: 30, input_tokens: 3, output_tokens: 20 }, 'contradicts'],
  [{ input_tokens: 30, output_tokens: 20, total_tokens: 0 }, 'more than its total'],
  [{ input_tokens: 3, output_tokens: 2, output_tokens_details: { reasoning_tokens: 9 } }, 'more reasoning'],
])('refuses %j', (usage, why) => {
  expect(readUsage(usage)).toContain(why)
})
