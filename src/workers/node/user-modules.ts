import { readFileSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Script } from 'node:vm'
import { createJiti } from 'jiti/static'
import * as metricApi from '../../metric-api/index.ts'
import { loading } from './environment.ts'
import { isInstalled } from './errors.ts'
import { memoize } from './memoize.ts'
import { type Exports, importPackage } from './packages.ts'
import { globalsOfUserCode } from './sharing.ts'

type BeforePackage = (specifier: string, from: string) => Promise<void>

interface Module {
  exports: Exports
  filename: string
  evaluated?: Promise<unknown>
  /** The modules whose evaluation this one is waiting for. */
  awaits: Set<Module>
}

const waitsFor = (module: Module, other: Module | undefined): boolean =>
  module === other || [...module.awaits].some((awaited) => waitsFor(awaited, other))

const jitiFor = memoize((file) => createJiti(file, { tsconfigPaths: true, fsCache: false }))

/** The URL of what `from` means by `specifier`, with tsconfig's paths and `.js` standing for `.ts`. */
export const resolveFrom = memoize((from) => memoize((specifier) => jitiFor(from).esmResolve(specifier)))

/** What jiti's transform expects to find in scope. */
const PARAMETERS = 'exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve'

function compile(file: string, async: boolean): (...scope: unknown[]) => unknown {
  const source = readFileSync(file, 'utf8').replace(/^\uFEFF/, '')
  const code = file.endsWith('.json')
    ? `module.exports = JSON.parse(${JSON.stringify(source)})`
    : jitiFor(file).transform({
        filename: file,
        source,
        async,
        ts: /\.[cm]?tsx?$/.test(file),
        retainLines: true,
      })
  const wrapped = `(globalThis, global) => (${async ? 'async ' : ''}function (${PARAMETERS}) { ${code}\n})`
  const withGlobals = new Script(wrapped, { filename: file }).runInThisContext() as (
    ...globals: object[]
  ) => (...scope: unknown[]) => unknown
  return withGlobals(globalsOfUserCode, globalsOfUserCode)
}

const compileForImport = memoize((file) => compile(file, true))
const compileForRequire = memoize((file) => compile(file, false))

/**
 * One evaluation of the user's own modules: compiled once for the process, but with state of their own.
 * Node cannot forget an ES module, and jiti leaves .js and .mjs files to Node, so the linking is done here.
 * Installed packages are Node's, and shared.
 */
export class UserModules {
  readonly #modules = new Map<string, Module>()
  readonly #provided: Record<string, object>
  readonly #beforePackage?: BeforePackage

  /** `provided` stands in for packages, whichever way they are asked for. */
  constructor(provided: Record<string, object>, beforePackage?: BeforePackage) {
    this.#beforePackage = beforePackage
    this.#provided = { 'adk-gate': metricApi, ...provided }
  }

  async import(specifier: string, from: string): Promise<Exports> {
    if (Object.hasOwn(this.#provided, specifier)) return this.#provided[specifier] as Exports
    const file = this.#ownFile(specifier, from)
    if (!file) {
      await this.#beforePackage?.(specifier, from)
      return loading('a package', () =>
        importPackage(isBuiltin(specifier) ? specifier : resolveFrom(from)(specifier), from),
      )
    }
    const importer = this.#modules.get(from)
    const module = this.#modules.get(file) ?? this.#add(file)
    // Only in a circle does an importer go on with a module that is not ready.
    if (waitsFor(module, importer)) return module.exports
    importer?.awaits.add(module)
    module.evaluated ??= Promise.resolve().then(() => this.#evaluate(module, compileForImport(file)))
    await module.evaluated.finally(() => importer?.awaits.delete(module))
    return this.#exportsOf(file)
  }

  #require(specifier: string, from: string): unknown {
    if (Object.hasOwn(this.#provided, specifier)) return this.#provided[specifier]
    const file = this.#ownFile(specifier, from)
    if (!file) return loading('a package', () => createRequire(from)(specifier))
    if (!this.#modules.has(file)) this.#evaluate(this.#add(file, Promise.resolve()), compileForRequire(file))
    return this.#exportsOf(file)
  }

  #ownFile(specifier: string, from: string): string | undefined {
    const url = isBuiltin(specifier) ? '' : resolveFrom(from)(specifier)
    const file = url.startsWith('file:') ? fileURLToPath(url) : ''
    const isSource = /\.([cm]?[jt]sx?|json)$/.test(file)
    // Node will not load TypeScript, or JSON without an attribute, so those are ours even when installed.
    return isSource && (!isInstalled(file) || !/\.[cm]?js$/.test(file)) ? file : undefined
  }

  #add(filename: string, evaluated?: Promise<unknown>): Module {
    const module = { exports: {}, filename, evaluated, awaits: new Set<Module>() }
    this.#modules.set(filename, module)
    return module
  }

  #evaluate(module: Module, compiled: (...scope: unknown[]) => unknown): unknown {
    const file = module.filename
    const require = Object.assign((specifier: string) => this.#require(specifier, file), createRequire(file))
    const importHere = (specifier: string | URL): Promise<Exports> => this.import(String(specifier), file)
    return compiled(module.exports, require, module, file, dirname(file), importHere, resolveFrom(file))
  }

  #exportsOf(file: string): Exports {
    const exports = this.#modules.get(file)?.exports ?? {}
    // jiti's transform turns a syntax error into a module that exports it.
    const failure = exports.__JITI_ERROR__ as { message: string; line: number; column: number } | undefined
    if (!failure) return exports
    const error = new SyntaxError(failure.message.trim())
    error.stack = `${error.message}\n    at ${file}:${failure.line}:${failure.column}`
    throw error
  }
}
