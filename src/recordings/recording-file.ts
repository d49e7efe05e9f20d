import { existsSync, rmSync } from 'node:fs'
import { parse } from 'lossless-json'
import * as z from 'zod'
import { InputError } from '../core/problem.ts'
import { userData } from '../formats/gemini.ts'
import { readText, writeText } from '../formats/text-file.ts'
import { messageOf } from '../lib/errors.ts'
import { isObject, stringifyExactly } from '../lib/json.ts'
import type { Root } from '../lib/root.ts'

const FORMAT_VERSION = 1
const MAX_MEGABYTES = 256

/** The file's numbers are read as their digits, since a key must come out the same as when it was written. */
const count = z.coerce.number().int().min(0)

const answerSchema = z.object({
  run: count,
  sample: count,
  repeat: count,
  answer: z.union([z.string(), z.array(z.record(z.string(), z.unknown()))]),
})

const callSchema = z.object({
  role: z.enum(['agent', 'judge', 'simulator']),
  adkVersion: z.string().optional(),
  request: userData,
  answers: z.array(answerSchema),
})

export type RecordedAnswer = z.infer<typeof answerSchema>
export type RecordedCall = z.infer<typeof callSchema>

/** A file that is not there holds no calls. */
export function readRecording(root: Root, path: string): RecordedCall[] {
  if (!existsSync(path)) return []
  const refuse = (why: string): InputError => InputError.of(why, { file: root.show(path) })
  const damaged = (how: string): InputError =>
    refuse(`This recording is damaged (${how}). Restore it, or delete it and record again.`)
  const text = readText(root, path, MAX_MEGABYTES)
  let content: unknown
  try {
    content = parse(text)
  } catch (error) {
    throw damaged(messageOf(error))
  }
  const version = isObject(content) ? Number(content.formatVersion) : Number.NaN
  if (version > FORMAT_VERSION)
    throw refuse(`This recording has format version ${version}. Use a newer adk-gate.`)
  const { data, error } = z.object({ calls: z.array(callSchema) }).safeParse(content)
  if (version !== FORMAT_VERSION || !data)
    throw damaged(`at ${error?.issues[0]?.path.join('.') || 'formatVersion'}`)
  return data.calls
}

export function writeRecording(
  root: Root,
  path: string,
  about: { evalSet: string; case: string },
  calls: RecordedCall[],
): void {
  if (calls.length === 0) rmSync(path, { force: true })
  else writeText(root, path, `${stringifyExactly({ formatVersion: FORMAT_VERSION, ...about, calls }, 2)}\n`)
}
