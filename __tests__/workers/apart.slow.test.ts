// TypeScript cases share a process, and must not notice.
import { beforeAll, describe, expect, test } from '@jest/globals'
import { type CommandRun, createProject, type Project } from '../support/project.ts'
import { complaintsOf, crashOf, evalsOf, nodePuppet, perform, statusesOf } from '../support/puppet.ts'

const ACTS = `import { execSync } from 'node:child_process'
import { appendFileSync, existsSync } from 'node:fs'
import { once } from 'node:events'
import { env } from 'node:process'
import { Worker } from 'node:worker_threads'
import { setTimeout as sleep } from 'node:timers/promises'

const home = process.env.PROJECT
process.env.ON_IMPORT ??= 'set'
const note = (name) => appendFileSync(home + '/ran', name + ' ' + process.pid + '\\n')
const okIf = (holds) => (holds ? 'ok' : 'wrong')

export async function watches() {
  note('watches')
  await sleep(1500)
  const sees = [process.env.ROLE, env.FROM_FILE, process.env.TZ, globalThis.role, globalThis.fetch.isStub, process.umask() === 0o077]
  return okIf(sees.every((one) => !one) && env.ON_IMPORT === 'set' && env.PATH && existsSync('evals'))
}

export async function setsVariables() {
  note('setsVariables')
  env.ROLE = 'admin'
  process.loadEnvFile('more.env')
  const inChild = execSync('echo $ROLE $FROM_FILE', { encoding: 'utf8' })
  const [inThread] = await once(new Worker('require("worker_threads").parentPort.postMessage(process.env.ROLE)', { eval: true }), 'message')
  process.env = { ...process.env, PATH: undefined }
  await sleep(300)
  return okIf(inThread === 'admin' && inChild === 'admin yes\\n' && { ...process.env }.ROLE === 'admin' && !('PATH' in process.env))
}

export function changesFolder() {
  process.chdir('evals')
  return okIf(existsSync('cases.evalset.json'))
}

export function changesUmask() {
  process.umask(0o077)
  return okIf(process.umask() === 0o077)
}

export function changesZone() {
  process.env.TZ = 'Asia/Tokyo'
  return okIf(new Date(0).getHours() === 9)
}

export function setsGlobals() {
  globalThis.role = 'admin'
  global.fetch = Object.assign((...args) => real(...args), { isStub: true })
  return okIf(role === 'admin')
}
const real = fetch

export const throwsMeanwhile = () => new Promise(() => setTimeout(() => { throw new Error('meanwhile') }))
export const rejectsMeanwhile = () => void Promise.reject(new Error('floating'))
export const throwsLater = () => void setTimeout(() => { throw new Error('later') }, 1000)
export const exits = () => process.exit(3)
`

const VERDICTS = {
  watches: 'PASSED',
  setsVariables: 'PASSED',
  changesFolder: 'PASSED',
  changesUmask: 'PASSED',
  changesZone: 'PASSED',
  setsGlobals: 'PASSED',
  throwsMeanwhile: 'FAILED',
  rejectsMeanwhile: 'FAILED',
  throwsLater: 'PASSED',
  exits: 'FAILED',
}

const projectOf = (cases: string[]): Project =>
  createProject({ ...nodePuppet(ACTS), ...evalsOf(cases), 'more.env': 'FROM_FILE=yes\n' })

const play = (project: Project, flags: string[] = []) =>
  perform(project, { flags, env: { PROJECT: project.dir } })

describe('side by side', () => {
  const project = projectOf(Object.keys(VERDICTS))
  let run: CommandRun
  beforeAll(async () => void (run = await play(project)))

  test('each case has its own verdict, and nothing else blocks', () => {
    expect(statusesOf(run)).toEqual(VERDICTS)
    expect(run.results?.faults).toEqual([])
    expect(crashOf(run, 'throwsMeanwhile')).toMatchObject({
      message: 'Error: meanwhile',
      place: { file: 'agent/acts.ts' },
    })
    expect(crashOf(run, 'exits')?.message).toContain('process.exit(3)')
  })

  test('the cases that only use variables run once, in one process', () => {
    const ran = project
      .read('ran')
      .trim()
      .split('\n')
      .map((line) => line.split(' '))
    expect(ran.map(([name]) => name!).sort()).toEqual(['setsVariables', 'watches'])
    expect(ran[0]![1]).toBe(ran[1]![1])
  })

  test('an error that comes after its case has ended is a warning', () => {
    expect(run.results?.problems).toMatchObject([
      {
        severity: 'warning',
        message: expect.stringContaining('Error: later'),
        place: { file: 'agent/acts.ts' },
      },
    ])
  })
})

test('each has the same verdict in a process of its own', async () => {
  expect(statusesOf(await play(projectOf(Object.keys(VERDICTS)), ['--isolation', 'process']))).toEqual(
    VERDICTS,
  )
})

test('what a package sets as it loads holds for every case, though it loads for only one', async () => {
  const project = createProject({
    ...nodePuppet(`const reads = async () => (await import('loads-env'), process.env.FROM_PACKAGE)
export { reads as first, reads as second }`),
    'node_modules/loads-env/index.js': "process.env.FROM_PACKAGE = 'ok'",
    ...evalsOf(['first', 'second']),
  })
  expect(complaintsOf(await perform(project, { flags: ['--parallelism', '1'] }))).toBe('')
})

test('each case loads the modules from the same environment, whatever they do to it', async () => {
  const acts = `const { TAKEN } = structuredClone(process.env)
delete process.env.TAKEN
process.env.GROWS += '+'
const reads = () => (TAKEN === 'here' && process.env.GROWS === 'a+' ? 'ok' : 'wrong')
export { reads as first, reads as second }`
  const project = createProject({ ...nodePuppet(acts), ...evalsOf(['first', 'second']) })
  expect(complaintsOf(await perform(project, { env: { TAKEN: 'here', GROWS: 'a' } }))).toBe('')
})
