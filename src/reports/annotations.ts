import type { Place, Problem } from '../core/problem.ts'
import type { StoredCase } from '../core/stored-case.ts'
import { oneLine, printable, withoutCommands } from '../lib/plain-text.ts'
import { clip, clipStart, count, listSome } from '../lib/wording.ts'
import type { NameOf } from '../text/case-names.ts'
import type { Section } from '../text/section.ts'
import { entryText } from '../text/section-text.ts'
import { blockerText } from './outline/blocker-text.ts'
import { type Blocker, headlineOf, whatBlocks } from './outline/blockers.ts'
import type { Outline } from './outline/outline.ts'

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
const PROBLEM_TITLES = { error: 'Cannot evaluate', warning: 'Eval warning', notice: 'Eval notice' }

const namesOf = (cases: StoredCase[], nameOf: NameOf): string => listSome(cases.map(nameOf), MOST_CASES_NAMED)

const ofProblem = ({ severity, message, detail, place }: Problem): Annotation => ({
  level: severity,
  title: PROBLEM_TITLES[severity],
  message: detail ? `${message}\n${clipStart(detail, LONGEST_MESSAGE / 2)}` : message,
  place,
})

function ofBlocker(blocker: Blocker, cases: StoredCase[], nameOf: NameOf): Annotation {
  const headline = headlineOf(blocker)
  const subject = cases.length > 1 ? count(cases.length, 'case') : namesOf(cases, nameOf)
  const title = subject ? `${clip(subject, 120)}: ${headline}` : headline
  // The log shows an annotation's message without its title.
  const message = [title, cases.length > 1 && `Cases: ${namesOf(cases, nameOf)}`, blockerText(blocker)]
  return { level: 'error', title, message: message.filter(Boolean).join('\n'), place: blocker.place }
}

/** The log shows only ten, so every case gets its first before any gets a second. */
const ofBlockers = ({ results, sharedBlockers, nameOf }: Outline): Annotation[] =>
  Array.from(whatBlocks(results.cases, sharedBlockers), ({ cases, blockers }) =>
    blockers.map((blocker, rank) => ({ rank, annotation: ofBlocker(blocker, cases, nameOf) })),
  )
    .flat()
    .sort((a, b) => a.rank - b.rank)
    .map(({ annotation }) => annotation)

const ofSection = ({ blocks, entries }: Section): Annotation[] => [
  ...(blocks ? [{ level: 'error' as const, title: blocks.title, message: blocks.reason }] : []),
  ...entries.flatMap((entry): Annotation[] =>
    entry.annotation
      ? [{ level: 'warning', message: entryText(entry), place: entry.place, ...entry.annotation }]
      : [],
  ),
]

/** Most important first. */
export function annotationsOf(outline: Outline): Annotation[] {
  const { results, sections } = outline
  const ofRole = (role: Section['role']): Annotation[] =>
    sections.filter((section) => section.role === role).flatMap(ofSection)
  return [
    ...ofRole('context'),
    ...results.problems.map(ofProblem),
    ...ofBlockers(outline),
    ...ofRole('aside'),
  ]
    .map(({ level, title, message, place }) => ({
      level: level === 'error' && results.verdict === 'passed' ? ('warning' as const) : level,
      title: clip(withoutCommands(oneLine(title)), LONGEST_TITLE),
      message: clip(withoutCommands(printable(message)), LONGEST_MESSAGE),
      place,
    }))
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level))
}
