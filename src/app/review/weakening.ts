import { type GateComparison, type Weakening, WEAKENINGS } from '../../core/comparisons.ts'
import { messageOf } from '../../core/fault.ts'
import { shownPath } from '../../core/paths.ts'
import type { Criterion } from '../../core/plan.ts'
import { formatPlace } from '../../core/problem.ts'
import type { Results } from '../../core/results.ts'
import { valueOf } from '../../core/score.ts'
import { builtInMetric } from '../../metrics/table.ts'
import { comparePlans } from '../../verdict/weakening/compare-plans.ts'
import type { Options } from '../options.ts'
import { makePlan } from '../plan/make-plan.ts'
import { type BaseCommit, blobIdOf, isBeyond, isUnchanged } from './base-commit.ts'
import { planOfBase } from './base-plan.ts'
import { deletedConfigs, editedMetricCode, editedRecordings } from './edited-files.ts'

/** The gate as the working tree has it. */
interface Gate extends Options {
  evalsets: string[]
  agentFolder: string
  signal: AbortSignal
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

async function compare(base: BaseCommit, gate: Gate, results: Results): Promise<Outcome> {
  const { evalsets, agentFolder, config } = gate
  const after = makePlan(evalsets, agentFolder, gate, []).cases
  const { cases: before, errors } = await planOfBase(base, after, evalsets, agentFolder, gate)

  const ceilings = ceilingsIn(results)
  const isCeiling = (criterion: Criterion): boolean =>
    criterion.code ? ceilings.has(criterion.name) : Boolean(builtInMetric(criterion)?.lowerIsBetter)
  const edited = new Map<string, boolean>()
  const isEdited = (file: string): boolean =>
    edited.get(file) ?? edited.set(file, !isUnchanged(base, file)).get(file)!
  const findings: Weakening[] = [
    ...comparePlans(before, after, { isCeiling, isEdited }),
    ...deletedConfigs(before, after),
    ...editedMetricCode(base, before, after, results.metricFiles ?? []),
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
  return {
    findings: findings.sort((a, b) => WEAKENINGS.indexOf(a.kind) - WEAKENINGS.indexOf(b.kind)),
    unreadable: gaps.filter(Boolean).join(' ') || undefined,
  }
}

const unreadable = (error: unknown): Outcome => ({ findings: [], unreadable: messageOf(error) })

/**
 * Looks at the recordings before the run can rewrite them, and returns the step that compares the rest after it.
 * Whatever goes wrong, the outcome says so: a base that cannot be read must not look like one with no findings.
 */
export async function beginComparison(
  opening: Promise<BaseCommit>,
  gate: Gate,
): Promise<(results: Results) => Promise<Outcome>> {
  try {
    const base = await opening
    const ofRecordings = gate.recordings ? await editedRecordings(base, gate.recordings) : []
    return async (results) => {
      if (gate.signal.aborted) return unreadable('The run was cancelled first.')
      const outcome = await compare(base, gate, results).catch(unreadable)
      return { ...outcome, findings: [...outcome.findings, ...ofRecordings] }
    }
  } catch (error) {
    return async () => unreadable(error)
  }
}
