import { isError, type Problem } from '../../core/problem.ts'
import { clip } from '../../lib/wording.ts'
import type { SummaryPart } from './fit.ts'
import { log, placeLink, type Hosted } from './phrases.ts'
import { paragraphs, prose } from './syntax.ts'

const LONGEST_PROBLEM = 2000

const problemText = ({ place, message }: Problem, page: Hosted): string =>
  `${place ? `${placeLink(place, page)}: ` : ''}${prose(clip(message, LONGEST_PROBLEM))}`

export const errorPart = (problems: Problem[], page: Hosted): SummaryPart => ({
  items: problems
    .filter(isError)
    .map((problem) => paragraphs([`❌ ${problemText(problem, page)}`, log('Details', problem.detail)])),
  noun: 'error',
  priority: 0,
  frame: (items) => paragraphs(['### What to fix', ...items]),
})

export const warningPart = (problems: Problem[], page: Hosted): SummaryPart => ({
  items: problems
    .filter((problem) => !isError(problem))
    .map(
      (problem) =>
        `- **${problem.severity === 'warning' ? 'Warning' : 'Notice'}** · ${problemText(problem, page)}`,
    ),
  noun: 'warning',
  priority: 5,
  essential: true,
  frame: (items) => `### Warnings and notices\n\n${items.join('\n')}`,
})
