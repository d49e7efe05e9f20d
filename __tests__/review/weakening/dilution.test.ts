import { expect, test } from '@jest/globals'
import { commit } from '../../github/repository.ts'
import { createProject } from '../../support/project.ts'
import { caseOf, evalsOf, nodePuppet, perform, turnOf } from '../../support/puppet.ts'

const withEasyTurns = (length: number) => {
  const conversation = [turnOf('hello', 'impossible'), ...Array.from({ length }, () => turnOf('hello', 'ok'))]
  return evalsOf([caseOf('hard', { conversation })], { criteria: { response_match_score: 0.8 } })
}

test('easy turns that lift a failing case over its threshold weaken the gate', async () => {
  const project = createProject({ ...nodePuppet(''), ...withEasyTurns(0) })
  commit(project)
  project.write(withEasyTurns(5))
  expect(await perform(project, { flags: ['--base', 'HEAD', '--fail-on-weakening'] })).toMatchObject({
    exit: 1,
    results: { cases: [{ status: 'PASSED' }], weakening: { findings: [{ kind: 'diluted score' }] } },
  })
})
