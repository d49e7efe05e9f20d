import { mkdirSync, readdirSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { createProject } from '../support/project.ts'
import { caseOf, evalsOf, nodePuppet, perform, turnOf } from '../support/puppet.ts'
import { resultsText } from '../support/reports.ts'
import { passed, results, simpleCase } from '../support/results.ts'

test('an output folder that cannot be written stops the run before any model call', async () => {
  const project = createProject({ ...nodePuppet(''), ...evalsOf(['hello']), taken: 'A file.' })
  const run = await perform(project, { flags: ['--output-dir', 'taken/results'] })
  expect(run.exit).toBe(2)
  expect(run.requests).toEqual([])
  expect(run.stdout).toMatch(/cannot be written to taken\/results.*"output-dir"/s)
})

test('a report that cannot be written blocks, and loses no result', async () => {
  const project = createProject({ ...nodePuppet(''), ...evalsOf(['hello']) })
  mkdirSync(project.path('out/junit.xml'), { recursive: true })
  const run = await perform(project, { flags: ['--output-dir', 'out'] })
  expect(run.exit).toBe(2)
  expect(run.stdout).toContain('cannot be written to out')
  expect(run.results).toMatchObject({ verdict: 'error', cases: [{ id: 'hello' }] })
  for (const text of [run.stdout, run.summary]) expect(text).toContain('Could not finish')
  expect(readdirSync(project.path('out')).filter((file) => file.endsWith('.tmp'))).toEqual([])
})

test('a regression is exit 1, and a run that cannot start is exit 2 and replaces the earlier verdict', async () => {
  const impossible = caseOf('hello', { conversation: [turnOf('hello', 'impossible')] })
  const project = createProject({ ...nodePuppet(''), ...evalsOf([impossible]) })
  expect(await perform(project)).toMatchObject({ exit: 1, results: { verdict: 'failed' } })
  const broken = await perform(project, { agent: 'no-such-agent' })
  expect(broken).toMatchObject({ exit: 2, results: { verdict: 'error', cases: [] } })
})

const GREEN = results([simpleCase('fine', { match: passed() })])

test.each([[['--num-runs', '0']], [['--fail-on-weakening']]])(
  'a bad option such as %j replaces an earlier pass, which is kept',
  async (flags) => {
    const project = createProject({ '.adk-gate/results.json': resultsText(GREEN) })
    const run = await project.run(['eval', 'agent', 'evals', ...flags])
    expect(run).toMatchObject({ exit: 2, results: { verdict: 'error' } })
    expect(JSON.parse(project.read('.adk-gate/last-run.json')).verdict).toBe('passed')
  },
)

test('the last results serve as a baseline, and --only-failed runs everything once nothing blocks', async () => {
  const project = createProject({ ...nodePuppet(''), ...evalsOf(['hello']) })
  await perform(project)
  const run = await perform(project, { flags: ['--only-failed', '--baseline', '.adk-gate'] })
  expect(run).toMatchObject({ exit: 0, results: { cases: [{ id: 'hello' }], baseline: { cases: [] } } })
  expect(run.results?.partial).toBeUndefined()
  expect(run.stdout).toContain('so all of them are run')
})
