// Under `--watch`, notes the files that this process reads and writes. See standby/file-log.ts.
import { ChildProcess } from 'node:child_process'
import fs from 'node:fs'
import { resolve } from 'node:path'
import { stampOf } from '../../lib/stamp.ts'
import { FILE_LOG_VARIABLE, type FileNote } from '../protocol.ts'
import { isInstalled } from './errors.ts'
import { before, listenTo, opensToWrite, pathOf } from './overhear.ts'

/** Which arguments of each function are files that it writes. Streams go through `open`. */
const WRITTEN_BY: Record<string, number[]> = {
  writeFile: [0],
  appendFile: [0],
  truncate: [0],
  utimes: [0],
  unlink: [0],
  rm: [0],
  rename: [0, 1],
  copyFile: [1],
  cp: [1],
  symlink: [1],
}

const logPath = process.env[FILE_LOG_VARIABLE]
delete process.env[FILE_LOG_VARIABLE]
const log = logPath ? fs.openSync(logPath, 'a') : undefined
const noted = new Set<string>()
let isWaiting = true

export function note(kind: FileNote[0], path: string, detail: () => string = () => ''): void {
  if (log === undefined || noted.has(kind + path)) return
  noted.add(kind + path)
  fs.writeSync(log, `${JSON.stringify([kind, path, detail()])}\n`)
}

function noteRead(given: unknown): void {
  const path = pathOf(given)
  if (!path) return
  if (isWaiting) note(isInstalled(path) ? 'held' : 'heldOwn', path, () => stampOf(path))
  else if (!isInstalled(path)) note('read', path, () => stampOf(path))
}

function noteWritten(given: unknown): void {
  const path = pathOf(given)
  if (path) note('written', path)
}

/** What was read until now is held by the process, and what follows is the run's. */
export function stopWaiting(): void {
  isWaiting = false
}

export function overhearFiles(): void {
  if (log === undefined) return
  before('readFile', noteRead)
  before('open', (path, flags) => (opensToWrite(flags) ? noteWritten : noteRead)(path))
  for (const [name, positions] of Object.entries(WRITTEN_BY))
    before(name, (...args) => positions.forEach((position) => noteWritten(args[position])))
  // The script of an MCP server, say.
  listenTo(ChildProcess.prototype, 'spawn', (options) => {
    const { args = [], cwd } = options as { args?: string[]; cwd?: string }
    for (const word of args) if (/\.(py|m?js|ts)$/.test(word)) noteRead(resolve(cwd ?? '', word))
  })
}
