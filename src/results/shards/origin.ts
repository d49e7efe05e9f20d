// What a shard is run with besides its plan: the options, the commit, and every file that departs from the commit.
import { caseKey } from '../../core/case-ref.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { shortDigestOf } from '../../lib/digest.ts'
import type { Root } from '../../lib/root.ts'
import { optionsToAgreeOn } from '../../options/options.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import { digestOfPlan } from '../../plan/shards.ts'
import type { ShardStamp } from './stamp.ts'
import { type Digests, digestsOf, readWorkingTree } from './working-tree.ts'

export interface OpenShard {
  stampAtStart(metricFiles: string[]): Promise<ShardStamp>
  /** Looks at the files again, since one that the run itself writes differs from shard to shard and is no part of the agent. */
  stampAtEnd(): Promise<ShardStamp>
}

/** Call it before any of the user's code has run. `plan` has the cases of all the shards together. */
export async function openShard(setup: PlanSetup, plan: PlannedCase[]): Promise<OpenShard | undefined> {
  const { root, options } = setup
  if (!options.shard) return undefined
  const before = await readWorkingTree(setup)
  const commit = before.commits.join(' and ') || process.env.GITHUB_SHA
  const origin = { ...(commit && { commit }), ...optionsToAgreeOn('eval', options) }
  const stamp = { ...options.shard, plan: digestOfPlan(plan), cases: plan.map(caseKey), origin }
  return {
    async stampAtStart(metricFiles) {
      Object.assign(origin, await factsOfFiles(root, metricFiles))
      return stamp
    },
    async stampAtEnd() {
      const after = await readWorkingTree(setup)
      const untracked = [...before.untracked.keys(), ...after.untracked.keys()]
      return {
        ...stamp,
        // A tracked file that was as committed when the run began is no edit, whatever the run did to it.
        edited: before.edited && unlessChanged([...before.edited.keys()], before.edited, after.edited),
        untracked: unlessChanged(untracked, before.untracked, after.untracked),
      }
    },
  }
}

/** A shard that is scored again is still a shard. It merges only with those that were scored again alike. */
export async function restampShard(
  stamp: ShardStamp,
  { root, options }: PlanSetup,
  plan: PlannedCase[],
  metricFiles: string[],
): Promise<ShardStamp> {
  const scoring = { ...optionsToAgreeOn('score', options), ...(await factsOfFiles(root, metricFiles)) }
  const facts = Object.entries(scoring).map(([what, value]) => [`${what} when scored again`, value])
  return {
    ...stamp,
    plan: shortDigestOf(stamp.plan + digestOfPlan(plan)),
    origin: { ...stamp.origin, ...Object.fromEntries(facts) },
  }
}

async function factsOfFiles(root: Root, files: string[]): Promise<Record<string, string>> {
  const digests = await digestsOf(root, files)
  return Object.fromEntries([...digests].map(([file, digest]) => [`content of ${file}`, digest]))
}

/** The digest of each file, or null if it did not stay the same. */
const unlessChanged = (files: string[], before: Digests, after?: Digests): Record<string, string | null> =>
  Object.fromEntries(
    files.toSorted().map((file) => [file, before.get(file) === after?.get(file) ? before.get(file)! : null]),
  )
