import * as z from 'zod'
import { textContent } from '../../core/content.ts'
import type { ExpectedTurn, ToolLists } from '../../core/plan.ts'
import { userData } from '../gemini.ts'
import type { JsonNode } from '../json-node.ts'
import { parseNode } from '../parse-node.ts'
import { acceptInLegacyTurn } from './accept.ts'
import { type Layout, MAX_TURNS, type ReadCase } from './layout.ts'
import { sessionInputSchema, toSessionInput } from './session-input.ts'
import { eventsOf, toExpectedCall } from './turn.ts'

const callSchema = z.union([
  z.string().transform((toolName) => ({ toolName, toolInput: undefined })),
  z.strictObject({
    toolName: z.string().min(1),
    toolInput: userData.optional(),
    mockToolOutput: z.unknown().optional(),
  }),
])

const remarkSchema = z.union([
  z.string().transform((text) => ({ author: 'agent', text })),
  z.object({ author: z.string().default('agent'), text: z.string() }),
])

const turnSchema = z.object({
  query: z.string().min(1),
  reference: z.string().default(''),
  expectedToolUse: z.array(callSchema).default([]),
  expectedIntermediateAgentResponses: z.array(remarkSchema).default([]),
})

const turnsSchema = z.array(turnSchema).max(MAX_TURNS)

const namedCaseSchema = z.object({
  name: z.string().min(1),
  data: turnsSchema,
  initialSession: sessionInputSchema.optional(),
  initialState: z.object({ session: userData.optional() }).optional(),
  gate: z.unknown().optional(),
})

/** `[{name, data: [turn]}]`, which `adk eval` still reads. */
export const namedCasesLayout: Layout = {
  kind: 'legacy eval set',
  recognizes: (json) => json.items().some((item) => item.get('data')),
  read: (json) => ({ cases: json.items().flatMap(readNamedCase) }),
  gateHolder: (json, caseIndex) => json.nearest(caseIndex),
  accept: (json, { caseIndex, turnIndex }, expectation) =>
    acceptInLegacyTurn(json.nearest(caseIndex, 'data', turnIndex), expectation),
}

const gatedTurnsSchema = z.array(turnSchema.extend({ gate: z.unknown().optional() })).max(MAX_TURNS)

/** `[turn]`, one conversation, which `AgentEvaluator` still reads. Its first turn holds the case's `gate`. */
export const turnListLayout: Layout = {
  kind: 'legacy test file',
  recognizes: (json) => json.kind === 'array',
  read(json, { name }) {
    const turns = toTurns(parseNode(json, gatedTurnsSchema) ?? [], json)
    const [gate, ...later] = json.items().map((turn) => turn.get('gate'))
    for (const misplaced of later)
      misplaced?.error(
        '"gate" belongs in the first turn, where "rules": {"in_turn": ...} can name this one. Move it there.',
      )
    const only = { id: name, place: json.place, turns, session: toSessionInput(), rubrics: [], gate }
    return { cases: turns.length > 0 ? [only] : [] }
  },
  gateHolder: (json) => json.nearest(0),
  accept: (json, { turnIndex }, expectation) => acceptInLegacyTurn(json.nearest(turnIndex), expectation),
}

function readNamedCase(node: JsonNode): ReadCase | [] {
  const parsed = parseNode(node, namedCaseSchema)
  if (!parsed) return []
  const state = node.get('initialSession')?.get('state') ?? node.get('initialState')?.get('session')
  return {
    id: parsed.name,
    place: node.nearest('name').place,
    turns: toTurns(parsed.data, node.nearest('data')),
    session: toSessionInput(parsed.initialSession, state),
    rubrics: [],
    gate: node.get('gate'),
  }
}

const toTurns = (turns: z.infer<typeof turnsSchema>, list: JsonNode): ExpectedTurn[] =>
  turns.map((turn, index) => toTurn(turn, list.nearest(index)))

function toTurn(turn: z.infer<typeof turnSchema>, node: JsonNode): ExpectedTurn {
  const calls = turn.expectedToolUse.map(({ toolName, toolInput }, index) =>
    toExpectedCall({ name: toolName, args: toolInput }, node.nearest('expectedToolUse', index), 'toolInput'),
  )
  for (const call of node.nearest('expectedToolUse').items()) {
    call
      .get('mockToolOutput')
      ?.warn(
        '"mock_tool_output" mocks nothing, here or in ADK: the real tool runs. Use "gate": {"mocks": ...} in the config.',
      )
  }
  const toolLists: ToolLists = {
    toolUses: calls.map(({ name, args = {} }) => ({ name, args })),
    toolResponses: [],
    intermediateResponses: turn.expectedIntermediateAgentResponses.map(({ author, text }) => [
      author,
      [{ text }],
    ]),
  }
  return {
    invocation: {
      invocationId: '',
      userContent: textContent('user', turn.query),
      finalResponse: textContent('model', turn.reference),
      intermediateData: { invocationEvents: eventsOf(toolLists) },
    },
    calls,
    rubrics: [],
    toolLists,
    places: {
      turn: node.nearest('query').place,
      answer: node.nearest('reference').place,
      calls: node.nearest('expectedToolUse').place,
    },
  }
}
