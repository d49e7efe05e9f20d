import type { Agent, Feature } from '../../core/agent.ts'
import type { PlannedCase } from '../../core/plan.ts'
import type { Place, Problem } from '../../core/problem.ts'
import { nearMiss, suggestion } from '../../lib/spelling.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { argumentsNamedIn, rules, type RulesOptions, toolsNamedIn } from '../../score/rules/rules.ts'
import { STEERING_TOOLS } from './tool-mocks.ts'

/** Where a case asks for what this agent cannot give. */
export const misfits = (evalCase: PlannedCase, agent: Agent): Problem[] => [
  ...lacking(evalCase, agent),
  ...unkeptMocks(evalCase, agent),
  ...idleMocks(evalCase, agent),
  ...idleRules(evalCase, agent),
]

function lacking({ id, place, mocks, artifacts, session }: PlannedCase, { lacks = [] }: Agent): Problem[] {
  const used: [Feature, unknown][] = [
    ['mocks', mocks],
    ['artifacts', artifacts],
    ['initial state', session.stateJson !== '{}'],
    ['initial events', session.events.length > 0],
  ]
  return used
    .filter(([feature, isUsed]) => isUsed && lacks.includes(feature))
    .map(([feature]) => ({
      severity: 'error',
      message: `Case "${id}" uses ${feature}, which this kind of agent cannot be given. Remove that, or evaluate the ADK agent from its source.`,
      place,
    }))
}

function* unkeptMocks(
  { mocks, place }: PlannedCase,
  { inventory, beyondMocks = [] }: Agent,
): Generator<Problem> {
  if (!mocks || !inventory) return
  for (const { name, exact, place: at } of mocks.tools) {
    if (beyondMocks.includes(name)) {
      yield {
        severity: 'error',
        message: `${name} runs outside the agent's process, so no mock can stop it. Remove the mock.`,
        place: at,
      }
    } else if (!inventory.tools.includes(name) && !(exact && inventory.agents.includes(name))) {
      yield {
        severity: 'error',
        message: `The agent has no tool "${name}" to mock. ${suggestion(name, inventory.tools)}`,
        place: at,
      }
    }
  }
  if (mocks.strict && beyondMocks.length > 0) {
    const message = `Strict mocks cannot be kept: ${beyondMocks.join(', ')} would run outside the agent's process. Remove "strict".`
    yield { severity: 'error', message, place }
  }
}

/** A slip in a name would turn its rule into one that cannot fail. But a rule may rightly forbid what is not there yet. */
function idleRules({ criteria }: PlannedCase, agent: Agent): Problem[] {
  const options = criteria.find((criterion) => builtInMetric(criterion) === rules)?.options as
    RulesOptions | undefined
  if (!options || !agent.inventory) return []
  const check = (name: string, known: string[], what: string, place: Place): Problem[] => {
    if (known.includes(name)) return []
    const message = `This rule names "${name}", which is no ${what}. ${suggestion(name, known)}`
    return [{ severity: nearMiss(name, known) ? 'error' : 'warning', message, place }]
  }
  const { tools } = agent.inventory
  return [
    ...toolsNamedIn(options).flatMap(({ name, place }) =>
      STEERING_TOOLS.has(name) ? [] : check(name, tools, 'tool of the agent', place),
    ),
    ...argumentsNamedIn(options).flatMap(({ tool, name, place }) => {
      const declared = agent.parametersOf?.(tool) ?? []
      return declared.length > 0 ? check(name, declared, `argument of ${tool}`, place) : []
    }),
  ]
}

/** A mock that can never fit would leave its call to a more general one. */
function idleMocks({ mocks }: PlannedCase, agent: Agent): Problem[] {
  return (mocks?.tools ?? []).flatMap(({ name: tool, args, place }) =>
    Object.keys(args).flatMap((name): Problem[] => {
      const declared = agent.parametersOf?.(tool) ?? []
      if (declared.length === 0 || declared.includes(name)) return []
      return [
        {
          severity: 'error',
          message: `${tool} has no argument "${name}", so this mock would never answer. ${suggestion(name, declared)}`,
          place,
        },
      ]
    }),
  )
}

export function unrecordable({ lacks }: Agent, mode: string): Problem[] {
  if (mode === 'live' || !lacks?.includes('recordings')) return []
  const message = `This kind of agent calls its model where adk-gate cannot see, so the mode "${mode}" cannot work. Use "live".`
  return [{ severity: 'error', message }]
}
