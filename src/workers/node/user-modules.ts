import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { memoize } from '../../lib/memoize.ts'
import * as metricApi from '../../metric-api/index.ts'
import { loadAdk, loadAdkUnder, namesAdk } from './adk.ts'
import { compile } from './compile.ts'
import { loading } from './environment.ts'
import { isInstalled, Refusal } from './errors.ts'
import { type Exports, importPackage } from './packages.ts'
import { resolveFrom } from './resolve.ts'
import { tsconfigOf } from './tsconfigs.ts'

interface Module {
  exports: Exports
  filename: string
  evaluated?: Promise<unknown>
  /** The modules whose evaluation this one is waiting for. */
  awaits: Set<Module>
}

const OUR_NAME = 'adk-gate'

const waitsFor = (module: Module, other: Module | undefined): boolean =>
  module === other || [...module.awaits].some((awaited) => waitsFor(awaited, other))

const compileForImport = memoize((file) => compile(file, true))
const compileForRequire = memoize((file) => compile(file, false))

function ownFile(specifier: string, from: string): string | undefined {
  const url = namesAdk(specifier) ? '' : resolveFrom(from)(specifier)
  const file = url.startsWith('file:') ? fileURLToPath(url) : ''
  const isSource = /\.([cm]?[jt]sx?|json)$/.test(file)
  // Node will not load TypeScript, or JSON without an attribute, so those are ours even when installed.
  if (!isSource || (isInstalled(file) && /\.[cm]?js$/.test(file))) return undefined
  if (!file.endsWith('.json')) tsconfigOf(file, from)
  return file
}

async function importInstalled(specifier: string, from: string): Promise<Exports> {
  if (namesAdk(specifier) && !(await loadAdk(from)))
    throw new Refusal('@google/adk is not installed for this agent. Run `npm install` in its project first.')
  const url = resolveFrom(from)(specifier)
  await loadAdkUnder(url)
  return importPackage(url, from)
}

/** What `import()` gives for a module that may be CommonJS or JSON. */
const asNamespace = (exports: Exports): Exports =>
  exports?.__esModule ? exports : { ...exports, default: exports }

/**
 * One evaluation of the user's own modules: compiled once for the process, but with state of their own.
 * Node cannot forget an ES module, so the linking is done here. Installed packages are Node's, and shared.
 */
export class UserModules {
  readonly #modules = new Map<string, Module>()

  async import(specifier: string, from: string): Promise<Exports> {
    if (specifier === OUR_NAME) return metricApi
    const file = ownFile(specifier, from)
    if (!file) return loading('a package', () => importInstalled(specifier, from))
    const importer = this.#modules.get(from)
    const module = this.#modules.get(file) ?? this.#add(file)
    // Only in a circle does an importer go on with a module that is not ready.
    if (waitsFor(module, importer)) return module.exports
    importer?.awaits.add(module)
    module.evaluated ??= Promise.resolve().then(() => this.#evaluate(module, { waits: true }))
    await module.evaluated.finally(() => importer?.awaits.delete(module))
    return module.exports
  }

  #require(specifier: string, from: string): unknown {
    if (specifier === OUR_NAME) return metricApi
    const file = ownFile(specifier, from)
    if (!file) return loading('a package', () => createRequire(from)(specifier))
    if (!this.#modules.has(file)) this.#evaluate(this.#add(file, Promise.resolve()), { waits: false })
    return this.#modules.get(file)?.exports
  }

  #add(filename: string, evaluated?: Promise<unknown>): Module {
    const module = { exports: {}, filename, evaluated, awaits: new Set<Module>() }
    this.#modules.set(filename, module)
    return module
  }

  #evaluate(module: Module, { waits }: { waits: boolean }): unknown {
    const { exports, filename } = module
    const folder = dirname(filename)
    const require = Object.assign((id: string) => this.#require(id, filename), createRequire(filename))
    const url = pathToFileURL(filename).href
    return (waits ? compileForImport : compileForRequire)(filename)(
      { exports, require, module, __filename: filename, __dirname: folder },
      {
        exports,
        require,
        load: waits ? (specifier) => this.import(specifier, filename) : require,
        import: async (specifier) => asNamespace(await this.import(String(specifier), filename)),
        meta: { url, filename, dirname: folder, resolve: resolveFrom(filename), env: process.env },
      },
    )
  }
}
