// A conversation that was held earlier, in place of one with an agent.
import { getText } from '../core/content.ts'
import { NOT_SAVED } from '../core/fault.ts'
import type { Inventory } from '../core/inventory.ts'
import { getAllToolCalls, type Invocation } from '../core/invocation.ts'
import type { PlannedCase } from '../core/plan.ts'
import { messagesShown } from '../core/shown.ts'
import { lostTranscript, type Transcript } from '../core/transcript.ts'
import { jsonEquals } from '../lib/json.ts'
import { holdsMask } from '../secrets/mask.ts'
import { formatCall } from '../text/call-text.ts'

/** The saved transcript, or one that says why it is no evidence for the case as it stands now. */
export function savedTranscript(
  saved: Transcript | undefined,
  evalCase: PlannedCase,
  inventory?: Inventory,
): Transcript {
  if (!saved) return lostTranscript(NOT_SAVED)
  const flaw = flawIn(saved, evalCase)
  if (flaw) return { ...saved, crash: { ...NOT_SAVED, message: flaw } }
  return inventory && mayLackCalls(saved, inventory) ? { ...saved, onlySummary: true } : saved
}

/**
 * 1.0.0, which counted no model calls, kept neither a graph's tools nor those of the model's server. A root that never
 * asked a model may be a graph.
 */
function mayLackCalls({ turns }: Transcript, { agents: [root = ''], silent = [] }: Inventory): boolean {
  const rootHasModel = turns.some(({ appDetails }) => appDetails?.agentDetails[root])
  return turns.some(({ modelCalls }) => modelCalls === undefined) && (silent.length > 0 || !rootHasModel)
}

/** Whoever sent them. One that held a secret has lost all its contents. */
const filesOf = ({ userContent, intermediateData }: Invocation): unknown[] =>
  [userContent, ...intermediateData.invocationEvents.map(({ content }) => content)]
    .flatMap((content) => content?.parts ?? [])
    .flatMap((part) => [part, ...(part.functionResponse?.parts ?? [])])
    .map(({ inlineData }) => inlineData)

/** An answer to another question is no evidence, and neither is one with a secret blanked out. */
function flawIn({ crash, inputs, turns }: Transcript, evalCase: PlannedCase): string | undefined {
  if (crash) return undefined
  const said = turns.map(({ userContent }) => getText(userContent))
  const planned = evalCase.scenario
    ? [evalCase.scenario.startingPrompt, ...said.slice(1)]
    : evalCase.turns.map(({ invocation }) => getText(invocation.userContent))
  // ADK's files have no digest.
  const same = inputs ? inputs === evalCase.inputsDigest : jsonEquals(said, planned)
  if (!same) return "The case's messages, state, mocks or approvals have changed since this run was saved."
  const heard = turns.map((turn) => [
    messagesShown(turn).map(({ content }) => content),
    getAllToolCalls(turn.intermediateData).map(formatCall),
    turn.intermediateData.invocationEvents.map(({ ranWith }) => ranWith && formatCall(ranWith)),
    filesOf(turn),
  ])
  return holdsMask(heard) ? 'A secret was masked in the saved answers, calls or files.' : undefined
}
