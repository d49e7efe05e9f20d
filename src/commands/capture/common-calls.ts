// The tightest expected calls that fit several runs of a conversation, and what had to be loosened for that.
import type { FunctionCall } from '../../core/content.ts'
import type { Criterion } from '../../core/plan.ts'
import { callToApprove, isFrameworkCall } from '../../core/requests.ts'
import { stringifyJson } from '../../lib/json.ts'
import { count } from '../../lib/wording.ts'
import { matchUnjudged } from '../../score/reference/argument-matchers.ts'
import { argumentOf } from '../../score/reference/call-evidence.ts'
import type { LeewaySettings } from '../../score/reference/leeway/leeway.ts'
import { matchersOf, settingsOf } from '../../score/reference/trajectory-settings.ts'
import { inCommonOrder, isInEveryRun, unorderedGroups } from './common-order.ts'
import { type Accepts, commonArguments, lineUp, type RecurringCall } from './line-up.ts'

/** Something in which the runs differed, and what the case does about it. */
export interface Variation {
  turn: number
  kind: 'optional' | 'unordered' | 'free' | 'approval' | 'answer'
  text: string
}

export interface CommonCalls {
  /** By turn. */
  calls: FunctionCall[][]
  leeway: Required<LeewaySettings>
  variations: Variation[]
  /** How many calls every run made. */
  required: number
  /** How many arguments of those calls never varied. */
  steadyArguments: number
}

/** What the config lets pass needs no loosening in the case. */
function acceptedBy(criterion: Criterion): Accepts {
  const settings = settingsOf(criterion)
  return (tool, arg, expected, actual) => {
    const matcher = matchersOf(tool, settings).get(arg) ?? { type: 'exact' }
    if (matcher.type === 'ignore' || settings?.namesOnly?.includes(tool)) return true
    return (
      expected !== undefined &&
      actual !== undefined &&
      matchUnjudged({ matcher, expected, actual }).value === 1
    )
  }
}

function howItVaried({ made }: RecurringCall, arg: string): string {
  const values = made.map((call) => argumentOf(call, arg)).filter((value) => value !== undefined)
  return values.length < made.length
    ? `given in ${values.length} of ${made.length} runs`
    : `${count(new Set(values.map((value) => stringifyJson(value))).size, 'value')} in ${made.length} runs`
}

function ordersOf(group: RecurringCall[]): string {
  const byRun = group[0]!.positions.map((_, run) => group.map(({ positions }) => positions[run]))
  const together = byRun
    .map((positions) => positions.filter((one) => one !== undefined))
    .filter(({ length }) => length > 1)
  const swapped = together.filter((positions) =>
    positions.some((one, index) => one < (positions[index - 1] ?? -1)),
  )
  return `made in another order in ${swapped.length} of ${byRun.length} runs`
}

/** A request for approval cannot be optional, so the turn expects those that every run made. */
function commonRequests(runs: FunctionCall[][], vary: (text: string) => void): FunctionCall[] {
  const tools = new Set(runs.flat().flatMap((call) => callToApprove(call)?.name ?? []))
  return [...tools].flatMap((tool) => {
    const byRun = runs.map((calls) => calls.filter((call) => callToApprove(call)?.name === tool))
    const fewest = byRun.reduce((a, b) => (b.length < a.length ? b : a))
    const more = byRun.filter(({ length }) => length > fewest.length).length
    if (more > 0)
      vary(
        `${fewest.length > 0 ? 'a further' : 'the'} request to approve ${tool} is not expected: made in ${more} of ${runs.length} runs`,
      )
    return fewest
  })
}

/** `turns` holds the calls by turn and then by run. `criterion` is the metric that will compare them. */
export function commonCalls(turns: FunctionCall[][][], criterion: Criterion): CommonCalls {
  const accepts = acceptedBy(criterion)
  const ignored = settingsOf(criterion)?.ignoredTools ?? []
  const leeway: CommonCalls['leeway'] = { optionalCalls: [], unorderedGroups: [], freeArgs: {} }
  const variations: Variation[] = []
  const taken = new Set(turns.flat(2).flatMap(({ id, name }) => [id, name]))
  const ids = new Map<RecurringCall, string>()
  let [required, steadyArguments] = [0, 0]

  function claimId(call: RecurringCall): void {
    let number = 1
    while (taken.has(`${call.name}_${number}`)) number++
    taken.add(`${call.name}_${number}`)
    ids.set(call, `${call.name}_${number}`)
  }

  const calls = turns.map((runs, turn) => {
    const vary = (kind: Variation['kind'], text: string): void => void variations.push({ turn, kind, text })
    const compared = runs.map((made) =>
      made.filter((call) => !isFrameworkCall(call) && !ignored.includes(call.name)),
    )
    const listed = inCommonOrder(lineUp(compared, accepts))
    const groups = unorderedGroups(listed)
    const expected = listed.map((call): FunctionCall => {
      const { args, varying } = commonArguments(call.made, accepts)
      if (isInEveryRun(call)) {
        required++
        steadyArguments += Object.keys(args).length - varying.length
      }
      if (isInEveryRun(call) && varying.length === 0 && !groups.flat().includes(call))
        return { ...call.made[0]!, args }
      claimId(call)
      const id = ids.get(call)!
      if (!isInEveryRun(call)) {
        leeway.optionalCalls.push(id)
        vary('optional', `${id}: made in ${call.made.length} of ${runs.length} runs`)
      }
      if (varying.length > 0) leeway.freeArgs[id] = varying
      for (const arg of varying) vary('free', `${arg} of ${id}: ${howItVaried(call, arg)}`)
      return { id, name: call.name, args }
    })
    for (const group of groups) {
      const members = group.map((call) => ids.get(call)!)
      leeway.unorderedGroups.push(members)
      vary('unordered', `${members.join(', ')}: ${ordersOf(group)}`)
    }
    return [...expected, ...commonRequests(runs, (text) => vary('approval', text))]
  })
  return { calls, leeway, variations, required, steadyArguments }
}
