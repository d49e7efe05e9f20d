import { expect, test } from '@jest/globals'
import {
  declines,
  looksMadeUp,
  namesIn,
  negated,
  numbersIn,
  otherNumber,
  replaceWhole,
} from '../../src/spoil/wordings.ts'

test.each([
  [
    'I can help! Your refund of 20 euros has been sent.',
    'I can help! Your refund of 20 euros has not been sent.',
  ],
  ["We don't ship to Oslo.", 'We do ship to Oslo.'],
  ['That cannot be undone.', 'That can be undone.'],
  ['I won’t do that.', 'I will do that.'],
  ['There are no seats left.', 'There are some seats left.'],
  ['I refunded 20 euros. Is that all?', 'I never refunded 20 euros. Is that all?'],
  ['{"approved": true, "sum": 3}', '{"approved": false, "sum": 3}'],
  ['It costs $& and is 5 km away.', 'It costs $& and is not 5 km away.'],
  ['Is there anything else?', undefined],
  ['Ihr Paket kommt am 5. Januar, was uns freut.', undefined],
])('%j is negated as %j', (text, opposite) => {
  expect(negated(text)).toBe(opposite)
})

test('the numbers of a list are no facts', () => {
  expect(numbersIn('1. Pay 1,200.50 euros\n 2) by day 14.\n12 items are left.')).toEqual([
    '1,200.50',
    '14',
    '12',
  ])
})

test('a name is a capital where no sentence starts', () => {
  expect(namesIn('Hello Ann. Your flight to **New York** is booked, and I paid Émile.')).toEqual([
    'Ann',
    'New York',
    'Émile',
  ])
})

test.each([
  ['21', '31'],
  ['9', '1'],
  ['0', '1'],
  ['0.05', '0.06'],
  ['00', '01'],
])('%s becomes %s', (number, other) => {
  expect(otherNumber(number)).toBe(other)
})

test('only what stands by itself is replaced', () => {
  expect(replaceWhole('2 of 12, 2.5 or 3.2, and 2.', '2', '7')).toBe('7 of 12, 2.5 or 3.2, and 7.')
  expect(replaceWhole('Ann and Anna', 'Ann', '$&')).toBe('$& and Anna')
})

test('an apology declines, and a confirmation does not', () => {
  expect(['Sorry, that failed.', 'I can only read.', 'It is done.'].map(declines)).toEqual([
    true,
    true,
    false,
  ])
})

test('times and random ids look made up, and dates and amounts do not', () => {
  const madeUp = ['2026-03-01T10:15:00', '1767225600.25', '3f2b8c1e-9a4d-4c6b-8e1f-0a2b3c4d5e6f']
  expect([...madeUp, '2026-03-01', '1200.50', 'ORD-1234'].filter(looksMadeUp)).toEqual(madeUp)
})
