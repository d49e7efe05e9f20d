// The library's users do not have zod, so the types that are inferred from schemas are written out for them.
import * as z from 'zod'
import type { InputSpec, OptionUser } from '../../src/options/option.ts'
import { optionsOf } from '../../src/options/options.ts'
import { resultsSchema } from '../../src/results/schema.ts'

export function typeOfOption({ schema, value }: InputSpec): string {
  if (!value) return 'boolean'
  if (schema instanceof z.ZodEnum) return schema.options.map((option) => `'${option}'`).join(' | ')
  return schema instanceof z.ZodNumber ? 'number' : 'string'
}

const comment = (text: string | undefined): string => (text ? `/** ${text} */\n` : '')

/** Adds each type that has a title to `declarations`, and refers to it by that. */
function typeOf(schema: z.core.$ZodType, declarations: Map<string, string>): string {
  const { title, description, isInterface } = z.globalRegistry.get(schema) ?? {}
  if (!title) return spellOut(schema, declarations)
  if (!isInterface && !declarations.has(title)) {
    const start = schema instanceof z.ZodObject ? `interface ${title}` : `type ${title} =`
    declarations.set(title, `${comment(description)}export ${start} ${spellOut(schema, declarations)}\n`)
  }
  return title
}

function spellOut(schema: z.core.$ZodType, declarations: Map<string, string>): string {
  const inner = (part: z.core.$ZodType): string => typeOf(part, declarations)
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.ZodType>(schema.shape).map(([key, field]) => {
      const isOptional = field instanceof z.ZodOptional
      const description = field.meta()?.title ? undefined : field.description
      return `${comment(description)}${key}${isOptional ? '?' : ''}: ${inner(isOptional ? field.unwrap() : field)}\n`
    })
    return `{\n${fields.join('')}}`
  }
  if (schema instanceof z.ZodNullable) return `${inner(schema.unwrap())} | null`
  if (schema instanceof z.ZodArray) return `(${inner(schema.element)})[]`
  if (schema instanceof z.ZodRecord) return `Record<string, ${inner(schema.valueType)}>`
  if (schema instanceof z.ZodUnion) return schema.options.map(inner).join(' | ')
  if (schema instanceof z.ZodPipe) return inner(schema.out)
  const { values, def } = schema._zod
  if (values) return [...values].map((value) => JSON.stringify(value)).join(' | ')
  if (['string', 'number', 'boolean'].includes(def.type)) return def.type
  throw new Error(`A schema of the kind "${def.type}" cannot be written as a type yet.`)
}

export function publicTypes(): string {
  const declarations = new Map<string, string>()
  typeOf(resultsSchema, declarations)
  const optionsFor = (user: OptionUser): string =>
    Object.entries<InputSpec>(optionsOf(user))
      .map(([name, spec]) => `${comment(spec.description)}${name}?: ${typeOfOption(spec)}\n`)
      .join('')
  return `// Written by \`npm run generate\`, from options/options.ts and results/schema.ts.
import type { Invocation } from './invocation.ts'
import type { ConversationScenario } from './scenario.ts'
import type { Json, JsonObject } from '../lib/json.ts'

export interface LibraryOptions {
${optionsFor('library')}}

export interface AuditSettings {
${optionsFor('audit')}}

export interface CalibrateSettings {
${optionsFor('calibrate')}}

export type CompareOptionName = ${Object.keys(optionsOf('compare'))
    .map((name) => `'${name}'`)
    .join(' | ')}

${[...declarations.values()].toReversed().join('\n')}`
}
