import type { Results } from '../../core/results.ts'
import { formatSeconds } from '../../core/score-text.ts'
import { clip, count } from '../../lib/wording.ts'
import { isIntact, partialText, replayText } from '../../review/weakening/section.ts'
import { caseNamer } from '../case-names.ts'
import { outcomeOf } from '../outline/headline.ts'
import { blockerSections } from './blockers.ts'
import { changeSections } from './change-sections.ts'
import { fit } from './fit.ts'
import { coverageSection, errorSection, remarkSection, warningSection } from './problems.ts'
import { scoreSections } from './scores.ts'
import { code, paragraphs } from './syntax.ts'
import { weakeningSections } from './weakening-sections.ts'

export interface SummaryOptions {
  maxBytes?: number
  /** How many annotations GitHub had no room for. */
  annotationsLeftOut?: number
  /** The page of the workflow run, for a comment to link to. */
  runUrl?: string
}

/** GitHub drops a step's summary that is over 1 MiB. */
const DEFAULT_MAX_BYTES = 1_000_000

function headOf(results: Results, { annotationsLeftOut = 0, runUrl }: SummaryOptions): string {
  const { title, detail } = outcomeOf(results)
  const facts = [
    results.agent && `Agent ${code(clip(results.agent, 200))}`,
    formatSeconds(results.seconds),
    replayText(results, (folder) => code(clip(folder, 200))),
    results.weakening &&
      isIntact(results.weakening) &&
      `gate not weakened since ${code(results.weakening.base)}`,
    annotationsLeftOut > 0 && `${count(annotationsLeftOut, 'annotation')} left out, past GitHub's limit`,
    runUrl && `[Run](${runUrl})`,
  ]
  return paragraphs([
    `## ${results.verdict === 'passed' ? '✅' : '❌'} ${title}: ${detail}`,
    facts.filter(Boolean).join(' · '),
    results.partial && `> [!WARNING]\n> ${partialText(results.partial)}`,
  ])
}

/** GitHub Markdown for a job summary or a comment. */
export function renderSummary(results: Results, options: SummaryOptions = {}): string {
  const nameOf = caseNamer(results.cases)
  const sections = [
    errorSection(results),
    ...changeSections(results),
    ...weakeningSections(results),
    ...blockerSections(results, nameOf),
    ...scoreSections(results, nameOf),
    coverageSection(results),
    remarkSection(results, nameOf),
    warningSection(results),
  ]
  return fit(headOf(results, options), sections, options.maxBytes ?? DEFAULT_MAX_BYTES)
}
