// `audit --leave-out`: says what it would cost to run the agent without each tool and paragraph, and loads it for that.
import { findAgent } from '../../../converse/agents/kinds.ts'
import { openAgent } from '../../../converse/open-agent.ts'
import type { Agent } from '../../../core/agent.ts'
import { problemOfFault } from '../../../core/fault.ts'
import { InputError, type Problem, stopOnErrors } from '../../../core/problem.ts'
import type { Caller } from '../../../engine/caller.ts'
import { endLiveRuns } from '../../../engine/live-runs.ts'
import { loadAgent } from '../../../engine/load-agent.ts'
import { openModels } from '../../../engine/open-models.ts'
import { openServices, type Services } from '../../../engine/services.ts'
import { plannedModels } from '../../../plan/check-models.ts'
import { Draft } from '../../../results/draft.ts'
import type { SavedPlan } from '../../saved/plan-saved.ts'
import { tryOmissions } from './try-omissions.ts'
import type { OmissionFindings } from './findings.ts'
import type { OmissionPlan } from './plan.ts'
import { estimateText } from './sections.ts'

interface AuditUnderWay {
  planned: SavedPlan
  /** These runs share its limiter, its budget and its ledger. */
  services: Services
  problems: Problem[]
}

interface OpenOmissions extends AsyncDisposable {
  find(): Promise<OmissionFindings>
}

const NO_SEAM =
  '"leave-out" changes what an ADK agent asks of its model, which adk-gate cannot do for a plain function or an agent at a URL. Evaluate the ADK agent from its source, and audit that run.'

function checkRun({ omissions }: OmissionPlan, { setup, saved }: SavedPlan): void {
  const { agent, variant = agent } = saved.carried
  if (omissions.length === 0)
    throw InputError.of(`No case that passed shows an instruction or a tool. ${NO_SEAM}`)
  if (setup.options.mode === 'replay')
    throw InputError.of(
      '"leave-out" makes requests that no recording can answer. Set "mode" to "live" or "cache".',
    )
  if (variant !== agent)
    throw InputError.of(
      `"leave-out" runs the agent as it stands, and this run is of ${variant}. Audit a run of "eval".`,
    )
}

function checkAgent({ modelsByAgent, inventory }: Agent, { saved }: SavedPlan): void {
  if (!modelsByAgent) throw InputError.of(NO_SEAM)
  const [now, then = now] = [inventory?.agents[0], saved.carried.inventory?.agents[0]]
  if (then !== now)
    throw InputError.of(
      `The saved run is of the agent "${then}", and not of "${now}". Set "agent-name" to that.`,
    )
}

/** Calls no model, so that an agent from which nothing can be left out is refused before anything is paid. */
export async function openOmissions(
  plan: OmissionPlan,
  audit: AuditUnderWay,
  caller: Caller,
): Promise<OpenOmissions> {
  const { planned, problems } = audit
  const { saved, setup, env, secrets } = planned
  checkRun(plan, planned)

  // No recording fits a changed request, and the gate's own must stay as they are.
  const live = { ...setup, options: { ...setup.options, mode: undefined, recordings: undefined } }
  const services = {
    ...(await openServices(live, { env, secrets }, caller.signal, problems, audit.services)),
    ledger: audit.services.ledger,
  }
  const close = async (): Promise<void> => services[Symbol.asyncDispose]()
  try {
    const cases = plan.cases.map(({ evalCase }) => evalCase)
    const opening = openAgent(findAgent(setup.root, saved.carried.agent), cases, services)
    const { agent, scorer } = await loadAgent(opening, cases, services, problems)
    checkAgent(agent, planned)
    const models = await openModels(agent, plannedModels(cases), services, problems)
    stopOnErrors(problems)
    caller.audience.delayed?.({ severity: 'notice', message: estimateText(plan.estimate) })
    return {
      async find() {
        using draft = new Draft(caller.spool, { mistakes: [] })
        draft.hide(secrets)
        const loaded = { agent, scorer, models, services, draft }
        const leftOut = await tryOmissions(plan, loaded, planned, caller.audience)
        const { faults = [] } = await endLiveRuns(loaded)
        // An omission may be to blame, so none of these takes the audit's result away.
        const warnings = faults.map((fault): Problem => ({ ...problemOfFault(fault), severity: 'warning' }))
        problems.push(...draft.problems, ...warnings)
        return leftOut
      },
      [Symbol.asyncDispose]: close,
    }
  } catch (error) {
    await close()
    throw error
  }
}
