// `capture`: adds cases to an eval set, with what the agent does as what is expected.
import { dirname } from 'node:path'
import { folderOfAgent } from '../../converse/agents/address.ts'
import { checkSupport } from '../../converse/agents/check-support.ts'
import { findAgent } from '../../converse/agents/kinds.ts'
import { converse } from '../../converse/converse.ts'
import { openAgent } from '../../converse/open-agent.ts'
import { textContent } from '../../core/content.ts'
import { problemsOf } from '../../core/fault.ts'
import type { EvalCase, PlannedCase } from '../../core/plan.ts'
import { InputError, type Problem, problemSchema, stopOnErrors } from '../../core/problem.ts'
import type { Transcript } from '../../core/transcript.ts'
import type { Caller } from '../../engine/caller.ts'
import { checkMoney } from '../../engine/check-money.ts'
import { openModels } from '../../engine/open-models.ts'
import { Scheduler } from '../../engine/scheduler.ts'
import { secretsAround } from '../../engine/secret-sources.ts'
import { openServices } from '../../engine/services.ts'
import { readEnvironment } from '../../formats/env-file.ts'
import { caseListOf } from '../../formats/eval-sets/append.ts'
import { toSessionInput } from '../../formats/eval-sets/session-input.ts'
import { configFor, type GatedConfig } from '../../plan/configs.ts'
import { planCase } from '../../plan/plan-case.ts'
import { Mask } from '../../secrets/mask.ts'
import { behaviourOf } from '../expectations.ts'
import {
  appendUsable,
  type Candidate,
  type Captured,
  type CaptureRequest,
  flawIn,
  refusal,
} from './candidates.ts'
import { type CommonCase, commonCase } from './common-case.ts'

/** Holds each conversation, a list of prompts, with the agent. Rejects with an `InputError` if it cannot start. */
export async function capturePrompts(
  request: CaptureRequest,
  conversations: string[][],
  { root, signal }: Pick<Caller, 'root' | 'signal'>,
): Promise<Captured> {
  // A file that cannot take the cases is refused before any model is paid.
  caseListOf(root, request.file)
  const found = findAgent(root, request.agent)
  const setup = { root, agentFolder: folderOfAgent(root, request.agent), options: request }
  const env = readEnvironment(root, setup.agentFolder)
  const secrets = secretsAround(root, setup.agentFolder, env)
  const mask = new Mask(secrets)

  try {
    // Planned as cases of that file, they meet the agent as `eval` will: above all, with its mocks.
    const problems: Problem[] = []
    const config = configFor(dirname(root.resolve(request.file)), setup, problems)
    stopOnErrors(problems)
    const cases = conversations.map((prompts, index) =>
      planCase(caseOfPrompts(root.show(request.file), index, prompts), undefined, config!, request),
    )
    stopOnErrors(problems)

    await using services = await openServices(setup, { env, secrets }, signal, problems)
    const agent = await openAgent(found, cases, services)
    // The prompts are given and nothing is scored, so no model of ours is due.
    const unjudged = cases.map((evalCase) => ({ ...evalCase, criteria: [] }))
    stopOnErrors([...checkSupport(agent, cases, request), ...(await checkMoney(agent, unjudged, services))])
    const models = await openModels(agent, [], services, problems)
    const scheduler = new Scheduler(request.parallelism ?? config!.parallelism)
    // A config's `num_runs` is for `eval`. Only the option makes `capture` repeat.
    const runsOf = (evalCase: PlannedCase): Promise<Transcript>[] =>
      Array.from({ length: request.numRuns ?? 1 }, (_, index) =>
        scheduler.converse(async () => {
          await using tab = await services.ledger.open(evalCase)
          return await converse(agent, evalCase, index, { ...services, models, tab })
        }),
      )
    // Every run ends before any is looked at, since one may tell of a secret that another holds.
    const runs = await Promise.all(cases.map((evalCase) => Promise.all(runsOf(evalCase))))
    const outcomes = cases.map((evalCase, index) => outcomeOf(evalCase, runs[index]!, config!, mask))
    const captured = appendUsable(root, request.file, await Promise.all(outcomes))
    return {
      ...captured,
      problems: [...captured.problems, ...services.launcher.memory.notices],
      spent: services.ledger.rows,
    }
  } catch (error) {
    const problems = problemsOf(error)
    secrets.noteData(problems)
    throw new InputError(problems.map((problem) => mask.freeTextIn(problemSchema, problem)))
  }
}

/** The case that the runs of one conversation make, or why they make none. */
async function outcomeOf(
  evalCase: PlannedCase,
  runs: Transcript[],
  config: GatedConfig,
  mask: Mask,
): Promise<CommonCase | Problem> {
  const candidates = runs.map((run) => candidateOf(evalCase, run))
  const [first] = candidates as [Candidate]
  const flaw = flawIn(candidates, mask)
  if (flaw || runs.length === 1) return flaw ?? first
  const common = await commonCase(evalCase, runs, config)
  if (typeof common === 'string') return refusal(first, common, mask)
  // With `nested_calls`, the case lists calls that the candidates do not.
  return flawIn([{ turns: common.turns }], mask) ?? common
}

function caseOfPrompts(file: string, index: number, prompts: string[]): EvalCase {
  const place = { file }
  const turns = prompts.map((prompt) => ({
    invocation: {
      invocationId: '',
      userContent: textContent('user', prompt),
      intermediateData: { invocationEvents: [] },
    },
    calls: [],
    rubrics: [],
    places: { turn: place, answer: place, calls: place },
  }))
  return {
    set: { id: '', file },
    id: `prompt ${index + 1}`,
    place,
    turns,
    session: toSessionInput(),
    rubrics: [],
  }
}

const candidateOf = (evalCase: EvalCase, { turns, crash, callsUnseen }: Transcript): Candidate => ({
  turns: crash
    ? evalCase.turns.map(({ invocation }) => ({ message: invocation.userContent }))
    : turns.map((turn) => ({
        message: turn.userContent,
        ...behaviourOf(turn),
        ...(callsUnseen && { calls: undefined }),
      })),
  crash,
})
