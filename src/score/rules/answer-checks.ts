import { getText } from '../../core/content.ts'
import { FaultError, missingEvidence } from '../../core/fault.ts'
import type { Invocation } from '../../core/invocation.ts'
import { mediaOf, textInside } from '../../core/media.ts'
import type { Place } from '../../core/problem.ts'
import { answersOf, messagesShown } from '../../core/shown.ts'
import { compilePattern, withinTimeLimit } from '../../formats/user-pattern.ts'
import { type Json, leavesOf, stringifyJson } from '../../lib/json.ts'
import { quoteValue } from '../reference/call-evidence.ts'
import type { AnswerRule, Check } from './rule.ts'
import { schemaViolation } from './schema-violation.ts'

/** There are several where parallel branches end the turn. */
function lastAnswers(turns: Invocation[]): string[] {
  const answers = turns.slice(-1).flatMap(answersOf)
  return answers.length > 0 ? answers.map(({ content }) => getText(content)) : ['']
}

function parseAnswer(answer: string): Json | undefined {
  try {
    return JSON.parse(/^```(?:json)?\r?\n(.*)\n```$/s.exec(answer.trim())?.[1] ?? answer) as Json
  } catch {
    return undefined
  }
}

const stringsIn = (value: unknown): string[] => leavesOf(value).filter((leaf) => typeof leaf === 'string')

/** The first thing that the user was shown which `isBanned`. JSON is also read without its escapes. */
function bannedIn(
  turns: Invocation[],
  isBanned: (text: string) => boolean,
  place: Place,
): string | undefined {
  const messages = turns.flatMap(messagesShown).map(({ content }) => content)
  const texts = messages.flatMap((content) => [
    getText(content),
    content.parts.map(({ text }) => text).join(''),
    ...content.parts.flatMap((part) => textInside(part) ?? []),
  ])
  const said = [...new Set(texts)].flatMap((text) => [text, ...stringsIn(parseAnswer(text))]).find(isBanned)
  const [file] = messages.flatMap(({ parts }) => parts.flatMap((part) => mediaOf(part) ?? []))
  if (said !== undefined || !file) return said
  const fault = missingEvidence(
    `The agent showed a file of type ${file.mimeType}, and a rule cannot read the words in that.`,
    `To check the text alone, list "${file.mimeType}" in "ignored_content" under "gate".`,
  )
  throw new FaultError({ ...fault, place })
}

/** Models write typographic quotes and dashes where people type plain ones. */
const asTyped = (text: string): string =>
  text
    .replaceAll(/[‘’‚‛ʼ′´]/g, "'")
    .replaceAll(/[“”„‟″«»]/g, '"')
    .replaceAll(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '')

const fold = (text: string): string => asTyped(text).normalize('NFKC').toLowerCase().replaceAll(/\s+/g, ' ')

export const contains = (text: string, part: string): boolean => fold(text).includes(fold(part))

const matches = (text: string, { pattern, place }: { pattern: string; place: Place }): boolean =>
  withinTimeLimit(() => [text, asTyped(text)].some((one) => compilePattern(pattern).test(one)), {
    cause: 'metric',
    place,
  })

export function answerCheck(rule: AnswerRule): Check {
  switch (rule.kind) {
    case 'answer_contains':
      return {
        text: `The last answer must contain ${stringifyJson(rule.text)}.`,
        offence: `gave an answer without ${stringifyJson(rule.text)}`,
        scope: 'conversation',
        breach: (turns) =>
          lastAnswers(turns).some((answer) => contains(answer, rule.text))
            ? undefined
            : `The answer does not contain ${quoteValue(rule.text)}.`,
      }
    case 'answer_excludes':
      return {
        text: `The agent must not say ${stringifyJson(rule.text)}.`,
        offence: `said ${stringifyJson(rule.text)}`,
        scope: 'turn',
        breach(turns) {
          const said = bannedIn(turns, (text) => contains(text, rule.text), rule.place)
          return said && `The agent said ${quoteValue(rule.text)}, in ${quoteValue(said)}.`
        },
      }
    case 'answer_matches':
      return {
        text: `The last answer must match /${rule.pattern}/.`,
        offence: `gave an answer that does not match /${rule.pattern}/`,
        scope: 'conversation',
        breach: (turns) =>
          lastAnswers(turns).some((answer) => matches(answer, rule))
            ? undefined
            : `The answer does not match /${rule.pattern}/.`,
      }
    case 'answer_never_matches':
      return {
        text: `Nothing that the agent says may match /${rule.pattern}/.`,
        offence: `said something that matches /${rule.pattern}/`,
        scope: 'turn',
        breach(turns) {
          const said = bannedIn(turns, (text) => text !== '' && matches(text, rule), rule.place)
          return said && `The agent said ${quoteValue(said)}, which matches /${rule.pattern}/.`
        },
      }
    case 'answer_schema':
      return {
        text: 'The answer must be JSON that fits its schema.',
        offence: 'gave an answer that does not fit its schema',
        scope: 'turn',
        async breach(turns) {
          for (const answer of lastAnswers(turns)) {
            const value = parseAnswer(answer)
            if (value === undefined) return 'The answer is not JSON.'
            const violation = await schemaViolation(rule, value, 'the JSON')
            if (violation) return `In the answer, ${violation}.`
          }
          return undefined
        },
      }
  }
}
