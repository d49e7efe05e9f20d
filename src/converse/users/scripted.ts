import type { ExpectedTurn } from '../../core/plan.ts'
import type { User } from '../../core/user.ts'

/** Sends a case's messages in order, whatever the agent answers. */
export const scriptedUser =
  (script: ExpectedTurn[]): User =>
  async (turns) => {
    const next = script[turns.length]
    return next ? { message: next.invocation.userContent } : { end: 'finished' }
  }
