import { relative } from 'node:path'
import { expect, test } from '@jest/globals'
import type { Problem } from '../../src/core/problem.ts'
import { Root } from '../../src/lib/root.ts'
import { findEvalSets, splitSelector } from '../../src/plan/find-eval-sets.ts'
import { createProject } from '../support/project.ts'

test.each<[string, string, string[] | undefined]>([
  [String.raw`C:\evals\a.json`, String.raw`C:\evals\a.json`, undefined],
  [String.raw`C:\evals\a.json:one,two`, String.raw`C:\evals\a.json`, ['one', 'two']],
  ['d:/evals/a.json:one', 'd:/evals/a.json', ['one']],
  ['a.json: one , two:b,', 'a.json', ['one', 'two:b']],
  ['a:one', 'a', ['one']],
])('splits %s', (argument, path, caseIds) => {
  expect(splitSelector(new Root('.'), argument)).toEqual({ path, caseIds })
})

const project = createProject(
  Object.fromEntries(
    [
      'evals/a.evalset.json',
      'evals/test_config.json',
      'evals/deep/b.test.json',
      'evals/data.json',
      'evals/node_modules/c.test.json',
      'home/saved.evalset.json',
      'empty/notes.md',
    ].map((file) => [file, '{}']),
  ),
)

function find(...given: string[]) {
  const problems: Problem[] = []
  const found = findEvalSets(given, { root: project.root, agentFolder: project.path('home') }, problems)
  return [
    ...found.map(({ path, caseIds }) => [relative(project.dir, path), caseIds].filter(Boolean).join(':')),
    ...problems.map(({ message }) => message),
  ]
}

test.each<[string[], unknown[]]>([
  [['evals/'], ['evals/a.evalset.json', 'evals/deep/b.test.json']],
  [['evals/*.json'], ['evals/a.evalset.json', 'evals/data.json']],
  [['evals/d*'], ['evals/data.json', 'evals/deep/b.test.json']],
  [['saved:one'], ['home/saved.evalset.json:one']],
  [['evals/data.json:one', 'evals/data.json:two'], ['evals/data.json:one,two']],
  [['evals/data.json:one', 'evals/data.json'], ['evals/data.json']],
  [['empty/'], [expect.stringContaining('matches no eval set')]],
  [[], [expect.stringContaining('No eval set is named')]],
])('finds %j', (given, expected) => {
  expect(find(...given)).toEqual(expected)
})

test('a glob passes over a calibration, but not over an eval set with such a name', () => {
  const { root } = createProject({
    'test_config.calibration.json': '<<<<<<<\n{"formatVersion": 1, "calibratedJudges": []}',
    'sensor.calibration.json': [{ query: 'Hi', reference: 'Hello' }],
  })
  const found = findEvalSets(['*.json'], { root, agentFolder: root.path }, [])
  expect(found.map(({ path }) => root.show(path))).toEqual(['sensor.calibration.json'])
})
