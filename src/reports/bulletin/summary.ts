import type { Section } from '../../text/section.ts'
import { fit, SUMMARY_BYTES, type SummaryPart } from '../markdown/fit.ts'
import { type Hosted, type Hosting, phrase } from '../markdown/phrases.ts'
import { errorPart, warningPart } from '../markdown/problems.ts'
import { sectionHead, sectionParts, tableParts } from '../markdown/sections.ts'
import { link, paragraphs } from '../markdown/syntax.ts'
import type { Bulletin } from './bulletin.ts'

/** A part without items is not shown, so a section without entries needs its heading to be one. */
const partsOf = (section: Section, page: Hosted): SummaryPart[] => [
  ...(section.entries.length > 0
    ? sectionParts(section, page)
    : [{ items: [sectionHead(section)], noun: 'heading', priority: 0, frame: paragraphs }]),
  ...tableParts(section),
]

/** GitHub Markdown, for summary.md and the job summary. */
export function renderBulletinSummary(bulletin: Bulletin, hosting?: Hosting): string {
  const { title, facts, sections, problems, verdict, dataFile } = bulletin
  const beside = [...facts.map((fact) => phrase([fact])), hosting?.runUrl && link('Run', hosting.runUrl)]
  const head = paragraphs([
    `## ${verdict === 'passed' ? '' : '❌ '}${phrase([title])}`,
    beside.filter(Boolean).join(' · '),
  ])
  const parts = [
    errorPart(problems, { hosting }),
    ...sections.flatMap((section) => partsOf(section, { hosting })),
    warningPart(problems, { hosting }),
  ]
  return fit(head, parts, SUMMARY_BYTES, dataFile)
}
