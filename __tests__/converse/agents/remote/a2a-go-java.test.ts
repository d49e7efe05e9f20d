// The servers here pack a turn's events as the A2A executors of ADK for Go 2.2 and ADK for Java 1.8 do.
import { describe, expect, test } from '@jest/globals'
import { ADK_EXTENSION } from '../../../../src/converse/agents/remote/a2a-reply.ts'
import { playTurn } from '../../../../src/converse/play-turn.ts'
import { getText, textContent } from '../../../../src/core/content.ts'
import { getAllToolCalls } from '../../../../src/core/invocation.ts'
import type { PlannedCase } from '../../../../src/core/plan.ts'
import { messagesShown } from '../../../../src/core/shown.ts'
import { Deadline } from '../../../../src/lib/deadline.ts'
import { sum } from '../../../../src/lib/exact-arithmetic.ts'
import { plannedCase } from '../../../support/cases.ts'
import { serve } from './servers.ts'
import { open, TIMEOUT } from './talk.ts'

interface SentPart {
  kind: string
  text?: string
  data?: object
  metadata?: Record<string, unknown>
}

interface SentEvent {
  parts: SentPart[]
  partial?: boolean
}

interface Update {
  artifact: { artifactId: string; parts: SentPart[]; metadata?: object }
  append?: boolean
  lastChunk?: boolean
  metadata?: object
}

const text = (said: string): SentPart => ({ kind: 'text', text: said })
const thought = (said: string): SentPart => ({ ...text(said), metadata: { thought: true } })
const data = (value: object, metadata?: SentPart['metadata']): SentPart => ({
  kind: 'data',
  data: value,
  metadata,
})
const call = (name: string, args = {}) => data({ id: name, name, args }, { adk_type: 'function_call' })
const result = (name: string) =>
  data({ id: name, name, response: { result: 'For the model.' } }, { adk_type: 'function_response' })
const whole = (...parts: SentPart[]): SentEvent => ({ parts })
const chunks = (...parts: SentPart[]): SentEvent[] => parts.map((part) => ({ parts: [part], partial: true }))

const marked = (parts: SentPart[], partial?: boolean): SentPart[] =>
  parts.map((part) => (partial ? { ...part, metadata: { ...part.metadata, adk_partial: true } } : part))

/** Chunks share an artifact with the whole message, which replaces them. */
const ownArtifact = (events: SentEvent[], index: number): string =>
  `event ${events.slice(0, index).filter(({ partial }) => !partial).length}`

const java = (events: SentEvent[]): Update[] =>
  events.map(({ parts, partial }, index) => ({
    artifact: { artifactId: 'run', parts: marked(parts, partial), metadata: {} },
    append: index > 0,
    lastChunk: !partial,
  }))

const javaPerEvent = (events: SentEvent[]): Update[] =>
  java(events).map(({ artifact, lastChunk }, index) => ({
    artifact: { ...artifact, artifactId: ownArtifact(events, index) },
    append: !lastChunk,
    lastChunk,
  }))

function inGo({ metadata: { thought: isThought, ...marks } = {}, ...part }: SentPart): SentPart {
  const longRunning = marks.adk_type === 'function_call' ? false : undefined
  return { ...part, metadata: { ...marks, adk_thought: isThought, adk_is_long_running: longRunning } }
}

const describedInGo = ({ parts, partial }: SentEvent) => ({
  adk_author: 'home',
  adk_usage_metadata:
    parts[0]?.metadata?.adk_type === 'function_response'
      ? undefined
      : { promptTokenCount: 5, candidatesTokenCount: partial ? 1 : 2 },
})

/** Each chunk replaces the last in an artifact of its own, which is emptied at the end. */
function go(events: SentEvent[]): Update[] {
  const updates = events.map((event, index): Update => {
    const { parts, partial = false } = event
    return {
      artifact: { artifactId: partial ? 'chunks' : 'run', parts: marked(parts.map(inGo), partial) },
      append: !partial && events.slice(0, index).some((earlier) => !earlier.partial),
      metadata: { ...describedInGo(event), adk_partial: partial },
    }
  })
  const emptied = {
    artifact: { artifactId: 'chunks', parts: marked([data({})], true) },
    lastChunk: true,
    metadata: { adk_partial: true },
  }
  return events.some(({ partial }) => partial) ? [...updates, emptied] : updates
}

