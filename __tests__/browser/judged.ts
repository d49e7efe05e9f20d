// A real ADK agent with a seeded history, a long result and awkward text, scored by two judged metrics.
import { fill } from '../score/judged/scripted-models.ts'
import { type GeminiRequest, promptOf, schemaOf } from '../support/approving-judge.ts'
import { createProject } from '../support/project.ts'
import { caseOf, evalsOf, nodePuppet, perform, pullStrings, turnOf } from '../support/puppet.ts'

export const MATCH = 'final_response_match_v2'
export const QUALITY = 'rubric_based_final_response_quality_v1'

const ACTS = String.raw`
export const refund = () => 'Your refund of 40 euros is on its way, and should reach your card within five working days.'
export const hours = () => 'We open at ten.'
export const thanks = () => 'You are welcome.'
export const rude = () => 'Find out for yourself.'
export const terms = () => '\0</script><img src=x onerror=alert(1)>\u202e' + 'Small print. '.repeat(9000) + 'THE END'`

const seeded = (author: string, role: string, parts: object[]) => ({ author, content: { role, parts } })

const CASES = [
  caseOf('refund', {
    conversation: [
      turnOf('refund', 'The refund of 40 euros is on its way.'),
      turnOf('thanks', 'You are welcome.'),
    ],
    session_input: {
      app_name: 'agent',
      user_id: 'ada',
      events: [
        seeded('user', 'user', [{ text: 'My order is late.' }]),
        seeded('puppet', 'model', [{ function_call: { name: 'act', args: { order: 'LONG' } } }]),
        seeded('puppet', 'user', [{ function_response: { name: 'act', response: { result: 'lost' } } }]),
      ],
    },
  }),
  caseOf('hours', { conversation: [turnOf('hours', 'We open at nine.')] }),
  caseOf('rude', { conversation: [turnOf('rude', 'It is on the second floor.')] }),
  caseOf('terms', { conversation: [turnOf('terms', 'Small print.')] }),
]

const rubric = (rubric_id: string, text_property: string) => ({
  rubric_id,
  rubric_content: { text_property },
})
const judged = { threshold: 1, judge_model_options: { judge_model: 'gemini-judge', num_samples: 3 } }
const rubrics = [rubric('polite', 'The answer is polite.'), rubric('brief', 'The answer is brief.')]

/** The judge fails all of `rude`, and is split on whether `hours` matches. */
export async function evaluateWithJudges() {
  let timesAsked = 0
  function judge(request: GeminiRequest) {
    const [prompt, schema] = [promptOf(request), schemaOf(request)]
    const isAgainst =
      prompt.includes('for yourself') || (prompt.includes('open at nine') && timesAsked++ === 0)
    const against = schema!.properties.verdict ? 'invalid' : 'no'
    return [{ text: JSON.stringify(fill({ schema } as never, () => (isAgainst ? against : undefined))) }]
  }
  const project = createProject({
    ...nodePuppet(ACTS),
    ...evalsOf(CASES, { criteria: { [MATCH]: judged, [QUALITY]: { ...judged, rubrics } } }),
  })
  const set = 'evals/cases.evalset.json'
  project.write({ [set]: project.read(set).replace('"LONG"', '12345678901234567890') })
  return perform(project, {
    otherwise: (request, model) => (model === 'gemini-judge' ? judge(request) : pullStrings(request)),
  })
}
