import * as z from 'zod'
import { InputError, type Problem } from '../core/problem.ts'
import { MAX_RUNS, MAX_TIMEOUT_SECONDS } from '../formats/gate-settings.ts'
import { snakeCase } from '../lib/casing.ts'

export const DEFAULT_TIMEOUT_SECONDS = 300
export const DEFAULT_PARALLELISM = 64
export const DEFAULT_OUTPUT_DIR = '.adk-gate'

/** In the output folder: the earlier results.json, from when a run begins until one ends that could start. */
export const LAST_RUN = 'last-run.json'

export interface OptionSpec {
  /** What the flag's value is called. An option without one is a switch. */
  value?: string
  description: string
  /** How `adk eval` spells it. */
  adkFlag?: string
  schema: z.ZodType
}

const text = z.string({ error: 'text' })
const flag = z.union([z.boolean(), z.stringbool()], { error: 'true or false' })

function wholeNumber(most: number): z.ZodType<number> {
  const error = `a whole number from 1 to ${most}`
  return z.coerce.number({ error }).int({ error }).min(1, { error }).max(most, { error })
}

const error = `a number of seconds, at most ${MAX_TIMEOUT_SECONDS}`
const seconds = z.coerce.number({ error }).positive({ error }).max(MAX_TIMEOUT_SECONDS, { error })

const aPart = { error: 'a part and a total, such as 2/8' }
const shard = z
  .string(aPart)
  .regex(/^\s*\d+\s*\/\s*\d+\s*$/, aPart)
  .transform((written) => written.split('/').map(Number))
  .transform(([index = 0, total = 0]) => ({ index, total }))
  .refine(({ index, total }) => index >= 1 && index <= total && total <= 1000, aPart)

/** Each is a flag of the command, an input of the action and an option of the library. */
export const OPTIONS = {
  config: {
    value: 'file',
    description:
      "The eval config. Default: test_config.json beside each eval set, else ADK's default criteria.",
    adkFlag: 'config_file_path',
    schema: text,
  },
  python: {
    value: 'path',
    description:
      'The Python that has google-adk. Default: the active or nearest virtual environment, else PATH.',
    schema: text,
  },
  outputDir: {
    value: 'folder',
    description: `Where results and reports go. Default: ${DEFAULT_OUTPUT_DIR}, or for the action a temporary folder.`,
    schema: text,
  },
  numRuns: {
    value: 'n',
    description: "How many times to run each case. Default: the config's, else 1.",
    adkFlag: 'num_runs',
    schema: wholeNumber(MAX_RUNS),
  },
  parallelism: {
    value: 'n',
    description: `The most conversations at once. Default: the config's, else ${DEFAULT_PARALLELISM} if memory allows.`,
    schema: wholeNumber(10_000),
  },
  timeout: {
    value: 'seconds',
    description: `The time limit for a case, and for a call of a custom metric. Default: ${DEFAULT_TIMEOUT_SECONDS}.`,
    schema: seconds,
  },
  isolation: {
    value: 'level',
    description:
      '"case" (default) gives each case fresh modules and services; "process" gives it a new process.',
    schema: z.enum(['case', 'process'], { error: '"case" or "process"' }),
  },
  judgeModel: {
    value: 'model',
    description: 'The model of every judge, whatever the config says.',
    schema: text,
  },
  agentName: {
    value: 'name',
    description: 'Evaluate this sub-agent instead of the root, or this app of an API server.',
    schema: text,
  },
  start: {
    value: 'command',
    description: 'For an agent at a URL: a shell command that starts its server. It is stopped afterwards.',
    schema: text,
  },
  recordings: {
    value: 'folder',
    description: 'Where recorded model calls are kept.',
    schema: text,
  },
  mode: {
    value: 'mode',
    description: 'What to do with recordings: "live" (default), "record", "replay" or "cache".',
    schema: z.enum(['live', 'record', 'replay', 'cache'], { error: '"live", "record", "replay" or "cache"' }),
  },
  shard: {
    value: 'i/n',
    description: 'Run only this part of the plan, such as 2/8. Merge the parts with "report".',
    schema: shard,
  },
  baseline: {
    value: 'file',
    description: 'A results.json of the base branch, to show what changed. It never excuses a failure.',
    schema: text,
  },
  base: {
    value: 'ref',
    description:
      "Report what weakens the gate since this git commit. Default for the action: the pull request's base.",
    schema: text,
  },
  failOnWeakening: {
    description: 'Block if the gate was weakened, or if the base cannot be read.',
    schema: flag,
  },
  printDetailedResults: {
    description: "Print every metric's status, score and threshold.",
    adkFlag: 'print_detailed_results',
    schema: flag,
  },
} satisfies Record<string, OptionSpec>

export type Options = { [Name in keyof typeof OPTIONS]?: z.output<(typeof OPTIONS)[Name]['schema']> }

export const kebabCase = (name: string): string => snakeCase(name).replaceAll('_', '-')

/** Checks values as typed. An empty one counts as not given, since that is how a workflow leaves an input out. */
export function parseOptions<Specs extends Record<string, OptionSpec>>(
  specs: Specs,
  given: (name: string) => unknown,
  spell = kebabCase,
): { [Name in keyof Specs]?: z.output<Specs[Name]['schema']> } {
  const problems: Problem[] = []
  const values = Object.entries(specs).flatMap(([name, { schema }]) => {
    const value = given(name)
    if (value === undefined || value === '') return []
    const { data, error: wrong } = schema.safeParse(value)
    const message = `The option "${spell(name)}" must be ${wrong?.issues[0]?.message}, not ${JSON.stringify(value)}.`
    if (wrong) problems.push({ severity: 'error', message })
    return [[name, data]]
  })
  if (problems.length > 0) throw new InputError(problems)
  return Object.fromEntries(values)
}
