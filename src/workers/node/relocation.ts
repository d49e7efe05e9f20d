// Keeps an agent that runs as it was at a commit from the working tree's files. See engine/at-commit.
import { ChildProcess } from 'node:child_process'
import fs from 'node:fs'
import { delimiter, isAbsolute, join, relative } from 'node:path'
import { isWithin } from '../../lib/root.ts'
import { type Relocation, RELOCATION_VARIABLE } from '../protocol.ts'
import { isInstalled, OUR_FOLDER, Refusal } from './errors.ts'
import { before, listenTo, opensToWrite, pathOf } from './overhear.ts'

const isFile = (path: string): boolean => fs.existsSync(path) && fs.statSync(path).isFile()

function isStray(given: string, { checkout, copy }: Relocation): boolean {
  const path = isFile(given) ? fs.realpathSync(given) : undefined
  if (!path || !isWithin(checkout, path) || isInstalled(path)) return false
  if (isWithin(copy, path) || isWithin(OUR_FOLDER, path)) return false
  // Even an unchanged script would import its neighbours, and Node's own loader is not always overheard.
  if (/\.[cm]?[jt]sx?$/.test(path)) return true
  const twin = join(copy, relative(checkout, path))
  if (!isFile(twin)) return true
  return fs.realpathSync(twin) !== path && !fs.readFileSync(twin).equals(fs.readFileSync(path))
}

export function keepToCommit(): void {
  const json = process.env[RELOCATION_VARIABLE]
  if (!json) return
  const relocation = JSON.parse(json) as Relocation
  let isChecking = false

  function check(given: unknown): void {
    const path = pathOf(given)
    if (!path || isChecking) return
    isChecking = true
    try {
      if (!isStray(path, relocation)) return
      fs.appendFileSync(relocation.strays, `${fs.realpathSync(path)}\n`)
      throw new Refusal(`${path} is the working tree's, and not the commit's.`)
    } finally {
      isChecking = false
    }
  }
  before('readFile', check)
  before('open', (path, flags) => opensToWrite(flags) || check(path))

  // A child may be Python with an environment of its own, as an MCP server is.
  listenTo(ChildProcess.prototype, 'spawn', (options) => {
    const { args = [], envPairs } = options as { args?: string[]; envPairs?: string[] }
    for (const word of args) if (/\.(py|[cm]?[jt]s)$/.test(word) && isAbsolute(word)) check(word)
    if (!envPairs) return
    const at = envPairs.findIndex((pair) => pair.startsWith('PYTHONPATH='))
    const own = at < 0 ? [] : envPairs.splice(at, 1).map((pair) => pair.slice('PYTHONPATH='.length))
    envPairs.push(`PYTHONPATH=${[relocation.site, ...own].join(delimiter)}`, `${RELOCATION_VARIABLE}=${json}`)
  })
}
