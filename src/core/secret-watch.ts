import type { Content } from './content.ts'

export interface Stretch {
  start: number
  end: number
}

/** Is shown all that passes through one run, whole and in order, so that it knows the secrets in it. */
export interface SecretWatch {
  /** Those that the user's code has set. */
  noteVariables(variables: Record<string, string>): void
  /** What the user or the agent said, or a tool answered. */
  noteMessage(message: Partial<Content> | undefined): void
  /** State, an error, printed text, or any other data that the user's code made. */
  noteData(value: unknown): void
}
