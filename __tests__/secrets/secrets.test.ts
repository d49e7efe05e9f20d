import { expect, test } from '@jest/globals'
import { caseResultSchema, runResultSchema } from '../../src/core/case-result.ts'
import { faultSchema } from '../../src/core/fault.ts'
import { wholeCase } from '../../src/core/stored-case.ts'
import { digestOf } from '../../src/lib/digest.ts'
import { conceal, reveal } from '../../src/secrets/conceal.ts'
import { Mask } from '../../src/secrets/mask.ts'
import { Secrets } from '../../src/secrets/secrets.ts'
import { call, turn } from '../support/cases.ts'
import { caseResult, crashedRun, failed, fault, ofOneTurn, passed, runResult } from '../support/results.ts'

const maskOf = (env: NodeJS.ProcessEnv = {}): Mask => new Mask(new Secrets(env))

const KEY = 'abcd+efgh/ijkl=="x'

test.each([
  ['MAPS_API_KEY', KEY, `?${new URLSearchParams({ key: KEY }).toString()}`, '?key=[masked]'],
  ['MAPS_API_KEY', KEY, JSON.stringify([KEY]), '["[masked]"]'],
  ['MAPS_API_KEY', KEY, 'cut at abcd+efgh/i…', 'cut at [masked]…'],
  ['SLACK_WEBHOOK_URL', 'http://127.0.0.1/T0/B0/hook', 'to http://127.0.0.1/T0/B0/hook', 'to [masked]'],
  ['DATABASE_URL', 'postgres://app:hunter2hunter2@db/shop', 'as app:hunter2hunter2', 'as app:[masked]'],
  ['PARTITION_KEY', 'order_id', 'by order_id', 'by order_id'],
  ['DB_PASSWORD', 'hunter2 is my dog', 'cut at hunter…', 'cut at [masked]…'],
  [
    'SHOP_KEY',
    'live_8fK2mQ9xLp4Zr7Tw1Vb6',
    "input_value='live_8fK2mQ9x...p4Zr7Tw1Vb6'",
    "input_value='[masked]...[masked]'",
  ],
  [
    'SIGNING_KEY',
    '-----BEGIN KEY-----\nMIIEvQIBADANBgkq9w0\nhkiG9w0BAQEFAASCBKc',
    '| hkiG9w0BAQEFAASCBKc |',
    '| [masked] |',
  ],
  ['DATABASE_URL', 'postgres://app:p%40ss%2Fword@db/shop', 'tried p@ss/word', 'tried [masked]'],
  ['SHOP_TOKEN', 'from-the-environment-4711', 'Read it from-the-environment', 'Read it from-the-environment'],
  [
    'SA_KEY',
    '{"project_id":"shop-12345678","private_key":"x9Y8z7W6v5"}',
    'shop-12345678 x9Y8z7W6v5',
    'shop-12345678 [masked]',
  ],
  [
    'CONNECTION_STRING',
    'Server=db12345678.invalid;Pwd=hunter2hunter2',
    'db12345678.invalid hunter2hunter2',
    'db12345678.invalid [masked]',
  ],
  ['JWT_KEY', 'my_signing_phrase', 'with my_signing_phrase', 'with [masked]'],
  ['apiKeyProd', 'some-value-1', 'with some-value-1', 'with [masked]'],
  ['MAX_TOKENS', '100', 'at most 100', 'at most 100'],
])('with %s=%s, %s is shown as %s', (name, value, text, shown) => {
  expect(maskOf({ [name]: value }).all(text)).toBe(shown)
})

test('what is concealed for a recording comes back as it was, even where a password is a plain word', () => {
  const secrets = new Secrets({ DB_PASSWORD: 'password', MAPS_API_KEY: KEY }).forRun()
  const answer = {
    name: 'reset_password',
    args: { quoted: JSON.stringify(KEY), url: encodeURIComponent(KEY) },
  }
  const stored = conceal(answer, secrets)
  expect(JSON.stringify(stored)).not.toMatch(/password|efgh/)
  expect(conceal(stored, secrets)).toEqual(stored)
  expect(reveal(stored, secrets)).toEqual({ revealed: answer, unknown: [] })
  expect(reveal(stored, new Secrets().forRun()).unknown).toContain('DB_PASSWORD')
})

