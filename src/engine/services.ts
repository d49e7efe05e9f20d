// What the stages share while a command runs. Several agents may be opened on one set of services.
import { addAbortListener, setMaxListeners } from 'node:events'
import type { AgentSetup } from '../converse/agents/kind.ts'
import { CANCELLED, FaultError } from '../core/fault.ts'
import type { Problem } from '../core/problem.ts'
import { Root } from '../lib/root.ts'
import { createModelClient, type ModelClient } from '../models/client.ts'
import { createLimiter } from '../models/limiter.ts'
import type { Planner } from '../plan/planner.ts'
import { openRecordings } from '../recordings/open.ts'
import { Recordings } from '../recordings/recordings.ts'
import { concealerFor } from '../secrets/conceal.ts'
import { findInterpreter } from '../workers/interpreter.ts'
import { Launcher } from '../workers/launcher.ts'

export interface Services extends AgentSetup, AsyncDisposable {
  models: ModelClient
  recordings?: Recordings
}

/** Disposing of them ends every process that was started through them. */
export async function openServices(
  { root, agentFolder, options }: Planner,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
  problems: Problem[],
): Promise<Services> {
  const limiter = createLimiter()
  const python = findInterpreter(root, options.python, env, agentFolder)
  const recordings = openRecordings(root, options, concealerFor(env), problems)
  const launcher = await Launcher.open(root, env)
  return {
    root,
    options,
    env,
    signal: cancellation(signal),
    limiter,
    models: createModelClient({
      env: withAbsoluteKeyFile(root, env),
      limiter,
      judgeModel: options.judgeModel,
    }),
    recordings,
    python,
    launcher,
    [Symbol.asyncDispose]: () => launcher.close(),
  }
}

/** Google's auth library would look for the file from this process's own directory. */
function withAbsoluteKeyFile(root: Root, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const file = env.GOOGLE_APPLICATION_CREDENTIALS?.trim()
  return file ? { ...env, GOOGLE_APPLICATION_CREDENTIALS: root.resolve(file) } : env
}

/** The caller's signal, with a reason that says in results what happened. */
function cancellation(signal: AbortSignal): AbortSignal {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  addAbortListener(signal, () => controller.abort(new FaultError(CANCELLED)))
  return controller.signal
}
