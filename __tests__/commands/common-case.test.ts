import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { type CommonCase, commonCase } from '../../src/commands/capture/common-case.ts'
import type { FunctionCall } from '../../src/core/content.ts'
import { evalSetText } from '../../src/formats/eval-sets/append.ts'
import { call, transcript, turn, type TurnSketch } from '../support/cases.ts'
import {
  gatedConfig,
  MATCH_TYPES,
  planned,
  scoreCalls,
  setOfCalls,
  trajectoryConfig,
} from '../support/planned.ts'

/** Each run is a list of turns. */
const capture = (runs: TurnSketch[][], config: object = trajectoryConfig()) =>
  commonCase(
    planned(setOfCalls(runs[0]!.map(() => [])), config),
    runs.map((turns) => transcript(turns.map(turn))),
    gatedConfig(config),
  )
const captureCalls = async (runs: FunctionCall[][], config?: object) =>
  (await capture(
    runs.map((calls) => [{ calls }]),
    config,
  )) as CommonCase

const passes = async (written: CommonCase, config: object, ...turns: FunctionCall[][]) =>
  (await scoreCalls(planned(JSON.parse(evalSetText('a', [written])), config), ...turns)).status === 'PASSED'

const anyCall = fc
  .record({
    name: fc.constantFrom('a', 'a', 'b', 'c', 'd'),
    args: fc.dictionary(fc.constantFrom('x', 'y'), fc.constantFrom(1, 2, null)),
  })
  .map(({ name, args }) => call(name, { ...args }))
const runsOf = <Run>(run: fc.Arbitrary<Run>) => fc.array(run, { minLength: 2, maxLength: 5 })
const calls = fc.array(anyCall, { maxLength: 7 })
const configs = fc.constantFrom(
  ...MATCH_TYPES.map((type) => trajectoryConfig(type)),
  ...MATCH_TYPES.map((match_type) => ({ criteria: { tool_parameter_match: { threshold: 1, match_type } } })),
)

test('every run passes the case, which is refused only if no tool was called in all', async () => {
  await fc.assert(
    fc.asyncProperty(runsOf(fc.tuple(calls, calls)), configs, async (runs, config) => {
      fc.pre(runs.flat(2).length > 0)
      const written = await capture(
        runs.map((turns) => turns.map((made) => ({ calls: made }))),
        config,
      )
      const isSteady = runs[0]!.some((made, index) =>
        made.some(({ name }) => runs.every((run) => run[index]!.some((one) => one.name === name))),
      )
      if (!isSteady) return expect(written).toContain('no call was made in all')
      expect(written).toHaveProperty('turns')
      for (const run of runs) expect(await passes(written as CommonCase, config, ...run)).toBe(true)
    }),
    { seed: 7, numRuns: 200 },
  )
})

test('what was steady is still enforced, whatever varies around it', async () => {
  const [first, second] = [call('first', { id: 1, note: 'x' }), call('second', { id: 2 })]
  const around = fc.tuple(
    fc.array(anyCall, { maxLength: 3 }),
    fc.array(anyCall, { maxLength: 3 }),
    fc.array(anyCall, { maxLength: 3 }),
  )
  await fc.assert(
    fc.asyncProperty(runsOf(around), async (runs) => {
      const run = (index: number, one: FunctionCall[], other: FunctionCall[]) => {
        const [before, between, after] = runs[index]!
        return [...before, ...one, ...between, ...other, ...after]
      }
      const written = await captureCalls(
        runs.map((_, index) => run(index, [call('first', { id: 1, note: `${index}` })], [second])),
      )
      const most = Math.max(...runs.map((one) => one.flat().filter(({ name }) => name === 'a').length))
      expect(written.turns[0]!.calls!.filter(({ name }) => name === 'a')).toHaveLength(most)
      const verdicts = [
        run(0, [first], [second]),
        run(0, [call('first', { id: 9, note: 'x' })], [second]),
        run(0, [first], []),
        run(0, [first], [second, call('new')]),
        run(0, [first], [second, second]),
        run(0, [second], [first]),
      ].map((made) => passes(written, trajectoryConfig(), made))
      expect(await Promise.all(verdicts)).toEqual([true, false, false, false, false, false])
    }),
    { seed: 7, numRuns: 100 },
  )
})

const get = (id: number, note?: string) => call('get', note ? { id, note } : { id })
const [A, B, C] = [call('a'), call('b'), call('c')]

