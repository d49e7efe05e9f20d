import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { crashIn, toInvocation } from '../agents/events.ts'
import { findAgent } from '../agents/kinds.ts'
import { camelCase } from '../core/casing.ts'
import { getText, textContent } from '../core/content.ts'
import { InputError, type Problem } from '../core/problem.ts'
import type { Transcript } from '../core/transcript.ts'
import { withEnvFile } from '../formats/env-file.ts'
import { appendCases, caseListOf, evalSetText, type NewCase } from '../formats/eval-sets/append.ts'
import { MAX_TIMEOUT_SECONDS } from '../formats/gate-settings.ts'
import { readJsonFile } from '../formats/json-file.ts'
import { readSession } from '../formats/session.ts'
import { invocationDuration } from '../metrics/efficiency/duration.ts'
import { clip, oneLine } from '../reporters/plain-text.ts'
import { evaluate, type Evaluation, folderOf } from './evaluate.ts'
import { behaviourOf, HOLDS_MASK, holdsMask } from './expectations.ts'
import { configFileFor } from './plan/configs.ts'
import { maskFor } from './secrets.ts'

export interface Captured {
  added: (NewCase & { id: string })[]
  /** The conversations that were left out, and why. */
  problems: Problem[]
}

/** Holds each conversation, a list of prompts, with the agent, and adds what it did to `file` as expected. */
export async function capturePrompts(
  file: string,
  conversations: string[][],
  run: Omit<Evaluation, 'evalsets'>,
): Promise<Captured> {
  // A file that cannot take the cases is refused before any model is paid.
  caseListOf(file)
  const drafts = conversations.map((prompts) => ({
    turns: prompts.map((prompt) => ({ message: textContent('user', prompt) })),
  }))
  const transcripts = await converse(drafts, { ...run, config: configFileFor(dirname(file), run.config) })
  return add(
    file,
    transcripts.map(({ turns, crash, callsUnseen }, index) => ({
      turns: crash
        ? (drafts[index]?.turns ?? [])
        : turns.map((turn) => ({
            message: turn.userContent,
            ...behaviourOf(turn),
            ...(callsUnseen && { calls: undefined }),
          })),
      crash,
    })),
  )
}

/** Adds a saved session to `file` as one case. The agent is not run. */
export function captureSession(file: string, sessionFile: string, agent: string): Captured {
  // The agent's .env tells which of the session's values are secrets.
  findAgent(agent)
  const folder = folderOf(agent)
  const mask = maskFor(withEnvFile(process.env, folder))
  const { appName = basename(resolve(folder)), userId, initialState, turns } = readSession(sessionFile)
  const draft = {
    turns: turns.map(({ message, events }) => ({ message, ...behaviourOf(toInvocation(message, events)) })),
    session: { appName, userId, state: initialState },
    crash: turns.map(({ events }) => crashIn(events)).find(Boolean),
  }
  return add(file, [mask(draft)])
}

function add(file: string, drafts: (NewCase & Pick<Transcript, 'crash'>)[]): Captured {
  const problems: Problem[] = []
  const sound = drafts.filter(({ crash, ...draft }) => {
    if (!crash && !holdsMask(draft)) return true
    const prompt = clip(oneLine(getText(draft.turns[0]?.message)), 60)
    const why = crash ? `the run crashed. ${crash.message} ${crash.remedy}` : `${HOLDS_MASK}.`
    problems.push({ severity: 'error', message: `"${prompt}" was not captured: ${why}`, place: crash?.place })
    return false
  })
  const ids = sound.length > 0 ? appendCases(file, sound) : []
  return { added: sound.map((draft, index) => ({ ...draft, id: ids[index] ?? '' })), problems }
}

/** Runs the drafts as an eval set of their own, so that they meet the agent exactly as `eval` will. */
async function converse(drafts: NewCase[], run: Omit<Evaluation, 'evalsets'>): Promise<Transcript[]> {
  const folder = mkdtempSync(join(tmpdir(), 'adk-gate-'))
  const evalset = join(folder, 'capture.evalset.json')
  // Paths in a config start from its folder.
  const config = join(run.config ? dirname(run.config) : folder, `.capture-${process.pid}.json`)
  try {
    writeFileSync(evalset, evalSetText(evalset, drafts))
    writeFileSync(config, unscoredConfig(run.config))
    const { verdict, problems, cases } = await evaluate({ ...run, config, evalsets: [evalset] })
    if (verdict === 'error') throw new InputError(problems)
    return cases.flatMap(({ runs }) => runs[0]?.transcript ?? [])
  } finally {
    rmSync(folder, { recursive: true })
    rmSync(config, { force: true })
  }
}

/** The settings that shape a conversation. Above all, a tool that the config mocks must not really run. */
const CONVERSATION_SETTINGS = ['mocks', 'artifacts', 'timeout', 'maxModelCalls']

/** A config must have a criterion, so this one has a ceiling that cannot be reached. */
function unscoredConfig(path: string | undefined): string {
  const gate = (path ? readJsonFile(path, []).get('gate')?.entries() : undefined) ?? []
  const kept = gate
    .filter(([key]) => CONVERSATION_SETTINGS.includes(camelCase(key)))
    .map(([key, setting]) => `"${key}": ${setting.exactJson()}`)
  return `{"criteria": {"${invocationDuration.name}": ${MAX_TIMEOUT_SECONDS}}, "gate": {${kept.join(', ')}}}`
}
