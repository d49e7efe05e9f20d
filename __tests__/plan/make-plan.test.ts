import { describe, expect, test } from '@jest/globals'
import type { Problem } from '../../src/core/problem.ts'
import { Root } from '../../src/lib/root.ts'
import { checkCases } from '../../src/plan/check-case.ts'
import { makePlan } from '../../src/plan/make-plan.ts'
import { says, setWith } from '../formats/reading.ts'
import { createProject, type ProjectFiles } from '../support/project.ts'

const config = { criteria: { tool_trajectory_avg_score: 1 } }

/** Plans `evals` from a folder of the project. Each problem is its severity, its file and its message. */
async function plan(files: ProjectFiles, { from = '', named = undefined as string | undefined } = {}) {
  const problems: Problem[] = []
  const root = new Root(createProject(files).path(from))
  const { cases } = makePlan(
    ['evals'],
    { root, agentFolder: root.resolve('agent'), options: { config: named } },
    problems,
  )
  problems.push(...(await checkCases(cases)))
  return {
    cases,
    said: problems.map(({ severity, place, message }) => `${severity} ${place?.file}: ${message}`),
  }
}

describe('a config that would be overlooked', () => {
  const set = { 'evals/deep/a.evalset.json': setWith({ final_response: says('Done') }) }

  test.each([
    'evals/test_config.json',
    'evals/eval_config.json',
    'test_config.json',
    'evals/deep/eval_config.json',
    'evals/deep/strict.json',
  ])('%s stops the run, unless it is named', async (file) => {
    const files = { ...set, [file]: config }
    expect(await plan(files)).toEqual({
      cases: [],
      said: [expect.stringMatching(`^error ${file}: .*"config" to ${file}`)],
    })
    expect((await plan(files, { named: file })).said).toEqual([])
  })

  test('one beside the set beats one above it', async () => {
    const files = { ...set, 'evals/test_config.json': config, 'evals/deep/test_config.json': config }
    expect((await plan(files)).said).toEqual([])
  })

  test('data beside the set, and a config above the working directory, leave the defaults', async () => {
    const files = {
      'test_config.json': config,
      'app/evals/a.evalset.json': set['evals/deep/a.evalset.json'],
      'app/evals/orders.json': { orders: [] },
      'app/evals/broken.json': '{',
    }
    expect((await plan(files, { from: 'app' })).said).toEqual([
      expect.stringMatching(/^notice .*default criteria/),
    ])
  })

  test('one beside the set that loses to another gets a warning', async () => {
    const files = { ...set, 'evals/deep/test_config.json': config, 'evals/deep/eval_config.json': config }
    expect((await plan(files)).said).toEqual([
      expect.stringMatching('^warning evals/deep/eval_config.json: .*not used'),
    ])
    expect((await plan(files, { named: 'evals/deep/eval_config.json' })).said).toEqual([
      expect.stringMatching('^warning evals/deep/test_config.json: .*not used'),
    ])
  })
})

test.each(['refunds.eval_set.json', 'refunds.json', 'deep/r.evalset.jsonc'])(
  'an eval set named %s is not left out of a folder in silence',
  async (name) => {
    const files = {
      'evals/a.evalset.json': setWith(),
      'evals/test_config.json': config,
      [`evals/${name}`]: JSON.stringify(setWith()),
    }
    expect((await plan(files)).said).toEqual([expect.stringMatching(`^warning evals/${name}: .*left out`)])
  },
)

test('rules alone make a config', async () => {
  const { cases, said } = await plan({
    'evals/a.evalset.json': setWith(),
    'evals/test_config.json': { gate: { rules: { forbidden_tools: ['debug'] } } },
  })
  expect(said).toEqual([])
  expect(cases[0]?.criteria.filter(({ threshold }) => threshold !== null)).toMatchObject([{ name: 'rules' }])
})

describe('a case that cannot fail', () => {
  const silent = { user_content: says('Hi') }
  const calling = { ...silent, intermediate_data: { tool_uses: [{ name: 'refund', args: {} }] } }
  const inOrder = (threshold = 1) => ({ tool_trajectory_avg_score: { threshold, match_type: 'IN_ORDER' } })
  const said = async (criteria: object, conversation: object[], gate?: object) =>
    (
      await plan({
        'evals/a.evalset.json': setWith({}, { conversation, gate }),
        'evals/test_config.json': { criteria },
      })
    ).said

  test.each<[string, object, object[], object?]>([
    ['no turn expects a call, and IN_ORDER allows any other', inOrder(), [silent], {}],
    ['1 of its 2 turns expect no call', inOrder(0.5), [silent, calling], {}],
    ['outside "ignored_tools"', inOrder(), [calling], { trajectory: { ignored_tools: ['refund'] } }],
    ['response_match_score, every score reaches 0', { response_match_score: 0 }, [silent], {}],
    ['response_evaluation_score, every score reaches 1', { response_evaluation_score: 1 }, [silent], {}],
  ])('gets a warning: %s', async (why, criteria, turns, gate) => {
    expect(await said(criteria, turns, gate)).toEqual([
      expect.stringMatching(`^warning .*No metric can fail.*${why}`),
    ])
  })

  test.each<[string, object, object[], object?]>([
    ['an exact match', { tool_trajectory_avg_score: 1 }, [silent], {}],
    ['one expected call', inOrder(), [silent, calling], {}],
    ['a rule', inOrder(), [silent], { rules: { forbidden_tools: 'refund' } }],
    ['a ceiling of 0', { ...inOrder(), tool_call_count_v1: 0 }, [silent], {}],
  ])('is not one with %s', async (_name, criteria, turns, gate) => {
    expect(await said(criteria, turns, gate)).toEqual([])
  })
})
