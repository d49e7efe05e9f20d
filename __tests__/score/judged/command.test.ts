import { beforeAll, describe, expect, test } from '@jest/globals'
import type { GeminiRequest } from '../../support/approving-judge.ts'
import { createProject } from '../../support/project.ts'
import * as puppet from '../../support/puppet.ts'
import { caseIn, caseOf, evalsOf, nodePuppet, perform, scoreOf } from '../../support/puppet.ts'
import type { Reply } from '../../support/stand-in.ts'

const JUDGE = 'gemini-judge'
const RETRY_IN_AN_HOUR = { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '3600s' }
const judged = (judge_model: string, rest: object = {}) => ({
  threshold: 1,
  judge_model_options: { judge_model, num_samples: 1 },
  ...rest,
})
const rubric = (id: string, type?: string) => ({ rubric_id: id, rubric_content: { text_property: id }, type })

/** The puppet's model, and a judge that approves unless the prompt holds one of these words. */
const judging =
  (replies: Record<string, Reply> = {}) =>
  (request: GeminiRequest, model: string): Reply => {
    if (model !== JUDGE) return puppet.pullStrings(request)
    const prompt = JSON.stringify(request.contents)
    return Object.entries(replies).find(([word]) => prompt.includes(word))?.[1] ?? { approve: true }
  }

describe('a judge named by the option', () => {
  const ANSWERS = 'rubric_based_final_response_quality_v1'
  const TOOLS = 'rubric_based_tool_use_quality_v1'
  let run: Awaited<ReturnType<typeof perform>>

  beforeAll(async () => {
    const cases = [
      'approved',
      'evasive',
      'throttled',
      caseOf('half_judged', { rubrics: [rubric('garbled', 'TOOL_USE_QUALITY')] }),
      caseOf('idle', { rubrics: [rubric('untyped'), rubric('unconfigured', 'TRAJECTORY_QUALITY')] }),
    ]
    const criteria = {
      response_match_score: 1,
      final_response_match_v2: judged('no-such/provider'),
      [ANSWERS]: judged('gemini-other', { rubrics: [rubric('polite')] }),
      [TOOLS]: judged('gemini-other', { rubrics: [rubric('thrifty')] }),
    }
    run = await perform(createProject({ ...nodePuppet(''), ...evalsOf(cases, { criteria }) }), {
      flags: ['--judge-model', JUDGE],
      otherwise: judging({
        evasive: [{ text: 'It is hard to say.' }],
        garbled: [{ text: 'Rubrics are a fine thing.' }],
        throttled: { status: 429, details: [RETRY_IN_AN_HOUR] },
      }),
    })
  })

  test('replaces every judge of the config', () => {
    expect(new Set(run.requests.map(({ model }) => model))).toEqual(new Set(['gemini-3.5-flash', JUDGE]))
    expect(caseIn(run, 'approved').status).toBe('PASSED')
  })

  test('that never gives a verdict is asked again, and then blocks with its reply shown', () => {
    expect(scoreOf(run, 'evasive', 'final_response_match_v2')).toMatchObject({ fault: { cause: 'judge' } })
    const asked = run.requests.filter(
      ({ model, body }) => model === JUDGE && JSON.stringify(body).includes('evasive'),
    )
    expect(asked).toHaveLength(3 * 3)
    expect(run.summary).toContain('It is hard to say.')
  })

  test('that is out of quota blocks a case whose other metric passed', () => {
    expect(scoreOf(run, 'throttled', 'response_match_score')?.status).toBe('PASSED')
    expect(scoreOf(run, 'throttled', ANSWERS)).toMatchObject({ fault: { cause: 'quota' } })
    expect(caseIn(run, 'throttled').status).toBe('NOT_EVALUATED')
  })

  test('that garbles one of two rubric metrics blocks the case, and its reply is shown', () => {
    const statuses = [ANSWERS, TOOLS].map((metric) => scoreOf(run, 'half_judged', metric)?.status)
    expect(statuses).toEqual(['PASSED', 'NOT_EVALUATED'])
    expect(caseIn(run, 'half_judged').status).toBe('NOT_EVALUATED')
    expect(run.stdout).toContain('Rubrics are a fine thing.')
  })

  test('is given no rubric that lacks a metric, and each of those is named before the run', () => {
    const beforeRun = run.stdout.slice(0, run.stdout.indexOf('[1/'))
    expect(beforeRun).toMatch(/"untyped"\. Set its "type"/)
    expect(beforeRun).toMatch(/"unconfigured"\. Add rubric_based_multi_turn_trajectory_quality_v1/)
  })
})

test('a judge of an unknown provider stops the run, at its line in the config', async () => {
  const criteria = { final_response_match_v2: judged('mystery/model') }
  const run = await perform(createProject({ ...nodePuppet(''), ...evalsOf(['a', 'b'], { criteria }) }))
  expect(run.exit).toBe(2)
  expect(run.requests).toEqual([])
  expect(run.results?.problems).toMatchObject([
    { message: expect.stringContaining('mystery/model'), place: { file: 'evals/test_config.json' } },
  ])
})

test('without credentials for the judge, the rest is scored and the variable is named', async () => {
  const criteria = { response_match_score: 1, safety_v1: judged('anthropic/claude-judge') }
  const run = await perform(createProject({ ...nodePuppet(''), ...evalsOf(['a', 'b'], { criteria }) }), {
    env: { ANTHROPIC_BASE_URL: 'http://127.0.0.1:0' },
  })
  expect(run.exit).toBe(1)
  expect(scoreOf(run, 'a', 'response_match_score')?.status).toBe('PASSED')
  expect(scoreOf(run, 'a', 'safety_v1')).toMatchObject({ fault: { cause: 'credentials' } })
  expect(run.results?.problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('ANTHROPIC_API_KEY') },
  ])
})

test("ADK's default criteria are announced, and need no cloud project", async () => {
  const project = createProject({
    ...nodePuppet(''),
    'evals/cases.evalset.json': puppet.evalSetOf(['hello']),
  })
  const run = await perform(project, { otherwise: () => [{ text: 'ok' }] })
  expect(puppet.complaintsOf(run)).toBe('')
  expect(run.stdout).toContain("ADK's default criteria apply")
})

test('a scenarios file is an eval set: it is judged with no expected turns, and the turn limit is reported', async () => {
  const project = createProject({
    ...nodePuppet(''),
    'evals/scenarios.json': { scenarios: [{ starting_prompt: 'hello', conversation_plan: 'Never stop.' }] },
    'evals/test_config.json': {
      criteria: { hallucinations_v1: judged(JUDGE) },
      user_simulator_config: { model: 'gemini-user', max_allowed_invocations: 2 },
    },
  })
  const run = await perform(project, {
    evalset: 'evals/scenarios.json',
    otherwise: (request, model) => (model === 'gemini-user' ? [{ text: 'more' }] : judging()(request, model)),
  })
  expect(puppet.complaintsOf(run)).toBe('')
  expect(puppet.transcriptOf(run, 'scenario_1')).toMatchObject({ turns: [{}, {}], reachedTurnLimit: true })
  for (const report of [run.stdout, run.summary]) expect(report).toMatch(/turn limit|max_allowed_invocations/)
})
