// Node takes over a second to load the two thousand files of @google/adk and its dependencies. Packed into one
// file, the same code loads in a third of that time.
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
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['@google/adk'],
    outfile: join(folder, 'index.js'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    minifyWhitespace: true,
    // An agent's schemas and ADK's must come from one copy of zod.
    external: [...OPTIONAL, 'zod'],
    // Its CommonJS dependencies require Node's own modules.
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(import.meta.url);` },
    logLevel: 'error',
  })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', exports: './index.js' }))
  symlinkSync(join(ROOT, 'node_modules/zod'), join(packedModules(), 'zod'), 'junction')
}

export const packAdk = (): Promise<void> => oncePerRun('packed-adk', pack)
