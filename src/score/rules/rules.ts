import * as z from 'zod'
import { FaultError, missingEvidence } from '../../core/fault.ts'
import { callsAndRequestsIn, type Invocation } from '../../core/invocation.ts'
import type { Metric, ScoringInput } from '../../core/metric.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { type Finding, NOT_APPLICABLE } from '../../core/score.ts'
import { meanOfTurns, scored, scoreEachTurn } from '../turn-scores.ts'
import { answerCheck } from './answer-checks.ts'
import { callCheck } from './call-checks.ts'
import type { RuleGroups } from './read-rules.ts'
import { type Breach, isCallRule, type Rule } from './rule.ts'
import { misspeltToolIn, unknownNamesIn } from './unknown-names.ts'

export interface RulesOptions {
  rules: Rule[]
}

/** Whoever bans one more thing in a case does not mean to allow the rest. */
const BANS: Rule['kind'][] = ['forbidden_tools', 'ask_first', 'answer_excludes', 'answer_never_matches']

/** Joins layers of rules, such as a config's and a case's. Where two give a rule, the later stands, but bans add up. */
export function rulesOptions(...layers: (RuleGroups | undefined)[]): RulesOptions | undefined {
  const groups: RuleGroups = new Map()
  for (const [key, given] of layers.flatMap((layer) => [...(layer ?? [])])) {
    const adds = given.some(({ kind }) => BANS.includes(kind))
    groups.set(key, adds ? [...(groups.get(key) ?? []), ...given] : given)
  }
  const rules = [...groups.values()].flat()
  return rules.length > 0 ? { rules } : undefined
}

function evidenceOf(breach: Breach, turns: Invocation[]): Pick<Finding, 'reason' | 'brokenBy'> {
  if (typeof breach === 'string') return { reason: breach }
  const { event, args } = breach.call
  const turn = turns.findIndex(({ intermediateData }) => intermediateData.invocationEvents.includes(event))
  const call = callsAndRequestsIn(turns[turn]!).findIndex(
    (made) => made.event === event && made.args === args,
  )
  return { reason: breach.reason, brokenBy: call < 0 ? undefined : { turn, call } }
}

function lacksTurn({ turn = 0, place }: Rule): FaultError {
  const message = `The conversation has no turn ${turn + 1}, which "in_turn" names.`
  return new FaultError({ ...missingEvidence(message, 'Correct the number, or remove the rule.'), place })
}

/** A rule on the whole conversation is judged with the last turn, as is one on a turn that never came. */
async function judge(rule: Rule, input: ScoringInput<RulesOptions>, index: number): Promise<Finding[]> {
  const { turns } = input.transcript
  const check = isCallRule(rule) ? callCheck(rule, turns) : answerCheck(rule)
  const isLast = index === Math.min(rule.turn ?? Infinity, turns.length - 1)
  if (!isLast && (rule.turn !== undefined || check.scope === 'conversation')) return []
  if ((rule.turn ?? 0) > index) throw lacksTurn(rule)
  const isOfTurn = rule.turn !== undefined || check.scope === 'turn'
  const breach = await check.breach(isOfTurn ? turns.slice(index, index + 1) : turns)
  const slip = !breach && isCallRule(rule) && isLast && misspeltToolIn(rule, input)
  if (slip) throw new FaultError(slip)
  const verdict = breach
    ? { label: 'broken', value: 0, ...evidenceOf(breach, turns), offence: check.offence, place: rule.place }
    : { label: 'kept', value: 1 }
  const text = rule.turn === undefined ? check.text : `Turn ${rule.turn + 1}: ${check.text}`
  return [{ kind: 'rule', id: rule.kind, text, ...verdict }]
}

/** A turn scores 1 if it keeps every rule, and 0 if it does not. */
export const rules: Metric<RulesOptions> = {
  name: 'rules',
  // No criterion spells these out: they come from `rulesOptions`.
  options: z.object({ rules: z.array(z.custom<Rule>()).default([]) }),
  range: [0, 1],
  unlisted: true,
  needsWholeTurns: true,
  checkAgainst: (agent, options) => unknownNamesIn(options.rules, agent),
  obstacle({ scenario, turns }, { options }) {
    const beyond = options.rules.find(({ turn = 0 }) => turn >= turns.length)
    return scenario || !beyond ? undefined : `it has no turn ${beyond.turn! + 1}, which "in_turn" names`
  },
  textOnly: (options) => !options.rules.some(isCallRule),
  async score(input) {
    const { criterion, transcript } = input
    const scores = await scoreEachTurn(transcript.turns, async (_, index) => {
      const outcomes = await Promise.allSettled(
        criterion.options.rules.map((rule) => judge(rule, input, index)),
      )
      const findings = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []))
      const broken = findings.find(({ value }) => value === 0)
      // A broken rule decides the turn, whatever became of the others.
      const unchecked = outcomes.find((outcome) => outcome.status === 'rejected')
      if (unchecked && !broken) throw unchecked.reason
      if (findings.length === 0) return NOT_APPLICABLE
      const blame = broken && { reason: broken.reason, place: broken.place }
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

export const rulesOf = ({ criteria }: PlannedCase): Rule[] =>
  criteria.flatMap(({ name, code, options }) => (name === rules.name && !code ? (options as RulesOptions).rules : []))
