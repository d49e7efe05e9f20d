import { faultText } from '../../../core/fault.ts'
import { formatPlace } from '../../../core/problem.ts'
import { groupBy } from '../../../lib/group-by.ts'
import { oneLine } from '../../../lib/plain-text.ts'
import { clip } from '../../../lib/wording.ts'
import type { Entry, Section } from '../../../text/section.ts'
import type { JudgeDisagreement } from '../calibration.ts'
import type { MetricRow } from './rows.ts'

type NamedDisagreement = JudgeDisagreement & Pick<MetricRow, 'name'>

const MOST_IN_LOG = 10

const quote = (text: string, length: number): string => `"${clip(oneLine(text), length)}"`

function entryOf(disagreement: NamedDisagreement): Entry {
  const { name, basis, place, turn, rubric, answer, note, expected, reason = '' } = disagreement
  const sentences = [
    rubric && `Rubric: ${quote(rubric, 60)}`,
    `Answer${turn > 0 ? ` in turn ${turn + 1}` : ''}: ${quote(answer, 120)}`,
    note && (basis === 'labels' ? `Note: ${quote(note, 160)}` : `It is ${note}.`),
    `Judge: ${quote(reason, 240)}`,
  ]
  return {
    label: expected === 'fail' ? 'Bad, but passed' : 'Good, but failed',
    names: [{ name }],
    text: sentences.filter(Boolean).join(' '),
    place,
  }
}

const unscoredEntries = (all: NamedDisagreement[]): Entry[] =>
  groupBy(
    all.filter(({ fault }) => fault),
    ({ name, basis, fault }) => `${name} ${basis} ${fault!.message}`,
  ).map((alike) => {
    const [{ name, basis, fault }] = alike
    const names = alike.map(({ place }) => ({ name: formatPlace(place) }))
    return { label: `${name}, on ${basis}`, names, text: faultText(fault!) }
  })

export function disagreementSections(rows: MetricRow[]): Section[] {
  const all = rows.flatMap(({ name, disagreements }) => disagreements.map((one) => ({ ...one, name })))
  // A bad answer that passes is what makes a green worthless.
  const entriesOn = (basis: JudgeDisagreement['basis']): Entry[] =>
    all
      .filter((one) => one.basis === basis && !one.fault)
      .toSorted((a, b) => Number(a.expected === 'pass') - Number(b.expected === 'pass'))
      .map(entryOf)
  return [
    {
      title: ['Disagreements with the labels'],
      noun: 'disagreement',
      role: 'aside',
      mostInLog: MOST_IN_LOG,
      entries: entriesOn('labels'),
    },
    {
      title: ['Errors on spoilings'],
      noun: 'error',
      role: 'aside',
      mostInLog: MOST_IN_LOG,
      entries: entriesOn('spoilings'),
    },
    {
      title: ['Unscored, and so never counted as agreement'],
      noun: 'cause',
      role: 'aside',
      entries: unscoredEntries(all),
    },
  ]
}
