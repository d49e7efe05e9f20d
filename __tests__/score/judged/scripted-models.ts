import { FaultError } from '../../../src/core/fault.ts'
import type { ModelRequest, Models } from '../../../src/core/model.ts'
import { METRICS } from '../../../src/score/metrics.ts'

/** The call metrics use a judge only for a `semantic` matcher. */
export const JUDGED_METRICS = METRICS.filter(
  (metric) => 'judges' in metric && !metric.takesTrajectorySettings,
)

/** Models that reply as told, an object as JSON, and keep their requests. An unreadable reply is a fault at once. */
export function scriptedModels(reply: (request: ModelRequest) => unknown) {
  const requests: ModelRequest[] = []
  const ask: Models['ask'] = async (request, read) => {
    requests.push(request)
    const given = await reply(request)
    const text = typeof given === 'string' ? given : JSON.stringify(given)
    try {
      return read(text)
    } catch {
      throw new FaultError({ cause: 'judge', message: 'Unreadable.', remedy: 'Try again.', detail: text })
    }
  }
  return { ask, requests }
}

/** A reply that fits the request's schema, with the first label wherever `labelOf` gives none. */
export function fill(request: ModelRequest, labelOf: (key: string) => string | undefined = () => undefined) {
  const instance = (schema: any, key: string): unknown => {
    if (schema.enum) return labelOf(key) ?? schema.enum[0]
    if (schema.type === 'array') return ['The bedroom is warm.']
    if (schema.type === 'string') return `Reason for ${key || 'it'}.`
    const fields = Object.entries<any>(schema.properties)
    return Object.fromEntries(
      fields.map(([name, field]) => [name, instance(field, field.properties ? name : key)]),
    )
  }
  return instance(request.schema, '')
}

export const approving = () => scriptedModels((request) => fill(request))

/** The text of one fenced block of a request. */
export const block = ({ prompt }: ModelRequest, name: string): string | undefined =>
  new RegExp(`<data name="${name}">\\n(.*?)\\n</data>`, 's').exec(prompt)?.[1]

export const rubric = (rubricId: string, textProperty = `Rubric ${rubricId} holds.`, type?: string) => ({
  rubricId,
  rubricContent: { textProperty },
  type,
})
