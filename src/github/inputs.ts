import { randomUUID } from 'node:crypto'
import { statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { getInput, getMultilineInput } from '@actions/core'
import type { AuditRequest } from '../commands/audit/audit.ts'
import type { CalibrateRequest } from '../commands/calibrate/calibrate.ts'
import { type CompareRequest, compareRequest } from '../commands/compare/request.ts'
import type { EvalRequest } from '../commands/eval.ts'
import type { ReportRequest } from '../commands/report.ts'
import type { Problem } from '../core/problem.ts'
import type { CommandRequest } from '../engine/caller.ts'
import { kebabCase } from '../lib/casing.ts'
import { Root } from '../lib/root.ts'
import { nearMiss, suggestion } from '../lib/spelling.ts'
import { parseOptions } from '../options/option.ts'
import { OPTIONS, optionsOf } from '../options/options.ts'
import { OTHER_JOBS } from '../options/other-jobs.ts'
import { ACTION_INPUTS } from './action-inputs.ts'
import type { CommentSettings } from './comment.ts'
import type { WorkflowRun } from './workflow-run.ts'

const KNOWN_INPUTS = Object.keys({ ...ACTION_INPUTS, ...OPTIONS }).map(kebabCase)

const linesOf = (name: string): string[] => getMultilineInput(name).filter(Boolean)

const given = (name: string): string => getInput(kebabCase(name))

export type ActionJob =
  | { name: 'eval'; request: EvalRequest }
  | { name: 'report'; request: ReportRequest }
  | { name: 'compare'; request: CompareRequest }
  | { name: 'audit'; request: AuditRequest }
  | { name: 'calibrate'; request: CalibrateRequest }

const SWITCHES = Object.keys(OTHER_JOBS) as (keyof typeof OTHER_JOBS)[]

/** What each job reads besides its options, and what is said of an input that it would ignore. */
const JOBS: Record<ActionJob['name'], { reads: string[]; whyIdle: (input: string) => string }> = {
  eval: {
    reads: ['agent', 'evalset', 'comment'],
    whyIdle: (input) =>
      ['model', 'ref'].includes(input)
        ? `"${input}" names a variant to compare, and the gate runs only the agent as it stands. Set "compare: true", or leave it out.`
        : `The gate would ignore "${input}". Put it in a step of its own, with "audit: true" or "calibrate: true".`,
  },
  report: {
    reads: ['results', 'comment'],
    whyIdle: (input) =>
      `With "results" nothing is run, so "${input}" would be ignored. Set it on the shards, or set "audit: true" to audit the results.`,
  },
  compare: {
    reads: ['agent', 'evalset', 'results', 'model', 'ref'],
    whyIdle: (input) => `A comparison gates nothing, so "${input}" would be ignored. Leave it out.`,
  },
  audit: {
    reads: ['results', 'evalset'],
    whyIdle: (input) => `An audit would ignore "${input}". Leave it out.`,
  },
  calibrate: {
    reads: ['labels', 'results', 'agent', 'judgeModel'],
    whyIdle: (input) => `A calibration would ignore "${input}". Leave it out.`,
  },
}

const READ_BY_SOME = Object.values(JOBS).flatMap(({ reads }) => reads)

function jobOf(
  name: ActionJob['name'],
  shared: CommandRequest,
  refuse: (message: string) => void,
): ActionJob {
  const [agents, evalsets, results] = [linesOf('agent'), linesOf('evalset'), linesOf('results')]
  const agent = given('agent')
  switch (name) {
    case 'eval':
      if (!agent) refuse('No agent is named. Set the input "agent" to its folder or file.')
      return { name, request: { ...shared, agent, evalsets } }
    case 'report':
      return { name, request: { ...shared, files: results } }
    case 'compare': {
      const lists = {
        agent: agents,
        ref: linesOf('ref'),
        model: linesOf('model'),
        evalset: evalsets,
        results,
      }
      return { name, request: compareRequest(shared, lists) }
    }
    case 'audit':
      if (results.length !== 1)
        refuse('Set "results" to one results.json, such as the output "results-file" of the gate\'s step.')
      return { name, request: { ...shared, saved: results[0] ?? '', evalsets } }
    case 'calibrate':
      return {
        name,
        request: {
          ...shared,
          agent,
          files: [...linesOf('labels'), ...results],
          judgeModels: linesOf('judge-model'),
        },
      }
  }
}

/** Never throws, since a run with bad inputs is reported too. */
export function readInputs({ baseSha }: WorkflowRun): { root: Root; job: ActionJob } {
  const mistakes = misspeltInputs()
  const refuse = (message: string): void => void mistakes.push({ severity: 'error', message })
  const { workingDirectory = '.', ...own } = parseOptions(ACTION_INPUTS, given, mistakes)
  const options = parseOptions(OPTIONS, given, mistakes)
  const isFolder = statSync(workingDirectory, { throwIfNoEntry: false })?.isDirectory()
  if (!isFolder)
    refuse(`The working-directory "${workingDirectory}" is not a folder. Is the repository checked out?`)

  const [switched, another] = SWITCHES.filter((one) => own[one])
  if (another) refuse(`"${switched}" and "${another}" are both set. Give each a step of its own.`)
  const name = switched ?? (own.results ? 'report' : 'eval')
  const { reads, whyIdle } = JOBS[name]
  const idle = [...READ_BY_SOME, ...Object.keys(OPTIONS)].find(
    (input) => given(input) && !reads.includes(input) && !(input in optionsOf(name)),
  )
  if (idle) refuse(whyIdle(kebabCase(idle)))

  const base = options.base ?? baseSha
  const shared = {
    ...options,
    mistakes,
    outputDir:
      (isFolder && options.outputDir) ||
      join(process.env.RUNNER_TEMP ?? tmpdir(), `adk-gate-${randomUUID()}`),
    base: name === 'eval' ? base : undefined,
    // One workflow serves pull requests and pushes, and a push has no base to be weaker than.
    failOnWeakening: base ? options.failOnWeakening : undefined,
    runOnBase: base ? options.runOnBase : undefined,
  }
  return { root: new Root(isFolder ? workingDirectory : '.'), job: jobOf(name, shared, refuse) }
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
