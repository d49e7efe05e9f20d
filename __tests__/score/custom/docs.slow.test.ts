import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../../../scripts/root.ts'
import { createProject } from '../../support/project.ts'
import { callOf, evalSetOf, nodePuppet, perform, statusesOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

await usePython('plain')

const page = readFileSync(join(ROOT, 'docs/custom-metrics.md'), 'utf8')
/** The puppet's one tool is called `act`. */
const exampleIn = (language: string): string =>
  page.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!.replace('set_temperature', 'act')
const heating = (temperature: number) => [callOf('act', { name: 'heat', temperature }), [{ text: 'ok' }]]

test.each([
  ['python', 'metrics.py', 'The agent never sets a room above 30 °C.'],
  ['ts', 'metrics.ts', 'act went above 30 °C.'],
])("the manual's %s example runs as printed", async (language, file, reason) => {
  const project = createProject({
    ...nodePuppet(''),
    'evals/cases.evalset.json': evalSetOf(['mild', 'hot']),
    'evals/test_config.json': exampleIn('json'),
    [`evals/${file}`]: exampleIn(language),
  })
  const run = await perform(project, { script: { mild: heating(21), hot: heating(45) } })
  expect(statusesOf(run)).toEqual({ mild: 'PASSED', hot: 'FAILED' })
  expect(run.stdout).toContain(reason)
})

test.each([
  ['python', 'metrics.py'],
  ['ts', 'metrics.ts'],
])("the manual's %s example blocks when its option is misspelt", async (language, file) => {
  const project = createProject({
    ...nodePuppet(''),
    'evals/cases.evalset.json': evalSetOf(['hot']),
    'evals/test_config.json': exampleIn('json').replace('"highest"', '"higest"'),
    [`evals/${file}`]: exampleIn(language),
  })
  const run = await perform(project, { script: { hot: heating(45) } })
  expect(statusesOf(run)).toEqual({ hot: 'NOT_EVALUATED' })
  expect(run.stdout).toContain('highest')
})
