import { getInput, setSecret } from '@actions/core'
import { runGate } from '../app/gate.ts'
import { connect } from './api.ts'
import { openBaseOf } from './base-commit.ts'
import { readCommentSettings, wantsDetails } from './inputs.ts'
import { publish } from './publish.ts'
import { readJob } from './read-job.ts'
import { readWorkflowRun } from './workflow-run.ts'

export async function runAction(): Promise<void> {
  // Until the verdict says otherwise, the step has failed.
  process.exitCode = 1
  const token = getInput('github-token')
  if (token) setSecret(token)
  const run = readWorkflowRun(process.env)

  const job = readJob(
    run,
    openBaseOf(run, (signal) => connect(token, signal)),
  )
  const { results, interrupted } = await runGate(job, {
    detailed: wantsDetails(),
    publish: (gate, signal) =>
      publish(gate, { run, connect: () => connect(token, signal), comments: readCommentSettings() }),
  })
  if (results.verdict === 'passed' && !interrupted) process.exitCode = 0
}
