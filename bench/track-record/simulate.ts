// Gates over an agent that passes each case with a set chance. The stopping rules and the tests are the product's own.
import type { Series } from '../../src/core/track-record.ts'
import { sum } from '../../src/lib/exact-arithmetic.ts'
import { tallyOf } from '../../src/lib/exact-tests.ts'
import { DEFAULT_MEASURED_RUNS } from '../../src/options/options.ts'
import { findingOf, runsToSettle } from '../../src/verdict/track-record/case-test.ts'
import {
  dueInNextRound,
  type Member,
  MOST_ROUNDS,
  suitesBlock,
  testSuites,
} from '../../src/verdict/track-record/suite-test.ts'

export interface Experiment {
  /** Each case's chance of passing when it is measured. */
  rates: number[]
  /** The chances in the gate, given the drop that a report of this record says would be noticed. Default: the same. */
  change?: (rates: number[], noticeableDrop: () => number) => number[]
  shards?: number
  falseAlarms?: number
}

export interface Simulated {
  /** The share of the gates. */
  blocked: number
  runsPerCase: number
}

export type Random = () => number

/** Park and Miller's generator. */
export function seededRandom(seed: number): Random {
  const modulus = 2 ** 31 - 1
  let state = seed
  return () => (state = (state * 48_271) % modulus) / modulus
}

/** A case that is run as the engine runs it. */
class CoinCase implements Member {
  readonly runs: boolean[] = []
  readonly metrics: Member['metrics']
  status: Member['status'] = 'PASSED'
  readonly #series: Series
  readonly #toss: () => boolean

  constructor(series: Series, toss: () => boolean) {
    this.#series = { ...series, outcomes: this.runs }
    this.#toss = toss
    this.metrics = [{ name: 'metric', trackRecord: { finding: 'passed', series: this.#series } }]
  }

  advance(): void {
    for (let wanted = 1; wanted > 0; wanted = runsToSettle(this.#series))
      this.runs.push(...Array.from({ length: wanted }, this.#toss))
    this.status = findingOf(this.#series) === 'worse' ? 'FAILED' : 'PASSED'
  }
}

function gate({ rates, change, shards, falseAlarms = 0.05 }: Experiment, random: Random): Simulated {
  const measured = rates.map((rate): Series => {
    const record = tallyOf(Array.from({ length: DEFAULT_MEASURED_RUNS }, () => random() < rate))
    return { record, outcomes: [], planned: 1, falseAlarms: falseAlarms / rates.length }
  })
  const unrun = (): Member[] => measured.map((series) => new CoinCase(series, () => true))
  const now = change?.(rates, () => testSuites(unrun(), shards)!.suites[0]!.noticeableDrop ?? 1) ?? rates
  const cases = measured.map((series, index) => new CoinCase(series, () => random() < now[index]!))

  for (let shard = 0; shard < (shards ?? 1); shard++) {
    const part = cases.filter((_, index) => index % (shards ?? 1) === shard)
    for (const one of part) one.advance()
    for (let made = 1; made < MOST_ROUNDS; made++) {
      const due = dueInNextRound(part, made, shards !== undefined)
      for (const one of part) if (due.has(one)) one.advance()
    }
  }
  const blocks = cases.some(({ status }) => status !== 'PASSED') || suitesBlock(testSuites(cases, shards)!)
  return { blocked: Number(blocks), runsPerCase: sum(cases.map(({ runs }) => runs.length)) / cases.length }
}

/** Each gate has a record of its own. */
export function simulate(experiment: Experiment, gates: number, random: Random): Simulated {
  const all = Array.from({ length: gates }, () => gate(experiment, random))
  const meanOf = (key: keyof Simulated): number => sum(all.map((one) => one[key])) / gates
  return { blocked: meanOf('blocked'), runsPerCase: meanOf('runsPerCase') }
}

/** Each kind of suite, as pass rates and the share of its cases that have them. */
const SUITES = {
  reliable: [
    [0.99, 0.6],
    [0.9, 0.25],
    [0.7, 0.15],
  ],
  rough: [
    [0.95, 0.2],
    [0.72, 0.08],
    [0.5, 0.2],
    [0.28, 0.24],
    [0.05, 0.28],
  ],
  coins: [[0.5, 1]],
  poor: [[0.2, 1]],
} satisfies Record<string, [rate: number, share: number][]>

export const SUITE_KINDS = Object.keys(SUITES) as (keyof typeof SUITES)[]

export const ratesOf = (kind: keyof typeof SUITES, cases: number): number[] =>
  Array.from({ length: cases }, (_, index) => {
    let left = (index + 0.5) / cases
    return SUITES[kind].find(([, share]) => (left -= share) < 0)![0]
  })
