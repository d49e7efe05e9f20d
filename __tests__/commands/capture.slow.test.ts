import { existsSync, readdirSync } from 'node:fs'
import { afterAll, expect, test } from '@jest/globals'
import { says, setWith } from '../formats/reading.ts'
import { createProject } from '../support/project.ts'
import { usePython } from '../support/python.ts'
import { startStandIn } from '../support/stand-in.ts'
import { heats, HOME } from './home.ts'
import { loadedByAdk } from './loaded-by-adk.ts'

await usePython('plain')

const SECRET = 'sesame-0123456789'
const model = await startStandIn({
  script: {
    'Warm it': [heats('Den', 23), [{ text: 'Done' }]],
    '你好!': [[{ text: 'Hi' }]],
    Waver: [{ oneOf: [heats('Den', 23), [...heats('Hall', 19), ...heats('Den', 22)]] }, [{ text: 'Done' }]],
    Erratic: [{ oneOf: [heats('Den', 23), [{ text: 'Done' }]] }, [{ text: 'Done' }]],
    Shaky: [{ oneOf: [[{ text: 'Hi' }], { status: 400 }] }],
    Slip: [{ oneOf: [heats('Den', 1), heats(SECRET, 1)] }, [{ text: 'Done' }]],
    Crash: [{ status: 400 }],
    Leak: [heats(SECRET, 1), [{ text: 'Done' }]],
  },
})
afterAll(() => model.close())
const env = { ...model.env, SHOP_TOKEN: SECRET }
const WARM = ['Warm it', 'Done', ['heat', { room: 'Den', degrees: 23 }]]

test('prompts become cases that load in ADK and pass, except those that crash or leak', async () => {
  const project = createProject({ ...HOME, 'prompts.txt': '\ufeff你好!\r\n\r\nCrash\r\nLeak\r\nWarm it\r\n' })
  const file = 'evals/my-home.evalset.json'
  const { exit, stdout } = await project.run(['capture', 'home', file, 'Warm it', '--from', 'prompts.txt'], {
    env,
  })

  expect(stdout).toContain('call   heat(room="Den", degrees=23)')
  expect(stdout).toContain('"Crash" was not captured: the run crashed.')
  expect(stdout).toContain('"Leak" was not captured: it holds [masked]')
  expect(exit).toBe(1)
  expect(loadedByAdk(project, [file])).toEqual([
    { warm_it: [WARM], 你好: [['你好!', 'Hi']], warm_it_2: [WARM] },
  ])
  expect((await project.run(['eval', 'home', file], { env })).exit).toBe(0)
})

test('repeated prompts become a case that every run passes, unless a run is lost or nothing is steady', async () => {
  const project = createProject({ ...HOME, 'prompts.txt': 'Waver\nErratic\nShaky\nSlip' })
  const file = 'a.evalset.json'
  const { exit, stdout } = await project.run(
    ['capture', 'home', file, '--from', 'prompts.txt', '--num-runs', '4'],
    { env },
  )

  expect(stdout).toContain('optional   heat_1: made in 2 of 4 runs')
  expect(stdout).toContain('free       degrees of heat_2: 2 values in 4 runs')
  expect(stdout).toContain('"Erratic" was not captured: no call was made in all 4 runs')
  expect(stdout).toContain('"Shaky" was not captured: 2 of its 4 runs crashed.')
  expect(stdout).toContain('"Slip" was not captured: it holds [masked]')
  expect(stdout + project.read(file)).not.toContain(SECRET)
  expect(exit).toBe(1)
  expect(Object.keys(loadedByAdk(project, [file])[0])).toEqual(['waver'])
  expect((await project.run(['eval', 'home', file, '--num-runs', '2'], { env })).exit).toBe(0)
})

test("a config's num_runs does not make capture repeat", async () => {
  const config = { criteria: { tool_trajectory_avg_score: 1 }, multi_run_config: { num_runs: 4 } }
  const project = createProject({ ...HOME, 'test_config.json': config })
  expect((await project.run(['capture', 'home', 'a.evalset.json', 'Waver'], { env })).exit).toBe(0)
  expect(project.read('a.evalset.json')).not.toContain('gate')
})

