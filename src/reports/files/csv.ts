import type { MetricResult, RunResult } from '../../core/case-result.ts'
import { getText } from '../../core/content.ts'
import { type TurnScore, valueOf } from '../../core/score.ts'
import { metricsOf, type StoredCase } from '../../core/stored-case.ts'
import { printable } from '../../lib/plain-text.ts'
import { clip } from '../../lib/wording.ts'
import type { StoredResults } from '../../results/schema.ts'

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

const metricCells = ({ name, threshold, score }: MetricResult): Row => ({
  metric: name,
  threshold,
  metric_status: score.status,
  metric_score: valueOf(score),
  metric_reason: 'fault' in score ? score.fault.message : score.reason,
})

/** The rows of each run, and then those that are about all the runs and so name none. */
function* rowsOfCase(result: StoredCase): Generator<Row[]> {
  const { status, fault } = result
  const withoutRows = new Set(metricsOf(result))
  for (const [index, stored] of result.runs.entries()) {
    const run = stored.read()
    yield metricsOf(result).flatMap((metric) => {
      const rows = rowsOfRun(run, metric.name)
      if (rows.length > 0) withoutRows.delete(metric)
      return rows.map((row) => ({ ...row, run: index + 1, ...metricCells(metric) }))
    })
  }
  yield [
    ...[...withoutRows].map((metric) => ({ ...scoreCells(metric.score), ...metricCells(metric) })),
    ...result.skipped.map(({ metric, reason }) => ({ metric, status: 'SKIPPED', reason })),
    ...(fault ? [{ status, cause: fault.cause, reason: fault.message }] : []),
  ]
}

/** A row for each case, run, turn and metric. */
export async function renderCsv({ cases }: StoredResults): Promise<Iterable<string>> {
  const { stringify } = await import('csv-stringify/sync')
  const settings = {
    columns: [...COLUMNS],
    // Where a semicolon is the separator, an unquoted one would start a new cell.
    quoted_match: /[;\t\n]/,
    cast: { string: (cell: string) => clip(asText(cell), LONGEST_CELL) },
  }
  function* pieces(): Generator<string> {
    // Without a byte order mark, Excel does not read the file as UTF-8.
    yield `\ufeff${COLUMNS.join(',')}\n`
    for (const result of cases) {
      const ofCase = {
        eval_set: result.set.id,
        case: result.id,
        case_status: result.status,
        file: result.set.file,
      }
      for (const rows of rowsOfCase(result))
        yield stringify(
          rows.map((row) => ({ ...row, ...ofCase })),
          settings,
        )
    }
  }
  return pieces()
}
