import { expect, test } from '@jest/globals'
import { addUp } from '../../../src/core/spending.ts'
import { priced } from '../../../src/models/money/prices.ts'
import { useOfResponses, usesOfTurn } from '../../../src/models/money/read-usage.ts'
import { spendingText } from '../../../src/text/money-text.ts'
import { chat, claude, clientFor, gemini, judge, newTab, serve, YES } from '../servers.ts'

const THOUSANDS = { input: 1000, output: 1000 }

const dollarsOf = async (model, usage = THOUSANDS, prices?) =>
  (await priced({ model, usage }, prices)).dollars

test.each([
  ['gemini-2.5-flash', 0.0028],
  ['models/gemini-2.5-flash', 0.0028],
  ['gemini/gemini-2.5-flash', 0.0028],
  ['vertex_ai/gemini-2.5-flash', 0.0028],
  ['projects/p/locations/global/publishers/google/models/gemini-2.5-flash', 0.0028],
  ['gemini-2.5-pro-preview-05-06', 0.01125],
  ['gpt-4o', 0.0125],
  ['openai/gpt-4o-2024-08-06', 0.0125],
  ['azure/gpt-4o', 0.0125],
  ['openrouter/openai/gpt-4o', 0.0125],
  ['openai/ft:gpt-4o-2024-08-06:acme::abc123', 0.01875],
  ['anthropic/claude-sonnet-4-5-20250929', 0.018],
  ['claude-sonnet-4-5@20250929', 0.018],
  ['bedrock/global.anthropic.claude-sonnet-4-5-20250929-v1:0', 0.018],
])('%s has a list price', async (model, dollars) => {
  expect(await dollarsOf(model)).toBe(dollars)
})

test.each([
  'ollama_chat/llama3',
  'ollama_chat/deepseek-r1',
  'hosted_vllm/gpt-4o',
  'openai/gemini-2.5-flash',
  'openai/gpt-oss-20b',
  'deepseek-r1',
  'gemini-2.5-pro-tuned-for-support',
  'claude-sonnet-4-5-distilled',
  'my-gemini-1.5-flash',
  'gemini/gemma-3-27b-it',
  'projects/p/locations/us/endpoints/123',
  'constructor',
  '',
])('"%s" does not get the price of another model', async (model) => {
  expect(await dollarsOf(model, THOUSANDS, {})).toBeUndefined()
})

test('a long prompt and the cache have their own rates', async () => {
  expect(await dollarsOf('gemini-2.5-pro', { input: 200_000, output: 0 })).toBe(0.25)
  expect(await dollarsOf('gemini-2.5-pro', { input: 400_000, output: 0 })).toBe(1)
  const cached = { input: 10_000, output: 0, cacheRead: 5000, cacheWrite: 4000 }
  expect(await dollarsOf('claude-sonnet-4-5', cached)).toBe(0.0195)
  const own = { input: 1, output: 0, cacheRead: 0.1, cacheWrite: 2 }
  expect(await dollarsOf('claude-sonnet-4-5', cached, { 'claude-sonnet-4-5': own })).toBe(0.0095)
  expect(await dollarsOf('claude-sonnet-4-5', { ...cached, input: 1 })).toBeUndefined()
})

test('audio costs more than text', async () => {
  const usageMetadata = {
    promptTokenCount: 2000,
    cachedContentTokenCount: 1000,
    promptTokensDetails: [{ modality: 'AUDIO', tokenCount: 1000 }],
  }
  expect(await dollarsOf('gemini-2.5-flash', useOfResponses([{ usageMetadata }]).usage)).toBe(0.00103)
})

test('a fallback is named and priced, but a local model cannot claim a name', async () => {
  const answered = (model, version) => priced({ model, version, usage: THOUSANDS }, undefined)
  expect(await answered('gemini-2.5-flash', 'gpt-4o')).toMatchObject({ model: 'gpt-4o', dollars: 0.0125 })
  expect((await answered('openai/gpt-4o', 'gpt-4o-2024-08-06')).model).toBe('openai/gpt-4o')
  expect((await answered('openai/local', 'gpt-4o')).dollars).toBeUndefined()
})

