import type { Part as A2aPart } from '@a2a-js/sdk'
import type { Part } from '../../../core/content.ts'
import { FaultError } from '../../../core/fault.ts'
import { recase } from '../../../formats/recase.ts'
import { camelCase } from '../../../lib/casing.ts'
import { isObject, stringifyJson } from '../../../lib/json.ts'

export function fromA2a({ content, metadata, mediaType: mimeType }: A2aPart): Part[] {
  switch (content?.$case) {
    case 'text':
      // ADK for Java leaves out the prefix.
      return [
        {
          text: content.value,
          ...((metadata?.adk_thought || metadata?.thought === true) && { thought: true }),
        },
      ]
    case 'raw':
      return [{ inlineData: { mimeType, data: content.value.toString('base64') } }]
    case 'url':
      return [{ fileData: { mimeType, fileUri: content.value } }]
    case 'data': {
      // ADK sends a call, a result or code as data, and names the kind of part.
      const type: string | undefined = metadata?.adk_type
      if (type === undefined) return fromData(content.value)
      return [recase({ [type]: content.value }, camelCase) as Part]
    }
    case undefined:
      return []
  }
}

/** ADK for Go sends as plain data any part that it has no kind for, such as one with a signature and no text. */
function fromData(data: unknown): Part[] {
  if (isObject(data)) {
    const { thought, thoughtSignature, ...rest } = data
    if (Object.keys(rest).length === 0 && (thought ?? true) === true) return []
    if (thoughtSignature) return [data as Part]
  }
  return [{ text: stringifyJson(data) }]
}

/** A part of the user's message, in the protocol's JSON form. */
export function toA2a(part: Part): object {
  const { text, inlineData, fileData, functionResponse } = part
  if (text !== undefined) return { text }
  if (inlineData) return { raw: inlineData.data, mediaType: inlineData.mimeType }
  if (fileData) return { url: fileData.fileUri, mediaType: fileData.mimeType }
  if (functionResponse) {
    return {
      data: JSON.parse(stringifyJson(functionResponse)) as object,
      metadata: { adk_type: 'function_response' },
    }
  }
  throw new FaultError({
    cause: 'missing evidence',
    message: `A2A has no way to send a part with ${Object.keys(part).join(', ')}.`,
    remedy: "Keep the user's message to text, files and tool responses.",
  })
}
