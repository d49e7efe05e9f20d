import { expect, test } from '@jest/globals'
import { playAction } from './play.ts'
import { SCENARIOS, WHOLE_MATRIX } from './scenario.ts'

test.concurrent.each(SCENARIOS)('$name', async (scenario) => {
  // Where any agent will do, the TypeScript one starts sooner.
  const language = scenario.sameForAnyAgent && !WHOLE_MATRIX ? 'typescript' : 'python'
  expect(await playAction(scenario, language)).toEqual([])
})
