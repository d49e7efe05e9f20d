import { createInterface } from 'node:readline'
import type { EvalRequest } from '../commands/eval.ts'
import { watchEval } from '../commands/watch/watch.ts'
import { stopOnErrors } from '../core/problem.ts'
import { kebabCase } from '../lib/casing.ts'
import { catchInterruption } from '../lib/interruption.ts'
import { Root } from '../lib/root.ts'
import { listSome } from '../lib/wording.ts'
import { terminalAudience } from '../reports/terminal/audience.ts'
import type { Flags } from './at-terminal.ts'
import { EXIT } from './exit-codes.ts'
import { print } from './print.ts'

const WHY_NOT = {
  update: 'it would accept whatever each unfinished edit makes the agent do',
  shard: 'a shard is a part of one run in CI',
  base: 'it reviews a finished change',
  runOnBase: 'it reviews a finished change',
  failOnWeakening: 'it reviews a finished change',
}

/** Only Ctrl-C ends it, so its exit code is never a verdict. */
export async function watchAtTerminal(request: EvalRequest, flags: Flags): Promise<void> {
  for (const [name, why] of Object.entries(WHY_NOT)) {
    const message = `--${kebabCase(name)} cannot be used with --watch, since ${why}. Leave one of them out.`
    if (flags[name]) request.mistakes.push({ severity: 'error', message })
  }
  stopOnErrors(request.mistakes)

  using interruption = catchInterruption()
  let isAsked = false
  let audience: ReturnType<typeof terminalAudience> | undefined
  const keys = process.stdin.isTTY ? createInterface({ input: process.stdin }) : undefined
  keys?.on('line', () => (isAsked = true))
  await watchEval(request, {
    root: new Root('.'),
    signal: interruption.signal,
    audienceFor(changed) {
      isAsked = false
      audience?.stop()
      if (audience) print('', changed.length > 0 ? `Changed: ${listSome(changed, 5)}` : 'Running again.')
      return (audience = terminalAudience({ detailed: request.printDetailedResults }))
    },
    waiting(ignored) {
      if (ignored.length > 0) {
        print(
          `Changed during this run, as during the last ones: ${listSome(ignored, 5)}. That is taken for the agent's own output.`,
          'If the edit was yours, the results above are out of date. Save again.',
        )
      }
      print(`Watching for changes. ${keys ? 'Enter runs again, and ' : ''}Ctrl-C ends.`)
    },
    isAsked: () => isAsked,
  }).finally(() => keys?.close())
  audience?.stop()
  process.exitCode = EXIT.interrupted
}
