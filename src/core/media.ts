import type { Part } from './content.ts'

/** A file in a message: its bytes in base64, or where it is. */
export type Media = { mimeType: string } & ({ data: string } | { uri: string })

const UNKNOWN_TYPE = 'application/octet-stream'

const isText = (mimeType: string): boolean =>
  /^text\/|^application\/(.+\+)?(json|xml|yaml|x-yaml)\b/i.test(mimeType)

/** What an attached text file says. */
export const textInside = ({ inlineData }: Part): string | undefined =>
  inlineData?.data !== undefined && isText(inlineData.mimeType ?? '')
    ? Buffer.from(inlineData.data, 'base64').toString()
    : undefined

/** The part's file, unless that can be read as text. */
export function mediaOf({ inlineData, fileData }: Part): Media | undefined {
  if (fileData?.fileUri) return { mimeType: fileData.mimeType ?? UNKNOWN_TYPE, uri: fileData.fileUri }
  const { mimeType = UNKNOWN_TYPE, data } = inlineData ?? {}
  // Python's ADK writes the URL-safe alphabet, which some providers refuse.
  return data && !isText(mimeType)
    ? { mimeType, data: Buffer.from(data, 'base64').toString('base64') }
    : undefined
}
