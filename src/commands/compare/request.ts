import type { CommandRequest } from '../../engine/caller.ts'
import type { OpenBase } from '../../review/weakening/base/base-commit.ts'
import type { VariantChoice } from './variants/choices.ts'

export interface LiveComparison extends CommandRequest {
  agent: string
  evalsets: string[]
  choices: VariantChoice[]
  /** How to read a commit. Default: with git. */
  openBase?: OpenBase
}

export interface SavedComparison extends CommandRequest {
  /** For each variant: a results.json, or a folder or glob that holds one or its shards. */
  saved: string[]
}

export type CompareRequest = LiveComparison | SavedComparison
