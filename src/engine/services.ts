// What the stages share while one agent is evaluated: its environment, processes, models and recordings.
import { addAbortListener, setMaxListeners } from 'node:events'
import type { AgentSetup } from '../converse/agents/kind.ts'
import { CANCELLED, FaultError } from '../core/fault.ts'
import type { Problem } from '../core/problem.ts'
import { withKeyFile } from '../formats/env-file.ts'
import type { Root } from '../lib/root.ts'
import { createModelClient, type ModelClient } from '../models/client.ts'
import { createLimiter } from '../models/limiter.ts'
import type { PlanSetup } from '../plan/setup.ts'
import { openRecordings } from '../recordings/open.ts'
import type { Recordings } from '../recordings/recordings.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { findInterpreter } from '../workers/interpreter.ts'
import { Launcher } from '../workers/launcher.ts'

export interface Services extends AgentSetup, AsyncDisposable {
  models: ModelClient
  recordings?: Recordings
  secrets: Secrets
}

/** Disposing of them ends every process that was started through them. Agents that share a quota share a `limiter`. */
export async function openServices(
  { root, agentFolder, options }: PlanSetup,
  { env, secrets }: Pick<Services, 'env' | 'secrets'>,
  signal: AbortSignal,
  problems: Problem[],
  limiter = createLimiter(),
): Promise<Services> {
  const python = findInterpreter(root, options.python, env, agentFolder)
  const recordings = openRecordings(root, options, secrets, problems)
  const launcher = await Launcher.open(root, env, (variables) =>
    secrets.noteVariables(withKeyFile(root, variables)),
  )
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
    secrets,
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
