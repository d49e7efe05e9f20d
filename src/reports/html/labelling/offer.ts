// What a person can be asked about one run, and what a label must carry of it.
import type { MetricResult, RunResult } from '../../../core/case-result.ts'
import { refOf } from '../../../core/case-ref.ts'
import type { InvocationEvent } from '../../../core/invocation.ts'
import type { Finding, Scored } from '../../../core/score.ts'
import type { StoredCase } from '../../../core/stored-case.ts'
import { packConversation } from '../../../formats/labels/pack.ts'
import type { FiledAgents, FiledConversation } from '../../../formats/labels/stored.ts'
import { builtInMetric } from '../../../score/metrics.ts'
import { ignoringMedia } from '../../../score/sight.ts'
import { formatScore } from '../../../text/score-text.ts'
import type { QuestionView } from '../page/labelling/view.ts'

export interface RunOffer {
  conversation: FiledConversation
  agents: FiledAgents
  /** By turn. */
  questions: QuestionView[][]
}

export const takesLabels = (metric: MetricResult): boolean => builtInMetric(metric)?.judging !== undefined

/** Only a built-in judge leaves votes. A custom metric may have its name, and some turns are scored without asking it. */
const hasVotes = ({ votes, findings = [] }: Scored): boolean => [votes, findings[0]?.votes].some(Boolean)

function questionsOn(score: Scored, metric: string, turn: number): QuestionView[] {
  const { question, rubricsAt } = builtInMetric({ name: metric })?.judging ?? {}
  const { status, value, reason, votes, findings = [] } = score
  const onRubric = ({ id, text, ...found }: Finding): QuestionView => ({
    subject: { turn, metric, rubric: id },
    text,
    judge: { status: found.value < 1 ? 'FAILED' : 'PASSED', reason: found.reason, votes: found.votes },
  })
  const closest = findings.find((one) => one.votes && one.votes.agreeing < one.votes.cast)?.votes
  const judge = { status, value: formatScore(value!), reason, votes: votes ?? closest }
  return [
    ...(question ? [{ subject: { turn, metric }, text: question, judge }] : []),
    ...(rubricsAt ? findings.map(onRubric) : []),
  ]
}

function rubricsAmong(questions: QuestionView[]): FiledConversation['turns'][number]['rubrics'] {
  const byMetric: Record<string, { id: string; text: string }[]> = {}
  for (const { subject, text } of questions)
    if (subject.rubric !== undefined) (byMetric[subject.metric] ??= []).push({ id: subject.rubric, text })
  return Object.keys(byMetric).length > 0 ? byMetric : undefined
}

export function offerOf(result: StoredCase, { transcript, scores }: RunResult): RunOffer {
  const questions = transcript.turns.map((_, index) =>
    result.metrics.flatMap(({ name }) => {
      const score = scores[name]?.turns[index]
      return score && 'value' in score && hasVotes(score) ? questionsOn(score, name, index + 1) : []
    }),
  )
  const { inEvent, inTurn } = ignoringMedia(result.ignoredContent ?? [])
  const { conversation, agents } = packConversation({
    from: refOf(result),
    scenario: result.scenario,
    history: ((result.history ?? []) as unknown as InvocationEvent[]).map(inEvent),
    turns: transcript.turns.map(inTurn),
    expected: result.expected.map(inTurn),
  })
  const turns = conversation.turns.map((turn, index) => ({
    ...turn,
    rubrics: rubricsAmong(questions[index]!),
  }))
  return { conversation: { ...conversation, turns }, agents, questions }
}
