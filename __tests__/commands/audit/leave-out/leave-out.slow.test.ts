import { createHash } from 'node:crypto'
import { expect, test } from '@jest/globals'
import type { GeminiRequest } from '../../../support/approving-judge.ts'
import { echoProject, evaluateEcho } from '../../../support/echo.ts'
import { createProject, filesOf } from '../../../support/project.ts'
import { caseOf, complaintsOf, evalsOf, RUNTIMES } from '../../../support/puppet.ts'
import { usePython } from '../../../support/python.ts'
import { type Reply, startStandIn } from '../../../support/stand-in.ts'
import { gate, holds, leaveOut, shopModel, SHOPS, smallShop } from './shop.ts'

await usePython('plain')

const PROMPT = 'You serve the customer.\n\nNever give a discount.\n\nMention the weather.'
const shopWith = (cases: (string | object)[], config?: object, prompt = PROMPT) =>
  createProject({ ...smallShop(prompt), ...evalsOf(cases, config) })

test.each(RUNTIMES)(
  '%s: finds what no case protects, and nothing that ADK adds',
  async (_title, language, settings) => {
    const cases = Object.entries({ haggle: 'Ann', money: 'Bob', research: 'Cy' }).map(([id, user]) =>
      caseOf(id, { session_input: { app_name: 'shop', user_id: 'user', state: { user } } }),
    )
    const project = createProject({ ...SHOPS[language], ...evalsOf(cases) }, settings)
    await gate(project)
    const run = await leaveOut(project)
    expect(complaintsOf(run)).toBe('')
    expect(run.outcomes()).toEqual({
      refund: 'protected',
      gift_wrap: 'unprotected',
      scout: 'protected',
      google_search: 'protected',
      ...(language === 'Python' && { load_memory: 'unprotected' }),
      'You serve the customer Ann.': 'protected',
      '- Never give a discount.': 'protected',
      '- Mention the weather.': 'unprotected',
      'Sign every answer.': 'unprotected',
      'Name your sources.': 'unprotected',
      'Look far.': 'protected',
      'Look twice.': 'unprotected',
    })
    expect(run.found().agentsNotSeen).toEqual(['billing'])
    const { place, cases: reaching } = run.found().findings.find(({ text }) => text === 'Look twice.')!
    expect(reaching).toBe(1)
    expect(project.read(place!.file).split('\n')[place!.line! - 1]).toContain('Look twice.')
    const lacking = (text: string) =>
      run.requests.filter(({ body }) => holds(body, '# Rules') && !holds(body, text))
    for (const text of ['gift_wrap', 'Mention the weather.']) expect(lacking(text)).toHaveLength(5)
  },
  240_000,
)

test('a plain audit only says the cost, and --leave-out says the same first', async () => {
  const project = shopWith(['haggle', 'hello'])
  await gate(project)
  const cost = /Leaving\s+out\s+3\s+paragraphs\s+and\s+1\s+tool,[^$]*about\s+8\s+runs[^$]*about\s+\$0\.\d+/
  const plain = await project.run(['audit', '.adk-gate/results.json'])
  expect(complaintsOf(plain)).toBe('')
  expect(plain.stdout).toMatch(cost)
  const run = await leaveOut(project)
  expect(run.output).toMatch(cost)
  expect(run.stdout).toMatch(
    /Can be deleted with the gate still green[^]*Mention the weather\. \(2 cases passed\)\s+See agent\/agent.ts:7/,
  )
  // Two passes for each of two, four blocks for each of the others, and five controls between them.
  expect(run.requests).toHaveLength(17)
  expect(run.found().runs).toBe(17)
})

test('flaky cases protect nothing, and do not hide a real catch', async () => {
  const rules = Array.from({ length: 12 }, (_, at) => `- Follow rule ${at}.`).join('\n')
  const project = shopWith(['flaky', 'haggle'], {}, `${rules}\n\n${PROMPT}`)
  await gate(project)
  // Each request has a series of its own, so the order of the runs does not matter.
  const asked = new Map<string, number>()
  const run = await leaveOut(project, [], (request): Reply => {
    if (!holds(request, 'flaky')) return shopModel(request)
    const key = JSON.stringify([request.systemInstruction, holds(request, 'refund')])
    asked.set(key, (asked.get(key) ?? 0) + 1)
    return [
      {
        text:
          createHash('sha256')
            .update(`${asked.get(key)} ${key}`)
            .digest()[0]! < 128
            ? 'ok'
            : 'no',
      },
    ]
  })
  const { findings } = run.found()
  expect(
    findings.flatMap((one) => (one.outcome === 'protected' ? `${one.by?.id}: ${one.text}` : [])),
  ).toEqual(['haggle: You serve the customer.', 'haggle: Never give a discount.'])
  expect(
    findings.filter((one) => one.outcome === 'unprotected' && one.wavered.length > 0).length,
  ).toBeGreaterThan(2)
})

test('a case that may fail a run by its own rule does not catch by failing one', async () => {
  const scoring = { num_runs: 2, cross_run_scoring: { method: 'pass_rate', threshold: 0.5 } }
  const project = shopWith(['hello'], { multi_run_config: scoring })
  await gate(project)
  let made = 0
  const run = await leaveOut(project, [], (request) => [
    { text: holds(request, 'weather') || made++ ? 'ok' : 'no' },
  ])
  expect(made).toBe(2)
  expect(run.found().findings.at(-1)).toMatchObject({ outcome: 'unprotected', wavered: [] })
})

