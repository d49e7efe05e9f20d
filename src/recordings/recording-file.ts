import { existsSync, rmSync } from 'node:fs'
import { parse } from 'lossless-json'
import * as z from 'zod'
import { InputError } from '../core/problem.ts'
import { formatJson } from '../formats/json-text.ts'
import { readText, writeText } from '../formats/text-file.ts'
import { messageOf } from '../lib/errors.ts'
import { distinct } from '../lib/group-by.ts'
import { isObject } from '../lib/json.ts'
import type { Root } from '../lib/root.ts'
import { fromDeltas, toDeltas } from './deltas.ts'
import { callSchema, type RecordedAnswer, type RecordedCall } from './recorded-call.ts'
import { instructionSealOf } from './seal.ts'

const FORMAT_VERSION = 2
const MAX_MEGABYTES = 256

const fileSchema = z.object({ instructionSeals: z.array(z.string()).default([]), calls: z.array(callSchema) })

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
  const { data, error } = fileSchema.safeParse(content)
  if (!(version >= 1) || !data) throw damaged(`at ${error?.issues[0]?.path.join('.') || 'formatVersion'}`)
  if (version === 1) return data.calls.map((call) => ({ ...call, migrated: true }))
  try {
    const requests = fromDeltas(data.calls)
    return data.calls
      .map(({ like: _like, ...call }, index) => ({ ...call, request: requests[index]! }))
      .map((call) => ({
        ...call,
        isInstructionSealed: data.instructionSeals.includes(instructionSealOf(call)) || undefined,
      }))
  } catch (reason) {
    throw damaged(messageOf(reason))
  }
}

/** Most answers are the first, of the first sample in the first run. */
const withoutZeros = ({ run, sample, repeat, seal, uses, answer }: RecordedAnswer): object => ({
  run: run || undefined,
  sample: sample || undefined,
  repeat: repeat || undefined,
  seal,
  uses,
  answer,
})

export function writeRecording(
  root: Root,
  path: string,
  about: { evalSet: string; case: string },
  calls: RecordedCall[],
): void {
  if (calls.length === 0) return rmSync(path, { force: true })
  const deltas = toDeltas(calls.map(({ request }) => request))
  const written = calls.map(({ role, adkVersion, login, promptEdition, migrated, answers }, index) => ({
    role,
    adkVersion,
    login,
    promptEdition,
    migrated,
    ...deltas[index],
    answers: answers.map(withoutZeros),
  }))
  const instructionSeals = distinct(calls.filter((call) => call.isInstructionSealed).map(instructionSealOf))
  writeText(
    root,
    path,
    formatJson({ formatVersion: FORMAT_VERSION, ...about, instructionSeals, calls: written }),
  )
}
