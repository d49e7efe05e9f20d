// What the stages share while one agent is evaluated: its environment, processes, limiter and recordings.
import { addAbortListener, setMaxListeners } from 'node:events'
import type { AgentSetup } from '../converse/agents/kind.ts'
import { CANCELLED, FaultError } from '../core/fault.ts'
import type { Limiter } from '../core/model.ts'
import { type Problem, problemSchema } from '../core/problem.ts'
import type { Budget } from '../core/tab.ts'
import { withKeyFile } from '../formats/env-file.ts'
import { oneLine } from '../lib/plain-text.ts'
import { clip } from '../lib/wording.ts'
import { createLimiter } from '../models/limiter.ts'
import { createBudget } from '../models/money/budget.ts'
import { Ledger } from '../models/money/ledger.ts'
import type { Options } from '../options/options.ts'
import type { PlanSetup } from '../plan/setup.ts'
import { openRecordings } from '../recordings/open.ts'
import type { TapeFolders, Recordings } from '../recordings/recordings.ts'
import { Mask } from '../secrets/mask.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { findInterpreter } from '../workers/interpreter.ts'
import { Launcher } from '../workers/launcher.ts'
import type { Audience, Caller } from './caller.ts'

/** Agents that run in one command share these. */
export interface SharedLimits {
  limiter: Limiter
  budget?: Budget
}

type ServiceInputs = Pick<Services, 'env' | 'secrets' | 'swaps' | 'sideBySide'> &
  Pick<Caller, 'lender' | 'standby'> & { recordingFolders?: TapeFolders }

export interface Services extends AgentSetup, SharedLimits, AsyncDisposable {
  ledger: Ledger
  recordings?: Recordings
  secrets: Secrets
}

/** Disposing of them ends every process that was started through them. */
export async function openServices(
  { root, agentFolder, options }: PlanSetup,
  { env, secrets, swaps, sideBySide, recordingFolders, lender, standby }: ServiceInputs,
  signal: AbortSignal,
  problems: Problem[],
  { limiter, budget } = openLimits({}, secrets, options),
): Promise<Services> {
  const python = findInterpreter(root, options.python, env, agentFolder)
  const recordings = openRecordings(root, options, secrets, problems, recordingFolders)
  const open = (given: NodeJS.ProcessEnv): Promise<Launcher> =>
    Launcher.open(root, given, (variables) => secrets.noteVariables(withKeyFile(root, variables)), { lender })
  const launcher = await (standby?.launcherFor({ env, python, isolation: options.isolation }, open) ??
    open(env))
  return {
    root,
    options,
    env,
    signal: cancellation(signal),
    limiter,
    budget,
    ledger: new Ledger(budget),
    swaps,
    sideBySide,
    recordings,
    secrets,
    python,
    launcher,
    standby,
    [Symbol.asyncDispose]: () => launcher.close(),
  }
}

/** The caller's signal, with a reason that says in results what happened. */
function cancellation(signal: AbortSignal): AbortSignal {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  addAbortListener(signal, () => controller.abort(new FaultError(CANCELLED)))
  return controller.signal
}

export const openLimits = (
  audience: Audience,
  secrets: Secrets,
  { maxCost, mode }: Options,
): SharedLimits => ({
  // A replay pays for nothing, so it needs no prices either.
  budget: maxCost === undefined || mode === 'replay' ? undefined : createBudget(maxCost),
  limiter: createLimiter({
    onStall(notice) {
      const { message } = new Mask(secrets).freeTextIn(problemSchema, { severity: 'notice', message: notice })
      audience.delayed?.({ severity: 'notice', message: clip(oneLine(message), 300) })
    },
  }),
})
