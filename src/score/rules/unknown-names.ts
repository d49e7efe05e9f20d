// A slip in a name would turn its rule into one that cannot fail. But a rule may rightly forbid what is not there yet.
import type { Agent } from '../../core/agent.ts'
import type { Fault } from '../../core/fault.ts'
import { callableNames, type Inventory } from '../../core/inventory.ts'
import { callsIn } from '../../core/invocation.ts'
import type { ScoringInput } from '../../core/metric.ts'
import type { Place, Problem } from '../../core/problem.ts'
import { RAG_RETRIEVAL, SERVER_TOOLS } from '../../core/server-tools.ts'
import { nearMiss, suggestion } from '../../lib/spelling.ts'
import { type CallRule, isCallRule, type Rule, toolsNamedIn } from './rule.ts'

function checkName(name: string, known: string[], what: string, place: Place): Problem[] {
  if (known.includes(name)) return []
  const message = `This rule names "${name}", which is no ${what}. ${suggestion(name, known)}`
  return [{ severity: nearMiss(name, known) ? 'error' : 'warning', message, place }]
}

function untraceableIn(rule: CallRule, { inventory, beyondMocks = [] }: Agent): Problem[] {
  const { silent = [], tools = [] } = inventory ?? {}
  const untraceable = silent.filter(
    (name) => tools.includes(name) && !Object.values(SERVER_TOOLS).includes(name),
  )
  const allowsOnly = rule.kind === 'allowed_tools'
  const concerned = untraceable.filter((name) =>
    allowsOnly ? beyondMocks.includes(name) && !rule.tools.includes(name) : toolsNamedIn(rule).includes(name),
  )
  return concerned.map((name) => ({
    severity: 'error',
    message: `The model's reply need not show that ${name} was used, so this rule cannot be checked. ${allowsOnly ? 'Allow that tool, or take it from the agent.' : 'Remove it.'}`,
    place: rule.place,
  }))
}

/** A reply need not show that a corpus was searched, so that can be asked for, but not forbidden. */
const isTraceOfCorpus = (name: string, rule: CallRule, { tools, silent = [] }: Inventory): boolean =>
  name === RAG_RETRIEVAL && rule.kind !== 'forbidden_tools' && tools.some((tool) => silent.includes(tool))

/** What is wrong with the names in the rules, by what the agent declares. */
export function unknownNamesIn(rules: Rule[], agent: Agent): Problem[] {
  const { inventory } = agent
  if (!inventory) return []
  return rules.filter(isCallRule).flatMap((rule) => {
    const declared = rule.kind === 'tool_arguments' ? (agent.parametersOf?.(rule.tool) ?? []) : []
    const named = rule.kind === 'tool_arguments' && declared.length > 0 ? Object.entries(rule.argPlaces) : []
    return [
      ...toolsNamedIn(rule)
        .filter((name) => !callableNames(inventory).includes(name) && !agent.nodes?.includes(name))
        .filter((name) => !isTraceOfCorpus(name, rule, inventory))
        .flatMap((name) =>
          checkName(name, [...inventory.tools, ...(agent.nodes ?? [])], 'tool of the agent', rule.place),
        ),
      ...named.flatMap(([name, place]) =>
        checkName(name, declared, `argument of ${toolsNamedIn(rule)[0]}`, place),
      ),
      ...untraceableIn(rule, agent),
    ]
  })
}

/** The name is cut short, lacks its toolset's prefix, or has the tool's among other words. */
const isAnotherForm = (name: string, tool: string): boolean =>
  tool.startsWith(name) || tool.endsWith(`_${name}`) || name.split(/[\s./:]+/).includes(tool)

/** The same, by what the agent called: not every agent declares its tools. */
export function misspeltToolIn(
  rule: CallRule,
  { criterion, evalCase, transcript, inventory }: ScoringInput<{ rules: Rule[] }>,
): Fault | undefined {
  const made = transcript.turns.flatMap(callsIn).map(({ name }) => name)
  const inDoubt = toolsNamedIn(rule).filter(
    (name) => !made.includes(name) && !inventory?.tools.includes(name),
  )
  if (inDoubt.length === 0) return undefined
  const events = transcript.turns.flatMap(({ intermediateData }) => intermediateData.invocationEvents)
  const called = [...made, ...events.flatMap(({ node }) => node?.name ?? [])]
  const wanted = [
    ...evalCase.turns.flatMap(({ calls }) => calls.map(({ name }) => name)),
    ...criterion.options.rules.flatMap((one) =>
      one.kind === 'allowed_tools' || one.kind === 'required_tools' ? toolsNamedIn(one) : [],
    ),
  ]
  // Nobody means to forbid what the case asks for, so that is another tool with a like name.
  const suspects = rule.kind === 'forbidden_tools' ? called.filter((name) => !wanted.includes(name)) : called
  for (const name of inDoubt.filter((one) => !called.includes(one) && !wanted.includes(one))) {
    const likely = nearMiss(name, suspects) ?? suspects.find((one) => isAnotherForm(name, one))
    if (!likely) continue
    return {
      cause: 'metric',
      message: `A rule names "${name}", but the agent called "${likely}".`,
      remedy: `Correct the name. If these are two tools, list "${rule.kind === 'forbidden_tools' ? likely : name}" in "allowed_tools" with the others that may be called.`,
      place: rule.place,
    }
  }
  return undefined
}
