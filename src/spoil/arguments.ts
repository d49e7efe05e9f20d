import type { FunctionCall } from '../core/content.ts'
import type { ToolUse } from '../core/tool-uses.ts'
import type { Transcript } from '../core/transcript.ts'
import { isObject, type Json, type JsonObject, stringifyJson } from '../lib/json.ts'
import { comparedArguments } from '../text/call-text.ts'
import { withCallEdit } from './edit-calls.ts'
import type { KnownTool } from './repertoire.ts'
import type { Alternatives } from './spoiling.ts'
import { propertyOf, wrongValuesOf } from './values.ts'

/** Of one argument, which may be a large object. */
const MOST_SPOILINGS = 20
const MOST_ALTERNATIVES = 6

/** "Bedroom" for "bedroom" is no slip. */
const gistOf = (value: Json): string => stringifyJson(value).toLowerCase().replaceAll(/\s/g, '')

/** A request for approval quotes the call that it is about. */
const quoting = (request: FunctionCall, args: JsonObject): FunctionCall => ({
  ...request,
  args: Object.fromEntries(
    Object.entries(request.args).map(([key, quoted]) => [
      key,
      isObject(quoted) && quoted.args ? { ...quoted, args } : quoted,
    ]),
  ),
})

function withArguments(
  transcript: Transcript,
  { call, approval: [request] }: ToolUse,
  args: JsonObject,
): Transcript {
  const replace = new Map([[call, { ...call, args }]])
  if (request && 'args' in request) replace.set(request, quoting(request, args))
  return withCallEdit(transcript, { replace })
}

/** The tool's result stays as it was, since no tool is run. */
export function wrongArguments(
  use: ToolUse,
  transcript: Transcript,
  tool: KnownTool | undefined,
): Alternatives[] {
  const { turn, position, call } = use
  const { schema, uses = [] } = tool ?? {}
  // A schema that the real call breaks says nothing of what the model would write.
  const fits = (args: JsonObject): boolean => !tool?.accepts?.(call.args) || tool.accepts(args)
  return Object.entries(comparedArguments(call)).flatMap(([field, from]) => {
    const elsewhere = uses.map((other) => other.call.args[field]).filter((one) => typeof one === 'string')
    const ways = wrongValuesOf(from, propertyOf({ schema, whole: schema }, field))
    return ways.slice(0, MOST_SPOILINGS).map(({ path, wholes }) =>
      [...(typeof from === 'string' ? elsewhere.slice(0, 2) : []), ...wholes]
        .filter((to) => gistOf(to) !== gistOf(from) && fits({ ...call.args, [field]: to }))
        .slice(0, MOST_ALTERNATIVES)
        .map((to) => ({
          slip: 'wrong argument',
          turn,
          position,
          tool: call.name,
          field,
          path,
          change: { from, to },
          spoil: () => withArguments(transcript, use, { ...call.args, [field]: to }),
        })),
    )
  })
}
