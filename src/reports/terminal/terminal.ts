import { join } from 'node:path'
import { formatPlace, isError, type Problem } from '../../core/problem.ts'
import { bySet, countCases, type StoredCase } from '../../core/stored-case.ts'
import { fill, hang, oneLine, printable, withoutCommands } from '../../lib/plain-text.ts'
import { count } from '../../lib/wording.ts'
import type { StoredResults } from '../../results/schema.ts'
import { plainText, type Section } from '../../text/section.ts'
import { sectionLines } from '../../text/section-text.ts'
import { causesOf } from '../outline/causes.ts'
import { nextSteps } from '../outline/next-steps.ts'
import type { Outline } from '../outline/outline.ts'
import { spendingSection } from '../outline/spending.ts'
import { detailsOf } from './details.ts'
import { caseHeading, type Page, paragraph } from './page.ts'
import { sectionBlock, tableBlock } from './sections.ts'
import { type Colors, colorsFor, gatingScores, layOut } from './style.ts'
import { whatBlocks } from './what-blocks.ts'

const SEVERITY_COLORS = { error: 'red', warning: 'yellow', notice: 'cyan' } as const

/** Puts an empty line between blocks. */
export function* joinBlocks(blocks: Iterable<string[]>): Generator<string> {
  let gap = ''
  for (const lines of blocks) {
    if (lines.length === 0) continue
    yield withoutCommands(`${gap}${lines.join('\n')}\n`)
    gap = '\n'
  }
}

function problemLines({ severity, place, message, detail }: Problem, colors: Colors): string[] {
  const where = place ? `${oneLine(formatPlace(place))}: ` : ''
  const text = printable(message).replaceAll('\n', '\n  ')
  return [
    `${colors.bold(colors[SEVERITY_COLORS[severity]](severity))} ${where}${text}`,
    ...(detail ? [colors.dim(hang('    ', printable(detail).trimEnd()))] : []),
  ]
}

/** Problems as `severity file:line: message`, or nothing if there are none. */
export const renderProblems = (problems: Problem[], { color }: { color: boolean }): string =>
  [...joinBlocks([problems.flatMap((problem) => problemLines(problem, colorsFor(color)))])].join('')

function passLines(result: StoredCase, page: Page): string[] {
  const scores = gatingScores(result).map((text, index, all) => (index < all.length - 1 ? `${text},` : text))
  const fits = `PASSED ${page.outline.nameOf(result)}  ${scores.join(' ')}`.length <= page.width
  if (fits) return [`${caseHeading(result, page)}  ${page.colors.dim(scores.join(' '))}`]
  return [caseHeading(result, page), page.colors.dim(hang('  ', fill(scores, page.width - 2)))]
}

const detailLines = (result: StoredCase, page: Page): string[] => [
  caseHeading(result, page),
  ...detailsOf(result).flatMap(({ heading, lines }) => [
    heading,
    ...layOut(lines, 1, page.width, page.colors),
  ]),
]

function nextBlock(outputDir: string | undefined, page: Page): string[] {
  const { outline, colors } = page
  const steps = nextSteps(outline).flatMap(({ text, command }) => [
    ...paragraph(plainText(text), 1, page),
    ...(command ? [colors.cyan(`    ${command}`)] : []),
  ])
  if (outputDir && outline.causes.length > 0)
    steps.push(`  Every conversation is in ${oneLine(join(outputDir, 'report.html'))}`)
  return steps.length > 0 ? [colors.bold('What to do next'), ...steps] : []
}

/** ADK's own closing lines, in which a case that was not evaluated counts as failed. */
const adkSummary = ({ cases }: StoredResults): string[] => [
  'Eval Run Summary',
  ...bySet(cases).flatMap((group) => [
    `${oneLine(group.set.id)}:`,
    `  Tests passed: ${countCases(group, 'PASSED')}`,
    `  Tests failed: ${group.cases.length - countCases(group, 'PASSED')}`,
  ]),
]

function verdictLine({ results, title, detail, facts }: Outline, colors: Colors): string {
  const warnings = results.problems.filter(({ severity }) => severity === 'warning').length
  const asides = [
    ...facts.map((fact) => oneLine(plainText(fact))),
    warnings > 0 && count(warnings, 'warning'),
  ]
  const paint = results.verdict === 'passed' ? colors.green : colors.red
  return `${colors.bold(paint(`${title}: ${detail}`))} ${colors.dim(`(${asides.filter(Boolean).join(', ')})`)}`
}

export interface TerminalOptions {
  color: boolean
  detailed: boolean
  /** Progress has already given each case a line. */
  passesListed?: boolean
  /** Set if the reports were written, and their reader can open them there. */
  outputDir?: string
  width: number
}

export const renderTerminal = (outline: Outline, options: TerminalOptions): Iterable<string> =>
  joinBlocks(reportBlocks(outline, options))

/** What blocks comes after the sections, since the end of a log is what people see. */
function* reportBlocks(
  outline: Outline,
  { color, detailed, passesListed, outputDir, width }: TerminalOptions,
): Generator<string[]> {
  const { results, sections } = outline
  const page = { outline, colors: colorsFor(color), width }
  for (const problem of results.problems.filter(isError)) yield problemLines(problem, page.colors)
  if (detailed) for (const result of results.cases) yield detailLines(result, page)
  else if (!passesListed)
    yield results.cases.flatMap((result) => (result.status === 'PASSED' ? passLines(result, page) : []))
  for (const role of ['aside', 'context']) {
    const told = sections.filter((section) => section.role === role && sectionLines(section).length > 0)
    yield* told.map((section) => sectionBlock(section, page))
  }
  yield* whatBlocks(page, { all: detailed })
  yield* sections.map(tableBlock)
  yield nextBlock(outputDir, page)
  if (results.cases.length > 0) yield adkSummary(results)
  yield [verdictLine(outline, page.colors)]
}

/** Why one case blocks, as the closing report would tell it if there were no other. */
export function renderCase(
  outline: Outline,
  result: StoredCase,
  { color, width }: Pick<TerminalOptions, 'color' | 'width'>,
): string {
  const { results, blockersOf, trendOf } = outline
  const alone = {
    ...outline,
    results: { ...results, cases: [result] },
    causes: causesOf([result], blockersOf, trendOf),
  }
  return [...joinBlocks(whatBlocks({ outline: alone, colors: colorsFor(color), width }, { all: true }))].join(
    '',
  )
}

/** In place of the closing report, for runs that were only measured: the findings, and why some cases have none. */
export function renderMeasured(
  outline: Outline,
  { sections, unmeasured }: { sections: Section[]; unmeasured: StoredCase[] },
  { color, width }: Pick<TerminalOptions, 'color' | 'width'>,
): Iterable<string> {
  const { results, blockersOf, trendOf } = outline
  const causes = causesOf(unmeasured, blockersOf, trendOf)
  const page = { outline: { ...outline, causes }, colors: colorsFor(color), width }
  return joinBlocks([
    ...results.problems.filter(isError).map((problem) => problemLines(problem, page.colors)),
    ...sections.map((section) => [...sectionBlock(section, page), ...tableBlock(section)]),
    ...whatBlocks(page, { all: true }),
    ...spendingSection(results).map((section) => [...sectionBlock(section, page), ...tableBlock(section)]),
  ])
}
