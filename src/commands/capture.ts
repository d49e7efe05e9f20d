// `capture`: adds cases to an eval set, with what the agent does as what is expected.
import { basename, dirname } from 'node:path'
import * as z from 'zod'
import { folderOfAgent } from '../converse/agents/address.ts'
import { checkSupport } from '../converse/agents/check-support.ts'
import { findAgent } from '../converse/agents/kinds.ts'
import { converse } from '../converse/converse.ts'
import { openAgent } from '../converse/open-agent.ts'
import { crashIn } from '../converse/record/endings.ts'
import { recordTurn } from '../converse/record/record-turn.ts'
import { watchEvent } from '../converse/watching.ts'
import { getText, textContent } from '../core/content.ts'
import { faultSchema, problemsOf } from '../core/fault.ts'
import type { EvalCase } from '../core/plan.ts'
import { InputError, type Problem, problemSchema, stopOnErrors } from '../core/problem.ts'
import { REQUEST_CREDENTIAL } from '../core/requests.ts'
import type { Transcript } from '../core/transcript.ts'
import type { Caller } from '../engine/caller.ts'
import { openModels } from '../engine/open-models.ts'
import { Scheduler } from '../engine/scheduler.ts'
import { secretsAround } from '../engine/secret-sources.ts'
import { openServices } from '../engine/services.ts'
import { readEnvironment } from '../formats/env-file.ts'
import { appendCases, caseListOf, type NewCase } from '../formats/eval-sets/append.ts'
import { toSessionInput } from '../formats/eval-sets/session-input.ts'
import { readSession } from '../formats/session.ts'
import { wellFormed } from '../lib/json.ts'
import { oneLine } from '../lib/plain-text.ts'
import type { Root } from '../lib/root.ts'
import { identifier, openObject } from '../lib/schema-fields.ts'
import { clip } from '../lib/wording.ts'
import type { Options } from '../options/options.ts'
import { planLooseCases } from '../plan/make-plan.ts'
import { holdsMask, Mask } from '../secrets/mask.ts'
import type { AgentEvent } from '../workers/protocol.ts'
import { behaviourOf, HOLDS_MASK } from './expectations.ts'

export interface CaptureRequest extends Options {
  agent: string
  /** The eval set. */
  file: string
}

export interface Captured {
  added: (NewCase & { id: string })[]
  /** The conversations that were left out, and why. */
  problems: Problem[]
}

type Candidate = NewCase & Pick<Transcript, 'crash'>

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
    const asked = conversations.map((prompts, index) =>
      caseOfPrompts(root.show(request.file), index, prompts),
    )
    const { cases, parallelism } = planLooseCases(asked, dirname(root.resolve(request.file)), setup, problems)
    stopOnErrors(problems)

    await using services = await openServices(setup, { env, secrets }, signal, problems)
    const agent = await openAgent(found, cases, services)
    stopOnErrors(checkSupport(agent, cases, request))
    // The prompts are given and nothing is scored, so no model of ours is due.
    const models = await openModels(agent, [], services, problems)
    const scheduler = new Scheduler(request.parallelism ?? parallelism)
    const candidates = cases.map(async (evalCase) =>
      candidateOf(
        evalCase,
        await scheduler.converse(() => converse(agent, evalCase, 0, { ...services, models })),
      ),
    )
    const captured = appendUsable(root, request.file, await Promise.all(candidates), mask)
    return { ...captured, problems: [...captured.problems, ...services.launcher.memory.notices] }
  } catch (error) {
    const problems = problemsOf(error)
    secrets.noteData(problems)
    throw new InputError(problems.map((problem) => mask.freeTextIn(problemSchema, problem)))
  }
}

/** Adds a saved session as one case. The agent is not run. */
export function captureSession({ agent, file }: CaptureRequest, sessionFile: string, root: Root): Captured {
  // The agent's .env tells which of the session's values are secrets.
  findAgent(root, agent)
  const folder = folderOfAgent(root, agent)
  const secrets = secretsAround(root, folder, readEnvironment(root, folder))
  const { appName = basename(folder), userId, state, initialState, turns } = readSession(root, sessionFile)
  const watch = secrets.forRun()
  watch.noteData(initialState)
  for (const { message, events } of turns) {
    watch.noteMessage(message)
    // A session does not hold the instruction, from which the model may have had a key that the user never typed.
    for (const event of events) watchEvent(watch, { ...(event as AgentEvent), implied: true })
  }
  watch.noteData(state)
  const mask = new Mask(secrets)
  const secretKeys = Object.keys(initialState).filter((key) =>
    holdsMask(mask.all({ [key]: initialState[key] })),
  )
  const recorded = turns.map(({ message, events }) => ({
    message,
    events,
    turn: recordTurn(message, events),
  }))
  const candidate = {
    turns: recorded.map(({ message, turn }) => ({ message, ...behaviourOf(wellFormed(turn)) })),
    session: {
      appName,
      userId,
      state: Object.fromEntries(Object.entries(initialState).filter(([key]) => !secretKeys.includes(key))),
    },
    crash: recorded.map(({ events, turn }) => crashIn(events, turn)).find(Boolean),
  }
  const { added, problems } = appendUsable(root, file, [candidate], mask)
  const leftOut = (added.length > 0 ? secretKeys : []).map((key): Problem => ({
    severity: 'warning',
    message: mask.all(
      `"${key}" was left out of the case's state, since it holds a secret. If the agent needs it, have it read a variable.`,
    ),
  }))
  return { added, problems: [...problems, ...leftOut] }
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

const candidateSchema = openObject({
  turns: z.array(openObject({ calls: z.array(openObject({ name: identifier })) })),
  session: openObject({ appName: identifier }),
  crash: faultSchema,
}) as z.ZodType as z.ZodType<Candidate>

function whereSecretIs({ turns }: NewCase): string {
  const index = turns.findIndex(holdsMask)
  const signsIn = turns[index]?.message.parts.some(
    ({ functionResponse }) => functionResponse?.name === REQUEST_CREDENTIAL,
  )
  if (signsIn)
    return `Turn ${index + 1} signs in. Capture the prompts instead, with a mock for the tool that asks.`
  const [part] = Object.entries(turns[index] ?? {}).find(([, value]) => holdsMask(value)) ?? []
  return `${part ? `It is in the ${part} of turn ${index + 1}. ` : ''}Keep it out of the conversation, or mock the tool that supplies it.`
}

function appendUsable(root: Root, file: string, candidates: Candidate[], mask: Mask): Captured {
  const problems: Problem[] = []
  const usable = candidates
    .map((candidate) => mask.freeTextIn(candidateSchema, candidate))
    .filter(({ crash, ...newCase }) => {
      if (!crash && !holdsMask(newCase)) return true
      const prompt = clip(oneLine(getText(newCase.turns[0]?.message)), 60)
      const why = crash
        ? `the run crashed. ${crash.message} ${crash.remedy}`
        : `${HOLDS_MASK}. ${whereSecretIs(newCase)}`
      problems.push({
        severity: 'error',
        message: `"${prompt}" was not captured: ${why}`,
        place: crash?.place,
      })
      return false
    })
  const ids = usable.length > 0 ? appendCases(root, file, usable) : []
  return { added: usable.map((newCase, index) => ({ ...newCase, id: ids[index] ?? '' })), problems }
}
