import { count } from '../../lib/wording.ts'
import type { StoredResults } from '../../results/schema.ts'
import type { Section } from '../../text/section.ts'

export function partialSection({ partial }: StoredResults): Section[] {
  if (!partial) return []
  const text = `Only some of the planned cases were chosen, which leaves out ${count(partial.leftOut, 'case')}.`
  return [
    {
      title: ['Partial verdict'],
      noun: 'note on the verdict',
      role: 'context',
      warns: true,
      inVerdict: 'a partial verdict',
      entries: [{ text }],
    },
  ]
}
