import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from '@jest/globals'
import { builtInMetric } from '../../src/score/metrics.ts'
import { labelsIn } from '../formats/labels/reading.ts'
import { approving, rubric } from '../score/judged/scripted-models.ts'
import { expectedTurn, plannedCase, scoreRun, transcript } from '../support/cases.ts'
import { evaluateWithJudges, MATCH, QUALITY } from './judged.ts'
import { button, open, page, pageWidth, PHONE, texts } from './page.ts'

let run: Awaited<ReturnType<typeof evaluateWithJudges>>

beforeAll(async () => {
  run = await evaluateWithJudges()
})

const queue = () => page.getByRole('dialog')
const tally = () => page.locator('#labels .tally').first().textContent()
const question = (text: string) => page.getByRole('group', { name: text }).first()
const press = async (...keys: string[]) => {
  for (const key of keys) await page.keyboard.press(key)
}

async function markInCase(name: string, text: string, verdict: string) {
  await page.evaluate(`location.hash = 'case=${name}'`)
  await page.locator(`.case[open] > summary[data-name="${name}"]`).waitFor()
  if ((await page.locator('.question').count()) === 0) await page.getByText('Label this turn').first().click()
  await question(text).getByRole('button', { name: verdict }).click()
}

async function save() {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(/^Save$/)
      .last()
      .click(),
  ])
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') }
}

async function openFile(name: string, text: string) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button('Open a labels file').click(),
  ])
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) })
  await page.locator('#labels').getByText(name).waitFor()
}

test('labels that are made by keyboard and saved put the very same requests to a judge', async () => {
  await open(run)
  await button('Label 5 turns').click()
  for (let turn = 1; turn <= 5; turn++) {
    await queue().getByText(`Labelling ${turn} of 5`).waitFor()
    await press('p', 'f', 'p')
  }
  const { name, text } = await save()
  const { labels, problems } = labelsIn({ [name]: text })
  expect([name, problems, labels.length]).toEqual(['labels.json', [], 15])
  expect(new Set(labels.map(({ metric, rubric, verdict }) => `${rubric?.id ?? metric} ${verdict}`))).toEqual(
    new Set([`${MATCH} pass`, 'polite fail', 'brief pass']),
  )

  const models = approving()
  for (const { conversation, metric, askedWith } of labels) {
    const evalCase = plannedCase({
      turns: conversation.expected.map((invocation) => ({ ...expectedTurn(), invocation })),
      session: { ...plannedCase().session, events: conversation.history as never },
    })
    const options = askedWith && { rubrics: askedWith.map(({ id, text }) => rubric(id, text)) }
    await scoreRun(builtInMetric({ name: metric })!, evalCase, transcript(conversation.turns), {
      models,
      options,
    })
  }
  const asked = run.requests.filter(({ model }) => model === 'gemini-judge')
  const prompts = new Set(asked.map(({ body }) => body.contents![0]!.parts![0]!.text))
  expect(new Set(models.requests.map(({ prompt }) => prompt))).toEqual(prompts)
  expect([...prompts].join()).toMatch(/12345678901234567890/)
  expect([...prompts].join()).toMatch(/THE END/)
})

test("the queue starts with the split vote, and hides the judge's verdict until there is a mark", async () => {
  await open(run)
  await button('Label 5 turns').click()
  expect(await texts('.why')).toEqual(["hours · The judge's vote was split."])
  expect(await queue().innerText()).toMatch(/We open at ten.*We open at nine/s)
  expect(await queue().textContent()).not.toMatch(/Reason for|agrees/)
  await queue().getByText('Instructions and tools of puppet').click()
  await press('f')
  await queue().locator('.said').waitFor()
  expect(await texts('.said')).toEqual(['The judge disagrees: pass. Reason for it. (2 of 3 samples)'])

  await press('Escape')
  await queue().waitFor({ state: 'detached' })
  await button('Label 5 turns').click()
  expect(await texts('.queue h2')).toEqual(['Labelling 2 of 5'])
})

