import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatPlace, type Problem } from '../../../src/core/problem.ts'
import { formatJson } from '../../../src/formats/json-text.ts'
import { readLabels } from '../../../src/formats/labels/read-labels.ts'
import { Root } from '../../../src/lib/root.ts'
import { scratchFolder } from '../../support/bundle.ts'

/** Writes the files and reads them all. Each problem is one line of text. */
export function labelsIn(files: Record<string, string | Uint8Array | object>) {
  const folder = scratchFolder()
  for (const [name, content] of Object.entries(files)) {
    const isWritten = typeof content === 'string' || content instanceof Uint8Array
    writeFileSync(join(folder, name), isWritten ? content : formatJson(content))
  }
  const found: Problem[] = []
  const labels = readLabels(new Root(folder), Object.keys(files), found)
  return {
    labels,
    problems: found.map(({ severity, place, message }) => `${severity} ${formatPlace(place!)} ${message}`),
  }
}
