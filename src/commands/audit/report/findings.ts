// Counts the trials.
import { faultText } from '../../../core/fault.ts'
import type { Spending } from '../../../core/spending.ts'
import { sum } from '../../../lib/exact-arithmetic.ts'
import { groupBy } from '../../../lib/group-by.ts'
import type { Root } from '../../../lib/root.ts'
import { estimateOf } from '../../../lib/statistics/interval.ts'
import type { Options } from '../../../options/options.ts'
import { canBlock } from '../../../plan/settings/by-metric.ts'
import { builtInMetric } from '../../../score/metrics.ts'
import type { Suggested } from '../checks/suggest.ts'
import type { PromptFindings } from '../leave-out/findings.ts'
import type { Specimen } from '../trials/specimens.ts'
import type { Trial } from '../trials/trials.ts'
import type { AuditResult, SpoilingCounts, UnauditedCase } from './audit-result.ts'
import { holesAmong } from './holes.ts'
import { ALL_SLIPS } from './slips.ts'

interface Examined {
  specimens: Specimen[]
  unaudited: UnauditedCase[]
  extent: AuditResult['extent']
  trials: Trial[]
  allowed: number
  sample: Trial[]
  suggested: Suggested
  spent: Spending[]
}

function countsOf(trials: Trial[]): SpoilingCounts {
  const counts = { caught: 0, missed: 0, unscored: 0, unjudged: 0 }
  for (const { outcome } of trials) counts[outcome]++
  return counts
}

/** The unjudged spoilings are taken to fare as the sample did, in which an unscored one is not caught either. */
function sharesOf(trials: Trial[], sample: Trial[]): Pick<AuditResult, 'share' | 'shareAtLeast'> {
  const { caught, unjudged } = countsOf(trials)
  const outcomes = sample.map(({ outcome }) => [Number(outcome === 'caught')])
  const { value, low } = sample.length > 0 ? estimateOf(outcomes, [0, 1]) : { value: 0, low: 0 }
  const shareIf = (rate: number): number => (caught + rate * unjudged) / trials.length
  return { share: shareIf(value), shareAtLeast: shareIf(low) }
}

/** No spoiling is slower or dearer than its conversation, so a ceiling is not expected to catch one. */
function idleMetricsOf({ specimens, trials }: Examined): AuditResult['idleMetrics'] {
  const criteria = specimens
    .flatMap(({ evalCase }) => evalCase.criteria)
    .filter((one) => canBlock(one) && !builtInMetric(one)?.lowerIsBetter)
  return groupBy(criteria, ({ name }) => name).flatMap(([{ name, place }]) => {
    const verdicts = trials.flatMap((trial) =>
      Object.hasOwn(trial.verdicts, name) ? trial.verdicts[name]! : [],
    )
    return verdicts.length === 0 || verdicts.includes(true) ? [] : { name, place, scored: verdicts.length }
  })
}

function whyUnscored(trials: Trial[]): AuditResult['whyUnscored'] {
  const faults = trials.flatMap(({ outcome, fault }) => (outcome === 'unscored' && fault ? fault : []))
  return groupBy(faults, ({ message }) => message)
    .map(({ 0: fault, length }) => ({
      reason: faultText(fault),
      place: fault.place,
      spoilings: length,
    }))
    .sort((a, b) => b.spoilings - a.spoilings)
}

export function findingsOf(
  examined: Examined,
  { minCaught, addChecks = false }: Options & { addChecks?: boolean },
  root: Root,
): Omit<AuditResult, keyof PromptFindings> {
  const { specimens, unaudited, trials, allowed, sample, suggested, spent } = examined
  const bySlip = ALL_SLIPS.flatMap((slip) => {
    const alike = trials.filter(({ spoiling }) => spoiling.slip === slip)
    return alike.length > 0 ? { slip, ...countsOf(alike) } : []
  })
  const files = [...suggested.amendedFiles.keys()].map((path) => root.show(path))
  return {
    version: 1,
    ...sharesOf(trials, sample),
    minCaught,
    counts: countsOf(trials),
    bySlip,
    allowed,
    sampled: sample.length,
    cases: specimens.length,
    extent: examined.extent,
    unaudited,
    holes: holesAmong(trials, suggested),
    whyUnscored: whyUnscored(trials),
    idleMetrics: idleMetricsOf(examined),
    suggested: {
      files,
      realRuns: sum(specimens.map((specimen) => specimen.realRuns().length)),
      areAdded: addChecks && files.length > 0,
    },
    spent,
  }
}
