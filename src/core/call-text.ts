import { type JsonObject, stringifyJson } from './json.ts'

/** ADK's API tools add credentials to a call's arguments under this prefix. They are never compared or shown. */
const CREDENTIAL_PREFIX = '_auth_prefix_'

export const withoutCredentials = (args: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(args).filter(([key]) => !key.startsWith(CREDENTIAL_PREFIX)))

/** A call on one line: `set_temperature(location="Bedroom", temperature=21)`. No `args` means any: `name(...)`. */
export function formatCall({ name, args }: { name: string; args?: JsonObject }): string {
  if (!args) return `${name}(...)`
  const pairs = Object.entries(withoutCredentials(args)).map(
    ([key, value]) => `${key}=${stringifyJson(value)}`,
  )
  return `${name}(${pairs.join(', ')})`
}
