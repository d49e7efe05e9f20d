import { isObject } from '../core/json.ts'

export const MASK = '[masked]'

/** Shorter values, such as `MAX_TOKENS=100`, would mask ordinary words and numbers. */
const LEAST_LENGTH = 8

const SECRET_NAME =
  /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|(^|[-_])(PASS|PAT|AUTH|AUTHORIZATION)|_PWD)S?([-_]|$)/i
const NAMES_SOMETHING_ELSE =
  /[-_](FILE|PATH|DIR|URL|URI|NAME|TYPE|MODE|SOCK)$|^GOOGLE_APPLICATION_CREDENTIALS$/i
const PASSWORD_IN_URL = /:\/\/[^/:@\s]*:([^/@\s]+)@/

function secretsIn(env: NodeJS.ProcessEnv): string[] {
  const values = Object.entries(env).flatMap(([name, value = '']) => [
    PASSWORD_IN_URL.exec(value)?.[1] ?? '',
    SECRET_NAME.test(name) && !NAMES_SOMETHING_ELSE.test(name) ? value.trim() : '',
  ])
  const spellings = values.flatMap((value) => [value, JSON.stringify(value).slice(1, -1), encodeURI(value)])
  return [...new Set(spellings)]
    .filter(({ length }) => length >= LEAST_LENGTH)
    .sort((a, b) => b.length - a.length)
}

/** Also where a report has cut the secret short with an ellipsis. */
function maskSecret(text: string, secret: string): string {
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

/** Hides the values of secret-looking variables, and the credentials that ADK adds to calls, in any plain data. */
export function maskFor(env: NodeJS.ProcessEnv): Mask {
  const secrets = secretsIn(env)
  const mask = (value: unknown): unknown => {
    if (typeof value === 'string') return secrets.reduce(maskSecret, value)
    if (Array.isArray(value)) return value.map(mask)
    if (!isObject(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [
        // A password that is a plain word must not rename a field of ours.
        /^[a-z]+$/i.test(key) ? key : mask(key),
        key.startsWith('_auth_prefix_') ? MASK : mask(field),
      ]),
    )
  }
  return mask as Mask
}
