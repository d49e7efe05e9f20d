import { expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'

const AGENT = `
export const chat = ({ text }) => ({
  text: 'Done.',
  toolCalls: text === 'secretly' ? undefined : [{ name: 'set_temperature', args: { temperature: Number(text), on: '2030-01-31' } }],
})
`

const CONFIG = `{
  "criteria": { "response_match_score": 1 },
  "gate": { "rules": { "tool_arguments": {
    "set_temperature": {
      "properties": { "temperature": { "type": "number", "minimum": 18, "maximum": 30 }, "on": { "format": "date" } }
    }
  } } }
}`

const setting = (eval_id: string, text: string, gate?: object) => ({
  eval_id,
  gate,
  conversation: [{ user_content: { parts: [{ text }] }, final_response: { parts: [{ text: 'Done.' }] } }],
})

test("a config's rules gate a run of the command", async () => {
  const eval_cases = [
    setting('mild', '21'),
    setting('hot', '45'),
    setting('sauna', '80', { rules: { tool_arguments: { set_temperature: {} }, answer_contains: 'done' } }),
    setting('unseen', 'secretly'),
  ]
  const project = createProject({
    'bot.ts': AGENT,
    'test_config.json': CONFIG,
    'home.evalset.json': { eval_set_id: 'home', eval_cases },
  })
  const { exit, results, output } = await project.run(['eval', 'bot.ts:chat', 'home.evalset.json'])

  expect(results?.cases.map(({ status }) => status)).toEqual(['PASSED', 'FAILED', 'PASSED', 'NOT_EVALUATED'])
  expect(output).toContain('temperature must be <= 30')
  expect(output).toContain('test_config.json:4')
  expect(exit).toBe(1)
})
