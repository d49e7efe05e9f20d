import { type GateComparison, type Weakening, WEAKENINGS } from '../../core/comparisons.ts'
import { messageOf } from '../../core/fault.ts'
import type { Metric } from '../../core/metric.ts'
import type { Criterion } from '../../core/plan.ts'
import { formatPlace } from '../../core/problem.ts'
import type { Results } from '../../core/results.ts'
import { valueOf } from '../../core/score.ts'
import { shownPath } from '../../lib/paths.ts'
import type { Options } from '../../options/options.ts'
import { makePlan } from '../../plan/make-plan.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { toolParameters } from '../../score/reference/parameters.ts'
import { responseMatch } from '../../score/reference/response-match.ts'
import { toolTrajectory } from '../../score/reference/trajectory.ts'
import { type BaseCommit, blobIdOf, isBeyond, isUnchanged } from './base-commit.ts'
import { planOfBase } from './base-plan.ts'
import { comparePlans } from './compare-plans.ts'
import type { Averaging } from './dilution.ts'
import { deletedConfigs, editedMetricCode, editedRecordings } from './edited-files.ts'

/** What the working tree is evaluated with. */
interface Head extends Options {
  evalsets: string[]
  agentFolder: string
}

type Outcome = Pick<GateComparison, 'findings' | 'unreadable'>

/** A custom metric shows that its threshold is a ceiling by passing under it, or failing over it. */
function ceilingsIn({ cases }: Results): Set<string> {
  const inverted = cases
    .flatMap(({ metrics }) => metrics)
    .filter(({ score, threshold }) => {
      const value = valueOf(score)
      if (value === null || threshold === null) return false
      return score.status === 'PASSED' ? value < threshold : value > threshold
    })
  return new Set(inverted.map(({ name }) => name))
}

/** Those known to score a turn by itself. For any other, a later turn may make up for an earlier one. */
const TURN_BY_TURN: Metric[] = [toolTrajectory, toolParameters, responseMatch]

function averagingOf(criterion: Criterion): Averaging {
  const metric = builtInMetric(criterion)
  if (!metric) return { forgives: true, turnByTurn: false }
  return {
    forgives: Boolean(metric.lowerIsBetter) || criterion.threshold !== metric.range[1],
    turnByTurn: TURN_BY_TURN.includes(metric),
    rubricType: metric.rubricType,
  }
}

async function compare(base: BaseCommit, head: Head): Promise<(results: Results) => Outcome> {
  const { evalsets, agentFolder, config, recordings } = head
  // What is wrong with these files stops the run, which tells of it.
  const after = makePlan(evalsets, agentFolder, head, []).cases
  const { cases: before, errors } = await planOfBase(base, after, evalsets, agentFolder, head)
  const written = after.flatMap(({ set, criteria }) => [
    set.file,
    ...criteria.flatMap(({ place }) => place?.file ?? []),
  ])
  const edited = new Set([...new Set(written)].filter((file) => !isUnchanged(base, file)))
  const ofFiles: Weakening[] = [
    ...deletedConfigs(before, after),
    ...editedMetricCode(base, before, after),
    ...(recordings ? await editedRecordings(base, recordings) : []),
  ]

  const files = [...new Set(after.map(({ set }) => set.file)), ...(config ? [shownPath(config)] : [])]
  const beyond = files.find((file) => isBeyond(base, file))
  const isConfigNew = config && before.length > 0 && !blobIdOf(base, config)
  const gaps = [
    errors[0] &&
      `There, ${errors[0].place ? `${formatPlace(errors[0].place)} has` : 'the files have'} an error: ${errors[0].message}`,
    beyond && `${beyond} is not part of this repository, so it has no earlier version.`,
    !beyond &&
      isConfigNew &&
      `It has no ${shownPath(config)}, so the earlier criteria are unknown. Review that file.`,
  ]
  return (results) => {
    const ceilings = ceilingsIn(results)
    const isCeiling = (criterion: Criterion): boolean =>
      criterion.code ? ceilings.has(criterion.name) : Boolean(builtInMetric(criterion)?.lowerIsBetter)
    const ofPlans = comparePlans(before, after, {
      isCeiling,
      averagingOf,
      isEdited: (file) => edited.has(file),
    })
    return {
      findings: [...ofPlans, ...ofFiles].sort(
        (a, b) => WEAKENINGS.indexOf(a.kind) - WEAKENINGS.indexOf(b.kind),
      ),
      unreadable: gaps.filter(Boolean).join(' ') || undefined,
    }
  }
}

/**
 * Reads both sides before the run can change any file, and returns the step that needs its results.
 * Whatever goes wrong, the outcome says so: a base that cannot be read must not look like one with no findings.
 */
export const beginComparison = (
  opening: Promise<BaseCommit>,
  head: Head,
): Promise<(results: Results) => Outcome> =>
  opening
    .then((base) => compare(base, head))
    .catch((error: unknown) => () => ({ findings: [], unreadable: messageOf(error) }))
