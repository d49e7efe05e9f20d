import { formatPlace, isError, type Problem } from '../../core/problem.ts'
import { clip } from '../../lib/wording.ts'
import type { StoredResults } from '../../results/schema.ts'
import type { SummaryPart } from './fit.ts'
import { log } from './phrases.ts'
import { code, paragraphs, prose } from './syntax.ts'

const LONGEST_PROBLEM = 2000

const problemText = ({ place, message }: Problem): string =>
  `${place ? `${code(formatPlace(place))}: ` : ''}${prose(clip(message, LONGEST_PROBLEM))}`

export const errorPart = ({ problems }: StoredResults): SummaryPart => ({
  items: problems
    .filter(isError)
    .map((problem) => paragraphs([`❌ ${problemText(problem)}`, log('Details', problem.detail)])),
  noun: 'error',
  priority: 0,
  frame: (items) => paragraphs(['### What to fix', ...items]),
})

export const warningPart = ({ problems }: StoredResults): SummaryPart => ({
  items: problems
    .filter((problem) => !isError(problem))
    .map(
      (problem) => `- **${problem.severity === 'warning' ? 'Warning' : 'Notice'}** · ${problemText(problem)}`,
    ),
  noun: 'warning',
  priority: 5,
  essential: true,
  frame: (items) => `### Warnings and notices\n\n${items.join('\n')}`,
})
