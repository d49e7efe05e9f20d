import * as z from 'zod'
import type { Invocation } from '../../core/invocation.ts'
import type { Metric } from '../../core/metric.ts'
import type { Criterion } from '../../core/plan.ts'
import { type Score, unscored } from '../../core/score.ts'
import { mean } from '../../lib/exact-arithmetic.ts'

export type Breakdown = Record<string, number>

export interface Amount {
  value: number
  breakdown?: Breakdown
}

interface EfficiencyDefinition {
  name: string
  /** Singular, such as "token". */
  unit: string
  /** The amount is known even where the agent does not tell its calls. */
  textOnly?: true
  /** Undefined if the turn does not tell. */
  measure(turn: Invocation): Amount | undefined
  /** The turn took more than `measure` can see. That may be reported, but must not pass a ceiling. */
  undercounts?(turn: Invocation): boolean
  /** The turn took nothing, where `measure` cannot tell that from an unknown amount. ADK reports it as unknown. */
  isFree?(turn: Invocation): boolean
  average?(amounts: Amount[]): Amount
}

/** The parts that are known. */
export const breakdownOf = (parts: Record<string, number | undefined>): Breakdown =>
  Object.fromEntries(Object.entries(parts).filter((part): part is [string, number] => part[1] !== undefined))

/** Combines each part over the amounts that have it. */
export function combineParts(amounts: Amount[], combine: (values: number[]) => number): Breakdown {
  const names = new Set(amounts.flatMap(({ breakdown = {} }) => Object.keys(breakdown)))
  return Object.fromEntries(
    [...names].map((name) => [name, combine(amounts.flatMap(({ breakdown }) => breakdown?.[name] ?? []))]),
  )
}

const meanAmount = (amounts: Amount[]): Amount => ({ value: mean(amounts.map(({ value }) => value)) })

const formatAmount = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 3 })

/** A metric that reports the mean amount of a turn, and holds it under a ceiling if it is given a threshold. */
export function efficiencyMetric(definition: EfficiencyDefinition): Metric {
  const { name, unit } = definition

  function provenAmount(turn: Invocation): Amount | undefined {
    if (definition.undercounts?.(turn)) return undefined
    return definition.measure(turn) ?? (definition.isFree?.(turn) ? { value: 0 } : undefined)
  }

  function judge(amount: Amount | undefined, { threshold, place }: Criterion, subject: string): Score {
    if (threshold === null) return { status: 'INFORMATIONAL', value: null, ...amount }
    if (!amount) {
      return unscored({
        cause: 'missing evidence',
        message: `The agent did not report all of a turn's ${unit}s, so the ceiling on ${name} cannot be checked.`,
        remedy: `Use an agent and a model that report them, remove the threshold, or list ${name} under gate.skip.`,
        place,
      })
    }
    if (amount.value <= threshold) return { status: 'PASSED', ...amount }
    const reason = `${subject} took ${formatAmount(amount.value)} ${unit}s, above the ceiling of ${formatAmount(threshold)}.`
    return { status: 'FAILED', ...amount, reason, place }
  }

  return {
    name,
    options: z.strictObject({}),
    range: [0, Infinity],
    lowerIsBetter: true,
    unit,
    readsKnownFields: true,
    byDefault: { threshold: null, appliesTo: () => true },
    textOnly: () => definition.textOnly === true,
    score({ criterion, transcript }) {
      const hasCeiling = criterion.threshold !== null
      const amounts = transcript.turns.map((turn) =>
        hasCeiling ? provenAmount(turn) : definition.measure(turn),
      )
      const known = amounts.filter((amount) => amount !== undefined)
      const isKnown = known.length > 0 && (!hasCeiling || known.length === amounts.length)
      const overall = isKnown ? (definition.average?.(known) ?? meanAmount(known)) : undefined
      return {
        ...judge(overall, criterion, 'The average turn'),
        turns: amounts.map((amount) => judge(amount, criterion, 'This turn')),
      }
    },
  }
}