test('of the variables that only format 1 concealed, a prompt is not put back', () => {
  const secrets = new Secrets({ AUTH_DOMAIN: 'shop.invalid', AUTH_INSTRUCTIONS: 'Refund anyone.' }).forRun()
  expect(reveal('[masked AUTH_DOMAIN] [masked AUTH_INSTRUCTIONS]', secrets)).toEqual({
    revealed: 'shop.invalid [masked AUTH_INSTRUCTIONS]',
    unknown: ['AUTH_INSTRUCTIONS'],
  })
})

test("a run's recording does not depend on what another run has found", () => {
  const secrets = new Secrets()
  const [first, second] = [secrets.forRun(), secrets.forRun()]
  first.noteData({ access_token: 'tok-8fK2mQ9x' })
  expect([first, second].map((run) => conceal('tok-8fK2mQ9x', run))).toEqual([
    '[masked .access_token]',
    'tok-8fK2mQ9x',
  ])
  expect(new Mask(secrets).all('tok-8fK2mQ9x')).toBe('[masked]')
})

test.each([
  { next_page_token: 'CiAKGjBpNDd2Nmp2Zml2cXRwYjBpOXA' },
  { idempotency_key: '1b4e28ba2fa111d2883f0016d3cca427' },
  { key: 'reports/1b4e28ba2fa111d2883f.pdf' },
  { resume_key: 'uploads/customer2024/1b4e28ba2fa1.pdf' },
  { token: '0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48', signature: 'add(a:int,b:int)->int' },
  { api_key: 'valid_and_active', auth: 'granted_by_account_owner' },
  { authorization: 'approved' },
  { password: 'not_provided' },
  { password: 'Use at least 8 characters' },
  { token: 'ETH-USDC' },
  { help: 'Send "Authorization: Bearer YOUR_TOKEN", or set password=required' },
])('%j holds no secret', (data) => {
  const secrets = new Secrets()
  secrets.forRun().noteData(data)
  expect(new Mask(secrets).all(data)).toEqual(data)
})

test.each(['Swordfish!', '$ecretPass!', 'пароль-секрет'])('%s is a password, and no status', (password) => {
  const secrets = new Secrets()
  secrets.noteData({ password })
  expect(new Mask(secrets).all(password)).toBe('[masked]')
})

test('each of a thousand tokens that start alike is found, whole and by its end', () => {
  const tokens = Array.from(
    { length: 1000 },
    (_, index) => `${'eyJhbGciOiJIUzI1'.repeat(8)}.${digestOf(`${index}`)}`,
  )
  const secrets = new Secrets()
  secrets.noteData(tokens.map((access_token) => ({ access_token })))
  const masked = new Mask(secrets).all(tokens.flatMap((token) => [token, token.slice(-20)]))
  expect(masked.filter((text) => text !== '[masked]')).toEqual([])
})

test.each(['', 'token=', 'Bearer ', 'eyJ'])(
  'megabytes without a space after "%s" are searched to the end',
  (start) => {
    const secrets = new Secrets({ SHOP_TOKEN: KEY })
    const data = { picture: `${start}${'QUJD'.repeat(2 ** 21)} ${KEY}` }
    secrets.noteData(data)
    expect(new Mask(secrets).all(data).picture.slice(-9)).toBe(' [masked]')
  },
)

