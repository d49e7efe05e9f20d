// One metric of one case against its record: when to run it again, and what its runs show.
import type { AgainstRecord, Series } from '../../core/track-record.ts'
import { chanceOfSoMany, type Tally, tallyOf } from '../../lib/exact-tests.ts'
import { couldBeWorse, type Looks, lookThatBlocks, midP } from './looks.ts'

/** A broken case soon fails beyond any doubt, so the greater part of the false alarms is left to the suite. */
export const CASE_SHARE = 0.3

/** Only `score` can bring more runs than the last look takes, and then they all count. */
const looksAt = ({ outcomes }: Series): Looks => ({
  after: [5, 10, Math.max(20, outcomes.length)],
  share: CASE_SHARE,
})

/** Runs that include a pass are left alone once their mid-p is above this. */
const IN_DOUBT = 0.1

/** After so many failures and no pass, the runs up to the next look are made side by side. */
const LIKELY_BROKEN = 4

/** It only leads to advice, and so takes nothing from the false alarms. */
const BEATS_RECORD = 0.05

/** A case that has only passed is run again if so many passes would beat its record. */
const ENOUGH_PASSES = 5

const isWorse = (series: Series): boolean => lookThatBlocks([series], looksAt(series)) !== undefined

const isInDoubt = ({ record, outcomes }: Series): boolean =>
  midP([{ before: record, now: tallyOf(outcomes) }]) <= IN_DOUBT

export type Guarding = 'alone' | 'with the suite' | 'too short'

/** What would notice if the case always failed. A record is too short if it could not show that even were it perfect. */
export function guardingOf(series: Series): Guarding {
  const { runs } = series.record
  if (couldBeWorse([series], looksAt(series))) return 'alone'
  return couldBeWorse([{ ...series, record: { passed: runs, runs } }], looksAt(series))
    ? 'with the suite'
    : 'too short'
}

const beats = (before: Tally, now: Tally): boolean => chanceOfSoMany([{ before, now }]) <= BEATS_RECORD

function runsToExplainFailure(series: Series): number {
  const now = tallyOf(series.outcomes)
  const looks = looksAt(series)
  if (isWorse(series) || lookThatBlocks([series], looks, 'fail') === undefined) return 0
  if (now.passed > 0) return isInDoubt(series) ? 1 : 0
  return now.runs < LIKELY_BROKEN ? 1 : looks.after.find((look) => look > now.runs)! - now.runs
}

const mayHaveImproved = ({ record, outcomes }: Series): boolean =>
  outcomes.length > 0 &&
  !beats(record, tallyOf(outcomes)) &&
  beats(record, { passed: ENOUGH_PASSES, runs: ENOUGH_PASSES })

/** How many more runs it takes before the series is looked at again. */
export const runsToSettle = (series: Series): number =>
  series.outcomes.includes(false) ? runsToExplainFailure(series) : Number(mayHaveImproved(series))

export function findingOf(series: Series): AgainstRecord['finding'] {
  const { record } = series
  const now = tallyOf(series.outcomes)
  if (now.passed === now.runs) return beats(record, now) ? 'better' : 'passed'
  if (isWorse(series)) return 'worse'
  if (runsToExplainFailure(series) > 0) return 'unsettled'
  if (beats(record, now)) return 'better'
  if (now.passed + record.passed === 0) return 'never passes'
  return record.passed === record.runs || isInDoubt(series) ? 'doubtful' : 'sometimes fails'
}
