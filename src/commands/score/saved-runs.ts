// The two kinds of file that `score` reads, behind one interface.
import { dirname } from 'node:path'
import { caseKey, refKey, refOf } from '../../core/case-ref.ts'
import type { Plan, PlannedCase } from '../../core/plan.ts'
import { InputError, type Problem } from '../../core/problem.ts'
import type { Transcript } from '../../core/transcript.ts'
import { type AdkResult, isAdkResult, readAdkResult } from '../../formats/adk-result.ts'
import { settle } from '../../lib/errors.ts'
import { distinct } from '../../lib/group-by.ts'
import { Root } from '../../lib/root.ts'
import { Spool } from '../../lib/spool.ts'
import { makePlan, planLooseCases } from '../../plan/make-plan.ts'
import type { Planner } from '../../plan/planner.ts'
import { faultsOfError } from '../../results/conclude.ts'
import { type Account, carriedFrom } from '../../results/fields.ts'
import { LAST_RUN } from '../../results/file-names.ts'
import { readResults } from '../../results/read.ts'
import type { StoredResults } from '../../results/schema.ts'

interface SavedRuns {
  /** What the new results take over, whatever the scores are. */
  carried: Partial<Account> & Pick<Account, 'agent'>
  /** The plan where no eval set is named. */
  plan(planner: Planner, problems: Problem[]): Plan
  /** Which of the current cases are scored, and what whole they are a part of. */
  scopeOf(current: PlannedCase[]): { cases: PlannedCase[] } & Pick<Account, 'plan' | 'partial'>
  runsOf(evalCase: PlannedCase): (() => Transcript)[]
}

export async function readSavedRuns(root: Root, path: string, spool: Spool): Promise<SavedRuns> {
  const read = await settle(readResults(root, path, spool))
  if ('result' in read) return ofResults(root.show(path), read.result)
  if (isAdkResult(root, path)) return ofAdkResult(path, readAdkResult(root, path))
  throw read.error
}

function ofResults(file: string, saved: StoredResults): SavedRuns {
  if (saved.plan.length === 0) {
    const message = `This run has no cases. If it could not start, the run before it is in ${LAST_RUN}, beside it.`
    throw InputError.of(message, { file })
  }
  const runs = new Map(saved.cases.map((result) => [caseKey(result), result.runs]))
  const absent = new Set(saved.plan.map(refKey).filter((key) => !runs.has(key)))
  // A shard and a partial run were not meant to hold the others. In any other file, they are missing.
  const isElsewhere = (evalCase: PlannedCase): boolean =>
    Boolean(saved.shard ?? saved.partial) && absent.has(caseKey(evalCase))
  const carried = carriedFrom(saved)

  return {
    carried: { ...carried, agent: saved.agent, faults: [...faultsOfError(file, saved), ...saved.faults] },
    plan: (planner, problems) => makePlan(distinct(saved.plan.map((ref) => ref.file)), planner, problems),
    scopeOf(current) {
      const currentKeys = new Set(current.map(caseKey))
      const dropped = [...runs.keys()].filter((key) => !currentKeys.has(key))
      const leftOut = (saved.partial?.leftOut ?? 0) + dropped.length
      return {
        cases: current.filter((evalCase) => !isElsewhere(evalCase)),
        plan: distinct([...saved.plan, ...current.map(refOf)]),
        partial: leftOut > 0 ? { leftOut } : undefined,
      }
    },
    runsOf: (evalCase) => (runs.get(caseKey(evalCase)) ?? []).map((run) => () => run.read().transcript),
  }
}

/** ADK's file knows a set only by its id, and says nothing of a plan. */
function ofAdkResult(path: string, { cases }: AdkResult): SavedRuns {
  const runs = new Map(cases.map(({ evalCase, transcripts }) => [evalCase.id, transcripts]))
  const asSaved = cases.map(({ evalCase }) => evalCase)
  return {
    // ADK saves into AGENT/.adk/eval_history.
    carried: { agent: /^(.+)[\\/]\.adk[\\/]/.exec(path)?.[1] ?? dirname(path) },
    plan: (planner, problems) => planLooseCases(asSaved, planner.agentFolder, planner, problems),
    scopeOf: (current) => ({ cases: current, plan: current.map(refOf) }),
    runsOf: ({ id }) => (runs.get(id) ?? []).map((transcript) => () => transcript),
  }
}
