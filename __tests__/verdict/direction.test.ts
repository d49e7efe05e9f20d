import { expect, test } from '@jest/globals'
import { showsCeiling } from '../../src/verdict/direction.ts'

const passedWith = (value: number) => ({ score: { status: 'PASSED' as const, value }, threshold: 0.5 })
const failedWith = (value: number) => ({ score: { status: 'FAILED' as const, value }, threshold: 0.5 })

test.each([
  ['passing under it and failing over it', [passedWith(0.1), failedWith(0.9)], true],
  ['passing over it', [passedWith(0.9)], false],
  ['one failure over it among passes over it', [passedWith(0.9), failedWith(0.8)], false],
  ['meeting it exactly', [passedWith(0.5)], undefined],
])('whether a threshold is a ceiling, after %s', (_, verdicts, expected) => {
  expect(showsCeiling(verdicts)).toBe(expected)
})
