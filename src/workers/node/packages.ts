import { existsSync, readFileSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { memoize } from '../../lib/memoize.ts'
import { foldersUpFrom } from '../../lib/root.ts'

export type Exports = Record<string, unknown>

/** Which build of a package is meant, where it has one for each. */
export type Condition = 'import' | 'require'

export interface Manifest {
  folder: string
  name?: string
  version?: string
  type?: string
  dependencies?: object
  peerDependencies?: object
  optionalDependencies?: object
}

export const manifestIn = memoize((folder): Manifest | undefined => {
  const file = join(folder, 'package.json')
  if (!existsSync(file)) return undefined
  return { ...(JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) as object), folder }
})

/** The nearest package.json above a file that has this field. */
export function manifestAbove(file: string, field: keyof Manifest = 'folder'): Manifest | undefined {
  const folder = foldersUpFrom(dirname(file)).find((one) => manifestIn(one)?.[field])
  return folder ? manifestIn(folder) : undefined
}

export const isCommonJs = (file: string): boolean =>
  /\.[cm][jt]s$/.test(file) ? /\.c[jt]s$/.test(file) : manifestAbove(file)?.type !== 'module'

export const conditionOf = (file: string): Condition => (isCommonJs(file) ? 'require' : 'import')

const { cache: commonJsModules } = createRequire(import.meta.url)

/** `import` loads either kind of file. Of CommonJS it copies only some names, so `module.exports` itself is taken. */
export const importPackage = memoize(async (url) => {
  const namespace = (await import(url)) as Exports
  const module = url.startsWith('file:') ? commonJsModules[fileURLToPath(url)] : undefined
  const isEsModule = !isBuiltin(url) && (!module || module.exports !== namespace.default)
  return { isEsModule, exports: (isEsModule ? namespace : namespace.default) as Exports }
})
