import { existsSync, realpathSync, statSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { extname, isAbsolute, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { createPathsMatcher } from 'get-tsconfig'
import { moduleResolve } from 'import-meta-resolve'
import { memoize } from '../../lib/memoize.ts'
import { isInstalled } from './errors.ts'
import { isTypeScript, tsconfigOf } from './tsconfigs.ts'

/** What tsc builds each kind of file from. */
const SOURCES: Record<string, string[]> = {
  '.js': ['.ts', '.tsx', '.jsx'],
  '.jsx': ['.tsx'],
  '.mjs': ['.mts'],
  '.cjs': ['.cts'],
}

const IMPLIED_ENDINGS = ['', '.js', '.mjs', '.cjs', '.json']

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile()

function fileAt(path: string, prefersSource: boolean): string | undefined {
  const withSources = (built: string): string[] => {
    const ending = extname(built)
    const sources = (SOURCES[ending] ?? []).map((source) => built.slice(0, -ending.length) + source)
    return prefersSource && !isInstalled(built) ? [...sources, built] : [built, ...sources]
  }
  const file = [path, join(path, 'index')]
    .flatMap((stem) => IMPLIED_ENDINGS.map((ending) => stem + ending))
    .flatMap(withSources)
    .find(isFile)
  return file && realpathSync(file)
}

/** Where Node's `import` would look, even if it would find nothing there. */
function placeOf(specifier: string, from: string): string | undefined {
  if (isAbsolute(specifier)) return specifier
  try {
    return fileURLToPath(moduleResolve(specifier, pathToFileURL(from), new Set(['node', 'import'])))
  } catch (error) {
    const { url } = error as { url?: string }
    return url && fileURLToPath(url)
  }
}

/** The URL of what `from` means by `specifier`, with tsconfig's paths and `.js` standing for `.ts`. */
export const resolveFrom = memoize((from) => {
  const tsconfig = tsconfigOf(from)
  const aliasesOf = tsconfig && !isInstalled(from) ? createPathsMatcher(tsconfig) : undefined
  // A .js beside a .ts is its old build, except to JavaScript that Node runs as it is.
  const prefersSource = isTypeScript(from) || tsconfig?.config.compilerOptions?.allowJs === true
  return memoize((specifier) => {
    if (isBuiltin(specifier)) return specifier.replace(/^(node:)?/, 'node:')
    if (specifier.startsWith('data:')) return specifier
    const aliases = aliasesOf?.(specifier).filter((path) => !/\.d\.[cm]?ts$/.test(path)) ?? []
    const file = [...aliases, placeOf(specifier, from)]
      .map((place) => place && fileAt(place, prefersSource && place !== from))
      .find(Boolean)
    return pathToFileURL(file ?? createRequire(from).resolve(specifier)).href
  })
})
