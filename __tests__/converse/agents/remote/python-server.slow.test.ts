// What goes beyond the contract suite, against ADK's own server.
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { ROOT } from '../../../../scripts/root.ts'
import type { Agent } from '../../../../src/core/agent.ts'
import { getText, textContent } from '../../../../src/core/content.ts'
import { getAllToolCalls } from '../../../../src/core/invocation.ts'
import { cleanEnv } from '../../../support/execute.ts'
import { createProject, filesOf } from '../../../support/project.ts'
import { type StandIn, startStandIn } from '../../../support/stand-in.ts'
import { agentCard } from '../contract-agents.ts'
import { START } from './adk-servers.ts'
import { freePort } from './servers.ts'
import { open, talk } from './talk.ts'

const calling = (name: string, args: object) => [{ functionCall: { name, args } }]

const script = {
  Hello: [[{ text: 'Musing', thought: true }, { text: 'Hello.' }]],
  Bill: [calling('show_bill', { month: 'May' })],
  Repair: [calling('book_repair', { device: 'boiler' }), [{ text: 'Asked for.' }]],
  Twice: [calling('list_rooms', {}), calling('list_rooms', {}), [{ text: 'Listed.' }]],
  Calibrate: [calling('calibrate', { sensor: 'hall' })],
}

const token = { ADK_API_TOKEN: 'a-token-for-tests' }
let url: string
let model: StandIn
let home: Agent

beforeAll(async () => {
  const port = await freePort()
  url = `http://127.0.0.1:${port}`
  model = await startStandIn({ script })
  const project = createProject()
  for (const [app, source] of Object.entries({ home: 'home', whole: 'home', faulty: 'faulty' })) {
    project.write(filesOf(join(ROOT, '__tests__/conformance/agents/python', source), `agents/${app}`))
    project.write({ [`agents/${app}/agent.json`]: agentCard(`${url}/a2a/${app}`, app !== 'whole') })
  }
  const start = `cd "${project.dir}" && ${START.python(port, '--a2a')}`
  home = await open(url, { start, agentName: 'home', env: cleanEnv({ ...model.env, ...token }) })
})

afterAll(() => home.close?.())

test('the token is needed', async () => {
  await expect(open(url, { env: { ADK_API_TOKEN: 'wrong' } })).rejects.toThrow('answered 401')
})

test("a session starts with the case's state and events", async () => {
  const events = [
    { author: 'user', invocationId: 'earlier', content: { ...textContent('user', 'I have a cat') } },
  ]
  const session = {
    stateJson: '{"owner":"Ada","user:nickname":"Addy"}',
    events: JSON.parse(JSON.stringify(events)),
  }
  const { state } = await talk(home, ['Hello'], { session })
  expect(state).toMatchObject({ owner: 'Ada', 'user:nickname': 'Addy' })
  expect(JSON.stringify(model.requests.at(-1)?.body)).toContain('I have a cat')
})

test("a tool's exception is a crash that quotes it", async () => {
  const { turns } = await talk(await open(url, { agentName: 'faulty', env: token }), ['Calibrate'])
  expect(turns[0]?.crash?.message).toContain('sensor hall is unplugged')
})

describe.each([
  ['the API', '', 'home'],
  ['A2A', '/a2a/home', undefined],
  ['A2A without streaming', '/a2a/whole', undefined],
])('over %s', (_, path, agentName) => {
  test('each call counts once, also where the turn ends with it or it stays pending', async () => {
    const { turns } = await talk(await open(url + path, { agentName, env: token }), [
      'Bill',
      'Repair',
      'Twice',
      'Hello',
    ])
    expect(
      turns.map(({ invocation, crash, callsUnseen }) => [
        crash ?? callsUnseen ?? getAllToolCalls(invocation.intermediateData).map(({ name }) => name),
        getText(invocation.finalResponse),
      ]),
    ).toEqual([
      // A2A carries a result as a protobuf Struct, which keeps no order among its keys.
      [['show_bill'], expect.stringMatching(/^\{("month":"May","euros":42|"euros":42,"month":"May")\}$/)],
      [['book_repair'], 'Asked for.'],
      [['list_rooms', 'list_rooms'], 'Listed.'],
      [[], 'Hello.'],
    ])
  })
})
