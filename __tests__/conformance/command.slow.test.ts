import { describe, expect, test } from '@jest/globals'
import { usePython } from '../support/python.ts'
import { playCommand } from './play.ts'
import { isRecorded, SCENARIOS, WHOLE_MATRIX } from './scenario.ts'

const PYTHON = await usePython('v1')

const scenarios = SCENARIOS.filter(({ sameForAnyAgent }) => WHOLE_MATRIX || !sameForAnyAgent)

describe('with TypeScript', () => {
  const playable = scenarios.filter(({ pythonOnly }) => typeof pythonOnly !== 'string')
  test.concurrent.each(playable)('$name', async (scenario) => {
    expect(await playCommand(scenario, 'typescript')).toEqual([])
  })
})

describe('with ADK 1.12', () => {
  const playable = scenarios.filter((scenario) => isRecorded(scenario) && !scenario.needsLaterAdk)
  test.concurrent.each(playable)('$name', async (scenario) => {
    expect(await playCommand(scenario, 'python', PYTHON.v1)).toEqual([])
  })
})

// The action has already played these agents on ADK 2.
if (WHOLE_MATRIX) {
  describe('with ADK 2', () => {
    test.concurrent.each(scenarios)('$name', async (scenario) => {
      expect(await playCommand(scenario, 'python')).toEqual([])
    })
  })
}
