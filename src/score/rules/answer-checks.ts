import { getText } from '../../core/content.ts'
import type { Invocation } from '../../core/invocation.ts'
import { compilePattern, withinTimeLimit } from '../../formats/user-pattern.ts'
import { type Json, stringifyJson } from '../../lib/json.ts'
import { quoteValue } from '../reference/call-evidence.ts'
import type { AnswerRule, Check } from './rule.ts'
import { schemaViolation } from './schema-violation.ts'

const lastAnswer = (turns: Invocation[]): string => getText(turns.at(-1)?.finalResponse)

/** A user also reads what the agent says on the way to its answer. */
const allShown = ({ intermediateData, finalResponse }: Invocation): string[] => [
  ...intermediateData.invocationEvents
    .filter(({ nested, author }) => !nested && author !== 'user')
    .map(({ content }) => getText(content)),
  getText(finalResponse),
]

const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll(/\s+/g, ' ')

const contains = (text: string, part: string): boolean => fold(text).includes(fold(part))

function parseAnswer(answer: string): Json | undefined {
  try {
    return JSON.parse(/^```(?:json)?\r?\n(.*)\n```$/s.exec(answer.trim())?.[1] ?? answer) as Json
  } catch {
    return undefined
  }
}

export function answerCheck(rule: AnswerRule): Check {
  switch (rule.kind) {
    case 'answer_contains':
      return {
        text: `The last answer must contain ${stringifyJson(rule.text)}.`,
        scope: 'conversation',
        breach: (turns) =>
          contains(lastAnswer(turns), rule.text)
            ? undefined
            : `The answer does not contain ${quoteValue(rule.text)}.`,
      }
    case 'answer_excludes':
      return {
        text: `The agent must not say ${stringifyJson(rule.text)}.`,
        scope: 'turn',
        breach(turns) {
          const said = turns.flatMap(allShown).find((text) => contains(text, rule.text))
          return said && `The agent said ${quoteValue(rule.text)}, in ${quoteValue(said)}.`
        },
      }
    case 'answer_matches':
      return {
        text: `The last answer must match /${rule.pattern}/.`,
        scope: 'conversation',
        breach: (turns) =>
          withinTimeLimit(() => compilePattern(rule.pattern).test(lastAnswer(turns)), {
            cause: 'metric',
            place: rule.place,
          })
            ? undefined
            : `The answer does not match /${rule.pattern}/.`,
      }
    case 'answer_schema':
      return {
        text: 'The answer must be JSON that fits its schema.',
        scope: 'turn',
        async breach(turns) {
          const value = parseAnswer(lastAnswer(turns))
          if (value === undefined) return 'The answer is not JSON.'
          const violation = await schemaViolation(rule, value, 'the JSON')
          return violation && `In the answer, ${violation}.`
        },
      }
  }
}
