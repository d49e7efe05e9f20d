import { pathToFileURL } from 'node:url'
import { expect, test } from '@jest/globals'
import { spareBytes } from '../../src/workers/memory.ts'
import { echoProject, evaluateEcho } from '../support/echo.ts'
import { evalsOf } from '../support/puppet.ts'

const GIGABYTE = 2 ** 30

test('a Mac whose memory is full of caches still has room, and other systems are believed', () => {
  expect(spareBytes('darwin', 0.1 * GIGABYTE, 16 * GIGABYTE)).toBe(8 * GIGABYTE)
  expect(spareBytes('darwin', 12 * GIGABYTE, 16 * GIGABYTE)).toBe(12 * GIGABYTE)
  expect(spareBytes('linux', 0.1 * GIGABYTE, 16 * GIGABYTE)).toBe(0.1 * GIGABYTE)
})

test('a run says so if memory held its cases back, and only then', async () => {
  const project = echoProject({
    ...evalsOf(['a', 'b']),
    'small-machine.mjs': 'process.availableMemory = () => 700 * 2 ** 20',
  })
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(project.path('small-machine.mjs')).href}` }
  const crowded = await evaluateEcho(project, ['--isolation=process'], { env })
  expect(crowded.exit).toBe(0)
  for (const text of [crowded.stdout, crowded.summary])
    expect(text).toContain('Memory limited the parallelism to 1 run at a time')
  const inTurn = await evaluateEcho(project, ['--isolation=process', '--parallelism=1'], { env })
  expect(inTurn.results?.problems).toEqual([])
})
