import { answerMetric } from './answer-metric.ts'
import prompt from './prompts/response-evaluation.md'

const COHERENCE = { seamless: 5, clear: 4, uneven: 3, muddled: 2, incoherent: 1 }

export const responseEvaluationScore = answerMetric(
  'response_evaluation_score',
  'Is the answer coherent enough?',
  prompt,
  COHERENCE,
)
