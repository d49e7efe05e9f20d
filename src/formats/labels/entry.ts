import type { Place } from '../../core/problem.ts'
import type { FiledAgents, FiledConversation, FiledLabel } from './stored.ts'

/** A label or a row as one of the two readers found it. It may still lack its verdict. */
export interface LabelEntry {
  label: FiledLabel
  conversation: FiledConversation
  agents: FiledAgents
  place: Place
}
