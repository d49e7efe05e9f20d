import * as z from 'zod'
import type { Invocation } from '../../core/invocation.ts'
import type { Metric } from '../../core/metric.ts'
import type { Place } from '../../core/problem.ts'
import { type Finding, NOT_APPLICABLE } from '../../core/score.ts'
import type { JsonNode } from '../../formats/json-node.ts'
import { meanOfTurns, scored, scoreEachTurn } from '../turn-scores.ts'
import { answerCheck } from './answer-checks.ts'
import { callCheck } from './call-checks.ts'
import { readRules } from './read-rules.ts'
import { isCallRule, type Rule } from './rule.ts'

export interface RulesOptions {
  rules: Rule[]
}

/** Whoever bans one more thing in a case does not mean to allow the rest. */
const BANS = ['forbiddenTools', 'answerExcludes']

/** Reads the `gate.rules` of a config and of a case. Where both give a rule, the case's stands, but bans add up. */
export function rulesOptions(config?: JsonNode, own?: JsonNode): RulesOptions | undefined {
  const groups = readRules(config)
  for (const [key, given] of readRules(own)) {
    const adds = BANS.includes(key) && given.length > 0
    groups.set(key, adds ? [...(groups.get(key) ?? []), ...given] : given)
  }
  const rules = [...groups.values()].flat()
  return rules.length > 0 ? { rules } : undefined
}

export const toolsNamedIn = ({ rules }: RulesOptions): { name: string; place: Place }[] =>
  rules.filter(isCallRule).flatMap((rule) => {
    const names = rule.kind === 'call_order' ? [rule.earlier, rule.tool] : [rule.tool]
    return names.map((name) => ({ name, place: rule.place }))
  })

/** The arguments that the `tool_arguments` schemas constrain or require. */
export const argumentsNamedIn = ({ rules }: RulesOptions): { tool: string; name: string; place: Place }[] =>
  rules.flatMap((rule) =>
    rule.kind === 'tool_arguments'
      ? Object.entries(rule.argPlaces).map(([name, place]) => ({ tool: rule.tool, name, place }))
      : [],
  )

/** A rule on the whole conversation is judged with the last turn. */
async function judge(
  rule: Rule,
  turns: Invocation[],
  index: number,
): Promise<{ finding: Finding; place: Place }[]> {
  const check = isCallRule(rule) ? callCheck(rule) : answerCheck(rule)
  if (check.scope === 'conversation' && index < turns.length - 1) return []
  const reason = await check.breach(check.scope === 'turn' ? turns.slice(index, index + 1) : turns)
  const verdict = reason ? { label: 'broken', value: 0, reason } : { label: 'kept', value: 1 }
  return [{ finding: { kind: 'rule', id: rule.kind, text: check.text, ...verdict }, place: rule.place }]
}

/** A turn scores 1 if it keeps every rule, and 0 if it does not. */
export const rules: Metric<RulesOptions> = {
  name: 'rules',
  // No criterion spells these out: they come from `rulesOptions`.
  options: z.object({ rules: z.array(z.custom<Rule>()).default([]) }),
  range: [0, 1],
  textOnly: (options) => !options.rules.some(isCallRule),
  async score({ criterion, transcript: { turns } }) {
    const scores = await scoreEachTurn(turns, async (_, index) => {
      const verdicts = (
        await Promise.all(criterion.options.rules.map((rule) => judge(rule, turns, index)))
      ).flat()
      if (verdicts.length === 0) return NOT_APPLICABLE
      const findings = verdicts.map(({ finding }) => finding)
      const broken = verdicts.find(({ finding }) => finding.value === 0)
      const blame = broken && { reason: broken.finding.reason, place: broken.place }
      return scored(broken ? 0 : 1, criterion, { findings, ...blame })
    })
    return meanOfTurns(scores, criterion, {
      whenNoneApplies: {
        cause: 'missing evidence',
        message: 'The run has no turn to hold the rules against.',
        remedy: 'Give the case at least one turn.',
      },
    })
  },
}
