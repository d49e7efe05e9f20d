import { count } from '../../lib/wording.ts'
import type { Section } from '../../text/section.ts'
import type { Outline } from '../outline/outline.ts'
import { blockerParts } from './blockers.ts'
import { fit, type SummaryPart } from './fit.ts'
import { errorPart, warningPart } from './problems.ts'
import { scoreParts } from './scores.ts'
import { phrase, sectionParts } from './sections.ts'
import { paragraphs } from './syntax.ts'

export interface SummaryOptions {
  maxBytes?: number
  /** How many annotations GitHub had no room for. */
  annotationsLeftOut?: number
  /** The page of the workflow run, for a comment to link to. */
  runUrl?: string
}

/** GitHub drops a step's summary that is over 1 MiB. */
const DEFAULT_MAX_BYTES = 1_000_000

function headOf(
  { results, title, detail, facts }: Outline,
  { annotationsLeftOut = 0, runUrl }: SummaryOptions,
): string {
  const beside = [
    results.agent && phrase(['Agent ', { code: results.agent }]),
    ...facts.map(phrase),
    annotationsLeftOut > 0 && `${count(annotationsLeftOut, 'annotation')} left out, past GitHub's limit`,
    runUrl && `[Run](${runUrl})`,
  ]
  return paragraphs([
    `## ${results.verdict === 'passed' ? '✅' : '❌'} ${title}: ${detail}`,
    beside.filter(Boolean).join(' · '),
  ])
}

/** GitHub Markdown for a job summary or a comment. */
export function renderSummary(outline: Outline, options: SummaryOptions = {}): string {
  const { results, sections, nameOf } = outline
  const partsOfRole = (role: Section['role']): SummaryPart[] =>
    sections.filter((section) => section.role === role).flatMap(sectionParts)
  const parts = [
    errorPart(results),
    ...partsOfRole('context'),
    ...blockerParts(outline),
    ...scoreParts(results, nameOf),
    ...partsOfRole('aside'),
    warningPart(results),
  ]
  return fit(headOf(outline, options), parts, options.maxBytes ?? DEFAULT_MAX_BYTES)
}

/** The same for a command that gives no verdict. */
export const renderSections = (title: string, sections: Section[]): string =>
  fit(`## ${title}`, sections.flatMap(sectionParts), DEFAULT_MAX_BYTES)
