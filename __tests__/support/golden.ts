import { readFileSync, writeFileSync } from 'node:fs'
import { expect } from '@jest/globals'

/** `UPDATE_GOLDEN=1 npm test` rewrites the file first. */
export function expectToMatchFile(text: string, file: URL): void {
  if (process.env.UPDATE_GOLDEN) writeFileSync(file, text)
  expect(text).toBe(readFileSync(file, 'utf8'))
}
