// The report of a command that examines the gate itself, and not the agent.
import type { Problem } from '../../core/problem.ts'
import type { Verdict } from '../../core/verdict.ts'
import type { Section } from '../../text/section.ts'

/** What a command says of its findings. */
export interface Telling {
  /** The finding, in one line. */
  title: string
  /** A few words each, which stand beside the title. */
  facts: string[]
  /** In this order. One with neither entries nor rows, and that does not block, is left out. */
  sections: Section[]
}

export interface Bulletin extends Telling {
  problems: Problem[]
  /** It has failed if a section blocks. */
  verdict: Verdict
  /** The file of the output folder that has the findings as data. */
  dataFile: string
}

export const hasNews = ({ entries, table, blocks }: Section): boolean =>
  entries.length > 0 || Boolean(table?.rows.length) || blocks !== undefined

export const blockingSection = (
  title: string,
  reason: string,
  status: 'FAILED' | 'NOT_EVALUATED',
): Section => ({
  title: [title],
  noun: 'reason',
  role: 'context',
  entries: [],
  blocks: { title, reason, status },
})
