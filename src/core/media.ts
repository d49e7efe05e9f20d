import { isUtf8 } from 'node:buffer'
import type { Part } from './content.ts'

/** A file in a message: its bytes in base64, or where it is. */
export type Media = { mimeType: string } & ({ data: string } | { uri: string })

const UNKNOWN_TYPE = 'application/octet-stream'

const isText = (mimeType: string): boolean =>
  /^text\/|^application\/(.+\+)?(json|xml|yaml|x-yaml)\b/i.test(mimeType)

/** What an attached text file says, if it is in UTF-8. */
export function textInside({ inlineData }: Part): string | undefined {
  const bytes =
    inlineData?.data && isText(inlineData.mimeType ?? '') && Buffer.from(inlineData.data, 'base64')
  return bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined
}

/** Each judge asks about each file for every turn, and a file may have megabytes. */
const normalized = new WeakMap<object, Media>()

/** The part's file, unless that can be read as text. */
export function mediaOf({ inlineData, fileData }: Part): Media | undefined {
  if (fileData?.fileUri) return { mimeType: fileData.mimeType ?? UNKNOWN_TYPE, uri: fileData.fileUri }
  const { mimeType = UNKNOWN_TYPE, data } = inlineData ?? {}
  if (!inlineData || !data || textInside({ inlineData }) !== undefined) return undefined
  // Python's ADK writes the URL-safe alphabet, which some providers refuse.
  const media = normalized.get(inlineData) ?? {
    mimeType,
    data: Buffer.from(data, 'base64').toString('base64'),
  }
  normalized.set(inlineData, media)
  return media
}
