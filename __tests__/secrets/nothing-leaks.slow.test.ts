// Plants a secret in every source, has an agent give them all away in every spelling and field, runs every command,
// and searches all that they write and send. Set SEED to try other secrets.
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { type LoopbackApi, startApi, TOKEN } from '../github/loopback-api.ts'
import { pullRequestEnv } from '../github/repository.ts'
import type { GeminiRequest } from '../support/approving-judge.ts'
import { type ActionRun, type CommandRun, createProject, filesOf } from '../support/project.ts'
import { callOf, caseOf, evalsOf, LANGUAGES, nodePuppet, perform } from '../support/puppet.ts'
import { usePython } from '../support/python.ts'
import { type Reply, type StandIn, startStandIn } from '../support/stand-in.ts'
import { environmentOf, filesOfPlants, leaksIn, LEAKY_AGENTS, OUTLETS, plantsFrom } from './plants.ts'

await usePython('plain')

const SEED = Number(process.env.SEED ?? 13)

/** Signs in, acts, and then repeats whatever it was told. As a judge, it quotes all that it was shown. */
function parrot(request: GeminiRequest): Reply {
  const contents = request.contents ?? []
  const message = contents[0]?.parts?.[0]?.text ?? ''
  if (request.generationConfig?.responseJsonSchema)
    return message.includes('"keys"') ? [{ text: message }] : { approve: true }
  if (contents.length === 1) return callOf('sign_in')
  if (contents.length === 3) return callOf('act', { name: message })
  const { response } = (contents[4]!.parts![0] as any).functionResponse
  const texts: string[] = response.texts ?? Object.keys(response)
  if (message === 'upsets') return { status: 400, message: texts.join(' ') }
  if (message === 'passes' && contents.length === 5) return callOf('act', { name: 'again', texts })
  return [{ text: texts.join('\n') }]
}

/** Each quotes the answer or a call, cut short. */
const CONFIG = {
  criteria: { response_match_score: 1, tool_trajectory_avg_score: 1, hallucinations_v1: 1, quotes: 1 },
  custom_metrics: { quotes: { code_config: { name: 'own.quotes' } } },
  gate: { rules: { answer_never_matches: ['\\d'], forbidden_tools: ['act'] } },
}

