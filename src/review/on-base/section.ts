import { type AnyCase, refKey, refOf } from '../../core/case-ref.ts'
import type { Tally } from '../../lib/exact-tests.ts'
import { groupBy } from '../../lib/group-by.ts'
import { count, listSome } from '../../lib/wording.ts'
import { refNamer } from '../../text/case-names.ts'
import type { Entry, Section } from '../../text/section.ts'
import type { CaseOnBase } from './schema.ts'

const MOST_SYMPTOMS = 3

const LABELS = {
  passes: 'Passes there',
  fails: 'Fails on the base too',
  unknown: 'Could not be told',
}

const CHANCE = 'An agent that varies may pass or fail by chance, so a few runs are a hint, and no proof.'

const tallyOfRuns = ({ passed, runs }: Tally): string => `${passed} of ${count(runs, 'run')}`

function detailOf({ why, here, there, onlyHere = [], onlyThere = [], change }: CaseOnBase): string {
  const only = (side: string, symptoms: string[]): string | false =>
    symptoms.length > 0 && `Only ${side}, it ${listSome(symptoms, MOST_SYMPTOMS)}.`
  return [
    there ? `It passed ${tallyOfRuns(there)} there, and ${tallyOfRuns(here)} here.` : why,
    onlyHere.length + onlyThere.length > 0 && 'It does not fail in the same way.',
    only('here', onlyHere),
    only('there', onlyThere),
    change && `The change ${change} this case.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** One line for an annotation of the case. */
export const lineOnBase = (one: CaseOnBase): string =>
  `${one.id}, against ${one.base}: ${LABELS[one.outcome]}. ${detailOf(one)}`

export function onBaseSections({
  onBase = [],
  cases,
}: {
  onBase?: CaseOnBase[]
  cases: AnyCase[]
}): Section[] {
  const nameOf = refNamer(cases.map(refOf))
  // Shards are not made to agree on their base.
  return groupBy(onBase, ({ base }) => base).map((all) => {
    const entries = Object.entries(LABELS).flatMap(([outcome, label]) =>
      groupBy(
        all.filter((one) => one.outcome === outcome),
        // Whatever keeps the base from running is told once.
        (one) => (outcome === 'unknown' ? detailOf(one) : refKey(one)),
      ).map((alike): Entry => ({
        label,
        names: alike.map((one) => ({ name: nameOf(one) })),
        text: detailOf(alike[0]),
      })),
    )
    return {
      title: ['Was it my change? The cases that block, on ', { code: all[0].base }],
      noun: 'note on the base',
      role: 'context',
      entries: all.some(({ there }) => there) ? [...entries, { text: CHANCE }] : entries,
    }
  })
}
