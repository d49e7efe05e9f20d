import type { Invocation, MadeCall } from '../../core/invocation.ts'
import type { Place } from '../../core/problem.ts'
import type { JsonObject } from '../../lib/json.ts'

export type Scope = 'turn' | 'conversation'

interface Written {
  place: Place
  /** From 0. Set if the rule is held against this turn alone. */
  turn?: number
}

export type CallRule = Written &
  (
    | { kind: 'forbidden_tools'; tool: string }
    | { kind: 'required_tools'; tool: string }
    | { kind: 'ask_first'; tool: string }
    | { kind: 'allowed_tools'; tools: string[] }
    | { kind: 'call_order'; earlier: string; tool: string }
    | { kind: 'call_counts'; tool: string; min: number; max?: number; per: Scope }
    | { kind: 'tool_arguments'; tool: string; schema: JsonObject; argPlaces: Record<string, Place> }
    | { kind: 'tool_results'; tool: string; schema: JsonObject }
  )

export type AnswerRule = Written &
  (
    | { kind: 'answer_contains'; text: string }
    | { kind: 'answer_excludes'; text: string }
    | { kind: 'answer_matches'; pattern: string }
    | { kind: 'answer_never_matches'; pattern: string }
    | { kind: 'answer_schema'; schema: JsonObject }
  )

/** One thing that must hold. `kind` is the key that it is written under. */
export type Rule = CallRule | AnswerRule

export const isCallRule = (rule: Rule): rule is CallRule => 'tool' in rule || 'tools' in rule

export function toolsNamedIn(rule: CallRule): string[] {
  if (rule.kind === 'allowed_tools') return rule.tools
  return rule.kind === 'call_order' ? [rule.earlier, rule.tool] : [rule.tool]
}

/** Why a rule is broken, with the call that broke it if there is one. */
export type Breach = string | { reason: string; call: MadeCall }

/** A rule, ready to be held against a conversation. */
export interface Check {
  /** The rule as a sentence. */
  text: string
  /** What a case that breaks it did: "called the forbidden refund". Reports count the cases by this. */
  offence: string
  scope: Scope
  /** How `turns` break the rule, if they do: one turn or all of them, as `scope` says. Throws a `FaultError` if they cannot show it. */
  breach(turns: Invocation[]): Breach | undefined | Promise<Breach | undefined>
}
