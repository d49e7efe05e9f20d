import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { memoize } from '../../lib/memoize.ts'
import { foldersUpFrom } from '../../lib/root.ts'

export type Exports = Record<string, unknown>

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

const load = memoize(async (url) => {
  const namespace = (await import(url)) as { default?: Exports }
  // Node finds only some of a CommonJS package's names, and TypeScript promises them all.
  const forModules: Exports = { ...namespace.default, ...namespace, __esModule: true }
  return { forModules, compiled: namespace.default?.__esModule ? namespace.default : undefined }
})

/** A package that was compiled from ES modules has a default export of its own, which only CommonJS projects see. */
export async function importPackage(url: string, importer: string): Promise<Exports> {
  const { forModules, compiled } = await load(url)
  return compiled && 'default' in compiled && isCommonJs(importer) ? compiled : forModules
}