const goPerEvent = (events: SentEvent[]): Update[] =>
  events.map((event, index) => ({
    artifact: {
      artifactId: ownArtifact(events, index),
      parts: event.parts.map(inGo),
      metadata: describedInGo(event),
    },
    append: event.partial && events[index - 1]?.partial,
    lastChunk: !event.partial,
  }))

function stored(updates: Update[]): Update['artifact'][] {
  const artifacts = new Map<string, Update['artifact']>()
  for (const { artifact, append } of updates) {
    const before = append ? (artifacts.get(artifact.artifactId)?.parts ?? []) : []
    artifacts.set(artifact.artifactId, { ...artifact, parts: [...before, ...artifact.parts] })
  }
  return [...artifacts.values()]
}

interface Reply {
  updates: Update[]
  /** The task then waits for input. */
  asks?: SentPart[]
}

interface Trial extends Pick<PlannedCase, 'approvals'> {
  streaming?: boolean
  extensions?: { uri: string }[]
}

async function agentServer(replies: Reply[], capabilities: Trial) {
  return serve(({ method, path, body, headers }, response) => {
    if (path === '/card.json') {
      const modes = { defaultInputModes: ['text/plain'], defaultOutputModes: ['text/plain'] }
      return {
        name: 'home',
        description: 'Heats.',
        version: '1',
        url: `http://${headers.host}`,
        capabilities,
        skills: [],
        ...modes,
      }
    }
    const { id, params } = JSON.parse(body)
    if (method !== 'POST' || !params.message) return response.writeHead(404).end()
    const { updates, asks } = replies.shift()!
    const ids = { taskId: params.message.taskId ?? `task ${replies.length}`, contextId: 'context' }
    const task = { kind: 'task', id: ids.taskId, contextId: 'context' }
    const message = asks && { kind: 'message', role: 'agent', messageId: 'question', parts: asks }
    const status = { state: asks ? 'input-required' : 'completed', message }
    if (!capabilities.streaming)
      return { jsonrpc: '2.0', id, result: { ...task, status, artifacts: stored(updates) } }
    const events = [
      { ...task, status: { state: 'submitted' } },
      ...updates.map((update) => ({ kind: 'artifact-update', ...ids, ...update })),
      { kind: 'status-update', ...ids, final: true, status },
    ].map((event) => `data: ${JSON.stringify({ jsonrpc: '2.0', id, result: event })}\n\n`)
    return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''))
  })
}

/** Plays turns until the replies run out, and tells what the checks would see of each. */
async function play(replies: Reply[], { streaming = true, extensions, approvals }: Trial = {}) {
  const server = await agentServer(replies, { streaming, extensions })
  const agent = await open(`${server.url}/card.json`)
  const deadline = new Deadline(120, TIMEOUT, new AbortController().signal)
  const evalCase = plannedCase({ approvals })
  const conversing = agent.converse(async (session) => {
    await session.start({ evalCase, index: 0, sessionId: 'session', deadline })
    const turns = []
    for (let left = replies.length; left > 0 && replies.length > 0; left--)
      turns.push(await playTurn(session, textContent('user', 'Hi'), evalCase, turns.length))
    return turns
  })
  return (await conversing.finally(() => deadline.end())).value.map(({ invocation, crash, callsUnseen }) => {
    const usages = invocation.intermediateData.invocationEvents.flatMap(
      ({ usageMetadata }) => usageMetadata ?? [],
    )
    return {
      crash: crash?.message,
      answer: getText(invocation.finalResponse),
      shown: messagesShown(invocation).map(({ content }) => getText(content)),
      calls: callsUnseen ? 'unknown' : getAllToolCalls(invocation.intermediateData).map(({ name }) => name),
      tokens:
        usages.length > 0
          ? sum(usages.map((usage) => usage.promptTokenCount! + usage.candidatesTokenCount!))
          : 'unknown',
    }
  })
}

const WARM = [
  whole(thought('Which room?'), text('Let me see.'), call('heat')),
  whole(result('heat')),
  whole(thought('It worked.'), text('It is set.')),
]

