// What every kind of agent must do, checked on one run of the command for each.
import { beforeAll, describe, expect, test } from '@jest/globals'
import { getText } from '../../../src/core/content.ts'
import { getAllToolCallsWithResponses } from '../../../src/core/invocation.ts'
import {
  type CommandRun,
  createProject,
  type ProjectFiles,
  type ProjectSettings,
} from '../../support/project.ts'
import { usePython } from '../../support/python.ts'
import { startStandIn } from '../../support/stand-in.ts'
import {
  agentCard,
  PYTHON_AGENT,
  PYTHON_FUNCTION,
  SCRIPT,
  TYPESCRIPT_AGENT,
  TYPESCRIPT_FUNCTION,
} from './contract-agents.ts'
import { START } from './remote/adk-servers.ts'
import { freePort } from './remote/servers.ts'

const PYTHONS = await usePython('plain', 'v1', 'v140')

interface Kind extends ProjectSettings {
  setUp(port: number): { files: ProjectFiles; args: string[] }
  /** What it cannot tell. */
  hides?: ('state' | 'tokens' | 'model time')[]
}

const PYTHON = { 'agents/home/agent.py': PYTHON_AGENT, 'agents/home/__init__.py': 'from . import agent\n' }
const TYPESCRIPT = { 'agents/home/agent.ts': TYPESCRIPT_AGENT, 'package.json': { type: 'module' } }

const local = (files: ProjectFiles, agent: string) => () => ({ files, args: [agent] })

const served =
  (files: ProjectFiles, language: keyof typeof START, path = '') =>
  (port: number) => ({
    files,
    args: [`http://127.0.0.1:${port}${path}`, '--start', START[language](port, path && '--a2a')],
  })

const pythonA2a = (streaming: boolean) => (port: number) => {
  const card = agentCard(`http://127.0.0.1:${port}/a2a/home`, streaming)
  return served({ ...PYTHON, 'agents/home/agent.json': card }, 'python', '/a2a/home')(port)
}

const KINDS: Record<string, Kind> = {
  'a Python agent on the last ADK 1.x': {
    setUp: () => ({ files: PYTHON, args: ['agents/home', '--python', PYTHONS.v140] }),
  },
  'a Python agent on the oldest ADK': {
    setUp: () => ({ files: PYTHON, args: ['agents/home', '--python', PYTHONS.v1] }),
  },
  'a Python agent': { setUp: local(PYTHON, 'agents/home') },
  'a TypeScript agent': { setUp: local(TYPESCRIPT, 'agents/home') },
  'a TypeScript agent on the oldest ADK': {
    setUp: local(TYPESCRIPT, 'agents/home'),
    nodeModules: 'oldest ADK',
  },
  'a Python function': {
    setUp: local({ 'bot.py': PYTHON_FUNCTION }, 'bot.py:chat'),
    hides: ['tokens', 'model time'],
  },
  'a TypeScript function': {
    setUp: local({ 'bot.ts': TYPESCRIPT_FUNCTION }, 'bot.ts:chat'),
    hides: ['tokens', 'model time'],
  },
  "Python's API server": { setUp: served(PYTHON, 'python'), hides: ['model time'] },
  "TypeScript's API server": { setUp: served(TYPESCRIPT, 'typescript'), hides: ['model time'] },
  "Python's A2A server": { setUp: pythonA2a(true), hides: ['state', 'model time'] },
  "Python's A2A server without streaming": {
    setUp: pythonA2a(false),
    hides: ['state', 'tokens', 'model time'],
  },
  "TypeScript's A2A server": {
    setUp: served(TYPESCRIPT, 'typescript', '/a2a/home/.well-known/agent-card.json'),
    hides: ['state', 'model time'],
  },
}

const turn = (user: string, answer: string, tool_uses: object[] = []) => ({
  user_content: { parts: [{ text: user }] },
  final_response: { parts: [{ text: answer }] },
  intermediate_data: { tool_uses },
})

