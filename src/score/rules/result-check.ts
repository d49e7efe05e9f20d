import { FaultError, missingEvidence } from '../../core/fault.ts'
import type { Invocation, MadeCall } from '../../core/invocation.ts'
import { toolUsesIn } from '../../core/tool-uses.ts'
import { nestingNote, quoteCall } from '../reference/call-evidence.ts'
import type { Breach, CallRule } from './rule.ts'
import { schemaViolation } from './schema-violation.ts'

/** A call whose result is not told leaves the rule unchecked, unless another call breaks it. */
export async function resultBreach(
  rule: Extract<CallRule, { kind: 'tool_results' }>,
  calls: MadeCall[],
  conversation: Invocation[],
): Promise<Breach | undefined> {
  const uses = toolUsesIn(conversation)
  const resultOf = ({ event, args }: MadeCall) =>
    uses.find((use) => use.event === event && use.call.args === args)?.results.at(-1)?.response
  for (const call of calls) {
    const result = resultOf(call)
    const violation = result && (await schemaViolation(rule, result, 'the result'))
    if (violation)
      return { call, reason: `In what ${quoteCall(call)} returned, ${violation}.${nestingNote(call)}` }
  }
  if (calls.every(resultOf)) return undefined
  const fault = missingEvidence(
    `The agent does not tell what ${rule.tool} returned.`,
    'Have it report the result, or take the tool out of "tool_results".',
  )
  throw new FaultError({ ...fault, place: rule.place })
}
