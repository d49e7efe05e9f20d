// Agents that are not ADK's, in version 0.3 of the protocol. ADK's own are in the contract suite.
import { describe, expect, test } from '@jest/globals'
import type { AgentTurn } from '../../../../src/core/agent.ts'
import { getText } from '../../../../src/core/content.ts'
import type { Deadline } from '../../../../src/lib/deadline.ts'
import { createProject } from '../../../support/project.ts'
import { serve } from './servers.ts'
import { open, talk, TIMEOUT } from './talk.ts'

const text = (value: string) => ({ kind: 'text', text: value })
const ids = { taskId: 'task', contextId: 'context' }
const message = (said: string) => ({
  kind: 'message',
  role: 'agent',
  messageId: said,
  contextId: 'context',
  parts: [text(said)],
})
const task = (state: string, rest = {}, said?: string) => ({
  kind: 'task',
  id: 'task',
  contextId: 'context',
  status: { state, message: said && message(said) },
  ...rest,
})
const status = (state: string, said?: string) => ({
  kind: 'status-update',
  ...ids,
  final: state !== 'working',
  status: { state, message: said && message(said) },
})
const chunk = (part: object, artifactId = 'a', append = false) => ({
  kind: 'artifact-update',
  ...ids,
  append,
  artifact: { artifactId, parts: [part] },
})

const cardFor = (url: string, streaming = false) => ({
  protocolVersion: '0.3.0',
  name: 'concierge',
  description: 'Helps.',
  version: '1',
  url,
  capabilities: { streaming },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [],
})

/** Gives its replies in turn. A list is streamed. */
async function a2aServer(...replies: (object | object[] | (() => object))[]) {
  const streaming = replies.some(Array.isArray)
  const calls: { method: string; params: any }[] = []
  const server = await serve(({ path, method, body, headers }, response) => {
    if (path === '/.well-known/agent-card.json') return cardFor(`http://${headers.host}/rpc`, streaming)
    if (method !== 'POST') return response.writeHead(404).end()
    const { id, ...call } = JSON.parse(body)
    const reply = replies[Math.min(calls.push(call), replies.length) - 1]
    if (!Array.isArray(reply))
      return { jsonrpc: '2.0', id, result: typeof reply === 'function' ? reply() : reply }
    const events = reply.map((result) => `data: ${JSON.stringify({ jsonrpc: '2.0', id, result })}\n\n`)
    return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''))
  })
  return { ...server, calls }
}

const answerOf = ({ invocation, crash }: AgentTurn) => crash ?? getText(invocation.finalResponse)

test('turns share a context, and an agent that shows no calls is marked so', async () => {
  const server = await a2aServer(message('Hello.'), message('Goodbye.'))
  const { turns, state } = await talk(await open(server.url), ['Hi', 'Bye'])
  expect(turns.map(answerOf)).toEqual(['Hello.', 'Goodbye.'])
  expect(turns.map(({ callsUnseen }) => callsUnseen)).toEqual([true, true])
  expect(state).toBeUndefined()
  expect(server.calls.map(({ params }) => params.message.contextId)).toEqual([undefined, 'context'])
})

test('a metric on calls is not evaluated, and says what it lacks', async () => {
  const server = await a2aServer(message('Hello.'), message('Goodbye.'))
  const conversation = ['Hello.', 'Goodbye.'].map((said) => ({
    user_content: { parts: [{ text: said }] },
    final_response: { parts: [{ text: said }] },
  }))
  const project = createProject({
    'a.evalset.json': { eval_set_id: 'a', eval_cases: [{ eval_id: 'greets', conversation }] },
  })
  const { exit, results } = await project.run(['eval', server.url, 'a.evalset.json'])
  expect(exit).toBe(1)
  expect(results?.cases[0]?.runs[0]?.scores).toMatchObject({
    response_match_score: { status: 'PASSED' },
    tool_trajectory_avg_score: {
      status: 'NOT_EVALUATED',
      fault: { cause: 'missing evidence', message: expect.stringMatching(/call/) },
    },
  })
})

