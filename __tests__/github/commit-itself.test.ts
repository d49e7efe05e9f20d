import { pathToFileURL } from 'node:url'
import { getOctokit } from '@actions/github'
import { expect, test } from '@jest/globals'
import { openBaseOf } from '../../src/github/base-commit.ts'
import { readWorkflowRun } from '../../src/github/workflow-run.ts'
import { createProject } from '../support/project.ts'
import { startApi, TOKEN } from './loopback-api.ts'
import { commit, eventEnv, git } from './repository.ts'

test('where a shallow checkout lacks the commit that a ref itself names, the API tells which it is', async () => {
  const origin = createProject({ file: 'first' })
  const first = commit(origin)
  git(origin, 'switch', '--create', 'change')
  commit(origin, { file: 'changed' })
  git(origin, 'switch', 'main')
  commit(origin, { file: 'second' })
  const tip = commit(origin, { file: 'third' })
  const workspace = createProject()
  git(workspace, 'clone', '--depth=1', '--branch=change', pathToFileURL(origin.dir).href, '.')

  const api = await startApi(origin.dir)
  const run = readWorkflowRun(eventEnv(api, 'workflow_dispatch', {}))
  const open = openBaseOf(run, workspace.root, async () => getOctokit(TOKEN, { baseUrl: api.url }))
  const idOf = async (ref: string) =>
    (await open(workspace.root, ref, new AbortController().signal, 'itself')).tree.id
  const ids = await Promise.all(['main', 'origin/main', 'HEAD~1'].map(idOf)).finally(() => api.close())
  expect(ids).toEqual([tip, tip, first])
})
