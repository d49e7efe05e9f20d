// The file that `measure` writes and `gate.track_record` reads.
import { existsSync } from 'node:fs'
import { dirname, relative, sep } from 'node:path'
import * as z from 'zod'
import { InputError, isError, type Problem } from '../core/problem.ts'
import { groupBy } from '../lib/group-by.ts'
import type { Root } from '../lib/root.ts'
import { MAX_RUNS } from '../options/limits.ts'
import { kindOf, TRACK_RECORD } from './file-kind.ts'
import { readJsonFile } from './json-file.ts'
import { parseNode } from './parse-node.ts'
import { writeText } from './text-file.ts'

const FORMAT_VERSION = 1

/** The name that the docs suggest, which a glob for eval sets passes over. */
export const USUAL_RECORD_NAME = 'track-record.json'

const rowSchema = z
  .strictObject({
    case: z.string(),
    metric: z.string(),
    passed: z.int().min(0),
    runs: z.int().min(1).max(MAX_RUNS),
    digest: z.string(),
  })
  .refine(({ passed, runs }) => passed <= runs, {
    error: '"passed" is more than "runs". Correct it, or remove this line and measure the case again.',
  })

const fileSchema = z.strictObject({
  formatVersion: z.literal(FORMAT_VERSION),
  evalSets: z.record(z.string(), z.array(rowSchema)),
})

/** How often one metric of one case passed. `evalSet` is the file as reports show it. */
export type RecordRow = z.infer<typeof rowSchema> & { evalSet: string }

export const rowKey = (row: Pick<RecordRow, 'evalSet' | 'case' | 'metric'>): string =>
  JSON.stringify([row.evalSet, row.case, row.metric])

/** The rows by `rowKey`, or undefined if there is no such file. Throws an `InputError` unless all of it can be used. */
export function readTrackRecord(root: Root, path: string): Map<string, RecordRow> | undefined {
  if (!existsSync(root.resolve(path))) return undefined
  const problems: Problem[] = []
  const json = readJsonFile(root, path, problems)
  const version = json.get('formatVersion')?.value()
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const versions = `format version ${version}, and this release reads up to ${FORMAT_VERSION}`
    throw InputError.of(`This track record has ${versions}. Upgrade adk-gate.`, json.place)
  }
  if (kindOf(json) !== TRACK_RECORD) {
    const remedy = 'In gate.track_record, name a file that "adk-gate measure" wrote or is to create.'
    throw InputError.of(`This is not a track record. ${remedy}`, json.place)
  }

  const rows = new Map<string, RecordRow>()
  for (const [written, list] of Object.entries(parseNode(json, fileSchema)?.evalSets ?? {})) {
    const evalSet = root.show(root.resolve(dirname(path), written))
    for (const [index, row] of list.map((one) => ({ ...one, evalSet })).entries()) {
      if (rows.has(rowKey(row))) {
        const message = `${row.metric} of "${row.case}" is on record twice. Keep one line.`
        json.nearest('evalSets', written, index).error(message)
      }
      rows.set(rowKey(row), row)
    }
  }
  if (problems.some(isError)) throw new InputError(problems)
  return rows
}

/** A line for each row, in an order that depends on nothing but the rows, so that a diff shows only what changed. */
export function writeTrackRecord(root: Root, path: string, rows: RecordRow[]): void {
  const folder = dirname(root.resolve(path))
  const placed = rows
    .map((row) => ({ ...row, evalSet: relative(folder, root.resolve(row.evalSet)).replaceAll(sep, '/') }))
    .sort((a, b) => (rowKey(a) < rowKey(b) ? -1 : 1))
  const lineOf = (row: RecordRow): string => {
    const fields = rowSchema.keyof().options.map((key) => `"${key}": ${JSON.stringify(row[key])}`)
    return `      { ${fields.join(', ')} }`
  }
  const sets = groupBy(placed, ({ evalSet }) => evalSet).map(
    (list) => `    ${JSON.stringify(list[0].evalSet)}: [\n${list.map(lineOf).join(',\n')}\n    ]`,
  )
  writeText(
    root,
    path,
    `{\n  "formatVersion": ${FORMAT_VERSION},\n  "evalSets": {\n${sets.join(',\n')}\n  }\n}\n`,
  )
}
