import { OPTIONS, type Options } from '../options/options.ts'

const { outputDir, baseline, failOnWeakening, printDetailedResults } = OPTIONS

/** The options that have a bearing on results that are already there. */
export const MERGE_OPTIONS = { outputDir, baseline, failOnWeakening, printDetailedResults }

export interface Merge extends Pick<Options, keyof typeof MERGE_OPTIONS> {
  /** Results files, folders that hold them, or globs. */
  files: string[]
}
