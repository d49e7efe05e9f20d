import { error, notice, warning } from '@actions/core'
import { isWithin, type Root } from '../lib/root.ts'
import type { Annotation } from '../reports/annotations.ts'

/** GitHub shows this many of each level for a step, and drops the rest without a word. */
const SHOWN_PER_LEVEL = 10

const WRITERS = { error, warning, notice }

/** The annotation with its file as GitHub knows it. One outside the repository cannot be pointed at. */
export function inRepository(annotation: Annotation, root: Root, checkout: Root): Annotation {
  if (!annotation.place) return annotation
  const path = root.resolve(annotation.place.file)
  return {
    ...annotation,
    place: isWithin(checkout.path, path) ? { ...annotation.place, file: checkout.show(path) } : undefined,
  }
}

/** Writes annotations to the log. Returns those for which it has no room. */
export function annotate(annotations: Annotation[]): Annotation[] {
  // One notice is kept free, for saying that the API could not be used.
  const shown = { error: 0, warning: 0, notice: 1 }
  return annotations.filter(({ level, title, message, place }) => {
    if (++shown[level] > SHOWN_PER_LEVEL) return true
    WRITERS[level](message, { title, file: place?.file, startLine: place?.line })
    return false
  })
}
