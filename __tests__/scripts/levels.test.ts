import { expect, test } from '@jest/globals'
import { levelViolations } from '../../scripts/levels.ts'

test('imports may go down, and sideways in one direction', () => {
  expect(
    levelViolations({
      'bin.ts': "import { main } from './cli/main.ts'",
      'github/inputs.ts': "import * as core from '@actions/core'",
      'metrics/judged/vote.ts': "import { a } from '../../users/a.ts'\nimport { b } from '../b.ts'",
      'users/a.ts': "import type { Plan } from '../core/plan.ts'",
      'text-modules.d.ts': '',
    }),
  ).toEqual([])
})

test.each([
  "import type { A } from '../app/a.ts'",
  "import {\n  a,\n  type B,\n} from '../app/a.ts'",
  "export * as a from '../app/a.ts'",
  "import '../app/a.ts'",
  "const { a } = await import('../app/a.ts')",
])('%j may not go up', (source) => {
  expect(levelViolations({ 'core/b.ts': source })).toEqual([
    'src/core/b.ts imports ../app/a.ts, which is on a higher level.',
  ])
})

test('each import of a cycle between folders is named, and no other', () => {
  expect(
    levelViolations({
      'run/a.ts': "import '../users/b.ts'\nimport '../verdict/d.ts'",
      'users/b.ts': "import '../models/c.ts'",
      'models/other.ts': "import '../run/other.ts'",
    }),
  ).toEqual([
    'src/run/a.ts imports ../users/b.ts, which closes a cycle between folders.',
    'src/users/b.ts imports ../models/c.ts, which closes a cycle between folders.',
    'src/models/other.ts imports ../run/other.ts, which closes a cycle between folders.',
  ])
})

test("only src/github imports GitHub's toolkit, and every folder has a level", () => {
  expect(levelViolations({ 'action.ts': "import { info } from '@actions/core'", 'misc/a.ts': '' })).toEqual([
    'src/misc has no level. Give it one in scripts/levels.ts.',
    'src/action.ts imports @actions/core, which only src/github may.',
  ])
})
