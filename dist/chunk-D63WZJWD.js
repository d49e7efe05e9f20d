import {
  recase
} from "./chunk-AJQJHXPE.js";
import {
  camelCase
} from "./chunk-NUTUI7WN.js";

// src/formats/gemini.ts
import * as z from "./vendor/zod.js";
var userData = z.record(z.string(), z.unknown());
var passedOn = userData.transform((value) => recase(value, camelCase));
var functionCallSchema = z.strictObject({
  id: z.string().optional(),
  name: z.string().min(1),
  args: userData.default({}),
  partialArgs: z.unknown().optional(),
  willContinue: z.boolean().optional()
}).transform(({ id, name, args }) => ({ id, name, args }));
var functionResponseSchema = z.object({
  id: z.string().optional(),
  name: z.string().default(""),
  response: userData.optional(),
  parts: z.array(passedOn).optional(),
  scheduling: z.string().optional(),
  willContinue: z.boolean().optional()
});
var partSchema = z.object({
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
  partMetadata: userData.optional()
});
var contentSchema = z.object({
  role: z.string().optional(),
  parts: z.array(partSchema).default([])
});

export {
  userData,
  passedOn,
  functionCallSchema,
  functionResponseSchema,
  partSchema,
  contentSchema
};
