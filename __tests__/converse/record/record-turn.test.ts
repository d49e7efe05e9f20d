import { describe, expect, test } from '@jest/globals'
import { crashIn, faultOfResponses } from '../../../src/converse/record/endings.ts'
import { recordTurn } from '../../../src/converse/record/record-turn.ts'
import { toolFailuresIn } from '../../../src/converse/record/tool-errors.ts'
import { getText, textContent } from '../../../src/core/content.ts'
import { callsIn } from '../../../src/core/invocation.ts'
import { answersOf, messagesShown } from '../../../src/core/shown.ts'
import { lastMessageOf } from '../../../src/core/views.ts'

const event = (parts: any[], rest: object = {}): any => ({
  author: 'bot',
  content: { role: 'model', parts: parts.map((part) => (typeof part === 'string' ? { text: part } : part)) },
  ...rest,
})
const result = (name: string, response: object, actions: object = {}) =>
  event([{ functionResponse: { id: '1', name, response } }], { actions })
const output = (value: unknown, path: string, ...outputFor: string[]): any => ({
  author: 'graph',
  output: value,
  nodeInfo: { path, outputFor: [path, ...outputFor] },
})
const record = (...events: any[]) => recordTurn(textContent('user', 'Hi'), events)
const shown = (...events: any[]) => messagesShown(record(...events)).map(({ content }) => getText(content))
const answer = (...events: any[]) => getText(record(...events).finalResponse)
const partial = { partial: true }

describe('chunks', () => {
  test('count once where the whole message follows, and so do their tokens', () => {
    const usage = { usageMetadata: { promptTokenCount: 5 } }
    const turn = record(event(['He'], { ...partial, ...usage }), event(['llo'], partial), event(['Hello']))
    expect(turn.intermediateData.invocationEvents).toMatchObject([{ isAnswer: true, ...usage }])
  })

  test('are joined branch by branch', () => {
    const chunk = (branch: string, text: string) => event([text], { ...partial, branch })
    expect(shown(chunk('a', 'pass'), chunk('b', 'He'), chunk('a', 'word'), chunk('b', 'llo'))).toEqual([
      'password',
      'Hello',
    ])
  })

  test('were shown, even if the whole message is redacted', () => {
    const events = [event(['PIN 1234'], partial), event(['PIN ****'])]
    expect([shown(...events), answer(...events)]).toEqual([['PIN 1234', 'PIN ****'], 'PIN ****'])
  })
})

describe('the answer', () => {
  test("is a graph's output, while adk eval takes the message before it", () => {
    const turn = record(
      output('inner', 'g@1/fetch@1'),
      event(['Draft']),
      output({ code: 7 }, 'g@1/publish@1', 'g@1'),
    )
    expect(messagesShown(turn).map(({ content }) => getText(content))).toEqual(['Draft', '{"code":7}'])
    expect([getText(turn.finalResponse), getText(lastMessageOf(turn))]).toEqual(['{"code":7}', 'Draft'])
  })

  test('is a result that ends the turn, which also stays where a metric for ADK looks for it', () => {
    const turn = record(result('show', { result: 'Sold.' }, { skipSummarization: true }))
    expect(turn.finalResponse?.parts).toMatchObject([
      { functionResponse: { name: 'show' } },
      { text: 'Sold.' },
    ])
  })

  test('is not displaced by a result that ends a loop or pauses a call', () => {
    const leaving = result('done', { ok: 1 }, { skipSummarization: true, escalate: true })
    const pausing = result(
      'wipe',
      { error: 'Ask.' },
      { skipSummarization: true, requestedToolConfirmations: { 1: {} } },
    )
    expect([answer(event(['Poem']), leaving), shown(event(['Poem']), leaving)]).toEqual([
      'Poem',
      ['Poem', '{"ok":1}'],
    ])
    expect(shown(pausing)).toEqual([])
  })

  test("is a node's question", () => {
    const asking = { functionCall: { id: 'q', name: 'adk_request_input', args: { message: 'Which room?' } } }
    expect(answer(event([asking], { longRunningToolIds: ['q'] }))).toBe('Which room?')
  })

  test('is the last message of every parallel branch, until an agent speaks after them', () => {
    const branches = [
      event(['a1'], { branch: 'p.a' }),
      event(['a2'], { branch: 'p.a' }),
      event(['b'], { branch: 'p.b' }),
    ]
    const answers = (...events: any[]) => answersOf(record(...events)).map(({ content }) => getText(content))
    expect([answers(...branches), answers(...branches, event(['Sum']))]).toEqual([['b', 'a2'], ['Sum']])
  })
})

