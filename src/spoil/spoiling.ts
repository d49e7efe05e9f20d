// A conversation that went well, changed in one of the ways in which agents go wrong.
import type { PlannedCase } from '../core/plan.ts'
import type { Transcript } from '../core/transcript.ts'
import type { Json } from '../lib/json.ts'
import type { Slip } from './slip.ts'

export interface Spoiling {
  slip: Slip
  /** From 0. */
  turn: number
  tool?: string
  /** The call's position among those of its turn. */
  position?: number
  /** The tool that took its place, or the one that was called after it and now comes first. */
  otherTool?: string
  /** An argument's name, or a key of the state. */
  field?: string
  /** The keys inside that argument which lead to what was changed. */
  path?: string[]
  /** No run called this tool, so the new call's arguments and result are made up. */
  madeUpTool?: string
  /** The value, the words or the whole answer that was changed. */
  change?: { from: Json; to: Json }
  /** Shares all that it leaves alone with the real conversation. */
  spoil: () => Transcript
}

/** Ways to make one slip in one place, the subtlest first. They are there for a case that allows the subtler ones. */
export type Alternatives = Spoiling[]

export interface RealRun {
  evalCase: PlannedCase
  transcript: Transcript
}
