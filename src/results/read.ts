import * as z from 'zod'
import { messageOf } from '../core/fault.ts'
import { InputError } from '../core/problem.ts'
import { type Results, RESULTS_FORMAT_VERSION } from '../core/results.ts'
import { readText } from '../formats/text-file.ts'
import { isObject, parseJson } from '../lib/json.ts'
import { shownPath } from '../lib/paths.ts'
import { resultsSchema } from './schema.ts'

/** Just under the longest string that Node can hold. */
const MAX_MEGABYTES = 500

const AGAIN = 'Download it again, or repeat the run that wrote it.'

/** Throws an `InputError` unless the file is a whole results.json of a known format. */
export function readResults(path: string): Results {
  const refuse = (message: string): InputError => InputError.of(message, { file: shownPath(path) })
  const text = readText(path, MAX_MEGABYTES)
  let data: unknown
  try {
    data = parseJson(text)
  } catch (error) {
    throw refuse(`This file is damaged or cut short: it is not valid JSON (${messageOf(error)}). ${AGAIN}`)
  }
  if (!isObject(data) || typeof data.formatVersion !== 'number' || !('verdict' in data || 'cases' in data)) {
    throw refuse(
      'This is not a results file of adk-gate. Name the results.json in the output folder of a run.',
    )
  }
  if (data.formatVersion > RESULTS_FORMAT_VERSION) {
    const versions = `format version ${data.formatVersion}, and this release reads up to ${RESULTS_FORMAT_VERSION}`
    throw refuse(`This file has ${versions}. Upgrade adk-gate.`)
  }
  const parsed = resultsSchema.safeParse(data)
  if (parsed.success) return parsed.data
  const [{ path: where, message }] = parsed.error.issues as [z.core.$ZodIssue]
  throw refuse(`This results file is damaged at ${z.core.toDotPath(where)}: ${message}. ${AGAIN}`)
}
