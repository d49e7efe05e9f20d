// What a GitHub runner gives an action, and what it reads back.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { ROOT } from '../../scripts/root.ts'

export interface WorkflowCommand {
  name: string
  data: string
  /** Such as `file`, `line` and `title`. */
  properties: Record<string, string>
}

/** The `INPUT_*` variables, with action.yml's defaults. Expressions in those come out empty. */
export function inputVariables(inputs: Record<string, string>): Record<string, string> {
  const declared: Record<string, { default?: unknown }> = parse(
    readFileSync(join(ROOT, 'action.yml'), 'utf8'),
  ).inputs
  const unknown = Object.keys(inputs).filter((name) => !(name in declared))
  if (unknown.length > 0) throw new Error(`action.yml has no input named ${unknown.join(' or ')}.`)
  return Object.fromEntries(
    Object.entries(declared).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      inputs[name] ?? String((input.default as string | undefined) ?? '').replace(/\$\{\{.*?\}\}/g, ''),
    ]),
  )
}

const unescape = (text: string): string => text.replace(/%(0D|0A|2C|3A|25)/g, decodeURIComponent)

const propertiesOf = (text: string): Record<string, string> =>
  Object.fromEntries([...text.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, unescape(value!)]))

/**
 * A runner obeys `::name properties::data` at the start of a line (after blanks) and the older
 * `##[name properties]data` anywhere in a line, except between `stop-commands` and its token.
 */
export function liveCommands(log: string): WorkflowCommand[] {
  const commands: WorkflowCommand[] = []
  let resumeAt: string | undefined
  for (const line of log.split(/\r\n|\r|\n/)) {
    const match =
      /^\s*::([^\s:]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([^\s\]]+)(?: (.*?))?\](.*)$/s.exec(line)
    if (!match) continue
    const [, name = '', properties = '', data = ''] = match
    if (resumeAt !== undefined) resumeAt = name === resumeAt ? undefined : resumeAt
    else if (name === 'stop-commands') resumeAt = data
    else commands.push({ name, data: unescape(data), properties: propertiesOf(properties) })
  }
  return commands
}

/** Reads the file that `GITHUB_OUTPUT` names. */
export function readOutputs(text: string): Record<string, string> {
  const outputs: Record<string, string> = {}
  const lines = text.split(/\r?\n/)
  while (lines.length > 0) {
    const [, name = '', operator, rest = ''] = /^(.+?)(=|<<)(.*)$/.exec(lines.shift()!) ?? []
    if (operator === '=') outputs[name] = rest
    else if (operator)
      outputs[name] = lines
        .splice(0, lines.indexOf(rest) + 1)
        .slice(0, -1)
        .join('\n')
  }
  return outputs
}
