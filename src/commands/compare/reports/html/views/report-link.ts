import { existsSync } from 'node:fs'
import { isAbsolute, relative, sep } from 'node:path'
import type { Root } from '../../../../../lib/root.ts'

/** Where the page is written. */
export interface PageHome {
  root: Root
  outputDir?: string
}

/** A relative URL, so that the folders can be moved together. With every name encoded, it can have no scheme. */
export function linkToReportIn(folder: string, { root, outputDir = '.' }: PageHome): string | undefined {
  const report = root.resolve(folder, 'report.html')
  const way = relative(root.resolve(outputDir), report)
  // From one Windows drive to another, no path is relative.
  if (!existsSync(report) || isAbsolute(way)) return undefined
  return way.toWellFormed().split(sep).map(encodeURIComponent).join('/')
}
