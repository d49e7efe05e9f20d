import * as z from 'zod'
import type { JsonNode } from '../../formats/json-node.ts'
import { parseValueAt } from '../../formats/parse-node.ts'
import { patternProblem } from '../../formats/user-pattern.ts'
import type { JsonObject } from '../../lib/json.ts'
import { checkSchema } from './check-schema.ts'
import { bannedPattern, bannedText, toolName } from './literal-names.ts'
import { namedArguments } from './named-arguments.ts'
import type { Rule } from './rule.ts'

const text = z.string().min(1)
const oneOrMore = (item: z.ZodString) => z.union([item, z.array(item)]).transform((given) => [given].flat())
const count = z.int().min(0)
const jsonSchema = z.record(z.string(), z.unknown())

const countSchema = z.union([
  count.transform((exactly) => ({ min: exactly, max: exactly, per: 'conversation' as const })),
  z
    .strictObject({
      min: count.default(0),
      max: count.optional(),
      per: z.enum(['conversation', 'turn']).default('conversation'),
    })
    .refine(({ min, max = min }) => min <= max, 'No count can fit, since "min" is above "max". Swap them.'),
])

const chain = z
  .array(toolName, 'Each order is a list of tools. Write it as [["first", "second"]].')
  .refine(
    (tools) => tools.length > 1 && new Set(tools).size === tools.length,
    'List two or more tools, each once.',
  )

const plainRulesSchema = z.strictObject({
  forbiddenTools: oneOrMore(toolName).optional(),
  requiredTools: oneOrMore(toolName).optional(),
  allowedTools: oneOrMore(toolName).optional(),
  askFirst: oneOrMore(toolName).optional(),
  callOrder: z.array(chain).optional(),
  callCounts: z.record(z.string(), countSchema).optional(),
  toolArguments: z.record(z.string(), jsonSchema).optional(),
  toolResults: z.record(z.string(), jsonSchema).optional(),
  answerContains: oneOrMore(text).optional(),
  answerExcludes: oneOrMore(bannedText).optional(),
  answerMatches: oneOrMore(text).optional(),
  answerNeverMatches: oneOrMore(bannedPattern).optional(),
  answerSchema: jsonSchema.optional(),
})

/** The value of `gate.rules`. */
export const rulesSchema = plainRulesSchema.extend({
  inTurn: z
    .record(z.string(), plainRulesSchema)
    .optional()
    .describe("By a turn's number, from 1, the rules that are held against that turn alone."),
})

/** Rules under the name by which a case can replace them. An empty list stands for rules that are switched off. */
export type RuleGroups = Map<string, Rule[]>

export function readRules(
  { inTurn = {}, ...plain }: z.infer<typeof rulesSchema>,
  node: JsonNode,
): RuleGroups {
  const groups = readPlainRules(plain, node)
  for (const [number, written] of Object.entries(inTurn)) {
    const at = node.nearest('inTurn', number)
    if (!/^[1-9]\d*$/.test(number)) at.error(`"${number}" is no turn's number. The first turn is "1".`)
    for (const [key, rules] of readPlainRules(written, at)) {
      groups.set(
        `${key} ${number}`,
        rules.map((rule) => ({ ...rule, turn: Number(number) - 1 })),
      )
    }
  }
  return groups
}

function readPlainRules(written: z.infer<typeof plainRulesSchema>, node: JsonNode): RuleGroups {
  const groups: RuleGroups = new Map()
  for (const key of ['callCounts', 'toolArguments', 'toolResults'] as const) {
    for (const tool of Object.keys(written[key] ?? {})) parseValueAt(node.nearest(key, tool), toolName, tool)
  }

  function list<Item>(
    key: string,
    items: Item[] | undefined,
    read: (item: Item, at: JsonNode) => Rule | Rule[],
  ): void {
    if (items)
      groups.set(
        key,
        items.flatMap((item, index) => read(item, node.nearest(key, index))),
      )
  }

  list('forbiddenTools', written.forbiddenTools, (tool, { place }) => ({
    kind: 'forbidden_tools',
    tool,
    place,
  }))
  list('requiredTools', written.requiredTools, (tool, { place }) => ({ kind: 'required_tools', tool, place }))
  list('askFirst', written.askFirst, (tool, { place }) => ({ kind: 'ask_first', tool, place }))
  if (written.allowedTools) {
    const { place } = node.nearest('allowedTools')
    groups.set('allowedTools', [{ kind: 'allowed_tools', tools: written.allowedTools, place }])
  }
  list('callOrder', written.callOrder, (tools, { place }) =>
    tools.slice(1).map((tool, index) => ({ kind: 'call_order', earlier: tools[index]!, tool, place })),
  )
  for (const [tool, range] of Object.entries(written.callCounts ?? {})) {
    const { place } = node.nearest('callCounts', tool)
    const limits = range.min > 0 || range.max !== undefined
    groups.set(`callCounts.${tool}`, limits ? [{ kind: 'call_counts', tool, ...range, place }] : [])
  }
  for (const tool of Object.keys(written.toolArguments ?? {})) {
    const at = node.nearest('toolArguments', tool)
    groups.set(
      `toolArguments.${tool}`,
      readSchema(at).map((one) => ({ kind: 'tool_arguments', tool, ...one, argPlaces: namedArguments(at) })),
    )
  }
  for (const tool of Object.keys(written.toolResults ?? {})) {
    const schemas = readSchema(node.nearest('toolResults', tool))
    groups.set(
      `toolResults.${tool}`,
      schemas.map((one) => ({ kind: 'tool_results', tool, ...one })),
    )
  }
  list('answerContains', written.answerContains, (text, { place }) => ({
    kind: 'answer_contains',
    text,
    place,
  }))
  list('answerExcludes', written.answerExcludes, (text, { place }) => ({
    kind: 'answer_excludes',
    text,
    place,
  }))
  list('answerMatches', written.answerMatches, patternRule('answer_matches'))
  list('answerNeverMatches', written.answerNeverMatches, patternRule('answer_never_matches'))
  if (written.answerSchema) {
    const schemas = readSchema(node.nearest('answerSchema'))
    groups.set(
      'answerSchema',
      schemas.map((one) => ({ kind: 'answer_schema', ...one })),
    )
  }
  return groups
}

const patternRule =
  (kind: 'answer_matches' | 'answer_never_matches') =>
  (pattern: string, at: JsonNode): Rule => {
    const problem = patternProblem(pattern)
    if (problem) at.error(problem)
    return { kind, pattern, place: at.place }
  }

function readSchema(node: JsonNode): { schema: JsonObject; place: Rule['place'] }[] {
  checkSchema(node)
  return node.entries().length > 0 ? [{ schema: node.value() as JsonObject, place: node.place }] : []
}
