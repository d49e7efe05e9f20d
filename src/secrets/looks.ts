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
const NAMES_SOMETHING_ELSE =
  /[-_](FILE|PATH|DIR|URL|URI|NAME|TYPE|MODE|SOCK|DOMAIN|HOST|ENDPOINT|PROVIDER|BACKEND|METHOD|SCHEME|ALGORITHM|ISSUER|AUDIENCE|SCOPES?|REGION|PROJECT|MODEL|PROMPT|INSTRUCTIONS?|MESSAGE)$/i
const KEY_TO_SOMETHING = /(API|APP|SECRET|ACCESS|PRIVATE|JWT|SIGNING|ENCRYPTION|MASTER|HMAC)_?KEY/i

export function isSecretVariable(given: string, value: string): boolean {
  const name = snakeCase(given)
  // As in PARTITION_KEY=order_id.
  const isFieldName = /KEYS?\d*$/i.test(name) && !KEY_TO_SOMETHING.test(name) && /^[a-z_]+$/.test(value)
  const namesSomethingElse = NAMES_SOMETHING_ELSE.test(name) || name === 'GOOGLE_APPLICATION_CREDENTIALS'
  return SECRET_ADDRESS.test(name) || (SECRET_VARIABLE.test(name) && !namesSomethingElse && !isFieldName)
}

const ALWAYS_SECRET =
  /(api_?key|(access|refresh|id|o?auth|bearer|api|session)_?token|client_?secret|secret_?(string|value)|(secret|private|access)_?key(_id)?|passw(or)?d|passphrase|db_pass)s?_?\d*$/
const OFTEN_SECRET = /(token|secret|credential|cookie|(^|[\W_])(auth|authorization|pwd|jwt)|[\W_]key)s?_?\d*$/
const POINTS_AT_DATA =
  /(page|next|continuation|cursor|sync|idempotency|cache|partition|sort|row|object|file|blob|storage|s3|primary|foreign|public|credential)[\W_]?(token|key)s?$/

/** Data has many more innocent names than an environment has, such as `page_token`. */
export function secrecyOfField(name: string): 'always' | 'often' | undefined {
  const words = snakeCase(name).toLowerCase().replaceAll('-', '_')
  if (ALWAYS_SECRET.test(words) || isCredentialKey(name)) return 'always'
  return OFTEN_SECRET.test(words) && !POINTS_AT_DATA.test(words) ? 'often' : undefined
}

const ABOUT_A_SECRET = new Set(
  `a an the is are was be must should has have not no your at for to of and by please enter set unset none null required
  optional missing provided valid invalid incorrect expired revoked active changed updated reset accepted rejected unknown
  configured hidden masked redacted unavailable verified strong weak placeholder string`.split(/\s+/),
)

/** As in "password": "not_set", or a form's hint. */
const isRemark = (value: string): boolean =>
  /^(?:[*•]+|<.*>|\[.*\])$/.test(value) ||
  (!looksRandom(value) &&
    value
      .toLowerCase()
      .split(/[\s_.,]+/)
      .some((word) => ABOUT_A_SECRET.has(word)))

/** A path, a coin's address, or words such as `granted_by_owner`. */
const namesAThing = (value: string): boolean =>
  (value.includes('/') && /\.[a-z\d]{2,4}$/.test(value)) ||
  /^0x[\da-f]{40}$/i.test(value) ||
  (/^[a-z_]+$/i.test(value) && value.split('_').every(isPlainWord))

export function isSecretField(name: string, value: string): boolean {
  const secrecy = secrecyOfField(name)
  if (!secrecy || value.length > LONGEST_KEY || isRemark(value)) return false
  if (secrecy === 'always') return true
  if (/[^\w.~+/=:|-]/.test(value) || namesAThing(value)) return false
  if (/key/i.test(name)) return looksLikeKey(value)
  return value.length >= LONG || (/secret/i.test(name) && looksRandom(value))
}
