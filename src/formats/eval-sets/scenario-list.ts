import * as z from 'zod'
import { parseNode } from '../parse-node.ts'
import type { Layout } from './layout.ts'
import { scenarioSchema, toScenario } from './scenario.ts'
import { toSessionInput } from './session-input.ts'

const scenariosSchema = z.object({ scenarios: z.array(scenarioSchema) })

/** The scenarios file of `adk eval_set add_eval_case`. Its cases are named by their position. */
export const scenarioListLayout: Layout = {
  kind: 'scenarios',
  recognizes: (json) => json.get('scenarios') !== undefined && !json.get('evalCases'),
  read: (json, { personas }) => ({
    cases: (parseNode(json, scenariosSchema)?.scenarios ?? []).map((scenario, index) => {
      const node = json.nearest('scenarios', index)
      return {
        id: `scenario_${index + 1}`,
        place: node.nearest('startingPrompt').place,
        turns: [],
        scenario: toScenario(scenario, node, personas),
        session: toSessionInput(),
        rubrics: [],
      }
    }),
  }),
  accept: () => [],
}
