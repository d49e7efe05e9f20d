// Each check returns its mismatches, in words. Only what expected.json names is compared.
import { isAbsolute } from 'node:path'
import type { ActionRun, CommandRun } from '../support/project.ts'
import type { CaseFacts } from './facts.ts'

/** `{anyOf: [...]}` stands wherever more than one answer is right. */
type OneOrAny<T> = T | { anyOf: T[] }

export interface Expected {
  exit: OneOrAny<number>
  outputHas?: OneOrAny<string>[]
  cases?: Record<string, CaseFacts>
  annotations?: { file: string; line: number }[]
  neverLive?: string
}

const TOLERANCE = 1e-9
const VERDICTS = ['passed', 'failed', 'error']

const allowed = <T>(expected: OneOrAny<T>): T[] =>
  (expected as { anyOf?: T[] } | null)?.anyOf ?? [expected as T]

const show = (value: unknown): string =>
  allowed(value)
    .map((one) => JSON.stringify(one) ?? 'nothing')
    .join(' or ')

function matches(expected: any, got: any): boolean {
  if (expected?.anyOf) return allowed(expected).some((one) => matches(one, got))
  if (typeof expected === 'number') return typeof got === 'number' && Math.abs(expected - got) <= TOLERANCE
  if (expected === null || typeof expected !== 'object') return expected === got
  if (Array.isArray(expected) && expected.length !== got?.length) return false
  return Object.entries(expected).every(([key, value]) => matches(value, got?.[key]))
}

export const compare = (what: string, expected: unknown, got: unknown): string[] =>
  matches(expected, got) ? [] : [`${what}: expected ${show(expected)}, got ${show(got)}`]

const compareFields = (where: string, expected: object, got: Record<string, unknown>): string[] =>
  Object.entries(expected).flatMap(([field, value]) => compare(`${where}, ${field}`, value, got[field]))

export const unmentioned = ({ outputHas = [] }: Expected, text: string): string[] =>
  outputHas
    .filter((wanted) => !allowed(wanted).some((one) => text.toLowerCase().includes(one.toLowerCase())))
    .map((wanted) => `the output does not mention ${show(wanted)}`)

function compareCase(id: string, { metrics = {}, ...rest }: CaseFacts, got: CaseFacts | undefined): string[] {
  if (!got) return [`case ${id}: expected a result, got nothing`]
  return [
    ...compareFields(`case ${id}`, rest, got),
    ...Object.entries(metrics).flatMap(([name, facts]) => {
      const metric = got.metrics?.[name]
      const where = `case ${id}, metric ${name}`
      return metric ? compareFields(where, facts, metric) : [`${where}: expected ${show(facts)}, got nothing`]
    }),
  ]
}

export function compareCases(
  expected: Record<string, CaseFacts>,
  found: Record<string, CaseFacts>,
  exempt: string[],
): string[] {
  // "*" stands for the only case of a file format that gives it no id.
  const cases = expected['*'] && Object.keys(found).length === 1 ? { '*': Object.values(found)[0] } : found
  return [
    ...Object.keys(cases)
      .filter((id) => !Object.hasOwn(expected, id))
      .map((id) => `case ${id}: expected no result, got one`),
    ...Object.entries(expected)
      .filter(([id]) => !exempt.includes(id))
      .flatMap(([id, facts]) => compareCase(id, facts, (cases as Record<string, CaseFacts>)[id])),
  ]
}

export const forgedCommands = ({ neverLive }: Expected, { commands }: CommandRun): string[] =>
  commands
    .filter(({ data }) => neverLive && data.startsWith(neverLive))
    .map(({ name }) => `text from the agent became a live "${name}" workflow command`)

export function actionMismatches(
  expected: Expected,
  { exit, summary, outputs, commands }: ActionRun,
): string[] {
  const verdicts = allowed(expected.exit).map((code) => VERDICTS[code])
  const passes = verdicts.includes('passed')
  const errors = commands.filter(({ name }) => name === 'error')
  const placed = errors.flatMap(({ properties: { file, line } }) => (file ? [{ file, line }] : []))
  const places = placed.map(({ file, line }) => `${file}:${line}`)
  return [
    ...compare('exit code', passes ? 0 : 1, exit),
    ...compare('verdict', { anyOf: verdicts }, outputs.verdict),
    ...(summary.trim() ? [] : ['the step summary is empty']),
    ...(passes ? errors.map(({ data }) => `a passing gate printed an error annotation: ${data}`) : []),
    ...placed
      .filter(({ file }) => isAbsolute(file) || file.startsWith('..'))
      .map(({ file }) => `an annotation's path is not relative to the workspace: ${file}`),
    ...(expected.annotations ?? [])
      .map(({ file, line }) => `evals/${file}:${line}`)
      .filter((place) => !places.includes(place))
      .map((place) => `annotation: expected ${place}, got ${places.join(', ') || 'none'}`),
  ]
}
