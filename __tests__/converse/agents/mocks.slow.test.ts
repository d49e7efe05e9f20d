import { beforeAll, describe, expect, test } from '@jest/globals'
import { getText } from '../../../src/core/content.ts'
import { type CommandRun, createProject } from '../../support/project.ts'
import { crashOf, evalsOf, perform, RUNTIMES, transcriptOf, turnOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { HEATING, heatTo, obey, order } from './heating.ts'

await usePython('plain')

const price = (fuel: string): string => order('get_price', { fuel })
const answering = (result: string, args?: object) => ({ name: 'get_price', args, response: { result } })
const caseWith = (id: string, messages: (string | object)[], gate: object) => ({
  eval_id: id,
  conversation: messages.map((message) => (typeof message === 'string' ? turnOf(message) : message)),
  gate,
})

const recordedTurn = (result: string) =>
  turnOf(price('gas'), result, {
    intermediate_data: {
      tool_uses: [{ name: 'get_price', args: { fuel: 'gas' } }],
      tool_responses: [{ id: 'made-up', name: 'get_price', response: { result } }],
    },
  })

const CASES = [
  caseWith('by_arguments', [price('gas'), price('oil'), price('gas')], {
    mocks: { tools: [answering('nine', { fuel: 'gas' }), answering('any')] },
  }),
  caseWith('failing', [price('gas')], { mocks: { tools: [{ name: 'get_price', error: 'market closed' }] } }),
  caseWith('guarded', [price('coal')], { mocks: { tools: [answering('any')] } }),
  caseWith('recorded', [recordedTurn('first'), recordedTurn('second')], { mocks: { recorded: true } }),
  caseWith('nested', [heatTo(21)], {
    mocks: { strict: true, tools: [{ name: 'set_temperature', response: { result: 'pretended' } }] },
  }),
  caseWith('uncovered', [price('oil')], { mocks: { tools: [answering('nine', { fuel: 'gas' })] } }),
  caseWith('strict', [heatTo(21)], { mocks: { strict: true } }),
  caseWith('unmocked', [price('gas')], {}),
  caseWith('artifacts', [order('read', { name: 'note' }), order('read', { name: 'bill' })], {
    artifacts: { note: { text: 'Keep it warm' }, bill: { file: 'files/bill.csv' } },
  }),
]

describe.each(RUNTIMES)('with a %s agent', (_, language, settings) => {
  let run: CommandRun
  const answersOf = (id: string): string[] =>
    transcriptOf(run, id).turns.map(({ finalResponse }) => getText(finalResponse))

  beforeAll(async () => {
    const project = createProject(
      {
        ...HEATING[language],
        ...evalsOf(CASES),
        'evals/files/bill.csv': 'gas,9',
      },
      settings,
    )
    run = await perform(project, { otherwise: obey })
  })

  test.each([
    ['the first mock that fits the arguments answers', 'by_arguments', ['nine', 'any', 'nine']],
    ['a mock can fail', 'failing', [expect.stringContaining('market closed')]],
    ["the agent's own callbacks come before a mock", 'guarded', ['guarded']],
    ["the eval set's recorded responses answer in turn", 'recorded', ['first', 'second']],
    ['a mock reaches into a wrapped agent', 'nested', ['pretended']],
    ['a case without mocks runs the real tool', 'unmocked', ['real']],
    ['a session starts with the given artifacts', 'artifacts', ['Keep it warm', 'text/csv gas,9']],
  ])('%s', (_, id, answers) => {
    expect(crashOf(run, id)).toBeUndefined()
    expect(answersOf(id)).toEqual(answers)
  })

  test('a call that no mock covers blocks, even though the agent recovers', () => {
    expect(crashOf(run, 'uncovered')?.message).toContain('No mock covers get_price(fuel="oil")')
    expect(crashOf(run, 'strict')?.message).toContain('No mock covers set_temperature(')
  })

  test("a mocked tool's real code never runs", () => {
    expect(
      CASES.map(({ eval_id }) => eval_id).filter((id) => transcriptOf(run, id).printed.includes('really')),
    ).toEqual(['unmocked'])
  })

  test('a mock for a tool that the agent lacks, or that the model runs, is refused before any model call', async () => {
    const [file, source] = Object.entries(HEATING[language])[0] as [string, string]
    const searching =
      language === 'Python'
        ? source
            .replace('import ToolContext', 'import ToolContext, google_search')
            .replace('[set_temperature]', '[google_search]')
        : source
            .replace('{ AgentTool,', '{ GOOGLE_SEARCH, AgentTool,')
            .replace('[setTemperature]', '[GOOGLE_SEARCH]')
    const mocks = {
      strict: true,
      tools: ['get_prize', 'google_search'].map((name) => ({ name, response: {} })),
    }
    const refused = await perform(
      createProject({ [file]: searching, ...evalsOf(['one'], { gate: { mocks } }) }, settings),
    )
    expect(refused).toMatchObject({ exit: 2, requests: [] })
    expect(refused.results?.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('Strict mocks cannot be kept: google_search'),
      expect.stringContaining('no tool "get_prize" to mock. Did you mean "get_price"?'),
      expect.stringContaining('google_search runs outside'),
    ])
  })
})
