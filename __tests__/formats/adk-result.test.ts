import { expect, test } from '@jest/globals'
import { getAllToolCalls } from '../../src/core/invocation.ts'
import { readAdkResult } from '../../src/formats/adk-result.ts'
import { createProject } from '../support/project.ts'
import { says, setWith } from './reading.ts'

const turn = (degrees: number) => ({
  user_content: says('Warm it'),
  final_response: says(`${degrees}`),
  intermediate_data: {
    tool_uses: [{ id: null, name: 'heat', args: { degrees } }],
    intermediate_responses: [],
  },
  duration: 1.5,
})
const run = (evalId: string, turns: object[]) => ({
  eval_set_id: 'home',
  eval_id: evalId,
  final_eval_status: 2,
  session_id: 's',
  session_details: { id: 's', state: { room_name: 'Den' }, events: [] },
  eval_metric_result_per_invocation: turns,
})
const pair = { actual_invocation: turn(45), expected_invocation: turn(21), eval_metric_results: [] }
const RESULT = {
  eval_set_id: 'home',
  eval_case_results: [
    run('warm', []),
    run('simulated', [{ ...pair, expected_invocation: null }]),
    run('warm', [pair]),
  ],
}

const project = createProject({
  'now.json': RESULT,
  'encoded-twice.json': JSON.stringify(JSON.stringify(RESULT)),
  'set.json': setWith(),
  'broken.json': '{',
})

test.each(['now.json', 'encoded-twice.json'])('%s gives each case with its runs', (file) => {
  const { set, cases } = readAdkResult(project.root, file)!
  const [warm, simulated] = cases
  expect(set.id).toBe('home')
  expect(cases.map(({ evalCase }) => evalCase.id)).toEqual(['warm', 'simulated'])
  expect(warm!.evalCase.turns).toMatchObject([{ calls: [{ name: 'heat', args: { degrees: 21 } }] }])
  expect(warm!.transcripts.map(({ crash }) => crash?.cause)).toEqual(['agent', undefined])
  expect(warm!.transcripts[1]).toMatchObject({ state: { room_name: 'Den' }, turns: [{ duration: 1.5 }] })
  expect(getAllToolCalls(warm!.transcripts[1]!.turns[0]!.intermediateData)).toEqual([
    { name: 'heat', args: { degrees: 45 } },
  ])
  expect(simulated!.evalCase.turns).toEqual([])
})

test('tells a result from other files', () => {
  const files = ['now.json', 'encoded-twice.json', 'set.json', 'broken.json', 'missing.json']
  expect(files.map((file) => Boolean(readAdkResult(project.root, file)))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ])
})
