import { dirname, relative, resolve, sep } from 'node:path'
import { createFilesMatcher, findTsconfig, parseTsconfig, type TsConfigResult } from 'get-tsconfig'
import { globSync } from 'tinyglobby'
import { messageOf } from '../../lib/errors.ts'
import { memoize } from '../../lib/memoize.ts'
import { foldersUpFrom } from '../../lib/root.ts'
import { isInstalled, Refusal } from './errors.ts'

const read = memoize((path): TsConfigResult => {
  try {
    return { path, config: parseTsconfig(path) }
  } catch (error) {
    throw new Refusal(
      `${path} cannot be read: ${messageOf(error)} Install the project's dev dependencies, or correct the file.`,
    )
  }
})

const matcherOf = memoize((path) => createFilesMatcher(read(path)))

const referencesOf = ({ path, config: { references = [] } }: TsConfigResult): string[] =>
  references.map((one) => resolve(dirname(path), one.path, one.path.endsWith('.json') ? '' : 'tsconfig.json'))

/** The project that includes the file, among those that `root` refers to and then `root` itself. */
function projectWith(file: string, root: TsConfigResult): TsConfigResult | undefined {
  const paths = new Set(referencesOf(root))
  const unreadable: unknown[] = []
  for (const path of paths) {
    try {
      if (matcherOf(path)(file)) return read(path)
      for (const further of referencesOf(read(path))) paths.add(further)
    } catch (error) {
      // Another part of the repository, such as a front end, may not be installed.
      unreadable.push(error)
    }
  }
  if (matcherOf(root.path)(file)) return root
  if (unreadable.length > 0 && isTypeScript(file)) throw unreadable[0]
  return undefined
}

export const isTypeScript = (file: string): boolean => /\.[cm]?tsx?$/.test(file)

function choose(file: string, importer: TsConfigResult | undefined): TsConfigResult | undefined {
  const path = isInstalled(file) ? undefined : findTsconfig(dirname(file))
  if (!path) return importer
  const nearest = read(path)
  // A tsconfig that refers to others may have no options of its own.
  return projectWith(file, nearest) ?? (nearest.config.references && importer) ?? nearest
}

const chosen = new Map<string, TsConfigResult | undefined>()

/** As under tsc, a file that no project claims belongs to the project of the file that first imports it. */
export function tsconfigOf(file: string, importer?: string): TsConfigResult | undefined {
  if (!chosen.has(file)) chosen.set(file, choose(file, importer ? chosen.get(importer) : undefined))
  return chosen.get(file)
}

/** A package is often built by a tsconfig.build.json, to which nothing refers. */
const projectsIn = memoize((folder) => {
  const paths = new Set(globSync('tsconfig*.json', { cwd: folder }).map((name) => resolve(folder, name)))
  const projects: TsConfigResult[] = []
  for (const path of paths) {
    try {
      projects.push(read(path))
      for (const further of referencesOf(read(path))) paths.add(further)
    } catch {
      // It is reported if a file that runs belongs to it.
    }
  }
  return projects
})

/** With no `rootDir`, tsc before version 6 takes the folder that holds all the sources. */
function rootsOf({ config: { compilerOptions, include = [], files = [] } }: TsConfigResult): string[] {
  if (compilerOptions?.rootDir) return [compilerOptions.rootDir]
  return [...[...include, ...files].map((pattern) => pattern.replace(/\*.*|[^/]*\.[cm]?[jt]sx?$/, '')), '.']
}

/** Where the source of a built file may be. A build that the user has named keeps to its own files. */
export function placesBuiltTo(file: string, importer: string): string[] {
  if (isInstalled(file) || !/\.[cm]?jsx?$/.test(file)) return []
  return foldersUpFrom(dirname(file))
    .flatMap(projectsIn)
    .flatMap((project) => {
      const { outDir } = project.config.compilerOptions ?? {}
      const folder = dirname(project.path)
      const out = outDir && resolve(folder, outDir) + sep
      if (!out || !file.startsWith(out) || importer.startsWith(out)) return []
      return rootsOf(project).map((root) => resolve(folder, root, relative(out, file)))
    })
}
