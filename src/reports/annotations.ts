import { caseKey, refKey } from '../core/case-ref.ts'
import { formatPlace, type Place, type Problem } from '../core/problem.ts'
import { groupBy } from '../lib/group-by.ts'
import { oneLine, printable, withoutCommands } from '../lib/plain-text.ts'
import { clip, clipStart, listSome } from '../lib/wording.ts'
import { lineOnBase } from '../review/on-base/section.ts'
import { plainText, type Section } from '../text/section.ts'
import { entryText } from '../text/section-text.ts'
import type { Bulletin } from './bulletin/bulletin.ts'
import { blockerText, TIGHT } from './outline/blocker-text.ts'
import { type Blocker, headlineOf } from './outline/blockers.ts'
import type { SharedCause } from './outline/causes.ts'
import { type Explanation, explanationsOf } from './outline/explanations.ts'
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

const ofProblem = ({ severity, message, detail, place }: Problem): Annotation => ({
  level: severity,
  title: PROBLEM_TITLES[severity],
  message: detail ? `${message}\n${clipStart(detail, LONGEST_MESSAGE / 2)}` : message,
  place,
})

function ofBlocker(
  blocker: Blocker,
  { cause, result }: Explanation,
  { nameOf, results }: Outline,
): Annotation {
  const onBase = result && results.onBase?.find((one) => refKey(one) === caseKey(result))
  const headline = `${result ? `${clip(nameOf(result), 120)}: ` : ''}${headlineOf(blocker)}`
  const title = cause ? plainText(cause.title) : headline
  const others = cause?.occurrences.slice(1).map((occurrence) => nameOf(occurrence.result))
  // The log shows an annotation's message without its title.
  const message = [
    title,
    cause && `For example ${headline}`,
    blockerText(blocker, TIGHT),
    onBase && lineOnBase(onBase),
    others && `Also ${listSome(others, MOST_CASES_NAMED)}`,
  ]
  return { level: 'error', title, message: message.filter(Boolean).join('\n'), place: blocker.place }
}

/** A failure that several cases share is also marked on each of their lines. A fault has no line in them to fix. */
function ofOtherCases({ status, predicate, occurrences }: SharedCause, { nameOf }: Outline): Annotation[] {
  if (status !== 'FAILED') return []
  return groupBy(occurrences, ({ place }) => (place ? formatPlace(place) : ''))
    .slice(1)
    .map((onOneLine) => {
      const names = onOneLine.map(({ result }) => nameOf(result))
      const title = `${clip(listSome(names, MOST_CASES_NAMED), 120)} ${plainText(predicate)}`
      return { level: 'error', title, message: `${title}\n${onOneLine[0].brief}`, place: onOneLine[0].place }
    })
}

/** The log shows only ten, so every cause and every case gets its first before any gets a second. */
function ofBlockers(outline: Outline): Annotation[] {
  const explained = explanationsOf(outline).flatMap((explanation) =>
    explanation
      .blockers()
      .map((blocker, rank) => ({ rank, annotation: ofBlocker(blocker, explanation, outline) })),
  )
  return [
    ...explained.sort((a, b) => a.rank - b.rank).map(({ annotation }) => annotation),
    ...outline.causes.flatMap((cause) => ofOtherCases(cause, outline)),
  ]
}

const ofSection = ({ blocks, entries }: Section): Annotation[] => [
  ...(blocks ? [{ level: 'error' as const, title: blocks.title, message: blocks.reason }] : []),
  ...entries.flatMap((entry): Annotation[] =>
    entry.annotation
      ? [
          {
            level: 'warning',
            message: [entryText(entry), entry.snippet?.caption, entry.snippet?.json]
              .filter(Boolean)
              .join('\n'),
            place: entry.place,
            ...entry.annotation,
          },
        ]
      : [],
  ),
]

const readyToSend = (annotations: Annotation[]): Annotation[] =>
  annotations
    .map(({ level, title, message, place }) => ({
      level,
      title: clip(withoutCommands(oneLine(title)), LONGEST_TITLE),
      message: clip(withoutCommands(printable(message)), LONGEST_MESSAGE),
      place,
    }))
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level))

/** Most important first. */
export function annotationsOf(outline: Outline): Annotation[] {
  const { results, sections } = outline
  const ofRole = (role: Section['role']): Annotation[] =>
    sections.filter((section) => section.role === role).flatMap(ofSection)
  const all = [
    ...ofRole('context'),
    ...results.problems.map(ofProblem),
    ...ofBlockers(outline),
    ...ofRole('aside'),
  ]
  return readyToSend(
    all.map((one) =>
      one.level === 'error' && results.verdict === 'passed' ? { ...one, level: 'warning' } : one,
    ),
  )
}

export const bulletinAnnotations = ({ sections, problems }: Bulletin): Annotation[] =>
  readyToSend([...sections.flatMap(ofSection), ...problems.map(ofProblem)])
