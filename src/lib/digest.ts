import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'

/** SHA-256, in hexadecimal. */
export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex')

/** Enough to tell two things apart, and short enough for a message. */
export const shortDigestOf = (text: string): string => digestOf(text).slice(0, 16)

export async function digestOfFile(path: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const bytes of createReadStream(path)) hash.update(bytes as Buffer)
  return hash.digest('hex')
}
