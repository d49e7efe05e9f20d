import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { ROOT } from '../../scripts/root.ts'
import { scratchFolder } from './bundle.ts'

/** `undefined` unsets a variable. */
export type Env = Record<string, string | undefined>

export interface ExecuteOptions {
  cwd?: string
  env?: Env
  /** Gets the process as soon as it is started, to watch or to signal it. */
  onStart?: (child: ChildProcess) => void
}

export interface Execution {
  /** The exit code, or the signal that ended the process. */
  exit: number | string
  stdout: string
  stderr: string
  /** Both streams, in the order of arrival. */
  output: string
}

const INHERITED =
  /^(PATH|PATHEXT|LANG|LC_\w+|TMPDIR|TE?MP|SYSTEMROOT|COMSPEC|(DY)?LD_LIBRARY_PATH|OPENBLAS_\w+)$/i

/** Just under jest's limit, so that a hang fails with what the process printed. */
const LIMIT_MS = 170_000

/** An environment with no credentials, in variables or at home, and with no Python until `usePython` gives one. */
export function cleanEnv(extra: Env = {}): Env {
  const home = scratchFolder()
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    HOME: home,
    USERPROFILE: home,
    NODE_OPTIONS: process.env.TEST_NODE_OPTIONS,
    VIRTUAL_ENV: process.env.TEST_VIRTUAL_ENV ?? join(ROOT, '__tests__/support/no-python'),
    // Without these, Google's auth libraries and LiteLLM dial out unasked.
    NO_GCE_CHECK: 'true',
    METADATA_SERVER_DETECTION: 'none',
    LITELLM_LOCAL_MODEL_COST_MAP: 'True',
    ...extra,
  }
}

/** Runs a command to its end in a clean environment. */
export async function execute(
  command: string,
  args: string[],
  options: ExecuteOptions = {},
): Promise<Execution> {
  const child = spawn(command, args, {
    cwd: options.cwd,
    env: cleanEnv(options.env),
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const printed = { stdout: '', stderr: '', output: '' }
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      printed[stream] += text
      printed.output += text
    })
  }
  options.onStart?.(child)
  const limit = AbortSignal.timeout(LIMIT_MS)
  try {
    const [code, signal] = await once(child, 'close', { signal: limit })
    return { exit: code ?? signal, ...printed }
  } catch (error) {
    if (!limit.aborted) throw error
    child.kill('SIGKILL')
    child.stdout.destroy()
    child.stderr.destroy()
    throw new Error(`${[command, ...args].join(' ')} did not end. It printed:\n${printed.output}`)
  }
}
