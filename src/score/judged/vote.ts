import { FaultError } from '../../core/fault.ts'
import type { Votes } from '../../core/score.ts'

/** One sample's answer to one question. */
export interface Ruling {
  label: string
  value: number
  reason: string
}

/** The answer that a vote settled on. */
export interface VotedRuling extends Ruling {
  votes: Votes
}

interface Poll {
  samples: number
  questions: number
  /** Every value that an answer can have. */
  values: number[]
  /** One sample's answers, in the order of the questions. */
  ask: (sample: number) => Promise<Ruling[]>
}

const repeat = (value: number, times: number): number[] => Array.from({ length: times }, () => value)

/** Between two values, this is the majority, and a tie goes to the lower. */
const lowerMedian = (values: number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)]

/** The full vote's outcome, if the samples that are missing cannot change it. */
function outcome(cast: number[], { samples, values }: Poll): number | undefined {
  const ifRestWere = (value: number) => lowerMedian([...cast, ...repeat(value, samples - cast.length)])
  const worst = ifRestWere(Math.min(...values))
  return worst === ifRestWere(Math.max(...values)) ? worst : undefined
}

/** The fewest further samples that could settle a question. */
function shortfall(cast: number[], poll: Poll): number {
  let more = 0
  while (poll.values.every((value) => outcome([...cast, ...repeat(value, more)], poll) === undefined)) more++
  return more
}

const valuesOf = (answers: Ruling[]): number[] => answers.map(({ value }) => value)

function winner(answers: Ruling[], poll: Poll): VotedRuling[] {
  const won = outcome(valuesOf(answers), poll)
  const agreeing = answers.filter(({ value }) => value === won)
  const split = agreeing.length < answers.length ? ` (${agreeing.length} of ${answers.length} samples)` : ''
  const votes = { agreeing: agreeing.length, cast: answers.length }
  return agreeing.slice(0, 1).map((verdict) => ({ ...verdict, reason: verdict.reason + split, votes }))
}

/** A sample that was never asked for comes first, since no tolerance may cover that. */
const mostTelling = (failures: FaultError[]): FaultError | undefined =>
  failures.find(({ fault }) => fault.cause === 'cancelled') ??
  failures.find(({ fault }) => fault.detail) ??
  failures[0]

/**
 * The verdict that all the samples would give on each question, from as few of them as can settle it. If
 * samples that failed could have changed a verdict, this rejects with the fault of one of them.
 */
export async function vote(poll: Poll): Promise<VotedRuling[]> {
  const ballots: Ruling[][] = []
  const failures: FaultError[] = []
  for (;;) {
    const answers = Array.from({ length: poll.questions }, (_, at) =>
      ballots.flatMap((ballot) => ballot[at] ?? []),
    )
    const needed = Math.max(...answers.map((cast) => shortfall(valuesOf(cast), poll)))
    if (needed === 0) return answers.flatMap((cast) => winner(cast, poll))

    const asked = ballots.length + failures.length
    if (asked + needed > poll.samples) throw mostTelling(failures)

    const round = Array.from({ length: needed }, (_, index) => poll.ask(asked + index))
    for (const sample of await Promise.allSettled(round)) {
      if (sample.status === 'fulfilled') ballots.push(sample.value)
      else if (sample.reason instanceof FaultError) failures.push(sample.reason)
      else throw sample.reason
    }
  }
}
