// Hides secrets in recordings so that they can be put back: a replay must score what the model really said.
import type { Concealer } from '../core/tape.ts'
import { isObject } from '../lib/json.ts'
import { escapeRegExp } from '../lib/regexp.ts'
import { isCredentialKey } from '../text/call-text.ts'
import { secretsIn } from './find.ts'
import { MASK } from './mask.ts'

/** A request is looked up by what this makes of it, so a change here turns stored recordings into misses. */
function inAllText(change: (text: string) => string): <T>(value: T) => T {
  const visit = (value: unknown): unknown => {
    if (typeof value === 'string') return change(value)
    if (Array.isArray(value)) return value.map(visit)
    if (!isObject(value) || value.isLosslessNumber) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [
        // A password that is a plain word must not rename a field of ours.
        /^[a-z]+$/i.test(key) ? key : change(key),
        isCredentialKey(key) ? MASK : visit(field),
      ]),
    )
  }
  return visit as <T>(value: T) => T
}

export function concealerFor(...environments: NodeJS.ProcessEnv[]): Concealer {
  const secrets = secretsIn(environments)
  const byText = new Map(secrets.toReversed().map(({ text, placeholder }) => [text, placeholder]))
  const byPlaceholder = new Map(secrets.map(({ text, placeholder }) => [placeholder, text]))
  // In one pass, so that no placeholder is itself taken for a secret.
  const any = new RegExp(secrets.map(({ text }) => escapeRegExp(text)).join('|') || '(?!)', 'g')
  return {
    conceal: inAllText((text) => text.replaceAll(any, (secret) => byText.get(secret) ?? MASK)),
    reveal(value, whenUnset) {
      const restore = (placeholder: string, name: string): string =>
        byPlaceholder.get(placeholder) ?? whenUnset(name)
      return inAllText((text) => text.replaceAll(/\[masked ([^\s\]]+)(?: in [\w ]+)?\]/g, restore))(value)
    },
  }
}
