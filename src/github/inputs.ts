import { getInput, getMultilineInput } from '@actions/core'
import * as z from 'zod'
import type { Evaluation } from '../app/evaluate.ts'
import { type Merge, MERGE_OPTIONS } from '../app/merge-options.ts'
import { InputError } from '../core/problem.ts'
import { nearMiss, suggestion } from '../lib/spelling.ts'
import { kebabCase, OPTIONS, type OptionSpec, parseOptions } from '../options/options.ts'
import type { CommentSettings } from './comment.ts'
import type { WorkflowRun } from './workflow-run.ts'

const text = z.string()

/** The inputs that the command has no flag for. */
export const ACTION_INPUTS = {
  agent: {
    value: 'path',
    description: `The agent's folder, file or URL. Required unless "results" is set.`,
    schema: text,
  },
  evalset: {
    value: 'paths',
    description: 'Eval set files, folders or globs, one a line. FILE:case1,case2 selects cases.',
    schema: text,
  },
  results: {
    value: 'paths',
    description:
      'Run nothing, and merge the results.json of every shard into one verdict: files, folders or globs, one a line.',
    schema: text,
  },
  workingDirectory: {
    value: 'folder',
    description: 'The folder from which all other paths start. Default: the workspace.',
    schema: text,
  },
  githubToken: {
    value: 'token',
    description: 'For the comment, the check run and reading the base commit. The agent never sees it.',
    default: '${{ github.token }}',
    schema: text,
  },
  comment: {
    value: 'when',
    description:
      'When to comment on the pull request: "on-failure" (default; also if the gate is weakened), "always" or "never".',
    schema: z.enum(['on-failure', 'always', 'never'], { error: '"on-failure", "always" or "never"' }),
  },
  commentKey: {
    value: 'text',
    description: "Tells this step's comment from those of the job's other legs. Default: the matrix values.",
    default: '${{ toJSON(matrix) }}',
    schema: text,
  },
} satisfies Record<string, OptionSpec & { default?: string }>

const KNOWN_INPUTS = Object.keys({ ...ACTION_INPUTS, ...OPTIONS }).map(kebabCase)

const linesOf = (name: string): string[] => getMultilineInput(name).filter(Boolean)

export const wantsDetails = (): boolean | undefined =>
  OPTIONS.printDetailedResults.schema.safeParse(getInput('print-detailed-results')).data

export function readInputs({ baseSha }: WorkflowRun): Evaluation | Merge {
  refuseMisspeltInputs()
  const given = (name: string): string => getInput(kebabCase(name))
  const { agent, results } = parseOptions(ACTION_INPUTS, given)
  const options = parseOptions(OPTIONS, given)
  const base = options.base ?? baseSha
  const shared = {
    ...options,
    // One workflow serves pull requests and pushes, and a push has no base to be weaker than.
    failOnWeakening: base ? options.failOnWeakening : undefined,
  }
  if (results) {
    const idle = ['agent', 'evalset', ...Object.keys(OPTIONS)].find(
      (name) => given(name) && !(name in MERGE_OPTIONS),
    )
    if (!idle) return { ...shared, files: linesOf('results') }
    throw InputError.of(
      `With "results" nothing is run, so "${kebabCase(idle)}" would be ignored. Set it on the shards.`,
    )
  }
  if (!agent) throw InputError.of('No agent is named. Set the input "agent" to its folder or file.')
  return { ...shared, base, agent, evalsets: linesOf('evalset') }
}

/** Never throws, since a run with bad inputs is reported too. A shard leaves the comment to the job that merges. */
export function readCommentSettings(): CommentSettings | undefined {
  const when = getInput('comment')
  if (when === 'never' || getInput('shard')) return undefined
  const subject = ['working-directory', 'agent', 'evalset', 'config', 'results'].map((name) => getInput(name))
  return { always: when === 'always', key: getInput('comment-key'), subject: JSON.stringify(subject) }
}

/**
 * GitHub only warns of an unknown input, and a misspelt `config` would leave the defaults to decide. Any other name
 * may be a variable of the job, such as INPUT_DIR, which reaches a step in the same way.
 */
function refuseMisspeltInputs(): void {
  const given = Object.keys(process.env).flatMap((name) => /^INPUT_(.+)/.exec(name)?.[1]?.toLowerCase() ?? [])
  const unknown = given.find(
    (name) => !KNOWN_INPUTS.includes(name) && nearMiss(name, KNOWN_INPUTS) && getInput(name),
  )
  if (unknown) throw InputError.of(`There is no input "${unknown}". ${suggestion(unknown, KNOWN_INPUTS)}`)
}
