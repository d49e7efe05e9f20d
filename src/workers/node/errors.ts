import { dirname, isAbsolute, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { inspect } from 'node:util'
import type { WorkerError } from '../protocol.ts'

export const OUR_FOLDER = dirname(fileURLToPath(import.meta.url)) + sep

/** A problem that the worker found itself. Its message is complete, and needs no stack. */
export class Refusal extends Error {
  readonly at?: Pick<WorkerError, 'file' | 'line' | 'detail'>

  constructor(message: string, at?: Refusal['at']) {
    super(message)
    this.at = at
  }
}

/** Stands for a call of `process.exit`. Its stack shows who made it. */
export class Exit extends Error {}

export const isInstalled = (file: string): boolean => file.split(/[\\/]/).includes('node_modules')

export function describe(error: unknown): WorkerError {
  if (error instanceof Refusal) return { message: error.message, refusal: true, ...error.at }
  if (!(error instanceof Error)) return { message: `${inspect(error)} was thrown` }

  const message =
    error instanceof Exit ? error.message : `${error.name}: ${error.message.split('\nRequire stack:')[0]}`
  const frames = [...(error.stack ?? '').matchAll(/^ +at (?:.*? \(|async )?(.+?):(\d+):\d+\)?$/gm)]
  const own = frames.filter(
    ([, file = '']) => isAbsolute(file) && !isInstalled(file) && !file.startsWith(OUR_FOLDER),
  )
  const [, file, line] = own[0] ?? []
  const shown = (own.length > 0 ? own : frames.slice(0, 5)).map(([frame]) => frame)
  return { message, detail: [message, ...shown].join('\n'), file, line: line ? Number(line) : undefined }
}
