// ADK's `AuthCredential`, as it stands in a sign-in, in a request for one, and in the session's state.
import { REQUEST_CREDENTIAL } from '../core/requests.ts'
import { camelCase } from '../lib/casing.ts'
import { isObject } from '../lib/json.ts'
import { isCredentialKey } from '../text/call-text.ts'

export const MASK = '[masked]'

const AUTH_TYPES = /^(api_?key|http|oauth2|open_?id_?connect|service_?account)$/i

/** The fields that ADK keeps out of its own logs, and the bare key with which a user may answer a request. */
const SECRET_FIELDS = new Set(
  `password token additionalHeaders clientSecret authResponseUri authCode accessToken refreshToken idToken
  codeVerifier privateKeyId privateKey apiKey result`.split(/\s+/),
)

export const isCredential = (value: Record<string, unknown>): boolean =>
  value.name === REQUEST_CREDENTIAL ||
  [value.authType, value.auth_type].some((type) => typeof type === 'string' && AUTH_TYPES.test(type))

export const isCredentialField = (key: string, inCredential: boolean): boolean =>
  isCredentialKey(key) || (inCredential && SECRET_FIELDS.has(camelCase(key)))

/** These go by their place and not by their value, so that a short password goes too. */
export function withoutCredentialFields<T>(value: T, inCredential = false): T {
  if (Array.isArray(value))
    return value.map((item: unknown) => withoutCredentialFields(item, inCredential)) as T
  if (!isObject(value) || value.isLosslessNumber) return value
  const inside = inCredential || isCredential(value)
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    isCredentialField(key, inside) && (field ?? '') !== '' ? MASK : withoutCredentialFields(field, inside),
  ])
  return Object.fromEntries(fields) as T
}
