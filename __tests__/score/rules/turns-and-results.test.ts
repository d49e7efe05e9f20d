import { describe, expect, test } from '@jest/globals'
import type { Agent } from '../../../src/core/agent.ts'
import type { Invocation } from '../../../src/core/invocation.ts'
import type { Problem } from '../../../src/core/problem.ts'
import { checkCases } from '../../../src/plan/check-case.ts'
import { comparePlans } from '../../../src/review/weakening/compare-plans.ts'
import { checkMetricsAgainst } from '../../../src/score/metrics.ts'
import { rules } from '../../../src/score/rules/rules.ts'
import { call, scoreRun, transcript, turn } from '../../support/cases.ts'
import { planned, setOfCalls } from '../../support/planned.ts'

const withRules = (written: object, problems: Problem[] = []) =>
  planned(setOfCalls([[], []]), { gate: { rules: written } }, problems)

async function outcomes(written: object, ...turns: Invocation[]) {
  const evalCase = withRules(written)
  const score = await scoreRun(rules, evalCase, transcript(turns), evalCase.criteria[0])
  return score.turns.map((one) =>
    'fault' in one ? one.fault.message : one.status === 'FAILED' ? one.reason : one.status,
  )
}

const weakenings = (before: object, after: object) =>
  comparePlans([{ before: withRules(before), after: withRules(after) }], [], {
    isCeiling: () => false,
    isEdited: () => true,
  }).map(({ message }) => message)

describe('in_turn', () => {
  test('holds its rules against that turn alone', async () => {
    const written = {
      in_turn: { 1: { answer_contains: 'Ann', forbidden_tools: 'pay' }, 2: { required_tools: 'pay' } },
    }
    const [greets, pays] = [turn({ answer: 'Hello Ann' }), turn({ answer: 'Paid.', calls: [call('pay')] })]
    expect(await outcomes(written, greets, pays)).toEqual(['PASSED', 'PASSED'])
    expect(await outcomes(written, pays, greets)).toEqual([
      expect.stringContaining('forbidden'),
      'The agent never called pay.',
    ])
  })

  test('a turn that never came leaves the rules unscored, and is warned of before the run', async () => {
    const written = { in_turn: { 3: { forbidden_tools: 'pay' } } }
    expect(await outcomes(written, turn(), turn())).toEqual([
      'NOT_APPLICABLE',
      expect.stringContaining('has no turn 3'),
    ])
    expect(await checkCases([withRules(written)])).toMatchObject([
      { message: expect.stringContaining('has no turn 3') },
    ])
  })

  test.each([
    [{ 0: { required_tools: 'pay' } }, 'The first turn is "1"'],
    [{ last: {} }, "no turn's number"],
    [{ 1: { answer_contain: 'a' } }, 'answer_contains'],
  ])('%j is refused', (written, message) => {
    const problems: Problem[] = []
    const set = setOfCalls([[]])
    planned(
      { ...set, eval_cases: [{ ...set.eval_cases[0], gate: { rules: { in_turn: written } } }] },
      undefined,
      problems,
    )
    expect(problems).toMatchObject([{ severity: 'error', message: expect.stringContaining(message) }])
  })

  test('narrowing a rule to a turn, or moving it to another, weakens the gate, and widening a ban does not', () => {
    const ban = { forbidden_tools: 'pay' }
    expect(weakenings(ban, { in_turn: { 1: ban } })).toEqual(['rules: pay is no longer forbidden.'])
    expect(weakenings({ in_turn: { 1: ban } }, { in_turn: { 2: ban } })).toEqual([
      'rules: in turn 1, pay is no longer forbidden.',
    ])
    expect(weakenings({ in_turn: { 1: ban } }, ban)).toEqual([])
  })
})

test('below a threshold of 1, a rule on a further turn weakens the gate', () => {
  const planning = (written: object) =>
    planned(setOfCalls([[], []]), { gate: { rules: written, thresholds: { rules: 0.5 } } })
  const told = (after: object) =>
    comparePlans([{ before: planning({ answer_contains: 'a' }), after: planning(after) }], [], {
      isCeiling: () => false,
      isEdited: () => true,
    })
  expect(told({ answer_contains: 'a', forbidden_tools: 'pay' })).toMatchObject([
    { message: 'More turns have rules, which can make up for a failure in rules.' },
  ])
  expect(told({ answer_contains: 'a', in_turn: { 2: { forbidden_tools: 'pay' } } })).toEqual([])
})

describe('tool_results', () => {
  const PAID = { tool_results: { pay: { properties: { status: { const: 'ok' } }, required: ['status'] } } }
  const event = (part: object) => ({ author: 'agent', content: { parts: [part] } })
  const paying = (...responses: (object | undefined)[]) =>
    turn({
      intermediateData: {
        invocationEvents: responses.flatMap((response, euros) => [
          event({ functionCall: call('pay', { euros }) }),
          ...(response ? [event({ functionResponse: { name: 'pay', response } })] : []),
        ]),
      },
    })

  test('holds for the result of every call', async () => {
    expect(
      await outcomes(PAID, paying({ status: 'ok' }), turn(), paying({ status: 'ok' }, { error: 'Down.' })),
    ).toEqual([
      'PASSED',
      'PASSED',
      "In what pay(euros=1) returned, the result must have required property 'status'.",
    ])
  })

  test('a result that is not told is not taken for a good one', async () => {
    expect(await outcomes(PAID, paying(undefined))).toEqual(['The agent does not tell what pay returned.'])
  })

  test('a laxer schema weakens the gate', () => {
    expect(weakenings(PAID, { tool_results: { pay: { required: ['status'] } } })).toEqual([
      expect.stringContaining('the result of pay'),
    ])
  })
})

test('a legacy test file has its gate in the first turn, and in no other', () => {
  const gate = { rules: { forbidden_tools: 'pay' } }
  expect(planned([{ query: 'Hi', gate }]).criteria.map(({ name }) => name)).toContain('rules')
  const problems: Problem[] = []
  planned([{ query: 'Hi' }, { query: 'Bye', gate }], undefined, problems)
  expect(problems).toMatchObject([
    { severity: 'error', message: expect.stringContaining('belongs in the first turn') },
  ])
})

test('a search of a RAG corpus can be required by the name of its trace, but not forbidden', () => {
  const agent = { inventory: { agents: ['rag'], tools: ['docs'], silent: ['docs'] } } as Agent
  const warnings = (written: object) => checkMetricsAgainst(agent, [withRules(written)]).length
  expect(
    [{ required_tools: 'vertex_rag_retrieval' }, { forbidden_tools: 'vertex_rag_retrieval' }].map(warnings),
  ).toEqual([0, 1])
})
