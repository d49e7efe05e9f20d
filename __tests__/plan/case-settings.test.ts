import { beforeAll, describe, expect, test } from '@jest/globals'
import { type CommandRun, createProject } from '../support/project.ts'
import { caseIn, caseOf, evalsOf, nodePuppet, perform, turnOf } from '../support/puppet.ts'

const halfRight = (id: string, gate?: object) => caseOf(id, { conversation: [turnOf(id, 'ok then')], gate })
const unreferenced = (id: string, gate?: object) =>
  caseOf(id, { conversation: [{ user_content: { role: 'user', parts: [{ text: id }] } }], gate })

describe("a case's own settings", () => {
  const reason = 'The answer is different every day.'
  let run: CommandRun

  beforeAll(async () => {
    const skip = [{ metric: 'response_match_score', reason }]
    const cases = [
      halfRight('strict'),
      halfRight('lenient', { thresholds: { response_match_score: 0.5 } }),
      caseOf('wavers', { gate: { num_runs: 4 } }),
      caseOf('frugal', { gate: { thresholds: { token_usage_v1: 50 } } }),
      unreferenced('hopeless'),
      unreferenced('excused', { skip }),
      caseOf('unchecked', { gate: { skip: [...skip, { metric: 'token_usage_v1', reason }] } }),
    ]
    const criteria = { response_match_score: 1, token_usage_v1: 1000 }
    run = await perform(createProject({ ...nodePuppet(''), ...evalsOf(cases, { criteria }) }), {
      script: { wavers: [{ oneOf: [[{ text: 'ok' }], [{ text: 'no' }]] }] },
      flags: ['--num-runs', '1'],
    })
  })

  test("thresholds beat the config's, for that case alone", () => {
    const statuses = ['strict', 'lenient', 'frugal'].map((id) => caseIn(run, id).status)
    expect(statuses).toEqual(['FAILED', 'PASSED', 'FAILED'])
    expect(caseIn(run, 'lenient').metrics[0]?.threshold).toBe(0.5)
  })

  test('num_runs beats the option, and a case that both passed and failed is marked flaky', () => {
    expect(['strict', 'wavers'].map((id) => caseIn(run, id).runs.length)).toEqual([1, 4])
    for (const report of [run.stdout, run.summary]) expect(report).toMatch(/flaky.*2 of 4.*15%.*85%/is)
  })

  test('a metric that cannot pass is announced before the run with the skip to add, and the case blocks', () => {
    expect(run.results?.problems).toMatchObject([
      {
        severity: 'warning',
        message: expect.stringContaining('"hopeless"'),
        place: { line: expect.any(Number) },
      },
    ])
    const beforeRun = run.stdout.slice(0, run.stdout.indexOf('[1/'))
    expect(beforeRun).toContain('"gate": {"skip": [{"metric": "response_match_score", "reason": "..."}]}')
    expect(caseIn(run, 'hopeless').status).not.toBe('PASSED')
  })

  test('a skip lets the case pass on its other metrics, and is shown with its reason', () => {
    expect(caseIn(run, 'excused')).toMatchObject({ status: 'PASSED', skipped: [{ reason }] })
    expect(run.summary).toContain(reason)
  })

  test('a case with every metric skipped does not pass', () => {
    expect(caseIn(run, 'unchecked').status).toBe('NOT_EVALUATED')
  })
})

test('settings that make no sense are all reported, with their lines, before any model call', async () => {
  const gates = [
    { thresholds: { response_match_scor: 0.5 } },
    { thresholds: { response_match_score: 80 } },
    { skip: [{ metric: 'response_match_score' }] },
    { num_runs: 0 },
    { timeuot: 5 },
  ]
  const cases = gates.map((gate, index) => caseOf(`case_${index}`, { gate }))
  const run = await perform(createProject({ ...nodePuppet(''), ...evalsOf(cases) }))
  expect(run.exit).toBe(2)
  expect(run.requests).toEqual([])
  expect(run.results?.problems).toMatchObject(
    [
      /Did you mean "response_match_score"/,
      /from 0 to 1/,
      /reason/,
      /num_runs/,
      /Did you mean "timeout"/,
    ].map((message) => ({ message: expect.stringMatching(message), place: { line: expect.any(Number) } })),
  )
})
