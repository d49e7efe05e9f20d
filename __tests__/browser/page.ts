// Opens the reports that the built command writes, in Chromium, and fails a test whose page does anything but show them.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals'
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import type { StoredResults } from '../../src/results/schema.ts'
import { type CommandRun, createProject } from '../support/project.ts'
import { resultsText } from '../support/reports.ts'

let browser: Browser
/** Errors, breaches of the page's policy, dialogs and requests for anything but the page. */
let surprises: string[] = []

/** The one that was opened last. */
export let page: Page

export const PHONE = { viewport: { width: 360, height: 700 } }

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
  await Promise.all(browser.contexts().map((context) => context.close()))
  const seen = surprises
  surprises = []
  expect(seen).toEqual([])
})

/** Runs `adk-gate report` on results, or on the text of a results.json. */
export async function reportOn(results: StoredResults | string): Promise<CommandRun> {
  const text = typeof results === 'string' ? results : resultsText(results)
  const run = await createProject({ 'saved/results.json': text }).run(['report', 'saved'])
  if (!run.outputDir) throw new Error(run.output)
  return run
}

export async function open(
  { outputDir }: Pick<CommandRun, 'outputDir'>,
  hash = '',
  options: BrowserContextOptions = {},
) {
  const url = pathToFileURL(join(outputDir!, 'report.html')).href
  page = await (await browser.newContext({ offline: true, ...options })).newPage()
  page.on('pageerror', (error) => surprises.push(error.message))
  page.on('console', (message) => surprises.push(message.text()))
  page.on('dialog', (dialog) => surprises.push(dialog.message()))
  page.on('request', (request) => request.url().split('#')[0] !== url && surprises.push(request.url()))
  await page.goto(url + hash)
}

export const texts = (selector: string) => page.locator(selector).allTextContents()
export const names = () => texts('.case .name')
export const openNames = () => texts('.case[open] .name')
export const hash = () => new URL(page.url()).hash
export const button = (name: string | RegExp) => page.getByRole('button', { name })
export const row = (name: string) => page.locator(`.case > summary[data-name="${name}"]`)
export const bodyText = () => page.locator('.body').innerText()
export const pageWidth = () => page.evaluate('document.documentElement.scrollWidth')

/** The status that each row is marked with. */
export const marks = () =>
  page.locator('.case > summary > .mark').evaluateAll((all) => all.map((mark) => mark.ariaLabel))

export async function expand(index: number) {
  const element = page.locator('.case').nth(index)
  await element.locator('> summary').click()
  await element.locator('.body').waitFor()
  return element
}

/** Until none is left, since a fold builds what is inside only when it opens. */
export async function unfoldAll(): Promise<void> {
  const closed = page.locator('details:not([open]) > summary')
  while ((await closed.count()) > 0) await closed.first().click()
}
