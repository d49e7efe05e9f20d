import { randomUUID } from 'node:crypto'
import { statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { getInput, getMultilineInput } from '@actions/core'
import * as z from 'zod'
import { type CompareRequest, compareRequest } from '../commands/compare/request.ts'
import type { EvalRequest } from '../commands/eval.ts'
import type { ReportRequest } from '../commands/report.ts'
import type { Problem } from '../core/problem.ts'
import { kebabCase } from '../lib/casing.ts'
import { Root } from '../lib/root.ts'
import { nearMiss, suggestion } from '../lib/spelling.ts'
import { type InputSpec, type OptionUser, parseOptions } from '../options/option.ts'
import { onOrOff, OPTIONS, optionsOf } from '../options/options.ts'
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
  compare: {
    description:
      'Gate nothing, and compare variants: each line of "ref" and "model", and of "agent" or "results" if those have several.',
    schema: onOrOff,
  },
  model: {
    value: 'names',
    description:
      'With "compare": the models to run the agent on, one a line. SUB_AGENT=NAME changes that of one sub-agent.',
    schema: text,
  },
  ref: {
    value: 'commits',
    description: 'With "compare": the git commits whose agent is run, one a line.',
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
    description:
      "Tells this step's comment from those of the other jobs of a matrix. Default: the matrix values.",
    default: '${{ toJSON(matrix) }}',
    schema: text,
  },
} satisfies Record<string, InputSpec & { default?: string }>

const KNOWN_INPUTS = Object.keys({ ...ACTION_INPUTS, ...OPTIONS }).map(kebabCase)

const linesOf = (name: string): string[] => getMultilineInput(name).filter(Boolean)

const given = (name: string): string => getInput(kebabCase(name))

/** Never throws, since a run with bad inputs is reported too. */
export function readInputs({ baseSha }: WorkflowRun): {
  root: Root
  request: EvalRequest | ReportRequest | CompareRequest
} {
  const mistakes = misspeltInputs()
  const refuse = (message: string): void => void mistakes.push({ severity: 'error', message })
  const {
    agent = '',
    results,
    compare,
    workingDirectory = '.',
  } = parseOptions(ACTION_INPUTS, given, mistakes)
  const options = parseOptions(OPTIONS, given, mistakes)
  const isFolder = statSync(workingDirectory, { throwIfNoEntry: false })?.isDirectory()
  if (!isFolder)
    refuse(`The working-directory "${workingDirectory}" is not a folder. Is the repository checked out?`)
  const root = new Root(isFolder ? workingDirectory : '.')
  const base = options.base ?? baseSha
  const shared = {
    ...options,
    mistakes,
    outputDir:
      (isFolder && options.outputDir) ||
      join(process.env.RUNNER_TEMP ?? tmpdir(), `adk-gate-${randomUUID()}`),
    // One workflow serves pull requests and pushes, and a push has no base to be weaker than.
    failOnWeakening: base ? options.failOnWeakening : undefined,
    runOnBase: base ? options.runOnBase : undefined,
  }
  const idleFor = (user: OptionUser, others: string[]): string | undefined =>
    [...others, ...Object.keys(OPTIONS)].find((name) => given(name) && !(name in optionsOf(user)))
  if (compare) {
    const idle = idleFor('compare', ['comment'])
    if (idle) refuse(`A comparison gates nothing, so "${kebabCase(idle)}" would be ignored. Leave it out.`)
    const lists = { agent: linesOf('agent'), ref: linesOf('ref'), model: linesOf('model') }
    return {
      root,
      request: compareRequest(shared, { ...lists, evalset: linesOf('evalset'), results: linesOf('results') }),
    }
  }
  const variant = ['model', 'ref'].find(given)
  if (variant)
    refuse(
      `"${variant}" names a variant to compare, and the gate runs only the agent as it stands. Set "compare: true", or leave it out.`,
    )
  if (results) {
    const idle = idleFor('report', ['agent', 'evalset'])
    if (idle)
      refuse(`With "results" nothing is run, so "${kebabCase(idle)}" would be ignored. Set it on the shards.`)
    return { root, request: { ...shared, files: linesOf('results') } }
  }
  if (!agent) refuse('No agent is named. Set the input "agent" to its folder or file.')
  return { root, request: { ...shared, base, agent, evalsets: linesOf('evalset') } }
}

/** A shard leaves the comment to the job that merges. */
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
function misspeltInputs(): Problem[] {
  return Object.keys(process.env)
    .flatMap((name) => /^INPUT_(.+)/.exec(name)?.[1]?.toLowerCase() ?? [])
    .filter((name) => !KNOWN_INPUTS.includes(name) && nearMiss(name, KNOWN_INPUTS) && getInput(name))
    .map((name) => ({
      severity: 'error',
      message: `There is no input "${name}". ${suggestion(name, KNOWN_INPUTS)}`,
    }))
}
