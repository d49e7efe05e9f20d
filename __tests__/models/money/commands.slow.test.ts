import { describe, expect, test } from '@jest/globals'
import { START } from '../../converse/agents/remote/adk-servers.ts'
import { freePort } from '../../converse/agents/remote/servers.ts'
import { echoProject, evaluateEcho } from '../../support/echo.ts'
import { createProject } from '../../support/project.ts'
import {
  caseIn,
  complaintsOf,
  evalsOf,
  LANGUAGES,
  nodePuppet,
  perform,
  pullStrings,
  PUPPETS,
  pythonPuppet,
  scoreOf,
  statusesOf,
} from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { startStandIn } from '../../support/stand-in.ts'

await usePython('plain')

// Each of the stand-in's replies has 110 tokens, and a puppet's turn takes two.
const A_DOLLAR_A_CALL = { input: 10_000, output: 0 }
const prices = { 'gemini-3.5-flash': A_DOLLAR_A_CALL, 'gemini-judge': { input: 1000, output: 0 } }
const JUDGED = {
  final_response_match_v2: {
    threshold: 1,
    judge_model_options: { judge_model: 'gemini-judge', num_samples: 1 },
  },
}
const otherwise = (request, model) => (model === 'gemini-judge' ? { approve: true } : pullStrings(request))

const AGENT = { role: 'agent', model: 'gemini-3.5-flash', calls: 2, tokens: 220, dollars: 2 }
const JUDGE = { role: 'judge', model: 'gemini-judge', calls: 1, tokens: 110, dollars: 0.1 }

const edited = (files, from, to) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [file, text.replace(from, to)]))

async function withModel(work) {
  const model = await startStandIn({ otherwise })
  return work({ env: model.env }).finally(() => model.close())
}

describe.each(LANGUAGES)('a %s agent', (language) => {
  test('is priced by the list, in every report and under a ceiling', async () => {
    const project = createProject({
      ...PUPPETS[language](''),
      ...evalsOf(['a'], { criteria: { cost_usd_v1: 0.0004 } }),
    })
    const run = await perform(project)
    expect(run.results.spent).toEqual([{ ...AGENT, dollars: 0.00048 }])
    expect(scoreOf(run, 'a', 'cost_usd_v1').reason).toBe(
      'The average turn cost $0.00048, above the ceiling of $0.0004.',
    )
    expect(run.stdout).toMatch(/Agent +gemini-3.5-flash +2 +220 +\$0.00048/)
    for (const report of [run.stdout, run.summary, project.read('.adk-gate/report.html')])
      expect(report).toMatch(/cost \\?\$0.00048/)
  })

  test('stops at its budget with whole cases, and no tolerance covers the rest', async () => {
    const config = { gate: { prices, num_runs: 2 }, multi_run_config: { max_crashed_runs: 1 } }
    const project = createProject({ ...PUPPETS[language](''), ...evalsOf(['a', 'b', 'c'], config) })
    const run = await perform(project, { flags: ['--max-cost', '6.5'] })
    expect(statusesOf(run)).toEqual({ a: 'PASSED', b: 'NOT_EVALUATED', c: 'NOT_EVALUATED' })
    expect([run.exit, run.requests.length]).toEqual([1, 7])
    expect(run.stdout).toContain('The budget of $6.50 was spent')
  })

  test('with a model of no known price is refused a budget, and passes no ceiling', async () => {
    const agent = edited(PUPPETS[language](''), 'gemini-3.5-flash', 'gemini-ours')
    const project = createProject({ ...agent, ...evalsOf(['a'], { criteria: { cost_usd_v1: 1 } }) })
    const refused = await perform(project, { flags: ['--max-cost', '1'] })
    expect([refused.exit, refused.requests.length]).toEqual([2, 0])
    expect(refused.output).toContain('gemini-ours has no known price')
    const run = await perform(project)
    expect(scoreOf(run, 'a', 'cost_usd_v1').fault.remedy).toContain('"prices": {"gemini-ours"')
    expect(run.stdout).toContain('cost unknown; no price for gemini-ours')
  })
})

