// Makes the named virtual environments in .venv/, unless they are up to date.
import { execFile, spawnSync } from 'node:child_process'
import { existsSync, lstatSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { folderOf, isVenvName, pythonOf, REQUIREMENTS, type VenvName } from './environments.ts'

const run = promisify(execFile)
const stampOf = (name: VenvName): string => join(folderOf(name), 'installed.txt')

function isReady(name: VenvName): boolean {
  // A link leads to an environment that somebody else looks after.
  if (lstatSync(folderOf(name), { throwIfNoEntry: false })?.isSymbolicLink()) return true
  if (!existsSync(pythonOf(name)) || !existsSync(stampOf(name))) return false
  return readFileSync(stampOf(name), 'utf8') === REQUIREMENTS[name].join('\n')
}

function findPython(): string {
  const candidates = process.env.PYTHON ? [process.env.PYTHON] : ['python3', 'python']
  const check = ['-c', 'import sys; sys.exit(sys.version_info < (3, 10))']
  const found = candidates.find((python) => spawnSync(python, check).status === 0)
  if (found) return found
  throw new Error(`Found no Python 3.10 or later as ${candidates.join(' or ')}. Set PYTHON to one.`)
}

async function create(name: VenvName): Promise<void> {
  const python = findPython()
  console.error(`Installing ${REQUIREMENTS[name].join(' ')} into .venv/${name}. This happens once.`)
  await run(python, ['-m', 'venv', '--clear', folderOf(name)])
  await run(pythonOf(name), ['-m', 'pip', 'install', '--quiet', ...REQUIREMENTS[name]])
  writeFileSync(stampOf(name), REQUIREMENTS[name].join('\n'))
}

async function ensure(name: string): Promise<void> {
  if (!isVenvName(name))
    throw new Error(`Expected one of ${Object.keys(REQUIREMENTS).join(', ')}; found ${name}.`)
  if (!isReady(name)) await create(name)
}

await Promise.all(
  process.argv.slice(2).map((name) =>
    // `venv` explains on stdout that a system package is missing.
    ensure(name).catch(({ message, stdout = '' }: Error & { stdout?: string }) => {
      console.error(`Cannot make .venv/${name}. ${message}\n${stdout}`)
      process.exitCode = 1
    }),
  ),
)
