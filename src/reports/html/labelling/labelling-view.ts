import type { StoredCase } from '../../../core/stored-case.ts'
import { questionOf } from '../../../formats/labels/question.ts'
import type { FiledAgents } from '../../../formats/labels/stored.ts'
import { shortDigestOf } from '../../../lib/digest.ts'
import { stringifyJson } from '../../../lib/json.ts'
import type { LabellingView, OfferedRun, QuestionView } from '../page/labelling/view.ts'
import { embeddable } from '../views/embeddable.ts'
import { doubtAbout } from './doubts.ts'
import { offerOf, takesLabels } from './offer.ts'
import { type QueueCandidate, queueOf } from './queue.ts'

/** The characters that labelling may add to a page. */
const ROOM = 5_000_000

/** What is kept in memory of a run until it is known whether the page has room for it. */
interface RunSize {
  case: number
  run: number
  length: number
  agents: [key: string, length: number][]
}

type JudgedTurn = QueueCandidate & { of: RunSize; turn: number }

const lengthOf = (value: unknown): number => stringifyJson(value).length

function judgedTurnsOf(result: StoredCase, position: number): JudgedTurn[] {
  const runs = result.runs.map((stored, index) => {
    const run = stored.read()
    const { conversation, agents, questions } = offerOf(result, run)
    const size: RunSize = {
      case: position,
      run: index,
      length: lengthOf([stringifyJson(conversation), questions]),
      agents: Object.entries(agents).map(([key, agent]) => [key, lengthOf(agent)]),
    }
    const digests = questions.map((some) =>
      some.map(({ subject }) => shortDigestOf(questionOf(conversation, subject))).join(),
    )
    return { size, questions, digests, scores: run.scores }
  })
  return runs.flatMap(({ size, questions, digests, scores }) =>
    questions.flatMap((asked, turn) => {
      if (asked.length === 0) return []
      const why = doubtAbout(
        asked,
        runs.flatMap((run) => run.questions[turn] ?? []),
        scores,
      )
      const isFailed = asked.some(({ judge }) => judge.status === 'FAILED')
      return { of: size, case: position, turn, digest: digests[turn]!, why, isFailed }
    }),
  )
}

/** The runs that fit, each with its position among them. Earlier ones have the first claim. */
function fitting(runs: Set<RunSize>, room: number): Map<RunSize, number> {
  const kept = new Map<RunSize, number>()
  const agents = new Set<string>()
  for (const run of runs) {
    const needed = run.agents.reduce((sum, [key, length]) => sum + (agents.has(key) ? 0 : length), run.length)
    if (needed > room) continue
    room -= needed
    kept.set(run, kept.size)
    for (const [key] of run.agents) agents.add(key)
  }
  return kept
}

/** A rubric's id must stay as the conversation has it. */
const shown = ({ subject, ...rest }: QuestionView): QuestionView => ({
  ...(embeddable(rest) as typeof rest),
  subject,
})

/** Undefined if no built-in judge scored anything. */
export function labellingView(cases: StoredCase[], room = ROOM): LabellingView | undefined {
  const turns = cases.flatMap((result, index) =>
    result.metrics.some(takesLabels) ? judgedTurnsOf(result, index) : [],
  )
  if (turns.length === 0) return undefined

  const queue = queueOf(turns)
  const kept = fitting(new Set([...queue, ...turns].map(({ of }) => of)), room)
  const allAgents: FiledAgents = {}
  const runs = [...kept.keys()].map(({ case: position, run }): OfferedRun => {
    const result = cases[position]!
    const { conversation, agents, questions } = offerOf(result, result.runs[run]!.read())
    Object.assign(allAgents, agents)
    return {
      case: position,
      run,
      conversation: stringifyJson(conversation),
      questions: questions.map((some) => some.map(shown)),
    }
  })
  return {
    runs,
    agents: stringifyJson(allAgents),
    queue: queue.flatMap(({ of, turn, why }) => (kept.has(of) ? { offer: kept.get(of)!, turn, why } : [])),
    leftOut: turns.filter(({ of }) => !kept.has(of)).length,
  }
}
