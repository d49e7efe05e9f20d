// A table as spreadsheets save it, whatever their language.
import { CsvError, type Info, parse } from 'csv-parse/sync'
import { InputError, type Place } from '../../core/problem.ts'

export interface CsvRow {
  cells: string[]
  /** Where the row starts. */
  place: Place
}

/** Excel reads its separator from such a first line. */
const SEPARATOR_HINT = /^"?sep=(.)"?$/im

function delimiterOf(text: string): string {
  const header = /^.*\w.*$/m.exec(text)?.[0] ?? ''
  const [commonest] = [',', ';', '\t'].sort((a, b) => header.split(b).length - header.split(a).length)
  return SEPARATOR_HINT.exec(header)?.[1] ?? commonest!
}

/** The rows that are not blank. */
export function csvRows(written: string, file: string): CsvRow[] {
  const text = written.replaceAll(/\r\n?/g, '\n')
  const rows: CsvRow[] = []
  let line = 1
  const keep = (cells: string[], { lines }: Info): null => {
    if (cells.some((cell) => cell.trim())) rows.push({ cells, place: { file, line } })
    line = lines + 1
    return null
  }
  try {
    parse(text, {
      delimiter: delimiterOf(text),
      relax_column_count: true,
      on_record: keep,
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const remedy = 'Put a cell that holds a quote in quotes, and double each quote inside it.'
    throw InputError.of(`A quote in this row is out of place or never closed. ${remedy}`, { file, line })
  }
  return /^sep=/i.test(rows[0]?.cells[0] ?? '') ? rows.slice(1) : rows
}