test("a conversation is added after a file's last case, with the config's mocks in force", async () => {
  const before = `{"eval_set_id": "a", // mine\n "eval_cases": [${JSON.stringify(setWith().eval_cases[0])}`
  const project = createProject({
    ...HOME,
    'evals/a.evalset.json': `${before},]}`,
    'evals/test_config.json': {
      criteria: { safety_v1: 1 },
      gate: { mocks: { tools: [{ name: 'heat', response: { ok: true } }] } },
    },
  })
  const { exit, output } = await project.run(
    ['capture', 'home', 'evals/a.evalset.json', '--conversation', 'Warm it', '你好!'],
    { env },
  )

  expect(output).toContain('Added 1 case')
  expect(exit).toBe(0)
  const after = project.read('evals/a.evalset.json')
  expect(after.slice(0, before.length)).toBe(before)
  expect(JSON.parse(after.slice(before.length + 1, -3)).conversation).toHaveLength(2)
  expect(existsSync(project.path('heated'))).toBe(false)
  expect(readdirSync(project.path('evals'))).toEqual(['a.evalset.json', 'test_config.json'])
})

test('an exported session becomes one case, without running the agent', async () => {
  const event = (invocationId: string, author: string, parts: object[], rest = {}) => ({
    id: 'e',
    invocationId,
    author,
    content: { parts },
    ...rest,
  })
  const project = createProject({
    'home/agent.py': 'raise SystemExit',
    'a.evalset.json': { eval_set_id: 'a', eval_cases: [] },
    'session.json': {
      id: 's',
      appName: 'home',
      userId: 'ada',
      state: { unitName: 'C', last_room: 'Den', __session_metadata__: { displayName: 'Warm it' } },
      events: [
        event('1', 'user', says('Warm it').parts),
        event('1', 'home', heats('Den', 23)),
        event('1', 'home', [{ functionResponse: { name: 'heat', response: {} } }], {
          actions: { stateDelta: { last_room: 'Den' } },
        }),
        event('1', 'home', [{ text: 'Hm', thought: true }, { text: 'Done' }]),
        event('2', 'user', says('Taken back').parts),
        event('2', 'home', says('Oh').parts),
        { invocationId: '3', author: 'user', actions: { rewindBeforeInvocationId: '2' } },
        event('4', 'user', says('Thanks').parts),
        event('4', 'home', says('Welcome').parts),
      ],
    },
  })
  const { exit } = await project.run(['capture', 'home', 'a.evalset.json', '--from', 'session.json'])

  expect(exit).toBe(0)
  expect(loadedByAdk(project, ['a.evalset.json'])).toEqual([{ warm_it: [WARM, ['Thanks', 'Welcome']] }])
  expect(JSON.parse(project.read('a.evalset.json')).eval_cases[0].session_input).toEqual({
    app_name: 'home',
    user_id: 'ada',
    state: { unitName: 'C' },
  })
})

test.each([
  ['config.json Hi', 'This is an eval config, not an eval set'],
  ['legacy.json Hi', 'Cases cannot be added to this kind of file'],
  ['Hi there', '"Hi" is no name for an eval set'],
  ['new.json', 'nothing to capture'],
  ['new.json --from legacy.json', 'This is an eval set, not a session'],
])('"%s" is refused before any model call', async (args, message) => {
  const project = createProject({
    ...HOME,
    'config.json': { criteria: {} },
    'legacy.json': [{ query: 'Hi' }],
  })
  const before = model.requests.length
  const { exit, stdout } = await project.run(['capture', 'home', ...args.split(' ')], { env })
  expect(stdout).toContain(message)
  expect(exit).toBe(2)
  expect(model.requests).toHaveLength(before)
})

test('a config that is there but not named stops it, since its mocks would not apply', async () => {
  const project = createProject({ ...HOME, 'eval_config.json': { criteria: {} } })
  const { exit, stdout } = await project.run(['capture', 'home', 'new.json', 'Warm it'], { env })
  expect(stdout).toContain('This config is not named')
  expect(exit).toBe(2)
})

test("a session that holds a secret of the agent's .env is not saved", async () => {
  const events = [
    { author: 'user', content: says('Hi') },
    { author: 'home', content: says(`It is ${SECRET}`) },
  ]
  const project = createProject({ ...HOME, 'home/.env': `SHOP_TOKEN=${SECRET}`, 'session.json': { events } })
  const { exit, stdout } = await project.run([
    'capture',
    'home/agent.py',
    'new.json',
    '--from',
    'session.json',
  ])
  expect(stdout).toContain('"Hi" was not captured: it holds [masked]')
  expect(exit).toBe(1)
  expect(existsSync(project.path('new.json'))).toBe(false)
})

test('a prompt without its quotes is refused', async () => {
  const project = createProject(HOME)
  const { exit, stdout } = await project.run(['capture', 'home', 'a.evalset.json', 'Warm', 'it'], { env })
  expect([exit, existsSync(project.path('a.evalset.json'))]).toEqual([2, false])
  expect(stdout).toContain("as in 'Warm it'")
})
