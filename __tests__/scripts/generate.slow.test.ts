import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { globSync } from 'tinyglobby'
import { ROOT } from '../../scripts/root.ts'
import { recase } from '../../src/formats/recase.ts'
import { camelCase } from '../../src/lib/casing.ts'
import { setWith } from '../formats/reading.ts'
import { execute } from '../support/execute.ts'

test('what is generated is up to date', async () => {
  const { exit, output } = await execute('npm', ['run', '--silent', 'generate', '--', '--check'], {
    cwd: ROOT,
  })
  expect(output).toBe('')
  expect(exit).toBe(0)
})

const readJson = (file: string) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'))

function checker(kind: string) {
  const check = new Ajv({ strict: false }).compile(readJson(`schemas/${kind}.schema.json`))
  return (value: unknown) => (check(value) ? [] : check.errors!.map(({ instancePath }) => instancePath))
}

describe('the JSON Schemas', () => {
  const [evalSet, config] = [checker('evalset'), checker('config')]

  test('accept the samples', () => {
    const errors = (pattern: string, check: typeof config) =>
      globSync(pattern, { cwd: ROOT }).map((file) => check(readJson(file)))
    for (const all of [
      errors('samples/**/*.evalset.json', evalSet),
      errors('samples/**/eval_config.json', config),
    ]) {
      expect(all.length).toBeGreaterThan(0)
      expect(all.flat()).toEqual([])
    }
  })

  test('accept either casing, nulls and notes', () => {
    const data = { _why: 'x', tool_uses: [{ id: null, name: 'a', args: { any_key: null } }] }
    const set = setWith(
      { final_response: null, intermediate_data: data },
      { gate: { num_runs: 2 }, category: 'mine' },
    )
    expect([...evalSet(set), ...evalSet(recase(set, camelCase))]).toEqual([])
    const trajectory = { threshold: 1, matchType: 'ANY_ORDER', comment: 'x' }
    expect(
      config({
        $schema: 'x',
        criteria: { _note: 'x', mine: { threshold: 9, own: 1 }, tool_trajectory_avg_score: trajectory },
      }),
    ).toEqual([])
  })

  test('point at mistakes, in either casing', () => {
    const turn = '/eval_cases/0/conversation/0'
    expect(evalSet(setWith({ intermediate_data: { calls: [] } }))).toContain(`${turn}/intermediate_data`)
    expect(evalSet(setWith({ finalResponse: 'Done' }))).toContain(`${turn}/finalResponse`)
    expect(evalSet(setWith({}, { eval_id: undefined }))).toContain('/eval_cases/0')
    expect(evalSet(setWith({}, { gate: { num_run: 2 } }))).toContain('/eval_cases/0/gate')
    expect(config({ criteria: { response_match_score: 80 } })).toContain('/criteria/response_match_score')
    expect(config({ criteria: {}, live_model_config: {} })).toContain('/live_model_config')
  })
})
