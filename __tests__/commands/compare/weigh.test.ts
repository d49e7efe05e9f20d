import { describe, expect, test } from '@jest/globals'
import { weigh } from '../../../src/commands/compare/figures/weigh.ts'
import { outlineComparison } from '../../../src/commands/compare/reports/outline.ts'
import { renderComparisonSummary } from '../../../src/commands/compare/reports/summary.ts'
import { lettered } from '../../../src/commands/compare/variants/entrant.ts'
import type { RunResult } from '../../../src/core/case-result.ts'
import { type Scored, unscored } from '../../../src/core/score.ts'
import type { Spending } from '../../../src/core/spending.ts'
import type { StoredResults } from '../../../src/results/schema.ts'
import { turn } from '../../support/cases.ts'
import {
  caseResult,
  crashedRun,
  failed,
  fault,
  ofOneTurn,
  passed,
  results,
  runResult,
  simpleCase,
} from '../../support/results.ts'

const times = <Item>(length: number, make: (at: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => make(at))
const run = (score: Scored, rest: Partial<RunResult> = {}): RunResult => ({
  ...runResult({ match: ofOneTurn(score) }),
  ...rest,
})
const suite = (runsOf: (at: number) => RunResult[], length = 40, rest: Partial<StoredResults> = {}) =>
  results(
    times(length, (at) => caseResult(`case_${at}`, runsOf(at))),
    rest,
  )
const wrongOn = (wrong: number, length = 40) => suite((at) => [run(at < wrong ? failed() : passed())], length)

const weighed = (...all: StoredResults[]) =>
  weigh(lettered(all.map((one, at) => ({ name: `v${at}`, results: one }))), { areSaved: true })
const outlined = (...all: StoredResults[]) =>
  outlineComparison(weighed(...all), { problems: [], seconds: 0 }, { saved: [], mistakes: [] })
const outcomesOf = (...all: StoredResults[]) => outlined(...all).findings.map(({ outcome }) => outcome)
const rankingOfSecond = (...all: StoredResults[]) => weighed(...all).comparison.variants[1]!.ranking!

test('each variant is held against the first', () => {
  expect(outcomesOf(wrongOn(13), wrongOn(0), wrongOn(14), wrongOn(30))).toEqual([
    'better',
    'cannot tell',
    'worse',
  ])
})

test('repeats are not extra cases', () => {
  const always = (score: Scored) => suite(() => times(100, () => run(score)), 3)
  const [finding] = outlined(always(passed()), always(failed())).findings
  expect(finding).toMatchObject({
    outcome: 'cannot tell',
    text: expect.stringMatching(/about \d+ more cases?\./),
  })
})

describe('a variant is not ranked on what is left', () => {
  const noScore = { ...unscored(fault({ cause: 'judge', message: 'The judge is down.' })), turns: [] }
  const perfectBut = (runs: RunResult[], rest = {}) =>
    results([...wrongOn(0).cases.slice(1), caseResult('case_0', runs, rest)])

  test.each([
    ['a crash', perfectBut([crashedRun(fault(), ['match'])]), 'KeyError: garage'],
    [
      'a crash that the gate tolerates',
      perfectBut([run(passed()), crashedRun(fault(), ['match'])], { maxCrashedRuns: 1 }),
      'KeyError: garage',
    ],
    [
      'a missing score beside a failure',
      perfectBut([runResult({ match: ofOneTurn(failed()), judged: noScore })]),
      'The judge is down.',
    ],
    [
      'a fault of the whole run',
      { ...wrongOn(0), faults: [fault({ message: 'A shard is missing.' })] },
      'A shard is missing.',
    ],
  ])('after %s', (_, flawed, why) => {
    const { comparison, disputes } = weighed(wrongOn(30), flawed)
    expect(comparison.status).toBe('incomplete')
    expect(comparison.variants[1]).toMatchObject({
      ranking: undefined,
      whyNotRanked: expect.stringContaining(why),
    })
    expect(disputes).toEqual([])
  })

  test('and the next one takes its place as the reference', () => {
    const retired = suite(() => [crashedRun(fault(), ['match'])])
    expect(outlined(retired, wrongOn(0), wrongOn(20)).findings.map(({ label }) => label)).toEqual([
      'A is not ranked',
      'C is worse than B',
    ])
  })
})

describe("a custom metric's good direction", () => {
  const scoring = (score: Scored) =>
    results(times(20, (at) => simpleCase(`c${at}`, { own: score }, { thresholds: { own: 5 } })))

  test.each([
    ['is up where high scores pass', passed(6), passed(9), 'better'],
    ['is down where low scores pass', passed(1), passed(4), 'worse'],
    ['is down where high scores fail', failed(9), passed(4), 'better'],
  ])('%s', (_, first, second, outcome) => {
    expect(rankingOfSecond(scoring(first), scoring(second)).metrics[0]?.difference?.outcome).toBe(outcome)
  })

  test('gives way to the share that passed where scores have no order', () => {
    const [metric] = rankingOfSecond(scoring(passed(6)), scoring(failed(9))).metrics
    expect(metric).toMatchObject({ isShare: true, value: 0, difference: { outcome: 'worse' } })
  })

  test('is not guessed for a score that only informs', () => {
    const informing = (value: number) =>
      results(
        times(20, (at) => simpleCase(`c${at}`, { match: passed(), own: { status: 'INFORMATIONAL', value } })),
      )
    expect(rankingOfSecond(informing(1), informing(9)).metrics[1]).toMatchObject({
      value: 9,
      difference: undefined,
    })
  })
})

describe('money', () => {
  const agent = (dollars?: number, rest: Partial<Spending> = {}): Spending => ({
    role: 'agent',
    model: 'm',
    calls: 1,
    tokens: 10,
    dollars,
    ...rest,
  })
  const judge = (model: string): Spending => ({ role: 'judge', model, calls: 1, dollars: 7 })
  const spending = (spentOn: (at: number) => Spending[]) =>
    suite((at) => [run(passed(), { spent: spentOn(at) })], 4, { spent: times(4, spentOn).flat() })

  test("a run costs what its agent's calls do, replayed or not", () => {
    const { comparison, findings, plot } = outlined(
      spending(() => [agent(2, { replayed: true }), judge('j')]),
      spending(() => [agent(0.5), judge('j')]),
    )
    expect(comparison.variants.map(({ ranking }) => ranking?.perRun.dollars)).toEqual([2, 0.5])
    expect(comparison.variants[0]?.paid).toEqual({
      agent: 0,
      judges: 28,
      simulatedUsers: 0,
      savedByReplay: 8,
    })
    expect(findings[0]?.text).toContain('Its runs cost 75% less.')
    expect(plot?.axis).toBe('the cost of a run')
  })

  test('one unknown price makes the cost unknown, and the plot goes by tokens', () => {
    const { comparison, plot } = outlined(
      spending(() => [agent(1)]),
      spending((at) => [agent(at ? 1 : undefined)]),
    )
    expect(comparison.variants[1]).toMatchObject({
      paid: { agent: null },
      ranking: { perRun: { dollars: undefined } },
    })
    expect(plot?.axis).toBe('the tokens of a run')
  })

  test('results of different judges are refused', () => {
    expect(() =>
      weighed(
        spending(() => [judge('kind')]),
        spending(() => [judge('harsh')]),
      ),
    ).toThrow('different judges: kind, against harsh')
  })
})

test('time is the median and the 95th percentile of the runs, and unknown for a replay', () => {
  const timed = (spent: Spending[]) =>
    suite((at) => [{ ...runResult({ match: ofOneTurn(passed()) }, [turn({ duration: 40 - at })]), spent }])
  const { variants } = weighed(
    timed([]),
    timed([{ role: 'agent', model: 'm', calls: 1, replayed: true }]),
  ).comparison
  expect(variants.map(({ ranking }) => ranking?.perRun.seconds)).toEqual([{ median: 20, p95: 38 }, undefined])
})

test('saved cases are paired only if they are the same test', () => {
  const later = results([
    simpleCase('case_0', { match: passed() }),
    simpleCase('case_1', { match: passed() }, { thresholds: { match: 0.5 } }),
    simpleCase('case_2', { match: passed() }, { expected: [turn({ answer: 'Another' })] }),
    simpleCase('case_3', { other: passed() }),
    simpleCase('added', { match: passed() }),
  ])
  expect(weighed(wrongOn(4, 5), later).comparison).toMatchObject({
    cases: 1,
    leftOut: ['case_1', 'case_2', 'case_3', 'case_4', 'added'],
  })
  expect(() => weighed(wrongOn(0), results([simpleCase('new', { match: passed() })]))).toThrow(
    'No case has the same',
  )
})

describe('the summary', () => {
  const answering = (answer: string, score: Scored) =>
    runResult({ match: ofOneTurn(score) }, [turn({ answer })])

  test('sets a run that passed beside one that failed', () => {
    const often = suite(
      () => [answering('slip', failed()), answering('right', passed()), answering('right', passed())],
      1,
    )
    const seldom = suite(
      () => [answering('luck', passed()), answering('wrong', failed()), answering('wrong', failed())],
      1,
    )
    const summary = renderComparisonSummary(outlined(often, seldom))
    expect(summary).toContain('| A: 2 of 3 passed | B: 1 of 3 passed |')
    expect(summary).toContain('| Agent | right | wrong |')
  })

  test("keeps a model's text as text, and stays within GitHub's limit", () => {
    const hostile = `| <img src=x> @octocat ${'<'.repeat(600)}`
    const long = (score: Scored) =>
      suite(
        () => [
          runResult(
            { match: ofOneTurn(score) },
            times(8, () => turn({ user: hostile, answer: hostile })),
          ),
        ],
        150,
      )
    const summary = renderComparisonSummary(outlined(long(passed()), long(failed())))
    expect(summary).toContain('&#124; \\<img src=x\\> `@octocat`')
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
    expect(summary).toMatch(/Left out for lack of room: \d+ further cases/)
  })
})
