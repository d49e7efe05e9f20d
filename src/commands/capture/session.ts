// `capture --from SESSION`: a conversation that was exported from `adk web` becomes a case.
import { basename } from 'node:path'
import { folderOfAgent } from '../../converse/agents/address.ts'
import { findAgent } from '../../converse/agents/kinds.ts'
import { crashIn } from '../../converse/record/endings.ts'
import { recordTurn } from '../../converse/record/record-turn.ts'
import { watchEvent } from '../../converse/watching.ts'
import type { Problem } from '../../core/problem.ts'
import { secretsAround } from '../../engine/secret-sources.ts'
import { readEnvironment } from '../../formats/env-file.ts'
import { readSession } from '../../formats/session.ts'
import { wellFormed } from '../../lib/json.ts'
import type { Root } from '../../lib/root.ts'
import { holdsMask, Mask } from '../../secrets/mask.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { behaviourOf } from '../expectations.ts'
import { appendUsable, type Captured, type CaptureRequest, flawIn } from './candidates.ts'

/** Adds a saved session as one case. The agent is not run. */
export function captureSession({ agent, file }: CaptureRequest, sessionFile: string, root: Root): Captured {
  // The agent's .env tells which of the session's values are secrets.
  findAgent(root, agent)
  const folder = folderOfAgent(root, agent)
  const secrets = secretsAround(root, folder, readEnvironment(root, folder))
  const { appName = basename(folder), userId, state, initialState, turns } = readSession(root, sessionFile)
  const watch = secrets.forRun()
  watch.noteData(initialState)
  for (const { message, events } of turns) {
    watch.noteMessage(message)
    // A session does not hold the instruction, from which the model may have had a key that the user never typed.
    for (const event of events) watchEvent(watch, { ...(event as AgentEvent), implied: true })
  }
  watch.noteData(state)
  const mask = new Mask(secrets)
  const secretKeys = Object.keys(initialState).filter((key) =>
    holdsMask(mask.all({ [key]: initialState[key] })),
  )
  const recorded = turns.map(({ message, events }) => ({
    message,
    events,
    turn: recordTurn(message, events),
  }))
  const candidate = {
    turns: recorded.map(({ message, turn }) => ({ message, ...behaviourOf(wellFormed(turn)) })),
    session: {
      appName,
      userId,
      state: Object.fromEntries(Object.entries(initialState).filter(([key]) => !secretKeys.includes(key))),
    },
    crash: recorded.map(({ events, turn }) => crashIn(events, turn)).find(Boolean),
  }
  const { added, problems } = appendUsable(root, file, [flawIn([candidate], mask) ?? candidate])
  const leftOut = (added.length > 0 ? secretKeys : []).map((key): Problem => ({
    severity: 'warning',
    message: mask.all(
      `"${key}" was left out of the case's state, since it holds a secret. If the agent needs it, have it read a variable.`,
    ),
  }))
  return { added, problems: [...problems, ...leftOut] }
}
