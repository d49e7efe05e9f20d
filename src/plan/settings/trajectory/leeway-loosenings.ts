// The leeway that calls have gained. What a name stands for is compared, since moving an id changes no setting.
import type { Loosening } from '../../../core/loosening.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { quoteCall } from '../../../score/reference/call-evidence.ts'
import { type CallWithLeeway, hasLeeway, mayChangePlaces } from '../../../score/reference/leeway/leeway.ts'
import { expectedCalls, settingsOf } from '../../../score/reference/trajectory-settings.ts'
import { listSome } from '../../../lib/wording.ts'
import { sameMeaning } from '../../../text/changes.ts'
import { canBlock } from '../by-metric.ts'

interface SameCall {
  was: CallWithLeeway
  is: CallWithLeeway
}

/** A call that is new, or gone, is told as an edited expectation. */
function sameCalls(before: CallWithLeeway[], after: CallWithLeeway[]): SameCall[] {
  const origins = new Map<CallWithLeeway, CallWithLeeway>()
  const unclaimed = new Set(before)
  for (const byArguments of [true, false]) {
    for (const is of after.filter((call) => !origins.has(call))) {
      const was = [...unclaimed].find(
        ({ name, args }) => name === is.name && (!byArguments || sameMeaning({ args }, { args: is.args })),
      )
      if (was && unclaimed.delete(was)) origins.set(is, was)
    }
  }
  return after.flatMap((is) => (origins.has(is) ? { was: origins.get(is)!, is } : []))
}

function* gainsIn(calls: SameCall[], turn: string): Generator<Loosening> {
  for (const [index, { was, is }] of calls.entries()) {
    const gain = (what: string, place = is.place): Loosening => ({
      kind: 'looser matching',
      message: `${turn}: ${quoteCall(is)} ${what}.`,
      place,
    })
    if (is.optional && !was.optional) yield gain('is now optional')
    for (const arg of new Set(is.freeArgs)) {
      if (!was.freeArgs.includes(arg)) yield gain(`may now have any ${arg}`, is.argPlaces[arg])
    }
    const partners = calls
      .slice(index + 1)
      .filter((other) => mayChangePlaces(is, other.is) && !mayChangePlaces(was, other.was))
    if (partners.length > 0)
      yield gain(
        `may now change places with ${listSome(
          partners.map((other) => quoteCall(other.is)),
          3,
        )}`,
      )
  }
}

/** Both call metrics take the same settings, so each gain is told once. */
export function leewayLoosenings(before: PlannedCase, after: PlannedCase): Loosening[] {
  const is = after.criteria.find(
    (criterion) =>
      settingsOf(criterion) && before.criteria.some((one) => one.name === criterion.name && canBlock(one)),
  )
  if (!is) return []
  const was = before.criteria.find(({ name }) => name === is.name)!
  return after.turns.slice(0, before.turns.length).flatMap((turn, index) => {
    const calls = expectedCalls(turn, settingsOf(is))
    if (!calls.some(hasLeeway)) return []
    return [
      ...gainsIn(sameCalls(expectedCalls(before.turns[index]!, settingsOf(was)), calls), `Turn ${index + 1}`),
    ]
  })
}
