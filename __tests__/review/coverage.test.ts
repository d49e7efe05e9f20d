import { expect, test } from '@jest/globals'
import type { StoredResults } from '../../src/results/schema.ts'
import { untested } from '../../src/review/coverage/untested.ts'
import { call, turn } from '../support/cases.ts'
import { caseResult, crashedRun, fault, results, runResult } from '../support/results.ts'

const inventory = {
  agents: ['root', 'billing', 'steps', 'agent', 'translator', 'refunds'],
  tools: ['look_up', 'unlock', 'translator', 'search', 'transfer_to_agent'],
  silent: ['steps', 'search'],
}
const turns = [turn({ calls: [call('look_up'), call('transfer_to_agent', { agent_name: 'billing' })] })]
const RUN = results([caseResult('a', [runResult({}, turns)])], { inventory })

test('tools and sub-agents that no case exercised are listed once', () => {
  expect(untested(RUN)).toEqual({ agents: ['translator', 'refunds'], tools: ['unlock'] })
})

test.each<[string, Partial<StoredResults>]>([
  ['a part of the plan', { plan: [...RUN.plan, { file: 'home.evalset.json', id: 'elsewhere' }] }],
  ['a merge with a shard missing', { faults: [fault()] }],
  ['a run in which everything crashed', { cases: [caseResult('a', [crashedRun(fault(), [])])] }],
  [
    'an agent that hides its calls',
    { cases: [caseResult('a', [runResult({}, turns, { callsUnseen: true })])] },
  ],
])('nothing is claimed of %s', (_, rest) => expect(untested({ ...RUN, ...rest })).toBeUndefined())
