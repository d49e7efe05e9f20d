// A prompt names a picture, a recording or a document by a label, and the file travels with the request.
import type { Content, Part } from '../../core/content.ts'
import { eventsWithAnswer, type Invocation } from '../../core/invocation.ts'
import { type Media, mediaOf } from '../../core/media.ts'
import type { LabelledMedia } from '../../core/model.ts'
import { shortDigestOf } from '../../lib/digest.ts'

const labels = new WeakMap<Media, string>()

/** It follows from the file's contents, so a recorded verdict is never replayed for another file. */
export function labelOf(media: Media): string {
  const label =
    labels.get(media) ?? `${media.mimeType} ${shortDigestOf('data' in media ? media.data : media.uri)}`
  labels.set(media, label)
  return label
}

const mediaIn = (part: Part): Media[] =>
  [mediaOf(part) ?? [], ...(part.functionResponse?.parts ?? []).map(mediaIn)].flat()

export const contentsOf = (turn: Invocation): (Content | undefined)[] => [
  turn.userContent,
  ...eventsWithAnswer(turn).map(({ content }) => content),
]

/** Each file in these messages, once. */
export function filesIn(messages: (Content | undefined)[]): LabelledMedia[] {
  const all = messages.flatMap((content) => (content?.parts ?? []).flatMap(mediaIn))
  return [...new Map(all.map((media) => [labelOf(media), media]))].map(([label, media]) => ({
    ...media,
    label,
  }))
}
