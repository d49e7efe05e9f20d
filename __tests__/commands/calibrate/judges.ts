// Judges whose errors are known, behind the stand-in for Gemini.
import type { Calibration } from '../../../src/commands/calibrate/calibration.ts'
import { type GeminiRequest, promptOf, schemaOf } from '../../support/approving-judge.ts'
import type { CommandRun, Project } from '../../support/project.ts'
import { type Reply, type StandIn, startStandIn } from '../../support/stand-in.ts'

export const MATCH = 'final_response_match_v2'
export const RUBRICS = 'rubric_based_final_response_quality_v1'
export const STORED = 'evals/test_config.calibration.json'

export const blockOf = (request: GeminiRequest, name: string): string =>
  new RegExp(`<data name="${name}">\\n([^]*?)\\n</data>`).exec(promptOf(request))?.[1] ?? ''

/** Holds an answer to its reference, else to the tools' results, and to rubrics that end in a word for it to have. */
function isRight(request: GeminiRequest, key: string): boolean {
  const answer = blockOf(request, 'answer')
  const rubric = new RegExp(`^${key}: ".* (\\w+)"$`, 'm').exec(blockOf(request, 'rubrics'))
  if (rubric) return answer.includes(rubric[1]!)
  if (key.startsWith('sentence'))
    return (answer.match(/\d+/g) ?? []).every((one) => blockOf(request, 'steps').includes(one))
  return answer === blockOf(request, 'reference')
}

function reply(request: GeminiRequest, model: string): Reply {
  if (model.endsWith('garbled') || blockOf(request, 'answer').includes('GARBLE')) return [{ text: 'Hm.' }]
  const ruling = (key: string, labels: string[]): object => {
    const passes = model.endsWith('lenient') || (!model.endsWith('harsh') && isRight(request, key))
    return { reasoning: passes ? 'It fits.' : 'It differs.', verdict: passes ? labels[0] : labels.at(-1) }
  }
  const { properties } = schemaOf(request)!
  const rulings = properties.verdict
    ? ruling('verdict', properties.verdict.enum)
    : Object.fromEntries(
        Object.keys(properties).map((key) => [key, ruling(key, properties[key].properties.verdict.enum)]),
      )
  return [{ text: JSON.stringify(rulings) }]
}

/** A model's name says how it errs: `-lenient` passes all, `-harsh` fails all, and `-garbled` gives no verdict. */
export const startJudges = (): Promise<StandIn> => startStandIn({ otherwise: reply })

export const criterionOf = (more: object = {}, options: object = {}): object => ({
  threshold: 1,
  judge_model_options: { judge_model: 'gemini-own', num_samples: 1, ...options },
  ...more,
})

const PRICES = {
  'gemini-own': { input: 10, output: 10 },
  'gemini-cheap': { input: 1, output: 1 },
  'gemini-lenient': { input: 0, output: 0 },
}

export const configOf = (
  criteria: object = { [MATCH]: criterionOf() },
): { 'evals/test_config.json': object } => ({
  'evals/test_config.json': { criteria, gate: { prices: PRICES } },
})

/** So many good answers and as many bad ones, each to a question of its own. */
export const labelsCsv = (each: number, bad = 'wrong'): string =>
  [
    'question,reference,answer,verdict,note',
    ...Array.from(
      { length: each },
      (_, index) => `good ${index},ok,ok,pass,\nbad ${index},ok,${bad},fail,misleads`,
    ),
  ].join('\n')

export async function calibrate(
  project: Project,
  { env }: Pick<StandIn, 'env'>,
  ...args: string[]
): Promise<CommandRun & { found: () => Calibration; said: string }> {
  const run = await project.run(['calibrate', ...args], { env })
  return {
    ...run,
    said: run.stdout.replaceAll(/\s+/g, ' '),
    found: () => JSON.parse(project.read('.adk-gate/calibrated/calibration.json')),
  }
}
