import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { echoProject } from '../support/echo.ts'
import { complaintsOf, evalSetOf, evalsOf, statusesOf } from '../support/puppet.ts'
import { addEnvironment, windowsProject } from './projects.ts'

/** Under Wine and on GitHub's runners, this is on another drive than the repository. */
const elsewhere = mkdtempSync(join(process.env.SYSTEM_TEMP!, 'adk-gate (test) '))
afterAll(() => rmSync(elsewhere, { recursive: true }))

const project = echoProject({
  ...evalsOf(['a', 'b']),
  'evals/more [1]/c.evalset.json': evalSetOf(['c'], 'more'),
  'evals/more [1]/test_config.json': { criteria: { response_match_score: 1 } },
})
const lowerDrive = (path: string): string => path.replace(/^./, (drive) => drive.toLowerCase())

test.each([
  ['backslashes', 'bot\\bot.mjs', ['evals\\more [1]\\'], ['c']],
  ['a glob with backslashes', '.\\bot\\bot.mjs', ['evals\\**\\?.evalset.json'], ['c']],
  ['an absolute glob', 'bot/bot.mjs', [project.path('evals/*.evalset.json')], ['a', 'b']],
  [
    'a drive and a selector',
    project.path('bot/bot.mjs'),
    [`${project.path('evals/cases.evalset.json')}:b`],
    ['b'],
  ],
  [
    'one file in two spellings',
    lowerDrive(project.path('bot/bot.mjs')),
    ['evals/cases.evalset.json', lowerDrive(project.path('evals/cases.evalset.json'))],
    ['a', 'b'],
  ],
])('paths may have %s, and results name them as on Linux', async (_, agent, evalsets, ids) => {
  const run = await project.run(['eval', `${agent}:chat`, ...evalsets])
  expect(complaintsOf(run)).toBe('')
  const fileOf = (id: string) => (id === 'c' ? 'evals/more [1]/c.evalset.json' : 'evals/cases.evalset.json')
  expect(run.results?.plan).toEqual(ids.map((id) => ({ file: fileOf(id), id })))
})

test('eval sets and results may be on another drive, and shards merge from there', async () => {
  mkdirSync(join(elsewhere, 'evals'))
  writeFileSync(join(elsewhere, 'evals/far.evalset.json'), JSON.stringify(evalSetOf(['x', 'y'])))
  for (const shard of [1, 2]) {
    const flags = [`--shard=${shard}/2`, `--output-dir=${join(elsewhere, `shard ${shard}`)}`]
    expect(
      complaintsOf(await project.run(['eval', 'bot\\bot.mjs:chat', join(elsewhere, 'evals'), ...flags])),
    ).toBe('')
  }
  const merged = await project.run(['report', join(elsewhere, 'shard *')])
  expect(complaintsOf(merged)).toBe('')
  expect(statusesOf(merged)).toEqual({ x: 'PASSED', y: 'PASSED' })
})

test('a virtual environment is found beside the project, when active, and by its folder or its program', async () => {
  const own = windowsProject({
    'bot/bot.py':
      'import os, sys\n\ndef chat(turn):\n    return "ok" if os.path.basename(sys.prefix) == os.environ["WANTED"] else sys.prefix\n',
    ...evalsOf(['a']),
  })
  addEnvironment(addEnvironment(own), 'my énv')
  const complaints = async (env: Record<string, string>, ...flags: string[]) =>
    complaintsOf(
      await own.run(['eval', 'bot\\bot.py:chat', 'evals', ...flags], { env: { WANTED: 'my énv', ...env } }),
    )
  expect(await complaints({ WANTED: '.venv' })).toBe('')
  expect(await complaints({ VIRTUAL_ENV: own.path('my énv') })).toBe('')
  expect(await complaints({}, '--python=my énv')).toBe('')
  expect(await complaints({}, '--python=my énv\\Scripts\\python.exe')).toBe('')
})

test('init writes a workflow whose paths work on a Linux runner', async () => {
  const own = windowsProject({
    '.git/HEAD': '',
    'apps/shop/agents/home/agent.py': '',
    'apps/shop/requirements.txt': '',
  })
  expect(complaintsOf(await own.run(['init', '.\\agents\\home\\'], { cwd: 'apps/shop' }))).toBe('')
  const workflow = own.read('.github/workflows/evals-home.yml')
  expect(workflow).toMatch(/working-directory: apps\/shop\n +agent: agents\/home\n +evalset: evals\/home\n/)
  expect(workflow).not.toContain('\\')
})
