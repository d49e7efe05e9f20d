import { spawnSync } from 'node:child_process'
import { existsSync, rmSync, utimesSync } from 'node:fs'
import { hostname } from 'node:os'
import { expect, test } from '@jest/globals'
import { blockedLastTime } from '../../src/commands/only-failed.ts'
import { refOf } from '../../src/core/case-ref.ts'
import { Spool } from '../../src/lib/spool.ts'
import { report } from '../../src/reports/report.ts'
import { Draft } from '../../src/results/draft.ts'
import { findResults } from '../../src/results/find.ts'
import { OutputFolder } from '../../src/results/output-folder.ts'
import { readResults } from '../../src/results/read.ts'
import { plannedCase } from '../support/cases.ts'
import { echoProject, evaluateEcho } from '../support/echo.ts'
import { createProject, type Project } from '../support/project.ts'
import { evalsOf } from '../support/puppet.ts'
import { callerAt, resultsText, saveTo } from '../support/reports.ts'
import { passed, results, simpleCase } from '../support/results.ts'

const GREEN = results([simpleCase('fine', { match: passed() })])
const isRefused = (project: Project, path = 'out') =>
  findResults(project.root, [path], new Spool()).then(
    () => false,
    (error: Error) => error.message.includes('has not finished') || error.message,
  )

test('from the moment a run opens its folder, no pass there can be taken for its verdict', async () => {
  const project = createProject({
    'out/results.json': resultsText(GREEN),
    'out/rescored/results.json': resultsText(GREEN),
  })
  const slow = new OutputFolder(project.root, 'out')
  expect([await isRefused(project), await isRefused(project, 'out/results.json')]).toEqual([true, true])
  await slow.begin()
  expect(await isRefused(project)).toBe(true)

  await saveTo(project.path('out'), GREEN)
  expect(await isRefused(project)).toBe(true)

  await slow.saveVerdict(GREEN, [])
  slow.release()
  expect(await isRefused(project)).toBe(false)
  expect(existsSync(project.path('out/last-run.json'))).toBe(false)
})

const endedPid = spawnSync(process.execPath, ['-e', '']).pid

test.each([
  ['a process that has ended', `${endedPid} ${hostname()}`, 0, false],
  ['a process on another machine', `${endedPid} elsewhere`, 0, true],
  ['a process that has been silent for an hour', `${process.pid} elsewhere`, 3600, false],
])('after a new run, the traces of %s', async (_, marker, secondsAgo, stillRefused) => {
  const project = createProject({ 'out/.running-0': marker, 'out/unfinished-run.jsonl': '' })
  const touched = Date.now() / 1000 - secondsAgo
  utimesSync(project.path('out/.running-0'), touched, touched)
  await saveTo(project.path('out'), GREEN)
  expect(await isRefused(project)).toBe(stillRefused)
})

test('an error after some cases have finished keeps them, and names those that are lacking', async () => {
  const { root } = createProject()
  const [done, lacking] = ['done', 'lacking'].map((id) => simpleCase(id, { match: passed() }))
  using draft = new Draft(new Spool(), { agent: 'home', mistakes: [] })
  draft.writeTo(root, 'out')
  await draft.begin({ plan: [done!, lacking!].map(refOf) }, [done!, lacking!])
  draft.keepCase(done!)
  await report(draft.cutShort(new Error('A bug.')), draft.folder, callerAt(root.path))
  expect(await readResults(root, 'out/results.json', new Spool())).toMatchObject({
    verdict: 'error',
    cases: [{ id: 'done', status: 'PASSED' }],
    problems: [{ message: expect.stringContaining('A bug.') }],
    faults: [{ message: expect.stringContaining('lacking') }],
  })
  const again = await blockedLastTime(
    [plannedCase({ id: 'done' }), plannedCase({ id: 'lacking' })],
    { outputDir: 'out' },
    callerAt(root.path),
    [],
  )
  expect(again.map(({ id }) => id)).toEqual(['lacking'])
})

test('if results.json cannot be written, the journal stays, even through a run that cannot start', async () => {
  const project = echoProject(
    evalsOf(['a']),
    `export const spoils = () => (fs.mkdirSync('.adk-gate/results.json/x', { recursive: true }), 'ok')`,
  )
  const run = await evaluateEcho(project, [], { name: 'spoils' })
  expect(run).toMatchObject({ exit: 2, stdout: expect.stringContaining('Could not finish') })
  rmSync(project.path('.adk-gate/results.json'), { recursive: true })
  expect((await evaluateEcho(project, ['--num-runs', '0'])).exit).toBe(2)
  expect(JSON.parse(project.read('.adk-gate/unfinished-run.jsonl'))).toMatchObject({
    id: 'a',
    status: 'PASSED',
  })
})
