import * as consumers from 'node:stream/consumers'
import type { Command } from 'commander'
import type { Captured } from '../commands/capture/candidates.ts'
import { getText } from '../core/content.ts'
import { InputError, isError, stopOnErrors } from '../core/problem.ts'
import { readText } from '../formats/text-file.ts'
import { oneLine } from '../lib/plain-text.ts'
import { Root } from '../lib/root.ts'
import { clip, count } from '../lib/wording.ts'
import { formatCall } from '../text/call-text.ts'
import { spendingLine } from '../text/money-text.ts'
import { type Flags, readFlags } from './at-terminal.ts'
import { EXIT } from './exit-codes.ts'
import { addFlags, once } from './flags.ts'
import { print, printProblems, quoted } from './print.ts'

const EXAMPLES = `
Examples:
  adk-gate capture agents/home evals/home.evalset.json "Warm the bedroom" "Is the oven on?"
  adk-gate capture agents/home evals/home.evalset.json --conversation "Warm the bedroom" "A bit less"
  adk-gate capture agents/home evals/home.evalset.json --num-runs 5 "Warm the bedroom"
  adk-gate capture agents/home evals/home.evalset.json --from prompts.txt
  adk-gate capture agents/home evals/home.evalset.json --from session.json
  adk-gate capture agents/home evals/home.evalset.json --from agents/home/.adk/session.db --session 3f2a

With no prompt and no --from, prompts are read from standard input, one a line.
Exit codes: 0 all captured, 1 some were left out, 2 could not start, 130 interrupted.`

/** A script that is written without spaces tells nothing about quotes. */
const ONE_WORD =
  /^[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+$/u

type CaptureFlags = Flags & { from?: string; config?: string; conversation?: boolean; session?: string[] }

export function addCaptureCommand(program: Command): void {
  const command = program
    .command('capture')
    .description('Add cases to an eval set, with what the agent does today as what is expected.')
    .argument('<agent>', "The agent's folder, file or URL.")
    .argument('<evalset>', 'The eval set file. It is created if it is missing.')
    .argument('[prompt...]', 'What the user says. Each prompt becomes a case.')
    .option(
      '--from <path>',
      'A text file with one prompt a line, a .json session exported from "adk web", a folder of those, or a session.db.',
      once,
    )
    .option(
      '--session <id>',
      'A session of the database, by the start of its id, or "all". Repeatable. Default: list the sessions.',
      (id: string, earlier: string[] | undefined) => [...(earlier ?? []), id],
    )
    .option('--conversation', 'Make the prompts the turns of one case.')
    .addHelpText('after', EXAMPLES)
  addFlags(command, 'capture').action(
    async (agent: string, file: string, prompts: string[], flags: CaptureFlags) => {
      if (!/\.jsonc?$/i.test(file)) {
        throw InputError.of(
          `"${file}" is no name for an eval set. Name a file that ends in .evalset.json, then the prompts.`,
        )
      }
      const interruption = new AbortController()
      const {
        added,
        problems,
        choices,
        spent = [],
      } = await capture(agent, file, prompts, flags, interruption)
      if (choices) {
        print(...choices, '')
        throw InputError.of(
          'Nothing was captured yet. Add --session ID for each session that you want, or --session all.',
        )
      }
      for (const one of added) print(one.id, ...caseLines(one), '')
      printProblems(problems)
      const cost = spendingLine(spent)
      if (cost) print(cost)
      if (added.length > 0) {
        const next = ['adk-gate', 'eval', agent, file, ...(flags.config ? ['--config', flags.config] : [])]
          .map(quoted)
          .join(' ')
        print(
          `Added ${count(added.length, 'case')} to ${file}. Correct what the agent got wrong, then run:`,
          `  ${next}`,
        )
      }
      process.exitCode =
        EXIT[interruption.signal.aborted ? 'interrupted' : problems.some(isError) ? 'failed' : 'passed']
    },
  )
}

async function capture(
  agent: string,
  file: string,
  typed: string[],
  flags: CaptureFlags,
  interruption: AbortController,
): Promise<Captured> {
  const root = new Root('.')
  const request = { ...readFlags('capture', flags), agent, file }
  stopOnErrors(request.mistakes)
  const { from, session: sessions = [] } = flags
  const { sessionSourceAt } = await import('../commands/capture/session-sources.ts')
  const source = from && sessionSourceAt(root, from)
  if (sessions.length > 0 && source !== 'database')
    throw InputError.of(
      '--session chooses among the sessions of a database. Name a session.db with --from, or leave it out.',
    )
  if (source) {
    if (typed.length > 0)
      throw InputError.of('Prompts cannot be added to a session. Capture them separately.')
    if ((request.numRuns ?? 1) > 1)
      throw InputError.of(
        'A session is one run, and the agent is not run again. Leave out --num-runs, or give its prompts.',
      )
    const { captureSessions } = await import('../commands/capture/session.ts')
    return captureSessions({ ...request, from, source, sessions }, root)
  }
  if (typed.length > 1 && typed.every((prompt) => ONE_WORD.test(prompt))) {
    throw InputError.of(
      `Each of these ${typed.length} words would be a prompt of its own. Put a prompt in quotes, as in ${quoted(typed.join(' '))}, or give one-word prompts with --from.`,
    )
  }
  const prompts = [...typed, ...(await promptLines(root, from, typed))]
    .map((one) => one.trim())
    .filter(Boolean)
  if (prompts.length === 0)
    throw InputError.of('There is nothing to capture. Give prompts, or a file with --from.')
  const conversations = flags.conversation ? [prompts] : prompts.map((prompt) => [prompt])
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort())
  const { capturePrompts } = await import('../commands/capture/prompts.ts')
  return capturePrompts(request, conversations, { root, signal: interruption.signal })
}

async function promptLines(root: Root, from: string | undefined, typed: string[]): Promise<string[]> {
  if (!from && typed.length > 0) return []
  if (!from && process.stdin.isTTY)
    print('Type one prompt a line. End with Ctrl-D, or on Windows with Ctrl-Z and Enter.')
  return (from ? readText(root, from) : await consumers.text(process.stdin)).split(/\r\n?|\n/)
}

const labelled = (label: string, value = ''): string => `  ${label.padEnd(7)}${clip(oneLine(value), 100)}`

function caseLines({ turns, variations = [], remarks = [] }: Captured['added'][number]): string[] {
  const ofTurns = turns.flatMap(({ message, calls = [], answer }, index) => {
    const varied = variations.filter(({ turn }) => turn === index)
    // Only the ids that the lines below use are worth showing.
    const tag = (id?: string): string =>
      id && varied.some(({ text }) => text.includes(id)) ? `[${id}] ` : ''
    return [
      labelled('user', getText(message)),
      ...calls.map((call) => labelled('call', tag(call.id) + formatCall(call))),
      labelled('agent', answer),
      ...varied.map(({ kind, text }) => `    ${kind.padEnd(11)}${oneLine(text)}`),
    ]
  })
  return [...ofTurns, ...remarks.map((remark) => `  ${remark}`)]
}
