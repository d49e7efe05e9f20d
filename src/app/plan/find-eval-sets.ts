import { existsSync, type Stats, statSync } from 'node:fs'
import { basename, join, resolve, sep } from 'node:path'
import { globSync, isDynamicPattern } from 'tinyglobby'
import type { Problem } from '../../core/problem.ts'

export interface Selection {
  path: string
  /** Unset means every case. */
  caseIds?: string[]
}

const IN_FOLDERS = '**/*.{evalset,test}.json'
const CONFIG_NAMES = ['test_config.json', 'eval_config.json']
const NEVER = ['**/node_modules', '**/site-packages']

/** Splits `FILE:case1,case2`. A Windows drive is no selector. */
export function splitSelector(argument: string): Selection {
  const [, path, ids] = /^((?:[a-z]:[\\/])?[^:]*):(.*)$/is.exec(argument) ?? []
  if (path === undefined || /^[a-z]:[\\/][^:]*$/i.test(argument) || existsSync(argument))
    return { path: argument }
  const caseIds = (ids ?? '')
    .split(',')
    .map((id) => id.trim())
    .filter(Boolean)
  return { path, caseIds: caseIds.length > 0 ? caseIds : undefined }
}

/** Each argument is a file, a folder, a glob, or the id of an eval set in the agent's folder. */
export function findEvalSets(given: string[], agentFolder: string, problems: Problem[]): Selection[] {
  const found = new Map<string, string[] | undefined>()
  if (given.length === 0)
    problems.push({ severity: 'error', message: 'No eval set is named. Set "evalset".' })
  for (const argument of given) {
    const { path, caseIds } = splitSelector(argument)
    const files = expand(path, agentFolder)
    const refuse = (message: string): number => problems.push({ severity: 'error', message })
    if (files.length === 0) {
      refuse(`"${path}" matches no eval set. In a folder, files must end in .evalset.json or .test.json.`)
    } else if (files.length > 1 && caseIds) {
      refuse(`"${argument}" selects cases from ${files.length} files. Select them from one file at a time.`)
    }
    for (const file of files.map((one) => resolve(one))) {
      const earlier = found.has(file) ? found.get(file) : []
      found.set(file, earlier && caseIds && [...earlier, ...caseIds])
    }
  }
  return [...found].map(([path, caseIds]) => ({ path, caseIds }))
}

/** The eval sets and the configs that a file, folder or glob stands for. A path with none stands for itself. */
export function findFiles(path: string): string[] {
  const stats = statsOf(path)
  const found = stats?.isDirectory()
    ? glob([IN_FOLDERS, ...CONFIG_NAMES.map((name) => `**/${name}`)], path)
    : stats
      ? []
      : glob([asPattern(path)])
  return found.length > 0 ? found : [path]
}

function expand(path: string, agentFolder: string): string[] {
  const stats = statsOf(path)
  if (stats?.isDirectory()) return glob([IN_FOLDERS], path)
  if (stats) return [path]
  const byId = join(agentFolder, `${path}.evalset.json`)
  if (existsSync(byId)) return [byId]
  if (!isDynamicPattern(asPattern(path))) return [path]
  return glob([asPattern(path)]).filter((file) => !CONFIG_NAMES.includes(basename(file)))
}

const statsOf = (path: string): Stats | undefined => (existsSync(path) ? statSync(path) : undefined)

/** In a glob, a backslash would escape the next character. */
const asPattern = (path: string): string => path.replaceAll(sep, '/')

const glob = (patterns: string[], cwd?: string): string[] =>
  globSync(patterns, { cwd, ignore: NEVER, absolute: true }).sort()
