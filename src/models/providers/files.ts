import { FaultError, missingEvidence } from '../../core/fault.ts'
import type { LabelledMedia, ModelRequest } from '../../core/model.ts'

/**
 * A request's prompt and files as one message. `asPart` gives undefined for a file that the provider does not take.
 * A judge that never got the file would give its verdict all the same, so the request is then not sent.
 */
export function messageParts<Part>(
  { prompt, files = [] }: ModelRequest,
  asText: (text: string) => Part,
  asPart: (file: LabelledMedia) => Part | undefined,
): Part[] {
  const attached = files.flatMap((file) => {
    const part = asPart(file)
    if (part) return [asText(`file: ${file.label}`), part]
    throw new FaultError(
      missingEvidence(
        `The conversation has a file that this judge cannot be sent: ${'uri' in file ? file.uri : file.mimeType}.`,
        `Use a judge that reads such files, or list "${file.mimeType}" in "ignored_content" under "gate".`,
      ),
    )
  })
  return [asText(prompt), ...attached]
}

export const isOnTheWeb = (uri: string): boolean => /^https?:\/\//i.test(uri)
