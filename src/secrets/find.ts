import type { Concealer } from '../core/tape.ts'
import { escapeRegExp } from '../formats/user-pattern.ts'
import { isObject } from '../lib/json.ts'

export const MASK = '[masked]'

/** Shorter values, such as `MAX_TOKENS=100`, would mask ordinary words and numbers. */
const LEAST_LENGTH = 8

const SECRET_NAME =
  /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|(^|[-_])(PASS|PAT|AUTH|AUTHORIZATION)|_PWD)S?([-_]|$)/i
const NAMES_SOMETHING_ELSE =
  /[-_](FILE|PATH|DIR|URL|URI|NAME|TYPE|MODE|SOCK)$|^GOOGLE_APPLICATION_CREDENTIALS$/i
const SECRET_ADDRESS = /WEBHOOK|CONNECTION_?STRING|(^|_)DSN$/i
const KEY_TO_SOMETHING = /(API|SECRET|ACCESS|PRIVATE)_?KEY/i
const PASSWORD_IN_URL = /:\/\/[^/:@\s]*:([^/@\s]+)@/

function isSecret(name: string, value: string): boolean {
  // As in PARTITION_KEY=order_id.
  const isFieldName = /KEYS?$/i.test(name) && !KEY_TO_SOMETHING.test(name) && /^[a-z_]+$/.test(value)
  return (
    SECRET_ADDRESS.test(name) || (SECRET_NAME.test(name) && !NAMES_SOMETHING_ELSE.test(name) && !isFieldName)
  )
}

const SPELLINGS: Record<string, (value: string) => string> = {
  '': (value) => value,
  ' in JSON': (value) => JSON.stringify(value).slice(1, -1),
  ' in a URL': encodeURIComponent,
  ' in a path': (value) => encodeURIComponent(value).replaceAll('%2F', '/'),
}

interface Secret {
  text: string
  /** Stands for exactly this text in a recording. */
  placeholder: string
}

/** Longest first, since one may hold another. */
function secretsIn(environments: NodeJS.ProcessEnv[]): Secret[] {
  const variables = environments.flatMap((env) => Object.entries(env)).sort(([a], [b]) => (a < b ? -1 : 1))
  const secrets = variables.flatMap(([name, value = '']) => {
    const secret = isSecret(name, value) ? value.trim() : (PASSWORD_IN_URL.exec(value)?.[1] ?? '')
    if (secret.length < LEAST_LENGTH) return []
    return Object.entries(SPELLINGS).map(([how, spell]) => ({
      text: spell(secret),
      placeholder: `[masked ${name}${how}]`,
    }))
  })
  return secrets.sort((a, b) => b.text.length - a.text.length)
}

/** Also where a report has cut the secret short with an ellipsis. */
function maskSecret(text: string, { text: secret }: Secret): string {
  const start = secret.slice(0, LEAST_LENGTH)
  if (!text.includes(start)) return text
  const maskTail = (piece: string): string => {
    const at = piece.lastIndexOf(start)
    return at >= 0 && secret.startsWith(piece.slice(at)) ? piece.slice(0, at) + MASK : piece
  }
  const pieces = text.replaceAll(secret, MASK).split('…')
  return pieces.map((piece, index) => (index < pieces.length - 1 ? maskTail(piece) : piece)).join('…')
}

export type Mask = <T>(value: T) => T

/** Changes every string in plain data, and masks the credentials that ADK adds to calls. */
function inAllText(change: (text: string) => string): Mask {
  const visit = (value: unknown): unknown => {
    if (typeof value === 'string') return change(value)
    if (Array.isArray(value)) return value.map(visit)
    if (!isObject(value) || value.isLosslessNumber) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [
        // A password that is a plain word must not rename a field of ours.
        /^[a-z]+$/i.test(key) ? key : change(key),
        key.startsWith('_auth_prefix_') ? MASK : visit(field),
      ]),
    )
  }
  return visit as Mask
}

/** Hides the values of secret-looking variables, for reports. */
export function maskFor(...environments: NodeJS.ProcessEnv[]): Mask {
  const secrets = secretsIn(environments)
  return inAllText((text) => secrets.reduce(maskSecret, text))
}

/** Hides them so that they can be put back, for recordings: a replay must score what the model really said. */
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
