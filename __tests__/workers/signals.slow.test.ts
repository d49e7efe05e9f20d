import type { ChildProcess } from 'node:child_process'
import { describe, expect, test } from '@jest/globals'
import { createProject } from '../support/project.ts'
import { crashOf, evalsOf, LANGUAGES, perform, PUPPETS, statusesOf } from '../support/puppet.ts'
import { usePython } from '../support/python.ts'
import { eventually, hasBegun, STRAY_ACTS, survivorsOf } from './processes.ts'

await usePython('plain')

describe.each(LANGUAGES)('with a %s agent', (language) => {
  /** Signals the command once the first case is done and the second is in its tool. */
  async function signalDuring(act: string, signal: NodeJS.Signals) {
    const project = createProject({
      ...PUPPETS[language](STRAY_ACTS[language]),
      ...evalsOf(['finishes', act, 'waits']),
    })
    const onStart = (child: ChildProcess): void => {
      const ready = () => child.exitCode !== null || hasBegun(project, act)
      void eventually(ready).then(() => child.kill(signal))
    }
    return { project, run: await perform(project, { flags: ['--parallelism', '1'], onStart }) }
  }

  test('an interrupt is exit 130, keeps what had finished and leaves no process', async () => {
    const { project, run } = await signalDuring('hangs', 'SIGINT')
    expect(await survivorsOf(project, 'hangs')).toEqual([])
    expect(run.exit).toBe(130)
    expect(statusesOf(run)).toEqual({ finishes: 'PASSED', hangs: 'NOT_EVALUATED', waits: 'NOT_EVALUATED' })
    expect(crashOf(run, 'waits')?.cause).toBe('cancelled')
    expect(run.results?.verdict).toBe('failed')
  })

  test.each(['hangs', 'spins'])('a killed command leaves no process of a case that %s', async (act) => {
    const { project, run } = await signalDuring(act, 'SIGKILL')
    expect(await survivorsOf(project, act)).toEqual([])
    expect(run.exit).toBe('SIGKILL')
    const journal = project.read('.adk-gate/unfinished-run.jsonl')
    expect(JSON.parse(journal)).toMatchObject({ id: 'finishes', status: 'PASSED' })
  })
})
