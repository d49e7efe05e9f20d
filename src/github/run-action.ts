import { getInput, setSecret } from '@actions/core'
import { runEval } from '../commands/eval.ts'
import { runReport } from '../commands/report.ts'
import type { Conclusion } from '../engine/caller.ts'
import { catchInterruption } from '../lib/interruption.ts'
import { Spool } from '../lib/spool.ts'
import { terminalAudience } from '../reports/terminal/audience.ts'
import { type Api, connect } from './api.ts'
import { openBaseOf } from './base-commit.ts'
import { findCheckout } from './checkout.ts'
import { compareInAction } from './compare.ts'
import { examineInAction } from './examine.ts'
import { hostingOf } from './hosting.ts'
import { readCommentSettings, readInputs } from './inputs.ts'
import { publish } from './publish.ts'
import { readWorkflowRun } from './workflow-run.ts'

export async function runAction(): Promise<void> {
  // Until the verdict says otherwise, the step has failed.
  process.exitCode = 1
  const token = getInput('github-token')
  if (token) setSecret(token)
  const run = readWorkflowRun(process.env)
  const { root, job } = readInputs(run)

  using interruption = catchInterruption()
  using spool = new Spool()
  const { signal } = interruption
  const checkout = await findCheckout(run, root)
  const api = (): Promise<Api> => connect(token, signal)
  const openBase = openBaseOf(run, checkout, api)
  if (job.name !== 'eval' && job.name !== 'report') {
    const [caller, hosting] = [{ root, signal, spool }, await hostingOf(run, root, checkout)]
    const isDone = await (job.name === 'compare'
      ? compareInAction({ ...job.request, openBase }, caller, hosting)
      : examineInAction(job, caller, { checkout, hosting }))
    if (isDone && !signal.aborted) process.exitCode = 0
    return
  }
  const terminal = terminalAudience({ detailed: job.request.printDetailedResults })
  async function concluded(conclusion: Conclusion): Promise<void> {
    await terminal.concluded(conclusion)
    await publish(conclusion, { root, checkout, run, signal, connect: api, comments: readCommentSettings() })
  }

  const caller = { root, signal, spool, audience: { ...terminal, concluded } }
  const { results } = await (job.name === 'report'
    ? runReport(job.request, caller)
    : runEval({ ...job.request, openBase, event: run.event }, caller))
  if (results.verdict === 'passed' && !signal.aborted) process.exitCode = 0
}
