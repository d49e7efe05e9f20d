import { fileURLToPath } from 'node:url'
import { beforeAll, describe, expect, test } from '@jest/globals'
import { printable } from '../../src/lib/plain-text.ts'
import { crashed, HOSTILE, saying } from '../reports/examples.ts'
import { caseResult, failed, ofOneTurn, passed, results, runResult } from '../support/results.ts'
import { turn } from '../support/cases.ts'
import {
  bodyText,
  button,
  hash,
  names,
  open,
  openNames,
  page,
  pageWidth,
  PHONE,
  row,
  texts,
  unfoldAll,
} from './page.ts'
import { compared, METRIC, variant } from './variants.ts'

const spaced = (text: string) => text.replace(/\s+/g, ' ').trim()
const shown = async (selector: string) => (await page.locator(selector).allInnerTexts()).map(spaced)
const boxes = async (selector: string) =>
  Promise.all((await page.locator(selector).all()).map(async (one) => (await one.boundingBox())!))
const middles = async (selector: string) => (await boxes(selector)).map(({ x, width }) => x + width / 2)
const sides = () => texts('.headings > .chips > b')
const choose = (side: string, name: string | RegExp) =>
  page.getByRole('group', { name: side }).getByRole('button', { name, exact: true }).click()

const old = () => variant('old', { passes: (room) => room < 24, dollars: 0.02 })

