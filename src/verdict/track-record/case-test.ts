// One metric of one case against its record: when to run it again, and what its runs show.
import type { AgainstRecord, Series } from '../../core/track-record.ts'
import { chanceOfSoMany, tallyOf } from '../../lib/exact-tests.ts'
import { canBlock, type Looks, lookThatBlocks, midP } from './looks.ts'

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
const LIKELY_BROKEN = 3

/** It only leads to advice, so it is lax enough for the one pass of a case that never passed on record. */
const BEATS_RECORD = 0.1

const isWorse = (series: Series): boolean => lookThatBlocks([series], looksAt(series)) !== undefined

const isInDoubt = ({ record, outcomes }: Series): boolean =>
  midP([{ before: record, now: tallyOf(outcomes) }]) <= IN_DOUBT

export type Guarding = 'alone' | 'with the suite' | 'too short'

/** What would notice if the case always failed. A record is too short if it could not show that even were it perfect. */
export function guardingOf(series: Series): Guarding {
  const { runs } = series.record
  if (canBlock([series], looksAt(series))) return 'alone'
  return canBlock([{ ...series, record: { passed: runs, runs } }], looksAt(series))
    ? 'with the suite'
    : 'too short'
}

/** How many more runs it takes before the series is looked at again. */
export function runsToSettle(series: Series): number {
  const now = tallyOf(series.outcomes)
  if (now.passed === now.runs || isWorse(series)) return 0
  const looks = looksAt(series)
  if (lookThatBlocks([series], looks, 'fail') === undefined) return 0
  if (now.passed > 0) return isInDoubt(series) ? 1 : 0
  return now.runs < LIKELY_BROKEN ? 1 : looks.after.find((look) => look > now.runs)! - now.runs
}

export function findingOf(series: Series): AgainstRecord['finding'] {
  const { record } = series
  const now = tallyOf(series.outcomes)
  if (isWorse(series)) return 'worse'
  if (runsToSettle(series) > 0) return 'unsettled'
  if (chanceOfSoMany([{ before: record, now }]) <= BEATS_RECORD) return 'better'
  if (now.passed === now.runs) return 'passed'
  if (now.passed + record.passed === 0) return 'never passes'
  return record.passed === record.runs || isInDoubt(series) ? 'doubtful' : 'sometimes fails'
}
