import type { Root } from '../lib/root.ts'
import type { Options } from '../options/options.ts'

/** What a plan is made from, besides the eval sets. */
export interface PlanSetup {
  root: Root
  /** Absolute. Eval sets that are named by id are looked for here, and so are custom metrics. */
  agentFolder: string
  options: Options
  /** By absolute path, what some eval sets and configs are to hold in place of what is saved. */
  amendedFiles?: Map<string, string>
}
