import type { ServerResponse } from 'node:http'
import { describe, expect, test } from '@jest/globals'
import { getText } from '../../../../src/core/content.ts'
import { getAllToolCalls } from '../../../../src/core/invocation.ts'
import type { Deadline } from '../../../../src/lib/deadline.ts'
import { createProject } from '../../../support/project.ts'
import { caseOf, evalsOf, statusesOf } from '../../../support/puppet.ts'
import { freePort, serve } from './servers.ts'
import { open, talk, TIMEOUT } from './talk.ts'

const CALL =
  '{"author":"home","content":{"parts":[{"functionCall":{"name":"find","args":{"order_id":9007199254740993}}}]}}'
const RESPONSE = '{"author":"home","content":{"parts":[{"functionResponse":{"name":"find","response":{}}}]}}'
const ANSWER = '{"author":"home","content":{"parts":[{"text":"Found."}]}}'
const stream = (...events: string[]) => events.map((event) => `data: ${event}\n\n`).join('')

/** Keeps no state and no events, whatever it is sent. */
const apiServer = (run: string | ((response: ServerResponse) => void), apps = ['home']) =>
  serve(({ path }, response) => {
    if (path.endsWith('/list-apps')) return apps
    if (!path.endsWith('/run_sse')) return { id: 'made-here', state: {}, events: [] }
    return typeof run === 'string' ? response.end(run) : run(response)
  })

const turnOf = async (run: Parameters<typeof apiServer>[0]) =>
  (await talk(await open((await apiServer(run)).url), ['Find it'])).turns[0]!

