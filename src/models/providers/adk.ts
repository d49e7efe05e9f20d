// Asks through the user's own ADK, which speaks to every model in Gemini's terms.
import type { Part } from '@google/genai'
import type { Content } from '../../core/content.ts'
import type { Media } from '../../core/media.ts'
import type { AdkModels, Takes } from '../../core/model.ts'
import type { JsonObject } from '../../lib/json.ts'
import { withSchemaTold } from '../concessions.ts'
import { useOfResponses } from '../money/read-usage.ts'
import type { ModelEndpoint } from '../provider.ts'
import { messageParts } from './files.ts'
import { configOf, partOf, replyIn } from './gemini.ts'

const isTaken = (file: Media, takes: Takes): boolean =>
  takes === 'files' || (takes === 'images' && 'data' in file && file.mimeType.startsWith('image/'))

export const throughAdk = (model: string, adk: AdkModels, takes: Takes): ModelEndpoint => ({
  connect:
    async () =>
    async (asked, { signal, bill }) => {
      // Few of ADK's classes pass a schema on.
      const request = withSchemaTold(asked)
      const parts = messageParts<Part>(
        request,
        (text) => ({ text }),
        (file) => (isTaken(file, takes) ? partOf(file) : undefined),
      )
      const contents = [{ role: 'user', parts }] as Content[]
      const config = { ...(configOf(request) as object), httpOptions: undefined } as unknown as JsonObject
      const responses = await adk.generate({ model, contents, config }, signal)
      bill(useOfResponses(responses))
      const whole = responses.findLast(({ partial }) => !partial)
      const reason = whole?.errorCode ?? whole?.finishReason
      return replyIn(whole?.content?.parts, reason)
    },
})