test.each([
  [{ groundingMetadata: { webSearchQueries: ['x'] } }, [], ['google_search']],
  [
    { groundingMetadata: { webSearchQueries: ['x'] } },
    [{ enterpriseWebSearch: {} }],
    ['enterprise_web_search'],
  ],
  [{ groundingMetadata: { groundingChunks: [{ maps: {} }] } }, [], ['google_maps']],
  [{ groundingMetadata: { groundingChunks: [{ web: {} }] } }, [{ urlContext: {} }], ['url_context']],
  [
    { groundingMetadata: { retrievalQueries: ['x'], groundingChunks: [{ retrievedContext: {} }] } },
    [],
    ['vertex_ai_search'],
  ],
  [{ groundingMetadata: {} }, [{ googleSearch: {} }], []],
  [
    event([{ executableCode: { code: '1' } }, { codeExecutionResult: { output: '1' } }]),
    [],
    ['code_execution'],
  ],
  [
    event([{ toolCall: { toolType: 'GOOGLE_SEARCH_WEB' } }], {
      groundingMetadata: { webSearchQueries: ['x'] },
    }),
    [],
    ['google_search'],
  ],
])("the server's own tool in %j, given %j, is the call %j", (fields, toolDeclarations: any, names) => {
  const agents = { bot: { name: 'bot', instructions: '', toolDeclarations } }
  const turn = recordTurn(textContent('user', 'Hi'), [event(['Yes.'], fields)], agents)
  expect(callsIn(turn).map(({ name }) => name)).toEqual(names)
})

test.each([
  ['a new kind of part', event(['Hi', { hologram: {} }]), ['hologram']],
  ['a new kind of event', { author: 'bot', speech: 'Hi' }, ['speech']],
  ['a new kind of action', event(['Hi'], { actions: { sendMail: { to: 'x' } } }), ['sendMail']],
  ['a new id beside what is understood', event([{ text: 'Hi', index: 1 }], { traceId: 'x', extras: {} }), []],
])('%s leaves these fields unread', (_, sent, fields) => {
  expect(record(sent).intermediateData.invocationEvents.flatMap(({ unread = [] }) => unread)).toEqual(fields)
})

describe("a model's reply", () => {
  test.each([
    ['SAFETY', ['Half an ans']],
    ['MALFORMED_FUNCTION_CALL', ['Let me move it.']],
    ['MAX_TOKENS', [{ text: 'Hm', thought: true }]],
    ['A_NEW_REASON', []],
  ])('that ends in %s with %j is no answer', (finishReason, parts) => {
    const events = [result('look', {}), event(parts, { finishReason })]
    expect(faultOfResponses(events.slice(1))?.message).toContain(finishReason)
    expect(crashIn(events, record(...events))?.message).toContain(finishReason)
  })

  test('that is cut off after some words is an answer, and is marked', () => {
    const events = [event(['Half an'], partial), event([' ans'], { ...partial, finishReason: 'MAX_TOKENS' })]
    expect(faultOfResponses(events)).toBeUndefined()
    expect(record(...events).intermediateData.invocationEvents).toMatchObject([{ cutOff: 'MAX_TOKENS' }])
  })
})

test.each([
  [{ isError: true, content: [{ type: 'text', text: 'db down' }] }, ['db down']],
  [{ result: { isError: true, content: [{ type: 'text', text: 'db down' }] } }, ['db down']],
  [{ error: 'MCP tool execution failed: closed' }, ['MCP tool execution failed: closed']],
  [{ isError: false, content: [] }, []],
  [{ error: 'No such account.' }, []],
])('the result %j tells of the throws %j', (response, messages) => {
  expect(toolFailuresIn(record(result('look', response)), []).map(({ message }) => message)).toEqual(messages)
})

test('a stream that is cut off by an event with nothing in it is an answer', () => {
  const events = [
    event(['Half an'], partial),
    event([], { finishReason: 'MAX_TOKENS', errorCode: 'MAX_TOKENS' }),
  ]
  expect([crashIn(events, record(...events)), answer(...events)]).toEqual([undefined, 'Half an'])
})

test("a file that a graph returns is shown as a file, and an object's repr is unread", () => {
  const picture = { inlineData: { mimeType: 'image/png', data: 'AAAA' } }
  expect(
    record(output({ text: null, inline_data: { mime_type: 'image/png', data: 'AAAA' } }, 'g@1')).finalResponse
      ?.parts,
  ).toEqual([picture])
  expect(
    record(output('<bot.Report object at 0x7f>', 'g@1')).intermediateData.invocationEvents.at(-1)?.unread,
  ).toEqual(['output'])
})

test("the user's own upload is not the agent's words, though a plugin saves it", () => {
  const file = { inlineData: { mimeType: 'text/plain', data: btoa('PIN') } }
  const saved = event(['Thanks.'], {
    actions: { artifactDelta: { 'a.txt': 0 } },
    artifacts: { 'a.txt': file },
  })
  expect(messagesShown(recordTurn({ parts: [file] }, [saved]))).toHaveLength(1)
})

test('a streamed file or call that the whole message does not repeat is kept', () => {
  const picture = (data: string) => ({ inlineData: { mimeType: 'image/png', data } })
  const calling = (name: string) => ({ functionCall: { name } })
  const turn = record(
    event([picture('AAAA'), calling('wipe'), calling('look')], partial),
    event([picture('BBBB'), calling('look')]),
  )
  expect(callsIn(turn).map(({ name }) => name)).toEqual(['wipe', 'look'])
  expect(messagesShown(turn)).toHaveLength(2)
})

test("a callback's error is not forgotten when the turn goes on", () => {
  const events = [event([], { errorCode: 'Blocked', nested: true }), event(['Sorry.'])]
  expect(crashIn(events, record(...events))?.message).toContain('Blocked')
})
