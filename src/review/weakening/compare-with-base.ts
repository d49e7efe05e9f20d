import { LOOSENING_KINDS } from '../../core/loosening.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { InputError } from '../../core/problem.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { messageOf } from '../../lib/errors.ts'
import { memoize } from '../../lib/memoize.ts'
import { makePlan } from '../../plan/make-plan.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import { type BaseCommit, type OpenBase, shortRef } from './base/base-commit.ts'
import { CommitCopy } from './base/commit-copy.ts'
import { type CeilingsShown, ceilingsIn } from './ceilings.ts'
import { compareRuns, type RunComparison } from './compare-runs.ts'
import { type Differences, together } from './differences.ts'
import type { GateCall, Succession, WorkflowEvent } from './gate-call.ts'
import { failOnWeakening } from './merge.ts'
import { compareRecordings } from './recordings.ts'
import type { GateComparison, Weakening } from './schema.ts'

export interface WeakeningCheck {
  /** Only scores show which way a custom metric's threshold points, so the findings have to wait for them. */
  afterRun(cases: StoredCase[]): GateComparison
}

interface Head extends PlanSetup {
  evalsets: string[]
  /** The whole plan. */
  cases: PlannedCase[]
  event?: WorkflowEvent
}

type LateDifferences = (ceilings: CeilingsShown) => Differences

const gravity = ({ kind }: Weakening): number => LOOSENING_KINDS.indexOf(kind)

/**
 * Reads the base and the working tree, before the run can change any file. Whatever goes wrong, the comparison says
 * so: a base that cannot be read must not look like one with no findings.
 */
export async function checkWeakening(
  head: Head,
  openBase: OpenBase,
  signal: AbortSignal,
): Promise<WeakeningCheck | undefined> {
  const { base: ref, failOnWeakening: isStrict } = head.options
  if (!ref && isStrict)
    throw InputError.of('"fail-on-weakening" needs a commit to compare with. Set "base", say to origin/main.')
  if (!ref) return undefined
  const parts: LateDifferences[] = []
  try {
    for await (const part of compareWith(await openBase(head.root, ref, signal), head)) parts.push(part)
  } catch (error) {
    parts.push(() => ({ gaps: [messageOf(error)] }))
  }
  return {
    afterRun(cases) {
      const ceilings = ceilingsIn(cases)
      const { findings, gaps, notCompared, mustBeIntact } = together(parts.map((part) => part(ceilings)))
      const comparison = {
        base: shortRef(ref),
        findings: findings.sort((a, b) => gravity(a) - gravity(b)),
        unreadable: gaps.join(' ') || undefined,
        notCompared,
        blocks: false,
      }
      return isStrict || mustBeIntact ? failOnWeakening(comparison) : comparison
    },
  }
}

/** In parts, so that what was found stands if a later part cannot be read. */
async function* compareWith(base: BaseCommit, head: Head): AsyncGenerator<LateDifferences> {
  const { root, options, evalsets, cases } = head
  using copy = new CommitCopy(base, root)
  const sides = { root, base, copy }
  const own: GateCall = { folder: '.', agentFolder: root.show(head.agentFolder), evalsets, options }
  const casesOf = memoize<PlannedCase[], GateCall>((call) =>
    call === own
      ? cases
      : makePlan(call.evalsets, { ...call, root, agentFolder: root.resolve(call.agentFolder) }, []).cases,
  )

  // It loads the parser of expressions, which a run without a base can do without.
  const { compareWorkflows } = await import('./workflow/compare-workflows.ts')
  const { successions, differences } = await compareWorkflows(sides, own, head.event)
  yield () => differences
  const leadsHere = ({ after }: Succession): boolean =>
    after.some(({ call, isStandIn }) => call === own && !isStandIn)
  if (!successions.some(leadsHere)) {
    successions.push({ before: { ...own, isAssumed: true }, after: [{ call: own }] })
    yield () => ({ notCompared: ["this run's arguments"] })
  }

  const runs: RunComparison[] = []
  for (const succession of successions) {
    const run = await compareRuns(sides, succession, casesOf)
    runs.push(run)
    yield (ceilings) => run.afterRun(ceilings)
  }

  const named = new Set([
    ...cases.map(({ set }) => set.file),
    ...(options.config ? [root.show(options.config)] : []),
  ])
  const beyond = [...named].find((file) => base.isBeyond(file))
  if (beyond)
    yield () => ({ gaps: [`${beyond} is not part of this repository, so it has no earlier version.`] })
  if (!options.recordings) return
  const folders = {
    before: successions.find(leadsHere)!.before.options.recordings,
    after: options.recordings,
  }
  const recordings = await compareRecordings(
    sides,
    head,
    runs.flatMap(({ pairs }) => pairs),
    folders,
  )
  yield () => recordings
}