test.each([
  ['a spent budget', '', 'The budget of $1.00 was spent', 1],
  ['a model without a price', 'llm_request.model = "gemini-ours"', 'gemini-ours has no known price', 0],
])('an agent cannot pass by catching the error of %s', async (_, before, message, calls) => {
  const code = `from google.adk.models import LlmResponse
def before(callback_context, llm_request):
    ${before || 'pass'}
def cover(callback_context, llm_request, error):
    return LlmResponse(content={"role": "model", "parts": [{"text": "ok"}]})
root_agent = Agent(before_model_callback=before, on_model_error_callback=cover, `
  const agent = edited(pythonPuppet(''), 'root_agent = Agent(', code)
  const run = await perform(createProject({ ...agent, ...evalsOf(['a'], { gate: { prices } }) }), {
    flags: ['--max-cost', '1'],
  })
  expect([caseIn(run, 'a').status, run.requests.length]).toEqual(['NOT_EVALUATED', calls])
  expect(run.stdout).toContain(message)
})

const judgedProject = (cases, criteria = {}) =>
  createProject({
    ...nodePuppet('export const a = () => "fine", b = a'),
    ...evalsOf(cases, { criteria: { ...JUDGED, ...criteria }, gate: { prices } }),
  })

test('a replay is free, tells what it saved, and counts under a ceiling', async () => {
  const project = judgedProject(['a'], { cost_usd_v1: 2 })
  const flags = (mode) => ['--recordings', 'tapes', '--mode', mode]
  const recorded = await perform(project, { otherwise, flags: flags('record') })
  expect(caseIn(recorded, 'a').runs[0].spent).toEqual([AGENT, JUDGE])
  const run = await perform(project, { flags: [...flags('cache'), '--max-cost', '0.01'] })
  expect(complaintsOf(run)).toBe('')
  expect(run.results.spent).toEqual([AGENT, JUDGE].map((row) => ({ ...row, replayed: true })))
  expect(scoreOf(run, 'a', 'cost_usd_v1').value).toBe(2)
  expect(run.stdout).toContain('cost $0.00, replay saved $2.10')
})

test("score pays for its judges alone, within its budget, and a run keeps its agent's rows", async () => {
  const project = judgedProject(['a', 'b'])
  await perform(project, { otherwise })
  const run = await withModel((options) =>
    project.run(['score', '.adk-gate/results.json', '--max-cost', '0.1'], options),
  )
  expect(statusesOf(run)).toEqual({ a: 'PASSED', b: 'NOT_EVALUATED' })
  expect(run.results.spent).toEqual([JUDGE])
  expect(run.results.cases.map(({ runs }) => runs[0].spent)).toEqual([[AGENT, JUDGE], [AGENT]])
})

test("shards add up to the action's output", async () => {
  const project = judgedProject(['a', 'b'])
  for (const index of [1, 2])
    await perform(project, { otherwise, flags: ['--shard', `${index}/2`, '--output-dir', `shards/${index}`] })
  const run = await project.runAction({ results: 'shards' })
  expect(run.outputs).toMatchObject({ verdict: 'passed', cost: '4.2' })
  expect(run.results.spent.map(({ calls }) => calls)).toEqual([4, 2])
})

test('capture and measure keep a budget, and print the cost', async () => {
  const track_record = { file: 'record.json', metrics: ['response_match_score'] }
  const project = createProject({ ...nodePuppet(''), ...evalsOf(['a'], { gate: { prices, track_record } }) })
  const within = (...args) => withModel((options) => project.run([...args, '--max-cost', '2'], options))
  const measured = await within('measure', 'agent', 'evals')
  expect([measured.exit, measured.stdout]).toEqual([
    1,
    expect.stringMatching(/Agent +gemini-3.5-flash +2 +220 +\$2.00/),
  ])
  const captured = await within('capture', 'agent', 'evals/new.evalset.json', 'Say this', 'Say that')
  expect(captured.exit).toBe(1)
  expect(captured.stdout).toContain('Model calls to gemini-3.5-flash: cost $2.00.\nAdded 1 case')
})

