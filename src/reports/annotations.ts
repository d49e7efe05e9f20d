import type { Place, Problem } from '../core/problem.ts'
import type { CaseResult, Results } from '../core/results.ts'
import { oneLine, printable, withoutCommands } from '../lib/plain-text.ts'
import { capitalized, clip, clipStart, count, listSome } from '../lib/wording.ts'
import { blockingText, unreadableText, weakeningText } from '../review/weakening/section.ts'
import { caseNamer, type NameOf } from './case-names.ts'
import { blockerText } from './outline/blocker-text.ts'
import { type Blocker, headlineOf, whatBlocks } from './outline/blockers.ts'
import { allRemarks, type Remark } from './outline/remarks.ts'

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  title: string
  message: string
  place?: Place
}

const LONGEST_TITLE = 255
/** Well under the 64 KB that a check run takes, whatever the script. */
const LONGEST_MESSAGE = 4000
const MOST_CASES_NAMED = 10

const LEVELS: Annotation['level'][] = ['error', 'warning', 'notice']
const WARNING_REMARKS: Remark['kind'][] = ['Flaky', 'Turn limit', 'Unsent message', 'Failed turns']
const PROBLEM_TITLES = { error: 'Cannot evaluate', warning: 'Eval warning', notice: 'Eval notice' }

const namesOf = (cases: CaseResult[], nameOf: NameOf): string => listSome(cases.map(nameOf), MOST_CASES_NAMED)

const ofProblem = ({ severity, message, detail, place }: Problem): Annotation => ({
  level: severity,
  title: PROBLEM_TITLES[severity],
  message: detail ? `${message}\n${clipStart(detail, LONGEST_MESSAGE / 2)}` : message,
  place,
})

function ofBlocker(blocker: Blocker, cases: CaseResult[], nameOf: NameOf): Annotation {
  const headline = headlineOf(blocker)
  const subject = cases.length > 1 ? count(cases.length, 'case') : namesOf(cases, nameOf)
  const title = subject ? `${clip(subject, 120)}: ${headline}` : headline
  // The log shows an annotation's message without its title.
  const message = [title, cases.length > 1 && `Cases: ${namesOf(cases, nameOf)}`, blockerText(blocker)]
  return { level: 'error', title, message: message.filter(Boolean).join('\n'), place: blocker.place }
}

/** The log shows only ten, so every case gets its first before any gets a second. */
const ofBlockers = (results: Results, nameOf: NameOf): Annotation[] =>
  whatBlocks(results)
    .flatMap(({ cases, blockers }) =>
      blockers.map((blocker, rank) => ({ rank, annotation: ofBlocker(blocker, cases, nameOf) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ annotation }) => annotation)

const ofRemarks = (results: Results, nameOf: NameOf): Annotation[] =>
  allRemarks(results.cases)
    .filter(({ kind }) => WARNING_REMARKS.includes(kind))
    .map(({ kind, text, cases }) => ({
      level: 'warning',
      title: kind,
      message: `${namesOf(cases, nameOf)}: ${text}`,
      place: cases[0]?.place,
    }))

/** Every shard finds the same, so it is left to the job that merges them to point at the lines. */
function ofWeakening({ weakening, shard }: Results): Annotation[] {
  if (!weakening) return []
  const blocking = weakening.blocks && {
    level: 'error' as const,
    title: 'Weakened gate',
    message: blockingText(weakening),
  }
  const unreadable = weakening.unreadable && {
    level: 'warning' as const,
    title: 'Base not compared',
    message: unreadableText(weakening),
  }
  const findings = (shard ? [] : weakening.findings).map((finding): Annotation => ({
    level: 'warning',
    title: `Weakened gate: ${finding.kind}`,
    message: `${capitalized(finding.kind)}: ${weakeningText(finding)}`,
    place: finding.place,
  }))
  return [blocking, unreadable, ...findings].flatMap((annotation) => annotation || [])
}

/** Most important first. */
export function annotationsOf(results: Results): Annotation[] {
  const nameOf = caseNamer(results.cases)
  return [
    ...ofWeakening(results),
    ...results.problems.map(ofProblem),
    ...ofBlockers(results, nameOf),
    ...ofRemarks(results, nameOf),
  ]
    .map(({ level, title, message, place }) => ({
      level: level === 'error' && results.verdict === 'passed' ? ('warning' as const) : level,
      title: clip(withoutCommands(oneLine(title)), LONGEST_TITLE),
      message: clip(withoutCommands(printable(message)), LONGEST_MESSAGE),
      place,
    }))
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level))
}
