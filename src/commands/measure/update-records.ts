// Puts what was measured into the track records, and leaves the rest of them as it is.
import { accessSync, constants, existsSync } from 'node:fs'
import { caseKey, refKey } from '../../core/case-ref.ts'
import { problemsOf } from '../../core/fault.ts'
import type { Plan, PlannedCase } from '../../core/plan.ts'
import { InputError, type Problem } from '../../core/problem.ts'
import { readTrackRecord, type RecordRow, rowKey, writeTrackRecord } from '../../formats/track-record.ts'
import { messageOf } from '../../lib/errors.ts'
import { whileLocked } from '../../lib/file-lock.ts'
import { groupBy } from '../../lib/group-by.ts'
import { foldersUpFrom, type Root } from '../../lib/root.ts'
import type { MeasuredRow } from './measured.ts'

/** Before any model is paid. */
export function checkWritable(root: Root, cases: PlannedCase[]): void {
  for (const file of new Set(cases.map(({ trackRecord }) => trackRecord!.file))) {
    try {
      for (const path of foldersUpFrom(root.resolve(file)).filter(existsSync).slice(0, 1))
        accessSync(path, constants.W_OK)
    } catch (error) {
      throw InputError.of(`This file cannot be written (${messageOf(error)}). Allow writing there.`, { file })
    }
  }
}

/** Whether a row's eval set or case is gone. Another config may list other metrics in the same file, so their rows stay. */
function obsoleteIn(root: Root, { cases, selectedFrom }: Plan): (row: RecordRow) => boolean {
  const keys = new Set(cases.map(caseKey))
  const wholeSets = new Set(cases.map(({ set }) => set.file).filter((file) => !selectedFrom.includes(file)))
  return ({ evalSet: file, case: id }) =>
    wholeSets.has(file) ? !keys.has(refKey({ file, id })) : !existsSync(root.resolve(file))
}

interface RecordsUpdate {
  files: string[]
  /** The rows that the files had, by `rowKey`. */
  earlier: Map<string, RecordRow>
  errors: Problem[]
}

/** Each file is read again, since another shard may have written to it meanwhile. */
export async function updateRecords(root: Root, plan: Plan, measured: MeasuredRow[]): Promise<RecordsUpdate> {
  const update: RecordsUpdate = { files: [], earlier: new Map(), errors: [] }
  const isObsolete = obsoleteIn(root, plan)
  for (const rows of groupBy(measured, ({ file }) => file)) {
    const { file } = rows[0]
    await whileLocked(root.resolve(file), () => {
      const all = readTrackRecord(root, file) ?? new Map<string, RecordRow>()
      for (const [key, row] of all) update.earlier.set(key, row)
      for (const row of rows) all.set(rowKey(row), row)
      writeTrackRecord(
        root,
        file,
        [...all.values()].filter((row) => !isObsolete(row)),
      )
      update.files.push(file)
    }).catch((error: unknown) => update.errors.push(...problemsOf(error)))
  }
  return update
}
