import { existsSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { collectProblems, type Problem } from '../core/problem.ts'
import { CALIBRATION_SUFFIX } from '../formats/calibration.ts'
import { kindOf, LABELS } from '../formats/file-kind.ts'
import { readJsonFile } from '../formats/json-file.ts'
import { readText } from '../formats/text-file.ts'
import { USUAL_RECORD_NAME } from '../formats/track-record.ts'
import { expand } from '../lib/expand.ts'
import type { Root } from '../lib/root.ts'
import { CONFIG_NAMES } from './choose-config.ts'
import type { PlanSetup } from './setup.ts'

export interface Selection {
  path: string
  /** Unset means every case. */
  caseIds?: string[]
}

export const IN_FOLDERS = '**/*.{evalset,test}.json'

/** Splits `FILE:case1,case2`. A Windows drive is no selector. */
export function splitSelector(root: Root, argument: string): Selection {
  const [, path, ids] = /^((?:[a-z]:[\\/])?[^:]*):(.*)$/is.exec(argument) ?? []
  if (path === undefined || /^[a-z]:[\\/][^:]*$/i.test(argument) || existsSync(root.resolve(argument)))
    return { path: argument }
  const caseIds = (ids ?? '')
    .split(',')
    .map((id) => id.trim())
    .filter(Boolean)
  return { path, caseIds: caseIds.length > 0 ? caseIds : undefined }
}

/** Each argument is a file, a folder, a glob, or the id of an eval set in the agent's folder. */
export function findEvalSets(
  given: string[],
  { root, agentFolder }: Omit<PlanSetup, 'options'>,
  problems: Problem[],
): Selection[] {
  const found = new Map<string, string[] | undefined>()
  if (given.length === 0)
    problems.push({ severity: 'error', message: 'No eval set is named. Set "evalset".' })
  for (const argument of given) {
    const { path, caseIds } = splitSelector(root, argument)
    const files = evalSetsAt(root, path, agentFolder)
    const refuse = (message: string): number => problems.push({ severity: 'error', message })
    if (files.length === 0) {
      refuse(`"${path}" matches no eval set. In a folder, files must end in .evalset.json or .test.json.`)
    } else if (files.length > 1 && caseIds) {
      refuse(`"${argument}" selects cases from ${files.length} files. Select them from one file at a time.`)
    }
    // On Windows, one file has several spellings, as with `c:` and `C:`.
    for (const file of files.map((one) => root.resolve(root.show(one)))) {
      const earlier = found.has(file) ? found.get(file) : []
      found.set(file, earlier && caseIds && [...earlier, ...caseIds])
    }
  }
  problems.push(...misnamedEvalSets(root, given, [...found.keys()]))
  return [...found].map(([path, caseIds]) => ({ path, caseIds }))
}

/** The eval sets and the configs that a file, folder or glob stands for. A path with none stands for itself. */
export function findFiles(root: Root, path: string): string[] {
  const found = expand(root, path, [IN_FOLDERS, ...CONFIG_NAMES.map((name) => `**/${name}`)])
  return found.length > 0 ? found : [root.resolve(path)]
}

function evalSetsAt(root: Root, path: string, agentFolder: string): string[] {
  const byId = join(agentFolder, `${path}.evalset.json`)
  if (!existsSync(root.resolve(path)) && existsSync(byId)) return [byId]
  const isSetting = (file: string): boolean =>
    CONFIG_NAMES.includes(basename(file)) ||
    isCalibration(root, file) ||
    (basename(file) === USUAL_RECORD_NAME && !holdsCases(root, file)) ||
    isLabelsFile(root, file)
  return expand(root, path, [IN_FOLDERS]).filter((file) => file === root.resolve(path) || !isSetting(file))
}

/** A key that only an eval set has. A folder may hold much other JSON, which is not worth parsing. */
const KEY_OF_CASES = /"(eval_?cases|expected_?tool_?use)"\s*:\s*\[|"conversation_?plan"\s*:\s*"/i

const textOf = (root: Root, file: string): string => collectProblems([], () => readText(root, file)) ?? ''

/** An eval set may have such a name too. A calibration that is damaged is still no eval set, so it is not parsed. */
const isCalibration = (root: Root, file: string): boolean =>
  file.endsWith(CALIBRATION_SUFFIX) && textOf(root, file).includes('"calibratedJudges"')

const isLabelsFile = (root: Root, file: string): boolean =>
  textOf(root, file).includes('"conversations"') &&
  collectProblems([], () => kindOf(readJsonFile(root, file, []))) === LABELS

/** A labels file holds the plan of each simulated user, and so may have such a key too. */
export const holdsCases = (root: Root, file: string): boolean =>
  KEY_OF_CASES.test(textOf(root, file)) && !isLabelsFile(root, file)

/** A warning for each eval set that lies in a folder among `given`, but whose name keeps it out of `found`. */
export function misnamedEvalSets(root: Root, given: string[], found: string[]): Problem[] {
  const taken = new Set(found)
  return given
    .map((path) => root.resolve(path))
    .filter((path) => existsSync(path) && statSync(path).isDirectory())
    .flatMap((folder) => expand(root, folder, ['**/*.{json,jsonc,json5,evalset}']))
    .filter((file) => !taken.has(root.resolve(root.show(file))) && holdsCases(root, file))
    .map((file) => ({
      severity: 'warning',
      message:
        'This looks like an eval set, but is left out: in a folder, files must end in .evalset.json or .test.json. Rename it, or name the file itself.',
      place: { file: root.show(file) },
    }))
}
