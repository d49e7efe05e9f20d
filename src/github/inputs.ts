import { mkdtempSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { getInput, getMultilineInput } from '@actions/core'
import type { Evaluation } from '../app/evaluate.ts'
import { kebabCase, OPTIONS, parseOptions } from '../app/options.ts'
import { InputError } from '../core/problem.ts'
import { suggestion } from '../core/spelling.ts'

const KNOWN_INPUTS = ['agent', 'evalset', 'working-directory', ...Object.keys(OPTIONS).map(kebabCase)]

/** Moves to the working directory, from which all other inputs' paths start. */
export function readInputs(): Evaluation {
  refuseUnknownInputs()
  const folder = getInput('working-directory') || '.'
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw InputError.of(`The working-directory "${folder}" is not a folder. Is the repository checked out?`)
  }
  process.chdir(folder)
  const agent = getInput('agent')
  if (!agent) throw InputError.of('No agent is named. Set the input "agent" to its folder or file.')
  const options = parseOptions(OPTIONS, (name) => getInput(kebabCase(name)))
  const outputDir = options.outputDir ?? mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'adk-gate-'))
  return { ...options, agent, evalsets: getMultilineInput('evalset').filter(Boolean), outputDir }
}

/** GitHub only warns of these, and a misspelt `config` would leave the defaults to decide. */
function refuseUnknownInputs(): void {
  const given = Object.keys(process.env).flatMap((name) => /^INPUT_(.+)/.exec(name)?.[1]?.toLowerCase() ?? [])
  const unknown = given.find((name) => !KNOWN_INPUTS.includes(name) && getInput(name))
  if (unknown) throw InputError.of(`There is no input "${unknown}". ${suggestion(unknown, KNOWN_INPUTS)}`)
}
