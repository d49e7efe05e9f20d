import { expect, test } from '@jest/globals'
import { UnansweredRequests } from '../../../src/converse/agents/unanswered-requests.ts'

const FAILED = { call: 0, model: 'retired', agent: 'guard', question: 'hi', tools: [] }
const FAULT = { cause: 'model' as const, message: 'It is gone.', remedy: '' }

test.each([
  ['the same agent on another model', { model: 'spare' }, true, true],
  ['a callback that names no agent', { agent: undefined }, true, true],
  ['another agent, after the first gave up', { agent: 'backup', model: 'spare' }, false, true],
  ['another agent, after the first showed a canned message', { agent: 'main', model: 'spare' }, true, false],
  ['the same agent, but asking something else', { question: 'and now?' }, true, false],
])('a later answer to %s', (_, change, spoke, standsIn) => {
  const requests = new UnansweredRequests()
  const later = { ...FAILED, call: 1, ...change }
  requests.noteFailure(FAILED, FAULT)
  requests.noteCall(later)
  requests.noteAnswer(later)
  if (spoke) requests.noteEvent({ author: 'guard' })
  expect(requests.fault).toBe(standsIn ? undefined : FAULT)
})
