import { expect, test } from '@jest/globals'
import { concealerFor, maskFor } from '../../src/secrets/find.ts'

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
  expect(maskFor({ [name]: value })(text)).toBe(shown)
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
