import { createReadStream } from 'node:fs'
import * as z from 'zod'
import { caseResultSchema, runResultSchema } from '../core/case-result.ts'
import { InputError } from '../core/problem.ts'
import { type StoredRun, storedRun } from '../core/stored-case.ts'
import { statFile } from '../formats/text-file.ts'
import { messageOf } from '../lib/errors.ts'
import { isObject } from '../lib/json.ts'
import { parseJsonStream } from '../lib/parse-json-stream.ts'
import type { Root } from '../lib/root.ts'
import type { Spool } from '../lib/spool.ts'
import { planOf, RESULTS_FORMAT_VERSION, resultsSchema, type StoredResults } from './schema.ts'

const AGAIN = 'Download it again, or repeat the run that wrote it.'

/** The runs have been checked one by one by then. */
const fileSchema = resultsSchema.extend({
  plan: resultsSchema.shape.plan.optional(),
  cases: z.array(
    caseResultSchema.extend({ runs: z.array(z.custom<StoredRun>(isObject, 'Expected an object')) }),
  ),
})

type JsonPath = PropertyKey[]

const isRun = (path: JsonPath): boolean => path.length === 4 && path[0] === 'cases' && path[2] === 'runs'

function damageAt(where: JsonPath, { issues: [issue] }: z.ZodError): string {
  const path = z.core.toDotPath([...where, ...(issue?.path ?? [])])
  return `This results file is damaged at ${path}: ${issue?.message}. ${AGAIN}`
}

/** Reads a results.json of any size. Rejects with an `InputError` unless it is whole, and of a known format. */
export async function readResults(root: Root, path: string, spool: Spool): Promise<StoredResults> {
  const refuse = (message: string): InputError => InputError.of(message, { file: root.show(path) })
  statFile(root, path)
  let damagedRun: string | undefined

  function storeIfRun(item: unknown, where: JsonPath): unknown {
    if (!isRun(where)) return item
    const { data: run, error } = runResultSchema.safeParse(item)
    // Told later, since a file of a newer format is not damaged.
    if (error) damagedRun ??= damageAt(where, error)
    return run ? storedRun(run, spool.keep(run)) : {}
  }

  const data = await parseJsonStream(createReadStream(root.resolve(path), 'utf8'), storeIfRun).catch(
    (error: unknown) => {
      throw refuse(
        isObject(error) && 'syscall' in error
          ? `This file cannot be read (${messageOf(error)}). Check its permissions.`
          : `This file is damaged or cut short: it is not valid JSON (${messageOf(error)}). ${AGAIN}`,
      )
    },
  )
  if (!isObject(data) || typeof data.formatVersion !== 'number' || !('verdict' in data || 'cases' in data)) {
    throw refuse(
      'This is not a results file of adk-gate. Name the results.json in the output folder of a run.',
    )
  }
  if (data.formatVersion > RESULTS_FORMAT_VERSION) {
    const versions = `format version ${data.formatVersion}, and this release reads up to ${RESULTS_FORMAT_VERSION}`
    throw refuse(`This file has ${versions}. Upgrade adk-gate.`)
  }
  const { data: results, error } = fileSchema.safeParse(data)
  if (error) throw refuse(damageAt([], error))
  if (damagedRun) throw refuse(damagedRun)
  return { ...results, plan: planOf(results) }
}
