import { describe, expect, test } from '@jest/globals'
import { PERSONAS } from '../../../src/converse/users/personas.ts'
import { scriptedUser } from '../../../src/converse/users/scripted.ts'
import { checkTemplates, simulatedUser } from '../../../src/converse/users/simulated.ts'
import { simulatorConfigSchema } from '../../../src/converse/users/simulator-config.ts'
import { textContent } from '../../../src/core/content.ts'
import type { ConversationScenario } from '../../../src/core/scenario.ts'
import { expectGolden } from '../../score/judged/golden.ts'
import { scriptedModels } from '../../score/judged/scripted-models.ts'
import { expectedTurn, plannedCase, turn } from '../../support/cases.ts'

const scenario = { startingPrompt: 'Hello {{ there }}', conversationPlan: 'Have the bedroom warmed to 21.' }
const REQUIRED = '{{ stop_signal }}|{{ conversation_plan }}|{{ conversation_history }}'

const invocationEvents = [
  {
    author: 'home',
    content: { parts: [{ text: 'Hmm.', thought: true }, { functionCall: { name: 'rooms', args: {} } }] },
  },
  { author: 'inner', nested: true as const, content: { parts: [{ text: 'Inside a tool.' }] } },
  { author: 'home', content: { parts: [{ functionResponse: { name: 'rooms', response: { count: 2 } } }] } },
]
const first = turn({ answer: 'Which room?', intermediateData: { invocationEvents } })

function simulate(config: object = {}, reply = 'The bedroom.', played: ConversationScenario = scenario) {
  const models = scriptedModels(() => reply)
  return {
    user: simulatedUser(played, simulatorConfigSchema.parse(config), models),
    requests: models.requests,
  }
}

const withBehavior = (instruction: string, violation = ''): ConversationScenario => ({
  ...scenario,
  userPersona: {
    id: 'TERSE',
    description: 'In a hurry.',
    behaviors: [
      {
        name: 'Leaves',
        description: 'Soon.',
        behaviorInstructions: [instruction],
        violationRubrics: [violation],
      },
    ],
  },
})

test('a scripted user sends its messages, then finishes', async () => {
  const user = scriptedUser(
    plannedCase({ turns: [expectedTurn({ user: 'One' }), expectedTurn({ user: 'Two' })] }),
  )
  expect(await user([first])).toEqual({ message: textContent('user', 'Two') })
  expect(await user([first, first])).toEqual({ end: 'finished' })
})

describe('a simulated user', () => {
  test('opens with the starting prompt as written, and asks its model from then on', async () => {
    const { user, requests } = simulate({ model: 'openai/x', modelConfiguration: { top_k: 3 } })
    expect(await user([])).toEqual({ message: textContent('user', 'Hello {{ there }}') })
    expect(await user([first])).toEqual({ message: textContent('user', 'The bedroom.') })
    expect(requests).toMatchObject([{ role: 'simulator', model: 'openai/x', config: { topK: 3 } }])
  })

  test.each([
    ['</finished>', undefined],
    ['Thanks! </FINISHED>', 'Thanks!'],
  ])('finishes on %s, and keeps what it did not send', async (reply, unsent) => {
    expect(await simulate({}, reply).user([first])).toEqual({ end: 'finished', unsent })
  })

  test('counts the opening message towards the limit, of which -1 is none', async () => {
    expect(await simulate({ maxAllowedInvocations: 2 }).user([first, first])).toEqual({ end: 'turn limit' })
    expect(await simulate({ maxAllowedInvocations: 2 }).user([first])).toHaveProperty('message')
    expect(await simulate({ maxAllowedInvocations: -1 }).user(Array(30).fill(first))).toHaveProperty(
      'message',
    )
  })

  test('sends no empty message', async () => {
    await expect(simulate({}, ' \n').user([first])).rejects.toHaveProperty('fault')
  })

  test.each([undefined, ...Object.values(PERSONAS)])(
    'is asked what its golden file shows (%#)',
    async (userPersona) => {
      const { user, requests } = simulate({}, 'Hi', { ...scenario, userPersona })
      await user([first])
      expectGolden(
        requests,
        new URL(`__golden__/${userPersona?.id.toLowerCase() ?? 'no-persona'}.txt`, import.meta.url),
      )
    },
  )
})

