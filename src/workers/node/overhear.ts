// Hears of the calls that any code in this process makes of Node's own functions.
import fs from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export function pathOf(given: unknown): string | undefined {
  if (given instanceof URL) return given.protocol === 'file:' ? fileURLToPath(given) : undefined
  return typeof given === 'string' ? resolve(given) : undefined
}

export const opensToWrite = (flags: unknown): boolean =>
  typeof flags === 'number'
    ? (flags & (fs.constants.O_WRONLY | fs.constants.O_RDWR)) !== 0
    : typeof flags === 'string' && /[wa+]/.test(flags)

type Overhear = (...args: unknown[]) => void

export function listenTo(owner: object, name: string, overhear: Overhear): void {
  const overheard = new Proxy(Reflect.get(owner, name) as Overhear, {
    apply(original, self, args: unknown[]) {
      overhear(...args)
      return Reflect.apply(original, self, args) as unknown
    },
  })
  Reflect.set(owner, name, overheard)
}

/** For each form of a function: with a callback, synchronous, and with a promise. */
export function before(name: string, overhear: Overhear): void {
  listenTo(fs, name, overhear)
  listenTo(fs, `${name}Sync`, overhear)
  listenTo(fs.promises, name, overhear)
}
