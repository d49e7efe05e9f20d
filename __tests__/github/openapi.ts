// Checks a request against GitHub's own description of its REST API.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import addFormats from 'ajv-formats'

interface Parameter {
  name: string
  in: string
  required?: boolean
  schema: object
}

interface Operation {
  parameters?: (Parameter | { $ref: string })[]
  requestBody?: { required?: boolean; content: Record<string, { schema: object }> }
}

interface Description {
  paths: Record<string, Record<string, Operation>>
  components: { parameters: Record<string, Parameter> }
}

export interface ApiRequest {
  method: string
  /** From the API's root, with the query. */
  path: string
  body?: string
}

// The package's own entry loads every description, which is 400 MB.
const require = createRequire(import.meta.url)
const FOLDER = join(require.resolve('@octokit/openapi'), '../generated')
const OLDEST_SERVER = readdirSync(FOLDER).find((file) => /^ghes-[\d.]+\.json$/.test(file))!
const DESCRIPTIONS = ['api.github.com.json', OLDEST_SERVER].map((file): Description =>
  JSON.parse(readFileSync(join(FOLDER, file), 'utf8')),
)

const ajvWith = (coerceTypes: boolean) => addFormats.default(new Ajv({ strict: false, coerceTypes }))
const [forBodies, forParameters] = [ajvWith(false), ajvWith(true)]

/** GitHub ignores a key that it does not know, so a misspelt one would be lost without a word. */
function closed(schema: any): object {
  if (schema.items) return { ...schema, items: closed(schema.items) }
  if (!schema.properties) return schema
  const properties = Object.entries(schema.properties).map(([name, one]) => [name, closed(one)])
  return { additionalProperties: false, ...schema, properties: Object.fromEntries(properties) }
}

function violations(ajv: Ajv, schema: object, value: unknown, what: string): string[] {
  if (ajv.validate(closed(schema), value)) return []
  return ajv.errors!.map(
    ({ instancePath, message, params }) => `${what}${instancePath} ${message} ${JSON.stringify(params)}`,
  )
}

/** The operation for a path, and the values in that path. A literal segment beats a parameter. */
function route({ paths }: Description, method: string, pathname: string) {
  const placeholders = (template: string) => template.split('{').length
  const matches = Object.entries(paths).flatMap(([template, operations]) => {
    const operation = operations[method.toLowerCase()]
    const pattern = template.replaceAll('.', '\\.').replace(/\{[^}]+\}/g, '([^/]+)')
    const values = operation && new RegExp(`^${pattern}$`).exec(pathname)?.slice(1)
    if (!values) return []
    const names = template.match(/(?<=\{)[^}]+/g) ?? []
    return { template, operation, inPath: names.map((name, at) => [name, decodeURIComponent(values[at]!)]) }
  })
  return matches.sort((a, b) => placeholders(a.template) - placeholders(b.template))[0]
}

function flawsBy(description: Description, { method, path, body }: ApiRequest): string[] {
  const { pathname, searchParams } = new URL(path, 'http://127.0.0.1')
  const found = route(description, method, pathname)
  if (!found) return ['there is no such operation']
  const { components } = description
  const { parameters = [], requestBody } = found.operation
  const declared = parameters.map((one) =>
    '$ref' in one ? components.parameters[one.$ref.split('/').at(-1)!]! : one,
  )
  const ofParameters = Object.entries({ path: found.inPath, query: [...searchParams] }).flatMap(
    ([place, given]) => {
      const here = declared.filter((one) => one.in === place)
      const properties = Object.fromEntries(here.map(({ name, schema }) => [name, schema]))
      const required = here.filter((one) => one.required).map(({ name }) => name)
      return violations(forParameters, { properties, required }, Object.fromEntries(given), place)
    },
  )
  if (!body) return requestBody?.required ? [...ofParameters, 'the body is missing'] : ofParameters
  const schema = requestBody?.content['application/json']?.schema
  const ofBody = schema ? violations(forBodies, schema, JSON.parse(body), 'body') : ['it takes no body']
  return [...ofParameters, ...ofBody]
}

/** What github.com, or the oldest GitHub Enterprise Server that is described, would not take as it is meant. */
export const flawsOf = (request: ApiRequest): string[] =>
  [...new Set(DESCRIPTIONS.flatMap((description) => flawsBy(description, request)))].map(
    (flaw) => `${request.method} ${request.path}: ${flaw}`,
  )
