import type { Fault } from '../core/fault.ts'
import type { Place } from '../core/problem.ts'
import type { CaseResult, MetricResult, Results } from '../core/results.ts'
import { type Exhibit, exhibitsOf } from './exhibits.ts'
import { groupBy, metricsOf } from './outcome.ts'
import { listSome } from './plain-text.ts'
import { scoreText } from './score-text.ts'

interface Failure {
  kind: 'failure'
  metric: MetricResult
  exhibits: Exhibit[]
  place: Place
}

export interface Interruption {
  kind: 'fault'
  fault: Fault
  /** What happened, such as "Crashed" or "safety_v1 not evaluated". */
  what: string
  /** What the agent printed before it crashed. */
  printed?: string
  place?: Place
}

/** One reason not to merge. */
export type Blocker = Failure | Interruption

/** Blockers with the cases that they are about: one case, several that share a fault, or none. */
export interface BlockerGroup {
  cases: CaseResult[]
  blockers: Blocker[]
}

const faultKey = ({ fault }: { fault: Fault }): string => `${fault.cause}:${fault.message}`

export const countCrashedRuns = ({ runs }: CaseResult): number =>
  runs.filter(({ status }) => status === 'NOT_EVALUATED').length

function failureOf(result: CaseResult, metric: MetricResult): Failure {
  const exhibits = exhibitsOf(result, metric)
  const own = metric.score.status === 'FAILED' ? metric.score.place : undefined
  const place = exhibits.find((exhibit) => exhibit.place)?.place ?? own ?? result.place
  return { kind: 'failure', metric, exhibits, place }
}

/** A crash leaves every metric of its run unscored, so each fault is told once, by its first sighting. */
function interruptionsOf(result: CaseResult): Interruption[] {
  const metrics = metricsOf(result)
  const isUnscored = metrics.some(({ score }) => score.status === 'NOT_EVALUATED')
  const runs = isUnscored || countCrashedRuns(result) > result.maxCrashedRuns ? result.runs : []
  const scores = [
    ...metrics.map(({ name, score }) => [name, score] as const),
    ...runs.flatMap((run) => Object.entries(run.scores)),
  ]
  const sightings: { fault: Fault; metric?: string; printed?: string }[] = [
    ...runs.flatMap(({ transcript: { crash, printed } }) => (crash ? [{ fault: crash, printed }] : [])),
    ...scores.flatMap(([metric, score]) => ('fault' in score ? [{ fault: score.fault, metric }] : [])),
    ...(result.fault ? [{ fault: result.fault }] : []),
  ]
  return groupBy(sightings, faultKey).map((group) => {
    const { fault, metric, printed } = group[0]
    const names = [...new Set(group.flatMap((sighting) => sighting.metric ?? []))]
    const stopped = printed === undefined ? 'Blocked' : 'Did not finish'
    const what = metric === undefined ? stopped : `${listSome(names, 4)} not evaluated`
    return { kind: 'fault', fault, what, printed: printed?.trimEnd(), place: fault.place ?? result.place }
  })
}

/** Everything that keeps one case from passing. */
export function blockersOf(result: CaseResult): Blocker[] {
  if (result.status === 'PASSED') return []
  const failed = metricsOf(result).filter(({ score }) => score.status === 'FAILED')
  return [...failed.map((metric) => failureOf(result, metric)), ...interruptionsOf(result)]
}

export const blockerOfRun = (fault: Fault): Interruption => ({
  kind: 'fault',
  fault,
  what: 'Blocked',
  place: fault.place,
})

/** Faults of the whole run, then faults that several cases share, then each case's own blockers. */
export function whatBlocks({ cases, faults }: Results): BlockerGroup[] {
  const perCase = cases.map((result) => ({ result, blockers: blockersOf(result) }))
  const interruptions = perCase.flatMap(({ result, blockers }) =>
    blockers.flatMap((blocker) => (blocker.kind === 'fault' ? [{ result, blocker }] : [])),
  )
  const shared = groupBy(interruptions, ({ blocker }) => faultKey(blocker))
    .filter((group) => group.length > 1)
    .sort((a, b) => b.length - a.length)
  const told = new Set<Blocker>(shared.flat().map(({ blocker }) => blocker))
  return [
    ...faults.map((fault) => ({ cases: [], blockers: [blockerOfRun(fault)] })),
    ...shared.map((group) => ({ cases: group.map(({ result }) => result), blockers: [group[0].blocker] })),
    ...perCase.map(({ result, blockers }) => ({
      cases: [result],
      blockers: blockers.filter((blocker) => !told.has(blocker)),
    })),
  ].filter(({ blockers }) => blockers.length > 0)
}

export function failureText({ score, method, ...bar }: MetricResult): string {
  const numbers = 'value' in score && score.value !== null ? `: ${scoreText(score, bar)}` : ''
  return `failed${numbers}${method ? ` (${method})` : ''}`
}

export const headlineOf = (blocker: Blocker): string =>
  blocker.kind === 'failure'
    ? `${blocker.metric.name} ${failureText(blocker.metric)}`
    : `${blocker.what} (cause: ${blocker.fault.cause})`
