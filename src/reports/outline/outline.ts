// What the reports say, decided once. Each format only chooses how to show it.
import { caseKey, refKey } from '../../core/case-ref.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { count } from '../../lib/wording.ts'
import type { StoredResults } from '../../results/schema.ts'
import { baselineSection } from '../../review/baseline/section.ts'
import { type Trend, trendOfChange } from '../../review/baseline/trend.ts'
import { calibrationSection } from '../../review/calibration/section.ts'
import { coverageSection } from '../../review/coverage/section.ts'
import { onBaseSections } from '../../review/on-base/section.ts'
import { weakeningSections } from '../../review/weakening/section.ts'
import { caseNamer, type NameOf } from '../../text/case-names.ts'
import { formatSeconds } from '../../text/score-text.ts'
import type { Phrase, Section } from '../../text/section.ts'
import { trackRecordSection } from '../../verdict/track-record/section.ts'
import { blamedMetrics } from '../../verdict/track-record/suite-test.ts'
import { type Blocker, blockersOf } from './blockers.ts'
import { causesOf, type SharedCause } from './causes.ts'
import { headlineOfResults } from './headline.ts'
import { partialSection } from './partial.ts'
import { remarkSection } from './remarks.ts'
import { spendingSection } from './spending.ts'

export interface Outline {
  results: StoredResults
  nameOf: NameOf
  /** The verdict in words: "Blocked", and "1 failed, 2 of 3 cases passed". */
  title: string
  detail: string
  /** What stands beside the verdict, such as the time that the run took. */
  facts: Phrase[]
  sections: Section[]
  /** Why the cases block, in the order in which to tell it. */
  causes: SharedCause[]
  /** Reads the runs of the case. */
  blockersOf: (result: StoredCase) => Blocker[]
  trendOf: (result: StoredCase) => Trend | undefined
}

/** Every section of the reports, in their order. */
const SECTIONS: ((results: StoredResults) => Section[])[] = [
  partialSection,
  trackRecordSection,
  onBaseSections,
  baselineSection,
  weakeningSections,
  calibrationSection,
  coverageSection,
  remarkSection,
  spendingSection,
]

/** Making one reads every run, and results never change. */
const outlines = new WeakMap<StoredResults, Outline>()

export function outlineOf(results: StoredResults): Outline {
  const outline = outlines.get(results) ?? makeOutline(results)
  outlines.set(results, outline)
  return outline
}

function makeOutline(results: StoredResults): Outline {
  const sections = SECTIONS.flatMap((sectionsOf) => sectionsOf(results))
  const facts = [
    results.variant === undefined ? undefined : ['variant ', { code: results.variant }],
    [formatSeconds(results.seconds)],
    replayFact(results),
    ...sections.map((one) => one.besideVerdict),
  ]
  const blamed = blamedMetrics(results.trackRecord)
  const blockersOfCase = (result: StoredCase): Blocker[] => blockersOf(result, blamed)
  const trends = new Map(results.baseline?.cases.map((change) => [refKey(change), trendOfChange(change)]))
  const trendOf = (result: StoredCase): Trend | undefined => trends.get(caseKey(result))
  return {
    results,
    nameOf: caseNamer(results.cases),
    ...headlineOfResults(results, sections),
    facts: facts.filter((fact) => fact !== undefined),
    sections: sections.filter(
      ({ entries, table, blocks }) => entries.length > 0 || table?.rows.length || blocks,
    ),
    causes: causesOf(results.cases, blockersOfCase, trendOf),
    blockersOf: blockersOfCase,
    trendOf,
  }
}

function replayFact({ recordings }: StoredResults): Phrase | undefined {
  if (!recordings) return undefined
  const { folder, replayed, live } = recordings
  if (live === 0)
    return [replayed === 0 ? 'no model call replayed' : `${count(replayed, 'model call')} replayed`]
  const made =
    replayed === 0
      ? count(live, 'model call')
      : `${replayed.toLocaleString('en-US')} of ${count(replayed + live, 'model call')} replayed, the rest`
  return [`${made} made live to record in `, { code: folder }]
}
