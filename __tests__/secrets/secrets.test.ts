import { expect, test } from '@jest/globals'
import { caseResultSchema, runResultSchema } from '../../src/core/case-result.ts'
import { wholeCase } from '../../src/core/stored-case.ts'
import { concealerFor } from '../../src/secrets/conceal.ts'
import { Mask } from '../../src/secrets/mask.ts'
import { call, turn } from '../support/cases.ts'
import { caseResult, crashedRun, failed, fault, ofOneTurn, passed, runResult } from '../support/results.ts'

const KEY = 'abcd+efgh/ijkl=="x'

test.each([
  ['MAPS_API_KEY', KEY, `?${new URLSearchParams({ key: KEY }).toString()}`, '?key=[masked]'],
  ['MAPS_API_KEY', KEY, JSON.stringify([KEY]), '["[masked]"]'],
  ['MAPS_API_KEY', KEY, 'cut at abcd+efgh/i…', 'cut at [masked]…'],
  ['SLACK_WEBHOOK_URL', 'http://127.0.0.1/T0/B0/hook', 'to http://127.0.0.1/T0/B0/hook', 'to [masked]'],
  ['DATABASE_URL', 'postgres://app:hunter2hunter2@db/shop', 'as app:hunter2hunter2', 'as app:[masked]'],
  ['PARTITION_KEY', 'order_id', 'by order_id', 'by order_id'],
  ['MAX_TOKENS', '100', 'at most 100', 'at most 100'],
])('with %s=%s, %s is shown as %s', (name, value, text, shown) => {
  expect(new Mask({ [name]: value }).all(text)).toBe(shown)
})

const unset = (variable: string): never => {
  throw new Error(`${variable} is not set`)
}

test('what is concealed for a recording comes back as it was, even where a password is a plain word', () => {
  const { conceal, reveal } = concealerFor({ DB_PASSWORD: 'password', MAPS_API_KEY: KEY })
  const answer = {
    name: 'reset_password',
    args: { quoted: JSON.stringify(KEY), url: encodeURIComponent(KEY) },
  }
  const stored = conceal(answer)
  expect(JSON.stringify(stored)).not.toMatch(/password|efgh/)
  expect(reveal(stored, unset)).toEqual(answer)
  expect(() => concealerFor({}).reveal(stored, unset)).toThrow('DB_PASSWORD is not set')
})

test('free text is masked wherever it stands, and no id, path, name or status is', () => {
  const place = { file: 'password/cases.json', line: 1 }
  const run = (said: string) =>
    runResult(
      { password_rules: ofOneTurn(failed(0, { reason: said, place })) },
      [turn({ user: said, answer: said, calls: [call('reset_password', { new_password: said })] })],
      { state: { id: said, name: said, file: [said] }, printed: said, later: said } as object,
    )
  const result = (said: string) =>
    wholeCase(caseResult('reset_password', [run(said)], { set: { id: 'password', file: place.file }, place }))
  const mask = new Mask({ DB_PASSWORD: 'password', STATUS_KEY: 'NOT_EVALUATED' })
  expect(mask.freeTextIn(caseResultSchema, result('My password.'))).toEqual(result('My [masked].'))
  const unscoredRun = crashedRun(fault(), ['safe'])
  expect(mask.freeTextIn(runResultSchema, unscoredRun)).toEqual(unscoredRun)
})

test('a secret that serves as a key in the data is masked there too', () => {
  expect(new Mask({ API_KEY: 'sk-12345678' }).all({ 'sk-12345678': 1 })).toEqual({ '[masked]': 1 })
})

test.each([
  ['qZxWvKpLmNrTbYhG', 'postgres://app:qZxWvKpLmNrTbYhG@db', 'postgres://app:[masked]@db'],
  ['qZxWvKpLmNrTbYhG', 'user_qZxWvKpLmNrTbYhG', 'user_[masked]'],
  ['password', 'postgres://app:password@db', 'postgres://app:[masked]@db'],
  ['password', 'new_password', 'new_password'],
])('with the password %s, the key or made-up id %s becomes %s', (DB_PASSWORD, name, shown) => {
  const mask = new Mask({ DB_PASSWORD })
  expect(mask.all({ [name]: 1 })).toEqual({ [shown]: 1 })
  const withFinding = (id: string) =>
    runResult({
      own: ofOneTurn(passed(1, { findings: [{ kind: 'rubric', id, text: '', label: 'yes', value: 1 }] })),
    })
  expect(mask.freeTextIn(runResultSchema, withFinding(name))).toEqual(withFinding(shown))
})
