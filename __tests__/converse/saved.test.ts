import { expect, test } from '@jest/globals'
import { savedTranscript } from '../../src/converse/saved.ts'
import { plannedCase, transcript, turn } from '../support/cases.ts'

const WITH_MODEL = {
  appDetails: { agentDetails: { home: { name: 'home', instructions: '', toolDeclarations: [] } } },
}

test.each([
  ['a 1.0.0 run of a graph without agents', {}, [], true],
  ["a 1.0.0 run of an agent with a tool of the model's server", WITH_MODEL, ['google_search'], true],
  ['a 1.0.0 run of an ordinary agent', WITH_MODEL, [], undefined],
  ['a later run of a graph', { modelCalls: 0 }, ['home'], undefined],
])('whether %s may lack calls', (_, fields, silent, onlySummary) => {
  const saved = savedTranscript(transcript([turn(fields)]), plannedCase(), {
    agents: ['home'],
    tools: [],
    silent,
  })
  expect([saved.crash, saved.onlySummary]).toEqual([undefined, onlySummary])
})
