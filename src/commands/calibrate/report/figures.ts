import type { Agreement } from '../../../core/calibration.ts'
import { distinct } from '../../../lib/group-by.ts'
import { clip, count, listSome } from '../../../lib/wording.ts'
import { errorRateText, standingText } from '../../../text/agreement-text.ts'
import type { Entry, Phrase, Section } from '../../../text/section.ts'
import { standingOf } from '../figures/agreement.ts'
import { MOST_SPOILED_CASES } from '../questions/from-results.ts'
import type { MetricRow } from './rows.ts'

const LONGEST_RUBRIC = 40
const MOST_NAMED = 5
const COLUMNS = [{ title: 'Metric' }, { title: 'Bad answers passed' }, { title: 'Good answers failed' }]

const cellsOf = ({ bad, good }: Agreement): Phrase[] => [[errorRateText(bad)], [errorRateText(good)]]

const labelsSection = (rows: MetricRow[]): Section => ({
  title: ['Against the labels, with 95% intervals'],
  noun: 'metric',
  role: 'context',
  entries: [],
  table: {
    columns: [...COLUMNS, { title: 'Standing' }],
    rows: rows.flatMap(({ name, labels, standing, rubrics }) => [
      ...(labels ? [[[{ code: name }], ...cellsOf(labels), [standingText(standing)]]] : []),
      ...rubrics.map((one) => [
        ['rubric ', { code: clip(one.id, LONGEST_RUBRIC) }],
        ...cellsOf(one.labels),
        [standingText(one.standing)],
      ]),
    ]),
  },
})

const ABOUT_SPOILINGS = `adk-gate made right and plainly wrong answers from a fixed sample of at most ${MOST_SPOILED_CASES} saved cases, for the metrics where that can be done. They can show that a judge is not good enough, and never that it is.`

function spoilingsSection(rows: MetricRow[]): Section {
  const cells = rows.flatMap(({ name, spoilings }) =>
    spoilings ? [[[{ code: name }], ...cellsOf(spoilings)]] : [],
  )
  return {
    title: ['Against spoilings, which nobody labelled'],
    noun: 'metric',
    role: 'context',
    entries: cells.length > 0 ? [{ text: ABOUT_SPOILINGS }] : [],
    table: { columns: COLUMNS, rows: cells },
  }
}

function neededText({ bad, good }: NonNullable<MetricRow['needed']>): string {
  if (bad === null || good === null)
    return 'The judge is so near the floor that it would take thousands of labels to tell.'
  const kinds = [
    bad > 0 && `${count(bad, 'more conversation')} with a bad answer`,
    good > 0 && `${count(good, 'more conversation')} with a good answer`,
  ]
  return `If the judge goes on as it has, it takes labels on about ${kinds.filter(Boolean).join(' and ')} to tell.`
}

function chanceText({ bad, good }: Agreement): string {
  const [goodScored, badScored] = [good.answers - good.unscored, bad.answers - bad.unscored]
  return `These labels do not show the judge to do better than chance: it passed ${goodScored - good.wrong} of ${goodScored} good answers, and ${bad.wrong} of ${badScored} bad ones.`
}

function meaningOf(row: MetricRow): Entry[] {
  const { name, place, standing, labels, spoilings, failingRubrics, needed, isLikeChance, minAgreement } = row
  const isRefutedBy = (agreement?: Agreement): boolean | undefined =>
    agreement && standingOf(agreement, minAgreement) === 'not good enough'
  const text = [
    isRefutedBy(labels) && 'The judge disagrees with the labels more often than the floor allows.',
    isRefutedBy(spoilings) && 'The judge is wrong on spoilings more often than the floor allows.',
    failingRubrics.length > 0 && `It is not good enough on ${listSome(failingRubrics, MOST_NAMED)}.`,
    row.unlabelledRubrics.length > 0 && `No label is about ${listSome(row.unlabelledRubrics, MOST_NAMED)}.`,
    labels && isLikeChance && chanceText(labels),
    standing === 'too many unscored' && 'The answers that went unscored could be enough to miss the floor.',
    labels && needed && neededText(needed),
  ]
    .filter(Boolean)
    .join(' ')
  const annotation = standing === 'not good enough' ? { title: 'Judge not good enough' } : undefined
  return text ? [{ label: name, text, place, annotation }] : []
}

/** All that have none need the same. */
function unlabelledEntry(rows: MetricRow[]): Entry[] {
  const lacking = rows.filter(({ labels, needed }) => !labels && needed)
  const names = distinct(lacking.map(({ metric }) => ({ name: metric })))
  return lacking.slice(0, 1).map(({ needed }) => ({ label: 'No labels', names, text: neededText(needed!) }))
}

export const figureSections = (rows: MetricRow[]): Section[] => [
  labelsSection(rows),
  spoilingsSection(rows),
  {
    title: ['What that means'],
    noun: 'metric',
    role: 'context',
    entries: [...rows.flatMap(meaningOf), ...unlabelledEntry(rows)],
  },
]
