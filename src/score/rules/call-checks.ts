import { callsIn, type MadeCall } from '../../core/invocation.ts'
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

export function callCheck(rule: CallRule): Check {
  const { tool } = rule
  const ofTool =
    (breach: (calls: MadeCall[]) => ReturnType<Check['breach']>): Check['breach'] =>
    (turns) =>
      breach(turns.flatMap(callsIn).filter(({ name }) => name === tool))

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
    case 'call_order':
      return {
        text: `${tool} may be called only after ${rule.earlier}.`,
        scope: 'conversation',
        breach: (turns) => orderBreach(turns.flatMap(callsIn), rule.earlier, tool),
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
        breach: ofTool(async (calls) => {
          for (const call of calls) {
            const violation = await schemaViolation(rule, withoutCredentials(call.args), 'the arguments')
            if (violation) return `In ${quoteCall(call)}, ${violation}.${nestingNote(call)}`
          }
          return undefined
        }),
      }
  }
}
