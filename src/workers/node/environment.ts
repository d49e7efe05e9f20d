// Gives each job a `process.env` of its own, and tells the host what the user's code puts there.
import { AsyncLocalStorage } from 'node:async_hooks'
import { readFileSync } from 'node:fs'
import { parseEnv } from 'node:util'
import threads from 'node:worker_threads'
import { type AssignedJob, currentJob } from './job.ts'
import { beforeChangingProcess, IS_SHARED } from './sharing.ts'

/** Node and the C library read these for themselves, past `process.env`. */
const READ_NATIVELY = /^(TZ|TMPDIR|TMP|TEMP|HOME|USERPROFILE|LANG|LC_\w+|UV_\w+)$/

const real = process.env

type Changes = Map<string, string | undefined>

/** What each job has set, or deleted. */
const changesOf = new WeakMap<AssignedJob, Changes>()
/** What a variable was before the user's modules set it. Each job loads them again, and must start from there. */
const beforeLoading: Changes = new Map()
const setByPackages: Record<string, string> = {}
const underWay = new AsyncLocalStorage<{ what?: Loaded }>()

type Loaded = 'own modules' | 'a package'

/** What is set while code loads goes into the real environment too, for native code to see. */
export function loading<T>(what: Loaded, load: () => T): T {
  const state: { what?: Loaded } = { what }
  const end = (): void => {
    state.what = undefined
    // A package loads for one job only, and the others use what it has set.
    const isOutermost = !underWay.getStore()?.what
    if (isOutermost && Object.keys(setByPackages).length > 0)
      currentJob.getStore()?.tell('variables', setByPackages)
  }
  let result: T | undefined
  try {
    result = underWay.run(state, load)
    return result instanceof Promise ? (result.finally(end) as T) : result
  } finally {
    if (!(result instanceof Promise)) end()
  }
}

function own(): Changes | undefined {
  const job = IS_SHARED ? currentJob.getStore() : undefined
  if (job && !changesOf.has(job)) changesOf.set(job, new Map())
  return job && changesOf.get(job)
}

function read(name: string): string | undefined {
  const changes = own()
  const layer = changes && [changes, beforeLoading].find((one) => one.has(name))
  return layer ? layer.get(name) : real[name]
}

function write(name: string, value: string | undefined): true {
  const changes = own()
  const what = changes ? underWay.getStore()?.what : 'a package'
  if (!what && READ_NATIVELY.test(name) && value !== read(name)) beforeChangingProcess()
  changes?.set(name, value)
  if (value !== undefined) currentJob.getStore()?.tell('variables', { [name]: value })
  if (!what) return true

  if (what === 'a package') {
    beforeLoading.delete(name)
    if (value !== undefined) setByPackages[name] = value
  } else if (!beforeLoading.has(name)) beforeLoading.set(name, real[name])
  if (value === undefined) delete real[name]
  else real[name] = value
  return true
}

const names = (): string[] =>
  [...new Set([...Object.keys(real), ...beforeLoading.keys(), ...(own()?.keys() ?? [])])].filter(
    (name) => read(name) !== undefined,
  )

const env = new Proxy<NodeJS.ProcessEnv>(real, {
  get: (_, name) => (typeof name === 'string' ? read(name) : undefined),
  has: (_, name) => typeof name === 'string' && read(name) !== undefined,
  set: (_, name, value) => write(String(name), String(value)),
  defineProperty: (_, name, { value }) => write(String(name), String(value)),
  deleteProperty: (_, name) => write(String(name), undefined),
  ownKeys: names,
  getOwnPropertyDescriptor(_, name) {
    const value = typeof name === 'string' ? read(name) : undefined
    return typeof value === 'string'
      ? { value, writable: true, enumerable: true, configurable: true }
      : undefined
  },
})

export function separateEnvironments(): void {
  Object.defineProperty(process, 'env', {
    get: () => env,
    set(given: NodeJS.ProcessEnv) {
      const next = { ...given }
      for (const name of new Set([...names(), ...Object.keys(next)]))
        if (next[name] !== read(name)) write(name, next[name])
    },
  })
  const clone = structuredClone
  globalThis.structuredClone = (value, options) =>
    clone(value === env ? ({ ...env } as typeof value) : value, options)
  // A thread would copy the real environment.
  Reflect.set(
    threads,
    'Worker',
    class Worker extends threads.Worker {
      constructor(file: string | URL, options?: threads.WorkerOptions) {
        super(file, { ...options, env: options?.env ?? { ...env } })
      }
    },
  )
  // Node's own writes past `process.env`.
  process.loadEnvFile = (path = '.env') => {
    const variables = Object.entries(parseEnv(readFileSync(path, 'utf8')) as Record<string, string>)
    for (const [name, value] of variables) if (read(name) === undefined) write(name, value)
  }
}
