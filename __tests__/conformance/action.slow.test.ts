import { expect, test } from '@jest/globals'
import { playAction } from './play.ts'
import { SCENARIOS } from './scenario.ts'

test.each(SCENARIOS)('$name', async (scenario) => {
  expect(await playAction(scenario)).toEqual([])
})
