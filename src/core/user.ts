import type { Content } from './content.ts'
import type { Invocation } from './invocation.ts'

export type UserMove = { message: Content } | { end: 'finished' | 'turn limit'; unsent?: string }

/** The user's side of a conversation: the next move, given the turns so far. Rejects with a `FaultError`. */
export type User = (turns: Invocation[]) => Promise<UserMove>
