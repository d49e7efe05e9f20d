// A schema can hold only because it missed: it names a field by the wrong name, or takes it for another type.
import { isObject, type Json, type JsonObject } from '../../lib/json.ts'
import { nearMiss } from '../../lib/spelling.ts'
import { typeCheckedBy } from './check-schema.ts'

function typeOf(value: Json): string {
  if (Array.isArray(value)) return 'array'
  return typeof value === 'bigint' ? 'number' : typeof value
}

/** How a schema that `value` fits has passed over a part of it, as a clause. `declared` names are known to be right. */
export function oversightOf(
  schema: Json | undefined,
  value: Json,
  path: string,
  declared: string[] = [],
): string | undefined {
  if (!isObject(schema) || value === null) return undefined
  const typed = Object.keys(schema).filter(typeCheckedBy)
  if (!schema.type && typed.length > 0 && !typed.some((keyword) => typeCheckedBy(keyword) === typeOf(value)))
    return `"${typed[0]}" checks only the type "${typeCheckedBy(typed[0]!)}", but ${path} is of the type "${typeOf(value)}"`

  const within = [schema.allOf ?? []].flat().map((part) => oversightOf(part, value, path, declared))
  if (Array.isArray(value))
    within.push(...value.map((item) => oversightOf(schema.items, item, `an item of ${path}`)))
  else if (isObject(value) && isObject(schema.properties))
    within.push(inFields(schema.properties, value, declared))
  return within.find(Boolean)
}

function inFields(properties: JsonObject, value: JsonObject, declared: string[]): string | undefined {
  const unchecked = Object.keys(value).filter((key) => !Object.hasOwn(properties, key))
  return Object.entries(properties)
    .map(([name, schema]) => {
      if (Object.hasOwn(value, name)) return oversightOf(schema, value[name]!, name)
      const likely = declared.includes(name) ? undefined : nearMiss(name, unchecked)
      return likely && `the schema names "${name}", but the agent sent "${likely}"`
    })
    .find(Boolean)
}
