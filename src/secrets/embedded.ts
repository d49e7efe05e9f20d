// Finds secrets that the text around them gives away.
import { isPlainWord, looksLikeKey, looksRandom, secrecyOfField } from './looks.ts'

const USER_IN_URL = /:\/\/([^\s/:@"']{0,256})(?::([^\s/"']{0,256}))?@/g
const AFTER_SCHEME = /\b(?:Bearer|Basic|Token|Api-?Key)(?: |%20)([\w.~+/=-]{8,8192})/gi

/** As in a query, a connection string, a header, JSON and Python's repr. */
const ASSIGNED =
  /(?:key|token|secret|passw(?:or)?d|pwd|sig|signature)\d?(?<=(?<name>[\w-]{3,40}))\\?["']?[ \t]?[:=][ \t]?\\?["'{]?(?<value>[^\s"'&;,\\<>()[\]{}]{8,8192})/gi

const decoded = (text: string): string =>
  new URLSearchParams(`=${text.replaceAll('+', '%2B')}`).get('') ?? text

/** Prose and code are full of things like `password=required`, so there only what looks random counts. */
export function secretsEmbeddedIn(text: string, where: 'setting' | 'prose'): string[] {
  const counts = (value: string): boolean => where === 'setting' || looksRandom(value)
  const inUrls = [...text.matchAll(USER_IN_URL)].flatMap(([, user = '', password = '']) => [
    ...(where === 'setting' || !isPlainWord(password) ? [password] : []),
    ...(looksLikeKey(user) ? [user] : []),
  ])
  const tokens = [...text.matchAll(AFTER_SCHEME)].map(([, token = '']) => token.replace(/\.$/, ''))
  const assigned = [...text.matchAll(ASSIGNED)].flatMap(({ groups: { name = '', value = '' } = {} }) => {
    if (secrecyOfField(name) === 'always' || /^pwd$/i.test(name)) return counts(value) ? [value] : []
    return (secrecyOfField(name) || /(^key|sig|signature)$/i.test(name)) && looksLikeKey(value) ? [value] : []
  })
  return [...inUrls, ...tokens.filter(looksRandom), ...assigned].flatMap((value) => [value, decoded(value)])
}
