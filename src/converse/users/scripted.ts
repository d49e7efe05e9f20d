import type { PlannedCase } from '../../core/plan.ts'
import type { User } from '../../core/user.ts'
import { addressed } from './waiting.ts'

/** Sends a case's messages in order, whatever the agent answers. */
export const scriptedUser =
  (evalCase: PlannedCase): User =>
  async (turns) =>
    turns.length < evalCase.turns.length ? { message: addressed(evalCase, turns) } : { end: 'finished' }