test.each<[string, FunctionCall[][], object | undefined]>([
  [
    'runs that agree need no settings',
    [
      [A, B],
      [A, B],
    ],
    undefined,
  ],
  [
    'a call that moves leaves the others in order',
    [
      [A, B, C],
      [B, C, A],
    ],
    {
      unordered_groups: [
        ['b_1', 'a_1'],
        ['a_1', 'c_1'],
      ],
    },
  ],
  [
    'calls that change places keep their arguments',
    [
      [get(1), get(2)],
      [get(2), get(1)],
    ],
    { unordered_groups: [['get_1', 'get_2']] },
  ],
  [
    'one argument of one call becomes free',
    [
      [get(1, 'x'), get(2, 'y')],
      [get(1, 'x'), get(2, 'z')],
    ],
    { free_args: { get_1: ['note'] } },
  ],
  [
    'of two equal calls, the one that comes and goes is optional',
    [
      [B, A],
      [A, B, A],
    ],
    { optional_calls: ['a_1'] },
  ],
  [
    'a steady call stays exact beside an optional one',
    [[get(2)], [get(1), get(2)]],
    { optional_calls: ['get_1'] },
  ],
])('%s', async (_, runs, trajectory) => {
  expect((await captureCalls(runs)).gate).toEqual(trajectory && { trajectory })
})

test('what the config lets pass is not loosened again', async () => {
  const trajectory = { ignored_tools: ['a'], arg_matchers: { get: { note: { type: 'contains' } } } }
  const written = await captureCalls(
    [[A, get(1, 'the den')], [get(1, 'den')]],
    trajectoryConfig('EXACT', { trajectory }),
  )
  expect(written).toMatchObject({ gate: undefined, turns: [{ calls: [get(1, 'den')] }] })
})

test('a request for approval is expected only if every run made it', async () => {
  const asks = call('adk_request_confirmation', { originalFunctionCall: { name: 'a', args: {} } })
  expect(
    (
      await captureCalls([
        [A, asks],
        [A, asks],
      ])
    ).turns[0]!.calls,
  ).toMatchObject([A, asks])
  expect(await captureCalls([[A, asks], [A]])).toMatchObject({
    turns: [{ calls: [A] }],
    variations: [{ kind: 'approval' }],
  })
})

const BOTH = { criteria: { tool_trajectory_avg_score: 1, response_match_score: 0.8, safety_v1: 1 } }
const saying = (answers: string[], made: FunctionCall[]) => answers.map((answer) => [{ answer, calls: made }])

test('the most typical answer is kept, under a threshold that every run reaches', async () => {
  expect(
    await capture(saying(['the den is cosy now', 'the den is warm now', 'the den is warm today'], [A]), BOTH),
  ).toMatchObject({
    turns: [{ answer: 'the den is warm now' }],
    gate: undefined,
    remarks: ['The runs were not scored by safety_v1.'],
  })
  expect(await capture(saying(['the den is warm', 'the den got heated'], [A]), BOTH)).toMatchObject({
    gate: { thresholds: { response_match_score: 0.5 } },
  })
})

test('answers with nothing in common are not compared, and are refused if nothing else is', async () => {
  const config = { criteria: { tool_trajectory_avg_score: 1, response_match_score: 0.8 } }
  expect(await capture(saying(['Done', 'Sure'], [A]), config)).toMatchObject({
    gate: { skip: [{ metric: 'response_match_score' }] },
  })
  expect(await capture(saying(['Done', 'Sure'], []), config)).toContain('nothing else would be checked')
})

test('a case is refused if its answers and all its arguments vary', async () => {
  const config = { criteria: { tool_trajectory_avg_score: 1, response_match_score: 0.8 } }
  const paying = (second: number) => [
    [{ answer: 'Done', calls: [call('pay', { to: 'a', euros: 1 })] }],
    [{ answer: 'Sure', calls: [call('pay', { to: 'b', euros: second })] }],
  ]
  expect(await capture(paying(2), config)).toContain('only the names of tools would be checked')
  expect(await capture(paying(1), config)).toMatchObject({
    gate: { trajectory: { free_args: { pay_1: ['to'] } } },
  })
})

test('a case that its own runs would fail is refused', async () => {
  const config = {
    criteria: {
      tool_parameter_match: { threshold: 1, args_matcher: { default_matcher: { type: 'numeric' } } },
    },
  }
  expect(await captureCalls([[get(1, 'x')], [get(1, 'x')]], config)).toContain(
    'run 1 of 2 would not pass tool_parameter_match',
  )
})
