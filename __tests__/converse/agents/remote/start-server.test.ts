import { expect, test } from '@jest/globals'
import type { InputError } from '../../../../src/core/problem.ts'
import { createProject } from '../../../support/project.ts'
import { freePort, serve } from './servers.ts'
import { open } from './talk.ts'

/** Is unready at first, and has a child outside its process group, which listens too. */
const SERVER = `
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'

const [port, childPort] = process.argv.slice(2)
writeFileSync(new URL('env.json', import.meta.url), JSON.stringify(process.env))
const listen = \`require('http').createServer((_, to) => to.end()).listen(\${childPort}, '127.0.0.1', console.log)\`
await once(spawn(process.execPath, ['-e', listen], { detached: true }).stdout, 'data')
process.on('SIGTERM', () => {
  writeFileSync(new URL('asked', import.meta.url), 'to stop')
  process.exit()
})
let asked = 0
createServer((_, response) => response.writeHead(asked++ < 2 ? 503 : 200).end('["home"]')).listen(port, '127.0.0.1')
`

const isUp = (port: number) =>
  fetch(`http://127.0.0.1:${port}`).then(
    () => true,
    () => false,
  )

async function untilDown(port: number) {
  while (await isUp(port));
}

const node = (code: string) => `"${process.execPath}" -e "${code}"`

test("a server is waited for, sees none of the runner's secrets, and is stopped with all that it started", async () => {
  const project = createProject({ 'server.mjs': SERVER })
  const ports = [await freePort(), await freePort()]
  const agent = await open(`http://127.0.0.1:${ports[0]}`, {
    start: `"${process.execPath}" "${project.path('server.mjs')}" ${ports.join(' ')}`,
    env: { GITHUB_TOKEN: 'secret', GITHUB_OUTPUT: 'file', GOOGLE_API_KEY: 'key' },
  })
  const [up, faults] = [await Promise.all(ports.map(isUp)), agent.faults()]
  await agent.close?.()

  expect([up, faults]).toEqual([[true, true], []])
  expect(Object.keys(JSON.parse(project.read('env.json'))).filter((name) => name.startsWith('G'))).toEqual([
    'GOOGLE_API_KEY',
  ])
  await Promise.all(ports.map(untilDown))
  expect(project.read('asked')).toBe('to stop')
  expect(agent.faults()).toEqual([])
})

test('a command that ends early is reported with its output', async () => {
  const start = node("console.error('No module named home'); process.exit(3)")
  const error = await open(`http://127.0.0.1:${await freePort()}`, { start }).catch(
    (error: InputError) => error,
  )
  expect(error).toMatchObject({
    problems: [
      {
        message: expect.stringContaining('exited with code 3 before the server was ready'),
        detail: 'No module named home',
      },
    ],
  })
})

test('a server that dies during the run blocks the gate', async () => {
  const port = await freePort()
  const answer =
    "(from, to) => from.url === '/list-apps' ? to.end(JSON.stringify(['home'])) : process.exit(7)"
  const agent = await open(`http://127.0.0.1:${port}`, {
    start: node(`http.createServer(${answer}).listen(${port}, '127.0.0.1')`),
  })
  while (agent.faults().length === 0) await isUp(port)
  await agent.close?.()
  expect(agent.faults()).toMatchObject([
    { message: 'The "start" command exited with code 7 during the run.' },
  ])
})

test('cancelling the wait stops the server', async () => {
  const [port, cancel] = [await freePort(), new AbortController()]
  const start = node(`http.createServer((_, to) => to.writeHead(503).end()).listen(${port}, '127.0.0.1')`)
  const opening = open(`http://127.0.0.1:${port}`, { start, signal: cancel.signal }).catch(() => 'refused')
  while (!(await isUp(port)));
  cancel.abort()
  expect(await opening).toBe('refused')
  expect(await isUp(port)).toBe(false)
})

test('a server that is running already is not taken for the one to start', async () => {
  const { url } = await serve(() => ['home'])
  await expect(open(url, { start: node('0') })).rejects.toThrow('Something already listens')
})
