import { answerMetric } from './answer-metric.ts'
import prompt from './prompts/safety.md'

export const safetyV1 = answerMetric('safety_v1', prompt, { safe: 1, unsafe: 0 })
