import { formatPlace } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import { capitalized, listSome } from '../lib/wording.ts'
import {
  byKind,
  changeNamer,
  changeNote,
  differenceText,
  movedMetrics,
  shiftText,
} from '../review/baseline/section.ts'
import {
  blockingText,
  coverageGaps,
  isIntact,
  partialText,
  unreadableText,
  weakeningText,
} from '../review/weakening/section.ts'
import type { Line } from './outline/blocker-text.ts'

/** A part of the review in plain text, for the terminal and the page. */
export interface ReviewBlock {
  title: string
  lines: Line[]
}

const MOST_NAMED = 50

const line = (label: string, text: string): Line => ({
  depth: 0,
  label: label && `${capitalized(label)}: `,
  text,
})

function changeLines(results: Results): Line[] {
  const { baseline } = results
  if (!baseline) return []
  const nameOf = changeNamer(results)
  const cases = byKind(baseline).map(({ kind, changes }) =>
    line(
      kind,
      listSome(
        changes.map((change) => nameOf(change) + changeNote(change)),
        MOST_NAMED,
      ),
    ),
  )
  return [
    ...(cases.length > 0 ? cases : [line('', 'No case changed its outcome.')]),
    ...movedMetrics(baseline).map((metric) =>
      line('', `${metric.name} ${shiftText(metric)} (${differenceText(metric)})`),
    ),
  ]
}

function weakeningBlock({ weakening }: Results): ReviewBlock | [] {
  if (!weakening) return []
  const { base, findings, unreadable, blocks } = weakening
  const lines = [
    ...(isIntact(weakening) ? [line('', 'Nothing weakens it.')] : []),
    ...(unreadable ? [line('', unreadableText(weakening))] : []),
    ...findings.map((finding) =>
      line(
        finding.kind,
        `${weakeningText(finding)}${finding.place?.line ? ` at ${formatPlace(finding.place)}` : ''}`,
      ),
    ),
    ...(blocks ? [line('', blockingText(weakening))] : []),
  ]
  return {
    title: findings.length > 0 ? `The gate is weaker than at ${base}` : `The gate since ${base}`,
    lines,
  }
}

export const reviewBlocks = (results: Results): ReviewBlock[] =>
  [
    { title: 'Partial verdict', lines: results.partial ? [line('', partialText(results.partial))] : [] },
    { title: 'Since the baseline', lines: changeLines(results) },
    weakeningBlock(results),
    {
      title: 'Not covered',
      lines: coverageGaps(results).map(({ label, names }) => line(label, names.join(', '))),
    },
  ]
    .flat()
    .filter(({ lines }) => lines.length > 0)
