/** Shorter values, such as `MAX_TOKENS=100`, would mask ordinary words and numbers. */
export const SHORTEST_SECRET = 8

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

export interface Secret {
  text: string
  /** Stands for exactly this text in a recording. */
  placeholder: string
}

/** Longest first, since one may hold another. */
export function secretsIn(environments: NodeJS.ProcessEnv[]): Secret[] {
  const variables = environments.flatMap((env) => Object.entries(env)).sort(([a], [b]) => (a < b ? -1 : 1))
  const secrets = variables.flatMap(([name, value = '']) => {
    const secret = isSecret(name, value) ? value.trim() : (PASSWORD_IN_URL.exec(value)?.[1] ?? '')
    if (secret.length < SHORTEST_SECRET) return []
    return Object.entries(SPELLINGS).map(([how, spell]) => ({
      text: spell(secret),
      placeholder: `[masked ${name}${how}]`,
    }))
  })
  return secrets.sort((a, b) => b.text.length - a.text.length)
}
