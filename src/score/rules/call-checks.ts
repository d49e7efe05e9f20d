import { type Fault, FaultError, missingEvidence } from '../../core/fault.ts'
import { declarationsIn, parametersIn } from '../../core/inventory.ts'
import {
  callsAndRequestsIn,
  callsIn,
  type Invocation,
  type MadeCall,
  SET_MODEL_RESPONSE,
} from '../../core/invocation.ts'
import { REQUEST_INPUT } from '../../core/requests.ts'
import { withoutCredentials } from '../../text/call-text.ts'
import { nestingNote, quoteCall } from '../reference/call-evidence.ts'
import { carriedOut, unaskedAmong } from './approvals.ts'
import { resultBreach } from './result-check.ts'
import type { Breach, CallRule, Check } from './rule.ts'
import { schemaViolation } from './schema-violation.ts'

export const times = (count: number): string => (count === 1 ? 'once' : `${count} times`)

function rangeText(min: number, max: number | undefined): string {
  if (max === undefined) return `at least ${times(min)}`
  if (min === max) return `exactly ${times(max)}`
  return min === 0 ? `at most ${times(max)}` : `${min} to ${max} times`
}

const by = (call: MadeCall, reason: string): Breach => ({ call, reason: reason + nestingNote(call) })

function orderBreach(calls: MadeCall[], earlier: string, tool: string): Breach | undefined {
  const call = calls.find(({ name }) => name === tool)
  const first = calls.find(({ name }) => name === earlier)
  if (!call) return undefined
  // Calls that a model makes in one reply run side by side, so neither knows the other's result.
  const together = first?.event === call.event
  if (first && !together && calls.indexOf(first) < calls.indexOf(call)) return undefined
  const when = together ? `at the same time as ${earlier}` : `before any call to ${earlier}`
  return by(call, `The agent called ${quoteCall(call)} ${when}.`)
}

/**
 * A function that a graph runs answers to its name, as a tool does. A worker tells of each such run. A server tells
 * only of a node's output, which may also be that of a tool node that is `known` by its call.
 */
function callsTo(tools: string[], turns: Invocation[], known: string[]): MadeCall[] {
  return turns.flatMap((turn) => {
    const called = callsAndRequestsIn(turn).filter(({ name }) => tools.includes(name))
    const { invocationEvents: events } = turn.intermediateData
    if (!events.some(({ node }) => node)) return called
    const ranInWorker = turn.modelCalls !== undefined
    return events.flatMap((event) => {
      const name = event.implied || !ranInWorker ? event.node?.name : undefined
      return name && tools.includes(name) && !known.includes(name)
        ? { name, args: {}, event }
        : called.filter((call) => call.event === event)
    })
  })
}

/** A callback may change a call's arguments before its tool gets them. */
const rewrittenCallsTo = (tool: string, turns: Invocation[]): MadeCall[] =>
  turns
    .flatMap(({ intermediateData }) => intermediateData.invocationEvents)
    .flatMap((event) => (event.ranWith?.name === tool ? { ...event.ranWith, event } : []))

/** The arguments that the agent told its model of. */
const declaredArguments = (tool: string, turns: Invocation[]): string[] =>
  declarationsIn(turns).flatMap((declaration) => (declaration.name === tool ? parametersIn(declaration) : []))

const inputUnseen = (node: string): Fault =>
  missingEvidence(
    `${node} ran as a node of a graph, and its arguments are not told.`,
    'Wrap the function in a FunctionTool, and evaluate the agent from its folder.',
  )

/** By these the agent only asks its user something, or hands in its result. */
const ALWAYS_ALLOWED = [REQUEST_INPUT, 'finish_task', SET_MODEL_RESPONSE]

const onlyListed = (tools: string[]): Check => ({
  text: tools.length > 0 ? `Only these tools may be called: ${tools.join(', ')}.` : 'No tool may be called.',
  offence: 'called a tool that is not allowed',
  scope: 'turn',
  breach(turns) {
    const call = turns
      .flatMap(callsIn)
      .find(({ name }) => !tools.includes(name) && !ALWAYS_ALLOWED.includes(name))
    return call && by(call, `The agent called ${quoteCall(call)}, which is not among the allowed tools.`)
  },
})

