import { expect, test } from '@jest/globals'
import type { Scored } from '../../src/core/score.ts'
import type { StoredCase } from '../../src/core/stored-case.ts'
import { labellingView } from '../../src/reports/html/labelling/labelling-view.ts'
import { turn } from '../support/cases.ts'
import { htmlText } from '../support/reports.ts'
import { caseResult, failed, ofOneTurn, passed, results, runResult } from '../support/results.ts'

const MATCH = 'final_response_match_v2'
const sure = { votes: { agreeing: 3, cast: 3 } }
const split = { votes: { agreeing: 3, cast: 5 } }

const runOf = (answer: string, scores: Record<string, Scored>) =>
  runResult(Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, ofOneTurn(score)])), [
    turn({ answer }),
  ])

const judged = (id: string, score: Scored, others = {}) =>
  caseResult(id, [runOf(id, { [MATCH]: score, ...others })])

function queueOf(cases: StoredCase[], room?: number) {
  const { queue, runs } = labellingView(cases, room)!
  return queue.map(({ offer, why }) => [cases[runs[offer]!.case]!.id, why])
}

test('says why a turn is worth a label', () => {
  const cases = [
    judged('plain', passed(1, sure), { response_match_score: passed(), tool_trajectory_avg_score: failed() }),
    judged('split', passed(1, split)),
    judged('overruled', passed(1, sure), { response_match_score: failed() }),
    judged('alone', failed(0, sure), { tool_trajectory_avg_score: passed() }),
    caseResult('moody', [runOf('a', { [MATCH]: passed(1, sure) }), runOf('b', { [MATCH]: failed(0, sure) })]),
  ]
  expect(Object.fromEntries(queueOf(cases))).toEqual({
    plain: 'ordinary',
    split: 'split',
    overruled: 'disputed',
    alone: 'disputed',
    moody: 'unsteady',
  })
})

test("hard turns come first, and every start of the queue has the run's own share of the judge's failures", () => {
  const kinds = { a: passed(1, split), b: failed(0, split), c: passed(1, sure), d: failed(0, sure) }
  const cases = Object.entries(kinds).flatMap(([kind, score]) =>
    Array.from({ length: kind === 'c' ? 100 : 10 }, (_, index) => judged(`${kind}${index}`, score)),
  )
  const order = queueOf(cases)
    .map(([id]) => id![0])
    .join('')
  expect(order.replaceAll(/[bd]/g, '')).toMatch(/^(ac){10}c{90}$/)
  expect(order.replaceAll(/[ac]/g, '')).toMatch(/^(bd){10}$/)
  for (let length = 1; length <= order.length; length++) {
    const failures = order.slice(0, length).replaceAll(/[ac]/g, '').length
    expect(Math.abs(failures - (length * 20) / 130)).toBeLessThanOrEqual(1)
  }
})

test('runs that went alike are queued once, and can each be labelled', () => {
  const same = runOf('a', { [MATCH]: passed(1, sure) })
  const { queue, runs } = labellingView([caseResult('twice', [same, same])])!
  expect([queue.length, runs.length]).toEqual([1, 2])
})

test('a page that lacks room keeps the most useful turns, passes over one that is too large, and counts the rest', () => {
  const cases = [
    ...Array.from({ length: 50 }, (_, index) => judged(`plain${index}`, passed(1, sure))),
    caseResult('huge', [runOf('x'.repeat(9000), { [MATCH]: failed(0, split) })]),
    judged('split', passed(1, split)),
  ]
  const view = labellingView(cases, 5000)!
  expect(queueOf(cases, 5000)[0]).toEqual(['split', 'split'])
  expect(view.leftOut).toBe(52 - view.queue.length)
  expect(JSON.stringify(view).length).toBeLessThan(6500)
})

test("the goals that a judge makes up take no labels, and a rubric metric's turn takes only its rubrics'", () => {
  const findings = [
    { kind: 'rubric' as const, id: 'r', text: 'It is kind.', label: 'yes', value: 1, ...sure },
  ]
  const names = [
    'multi_turn_task_success_v1',
    'multi_turn_tool_use_quality_v1',
    'rubric_based_tool_use_quality_v1',
  ]
  const run = runOf('a', Object.fromEntries(names.map((name) => [name, passed(1, { findings })])))
  const [asked] = labellingView([caseResult('a', [run])])!.runs[0]!.questions
  expect(asked!.map(({ subject }) => [names.indexOf(subject.metric), subject.rubric])).toEqual([
    [0, undefined],
    [1, undefined],
    [1, 'r'],
    [2, 'r'],
  ])
})

test('a file that the case ignores is left out of a label, as it was of the request', () => {
  const answer = { parts: [{ inlineData: { mimeType: 'audio/wav', data: 'UklGRg==' } }] }
  const run = runResult({ [MATCH]: ofOneTurn(passed(1, sure)) }, [turn({ answer })])
  const carried = (ignoredContent?: string[]) =>
    labellingView([caseResult('a', [run], { ignoredContent })])!.runs[0]!.conversation
  expect(carried()).toContain('UklGRg==')
  expect(carried(['audio/*'])).not.toContain('UklGRg==')
})

test('a page has nothing of labelling unless a built-in judge voted', () => {
  const pageOf = (score: Scored) => htmlText(results([judged('a', score)]))
  expect(pageOf(passed(1, sure))).toContain('Label this turn')
  expect(pageOf(passed())).not.toMatch(/Label this turn|labelling|\.queue/)
})
