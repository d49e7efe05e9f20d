import type { Agent } from '../../core/agent.ts'
import { STEERING_TOOLS } from '../../core/invocation.ts'
import type { Place, Problem } from '../../core/problem.ts'
import { nearMiss, suggestion } from '../../lib/spelling.ts'
import { isCallRule, type Rule } from './rule.ts'

const toolsNamedIn = (rules: Rule[]): { name: string; place: Place }[] =>
  rules.filter(isCallRule).flatMap((rule) => {
    const names = rule.kind === 'call_order' ? [rule.earlier, rule.tool] : [rule.tool]
    return names.map((name) => ({ name, place: rule.place }))
  })

/** The arguments that the `tool_arguments` schemas constrain or require. */
const argumentsNamedIn = (rules: Rule[]): { tool: string; name: string; place: Place }[] =>
  rules.flatMap((rule) =>
    rule.kind === 'tool_arguments'
      ? Object.entries(rule.argPlaces).map(([name, place]) => ({ tool: rule.tool, name, place }))
      : [],
  )

/** A slip in a name would turn its rule into one that cannot fail. But a rule may rightly forbid what is not there yet. */
export function unknownNamesIn(rules: Rule[], agent: Agent): Problem[] {
  if (!agent.inventory) return []
  const check = (name: string, known: string[], what: string, place: Place): Problem[] => {
    if (known.includes(name)) return []
    const message = `This rule names "${name}", which is no ${what}. ${suggestion(name, known)}`
    return [{ severity: nearMiss(name, known) ? 'error' : 'warning', message, place }]
  }
  const { tools } = agent.inventory
  return [
    ...toolsNamedIn(rules).flatMap(({ name, place }) =>
      STEERING_TOOLS.has(name) ? [] : check(name, tools, 'tool of the agent', place),
    ),
    ...argumentsNamedIn(rules).flatMap(({ tool, name, place }) => {
      const declared = agent.parametersOf?.(tool) ?? []
      return declared.length > 0 ? check(name, declared, `argument of ${tool}`, place) : []
    }),
  ]
}
