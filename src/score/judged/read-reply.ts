// A model whose server does not enforce the schema may put its JSON in a code block, or between sentences.
import { type ObjectNode, parse, type StringNode, traverse } from '@humanwhocodes/momoa'

interface Asked {
  /** Those of the object that the reply should be. */
  keys: string[]
  /** Every verdict that it may give. */
  labels: string[]
  /** What it was given to judge. */
  prompt: string
}

/** The one object in a reply. Throws if the reply leaves a doubt about what the judge means. */
export function objectInReply(reply: string, { keys, labels, prompt }: Asked): unknown {
  const found = [...objectsIn(reply)].filter((json) => keys.some((key) => json.includes(`"${key}"`)))
  if (found.length > 1) throw new Error(`it holds ${found.length} answers`)
  const [json = reply] = found
  const value = parseWithoutRepeats(json)
  const prose = reply
    .replace(json, ' ')
    .replaceAll(/```(json)?/gi, '')
    .trim()
  if (!prose) return value

  if (bare(prompt).includes(bare(json))) throw new Error('its only JSON is quoted from the conversation')
  if (mayTakeBack(json, reply.split(json) as [string, string], labels))
    throw new Error('its text may give another verdict than its JSON')
  return value
}

/** Whatever the quoting and the spacing. */
const bare = (text: string): string => text.replaceAll(/\\+[nt]|[^\p{L}\p{N}]/gu, '')

const SECOND_THOUGHTS = /\b(but|however|correction|actually|instead|wait|reflection|second thought)\b/i

/** Asking again costs a call, and misreading could pass a bad answer. So any sign of doubt counts. */
function mayTakeBack(json: string, [before, after]: [string, string], labels: string[]): boolean {
  const given = labels.filter((label) => new RegExp(`"verdict"\\s*:\\s*"${label}"`, 'i').test(json))
  const says = (pattern: string): boolean => new RegExp(pattern, 'im').test(`${before}\n${after}`)
  // "No" and "2" are ordinary words, unless they end a clause.
  const asVerdict = (label: string): string =>
    label.length > 3 ? `\\b${label}\\b` : `(?<!^\\s*)\\b${label}\\b(?! *\\w)`
  return (
    SECOND_THOUGHTS.test(after) ||
    labels.some((label) =>
      says(given.includes(label) ? `(\\bnot|n't|never)\\W+(\\w+\\W+)?${asVerdict(label)}` : asVerdict(label)),
    )
  )
}

/** The outermost ones. One that never ends is given as far as it goes. */
function* objectsIn(text: string): Generator<string> {
  const openings = /\{\s*"/g
  const tokens = /"(?:[^"\\]|\\.)*"|[{}]/gs
  for (let opening; (opening = openings.exec(text));) {
    tokens.lastIndex = opening.index + 1
    let depth = 1
    for (let token; depth > 0 && (token = tokens.exec(text));) depth += { '{': 1, '}': -1 }[token[0]] ?? 0
    openings.lastIndex = depth > 0 ? text.length : tokens.lastIndex
    yield text.slice(opening.index, openings.lastIndex)
  }
}

/** Of two verdicts under one key, JSON's own parser would keep the last and say nothing. */
function parseWithoutRepeats(json: string): unknown {
  const value: unknown = JSON.parse(json)
  traverse(parse(json), {
    enter(node) {
      if (node.type !== 'Object') return
      const keys = (node as ObjectNode).members.map(({ name }) => (name as StringNode).value.toLowerCase())
      const repeated = keys.find((key, index) => keys.indexOf(key) < index)
      if (repeated !== undefined) throw new Error(`"${repeated}" is given twice`)
    },
  })
  return value
}
