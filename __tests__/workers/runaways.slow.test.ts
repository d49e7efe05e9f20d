import { beforeAll, describe, expect, test } from '@jest/globals'
import { type CommandRun, createProject, type Project } from '../support/project.ts'
import * as puppet from '../support/puppet.ts'
import { callOf, caseOf, crashOf, evalsOf, perform, statusesOf, transcriptOf } from '../support/puppet.ts'
import { usePython } from '../support/python.ts'
import { STRAY_ACTS, survivorsOf } from './processes.ts'

await usePython('plain')

const gate = { timeout: 6 }

describe.each(puppet.LANGUAGES)('a %s agent', (language) => {
  let project: Project
  let run: CommandRun

  beforeAll(async () => {
    project = createProject({
      ...puppet.PUPPETS[language](STRAY_ACTS[language]),
      ...evalsOf([caseOf('hangs', { gate }), caseOf('loops', { gate: { max_model_calls: 3 } }), 'litters']),
    })
    run = await perform(project, { script: { loops: [callOf('act', { name: 'rests' })] } })
  })

  test('has only its runaway cases failed', () => {
    expect(statusesOf(run)).toEqual({ hangs: 'FAILED', loops: 'FAILED', litters: 'PASSED' })
    expect(run.results?.faults).toEqual([])
    expect(run.exit).toBe(1)
  })

  test('is stopped at the time limit, and the call that hung is kept', () => {
    expect(crashOf(run, 'hangs')).toMatchObject({ cause: 'timeout', message: expect.stringContaining('6 s') })
    expect(JSON.stringify(transcriptOf(run, 'hangs').turns)).toContain('"args":{"name":"hangs"}')
  })

  test('is stopped at the cap on model calls', () => {
    expect(crashOf(run, 'loops')?.message).toContain('more than 3 model calls')
    expect(JSON.stringify(transcriptOf(run, 'loops').turns).match(/"functionCall"/g)).toHaveLength(3)
  })

  test.each(['hangs', 'litters'])('leaves no process of a case that %s', async (act) => {
    expect(await survivorsOf(project, act)).toEqual([])
  })

  test('is stopped in a loop that never yields, and the cases beside it pass', async () => {
    const spinning = createProject({
      ...puppet.PUPPETS[language](STRAY_ACTS[language]),
      ...evalsOf(['before', caseOf('spins', { gate: { timeout: 4 } }), 'after']),
    })
    const spun = await perform(spinning)
    expect(statusesOf(spun)).toEqual({ before: 'PASSED', spins: 'FAILED', after: 'PASSED' })
    expect(crashOf(spun, 'spins')?.cause).toBe('timeout')
    expect(spun.results?.faults).toEqual([])
    expect(await survivorsOf(spinning, 'spins')).toEqual([])
  })
})

test('a death of the shared Node worker that no case repeats alone still blocks', async () => {
  const acts = `import { existsSync, writeFileSync } from 'node:fs'
export function diesOnce() {
  if (existsSync('died')) return
  writeFileSync('died', '')
  process.kill(process.pid, 'SIGKILL')
}`
  const run = await perform(createProject({ ...puppet.nodePuppet(acts), ...evalsOf(['diesOnce', 'other']) }))
  expect(statusesOf(run)).toEqual({ diesOnce: 'PASSED', other: 'PASSED' })
  expect(run.results?.faults).toMatchObject([{ message: expect.stringContaining('SIGKILL') }])
  expect(run.exit).toBe(1)
  expect(run.summary).toContain('none of them failed alone')
})

const onLinux = process.platform === 'linux' ? test : test.skip

onLinux.each(puppet.LANGUAGES)(
  'a daemon that a %s tool starts with a clean environment is ended, with no `ps` to ask',
  async (language) => {
    const project = createProject({
      ...puppet.PUPPETS[language](STRAY_ACTS[language]),
      ...evalsOf(['hides']),
    })
    expect(statusesOf(await perform(project, { env: { PATH: project.dir } }))).toEqual({ hides: 'PASSED' })
    expect(await survivorsOf(project, 'hides')).toEqual([])
  },
)

test('a TypeScript case that exits fails, though a second attempt would not exit', async () => {
  const acts = `import { existsSync, writeFileSync } from 'node:fs'
export function exitsOnce() {
  if (existsSync('exited')) return
  writeFileSync('exited', '')
  try { process.exit(7) } catch {}
}`
  const run = await perform(createProject({ ...puppet.nodePuppet(acts), ...evalsOf(['exitsOnce', 'other']) }))
  expect(statusesOf(run)).toEqual({ exitsOnce: 'FAILED', other: 'PASSED' })
  expect(crashOf(run, 'exitsOnce')).toMatchObject({
    message: 'process.exit(7) was called',
    place: { file: 'agent/acts.ts', line: 5 },
  })
})
