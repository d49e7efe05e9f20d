import { expect, test } from '@jest/globals'
import { usePython } from '../support/python.ts'
import { playCommand } from './play.ts'
import { isRecorded, SCENARIOS } from './scenario.ts'

const PYTHON = await usePython('v1')

const scenarios = SCENARIOS.filter((scenario) => isRecorded(scenario) && !scenario.needsAdk2)

test.each(scenarios)('$name', async (scenario) => {
  expect(await playCommand(scenario, 'python', PYTHON.v1)).toEqual([])
})
