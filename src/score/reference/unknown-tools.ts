import type { Agent } from '../../core/agent.ts'
import { callableNames } from '../../core/inventory.ts'
import type { PlannedCase } from '../../core/plan.ts'
import type { Problem } from '../../core/problem.ts'
import { groupBy } from '../../lib/group-by.ts'
import { nearMiss } from '../../lib/spelling.ts'

/** Only a warning, since a toolset may have tools that it does not list beforehand. */
export function unknownExpectedTools({ inventory }: Agent, cases: PlannedCase[]): Problem[] {
  if (!inventory) return []
  const known = callableNames(inventory)
  const unknown = cases
    .flatMap(({ turns }) => turns.flatMap(({ calls }) => calls))
    .filter(({ name }) => !known.includes(name))
  return groupBy(unknown, ({ name, place }) => `${place.file} ${name}`).map(([{ name, place }]) => {
    const likely = nearMiss(name, known)
    const advice = likely ? `Did you mean "${likely}"?` : 'Update the case, or give the agent the tool.'
    return {
      severity: 'warning',
      message: `A call to "${name}" is expected, but the agent has no such tool. ${advice}`,
      place,
    }
  })
}
