import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { scratchFolder } from '../../support/bundle.ts'
import { createProject } from '../../support/project.ts'
import {
  caseOf,
  complaintsOf,
  crashOf,
  evalsOf,
  LANGUAGES,
  perform,
  scoreOf,
  statusesOf,
  turnOf,
} from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { HEATING, obey, order } from './heating.ts'

const PYTHON = await usePython('plain')

const FUNCTIONS = {
  Python: [
    'bot.py',
    `def chat(turn):
    turn["state"]["turns"] = len(turn["history"]) + 1
    if turn["text"] == "bare":
        return "ok"
    if turn["text"] == "odd":
        return {"answer": "ok"}
    return {"text": "ok", "tool_calls": [{"name": "note", "args": {"room_name": turn["state"]["room"]}}]}
`,
  ],
  TypeScript: [
    'bot.ts',
    `export async function chat({ text, history, state }) {
  state.turns = history.length + 1
  if (text === 'bare') return 'ok'
  if (text === 'odd') return { answer: 'ok' }
  return { text: 'ok', toolCalls: [{ name: 'note', args: { room_name: state.room } }] }
}
`,
  ],
} as const

const FACTORIES = {
  Python: [
    'make.py',
    `from google.adk.agents import LlmAgent
async def create(account_id, plan="free"):
    return LlmAgent(name="support", model="gemini-3.5-flash", instruction=f"Serve {account_id} on {plan}.")
`,
  ],
  TypeScript: [
    'make.ts',
    `import { LlmAgent } from '@google/adk'
export const create = async ({ account_id, plan = 'free' }) =>
  new LlmAgent({ name: 'support', model: 'gemini-3.5-flash', instruction: \`Serve \${account_id} on \${plan}.\` })
`,
  ],
} as const

const SPENDERS = {
  Python: [
    'bot.py',
    `from google.genai.types import GenerateContentResponseUsageMetadata as Usage

def chat(turn):
    used = Usage(prompt_token_count=30, candidates_token_count=20)
    yield "ok"
    given = {"sdk": [used], "list": [[used], [used]], "twice": [used, used], "part": [Usage(prompt_token_count=30)]}
    for usage in given.get(turn["text"], [None]):
        yield {"usage": usage}
`,
  ],
  TypeScript: [
    'bot.ts',
    `export function* chat({ text }) {
  const used = { input_tokens: 30, output_tokens: 20 }
  yield 'ok'
  const given = { sdk: [used], list: [[used], [used]], twice: [used, used], part: [{ input_tokens: 30 }] }
  for (const usage of given[text] ?? [undefined]) yield { usage }
}
`,
  ],
} as const

function pythonWithoutAdk(): string {
  const folder = join(scratchFolder(), 'bare')
  execFileSync(PYTHON.plain, ['-m', 'venv', '--without-pip', folder])
  return folder
}

const sayInstruction = ({ systemInstruction }: { systemInstruction?: unknown }) => [
  { text: /Serve [^.]*/.exec(JSON.stringify(systemInstruction))?.[0] ?? 'nothing' },
]