test('each run has a user and a session of its own, below the prefix, which it deletes', async () => {
  const server = await apiServer(stream(ANSWER))
  const agent = await open(`${server.url}/api/`, { env: { ADK_API_TOKEN: 'secret\n' } })
  await talk(agent, ['Hi'], { session: { userId: 'a/b' } })
  await talk(agent, ['Hi'], { session: { userId: 'a/b' } })

  const [first, second] = [1, 5].map((index) => server.requests[index]!.path)
  expect(first).toMatch(/^\/api\/apps\/home\/users\/a%2Fb-[\w-]+\/sessions$/)
  expect(second).not.toBe(first)
  expect(server.requests.slice(0, 5).map(({ method, path }) => `${method} ${path}`)).toEqual([
    'GET /api/list-apps',
    `POST ${first}`,
    'POST /api/run_sse',
    `GET ${first}/made-here`,
    `DELETE ${first}/made-here`,
  ])
  expect(new Set(server.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set(['Bearer secret']),
  )
})

describe('events', () => {
  test('are read from a server that writes unset fields as null, and no space after "data:"', async () => {
    const unset = '{"errorCode":null,"error":null,"usageMetadata":null,"partial":false,'
    const { invocation, crash } = await turnOf(
      [CALL, RESPONSE, ANSWER].map((event) => `data:${event.replace('{', unset)}\r\n\r\n`).join(''),
    )
    expect(crash).toBeUndefined()
    expect(getAllToolCalls(invocation.intermediateData)).toEqual([
      { name: 'find', args: { order_id: 9007199254740993n } },
    ])
    expect(getText(invocation.finalResponse)).toBe('Found.')
    expect(invocation.intermediateData.invocationEvents[0]?.usageMetadata).toBeUndefined()
    expect([invocation.modelDuration, invocation.toolDuration]).toEqual([undefined, undefined])
  })

  test.each([
    ['an error event', stream(CALL, '{"error":"KeyError: 1"}'), 'failed on its server: KeyError: 1'],
    ['an error in plain text', `${stream(CALL)}Error while running agent: boom\n`, 'something other than'],
    ['half an event', `${stream(CALL, RESPONSE)}data: {"author":`, 'something other than'],
    ['an unanswered call', stream(CALL), 'during a call to find'],
  ])('that end in %s are a crash, which keeps the calls', async (_, body, message) => {
    const { invocation, crash } = await turnOf(body)
    expect(crash).toMatchObject({ cause: 'agent', message: expect.stringContaining(message) })
    expect(getAllToolCalls(invocation.intermediateData)).toHaveLength(1)
  })

  test.each<[string, (response: ServerResponse) => void, string]>([
    ['a dropped connection', (response) => response.write(stream(ANSWER), () => response.destroy()), 'agent'],
    ['an empty stream', (response) => response.end(), 'model'],
    ['a 500', (response) => response.writeHead(500).end('Oops'), 'agent'],
    ['a 429', (response) => response.writeHead(429).end(), 'quota'],
    ['a 401', (response) => response.writeHead(401).end(), 'credentials'],
  ])('%s is a crash', async (_, run, cause) => {
    expect((await turnOf(run)).crash?.cause).toBe(cause)
  })
})

test('a turn ends with its deadline, and its session is still deleted', async () => {
  let deadline: Deadline
  const server = await apiServer(
    (response) => void response.write(stream(CALL), () => deadline.abort(TIMEOUT)),
  )
  const { turns } = await talk(await open(server.url), ['Hi'], { onStart: (started) => (deadline = started) })
  expect(turns[0]?.crash).toEqual(TIMEOUT.fault)
  expect(server.requests.at(-1)?.method).toBe('DELETE')
  server.close()
})

test.each([
  [{ stateJson: '{"app:season":"winter"}' }, 'for every session on the server'],
  [{ stateJson: '{"owner":"Ada"}' }, 'did not take "owner"'],
  [{ events: [{ author: 'user' }] }, 'cannot start a session with events'],
])('a session that cannot start as the case says does not start (%#)', async (session, message) => {
  const server = await apiServer(stream(ANSWER))
  await expect(talk(await open(server.url), ['Hi'], { session })).rejects.toThrow(message)
  expect(server.requests.filter(({ path, body }) => path === '/run_sse' || body.includes('app:'))).toEqual([])
})

test('the token does not follow a redirect to another origin', async () => {
  const other = await apiServer('')
  const server = await serve((_, response) =>
    response.writeHead(307, { location: `${other.url}/list-apps` }).end(),
  )
  await open(server.url, { env: { ADK_API_TOKEN: 'secret' } })
  expect([server, other].map(({ requests }) => requests[0]?.headers.authorization)).toEqual([
    'Bearer secret',
    undefined,
  ])
})

describe('the run does not start', () => {
  test('unless it is clear which app is meant', async () => {
    const server = await apiServer(stream(ANSWER), ['home', 'garden'])
    await expect(open(server.url)).rejects.toThrow('"agent-name" must say which. Use one of: home, garden.')
    await expect(open(server.url, { agentName: 'gardn' })).rejects.toThrow('Did you mean "garden"?')
    await talk(await open(server.url, { agentName: 'garden' }), [])
    expect(server.requests.at(-1)?.path).toContain('/apps/garden/')
  })

  test('where no agent answers', async () => {
    await expect(open(`http://127.0.0.1:${await freePort()}`)).rejects.toThrow(
      /ECONNREFUSED.*Check that the server is running/,
    )
    const page = await serve((_, response) => response.end('<html>'))
    await expect(open(page.url)).rejects.toThrow('There is no agent card at')
    const locked = await serve((_, response) => response.writeHead(401).end())
    await expect(open(locked.url)).rejects.toThrow('Put its bearer token in the variable ADK_API_TOKEN.')
  })

  test('with credentials that cannot be sent, and does not repeat them', async () => {
    const quiet = { name: 'InputError', message: expect.not.stringContaining('hunter') }
    await expect(open('http://ada:hunter2@127.0.0.1:0')).rejects.toMatchObject(quiet)
    await expect(open('http://127.0.0.1:0', { env: { ADK_API_TOKEN: 'hunter\n2' } })).rejects.toMatchObject(
      quiet,
    )
  })
})

test('a rule is not passed on a run that called a wrapped agent, unless nested calls are waived', async () => {
  const wrapped =
    '{"author":"home","content":{"parts":[{"functionCall":{"name":"engineer","args":{"request":"Heat"}}}]}}'
  const server = await apiServer(stream(wrapped, ANSWER))
  const cases = ['blind', caseOf('waived', { gate: { nested_calls: false } })]
  const config = { criteria: { response_match_score: 0 }, gate: { rules: { forbidden_tools: ['unlock'] } } }
  const run = await createProject(evalsOf(cases, config)).run(['eval', server.url, 'evals'])
  expect(statusesOf(run)).toEqual({ blind: 'NOT_EVALUATED', waived: 'PASSED' })
})

test.each([
  ['any tool', stream(CALL, RESPONSE, ANSWER), true],
  ["a graph's node", stream('{"author":"g","output":1,"nodeInfo":{"path":"g@1/unlock@1"}}', ANSWER), true],
  ['a transfer', stream(CALL, RESPONSE, ANSWER).replaceAll('"find"', '"transfer_to_agent"'), undefined],
  ['an answer alone', stream(ANSWER), undefined],
])('whether %s may hide calls is not guessed from its arguments', async (_, events, unseen) => {
  expect((await turnOf(events)).nestedUnseen).toBe(unseen)
})

test('a saved artifact is fetched, and one that the server does not hand over is marked', async () => {
  const saved = '{"author":"home","actions":{"artifactDelta":{"a.txt":0,"b.png":0}}}'
  const server = await serve(({ path }, response) => {
    if (path.endsWith('/list-apps')) return ['home']
    if (path.endsWith('/a.txt/versions/0')) return { text: 'PIN 1234' }
    if (path.includes('/artifacts/')) return void response.writeHead(404).end()
    return path.endsWith('/run_sse') ? response.end(stream(saved, ANSWER)) : { id: 'made-here' }
  })
  const [{ invocation }] = (await talk(await open(server.url), ['Hi'])).turns
  expect(invocation.intermediateData.invocationEvents[0]?.content?.parts).toEqual([
    { text: '[a.txt]\nPIN 1234' },
    { fileData: { fileUri: 'artifact:b.png' } },
  ])
})
