import { count } from '../../lib/wording.ts'
import type { Section } from '../../text/section.ts'
import type { Outline } from '../outline/outline.ts'
import { blockerParts } from './blockers.ts'
import { fit, SUMMARY_BYTES, type SummaryPart } from './fit.ts'
import { nextStepsPart } from './next-steps.ts'
import { type Hosting, phrase } from './phrases.ts'
import { errorPart, warningPart } from './problems.ts'
import { scoreParts } from './scores.ts'
import { sectionParts, tableParts } from './sections.ts'
import { link, paragraphs } from './syntax.ts'

export interface SummaryOptions {
  maxBytes?: number
  /** How many annotations GitHub had no room for. */
  annotationsLeftOut?: number
  hosting?: Hosting
}

function headOf(
  { results, title, detail, facts }: Outline,
  { annotationsLeftOut = 0, hosting }: SummaryOptions,
): string {
  const beside = [
    results.agent && phrase(['Agent ', { code: results.agent }]),
    ...facts.map(phrase),
    annotationsLeftOut > 0 && `${count(annotationsLeftOut, 'annotation')} left out, past GitHub's limit`,
    hosting?.runUrl && link('Run', hosting.runUrl),
  ]
  return paragraphs([
    `## ${results.verdict === 'passed' ? '✅' : '❌'} ${title}: ${detail}`,
    beside.filter(Boolean).join(' · '),
  ])
}

/** GitHub Markdown for a job summary or a comment. */
export function renderSummary(outline: Outline, options: SummaryOptions = {}): string {
  const { sections } = outline
  const { problems } = outline.results
  const page = { outline, hosting: options.hosting }
  const partsOfRole = (role: Section['role']): SummaryPart[] =>
    sections.filter((section) => section.role === role).flatMap((section) => sectionParts(section, page))
  const parts = [
    errorPart(problems, page),
    ...partsOfRole('context'),
    ...blockerParts(page),
    ...scoreParts(page),
    ...sections.flatMap(tableParts),
    ...partsOfRole('aside'),
    warningPart(problems, page),
    nextStepsPart(page),
  ]
  return fit(headOf(outline, options), parts, options.maxBytes ?? SUMMARY_BYTES)
}

/** The same for a command that gives no verdict. */
export const renderSections = (title: string, sections: Section[]): string =>
  fit(
    `## ${title}`,
    sections.flatMap((section) => [...sectionParts(section, {}), ...tableParts(section)]),
    SUMMARY_BYTES,
  )