test('a note takes any key, and marks survive a reload and reach another tab', async () => {
  await open(run)
  const other = await page.context().newPage()
  await other.goto(page.url())
  await markInCase('rude', 'is polite', 'Fail')
  await question('is polite').getByLabel('Note').pressSequentially('off/putting <b>')
  await other.getByText('1 label: 0 pass, 1 fail').waitFor()
  await page.reload()
  expect(await tally()).toBe('1 label: 0 pass, 1 fail · not saved yet')
  expect(labelsIn({ 'a.json': (await save()).text }).labels).toMatchObject([
    { metric: QUALITY, verdict: 'fail', note: 'off/putting <b>', conversation: { from: { id: 'rude' } } },
  ])
  expect(await tally()).toBe('1 label: 0 pass, 1 fail')
})

test('the file is the same in whatever order the marks were made, and keeps nothing of one that was taken back', async () => {
  const marks = [
    ['rude', 'is polite'],
    ['hours', 'is brief'],
    ['hours', 'expected answer'],
  ] as const
  await open(run)
  for (const [name, text] of marks) await markInCase(name, text, 'Pass')
  const first = await save()
  await open(run)
  await markInCase('refund', 'is brief', 'Fail')
  for (const [name, text] of marks.toReversed()) await markInCase(name, text, 'Pass')
  await markInCase('refund', 'is brief', 'Fail')
  expect(await save()).toEqual(first)
})

test('an opened file keeps all that it had, and a mark that it contradicts is not dropped in silence', async () => {
  await open(run)
  await markInCase('rude', 'is polite', 'Fail')
  await question('is polite').getByLabel('Note').fill('Curt.')
  const team = JSON.parse((await save()).text)
  const foreign = {
    labels: [{ turn: 1, metric: 'safety_v1', verdict: 'pass' }],
    turns: [{ user: 'Hi' }],
    _by: 'us',
  }
  team.conversations.push(foreign)

  await open(run)
  await markInCase('rude', 'is polite', 'Pass')
  await question('is polite').getByLabel('Note').fill('Honest.')
  await markInCase('rude', 'is brief', 'Pass')
  await openFile('team.json', JSON.stringify(team))
  expect(await page.getByRole('alert').innerText()).toContain('The file contradicts 1 mark of yours')
  expect(await tally()).toBe('3 labels: 2 pass, 1 fail · team.json · not saved yet')
  await button('Use mine instead').click()

  const { name, text } = await save()
  expect(name).toBe('team.json')
  expect(JSON.parse(text).conversations).toContainEqual(foreign)
  expect(labelsIn({ [name]: text })).toMatchObject({
    problems: [],
    labels: [
      { rubric: { id: 'brief' } },
      { verdict: 'pass', note: 'Curt.\nHonest.' },
      { metric: 'safety_v1' },
    ],
  })
})

test.each([
  ['{"version": 2}', 'Upgrade adk-gate'],
  ['{"eval_cases": []}', 'It is not a labels file'],
  ['question,answer', 'It is not plain JSON'],
])('the file %s is refused, and the marks stay', async (text, said) => {
  await open(run)
  await markInCase('rude', 'is polite', 'Fail')
  await openFile('odd.json', text)
  expect(await page.getByRole('alert').innerText()).toContain(said)
  expect(await tally()).toContain('1 label')
})

test('clearing asks first if marks are not saved', async () => {
  await open(run)
  await markInCase('rude', 'is polite', 'Fail')
  await button('Clear').click()
  expect(await tally()).toContain('1 label')
  await button('Clear them all the same').click()
  await page.reload()
  expect(await tally()).toBe('0 labels')
})

test('where storage is refused, the page says so and holds a person back until they have saved', async () => {
  await open(run)
  await page.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Refused') } })",
  )
  await page.reload()
  const isHeldBack = () => page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")
  expect(await isHeldBack()).toBe(false)
  await markInCase('rude', 'is polite', 'Fail')
  expect(await page.getByRole('alert').first().innerText()).toContain('Save them before you leave')
  expect(await isHeldBack()).toBe(true)
  expect((await save()).text).toContain('"verdict": "fail"')
  expect(await isHeldBack()).toBe(false)
})

test('every turn of the queue fits a phone', async () => {
  await open(run, '', PHONE)
  await button('Label 5 turns').click()
  for (let turn = 1; turn <= 5; turn++) {
    await queue().getByRole('button', { name: 'Pass' }).first().click()
    const width = await page.locator('.sheet').evaluate((sheet) => sheet.scrollWidth)
    expect([width, await pageWidth()]).toEqual([360, 360])
    await button(/^(Next|Finish)$/).click()
  }
  await queue().waitFor({ state: 'detached' })
})
