import { expect, test } from '@jest/globals'
import { calibrate, configOf, labelsCsv, startJudges } from '../commands/calibrate/judges.ts'
import { echoProject, evaluateEcho } from '../support/echo.ts'
import { open, texts } from './page.ts'

test("the page shows the judge's last calibration, and that the judge has changed", async () => {
  const judges = await startJudges()
  const turn = { user_content: { parts: [{ text: 'Hi' }] }, final_response: { parts: [{ text: 'ok' }] } }
  const project = echoProject({
    ...configOf(),
    'evals/a.evalset.json': { eval_set_id: 'a', eval_cases: [{ eval_id: 'a', conversation: [turn] }] },
    'evals/labels.csv': labelsCsv(20),
  })
  await calibrate(project, judges, 'evals/labels.csv')
  const run = await evaluateEcho(project, ['--judge-model', 'gemini-cheap'], { env: judges.env })
  judges.close()
  await open(run)
  expect((await texts('.review')).join()).toMatch(
    /final_response_match_v2.*Out of date, since the model is gemini-cheap.*passed 0 of 20 bad answers/,
  )
})
