import * as z from 'zod'
import type { Content, FunctionCall, FunctionResponse, Part } from '../core/content.ts'
import { camelCase } from '../lib/casing.ts'
import type { JsonObject } from '../lib/json.ts'
import { recase } from './recase.ts'

/** The user's own data, such as a call's arguments: its keys and nulls stay as written. */
export const userData = z.record(z.string(), z.unknown()) as z.ZodType<JsonObject>

/** A value of one of Gemini's or ADK's types that we only pass on, with its keys in camelCase. */
export const passedOn = userData.transform((value) => recase(value, camelCase) as JsonObject)

export const functionCallSchema = z
  .strictObject({
    id: z.string().optional(),
    name: z.string().min(1),
    args: userData.default({}),
    partialArgs: z.unknown().optional(),
    willContinue: z.boolean().optional(),
  })
  .transform(({ id, name, args }): FunctionCall => ({ id, name, args }))

export const functionResponseSchema: z.ZodType<FunctionResponse> = z.object({
  id: z.string().optional(),
  name: z.string().default(''),
  response: userData.optional(),
  parts: z.array(passedOn).optional(),
  scheduling: z.string().optional(),
  willContinue: z.boolean().optional(),
})

export const partSchema: z.ZodType<Part> = z.object({
  text: z.string().optional(),
  thought: z.boolean().optional(),
  thoughtSignature: z.string().optional(),
  functionCall: functionCallSchema.optional(),
  functionResponse: functionResponseSchema.optional(),
  inlineData: passedOn.optional(),
  fileData: passedOn.optional(),
  executableCode: passedOn.optional(),
  codeExecutionResult: passedOn.optional(),
  toolCall: passedOn.optional(),
  toolResponse: passedOn.optional(),
  mediaResolution: passedOn.optional(),
  videoMetadata: passedOn.optional(),
  partMetadata: userData.optional(),
})

export const contentSchema: z.ZodType<Content> = z.object({
  role: z.string().optional(),
  parts: z.array(partSchema).default([]),
})
