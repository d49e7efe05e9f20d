import type { Fault } from '../../../core/fault.ts'
import { metricsOf, type StoredCase } from '../../../core/stored-case.ts'
import { isError } from '../../../core/problem.ts'
import { groupBy } from '../../../lib/group-by.ts'
import { asSentence, count, listSome } from '../../../lib/wording.ts'
import type { StoredResults } from '../../../results/schema.ts'
import { faultOfLostRuns, withAbstentionsUnscored } from '../../../verdict/lost-runs.ts'

/** No tolerance applies: the runs that get lost are seldom a fair sample, so the rest would flatter the variant. */
function gapIn(result: StoredCase): Fault | undefined {
  const runs = result.runs.map((run) => {
    const { status, scores, transcript } = run.read()
    return { status, scores, crash: transcript.crash }
  })
  const [lost] = withAbstentionsUnscored(runs).flatMap((run) => faultOfLostRuns([run], 0)?.fault ?? [])
  const [unscored] = metricsOf(result).flatMap(({ score }) => ('fault' in score ? score.fault : []))
  return lost ?? unscored ?? (result.status === 'NOT_EVALUATED' ? result.fault : undefined)
}

const explained = ({ message, remedy }: Fault): string => `${asSentence(message)} ${remedy}`

/** Undefined if all that was planned for the variant ran to its end, and was scored. */
export function whyNotRanked({ cases, faults, problems }: StoredResults): string | undefined {
  const gaps = cases.flatMap((result) => {
    const fault = gapIn(result)
    return fault ? { id: result.id, fault } : []
  })
  const [commonest] = groupBy(gaps, ({ fault }) => fault.message).sort((a, b) => b.length - a.length)
  if (!commonest) return problems.find(isError)?.message ?? (faults[0] && explained(faults[0]))
  const names = listSome(
    commonest.map(({ id }) => id),
    3,
  )
  return `${gaps.length} of ${count(cases.length, 'case')} crashed or went unscored. In ${names}: ${explained(commonest[0].fault)}`
}
