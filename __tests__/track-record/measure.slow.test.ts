import { existsSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { caseOf, evalSetOf, turnOf } from '../support/puppet.ts'
import {
  configWith,
  measuredProject,
  moodyProject,
  passing,
  RECORD,
  rowsOf,
  runMoody,
  standingsOf,
  TRACK_RECORD,
  words,
} from './moody.ts'

test('each case is run ten times, and however many fail, the record is written with a line for each', async () => {
  const project = moodyProject(['steady', 'moody', 'hopeless'])
  const moods = { moody: passing(7), hopeless: 'F' }
  const run = await runMoody(project, 'measure', moods)
  expect([run.exit, run.made]).toEqual([0, 30])
  expect(rowsOf(project)).toEqual(['hopeless 0/10', 'moody 7/10', 'steady 10/10'])
  const text = project.read(RECORD)
  expect(text).toMatch(
    /^ {6}\{ "case": "moody", "metric": "response_match_score", "passed": 7, "runs": 10, "digest": "\w{16}" \},$/m,
  )
  expect(words(run)).toContain('Never passes: hopeless (0 of 10).')
  expect(run.output).not.toMatch(/Blocked|FAILED|warning/)
  expect(existsSync(project.path('.adk-gate/results.json'))).toBe(false)

  await runMoody(project, 'measure', moods)
  expect(project.read(RECORD)).toBe(text)
})

test('without the setting nothing is run, and the error shows it', async () => {
  const project = moodyProject(['steady'])
  project.write(configWith(undefined))
  const run = await runMoody(project, 'measure', {})
  expect([run.exit, run.made]).toEqual([2, 0])
  expect(run.output).toContain(
    '"track_record": {"file": "track-record.json", "metrics": ["response_match_score"]}',
  )
})

test('a case with a crash keeps what was on record, and the others are written', async () => {
  const project = await measuredProject({ crashes: 9, other: 9 })
  const run = await runMoody(project, 'measure', { crashes: 'PPXP' })
  expect(run.exit).toBe(1)
  expect(run.output).toContain('Out of sorts')
  expect(project.read('.adk-gate/measured/drift.md')).toContain('**Not measured** · `crashes`')
  expect(rowsOf(project)).toEqual(['crashes 9/10', 'other 10/10'])

  project.write(configWith(TRACK_RECORD, { multi_run_config: { max_crashed_runs: 1 } }))
  expect((await runMoody(project, 'measure', { crashes: 'PPXP' })).exit).toBe(0)
  expect(rowsOf(project)).toEqual(['crashes 9/9', 'other 10/10'])
})

test('measuring some cases or a shard leaves the others, and a case that is gone loses its line', async () => {
  const project = await measuredProject({ a: 5, b: 5, c: 5 })
  await runMoody(project, 'measure', {}, ['--num-runs', '12'], 'evals/cases.evalset.json:b')
  expect(rowsOf(project)).toEqual(['a 5/10', 'b 12/12', 'c 5/10'])
  await Promise.all(['1/3', '3/3'].map((shard) => runMoody(project, 'measure', {}, ['--shard', shard])))
  expect(rowsOf(project)).toEqual(['a 10/10', 'b 12/12', 'c 10/10'])
  project.write({ 'evals/cases.evalset.json': evalSetOf(['a', 'c']) })
  await runMoody(project, 'measure', {})
  expect(rowsOf(project)).toEqual(['a 10/10', 'c 10/10'])
})

test('the drift is shown, with what chance explains and what the gate would never excuse', async () => {
  const project = await measuredProject({ falls: 10, wobbles: 8, edited: 10, risky: 10 })
  const edited = caseOf('edited', { conversation: [turnOf('edited', 'fine')] })
  project.write({ 'evals/cases.evalset.json': evalSetOf(['falls', 'wobbles', edited, 'risky']) })
  const run = await runMoody(project, 'measure', { falls: passing(2), wobbles: passing(7), risky: 'UP' })
  expect(run.exit).toBe(0)
  const drift = project.read('.adk-gate/measured/drift.md')
  expect(drift).toContain('The 3 cases on record went from 93% to 63%, which is worse than chance explains.')
  expect(drift).toContain('**Worse than chance explains** · `falls` (10 of 10 → 2 of 10)\n')
  expect(drift).toContain('| `wobbles` | 8\u00a0of\u00a010 | 7\u00a0of\u00a010 |')
  expect(drift).toContain('**rules** · `risky` (9 of 10 passed)')
})

test.each([
  [
    'a merge conflict',
    (text: string) => text.replace('      {', '<<<<<<< HEAD\n      {'),
    ':5',
    'Resolve the merge conflict',
  ],
  [
    'more passes than runs',
    (text: string) => text.replace('"passed": 7', '"passed": 17'),
    ':5',
    '"passed" is more than "runs"',
  ],
  ['a line twice', (text: string) => text.replace(/ {6}\{.*\}/, '$&,\n$&'), ':6', 'is on record twice'],
  ['a newer format', (text: string) => text.replace(': 1,', ': 2,'), ':1', 'Upgrade adk-gate'],
  ['something else', () => '{"name": "my-agent"}', ':1', 'This is not a track record'],
])('a record with %s stops both commands, and is left as it is', async (_, damage, line, message) => {
  const project = await measuredProject({ moody: 7 })
  const damaged = damage(project.read(RECORD))
  project.write({ [RECORD]: damaged })
  for (const command of ['eval', 'measure']) {
    const run = await runMoody(project, command, {})
    expect([run.exit, run.made]).toEqual([2, 0])
    expect(run.output).toContain(RECORD + line)
    expect(run.output).toContain(message)
  }
  expect(project.read(RECORD)).toBe(damaged)
})

test('a record counts from any folder, and after an editor has saved it in its own way', async () => {
  const project = await measuredProject({ steady: 10, moody: 7 })
  const resaved = JSON.stringify(JSON.parse(project.read(RECORD)), null, '\t').replaceAll('\n', '\r\n')
  project.write({ [RECORD]: `\ufeff${resaved}` })
  expect((await project.run(['validate', RECORD])).output).toContain(': track record')
  const env = { MOODS: '{"moody": "FP"}', RUNS: project.path('evals') }
  const run = await project.run(['eval', '../bot.mjs:chat', 'cases.evalset.json'], { cwd: 'evals', env })
  expect(standingsOf(run).moody).toBe('PASSED 2 sometimes fails')
})

test('the saved runs of a measurement are no pass if one of them failed, though their mean would do', async () => {
  const project = moodyProject(['moody'])
  project.write(configWith(TRACK_RECORD, { criteria: { response_match_score: 0.5 } }))
  expect((await runMoody(project, 'measure', { moody: passing(9) })).exit).toBe(0)
  expect((await project.run(['report', '.adk-gate'])).exit).toBe(1)
})

test("a glob does not pass over an eval set that has the record's usual name", async () => {
  const project = moodyProject(['steady'])
  project.write({ ...configWith(undefined), [RECORD]: evalSetOf(['hidden'], 'other') })
  const run = await runMoody(project, 'eval', { hidden: 'F' }, [], 'evals/*.json')
  expect([run.exit, run.made]).toEqual([1, 2])
})
