import { randomUUID } from 'node:crypto'
import { statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { getInput } from '@actions/core'
import type { Job } from '../app/job.ts'
import { evaluateAndReview } from '../commands/eval.ts'
import { mergeSaved } from '../commands/report.ts'
import { InputError } from '../core/problem.ts'
import type { OpenBase } from '../review/weakening/base-commit.ts'
import { readInputs } from './inputs.ts'
import type { WorkflowRun } from './workflow-run.ts'

/** Moves to the working directory, from which all other inputs' paths start. */
export function readJob(run: WorkflowRun, openBase: OpenBase): Job {
  const folder = getInput('working-directory') || '.'
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
  if (isFolder) process.chdir(folder)
  const temporary = join(process.env.RUNNER_TEMP ?? tmpdir(), `adk-gate-${randomUUID()}`)
  const outputDir = (isFolder && getInput('output-dir')) || temporary
  return {
    agent: getInput('agent'),
    outputDir,
    merges: Boolean(getInput('results')),
    produce(watching) {
      if (!isFolder)
        throw InputError.of(
          `The working-directory "${folder}" is not a folder. Is the repository checked out?`,
        )
      const inputs = { ...readInputs(run), outputDir }
      return 'files' in inputs ? mergeSaved(inputs) : evaluateAndReview({ ...inputs, ...watching }, openBase)
    },
  }
}
