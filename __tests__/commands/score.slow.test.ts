import { dirname, join } from 'node:path'
import { beforeAll, describe, expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import { execute } from '../support/execute.ts'
import { createProject, filesOf, type Project } from '../support/project.ts'
import {
  caseOf,
  complaintsOf,
  crashOf,
  evalsOf,
  perform,
  pullStrings,
  pythonPuppet,
  statusesOf,
  turnOf,
} from '../support/puppet.ts'
import { QUICK_START, usePython } from '../support/python.ts'
import { startStandIn } from '../support/stand-in.ts'

const PYTHON = await usePython('plain', 'eval')

const AGENT = pythonPuppet('def wordy(): return "ok, and then some more"\n')
const BREVITY = {
  'evals/brevity.ts': `import { evaluationResult, getText } from 'adk-gate'
export function brief(metric, actual) {
  console.log('heard', getText(actual[0].finalResponse))
  return evaluationResult(metric, actual, actual.map((turn) => ({ passed: getText(turn.finalResponse).length < 5 })))
}
`,
  'evals/brief.json': {
    criteria: { brief: 1 },
    custom_metrics: { brief: { code_config: { name: 'brevity.brief' } } },
  },
}

describe('after a run in which one case failed', () => {
  let ran: Project
  const copy = (): Project =>
    createProject({ ...filesOf(ran.dir), '.adk-gate/results.json': ran.read('.adk-gate/results.json') })

  beforeAll(async () => {
    ran = createProject({ ...AGENT, ...BREVITY, ...evalsOf(['plain', 'wordy']) })
    await perform(ran)
  })

  test('score applies a new metric without the agent, shows what it prints, and leaves the saved file alone', async () => {
    const project = copy()
    project.write({ 'agent/agent.py': 'raise SystemExit("The agent was imported.")' })
    const run = await project.run([
      'score',
      '.adk-gate/results.json',
      '--config',
      'evals/brief.json',
      '--print-detailed-results',
    ])
    expect([run.exit, statusesOf(run)]).toEqual([1, { plain: 'PASSED', wordy: 'FAILED' }])
    expect(run.output).toContain('Printed: heard ok, and then some more')
    expect(project.read('.adk-gate/results.json')).toBe(ran.read('.adk-gate/results.json'))
  })

  test('score uses the current expectations, but no run of a case that has changed', async () => {
    const project = copy()
    const accepted = caseOf('wordy', { conversation: [turnOf('wordy', 'ok, and then some more')] })
    project.write(
      evalsOf([caseOf('plain', { session_input: { state: { tier: 'banned' } } }), accepted, 'added']),
    )
    const run = await project.run(['score', '.adk-gate/results.json'])
    expect(statusesOf(run)).toEqual({ plain: 'FAILED', wordy: 'PASSED', added: 'FAILED' })
    expect(crashOf(run, 'plain')?.message).toContain('have changed')
    expect(crashOf(run, 'added')?.message).toContain('was not saved')
  })

  test('score blocks where fewer runs were saved than are planned', async () => {
    const run = await copy().run([
      'score',
      '.adk-gate/results.json',
      'evals/cases.evalset.json:plain',
      '--num-runs',
      '2',
    ])
    expect(run).toMatchObject({ exit: 1, output: expect.stringContaining('was not saved') })
  })

  test('--only-failed runs that case alone, even after a run that could not start, and says that it is partial', async () => {
    const project = copy()
    expect((await perform(project, { evalset: 'evlas.json' })).exit).toBe(2)
    project.write({ 'agent/acts.py': '' })
    const run = await perform(project, { flags: ['--only-failed'] })
    expect([run.exit, statusesOf(run)]).toEqual([0, { wordy: 'PASSED' }])
    expect(run.output).toMatch(/partial/i)
    expect((await perform(project, { flags: ['--only-failed'] })).output).toContain(
      'None of these cases blocked',
    )
  })
})

test('score reads what adk eval saved, also in the old doubly encoded form', async () => {
  const project = createProject({ ...AGENT, ...BREVITY, ...evalsOf(['plain', 'wordy']) })
  const standIn = await startStandIn({ otherwise: pullStrings })
  await execute(PYTHON.eval, ['-m', 'google.adk.cli', 'eval', 'agent', 'evals/cases.evalset.json'], {
    cwd: project.dir,
    env: { ...standIn.env, ...QUICK_START },
  })
  standIn.close()
  const [saved = ''] = globSync('agent/.adk/eval_history/*.json', { cwd: project.dir, dot: true })
  const old = join(dirname(saved), 'old.evalset_result.json')
  project.write({ [old]: JSON.stringify(project.read(saved)) })

  for (const file of [saved, old]) {
    expect(statusesOf(await project.run(['score', file, '--config', 'evals/brief.json']))).toEqual({
      plain: 'PASSED',
      wordy: 'FAILED',
    })
  }
  expect(complaintsOf(await project.run(['score', saved, 'evals/cases.evalset.json:plain']))).toBe('')
})
