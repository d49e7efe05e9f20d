import { afterEach, describe, expect, jest, test } from '@jest/globals'
import { chat, claude, clientFor, failure, gemini, judge, SCHEMA, serve, YES } from './servers.ts'

afterEach(() => void jest.restoreAllMocks())

const GEMINI = {
  says: (text) => gemini([{ text }]),
  thinks: (thought, text) => gemini([{ text: thought, thought: true }, { text }]),
  cutOff: (text) => gemini([{ text }], 'MAX_TOKENS'),
  declines: [
    [gemini([], 'SAFETY'), 'blocked by a content filter (SAFETY)'],
    [{ body: { promptFeedback: { blockReason: 'OTHER' } } }, 'blocked by a content filter (OTHER)'],
  ],
  header: { 'x-goog-api-key': 'key' },
  body: {
    systemInstruction: { parts: [{ text: 'Be fair.' }] },
    contents: [{ role: 'user', parts: [{ text: 'Is it right?' }] }],
    generationConfig: {
      temperature: 0,
      maxOutputTokens: 99,
      stopSequences: ['END'],
      thinkingConfig: { thinkingBudget: 5 },
      responseMimeType: 'application/json',
      responseJsonSchema: SCHEMA,
    },
  },
}

const openAi = (sent) => ({
  says: (content) => chat({ content }),
  thinks: (thought, text) =>
    chat({ content: `<think>${thought}</think>\n${text}`, reasoning_content: thought }),
  cutOff: (content) => chat({ content }, 'length'),
  declines: [
    [chat({ content: null }, 'content_filter'), 'blocked by a content filter (content_filter)'],
    [chat({ content: null, refusal: 'I will not.' }), 'refused to answer'],
  ],
  path: '/v1/chat/completions',
  header: { authorization: 'Bearer key' },
  body: {
    messages: [
      { role: 'system', content: expect.stringMatching(/^Be fair\..*"enum":\["yes","no"\]/s) },
      { role: 'user', content: 'Is it right?' },
    ],
    response_format: { type: 'json_schema', json_schema: { strict: true, schema: SCHEMA } },
    temperature: 0,
    stop: ['END'],
    ...sent,
  },
})

const PROVIDERS = [
  {
    ...GEMINI,
    name: 'Gemini API',
    model: 'gemini-x',
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GOOGLE_API_KEY: 'key' }),
    path: '/v1beta/models/gemini-x:generateContent',
  },
  {
    ...GEMINI,
    name: 'Vertex',
    model: 'gemini-x',
    env: (url) => ({ GOOGLE_GENAI_USE_VERTEXAI: 'TRUE', GOOGLE_VERTEX_BASE_URL: url, GOOGLE_API_KEY: 'key' }),
    path: '/v1beta1/publishers/google/models/gemini-x:generateContent',
  },
  {
    ...openAi({ model: 'gpt-5', max_completion_tokens: 99 }),
    name: 'OpenAI',
    model: 'openai/gpt-5',
    env: (url) => ({ OPENAI_API_BASE: `${url}/v1`, OPENAI_API_KEY: 'key' }),
  },
  {
    ...openAi({ model: 'qwen3:8b', max_tokens: 99 }),
    name: 'Ollama',
    model: 'ollama_chat/qwen3:8b',
    env: (url) => ({ OLLAMA_API_BASE: url, OLLAMA_API_KEY: 'key' }),
  },
  {
    ...openAi({ model: 'org/model', max_tokens: 99 }),
    name: 'vLLM',
    model: 'hosted_vllm/org/model',
    env: (url) => ({ HOSTED_VLLM_API_BASE: `${url}/v1`, HOSTED_VLLM_API_KEY: 'key' }),
  },
  {
    name: 'Anthropic',
    model: 'anthropic/claude-x',
    env: (url) => ({ ANTHROPIC_API_BASE: url, ANTHROPIC_API_KEY: 'key' }),
    says: (text) => claude([{ type: 'text', text }]),
    thinks: (thinking, text) =>
      claude([
        { type: 'thinking', thinking },
        { type: 'text', text },
      ]),
    cutOff: (text) => claude([{ type: 'text', text }], 'max_tokens'),
    declines: [
      [claude([], 'refusal', { category: 'cyber', explanation: 'No.' }), 'refused to answer (cyber)'],
    ],
    path: '/v1/messages',
    header: { authorization: 'Bearer key' },
    body: {
      model: 'claude-x',
      system: 'Be fair.',
      messages: [{ role: 'user', content: 'Is it right?' }],
      max_tokens: 99,
      stop_sequences: ['END'],
      output_config: {
        format: { type: 'json_schema', schema: { properties: { verdict: { enum: ['yes', 'no'] } } } },
      },
    },
  },
]

