import * as z from 'zod'
import type { FunctionCall } from '../../core/content.ts'
import type { Invocation, InvocationEvent } from '../../core/invocation.ts'
import type { ExpectedCall, ExpectedTurn, PlacedRubric, ToolLists } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import { isFrameworkCall } from '../../core/requests.ts'
import type { Rubric } from '../../core/scenario.ts'
import { contentSchema, functionCallSchema, functionResponseSchema, partSchema, passedOn } from '../gemini.ts'
import type { JsonNode } from '../json-node.ts'
import { rubricSchema } from '../rubric.ts'

const eventSchema = z.object({
  author: z.string(),
  content: contentSchema.optional(),
  groundingMetadata: passedOn.optional(),
  usageMetadata: passedOn.optional(),
  modelVersion: z.string().optional(),
})

const intermediateDataSchema = z
  .strictObject({
    toolUses: z.array(functionCallSchema).default([]),
    toolResponses: z.array(functionResponseSchema).default([]),
    intermediateResponses: z.array(z.tuple([z.string(), z.array(partSchema)])).default([]),
    invocationEvents: z.array(eventSchema).optional(),
  })
  .refine(({ toolUses, invocationEvents = [] }) => toolUses.length === 0 || invocationEvents.length === 0, {
    error: 'Expected calls go in "tool_uses" or in "invocation_events", not in both. Keep one.',
  })

export const userContentSchema = contentSchema
  .refine(({ parts }) => parts.some(({ text, ...rest }) => text || Object.keys(rest).length > 0), {
    error: 'The user says nothing in this turn. Add "parts": [{"text": "..."}].',
  })
  .describe('What the user says.')

export const turnSchema = z.object({
  invocationId: z.string().default(''),
  userContent: userContentSchema,
  finalResponse: contentSchema.optional().describe('The expected answer.'),
  intermediateData: intermediateDataSchema
    .optional()
    .describe('The expected tool calls. Left out, none are expected.'),
  rubrics: z.array(rubricSchema).optional(),
  appDetails: passedOn.optional(),
  creationTimestamp: z.number().optional(),
  duration: z.number().optional(),
  modelDuration: z.number().optional(),
  toolDuration: z.number().optional(),
})

export function toExpectedTurn(turn: z.infer<typeof turnSchema>, node: JsonNode): ExpectedTurn {
  const { invocationEvents = [], ...lists } = turn.intermediateData ?? NO_LISTS
  const data = node.nearest('intermediateData')
  const asEvents = invocationEvents.length > 0
  const calls = asEvents
    ? callsInEvents(invocationEvents, data.nearest('invocationEvents'))
    : lists.toolUses.map((call, index) => toExpectedCall(call, data.nearest('toolUses', index), 'args'))
  const { invocationId, userContent, finalResponse, rubrics, appDetails, creationTimestamp } = turn
  return {
    invocation: {
      invocationId,
      userContent: { role: 'user', ...userContent },
      finalResponse,
      intermediateData: { invocationEvents: asEvents ? invocationEvents : eventsOf(lists) },
      rubrics,
      appDetails: appDetails as Invocation['appDetails'],
      creationTimestamp,
    },
    calls: calls.filter((call) => !isFrameworkCall(call)),
    rubrics: placeRubrics(rubrics, node),
    toolLists: asEvents || data.get('invocationEvents') ? undefined : lists,
    places: {
      turn: node.nearest('userContent').place,
      answer: node.nearest('finalResponse', 'parts', 0, 'text').place,
      calls: data.nearest(asEvents ? 'invocationEvents' : 'toolUses').place,
    },
  }
}

const NO_LISTS: z.infer<typeof intermediateDataSchema> = {
  toolUses: [],
  toolResponses: [],
  intermediateResponses: [],
}

export const placeRubrics = (rubrics: Rubric[] | undefined, owner: JsonNode): PlacedRubric[] =>
  (rubrics ?? []).map((rubric, index) => ({
    ...rubric,
    place: owner.nearest('rubrics', index, 'rubricId').place,
  }))

export const placesOfKeys = (node: JsonNode | undefined): Record<string, Place> =>
  Object.fromEntries((node?.entries() ?? []).map(([key, field]) => [key, field.place]))

export function toExpectedCall(
  { id, name, args }: Pick<FunctionCall, 'name'> & Partial<FunctionCall>,
  node: JsonNode,
  argsKey: string,
): ExpectedCall {
  const place = (node.get('name') ?? node.get('toolName') ?? node).place
  return { id, name, args, place, argPlaces: placesOfKeys(node.get(argsKey)) }
}

const callsInEvents = (events: InvocationEvent[], node: JsonNode): ExpectedCall[] =>
  events.flatMap(({ content }, event) =>
    (content?.parts ?? []).flatMap(({ functionCall }, part) =>
      functionCall
        ? toExpectedCall(functionCall, node.nearest(event, 'content', 'parts', part, 'functionCall'), 'args')
        : [],
    ),
  )

export function eventsOf({ toolUses, toolResponses, intermediateResponses }: ToolLists): InvocationEvent[] {
  const events: InvocationEvent[] = [
    ...intermediateResponses.map(([author, parts]) => ({ author, content: { role: 'model', parts } })),
    {
      author: 'agent',
      content: { role: 'model', parts: toolUses.map((functionCall) => ({ functionCall })) },
    },
    {
      author: 'agent',
      content: { role: 'user', parts: toolResponses.map((functionResponse) => ({ functionResponse })) },
    },
  ]
  return events.filter(({ content }) => content?.parts.length)
}