describe('custom_instructions', () => {
  async function promptOf(config: object, played?: ConversationScenario, turns = [first]) {
    const { user, requests } = simulate(config, 'Hi', played)
    await user(turns)
    return requests[0]!.prompt
  }

  test.each([
    [false, 'user: Hello\n\nhome: Which room?'],
    [
      true,
      'user: Hello\n\nhome: [called rooms()]\n\nhome: [rooms returned {"count":2}]\n\nhome: Which room?',
    ],
  ])('get the history, with include_function_calls %s', async (includeFunctionCalls, history) => {
    expect(await promptOf({ customInstructions: REQUIRED, includeFunctionCalls })).toBe(
      `</finished>|Have the bedroom warmed to 21.|${history}`,
    )
  })

  test('do not render what the agent says', async () => {
    const turns = [turn({ answer: '{{ 6 * 7 }} <b>' })]
    expect(await promptOf({ customInstructions: REQUIRED }, scenario, turns)).toContain('{{ 6 * 7 }} <b>')
  })

  test("see a persona under ADK's names, with its methods and its filter", async () => {
    const customInstructions = `${REQUIRED}#{{ persona.id }}{% for b in persona.behaviors %}
{{ b.behavior_instructions[0] }}
{{ b.get_behavior_instructions_str() | render_string_filter }}{% endfor %}`
    const prompt = await promptOf({ customInstructions }, withBehavior('Say {{ stop_signal }}.'))
    expect(prompt.split('#')[1]).toBe('TERSE\nSay {{ stop_signal }}.\n  * Say </finished>.')
  })
})

describe('checking templates before the run', () => {
  const check = (extra: string, played: ConversationScenario = scenario) =>
    checkTemplates(played, simulatorConfigSchema.parse({ customInstructions: REQUIRED + extra }))

  test('passes sound ones', async () => {
    expect(
      await check('{% if persona %}{{ persona.id }}{% endif %}{% for n in range(3) %}{{ n }}{% endfor %}'),
    ).toBeUndefined()
    expect(
      await check('{{ persona.description }}', { ...scenario, userPersona: PERSONAS.NOVICE }),
    ).toBeUndefined()
  })

  test('finds a persona that would be left out', async () => {
    expect(await check(' persona {# {{ persona }} #}', withBehavior('Go.'))).toContain('Use {{ persona }}')
  })

  test.each([withBehavior('{% if %}'), withBehavior('Go.', '{{ oops')])(
    'names a broken behaviour',
    async (played) => {
      expect(await checkTemplates(played, simulatorConfigSchema.parse({}))).toContain('The behavior "Leaves"')
    },
  )

  test.each([
    ['{% for %}', 'cannot be rendered'],
    ['{{ range.constructor("return 1")() }}', 'cannot be rendered'],
    ['{{ range(10000000000) }}', 'at most 100000'],
    ['{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}', 'cannot be rendered'],
  ])('refuses %s', async (template, message) => {
    expect(await check(template)).toContain(message)
  })
})

describe('user_simulator_config', () => {
  test("has ADK's defaults", () => {
    expect(simulatorConfigSchema.parse({})).toEqual({
      maxAllowedInvocations: 20,
      includeFunctionCalls: false,
    })
  })

  test.each([
    [{ type: 'llm_audio' }, 'llm_audio is not supported'],
    [{ audioModel: 'cloud_tts' }, 'audio_model belongs to the llm_audio simulator'],
    [{ maxAllowedInvocations: 0 }, 'at least 1'],
    [
      { customInstructions: '{{ stop_signal }} conversation_plan' },
      '{{ conversation_plan }} and {{ conversation_history }}',
    ],
  ])('refuses %j', (config, message) => {
    expect(() => simulatorConfigSchema.parse(config)).toThrow(message)
  })
})
