import { formatPlace, isError, type Place, type Problem } from '../../core/problem.ts'
import { bySet, countCases, type StoredCase } from '../../core/stored-case.ts'
import { fill, hang, oneLine, printable, withoutCommands } from '../../lib/plain-text.ts'
import { count, listSome } from '../../lib/wording.ts'
import type { StoredResults } from '../../results/schema.ts'
import type { NameOf } from '../../text/case-names.ts'
import { plainText, type Section } from '../../text/section.ts'
import { sectionLines, tableLines } from '../../text/section-text.ts'
import { blockerLines } from '../outline/blocker-text.ts'
import { type BlockerGroup, headlineOf, whatBlocks } from '../outline/blockers.ts'
import type { Outline } from '../outline/outline.ts'
import { detailsOf } from './details.ts'
import { type Colors, colorsFor, gatingScores, layOut, paintStatus } from './style.ts'

interface Page {
  colors: Colors
  width: number
  nameOf: NameOf
}

const MOST_CASES_NAMED = 20
/** Beside a longer one, the text would have too little of the line. */
const LONGEST_HANGING_LABEL = 28
const SEVERITY_COLORS = { error: 'red', warning: 'yellow', notice: 'cyan' } as const

const paragraph = (text: string, indent: number, { width, colors }: Page): string[] =>
  layOut([{ depth: 0, label: '', text }], indent, width, colors)

/** Puts an empty line between blocks. */
function* joinBlocks(blocks: Iterable<string[]>): Generator<string> {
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

const caseHeading = (result: StoredCase, { colors, nameOf }: Page): string =>
  `${paintStatus(result.status, colors)} ${colors.bold(oneLine(nameOf(result)))}`

function groupHeading(cases: StoredCase[], page: Page): string[] {
  const { colors, nameOf } = page
  if (cases.length === 1) return cases.map((result) => caseHeading(result, page))
  const blocked = colors.bold(colors.red('BLOCKED'))
  if (cases.length === 0) return [`${blocked} ${colors.bold('the run as a whole')}`]
  return [
    `${blocked} ${colors.bold(`${count(cases.length, 'case')}, for one reason`)}`,
    ...paragraph(listSome(cases.map(nameOf), MOST_CASES_NAMED), 1, page),
  ]
}

const placeLine = (place: Place | undefined, { colors }: Page): string[] =>
  place ? [colors.dim(`    at ${oneLine(formatPlace(place))}`)] : []

const groupLines = ({ cases, blockers }: BlockerGroup, page: Page): string[] => [
  ...groupHeading(cases, page),
  ...blockers.flatMap((blocker) => [
    ...paragraph(headlineOf(blocker), 1, page).map(page.colors.bold),
    ...placeLine(blocker.kind === 'fault' ? blocker.fault.place : blocker.place, page),
    ...layOut(blockerLines(blocker), 2, page.width, page.colors),
  ]),
]

function passLines(result: StoredCase, page: Page): string[] {
  const scores = gatingScores(result).map((text, index, all) => (index < all.length - 1 ? `${text},` : text))
  const fits = `PASSED ${page.nameOf(result)}  ${scores.join(' ')}`.length <= page.width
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

const sectionBlock = (section: Section, { colors, width }: Page): string[] => [
  colors.bold(oneLine(plainText(section.title))),
  ...layOut(
    sectionLines(section).flatMap(({ label, text }) =>
      label.length > LONGEST_HANGING_LABEL
        ? [
            { depth: 0, label: '', text: label },
            { depth: 1, label: '', text },
          ]
        : { depth: 0, label, text },
    ),
    1,
    width,
    colors,
  ),
  ...(section.table ? tableLines(section.table) : []).map((line) => `  ${line}`),
]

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
  width: number
}

export const renderTerminal = (outline: Outline, options: TerminalOptions): Iterable<string> =>
  joinBlocks(reportBlocks(outline, options))

/** What blocks comes last but for the verdict, since the end of a log is what people see. */
function* reportBlocks(
  outline: Outline,
  { color, detailed, passesListed, width }: TerminalOptions,
): Generator<string[]> {
  const { results, sections, sharedBlockers, nameOf } = outline
  const page = { colors: colorsFor(color), width, nameOf }
  for (const problem of results.problems.filter(isError)) yield problemLines(problem, page.colors)
  if (detailed) for (const result of results.cases) yield detailLines(result, page)
  else if (!passesListed)
    yield results.cases.flatMap((result) => (result.status === 'PASSED' ? passLines(result, page) : []))
  for (const role of ['aside', 'context'])
    yield* sections.filter((section) => section.role === role).map((section) => sectionBlock(section, page))
  for (const group of whatBlocks(results.cases, sharedBlockers)) yield groupLines(group, page)
  if (results.cases.length > 0) yield adkSummary(results)
  yield [verdictLine(outline, page.colors)]
}

/** In place of the closing report, for runs that were only measured: the findings, and why some cases have none. */
export function renderMeasured(
  { results, sharedBlockers, nameOf }: Outline,
  { sections, unmeasured }: { sections: Section[]; unmeasured: StoredCase[] },
  { color, width }: Pick<TerminalOptions, 'color' | 'width'>,
): Iterable<string> {
  const page = { colors: colorsFor(color), width, nameOf }
  return joinBlocks([
    ...results.problems.filter(isError).map((problem) => problemLines(problem, page.colors)),
    ...sections.map((section) => sectionBlock(section, page)),
    ...Array.from(whatBlocks(unmeasured, sharedBlockers), (group) => groupLines(group, page)),
  ])
}
