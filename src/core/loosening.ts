// The words in which metrics, settings and the review tell how a gate has become easier to pass.
import type { Place } from './problem.ts'

/** Gravest first. */
export const LOOSENING_KINDS = [
  'deleted eval set',
  'deleted case',
  'deleted config',
  'removed metric',
  'lowered threshold',
  'removed rubric',
  'diluted score',
  'new skip',
  'new tolerance',
  'looser matching',
  'changed setting',
  'edited expectation',
  'edited metric code',
  'edited recordings',
] as const

/** A change that may let one case through where it used to be stopped. */
export interface Loosening {
  kind: (typeof LOOSENING_KINDS)[number]
  message: string
  /** Without one, the change is in the case's config or in its own `gate`. */
  place?: Place
}

/** A value that differs between two plans. `undefined` means that it is not set. */
export interface Change {
  path: string[]
  before: unknown
  after: unknown
}

/** What a change of one of a metric's options does to the gate. */
export type ChangeEffect = 'harmless' | 'looser matching' | 'changed setting'
