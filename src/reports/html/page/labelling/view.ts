import type { Votes } from '../../../../core/score.ts'
import type { LabelSubject } from '../../../../formats/labels/question.ts'
import type { ReportView, ScoreView } from '../view.ts'

export interface LabellingReport extends ReportView {
  labelling: LabellingView
}

/** What goes into a label is JSON in a string, since it must not be cut or made printable as the views are. */
export interface LabellingView {
  runs: OfferedRun[]
  /** The `FiledAgents` of those runs. */
  agents: string
  /** The most useful first. Turns that are alike are there once. */
  queue: QueuedTurn[]
  /** How many judged turns belong to runs that the page has no room for. */
  leftOut: number
}

/** `case` and `run` are positions in the report. */
export interface OfferedRun {
  case: number
  run: number
  /** A `FiledConversation` with no labels. */
  conversation: string
  /** By turn. */
  questions: QuestionView[][]
}

export interface QuestionView {
  subject: LabelSubject
  text: string
  judge: { status: ScoreView['status']; value?: string; reason?: string; votes?: Votes }
}

export type WhyQueued = 'split' | 'unsteady' | 'disputed' | 'ordinary'

export interface QueuedTurn {
  /** A position in `runs`. */
  offer: number
  /** From 0. */
  turn: number
  why: WhyQueued
}
