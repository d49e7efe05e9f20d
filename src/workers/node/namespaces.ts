// What an importer sees of a module. It is a view, since exports change, and in a circle are bound before they exist.
import { inspect } from 'node:util'
import type { Exports } from './packages.ts'

export interface Exporter {
  exports: Exports
  isEsModule: boolean
  /** Those that it names in `export *`. */
  passesOn?: (() => Exporter)[]
}

function withPassedOn(exporter: Exporter): Exporter[] {
  const all = new Set([exporter])
  for (const { passesOn = [] } of all) for (const other of passesOn) all.add(other())
  return [...all]
}

/** CommonJS may export any value. */
const objectOf = ({ exports }: Exporter): object => Object(exports) as object

/** To Node, the default of CommonJS is all that it exports. tsc's CommonJS `seesCompiledDefault` in what was an ES module. */
export function namespaceOf(exporter: () => Exporter, seesCompiledDefault: boolean): Exports {
  const hasOwnDefault = ({ isEsModule, exports } = exporter()): boolean =>
    isEsModule || (seesCompiledDefault && exports?.__esModule === true && 'default' in exports)

  /** An index may pass on hundreds of modules, so each name is searched for only until it is found. */
  const origins = new Map<string | symbol, Exporter | undefined>()

  function holderOf(name: string | symbol): object | undefined {
    if (name === 'default' && !hasOwnDefault()) return { default: exporter().exports }
    if (name in objectOf(exporter())) return objectOf(exporter())
    if (name === 'default') return undefined
    const origin = origins.get(name) ?? withPassedOn(exporter()).find((one) => name in objectOf(one))
    origins.set(name, origin)
    return origin && objectOf(origin)
  }

  function names(): string[] {
    const all = new Set(['default', ...withPassedOn(exporter()).map(objectOf).flatMap(Object.keys)])
    return [...all].filter((name) => name !== '__esModule' && holderOf(name)).toSorted()
  }

  // The mark keeps the compiler's helpers from copying the namespace.
  const get = (_: object, name: string | symbol): unknown =>
    name === '__esModule' || Reflect.get(holderOf(name) ?? {}, name)

  const namespace: Exports = new Proxy<Exports>(
    { [inspect.custom]: () => ({ ...namespace }) },
    {
      get,
      set: (_, name, value) => Reflect.set(exporter().exports, name, value),
      has: (_, name) => holderOf(name) !== undefined,
      ownKeys: names,
      getOwnPropertyDescriptor: (_, name) =>
        holderOf(name) && { get: () => get(_, name), enumerable: true, configurable: true },
    },
  )
  return namespace
}
