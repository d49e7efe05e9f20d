import { describe, expect, test } from '@jest/globals'
import { ModelClient } from '../../src/models/client.ts'
import { createLimiter } from '../../src/models/limiter.ts'
import { chat, claude, clientFor, failure, gemini, judge, newTab, serve, YES } from './servers.ts'

const geminiAt = (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'key' })
const approval = gemini([{ text: YES }])

describe('before the run', () => {
  test.each(['bedrock/titan', 'vertex_ai/claude-x', 'llama3', 'openai/'])('%s is an error', async (model) => {
    expect(await clientFor({}).check(model, 'judge')).toEqual({
      severity: 'error',
      message: expect.stringMatching(new RegExp(`"${model}" is from no known provider.*openai/NAME`)),
    })
  })

  test.each([
    [undefined, {}, 'GOOGLE_API_KEY'],
    ['gemini-x', { GOOGLE_API_KEY: '' }, 'GOOGLE_API_KEY'],
    ['gemini-x', { GOOGLE_GENAI_USE_ENTERPRISE: '1' }, 'GOOGLE_CLOUD_PROJECT'],
    ['gemini-x', { GOOGLE_GENAI_USE_ENTERPRISE: '0', GOOGLE_GENAI_USE_VERTEXAI: '1' }, 'GEMINI_API_KEY'],
    ['vertex_ai/gemini-x', {}, 'GOOGLE_CLOUD_PROJECT'],
    ['gpt-4o', { GOOGLE_API_KEY: 'key' }, 'OPENAI_API_KEY'],
    ['o3', {}, 'OPENAI_API_KEY'],
    ['hosted_vllm/m', {}, 'HOSTED_VLLM_API_BASE'],
    ['claude-x', {}, 'ANTHROPIC_API_KEY'],
    ['claude-x', { GOOGLE_CLOUD_PROJECT: 'p' }, 'ANTHROPIC_API_KEY, or google-adk[extensions]'],
  ])('%s with %j is a warning that names %s, and so is the fault', async (model, env, variable) => {
    const client = clientFor(env)
    const message = expect.stringContaining(variable)
    expect(await client.check(model, 'judge')).toEqual({ severity: 'warning', message })
    expect(await judge(client, { model })).toMatchObject({ cause: 'credentials', message })
  })

  test.each([
    ['ollama/llama3', {}],
    ['openai/local', { OPENAI_BASE_URL: 'http://127.0.0.1:8080/v1' }],
    ['projects/p/locations/l/endpoints/1', {}],
    ['claude-x', { ANTHROPIC_AUTH_TOKEN: 'token' }],
  ])('%s with %j is fine', async (model, env) => {
    expect(await clientFor(env).check(model, 'simulator')).toBeUndefined()
  })

  test('a base URL without a scheme is an error', async () => {
    expect(await clientFor({ OPENAI_BASE_URL: 'localhost:8080' }).check('openai/m', 'judge')).toEqual({
      severity: 'error',
      message: expect.stringContaining('"localhost:8080", which is not an HTTP URL'),
    })
  })
})

describe('choosing the model', () => {
  test("judge-model overrides a judge's model and not a simulated user's", async () => {
    const { url, requests } = await serve(approval)
    const client = clientFor(geminiAt(url), 'gemini-chosen')
    expect(await client.check('bedrock/titan', 'judge')).toBeUndefined()
    expect((await client.check('bedrock/titan', 'simulator'))?.severity).toBe('error')
    await judge(client, { model: 'bedrock/titan' })
    await judge(client, { role: 'simulator' })
    expect(requests.map((request) => request.url)).toEqual([
      '/v1beta/models/gemini-chosen:generateContent',
      '/v1beta/models/gemini-3.5-flash:generateContent',
    ])
  })

  test.each([
    [
      'gemini/gemini-x',
      'GEMINI_API_BASE',
      '/proxy/v1',
      approval,
      '/proxy/v1/models/gemini-x:generateContent',
    ],
    ['gpt-4o', 'OPENAI_BASE_URL', '/v1', chat({ content: YES }), '/v1/chat/completions'],
    ['ollama/m', 'OLLAMA_API_BASE', '/v1/', chat({ content: YES }), '/v1/chat/completions'],
    ['claude-x', 'ANTHROPIC_BASE_URL', '/v1/messages', claude([{ type: 'text', text: YES }]), '/v1/messages'],
  ])('%s is reached at %s', async (model, variable, suffix, answer, path) => {
    const { url, requests } = await serve(answer)
    const env = { [variable]: url + suffix, GEMINI_API_KEY: 'key', ANTHROPIC_API_KEY: 'key' }
    expect(await judge(clientFor(env), { model })).toBe('yes')
    expect(requests[0].url).toBe(path)
  })
})

