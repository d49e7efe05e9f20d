// Finds secrets by the names that they stand under, and takes them apart as code that uses them would.
import { isObject } from '../lib/json.ts'
import { isCredential, isCredentialField } from './credentials.ts'
import { secretsEmbeddedIn } from './embedded.ts'
import {
  isPlainWord,
  isSecretField,
  isSecretVariable,
  looksLikeKey,
  looksRandom,
  secrecyOfField,
} from './looks.ts'

export interface FoundSecret {
  /** What a recording calls it. */
  name: string
  value: string
  /** It is a secret even if the user or the model has said it. */
  isCertain?: boolean
  /** It may well be ordinary data, so a replay must notice if it changes. */
  isDoubtful?: boolean
}

const LONGEST_PARSED = 100_000

/** Beside the secrets in a key file stand names that are all over the reports. */
const DESCRIBES = /(id|email|ur[il]|name|host|server|source|endpoint|database|project|domain)$/i

/** Key files, and ADK's cached tokens, are JSON inside a string. */
function parsed(text: string): object | undefined {
  if (!/^\s*[[{]/.test(text) || text.length > LONGEST_PARSED) return undefined
  try {
    return JSON.parse(text) as object
  } catch {
    return undefined
  }
}

interface Surroundings {
  inCredential?: boolean
  /** A name further out says that there are secrets in here. */
  underSecretName?: boolean
}

export function secretsInData(value: unknown, name = 'text', around: Surroundings = {}): FoundSecret[] {
  if (typeof value === 'string') {
    const inner = parsed(value)
    return inner ? secretsInData(inner, name, around) : secretsInField(name, value, around)
  }
  if (Array.isArray(value)) return value.flatMap((item) => secretsInData(item, name, around))
  if (!isObject(value)) return []
  const within = {
    inCredential: around.inCredential || isCredential(value),
    underSecretName: around.underSecretName || secrecyOfField(name) !== undefined,
  }
  // As in {"name": "DB_PASSWORD", "value": ...} and {"api_key": {"value": ...}}.
  const ofValue = [value.name, value.key, name].find((one) => typeof one === 'string' && secrecyOfField(one))
  return Object.entries(value).flatMap(([key, field]) =>
    key === 'inlineData'
      ? []
      : secretsInData(field, key === 'value' && typeof ofValue === 'string' ? ofValue : key, within),
  )
}

function secretsInField(key: string, value: string, around: Surroundings): FoundSecret[] {
  const name = key.replaceAll(/[^\w:-]+/g, '_').slice(-40)
  const isCertain = isCredentialField(key, around.inCredential ?? false) && !isPlainWord(value)
  const isNamed =
    isCertain ||
    isSecretField(key, value) ||
    (around.underSecretName && !DESCRIBES.test(key) && looksLikeKey(value) && !value.includes('://'))
  const isDoubtful = !isCertain && !(secrecyOfField(key) === 'always' && looksRandom(value))
  const inCookies = /cookie/i.test(key) ? (value.match(/(?<==)[^;\s]+/g) ?? []).filter(looksLikeKey) : []
  return [
    ...(isNamed ? [{ name, value, isCertain, isDoubtful }] : []),
    ...[...secretsEmbeddedIn(value, 'prose'), ...inCookies].map((part) => ({
      name,
      value: part,
      isDoubtful: true,
    })),
  ]
}

/** The items of a list, the token after `Bearer`, the halves of `user:password`, the end of a webhook's URL. */
function piecesOf(value: string): string[] {
  if (value.startsWith('-----BEGIN')) return []
  const items = value.split(/[\s,;|]+/).map((item) => item.replaceAll(/^["'[]+|["'\]]+$/g, ''))
  return items.flatMap((item) => {
    if (item.includes('://')) return [item, ...item.split(/[/?&]/).slice(3).filter(looksLikeKey)]
    const [, key = '', assigned] = /^([\w-]+)=([^=].*)$/.exec(item) ?? []
    if (assigned) return looksLikeKey(assigned) && !DESCRIBES.test(key) ? [assigned] : []
    return [item, ...item.split(/[:@]/)].filter((piece) => !isPlainWord(piece))
  })
}

function secretsInVariable(name: string, value: string): string[] {
  const isSecret = isSecretVariable(name, value)
  const whole = isSecret ? [value] : []
  const json = parsed(value)
  if (json)
    return [...whole, ...secretsInData(json, name, { underSecretName: isSecret }).map((one) => one.value)]
  return [...whole, ...secretsEmbeddedIn(value, 'setting'), ...(isSecret ? piecesOf(value) : [])]
}

/** A variable's first secret goes by its name, and its other parts by a number as well. */
export const secretsInVariables = (variables: NodeJS.ProcessEnv): FoundSecret[] =>
  Object.entries(variables).flatMap(([name, value = '']) =>
    [...new Set(secretsInVariable(name, value.trim()))].map((part, index) => ({
      name: index === 0 ? name : `${name}.${index}`,
      value: part,
    })),
  )
