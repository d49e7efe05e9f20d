import { readFileSync, writeFileSync } from 'node:fs'
import { expect } from '@jest/globals'

/** Compares with a file in __golden__. `UPDATE_GOLDEN=1 npm test` rewrites the files. */
export function expectGolden(name: string, content: string): void {
  const file = new URL(`__golden__/${name}`, import.meta.url)
  if (process.env.UPDATE_GOLDEN) writeFileSync(file, content)
  expect(content).toBe(readFileSync(file, 'utf8'))
}