const ARGS = { room_name: 'Büro ☃', degrees: 21.5 }
const warm = (args = ARGS) => turn('Warm the bedroom', 'It is set.', [{ name: 'set_temperature', args }])

const CASES = {
  remembers: { conversation: [warm(), turn('What did I ask?', 'To warm it.')] },
  fresh: { conversation: [turn('What did I ask?', 'Nothing yet.')] },
  differs: { conversation: [warm({ ...ARGS, degrees: 19 })] },
  state: { conversation: [warm()], final_session_state: { 'user:changes': 1 }, gate: { num_runs: 2 } },
  breaks: { conversation: [turn('Break down', 'Never said.')] },
  hangs: { conversation: [turn('Wait for ever', 'Never said.')], gate: { timeout: 1 } },
}

describe.each(Object.entries(KINDS))('%s', (_, kind) => {
  const { hides = [] } = kind
  let run: CommandRun

  beforeAll(async () => {
    const model = await startStandIn({ script: SCRIPT })
    const { files, args } = kind.setUp(await freePort())
    const eval_cases = Object.entries(CASES).map(([eval_id, rest]) => ({ eval_id, ...rest }))
    const project = createProject(
      { ...files, 'home.evalset.json': { eval_set_id: 'home', eval_cases } },
      { nodeModules: kind.nodeModules ?? 'as installed' },
    )
    // One at a time, so that a case would see whatever an earlier one left behind.
    run = await project.run(['eval', ...args, 'home.evalset.json', '--parallelism', '1'], {
      env: { ...model.env, ADK_API_TOKEN: 'a-token-for-tests', ADK_A2A_AUTH_TOKEN: 'a-token-for-tests' },
    })
    model.close()
    if (run.exit !== 1) throw new Error(run.output)
  })

  const result = (id: keyof typeof CASES) => run.results!.cases.find((one) => one.id === id)!
  const transcript = (id: keyof typeof CASES) => result(id).runs[0]!.transcript
  const score = (id: keyof typeof CASES, name: string) =>
    result(id).metrics.find((one) => one.name === name)?.score

  test("reports each turn's own calls, responses and answer", () => {
    const { turns, crash } = transcript('remembers')
    expect(crash).toBeUndefined()
    expect(turns.map(({ intermediateData }) => getAllToolCallsWithResponses(intermediateData))).toMatchObject(
      [[[{ name: 'set_temperature', args: ARGS }, { response: { room_name: ARGS.room_name } }]], []],
    )
    expect(turns.map(({ finalResponse }) => getText(finalResponse))).toEqual(['It is set.', 'To warm it.'])
    expect(result('remembers').status).toBe('PASSED')
  })

  test('starts each case afresh', () => {
    expect(result('fresh').status).toBe('PASSED')
  })

  test('fails a wrong call', () => {
    expect(score('differs', 'tool_trajectory_avg_score')).toMatchObject({ status: 'FAILED', value: 0 })
  })

  test('shares no user state between runs, or does not pass a check on state', () => {
    expect(result('state').runs.map(({ scores }) => scores.final_session_state?.status)).toEqual(
      hides.includes('state') ? ['NOT_EVALUATED', 'NOT_EVALUATED'] : ['PASSED', 'PASSED'],
    )
  })

  test('leaves a cost unknown rather than zero', () => {
    expect(score('remembers', 'token_usage_v1')).toMatchObject({
      value: hides.includes('tokens') ? null : 165,
    })
    const [first] = transcript('remembers').turns
    expect(first?.duration).toBeGreaterThan(0)
    expect(first?.modelDuration === undefined).toBe(hides.includes('model time'))
  })

  test('scores nothing of a run that fails or overruns', () => {
    expect(transcript('breaks').crash?.cause).toMatch(/agent|model/)
    expect(transcript('hangs').crash?.cause).toBe('timeout')
    for (const id of ['breaks', 'hangs'] as const) {
      expect(score(id, 'tool_trajectory_avg_score')?.status).toBe('NOT_EVALUATED')
    }
    expect(run.results?.faults).toEqual([])
  })
})
