import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { ROOT } from '../../scripts/root.ts'
import { inputVariables } from '../support/github-runner.ts'

interface Workflow {
  jobs: Record<string, { steps: { uses?: string; with: Record<string, string> }[] }>
}

const FOLDER = join(ROOT, 'docs/workflows')

// actionlint cannot know the inputs of an action that it has never seen.
test.each(readdirSync(FOLDER))('%s uses only inputs that the action has', (file) => {
  const { jobs }: Workflow = parse(readFileSync(join(FOLDER, file), 'utf8'))
  const ours = Object.values(jobs).flatMap(({ steps }) =>
    steps.filter(({ uses }) => uses?.includes('/adk-gate@')),
  )
  expect(ours).not.toEqual([])
  for (const step of ours) expect(() => inputVariables(step.with)).not.toThrow()
})
