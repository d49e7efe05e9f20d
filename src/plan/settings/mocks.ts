import * as z from 'zod'
import { getAllToolCallsWithResponses, getAllToolResponses, STEERING_TOOLS } from '../../core/invocation.ts'
import type { ExpectedTurn, ToolMock } from '../../core/plan.ts'
import { userData } from '../../formats/gemini.ts'
import type { JsonNode } from '../../formats/json-node.ts'
import { type Json, jsonEquals } from '../../lib/json.ts'
import { withoutCredentials } from '../../text/call-text.ts'
import { changedSettings } from '../../text/changes.ts'
import { defineSetting } from './setting.ts'

const toolMockSchema = z
  .strictObject({
    name: z.string().min(1),
    args: userData.default({}),
    response: (z.unknown() as z.ZodType<Json>).optional(),
    error: z.string().optional(),
  })
  .refine(({ response, error }) => (response === undefined) !== (error === undefined), {
    error: 'A mock needs either a "response" or an "error".',
  })

export const mocksSetting = defineSetting({
  schema: z.strictObject({
    tools: z.array(toolMockSchema).default([]),
    recorded: z.boolean().optional(),
    strict: z.boolean().optional(),
  }),
  read: ({ tools, ...switches }, node) => ({ ...switches, written: writtenIn(tools, node), node }),
  /** A case's own mocks are tried first, then its recorded responses, then the config's mocks. */
  plan({ own, shared, draft: { turns } }) {
    const recorded = (own?.recorded ?? shared?.recorded) ? inSequences(turns.flatMap(recordedIn)) : []
    if (own?.recorded && recorded.length === 0) {
      own.node
        .nearest('recorded')
        .error('This case has no recorded tool responses. Add "tool_responses", or write the mocks out.')
    }
    const tools = [...(own?.written ?? []), ...recorded, ...(shared?.written ?? [])]
    const strict = own?.strict ?? shared?.strict ?? false
    return { mocks: tools.length > 0 || strict ? { tools, strict } : undefined }
  },
  shapesConversation: true,
  loosenings: (before, after) => changedSettings({ mocks: before.mocks }, { mocks: after.mocks }),
})

function writtenIn(tools: z.infer<typeof toolMockSchema>[], node: JsonNode): ToolMock[] {
  return inSequences(
    tools.map(({ name, args, response = null, error }, index) => ({
      name,
      args,
      exact: false,
      outcomes: [error === undefined ? { response } : { error }],
      place: node.nearest('tools', index, 'name').place,
    })),
  )
}

function recordedIn({ invocation, calls, places }: ExpectedTurn): ToolMock[] {
  const pairs = getAllToolCallsWithResponses(invocation.intermediateData)
  // Written by hand, calls and responses often lack matching ids. They then pair in order.
  const spare = getAllToolResponses(invocation.intermediateData).filter(
    (one) => !pairs.some(([, paired]) => paired === one),
  )
  const claim = (name: string): (typeof spare)[number] | undefined => {
    const index = spare.findIndex((one) => one.name === name)
    return index < 0 ? undefined : spare.splice(index, 1)[0]
  }
  return pairs.flatMap(([{ name, args }, paired], index) => {
    const response = (paired ?? claim(name))?.response
    if (!response || STEERING_TOOLS.has(name)) return []
    return {
      name,
      args: withoutCredentials(args),
      exact: true,
      outcomes: [{ response }],
      place: calls[index]?.place ?? places.calls,
    }
  })
}

/** Mocks for the very same call answer it in turn. */
function inSequences(mocks: ToolMock[]): ToolMock[] {
  const sequences: ToolMock[] = []
  for (const mock of mocks) {
    const same = sequences.find(({ name, args }) => name === mock.name && jsonEquals(args, mock.args))
    if (same) same.outcomes.push(...mock.outcomes)
    else sequences.push(mock)
  }
  return sequences
}
