import * as z from 'zod'
import { OPTIONS, type OptionSpec } from '../../src/options/options.ts'

export function typeOf({ schema, value }: OptionSpec): string {
  if (!value) return 'boolean'
  if (schema instanceof z.ZodEnum) return schema.options.map((option) => `'${option}'`).join(' | ')
  return schema instanceof z.ZodNumber ? 'number' : 'string'
}

/** The library knows no pull request, prints nothing, and writes nothing unless it is told where. */
const { printDetailedResults: _printed, ...options } = OPTIONS
export const LIBRARY_OPTIONS: Record<string, OptionSpec> = {
  ...options,
  base: { ...options.base, description: 'Report what weakens the gate since this git commit.' },
  outputDir: {
    ...options.outputDir,
    description: 'Where results and reports go. Default: nothing is written.',
  },
}

/** The library's public types cannot be inferred from the schemas, since its users do not have zod. */
export function libraryOptions(): string {
  const fields = Object.entries(LIBRARY_OPTIONS).map(
    ([name, spec]) => `/** ${spec.description} */\n${name}?: ${typeOf(spec)}\n`,
  )
  return `// Written from options.ts by \`npm run generate\`.\n\nexport interface LibraryOptions {\n${fields.join('')}}\n`
}
