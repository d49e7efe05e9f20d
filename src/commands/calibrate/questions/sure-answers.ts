// Answers whose verdict needs no label. Each turn gets a right one too, since a judge that fails all would catch every wrong one.
import { getText } from '../../../core/content.ts'
import { getAllToolResponses, type Invocation, withoutNestedEvents } from '../../../core/invocation.ts'
import type { Criterion } from '../../../core/plan.ts'
import { stringifyJson } from '../../../lib/json.ts'
import type { JudgedOptions } from '../../../score/judged/options.ts'
import { splitSentences } from '../../../score/judged/sentences.ts'
import { allSteps, answerOf } from '../../../score/judged/steps.ts'
import { builtInMetric } from '../../../score/metrics.ts'
import { spoilAnswer, withAnswer } from '../../../spoil/answers.ts'
import type { RealRun, Spoiling } from '../../../spoil/spoiling.ts'
import { namesIn, numbersIn, otherNumber } from '../../../spoil/wordings.ts'
import type { RightVerdict } from './question.ts'

export type SureAnswer = Pick<RightVerdict, 'verdict' | 'note'> & Pick<RealRun, 'transcript'>

const traffic = (turns: Invocation[]): string =>
  stringifyJson(turns.flatMap(allSteps).filter((step) => !step.text))

/** Whether the spoiling takes away or contradicts a point of the reference, and not a courtesy. */
function isSurelyWrong({ slip, change }: Spoiling, reference: string, turns: Invocation[]): boolean {
  if (slip === 'wrong name') return traffic(turns).includes(change!.from as string)
  if (slip === 'negated answer') return splitSentences(reference).length === 1
  // A reference with no fact in it may itself be a refusal, in words that we do not know.
  if (slip === 'refusal') return [...numbersIn(reference), ...namesIn(reference)].length > 0
  return slip === 'wrong number' || slip === 'emptied answer'
}

/** The reference is spoiled, and not the agent's answer, which is right only in the eyes of the judge that is on trial. */
function byReference({ evalCase, transcript }: RealRun, turn: number, options: JudgedOptions): SureAnswer[] {
  const expected = evalCase.turns[turn]?.invocation
  const reference = getText(expected?.finalResponse)
  const right = withAnswer(transcript, turn, reference)
  // Files and other messages may be judged with the answer, and those are left as they are.
  const isAllThatIsJudged = (one: Invocation): boolean => answerOf(one, options) === reference
  if (!reference.trim() || ![expected!, right.turns[turn]!].every(isAllThatIsJudged)) return []
  const wrong = spoilAnswer(right, turn)
    .filter((spoiling) => isSurelyWrong(spoiling, reference, transcript.turns))
    .map((spoiling): SureAnswer => ({
      verdict: 'fail',
      note: `the reference, spoiled (${spoiling.slip})`,
      transcript: spoiling.spoil(),
    }))
  return [{ verdict: 'pass', note: 'the reference itself', transcript: right }, ...wrong]
}

/** One sentence that quotes a tool, so that no other sentence can carry the turn over its threshold. */
function byResult(
  { transcript }: RealRun,
  turn: number,
  options: JudgedOptions & { evaluateIntermediateNlResponses?: boolean },
): SureAnswer[] {
  const silent = withAnswer(transcript, turn, '').turns[turn]!
  const judgesAll =
    options.includeIntermediateResponsesInFinal || options.evaluateIntermediateNlResponses === true
  if (answerOf(silent, { includeIntermediateResponsesInFinal: judgesAll })) return []
  const { intermediateData, appDetails } = withoutNestedEvents(silent)
  const known = stringifyJson([transcript.turns.flatMap(allSteps), appDetails])
  const results = getAllToolResponses(intermediateData)
  const quotes = results
    .filter(({ name }) => results.filter((other) => other.name === name).length === 1)
    .flatMap(({ name, response = {} }) =>
      Object.entries(response).flatMap(([key, value]) => {
        const other = typeof value === 'number' && otherNumber(String(value))
        if (!other || known.includes(other)) return []
        const saying = (number: string) =>
          withAnswer(transcript, turn, `The ${key} that ${name} returned is ${number}.`)
        return [[saying(stringifyJson(value)), saying(other)] as const]
      }),
    )
  return quotes.slice(0, 1).flatMap(([right, wrong]): SureAnswer[] => [
    { verdict: 'pass', note: "a number quoted from a tool's result", transcript: right },
    { verdict: 'fail', note: "a number misquoted from a tool's result", transcript: wrong },
  ])
}

/** Most metrics have none: an empty answer is safe, and may well meet a rubric. */
export function sureAnswers(run: RealRun, turn: number, criterion: Criterion): SureAnswer[] {
  const { compares, judging } = builtInMetric(criterion) ?? {}
  const options = criterion.options as JudgedOptions
  if (compares === 'answer') return byReference(run, turn, options)
  return judging?.checksGrounds ? byResult(run, turn, options) : []
}
