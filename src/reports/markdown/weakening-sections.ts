import type { Weakening } from '../../core/comparisons.ts'
import { formatPlace } from '../../core/problem.ts'
import type { Results } from '../../core/results.ts'
import { capitalized, clip, listSome } from '../../lib/wording.ts'
import { blockingText, unreadableText } from '../../review/weakening/section.ts'
import type { Section } from './fit.ts'
import { shortProse } from './phrases.ts'
import { code, collapsed, paragraphs } from './syntax.ts'

const FINDINGS_IN_VIEW = 15
const MOST_CASES_NAMED = 5

function findingItem({ kind, message, place, cases }: Weakening): string {
  const names = listSome(
    cases.map((id) => code(clip(id, 100))),
    MOST_CASES_NAMED,
  )
  const facts = [`**${capitalized(kind)}**`, names, place?.line && code(formatPlace(place))]
  return `- ${facts.filter(Boolean).join(' · ')}<br>${shortProse(message)}`
}

export function weakeningSections({ weakening }: Results): Section[] {
  if (!weakening) return []
  const { base, findings, unreadable, blocks } = weakening
  const icon = blocks ? '❌' : '⚠️'
  const items = findings.map(findingItem)
  const remedy = blocks && shortProse(blockingText(weakening))
  return [
    {
      items: unreadable ? [shortProse(unreadableText(weakening))] : [],
      noun: 'note on the base',
      priority: 0,
      frame: (notes) => paragraphs([`### ${icon} Base not compared`, ...notes, items.length === 0 && remedy]),
    },
    {
      items: items.slice(0, FINDINGS_IN_VIEW),
      noun: 'weakening',
      priority: 1,
      essential: true,
      frame: (shown) =>
        paragraphs([`### ${icon} The gate is weaker than at ${code(base)}`, remedy, shown.join('\n')]),
    },
    {
      items: items.slice(FINDINGS_IN_VIEW),
      noun: 'further weakening',
      priority: 2,
      frame: (shown) => collapsed('<b>More that weakens the gate</b>', shown.join('\n')),
    },
  ]
}
