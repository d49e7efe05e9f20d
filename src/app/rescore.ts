import { dirname } from 'node:path'
import { getText } from '../core/content.ts'
import type { Fault } from '../core/fault.ts'
import { shownPath } from '../core/paths.ts'
import { caseKey, type EvalSetRef, type PlannedCase } from '../core/plan.ts'
import { InputError, isError, type Problem } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import type { Transcript } from '../core/transcript.ts'
import { type AdkResult, isAdkResult, readAdkResult } from '../formats/adk-result.ts'
import { readResults } from '../formats/results.ts'
import { folderOf } from './evaluate.ts'
import { LAST_RUN, type Options } from './options.ts'
import { perform } from './perform.ts'
import { configFor } from './plan/configs.ts'
import { makePlan } from './plan/make-plan.ts'
import { planCase } from './plan/plan-case.ts'
import type { Watching, Work } from './task.ts'

export interface Rescoring extends Options, Watching {
  /** A results.json, or one of ADK's result files. */
  saved: string
  /** Default: those that were run, or for ADK's file the expectations saved in it. */
  evalsets: string[]
}

interface Saved extends Pick<Results, 'agent' | 'inventory'> {
  cases: { set: EvalSetRef; id: string; transcripts: Transcript[] }[]
  adk?: AdkResult
}

/** Applies the current eval sets, config and metrics to conversations that were saved. */
export async function rescore(rescoring: Rescoring): Promise<Results> {
  const saved = readSaved(rescoring.saved)
  const folder = folderOf(saved.agent)

  function prepare(problems: Problem[]): Work | undefined {
    const current = currentCases(saved, rescoring, folder, problems)
    if (problems.some(isError)) return undefined
    // ADK's file knows a set only by its id.
    const keyOf = saved.adk ? ({ id }: { id: string }) => id : caseKey
    const runs = new Map(saved.cases.map((one) => [keyOf(one), one.transcripts]))
    const runsOf = (evalCase: PlannedCase): Transcript[] => runs.get(keyOf(evalCase)) ?? []
    const cases = current
      .filter((evalCase) => runsOf(evalCase).length > 0)
      .map((one) => ({
        ...one,
        repeats: { ...one.repeats, runs: Math.max(one.repeats.runs, runsOf(one).length) },
      }))
    if (cases.length === 0)
      throw InputError.of(`${rescoring.saved} holds no run of any of these cases. Run "adk-gate eval" first.`)
    return {
      cases,
      inventory: saved.inventory,
      partial: cases.length < current.length ? { leftOut: current.length - cases.length } : undefined,
      openSource: async () => async (evalCase, index) => ifStillValid(runsOf(evalCase)[index], evalCase),
    }
  }

  return perform({ ...rescoring, agent: saved.agent, folder, prepare })
}

function readSaved(path: string): Saved {
  if (isAdkResult(path)) {
    const adk = readAdkResult(path)
    const cases = adk.cases.map(({ evalCase: { set, id }, transcripts }) => ({ set, id, transcripts }))
    // ADK saves into AGENT/.adk/eval_history.
    return { agent: /^(.+)[\\/]\.adk[\\/]/.exec(path)?.[1] ?? dirname(path), cases, adk }
  }
  const { agent, inventory, cases } = readResults(path)
  if (cases.length === 0) {
    throw InputError.of(
      `This run has no cases. If it could not start, the run before it is in ${LAST_RUN}, beside it.`,
      { file: shownPath(path) },
    )
  }
  return {
    agent,
    inventory,
    cases: cases.map(({ set, id, runs }) => ({ set, id, transcripts: runs.map((run) => run.transcript) })),
  }
}

function currentCases(
  { cases, adk }: Saved,
  rescoring: Rescoring,
  folder: string,
  problems: Problem[],
): PlannedCase[] {
  if (rescoring.evalsets.length > 0) return makePlan(rescoring.evalsets, folder, rescoring, problems).cases
  if (!adk) return makePlan([...new Set(cases.map(({ set }) => set.file))], folder, rescoring, problems).cases
  const config = configFor(folder, rescoring.config, folder, problems)
  return adk.cases.map(({ evalCase }) => planCase(evalCase, undefined, config, rescoring))
}

/** An answer to another question is no evidence. */
function ifStillValid(
  transcript: Transcript | undefined,
  { turns, scenario, place }: PlannedCase,
): Transcript {
  const missing = (message: string, remedy: string): Fault => ({
    cause: 'missing evidence',
    message,
    remedy,
    place,
  })
  if (!transcript) {
    const crash = missing(
      'Fewer runs were saved than are planned.',
      'Run the agent again, or lower --num-runs.',
    )
    return { sessionId: '', turns: [], printed: '', crash }
  }
  const said = transcript.turns.map(({ userContent }) => getText(userContent))
  const planned = turns.map(({ invocation }) => getText(invocation.userContent))
  const same = scenario
    ? said[0] === scenario.startingPrompt
    : JSON.stringify(said) === JSON.stringify(planned)
  if (same || transcript.crash) return transcript
  return {
    ...transcript,
    crash: missing("The user's messages have changed since this run was saved.", 'Run the agent again.'),
  }
}
