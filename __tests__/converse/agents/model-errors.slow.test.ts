import { describe, expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'
import {
  caseOf,
  crashOf,
  evalsOf,
  LANGUAGES,
  perform,
  PUPPETS,
  statusesOf,
  transcriptOf,
} from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

import { serve } from './remote/servers.ts'

await usePython('plain')

const OK = [{ text: 'ok' }]
const retryIn = (retryDelay: string) => ({
  status: 429,
  details: [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay }],
})

describe.each(LANGUAGES)('the model of a %s agent', (language) => {
  const projectOf = (cases: (string | object)[]) =>
    createProject({ ...PUPPETS[language](''), ...evalsOf(cases) })

  test("is asked again after a 429 or a 503, and waiting is not the case's time", async () => {
    const run = await perform(projectOf([caseOf('throttled', { gate: { timeout: 5 } }), 'overloaded']), {
      script: { throttled: [{ oneOf: [retryIn('6s'), OK] }], overloaded: [{ oneOf: [{ status: 503 }, OK] }] },
    })
    expect(statusesOf(run)).toEqual({ throttled: 'PASSED', overloaded: 'PASSED' })
    expect(run.requests).toHaveLength(4)
    expect(transcriptOf(run, 'throttled').turns[0]?.duration).toBeLessThan(5)
  })

  test('is asked again after an error inside a 200, which is never taken for an empty reply', async () => {
    const hidden = { body: { error: { code: 502, message: 'The upstream failed.' } } }
    const run = await perform(projectOf(['hidden']), { script: { hidden: [{ oneOf: [hidden, OK] }] } })
    expect([statusesOf(run), run.requests.length]).toEqual([{ hidden: 'PASSED' }, 2])
  })

  test('refuses one case: that case shows the real error, and the next one runs', async () => {
    const run = await perform(projectOf(['refused', 'served']), {
      script: { refused: [{ status: 401, message: 'The token has expired.' }] },
      flags: ['--parallelism', '1'],
    })
    expect(statusesOf(run)).toEqual({ refused: 'FAILED', served: 'PASSED' })
    expect(crashOf(run, 'refused')).toMatchObject({
      cause: 'credentials',
      message: expect.stringContaining('The token has expired.'),
    })
  })

  test('refuses the key: calls stop after five, and the cause is reported once', async () => {
    const message = 'API key not valid. Please pass a valid API key.'
    const run = await perform(projectOf(['a', 'b', 'c', 'd', 'e', 'f', 'g']), {
      otherwise: () => ({ status: 400, message }),
      flags: ['--parallelism', '1'],
    })
    expect(run.exit).toBe(1)
    expect(run.requests).toHaveLength(5)
    expect(crashOf(run, 'g')?.cause).toBe('credentials')
    expect(run.stdout.split('API key not valid')).toHaveLength(2)
    expect(run.summary.split('API key not valid')).toHaveLength(2)
  })

  test('has no key: the run blocks, and names the variable', async () => {
    const run = await perform(projectOf(['a', 'b']), { env: { GOOGLE_API_KEY: undefined } })
    expect(run.exit).toBe(1)
    expect(run.requests).toEqual([])
    expect(crashOf(run, 'a')?.cause).toBe('credentials')
    expect(run.stdout).toMatch(/(GOOGLE|GEMINI)_API_KEY/)
  })
})

describe('a Python agent', () => {
  const evaluate = (source: string, url: string, cases: (string | object)[]) =>
    perform(createProject({ 'bot/agent.py': source, ...evalsOf(cases) }), {
      agent: 'bot',
      env: { GOOGLE_GEMINI_BASE_URL: url },
    })

  test("is asked again after ApigeeLlm's 429, which is httpx's own exception", async () => {
    const gateway = await serve((_, response) => {
      if (gateway.requests.length > 1)
        return { choices: [{ finish_reason: 'stop', message: { role: 'assistant', content: 'ok' } }] }
      response.statusCode = 429
      return { fault: { faultstring: 'Spike arrest violation.' } }
    })
    const source = `from google.adk.agents import LlmAgent
from google.adk.models.apigee_llm import ApigeeLlm
root_agent = LlmAgent(name="bot", model=ApigeeLlm(model="apigee/openai/small", proxy_url="${gateway.url}"))`
    expect(statusesOf(await evaluate(source, gateway.url, ['a']))).toEqual({ a: 'PASSED' })
    expect(gateway.requests).toHaveLength(2)
  })

  test('makes one context cache, however often the call that uses it is retried', async () => {
    const answerWith = (parts) => ({
      candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
      usageMetadata: { promptTokenCount: 50_000 },
    })
    const cachedCalls = () => gemini.requests.filter(({ body }) => body.includes('"cachedContent"'))
    const gemini = await serve(({ path, body }, response) => {
      if (path.endsWith('/cachedContents')) return { name: 'cachedContents/made' }
      if (!body.includes('"cachedContent"')) return answerWith([{ functionCall: { name: 'look', args: {} } }])
      if (cachedCalls().length > 2) return answerWith(OK)
      response.statusCode = 503
      return { error: { code: 503, message: 'Busy.' } }
    })
    const source = `from google.adk.agents import LlmAgent
from google.adk.agents.context_cache_config import ContextCacheConfig
from google.adk.apps import App
def look() -> dict:
    return {}
bot = LlmAgent(name="bot", model="gemini-2.5-flash", instruction="Be brief. " * 9000, tools=[look])
app = App(name="bot", root_agent=bot, context_cache_config=ContextCacheConfig())`
    expect(statusesOf(await evaluate(source, gemini.url, ['a']))).toEqual({ a: 'PASSED' })
    expect(cachedCalls()).toHaveLength(3)
    expect(gemini.requests.filter(({ path }) => path.endsWith('/cachedContents'))).toHaveLength(1)
  })
})
