import { formatPlace, isError, type Place, type Problem } from '../../core/problem.ts'
import { bySet, type CaseResult, countCases, type Results } from '../../core/results.ts'
import { formatSeconds } from '../../core/score-text.ts'
import { fill, hang, oneLine, printable, withoutCommands } from '../../lib/plain-text.ts'
import { count, listSome } from '../../lib/wording.ts'
import { replayText } from '../../review/weakening/section.ts'
import { caseNamer, type NameOf } from '../case-names.ts'
import { blockerLines } from '../outline/blocker-text.ts'
import { type BlockerGroup, headlineOf, whatBlocks } from '../outline/blockers.ts'
import { outcomeOf } from '../outline/headline.ts'
import { allRemarks } from '../outline/remarks.ts'
import { type ReviewBlock, reviewBlocks } from '../review-blocks.ts'
import { detailsOf } from './details.ts'
import { type Colors, colorsFor, gatingScores, layOut, paintStatus } from './style.ts'

interface Page {
  colors: Colors
  width: number
  nameOf: NameOf
}

const MOST_CASES_NAMED = 20
const SEVERITY_COLORS = { error: 'red', warning: 'yellow', notice: 'cyan' } as const

const paragraph = (text: string, indent: number, { width, colors }: Page): string[] =>
  layOut([{ depth: 0, label: '', text }], indent, width, colors)

const joinBlocks = (blocks: string[][]): string =>
  withoutCommands(
    blocks
      .filter((lines) => lines.length > 0)
      .map((lines) => `${lines.join('\n')}\n`)
      .join('\n'),
  )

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
  joinBlocks([problems.flatMap((problem) => problemLines(problem, colorsFor(color)))])

const caseHeading = (result: CaseResult, { colors, nameOf }: Page): string =>
  `${paintStatus(result.status, colors)} ${colors.bold(oneLine(nameOf(result)))}`

function groupHeading(cases: CaseResult[], page: Page): string[] {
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

function passLines(result: CaseResult, page: Page): string[] {
  const scores = gatingScores(result).map((text, index, all) => (index < all.length - 1 ? `${text},` : text))
  const fits = `PASSED ${page.nameOf(result)}  ${scores.join(' ')}`.length <= page.width
  if (fits) return [`${caseHeading(result, page)}  ${page.colors.dim(scores.join(' '))}`]
  return [caseHeading(result, page), page.colors.dim(hang('  ', fill(scores, page.width - 2)))]
}

const detailLines = (result: CaseResult, page: Page): string[] => [
  caseHeading(result, page),
  ...detailsOf(result).flatMap(({ heading, lines }) => [
    heading,
    ...layOut(lines, 1, page.width, page.colors),
  ]),
]

const remarkLines = ({ cases }: Results, page: Page): string[] =>
  allRemarks(cases).flatMap(({ kind, text, cases: about }) => {
    const names = about.length > 0 ? `${listSome(about.map(page.nameOf), MOST_CASES_NAMED)}: ` : ''
    return layOut([{ depth: 0, label: `${kind}: `, text: names + text }], 0, page.width, page.colors)
  })

const reviewLines = ({ title, lines }: ReviewBlock, page: Page): string[] => [
  page.colors.bold(oneLine(title)),
  ...layOut(lines, 1, page.width, page.colors),
]

/** ADK's own closing lines, in which a case that was not evaluated counts as failed. */
const adkSummary = ({ cases }: Results): string[] => [
  'Eval Run Summary',
  ...bySet(cases).flatMap((group) => [
    `${oneLine(group.set.id)}:`,
    `  Tests passed: ${countCases(group, 'PASSED')}`,
    `  Tests failed: ${group.cases.length - countCases(group, 'PASSED')}`,
  ]),
]

function verdictLine(results: Results, colors: Colors): string {
  const { title, detail } = outcomeOf(results)
  const warnings = results.problems.filter(({ severity }) => severity === 'warning').length
  const asides = [
    formatSeconds(results.seconds),
    replayText(results, oneLine),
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

/** What blocks comes last but for the verdict, since the end of a log is what people see. */
export function renderTerminal(
  results: Results,
  { color, detailed, passesListed, width }: TerminalOptions,
): string {
  const page = { colors: colorsFor(color), width, nameOf: caseNamer(results.cases) }
  const passes = passesListed ? [] : results.cases.filter(({ status }) => status === 'PASSED')
  return joinBlocks([
    ...results.problems.filter(isError).map((problem) => problemLines(problem, page.colors)),
    ...(detailed
      ? results.cases.map((result) => detailLines(result, page))
      : [passes.flatMap((result) => passLines(result, page))]),
    remarkLines(results, page),
    ...reviewBlocks(results).map((block) => reviewLines(block, page)),
    ...whatBlocks(results).map((group) => groupLines(group, page)),
    results.cases.length > 0 ? adkSummary(results) : [],
    [verdictLine(results, page.colors)],
  ])
}
