import type { StoredCase } from '../../core/stored-case.ts'
import { clip, clipStart, listSome } from '../../lib/wording.ts'
import type { NameOf } from '../../text/case-names.ts'
import { code, collapsed, fenced, prose } from './syntax.ts'

export const ICONS = { PASSED: '✅', FAILED: '❌', NOT_EVALUATED: '⚠️' }

export const LONGEST_TEXT = 600
const LONGEST_LOG = 2000
const MOST_CASES_NAMED = 20

export const shortProse = (text: string): string => prose(clip(text, LONGEST_TEXT))

export const caseNames = (cases: StoredCase[], nameOf: NameOf): string =>
  listSome(
    cases.map((result) => code(clip(nameOf(result), 200))),
    MOST_CASES_NAMED,
  )

export const log = (title: string, text: string | undefined): string | undefined =>
  text && collapsed(title, fenced(clipStart(text.trimEnd(), LONGEST_LOG)))
