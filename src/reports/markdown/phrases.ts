import { formatPlace, type Place } from '../../core/problem.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { clip, clipStart } from '../../lib/wording.ts'
import type { Phrase } from '../../text/section.ts'
import { LONGEST_NAME } from '../../text/section-text.ts'
import type { Outline } from '../outline/outline.ts'
import { code, collapsed, fenced, link, prose } from './syntax.ts'

/** Where a summary is read on GitHub, away from the files that it speaks of. */
export interface Hosting {
  /** The page of the workflow run. */
  runUrl?: string
  /** The address of a line at the commit that was evaluated, if it has one. */
  urlOf(place: Place): string | undefined
  /** Where in the repository the paths start, if not at its top. */
  folder?: string
}

export interface SummaryPage {
  outline: Outline
  hosting?: Hosting
}

export type Hosted = Pick<SummaryPage, 'hosting'>

export const ICONS = { PASSED: '✅', FAILED: '❌', NOT_EVALUATED: '⚠️' }

const LONGEST_TEXT = 600
const LONGEST_LOG = 2000

export const shortProse = (text: string): string => prose(clip(text, LONGEST_TEXT))

export const phrase = (pieces: Phrase): string =>
  pieces
    .map((piece) =>
      typeof piece === 'string'
        ? clip(piece, LONGEST_TEXT)
            .replaceAll(/\s+/g, ' ')
            .replace(/\S.*\S|\S/s, prose)
        : code(clip(piece.code, LONGEST_NAME)),
    )
    .join('')

export const caseName = (result: StoredCase, { outline }: SummaryPage): string =>
  code(clip(outline.nameOf(result), LONGEST_NAME))

export const placeLink = (place: Place, { hosting }: Hosted): string =>
  link(code(formatPlace(place)), hosting?.urlOf(place))

export const log = (title: string, text: string | undefined): string | undefined =>
  text && collapsed(title, fenced(clipStart(text.trimEnd(), LONGEST_LOG)))