test('the answer is the artifacts, joined from their chunks, and not the progress reports', async () => {
  const server = await a2aServer([
    task('submitted'),
    status('working', 'Looking…'),
    chunk(text('A ta')),
    chunk(text('ble is free.'), 'a', true),
    chunk({ kind: 'data', data: { seats: 2 } }, 'b'),
    status('completed', 'Done'),
  ])
  const { turns } = await talk(await open(server.url), ['Book'])
  expect(turns.map(answerOf)).toEqual(['A table is free.\n{"seats":2}'])
})

test('a question is answered in its task, whose history is not heard twice', async () => {
  const artifacts = [{ artifactId: 'a', parts: [text('Booked.')] }]
  const server = await a2aServer(
    task('input-required', {}, 'For when?'),
    task('completed', { history: [message('For when?')], artifacts }),
  )
  const { turns } = await talk(await open(server.url), ['Book', 'Tonight'])
  expect(turns.map(answerOf)).toEqual(['For when?', 'Booked.'])
  expect(JSON.stringify(turns[1])).not.toContain('For when?')
  expect(server.calls[1]?.params.message.taskId).toBe('task')
})

test.each([
  ['failed', 'agent'],
  ['rejected', 'agent'],
  ['canceled', 'agent'],
  ['auth-required', 'credentials'],
])('a task that ends as %s is a crash', async (state, cause) => {
  const { turns } = await talk(await open((await a2aServer(task(state, {}, 'No luck.'))).url), ['Book'])
  expect(turns[0]?.crash).toMatchObject({ cause, message: expect.stringContaining('No luck.') })
})

test('a task that is still working is waited for', async () => {
  const server = await a2aServer(task('working', {}, 'Looking…'), task('completed', {}, 'Booked.'))
  expect((await talk(await open(server.url), ['Book'])).turns.map(answerOf)).toEqual(['Booked.'])
})

test('a task that outlasts the deadline is cancelled', async () => {
  let deadline: Deadline
  const server = await a2aServer(task('working'), () => (deadline.abort(TIMEOUT), task('working')))
  const { turns } = await talk(await open(server.url), ['Book'], {
    onStart: (started) => (deadline = started),
  })
  expect(turns.map(answerOf)).toEqual([TIMEOUT.fault])
  expect(server.calls.at(-1)?.method).toBe('tasks/cancel')
})

test('a card may point to another origin, but the token never goes there', async () => {
  const other = await a2aServer(message('Hello.'))
  const card = `${(await serve(() => cardFor(`${other.url}/rpc`))).url}/card.json`
  await expect(open(card, { env: { ADK_API_TOKEN: 'secret' } })).rejects.toThrow(
    `It sends messages to ${other.url}/rpc`,
  )
  expect(other.requests).toEqual([])
  expect((await talk(await open(card), ['Hi'])).turns.map(answerOf)).toEqual(['Hello.'])
})

test('other JSON is no card', async () => {
  await expect(open(`${(await serve(() => ({ a: 1 }))).url}/card.json`)).rejects.toThrow(
    'The agent card cannot be used.',
  )
})

test('the same words in a later turn are a new answer', async () => {
  const server = await a2aServer([task('submitted'), chunk(text('Done.')), status('completed')])
  expect((await talk(await open(server.url), ['One', 'Two'])).turns.map(answerOf)).toEqual(['Done.', 'Done.'])
})

describe('a card at an address of any shape', () => {
  const gateway = (json: object | number, elsewhere: number) =>
    serve(({ path, method, body, headers }, response) => {
      if (method === 'POST') return { jsonrpc: '2.0', id: JSON.parse(body).id, result: message('Hello.') }
      if (path !== '/a2a/v1/card?key=1') return response.writeHead(elsewhere).end()
      return typeof json === 'number'
        ? response.writeHead(json).end()
        : { ...json, url: `http://${headers.host}/a2a` }
    }).then(({ url }) => `${url}/a2a/v1/card?key=1`)

  test.each([404, 400, 403, 500])('is found where other addresses answer %i', async (elsewhere) => {
    const agent = await open(await gateway(cardFor(''), elsewhere))
    expect((await talk(agent, ['Hi'])).turns.map(answerOf)).toEqual(['Hello.'])
  })

  test('is not any JSON with a name and a URL', async () => {
    await expect(open(await gateway({ name: 'shop' }, 404))).rejects.toThrow('There is no agent card at')
  })

  test('says that it needs a token, whatever other addresses answer', async () => {
    await expect(open(await gateway(401, 400))).rejects.toThrow('answered 401')
  })
})
