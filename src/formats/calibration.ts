// The file that `calibrate` writes beside a config, and a gate's report reads.
import { existsSync } from 'node:fs'
import * as z from 'zod'
import { type CalibratedJudge, calibratedJudgeSchema } from '../core/calibration.ts'
import { InputError } from '../core/problem.ts'
import { sortedBy } from '../lib/group-by.ts'
import type { Root } from '../lib/root.ts'
import { readJsonFile } from './json-file.ts'
import { writeText } from './text-file.ts'

const FORMAT_VERSION = 1

export const CALIBRATION_SUFFIX = '.calibration.json'

/** It is named after its config, since a folder may hold several. */
export const calibrationFileOf = (config: string): string => config.replace(/(\.\w+)?$/, CALIBRATION_SUFFIX)

const fileSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  calibratedJudges: z.array(calibratedJudgeSchema),
})

/** Undefined if there is no such file. Throws an `InputError` unless all of it can be used. */
export function readCalibrations(root: Root, path: string): CalibratedJudge[] | undefined {
  if (!existsSync(root.resolve(path))) return undefined
  const json = readJsonFile(root, path, [])
  const version = json.get('formatVersion')?.value()
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const versions = `format version ${version}, and this release reads up to ${FORMAT_VERSION}`
    throw InputError.of(`This calibration has ${versions}. Upgrade adk-gate.`, json.place)
  }
  const { data, error } = fileSchema.safeParse(json.value())
  if (data) return data.calibratedJudges
  const at = error.issues[0]!.path as (string | number)[]
  const remedy = 'Restore it, or delete it and run "adk-gate calibrate" again.'
  throw InputError.of(
    `This calibration is damaged at ${z.core.toDotPath(at) || 'its start'}. ${remedy}`,
    json.nearest(...at).place,
  )
}

/** In an order that depends on nothing but the judges, so that a diff shows only what changed. */
export function writeCalibrations(root: Root, path: string, judges: CalibratedJudge[]): void {
  const calibratedJudges = sortedBy(judges, ({ metric, model }) => `${metric} ${model}`)
  writeText(root, path, `${JSON.stringify({ formatVersion: FORMAT_VERSION, calibratedJudges }, null, 2)}\n`)
}
