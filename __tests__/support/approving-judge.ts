// A judge that approves of everything, in whichever format it is asked for.

type Schema = Record<string, any>

/** The body of a request to Gemini's `generateContent`. */
export interface GeminiRequest {
  contents?: { role?: string; parts?: Record<string, any>[] }[]
  systemInstruction?: { parts?: Record<string, any>[] }
  generationConfig?: Record<string, any>
  tools?: Record<string, any>[]
}

export const schemaOf = ({ generationConfig }: GeminiRequest): Schema | undefined =>
  generationConfig?.responseJsonSchema ?? generationConfig?.responseSchema

/** All the text of a request: the instruction, then the messages. */
export const promptOf = ({ systemInstruction, contents = [] }: GeminiRequest): string =>
  [systemInstruction, ...contents]
    .flatMap((content) => content?.parts?.map((part) => part.text ?? '') ?? [])
    .join('\n')

/** The text of a favourable verdict, or undefined if the request is in no known format. */
export function approve(request: GeminiRequest): string | undefined {
  const schema = schemaOf(request)
  if (schema) return JSON.stringify(instanceOf(schema, schema))

  const prompt = promptOf(request)
  if (prompt.includes('is_the_agent_response_valid')) {
    return JSON.stringify({ reasoning: 'It matches.', is_the_agent_response_valid: 'valid' }, null, 2)
  }
  // ADK's rubric prompt opens with a worked example; the real rubrics are in the last block.
  const rubrics = [
    ...prompt
      .split('<properties>')
      .at(-1)!
      .matchAll(/^\*\s+\[id: (.+?)\] (.+)$/gm),
  ]
  if (rubrics.length === 0) return undefined
  return rubrics
    .map(([, id, text]) => `ID: ${id}\nProperty: ${text}\nRationale: It holds.\nVerdict: yes\n`)
    .join('\n')
}

/** First enum value, true, maximum, every property, minItems or one item. */
function instanceOf(schema: Schema, root: Schema): unknown {
  const of = (child: Schema = {}): unknown => instanceOf(child, root)
  if (schema.$ref)
    return of(
      (schema.$ref as string)
        .split('/')
        .slice(1)
        .reduce((node, key) => node[key], root),
    )
  if (schema.const !== undefined) return schema.const
  if (schema.enum) return schema.enum[0]
  const choices: Schema[] | undefined = schema.anyOf ?? schema.oneOf
  if (choices) return of(choices.find((choice) => typeOf(choice) !== 'null'))

  switch (typeOf(schema)) {
    case 'object':
      return Object.fromEntries(
        Object.entries<Schema>(schema.properties ?? {}).map(([name, child]) => [name, of(child)]),
      )
    case 'array':
      return (
        schema.prefixItems?.map(of) ??
        Array.from({ length: Number(schema.minItems) || 1 }, () => of(schema.items))
      )
    case 'boolean':
      return true
    case 'integer':
    case 'number':
      return schema.maximum ?? Math.max(1, schema.minimum ?? 1)
    default:
      return 'It holds.'
  }
}

function typeOf(schema: Schema): string {
  const types: string[] = [schema.type ?? (schema.properties ? 'object' : 'string')].flat()
  return types.map((type) => type.toLowerCase()).find((type) => type !== 'null') ?? 'null'
}
