import { describe, expect, test } from '@jest/globals'
import { findOmissions } from '../../../../src/commands/audit/leave-out/find-omissions.ts'
import { likeliestFirst } from '../../../../src/commands/audit/leave-out/likeliest.ts'
import { type Omission, revisionFor } from '../../../../src/commands/audit/leave-out/omission.ts'
import { placeFinder } from '../../../../src/commands/audit/leave-out/places.ts'
import { planOmissions } from '../../../../src/commands/audit/leave-out/plan.ts'
import { estimateText } from '../../../../src/commands/audit/leave-out/sections.ts'
import type { Specimen } from '../../../../src/commands/audit/trials/specimens.ts'
import type { AgentDetails } from '../../../../src/core/invocation.ts'
import { type Spending, UNTOLD } from '../../../../src/core/spending.ts'
import { call, plannedCase, repeats, turn, type TurnSketch } from '../../../support/cases.ts'
import { createProject } from '../../../support/project.ts'

const setup = (instructions: string, name = 'shop', tools: string[] = []): AgentDetails => ({
  name,
  instructions,
  toolDeclarations: [{ functionDeclarations: tools.map((tool) => ({ name: tool })) }],
})

const omissionsIn = (...instructions: string[]) => findOmissions(instructions.map((text) => setup(text)))
const textsIn = (...instructions: string[]) =>
  omissionsIn(...instructions).map(({ texts }) => texts.join(' | '))
const without = (omission: Omission | undefined, instruction: string, agent = 'shop') =>
  revisionFor(omission!, { instruction, dynamicInstruction: '', tools: [] }, agent)?.instruction

describe('paragraphs', () => {
  test.each([
    ['blank lines', 'Be kind.\nAlways.\n \n\nBe brief.', ['Be kind. Always.', 'Be brief.']],
    ['CRLF', 'Be kind.\r\nAlways.\r\n\r\nBe brief.\r\n', ['Be kind. Always.', 'Be brief.']],
    ['a list', 'Rules:\n  - Be kind\n    - to all\n  - Be brief', ['- Be kind - to all', '- Be brief']],
    ['headings', '# Shop\n\n**Tone:**\n\n<rules>\n\n---\n\n## Tone\nBe kind.', ['## Tone Be kind.']],
    ['code', 'Answer so:\n```\n- a\n\n- b\n```\n\nBe kind.', ['Answer so: ``` - a - b ```', 'Be kind.']],
    [
      "ADK's own",
      'Be kind.\r\n\n\nYou are an agent. Your internal name is "shop".\n\nBe brief.',
      ['Be kind.', 'Be brief.'],
    ],
  ])('%s', (_title, instruction, expected) => expect(textsIn(instruction)).toEqual(expected))

  test('nothing else changes when one goes, not even the same words in another', () => {
    const instruction = 'Rules:\r\n- Be kind\r\n- Be kind to cats\r\n\r\nBye.'
    expect(without(omissionsIn(instruction)[0], instruction)).toBe('Rules:\r\n- Be kind to cats\r\n\r\nBye.')
  })

  test('one that stands twice goes from both places, since either would cover for the other', () => {
    const instruction = 'Be kind.\n\nSell.\n\nBe kind.'
    expect(textsIn(instruction)).toEqual(['Be kind.', 'Sell.'])
    expect(without(omissionsIn(instruction)[0], instruction)).toBe('\nSell.\n\n')
  })

  test('one that has been edited since is not left out', () => {
    expect(without(omissionsIn('Be kind.')[0], 'Be very kind.')).toBeUndefined()
  })
})

