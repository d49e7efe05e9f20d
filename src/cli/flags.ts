import { type Command, InvalidArgumentError, Option } from 'commander'
import { kebabCase } from '../lib/casing.ts'
import type { InputSpec, OptionUser } from '../options/option.ts'
import { optionsOf } from '../options/options.ts'

/** Otherwise the last value would win in silence, and it may be the laxer config. */
export function once(value: string, earlier: string | undefined): string {
  if (earlier === undefined || earlier === value) return value
  throw new InvalidArgumentError(`It takes one value, and already has '${earlier}'.`)
}

export function addFlags(command: Command, user: OptionUser): Command {
  for (const [name, { value, description, adkFlag }] of Object.entries<InputSpec>(optionsOf(user))) {
    const flags = [adkFlag, kebabCase(name)].flatMap((flag) => (flag ? `--${flag}` : []))
    const option = new Option(flags.join(', ') + (value ? ` <${value}>` : ''), description)
    command.addOption(value ? option.argParser(once) : option)
  }
  return command
}
