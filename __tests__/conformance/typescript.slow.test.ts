import { expect, test } from '@jest/globals'
import { playCommand } from './play.ts'
import { SCENARIOS } from './scenario.ts'

const scenarios = SCENARIOS.filter(({ pythonOnly }) => typeof pythonOnly !== 'string')

test.each(scenarios)('$name', async (scenario) => {
  expect(await playCommand(scenario, 'typescript')).toEqual([])
})
