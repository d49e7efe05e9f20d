// The rules' score is a mean over the turns that have any. Below a threshold of 1, a rule on a further turn can outweigh a broken one.
import { answerCheck } from '../answer-checks.ts'
import { callCheck } from '../call-checks.ts'
import { isCallRule, type Rule } from '../rule.ts'

function turnsHeldBy(rules: Rule[], turns: number): number {
  const held = rules.flatMap((rule) => {
    const { scope } = isCallRule(rule) ? callCheck(rule, []) : answerCheck(rule)
    return rule.turn ?? (scope === 'turn' ? [...Array.from({ length: turns }).keys()] : turns - 1)
  })
  return new Set(held).size
}

export const dilutions = (was: Rule[], is: Rule[], threshold: number, turns: number): string[] =>
  threshold < 1 && turnsHeldBy(is, turns) > turnsHeldBy(was, turns)
    ? [`more turns now count towards its threshold of ${threshold}, and can make up for a broken rule`]
    : []
