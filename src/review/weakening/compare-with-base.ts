import type { MetricResult } from '../../core/case-result.ts'
import { LOOSENING_KINDS } from '../../core/loosening.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { formatPlace, InputError } from '../../core/problem.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { messageOf } from '../../lib/errors.ts'
import { groupBy } from '../../lib/group-by.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { showsCeiling } from '../../verdict/direction.ts'
import type { BaseCommit, OpenBase } from './base-commit.ts'
import { type BasePlan, planOfBase } from './base-plan.ts'
import { comparePlans } from './compare-plans.ts'
import { deletedConfigs, editedMetricCode, editedRecordings } from './edited-files.ts'
import { failOnWeakening } from './merge.ts'
import type { GateComparison, Weakening } from './schema.ts'

export interface WeakeningCheck {
  /** Only scores show which way a custom metric's threshold points, so the findings have to wait for them. */
  afterRun(cases: StoredCase[]): GateComparison
}

interface Head extends PlanSetup {
  evalsets: string[]
  /** The whole plan. */
  cases: PlannedCase[]
}

type Findings = Pick<GateComparison, 'findings' | 'unreadable'>

/** A whole commit id as git abbreviates it; any other ref as it was given. */
const shortRef = (ref: string): string => ref.replace(/^([\da-f]{7})[\da-f]{33,57}$/, '$1')

/**
 * Reads the base and the working tree, before the run can change any file. Whatever goes wrong, the comparison says
 * so: a base that cannot be read must not look like one with no findings.
 */
export async function checkWeakening(
  head: Head,
  openBase: OpenBase,
  signal: AbortSignal,
): Promise<WeakeningCheck | undefined> {
  const { base, failOnWeakening: mustBeIntact } = head.options
  if (!base && mustBeIntact)
    throw InputError.of('"fail-on-weakening" needs a commit to compare with. Set "base", say to origin/main.')
  if (!base) return undefined
  const findingsFor = await openBase(head.root, base, signal)
    .then((commit) => readBothSides(commit, head))
    .catch((error: unknown) => (): Findings => ({ findings: [], unreadable: messageOf(error) }))
  return {
    afterRun(cases) {
      const comparison = { base: shortRef(base), ...findingsFor(cases), blocks: false }
      return mustBeIntact ? failOnWeakening(comparison) : comparison
    },
  }
}

async function readBothSides(base: BaseCommit, head: Head): Promise<(cases: StoredCase[]) => Findings> {
  const { root, options, cases: after } = head
  const { cases: before, errors } = await planOfBase(base, after, head.evalsets, head)
  const written = after.flatMap(({ set, criteria }) => [
    set.file,
    ...criteria.flatMap(({ place }) => place?.file ?? []),
  ])
  const edited = new Set([...new Set(written)].filter((file) => !base.isUnchanged(file)))
  const ofFiles = [
    ...deletedConfigs(root, before, after),
    ...editedMetricCode(root, base, before, after),
    ...(options.recordings ? await editedRecordings(root, base, options.recordings) : []),
  ]
  const unreadable = whatWasNotCompared(base, head, { cases: before, errors })

  return (cases) => {
    const ceilings = ceilingsIn(cases)
    const ofPlans = comparePlans(before, after, {
      isCeiling: (criterion) =>
        criterion.code ? ceilings.has(criterion.name) : Boolean(builtInMetric(criterion)?.lowerIsBetter),
      isEdited: (file) => edited.has(file),
    })
    const gravity = ({ kind }: Weakening): number => LOOSENING_KINDS.indexOf(kind)
    return { findings: [...ofPlans, ...ofFiles].sort((a, b) => gravity(a) - gravity(b)), unreadable }
  }
}

function whatWasNotCompared(
  base: BaseCommit,
  { root, options, cases }: Head,
  { cases: before, errors: [error] }: BasePlan,
): string | undefined {
  const config = options.config && root.show(options.config)
  const files = [...new Set(cases.map(({ set }) => set.file)), ...(config ? [config] : [])]
  const beyond = files.find((file) => base.isBeyond(file))
  const isConfigNew = config && before.length > 0 && !base.has(config)
  const gaps = [
    error &&
      `There, ${error.place ? `${formatPlace(error.place)} has` : 'the files have'} an error: ${error.message}`,
    beyond && `${beyond} is not part of this repository, so it has no earlier version.`,
    !beyond && isConfigNew && `It has no ${config}, so the earlier criteria are unknown. Review that file.`,
  ]
  return gaps.filter(Boolean).join(' ') || undefined
}

function ceilingsIn(cases: StoredCase[]): Set<string> {
  const byName = groupBy(
    cases.flatMap(({ metrics }) => metrics),
    ({ name }) => name,
  )
  // A track record passes scores on either side of the threshold, so there only the single runs tell.
  const isCeiling = (results: MetricResult[]): boolean | undefined =>
    results.some(({ trackRecord }) => trackRecord)
      ? results.some(({ lowerIsBetter }) => lowerIsBetter)
      : showsCeiling(results)
  return new Set(byName.filter(isCeiling).map(([{ name }]) => name))
}
