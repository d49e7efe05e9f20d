// Plays the agent's model and the judge for one run, and counts what it was asked.
import { createHash } from 'node:crypto'
import { approve, type GeminiRequest, promptOf, schemaOf } from '../__tests__/support/approving-judge.ts'
import { type Reply, startStandIn } from '../__tests__/support/stand-in.ts'
import { casesOf, type Workload } from './workloads.ts'

export interface Calls {
  agent: number
  judge: number
  refused: number
  /** Requests that were neither the agent's nor in a judge's format. */
  unknown: number
  /** The agent's calls that were due and never came. */
  missed: number
}

/** A reply is keyed on the whole conversation so far: a turn sent without its history gets none. */
const keyOf = (messages: string[], afterTool: boolean): string => JSON.stringify([messages, afterTool])

function agentReplies(workload: Workload): Map<string, Reply> {
  const replies = new Map<string, Reply>()
  for (const { turns } of casesOf(workload)) {
    turns.forEach(({ call, answer }, index) => {
      const messages = turns.slice(0, index + 1).map(({ prompt }) => prompt)
      replies
        .set(keyOf(messages, false), [{ functionCall: call }])
        .set(keyOf(messages, true), [{ text: answer }])
    })
  }
  return replies
}

function agentKey({ contents = [] }: GeminiRequest): string {
  const said = contents
    .filter(({ role }) => role === 'user')
    .flatMap(({ parts = [] }) => parts.flatMap((part) => part.text ?? []))
  return keyOf(said, contents.at(-1)?.parts?.some((part) => part.functionResponse) ?? false)
}

/** The same request with the second value of each enum in its schema first, which is the unfavourable one. */
const inverted = (request: GeminiRequest): GeminiRequest =>
  JSON.parse(JSON.stringify(request), (key, value) => (key === 'enum' ? value.slice(1) : value))

function dissent(request: GeminiRequest): string | undefined {
  if (schemaOf(request)) return approve(inverted(request))
  return approve(request)?.replace('": "valid"', '": "invalid"').replaceAll('Verdict: yes', 'Verdict: no')
}

export async function startModel(
  workload: Workload,
): Promise<{ env: Record<string, string>; close(): Calls }> {
  const replies = agentReplies(workload)
  const due = new Set(replies.keys())
  const samples = new Map<string, number>()
  const calls = { agent: 0, judge: 0, unknown: 0 }

  function judge(request: GeminiRequest): Reply | undefined {
    const prompt = promptOf(request)
    const sample = samples.get(prompt) ?? 0
    samples.set(prompt, sample + 1)
    const chance = createHash('sha256').update(`${sample}${prompt}`).digest().readUInt16BE() / 2 ** 16
    const text = chance < (workload.dissent ?? 0) ? dissent(request) : approve(request)
    calls[text ? 'judge' : 'unknown']++
    return text ? [{ text }] : undefined
  }

  function otherwise(request: GeminiRequest): Reply | undefined {
    if (!request.tools?.length) return judge(request)
    const key = agentKey(request)
    calls[replies.has(key) ? 'agent' : 'unknown']++
    due.delete(key)
    return replies.get(key)
  }

  const standIn = await startStandIn({
    latencyMs: workload.latencyMs,
    maxInFlight: workload.maxInFlight,
    otherwise,
  })
  return {
    env: standIn.env,
    close() {
      standIn.close()
      return { ...calls, refused: standIn.refused, missed: due.size }
    },
  }
}
