// Finds each copy of ADK that the user's code leads to, and puts the seams into it before that code can use it.
import { realpathSync } from 'node:fs'
import { Module } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { memoize } from '../../lib/memoize.ts'
import { foldersUpFrom } from '../../lib/root.ts'
import type { AdkModule } from './adk-module.ts'
import { Refusal } from './errors.ts'
import { installModelSeam } from './model-seam.ts'
import { installNestedRuns } from './nested-runs.ts'
import { installNodeRuns } from './node-runs.ts'
import { manifestAbove, manifestIn } from './packages.ts'
import { resolveFrom } from './resolve.ts'
import { installStateWrites } from './state-writes.ts'
import { installToolSeam } from './tool-seam.ts'

const ADK = '@google/adk'
const OLDEST = '0.2.5'

export const namesAdk = (specifier: string): boolean => `${specifier}/`.startsWith(`${ADK}/`)

/** The copies that have the seams. Each installation has two: an ES module and a CommonJS build. */
export const adkCopies = new Set<AdkModule>()

function withSeams(adk: AdkModule): AdkModule {
  if (adkCopies.has(adk)) return adk
  adk.setLogger?.(null)
  installModelSeam(adk)
  installToolSeam(adk)
  installNestedRuns(adk)
  installNodeRuns(adk)
  installStateWrites(adk)
  adkCopies.add(adk)
  return adk
}

function locate(from: string): string | undefined {
  try {
    return resolveFrom(from)(ADK)
  } catch {
    return undefined
  }
}

function checkVersion(url: string): void {
  const { version = OLDEST, folder } = manifestAbove(fileURLToPath(url), 'name') ?? {}
  if (version.localeCompare(OLDEST, 'en', { numeric: true }) >= 0) return
  throw new Refusal(
    `${ADK} ${version} is installed in ${folder}, and the oldest supported version is ${OLDEST}. Run \`npm install ${ADK}@latest\` in the project that depends on it.`,
  )
}

const imported = new Map<string, AdkModule>()

const importAdk = memoize(async (url) => {
  checkVersion(url)
  const adk = withSeams((await import(url)) as AdkModule)
  imported.set(url, adk)
  return adk
})

/** The copy of ADK that a file would import, if it can see one. */
export async function loadAdk(from: string): Promise<AdkModule | undefined> {
  const url = locate(from)
  return url ? importAdk(url) : undefined
}

/** Node links an installed package's imports itself, so the ADK of all that it depends on is loaded ahead of it. */
export const loadAdkUnder = memoize(async (url) => {
  const start = url.startsWith('file:') ? manifestAbove(fileURLToPath(url), 'name') : undefined
  const folders = new Set(start ? [start.folder] : [])
  for (const folder of folders) {
    const { name, dependencies, peerDependencies, optionalDependencies } = manifestIn(folder)!
    const needed = Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies })
    if (name === ADK || needed.includes(ADK)) await loadAdk(join(folder, 'package.json'))
    for (const dependency of name === ADK ? [] : needed) {
      const found = foldersUpFrom(folder)
        .map((above) => join(above, 'node_modules', dependency))
        .find(manifestIn)
      if (found) folders.add(realpathSync(found))
    }
  }
})

/** Whoever calls `require` for ADK gets the copy that is already imported, or else the CommonJS build with the seams. */
export function seamRequiredAdk(): void {
  const load = Reflect.get(Module.prototype, 'require') as (this: Module, id: string) => unknown
  Module.prototype.require = function (this: Module, id: string) {
    const url = namesAdk(id) ? locate(this.filename) : undefined
    if (!url) return load.call(this, id)
    if (id === ADK && imported.has(url)) return imported.get(url)
    checkVersion(url)
    withSeams(load.call(this, ADK) as AdkModule)
    return load.call(this, id)
  }
}
