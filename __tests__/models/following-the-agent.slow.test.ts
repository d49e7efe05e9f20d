// Judges and simulated users go where the agent's own code sends models.
import { describe, expect, test } from '@jest/globals'
import { serve } from '../converse/agents/remote/servers.ts'
import { createProject } from '../support/project.ts'
import { usePython } from '../support/python.ts'
import { startStandIn } from '../support/stand-in.ts'

const PYTHON = await usePython('plain', 'eval')

const CASES = [{ query: 'Hi', reference: 'Hello', expected_tool_use: [] }]
const judgedBy = (model: string, samples = 1) => ({
  criteria: {
    final_response_match_v2: {
      threshold: 1,
      judge_model_options: { judge_model: model, num_samples: samples },
    },
  },
})
const EVAL = ['eval', 'bot', 'cases.evalset.json', '--config', 'config.json']
const SCORE = ['score', '.adk-gate/results.json', '--config', 'config.json']
const VALID = JSON.stringify({ reasoning: 'The same.', verdict: 'valid' })

const startModel = (more = {}) =>
  startStandIn({ script: { Hi: [[{ text: 'Hello' }]] }, otherwise: () => ({ approve: true }), ...more })
const modelsOf = ({ requests }) => requests.map(({ model }) => model)

const LANGUAGES = [
  {
    name: 'Python',
    file: 'bot/agent.py',
    agent: (setUp) => `import os
from google.adk.agents import LlmAgent
from google.adk.models import Gemini, LLMRegistry
${setUp}
root_agent = LlmAgent(name="bot", model="gemini-agent")
`,
    setsVariables:
      'os.environ["GOOGLE_GEMINI_BASE_URL"] = os.environ["GATEWAY"]\nos.environ["GOOGLE_API_KEY"] = "set-in-code"',
    registers: `class Gateway(Gemini):
    base_url: str = os.environ["GATEWAY"]
LLMRegistry.register(Gateway)`,
  },
  {
    name: 'TypeScript',
    file: 'bot/agent.ts',
    agent: (setUp) => `import { Gemini, LlmAgent, LLMRegistry } from '@google/adk'
${setUp}
export const rootAgent = new LlmAgent({ name: 'bot', model: 'gemini-agent' })
`,
    setsVariables:
      "process.env.GOOGLE_GEMINI_BASE_URL = process.env.GATEWAY\nprocess.env.GOOGLE_GENAI_API_KEY = 'set-in-code'",
    registers: `LLMRegistry.register(class extends Gemini {
  getHttpOptions() { return { baseUrl: process.env.GATEWAY } }
})`,
  },
]

describe.each(LANGUAGES)('an agent in $name', ({ file, agent, setsVariables, registers }) => {
  async function setUp(code: string, config: object, gatewayOptions = {}) {
    const [vendor, gateway] = [await startModel(), await startModel(gatewayOptions)]
    const project = createProject({ [file]: agent(code), 'cases.evalset.json': CASES, 'config.json': config })
    const run = (args: string[]) => project.run(args, { env: { ...vendor.env, GATEWAY: gateway.url } })
    return { vendor, gateway, project, run }
  }

  test('that sets variables as it loads has its judge use them', async () => {
    const { vendor, gateway, run } = await setUp(setsVariables, judgedBy('gemini-judge'))
    expect((await run(EVAL)).exit).toBe(0)
    expect([modelsOf(vendor), modelsOf(gateway)]).toEqual([[], ['gemini-agent', 'gemini-judge']])
    expect(gateway.requests[1].headers['x-goog-api-key']).toBe('set-in-code')
  })

  test('that registers a class has its judge asked through it: side by side, retried, and in score too', async () => {
    const refusedOnce = { oneOf: [{ status: 503 }, ...Array(9).fill({ approve: true })] }
    const slow = { latencyMs: 300, otherwise: () => refusedOnce }
    const { vendor, gateway, project, run } = await setUp(registers, judgedBy('gemini-judge', 3), slow)
    expect((await run(EVAL)).exit).toBe(0)
    expect(gateway.peakInFlight).toBeGreaterThan(1)
    expect(modelsOf(gateway)).toEqual(['gemini-agent', ...Array(3).fill('gemini-judge')])

    expect((await run(SCORE)).exit).toBe(0)
    expect(modelsOf(gateway).slice(4)).toEqual(Array(2).fill('gemini-judge'))

    project.write({ [file]: 'broken(' })
    expect(await run(SCORE)).toMatchObject({
      exit: 2,
      summary: expect.stringContaining('has to be imported'),
    })
    expect(vendor.requests).toEqual([])
  })

  test('that sets what the environment held already is followed by a score that runs without it', async () => {
    const { vendor, gateway, project, run } = await setUp(setsVariables, judgedBy('gemini-judge'))
    const same = { GOOGLE_API_KEY: 'set-in-code', GOOGLE_GENAI_API_KEY: 'set-in-code', GATEWAY: gateway.url }
    await project.run(EVAL, { env: { ...gateway.env, ...same } })
    expect([(await run(SCORE)).exit, vendor.requests]).toEqual([0, []])
  })

  test('that does both has its judge asked with those variables', async () => {
    const { vendor, gateway, run } = await setUp(`${setsVariables}\n${registers}`, judgedBy('gemini-judge'))
    expect([(await run(EVAL)).exit, vendor.requests]).toEqual([0, []])
    expect(gateway.requests.map(({ headers }) => headers['x-goog-api-key'])).toEqual([
      'set-in-code',
      'set-in-code',
    ])
  })

  test('that does neither is not imported by score, and a name that nobody knows stops the run', async () => {
    const { vendor, project, run } = await setUp('', judgedBy('gemini-judge'))
    const refused = await run([...EVAL, '--judge-model', 'nonesuch'])
    expect([refused.exit, vendor.requests]).toEqual([2, []])
    expect(refused.results?.problems[0].message).toMatch(
      /"nonesuch" is from no known provider.*Model nonesuch not found/,
    )

    await run(EVAL)
    project.write({ [file]: 'broken(' })
    expect(await run(SCORE)).toMatchObject({ exit: 0, results: { problems: [] } })
  })
})

test.each([
  [
    'a name that only LiteLLM knows',
    'azure/judge',
    'os.environ["AZURE_API_BASE"] = os.environ["GATEWAY"]',
    '/openai/deployments/judge/chat/completions',
  ],
  [
    'LiteLLM that was pointed at a gateway',
    'gpt-4o',
    'import litellm; litellm.api_base = os.environ["GATEWAY"]',
    '/chat/completions',
  ],
])('%s is asked through it', async (_, model, code, path) => {
  const choices = [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content: VALID } }]
  const gateway = await serve(() => ({ id: 'x', model: 'judge', choices }))
  const vendor = await startModel()
  const project = createProject({
    'bot/agent.py': LANGUAGES[0].agent(code),
    'cases.evalset.json': CASES,
    'config.json': judgedBy(model),
  })
  const keys = { AZURE_API_KEY: 'key', OPENAI_API_KEY: 'key', OPENAI_BASE_URL: vendor.url }
  const run = await project.run([...EVAL, '--python', PYTHON.eval], {
    env: { ...vendor.env, ...keys, GATEWAY: gateway.url },
  })
  expect(run.exit).toBe(0)
  expect(gateway.requests.map((request) => request.path.split('?')[0])).toEqual([path])
  expect(gateway.requests[0].body).toContain('following this JSON Schema')
})
