import { dirname } from 'node:path'
import { folderOf } from '../app/evaluate.ts'
import { perform } from '../app/perform.ts'
import type { Watching, Work } from '../app/task.ts'
import { digestOfInputs } from '../converse/case-inputs.ts'
import { formatCall } from '../core/call-text.ts'
import { getText } from '../core/content.ts'
import { getAllToolCalls } from '../core/invocation.ts'
import { caseKey, type EvalSetRef, type PlannedCase } from '../core/plan.ts'
import { InputError, isError, type Problem } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import type { Transcript } from '../core/transcript.ts'
import { type AdkResult, isAdkResult, readAdkResult } from '../formats/adk-result.ts'
import { jsonEquals, stringifyJson } from '../lib/json.ts'
import { shownPath } from '../lib/paths.ts'
import { LAST_RUN, type Options } from '../options/options.ts'
import { configFor } from '../plan/configs.ts'
import { makePlan } from '../plan/make-plan.ts'
import { planCase } from '../plan/plan-case.ts'
import { readResults } from '../results/read.ts'
import { MASK } from '../secrets/find.ts'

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
    return {
      cases: current.map((one) => ({
        ...one,
        repeats: { ...one.repeats, runs: Math.max(one.repeats.runs, runsOf(one).length) },
      })),
      inventory: saved.inventory,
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

function ifStillValid(transcript: Transcript | undefined, evalCase: PlannedCase): Transcript {
  const message = transcript ? flawIn(transcript, evalCase) : 'A planned run of this case was not saved.'
  const remedy = 'Run it with "adk-gate eval", or select other cases with FILE:case1,case2.'
  const crash = message ? { cause: 'missing evidence' as const, message, remedy } : transcript?.crash
  return { sessionId: '', turns: [], printed: '', ...transcript, crash }
}

/** An answer to another question is no evidence, and neither is one with a secret blanked out. */
function flawIn({ crash, inputs, turns }: Transcript, evalCase: PlannedCase): string | undefined {
  if (crash) return undefined
  const said = turns.map(({ userContent }) => getText(userContent))
  const planned = evalCase.scenario
    ? [evalCase.scenario.startingPrompt, ...said.slice(1)]
    : evalCase.turns.map(({ invocation }) => getText(invocation.userContent))
  // ADK's files have no digest.
  const same = inputs ? inputs === digestOfInputs(evalCase) : jsonEquals(said, planned)
  if (!same) return "The case's messages, state or mocks have changed since this run was saved."
  const heard = turns.map(({ finalResponse, intermediateData }) => [
    finalResponse,
    getAllToolCalls(intermediateData).map(formatCall),
  ])
  return stringifyJson(heard).includes(MASK)
    ? "A secret was masked in the agent's saved answer or calls."
    : undefined
}
