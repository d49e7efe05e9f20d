import type { CaseRef } from '../../../core/case-ref.ts'
import { totalOf } from '../../../core/spending.ts'
import { groupBy } from '../../../lib/group-by.ts'
import { clip, count, listSome } from '../../../lib/wording.ts'
import { refNamer } from '../../../text/case-names.ts'
import { amountText, gapsIn } from '../../../text/money-text.ts'
import type { Entry, Section } from '../../../text/section.ts'
import { CONFIRMATIONS } from './catching.ts'
import type { OmissionEstimate, OmissionFinding, OmissionFindings, PromptFindings } from './findings.ts'

const LONGEST_QUOTE = 70
const MOST_NAMED = 3

export function estimateText({ tools, paragraphs, runs, spending }: OmissionEstimate): string {
  const about = totalOf(spending, 'dollars') === undefined ? '' : 'about '
  const gaps = gapsIn(spending).join('; ')
  const cost = `${about}${amountText(spending) ?? 'an unknown amount'}${gaps && ` (${gaps})`}`
  return `Leaving out ${count(paragraphs, 'paragraph')} and ${count(tools, 'tool')}, one at a time, takes about ${count(runs, 'run')} of the agent and costs ${cost}. Each catch adds up to ${2 * CONFIRMATIONS - 1} reruns of a case.`
}

const section = (title: string, entries: Entry[]): Section => ({
  title: [title],
  noun: 'omission',
  role: 'aside',
  namesAgentParts: true,
  entries,
})

/** For an audit without `--leave-out`. */
const estimateSection = (estimate: OmissionEstimate): Section =>
  section(
    'The prompt',
    estimate.runs > 0
      ? [
          {
            text: `--leave-out finds what can be deleted with the gate still green. ${estimateText(estimate)}`,
          },
        ]
      : [],
  )

const nameOf = ({ kind, text }: OmissionFinding): string =>
  kind === 'tool' ? text : clip(text, LONGEST_QUOTE)

const KINDS = { tool: 'Tool', paragraph: 'Paragraph', passage: 'Varying text' }

function casesIn(finding: OmissionFinding): CaseRef[] {
  if (finding.outcome === 'unprotected') return finding.wavered
  return [(finding.outcome === 'protected' ? finding.by : finding.at) ?? []].flat()
}

function remarksOn({ casesNotRun, agentsNotSeen, runs }: OmissionFindings): Entry[] {
  const unseen = {
    label: 'Not tried, as they called no model',
    names: agentsNotSeen.map((name) => ({ name })),
  }
  const notRun = {
    text: `${count(casesNotRun, 'case')} had no pass in the saved run, and might protect more.`,
  }
  return [
    ...(agentsNotSeen.length > 0 ? [unseen] : []),
    ...(casesNotRun > 0 ? [notRun] : []),
    { text: `The agent made ${count(runs, 'run')}.` },
  ]
}

function omissionSections(found: OmissionFindings, hasAllCases: boolean): Section[] {
  const { findings } = found
  const nameOfCase = refNamer(findings.flatMap(casesIn))
  const casesOf = (finding: OmissionFinding): string => listSome(casesIn(finding).map(nameOfCase), MOST_NAMED)
  const hasSeveralAgents = new Set(findings.flatMap(({ agents }) => agents)).size > 1
  const having = (outcome: OmissionFinding['outcome']): OmissionFinding[] =>
    findings.filter((finding) => finding.outcome === outcome)
  const whyOf = (finding: OmissionFinding): string => ('why' in finding && finding.why) || ''

  const deletable = having('unprotected').map((finding): Entry => {
    const { kind, agents, place, cases } = finding
    const wavered = casesOf(finding)
    return {
      label: KINDS[kind] + (hasSeveralAgents ? ` of ${listSome(agents, MOST_NAMED)}` : ''),
      names: [
        {
          name: nameOf(finding),
          note: `${count(cases, 'case')} passed${wavered && `, though ${wavered} blocked at first`}`,
        },
      ],
      place,
      annotation: place && { title: `No case protects this ${kind === 'tool' ? kind : 'text'}` },
    }
  })
  const grouped = (outcome: OmissionFinding['outcome'], reasonOf: typeof whyOf): Entry[] =>
    groupBy(having(outcome), reasonOf).map((alike) => ({
      label: outcome === 'unclear' ? 'Unclear' : 'Not tried',
      names: alike.map((finding) => ({ name: nameOf(finding) })),
      text: reasonOf(alike[0]),
    }))
  const isWhole = hasAllCases && found.casesNotRun === 0
  const alone = {
    text: `Each was left out alone. Deleting two of them may block the gate.${isWhole ? '' : ' So may a case that was not run here.'}`,
  }
  const tally = (['protected', 'unprotected', 'unclear', 'not tried'] as const)
    .filter((outcome) => having(outcome).length > 0)
    .map((outcome) => `${having(outcome).length} ${outcome}`)

  return [
    section('Can be deleted with the gate still green', deletable.length > 0 ? [alone, ...deletable] : []),
    {
      ...section(`Tools and paragraphs: ${tally.join(', ')}`, [
        ...grouped('unclear', (finding) => [casesOf(finding), whyOf(finding)].filter(Boolean).join(': ')),
        ...grouped('not tried', whyOf),
        ...remarksOn(found),
      ]),
      table: {
        columns: [{ title: 'Protected' }, { title: 'By' }],
        rows: having('protected').map((finding) => [
          [{ code: nameOf(finding) }],
          [whyOf(finding) ? `The gate would not start. ${whyOf(finding)}` : { code: casesOf(finding) }],
        ]),
        foldedAs: 'What the cases protect',
      },
    },
  ]
}

export const promptSections = (
  { leaveOutEstimate, leftOut }: PromptFindings,
  hasAllCases: boolean,
): Section[] => (leftOut ? omissionSections(leftOut, hasAllCases) : [estimateSection(leaveOutEstimate)])
