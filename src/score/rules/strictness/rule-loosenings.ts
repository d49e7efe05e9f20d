// Whether a case's rules still stop all that each earlier rule stopped. Each loosening is told as a clause.
import { showValue } from '../../../text/changes.ts'
import { contains } from '../answer-checks.ts'
import { times } from '../call-checks.ts'
import type { Rule } from '../rule.ts'
import { schemaLoosenings } from './schema-loosenings.ts'

type RuleOf<Kind extends Rule['kind']> = Extract<Rule, { kind: Kind }>
type CountRule = RuleOf<'call_counts'>

const ofKind = <Kind extends Rule['kind']>(rules: Rule[], kind: Kind): RuleOf<Kind>[] =>
  rules.filter((rule): rule is RuleOf<Kind> => rule.kind === kind)

/** To forbid or to require a tool is to limit the number of its calls. */
const countsOf = (rules: Rule[], tool: string): Pick<CountRule, 'min' | 'max' | 'per'>[] =>
  rules.flatMap((rule) => {
    if (!('tool' in rule) || rule.tool !== tool) return []
    if (rule.kind === 'forbidden_tools') return { min: 0, max: 0, per: 'conversation' }
    if (rule.kind === 'required_tools') return { min: 1, per: 'conversation' }
    return rule.kind === 'call_counts' ? rule : []
  })

const forbids = (rules: Rule[], tool: string): boolean => countsOf(rules, tool).some(({ max }) => max === 0)

/** A most for the conversation holds in each turn, and a least for each turn holds in the conversation. */
function* countLoosenings({ tool, min, max = Infinity, per }: CountRule, rules: Rule[]): Generator<string> {
  const counts = countsOf(rules, tool)
  const least = Math.max(0, ...counts.map((one) => (one.per === per || one.per === 'turn' ? one.min : 0)))
  const most = Math.min(
    ...counts.flatMap((one) =>
      one.per === per || one.per === 'conversation' || one.max === 0 ? (one.max ?? []) : [],
    ),
  )
  if (least < min) yield `the least number of calls of ${tool} in a ${per} fell from ${min} to ${least}`
  if (most <= max) return
  yield most === Infinity
    ? `${tool} may now be called more than ${times(max)} in a ${per}`
    : `the greatest number of calls of ${tool} in a ${per} rose from ${max} to ${most}`
}

function mustPrecede(rules: Rule[], tool: string): Set<string> {
  const earlier = new Set([tool])
  for (const later of earlier)
    for (const rule of ofKind(rules, 'call_order')) if (rule.tool === later) earlier.add(rule.earlier)
  return earlier
}

const unless = (isUpheld: boolean, clause: string): string[] => (isUpheld ? [] : [clause])

/** A rule of these kinds on the whole conversation holds in each of its turns. */
const HOLD_IN_EACH_TURN: Rule['kind'][] = [
  'forbidden_tools',
  'allowed_tools',
  'tool_arguments',
  'tool_results',
  'answer_excludes',
  'answer_never_matches',
  'answer_schema',
]

export function ruleLoosenings(was: Rule, rules: Rule[]): string[] {
  const alike = rules.filter(({ turn }) => turn === was.turn)
  if (was.turn === undefined) return looseningsAmong(was, alike)
  const wider = rules.filter(({ turn, kind }) => turn === undefined && HOLD_IN_EACH_TURN.includes(kind))
  return looseningsAmong(was, [...alike, ...wider]).map((clause) => `in turn ${was.turn! + 1}, ${clause}`)
}

function looseningsAmong(was: Rule, rules: Rule[]): string[] {
  // Every rule on a tool's calls is kept by a run that never calls it, except one that asks for calls.
  const isMoot = 'tool' in was && forbids(rules, was.tool)
  switch (was.kind) {
    case 'forbidden_tools':
      return unless(isMoot, `${was.tool} is no longer forbidden`)
    case 'required_tools':
      return unless(
        countsOf(rules, was.tool).some(({ min }) => min > 0),
        `${was.tool} is no longer required`,
      )
    case 'ask_first': {
      const asks = ofKind(rules, was.kind).some(({ tool }) => tool === was.tool)
      return unless(isMoot || asks, `${was.tool} need no longer ask for approval`)
    }
    case 'allowed_tools': {
      const [is] = ofKind(rules, was.kind)
      if (!is) return ['any tool may now be called']
      const gained = is.tools.filter((tool) => !was.tools.includes(tool) && !forbids(rules, tool))
      return unless(gained.length === 0, `${gained.join(', ')} may now be called`)
    }
    case 'call_order':
      return unless(
        isMoot || mustPrecede(rules, was.tool).has(was.earlier),
        `${was.tool} may now be called without ${was.earlier} before it`,
      )
    case 'call_counts':
      return [...countLoosenings(was, rules)]
    case 'tool_arguments':
    case 'tool_results': {
      const is = ofKind(rules, was.kind).find(({ tool }) => tool === was.tool)
      const checked = was.kind === 'tool_arguments' ? 'arguments' : 'results'
      if (isMoot || !is) return unless(isMoot, `the ${checked} of ${was.tool} are no longer checked`)
      return schemaLoosenings(
        was.schema,
        is.schema,
        checked === 'results' ? `the result of ${was.tool}` : was.tool,
      )
    }
    case 'answer_contains':
      return unless(
        ofKind(rules, was.kind).some(({ text }) => contains(text, was.text)),
        `the answer need no longer contain ${showValue(was.text)}`,
      )
    case 'answer_excludes':
      return unless(
        ofKind(rules, was.kind).some(({ text }) => contains(was.text, text)),
        `the agent may now say ${showValue(was.text)}`,
      )
    case 'answer_matches':
    case 'answer_never_matches':
      return unless(
        ofKind(rules, was.kind).some(({ pattern }) => pattern === was.pattern),
        `the pattern /${was.pattern}/ in ${was.kind} was changed or removed`,
      )
    case 'answer_schema': {
      const [is] = ofKind(rules, was.kind)
      return is
        ? schemaLoosenings(was.schema, is.schema, 'the answer')
        : ['the answer need no longer fit a schema']
    }
  }
}
