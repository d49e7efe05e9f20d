import type { Evaluation } from '../app/evaluate.ts'
import { doJob } from '../app/job.ts'
import { evaluateAndReview } from '../commands/eval.ts'
import { InputError } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import { suggestion } from '../lib/spelling.ts'
import { OPTIONS, parseOptions } from '../options/options.ts'
import type { EvaluateOptions } from './library.ts'

const { printDetailedResults: _, ...QUIET_OPTIONS } = OPTIONS

/** A whole run as the library makes it: with no output and no signal handlers. */
export async function runQuietly({ signal, onCase, ...options }: EvaluateOptions): Promise<Results> {
  const callerFailed = new AbortController()
  const { results } = await doJob(
    {
      agent: options.agent ?? '',
      outputDir: typeof options.outputDir === 'string' ? options.outputDir : undefined,
      produce: (watching) => evaluateAndReview({ ...toEvaluation(options), ...watching }),
    },
    {
      signal: AbortSignal.any([callerFailed.signal, ...(signal ? [signal] : [])]),
      onCase(result) {
        try {
          if (!callerFailed.signal.aborted) onCase?.(result)
        } catch (error) {
          callerFailed.abort(error)
        }
      },
    },
  )
  callerFailed.signal.throwIfAborted()
  return results
}

/** A caller in JavaScript has no type check, and a misspelt `config` would leave the defaults to decide. */
function toEvaluation({ agent, evalset, ...rest }: EvaluateOptions): Evaluation {
  const given = new Map(Object.entries(rest))
  const known = ['agent', 'evalset', 'signal', 'onCase', ...Object.keys(QUIET_OPTIONS)]
  const unknown = [...given.keys()].find((name) => !known.includes(name))
  if (unknown) throw InputError.of(`There is no option "${unknown}". ${suggestion(unknown, known)}`)
  if (!agent) throw InputError.of('No agent is named. Set "agent" to its folder, file or URL.')
  return {
    ...parseOptions(
      QUIET_OPTIONS,
      (name) => given.get(name),
      (name) => name,
    ),
    agent,
    evalsets: [evalset ?? []].flat(),
  }
}
