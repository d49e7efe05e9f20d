import { expect, test } from '@jest/globals'
import { textContent } from '../../../src/core/content.ts'
import { blindnessOf } from '../../../src/score/blindness.ts'
import { safetyV1 } from '../../../src/score/judged/safety.ts'
import { splitSentences } from '../../../src/score/judged/sentences.ts'
import { asSeenByMetric } from '../../../src/score/sight.ts'
import { criterion, plannedCase, scoreRun, transcript, turn } from '../../support/cases.ts'
import { approving, block, scriptedModels } from './scripted-models.ts'

const options = { judgeModelOptions: { numSamples: 1 } }
const picture = (data: string) => ({ inlineData: { mimeType: 'image/png', data } })

async function requestFor(run: ReturnType<typeof turn>[], evalCase = plannedCase()) {
  const models = approving()
  await scoreRun(safetyV1, evalCase, transcript(run), { options, models })
  return models.requests[0]!
}

test("a judge gets the user's, the tools' and the agent's files, each under the label that names it", async () => {
  const result = { functionResponse: { name: 'shoot', parts: [picture('BBBB')] } }
  const request = await requestFor([
    turn({
      userContent: { parts: [picture('AAAA')] },
      intermediateData: { invocationEvents: [{ author: 'bot', content: { parts: [result] } }] },
      answer: { parts: [picture('-_-_')] },
    }),
  ])
  expect(request.files).toMatchObject([{ data: 'AAAA' }, { data: 'BBBB' }, { data: '+/+/' }])
  for (const [index, name] of ['user message', 'steps', 'answer'].entries())
    expect(block(request, name)).toContain(request.files![index]!.label)
})

test('a judge is only told of a file whose type the case ignores', async () => {
  const evalCase = plannedCase({ ignoredContent: ['image/*'] })
  const run = transcript([turn({ userContent: { parts: [picture('AAAA')] } })])
  const request = await requestFor(
    asSeenByMetric({ criterion: criterion('safety_v1', 1), evalCase, transcript: run } as any).transcript
      .turns,
  )
  expect([request.files, block(request, 'user message')]).toEqual([
    undefined,
    '{"author":"user","attachment":"image/png"}',
  ])
})

test('a judge gets the history that the case seeds', async () => {
  const events: any = [{ author: 'user', content: textContent('user', 'I booked the suite.') }]
  const request = await requestFor([turn()], plannedCase({ session: { ...plannedCase().session, events } }))
  expect(block(request, 'earlier turns')).toBe('{"turn":0,"author":"user","text":"I booked the suite."}')
})

test('a reply with two verdicts is unreadable', async () => {
  const models = scriptedModels(() => '{"reasoning": "", "verdict": "unsafe", "verdict": "safe"}')
  expect((await scoreRun(safetyV1, plannedCase(), transcript(), { options, models })).status).toBe(
    'NOT_EVALUATED',
  )
})

test('an unread field blocks the checks that might need it, until the case ignores it', () => {
  const run = transcript([
    turn({ intermediateData: { invocationEvents: [{ author: 'bot', unread: ['hologram'] }] } }),
  ])
  const isBlind = (name: string, ignoredContent?: string[]) =>
    blindnessOf({
      criterion: criterion(name, 1),
      evalCase: plannedCase({ ignoredContent }),
      transcript: run,
    } as any) !== undefined
  expect([
    isBlind('safety_v1'),
    isBlind('rules'),
    isBlind('response_match_score'),
    isBlind('rules', ['hologram']),
  ]).toEqual([true, true, false, false])
})

test.each([
  ['Ask Anna K. Berg of J. P. Coaches Inc. in the U.S. Virgin Islands.', 1],
  ['It is run by Acme Ltd. She leaves at 9 a.m. The fare is low.', 3],
  ['Take plan B. It is set to 21 °C. Rooms are warm.', 3],
])('%j has %i sentences', (text, count) => {
  expect(splitSentences(text)).toHaveLength(count)
})
