import type { FunctionCall } from '../../core/content.ts'
import type { EvalCase } from '../../core/plan.ts'
import type { JsonObject } from '../../lib/json.ts'
import type { Edit } from '../json-edit.ts'
import type { JsonNode } from '../json-node.ts'
import type { Personas } from './scenario.ts'

/** A case as read. Its `gate` is parsed later, with the schema that configs share. */
export type ReadCase = Omit<EvalCase, 'set'> & { gate?: JsonNode }

export const MAX_TURNS = 1000

/** A call that the turn lists already, by its index among all that it lists, with any arguments that it is to get. */
export interface KeptCall {
  index: number
  args?: JsonObject
}

/** What a turn should expect from now on. What is unset stays as it is. */
export interface Expectation {
  answer?: string
  calls?: (KeptCall | FunctionCall)[]
}

/** One of the ways in which a file can hold cases. */
export interface Layout {
  kind: string
  /** `accept` writes no calls: the layout has no field of its own for them. */
  lacksCalls?: true
  recognizes(json: JsonNode): boolean
  /** `name` is the file's name without its endings. Cases with problems are reported and left out. */
  read(json: JsonNode, context: { name: string; personas: Personas }): { id?: string; cases: ReadCase[] }
  /** The object that holds a case's `gate`, or would. Unset if the layout has no room for one. */
  gateHolder?(json: JsonNode, caseIndex: number): JsonNode
  /** The edits that write an expectation into a turn, as far as the layout has room for it. */
  accept(json: JsonNode, at: { caseIndex: number; turnIndex: number }, expectation: Expectation): Edit[]
}
