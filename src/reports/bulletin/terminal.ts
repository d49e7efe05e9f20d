import { isError } from '../../core/problem.ts'
import { oneLine } from '../../lib/plain-text.ts'
import { type TerminalAudience, terminalWidth, usesColor } from '../terminal/audience.ts'
import { sectionBlock, tableBlock } from '../terminal/sections.ts'
import { colorsFor } from '../terminal/style.ts'
import { joinBlocks } from '../terminal/terminal.ts'
import type { Bulletin } from './bulletin.ts'

/** The finding leads, and stands again at the end of the log, which is what people see. */
export function printBulletin(bulletin: Bulletin, audience: TerminalAudience): void {
  const { title, facts, sections, problems, verdict } = bulletin
  const page = { colors: colorsFor(usesColor), width: terminalWidth() }
  const { bold, dim, red } = page.colors
  const finding = bold(verdict === 'passed' ? oneLine(title) : red(oneLine(title)))
  const blocks = [
    sections.length > 0 ? [finding] : [],
    ...sections.map((section) => [...sectionBlock(section, page), ...tableBlock(section)]),
    [finding + (facts.length > 0 ? dim(` (${oneLine(facts.join(', '))})`) : '')],
  ]
  audience.stop()
  audience.tell(problems.toSorted((a, b) => Number(isError(a)) - Number(isError(b))))
  process.stdout.write(`\n${[...joinBlocks(blocks)].join('')}`)
}
