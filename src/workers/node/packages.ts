import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { foldersUpFrom } from '../../lib/root.ts'
import { memoize } from './memoize.ts'

export type Exports = Record<string, unknown>

const load = memoize(async (url) => {
  const namespace = (await import(url)) as { default?: Exports }
  // Node finds only some of a CommonJS package's names, and TypeScript promises them all.
  const forModules: Exports = { ...namespace.default, ...namespace, __esModule: true }
  return { forModules, compiled: namespace.default?.__esModule ? namespace.default : undefined }
})

const isCommonJs = memoize((file) => {
  if (/\.[cm][jt]s$/.test(file)) return /\.c[jt]s$/.test(file)
  const manifest = foldersUpFrom(dirname(file))
    .map((folder) => join(folder, 'package.json'))
    .find(existsSync)
  return !manifest || !/"type"\s*:\s*"module"/.test(readFileSync(manifest, 'utf8'))
})

/** A package that was compiled from ES modules has a default export of its own, which only CommonJS projects see. */
export async function importPackage(url: string, importer: string): Promise<Exports> {
  const { forModules, compiled } = await load(url)
  return compiled && 'default' in compiled && isCommonJs(importer) ? compiled : forModules
}
