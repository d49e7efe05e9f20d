import { mkdirSync, readdirSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { caseOf, evalsOf, nodePuppet, perform, turnOf } from '../agents/puppet.ts'
import { createProject } from '../support/project.ts'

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
  expect(project.read('out/unfinished-run.jsonl')).toContain('"hello"')
  expect(readdirSync(project.path('out')).filter((file) => file.endsWith('.tmp'))).toEqual([])
})

test('a regression is exit 1, and a run that cannot start is exit 2 and replaces the earlier verdict', async () => {
  const impossible = caseOf('hello', { conversation: [turnOf('hello', 'impossible')] })
  const project = createProject({ ...nodePuppet(''), ...evalsOf([impossible]) })
  expect(await perform(project)).toMatchObject({ exit: 1, results: { verdict: 'failed' } })
  const broken = await perform(project, { agent: 'no-such-agent' })
  expect(broken).toMatchObject({ exit: 2, results: { verdict: 'error', cases: [] } })
})
