import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { PERSONAS } from '../../../src/converse/users/personas.ts'
import type { Part } from '../../../src/core/content.ts'
import type { InvocationEvent } from '../../../src/core/invocation.ts'
import type { LabelledConversation } from '../../../src/core/label.ts'
import type { Metric, ScoringInput } from '../../../src/core/metric.ts'
import { formatJson } from '../../../src/formats/json-text.ts'
import { packConversation } from '../../../src/formats/labels/pack.ts'
import { asSeenByMetric } from '../../../src/score/sight.ts'
import { approving, JUDGED_METRICS, rubric } from '../../score/judged/scripted-models.ts'
import { call, criterion, expectedTurn, plannedCase, transcript, turn } from '../../support/cases.ts'
import { labelsIn } from './reading.ts'

const by = (author: string, parts: Part[], rest: Partial<InvocationEvent> = {}): InvocationEvent => ({
  author,
  content: { role: 'model', parts },
  ...rest,
})

const agent = (instructions: string) => ({
  agentDetails: {
    home: {
      name: 'home',
      instructions,
      toolDeclarations: [{ functionDeclarations: [{ name: 'thermostat', default_room: null }] }],
    },
  },
})

/** All that a judge can be shown, and much that it never is. `noise` stands for what differs between runs. */
function conversation(noise = 'NOISE'): LabelledConversation {
  const id = noise
  const picture = { inlineData: { mimeType: 'image/png', data: 'iVBORw0KGgo=' } }
  const args = { room_id: 12345678901234567890n, ['__proto__']: 1, unit: null, _auth_prefix_key: noise }
  const approval = { id: 'wf_tool_confirmation:1', name: 'adk_request_input' }
  const events = [
    by(
      'home',
      [
        { text: noise, thought: true },
        { text: 'One moment.' },
        { functionCall: { id, name: 'thermostat', args } },
      ],
      {
        usageMetadata: { totalTokenCount: noise.length },
        modelVersion: noise,
      },
    ),
    by('heating', [{ functionCall: call('open_valve') }], { nested: true }),
    by('home', [{ functionResponse: { id, name: 'thermostat', response: { set: 21.5 }, parts: [picture] } }]),
    by('home', [{ functionCall: { id, name: 'adk_request_credential', args: { secret: noise } } }]),
    by('home', [{ functionCall: { ...approval, args: { payload: { tool_name: 'boost', args: {} } } } }]),
    by('user', [{ functionResponse: { ...approval, response: { confirmed: true } } }]),
    by('home', [{ executableCode: { code: 'print(21)' } }, { codeExecutionResult: { output: '21' } }]),
    by('home', [{ functionCall: call('set_model_response', { degrees: 21 }) }]),
    { author: 'home', node: { name: 'check', output: null } },
    {
      author: 'home',
      groundingMetadata: { webSearchQueries: ['bedroom'], searchEntryPoint: { html: noise } },
    },
    by('weather', [{ text: 'It is cold outside.' }], { branch: 'both.weather' }),
    { author: 'rooms', branch: 'both.rooms', isAnswer: true as const },
  ]
  return {
    from: { file: 'home.evalset.json', id: 'warm_bedroom' },
    history: [by('user', [{ text: 'I sleep upstairs.' }, { fileData: { fileUri: 'gs://home/plan.pdf' } }])],
    turns: [
      turn({ user: 'Hello', answer: 'Which room?', appDetails: agent('Run the house.') }),
      turn({
        user: 'Wait.',
        answer: 'Yes.',
        appDetails: agent('Run the house.'),
        calls: [call('set_model_response')],
      }),
      turn({
        invocationId: id,
        duration: noise.length,
        userContent: { parts: [{ text: 'Warm this one.' }, picture] },
        answer: 'It is set to 21.\r\nGood\u202e night. '.repeat(2).trim(),
        intermediateData: { invocationEvents: events },
        appDetails: agent('Run the house. It is night.'),
      }),
    ],
    expected: [
      turn({ answer: 'Which room?' }),
      turn({ answer: 'Of course.', calls: [call('set_model_response')] }),
      turn({
        answer: 'It is at 21 now.',
        intermediateData: {
          invocationEvents: [
            by('home', [{ text: 'Right away.' }, { functionCall: call('thermostat', { noise }) }]),
          ],
        },
      }),
    ],
    scenario: { startingPrompt: 'Hello', conversationPlan: 'Have it warmed.', userPersona: PERSONAS.EXPERT },
  }
}

function fileOf(whole: LabelledConversation) {
  const { conversation: packed, agents } = packConversation(whole)
  const labels = [{ turn: 3, metric: 'safety_v1', verdict: 'pass' }]
  return formatJson({ version: 1, conversations: [{ ...packed, labels }], agents })
}

async function requestsAbout(whole: LabelledConversation, metric: Metric, everything: boolean) {
  const rubrics = metric.rubricType && { rubrics: [rubric('limit'), rubric('tone')] }
  const options = metric.options.parse({ ...rubrics, includeIntermediateResponsesInFinal: everything })
  const models = approving()
  const evalCase = plannedCase({
    turns: whole.expected.map((invocation) => ({ ...expectedTurn(), invocation })),
    scenario: metric.name.includes('simulator') ? whole.scenario : undefined,
    session: { ...plannedCase().session, events: whole.history as never },
    simulator: { maxAllowedInvocations: 20, includeFunctionCalls: everything },
  })
  const input: ScoringInput<unknown> = {
    criterion: criterion(metric.name, 1, { options }),
    evalCase,
    transcript: transcript(whole.turns),
    models,
    signal: new AbortController().signal,
  }
  await metric.score(asSeenByMetric(input))
  return models.requests
}

const STORED = readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8')

describe.each([
  ['a new file', () => fileOf(conversation())],
  ['the stored file of version 1', () => STORED],
])('a label from %s', (_, text) => {
  test.each(JUDGED_METRICS)('has $name ask what it asked of the run', async (metric) => {
    const { labels, problems } = labelsIn({ 'labels.json': text() })
    expect(problems).toEqual([])
    for (const everything of [false, true]) {
      const original = await requestsAbout(conversation(), metric, everything)
      expect(original.length).toBeGreaterThan(0)
      expect(await requestsAbout(labels[0]!.conversation, metric, everything)).toEqual(original)
    }
  })
})

test('the file holds nothing that differs between runs, and each set-up of an agent once', () => {
  const text = fileOf(conversation())
  expect(text).not.toContain('NOISE')
  expect(fileOf(conversation('another run'))).toBe(text)
  expect(text.match(/"instructions": ".*"/g)).toEqual([
    '"instructions": "Run the house."',
    '"instructions": "Run the house. It is night."',
  ])
})
