import type { Fault } from '../../core/fault.ts'
import type { Place } from '../../core/problem.ts'
import {
  type CaseResult,
  type MetricResult,
  metricsOf,
  type Results,
  type RunResult,
} from '../../core/results.ts'
import { valueOf } from '../../core/score.ts'
import { scoreText } from '../../core/score-text.ts'
import { groupBy } from '../../lib/group-by.ts'
import { listSome } from '../../lib/wording.ts'
import { type Exhibit, exhibitsOf } from './exhibits.ts'

interface Failure {
  kind: 'failure'
  metric: MetricResult
  exhibits: Exhibit[]
  place: Place
}

export interface Interruption {
  kind: 'fault'
  fault: Fault
  /** The metrics that it left unscored; none if it stopped a run, or blocks by itself. */
  metrics: string[]
  crashed: boolean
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

const faultKey = ({ cause, message }: Fault): string => `${cause}:${message}`

function failureOf(result: CaseResult, metric: MetricResult): Failure {
  const exhibits = exhibitsOf(result, metric)
  const own = metric.score.status === 'FAILED' ? metric.score.place : undefined
  const place = exhibits.find((exhibit) => exhibit.place)?.place ?? own ?? result.place
  return { kind: 'failure', metric, exhibits, place }
}

interface Sighting {
  fault: Fault
  metric?: string
  /** Set for a crash. */
  printed?: string
}

/** Why a run went unscored, wholly or in part. */
export function faultsOfRun({ transcript: { crash, printed }, scores }: RunResult): Sighting[] {
  if (crash) return [{ fault: crash, printed }]
  return Object.entries(scores).flatMap(([metric, score]) =>
    'fault' in score ? [{ fault: score.fault, metric }] : [],
  )
}

/** Each fault is told once, however many runs and metrics it spoilt. Faults within a tolerance are left out. */
function interruptionsOf(result: CaseResult): Interruption[] {
  const own = result.fault
  const ofMetrics = metricsOf(result).flatMap(({ name, score }) =>
    'fault' in score ? [{ fault: score.fault, metric: name }] : [],
  )
  const ofRuns = own || ofMetrics.length > 0 ? result.runs.flatMap(faultsOfRun) : []
  // The case's own fault may count the crashes and then quote one, which makes it the fuller telling.
  const fullest = (fault: Fault): Fault =>
    own?.cause === fault.cause && own.message.endsWith(fault.message) ? own : fault
  const sightings: Sighting[] = [...ofRuns, ...ofMetrics, ...(own ? [{ fault: own }] : [])]
  return groupBy(sightings, ({ fault }) => faultKey(fullest(fault))).map((group) => {
    const { fault, printed } = group[0]
    const crashed = printed !== undefined
    return {
      kind: 'fault',
      fault: fullest(fault),
      metrics: crashed ? [] : [...new Set(group.flatMap(({ metric }) => metric ?? []))],
      crashed,
      printed: printed?.trimEnd(),
      place: fault.place ?? result.place,
    }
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
  metrics: [],
  crashed: false,
  place: fault.place,
})

/** Faults of the whole run, then faults that several cases share, then each case's own blockers. */
export function whatBlocks({ cases, faults }: Results): BlockerGroup[] {
  const perCase = cases.map((result) => ({ result, blockers: blockersOf(result) }))
  const interruptions = perCase.flatMap(({ result, blockers }) =>
    blockers.flatMap((blocker) => (blocker.kind === 'fault' ? [{ result, blocker }] : [])),
  )
  const shared = groupBy(interruptions, ({ blocker }) => faultKey(blocker.fault))
    .filter((group) => group.length > 1)
    .sort((a, b) => b.length - a.length)
  const told = new Set<Blocker>(shared.flat().map(({ blocker }) => blocker))
  return [
    ...faults.map((fault) => ({ cases: [], blockers: [blockerOfRun(fault)] })),
    ...shared.map((group) => {
      const metrics = [...new Set(group.flatMap(({ blocker }) => blocker.metrics))]
      return { cases: group.map(({ result }) => result), blockers: [{ ...group[0].blocker, metrics }] }
    }),
    ...perCase.map(({ result, blockers }) => ({
      cases: [result],
      blockers: blockers.filter((blocker) => !told.has(blocker)),
    })),
  ].filter(({ blockers }) => blockers.length > 0)
}

export function failureText({ name, score, method, ...bar }: MetricResult): string {
  const numbers = valueOf(score) === null ? '' : `: ${scoreText(score, bar)}`
  return `failed${numbers}${method && method !== name ? ` (${method})` : ''}`
}

export function interruptionText({ metrics, crashed }: Interruption): string {
  if (crashed) return 'Did not finish'
  return metrics.length > 0 ? `${listSome(metrics, 4)} not evaluated` : 'Blocked'
}

export const headlineOf = (blocker: Blocker): string =>
  blocker.kind === 'failure'
    ? `${blocker.metric.name} ${failureText(blocker.metric)}`
    : `${interruptionText(blocker)} (cause: ${blocker.fault.cause})`
