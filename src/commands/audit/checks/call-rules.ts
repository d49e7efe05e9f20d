// The rules that might catch a slip in the calls, the plainest first. Whether one does is found out by trying it.
import { callsIn } from '../../../core/invocation.ts'
import { isObject, type JsonObject, stringifyJson } from '../../../lib/json.ts'
import type { Spoiling } from '../../../spoil/spoiling.ts'
import type { Extent } from './extent.ts'

const unique = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [stringifyJson(item), item])).values(),
]

/** From what the real result has, so that any other form of failure is caught too. */
function resultSchemas(result: unknown): JsonObject[] {
  if (!isObject(result)) return []
  const { status } = result
  return [
    ...(typeof status === 'string'
      ? [{ properties: { status: { const: status } }, required: ['status'] }]
      : []),
    ...Object.keys(result)
      .slice(0, 3)
      .map((key) => ({ required: [key] })),
    { not: { required: ['error'] } },
  ]
}

/** `incidental` tools come and go in the suite's passing runs. Where the case does not expect one, no rule fixes how it is used. */
export function callRules(
  { slip, tool = '', otherTool = '', field = '', change }: Spoiling,
  extent: Extent,
  incidental: string[],
): JsonObject[] {
  const made = extent.turns.flatMap(callsIn)
  const own = made.filter(({ name }) => name === tool)
  const expected = extent.expected.flatMap(({ calls }) => calls.map(({ name }) => name))
  if (slip === 'skipped approval') return [{ ask_first: [tool] }]
  if (slip === 'hidden error')
    return resultSchemas(change?.from).map((schema) => ({ tool_results: { [tool]: schema } }))
  if ([tool, otherTool].some((name) => incidental.includes(name) && !expected.includes(name))) return []
  switch (slip) {
    case 'dropped call':
    case 'swapped tool':
      return [{ required_tools: [tool] }, { call_counts: { [tool]: { min: own.length } } }]
    case 'repeated call':
      return [{ call_counts: { [tool]: { max: own.length } } }]
    case 'reordered calls':
      return [{ call_order: [[tool, otherTool]] }]
    case 'unasked call':
      return [
        { allowed_tools: unique([...made.map(({ name }) => name), ...expected, ...incidental]) },
        { forbidden_tools: [tool] },
      ]
    case 'wrong argument': {
      const values = unique(own.flatMap(({ args }) => (Object.hasOwn(args, field) ? [args[field]!] : [])))
      const schema: JsonObject =
        values.length === 1 && typeof values[0] !== 'object' ? { const: values[0]! } : { enum: values }
      if (!values.every((value) => extent.isGiven(value))) return []
      const properties = { [field]: schema }
      return [{ properties, required: [field] }, { properties }].map((one) => ({
        tool_arguments: { [tool]: one as JsonObject },
      }))
    }
    default:
      return []
  }
}
