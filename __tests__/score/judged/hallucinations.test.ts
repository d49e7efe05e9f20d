import { expect, test } from '@jest/globals'
import { hallucinationsV1 } from '../../../src/score/judged/hallucinations.ts'
import { splitSentences } from '../../../src/score/judged/sentences.ts'
import { at, scoreRun, simulatedCase, transcript, turn } from '../../support/cases.ts'
import { approving, block, fill, scriptedModels } from './scripted-models.ts'

const said = (text: string) => ({ author: 'agent', content: { parts: [{ text }] } })

test.each([
  ['It is 21.5 degrees. Is that warm?', ['It is 21.5 degrees.', 'Is that warm?']],
  ['Ask Dr. Lee, e.g. Monday. Bye.', ['Ask Dr. Lee, e.g. Monday.', 'Bye.']],
  ['Steps:\r\n1. Open it\n2. Shut it\n\n---\n- Done', ['Steps:', '1. Open it', '2. Shut it', '- Done']],
  ['晴れです。暖かいです。', ['晴れです。', '暖かいです。']],
  ['See:\n| a | b |\n| 1 | 2 |\nEnd.', ['See:', '| a | b |\n| 1 | 2 |', 'End.']],
  ['Run:\n```sh\nls\npwd\n```\nEnd.', ['Run:', '```sh\nls\npwd\n```', 'End.']],
  ['42.', ['42.']],
  ['See a.invalid/?Q=1 or ab.Cd.Ef. Bye.', ['See a.invalid/?Q=1 or ab.Cd.Ef.', 'Bye.']],
  ['👍', ['👍']],
  [' \n', []],
])('%j is split into %j', (text, sentences) => {
  expect(splitSentences(text)).toEqual(sentences)
})

test('no cut falls inside a secret', () => {
  const sentences = splitSentences('It is Red fox. Blue\nhen. Keep it.', [{ start: 6, end: 23 }])
  expect(sentences).toEqual(['It is Red fox. Blue\nhen.', 'Keep it.'])
})

test("a simulated conversation is scored, with each sentence's label kept", async () => {
  const models = scriptedModels((request) =>
    fill(request, (key) => (key === 'sentence_2' ? 'contradictory' : undefined)),
  )
  const run = transcript([turn({ answer: 'It is on. It is 30 degrees.' })])
  expect((await scoreRun(hallucinationsV1, simulatedCase(), run, { models })).turns).toEqual([
    {
      status: 'FAILED',
      value: 0.5,
      place: at(1),
      reason: 'Sentence 2 is contradictory: Reason for sentence_2.',
      findings: [
        expect.objectContaining({
          kind: 'sentence',
          id: '1',
          text: 'It is on.',
          label: 'supported',
          value: 1,
        }),
        expect.objectContaining({ id: '2', text: 'It is 30 degrees.', label: 'contradictory', value: 0 }),
      ],
    },
  ])
  expect(models.requests).toHaveLength(1)
})

test('grounding metadata is evidence', async () => {
  const groundingMetadata = { groundingChunks: [{ retrievedContext: { text: 'We open at nine.' } }] }
  const models = approving()
  const intermediateData = { invocationEvents: [{ author: 'agent', groundingMetadata }] }
  await scoreRun(
    hallucinationsV1,
    simulatedCase(),
    transcript([turn({ answer: 'At nine.', intermediateData })]),
    { models },
  )
  expect(block(models.requests[0]!, 'steps')).toContain('We open at nine.')
})

test('text on the way is held against what was known by then', async () => {
  const result = {
    author: 'agent',
    content: { parts: [{ functionResponse: { name: 'look', response: { on: true } } }] },
  }
  const run = transcript([
    turn({ answer: 'It is on.', intermediateData: { invocationEvents: [said('Surely on.'), result] } }),
  ])
  const models = approving()
  await scoreRun(hallucinationsV1, simulatedCase(), run, {
    models,
    options: { evaluateIntermediateNlResponses: true },
  })
  expect(
    models.requests.map((it) => [block(it, 'answer'), block(it, 'steps')!.includes('"on":true')]),
  ).toEqual([
    ['Surely on.', false],
    ['It is on.', true],
  ])
})

test('a silent turn does not count, and a silent conversation is unscored', async () => {
  const score = (...answers: (string | undefined)[]) =>
    scoreRun(hallucinationsV1, simulatedCase(), transcript(answers.map((answer) => turn({ answer }))), {
      models: approving(),
    })
  expect(await score(undefined, 'Hi.')).toMatchObject({
    value: 1,
    turns: [{ status: 'NOT_APPLICABLE' }, { value: 1 }],
  })
  expect(await score(undefined)).toMatchObject({
    status: 'NOT_EVALUATED',
    fault: { cause: 'missing evidence' },
  })
})
