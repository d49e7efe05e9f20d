// The least change to a turn's expected calls that lets the calls of a run pass.
import type { FunctionCall } from '../../core/content.ts'
import { callsAndRequestsIn } from '../../core/invocation.ts'
import type { ExpectedCall, ExpectedTurn } from '../../core/plan.ts'
import { callToApprove, isFrameworkCall } from '../../core/requests.ts'
import type { Expectation, KeptCall } from '../../formats/eval-sets/layout.ts'
import { argumentOf } from '../../score/reference/call-evidence.ts'
import { hasLeeway, type Leeway, withLeeway } from '../../score/reference/leeway/leeway.ts'
import type { CallCheck, Mismatch } from './call-checks.ts'
import { pairDespiteLeeway, ranksOf } from './pair-despite-leeway.ts'
import { type Mismatches, pairWithMade } from './pair-with-made.ts'

/** A call in the file. A request of ADK's own is not `expected`, since no metric compares it. */
interface Listed {
  index: number
  call: FunctionCall
  expected?: ExpectedCall
}

const NO_LEEWAY: Leeway = { optional: false, groups: [], freeArgs: [] }

const toolOf = (call: FunctionCall): string => {
  const asked = callToApprove(call)
  return asked ? `approval of ${asked.name}` : call.name
}

function listedIn({ invocation, toolLists, calls }: ExpectedTurn): Listed[] {
  const expected = [...calls]
  return (toolLists?.toolUses ?? callsAndRequestsIn(invocation)).map((call, index) => ({
    index,
    call,
    expected: isFrameworkCall({ name: call.name, args: call.args }) ? undefined : expected.shift(),
  }))
}

/** If an argument goes, any that the agent gave in its place is written, so that a renamed one is still checked. */
function withArguments({ index, call }: Listed, made: FunctionCall, mismatches: Mismatch[]): KeptCall {
  if (mismatches.length === 0) return { index }
  const changed = mismatches.map(({ arg }) => arg)
  const gone = changed.filter((arg) => argumentOf(made, arg) === undefined)
  const args = Object.entries(call.args).filter(([arg]) => !gone.includes(arg))
  const taken = Object.entries(made.args).filter(
    ([arg]) => changed.includes(arg) || (gone.length > 0 && argumentOf(call, arg) === undefined),
  )
  return { index, args: Object.fromEntries([...args, ...taken]) }
}

/** The calls that the turn should list, nothing if it lists them already, or why it cannot be given them. */
export function nextCalls(
  turn: ExpectedTurn,
  allMade: FunctionCall[],
  checks: CallCheck[],
): Expectation['calls'] | string {
  const checksOf = ({ name }: FunctionCall): CallCheck[] =>
    checks.filter(({ ignoredTools }) => !ignoredTools.includes(name))
  const isChecked = (call: FunctionCall): boolean =>
    isFrameworkCall(call) ? callToApprove(call) !== undefined : checksOf(call).length > 0
  const [listed, made] = [listedIn(turn), allMade.filter(isChecked)]
  const table: Mismatches = listed.map(({ call, expected }) => {
    const alike = made.filter((one) => toolOf(one) === toolOf(call))
    return made.map((one) =>
      alike.includes(one)
        ? checksOf(call).flatMap((check) =>
            expected ? check.mismatches(expected, one, alike.length === 1) : [],
          )
        : undefined,
    )
  })
  const inOrder = checks.some(({ matchType }) => matchType !== 'ANY_ORDER')
  const settings = checks.find((check) => check.leeway)?.leeway
  const leeway = listed.map(({ expected }) => (expected ? withLeeway(expected, settings) : NO_LEEWAY))
  const { pairing, standing } = leeway.some(hasLeeway)
    ? pairDespiteLeeway(table, leeway, inOrder)
    : { pairing: pairWithMade(table, made, inOrder), standing: [] }
  const ranks = ranksOf(pairing, standing)

  // A call's rank is its place in the run, if order counts for it. Otherwise it stays behind the one before it.
  const next: { call: KeptCall | FunctionCall; rank: number }[] = []
  let losesCall = false
  for (const one of listed) {
    const column = pairing[one.index]
    const rankOfPrevious = next.at(-1)?.rank ?? -1
    if (column === undefined) {
      if (isChecked(one.call) && !leeway[one.index]!.optional) losesCall = true
      else next.push({ call: { index: one.index }, rank: rankOfPrevious })
      continue
    }
    const mismatches = table[one.index]![column]!
    const open = mismatches.find(({ arg }) =>
      mismatches.every((other) => other.arg !== arg || other.unjudged),
    )
    if (open) return `the run does not tell whether the judge accepts "${open.arg}" of ${one.call.name}`
    next.push({
      call: withArguments(one, made[column]!, mismatches),
      rank: inOrder && one.expected ? ranks[one.index]! : rankOfPrevious,
    })
  }

  const isExact = checks.some(({ matchType }) => matchType === 'EXACT')
  if (
    losesCall &&
    made.length === 0 &&
    !checks.some(({ matchType, byParameter }) => matchType === 'EXACT' && !byParameter)
  ) {
    return 'the agent made no call, and a turn that lists none would let any call pass'
  }
  // Where other calls may pass, they are written only if the turn would otherwise check less than it did, or nothing.
  const listsAll = isExact || losesCall || !listed.some(({ call, expected }) => expected && isChecked(call))
  const pairsByName = checks.some(({ matchType, byParameter }) => byParameter && matchType === 'IN_ORDER')
  for (const [column, { name, args }] of made.entries()) {
    const wouldBeTaken =
      pairsByName && listed.some(({ call, index }) => call.name === name && column < pairing[index]!)
    if (!pairing.includes(column) && (listsAll || wouldBeTaken))
      next.push({ call: { name, args }, rank: column })
  }
  const calls = next.toSorted((a, b) => a.rank - b.rank).map(({ call }) => call)
  const isAsListed = calls.every((call, index) => 'index' in call && call.index === index && !call.args)
  return isAsListed && !losesCall ? undefined : calls
}
