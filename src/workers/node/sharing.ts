// A process has one working directory and one global object. A case that would change either gets a process of its own.
import { resolve } from 'node:path'
import { SHARED_FLAG } from '../protocol.ts'
import { Exit } from './errors.ts'
import { currentJob } from './job.ts'

export const IS_SHARED = process.argv.splice(2).includes(SHARED_FLAG)

/** Throws, before the change is made, where other cases would feel it. The host then runs the case again. */
export function beforeChangingProcess(): void {
  const job = IS_SHARED ? currentJob.getStore() : undefined
  if (!job) return
  job.tell('unshareable', {})
  job.close()
  throw new Error('This case needs a process of its own.')
}

const guarded =
  <Args extends unknown[], Result>(
    change: (...args: Args) => Result,
    isHarmless?: (...args: Args) => boolean,
  ) =>
  (...args: Args): Result => {
    if (!isHarmless?.(...args)) beforeChangingProcess()
    return change(...args)
  }

/** What `globalThis` and `global` mean in the user's own modules. Packages keep caches there, and may. */
export const globalsOfUserCode: object = IS_SHARED
  ? new Proxy(globalThis, {
      get: (target, name) => Reflect.get(target, name) as unknown,
      set: guarded((target, name, value) => Reflect.set(target, name, value)),
      defineProperty: guarded(Reflect.defineProperty),
      deleteProperty: guarded(Reflect.deleteProperty),
    })
  : globalThis

export function guardProcess(): void {
  if (!IS_SHARED) return
  process.chdir = guarded(process.chdir.bind(process), (folder) => resolve(folder) === process.cwd())
  process.umask = guarded(process.umask.bind(process), (mask) => mask === undefined) as typeof process.umask
  const exit = process.exit.bind(process)
  // A second attempt might not exit, and would then pass.
  process.exit = (code = process.exitCode ?? 0) => {
    const job = currentJob.getStore()
    if (!job) return exit(code)
    const error = new Exit(`process.exit(${code}) was called`)
    job.fail(error)
    throw error
  }
}
