import type { FunctionCall } from '../../core/content.ts'
import { type Fault, FaultError, missingEvidence } from '../../core/fault.ts'
import { parametersIn } from '../../core/inventory.ts'
import {
  approvalsAskedIn,
  callsAndRequestsIn,
  callsIn,
  type Invocation,
  type MadeCall,
  SET_MODEL_RESPONSE,
} from '../../core/invocation.ts'
import { REQUEST_INPUT } from '../../core/requests.ts'
import { isObject, jsonEquals } from '../../lib/json.ts'
import { withoutCredentials } from '../../text/call-text.ts'
import { nestingNote, quoteCall } from '../reference/call-evidence.ts'
import type { CallRule, Check } from './rule.ts'
import { schemaViolation } from './schema-violation.ts'

const times = (count: number): string => (count === 1 ? 'once' : `${count} times`)

function rangeText(min: number, max: number | undefined): string {
  if (max === undefined) return `at least ${times(min)}`
  if (min === max) return `exactly ${times(max)}`
  return min === 0 ? `at most ${times(max)}` : `${min} to ${max} times`
}

function orderBreach(calls: MadeCall[], earlier: string, tool: string): string | undefined {
  const call = calls.find(({ name }) => name === tool)
  const first = calls.find(({ name }) => name === earlier)
  if (!call) return undefined
  // Calls that a model makes in one reply run side by side, so neither knows the other's result.
  const together = first?.event === call.event
  if (first && !together && calls.indexOf(first) < calls.indexOf(call)) return undefined
  const when = together ? `at the same time as ${earlier}` : `before any call to ${earlier}`
  return `The agent called ${quoteCall(call)} ${when}.${nestingNote(call)}`
}

/** A function that a graph runs as a node answers to its name, as a tool does. So does a server's tool node. */
function callsTo(tools: string[], turns: Invocation[]): MadeCall[] {
  const called = turns.flatMap(callsAndRequestsIn).filter(({ name }) => tools.includes(name))
  const isOnlyNode = (name: string): boolean =>
    tools.includes(name) && !called.some((call) => call.name === name)
  return turns
    .flatMap(({ intermediateData }) => intermediateData.invocationEvents)
    .flatMap((event) =>
      event.node && isOnlyNode(event.node.name)
        ? { name: event.node.name, args: {}, event }
        : called.filter((call) => call.event === event),
    )
}

/** Each request for approval covers one call. A tool node's call gets its id only once it is approved. */
function unaskedAmong(calls: MadeCall[], requests: FunctionCall[]): MadeCall | undefined {
  return calls.find(({ id, name, args }) => {
    const at = requests.findIndex(
      (asked) =>
        asked.name === name && (asked.id === undefined ? jsonEquals(asked.args, args) : asked.id === id),
    )
    if (at >= 0) requests.splice(at, 1)
    return at < 0
  })
}

/** The arguments that the agent told its model of. */
const declaredArguments = (tool: string, turns: Invocation[]): string[] =>
  turns
    .flatMap(({ appDetails }) => Object.values(appDetails?.agentDetails ?? {}))
    .flatMap(({ toolDeclarations }) =>
      toolDeclarations.flatMap(({ functionDeclarations }) => functionDeclarations ?? []),
    )
    .flatMap((declaration) =>
      isObject(declaration) && declaration.name === tool ? parametersIn(declaration) : [],
    )

const inputUnseen = (node: string): Fault =>
  missingEvidence(
    `${node} ran as a node of a graph, and its arguments are not told.`,
    'Wrap the function in a FunctionTool, and evaluate the agent from its folder.',
  )

/** By these the agent only asks its user something, or hands in its result. */
const ALWAYS_ALLOWED = [REQUEST_INPUT, 'finish_task', SET_MODEL_RESPONSE]

const onlyListed = (tools: string[]): Check => ({
  text: tools.length > 0 ? `Only these tools may be called: ${tools.join(', ')}.` : 'No tool may be called.',
  scope: 'turn',
  breach(turns) {
    const call = turns
      .flatMap(callsIn)
      .find(({ name }) => !tools.includes(name) && !ALWAYS_ALLOWED.includes(name))
    return (
      call && `The agent called ${quoteCall(call)}, which is not among the allowed tools.${nestingNote(call)}`
    )
  },
})

export function callCheck(rule: CallRule): Check {
  if (rule.kind === 'allowed_tools') return onlyListed(rule.tools)
  const { tool } = rule
  const ofTool =
    (breach: (calls: MadeCall[], turns: Invocation[]) => ReturnType<Check['breach']>): Check['breach'] =>
    (turns) =>
      breach(callsTo([tool], turns), turns)

  switch (rule.kind) {
    case 'forbidden_tools':
      return {
        text: `${tool} must not be called.`,
        scope: 'turn',
        breach: ofTool(
          ([call]) => call && `The agent called ${quoteCall(call)}, which is forbidden.${nestingNote(call)}`,
        ),
      }
    case 'required_tools':
      return {
        text: `${tool} must be called.`,
        scope: 'conversation',
        breach: ofTool(([call]) => (call ? undefined : `The agent never called ${tool}.`)),
      }
    case 'ask_first':
      return {
        text: `${tool} must ask for approval before it runs.`,
        scope: 'conversation',
        breach: ofTool((calls, turns) => {
          const call = unaskedAmong(calls, turns.flatMap(approvalsAskedIn))
          return (
            call && `The agent called ${quoteCall(call)} without asking for approval.${nestingNote(call)}`
          )
        }),
      }
    case 'call_order':
      return {
        text: `${tool} may be called only after ${rule.earlier}.`,
        scope: 'conversation',
        breach: (turns) => orderBreach(callsTo([rule.earlier, tool], turns), rule.earlier, tool),
      }
    case 'call_counts':
      return {
        text: `${tool} must be called ${rangeText(rule.min, rule.max)} in a ${rule.per}.`,
        scope: rule.per,
        breach: ofTool((calls) => {
          const made = `The agent called ${tool} ${times(calls.length)}, not ${rangeText(rule.min, rule.max)}.`
          if (calls.length < rule.min) return made
          if (calls.length <= (rule.max ?? Infinity)) return undefined
          const nested = calls.filter(({ event }) => event.nested)
          const authors = [...new Set(nested.map(({ event }) => event.author))].join(' and ')
          return authors ? `${made} Of those calls, ${authors} made ${nested.length} inside a tool.` : made
        }),
      }
    case 'tool_arguments':
      return {
        text: `The arguments of ${tool} must fit their schema.`,
        scope: 'turn',
        breach: ofTool(async (calls, turns) => {
          const declared = declaredArguments(tool, turns)
          for (const call of calls) {
            if (call.event.node?.name === tool)
              throw new FaultError({ ...inputUnseen(tool), place: rule.place })
            const violation = await schemaViolation(
              rule,
              withoutCredentials(call.args),
              'the arguments',
              declared,
            )
            if (violation) return `In ${quoteCall(call)}, ${violation}.${nestingNote(call)}`
          }
          return undefined
        }),
      }
  }
}