test.each([
  [
    'Gemini',
    { candidatesTokenCount: 10, thoughtsTokenCount: 30, toolUsePromptTokenCount: 5, totalTokenCount: 145 },
    105,
  ],
  ['LiteLlm', { candidatesTokenCount: 40, thoughtsTokenCount: 30, totalTokenCount: 140 }, 100],
  ['a model that gives no total', { candidatesTokenCount: 10, thoughtsTokenCount: 30 }, 100],
])('reasoning is counted once for %s', (_, counts, input) => {
  const chunk = { usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 1 } }
  const last = { usageMetadata: { promptTokenCount: 100, ...counts }, cacheCreationTokenCount: 7 }
  expect(useOfResponses([chunk, last, {}]).usage).toEqual({ input, output: 40, cacheWrite: 7 })
})

test("LiteLlm's zeros are no usage", () => {
  const usageMetadata = { promptTokenCount: 0, candidatesTokenCount: 0, totalTokenCount: 0 }
  expect(useOfResponses([{ usageMetadata }]).usage).toBeUndefined()
})

test.each([
  [
    'gemini-2.5-flash',
    (text) => gemini([{ text }]),
    { usageMetadata: { promptTokenCount: 1000, cachedContentTokenCount: 500, thoughtsTokenCount: 100 } },
    500 * 0.3 + 500 * 0.03 + 100 * 2.5,
  ],
  [
    'openai/gpt-4o',
    (content) => chat({ content }),
    {
      usage: {
        prompt_tokens: 1000,
        completion_tokens: 100,
        prompt_tokens_details: { cached_tokens: 500 },
        completion_tokens_details: { reasoning_tokens: 60 },
      },
    },
    500 * 2.5 + 500 * 1.25 + 100 * 10,
  ],
  [
    'claude-sonnet-4-5',
    (text) => claude([{ type: 'text', text }]),
    {
      usage: {
        input_tokens: 100,
        output_tokens: 100,
        cache_read_input_tokens: 500,
        cache_creation_input_tokens: 400,
      },
    },
    100 * 3 + 500 * 0.3 + 400 * 3.75 + 100 * 15,
  ],
])('a judge on %s pays for an unreadable reply too', async (model, reply, usage, millionths) => {
  const { url } = await serve(...['Hm.', YES].map((text) => ({ body: { ...reply(text).body, ...usage } })))
  const client = clientFor({
    GOOGLE_API_KEY: 'key',
    GOOGLE_GEMINI_BASE_URL: url,
    OPENAI_BASE_URL: url,
    ANTHROPIC_API_KEY: 'key',
    ANTHROPIC_BASE_URL: url,
  })
  const tab = newTab()
  expect(await judge(client, { model }, undefined, tab)).toBe('yes')
  expect(tab.rows).toEqual([
    { role: 'judge', model, calls: 2, tokens: 2200, dollars: (2 * millionths) / 1e6 },
  ])
})

test('a sum that is partly unknown is never told as a total', () => {
  const known = { role: 'agent', model: 'a', calls: 1, tokens: 5, dollars: 0.06 }
  const mute = { role: 'agent', model: 'a', calls: 1 }
  const unpriced = { role: 'judge', model: 'b', calls: 1, tokens: 5 }
  const untold = { role: 'agent', model: '', calls: 0 }
  const textOf = (...rows) => spendingText(addUp(rows))
  expect(textOf(known, known)).toBe('cost $0.12')
  expect(textOf(known, known, unpriced)).toBe('cost at least $0.12; no price for b')
  expect(textOf(known, mute, known)).toBe('cost at least $0.12; no usage from a')
  expect(textOf(untold, known)).toBe('cost at least $0.06; the agent does not tell all its calls')
  expect(textOf(unpriced)).toBe('cost unknown; no price for b')
  expect(textOf({ ...known, replayed: true })).toBe('cost $0.00, replay saved $0.06')
  expect([textOf(), textOf(untold)]).toEqual([undefined, undefined])
})

test('a saved turn with more model calls than events does not pass for wholly told', () => {
  const invocationEvents = [{ modelVersion: 'gpt-4o', usageMetadata: { promptTokenCount: 5 } }]
  const usesWith = (modelCalls: number) => usesOfTurn({ modelCalls, intermediateData: { invocationEvents } })
  expect(usesWith(1).map(({ usage }) => usage?.input)).toEqual([5])
  expect(usesWith(2).map(({ usage }) => usage?.input)).toEqual([5, undefined])
})
