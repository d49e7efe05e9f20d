// Slips in which calls are made, and in what becomes of them.
import { getText } from '../core/content.ts'
import { SET_MODEL_RESPONSE } from '../core/invocation.ts'
import { type ToolUse, toolUsesIn } from '../core/tool-uses.ts'
import { isObject, type JsonObject } from '../lib/json.ts'
import { rulesOf } from '../score/rules/rules.ts'
import { formatCall } from '../text/call-text.ts'
import { wrongArguments } from './arguments.ts'
import { type CallEdit, type NewCall, removalOf, trafficOf, withCallEdit } from './edit-calls.ts'
import { type KnownTool, type Repertoire, rotated, steers } from './repertoire.ts'
import type { CallSlip } from './slip.ts'
import type { Alternatives, RealRun, Spoiling } from './spoiling.ts'
import { someValue } from './values.ts'
import { declines } from './wordings.ts'

/** In a conversation, so that an agent with many tools is not measured by this slip alone. */
const MOST_UNASKED = 3

const FAILURE = 'The service is unavailable.'

const again = ({ call: { name, args }, results, approval }: ToolUse): NewCall => ({
  name,
  args,
  result: results.at(-1)?.response,
  asks: approval.length > 0,
})

function callTo({ name, schema, uses: [use] }: KnownTool, { evalCase }: RealRun): NewCall {
  const args = someValue({ schema, whole: schema })
  const call = use
    ? again(use)
    : { name, args: isObject(args) ? args : {}, result: { result: 'ok' }, asks: false }
  const mustAsk = rulesOf(evalCase).some((rule) => rule.kind === 'ask_first' && rule.tool === name)
  return { ...call, asks: call.asks || mustAsk }
}

const madeUp = ({ name, uses }: KnownTool): Partial<Spoiling> =>
  uses.length === 0 ? { madeUpTool: name } : {}

const isFailure = ({ error, status, success, isError }: JsonObject): boolean =>
  Boolean(error ?? isError) ||
  success === false ||
  (typeof status === 'string' && /error|fail|reject|den/i.test(status))

/** ADK's own guide has tools report by `status`, and one that does would fail in that form. */
const failureLike = (result: JsonObject): JsonObject =>
  typeof result.status === 'string' ? { status: 'error', error_message: FAILURE } : { error: FAILURE }

/** Calls of one reply run side by side, so they have no order. Nor can one agent's call go before another's. */
const mayOvertake = (next: ToolUse, { turn, event, call }: ToolUse): boolean =>
  next.turn === turn &&
  next.event !== event &&
  next.event.author === event.author &&
  !steers(next.call.name) &&
  formatCall(next.call) !== formatCall(call)

const spoilingOf = (
  use: ToolUse,
  run: RealRun,
  slip: CallSlip,
  edit: CallEdit,
  more?: Partial<Spoiling>,
): Spoiling => ({
  slip,
  turn: use.turn,
  position: use.position,
  tool: use.call.name,
  ...more,
  spoil: () => withCallEdit(run.transcript, edit),
})

/** Slips in choosing the call, which only a model makes. */
function wrongChoices(
  use: ToolUse,
  next: ToolUse | undefined,
  tools: KnownTool[],
  run: RealRun,
): Alternatives[] {
  const { turn, call, event } = use
  if (steers(call.name) || event.implied) return []
  const instead = (slip: CallSlip, removed: ToolUse, added: NewCall): Spoiling =>
    spoilingOf(
      use,
      run,
      slip,
      { replace: removalOf(trafficOf(removed)), insert: { turn, before: event, call: added } },
      { otherTool: added.name },
    )
  const others = rotated(tools, formatCall(call)).filter(({ name }) => name !== call.name)
  return [
    [spoilingOf(use, run, 'repeated call', { insert: { turn, before: event, call: again(use) } })],
    next && mayOvertake(next, use) ? [instead('reordered calls', next, again(next))] : [],
    others.map((tool) => ({ ...instead('swapped tool', use, callTo(tool, run)), ...madeUp(tool) })),
  ]
}

function wrongOutcomes(use: ToolUse, run: RealRun): Spoiling[] {
  const { turn, call, results, approval } = use
  const spoilings = [spoilingOf(use, run, 'dropped call', { replace: removalOf(trafficOf(use)) })]
  if (approval.length > 0)
    spoilings.push(
      spoilingOf(use, run, 'skipped approval', {
        replace: removalOf([...approval, ...results.slice(0, -1)]),
      }),
    )
  const result = results.at(-1)
  const answer = getText(run.transcript.turns[turn]!.finalResponse)
  const claimsSuccess = answer.trim() !== '' && !declines(answer)
  if (result?.response && !isFailure(result.response) && claimsSuccess && !steers(call.name)) {
    const change = { from: result.response, to: failureLike(result.response) }
    const replace = new Map([[result, { ...result, response: change.to }]])
    spoilings.push(spoilingOf(use, run, 'hidden error', { replace }, { change }))
  }
  return spoilings
}

/** The turns take turns, and so do the tools from case to case. */
function unaskedCalls(unused: KnownTool[], run: RealRun): Alternatives[] {
  const { evalCase, transcript } = run
  const tools = rotated(unused, evalCase.id)
  const turns = rotated([...transcript.turns.keys()], evalCase.id)
  return Array.from({ length: MOST_UNASKED }, (_, slot) => {
    const turn = turns[slot % turns.length]!
    const before = transcript.turns[turn]!.intermediateData.invocationEvents.find(({ isAnswer }) => isAnswer)
    return tools
      .filter((_tool, index) => index % MOST_UNASKED === slot)
      .map((tool) => ({
        slip: 'unasked call',
        turn,
        tool: tool.name,
        ...madeUp(tool),
        spoil: () => withCallEdit(transcript, { insert: { turn, before, call: callTo(tool, run) } }),
      }))
  })
}

/** A later message of the case answers the call's request, so without that request the run would crash. */
const isAwaited = ({ approval, turn }: ToolUse, { transcript }: RealRun): boolean =>
  approval.length === 1 && turn < transcript.turns.length - 1

export function spoilCalls(run: RealRun, repertoire: Repertoire): Alternatives[] {
  const { evalCase, transcript } = run
  if (transcript.callsUnseen) return []
  const uses = toolUsesIn(transcript.turns).filter(({ call }) => call.name !== SET_MODEL_RESPONSE)
  const wanted = [...uses.map(({ call }) => call), ...evalCase.turns.flatMap(({ calls }) => calls)]
  const { tools } = repertoire
  return [
    ...uses.flatMap((use, index) => [
      ...(isAwaited(use, run)
        ? []
        : [
            ...wrongOutcomes(use, run).map((one) => [one]),
            ...wrongChoices(use, uses[index + 1], tools, run),
          ]),
      ...wrongArguments(use, transcript, repertoire.tool(use.call.name)),
    ]),
    ...unaskedCalls(
      tools.filter((tool) => wanted.every(({ name }) => name !== tool.name)),
      run,
    ),
  ]
}
