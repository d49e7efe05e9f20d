import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import type { Invocation, InvocationEvent } from '../../../src/core/invocation.ts'
import type { Metric } from '../../../src/core/metric.ts'
import { inferenceCallCount, toolCallCount } from '../../../src/score/efficiency/counts.ts'
import { invocationDuration } from '../../../src/score/efficiency/duration.ts'
import { tokenUsage } from '../../../src/score/efficiency/tokens.ts'
import { askAdk } from '../../support/ask-adk.ts'
import { call, plannedCase, scoreRun, transcript, turn } from '../../support/cases.ts'

const measure = (metric: Metric, turns: Invocation[], threshold: number | null) =>
  scoreRun(metric, plannedCase(), transcript(turns), { threshold })

const turnOf = (...events: Partial<InvocationEvent>[]) =>
  turn({ intermediateData: { invocationEvents: events.map((event) => ({ author: 'agent', ...event })) } })

const using = (promptTokenCount: number) => ({ usageMetadata: { promptTokenCount } })

test('reports the same costs as ADK', async () => {
  const count = fc.nat(500)
  const some = <T>(fields: { [K in keyof T]: fc.Arbitrary<T[K]> }) => fc.record(fields, { requiredKeys: [] })
  const event = some({
    usageMetadata: some({
      promptTokenCount: count,
      cachedContentTokenCount: count,
      toolUsePromptTokenCount: count,
      candidatesTokenCount: count,
      thoughtsTokenCount: count,
    }),
    modelVersion: fc.constant('v1'),
  })
  const content = fc
    .constantFrom('set', 'adk_request_confirmation')
    .map((name) => ({ parts: [{ functionCall: call(name) }] }))
  const events = fc.array(
    fc.tuple(event, content).map(([fields, content]) => ({ ...fields, content })),
    { maxLength: 3 },
  )
  // Two turns at most: from three on, the last digit of Python's `sum` depends on its version.
  const seconds = fc.nat(400).map((milliseconds) => milliseconds / 1000)
  const anyTurn = fc
    .tuple(events, some({ duration: seconds, modelDuration: seconds, toolDuration: seconds }))
    .map(([happened, durations]) => ({ ...turnOf(...happened), ...durations }))
  const runs = [
    ...fc.sample(fc.array(anyTurn, { minLength: 1, maxLength: 2 }), { seed: 3, numRuns: 400 }),
    [turn({ duration: 0.125 }), turn({ duration: 0 })],
    [turn({ duration: 0.375 }), turn({ duration: 0 })],
  ]

  const metrics = [toolCallCount, inferenceCallCount, tokenUsage, invocationDuration]
  const ours = await Promise.all(
    runs.map((turns) => Promise.all(metrics.map((metric) => measure(metric, turns, null)))),
  )
  expect(ours).toEqual(askAdk(new URL('adk_costs.py', import.meta.url), runs))
})

test('holds the mean per turn under a ceiling', async () => {
  const turns = [turnOf(using(1000)), turnOf(using(3000))]
  expect(await measure(tokenUsage, turns, 2000)).toMatchObject({
    status: 'PASSED',
    turns: [{ status: 'PASSED' }, { status: 'FAILED' }],
  })
  expect(await measure(tokenUsage, turns, 1999)).toMatchObject({
    status: 'FAILED',
    reason: 'The average turn took 2,000 tokens, above the ceiling of 1,999.',
  })
})

test('takes a ceiling of zero', async () => {
  expect((await measure(toolCallCount, [turn({ calls: [call('set')] })], 0)).status).toBe('FAILED')
  expect((await measure(inferenceCallCount, [turn({ modelDuration: 0 })], 0)).status).toBe('PASSED')
})

test.each<[string, Metric, Invocation[]]>([
  ['no usage', tokenUsage, [turn()]],
  ['a turn with no usage', tokenUsage, [turnOf(using(1)), turn()]],
  ['a model call with no usage', tokenUsage, [turnOf(using(1), { modelVersion: 'v1' })]],
  ['model calls that leave no trace', inferenceCallCount, [turn({ modelDuration: 2 })]],
  ['no duration', invocationDuration, [turn()]],
])('does not pass a ceiling with %s', async (_, metric, turns) => {
  expect(await measure(metric, turns, 100)).toMatchObject({
    status: 'NOT_EVALUATED',
    fault: { cause: 'missing evidence' },
  })
})
