// Says what a case's runs on the base show, and no more.
import { formatPlace } from '../../core/problem.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { type Tally, tallyOf } from '../../lib/exact-tests.ts'
import { asSentence } from '../../lib/wording.ts'
import { type Blocker, blockersOf } from '../../reports/outline/blockers.ts'
import { symptomsOf } from '../../reports/outline/symptoms.ts'
import type { CaseOnBase } from '../../review/on-base/schema.ts'
import { plainText } from '../../text/section.ts'

export const passesOf = ({ runs }: StoredCase): Tally =>
  tallyOf(runs.map(({ status }) => status === 'PASSED'))

const symptomsIn = (blockers: Blocker[]): string[] => [
  ...new Set(blockers.flatMap(symptomsOf).map(({ predicate }) => plainText(predicate))),
]

/** `blamed` are the metrics on which the suite as a whole blocks. */
export function findingOnBase(
  here: StoredCase,
  there: StoredCase,
  blamed: string[],
): Pick<CaseOnBase, 'outcome' | 'why' | 'there' | 'onlyHere' | 'onlyThere'> {
  const blockers = blockersOf(there, blamed)
  if (blockers.length === 0) return { outcome: 'passes', there: passesOf(there) }

  // Only a run that was scored shows a failure. A crash may be for want of a key, a dependency or a recording.
  const failures = blockers.filter(({ kind }) => kind === 'failure')
  const lost = blockers.find((blocker) => blocker.kind === 'fault')
  if (lost && (failures.length === 0 || !there.runs.some(({ status }) => status === 'FAILED'))) {
    const { cause, message, place } = lost.fault
    const what = lost.crashed ? 'did not finish' : 'went unscored'
    const at = cause === 'agent' && place ? `${formatPlace(place)}: ` : ''
    return { outcome: 'unknown', why: `There it ${what} (cause: ${cause}). ${at}${asSentence(message)}` }
  }

  const [ours, theirs] = [symptomsIn(blockersOf(here, blamed)), symptomsIn(blockers)]
  return {
    outcome: 'fails',
    there: passesOf(there),
    onlyHere: ours.filter((symptom) => !theirs.includes(symptom)),
    onlyThere: theirs.filter((symptom) => !ours.includes(symptom)),
  }
}
