// A case that the change added or edited was not written for the base's agent, so its failure there says little.
import type { PlannedCase } from '../../core/plan.ts'
import { stringifyJson } from '../../lib/json.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import type { BaseCommit } from '../weakening/base/base-commit.ts'
import { planOfBase } from '../weakening/base/base-plan.ts'
import { CommitCopy } from '../weakening/base/commit-copy.ts'
import type { CaseOnBase } from './schema.ts'

export type ChangeOf = (evalCase: PlannedCase) => CaseOnBase['change']

/** What a case says and expects, wherever that is written. */
const substanceOf = ({ inputsDigest, turns, finalState, rubrics, criteria }: PlannedCase): string =>
  stringifyJson([
    inputsDigest,
    turns.map(({ invocation, calls }) => [
      invocation.finalResponse,
      calls.map(({ name, args }) => [name, args]),
    ]),
    finalState?.values,
    rubrics.map(({ rubricContent }) => rubricContent),
    criteria.map(({ name, threshold }) => [name, threshold]),
  ])

/** It tells of no change where the base's plan cannot be read in full. */
export async function findEdits(
  base: BaseCommit,
  { root, agentFolder, options }: PlanSetup,
  evalsets: string[],
  cases: PlannedCase[],
): Promise<ChangeOf> {
  using copy = new CommitCopy(base, root)
  const call = { folder: '.', agentFolder: root.show(agentFolder), evalsets, options, isAssumed: true }
  const earlier = await planOfBase({ root, base, copy }, call, [...new Set(cases.map(({ set }) => set.file))])
  return (evalCase) => {
    if (earlier.gaps.length > 0 || base.isBeyond(evalCase.set.file)) return undefined
    const namesakes = earlier.cases.filter(({ id }) => id === evalCase.id)
    if (namesakes.length === 0) return 'added'
    return namesakes.some((one) => substanceOf(one) === substanceOf(evalCase)) ? undefined : 'edited'
  }
}
