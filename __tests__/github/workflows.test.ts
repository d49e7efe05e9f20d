import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { ROOT } from '../../scripts/root.ts'
import { createProgram } from '../../src/cli/program.ts'
import { inputVariables } from '../support/github-runner.ts'

interface Workflow {
  jobs: Record<string, { steps: { uses?: string; run?: string; with: Record<string, string> }[] }>
}

const FOLDER = join(ROOT, 'docs/workflows')

// actionlint cannot know the inputs of an action that it has never seen.
test.each(readdirSync(FOLDER))('%s uses only inputs that the action has, and commands that exist', (file) => {
  const { jobs }: Workflow = parse(readFileSync(join(FOLDER, file), 'utf8'))
  const steps = Object.values(jobs).flatMap((job) => job.steps)
  const ours = steps.filter(({ uses }) => uses?.includes('/adk-gate@'))
  const commands = steps.flatMap(({ run = '' }) => /\/adk-gate\S* (\w+)/.exec(run)?.[1] ?? [])
  expect([...ours, ...commands]).not.toEqual([])
  expect(createProgram().commands.map((command) => command.name())).toEqual(expect.arrayContaining(commands))
  for (const step of ours) expect(() => inputVariables(step.with)).not.toThrow()
})
