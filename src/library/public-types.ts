// Written from options.ts by `npm run generate`.

export interface LibraryOptions {
  /** The eval config. Default: test_config.json beside each eval set, else ADK's default criteria. */
  config?: string
  /** The Python that has google-adk. Default: the active or nearest virtual environment, else PATH. */
  python?: string
  /** Where results and reports go. Default: nothing is written. */
  outputDir?: string
  /** How many times to run each case. Default: the config's, else 1. */
  numRuns?: number
  /** The most conversations at once. Default: the config's, else 64 if memory allows. */
  parallelism?: number
  /** The time limit for a case, and for a call of a custom metric. Default: 300. */
  timeout?: number
  /** "case" (default) gives each case fresh modules and services; "process" gives it a new process. */
  isolation?: 'case' | 'process'
  /** The model of every judge, whatever the config says. */
  judgeModel?: string
  /** Evaluate this sub-agent instead of the root, or this app of an API server. */
  agentName?: string
  /** For an agent at a URL: a shell command that starts its server. It is stopped afterwards. */
  start?: string
  /** Where recorded model calls are kept. */
  recordings?: string
  /** What to do with recordings: "live" (default), "record", "replay" or "cache". */
  mode?: 'live' | 'record' | 'replay' | 'cache'
  /** Run only this part of the plan, such as 2/8. Merge the parts with "report". */
  shard?: string
  /** A results.json of the base branch, to show what changed. It never excuses a failure. */
  baseline?: string
  /** Report what weakens the gate since this git commit. */
  base?: string
  /** Block if the gate was weakened, or if the base cannot be read. */
  failOnWeakening?: boolean
}
