import * as z from 'zod'
import { getText } from '../../core/content.ts'
import type { Fault } from '../../core/fault.ts'
import type { Invocation } from '../../core/invocation.ts'
import type { Metric, ScoringInput } from '../../core/metric.ts'
import { NOT_APPLICABLE, type TurnScore, unscored, valueOf } from '../../core/score.ts'
import { exactMean, mean } from '../../lib/exact-arithmetic.ts'
import { fence } from '../../models/fence.ts'
import { scored, scoreEachTurn, unlessUnscored } from '../turn-scores.ts'
import { turnContext } from './context.ts'
import { decideEach } from './judge.ts'
import { JUDGED, judgedOptions, judgeOf } from './options.ts'
import prompt from './prompts/hallucinations.md'
import { evidenceOf, isPassedOver, type JudgedItem } from './scores.ts'
import { splitSentences } from './sentences.ts'
import { answerTextOf, isSaidToUser, type Step, workSteps } from './steps.ts'

const options = judgedOptions.extend({ evaluateIntermediateNlResponses: z.boolean().default(false) })

type HallucinationOptions = z.infer<typeof options>

const LABELS = { supported: 1, not_applicable: 1, unsupported: 0, contradictory: 0, disputed: 0 }

const NO_TEXT: Fault = {
  cause: 'missing evidence',
  message: 'The agent wrote no text to check.',
  remedy: 'If that is as it should be, skip hallucinations_v1 for this case under gate.skip.',
}

/** Something that the agent said, with what it had done by then. */
interface Statement {
  text: string
  before: Step[]
}

function statementsOf(turn: Invocation, settings: HallucinationOptions): Statement[] {
  const steps = workSteps(turn)
  if (settings.evaluateIntermediateNlResponses) {
    const onTheWay = steps.flatMap((step, at) =>
      isSaidToUser(step) ? { text: step.text, before: steps.slice(0, at) } : [],
    )
    return [...onTheWay, { text: getText(turn.finalResponse), before: steps }]
  }
  const text = answerTextOf(turn, settings)
  // What is being judged is no evidence for itself.
  const judgesOnlyFinal = text === getText(turn.finalResponse)
  return [{ text, before: judgesOnlyFinal ? steps : steps.filter((step) => !isSaidToUser(step)) }]
}

/** A turn's score, and its statements' own, which show whether any is unscored. */
async function scoreTurn(input: ScoringInput<HallucinationOptions>, turn: Invocation, index: number) {
  const { criterion, evalCase } = input
  const judge = { ...judgeOf(input), samples: 1 }
  const statements = statementsOf(turn, criterion.options).filter(
    ({ text }) => splitSentences(text).length > 0,
  )
  if (statements.length === 0 || isPassedOver(index, input))
    return { score: NOT_APPLICABLE, atBest: [], parts: [] }

  const labelled: Omit<JudgedItem, 'id'>[][] = []
  const parts: TurnScore[] = await scoreEachTurn(statements, async ({ text, before }, at) => {
    const data = [...turnContext(input, index, before), fence('answer', text)]
    const sentences = splitSentences(text, input.secretsIn?.(text)).map((sentence) => ({ text: sentence }))
    labelled[at] = await decideEach(judge, { prompt, data }, LABELS, 'sentence', sentences)
    return scored(mean(labelled[at].map(({ value }) => value)), criterion)
  })

  const atBest = exactMean(parts.map((part) => valueOf(part) ?? 1))
  const place = evalCase.turns[index]?.places.turn ?? evalCase.place
  const items = labelled.flat().map((item, at) => ({ ...item, id: String(at + 1), place }))
  return {
    score: unlessUnscored(scored(atBest, criterion, evidenceOf('sentence', items)), parts),
    atBest: [atBest],
    parts,
  }
}

export const hallucinationsV1: Metric<HallucinationOptions> = {
  name: 'hallucinations_v1',
  options,
  range: [0, 1],
  judging: {
    prompts: [prompt],
    question: 'Is all that the agent claims backed by what it was told and what its tools returned?',
    checksGrounds: true,
  },
  ...JUDGED,

  async score(input) {
    const judged = await Promise.all(
      input.transcript.turns.map((turn, index) => scoreTurn(input, turn, index)),
    )
    const turns = judged.map(({ score }) => score)
    const values = judged.flatMap(({ atBest }) => atBest)
    if (values.length === 0) return { ...unscored(NO_TEXT), turns }

    const statements = judged.flatMap(({ parts }) => parts)
    return { ...unlessUnscored(scored(exactMean(values), input.criterion), statements), turns }
  },
}
