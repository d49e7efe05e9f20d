import type { Cause, Fault } from '../../../core/fault.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { type Spending, totalOf } from '../../../core/spending.ts'
import { distinct } from '../../../lib/group-by.ts'
import { judgedMetricsOf, judgeKey } from '../../../review/calibration/judged-metrics.ts'
import type { Hearing } from '../ask-judge.ts'
import type { WeighedJudge } from '../calibration.ts'
import { weighMetric } from './weigh-metric.ts'

/** These befall single answers. Any other, such as a spent budget or a missing key, befalls the run. */
const OF_ONE_ANSWER: Cause[] = ['judge', 'missing evidence']

function whyCutShort(hearings: Hearing[]): Fault | undefined {
  const faults = hearings.flatMap(({ fault }) => fault ?? [])
  return faults.length === hearings.length
    ? faults[0]
    : faults.find(({ cause }) => !OF_ONE_ANSWER.includes(cause))
}

/** Every judged metric of `cases` is weighed, so that one without labels cannot pass unseen. `ofGate` overrides the config's model. */
export function weighJudge(
  { judgeModel, ofGate }: { judgeModel?: string; ofGate?: string },
  { hearings, spent }: { hearings: Hearing[]; spent: Spending[] },
  cases: PlannedCase[],
  minAgreement: number,
): WeighedJudge {
  const configured = judgedMetricsOf(cases, ofGate)
  const metrics = configured.map((judged) => {
    const { metric: name, place, model } = judged
    const ours = hearings.filter(({ question }) => judgeKey(question.criterion) === judgeKey({ name, place }))
    const weighed = weighMetric({ ...judged, model: judgeModel ?? model }, ours, minAgreement)
    return { ...weighed, isConfigured: weighed.model === model }
  })
  const cutShortBy = whyCutShort(hearings)
  return {
    name: distinct(metrics.map(({ model }) => model)).join(' and '),
    isGoodEnough: metrics.every(({ standing }) => standing === 'good enough'),
    cutShortBy,
    dollars: cutShortBy ? undefined : totalOf(spent, 'dollars'),
    metrics,
  }
}

export const cheapestOf = (judges: WeighedJudge[]): WeighedJudge | undefined =>
  judges
    .filter(({ isGoodEnough, dollars }) => isGoodEnough && dollars !== undefined)
    .toSorted((a, b) => a.dollars! - b.dollars!)[0]

/** Another model's success must not hide that the gate's own judge falls short. */
export const meetFloor = (judges: WeighedJudge[]): boolean =>
  judges.some(({ isGoodEnough }) => isGoodEnough) &&
  judges
    .flatMap(({ metrics }) => metrics)
    .every(({ isConfigured, standing }) => !isConfigured || standing === 'good enough')
