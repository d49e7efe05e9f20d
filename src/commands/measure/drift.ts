// What a measurement found, and how that differs from what was on record.
import { caseKey, refKey, refOf } from '../../core/case-ref.ts'
import type { Plan } from '../../core/plan.ts'
import { type RecordRow, rowKey } from '../../formats/track-record.ts'
import { sum } from '../../lib/exact-arithmetic.ts'
import { chanceOfSoFew, chanceOfSoMany, type Tally, type TwoTallies } from '../../lib/exact-tests.ts'
import { groupBy } from '../../lib/group-by.ts'
import { count } from '../../lib/wording.ts'
import { refNamer } from '../../text/case-names.ts'
import { tallyText } from '../../text/score-text.ts'
import type { Entry, Section } from '../../text/section.ts'
import { guardingOfMetric } from '../../verdict/track-record/against-record.ts'
import type { Guarding } from '../../verdict/track-record/case-test.ts'
import { TOO_SHORT, NOT_GUARDED_ALONE } from '../../verdict/track-record/section.ts'
import { type MeasuredRow, withNewRecords } from './measured.ts'

/** Each way. It is stricter for a case, since a suite has many. */
const UNLIKELY = { forCase: 0.01, forSuite: 0.025 }

interface Drift {
  name: string
  now: MeasuredRow
  /** Unset if the case is new or was edited, so that there is nothing to compare. */
  before?: Tally
}

const pairsOf = (drifts: Drift[]): TwoTallies[] =>
  drifts.flatMap(({ before, now }) => (before ? { before, now } : []))

function directionOf(pairs: TwoTallies[], level: number): 'Worse' | 'Better' | undefined {
  if (chanceOfSoFew(pairs).atMost <= level) return 'Worse'
  return chanceOfSoMany(pairs) <= level ? 'Better' : undefined
}

const rateOf = (tallies: Tally[]): string =>
  `${Math.round((100 * sum(tallies.map(({ passed, runs }) => passed / runs))) / tallies.length)}%`

function overall(drifts: Drift[]): Entry[] {
  const rows = drifts.map(({ now }) => now)
  const steady = rows.filter(({ passed, runs }) => passed === runs).length
  const now = {
    label: 'Now',
    text: `${rateOf(rows)} of the runs passed, and ${steady} of ${count(rows.length, 'case')} always did.`,
  }
  const pairs = pairsOf(drifts)
  if (pairs.length === 0) return [now]
  const direction = directionOf(pairs, UNLIKELY.forSuite)
  const [was, is] = [rateOf(pairs.map((pair) => pair.before)), rateOf(pairs.map((pair) => pair.now))]
  const verdict = direction ? `${direction.toLowerCase()} than chance explains` : 'within chance'
  const text = `The ${count(pairs.length, 'case')} on record went from ${was} to ${is}, which is ${verdict}.`
  return [now, { label: 'Drift', text }]
}

function listed(heading: Entry, drifts: Drift[]): Entry[] {
  const names = drifts.map(({ name, before, now }) => ({
    name,
    note: [before, now].flatMap((tally) => (tally ? tallyText(tally) : [])).join(' → '),
  }))
  return names.length > 0 ? [{ ...heading, names }] : []
}

function sectionOfMetric(
  drifts: [Drift, ...Drift[]],
  guarding: (row: MeasuredRow) => Guarding | undefined,
): Section {
  const whose = (test: (drift: Drift) => boolean): Drift[] => drifts.filter(test)
  const moved = (to: string): Drift[] =>
    whose((drift) => directionOf(pairsOf([drift]), UNLIKELY.forCase) === to)
  const isNews = ({ before, now }: Drift): boolean =>
    before ? before.passed * now.runs !== now.passed * before.runs : now.passed < now.runs
  const worstFirst = (a: Drift, b: Drift): number => a.now.passed / a.now.runs - b.now.passed / b.now.runs
  return {
    title: ['Track record of ', { code: drifts[0].now.metric }],
    noun: 'case',
    role: 'context',
    entries: [
      ...overall(drifts),
      ...listed({ icon: '❌', label: 'Worse than chance explains' }, moved('Worse')),
      ...listed({ icon: '📈', label: 'Better than chance explains' }, moved('Better')),
      ...listed(
        {
          icon: '🚧',
          label: 'Never passes',
          text: 'Such a case guards nothing. Fix it or its expectation.',
        },
        whose(({ now }) => now.passed === 0 && guarding(now) !== 'too short'),
      ),
      ...listed(
        NOT_GUARDED_ALONE,
        whose(({ now }) => now.passed > 0 && guarding(now) === 'with the suite'),
      ),
      ...listed(
        TOO_SHORT,
        whose(({ now }) => guarding(now) === 'too short'),
      ),
    ],
    table: {
      columns: [
        { title: 'Case' },
        { title: 'On record', isNumeric: true },
        { title: 'Now', isNumeric: true },
      ],
      rows: whose(isNews)
        .sort(worstFirst)
        .map(({ name, before, now }) => [
          [{ code: name }],
          [before ? tallyText(before) : '–'],
          [tallyText(now)],
        ]),
    },
  }
}

export function driftSections(rows: MeasuredRow[], earlier: Map<string, RecordRow>, plan: Plan): Section[] {
  const nameOf = refNamer(plan.cases.map(refOf))
  const drifts = rows.map((now): Drift => {
    const before = earlier.get(rowKey(now))
    const name = nameOf({ file: now.evalSet, id: now.case })
    return { name, now, before: before?.digest === now.digest ? before : undefined }
  })
  const gate = new Map(withNewRecords(plan.cases, rows).map((evalCase) => [caseKey(evalCase), evalCase]))
  const guarding = ({ evalSet: file, case: id, metric }: MeasuredRow): Guarding | undefined =>
    guardingOfMetric(gate.get(refKey({ file, id }))!, metric)
  return groupBy(drifts, ({ now }) => now.metric).map((group) => sectionOfMetric(group, guarding))
}
