import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { messageOf } from '../core/fault.ts'
import { InputError } from '../core/problem.ts'
import { shownPath } from '../lib/paths.ts'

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

/** Replaces a file's text in one step, keeping its encoding, byte order mark and permissions. */
export function writeText(path: string, text: string): void {
  const exists = existsSync(path)
  const target = exists ? realpathSync(path) : path
  const draft = `${target}.${process.pid}.tmp`
  try {
    mkdirSync(dirname(target), { recursive: true })
    if (exists) accessSync(target, constants.W_OK)
    const encoding = exists ? getBOMEncoding(readFileSync(target)) : null
    const bytes = Buffer.from(
      encoding ? `\ufeff${text}` : text,
      encoding?.startsWith('utf-16') ? 'utf16le' : 'utf8',
    )
    writeFileSync(draft, encoding === 'utf-16be' ? bytes.swap16() : bytes)
    if (exists) chmodSync(draft, statSync(target).mode)
    renameSync(draft, target)
  } catch (error) {
    if (existsSync(draft)) rmSync(draft)
    const message = `This file cannot be written (${messageOf(error)}). Make room or allow writing there.`
    throw InputError.of(message, { file: shownPath(path) })
  }
}

function readBytes(path: string, maxMegabytes: number): Buffer {
  const refuse = (message: string): InputError => InputError.of(message, { file: shownPath(path) })
  const stats = existsSync(path) && statSync(path)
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
