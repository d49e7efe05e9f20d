// A setting that names calls must find them in its case, have an effect on them, and leave something to check.
import type { EvalCase, ExpectedCall, ExpectedTurn } from '../../../core/plan.ts'
import type { JsonNode } from '../../../formats/json-node.ts'
import { suggestion } from '../../../lib/spelling.ts'
import { builtInMetric } from '../../../score/metrics.ts'
import {
  type CallWithLeeway,
  isNamed,
  leewaySchema,
  type LeewaySettings,
  mayChangePlaces,
  withLeeway,
} from '../../../score/reference/leeway/leeway.ts'
import { toolTrajectory } from '../../../score/reference/trajectory.ts'
import { requiredCalls, type TrajectorySettings } from '../../../score/reference/trajectory-settings.ts'
import { canBlock } from '../by-metric.ts'
import type { DraftCase } from '../setting.ts'

/** The calls that a name stands for. None, with an error, if it is unknown or unclear. */
function callsNamed(
  written: string,
  node: JsonNode,
  { id, turns }: Pick<EvalCase, 'id' | 'turns'>,
): ExpectedCall[] {
  const all = turns.flatMap(({ calls }) => calls)
  const named = all.filter((call) => isNamed(call, written))
  if (named.length === 0) {
    const known = [...new Set(all.flatMap((call) => [call.id ?? [], call.name].flat()))]
    node.error(
      `Case "${id}" expects no call with the id or the tool "${written}". ${suggestion(written, known)}`,
    )
  } else if (named.length > 1 && named.some((call) => call.id === written)) {
    const lines = named.map(({ place }) => place.line).join(', ')
    node.error(`"${written}" could mean any of the calls on lines ${lines}. Give each an id of its own.`)
    return []
  }
  return named
}

/** Whether some turn has a call of this name, and another call of the group for it to change places with. */
export const hasPartner = (written: string, group: string[], turns: ExpectedTurn[]): boolean =>
  turns.some(({ calls }) => {
    const members = calls.filter((call) => group.some((one) => isNamed(call, one)))
    return members.length > 1 && members.some((call) => isNamed(call, written))
  })

/** A required call that must follow one member of the group and precede another, and so fixes their order. */
const wedgeIn = (calls: CallWithLeeway[], group: number): CallWithLeeway | undefined =>
  calls.find((call, index) => {
    const isBound = (member: CallWithLeeway): boolean =>
      member.groups.includes(group) && !mayChangePlaces(member, call)
    return !call.optional && calls.slice(0, index).some(isBound) && calls.slice(index + 1).some(isBound)
  })

export function checkLeeway(
  settings: LeewaySettings,
  node: JsonNode,
  evalCase?: Pick<EvalCase, 'id' | 'turns'>,
): void {
  if (!evalCase) {
    for (const field of Object.keys(leewaySchema.shape).flatMap((key) => node.get(key) ?? []))
      field.error(`"${field.key}" names the calls of one case. Move it to the "gate" of that case.`)
    return
  }
  const { optionalCalls = [], unorderedGroups = [], freeArgs = {} } = settings
  for (const [index, written] of optionalCalls.entries())
    callsNamed(written, node.nearest('optionalCalls', index), evalCase)

  for (const [index, group] of unorderedGroups.entries()) {
    const at = node.nearest('unorderedGroups', index)
    if (
      group
        .map((written, item) => callsNamed(written, at.nearest(item), evalCase))
        .some(({ length }) => !length)
    )
      continue
    const alone = group.find((written) => !hasPartner(written, group, evalCase.turns))
    if (alone)
      at.error(
        `No other call of this group is in the same turn as "${alone}". Add one that it may change places with, or remove it.`,
      )
    for (const { calls } of evalCase.turns) {
      const wedge = wedgeIn(
        calls.map((call) => withLeeway(call, settings)),
        index,
      )
      if (wedge)
        at.error(
          `The call to ${wedge.name} stands between calls of this group, which fixes their order. Add it to the group, or list it before or after them.`,
        )
    }
  }

  for (const [written, args] of Object.entries(freeArgs)) {
    const calls = callsNamed(written, node.nearest('freeArgs', written), evalCase)
    const listed = [...new Set(calls.flatMap((call) => Object.keys(call.args ?? {})))]
    for (const [index, arg] of args.entries()) {
      if (calls.length > 0 && !listed.includes(arg))
        node
          .nearest('freeArgs', written, index)
          .error(`"${written}" lists no argument "${arg}". ${suggestion(arg, listed)}`)
    }
  }
}

/** Under EXACT, a case whose calls are all optional still forbids every other call. */
export function checkSomethingIsRequired(
  settings: TrajectorySettings,
  node: JsonNode,
  { id, turns, criteria }: DraftCase,
): void {
  if (!settings.optionalCalls?.length || turns.some((turn) => requiredCalls(turn, settings).length > 0))
    return
  const blocking = criteria.filter(canBlock)
  const ofCalls = blocking.filter((criterion) => builtInMetric(criterion)?.takesTrajectorySettings)
  const at = node.nearest('optionalCalls')
  const idle = ofCalls.find(
    ({ name, options }) =>
      name !== toolTrajectory.name || (options as { matchType: string }).matchType !== 'EXACT',
  )
  if (idle) {
    at.error(
      `Every call of case "${id}" is optional, which leaves ${idle.name} nothing to check. Keep one call required, or list the metric under "skip".`,
    )
  } else if (ofCalls.length > 0 && ofCalls.length === blocking.length) {
    at.warn(
      `Every call of case "${id}" is optional, so an agent that does nothing passes it. Keep one call required, or check the answer too.`,
    )
  }
}
