import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterAll, expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import { createProject, type Project } from '../support/project.ts'
import { complaintsOf, evalsOf, perform, pythonPuppet, transcriptOf } from '../support/puppet.ts'
import { usePython } from '../support/python.ts'

await usePython('plain')

/** Both the metadata server and a service of Google's. It says that it is neither. */
const asked: string[] = []
const server = createServer((request, response) => {
  asked.push(request.url ?? '')
  response.writeHead(404).end()
}).listen(0, '127.0.0.1')
await once(server, 'listening')
afterAll(() => void server.close())
const host = `127.0.0.1:${(server.address() as AddressInfo).port}`

const LOGIN = {
  type: 'authorized_user',
  client_id: 'id',
  client_secret: 'not-real',
  refresh_token: 'not-real',
}
const LOGGED_IN = { GOOGLE_APPLICATION_CREDENTIALS: 'login.json', GOOGLE_CLOUD_PROJECT: 'heating-prod' }

function run(project: Project, mode: string, env: NodeJS.ProcessEnv = {}) {
  asked.length = 0
  const nowhere = { CLOUDSDK_CONFIG: project.path('none'), GCE_METADATA_IP: host, GCE_METADATA_HOST: host }
  return perform(project, {
    flags: ['--recordings', 'tapes', '--mode', mode],
    env: { ...nowhere, NO_GCE_CHECK: undefined, ...env },
  })
}

const projectWith = (acts: string, id: string) =>
  createProject({
    ...pythonPuppet(acts),
    'login.json': LOGIN,
    ...evalsOf([id], { criteria: { tool_call_count_v1: 1 } }),
  })

function asFromFormat1(project: Project): void {
  const [file] = globSync('tapes/**/*.json', { cwd: project.dir })
  const { calls, ...rest } = JSON.parse(project.read(file))
  project.write({
    [file]: { ...rest, calls: calls.map((call) => ({ ...call, login: undefined, migrated: true })) },
  })
}

test('what was recorded with a login replays without one, with its project, and reaches no service', async () => {
  const acts = `import os
import google.auth
from google.auth.transport.requests import AuthorizedSession

credentials, project = google.auth.default()
os.environ.setdefault("GOOGLE_CLOUD_PROJECT", project)

def report():
    if not os.environ.get("GOOGLE_API_KEY"):
        try:
            AuthorizedSession(credentials).get("http://${host}/logs")
        except google.auth.exceptions.RefreshError:
            pass
    return os.environ["GOOGLE_CLOUD_PROJECT"]
`
  const project = projectWith(acts, 'report')
  expect(complaintsOf(await run(project, 'record', LOGGED_IN))).toBe('')

  const keyless = { GOOGLE_API_KEY: undefined, GOOGLE_APPLICATION_CREDENTIALS: 'not-committed.json' }
  const replay = await run(project, 'replay', keyless)
  expect(complaintsOf(replay)).toBe('')
  expect(transcriptOf(replay, 'report').printed).toContain('This replay has no Google login')
  expect(asked).toEqual([])

  const cached = await run(project, 'cache')
  expect(cached).toMatchObject({ exit: 2, output: expect.stringContaining('DefaultCredentialsError') })
  expect(asked).not.toEqual([])
})

test('code that did without a login when it was recorded does so in the replay', async () => {
  const acts = `import google.auth
try:
    google.auth.default()
    backend = lambda: "Vertex"
except google.auth.exceptions.DefaultCredentialsError:
    backend = lambda: "AI Studio"
`
  const project = projectWith(acts, 'backend')
  expect(complaintsOf(await run(project, 'record'))).toBe('')
  expect(complaintsOf(await run(project, 'replay'))).toBe('')

  asFromFormat1(project)
  expect(complaintsOf(await run(project, 'replay'))).toBe('')
})

test('a recording that does not tell of a login replays for code that needs one', async () => {
  const project = projectWith('import google.auth\ngoogle.auth.default()\nloads = lambda: "yes"', 'loads')
  await run(project, 'record', LOGGED_IN)
  asFromFormat1(project)
  expect(complaintsOf(await run(project, 'replay'))).toBe('')
})
