// npm run bench:track-record [-- GATES]: the tables of docs/track-records.md. Exits 1 if false alarms pass their limit.
import { percent, printHead, printRow } from '../table.ts'
import { type Experiment, ratesOf, seededRandom, simulate, SUITE_KINDS } from './simulate.ts'

const FALSE_ALARMS = 0.05
const gates = Number(process.argv[2] ?? 10_000)
const random = seededRandom(1)

function unchanged(experiment: Experiment): string {
  const { blocked, runsPerCase } = simulate({ ...experiment, falseAlarms: FALSE_ALARMS }, gates, random)
  if (blocked > FALSE_ALARMS) process.exitCode = 1
  return `${percent(blocked)}, ${runsPerCase.toFixed(2)} runs`
}

printHead(['Cases', ...SUITE_KINDS])
for (const cases of [5, 10, 40, 100, 500])
  printRow([cases, ...SUITE_KINDS.map((kind) => unchanged({ rates: ratesOf(kind, cases) }))])

const CHANGES: Record<string, Experiment['change']> = {
  'The most reliable case always fails': (rates) => rates.with(0, 0),
  'The most reliable case falls to 30%': (rates) => rates.with(0, 0.3),
  'Every rate falls by 10%': (rates) => rates.map((rate) => rate * 0.9),
  'Every rate falls by 20%': (rates) => rates.map((rate) => rate * 0.8),
  'Every rate falls by 40%': (rates) => rates.map((rate) => rate * 0.6),
  'Every rate falls as far as the report says it would notice': (rates, noticeableDrop) => {
    const left = 1 - noticeableDrop()
    return rates.map((rate) => rate * left)
  },
}

const SETUPS: Record<string, Experiment> = {
  '10 reliable': { rates: ratesOf('reliable', 10) },
  '40 reliable': { rates: ratesOf('reliable', 40) },
  '40 reliable, 4 shards': { rates: ratesOf('reliable', 40), shards: 4 },
  '50 rough': { rates: ratesOf('rough', 50) },
  '50 rough, 4 shards': { rates: ratesOf('rough', 50), shards: 4 },
}

printHead(['Change', ...Object.keys(SETUPS)])
printRow(['None', ...Object.values(SETUPS).map(unchanged)])
for (const [name, change] of Object.entries(CHANGES)) {
  const caught = (setup: Experiment): string => percent(simulate({ ...setup, change }, gates, random).blocked)
  printRow([name, ...Object.values(SETUPS).map(caught)])
}
