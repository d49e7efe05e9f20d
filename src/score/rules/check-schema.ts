import * as z from 'zod'
import type { JsonNode } from '../../formats/json-node.ts'
import { parseValueAt } from '../../formats/parse-node.ts'
import { patternProblem } from '../../formats/user-pattern.ts'
import { suggestion } from '../../lib/spelling.ts'

/** Reports what is wrong with a keyword's value. `root` is the whole schema. */
type KeywordCheck = (value: JsonNode, root: JsonNode) => void

const fits =
  (schema: z.ZodType): KeywordCheck =>
  (node) =>
    void parseValueAt(node, schema, node.value())

const anything: KeywordCheck = () => {}

const schemaList: KeywordCheck = (node, root) => {
  fits(z.array(z.unknown()).min(1))(node, root)
  for (const item of node.items()) checkSchema(item, root)
}

const schemaMap: KeywordCheck = (node, root) => {
  fits(z.record(z.string(), z.unknown()))(node, root)
  for (const [, field] of node.entries()) checkSchema(field, root)
}

function checkPattern(pattern: unknown, node: JsonNode): void {
  const problem = typeof pattern === 'string' ? patternProblem(pattern) : 'A pattern is a string in quotes.'
  if (problem) node.error(problem)
}

const reference: KeywordCheck = (node, root) => {
  const targets = ['$defs', 'definitions'].flatMap((key) =>
    (root.get(key)?.entries() ?? []).map(([name]) => `#/${key}/${name}`),
  )
  if (['#', ...targets].some((target) => target === node.value())) return
  node.error(
    `${node.exactJson()} is not in this schema, and nothing is fetched. Put it under "$defs", and refer to it as "#/$defs/NAME".`,
  )
}

const TYPE = z.enum(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'])

export const FORMATS = [
  ...(['date', 'time', 'date-time', 'duration', 'email', 'hostname', 'ipv4', 'ipv6'] as const),
  ...(['uri', 'uri-reference', 'uri-template', 'uuid', 'json-pointer', 'regex'] as const),
]

const BOUNDS = 'minimum maximum exclusiveMinimum exclusiveMaximum'

const GROUPS: [keywords: string, KeywordCheck][] = [
  ['type', (node, root) => fits(node.kind === 'array' ? z.array(TYPE).min(1) : TYPE)(node, root)],
  ['properties $defs definitions dependentSchemas', schemaMap],
  ['items contains additionalProperties propertyNames not if then else', checkSchema],
  ['unevaluatedItems unevaluatedProperties', checkSchema],
  ['allOf anyOf oneOf prefixItems', schemaList],
  [BOUNDS, fits(z.number())],
  ['multipleOf', fits(z.number().positive())],
  ['minLength maxLength minItems maxItems minContains maxContains', fits(z.int().min(0))],
  ['minProperties maxProperties', fits(z.int().min(0))],
  ['required', fits(z.array(z.string()))],
  ['dependentRequired', fits(z.record(z.string(), z.array(z.string())))],
  ['enum', fits(z.array(z.unknown()).min(1))],
  ['uniqueItems', fits(z.boolean())],
  ['format', fits(z.enum(FORMATS))],
  ['pattern', (node) => checkPattern(node.value(), node)],
  [
    'patternProperties',
    (node, root) => {
      schemaMap(node, root)
      for (const [pattern, field] of node.entries()) checkPattern(pattern, field)
    },
  ],
  ['$ref', reference],
  ['const $schema $comment title description default examples deprecated readOnly writeOnly', anything],
]

const KEYWORDS = new Map(GROUPS.flatMap(([names, check]) => names.split(' ').map((name) => [name, check])))

/** Keywords that do nothing, or let the wrong kind of value through, unless another stands beside them. */
const NEEDS = new Map([
  ...BOUNDS.split(' ').map((bound) => [bound, 'type'] as const),
  ...['then', 'else'].map((branch) => [branch, 'if'] as const),
  ...['minContains', 'maxContains'].map((bound) => [bound, 'contains'] as const),
])

const KEYWORDS_OF_TYPE = {
  string: 'minLength maxLength pattern format',
  number: `${BOUNDS} multipleOf`,
  array: 'items prefixItems contains minItems maxItems minContains maxContains uniqueItems unevaluatedItems',
  object:
    'properties patternProperties additionalProperties unevaluatedProperties propertyNames required dependentRequired dependentSchemas minProperties maxProperties',
}

/** The one type of value that a keyword says anything about. It lets every other through. */
export const typeCheckedBy = (keyword: string): string | undefined =>
  Object.entries(KEYWORDS_OF_TYPE).find(([, keywords]) => keywords.split(' ').includes(keyword))?.[0]

function checkFit(keyword: string, value: JsonNode, schema: JsonNode): void {
  const [checked, given] = [typeCheckedBy(keyword), schema.get('type')?.value()]
  const types = [given].flat().map((type) => (type === 'integer' ? 'number' : type))
  if (!checked || given === undefined || types.includes(checked)) return
  value.error(
    `"${keyword}" checks only the type "${checked}", so it checks nothing here. Correct it, or "type".`,
  )
}

/** Reports each mistake in a JSON Schema on its line. A validator would pass over a misspelt keyword in silence. */
export function checkSchema(node: JsonNode, root: JsonNode = node): void {
  if (node.kind === 'boolean') return
  if (node.kind !== 'object') return node.error('A JSON Schema is an object, such as {"type": "number"}.')
  for (const [keyword, value] of node.entries()) {
    const check = KEYWORDS.get(keyword)
    const needed = NEEDS.get(keyword)
    if (!check)
      value.error(`Unknown JSON Schema keyword "${keyword}". ${suggestion(keyword, [...KEYWORDS.keys()])}`)
    else if (['const', 'enum'].includes(keyword) && holdsLongInteger(value))
      value.error('A schema cannot compare integers beyond 2^53. Use a custom metric.')
    else check(value, root)
    checkFit(keyword, value, node)
    if (needed && !node.get(needed)) {
      const effect = needed === 'type' ? 'lets text such as "45" through' : 'checks nothing'
      value.error(`"${keyword}" ${effect} without "${needed}" beside it. Add that.`)
    }
  }
}

/** Values are rounded to doubles for the validator, so two long ids could pass for each other. */
function holdsLongInteger(node: JsonNode): boolean {
  if (node.kind === 'number') return typeof node.value() === 'bigint'
  return [...node.items(), ...node.entries().map(([, field]) => field)].some(holdsLongInteger)
}
