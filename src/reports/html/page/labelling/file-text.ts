import { formatJson } from '../../../../formats/json-text.ts'
import type { LabelsFile } from '../../../../formats/labels/stored.ts'
import { LABELS_VERSION, whyTooNew } from '../../../../formats/labels/version.ts'
import { sortedBy } from '../../../../lib/group-by.ts'
import { isObject, parseJson } from '../../../../lib/json.ts'
import { textOf } from './edit-file.ts'

/** In an order that does not depend on the order of marking, so that a diff shows only what changed. */
export function fileText(file: LabelsFile): string {
  const conversations = sortedBy(file.conversations, textOf).map((one) => ({
    ...one,
    labels: sortedBy(one.labels, ({ metric, rubric = '' }) => `${metric} ${rubric}`).sort(
      (a, b) => a.turn - b.turn,
    ),
  }))
  return formatJson({ ...file, conversations })
}

const isListOf = (value: unknown, fits: (item: Record<string, unknown>) => boolean = () => true): boolean =>
  Array.isArray(value) && value.every((item) => isObject(item) && fits(item))

/** Checks only what the page relies on, and keeps the rest as it is. Throws an error whose message is for the person. */
export function parseLabelsFile(text: string): LabelsFile {
  let file: unknown
  try {
    file = parseJson(text)
  } catch {
    throw new Error(
      'It is not plain JSON. Look for a merge conflict or a comment. A CSV needs no opening: give it to adk-gate calibrate too.',
    )
  }
  const { version, conversations } = isObject(file) ? file : {}
  if (
    version === LABELS_VERSION &&
    isListOf(conversations, (one) => isListOf(one.labels) && isListOf(one.turns))
  )
    return file as LabelsFile
  throw new Error(whyTooNew(version) ?? 'It is not a labels file. Choose one that such a page has saved.')
}
