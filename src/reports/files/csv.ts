import { getText } from '../../core/content.ts'
import {
  type CaseResult,
  type MetricResult,
  metricsOf,
  type Results,
  type RunResult,
} from '../../core/results.ts'
import { type TurnScore, valueOf } from '../../core/score.ts'
import { printable } from '../../lib/plain-text.ts'
import { clip } from '../../lib/wording.ts'

const COLUMNS = [
  'eval_set',
  'case',
  'run',
  'turn',
  'metric',
  'status',
  'score',
  'cause',
  'reason',
  'expected',
  'actual',
  'prompt',
  'answer',
  'metric_status',
  'metric_score',
  'threshold',
  'metric_reason',
  'case_status',
  'file',
] as const

type Row = Partial<Record<(typeof COLUMNS)[number], string | number | null>>

/** Excel's cells hold 32,767 characters, and it spills the rest into new rows. */
const LONGEST_CELL = 32_000

/** A spreadsheet runs a cell that starts like a formula, also after blanks, unless an apostrophe comes first. */
const asText = (cell: string): string => printable(cell).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'")

function scoreCells(score: TurnScore): Row {
  const cells = { status: score.status, score: valueOf(score) }
  if (score.status === 'NOT_APPLICABLE') return cells
  if (score.status === 'NOT_EVALUATED')
    return { ...cells, cause: score.fault.cause, reason: score.fault.message }
  const findings = (score.findings ?? []).map(({ id, label, reason }) =>
    [`${id}: ${label}`, reason].filter(Boolean).join('. '),
  )
  const reason = [score.reason, ...findings].filter(Boolean).join('\n')
  return { ...cells, reason, expected: score.expected, actual: score.actual }
}

/** A score that is about the whole run has no turn. */
function rowsOfRun({ scores, transcript }: RunResult, name: string): Row[] {
  const score = scores[name]
  if (!score) return []
  if (score.turns.length === 0) return [scoreCells(score)]
  return score.turns.map((turnScore, index) => ({
    ...scoreCells(turnScore),
    turn: index + 1,
    prompt: getText(transcript.turns[index]?.userContent),
    answer: getText(transcript.turns[index]?.finalResponse),
  }))
}

/** A score that is about all the runs has no run. */
function rowsOfMetric(result: CaseResult, { name, threshold, score }: MetricResult): Row[] {
  const rows = result.runs.flatMap((run, index) =>
    rowsOfRun(run, name).map((row) => ({ ...row, run: index + 1 })),
  )
  return (rows.length > 0 ? rows : [scoreCells(score)]).map((row) => ({
    ...row,
    metric: name,
    threshold,
    metric_status: score.status,
    metric_score: valueOf(score),
    metric_reason: 'fault' in score ? score.fault.message : score.reason,
  }))
}

function rowsOfCase(result: CaseResult): Row[] {
  const { set, id, status, fault } = result
  return [
    ...metricsOf(result).flatMap((metric) => rowsOfMetric(result, metric)),
    ...result.skipped.map(({ metric, reason }) => ({ metric, status: 'SKIPPED', reason })),
    ...(fault ? [{ status, cause: fault.cause, reason: fault.message }] : []),
  ].map((row) => ({ ...row, eval_set: set.id, case: id, case_status: status, file: set.file }))
}

/** A row for each case, run, turn and metric. */
export async function renderCsv({ cases }: Results): Promise<string> {
  const { stringify } = await import('csv-stringify/sync')
  const rows = stringify(cases.flatMap(rowsOfCase), {
    columns: [...COLUMNS],
    // Where a semicolon is the separator, an unquoted one would start a new cell.
    quoted_match: /[;\t\n]/,
    cast: { string: (cell) => clip(asText(cell), LONGEST_CELL) },
  })
  // Without a byte order mark, Excel does not read the file as UTF-8.
  return `\ufeff${COLUMNS.join(',')}\n${rows}`
}
