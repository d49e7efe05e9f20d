import type { Place } from '../../core/problem.ts'
import type { JsonNode } from '../../formats/json-node.ts'

const itemsOf = (node: JsonNode | undefined): JsonNode[] => node?.items() ?? []
const fieldsOf = (node: JsonNode | undefined): JsonNode[] => (node?.entries() ?? []).map(([, field]) => field)

function referredTo(schema: JsonNode, root: JsonNode): JsonNode[] {
  const target = schema.get('$ref')?.value()
  return ['$defs', 'definitions'].flatMap((key) =>
    fieldsOf(root.get(key)).filter((definition) => target === `#/${key}/${definition.key}`),
  )
}

/** The schemas within one that are about the same object, and not about one of its properties. */
const branchesOf = (schema: JsonNode, root: JsonNode): JsonNode[] => [
  ...['allOf', 'anyOf', 'oneOf'].flatMap((key) => itemsOf(schema.get(key))),
  ...['not', 'if', 'then', 'else'].flatMap((key) => schema.get(key) ?? []),
  ...fieldsOf(schema.get('dependentSchemas')),
  ...referredTo(schema, root),
]

function* namesIn(schema: JsonNode): Generator<[unknown, Place]> {
  for (const key of ['properties', 'dependentRequired', 'dependentSchemas']) {
    for (const field of fieldsOf(schema.get(key))) yield [field.key, field.place]
  }
  const lists = [schema.get('required'), ...fieldsOf(schema.get('dependentRequired'))]
  for (const item of lists.flatMap(itemsOf)) yield [item.value(), item.place]
}

/** The top-level properties that a JSON Schema constrains or requires, each with the first place that names it. */
export function namedArguments(root: JsonNode): Record<string, Place> {
  const places = new Map<string, Place>()
  // By offset, so that a definition which refers to itself is visited once.
  const schemas = new Map([[root.offset, root]])
  for (const schema of schemas.values()) {
    for (const [name, place] of namesIn(schema)) {
      if (typeof name === 'string' && !places.has(name)) places.set(name, place)
    }
    for (const branch of branchesOf(schema, root)) schemas.set(branch.offset, branch)
  }
  return Object.fromEntries(places)
}