describe.each(PROVIDERS)('$name', ({ model, env, says, thinks, cutOff, declines, path, header, body }) => {
  async function exchange(answers, request = {}, signal?) {
    const { url, requests } = await serve(...answers)
    const result = await judge(clientFor(env(url)), { model, ...request }, signal)
    return { result, requests, calls: requests.length }
  }

  test('gets the prompt, the schema, the config and the key', async () => {
    const config = {
      temperature: 0,
      maxOutputTokens: 99,
      stopSequences: ['END'],
      thinkingConfig: { thinkingBudget: 5 },
    }
    expect(await exchange([says(YES)], { config })).toMatchObject({
      result: 'yes',
      requests: [{ url: path, headers: header, body }],
    })
  })

  test('is asked for plain text when there is no schema', async () => {
    const { requests } = await exchange([says(YES)], { schema: undefined })
    expect(JSON.stringify(requests[0].body)).not.toMatch(/json/i)
  })

  test('has its thoughts left out of the reply', async () => {
    expect((await exchange([thinks('{"verdict":"no"}', YES)])).result).toBe('yes')
    expect((await exchange([thinks(YES, '')])).result.message).toContain('gave an empty reply')
  })

  test('is asked again after an unreadable, empty or cut-off reply', async () => {
    expect(await exchange([says('Hm.'), says(''), says(YES)])).toMatchObject({ result: 'yes', calls: 3 })
    expect(await exchange([cutOff('{"ver'), says(YES)])).toMatchObject({ result: 'yes', calls: 2 })
  })

  test('that never gives a verdict is a judge fault that shows the reply', async () => {
    const message = `${model} gave a reply that could not be read (no verdict). It was asked 3 times.`
    expect(await exchange([says('{"mood":"fine"}')])).toMatchObject({
      result: { cause: 'judge', message, detail: '{"mood":"fine"}' },
      calls: 3,
    })
  })

  test('is not believed when cut off, though the reply would parse', async () => {
    const { result } = await exchange([cutOff(YES)])
    expect(result).toMatchObject({ cause: 'judge', message: expect.stringContaining('cut off'), detail: YES })
  })

  test.each(declines)('is not asked again once it declines (%#)', async (answer, words) => {
    const fault = { cause: 'judge', message: expect.stringContaining(words) }
    expect(await exchange([answer])).toMatchObject({ result: fault, calls: 1 })
  })

  test.each([
    [400, 'judge', 1],
    [401, 'credentials', 1],
    [404, 'judge', 1],
    [429, 'quota', 11],
    [503, 'judge', 11],
  ])(
    "has HTTP %i reported as a %s fault in its own words, with the limiter's retries alone",
    async (status, cause, calls) => {
      // No jitter, so that the waits add up after a known number of attempts.
      jest.spyOn(Math, 'random').mockReturnValue(0)
      const message = expect.stringMatching(new RegExp(`\\(HTTP ${status}\\): Its own words\\.$`))
      expect(await exchange([failure(status, 'Its own words.')])).toMatchObject({
        result: { cause, message },
        calls,
      })
    },
  )

  test('has its Retry-After heard', async () => {
    const comeBackTomorrow = failure(429, 'No.', { 'retry-after': '86400' })
    expect(await exchange([comeBackTomorrow])).toMatchObject({ result: { cause: 'quota' }, calls: 1 })
  })

  test("is tried again after a reset, half a reply and a gateway's error page", async () => {
    const reset = (response) => void response.destroy()
    const half = (response) => void response.write('{"', () => response.destroy())
    const page = { status: 502, headers: { 'content-type': 'text/html' }, body: '<h1>Timed out</h1>' }
    expect(await exchange([reset, half, page, says(YES)])).toMatchObject({ result: 'yes', calls: 4 })
  })

  test('is tried again after an error inside a 200', async () => {
    const hidden = { body: { error: { code: 502, message: 'The upstream failed.' } } }
    expect(await exchange([hidden, says(YES)])).toMatchObject({ result: 'yes', calls: 2 })
    const harmless = { body: { ...says(YES).body, error: { code: 0, message: '' } } }
    expect(await exchange([harmless])).toMatchObject({ result: 'yes', calls: 1 })
  })

  test.each([
    'The compiled grammar is too large, which would cause performance issues.',
    'Schema is too complex for compilation.',
    'JSON mode is not enabled for this model',
  ])('that says "%s" is told the schema in words, once', async (refusal) => {
    const { result, requests } = await exchange([failure(400, refusal), says(YES)])
    const sent = JSON.stringify(requests[1].body)
    expect(result).toBe('yes')
    expect(sent).not.toContain('"enum":')
    expect(sent.match(/following this JSON Schema/g)).toHaveLength(1)
  })

  test.each([
    [400, 'Developer instruction is not enabled for models/gemma-3-27b-it'],
    [400, "Unsupported value: 'messages[0].role' does not support 'system' with this model."],
    [500, 'System role not supported'],
  ])('that says %i "%s" gets the instruction in the message', async (status, refusal) => {
    const { result, requests } = await exchange([failure(status, refusal), says(YES)])
    const sent = JSON.stringify(requests[1].body)
    expect(result).toBe('yes')
    expect(sent).not.toMatch(/system/i)
    expect(sent).toContain(String.raw`Be fair.\n\nIs it right?`)
  })

  test('is a fault, not a crash, when the server speaks something else', async () => {
    const page = { headers: { 'content-type': 'text/html' }, body: '<h1>Welcome</h1>' }
    const { result } = await exchange([page])
    expect(result).toMatchObject({ cause: 'judge', message: expect.stringContaining('could not be called') })
  })

  test('is a fault that gives the reason when nothing listens', async () => {
    const { url, close } = await serve()
    close()
    expect((await judge(clientFor(env(url)), { model })).message).toMatch(/is unavailable: .*ECONNREFUSED/)
  })

  test('has a time limit on each attempt', async () => {
    const { result } = await exchange([() => undefined], { timeoutSeconds: 0.02 })
    expect(result).toMatchObject({
      cause: 'timeout',
      message: `${model} did not answer in time: No reply in 0.02 s.`,
    })
  })

  test('is hung up on when the run is cancelled', async () => {
    const run = new AbortController()
    let hungUp: Promise<unknown> | undefined
    const cancel = (response) => {
      hungUp = new Promise((closed) => response.on('close', closed))
      run.abort()
    }
    expect(await exchange([cancel], {}, run.signal)).toMatchObject({
      result: { cause: 'cancelled' },
      calls: 1,
    })
    await hungUp
  })
})
