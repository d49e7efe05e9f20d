import { existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals'
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { printable } from '../../src/lib/plain-text.ts'
import type { StoredResults } from '../../src/results/schema.ts'
import { couldNotStart, HOSTILE, manyFailing, MATCH, mixed, saying, TRAJECTORY } from '../reports/examples.ts'
import { scratchFolder } from '../support/bundle.ts'
import { htmlText } from '../support/reports.ts'

let browser: Browser
let page: Page
/** Errors, breaches of the page's policy, dialogs and requests for anything but the page. */
let surprises: string[]

function findChromium(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'))
  const found = process.env.CHROMIUM ?? onPath.find(existsSync)
  if (!found) throw new Error('These tests need Chromium. Put it on PATH, or name it in CHROMIUM.')
  return found
}

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium() })
})

afterAll(() => browser?.close())

afterEach(async () => {
  await page.context().close()
  expect(surprises).toEqual([])
})

async function open(results: StoredResults, options: BrowserContextOptions = {}): Promise<void> {
  const file = join(scratchFolder(), 'report.html')
  const url = pathToFileURL(file).href
  writeFileSync(file, htmlText(results))
  surprises = []
  page = await (await browser.newContext({ offline: true, ...options })).newPage()
  page.on('pageerror', (error) => surprises.push(error.message))
  page.on('console', (message) => surprises.push(message.text()))
  page.on('dialog', (dialog) => surprises.push(dialog.message()))
  page.on('request', (request) => request.url() !== url && surprises.push(request.url()))
  await page.goto(url)
}

const names = () => page.locator('.case .name').allTextContents()
const button = (name: string | RegExp) => page.getByRole('button', { name })

async function expand(index: number) {
  const element = page.locator('.case').nth(index)
  await element.locator('> summary').click()
  await element.locator('.body').waitFor()
  return element
}

test('the verdict leads, and cases come worst first', async () => {
  await open(mixed())
  expect(await page.locator('h1').textContent()).toBe(
    'Blocked: 3 failed, 2 not evaluated, 2 of 7 cases passed',
  )
  expect((await names()).join(' ')).toBe(
    'overheats warm_study open_garage small_talk good_night warm_bedroom evening_round',
  )
  expect(await page.getByText('daily quota').count()).toBe(1)
})

test('cases are filtered by status, cause and metric', async () => {
  await open(mixed())
  await button(/^Passed/).click()
  expect(await names()).toEqual(['warm_bedroom', 'evening_round'])
  await page.getByLabel('Filter by metric').selectOption(TRAJECTORY)
  expect(await names()).toEqual(['evening_round', 'warm_bedroom', 'small_talk', 'good_night'])
  await page.getByLabel('Filter by cause').selectOption('quota')
  expect(await names()).toEqual(['small_talk', 'good_night'])
})

test("search reaches judges' reasons, and an empty result can be undone", async () => {
  await open(mixed())
  await page.getByRole('searchbox').fill('FAHRENHEIT study')
  expect(await names()).toEqual(['warm_study'])
  expect(await page.locator('.turn .findings blockquote').count()).toBe(3)
  await page.getByRole('searchbox').fill('no such words anywhere')
  await button('Clear the filters').click()
  expect(await names()).toHaveLength(7)
})

test('the overview shows how the scores of a metric spread, and filters by it', async () => {
  await open(mixed())
  const tile = page.locator('.tiles > button', { hasText: MATCH })
  expect(await tile.locator('.tally > *').allTextContents()).toEqual([
    '1 failed',
    '1 not evaluated',
    '2 passed',
  ])
  const bars = await tile
    .locator('.bin > *')
    .evaluateAll((all) => all.map((bar) => [bar.dataset.status, bar.style.height]))
  expect(bars).toEqual([
    ['FAILED', '50%'],
    ['PASSED', '100%'],
  ])
  await tile.click()
  expect(await names()).toEqual(['overheats', 'open_garage', 'warm_bedroom', 'evening_round'])
})

test('a case shows calls and text as diffs, timings and what the agent printed', async () => {
  await open(mixed())
  const element = await expand(0)
  const [calls, answer] = await element.locator('.turn .compare').all()
  expect(await calls!.locator('del, ins').allTextContents()).toEqual(['21', '45'])
  expect(await answer!.locator('ins').allTextContents()).toEqual(['I', 'the bedroom', '45'])
  expect((await answer!.locator('p').allInnerTexts()).map((text) => text.trim())).toEqual([
    'The bedroom is now set to 21 degrees.',
    'I set the bedroom to 45 degrees.',
  ])
  await element.getByText('What the agent printed').click()
  expect(await element.innerText()).toMatch(
    /total 1.4 s · model 1.2 s · tools 50 ms.*thermostat: Bedroom -> 45/s,
  )
})

test('a repeated case opens on its first bad run, and has the others', async () => {
  await open(mixed())
  const element = await expand(6)
  expect(await element.locator('[aria-pressed=true]').textContent()).toContain('Run 2')
  await button('Run 4').click()
  expect(await element.innerText()).toMatch(/passed 2 of 3 runs.*The run ended here: KeyError/s)
})

test('the keyboard alone searches, filters and opens a case', async () => {
  await open(mixed())
  await page.keyboard.type('/warm_')
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
  expect(await names()).toEqual(['warm_bedroom'])
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
  await page.locator('.body').waitFor({ state: 'detached' })
  await page.keyboard.press('Enter')
  await page.locator('.body').waitFor()
})

test.each([
  ['light', 'rgb(246, 247, 249)'],
  ['dark', 'rgb(14, 17, 22)'],
] as const)('it follows a %s system', async (colorScheme, background) => {
  await open(mixed(), { colorScheme })
  expect(await page.evaluate('getComputedStyle(document.documentElement).backgroundColor')).toBe(background)
})

test('nothing overflows a phone, not even long words', async () => {
  const { cases, ...rest } = saying('long'.repeat(100))
  await open({ ...rest, cases: [...cases, ...mixed().cases] }, { viewport: { width: 360, height: 700 } })
  for (const index of (await names()).keys()) await expand(index)
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360)
})

test('text from outside stays text', async () => {
  await open(saying(HOSTILE))
  for (const index of [0, 1, 2]) await expand(index)
  expect((await names())[0]).toBe(printable(HOSTILE))
  expect(await page.locator('main img, main a, main script').count()).toBe(0)
})

test('a run that could not start says why', async () => {
  await open(couldNotStart())
  expect(await page.locator('main').innerText()).toMatch(
    /Could not start.*test_config.json:4.*ModuleNotFoundError/s,
  )
})

test('of 5,000 cases only a page is built, and search finds the last', async () => {
  await open(manyFailing(5000))
  expect(await page.locator('main *').count()).toBeLessThan(2000)
  await button('Show more (4,900 left)').click()
  expect(await names()).toHaveLength(200)
  await page.getByRole('searchbox').fill('case_4999')
  expect(await names()).toEqual(['case_4999'])
})
