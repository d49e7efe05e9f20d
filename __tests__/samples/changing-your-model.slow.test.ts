import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.ts'
import { commit } from '../github/repository.ts'
import { createProject, filesOf } from '../support/project.ts'
import { usePython } from '../support/python.ts'
import { SAMPLES } from './samples.ts'

await usePython('plain')

const guide = readFileSync(join(ROOT, 'docs/changing-your-model.md'), 'utf8')
const steps = [...guide.matchAll(/```sh\nadk-gate (.*)\n```\n\n```text\n([^`]*)```/g)]
const edits = [...guide.matchAll(/^\| (\w+) +\| `(.*)` \| `(.*)` +\|$/gm)]

/** Lines are wrapped to the terminal, and times differ from run to run. */
const flat = (text: string): string => text.replace(/[\d.]+ m?s\b/g, '').replace(/\s+/g, ' ')

test.each([
  ['Python', 'agent.py'],
  ['TypeScript', 'agent.ts'],
])('the guide can be followed in %s, and prints what it shows', async (language, file) => {
  const agent = `samples/${language.toLowerCase()}/home_automation`
  const project = createProject({
    ...filesOf(join(ROOT, agent), agent),
    ...filesOf(join(SAMPLES, 'models'), 'samples/models'),
    '.gitignore': 'node_modules',
  })
  commit(project)
  async function follow([, command, shown]: RegExpExecArray): Promise<number | null> {
    const run = await project.run(command!.replace('$AGENT', agent).split(' '))
    for (const line of shown!.split('\n')) expect(flat(run.stdout)).toContain(flat(line).trim())
    return run.exit
  }

  expect(steps).toHaveLength(3)
  expect(await follow(steps[0]!)).toBe(0)
  const [, , before, after] = edits.find(([, name]) => name === language)!
  project.write({ [`${agent}/${file}`]: project.read(`${agent}/${file}`).replace(before!, after!) })
  expect(await follow(steps[1]!)).toBe(1)
  expect(await follow(steps[2]!)).toBe(0)
})
