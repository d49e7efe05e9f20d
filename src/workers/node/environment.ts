// Gives each job a `process.env` of its own, and tells the host what the user's code puts there.
import { AsyncLocalStorage } from 'node:async_hooks'
import { readFileSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { type AssignedJob, currentJob } from './job.ts'
import { beforeChangingProcess, IS_SHARED } from './sharing.ts'

/** Node and the C library read these for themselves, past `process.env`. */
const READ_NATIVELY = /^(TZ|TMPDIR|TMP|TEMP|HOME|USERPROFILE|LANG|LC_\w+|UV_\w+)$/

const real = process.env

/** What a job has set, or deleted. */
const ownOf = new WeakMap<AssignedJob, Map<string, string | undefined>>()
const setForAll: Record<string, string> = {}
const loading = new AsyncLocalStorage<{ isOver: boolean }>()

/**
 * What modules set as they load is what any case would find, and a package loads only once. So it goes into the
 * real environment, where native code sees it too.
 */
export function forAllCases<T>(load: () => T): T {
  const state = { isOver: false }
  const end = (): void => {
    state.isOver = true
    if (Object.keys(setForAll).length > 0 && !loading.getStore())
      currentJob.getStore()?.tell('variables', setForAll)
  }
  let result: T | undefined
  try {
    result = loading.run(state, load)
    return result instanceof Promise ? (result.finally(end) as T) : result
  } finally {
    if (!(result instanceof Promise)) end()
  }
}

function own(): Map<string, string | undefined> | undefined {
  const job = IS_SHARED ? currentJob.getStore() : undefined
  if (job && !ownOf.has(job)) ownOf.set(job, new Map())
  return job && ownOf.get(job)
}

const read = (name: string): string | undefined => (own()?.has(name) ? own()?.get(name) : real[name])

function write(name: string, value: string | undefined): true {
  const isForAll = !own() || loading.getStore()?.isOver === false
  if (!isForAll && READ_NATIVELY.test(name) && value !== read(name)) beforeChangingProcess()
  own()?.set(name, value)
  if (value !== undefined) currentJob.getStore()?.tell('variables', { [name]: value })
  if (isForAll && value === undefined) delete real[name]
  else if (isForAll && value !== undefined) real[name] = setForAll[name] = value
  return true
}

const names = (): string[] =>
  [...new Set([...Object.keys(real), ...(own()?.keys() ?? [])])].filter((name) => read(name) !== undefined)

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
  // Node's own writes past `process.env`.
  process.loadEnvFile = (path = '.env') => {
    const variables = Object.entries(parseEnv(readFileSync(path, 'utf8')) as Record<string, string>)
    for (const [name, value] of variables) if (read(name) === undefined) write(name, value)
  }
}