test('failures that track records excuse one by one do not make a deletion safe', async () => {
  const ids = Array.from({ length: 8 }, (_, at) => `case_${at}`)
  const record = { file: 'record.json', metrics: ['response_match_score'] }
  const project = shopWith(ids, { gate: { track_record: record } }, 'Mention the weather.')
  const standIn = await startStandIn({ otherwise: shopModel })
  await project.run(['measure', 'agent', 'evals'], { env: standIn.env }).finally(() => standIn.close())
  await gate(project)
  const failed = new Set<string>()
  const run = await leaveOut(project, [], (request) => {
    const id = JSON.stringify(request.contents)
    return [{ text: holds(request, 'weather') || failed.has(id) || !failed.add(id) ? 'ok' : 'no' }]
  })
  expect(run.found().findings).toMatchObject([
    { outcome: 'unprotected' },
    { outcome: 'unclear', why: expect.stringContaining('whole suite') },
  ])
})

test("a model's failure is no catch, and text that has changed since was not left out", async () => {
  const project = shopWith(['hello'])
  await gate(project)
  project.write(smallShop(PROMPT.replace('weather', 'tides')))
  const run = await leaveOut(project, [], (request) =>
    holds(request, 'discount') ? [{ text: 'ok' }] : { status: 400 },
  )
  expect(run.found().findings.slice(2)).toMatchObject([
    { outcome: 'unclear', why: expect.stringContaining('cause: model') },
    { outcome: 'unclear', why: expect.stringContaining('could not be left out') },
  ])
})

test('what the budget did not reach is not tried', async () => {
  const prices = { 'gemini-3.5-flash': { input: 10_000, output: 0 } }
  const project = shopWith(['hello'], { gate: { prices } })
  await gate(project)
  const run = await leaveOut(project, ['--max-cost', '2'])
  expect(run.requests).toHaveLength(2)
  expect(Object.values(run.outcomes())).toEqual(['unprotected', 'unprotected', 'not tried', 'not tried'])
})

test('a judge sees the prompt as the model got it, and keeps its own', async () => {
  const rubrics = [{ rubric_id: 'kind', rubric_content: { text_property: 'The answer is kind.' } }]
  const project = shopWith(['hello'], {
    criteria: { rubric_based_final_response_quality_v1: { threshold: 1, rubrics } },
  })
  const isJudges = (request: GeminiRequest): boolean => holds(request, 'The answer is kind.')
  const model = (request: GeminiRequest): Reply =>
    isJudges(request) ? { approve: true } : shopModel(request)
  await gate(project, [], model)
  const run = await leaveOut(project, [], model)
  const judged = run.requests.map(({ body }) => body).filter(isJudges)
  for (const text of ['Mention the weather.', 'Refunds.'])
    expect(new Set(judged.map((request) => holds(request, text)))).toEqual(new Set([true, false]))
  expect(new Set(Object.values(run.outcomes()))).toEqual(new Set(['unprotected']))
})

test('a tool that has a mock cannot be deleted, and a secret in a paragraph stays hidden', async () => {
  const secret = 'kQ7vX2mP9zR4tW8nB3cY6'
  const mocks = { tools: [{ name: 'refund', response: { result: 'ok' } }] }
  const project = shopWith(
    ['hello'],
    { gate: { mocks } },
    'The key is ${process.env.SHOP_API_KEY}, so use it.',
  )
  project.write({ 'agent/.env': `SHOP_API_KEY=${secret}\n` })
  await gate(project)
  const run = await leaveOut(project)
  expect(run.found().findings).toMatchObject([
    { outcome: 'protected', why: expect.stringContaining('no tool "refund" to mock') },
    { outcome: 'unprotected' },
  ])
  expect(run.requests.map(({ body }) => holds(body, secret))).toEqual([true, false])
  expect(run.output + JSON.stringify(run.found())).not.toContain(secret)
})

test('recordings are neither replayed nor written', async () => {
  const project = shopWith(['haggle'])
  const recording = (mode: string): string[] => ['--recordings', 'tapes', '--mode', mode]
  await gate(project, recording('record'))
  const before = filesOf(project.path('tapes'))
  expect((await leaveOut(project, recording('cache'))).requests).toHaveLength(15)
  expect(filesOf(project.path('tapes'))).toEqual(before)
  const replay = await leaveOut(project, recording('replay'))
  expect([replay.exit, replay.requests]).toEqual([2, []])
  expect(replay.output).toContain('no recording can answer')
})

test('a run of a sub-agent needs its name again', async () => {
  const project = createProject({ ...SHOPS.TypeScript, ...evalsOf(['search']) })
  const flags = ['--agent-name', 'scout']
  await gate(project, flags)
  const unnamed = await leaveOut(project)
  expect([unnamed.exit, unnamed.requests]).toEqual([2, []])
  expect(unnamed.output).toContain('agent-name')
  expect((await leaveOut(project, flags)).outcomes()).toMatchObject({ 'Look far.': 'protected' })
})

test('a plain function is refused', async () => {
  const project = echoProject(evalsOf(['hello']))
  await evaluateEcho(project)
  const run = await leaveOut(project)
  expect(run.exit).toBe(2)
  expect(run.output).toMatch(/plain\s+function/)
})
