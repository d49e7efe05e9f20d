import { readdirSync, readFileSync } from 'node:fs'
import type { ServerResponse } from 'node:http'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { getText } from '../../../../src/core/content.ts'
import { createProject } from '../../../support/project.ts'
import { evalsOf } from '../../../support/puppet.ts'
import { type Received, serve } from './servers.ts'
import { open, talk } from './talk.ts'

const TOKENS = ['Zq81xKw0PbT5', 'mR47vHc2LyE9', 'tG63nJd8WsA1']

/** A command that prints the next token each time that it runs, and fails when there are no more. */
function issuer(tokens = TOKENS, files = {}) {
  const script = `const fs = require('node:fs')
fs.appendFileSync(__dirname + '/runs', '.')
const token = ${JSON.stringify(tokens)}[fs.statSync(__dirname + '/runs').size - 1]
if (token === undefined) throw new Error('Signed out.')
console.log(token)`
  const project = createProject({ ...files, 'token.cjs': script }, { nodeModules: false })
  const tokenCommand = `"${process.execPath}" "${project.path('token.cjs')}"`
  return { project, tokenCommand, runs: () => project.read('runs').length }
}

/** Each gives the JSON for a request, or the stream for a turn. */
const KINDS = {
  'an API server': ({ path }: Received, said: string) => {
    if (path === '/list-apps') return ['home']
    if (path !== '/run_sse') return { id: 'session' }
    return `data: ${JSON.stringify({ author: 'home', content: { parts: [{ text: said }] } })}\n\n`
  },
  'an A2A agent': ({ method, body, headers }: Received, said: string) => {
    const supportedInterfaces = [
      { url: `http://${headers.host}/rpc`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
    ]
    if (method === 'GET') return { name: 'home', capabilities: {}, supportedInterfaces }
    const message = { messageId: 'reply', role: 'ROLE_AGENT', parts: [{ text: said }] }
    return { jsonrpc: '2.0', id: JSON.parse(body).id, result: { message } }
  },
}

const isTurn = ({ body }: Received): boolean => body.includes('"parts"')

/** The first token expires once `lifetime` turns have come. The agent's answer gives away the token that it was sent. */
async function guarded(kind: keyof typeof KINDS, { lifetime = 1, status = 401, deniedWithin = false } = {}) {
  const acted: Received[] = []
  const server = await serve((request, response: ServerResponse) => {
    const token = request.headers.authorization?.replace('Bearer ', '') ?? ''
    const isPublic = kind === 'an A2A agent' && request.method === 'GET'
    if (!isPublic && !TOKENS.slice(acted.length < lifetime ? 0 : 1).includes(token))
      return response.writeHead(status).end()
    if (isTurn(request)) acted.push(request)
    if (isTurn(request) && deniedWithin) return response.writeHead(status).end()
    const answer = KINDS[kind](request, `You sent ${token}`)
    return typeof answer === 'string' ? response.end(answer) : answer
  })
  return { ...server, acted }
}

describe.each(Object.keys(KINDS) as (keyof typeof KINDS)[])('%s', (kind) => {
  test.each([401, 403])(
    'after a %i, one run of the command serves every case, and each turn is acted on once',
    async (status) => {
      const [server, { tokenCommand, runs }] = [await guarded(kind, { status }), issuer()]
      const agent = await open(server.url, { tokenCommand, env: { ADK_API_TOKEN: 'unused' } })
      const talks = await Promise.all([1, 2, 3, 4].map(() => talk(agent, ['One', 'Two'])))
      expect(talks.map(({ turns }) => turns.map(({ crash }) => crash))).toEqual(
        talks.map(() => [undefined, undefined]),
      )
      expect(getText(talks[0]?.turns[1]?.invocation.finalResponse)).toBe(`You sent ${TOKENS[1]}`)
      expect([runs(), server.acted.length]).toEqual([2, 8])
    },
  )

  test('a turn is not sent again if the denial came from within it', async () => {
    const [server, { tokenCommand }] = [
      await guarded(kind, { lifetime: 9, status: 403, deniedWithin: true }),
      issuer(),
    ]
    const { turns } = await talk(await open(server.url, { tokenCommand }), ['One'])
    expect([turns[0]?.crash?.cause, server.acted.length]).toEqual(['credentials', 1])
  })

  test('without a command, a token that worked is said to have expired', async () => {
    const { turns } = await talk(
      await open((await guarded(kind)).url, { env: { ADK_API_TOKEN: TOKENS[0] } }),
      ['One', 'Two'],
    )
    expect(turns[1]?.crash?.remedy).toMatch(/seems to have expired.*"token-command"/)
  })
})

test('a token that never worked is not said to have expired, though the card was served', async () => {
  const agent = await open((await guarded('an A2A agent')).url, { env: { ADK_API_TOKEN: 'wrong' } })
  expect((await talk(agent, ['One'])).turns[0]?.crash?.remedy).toMatch(/^Check that ADK_API_TOKEN/)
})

test('a renewal that fails costs its own turn, and is tried again for the next', async () => {
  const { tokenCommand } = issuer([TOKENS[0]!, '', TOKENS[1]!])
  const { turns } = await talk(await open((await guarded('an A2A agent')).url, { tokenCommand }), [
    'One',
    'Two',
    'Three',
  ])
  expect(turns.map(({ crash }) => crash?.message)).toEqual([
    undefined,
    '"token-command" printed nothing.',
    undefined,
  ])
})

test('a new token that is refused too ends the turn', async () => {
  const { tokenCommand, runs } = issuer(['first-wrong', 'second-wrong'])
  const { turns } = await talk(await open((await guarded('an A2A agent')).url, { tokenCommand }), ['One'])
  expect([turns[0]?.crash?.remedy, runs()]).toEqual([expect.stringMatching(/^Check that "token-command"/), 2])
})

test.each([
  [[], 'failed (exit code 1)', expect.stringContaining('Signed out.')],
  [[`Bearer ${TOKENS[0]}`], 'printed more than a token', undefined],
])('the run does not start without a token from the command: %j', async (tokens, failure, detail) => {
  const server = await guarded('an API server')
  const refusal: unknown = await open(server.url, { tokenCommand: issuer(tokens).tokenCommand }).catch(
    (error: unknown) => error,
  )
  expect(refusal).toMatchObject({
    problems: [{ message: expect.stringContaining(`"token-command" ${failure}.`), detail }],
  })
  expect(JSON.stringify(refusal)).not.toContain(TOKENS[0])
  expect(server.requests).toEqual([])
})

test.each(['command', 'action'])('the %s masks every token that it was given', async (caller) => {
  const { project, tokenCommand } = issuer(TOKENS, evalsOf(['first', 'second']))
  const { url } = await guarded('an API server')
  const run = await (caller === 'action'
    ? project.runAction({ agent: url, evalset: 'evals', parallelism: '1', 'token-command': tokenCommand })
    : project.run(['eval', url, 'evals', '--parallelism', '1', '--token-command', tokenCommand]))
  const answers = run.results?.cases.map(({ runs }) => getText(runs[0]?.transcript.turns[0]?.finalResponse))
  expect(answers).toEqual(['You sent [masked]', 'You sent [masked]'])
  const files = readdirSync(run.outputDir!, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  const written = [
    run.output,
    run.summary,
    ...files.map((file) => readFileSync(join(file.parentPath, file.name), 'utf8')),
  ]
  expect(written.join()).not.toMatch(new RegExp(TOKENS.join('|')))
})
