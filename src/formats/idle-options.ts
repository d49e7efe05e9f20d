// ADK takes any key in a criterion, and ignores those that its metric does not read.
import type { Metric } from '../core/metric.ts'
import { camelCase, snakeCase } from '../lib/casing.ts'
import { nearMiss } from '../lib/spelling.ts'
import type { JsonNode } from './json-node.ts'
import { keysWithin, SILENT_KEY, withoutEffect } from './normalize.ts'

const wordsOf = (key: string): string[] =>
  snakeCase(key)
    .toLowerCase()
    .split(/[-_\s]+/)

const hasWordsOf = (key: string, other: string): boolean =>
  wordsOf(other).every((word) => wordsOf(key).includes(word))

/** A slip, or a shorter or longer name, as `match` and `tool_match_type` are for `match_type`. */
const mayMean = (written: string, key: string): boolean =>
  nearMiss(written, [key]) !== undefined || hasWordsOf(key, written) || hasWordsOf(written, key)

/** Whoever writes one of these words expects something to be checked. */
const DEMANDS = /^(max|min)(imum)?$|^(limit|ceiling|budget|strict|exact|order|require|must|forbid|expect)/

/** As `"mode": "EXACT"` holds what `match_type` would. */
function holdsValueOfOption(field: JsonNode, criterion: JsonNode, { options }: Metric): boolean {
  if (field.kind !== 'string') return false
  const value: unknown = JSON.parse(field.exactJson())
  const fits = (key: string, given: unknown): boolean => options.safeParse({ [key]: given }).success
  return keysWithin(options, criterion).some((key) => fits(key, value) && !fits(key, 'anything else'))
}

/**
 * Warns of the keys of a criterion whose loss cannot loosen the gate, and returns them. Those are the ones that can
 * mean neither an option of this metric, nor another metric, nor a check that belongs elsewhere.
 */
export function warnOfIdleOptions(
  criterion: JsonNode,
  metric: Metric,
  known: { options: string[]; metricNames: string[] },
): string[] {
  const options = [...known.options, ...keysWithin(metric.options, criterion)]
  return criterion.entries().flatMap(([written, field]) => {
    if (field.kind === 'null' || SILENT_KEY.test(written)) return []
    const home = field.source.homeOf?.(field)
    const mayBeCheck =
      home?.matters ??
      (wordsOf(written).some((word) => DEMANDS.test(word)) || holdsValueOfOption(field, criterion, metric))
    if (mayBeCheck || nearMiss(written, known.metricNames) || options.some((key) => mayMean(written, key)))
      return []
    field.warn(
      home
        ? withoutEffect(written, home)
        : `${metric.name} does not read "${written}", so it has no effect. Remove it.`,
    )
    return camelCase(written)
  })
}