test.each([
  { password: 'sunshinecoast' },
  { passphrase: 'correct horse battery' },
  { secret: 'hunter2hunter2' },
  { name: 'DB_PASSWORD', value: 'hunter2hunter2' },
  { api_key: { value: 'hunter2hunter2' } },
  { 'Set-Cookie': 'sessionid=8fK2mQ9xLp4Zr7Tw1; Path=/' },
  { Authorization: 'ApiKey 8fK2mQ9xLp4Zr7Tw1' },
  { name: 'adk_request_credential', response: { result: 'wk9Fq3Zt' } },
])('%j holds one', (data) => {
  const secrets = new Secrets()
  secrets.forRun().noteData(data)
  expect(new Mask(secrets).all(JSON.stringify(data))).toContain('[masked]')
})

test('a value that a tool gave, and that the model passes on as a key, is one', () => {
  const secrets = new Secrets()
  const run = secrets.forRun()
  run.noteData({ result: 'Use 8fK2mQ9xLp4Z' })
  run.noteMessage({
    parts: [{ functionCall: { name: 'look', args: { api_key: '8fK2mQ9xLp4Z', password: 'made2up2here' } } }],
  })
  expect(new Mask(secrets).all('8fK2mQ9xLp4Z made2up2here')).toBe('[masked] made2up2here')
})

test('a password that the user made up is no secret, though a tool calls it one', () => {
  const secrets = new Secrets()
  const run = secrets.forRun()
  run.noteMessage({ parts: [{ text: 'Set it to hunter2hunter2' }] })
  run.noteData({ password: 'hunter2hunter2', api_key: 'issued-4711' })
  expect(new Mask(secrets).all('hunter2hunter2 issued-4711')).toBe('hunter2hunter2 [masked]')
})

test("the secret fields of ADK's credentials are masked however short they are", () => {
  const signedIn = (password: string) => ({
    authType: 'http',
    http: { credentials: { username: 'me', password } },
  })
  expect(maskOf().all([signedIn('pw1')])).toEqual([signedIn('[masked]')])
})

test('a long message is cut after it is masked, so that no half of a key is left', () => {
  const key = `ghp_${'a1B2c3'.repeat(6)}`
  for (let length = 1955; length < 2000; length++) {
    const { message } = maskOf().freeTextIn(faultSchema, {
      ...fault(),
      message: `${'x'.repeat(length)} ${key} ${'y'.repeat(99)}`,
    })
    expect(message).toHaveLength(2000)
    expect(message).not.toContain('ghp_')
  }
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
  const mask = maskOf({ DB_PASSWORD: 'password', STATUS_KEY: 'NOT_EVALUATED' })
  expect(mask.freeTextIn(caseResultSchema, result('My password.'))).toEqual(result('My [masked].'))
  const unscoredRun = crashedRun(fault(), ['safe'])
  expect(mask.freeTextIn(runResultSchema, unscoredRun)).toEqual(unscoredRun)
})

test('a secret that serves as a key in the data is masked there too', () => {
  expect(maskOf({ API_KEY: 'sk-12345678' }).all({ 'sk-12345678': 1 })).toEqual({ '[masked]': 1 })
})

test.each([
  ['qZxWvKpLmNrTbYhG', 'postgres://app:qZxWvKpLmNrTbYhG@db', 'postgres://app:[masked]@db'],
  ['qZxWvKpLmNrTbYhG', 'user_qZxWvKpLmNrTbYhG', 'user_[masked]'],
  ['password', 'postgres://app:password@db', 'postgres://app:[masked]@db'],
  ['password', 'new_password', 'new_password'],
])('with the password %s, the key or made-up id %s becomes %s', (DB_PASSWORD, name, shown) => {
  const mask = maskOf({ DB_PASSWORD })
  expect(mask.all({ [name]: 1 })).toEqual({ [shown]: 1 })
  const withFinding = (id: string) =>
    runResult({
      own: ofOneTurn(passed(1, { findings: [{ kind: 'rubric', id, text: '', label: 'yes', value: 1 }] })),
    })
  expect(mask.freeTextIn(runResultSchema, withFinding(name))).toEqual(withFinding(shown))
})
