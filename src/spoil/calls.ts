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
import type { Alternatives, CallSlip, RealRun, Spoiling } from './spoiling.ts'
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
  const call = use ? again(use) : { name, args: isObject(args) ? args : {}, result: { result: 'ok' }, asks: false }
  const mustAsk = rulesOf(evalCase).some((rule) => rule.kind === 'ask_first' && rule.tool === name)
  return { ...call, asks: call.asks || mustAsk }
}

const isFailure = ({ error, status, success, isError }: JsonObject): boolean =>
  Boolean(error ?? isError) || success === false || (typeof status === 'string' && /error|fail|reject|den/i.test(status))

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

function spoilUse(use: ToolUse, next: ToolUse | undefined, others: KnownTool[], run: RealRun): Alternatives[] {
  const { turn, position, call, event, results, approval } = use
  const spoiling = (slip: CallSlip, edit: CallEdit, more?: Partial<Spoiling>): Spoiling => ({
    slip, turn, position, tool: call.name, ...more,
    spoil: () => withCallEdit(run.transcript, edit),
  })
  const inserting = (added: NewCall): CallEdit['insert'] => ({ turn, before: event, call: added })
  const removal = removalOf(trafficOf(use))
  const dropped = [spoiling('dropped call', { replace: removal })]
  if (steers(call.name)) return [dropped]

  const spoilings = [dropped, [spoiling('repeated call', { insert: inserting(again(use)) })]]
  if (next && mayOvertake(next, use)) {
    const edit = { replace: removalOf(trafficOf(next)), insert: inserting(again(next)) }
    spoilings.push([spoiling('reordered calls', edit, { otherTool: next.call.name })])
  }
  spoilings.push(
    rotated(others, formatCall(call)).map((tool) =>
      spoiling('swapped tool', { replace: removal, insert: inserting(callTo(tool, run)) }, { otherTool: tool.name }),
    ),
  )
  if (approval.length > 0)
    spoilings.push([spoiling('skipped approval', { replace: removalOf([...approval, ...results.slice(0, -1)]) })])

  const result = results.at(-1)
  const answer = getText(run.transcript.turns[turn]!.finalResponse)
  if (result?.response && !isFailure(result.response) && answer.trim() && !declines(answer)) {
    const change = { from: result.response, to: failureLike(result.response) }
    const replace = new Map([[result, { ...result, response: change.to }]])
    spoilings.push([spoiling('hidden error', { replace }, { change })])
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
  const unused = repertoire.tools.filter((tool) => wanted.every(({ name }) => name !== tool.name))
  return [
    ...uses.flatMap((use, index) => [
      ...(isAwaited(use, run) ? [] : spoilUse(use, uses[index + 1], repertoire.tools.filter(({ name }) => name !== use.call.name), run)),
      ...wrongArguments(use, transcript, repertoire.tool(use.call.name)),
    ]),
    ...unaskedCalls(unused, run),
  ]
}
