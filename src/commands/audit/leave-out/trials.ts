// Runs one case as the gate would, with or without an omission, and says what that shows.
import type { Agent } from '../../../core/agent.ts'
import type { RunResult } from '../../../core/case-result.ts'
import type { Cause, Fault } from '../../../core/fault.ts'
import type { StoredCase } from '../../../core/stored-case.ts'
import { decideCases } from '../../../engine/decide-cases.ts'
import { type LiveAgent, liveRuns } from '../../../engine/live-runs.ts'
import type { Scheduler } from '../../../engine/scheduler.ts'
import { memoize } from '../../../lib/memoize.ts'
import { asSentence } from '../../../lib/wording.ts'
import { faultsOfRun } from '../../../reports/outline/blockers.ts'
import { Mask } from '../../../secrets/mask.ts'
import type { CaseTrial } from './catching.ts'
import { isIn, type Omission, revisionFor, setupsIn } from './omission.ts'
import type { ReachingCase } from './plan.ts'

/** With these a deletion can block the gate, as when the agent calls a tool that is gone. Any other is bad luck. */
const OF_THE_AGENT = new Set<Cause>(['agent', 'metric', 'missing evidence'])

const NOT_LEFT_OUT =
  'It could not be left out of this run. The agent went another way, or the text has changed since the saved run.'

/** The agent as the gate would find it after the deletion. */
export function agentWithout(agent: Agent, { kind, texts }: Omission): Agent {
  const { inventory } = agent
  if (kind !== 'tool' || !inventory) return agent
  return { ...agent, inventory: { ...inventory, tools: inventory.tools.filter((name) => name !== texts[0]) } }
}

/** A model that has answered every call, with nothing or with a broken call, is no outage. A simulated user's calls are not told. */
function mishapsIn(run: RunResult, isSimulated: boolean): Fault[] {
  const wasAnswered =
    !isSimulated &&
    run.transcript.turns.every(({ modelCalls = 0, modelUses = [] }) => modelUses.length >= modelCalls)
  return faultsOfRun(run)
    .map(({ fault }) => fault)
    .filter(({ cause }) => !OF_THE_AGENT.has(cause) && !(cause === 'model' && wasAnswered))
}

function trialOf({ status, runs, scenario }: StoredCase): CaseTrial {
  if (status === 'PASSED') return { outcome: 'passed' }
  const mishaps = runs.flatMap((run) => mishapsIn(run.read(), scenario !== undefined))
  const fault = mishaps.find(({ cause }) => cause === 'cancelled') ?? mishaps[0]
  if (!fault) return { outcome: 'blocked' }
  if (fault.cause === 'cancelled') return { outcome: 'not tried', why: fault.message }
  return {
    outcome: 'unclear',
    why: `A run went unscored (cause: ${fault.cause}). ${asSentence(fault.message)}`,
  }
}

export interface TrialRunner {
  control: (one: ReachingCase, nth: number) => Promise<CaseTrial>
  /** The result is unset if nothing was run. */
  withOmission(omission: Omission, one: ReachingCase): Promise<{ trial: CaseTrial; result?: StoredCase }>
  runsMade(): number
}

export function trialRunner(loaded: LiveAgent, scheduler: Scheduler): TrialRunner {
  const mask = new Mask(loaded.services.secrets)
  let ending: CaseTrial | undefined
  let runsMade = 0

  async function run(
    { evalCase }: ReachingCase,
    changes: Partial<LiveAgent> = {},
  ): Promise<{ trial: CaseTrial; result?: StoredCase }> {
    if (ending) return { trial: ending }
    // One case is no suite, and gets no rounds.
    const deciding = { ...liveRuns({ ...loaded, ...changes }), scheduler, audience: {}, shards: [] }
    const [result] = await decideCases([evalCase], deciding)
    const trial = trialOf(result!)
    if (trial.outcome === 'not tried') ending = trial
    else runsMade += result!.runs.length
    return { trial, result }
  }

  const controlsOf = memoize((one: ReachingCase) =>
    memoize<Promise<CaseTrial>, number>(async () => (await run(one)).trial),
  )

  return {
    runsMade: () => runsMade,
    // One is made anew for each catch, since a service that the agent needs may have gone down meanwhile.
    control: async (one, nth) => (nth === 0 ? (await run(one)).trial : controlsOf(one)(nth)),
    async withOmission(omission, one) {
      const revised = new Set<number>()
      const { trial, result } = await run(one, {
        agent: agentWithout(loaded.agent, omission),
        revise(prompt, from) {
          const revision = revisionFor(omission, prompt, from.agent, (text) => mask.all(text))
          if (revision) revised.add(from.run)
          return revision ?? {}
        },
      })
      if (!result || 'why' in trial) return { trial, result }

      // A pass needs a run that lacked the omission, and a block needs such a run to have gone wrong.
      const isThere = (setups: ReachingCase['setups']): boolean =>
        setups.some((setup) => isIn(omission, setup))
      const lacking = result.runs.filter(
        (made, index) => revised.has(index) && !isThere(setupsIn(made.read().transcript)),
      )
      if (lacking.some(({ status }) => trial.outcome === 'passed' || status !== 'PASSED'))
        return { trial, result }
      const wasDue = revised.size > 0 || isThere(one.setups)
      return { trial: wasDue ? { outcome: 'unclear', why: NOT_LEFT_OUT } : { outcome: 'unaffected' } }
    },
  }
}
