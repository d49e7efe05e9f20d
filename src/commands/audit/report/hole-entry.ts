import { refNamer } from '../../../text/case-names.ts'
import { formatJson } from '../../../formats/json-text.ts'
import { distinct } from '../../../lib/group-by.ts'
import { type Json, stringifyJson } from '../../../lib/json.ts'
import { clip, count } from '../../../lib/wording.ts'
import type { Entry, Phrase } from '../../../text/section.ts'
import { claimText } from '../../../text/section-text.ts'
import type { Hole, MissedSpoiling } from './audit-result.ts'
import { casesIn } from './holes.ts'
import { SLIPS } from './slips.ts'

const MOST_TOOLS_NAMED = 3
const LONGEST_VALUE = 70
/** Of a long text, what stands before the first difference is cut to this. */
const LEAD = 25
const LONGEST_ONE_LINE = 110

function anyOf(tools: string[]): Phrase {
  const rest = tools.length - MOST_TOOLS_NAMED
  const named: Phrase = [
    ...tools.slice(0, MOST_TOOLS_NAMED).map((code) => ({ code })),
    ...(rest > 0 ? [count(rest, 'other tool')] : []),
  ]
  return named.flatMap((one, index) =>
    index === 0 ? [one] : [index < named.length - 1 ? ', ' : ' or ', one],
  )
}

function changeText({ from, to }: { from: Json; to: Json }): string {
  const [before = '', after = ''] = [from, to].map((value) => stringifyJson(value))
  let shared = 0
  while (shared < before.length && before[shared] === after[shared]) shared++
  const start = before.length > LONGEST_VALUE ? Math.max(0, shared - LEAD) : 0
  const shown = (text: string): string =>
    (start > 0 ? '…' : '') + clip(text.slice(start).toWellFormed(), LONGEST_VALUE)
  return `${shown(before)} became ${shown(after)}`
}

/** Such as: In refund_order, turn 2, 20 became 21. */
function exampleText(
  { slip }: Hole,
  { turn, tool, otherTool, change }: MissedSpoiling,
  name: string,
): string {
  const where = turn > 1 ? `${name}, turn ${turn}` : name
  if (change) return `In ${where}, ${changeText(change)}.`
  if (otherTool)
    return `In ${where}, ${otherTool} came ${slip === 'swapped tool' ? 'instead of' : 'before'} ${tool}.`
  return `In ${where}, it was ${tool}.`
}

function remedyText({ slip, missed }: Hole, { check }: MissedSpoiling): string {
  const open = missed.filter(({ isClosed }) => !isClosed).length
  const { advice } = SLIPS[slip]
  if (open === missed.length) return `No rule was found that is safe to suggest. ${advice}`
  if (open > 0) return `No rule is safe to suggest for ${open} of the ${missed.length} spoilings. ${advice}`
  return check ? '' : 'The checks for the other holes catch it.'
}

function snippetOf(addition: Json): string {
  const text = formatJson(addition).trimEnd()
  const line = text.replaceAll(/\n\s*/g, ' ')
  return line.length <= LONGEST_ONE_LINE ? line : text
}

export function holeEntry(hole: Hole): Entry {
  const { slip, tools, field = '', casesTried, missed } = hole
  const example = missed.find(({ check }) => check) ?? missed[0]!
  const cases = casesIn(hole)
  const claim = ['No check notices ', ...SLIPS[slip].missed(anyOf(tools), { code: field })]
  const name = refNamer(distinct(missed.map(({ file, id }) => ({ file, id }))))(example)
  return {
    claim: [
      ...claim,
      ` (${cases < casesTried ? `${cases} of ${count(casesTried, 'case')}` : count(cases, 'case')})`,
    ],
    text: `${exampleText(hole, example, name)} ${remedyText(hole, example)}`.trimEnd(),
    place: example.place,
    snippet: example.check && {
      caption: `This catches it, in the ${example.check.home}:`,
      json: snippetOf(example.check.addition),
    },
    annotation: { title: claimText(claim) },
  }
}
