import { expect, test } from '@jest/globals'
import { echoProject, evaluateEcho } from '../support/echo.ts'
import { evalsOf } from '../support/puppet.ts'

test('half an emoji never reaches an eval set, and the updated case passes', async () => {
  const project = echoProject(
    evalsOf(['a'], { criteria: { tool_trajectory_avg_score: 1, response_match_score: 1 } }),
    String.raw`export const cut = () => ({ text: 'Done \ud83d', tool_calls: [{ name: 'find', args: { 'k\ud83d': 'x\ud83d' } }] })`,
  )
  await evaluateEcho(project, ['--update'], { name: 'cut' })
  expect(project.read('evals/cases.evalset.json')).toMatch(/"k\ufffd": ?"x\ufffd"/)
  expect(project.read('evals/cases.evalset.json')).not.toContain('\\ud83d')
  expect((await evaluateEcho(project, [], { name: 'cut' })).exit).toBe(0)
})