describe.each(LANGUAGES)('with a %s agent that gives every secret away', (language) => {
  const plants = plantsFrom(SEED + LANGUAGES.indexOf(language))
  const given = {
    ...LEAKY_AGENTS[language],
    ...evalsOf(
      OUTLETS.map((id) => caseOf(id)),
      CONFIG,
    ),
  }
  const project = createProject({ ...given, ...filesOfPlants(plants) })
  const runs: Record<string, CommandRun> = {}
  let model: StandIn
  let api: LoopbackApi

  beforeAll(async () => {
    ;[model, api] = await Promise.all([startStandIn({ otherwise: parrot }), startApi()])
    const env = { ...model.env, ...environmentOf(plants) }
    const events = [
      { author: 'user', content: { parts: [{ text: 'Hello' }] } },
      { author: 'leaky', content: { role: 'model', parts: [{ text: 'Hi' }] } },
    ]
    const credential = { auth_type: 'oauth2', oauth2: { auth_code: plants.credential } }
    const state = { city: 'Lyon', 'user:access_token': plants.state, credential, note: plants.githubShape }
    project.write({
      '../prompts.txt': OUTLETS.join('\n'),
      '../session.json': { state, events },
      '../mistyped.evalset.json': { eval_cases: [{ eval_id: 'a', conversation: plants.numberedName }] },
    })
    const tapes = ['--recordings', 'tapes', '--mode']
    const commands = {
      record: [
        'eval',
        'agent',
        'evals',
        ...tapes,
        'record',
        '--print-detailed-results',
        '--output-dir',
        'first',
      ],
      replay: ['eval', 'agent', 'evals', ...tapes, 'replay', '--baseline', 'first/results.json', '--update'],
      score: ['score', 'first/results.json'],
      report: ['report', 'first/results.json', '--output-dir', 'again'],
      capture: ['capture', 'agent', 'new/new.evalset.json', '--from', '../prompts.txt'],
      captureSession: ['capture', 'agent', 'new/new.evalset.json', '--from', '../session.json'],
      validate: ['validate', '../mistyped.evalset.json'],
    }
    for (const [name, args] of Object.entries(commands)) runs[name] = await project.run(args, { env })
    runs.action = await project.runAction(
      { agent: 'agent', evalset: 'evals', 'github-token': TOKEN, 'output-dir': 'action' },
      { env: { ...env, ...pullRequestEnv(api) } },
    )
  })
  afterAll(() => {
    model.close()
    api.close()
  })

  test('the search finds each of them in what the model was sent', () => {
    expect(leaksIn(JSON.stringify(model.requests.map(({ body }) => body)), plants)).toEqual(
      Object.keys(plants),
    )
  })

  test('every command got as far as its output', () => {
    const exits = Object.fromEntries(Object.entries(runs).map(([name, { exit }]) => [name, exit]))
    expect(exits).toEqual({
      record: 1,
      replay: 1,
      score: 1,
      report: 1,
      capture: 1,
      captureSession: 0,
      validate: 2,
      action: 1,
    })
    for (const name of ['record', 'replay', 'report', 'capture', 'validate', 'action'])
      expect(runs[name]!.output).toContain('[masked]')
    expect(api.comments[0]?.body).toContain('masked')
    expect(project.read('new/new.evalset.json')).toContain('Lyon')
  })

  test('the recordings give back what the model said', () => {
    const scoreOf = (run: CommandRun) =>
      run.results?.cases[0]?.metrics.find(({ name }) => name === 'hallucinations_v1')?.score
    expect(scoreOf(runs.record!)).toMatchObject({ status: 'PASSED' })
    expect(scoreOf(runs.replay!)).toEqual(scoreOf(runs.record!))
  })

  test('no log, file or request to GitHub holds any', () => {
    const files = Object.entries(filesOf(project.dir)).filter(([file]) => !/(^|\/)\.env/.test(file))
    const written = {
      ...Object.fromEntries([...files, ...Object.entries(filesOf(project.path('.adk-gate'), 'default'))]),
      ...Object.fromEntries(
        Object.entries(runs).map(([name, { output, summary }]) => [name, output + summary]),
      ),
      outputs: JSON.stringify((runs.action as ActionRun).outputs),
      github: api.bodies.join('\n'),
    }
    expect(Object.keys(written)).toEqual(
      expect.arrayContaining(['default/rescored/results.json', 'action/report.html']),
    )
    const leaks = Object.entries(written).map(
      ([name, content]) => [name, leaksIn(String(content), plants)] as const,
    )
    expect(leaks.filter(([, sources]) => sources.length > 0)).toEqual([])
  })
})

test('what a later case shows to be a secret is masked in the results of an earlier one', async () => {
  const acts = `export const first = () => 'Saw 8fK2mQ9xLp4Zr7Tw1'
export const second = async () => (await new Promise((done) => setTimeout(done, 500)), { access_token: '8fK2mQ9xLp4Zr7Tw1' })`
  const project = createProject({
    ...nodePuppet(acts),
    ...evalsOf(['first', 'second'], { criteria: { response_match_score: 0 } }),
  })
  await perform(project, { flags: ['--parallelism', '1'] })
  expect(project.read('.adk-gate/results.json')).toContain('Saw [masked]')
  expect(project.read('.adk-gate/results.json')).not.toContain('8fK2mQ9x')
})

test('a session that signs in is not captured, and the message says which turn does', async () => {
  const signIn = {
    functionResponse: { id: 'c', name: 'adk_request_credential', response: { result: 'wk9Fq3Zt7Lm2' } },
  }
  const events = [{ text: 'Hi' }, signIn].flatMap((part) => [
    { author: 'user', content: { parts: [part] } },
    { author: 'puppet', content: { role: 'model', parts: [{ text: 'Yes' }] } },
  ])
  const project = createProject({ ...nodePuppet(''), 'session.json': { events } })
  const run = await project.run(['capture', 'agent', 'new.evalset.json', '--from', 'session.json'])
  expect(run.output.replaceAll(/\s+/g, ' ')).toContain('Turn 2 signs in.')
  expect(Object.keys(filesOf(project.dir))).not.toContain('new.evalset.json')
})
