// The two kinds of file that `score` reads, behind one interface.
import { dirname } from 'node:path'
import { type AnyCase, caseKey, refKey, refOf } from '../../core/case-ref.ts'
import type { Plan, PlannedCase } from '../../core/plan.ts'
import { InputError, type Problem } from '../../core/problem.ts'
import { type Spending, UNTOLD } from '../../core/spending.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import type { Transcript } from '../../core/transcript.ts'
import { type AdkResult, readAdkResult } from '../../formats/adk-result.ts'
import { settle } from '../../lib/errors.ts'
import { distinct, groupBy } from '../../lib/group-by.ts'
import type { Root } from '../../lib/root.ts'
import type { Spool } from '../../lib/spool.ts'
import type { Options } from '../../options/options.ts'
import { makePlan, planLooseCases } from '../../plan/make-plan.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import { faultsOfVerdict } from '../../results/conclude.ts'
import { carriedFrom, type Header } from '../../results/fields.ts'
import { LAST_RUN } from '../../results/output-files.ts'
import { readResults } from '../../results/read.ts'
import type { StoredResults } from '../../results/schema.ts'

export interface SavedRuns {
  /** What the new results take over, whatever the scores are. */
  carried: Partial<Header> & Pick<Header, 'agent'>
  /** The options that said how the run was to be scored, as far as it tells. */
  scoredWith: Pick<Options, 'config' | 'judgeModel'>
  /** ADK's files hold secrets as they were. */
  isMasked: boolean
  /** The plan where no eval set is named. */
  plan(setup: PlanSetup, problems: Problem[]): Plan
  /** Which of the current cases are scored, and what whole they are a part of. All that the user named are due. */
  scopeOf(
    current: PlannedCase[],
    areNamed: boolean,
  ): { cases: PlannedCase[] } & Pick<Header, 'plan' | 'partial'>
  runsOf(evalCase: PlannedCase): (() => Transcript)[]
  /** The metrics that one of them failed when it was saved. */
  failedMetrics(evalCase: PlannedCase, index: number): string[]
  /** What one of them called, its judges too. */
  spentOn(evalCase: PlannedCase, index: number): Spending[]
  /** How many of them were made whatever they showed, as against those that a track record asked for. */
  plannedRunsOf(evalCase: AnyCase): number
}

export async function readSavedRuns(root: Root, path: string, spool: Spool): Promise<SavedRuns> {
  const read = await settle(readResults(root, path, spool))
  if ('result' in read) return ofResults(root.show(path), read.result)
  const ofAdk = readAdkResult(root, path)
  if (ofAdk) return ofAdkResult(path, ofAdk)
  throw read.error
}

const plannedRunsIn = ({ metrics, runs }: StoredCase): number =>
  metrics.find(({ trackRecord }) => trackRecord?.series)?.trackRecord?.series?.planned ?? runs.length

const flagOf = ({ rerunFlags = [] }: StoredResults, flag: string): string | undefined =>
  rerunFlags.find((_, index) => rerunFlags[index - 1] === flag)

function ofResults(file: string, saved: StoredResults): SavedRuns {
  if (saved.plan.length === 0) {
    const message = `This run has no cases. If it could not start, the run before it is in ${LAST_RUN}, beside it.`
    throw InputError.of(message, { file })
  }
  const runs = new Map(saved.cases.map((result) => [caseKey(result), result.runs]))
  const planned = new Map(saved.cases.map((result) => [caseKey(result), plannedRunsIn(result)]))
  const absent = new Set(saved.plan.map(refKey).filter((key) => !runs.has(key)))
  const { agent = '', faults = [], ...carried } = carriedFrom(saved)
  // A shard and a partial run were not meant to hold the others. In any other file, they are missing.
  const isElsewhere = (evalCase: PlannedCase): boolean =>
    Boolean(carried.shard ?? carried.partial) && absent.has(caseKey(evalCase))
  const evalsets = groupBy(saved.plan, (ref) => ref.file).map((refs) =>
    carried.selectedFrom?.includes(refs[0].file)
      ? `${refs[0].file}:${refs.map(({ id }) => id).join(',')}`
      : refs[0].file,
  )

  return {
    carried: { ...carried, agent, faults: [...faultsOfVerdict(file, saved), ...faults] },
    scoredWith: { config: flagOf(saved, '--config'), judgeModel: flagOf(saved, '--judge-model') },
    isMasked: true,
    plan: (setup, problems) => makePlan(evalsets, setup, problems),
    scopeOf(current, areNamed) {
      const currentKeys = new Set(current.map(caseKey))
      const dropped = [...runs.keys()].filter((key) => !currentKeys.has(key))
      const leftOut = (carried.partial?.leftOut ?? 0) + dropped.length
      return {
        cases: areNamed ? current : current.filter((evalCase) => !isElsewhere(evalCase)),
        plan: distinct([...saved.plan, ...current.map(refOf)]),
        partial: leftOut > 0 ? { leftOut } : undefined,
      }
    },
    runsOf: (evalCase) => (runs.get(caseKey(evalCase)) ?? []).map((run) => () => run.read().transcript),
    failedMetrics: (evalCase, index) =>
      Object.entries(runs.get(caseKey(evalCase))?.[index]?.read().scores ?? {}).flatMap(([name, score]) =>
        score.status === 'FAILED' ? name : [],
      ),
    spentOn: (evalCase, index) => runs.get(caseKey(evalCase))?.[index]?.read().spent ?? [UNTOLD],
    plannedRunsOf: (evalCase) => planned.get(caseKey(evalCase)) ?? 0,
  }
}

/** ADK's file knows a set only by its id, and says nothing of a plan. */
function ofAdkResult(path: string, { cases }: AdkResult): SavedRuns {
  const runs = new Map(cases.map(({ evalCase, transcripts }) => [evalCase.id, transcripts]))
  const asSaved = cases.map(({ evalCase }) => evalCase)
  return {
    // ADK saves into AGENT/.adk/eval_history.
    carried: { agent: /^(.+)[\\/]\.adk[\\/]/.exec(path)?.[1] ?? dirname(path) },
    scoredWith: {},
    isMasked: false,
    plan: (setup, problems) => planLooseCases(asSaved, setup.agentFolder, setup, problems),
    scopeOf(current) {
      const ids = new Set(current.map(({ id }) => id))
      const leftOut = asSaved.filter(({ id }) => !ids.has(id)).length
      return { cases: current, plan: current.map(refOf), partial: leftOut > 0 ? { leftOut } : undefined }
    },
    runsOf: ({ id }) => (runs.get(id) ?? []).map((transcript) => () => transcript),
    failedMetrics: () => [],
    spentOn: () => [UNTOLD],
    plannedRunsOf: ({ id }) => runs.get(id)?.length ?? 0,
  }
}