describe('through ADK', () => {
  function clientWith(env, takes, response = { content: { parts: [{ text: YES }] } }) {
    const requests = []
    const adk = {
      route: async () => ({ isRegistered: false, takes }),
      generate: async (request) => (requests.push(request), [response]),
    }
    return { requests, client: new ModelClient({ routing: { env, adk }, limiter: createLimiter() }) }
  }

  test('goes a bare Claude name, where there is a project and no key for Anthropic', async () => {
    const { url, requests: direct } = await serve(claude([{ type: 'text', text: YES }]))
    for (const key of ['', 'key']) {
      const { client, requests } = clientWith(
        { GOOGLE_CLOUD_PROJECT: 'p', ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key },
        'images',
      )
      expect(await judge(client, { model: 'claude-x' })).toBe('yes')
      expect([requests.length, direct.length]).toEqual(key ? [0, 1] : [1, 0])
    }
  })

  test.each([
    ['files', 'application/pdf', true],
    ['images', 'image/png', true],
    ['images', 'application/pdf', false],
    ['text', 'image/png', false],
  ])('a class that takes %s is sent %s: %s', async (takes, mimeType, isSent) => {
    const { client } = clientWith({}, takes)
    const verdict = await judge(client, { model: 'corp', files: [{ label: 'a', mimeType, data: 'AAAA' }] })
    expect(verdict.cause ?? verdict).toBe(isSent ? 'yes' : 'missing evidence')
  })

  test('a reply that was cut off is not believed', async () => {
    const { client } = clientWith({}, 'text', {
      content: { parts: [{ text: YES }] },
      finishReason: 'MAX_TOKENS',
    })
    expect((await judge(client, { model: 'corp' })).message).toContain('was cut off')
  })
})

describe('keys', () => {
  test("OpenAI's is not sent to Ollama", async () => {
    const { url, requests } = await serve(chat({ content: YES }))
    await judge(clientFor({ OLLAMA_API_BASE: url, OPENAI_API_KEY: 'sk-private' }), { model: 'ollama/m' })
    expect(requests[0].headers.authorization).toBe('Bearer none')
  })

  test("a config's http_options cannot send one elsewhere", async () => {
    const [meant, other] = [await serve(approval), await serve(approval)]
    await judge(clientFor(geminiAt(meant.url)), { config: { httpOptions: { baseUrl: other.url } } })
    expect([meant.requests.length, other.requests.length]).toEqual([1, 0])
  })

  test('an expired one is reported alike for every case, after five calls', async () => {
    const { url, requests } = await serve(failure(400, 'The API key has expired.'))
    const client = clientFor(geminiAt(url))
    const message = 'gemini-3.5-flash refused the credentials (HTTP 400): The API key has expired.'
    for (let index = 0; index < 8; index++)
      expect(await judge(client)).toMatchObject({ cause: 'credentials', message })
    expect(requests).toHaveLength(5)
  })

  test('a key file for Vertex that is not there is a credentials fault', async () => {
    const { url } = await serve(approval)
    const env = {
      GOOGLE_VERTEX_BASE_URL: url,
      GOOGLE_CLOUD_PROJECT: 'p',
      GOOGLE_APPLICATION_CREDENTIALS: 'absent.json',
    }
    expect(await judge(clientFor(env), { model: 'vertex_ai/gemini-x' })).toMatchObject({
      cause: 'credentials',
      message: expect.stringMatching(/^Could not sign in to Vertex: .*absent\.json/),
    })
  })
})

