import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { OutputFolder } from '../../src/results/output-folder.ts'
import { readResults } from '../../src/results/read.ts'
import { scratchFolder } from '../support/bundle.ts'
import { passed, results, simpleCase } from '../support/results.ts'

const ofSets = (...ids: string[]) =>
  results(ids.map((id) => simpleCase('a', { match: passed() }, { set: { id, file: `${id}.evalset.json` } })))

test("the last run's result files go, and files that it did not write stay", async () => {
  const path = scratchFolder()
  const file = (id: string) => join(path, `${id}.evalset_result.json`)
  await new OutputFolder(path).save(ofSets('kept', 'stale', 'edited'))
  writeFileSync(file('copy'), readFileSync(file('stale')))
  writeFileSync(file('edited'), 'My notes.')
  await new OutputFolder(path).save(ofSets('kept'))
  const left = readdirSync(path).flatMap((name) => /^(\w+)\.evalset_result/.exec(name)?.[1] ?? [])
  expect(left.sort()).toEqual(['copy', 'edited', 'kept'])
})

test('results.json and the summary are whole before any slower report begins, and no old report is beside them', async () => {
  const path = scratchFolder()
  await new OutputFolder(path).save(ofSets('old'))
  const seen: unknown[] = []
  await new OutputFolder(path).save(ofSets('new'), async () => {
    const { cases } = readResults(join(path, 'results.json'))
    seen.push([cases[0]?.set.id, ...['summary.md', 'junit.xml'].map((name) => existsSync(join(path, name)))])
  })
  expect(seen[0]).toEqual(['new', true, false])
})
