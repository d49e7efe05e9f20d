import { expect, test } from '@jest/globals'
import { SwapWatch } from '../../../src/converse/agents/swap-watch.ts'

test.each([
  ['gemini-2.0-flash', 'gemini-2.0-flash-001', false],
  ['gpt-4o', 'gpt-4o-2024-08-06', false],
  ['gemini-2.5-flash', 'gemini-2.5-flash', false],
  ['gemini-2.5-flash', 'gemini-2.5-flash-lite', true],
  ['gpt-4o', 'gpt-4o-mini', true],
  ['gpt-4', 'gpt-4.1', true],
])('after a swap to %s, an answer from the old %s spoils the run: %s', (model, was, spoils) => {
  const watch = new SwapWatch([{ model }])
  watch.noteSwapped({ agent: 'a', model, was })
  expect(Boolean(watch.noteAnswer({ agent: 'a', model }, [{ modelVersion: was }]))).toBe(spoils)
})
