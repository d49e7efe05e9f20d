import type { Results } from '../core/results.ts'
import { caseNamer, outcomeOf } from './outcome.ts'
import { clip, count } from './plain-text.ts'
import { formatSeconds } from './score-text.ts'
import { blockerSections } from './summary/blocker-sections.ts'
import { code, paragraphs } from './summary/markdown.ts'
import { errorSection, remarkSection, warningSection } from './summary/note-sections.ts'
import { scoreSections } from './summary/score-sections.ts'
import { fit } from './summary/section.ts'

export interface SummaryOptions {
  maxBytes?: number
  /** How many annotations GitHub had no room for. */
  annotationsLeftOut?: number
}

/** GitHub drops a step's summary that is over 1 MiB. */
const DEFAULT_MAX_BYTES = 1_000_000

function headOf(results: Results, annotationsLeftOut: number): string {
  const { title, detail } = outcomeOf(results)
  const facts = [
    results.agent && `Agent ${code(clip(results.agent, 200))}`,
    formatSeconds(results.seconds),
    annotationsLeftOut > 0 && `${count(annotationsLeftOut, 'annotation')} left out, past GitHub's limit`,
  ]
  return paragraphs([
    `## ${results.verdict === 'passed' ? '✅' : '❌'} ${title}: ${detail}`,
    facts.filter(Boolean).join(' · '),
  ])
}

/** GitHub Markdown for a job summary or a comment. */
export function renderSummary(
  results: Results,
  { maxBytes = DEFAULT_MAX_BYTES, annotationsLeftOut = 0 }: SummaryOptions = {},
): string {
  const nameOf = caseNamer(results.cases)
  const sections = [
    errorSection(results),
    ...blockerSections(results, nameOf),
    ...scoreSections(results, nameOf),
    remarkSection(results, nameOf),
    warningSection(results),
  ]
  return fit(headOf(results, annotationsLeftOut), sections, maxBytes)
}
