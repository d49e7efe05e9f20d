// `audit --leave-out`: runs the agent without each tool and each paragraph in turn, to see whether a case notices.
import pLimit from 'p-limit'
import { findAgent } from '../../../converse/agents/kinds.ts'
import { openAgent } from '../../../converse/open-agent.ts'
import type { Agent } from '../../../core/agent.ts'
import { InputError, type Problem, stopOnErrors } from '../../../core/problem.ts'
import type { Caller } from '../../../engine/caller.ts'
import { endLiveRuns, type LiveAgent } from '../../../engine/live-runs.ts'
import { loadAgent } from '../../../engine/load-agent.ts'
import { openModels } from '../../../engine/open-models.ts'
import { Scheduler } from '../../../engine/scheduler.ts'
import { openServices, type Services } from '../../../engine/services.ts'
import { allFinished } from '../../../lib/all-finished.ts'
import { plannedModels } from '../../../plan/check-models.ts'
import type { PlanSetup } from '../../../plan/setup.ts'
import { Draft } from '../../../results/draft.ts'
import type { Header } from '../../../results/fields.ts'
import { examine, refusalWithout } from './examine.ts'
import type { OmissionFindings } from './findings.ts'
import { likeliestFirst } from './likeliest.ts'
import { placeFinder } from './places.ts'
import type { OmissionPlan } from './plan.ts'
import { estimateText } from './sections.ts'
import { trialRunner } from './trials.ts'

/** A budget that runs out leaves those that are under way unanswered, so with one they are few. */
const AT_ONCE = { freely: 16, onBudget: 2 }

interface Audited {
  setup: PlanSetup
  /** The audit's own, whose secrets, limiter and budget these runs share. */
  services: Services
  saved: Partial<Header> & Pick<Header, 'agent'>
  /** How many cases the gate has, passed or not. */
  planned: number
  parallelism?: number
  problems: Problem[]
}

export interface LeavingOut extends AsyncDisposable {
  run(): Promise<OmissionFindings>
}

const NO_SEAM =
  '"leave-out" changes what an ADK agent asks of its model, which adk-gate cannot do for a plain function or an agent at a URL. Evaluate the ADK agent from its source, and audit that run.'

function checkRun({ omissions }: OmissionPlan, { setup, saved }: Audited): void {
  if (setup.options.mode === 'replay')
    throw InputError.of(
      '"leave-out" makes requests that no recording can answer. Set "mode" to "live" or "cache".',
    )
  if (saved.variant && saved.variant !== saved.agent)
    throw InputError.of(
      `"leave-out" runs the agent as it stands, and this run is of ${saved.variant}. Audit a run of "eval".`,
    )
  if (omissions.length === 0)
    throw InputError.of(`No case that passed shows an instruction or a tool. ${NO_SEAM}`)
}

function checkAgent({ modelsByAgent, inventory }: Agent, { saved }: Audited): void {
  if (!modelsByAgent) throw InputError.of(NO_SEAM)
  const [now, then] = [inventory?.agents[0], saved.inventory?.agents[0]]
  if (then && then !== now)
    throw InputError.of(
      `The saved run is of the agent "${then}", and not of "${now}". Set "agent-name" to that.`,
    )
}

/** Imports the agent and calls no model. Rejects with an `InputError` if nothing could be left out. */
export async function prepareLeavingOut(
  plan: OmissionPlan,
  audited: Audited,
  caller: Caller,
): Promise<LeavingOut> {
  checkRun(plan, audited)
  const { setup, saved, problems } = audited
  const { env, secrets } = audited.services
  const cases = plan.cases.map(({ evalCase }) => evalCase)
  // No recording fits a changed request, and the gate's own must stay as they are.
  const live = { ...setup, options: { ...setup.options, mode: undefined, recordings: undefined } }
  const services = await openServices(live, { env, secrets }, caller.signal, problems, audited.services)
  try {
    const opening = openAgent(findAgent(setup.root, saved.agent), cases, services)
    const { agent, scorer } = await loadAgent(opening, cases, services, problems)
    checkAgent(agent, audited)
    const models = await openModels(agent, plannedModels(cases), services, problems)
    stopOnErrors(problems)
    caller.audience.delayed?.({ severity: 'notice', message: estimateText(plan.estimate) })
    const draft = new Draft(caller.spool, { mistakes: [] })
    draft.hide(secrets)
    return {
      run: () => leaveOutEach(plan, { agent, scorer, models, services, draft }, audited),
      [Symbol.asyncDispose]: async () => services[Symbol.asyncDispose](),
    }
  } catch (error) {
    await services[Symbol.asyncDispose]()
    throw error
  }
}

async function leaveOutEach(
  plan: OmissionPlan,
  loaded: LiveAgent,
  audited: Audited,
): Promise<OmissionFindings> {
  const { root, agentFolder, options } = audited.setup
  const { agent, services, draft } = loaded
  const runner = trialRunner(loaded, new Scheduler(options.parallelism ?? audited.parallelism))
  const planned = plan.cases.map(({ evalCase }) => evalCase)
  const inOrder = likeliestFirst(plan.cases)
  const placeOf = placeFinder(root, agentFolder)
  const inTurn = pLimit(services.budget ? AT_ONCE.onBudget : AT_ONCE.freely)
  const findings = await allFinished(
    plan.omissions.map(({ omission, cases }) =>
      inTurn(async () => ({
        kind: omission.kind,
        text: omission.texts[0]!,
        agents: omission.agents,
        place: placeOf(omission),
        cases: cases.length,
        ...(refusalWithout(omission, agent, planned) ??
          (await examine(omission, inOrder(omission, cases), runner))),
      })),
    ),
  )

  const { faults = [], spent = [] } = await endLiveRuns(loaded)
  audited.problems.push(
    ...draft.problems,
    ...faults.map(({ message, remedy, place }): Problem => ({
      severity: 'warning',
      message: `${message} ${remedy}`,
      place,
    })),
  )
  const { agents = [], silent = [] } = agent.inventory ?? {}
  const seen = new Set([...silent, ...plan.cases.flatMap(({ setups }) => setups.map(({ name }) => name))])
  return {
    findings,
    casesNotRun: audited.planned - planned.length,
    agentsNotSeen: agents.filter((name) => !seen.has(name)),
    runs: runner.runsMade(),
    spent,
  }
}
