// Node takes over a second to load the two thousand files of @google/adk and its dependencies. Packed into one
// file and compiled once, the same code loads in a fifth of that time.
import { execFileSync } from 'node:child_process'
import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { ROOT } from '../../scripts/root.ts'
import { inRunFolder, oncePerRun } from './run-folder.ts'

/** Once `packAdk` has run, this folder holds @google/adk and zod. */
export const packedModules = (): string => inRunFolder('packed/node_modules')

/** ADK imports these only when an agent uses them. */
const OPTIONAL = [
  '@google-cloud/opentelemetry-*',
  '@google-cloud/storage',
  ...['mariadb', 'mssql', 'mysql', 'postgresql', 'sqlite'].map((driver) => `@mikro-orm/${driver}`),
  '@modelcontextprotocol/sdk',
  'express',
]

async function pack(): Promise<void> {
  const folder = join(packedModules(), '@google/adk')
  const outfile = join(folder, 'packed.cjs')
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['@google/adk'],
    outfile,
    bundle: true,
    platform: 'node',
    external: OPTIONAL,
    minifyWhitespace: true,
    // A script has neither import.meta nor import().
    define: { 'import.meta.url': '__filename' },
    supported: { 'dynamic-import': false },
    logLevel: 'error',
  })
  const load = `import { requireCached } from ${JSON.stringify(new URL('require-cached.js', import.meta.url))}
const adk = requireCached(${JSON.stringify(outfile)})`
  // This first load fills the cache, and tells which names to export.
  const listNames = ['--input-type=module', '--eval', `${load}\nconsole.log(Object.keys(adk).join())`]
  const names = execFileSync(process.execPath, listNames, { encoding: 'utf8' })
  writeFileSync(join(folder, 'index.js'), `${load}\nexport const { ${names} } = adk\n`)
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ name: '@google/adk', type: 'module', exports: './index.js' }),
  )
  symlinkSync(join(ROOT, 'node_modules/zod'), join(packedModules(), 'zod'), 'junction')
}

export const packAdk = (): Promise<void> => oncePerRun('packed-adk', pack)
