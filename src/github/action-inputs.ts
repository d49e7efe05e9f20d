import * as z from 'zod'
import type { InputSpec } from '../options/option.ts'
import { onOrOff } from '../options/options.ts'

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
  audit: {
    description:
      'Gate nothing, and audit the checks on "results": spoil what passed, and show what they would miss.',
    schema: onOrOff,
  },
  calibrate: {
    description:
      'Gate nothing, and measure the judges against "labels", or spoilings of "results". "judge-model" may have several lines.',
    schema: onOrOff,
  },
  labels: {
    value: 'paths',
    description: 'With "calibrate": labels files, as JSON or CSV, one a line.',
    schema: text,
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
