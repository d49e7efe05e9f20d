// `eval` as the library calls it: with no output and no signal handlers.
import { type EvalRequest, runEval } from '../commands/eval.ts'
import type { Problem } from '../core/problem.ts'
import { type StoredCase, wholeCase } from '../core/stored-case.ts'
import { Root } from '../lib/root.ts'
import { suggestion } from '../lib/spelling.ts'
import { Spool } from '../lib/spool.ts'
import { parseOptions } from '../options/option.ts'
import { optionsOf } from '../options/options.ts'
import { type Results, wholeResults } from '../results/schema.ts'
import type { EvaluateOptions } from './options.ts'

export async function evaluateQuietly({ signal, onCase, ...options }: EvaluateOptions): Promise<Results> {
  const callerFailed = new AbortController()
  function decided(result: StoredCase): void {
    try {
      if (!callerFailed.signal.aborted) onCase?.(wholeCase(result))
    } catch (error) {
      callerFailed.abort(error)
    }
  }

  const { results } = await runEval(toRequest(options), {
    root: new Root('.'),
    signal: AbortSignal.any([callerFailed.signal, ...(signal ? [signal] : [])]),
    // The caller gets every conversation, so there is nothing to gain from the disk.
    spool: new Spool(Infinity),
    audience: { decided },
  })
  callerFailed.signal.throwIfAborted()
  return wholeResults(results)
}

/** A caller in JavaScript has no type check, and a misspelt `config` would leave the defaults to decide. */
function toRequest({ agent, evalset, ...rest }: EvaluateOptions): EvalRequest {
  const specs = optionsOf('library')
  const given = new Map(Object.entries(rest))
  const known = ['agent', 'evalset', 'signal', 'onCase', ...Object.keys(specs)]
  const messages = [
    ...[...given.keys()]
      .filter((name) => !known.includes(name))
      .map((name) => `There is no option "${name}". ${suggestion(name, known)}`),
    ...(agent ? [] : ['No agent is named. Set "agent" to its folder, file or URL.']),
  ]
  const mistakes = messages.map((message): Problem => ({ severity: 'error', message }))
  const options = parseOptions(
    specs,
    (name) => given.get(name),
    mistakes,
    (name) => name,
  )
  return { ...options, agent: agent ?? '', evalsets: [evalset ?? []].flat(), mistakes }
}
