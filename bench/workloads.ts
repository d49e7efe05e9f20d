// What the runners are asked to do. Nothing here is random.

export interface Workload {
  cases: number
  turns: number
  latencyMs: number
  /** Two judged metrics are added to the two deterministic ones. */
  judged?: true
  /** A Python custom metric takes the place of the deterministic ones. */
  customMetric?: true
  /** The model answers 429 beyond this many requests at once. */
  maxInFlight?: number
  /** The share of its samples on which the judge says no. */
  dissent?: number
  /** The run is recorded first, and the replay is what is measured. */
  replayed?: true
  /** The fastest settings found for `adk eval`. Without latency it is bound by one core, and has none. */
  tuned?: { parallelism: number; judgeLimit: number }
}

const instant = { turns: 1, latencyMs: 0 }
const pr: Workload = {
  cases: 40,
  turns: 2,
  latencyMs: 500,
  judged: true,
  tuned: { parallelism: 40, judgeLimit: 10 },
}

export const WORKLOADS: Record<string, Workload> = {
  one: { ...instant, cases: 1, customMetric: true },
  pr,
  'pr-replayed': { ...pr, replayed: true },
  'pr-dissent': { ...pr, dissent: 0.2 },
  wide: { ...instant, cases: 1000 },
  quota: { ...pr, cases: 16, maxInFlight: 8, tuned: { parallelism: 8, judgeLimit: 1 } },
  'wide-10k': { ...instant, cases: 10_000 },
  'turns-10': { ...instant, cases: 10, turns: 10 },
  'turns-100': { ...instant, cases: 10, turns: 100 },
}

export interface BenchTurn {
  prompt: string
  call: { name: string; args: object }
  answer: string
  reference: string
}

/** Every turn is distinct, and no answer equals its reference, so that no call can be skipped as a repeat. */
export const casesOf = (workload: Workload): { id: string; turns: BenchTurn[] }[] =>
  Array.from({ length: workload.cases }, (_, index) => ({
    id: `room_${index + 1}`,
    turns: Array.from({ length: workload.turns }, (_, turn) => {
      const args = { location: `Room ${index + 1}`, temperature: 18 + ((index + 3 * turn) % 12) }
      return {
        prompt: `Set ${args.location} to ${args.temperature} degrees.`,
        call: { name: 'set_temperature', args },
        answer: `${args.location} is now set to ${args.temperature} degrees.`,
        reference: `${args.location} is set to ${args.temperature} degrees.`,
      }
    }),
  }))