export function callCheck(rule: CallRule, conversation: Invocation[]): Check {
  if (rule.kind === 'allowed_tools') return onlyListed(rule.tools)
  const { tool } = rule
  const known = conversation.flatMap(callsIn).map(({ name }) => name)
  const ofTool =
    (breach: (calls: MadeCall[], turns: Invocation[]) => ReturnType<Check['breach']>): Check['breach'] =>
    (turns) =>
      breach(callsTo([tool], turns, known), turns)

  switch (rule.kind) {
    case 'forbidden_tools':
      return {
        text: `${tool} must not be called.`,
        offence: `called the forbidden ${tool}`,
        scope: 'turn',
        breach: ofTool(
          ([call]) => call && by(call, `The agent called ${quoteCall(call)}, which is forbidden.`),
        ),
      }
    case 'required_tools':
      return {
        text: `${tool} must be called.`,
        offence: `did not carry out the required ${tool}`,
        scope: 'conversation',
        breach: ofTool((calls) => {
          if (carriedOut(calls, conversation).length > 0) return undefined
          return calls.length > 0
            ? `The agent's call to ${tool} was never approved.`
            : `The agent never called ${tool}.`
        }),
      }
    case 'ask_first':
      return {
        text: `${tool} must ask for approval before it runs.`,
        offence: `called ${tool} without asking for approval`,
        scope: 'conversation',
        breach: ofTool((calls, turns) => {
          const call = unaskedAmong(calls, turns)
          return call && by(call, `The agent called ${quoteCall(call)} without asking for approval.`)
        }),
      }
    case 'call_order':
      return {
        text: `${tool} may be called only after ${rule.earlier}.`,
        offence: `called ${tool} without ${rule.earlier} before it`,
        scope: 'conversation',
        breach: (turns) => {
          const calls = callsTo([rule.earlier, tool], turns, known)
          const done = carriedOut(calls, conversation)
          return orderBreach(
            calls.filter((call) => call.name === tool || done.includes(call)),
            rule.earlier,
            tool,
          )
        },
      }
    case 'call_counts':
      return {
        text: `${tool} must be called ${rangeText(rule.min, rule.max)} in a ${rule.turn === undefined ? rule.per : 'turn'}.`,
        offence: `did not call ${tool} ${rangeText(rule.min, rule.max)}`,
        scope: rule.per,
        breach: ofTool((calls) => {
          const made = `The agent called ${tool} ${times(calls.length)}, not ${rangeText(rule.min, rule.max)}.`
          if (calls.length < rule.min) return made
          if (carriedOut(calls, conversation).length < rule.min)
            return `Too few of the calls to ${tool} were approved.`
          if (calls.length <= (rule.max ?? Infinity)) return undefined
          const nested = calls.filter(({ event }) => event.nested)
          const authors = [...new Set(nested.map(({ event }) => event.author))].join(' and ')
          return authors ? `${made} Of those calls, ${authors} made ${nested.length} inside a tool.` : made
        }),
      }
    case 'tool_arguments':
      return {
        text: `The arguments of ${tool} must fit their schema.`,
        offence: `called ${tool} with arguments that break their schema`,
        scope: 'turn',
        breach: ofTool(async (calls, turns) => {
          const declared = declaredArguments(tool, turns)
          for (const call of [...calls, ...rewrittenCallsTo(tool, turns)]) {
            if (call.event.node?.name === tool)
              throw new FaultError({ ...inputUnseen(tool), place: rule.place })
            const violation = await schemaViolation(
              rule,
              withoutCredentials(call.args),
              'the arguments',
              declared,
            )
            if (violation) return by(call, `In ${quoteCall(call)}, ${violation}.`)
          }
          return undefined
        }),
      }
    case 'tool_results':
      return {
        text: `What ${tool} returns must fit its schema.`,
        offence: `got a result from ${tool} that breaks its schema`,
        scope: 'turn',
        breach: ofTool((calls) => resultBreach(rule, carriedOut(calls, conversation), conversation)),
      }
  }
}
