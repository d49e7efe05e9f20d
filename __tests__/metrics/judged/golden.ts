import { readFileSync, writeFileSync } from 'node:fs'
import { expect } from '@jest/globals'
import type { ModelRequest } from '../../../src/core/model.ts'

const show = ({ system, prompt, schema }: ModelRequest): string =>
  [
    `======== system\n${system}`,
    `======== prompt\n${prompt}\n`,
    ...(schema ? [`======== schema\n${JSON.stringify(schema)}\n`] : []),
  ].join('\n')

/** Compares the distinct requests with a file. `UPDATE_GOLDEN=1` rewrites the file first. */
export function expectGolden(requests: ModelRequest[], file: URL): void {
  const text = [...new Set(requests.map(show))].join('\n')
  if (process.env.UPDATE_GOLDEN) writeFileSync(file, text)
  expect(text).toBe(readFileSync(file, 'utf8'))
}
