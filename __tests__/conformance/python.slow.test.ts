import { expect, test } from '@jest/globals'
import { playCommand } from './play.ts'
import { SCENARIOS } from './scenario.ts'

test.each(SCENARIOS)('$name', async (scenario) => {
  expect(await playCommand(scenario, 'python')).toEqual([])
})
