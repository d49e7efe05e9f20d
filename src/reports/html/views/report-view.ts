import { formatPlace, type Problem } from '../../../core/problem.ts'
import { lazily } from '../../../lib/json-pieces.ts'
import { plainText } from '../../../text/section.ts'
import { blockerOfRun } from '../../outline/blockers.ts'
import { nextSteps } from '../../outline/next-steps.ts'
import type { Outline } from '../../outline/outline.ts'
import type { ProblemView, ReportView } from '../page/view.ts'
import { caseView } from './case-view.ts'
import { causesByCase, causeView } from './cause-views.ts'
import { embeddable } from './embeddable.ts'
import { blockerView } from './evidence-view.ts'
import { sectionViews } from './section-view.ts'

export const problemView = (problem: Problem): ProblemView => ({
  ...problem,
  place: problem.place && formatPlace(problem.place),
})

/** A `ReportView`, for `jsonPieces` to write. */
export function reportView(outline: Outline): object {
  const { results, title, detail, facts, causes } = outline
  const view: Omit<ReportView, 'cases'> = {
    title,
    detail,
    verdict: results.verdict,
    agent: results.agent,
    startedAt: results.startedAt,
    facts: facts.map(plainText),
    problems: results.problems.map(problemView),
    faults: results.faults.map((fault) => blockerView(blockerOfRun(fault))),
    causes: causes.map((cause) => causeView(cause, outline)),
    sections: sectionViews(outline),
    nextSteps: nextSteps(outline),
  }
  const causesOf = causesByCase(outline)
  const cases = lazily(results.cases, (result) => caseView(result, causesOf.get(result) ?? [], outline))
  return { ...embeddable(view), cases }
}
