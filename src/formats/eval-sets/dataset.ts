import * as z from 'zod'
import { textContent } from '../../core/content.ts'
import { contentSchema } from '../gemini.ts'
import type { JsonNode } from '../json-node.ts'
import { parseNode, refused } from '../parse-node.ts'
import { acceptInDataset } from './accept.ts'
import { listedCalls, ownFieldsOf } from './dataset-fields.ts'
import type { Layout, ReadCase } from './layout.ts'
import { toSessionInput } from './session-input.ts'
import { eventsOf, userContentSchema } from './turn.ts'

const continued = (key: string): z.ZodOptional<z.ZodNever> =>
  refused(
    `A case that continues from "${key}" is not supported. Write it as an ADK case, with the history in "session_input": {"events": [...]}.`,
  )

const caseSchema = z.object({
  evalCaseId: z.string().min(1).optional(),
  prompt: userContentSchema,
  reference: z
    .union([
      z.string().transform((text) => ({ response: textContent('model', text) })),
      z.object({ response: contentSchema }),
    ])
    .optional(),
  agentData: continued('agent_data'),
  conversationHistory: continued('conversation_history'),
  gate: z.unknown().optional(),
})

/** What else a case holds is judged once its config is known. */
const datasetSchema = z.object({ evalCases: z.array(caseSchema.loose()) })

const isDatasetCase = (node: JsonNode): boolean =>
  !node.get('conversation') && ['evalCaseId', 'prompt', 'agentData'].some((key) => node.get(key))

/** A dataset of agents-cli, which reuses `eval_cases` for cases of one prompt each. */
export const datasetLayout: Layout = {
  kind: 'agents-cli dataset',
  lacksCalls: true,
  recognizes(json) {
    const cases = json.get('evalCases')?.items() ?? []
    return cases.some(isDatasetCase) && !cases.some((node) => node.get('conversation'))
  },
  read(json) {
    const warned = new Set<string>()
    const cases = (parseNode(json, datasetSchema)?.evalCases ?? []).map((parsed, index) => {
      const node = json.nearest('evalCases', index)
      return { ...toCase(parsed, node, index), ownFields: ownFieldsOf(node, caseSchema, warned) }
    })
    return { cases }
  },
  gateHolder: (json, caseIndex) => json.nearest('evalCases', caseIndex),
  accept: (json, { caseIndex }, expectation) =>
    acceptInDataset(json.nearest('evalCases', caseIndex), expectation),
}

function toCase(parsed: z.infer<typeof caseSchema>, node: JsonNode, index: number): ReadCase {
  const { list, calls = [] } = listedCalls(node) ?? {}
  const toolUses = calls.map(({ name, args = {} }) => ({ name, args }))
  const invocation = {
    invocationId: '',
    userContent: { role: 'user', ...parsed.prompt },
    finalResponse: parsed.reference?.response,
    intermediateData: {
      invocationEvents: eventsOf({ toolUses, toolResponses: [], intermediateResponses: [] }),
    },
  }
  const turn = node.nearest('prompt').place
  const answer = node.nearest('reference', 'response', 'parts', 0, 'text').place
  return {
    id: parsed.evalCaseId ?? `case_${index + 1}`,
    place: node.nearest('evalCaseId').place,
    turns: [{ invocation, calls, rubrics: [], places: { turn, answer, calls: list?.place ?? turn } }],
    session: toSessionInput(),
    rubrics: [],
    gate: node.get('gate'),
  }
}
