import * as z from 'zod'
import { userData } from '../gemini.ts'
import type { JsonNode } from '../json-node.ts'
import { parseNode } from '../parse-node.ts'
import { rubricSchema } from '../rubric.ts'
import { acceptInTurn } from './accept.ts'
import { type Layout, MAX_TURNS, type ReadCase } from './layout.ts'
import { type Personas, scenarioSchema, toScenario } from './scenario.ts'
import { sessionInputSchema, toSessionInput } from './session-input.ts'
import { placeRubrics, placesOfKeys, toExpectedTurn, turnSchema } from './turn.ts'

export const caseSchema = z.object({
  evalId: z.string().min(1).describe('Names the case. Unique in its file.'),
  conversation: z
    .array(turnSchema)
    .max(MAX_TURNS)
    .optional()
    .describe('The turns of a scripted conversation.'),
  conversationScenario: scenarioSchema
    .optional()
    .describe('What a simulated user sets out to do, instead of a script.'),
  sessionInput: sessionInputSchema.optional().describe('The session that the case starts with.'),
  rubrics: z.array(rubricSchema).optional(),
  finalSessionState: userData.optional().describe('What the session state must hold at the end.'),
  creationTimestamp: z.number().optional(),
  gate: z.unknown().optional(),
})

export const evalSetSchema = z.object({
  evalSetId: z.string().optional(),
  name: z.string().optional(),
  evalCases: z.array(caseSchema),
  creationTimestamp: z.number().optional(),
})

/** ADK's `EvalSet`. */
export const currentLayout: Layout = {
  kind: 'eval set',
  recognizes: (json) => json.kind === 'object',
  read(json, { personas }) {
    const set = parseNode(json, evalSetSchema)
    const cases = json.nearest('evalCases').items()
    return {
      id: set?.evalSetId,
      cases: set?.evalCases.map((parsed, index) => toCase(parsed, cases[index] ?? json, personas)) ?? [],
    }
  },
  gateHolder: (json, caseIndex) => json.nearest('evalCases', caseIndex),
  accept: (json, { caseIndex, turnIndex }, expectation) =>
    acceptInTurn(json.nearest('evalCases', caseIndex, 'conversation', turnIndex), expectation),
}

function toCase(parsed: z.infer<typeof caseSchema>, node: JsonNode, personas: Personas): ReadCase {
  const { evalId: id, conversation = [], conversationScenario: scenario, finalSessionState = {} } = parsed
  if (scenario && conversation.length > 0) {
    node
      .nearest('conversationScenario')
      .error(`Case "${id}" has both "conversation" and "conversation_scenario". Keep one.`)
  }
  const finalState = { values: finalSessionState, places: placesOfKeys(node.get('finalSessionState')) }
  return {
    id,
    place: node.nearest('evalId').place,
    turns: conversation.map((turn, index) => toExpectedTurn(turn, node.nearest('conversation', index))),
    scenario: scenario && toScenario(scenario, node.nearest('conversationScenario'), personas),
    session: toSessionInput(parsed.sessionInput, node.get('sessionInput')?.get('state')),
    rubrics: placeRubrics(parsed.rubrics, node),
    finalState: Object.keys(finalSessionState).length > 0 ? finalState : undefined,
    gate: node.get('gate'),
  }
}
