import { type Command, Option } from 'commander'
import { kebabCase, type OptionSpec } from '../app/options.ts'

export function addFlags(command: Command, specs: Record<string, OptionSpec>): Command {
  for (const [name, { value, description, adkFlag }] of Object.entries(specs)) {
    const flags = [adkFlag, kebabCase(name)].flatMap((flag) => (flag ? `--${flag}` : []))
    command.addOption(new Option(flags.join(', ') + (value ? ` <${value}>` : ''), description))
  }
  return command
}
