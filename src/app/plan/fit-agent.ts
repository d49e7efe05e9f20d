import { STEERING_TOOLS } from '../../agents/tool-mocks.ts'
import type { Agent, Feature } from '../../core/agent.ts'
import type { PlannedCase } from '../../core/plan.ts'
import type { Problem } from '../../core/problem.ts'
import { nearMiss, suggestion } from '../../core/spelling.ts'
import { rules, type RulesOptions, toolsNamedIn } from '../../metrics/rules/rules.ts'
import { builtInMetric } from '../../metrics/table.ts'

/** Where a case asks for what this agent cannot give. */
export const misfits = (evalCase: PlannedCase, agent: Agent): Problem[] => [
  ...lacking(evalCase, agent),
  ...unkeptMocks(evalCase, agent),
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

/** A rule may rightly forbid a tool that the agent does not have yet. */
function idleRules({ criteria }: PlannedCase, { inventory }: Agent): Problem[] {
  const ruled = criteria.find((criterion) => builtInMetric(criterion) === rules)
  if (!ruled || !inventory) return []
  const known = [...inventory.tools, ...STEERING_TOOLS]
  return toolsNamedIn(ruled.options as RulesOptions)
    .filter(({ name }) => !known.includes(name))
    .map(({ name, place }) => ({
      // A slip in a tool's name would turn its rule into one that cannot fail.
      severity: nearMiss(name, known) ? 'error' : 'warning',
      message: `This rule names "${name}", which is no tool of the agent. ${suggestion(name, inventory.tools)}`,
      place,
    }))
}

export function unrecordable({ lacks }: Agent, mode: string): Problem[] {
  if (mode === 'live' || !lacks?.includes('recordings')) return []
  const message = `This kind of agent calls its model where adk-gate cannot see, so the mode "${mode}" cannot work. Use "live".`
  return [{ severity: 'error', message }]
}
