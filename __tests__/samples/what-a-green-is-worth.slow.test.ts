import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.ts'
import { startJudges } from '../commands/calibrate/judges.ts'
import { commit } from '../github/repository.ts'
import { execute } from '../support/execute.ts'
import { createProject, filesOf } from '../support/project.ts'
import { usePython } from '../support/python.ts'
import { LANGUAGES, SAMPLES } from './samples.ts'

await usePython('plain')
const judges = await startJudges()
afterAll(() => judges.close())

const guide = readFileSync(join(ROOT, 'docs/what-a-green-is-worth.md'), 'utf8')
const steps = [...guide.matchAll(/```sh\n(adk-gate|git) (.*)\n```\n\n(?:```text\n([^`]*)```)?/g)]

/** Lines are wrapped to the terminal. */
const flat = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** What the page saves once a turn has been marked. */
const LABELS = {
  version: 1,
  conversations: [
    {
      labels: [{ turn: 1, metric: 'final_response_match_v2', verdict: 'pass' }],
      turns: [{ user: 'Is the fan on?', answer: 'It is off.', expected: { answer: 'It is off.' } }],
    },
  ],
}

test.each(LANGUAGES)('the guide can be followed in %s, and prints what it shows', async (language) => {
  const project = createProject({ ...filesOf(SAMPLES, 'samples'), 'samples/judged/labels.json': LABELS })
  commit(project)
  const exits = []
  for (const [, program, command, shown = ''] of steps) {
    const args = command!.replace('$AGENT', `samples/${language}/home_automation`).split(' ')
    const run = await (program === 'git'
      ? execute('git', args, { cwd: project.dir })
      : project.run(args, { env: judges.env }))
    for (const line of shown.split('\n')) expect(flat(run.stdout)).toContain(flat(line))
    exits.push(run.exit)
  }
  expect(exits).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1])
})

test.each(LANGUAGES)(
  'the %s sample catches every spoiling, and its own metric catches some',
  async (language) => {
    const project = createProject(join(SAMPLES, language))
    await project.run([
      'eval',
      'home_automation',
      'evals/safe.evalset.json',
      '--config',
      'evals/eval_config.json',
    ])
    const run = await project.run(['audit', '.adk-gate/results.json', '--min-caught', '1'])
    expect(run).toMatchObject({ exit: 0, stdout: expect.stringContaining('15 of 15 spoiled conversations') })
    expect(run.stdout).not.toContain('caught nothing')
  },
)
