import type { Inquired } from '../commands/issue-bulletin.ts'
import type { Problem } from '../core/problem.ts'
import type { Audience, Caller, CommandRequest, Conclusion } from '../engine/caller.ts'
import { catchInterruption } from '../lib/interruption.ts'
import { Root } from '../lib/root.ts'
import { Spool } from '../lib/spool.ts'
import { type OptionUser, parseOptions } from '../options/option.ts'
import { DEFAULT_OUTPUT_DIR, optionsOf } from '../options/options.ts'
import { printBulletin } from '../reports/bulletin/terminal.ts'
import { terminalAudience } from '../reports/terminal/audience.ts'
import { EXIT } from './exit-codes.ts'
import { print } from './print.ts'

export type Flags = Record<string, unknown>

/** The options among a command's flags. */
export function readFlags(command: OptionUser, flags: Flags, outputDir = DEFAULT_OUTPUT_DIR): CommandRequest {
  const mistakes: Problem[] = []
  return { outputDir, ...parseOptions(optionsOf(command), (name) => flags[name], mistakes), mistakes }
}

/** Its spool lives as long as the process. */
export const callerWith = (signal: AbortSignal, audience: Audience): Caller => ({
  root: new Root('.'),
  signal,
  spool: new Spool(),
  audience,
})

/** Calls a command that ends in a verdict, says where its reports are, and sets the exit code. */
export async function runAtTerminal<Request extends CommandRequest>(
  command: (request: Request, caller: Caller) => Promise<Conclusion>,
  request: Request,
): Promise<Conclusion & { interrupted: boolean }> {
  using interruption = catchInterruption()
  const { signal } = interruption
  const audience = terminalAudience({ detailed: request.printDetailedResults })
  const conclusion = await command(request, callerWith(signal, audience))
  const { results, outputDir } = conclusion
  if (outputDir && results.cases.length > 0) print(`Reports are in ${outputDir}`)
  // The base is run only once the verdict stands, so an interruption of that takes nothing from it.
  process.exitCode = EXIT[signal.aborted && !results.onBase ? 'interrupted' : results.verdict]
  return { ...conclusion, interrupted: signal.aborted }
}

/** The same for a command that ends in a bulletin. */
export async function inquireAtTerminal<Request extends CommandRequest>(
  command: (request: Request, caller: Caller) => Promise<Inquired<unknown>>,
  request: Request,
): Promise<void> {
  using interruption = catchInterruption()
  const { signal } = interruption
  const audience = terminalAudience({ isMeasuring: true })
  const { bulletin, outputDir } = await command(request, callerWith(signal, audience))
  printBulletin(bulletin, audience)
  if (outputDir && bulletin.verdict !== 'error') print(`Reports are in ${outputDir}`)
  process.exitCode = EXIT[signal.aborted ? 'interrupted' : bulletin.verdict]
}
