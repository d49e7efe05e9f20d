import type { Agent, Feature } from '../../core/agent.ts'
import type { PlannedCase } from '../../core/plan.ts'
import type { Problem } from '../../core/problem.ts'
import { suggestion } from '../../lib/spelling.ts'
import type { Options } from '../../options/options.ts'

/** What the cases or the mode ask for that this agent cannot give. */
export const checkSupport = (agent: Agent, cases: PlannedCase[], { mode = 'live' }: Options): Problem[] => [
  ...cases.flatMap((evalCase) => [
    ...lacking(evalCase, agent),
    ...unkeptMocks(evalCase, agent),
    ...idleMocks(evalCase, agent),
  ]),
  ...unrecordable(agent, mode),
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

function unrecordable({ lacks }: Agent, mode: string): Problem[] {
  if (mode === 'live' || !lacks?.includes('recordings')) return []
  const message = `This kind of agent calls its model where adk-gate cannot see, so the mode "${mode}" cannot work. Use "live".`
  return [{ severity: 'error', message }]
}
