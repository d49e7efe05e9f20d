import { expect, test } from '@jest/globals'
import { memoizeRecent } from '../../src/lib/memoize.ts'

test('texts are remembered until they take more than their room', () => {
  const made: string[] = []
  const lengthOf = memoizeRecent((text) => made.push(text) && text.length, 5)
  expect(['abc', 'de', 'abc', 'f', 'f', 'abc'].map(lengthOf)).toEqual([3, 2, 3, 1, 1, 3])
  expect(made).toEqual(['abc', 'de', 'f', 'abc'])
})