describe('of five variants', () => {
  let report: Awaited<ReturnType<typeof compared>>

  beforeAll(async () => {
    report = await compared(
      {
        a: old(),
        b: variant('twin', { passes: (room, run) => room < 24 && room + run > 0, dollars: 0.02 }),
        c: variant('large', { passes: () => true, dollars: 0.08 }),
        d: variant('small', { passes: (room) => room < 8, dollars: 0.01 }),
        e: results([crashed()], { variant: 'broken' }),
      },
      { 'a/report.html': 'Of A', 'e/report.html': 'Of E' },
    )
  })

  test('the title and the findings lead', async () => {
    await open(report)
    expect(await page.title()).toBe(`${await page.locator('h1').textContent()} · adk-gate`)
    expect(await texts('.finding > .spread > b')).toEqual([
      expect.stringContaining('Cannot tell B from A'),
      'C is better than A',
      'D is worse than A',
      'E is not ranked',
    ])
    expect((await texts('.note')).join()).toContain('95% intervals')
  })

  test('a variant has its models, money, tokens and time, and one that is not ranked only says why', async () => {
    await open(report)
    const cards = await shown('.variant')
    expect(cards[0]).toMatch(
      /^A old reference Answered by old Pass rate 60% \(\d+% to \d+%\) .*\$0\.02 .*1,200 .*2\.0 s .*2\.0 s .*\$1\.60/,
    )
    expect(cards[4]).toMatch(/not ranked.*KeyError: garage/)
    expect(cards[4]).not.toMatch(/%|Pass rate/)
    expect(await page.locator('#quality').innerText()).not.toContain('broken')
    expect(await texts('.variant a')).toEqual(['Full report of A', 'Full report of E'])
  })

  test('differences are worded, and drawn on their side of zero', async () => {
    await open(report)
    const table = '.measure[aria-label="Pass rate"]'
    expect(await shown(`${table} tbody .difference`)).toEqual([
      'reference',
      expect.stringMatching(/^−1\.\d \(−[\d.]+ to \+[\d.]+\) \? cannot tell$/),
      expect.stringMatching(/^\+40 \(\+\d+ to \+\d+\) ↑ better$/),
      expect.stringMatching(/^−40 \(−\d+ to −\d+\) ↓ worse$/),
    ])
    const [zero] = await middles(`${table} .difference .zero`)
    const ends = (await boxes(`${table} .difference .interval`)).map(({ x, width }) =>
      [x, x + width].map((end) => Math.sign(end - zero!)).join(),
    )
    expect(ends).toEqual(['-1,1', '1,1', '-1,-1'])
    const ticks = await texts(`${table} td:not(.difference) .ticks > *`)
    const at60 = (await middles(`${table} td:not(.difference) .rule`))[ticks.indexOf('60%')]!
    expect(ticks).toEqual(['0%', '20%', '40%', '60%', '80%', '100%'])
    expect((await middles(`${table} .dot`))[0]).toBeCloseTo(at60, 0)
    expect(await page.getByRole('table', { name: METRIC }).getByRole('rowheader').count()).toBe(4)
  })

  test('a point of the plot stands at its cost and its pass rate', async () => {
    await open(report)
    expect(await texts('.upright text')).toEqual(['$0.00', '$0.02', '$0.04', '$0.06', '$0.08'])
    const [point] = await boxes('.point circle')
    const [level] = await boxes('.across:has(:text-is("60%")) path')
    expect(point!.x + point!.width / 2).toBeCloseTo((await middles('.upright path'))[1]!, 0)
    expect(point!.y + point!.height / 2).toBeCloseTo(level!.y + level!.height / 2, 0)
  })

  test('a case opens on two runs that disagree, with why one failed and what was expected', async () => {
    await open(report)
    expect(await row('room_10').getByRole('img', { name: 'D: 0 of 2 passed' }).count()).toBe(1)
    await row('room_10').press('Enter')
    expect(await sides()).toEqual(['✓ A, run 1', '✕ D, run 1'])
    expect(await bodyText()).toMatch(
      /D, run 1: tool_trajectory_avg_score failed.*small overheated it.*The runs part here.*temperature\s+21\s+30/s,
    )
    await page.getByText('What the case expects').click()
    expect(await bodyText()).toMatch(/What the case expects.*temperature=21.*Expected answer\s+Done/s)
  })

  test('the reader chooses the two runs, and can link to them', async () => {
    await open(report, '#case=room_30')
    expect(await sides()).toEqual(['✕ A, run 1', '✓ C, run 1'])
    await choose('First side', 'D')
    await choose('First side', /Run 2/)
    expect(await bodyText()).toMatch(/temperature\s+31\s+21/)
    await page.getByRole('link', { name: 'Link to this' }).click()
    expect(hash()).toBe('#case=room_30&left=D2&right=C1')
    await page.reload()
    expect(await sides()).toEqual(['✕ D, run 2', '✓ C, run 1'])
  })

  test('an address that asks for what is not there shows the rest', async () => {
    await open(report, '#case=room_30&left=E1&right=C9')
    expect(await sides()).toEqual(['✕ A, run 1', '✓ C, run 1'])
    await open(report, '#case=room_1')
    expect(await page.getByRole('alert').innerText()).toContain('no disagreement on “room_1”')
  })

  test('the cases that one variant loses can be picked out', async () => {
    await open(report)
    await page.getByLabel('Which cases').selectOption('B passes less often than A (1)')
    expect(await names()).toEqual(['room_0'])
    await page.getByLabel('Which cases').selectOption('C passes more often than A (16)')
    await page.getByRole('searchbox').fill('ROOM_2')
    expect(await names()).toEqual([24, 25, 26, 27, 28, 29].map((room) => `room_${room}`))
  })

  test('it fits a phone', async () => {
    await open(report, '#case=room_30', PHONE)
    expect(await pageWidth()).toBe(PHONE.viewport.width)
  })
})

test('the labels of points that coincide do not, and tokens stand in for an unknown price', async () => {
  const twins = Array.from({ length: 9 }, (_, at) => [
    `v${at}`,
    variant(`m${at}`, { passes: () => true, rooms: 5 }),
  ])
  await open(await compared(Object.fromEntries(twins)), '', PHONE)
  expect(await page.locator('.cost-plot h3').textContent()).toContain('tokens')
  const labels = await boxes('.point-label rect')
  const covering = labels.map(
    (one) =>
      labels.filter(({ x, y }) => Math.abs(x - one.x) < one.width && Math.abs(y - one.y) < one.height).length,
  )
  expect(covering).toEqual(Array(9).fill(1))
  expect(await pageWidth()).toBe(PHONE.viewport.width)
  expect(await texts('#cases h2')).toEqual(['They disagree on no case'])
})

