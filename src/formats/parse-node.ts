import * as z from 'zod'
import { snakeCase } from '../lib/casing.ts'
import { stringifyJson } from '../lib/json.ts'
import { suggestion } from '../lib/spelling.ts'
import { clip } from '../lib/wording.ts'
import type { JsonNode } from './json-node.ts'
import { normalize } from './normalize.ts'

/** A key that is known and must not be used. */
export const refused = (why: string): z.ZodOptional<z.ZodNever> => z.never({ error: why }).optional()

/** Parses a part of a file. If it does not fit, every problem is reported on its line and nothing is returned. */
export const parseNode = <T>(node: JsonNode, schema: z.ZodType<T>, tolerated?: string[]): T | undefined =>
  parseValueAt(node, schema, normalize(node, schema, tolerated))

/** Parses a value that stands for `node`, such as the defaults where `node` gives no options. */
export function parseValueAt<T>(node: JsonNode, schema: z.ZodType<T>, value: unknown): T | undefined {
  // The empty message marks an issue that its schema has not worded.
  const parsed = schema.safeParse(value, { error: () => ({ message: '' }), reportInput: true })
  for (const issue of parsed.error?.issues.flatMap(intendedBranch) ?? []) {
    const culprit = node.nearest(...issue.path)
    culprit.error(isWorded(issue) ? issue.message : describe(issue, culprit, node))
  }
  return parsed.data
}

type Issue = z.core.$ZodIssue

const isWorded = ({ message }: Issue): boolean => message !== '' && message !== 'Invalid input'

/** Of a union's options, the one whose JSON type fits says best what is wrong. */
function intendedBranch(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union' || isWorded(issue)) return [issue]
  const branch = issue.errors.find((issues) =>
    issues.every(({ path, code }) => path.length > 0 || code !== 'invalid_type'),
  )
  const inner = branch?.map((one) => ({ ...one, path: [...issue.path, ...one.path] }))
  return inner?.flatMap(intendedBranch) ?? [issue]
}

function describe(issue: Issue, culprit: JsonNode, json: JsonNode): string {
  const key = issue.path.findLast((step) => typeof step === 'string') ?? json.key
  const inList = typeof issue.path.at(-1) === 'number'
  if (issue.input === undefined && key) return `"${snakeCase(key)}" is missing here. Add it.`
  const subject = key ? `${inList ? 'Each item of ' : ''}"${culprit.key ?? snakeCase(key)}"` : 'This'
  const found =
    culprit.kind === 'object' || culprit.kind === 'array'
      ? NOUNS[culprit.kind]
      : clip(culprit.exactJson(), 60)

  switch (issue.code) {
    case 'invalid_type':
      return `${subject} must be ${nounFor(issue)}, not ${found}.`
    case 'invalid_value':
      return `${subject} cannot be ${found}. ${suggestion(stringifyJson(issue.input).replaceAll('"', ''), issue.values.map(String))}`
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return `${subject} must not be empty.`
      return `${subject} must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}, not ${found}.`
    case 'too_big':
      return `${subject} must be at most ${issue.maximum}${issue.origin === 'array' ? ' items long' : `, not ${found}`}.`
    case 'invalid_union': {
      const kinds = issue.errors.flat().flatMap((one) => (one.code === 'invalid_type' ? [nounFor(one)] : []))
      return kinds.length > 0
        ? `${subject} must be ${kinds.join(' or ')}, not ${found}.`
        : `${subject} cannot be ${found}.`
    }
    default:
      return `${subject} cannot be ${found}.`
  }
}

const NOUNS: Record<string, string> = {
  array: 'a list',
  tuple: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'a string in quotes',
}

const nounFor = ({ expected }: { expected: string }): string => NOUNS[expected] ?? expected
