import { statSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { bundled } from '../support/bundle.ts'
import { echoProject } from '../support/echo.ts'
import { execute } from '../support/execute.ts'
import { complaintsOf, evalsOf } from '../support/puppet.ts'

/** A function's module is evaluated for each run, so no two results share their memory. */
const FETCHES = `export const fetches = () => ({ text: 'ok', tool_calls: [{ name: 'fetch', args: {}, response: { page: 'lorem ips '.repeat(200_000) } }] })`

test('runs that together outgrow the heap are evaluated, reported and kept whole', async () => {
  const project = echoProject(evalsOf(['a']), FETCHES)
  const run = async (...args: string[]) =>
    complaintsOf(
      await execute(process.execPath, ['--max-old-space-size=110', await bundled('bin.js'), ...args], {
        cwd: project.dir,
      }),
    )
  expect(await run('eval', 'bot/bot.mjs:fetches', 'evals', '--num-runs', '70', '--parallelism', '2')).toBe('')
  expect(await run('report', '.adk-gate', '--output-dir', 'again')).toBe('')
  expect(statSync(project.path('again/results.json')).size).toBeGreaterThan(70 * 2_000_000)
})
