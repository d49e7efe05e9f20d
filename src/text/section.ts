// A section of the reports, said once. The terminal, Markdown, the page, annotations and JUnit each render it.
import type { Place } from '../core/problem.ts'

/** A line of text in which names are set apart, for the formats that can show code. */
export type Phrase = (string | { code: string })[]

export interface Entry {
  /** An emoji, for the formats that show them. */
  icon?: string
  label?: string
  /** In the place of a label: a sentence that names things. */
  claim?: Phrase
  /** The cases, tools or agents that the entry is about. Each format lists as many as it has room for. */
  names?: { name: string; note?: string }[]
  text?: string
  place?: Place
  /** JSON for the reader to copy, which is shown whole. */
  snippet?: { caption: string; json: string }
  /** The entry is also a warning on the pull request, under this title. It points at `place` unless it has its own. */
  annotation?: { title: string; place?: Place }
}

export interface Table {
  columns: { title: string; isNumeric?: true }[]
  rows: Phrase[][]
  /** The table holds no news, and the formats that can will fold it away under this title. */
  foldedAs?: string
}

export interface Section {
  title: Phrase
  /** What an entry is, for saying how many were left out. */
  noun: string
  /** `context` is needed to read the failures, and stands before them. An `aside` stands after the scores. */
  role: 'context' | 'aside'
  /** Its entries name tools and agents, which may well be called what a case is. */
  namesAgentParts?: true
  /** The terminal shows no more entries than this, and points to the summary for the rest. */
  mostInLog?: number
  /** It must not be overlooked, even where the gate passes. */
  warns?: true
  /** Set if what the section tells blocks the merge. */
  blocks?: { title: string; reason: string; status: 'FAILED' | 'NOT_EVALUATED' }
  /** A few words for the verdict's line. */
  inVerdict?: string
  /** A few words that stand beside the verdict, with the time that the run took. */
  besideVerdict?: Phrase
  /** A section with no entries, no rows and nothing that blocks has no heading either. */
  entries: Entry[]
  table?: Table
}

export const plainText = (phrase: Phrase): string =>
  phrase.map((piece) => (typeof piece === 'string' ? piece : piece.code)).join('')
