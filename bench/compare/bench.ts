// npm run bench:compare [-- TRIALS]: the tables on how a difference is decided. Exits 1 if false alarms pass their limit.
import { ERROR_RATE } from '../../src/commands/compare/statistics/interval.ts'
import { percent, printHead, printRow } from '../table.ts'
import { seededRandom } from '../track-record/simulate.ts'
import {
  calledDifferent,
  calledWorse,
  differenceCovered,
  type Experiment,
  followAdvice,
  meanCovered,
  SCORES,
} from './simulate.ts'

const trials = Number(process.argv[2] ?? 500)
const random = seededRandom(1)
const CROWD = { variants: 4, metrics: 10 }

function printTable(
  title: string,
  setups: Record<string, Omit<Experiment, 'scores'>>,
  measure: (experiment: Experiment) => number,
): void {
  printHead([title, ...Object.keys(setups)])
  for (const [name, scores] of Object.entries(SCORES))
    printRow([name, ...Object.values(setups).map((setup) => percent(measure({ ...setup, scores })))])
}

/** A comparison of many contrasts takes longer, so it is tried less often. */
const trialsOf = ({ metrics }: Experiment): number => (metrics ? Math.ceil(trials / 5) : trials)

printTable(
  'Identical variants called different',
  {
    '8 cases': { cases: 8 },
    '40 cases': { cases: 40 },
    '40, 1 run against 20': { cases: 40, otherRuns: 20 },
    '40, 4 variants, 10 metrics': { cases: 40, ...CROWD },
  },
  (experiment) => {
    const tried = trialsOf(experiment)
    const share = calledDifferent(experiment, tried, random)
    // An exact test of continuous scores errs all but 5% of the time, so a simulation of it lands on either side of that.
    if (share > ERROR_RATE + 3 * Math.sqrt((ERROR_RATE * (1 - ERROR_RATE)) / tried)) process.exitCode = 1
    return share
  },
)

const THIRD = { cases: 40, broken: 1 / 3, isExact: true }
printTable(
  'Wrong on 13 of 40, called worse',
  {
    '1 run': THIRD,
    '3 runs': { ...THIRD, runs: 3 },
    '1 run, 4 variants, 10 metrics': { ...THIRD, ...CROWD },
  },
  (experiment) => calledWorse(experiment, trialsOf(experiment), random),
)

const SIZES = { '3 cases': { cases: 3 }, '10 cases': { cases: 10 }, '40, 5 runs': { cases: 40, runs: 5 } }
printTable('Interval holds the mean', SIZES, (experiment) => meanCovered(experiment, trials, random))
printTable('Interval holds the difference', SIZES, (experiment) =>
  differenceCovered({ ...experiment, broken: 0.1 }, trials, random),
)

printTable(
  'Noticed with the cases advised',
  {
    '10 cases': { cases: 10, broken: 0.2 },
    '40 cases': { cases: 40, broken: 0.1 },
    '40, 3 runs': { cases: 40, runs: 3, broken: 0.1 },
  },
  (experiment) => followAdvice('moreCases', experiment, trials / 5, random).noticed,
)

printHead(['Noticed with the runs advised', 'Every case slips', 'A few cases break'])
for (const name of ['Passes 95%', 'Passes 50%', 'Easy and hard cases'] as const) {
  const noticed = (loss: Partial<Experiment>): string => {
    const followed = followAdvice(
      'moreRuns',
      { scores: SCORES[name], cases: 40, runs: 3, ...loss },
      trials,
      random,
    )
    return followed.given === 0
      ? 'never advised'
      : `${percent(followed.noticed)}, advised in ${percent(followed.given)}`
  }
  printRow([name, noticed({ slips: 0.1 }), noticed({ broken: 0.1 })])
}
