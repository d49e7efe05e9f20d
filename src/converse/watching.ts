// Shows a conversation to what watches for secrets.
import type { SecretWatch } from '../core/secret-watch.ts'
import type { Transcript } from '../core/transcript.ts'
import type { AgentEvent } from '../workers/protocol.ts'

export function watchEvent(
  secrets: SecretWatch,
  { content, actions, output, errorMessage, implied }: AgentEvent,
): void {
  // No model wrote the arguments of an implied call, and a callback may have put a token there.
  if (implied) secrets.noteData(content?.parts?.map(({ functionCall }) => functionCall))
  secrets.noteMessage(content)
  secrets.noteData([actions, output, errorMessage])
}

/** What `adk eval` saved was never masked. */
export function watchSaved(secrets: SecretWatch, { turns, state, crash }: Transcript): void {
  for (const { userContent, intermediateData } of turns) {
    secrets.noteMessage(userContent)
    for (const { content } of intermediateData.invocationEvents) secrets.noteMessage(content)
  }
  secrets.noteData([state, crash])
}
