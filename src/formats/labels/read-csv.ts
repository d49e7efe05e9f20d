// Each row of a CSV is a conversation of one turn, with one label.
import { collectProblems, InputError, type Problem } from '../../core/problem.ts'
import { groupBy } from '../../lib/group-by.ts'
import type { Root } from '../../lib/root.ts'
import { nearMiss } from '../../lib/spelling.ts'
import { clip, count, listSome } from '../../lib/wording.ts'
import { readText } from '../text-file.ts'
import { type CsvRow, csvRows } from './csv-rows.ts'
import type { LabelEntry } from './entry.ts'

/** Each column with its other names, which count only where its own is absent. */
const COLUMNS = {
  question: ['prompt', 'input'],
  answer: ['response', 'output'],
  verdict: ['label'],
  reference: ['expected', 'expected answer', 'reference answer'],
  rubric: [],
  metric: [],
  note: ['notes', 'comment'],
}

type CsvColumn = keyof typeof COLUMNS

const NAMES = Object.keys(COLUMNS) as CsvColumn[]
const REQUIRED: CsvColumn[] = ['question', 'answer', 'verdict']
const PASSES = ['pass', 'passed', 'yes', 'true', '1']
const FAILS = ['fail', 'failed', 'no', 'false', '0']
const WITH_REFERENCE = 'final_response_match_v2'
const WITH_RUBRIC = 'rubric_based_final_response_quality_v1'

/** The position of each column, or -1. */
function findColumns({ cells, place }: CsvRow, problems: Problem[]): Record<CsvColumn, number> {
  const headers = cells.map((cell) => cell.trim().toLowerCase().replaceAll('_', ' '))
  const positionOf = (name: CsvColumn): number => {
    const header = [name, ...COLUMNS[name]].find((one) => headers.includes(one)) ?? name
    if (headers.indexOf(header) === headers.lastIndexOf(header)) return headers.indexOf(header)
    throw InputError.of(`Two columns are named "${header}". Rename the one that does not count.`, place)
  }
  const absent = NAMES.filter((name) => positionOf(name) < 0)
  const lacking = REQUIRED.filter((name) => absent.includes(name))
  if (lacking.length > 0) {
    const found = listSome(
      cells.map((cell) => `"${clip(cell, 30)}"`),
      10,
    )
    const remedy = `The first row must name the columns ${REQUIRED.join(', ')}, and it has ${found}.`
    throw InputError.of(`There is no column "${lacking.join('" or "')}". ${remedy}`, place)
  }
  for (const cell of cells) {
    const meant = nearMiss(cell, absent)
    const message = `The column "${cell}" is not read. If it is meant as "${meant}", rename it.`
    if (meant) problems.push({ severity: 'warning', message, place })
  }
  return Object.fromEntries(NAMES.map((name) => [name, positionOf(name)])) as Record<CsvColumn, number>
}

function entryOf({ cells, place }: CsvRow, columns: Record<CsvColumn, number>, width: number): LabelEntry {
  const cell = (name: CsvColumn): string => cells[columns[name]]?.trim() ?? ''
  const refuse = (message: string): InputError => InputError.of(message, place)
  if (cells.slice(width).some((extra) => extra.trim()))
    throw refuse(
      'This row has more cells than there are columns. Put quotes around a cell that holds the separator.',
    )

  const [word, reference, rubric] = [cell('verdict').toLowerCase(), cell('reference'), cell('rubric')]
  const verdict = PASSES.includes(word) ? 'pass' : FAILS.includes(word) ? 'fail' : undefined
  if (word && !verdict)
    throw refuse(
      `"${clip(cell('verdict'), 60)}" is not a verdict. Write pass or fail, yes or no, true or false, or 1 or 0.`,
    )
  if (verdict && !cell('question')) throw refuse('This row has no question. Fill it in.')
  if (verdict && !cell('metric') && !reference === !rubric) {
    const has = reference ? 'both a reference and a rubric' : 'neither a reference nor a rubric'
    throw refuse(`This row has ${has}, so its metric is not clear. Name it in a column "metric".`)
  }

  const metric = cell('metric') || (rubric ? WITH_RUBRIC : WITH_REFERENCE)
  const label = {
    turn: 1,
    metric,
    rubric: rubric || undefined,
    verdict,
    note: cell('note') || undefined,
  } as const
  const turn = {
    user: cell('question'),
    answer: cell('answer'),
    expected: reference ? { answer: reference } : undefined,
    rubrics: rubric ? { [metric]: [{ id: rubric, text: rubric }] } : undefined,
  }
  return { label, conversation: { labels: [label], turns: [turn] }, agents: {}, place }
}

export function readCsvEntries(root: Root, path: string, problems: Problem[]): LabelEntry[] {
  const [header, ...rows] = csvRows(readText(root, path), root.show(path))
  if (!header) return []
  const columns = findColumns(header, problems)
  const mistakes: Problem[] = []
  const entries = rows.flatMap(
    (row) => collectProblems(mistakes, () => entryOf(row, columns, header.cells.length)) ?? [],
  )
  for (const [first, ...others] of groupBy(mistakes, ({ message }) => message)) {
    const more = others.length > 0 ? ` The same goes for ${count(others.length, 'more row')}.` : ''
    problems.push({ ...first, message: first.message + more })
  }
  return entries
}