test('a metric that failed in a turn but passed on the whole is no reason why a run failed', async () => {
  const wording = { ...passed(), turns: [failed(0, { reason: 'Clumsy.' }), passed()] }
  const of = (score: typeof wording) =>
    results([caseResult('chat', [runResult({ wording, calls: score }, [turn(), turn()])])])
  const wrong = { ...failed(), turns: [passed(), failed(0, { reason: 'No call.' })] }
  await open(await compared({ a: of(ofOneTurn(passed()) as typeof wording), b: of(wrong) }), '#case=chat')
  expect(await shown('.body .blocker')).toEqual([
    expect.stringMatching(/^B: calls failed in turn 2 .* No call\.$/),
  ])
})

test.each([
  ['javascript:alert(1)', '.'],
  ['a b#c?d%2f', 'deep/down'],
])('the link to a report in the folder %s leads there from %s', async (folder, into) => {
  const report = await compared({ [folder]: old(), b: old() }, { [`${folder}/report.html`]: 'Of A' }, into)
  await open(report)
  const href = (await page.locator('.variant a').getAttribute('href'))!
  expect(href).toMatch(/^[^/:]+\//)
  expect(fileURLToPath(new URL(href, page.url()))).toBe(report.project.path(`${folder}/report.html`))
})

test('names and texts are only ever text', async () => {
  const text = `</title></noscript>${HOSTILE}`
  const spent = [{ role: 'agent' as const, model: text, calls: 1 }]
  const hostile = saying(text)
  const [failing] = hostile.cases
  const run = failing!.runs[0]!.read()
  const passing = caseResult(text, [runResult({ [text]: ofOneTurn(passed()) }, run.transcript.turns)], {
    set: failing!.set,
    expected: failing!.expected,
  })
  const report = await compared({
    a: results([passing], { variant: text, spent }),
    b: results([failing!], { variant: `${text}b`, spent }),
    c: { ...hostile, variant: `${text}c` },
  })
  await open(report, `#${new URLSearchParams({ case: printable(text) })}`, PHONE)
  await unfoldAll()
  expect(await page.title()).toContain('</title></noscript>')
  expect(await openNames()).toEqual([printable(text)])
  for (const part of ['h1', '.finding', '.variant h3', '.models', '.measure', '.body .blocker', '.turn'])
    expect((await texts(part)).join()).toContain(printable(text))
  expect(await page.locator('img').count()).toBe(0)
  expect(await page.locator('script').count()).toBe(2)
  expect(await pageWidth()).toBe(PHONE.viewport.width)
})

test('of 1,000 disagreements, only the first and the one that is asked for are built', async () => {
  const of = (model: string, isPass: boolean) =>
    variant(model, { passes: () => isPass, rooms: 1000, runs: 1 })
  await open(await compared({ a: of('old', true), b: of('new', false) }), '#case=room_999')
  expect(await names()).toHaveLength(101)
  expect(await sides()).toEqual(['✓ A', '✕ B'])
  expect(await page.locator(':focus').getAttribute('data-name')).toBe('room_999')
  await button('Show more (900 left)').click()
  expect(await names()).toHaveLength(201)
})

test('a comparison that could not be made says why, and nothing else', async () => {
  await open(await compared({ a: old(), b: old() }, { 'b/results.json': '{' }))
  expect(await texts('h1')).toEqual(['The comparison could not be made'])
  expect(await texts('.blocker')).toEqual([expect.stringContaining('b/results.json')])
  expect(await page.locator('section, nav').count()).toBe(0)
})