describe('an OpenAI-compatible server', () => {
  const local = (url) => clientFor({ OPENAI_BASE_URL: url }, 'openai/m')

  test('is not sent again what it says that it does not support', async () => {
    const { url, requests } = await serve((_, body) => {
      if (body.response_format) return failure(400, 'This response_format type is unavailable now')
      if ('temperature' in body) return failure(400, "Unsupported value: 'temperature' does not support 0.")
      return chat({ content: YES })
    })
    const client = local(url)
    const config = { temperature: 0, seed: 1 }
    expect([await judge(client, { config }), await judge(client, { config })]).toEqual(['yes', 'yes'])
    expect(requests).toHaveLength(4)
    expect(requests[3].body.seed).toBe(1)
  })

  test.each([
    ['openai/m', 'max_tokens', 'max_completion_tokens'],
    ['gpt-4', 'max_completion_tokens', 'max_tokens'],
  ])('that serves %s and refuses %s gets the limit as %s', async (model, refused, known) => {
    const { url, requests } = await serve((_, body) =>
      refused in body
        ? failure(400, `Unsupported parameter: '${refused}'. Use '${known}' instead.`)
        : chat({ content: YES }),
    )
    const client = clientFor({ OPENAI_BASE_URL: url }, model)
    for (const _ of ['first', 'second'])
      expect(await judge(client, { config: { maxOutputTokens: 9 } })).toBe('yes')
    expect(requests.map(({ body }) => body[known])).toEqual([undefined, 9, 9])
  })

  test('is not believed when its reply holds an error beside a verdict', async () => {
    const broken = {
      choices: [{ message: { content: '{"verdict":"no"}' }, error: { code: 502, message: 'Lost.' } }],
    }
    expect(await judge(local((await serve({ body: broken }, chat({ content: YES }))).url))).toBe('yes')
  })

  test('is heard when it finds a setting wrong, whatever the shape of its error', async () => {
    const { url } = await serve({
      status: 400,
      body: { object: 'error', message: 'temperature must be below 2' },
    })
    expect((await judge(local(url), { config: { temperature: 9 } })).message).toMatch(
      /: temperature must be below 2$/,
    )
  })

  test.each([
    [`Let me see.</think>${YES}`, 'yes'],
    ['{"verdict":"a </think> tag"}', 'a </think> tag'],
  ])('that says %s means %s', async (content, verdict) => {
    expect(await judge(local((await serve(chat({ content }))).url))).toBe(verdict)
  })
})

describe.each([
  ['ollama_chat/m', 'OLLAMA_API_BASE'],
  ['openai/m', 'OPENAI_BASE_URL'],
])('Ollama, called as %s,', (model, variable) => {
  const CONTEXT = 1000

  /** Counts as Ollama does: a prompt is cut to the context or, in later versions, to half of it. */
  async function verdictOn(words, keptWhenCut) {
    const { url } = await serve((_, { messages }) => {
      const tokens = messages
        .map(({ content }) => content)
        .join(' ')
        .split(' ').length
      const usage = { prompt_tokens: tokens < CONTEXT ? tokens : keptWhenCut, completion_tokens: 100 }
      return { body: { ...chat({ content: YES }).body, system_fingerprint: 'fp_ollama', usage } }
    })
    return judge(clientFor({ [variable]: url }), { model, prompt: 'word '.repeat(words) })
  }

  test.each([CONTEXT, CONTEXT / 2])(
    'rules only if the prompt and the reply fit (cut to %i)',
    async (kept) => {
      const overflow = { cause: 'judge', remedy: expect.stringContaining('OLLAMA_CONTEXT_LENGTH') }
      expect(await verdictOn(800, kept)).toBe('yes')
      expect(await verdictOn(950, kept)).toMatchObject(overflow)
      expect(await verdictOn(1001, kept)).toMatchObject(overflow)
      expect(await verdictOn(9000, kept)).toMatchObject(overflow)
    },
  )
})

describe('calls side by side', () => {
  test('one judge that is always over its rate limit leaves the other its verdict', async () => {
    const { url } = await serve((_, body) =>
      JSON.stringify(body).includes('First') ? failure(429, 'No.') : approval,
    )
    const client = clientFor(geminiAt(url))
    const results = await Promise.all(['First?', 'Second?'].map((prompt) => judge(client, { prompt })))
    expect(results).toMatchObject([{ cause: 'quota' }, 'yes'])
  })

  test('five samples of two rubrics are all in flight at once', async () => {
    const held = []
    const { url } = await serve(
      () => new Promise((answer) => held.push(answer) === 10 && held.forEach((release) => release(approval))),
    )
    const client = clientFor(geminiAt(url))
    const verdicts = await Promise.all(Array.from({ length: 10 }, (_, sample) => judge(client, { sample })))
    expect(verdicts).toEqual(Array(10).fill('yes'))
  })
})

test("a simulated user's faults are the model's, and its waits are reported", async () => {
  const { url } = await serve(failure(429, 'No.'), gemini([]))
  const events = []
  const onWait = () => (events.push('wait'), () => events.push('resume'))
  const models = clientFor(geminiAt(url)).forRun(new AbortController().signal, { tab: newTab(), onWait })
  await expect(models.ask({ role: 'simulator', system: '', prompt: 'Go on.' }, String)).rejects.toMatchObject(
    {
      fault: { cause: 'model', message: 'gemini-3.5-flash gave an empty reply. It was asked 3 times.' },
    },
  )
  expect(events).toEqual(['wait', 'resume'])
})