describe.each(LANGUAGES)('in %s', (language) => {
  test('a plain function is an agent, with no ADK installed, and calls that it hides prove nothing', async () => {
    const noted = turnOf('note', 'ok', {
      intermediate_data: { tool_uses: [{ name: 'note', args: { room_name: 'Hall' } }] },
    })
    const cases = [
      {
        eval_id: 'calls',
        conversation: [noted, noted],
        session_input: { state: { room: 'Hall' } },
        final_session_state: { turns: 2 },
      },
      'bare',
      'odd',
    ]
    const [file, source] = FUNCTIONS[language]
    const config = { criteria: { response_match_score: 1, tool_trajectory_avg_score: 1 } }
    const project = createProject({ [file]: source, ...evalsOf(cases, config) }, { nodeModules: false })
    const run = await perform(project, { agent: `${file}:chat`, flags: ['--python', pythonWithoutAdk()] })

    expect(statusesOf(run)).toEqual({ calls: 'PASSED', bare: 'NOT_EVALUATED', odd: 'FAILED' })
    expect(scoreOf(run, 'bare', 'response_match_score')?.status).toBe('PASSED')
    expect(scoreOf(run, 'bare', 'tool_trajectory_avg_score')).toMatchObject({
      fault: { cause: 'missing evidence' },
    })
    expect(crashOf(run, 'odd')?.message).toBe('The function returned {"answer":"ok"}.')
  })

  test("a plain function's usage is scored, and never as less than it may be", async () => {
    const [file, source] = SPENDERS[language]
    const criteria = { response_match_score: 1, token_usage_v1: 55, inference_call_count_v1: 9 }
    const evals = evalsOf(['sdk', 'list', 'none', 'twice', 'part'], { criteria })
    const run = await perform(createProject({ [file]: source, ...evals }), { agent: `${file}:chat` })

    expect(scoreOf(run, 'sdk', 'response_match_score')?.status).toBe('PASSED')
    expect(scoreOf(run, 'sdk', 'token_usage_v1')).toMatchObject({ status: 'PASSED', value: 50 })
    expect(scoreOf(run, 'list', 'token_usage_v1')).toMatchObject({ status: 'FAILED', value: 100 })
    expect(scoreOf(run, 'none', 'token_usage_v1')?.status).toBe('NOT_EVALUATED')
    expect(scoreOf(run, 'sdk', 'inference_call_count_v1')?.status).toBe('NOT_EVALUATED')
    expect(crashOf(run, 'twice')?.message).toContain('gave "usage" twice')
    expect(crashOf(run, 'part')?.message).toContain('no count of output tokens')
  })

  test("a factory builds the agent from each case's initial state", async () => {
    const account = (id: string, state: object, answer: string) =>
      caseOf(id, { conversation: [turnOf('Hi', answer)], session_input: { state } })
    const cases = [
      account('a', { account_id: 'a1' }, 'Serve a1 on free'),
      account('b', { account_id: 'b2', plan: 'gold' }, 'Serve b2 on gold'),
    ]
    const [file, source] = FACTORIES[language]
    const project = createProject({ [file]: source, ...evalsOf(cases) })
    const performance = { agent: `${file}:create()`, otherwise: sayInstruction }
    expect(complaintsOf(await perform(project, performance))).toBe('')
    const spareShard = await perform(project, { ...performance, flags: ['--shard', '3/3'] })
    expect(complaintsOf(spareShard)).toBe('')
  })

  test('a sub-agent can be evaluated by its name', async () => {
    const direct = caseOf('direct', {
      conversation: [turnOf(order('set_temperature', { location: 'Hall', temperature: 20 }), 'real')],
    })
    const project = createProject({ ...HEATING[language], ...evalsOf([direct]) })
    expect(
      complaintsOf(await perform(project, { otherwise: obey, flags: ['--agent-name', 'engineer'] })),
    ).toBe('')
    const wrong = await perform(project, { flags: ['--agent-name', 'plumber'] })
    expect(wrong).toMatchObject({ exit: 2, output: expect.stringContaining('one of: home, engineer') })
  })
})

test('a plain function cannot be recorded or mocked, and says so', async () => {
  const [file, source] = FUNCTIONS.TypeScript
  const project = createProject({
    [file]: source,
    ...evalsOf(['bare'], { gate: { mocks: { strict: true } } }),
  })
  const run = await perform(project, {
    agent: `${file}:chat`,
    flags: ['--recordings', 'tapes', '--mode', 'cache'],
  })
  expect(run.exit).toBe(2)
  expect(run.results?.problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('"cache" cannot work'),
    expect.stringContaining('uses mocks'),
  ])
})

test('a root_agent.yaml agent runs, with the tools beside it', async () => {
  const project = createProject({
    'shop/__init__.py': '',
    'shop/tools.py':
      'def get_price(fuel: str) -> dict:\n    """Prices a fuel."""\n    return {"result": "nine"}\n',
    'shop/root_agent.yaml':
      'name: shop\nmodel: gemini-3.5-flash\ninstruction: Sell.\ntools:\n  - name: shop.tools.get_price\n',
    ...evalsOf([caseOf('gas', { conversation: [turnOf(order('get_price', { fuel: 'gas' }), 'nine')] })]),
  })
  expect(complaintsOf(await perform(project, { agent: 'shop', otherwise: obey }))).toBe('')
})
