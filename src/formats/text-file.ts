import { readFileSync, statSync } from 'node:fs'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { messageOf } from '../core/fault.ts'
import { shownPath } from '../core/paths.ts'
import { InputError } from '../core/problem.ts'

const MAX_MEGABYTES = 64

export function readText(path: string, maxMegabytes = MAX_MEGABYTES): string {
  const place = { file: shownPath(path) }
  const bytes = readBytes(path, maxMegabytes)
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw InputError.of('This file is not in UTF-8. Save it again with the encoding UTF-8.', place)
  }
}

function readBytes(path: string, maxMegabytes: number): Buffer {
  const refuse = (message: string): InputError => InputError.of(message, { file: shownPath(path) })
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw refuse(`There is no such file. Paths start from the working directory, ${process.cwd()}.`)
  if (stats.isDirectory()) throw refuse('This is a folder. Name a file in it.')
  if (stats.size > maxMegabytes * 2 ** 20) {
    throw refuse(`This file is larger than the limit of ${maxMegabytes} MiB. Split it into several.`)
  }
  try {
    return readFileSync(path)
  } catch (error) {
    throw refuse(`This file cannot be read (${messageOf(error)}). Check its permissions.`)
  }
}
