import type { Finding } from '../../core/score.ts'
import { hang, oneLine, printable } from '../../lib/plain-text.ts'
import { capitalized, clip, clipStart } from '../../lib/wording.ts'
import type { Blocker, FaultBlocker } from './blockers.ts'
import type { Exhibit } from './exhibits.ts'

/** One entry of a plain-text explanation. */
export interface Line {
  depth: number
  label: string
  text: string
  /** `verbatim` text, such as a traceback, is not wrapped. */
  tone?: 'expected' | 'actual' | 'verbatim'
}

const LONGEST_TEXT = 2000

const field = (depth: number, label: string, text: string | undefined, tone?: Line['tone']): Line[] =>
  text ? [{ depth, label, text: (tone === 'verbatim' ? clipStart : clip)(text, LONGEST_TEXT), tone }] : []

export const findingLines = ({ kind, id, label, text, reason }: Finding, depth: number): Line[] => [
  ...field(depth, '', `${capitalized(kind)} ${id}: ${label}`),
  ...field(depth + 1, '', text),
  ...field(depth + 1, 'Reason: ', reason),
]

/** The two sides of a comparison in at most `length` characters each, cut so that they still differ. */
export function sidesOf({ expected, actual }: Exhibit, length: number): (string | undefined)[] {
  let alike = 0
  while (expected?.[alike] !== undefined && expected[alike] === actual?.[alike]) alike++
  const skipped = alike < length * 0.75 ? 0 : alike - length / 4
  return [expected, actual].map((text) =>
    text === '' ? '(nothing)' : text && clip(clipStart(text, text.length - skipped), length),
  )
}

function exhibitLines(exhibit: Exhibit): Line[] {
  const { where, prompt, reason, findings } = exhibit
  const [expected, actual] = sidesOf(exhibit, LONGEST_TEXT)
  const depth = where ? 1 : 0
  return [
    ...field(0, '', prompt ? `${where}: "${clip(oneLine(prompt), 200)}"` : where),
    ...field(depth, '', reason),
    ...field(depth, 'Expected: ', expected, 'expected'),
    ...field(depth, 'Actual:   ', actual, 'actual'),
    ...findings.flatMap((finding) => findingLines(finding, depth)),
  ]
}

const faultLines = ({ fault, printed }: FaultBlocker): Line[] => [
  ...field(0, '', fault.message),
  ...field(0, 'To fix: ', fault.remedy),
  ...field(1, '', fault.detail?.trimEnd(), 'verbatim'),
  ...field(0, '', printed && 'The agent printed:'),
  ...field(1, '', printed, 'verbatim'),
]

/** What stands under a blocker's headline, wherever there is only plain text. */
export const blockerLines = (blocker: Blocker): Line[] =>
  blocker.kind === 'failure' ? blocker.exhibits.flatMap(exhibitLines) : faultLines(blocker)

export const blockerText = (blocker: Blocker): string =>
  blockerLines(blocker)
    .map(({ depth, label, text }) => hang('  '.repeat(depth) + label, printable(text)))
    .join('\n')
