import { caseKey } from '../../../core/case-ref.ts'
import { formatPlace } from '../../../core/problem.ts'
import { type Phrase, plainText } from '../../../text/section.ts'
import type { Outline } from '../../outline/outline.ts'
import type { Mention, SectionView } from '../page/view.ts'
import { unitOfRun } from './units.ts'

export function sectionViews({ sections, results, nameOf }: Outline): SectionView[] {
  // A section may need the file to tell a case from one that is not on the page, such as a removed one.
  const links = new Map(
    results.cases.flatMap((result) =>
      [nameOf(result), caseKey(result)].map((name) => [name, nameOf(result)] as const),
    ),
  )
  const linked = (mention: Mention): Mention => ({ ...mention, link: links.get(mention.name) })
  const cellView = (cell: Phrase): (string | Mention)[] =>
    cell.map((piece) => {
      if (typeof piece !== 'string') return linked({ name: piece.code })
      const unit = unitOfRun(piece)
      return unit ? `${piece} (${unit}s)` : piece
    })

  return sections.map((section) => {
    const { title, role, warns, blocks, entries, table } = section
    return {
      title: plainText(title),
      role,
      warns,
      blocks,
      entries: entries.map(({ label, names = [], text, place }) => ({
        label,
        names: section.namesAgentParts ? names : names.map(linked),
        text,
        place: place?.line ? formatPlace(place) : undefined,
      })),
      table: table?.rows.length ? { ...table, rows: table.rows.map((row) => row.map(cellView)) } : undefined,
    }
  })
}
