import type { ChildProcess } from 'node:child_process'
import { expect, test } from '@jest/globals'
import { createProject } from '../support/project.ts'
import { evalsOf, nodePuppet, pullStrings } from '../support/puppet.ts'
import { startStandIn } from '../support/stand-in.ts'
import { eventually } from '../workers/processes.ts'
import { startApi, TOKEN } from './loopback-api.ts'
import { pullRequestEnv } from './repository.ts'

test('a cancelled job leaves its results and one summary, and leaves the comment alone', async () => {
  const [api, model] = await Promise.all([startApi(), startStandIn({ otherwise: pullStrings })])
  const project = createProject({
    ...nodePuppet('export const hangs = () => new Promise((resolve) => setTimeout(resolve, 1e6))'),
    ...evalsOf(['hangs']),
  })
  const onStart = (child: ChildProcess) =>
    void eventually(() => child.exitCode !== null || model.requests.length > 0).then(() =>
      child.kill('SIGINT'),
    )
  const run = await project.runAction(
    { agent: 'agent', evalset: 'evals', 'github-token': TOKEN },
    { env: { ...model.env, ...pullRequestEnv(api) }, onStart },
  )
  for (const server of [api, model]) server.close()
  expect(run).toMatchObject({ exit: 1, outputs: { 'not-evaluated': '1' }, results: { verdict: 'failed' } })
  expect(run.summary.match(/^## ❌ Blocked/gm)).toHaveLength(1)
  expect(api.requests.filter(({ path }) => path.includes('comments'))).toEqual([])
})
