// `compare` as the library calls it: with no output and no signal handlers.
import { runCompare } from '../commands/compare/compare.ts'
import { compareRequest } from '../commands/compare/request.ts'
import { Root } from '../lib/root.ts'
import { Spool } from '../lib/spool.ts'
import { optionsOf } from '../options/options.ts'
import type { CompareOptions, CompareResult } from './options.ts'
import { listOf, readOptions } from './request.ts'

export async function compareQuietly(options: CompareOptions): Promise<CompareResult> {
  const { agent, evalset, model, ref, results, signal = new AbortController().signal, ...rest } = options
  const request = compareRequest(
    readOptions(optionsOf('compare'), rest, ['agent', 'evalset', 'model', 'ref', 'results', 'signal']),
    {
      agent: listOf(agent),
      evalset: listOf(evalset),
      model: listOf(model),
      ref: listOf(ref),
      results: listOf(results),
    },
  )
  using spool = new Spool()
  const { outline } = await runCompare(request, { root: new Root('.'), signal, spool, audience: {} })
  return { ...outline.comparison, problems: outline.problems }
}