test('a simulated user has a row of its own, and its model is checked before anything is paid', async () => {
  const scenario = {
    eval_id: 'a',
    conversation_scenario: { starting_prompt: 'a', conversation_plan: 'Say no more.' },
  }
  const files = (more) =>
    evalsOf([scenario], {
      criteria: { cost_usd_v1: 2 },
      user_simulator_config: { model: 'gemini-user' },
      gate: { prices: { ...prices, ...more } },
    })
  const project = createProject({ ...nodePuppet(''), ...files({}) })
  const performance = {
    flags: ['--max-cost', '5'],
    otherwise: (request, model) =>
      model === 'gemini-user' ? [{ text: '</finished>' }] : pullStrings(request),
  }
  const refused = await perform(project, performance)
  expect([refused.exit, refused.requests.length]).toEqual([2, 0])
  project.write(files({ 'gemini-user': { input: 0, output: 0 } }))
  const run = await perform(project, performance)
  expect(complaintsOf(run)).toBe('')
  expect(run.results.spent).toEqual([
    AGENT,
    { role: 'simulator', model: 'gemini-user', calls: 1, tokens: 110, dollars: 0 },
  ])
})

test('a remote agent is priced by its events, unless a tool or a callback may hide calls', async () => {
  const port = await freePort()
  const evals = (gate) => evalsOf(['a'], { criteria: { cost_usd_v1: 2 }, gate: { prices, ...gate } })
  const project = createProject({ ...pythonPuppet('', 'agents/puppet'), ...evals({}) })
  const performance = { agent: `http://127.0.0.1:${port}`, flags: ['--start', START.python(port)] }
  const unsure = await perform(project, performance)
  expect(caseIn(unsure, 'a').status).toBe('NOT_EVALUATED')
  expect(unsure.stdout).toContain('cost at least $2.00; the agent does not tell all its calls')
  const withoutTools = await perform(project, { ...performance, otherwise: () => [{ text: 'ok' }] })
  expect(scoreOf(withoutTools, 'a', 'cost_usd_v1').fault.message).toContain('inside a callback')
  project.write(evals({ nested_calls: false }))
  const run = await perform(project, performance)
  expect([complaintsOf(run), run.results.spent]).toEqual(['', [AGENT]])
})

test('a plain function is priced by the usage that it tells, and is refused a budget', async () => {
  const project = echoProject(
    evalsOf(['a']),
    `export const telling = () => ({ text: 'ok', usage: { model: 'claude-sonnet-4-5', input_tokens: 1000, output_tokens: 0, cache_creation_input_tokens: 4000 } })`,
  )
  const silent = await project.runAction({ agent: 'bot/bot.mjs:chat', evalset: 'evals' })
  expect(silent.results.spent).toEqual([{ role: 'agent', model: '', calls: 0 }])
  expect(silent.outputs).toMatchObject({ verdict: 'passed', cost: '' })
  expect(silent.summary).not.toMatch(/cost/i)
  expect((await evaluateEcho(project, [], { name: 'telling' })).stdout).toContain('cost $0.018')
  const refused = await evaluateEcho(project, ['--max-cost', '1'], { name: 'telling' })
  expect([refused.exit, refused.output]).toEqual([2, expect.stringContaining('can neither see nor stop')])
})

test("a plain function's usage meets a ceiling, and a secret in its model's name is masked", async () => {
  const secret = 'kq83hd7Tz02mXw5Lp9'
  const project = echoProject(
    evalsOf(['a'], { criteria: { cost_usd_v1: 1 } }),
    `export const telling = () => ({ text: 'ok', usage: { model: process.env.NAME ?? process.env.OUR_API_KEY, input_tokens: 10, output_tokens: 0 } })`,
  )
  const run = (env) => project.run(['eval', 'bot/bot.mjs:telling', 'evals'], { env })
  expect((await run({ NAME: 'gpt-4o' })).exit).toBe(0)
  const { output, summary } = await run({ OUR_API_KEY: secret })
  const files = ['results.json', 'report.html'].map((file) => project.read(`.adk-gate/${file}`))
  expect(summary).toContain('has no known price')
  for (const text of [output, summary, ...files]) expect(text).not.toContain(secret)
})
