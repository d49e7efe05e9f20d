// Whether an agent that has not changed, but varies, could have given the changes since the baseline.
import type { StoredCase } from '../../core/stored-case.ts'
import { chanceOfSoFew, chanceOfSplit, type Tally, tallyOf } from '../../lib/exact-tests.ts'
import { count } from '../../lib/wording.ts'
import type { Entry } from '../../text/section.ts'
import type { CaseChange, MetricChange } from './schema.ts'

/** Stricter for a case, since a suite has many. */
const UNLIKELY = { forCase: 0.01, forSuite: 0.05 }

const passesOf = ({ runs }: StoredCase): Tally => tallyOf(runs.map(({ status }) => status === 'PASSED'))

/** For a case that passes in one of the two results only. */
export function beyondChance(before: StoredCase, after: StoredCase): CaseChange['beyondChance'] {
  const [passing, blocking] = before.status === 'PASSED' ? [before, after] : [after, before]
  if (passing.status !== 'PASSED') return undefined
  // A pass that the record merely excused shows no recovery.
  const isWorse = blocking.metrics.some(({ trackRecord }) => trackRecord?.finding === 'worse')
  if (isWorse && (blocking === after || passesOf(passing).passed > 0)) return 'by its record'
  const { atMost } = chanceOfSoFew([{ before: passesOf(passing), now: passesOf(blocking) }])
  return atMost <= UNLIKELY.forCase ? 'by its runs' : undefined
}

/** What is left to say once the cases that show a change by themselves have been marked. */
export function onChance(changes: CaseChange[], hasTrackRecord: boolean): Entry[] {
  const moved = changes.filter(({ kind }) => kind === 'newly failing' || kind === 'newly passing')
  const open = moved.filter((change) => !change.beyondChance)
  if (open.length === 0) return []
  const fell = moved.filter(({ kind }) => kind === 'newly failing').length
  const rose = moved.length - fell
  if (chanceOfSplit(rose, fell) <= UNLIKELY.forSuite) {
    return [
      {
        text: `With ${count(fell, 'case')} newly failing and ${rose} newly passing, this is more than chance explains.`,
      },
    ]
  }
  const which = open.length < moved.length ? 'the other changes of outcome' : 'such changes of outcome'
  const advice = hasTrackRecord ? '' : ' "adk-gate measure" shows whether it does.'
  return [{ text: `Chance can explain ${which} if the agent varies from run to run.${advice}` }]
}

/** Nothing is said of what only informs, since a slow hour moves the time of every case at once. */
export function chanceText({ rose, fell, before, after, informs }: MetricChange): string {
  if (informs || rose === undefined || fell === undefined) return '–'
  const isClear = chanceOfSplit(rose, fell) <= UNLIKELY.forSuite && rose > fell === after > before
  return isClear ? 'beyond chance' : 'could be chance'
}
