import { isAbsolute, relative, resolve, sep } from 'node:path'
import * as core from '@actions/core'
import type { Annotation } from '../reporters/annotations.ts'

/** GitHub shows this many of each level for a step, and drops the rest without a word. */
const SHOWN_PER_LEVEL = 10

/** A file as GitHub knows it. One outside the repository cannot be annotated. */
function inRepository(file: string, workspace: string): string | undefined {
  const path = relative(workspace, resolve(file))
  return path.split(sep)[0] === '..' || isAbsolute(path) ? undefined : path.replaceAll(sep, '/')
}

/** Writes annotations to the log. Returns those for which it has no room. */
export function annotate(annotations: Annotation[], workspace: string): Annotation[] {
  const shown = { error: 0, warning: 0, notice: 0 }
  return annotations.filter(({ level, title, message, place }) => {
    if (++shown[level] > SHOWN_PER_LEVEL) return true
    const file = place && inRepository(place.file, workspace)
    core[level](message, { title, file, startLine: file ? place.line : undefined })
    return false
  })
}
