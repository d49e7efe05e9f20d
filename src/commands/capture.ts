import { basename, dirname, resolve } from 'node:path'
import { type Evaluation, folderOf } from '../app/evaluate.ts'
import { perform } from '../app/perform.ts'
import type { Work } from '../app/task.ts'
import { crashIn, toInvocation } from '../converse/agents/events.ts'
import { findAgent } from '../converse/agents/kinds.ts'
import { PERSONAS } from '../converse/users/personas.ts'
import { getText, textContent } from '../core/content.ts'
import type { PlannedCase } from '../core/plan.ts'
import { InputError, isError, type Problem } from '../core/problem.ts'
import type { Transcript } from '../core/transcript.ts'
import { withEnvFile } from '../formats/env-file.ts'
import { appendCases, caseListOf, evalSetText, type NewCase } from '../formats/eval-sets/append.ts'
import { readEvalSet } from '../formats/eval-sets/eval-set.ts'
import { parseJsonFile } from '../formats/json-file.ts'
import { readSession } from '../formats/session.ts'
import { oneLine } from '../lib/plain-text.ts'
import { clip } from '../lib/wording.ts'
import { configFor } from '../plan/configs.ts'
import { planCase } from '../plan/plan-case.ts'
import { maskFor } from '../secrets/find.ts'
import { behaviourOf, HOLDS_MASK, holdsMask } from './expectations.ts'

export interface Captured {
  added: (NewCase & { id: string })[]
  /** The conversations that were left out, and why. */
  problems: Problem[]
}

/** Holds each conversation, a list of prompts, with the agent, and adds what it did to `file` as expected. */
export async function capturePrompts(
  file: string,
  conversations: string[][],
  run: Omit<Evaluation, 'evalsets'>,
): Promise<Captured> {
  // A file that cannot take the cases is refused before any model is paid.
  caseListOf(file)
  const drafts = conversations.map((prompts) => ({
    turns: prompts.map((prompt) => ({ message: textContent('user', prompt) })),
  }))
  const transcripts = await converse(file, drafts, run)
  return add(
    file,
    transcripts.map(({ turns, crash, callsUnseen }, index) => ({
      turns: crash
        ? (drafts[index]?.turns ?? [])
        : turns.map((turn) => ({
            message: turn.userContent,
            ...behaviourOf(turn),
            ...(callsUnseen && { calls: undefined }),
          })),
      crash,
    })),
  )
}

/** Adds a saved session to `file` as one case. The agent is not run. */
export function captureSession(file: string, sessionFile: string, agent: string): Captured {
  // The agent's .env tells which of the session's values are secrets.
  findAgent(agent)
  const folder = folderOf(agent)
  const mask = maskFor(withEnvFile(process.env, folder))
  const { appName = basename(resolve(folder)), userId, initialState, turns } = readSession(sessionFile)
  const draft = {
    turns: turns.map(({ message, events }) => ({ message, ...behaviourOf(toInvocation(message, events)) })),
    session: { appName, userId, state: initialState },
    crash: turns.map(({ events }) => crashIn(events)).find(Boolean),
  }
  return add(file, [mask(draft)])
}

function add(file: string, drafts: (NewCase & Pick<Transcript, 'crash'>)[]): Captured {
  const problems: Problem[] = []
  const sound = drafts.filter(({ crash, ...draft }) => {
    if (!crash && !holdsMask(draft)) return true
    const prompt = clip(oneLine(getText(draft.turns[0]?.message)), 60)
    const why = crash ? `the run crashed. ${crash.message} ${crash.remedy}` : `${HOLDS_MASK}.`
    problems.push({ severity: 'error', message: `"${prompt}" was not captured: ${why}`, place: crash?.place })
    return false
  })
  const ids = sound.length > 0 ? appendCases(file, sound) : []
  return { added: sound.map((draft, index) => ({ ...draft, id: ids[index] ?? '' })), problems }
}

/** Plans the drafts as cases of `file`, so that they meet the agent as `eval` will: above all, with its mocks. */
async function converse(
  file: string,
  drafts: NewCase[],
  run: Omit<Evaluation, 'evalsets'>,
): Promise<Transcript[]> {
  const folder = folderOf(run.agent)

  function prepare(problems: Problem[]): Work | undefined {
    const { kind, location } = findAgent(run.agent)
    const config = configFor(dirname(file), run.config, folder, problems)
    if (problems.some(isError)) return undefined
    const set = readEvalSet(
      parseJsonFile(evalSetText(file, drafts), 'the prompts', problems),
      PERSONAS,
      problems,
    )
    const cases = set.cases.map(({ gate, ...read }) =>
      onceAndUnscored(planCase({ ...read, set: { id: set.id, file } }, gate, config, run)),
    )
    return { cases, openSource: (setup) => kind.open(location, setup) }
  }

  const { verdict, problems, cases } = await perform({ ...run, folder, prepare })
  if (verdict === 'error') throw new InputError(problems.filter(isError))
  return cases.flatMap(({ runs }) => runs[0]?.transcript ?? [])
}

const onceAndUnscored = (evalCase: PlannedCase): PlannedCase => ({
  ...evalCase,
  criteria: [],
  repeats: { ...evalCase.repeats, runs: 1, criteria: [], customMethods: {} },
})
