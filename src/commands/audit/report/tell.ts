// What the reports say of an audit.
import { withoutNoise } from '../../../core/spending.ts'
import { sum } from '../../../lib/exact-arithmetic.ts'
import { groupBy } from '../../../lib/group-by.ts'
import { capitalized, count, listSome } from '../../../lib/wording.ts'
import { blockingSection, type Telling } from '../../../reports/bulletin/bulletin.ts'
import { spendingText } from '../../../text/money-text.ts'
import type { Section } from '../../../text/section.ts'
import { promptSections } from '../leave-out/sections.ts'
import type { AuditResult, SpoilingCounts } from './audit-result.ts'
import { holeEntry } from './hole-entry.ts'
import { ALL_SLIPS } from './slips.ts'

/** Rounded down, so that 100% means all, and no share looks like a floor that it misses. */
const percent = (share: number): string => `${Math.floor(withoutNoise(share * 100))}%`

const totalOf = ({ caught, missed, unscored, unjudged }: SpoilingCounts): number =>
  caught + missed + unscored + unjudged

function titleOf({ share, shareAtLeast, counts }: AuditResult): string {
  const spoilings = count(totalOf(counts), 'spoiled conversation')
  if (counts.unjudged === 0)
    return `The checks caught ${percent(share)}: ${counts.caught.toLocaleString('en-US')} of ${spoilings}`
  return share === shareAtLeast
    ? `The checks are shown to catch ${percent(share)} of ${spoilings}`
    : `The checks catch about ${percent(share)} of ${spoilings}, and at least ${percent(shareAtLeast)}`
}

/** A floor is met only if every case that could pass was audited. */
function whyShort({
  minCaught = 0,
  shareAtLeast,
  counts,
  unaudited,
  extent,
}: AuditResult): string | undefined {
  const unseen = unaudited.filter(({ fails }) => !fails).length
  const larger = counts.unjudged > 0 ? ', or ask the judges about more with "judge-sample"' : ''
  if (shareAtLeast < minCaught)
    return `"min-caught" is ${minCaught}, and only ${percent(shareAtLeast)} are shown to be caught. Close the holes${larger}.`
  if (extent === 'part')
    return 'These results are only a part of their run. Audit the whole, once "adk-gate report" has merged it.'
  return unseen > 0
    ? `"min-caught" cannot be vouched for, since ${count(unseen, 'case')} could not be audited.`
    : undefined
}

function floorSection(audit: AuditResult): Section[] {
  const reason = audit.minCaught !== undefined && whyShort(audit)
  return reason ? [blockingSection('The floor is not met', reason, 'FAILED')] : []
}

const closedIn = ({ holes }: AuditResult): number =>
  sum(holes.map(({ missed }) => missed.filter(({ isClosed }) => isClosed).length))

const shareWithChecks = (audit: AuditResult): string =>
  percent(audit.share + closedIn(audit) / totalOf(audit.counts))

function suggestedSection(audit: AuditResult): Section {
  const { counts, cases, suggested } = audit
  const { files, realRuns, areAdded } = suggested
  const closed = closedIn(audit)
  const where = listSome(files, 3)
  const sentences = [
    `They catch ${closed.toLocaleString('en-US')} of the ${count(counts.missed, 'missed spoiling')}, which brings the share to ${shareWithChecks(audit)}.`,
    `They were tried on ${count(realRuns, 'real run')}, and fail none.`,
    realRuns === cases && 'If your agent varies, first run "eval --num-runs 3", so that they allow for that.',
    areAdded
      ? `They were written to ${where}. Read them before you commit.`
      : `"--add-checks" writes them to ${where}.`,
  ]
  const entries = closed > 0 ? [{ text: sentences.filter(Boolean).join(' ') }] : []
  return { title: ['Suggested checks'], noun: 'note', role: 'context', entries }
}

const notCountedSection = ({ whyUnscored, extent, unaudited, counts, sampled }: AuditResult): Section => ({
  title: ['What was not scored'],
  noun: 'reason',
  role: 'context',
  warns: true,
  mostInLog: 5,
  entries: [
    ...(extent !== 'whole'
      ? [{ text: 'The run had only some of the cases, so the share says nothing of the others.' }]
      : []),
    ...groupBy(unaudited, ({ reason }) => reason).map((cases) => ({
      label: `${count(cases.length, 'case')} not audited`,
      names: cases.map(({ id }) => ({ name: id })),
      text: cases[0].reason,
    })),
    ...whyUnscored.map(({ reason, place, spoilings }) => ({
      label: `${count(spoilings, 'spoiling')} unscored, and so not caught`,
      text: reason,
      place,
    })),
    ...(counts.unjudged > 0
      ? [
          {
            text: `The judges were asked about ${sampled.toLocaleString('en-US')} of the ${count(sampled + counts.unjudged, 'spoiling')} that nothing else caught, in a seeded sample. Holes among the others are not listed. "judge-sample" sets its size.`,
          },
        ]
      : []),
  ],
})

const idleSection = ({ idleMetrics }: AuditResult): Section => ({
  title: ['Metrics that caught nothing'],
  noun: 'metric',
  role: 'aside',
  entries: idleMetrics.map(({ name, place, scored }) => ({
    label: name,
    text: `It passed all ${count(scored, 'spoiling')} that it scored. It may be too lax, or look for something that no spoiling does.`,
    place,
    annotation: { title: `${name} caught nothing` },
  })),
})

function slipsSection({ bySlip, counts }: AuditResult): Section {
  const outcomes = (['caught', 'missed', 'unscored', 'unjudged'] as const).filter(
    (outcome, index) => index < 2 || counts[outcome] > 0,
  )
  const columns = [
    { title: 'Spoiling' },
    ...outcomes.map((outcome) => ({ title: capitalized(outcome), isNumeric: true as const })),
  ]
  const rows = bySlip.map((row) => [
    [capitalized(row.slip)],
    ...outcomes.map((outcome) => [row[outcome].toLocaleString('en-US')]),
  ])
  return { title: ['By kind'], noun: 'spoiling', role: 'aside', entries: [], table: { columns, rows } }
}

export function tellAudit(audit: AuditResult): Telling {
  const { cases, allowed, holes, spent } = audit
  const facts = [
    count(cases, 'case'),
    allowed > 0 && `${count(allowed, 'more spoiling')} allowed`,
    spendingText(spent),
    audit.suggested.areAdded && `${shareWithChecks(audit)} with the checks that were added`,
  ]
  return {
    title: titleOf(audit),
    facts: facts.filter((fact) => typeof fact === 'string'),
    sections: [
      {
        title: ['Holes'],
        noun: 'hole',
        role: 'context',
        mostInLog: ALL_SLIPS.length,
        entries: holes.map(holeEntry),
      },
      idleSection(audit),
      notCountedSection(audit),
      slipsSection(audit),
      suggestedSection(audit),
      ...promptSections(audit, audit.extent === 'whole'),
      ...floorSection(audit),
    ],
  }
}
