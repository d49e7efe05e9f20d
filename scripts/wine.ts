// Windows builds of Node and Python, which run under Wine. They are kept in .venv/wine.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { REQUIREMENTS } from './environments.ts'
import { ROOT } from './root.ts'

const NODE = '22'
const PYTHON = '3.12'

const inWine = (...path: string[]): string => join(ROOT, '.venv/wine', ...path)
const onDriveZ = (path: string): string => `Z:${path.replaceAll('/', '\\')}`
const versionOf = (name: string): string => createRequire(import.meta.url)(`${name}/package.json`).version

/** The parts of jest and esbuild that npm installs only for the platform that it runs on. */
const NATIVE_PACKAGES = [
  `@esbuild/win32-x64@${versionOf('esbuild')}`,
  `@unrs/resolver-binding-win32-x64-msvc@${versionOf('unrs-resolver')}`,
]

/** Programs written in Rust or Go need this function, and Wine 8 lacks its library. */
const PROCESS_PRNG = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }`

/** Wine 8 lacks the socket option behind this, and so every `fetch` would fail to connect. */
const WITHOUT_KEEP_ALIVE =
  'import { Socket } from "node:net"; Socket.prototype.setKeepAlive = function () { return this }'

const env = {
  ...process.env,
  WINEPREFIX: inWine('prefix'),
  WINEDEBUG: '-all',
  // Wine would offer to download Mono and Gecko, and would answer a crash with its debugger.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winedbg.exe=',
  // Wine takes the encoding of file names from this. Its own code page stays 1252.
  LC_ALL: 'C.UTF-8',
}

function run(command: string, args: string[], input?: string): void {
  try {
    execFileSync(command, args, { env, input, stdio: ['pipe', 'inherit', 'inherit'] })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
    throw new Error(`${command} is not installed. CONTRIBUTING.md lists what the Windows tests need.`)
  }
}

/** Installs everything, unless it is up to date. */
export function ensureWine(): void {
  const stamp = inWine('installed.txt')
  const wanted = [NODE, PYTHON, ...NATIVE_PACKAGES, ...REQUIREMENTS.plain].join('\n')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  console.error('Installing Node and Python for Windows into .venv/wine. This happens once.')
  rmSync(inWine(), { recursive: true, force: true })
  mkdirSync(inWine(), { recursive: true })

  run('wine', ['winecfg', '-v', 'win10'])
  const library = inWine('prefix/drive_c/windows/system32/bcryptprimitives.dll')
  run('x86_64-w64-mingw32-gcc', ['-shared', '-o', library, '-xc', '-', '-ladvapi32'], PROCESS_PRNG)
  const create = ['create', '--yes', '--quiet', '--channel=conda-forge', '--prefix']
  run('micromamba', [...create, inWine('windows'), '--platform=win-64', `nodejs=${NODE}`, `python=${PYTHON}`])
  // Python's `platform` module can do without this, and with it calls a function that Wine 8 lacks.
  rmSync(inWine('windows/DLLs/_wmi.pyd'))
  // Unlike pip, uv can choose dependencies for another platform.
  run('micromamba', [...create, inWine('uv'), 'uv'])
  const forWindows = ['--python-platform=windows', `--python-version=${PYTHON}`]
  const target = `--target=${inWine('windows/Lib/site-packages')}`
  run(inWine('uv/bin/uv'), ['pip', 'install', '--quiet', ...forWindows, target, ...REQUIREMENTS.plain])
  run('npm', ['install', '--force', '--loglevel=error', `--prefix=${inWine()}`, ...NATIVE_PACKAGES])
  writeFileSync(stamp, wanted)
}

/** Runs Windows' Node with these arguments, and returns its exit code. */
export async function nodeUnderWine(args: string[]): Promise<number> {
  const log = inWine('output.txt')
  // Node cannot write to a Unix pipe there, so its output is shown at the end.
  const node = spawn('sh', ['-c', 'exec wine "$@" >"$0" 2>&1', log, inWine('windows/node.exe'), ...args], {
    cwd: ROOT,
    env: {
      ...env,
      NODE_PATH: onDriveZ(inWine('node_modules')),
      TEST_NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(WITHOUT_KEEP_ALIVE)}`,
      PYTHON_WITH_ADK: onDriveZ(inWine('windows/python.exe')),
    },
    stdio: 'ignore',
  })
  const [code] = await once(node, 'exit')
  process.stdout.write(readFileSync(log))
  return code ?? 1
}