describe('text that varies', () => {
  const filled = (value: string): string => `Sell.\n\nThe draft: ${value}\n\nBe kind.`

  test('is one omission, and is found again with a value that was never seen', () => {
    const found = omissionsIn(filled('A.'), filled('B.\n\nMore of B.'))
    expect(found.map(({ kind }) => kind)).toEqual(['paragraph', 'paragraph', 'passage'])
    expect(without(found[2], filled('C.\n\n- c\n- d'))).toBe('Sell.\n\n\n\nBe kind.')
  })

  test('is not left out if the text around it has changed', () => {
    const passage = omissionsIn(filled('A.'), filled('B.')).at(-1)
    expect(without(passage, filled('A.').replace('kind', 'nice'))).toBeUndefined()
  })

  test('is one omission for all the agents that a global instruction gives it to', () => {
    const found = findOmissions([
      setup('You serve Ann.\n\nSell.'),
      setup('You serve Bob.\n\nSell.'),
      setup('You serve Bob.\n\nBill.', 'billing'),
    ]).filter(({ kind }) => kind === 'passage')
    expect(found.map(({ agents }) => agents)).toEqual([['shop', 'billing']])
    expect(without(found[0], 'You serve Cy.\n\nBill.', 'billing')).toBe('\nBill.')
  })
})

function passed(id: string, setups: AgentDetails[], sketch: TurnSketch = {}): Specimen {
  const appDetails = { agentDetails: Object.fromEntries(setups.map((one) => [one.name, one])) }
  const transcript = { sessionId: '', printed: '', turns: [turn({ ...sketch, appDetails })] }
  const evalCase = plannedCase({ id, repeats: repeats({ runs: 2 }) })
  return { evalCase, transcript, index: 0, realRuns: () => [transcript] }
}

describe('the estimate', () => {
  const shop = setup('Sell.\n\nBe kind.', 'shop', ['refund', 'transfer_to_agent'])
  const cost = (dollars?: number): Spending[] => [
    { role: 'agent', model: 'm', calls: 1, tokens: 9, dollars, replayed: true },
  ]
  const cases = [passed('a', [shop]), passed('b', [shop, setup('Bill.', 'billing')])]
  const estimateWith = (ofB: Spending[]): string =>
    estimateText(planOmissions(cases, (one) => (one.evalCase.id === 'a' ? cost(0.5) : ofB)).estimate)

  test('counts each case for the agents that it reaches, and prices replayed calls as live ones', () => {
    expect(estimateWith(cost(1))).toContain(
      'Leaving out 3 paragraphs and 1 tool, one at a time, takes about 14 runs of the agent and costs about $11.00.',
    )
  })

  test('does not take an unknown cost for none', () => {
    expect(estimateWith(cost())).toContain('costs at least $3.00 (no price for m).')
    expect(estimateWith([UNTOLD])).toContain('costs at least $3.00 (the agent does not tell all its calls).')
  })
})

test('the case that has most to do with an omission comes first', () => {
  const shop = setup('Answer the question about the parcel.', 'shop', ['refund'])
  const { cases, omissions } = planOmissions(
    [
      passed('hello', [shop], { user: 'Answer the question' }),
      passed('money', [shop], { user: 'Answer the question', calls: [call('refund')] }),
      passed('parcel', [shop], { user: 'Answer about my parcel' }),
    ],
    () => [],
  )
  const firsts = omissions.map(({ omission }) => likeliestFirst(cases)(omission, cases)[0]?.evalCase.id)
  expect(firsts).toEqual(['money', 'parcel'])
})

test('a place is given only where one fits', () => {
  const project = createProject({
    'shop/prompt.py':
      'A = (\n  "Sell.\\n\\nNever give "\n  "a discount.\\n\\n"\n  "You serve the customer {name} well."\n)\nB = "Sell."',
    'shop/tools.py': '\n\ndef refund(euros): ...',
  })
  const placeOf = placeFinder(project.root, project.path('shop'))
  const found = findOmissions([
    setup('Sell.\n\nNever give a discount.\n\nYou serve the customer Ann well.\n\nElsewhere.', 'shop', [
      'refund',
    ]),
  ])
  expect(found.map(placeOf)).toEqual([
    { file: 'shop/tools.py', line: 3 },
    undefined,
    { file: 'shop/prompt.py', line: 2 },
    { file: 'shop/prompt.py', line: 4 },
    undefined,
  ])
})
