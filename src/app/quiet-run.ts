import { InputError } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import { suggestion } from '../core/spelling.ts'
import { evaluate, type Evaluation } from './evaluate.ts'
import type { EvaluateOptions } from './library.ts'
import { OPTIONS, parseOptions } from './options.ts'
import { OutputFolder } from './output-folder.ts'
import { checkReviewOptions, withReview } from './review/review.ts'
import { notStarted } from './start-up.ts'

/** A whole run as the library makes it: with no output and no signal handlers. */
export async function runQuietly(options: EvaluateOptions): Promise<Results> {
  let evaluation: Evaluation
  let folder: OutputFolder | undefined
  try {
    evaluation = toEvaluation(options)
    checkReviewOptions(evaluation)
    folder = evaluation.outputDir ? new OutputFolder(evaluation.outputDir) : undefined
  } catch (error) {
    return notStarted(options.agent ?? '', error)
  }
  const results = await withReview(evaluation, () => evaluate(evaluation))
  await folder?.save(results)
  return results
}

/** A caller in JavaScript has no type check, and a misspelt `config` would leave the defaults to decide. */
function toEvaluation({ agent, evalset, signal, onCase, ...rest }: EvaluateOptions): Evaluation {
  const given = new Map(Object.entries(rest))
  const known = ['agent', 'evalset', 'signal', 'onCase', ...Object.keys(OPTIONS)]
  const unknown = [...given.keys()].find((name) => !known.includes(name))
  if (unknown) throw InputError.of(`There is no option "${unknown}". ${suggestion(unknown, known)}`)
  if (!agent) throw InputError.of('No agent is named. Set "agent" to its folder, file or URL.')
  return {
    ...parseOptions(OPTIONS, (name) => given.get(name)),
    agent,
    evalsets: [evalset ?? []].flat(),
    signal,
    onCase,
  }
}
