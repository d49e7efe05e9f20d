import { existsSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { setWith } from '../formats/reading.ts'
import { createProject } from '../support/project.ts'

const criteria = { tool_trajectory_avg_score: 1 }
const calls = { intermediate_data: { tool_uses: [{ name: 'a' }, { name: 'b' }] } }

const project = createProject({
  'good/home.evalset.json': setWith(calls),
  'good/test_config.json': {
    criteria: { ...criteria, mine: 1 },
    custom_metrics: { mine: { code_config: { name: 'checks.mine' } } },
  },
  'good/checks.py': 'open("imported", "w")',
  'alone/home.json': setWith({}, { gate: { num_run: 2 } }),
  'skips.json': setWith({}, { gate: { skip: [{ metric: 'safety_v1', reason: 'none' }] } }),
  'gated.json': { criteria, gate: { timeout: 0 } },
  'empty_config.json': {},
  'beside/home.test.json': setWith(),
  'beside/test_config.json': { criteria: { nonsense: 1 } },
})

async function validate(...args: string[]) {
  const { exit, stdout } = await project.run(['validate', ...args, '--json'])
  return { exit, files: JSON.parse(stdout).files }
}

test('counts what a folder holds, and imports nothing', async () => {
  expect(await validate('good')).toEqual({
    exit: 0,
    files: [
      { file: 'good/home.evalset.json', kind: 'eval set', cases: 1, turns: 1, toolCalls: 2, problems: [] },
      { file: 'good/test_config.json', kind: 'config', cases: 0, turns: 0, toolCalls: 0, problems: [] },
    ],
  })
  expect(existsSync(project.path('imported'))).toBe(false)
})

test('reports every file, with gate settings checked in cases and in configs', async () => {
  const error = (text: string, line: unknown = expect.any(Number)) => ({
    problems: [{ severity: 'error', line, message: expect.stringContaining(text) }],
  })
  expect(await validate('alone/home.json', 'gated.json', 'empty_config.json', 'missing.json')).toMatchObject({
    exit: 2,
    files: [
      error('Did you mean "num_runs"?'),
      error('"timeout"', 6),
      error('no criteria', 1),
      error('no such file', null),
    ],
  })
})

test('checks an eval set with the config that eval would use', async () => {
  expect((await validate('skips.json')).exit).toBe(0)
  expect((await validate('skips.json', '--config', 'good/test_config.json')).files[0].problems).toMatchObject(
    [{ message: expect.stringContaining("not among the config's criteria") }],
  )
  expect(await validate('beside/home.test.json')).toMatchObject({
    exit: 2,
    files: [{ problems: [] }, { file: 'beside/test_config.json', problems: [{ line: 3, column: 5 }] }],
  })
})

test('prints for people without --json', async () => {
  const { stdout } = await project.run(['validate', 'good/home.evalset.json', 'gated.json'])
  expect(stdout).toContain('ok good/home.evalset.json: eval set, 1 case, 1 turn, 2 expected calls\n')
  expect(stdout).toContain('error gated.json:6: "timeout" must be more than 0, not 0.')
})
