// Sets of recorded calls, combined answer by answer.
import { stringifyExactly } from '../lib/json.ts'
import { keyOf } from './canonical.ts'
import type { RecordedAnswer, RecordedCall } from './recorded-call.ts'

export type AnswerPosition = Omit<RecordedAnswer, 'answer' | 'seal' | 'uses'>

export const comparePositions = (a: AnswerPosition, b: AnswerPosition): number =>
  a.run - b.run || a.sample - b.sample || a.repeat - b.repeat

/**
 * Where two have an answer in one position, the earlier in the list wins. The order of the result depends on the
 * calls alone, not on which was answered first, and keeps those of a run together.
 */
export function mergeCalls(calls: RecordedCall[]): RecordedCall[] {
  const merged = new Map<string, RecordedCall>()
  for (const call of calls) {
    const key = keyOf(call)
    const first = merged.get(key) ?? { ...call, answers: [] }
    const more = call.answers.filter((answer) =>
      first.answers.every((one) => comparePositions(one, answer) !== 0),
    )
    merged.set(key, { ...first, answers: [...first.answers, ...more].sort(comparePositions) })
  }
  return [...merged]
    .map(([key, call]) => ({
      key,
      call,
      run: call.answers[0]?.run ?? 0,
      length: stringifyExactly(call.request.contents ?? call.request.prompt).length,
    }))
    .sort(
      (a, b) =>
        a.call.role.localeCompare(b.call.role) ||
        a.run - b.run ||
        a.length - b.length ||
        (a.key < b.key ? -1 : 1),
    )
    .map(({ call }) => call)
}

/** The answers that another run has written between the two readings of a file. */
export function addedSince(before: RecordedCall[], now: RecordedCall[]): RecordedCall[] {
  const textOf = ({ run, sample, repeat, answer }: RecordedAnswer): string =>
    stringifyExactly([run, sample, repeat, answer])
  const known = new Map(before.map((call) => [keyOf(call), call.answers.map(textOf)]))
  return now.flatMap((call) => {
    const old = known.get(keyOf(call)) ?? []
    const answers = call.answers.filter((answer) => !old.includes(textOf(answer)))
    return answers.length > 0 ? [{ ...call, answers }] : []
  })
}
