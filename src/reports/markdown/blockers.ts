import { formatPlace, type Place } from '../../core/problem.ts'
import type { Finding } from '../../core/score.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { hang, oneLine, printable, wrap } from '../../lib/plain-text.ts'
import { clip, count } from '../../lib/wording.ts'
import type { NameOf } from '../../text/case-names.ts'
import { sidesOf } from '../outline/blocker-text.ts'
import {
  type Blocker,
  type BlockerGroup,
  failureText,
  type FaultBlocker,
  faultBlockerText,
  whatBlocks,
} from '../outline/blockers.ts'
import type { Exhibit } from '../outline/exhibits.ts'
import type { Outline } from '../outline/outline.ts'
import type { SummaryPart } from './fit.ts'
import { caseNames, ICONS, log, LONGEST_TEXT, shortProse } from './phrases.ts'
import { code, collapsed, fenced, listItem, paragraphs, prose } from './syntax.ts'

const GROUPS_IN_VIEW = 10
/** A case with much to tell shows fewer turns for each metric, so that it leaves room for other cases. */
const EXHIBITS_TO_TRY = [3, 1]
const GROUP_BYTES = 16_000
const MOST_FINDINGS = 5
const MOST_CASES_IN_HEADING = 3
const CODE_COLUMNS = 90

const at = (place: Place | undefined): string => (place ? ` · ${code(formatPlace(place))}` : '')

const andMore = (items: unknown[], shown: number, noun: string): string | false =>
  items.length > shown && `_And ${count(items.length - shown, `more ${noun}`)}, in \`report.html\`._`

function comparison(exhibit: Exhibit): string | undefined {
  const [expected, actual] = sidesOf(exhibit, LONGEST_TEXT)
  const side = (sign: string, label: string, text: string): string =>
    hang(label, wrap(printable(text), CODE_COLUMNS)).replace(/^/gm, sign)
  if (expected === undefined) return actual === undefined ? undefined : fenced(side('', 'Actual: ', actual))
  const sides = [side('+ ', 'Expected: ', expected), actual !== undefined && side('- ', 'Actual:   ', actual)]
  return fenced(sides.filter(Boolean).join('\n'), 'diff')
}

const findingItem = ({ kind, id, label, text, reason }: Finding): string =>
  `- **${prose(`${kind} ${id}: ${label}`)}**<br>${shortProse(text)}${reason ? `<br>Reason: ${shortProse(reason)}` : ''}`

function exhibitBlock(exhibit: Exhibit): string {
  const { where, prompt, reason, findings } = exhibit
  const scene = prompt ? `${where}: “${prose(clip(oneLine(prompt), 160))}”` : where
  return paragraphs([
    [scene, reason && shortProse(reason)].filter(Boolean).join('<br>'),
    comparison(exhibit),
    findings.slice(0, MOST_FINDINGS).map(findingItem).join('\n'),
    andMore(findings, MOST_FINDINGS, 'finding'),
  ])
}

function faultBlock(interruption: FaultBlocker): string {
  const { fault, printed } = interruption
  return paragraphs([
    `${prose(faultBlockerText(interruption))} (cause: **${fault.cause}**)${at(fault.place)}<br>${shortProse(fault.message)}`,
    `To fix: ${shortProse(fault.remedy)}`,
    log('Details', fault.detail),
    log('What the agent printed', printed),
  ])
}

function blockerBlock(blocker: Blocker, mostExhibits: number): string {
  if (blocker.kind === 'fault') return faultBlock(blocker)
  const { metric, exhibits, place } = blocker
  return paragraphs([
    `${prose(metric.name)} **${prose(failureText(metric))}**${at(place)}`,
    ...exhibits.slice(0, mostExhibits).map(exhibitBlock),
    andMore(exhibits, mostExhibits, 'failing turn'),
  ])
}

function groupHeading(cases: StoredCase[], nameOf: NameOf): string {
  if (cases.length === 0) return `#### ${ICONS.FAILED} The run as a whole`
  const icon = cases.every(({ status }) => status === 'NOT_EVALUATED') ? ICONS.NOT_EVALUATED : ICONS.FAILED
  if (cases.length <= MOST_CASES_IN_HEADING) return `#### ${icon} ${caseNames(cases, nameOf)}`
  return `#### ${icon} ${count(cases.length, 'case')}, for one reason\n\n${caseNames(cases, nameOf)}`
}

function groupBlock({ cases, blockers }: BlockerGroup, nameOf: NameOf): string {
  const showing = (mostExhibits: number): string =>
    paragraphs([
      groupHeading(cases, nameOf),
      ...blockers.map((blocker) => listItem(blockerBlock(blocker, mostExhibits))),
    ])
  for (const mostExhibits of EXHIBITS_TO_TRY) {
    const block = showing(mostExhibits)
    if (Buffer.byteLength(block) <= GROUP_BYTES) return block
  }
  return showing(0)
}

export function blockerParts({ results, sharedBlockers, nameOf }: Outline): SummaryPart[] {
  const blocks = Array.from(whatBlocks(results.cases, sharedBlockers), (group) => groupBlock(group, nameOf))
  return [
    {
      items: blocks.slice(0, GROUPS_IN_VIEW),
      noun: 'explanation',
      priority: 1,
      frame: (items) => paragraphs(['### What blocks', ...items]),
    },
    {
      items: blocks.slice(GROUPS_IN_VIEW),
      noun: 'further explanation',
      priority: 3,
      frame: (items) => collapsed('<b>More that blocks</b>', paragraphs(items)),
    },
  ]
}
