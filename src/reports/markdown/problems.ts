import { formatPlace, isError, type Problem } from '../../core/problem.ts'
import type { Results } from '../../core/results.ts'
import { clip, listSome } from '../../lib/wording.ts'
import { coverageGaps } from '../../review/weakening/section.ts'
import type { NameOf } from '../case-names.ts'
import { allRemarks } from '../outline/remarks.ts'
import type { Section } from './fit.ts'
import { caseNames, log, shortProse } from './phrases.ts'
import { code, paragraphs, prose } from './syntax.ts'

const LONGEST_PROBLEM = 2000
const MOST_UNTESTED_NAMED = 50

const problemText = ({ place, message }: Problem): string =>
  `${place ? `${code(formatPlace(place))}: ` : ''}${prose(clip(message, LONGEST_PROBLEM))}`

export const errorSection = ({ problems }: Results): Section => ({
  items: problems
    .filter(isError)
    .map((problem) => paragraphs([`❌ ${problemText(problem)}`, log('Details', problem.detail)])),
  noun: 'error',
  priority: 0,
  frame: (items) => paragraphs(['### What to fix', ...items]),
})

export const coverageSection = (results: Results): Section => ({
  items: coverageGaps(results).map(
    ({ label, names }) => `- **${label}** · ${listSome(names.map(code), MOST_UNTESTED_NAMED)}`,
  ),
  noun: 'coverage list',
  priority: 5,
  essential: true,
  frame: (items) => `### Not covered\n\n${items.join('\n')}`,
})

export const remarkSection = ({ cases }: Results, nameOf: NameOf): Section => ({
  items: allRemarks(cases).map(
    ({ kind, text, cases: about }) =>
      `- **${kind}** · ${about.length > 0 ? `${caseNames(about, nameOf)} · ` : ''}${shortProse(text)}`,
  ),
  noun: 'remark',
  priority: 5,
  essential: true,
  frame: (items) => `### Worth knowing\n\n${items.join('\n')}`,
})

export const warningSection = ({ problems }: Results): Section => ({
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
