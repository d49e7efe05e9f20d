// What a name, or a value, says about being a secret.
import { snakeCase } from '../lib/casing.ts'
import { isCredentialKey } from '../text/call-text.ts'

/** Shorter values, such as `MAX_TOKENS=100`, would mask ordinary words and numbers. */
export const SHORTEST_SECRET = 8

/** What is this long and has no space is no word of any language. */
const LONG = 16

/** Anything longer is a document, such as a picture of a signature. */
const LONGEST_KEY = 8192

export const isPlainWord = (text: string): boolean =>
  /^(?:[A-Za-z][a-z]{0,15}|[A-Z]{1,16}|[a-z]*(?:[A-Z][a-z]{2,15}){1,5})$/.test(text)

/** Whether some stretch of it is neither a word nor words. */
export const looksRandom = (text: string): boolean =>
  (text.match(/[A-Za-z\d]{8,256}/g) ?? []).some((run) => !isPlainWord(run))

export const looksLikeKey = (text: string): boolean =>
  text.length >= LONG && text.length <= LONGEST_KEY && !/\s/.test(text) && looksRandom(text)

const SECRET_VARIABLE =
  /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|(^|[-_])(PASS|PAT|AUTH|AUTHORIZATION|COOKIE|CREDS)|_PWD)S?\d*([-_]|$)/i
const SECRET_ADDRESS = /WEBHOOK|CONNECTION_?STRING|(^|_)DSN\d*$/i
const NAMES_SOMETHING_ELSE = /[-_](FILE|PATH|DIR|URL|URI|NAME|TYPE|MODE|SOCK)$/i
const KEY_TO_SOMETHING = /(API|APP|SECRET|ACCESS|PRIVATE|JWT|SIGNING|ENCRYPTION|MASTER|HMAC)_?KEY/i

export function isSecretVariable(given: string, value: string): boolean {
  const name = snakeCase(given)
  // As in PARTITION_KEY=order_id.
  const isFieldName = /KEYS?\d*$/i.test(name) && !KEY_TO_SOMETHING.test(name) && /^[a-z_]+$/.test(value)
  const namesSomethingElse = NAMES_SOMETHING_ELSE.test(name) || name === 'GOOGLE_APPLICATION_CREDENTIALS'
  return SECRET_ADDRESS.test(name) || (SECRET_VARIABLE.test(name) && !namesSomethingElse && !isFieldName)
}

const ALWAYS_SECRET =
  /(api_?key|(access|refresh|id|o?auth|bearer|api|session)_?token|client_?secret|(secret|private|access)_?key(_id)?|passw(or)?d|passphrase)s?_?\d*$/
const OFTEN_SECRET =
  /(token|secret|credential|cookie|(^|[\W_])(auth|authorization|pwd|sig|signature|jwt)|[\W_]key)s?_?\d*$/
const POINTS_AT_DATA =
  /(page|next|continuation|cursor|sync|thought|idempotency|cache|partition|sort|row|object|file|blob|storage|s3|primary|foreign|public|credential)[\W_]?(token|key|signature)s?$/

/** Data has many more innocent names than an environment has, such as `page_token`. */
export function secrecyOfField(name: string): 'always' | 'often' | undefined {
  const words = snakeCase(name).toLowerCase().replaceAll('-', '_')
  if (ALWAYS_SECRET.test(words) || isCredentialKey(name)) return 'always'
  return OFTEN_SECRET.test(words) && !POINTS_AT_DATA.test(words) ? 'often' : undefined
}

/** As in "password": "not_set". To hide that would blind a recording to its change. */
const isStatus = (value: string): boolean =>
  /^(?:[a-z]{1,16}(?:_[a-z]{1,16})?|[*•]+|<.*>|\[.*\])$/i.test(value) && !looksRandom(value)

const isFilePath = (value: string): boolean => value.includes('/') && /\.[a-z\d]{2,4}$/.test(value)

export function isSecretField(name: string, value: string): boolean {
  const secrecy = secrecyOfField(name)
  if (!secrecy || value.length > LONGEST_KEY || /\s/.test(value) || isStatus(value)) return false
  if (secrecy === 'always') return true
  return value.length >= LONG && !isFilePath(value) && (looksRandom(value) || !/key/i.test(name))
}