const WARM_IN_CHUNKS = [
  ...chunks(thought('Which room?'), text('Let me s'), text('ee.'), call('heat')),
  ...WARM.slice(0, 2),
  ...chunks(thought('It worked.'), text('It is '), text('set.')),
  WARM[2]!,
]

describe.each([
  ['Go', go, true, 14],
  ['Go, with an artifact for each event', goPerEvent, true, 14],
  ['Go, without streaming', go, false, 'unknown'],
  ['Go, with an artifact for each event and without streaming', goPerEvent, false, 14],
  ['Java', java, true, 'unknown'],
  ['Java, with an artifact for each event', javaPerEvent, true, 'unknown'],
  ['Java, without streaming', java, false, 'unknown'],
])('%s', (_, pack, streaming, tokens) => {
  test('each turn has its answer, its call once, and no thought, whether or not the model streams', async () => {
    const turn = { answer: 'It is set.', shown: ['Let me see.', 'It is set.'], calls: ['heat'], tokens }
    const replies = [WARM, WARM_IN_CHUNKS, WARM].map((events) => ({ updates: pack(events) }))
    expect(await play(replies, { streaming })).toEqual([turn, turn, turn])
  })

  test('a thought alone is no answer', async () => {
    const [turn] = await play([{ updates: pack([whole(thought('It is set.'))]) }], { streaming })
    expect(turn).toMatchObject({ shown: [], crash: 'The agent gave neither an answer nor a tool call.' })
  })
})

test.each([go, java])('of two agents that speak in turn, the last gives the answer (%p)', async (pack) => {
  const [turn] = await play([{ updates: pack([whole(text('A draft.')), whole(text('The poem.'))]) }])
  expect(turn).toMatchObject({ answer: 'The poem.', shown: ['A draft.', 'The poem.'] })
})

describe('Java', () => {
  const hello = { updates: java([whole(text('Hello.'))]) }

  test('is known to report calls only once it has, or if its card says so', async () => {
    const turns = await play([hello, { updates: java(WARM) }, hello])
    expect(turns.map(({ calls }) => calls)).toEqual(['unknown', ['heat'], []])
    expect(await play([hello], { extensions: [{ uri: ADK_EXTENSION }] })).toMatchObject([{ calls: [] }])
  })

  test('a result that ends the turn is the answer, since an empty reply would have failed the task', async () => {
    const [turn] = await play([{ updates: java([whole(call('show')), whole(result('show'))]) }])
    expect(turn?.answer).toBe('For the model.')
  })
})

describe('Go', () => {
  const found = [whole(call('find')), whole(result('find'))]

  test('a part without text is no part of the answer', async () => {
    const events = [whole(text('Hello.'), data({ thoughtSignature: 'c2ln' }), data({}))]
    expect(await play([{ updates: go(events) }])).toEqual([
      { answer: 'Hello.', shown: ['Hello.'], calls: [], tokens: 7 },
    ])
  })

  test('a result that ends the turn is no answer, since an empty reply may have followed it', async () => {
    expect(await play([{ updates: go(found) }])).toEqual([
      { answer: '', shown: [], calls: ['find'], tokens: 'unknown' },
    ])
  })

  test('a long-running call loses its tokens, and its place among other calls', async () => {
    const asked = whole(text('Asked for.'))
    const asks = [call('repair'), result('repair')]
    const turn = { answer: 'Asked for.', shown: ['Asked for.'], tokens: 'unknown' }
    expect(
      await play([
        { updates: go([asked]), asks },
        { updates: go([...found, asked]), asks },
      ]),
    ).toEqual([
      { ...turn, calls: ['repair'] },
      { ...turn, calls: 'unknown' },
    ])
  })

  test.each([
    [[whole(text('Found.'))], ['find'], 14],
    [[whole(call('show')), whole(result('show'))], ['find', 'show'], 'unknown'],
  ])('a turn with an approval has the tokens of both its halves, or none', async (last, calls, tokens) => {
    const asks = [
      call('adk_request_confirmation', { originalFunctionCall: { id: 'find', name: 'find', args: {} } }),
    ]
    const replies = [{ updates: go(found), asks }, { updates: go([found[1]!, ...last]) }]
    const approvals = { find: { decision: 'approve', place: { file: 'cases.json' } } } as const
    expect(await play(replies, { approvals })).toMatchObject([{ crash: undefined, calls, tokens }])
  })
})
