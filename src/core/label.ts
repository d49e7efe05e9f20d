// A verdict that somebody other than the judge gave on what a judge is asked.
import type { Invocation, InvocationEvent } from './invocation.ts'
import type { Place } from './problem.ts'
import type { ConversationScenario } from './scenario.ts'

/** All that a judge is shown of a run, so that a label outlives the run and its eval set. */
export interface LabelledConversation {
  /** The case that it came from, if it came from one. */
  from?: { file: string; id: string }
  /** The events that the session started with. */
  history: InvocationEvent[]
  turns: Invocation[]
  /** Empty where nothing was expected, as in a simulated conversation. */
  expected: Invocation[]
  scenario?: ConversationScenario
}

export interface JudgeLabel {
  /** Labels of one run share this object. */
  conversation: LabelledConversation
  metric: string
  /** From 0. A conversation that is judged as a whole has its labels on the last turn. */
  turn: number
  /** Unset, the verdict is on the turn as a whole. */
  rubric?: { id: string; text: string }
  /** All the rubrics of the judge's request, in its order. `rubric` is among them, and the others may have no label. */
  askedWith?: { id: string; text: string }[]
  verdict: 'pass' | 'fail'
  note?: string
  place: Place
}
