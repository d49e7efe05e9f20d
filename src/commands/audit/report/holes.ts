// Gathers the missed spoilings by what went unnoticed.
import { refOf } from '../../../core/case-ref.ts'
import type { Place } from '../../../core/problem.ts'
import { distinct, groupBy } from '../../../lib/group-by.ts'
import { callsIn } from '../../../core/invocation.ts'
import type { Spoiling } from '../../../spoil/spoiling.ts'
import type { Suggested } from '../checks/suggest.ts'
import type { Trial } from '../trials/trials.ts'
import type { Hole, MissedSpoiling } from './audit-result.ts'
import { ALL_SLIPS, SLIPS } from './slips.ts'

function placeOf({ specimen: { evalCase, transcript }, spoiling }: Trial): Place {
  const { slip, turn, tool, position, field = '' } = spoiling
  const expected = evalCase.turns[turn]
  if (slip === 'wrong state' || !expected) return evalCase.finalState?.places[field] ?? evalCase.place
  if (tool === undefined) return expected.places.answer
  const rank = callsIn(transcript.turns[turn]!)
    .slice(0, position)
    .filter(({ name }) => name === tool).length
  const call = expected.calls.filter(({ name }) => name === tool)[rank]
  return call?.argPlaces[field] ?? call?.place ?? expected.places.calls
}

const spotOf = ({ field, path = [] }: Spoiling): string | undefined => field && [field, ...path].join('.')

export const casesIn = ({ missed }: Hole): number => distinct(missed.map(({ file, id }) => [file, id])).length

/** The widest hole of each slip comes before any slip's second, so that the top of the list shows every kind. */
function gravestFirst(holes: Hole[]): Hole[] {
  const widestFirst = holes.toSorted((a, b) => casesIn(b) - casesIn(a))
  return ALL_SLIPS.flatMap((slip) =>
    widestFirst.filter((hole) => hole.slip === slip).map((hole, rank) => ({ hole, rank })),
  )
    .sort((a, b) => a.rank - b.rank)
    .map(({ hole }) => hole)
}

export function holesAmong(trials: Trial[], { suggestions, closed }: Suggested): Hole[] {
  const checks = new Map(
    suggestions.map(({ trial, home, node, addition }) => [trial, { home, place: node.place, addition }]),
  )
  function describe(trial: Trial): MissedSpoiling {
    const { turn, tool, otherTool, change } = trial.spoiling
    const isClosed = closed.has(trial)
    const check = isClosed ? checks.get(trial) : undefined
    return {
      ...refOf(trial.specimen.evalCase),
      turn: turn + 1,
      place: placeOf(trial),
      tool,
      otherTool,
      change,
      isClosed,
      check,
    }
  }

  const kinds = groupBy(trials, ({ spoiling }) =>
    [spoiling.slip, SLIPS[spoiling.slip].isByTool && spoiling.tool, spotOf(spoiling)].join('\n'),
  )
  const holes = kinds.map((alike) => {
    const [{ slip }, field] = [alike[0].spoiling, spotOf(alike[0].spoiling)]
    const missed = alike.filter(({ outcome }) => outcome === 'missed').map(describe)
    const tried = alike.filter(({ outcome }) => outcome === 'missed' || outcome === 'caught')
    const tools = distinct(missed.flatMap(({ tool }) => tool ?? []))
    return { slip, tools, field, casesTried: new Set(tried.map(({ specimen }) => specimen)).size, missed }
  })
  return gravestFirst(holes.filter(({ missed }) => missed.length > 0))
}
