import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@jest/globals'
import { Root } from '../../src/lib/root.ts'
import { readRecording, writeRecording } from '../../src/recordings/recording-file.ts'
import { scratchFolder } from '../support/bundle.ts'

/** Written by the first release, from the Python sample. It must never be rewritten. */
const VERSION_1 = fileURLToPath(new URL('fixtures/recording-v1.json', import.meta.url))

test('a recording of format version 1 opens whole', () => {
  const stored = JSON.parse(readFileSync(VERSION_1, 'utf8'))
  const copy = join(scratchFolder(), 'copy.json')
  const root = new Root('.')
  writeRecording(root, copy, { evalSet: stored.evalSet, case: stored.case }, readRecording(root, VERSION_1))
  expect(stored.calls).toHaveLength(2)
  expect(JSON.parse(readFileSync(copy, 'utf8'))).toEqual(stored)
})
