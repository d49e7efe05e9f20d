import { type EvalSetRef, caseKey } from '../core/plan.ts'
import { isError } from '../core/problem.ts'
import {
  type CaseResult,
  type MetricResult,
  type Results,
  type RunResult,
  countCases,
} from '../core/results.ts'
import { count } from './plain-text.ts'

export interface Outcome {
  title: string
  detail: string
}

function weakeningPhrase({ weakening }: Results): string | undefined {
  if (!weakening) return undefined
  if (weakening.findings.length > 0) return `gate weakened in ${count(weakening.findings.length, 'way')}`
  return weakening.blocks ? 'base not readable' : undefined
}

/** The verdict in words, the same in every report. */
export function outcomeOf(results: Results): Outcome {
  if (results.verdict === 'error') {
    const errors = results.problems.filter(isError).length
    return { title: 'Could not start', detail: `${count(errors, 'error')} to fix, nothing was evaluated` }
  }
  const total = count(results.cases.length, 'case')
  const failed = countCases(results, 'FAILED')
  const unscored = countCases(results, 'NOT_EVALUATED')
  const passed = `${countCases(results, 'PASSED').toLocaleString('en-US')} of ${total} passed`
  const parts = [
    failed > 0 && `${failed.toLocaleString('en-US')} failed`,
    unscored > 0 && `${unscored.toLocaleString('en-US')} not evaluated`,
    results.faults.length > 0 && `${count(results.faults.length, 'fault')} in the run itself`,
    passed,
    weakeningPhrase(results),
    results.shard && `in shard ${results.shard.index}/${results.shard.total}`,
    results.partial && 'a partial verdict',
  ]
  return {
    title: results.verdict === 'passed' ? 'Passed' : 'Blocked',
    detail: parts.filter(Boolean).join(', '),
  }
}

export const metricsOf = ({ metrics, crossRun }: CaseResult): MetricResult[] => [...metrics, ...crossRun]

/** How long the agent took over a run. */
const secondsOfRun = ({ transcript }: RunResult): number =>
  transcript.turns.reduce((sum, { duration = 0 }) => sum + duration, 0)

export const secondsOfCase = ({ runs }: CaseResult): number =>
  runs.reduce((sum, run) => sum + secondsOfRun(run), 0)

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return [...groups.values()]
}

/** Sets are told apart by file, since two may share an id. */
export const bySet = (cases: CaseResult[]): { set: EvalSetRef; cases: CaseResult[] }[] =>
  groupBy(cases, ({ set }) => set.file).map((group) => ({ set: group[0].set, cases: group }))

export type NameOf = (result: CaseResult) => string

/** Names a case by its id, or as `file:id` where another case has that id too. */
export function caseNamer(cases: CaseResult[]): NameOf {
  const shared = new Set(groupBy(cases, ({ id }) => id).flatMap(([, second]) => second?.id ?? []))
  return (result) => (shared.has(result.id) ? caseKey(result) : result.id)
}
