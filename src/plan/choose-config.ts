import { existsSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { collectProblems, InputError, type Problem } from '../core/problem.ts'
import { CONFIG, kindOf } from '../formats/file-kind.ts'
import { readJsonFile } from '../formats/json-file.ts'
import { expand } from '../lib/expand.ts'
import { foldersUpFrom, shownPath } from '../lib/paths.ts'

const FOUND_BY_NAME = 'test_config.json'

export const CONFIG_NAMES = [FOUND_BY_NAME, 'eval_config.json']

/** A larger file is data, and not worth parsing to find that out. */
const MAX_CONFIG_BYTES = 2 ** 20

export const configBeside = (folder: string): string | undefined =>
  [join(folder, FOUND_BY_NAME)].find(existsSync)

const configsByName = (folder: string): string[] =>
  CONFIG_NAMES.map((name) => resolve(folder, name)).filter(existsSync)

const holdsConfig = (file: string): boolean =>
  statSync(file).size <= MAX_CONFIG_BYTES &&
  collectProblems([], () => kindOf(readJsonFile(file, []))) === CONFIG

const configsIn = (folder: string): string[] =>
  existsSync(folder)
    ? [...configsByName(folder), ...expand(folder, ['*.{json,jsonc}']).filter(holdsConfig)]
    : []

/** Nearest first, as far up as the first folder that is the working directory or holds it. */
function configsAbove(folder: string): string[] {
  const [folders, aroundUs] = [foldersUpFrom(folder), foldersUpFrom('.')]
  return folders.slice(1, folders.findIndex((one) => aroundUs.includes(one)) + 1).flatMap(configsByName)
}

/** Undefined means ADK's defaults. Throws an `InputError` if they are probably not what the user wants. */
export function configFileFor(folder: string, named: string | undefined): string | undefined {
  const chosen = named ?? configBeside(folder)
  const [overlooked] = chosen ? [] : [...configsIn(folder), ...configsAbove(folder)]
  if (!overlooked) return chosen
  const file = shownPath(overlooked)
  throw InputError.of(
    `This config is not named, so its metrics, rules and mocks would be dropped for the eval sets in ${shownPath(folder)}. Set the option "config" to ${file}, or give those sets a ${shownPath(join(folder, FOUND_BY_NAME))}.`,
    { file },
  )
}

/** Configs are never merged, so one that lies beside the eval sets and is not `chosen` does nothing for them. */
export const passedOver = (folder: string, chosen: string): Problem[] =>
  configsByName(folder)
    .filter((file) => file !== resolve(chosen))
    .map((file) => ({
      severity: 'warning',
      message: `This config is not used: the eval sets beside it are scored with ${shownPath(chosen)} alone. To use it, set the option "config" to ${shownPath(file)}.`,
      place: { file: shownPath(file) },
    }))
