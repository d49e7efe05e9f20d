import { describe, expect, test } from '@jest/globals'
import {
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getAllToolResponses,
  getText,
} from '../../src/metric-api/index.ts'
import { call, turn } from '../support/cases.ts'

const refunding = turn({ calls: [call('refund')], answer: 'Refunded.' })

describe.each([getAllToolCalls, getAllToolResponses, getAllToolCallsWithResponses])('%p', (read) => {
  test.each([
    ['a whole turn', refunding],
    ['undefined', undefined],
    ['a list', [refunding]],
    ['an object with role, parts', refunding.finalResponse],
  ])('refuses %s', (what, given) => {
    expect(() => read(given as never)).toThrow(`${read.name} was given ${what}. Pass it`)
  })
})

test.each([
  ['a whole turn', refunding],
  ['a string', 'Refunded.'],
  ['a list', refunding.finalResponse?.parts],
  ['an object with text', { text: 'Refunded.' }],
])('getText refuses %s', (what, given) => {
  expect(() => getText(given as never)).toThrow(`getText was given ${what}.`)
})

test('the right values are read, and no answer is no text', () => {
  expect(getAllToolCalls(refunding.intermediateData)).toEqual([call('refund')])
  expect(getText(refunding.finalResponse)).toBe('Refunded.')
  expect(getText(turn().finalResponse)).toBe('')
})
