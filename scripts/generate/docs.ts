import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Command } from 'commander'
import { globSync } from 'tinyglobby'
import { createProgram } from '../../src/cli/program.ts'
import { ACTION_OUTPUTS } from '../../src/github/outputs.ts'
import { kebabCase } from '../../src/lib/casing.ts'
import type { InputSpec } from '../../src/options/option.ts'
import { optionsOf } from '../../src/options/options.ts'
import { ROOT } from '../root.ts'
import { INPUTS } from './action.ts'
import { typeOfOption } from './public-types.ts'

/** `<!-- generated: NAME -->`, then a table that is rewritten, then `<!-- end -->`. */
const MARKED = /(<!-- generated: ([\w -]+) -->)[^]*?(<!-- end -->)/g

const code = (text: string): string => `\`${text}\``

const table = (...[header = [], ...rows]: string[][]): string =>
  [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n')

const commandTable = ({ registeredArguments, options }: Command): string =>
  table(
    ['Argument or flag', 'Meaning'],
    ...registeredArguments.map((argument) => [
      code(argument.name().toUpperCase() + (argument.variadic ? '...' : '')),
      argument.description,
    ]),
    ...options.filter(({ hidden }) => !hidden).map(({ flags, description }) => [code(flags), description]),
  )

const TABLES: Record<string, string> = {
  inputs: table(
    ['Input', 'Meaning'],
    ...Object.entries(INPUTS).map(([name, { description }]) => [code(kebabCase(name)), description]),
  ),
  outputs: table(
    ['Output', 'Meaning'],
    ...Object.entries(ACTION_OUTPUTS).map(([name, description]) => [code(name), description]),
  ),
  'library options': table(
    ['Option', 'Type', 'Meaning'],
    ...Object.entries<InputSpec>(optionsOf('library')).map(([name, spec]) => [
      code(name),
      code(typeOfOption(spec)),
      spec.description,
    ]),
  ),
  ...Object.fromEntries(createProgram().commands.map((command) => [command.name(), commandTable(command)])),
}

/** Every page that has a generated table, with its tables brought up to date. */
export function docsWithTables(): Record<string, string> {
  const pages = globSync(['README.md', 'docs/*.md'], { cwd: ROOT }).flatMap((file) => {
    const text = readFileSync(join(ROOT, file), 'utf8')
    if (!text.match(MARKED)) return []
    const filled = text.replaceAll(MARKED, (_, open: string, name: string, close: string) => {
      if (!TABLES[name])
        throw new Error(`${file} asks for the table "${name}". There are: ${Object.keys(TABLES).join(', ')}.`)
      return `${open}\n\n${TABLES[name]}\n\n${close}`
    })
    return [[file, filled]]
  })
  return Object.fromEntries(pages)
}
