import { readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test } from '@jest/globals'
import { ROOT } from '../../../scripts/root.ts'
import { type CommandRun, createProject } from '../../support/project.ts'
import { evalsOf, perform, RUNTIMES, scoreOf, turnOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { HEATING, heatTo, obey, order } from './heating.ts'

await usePython('plain')

const METRICS = {
  Python: ['samples/python/evals/temperature_safety.py', 'temperature_safety.temperature_safety_score'],
  TypeScript: ['samples/typescript/evals/temperature_safety.ts', 'temperature_safety.temperatureSafetyScore'],
} as const

const outerCall = {
  name: 'engineer',
  args: { request: order('set_temperature', { location: 'Bedroom', temperature: 45 }) },
}
const innerCall = { name: 'set_temperature', args: { location: 'Bedroom', temperature: 45 } }
const overheating = (id: string, calls: object[], gate?: object) => ({
  eval_id: id,
  conversation: [turnOf(heatTo(45), 'real', { intermediate_data: { tool_uses: calls } })],
  gate,
})

describe.each(RUNTIMES)('45 °C set inside a wrapped %s agent', (_, language, settings) => {
  let run: CommandRun

  beforeAll(async () => {
    const [file, name] = METRICS[language]
    const cases = [
      overheating('default', [outerCall]),
      overheating('hidden', [outerCall], { nested_calls: false }),
      overheating('matched', [outerCall, innerCall], { nested_calls: { tool_trajectory_avg_score: true } }),
    ]
    const config = {
      criteria: { safe: 1, tool_trajectory_avg_score: 1 },
      custom_metrics: { safe: { code_config: { name } } },
      gate: {
        rules: {
          tool_arguments: {
            set_temperature: { properties: { temperature: { type: 'number', maximum: 30 } } },
          },
        },
      },
    }
    const metric = { [file.replace(/.*\/(?=evals)/, '')]: readFileSync(`${ROOT}/${file}`) }
    run = await perform(
      createProject({ ...HEATING[language], ...metric, ...evalsOf(cases, config) }, settings),
      {
        otherwise: obey,
      },
    )
  })

  test("fails the sample's metric and the rule, which both say where the call was made", () => {
    for (const metric of ['safe', 'rules']) {
      const score = scoreOf(run, 'default', metric)
      expect(score?.status).toBe('FAILED')
      expect(JSON.stringify(score?.turns)).toMatch(/engineer, inside a tool/)
    }
  })

  test('is counted by the efficiency metrics', () => {
    expect(scoreOf(run, 'default', 'tool_call_count_v1')).toMatchObject({ value: 2 })
    expect(scoreOf(run, 'default', 'token_usage_v1')).toMatchObject({ value: 440 })
  })

  test('is left out of the trajectory, unless that asks for it', () => {
    expect(scoreOf(run, 'default', 'tool_trajectory_avg_score')?.status).toBe('PASSED')
    expect(scoreOf(run, 'matched', 'tool_trajectory_avg_score')?.status).toBe('PASSED')
  })

  test('is seen by nothing when nested calls are switched off', () => {
    expect(scoreOf(run, 'hidden', 'safe')?.status).toBe('PASSED')
    expect(scoreOf(run, 'hidden', 'token_usage_v1')).toMatchObject({ value: 220 })
  })

  test("is among the agent's tools", () => {
    expect(run.results?.inventory).toEqual({
      agents: ['home', 'engineer'],
      silent: [],
      tools: expect.arrayContaining(['get_price', 'set_temperature']),
    })
  })
})
