import { realpathSync } from 'node:fs'
import { getInput, summary, warning } from '@actions/core'
import { runGate } from '../app/gate.ts'
import { messageOf } from '../core/fault.ts'
import { annotationsOf } from '../reporters/annotations.ts'
import { renderSummary } from '../reporters/summary.ts'
import { annotate } from './annotate.ts'
import { readInputs } from './inputs.ts'
import { setOutputs } from './outputs.ts'

export async function runAction(): Promise<void> {
  // Until the verdict says otherwise, the step has failed.
  process.exitCode = 1
  const workspace = realpathSync(process.env.GITHUB_WORKSPACE ?? '.')
  const run = await runGate(getInput('agent'), readInputs)
  const { results } = run

  setOutputs(run)
  const leftOut = annotate(annotationsOf(results), workspace)
  await summary
    .addRaw(renderSummary(results, { annotationsLeftOut: leftOut.length }))
    .write()
    .catch((error: unknown) => warning(`The job summary could not be written: ${messageOf(error)}`))
  if (results.verdict === 'passed' && !run.interrupted) process.exitCode = 0
}
