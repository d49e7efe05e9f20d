import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { scratchFolder } from '../support/bundle.ts'
import { saveTo } from '../support/reports.ts'
import { passed, results, simpleCase } from '../support/results.ts'

const ofSets = (...ids: string[]) =>
  results(ids.map((id) => simpleCase('a', { match: passed() }, { set: { id, file: `${id}.evalset.json` } })))

test("the last run's result files go, and files that it did not write stay", async () => {
  const path = scratchFolder()
  const file = (id: string) => join(path, `${id}.evalset_result.json`)
  await saveTo(path, ofSets('kept', 'stale', 'edited'))
  writeFileSync(file('copy'), readFileSync(file('stale')))
  writeFileSync(file('edited'), 'My notes.')
  await saveTo(path, ofSets('kept'))
  const left = readdirSync(path).flatMap((name) => /^(\w+)\.evalset_result/.exec(name)?.[1] ?? [])
  expect(left.sort()).toEqual(['copy', 'edited', 'kept'])
})

test('an interrupted run is announced once, when results.json and the summary are whole and alone', async () => {
  const path = scratchFolder()
  await saveTo(path, ofSets('old'))
  const seen: unknown[] = []
  const concluded = () => {
    const { cases } = JSON.parse(readFileSync(join(path, 'results.json'), 'utf8'))
    seen.push([cases[0]?.set.id, ...['summary.md', 'junit.xml'].map((name) => existsSync(join(path, name)))])
  }
  await saveTo(path, ofSets('new'), { signal: AbortSignal.abort(), audience: { concluded } })
  expect(seen).toEqual([['new', true, false]])
  expect(existsSync(join(path, 'junit.xml'))).toBe(true)
})
