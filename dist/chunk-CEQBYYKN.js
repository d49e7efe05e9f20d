import {
  camelCase,
  recase
} from "./chunk-JH5XPA4X.js";
import {
  FaultError,
  messageOf
} from "./chunk-BM3HLIFE.js";
import {
  isObject
} from "./chunk-HBPPZM4O.js";

// src/core/pattern.ts
import { createContext, Script } from "node:vm";
function compilePattern(pattern, moreFlags = "") {
  const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  return new RegExp(pattern.slice(prefix.length), `${flags}${moreFlags}u`);
}
function patternProblem(pattern) {
  try {
    compilePattern(pattern);
    return void 0;
  } catch (error) {
    return `${messageOf(error)}. Write the pattern as a JavaScript regular expression, without slashes around it.`;
  }
}
var LIMIT_SECONDS = 2;
var script = new Script("match()");
var context;
function withinTimeLimit(match, blame) {
  context ??= createContext();
  context.match = match;
  try {
    return script.runInContext(context, { timeout: LIMIT_SECONDS * 1e3 });
  } catch (error) {
    if (!isObject(error) || error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new FaultError({
      ...blame,
      message: `A pattern was stopped after ${LIMIT_SECONDS} s of matching.`,
      remedy: "Rewrite it without one repetition inside another, as in (a+)+."
    });
  }
}
var escapeRegExp = (text) => text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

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
  compilePattern,
  patternProblem,
  withinTimeLimit,
  escapeRegExp,
  userData,
  passedOn,
  functionCallSchema,
  functionResponseSchema,
  partSchema,
  contentSchema
};
