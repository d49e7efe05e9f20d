import {
  anyNumber,
  flag,
  freeText,
  identifier,
  jsonObject,
  openObject,
  openObjectOf,
  wholeNumber
} from "./chunk-I4S5G36R.js";

// src/core/invocation-schema.ts
import * as z from "./vendor/zod.js";
var unchecked = (maskedAs) => z.custom().meta({ maskedAs }).optional();
var uncheckedName = unchecked(identifier);
var named = openObject({ name: identifier });
var appDetails = openObject({
  agentDetails: z.record(
    identifier,
    named.extend({ toolDeclarations: z.array(openObject({ functionDeclarations: z.array(named) })) })
  )
});
var partSchema = openObjectOf("Part", {
  text: freeText.optional(),
  thought: unchecked(),
  functionCall: openObject({ id: uncheckedName, name: identifier, args: jsonObject }).optional(),
  functionResponse: openObject({
    id: uncheckedName,
    name: identifier,
    response: jsonObject.optional()
  }).optional(),
  inlineData: unchecked(),
  fileData: unchecked(),
  executableCode: unchecked(),
  codeExecutionResult: unchecked()
});
var contentSchema = openObjectOf("Content", { role: uncheckedName, parts: z.array(partSchema) });
var eventSchema = openObjectOf("InvocationEvent", {
  author: identifier,
  content: contentSchema.optional(),
  groundingMetadata: unchecked(),
  usageMetadata: unchecked(),
  modelVersion: unchecked(),
  nested: flag,
  implied: flag,
  isAnswer: flag,
  branch: uncheckedName,
  node: unchecked(named),
  ranWith: unchecked(named.extend({ id: identifier })),
  longRunningToolIds: z.array(identifier).optional(),
  cutOff: uncheckedName,
  unread: z.array(freeText).optional()
});
var modelUseSchema = openObjectOf("ModelUse", {
  model: freeText,
  version: unchecked(),
  usage: openObject({ input: wholeNumber, output: wholeNumber }).optional()
});
var invocationSchema = openObjectOf("Invocation", {
  invocationId: identifier,
  userContent: contentSchema,
  finalResponse: contentSchema.optional(),
  intermediateData: openObject({ invocationEvents: z.array(eventSchema) }),
  rubrics: unchecked(z.array(openObject({ rubricId: identifier }))),
  appDetails: unchecked(appDetails),
  creationTimestamp: unchecked(),
  duration: anyNumber.optional(),
  modelDuration: anyNumber.optional(),
  toolDuration: anyNumber.optional(),
  modelCalls: anyNumber.optional(),
  modelUses: z.array(modelUseSchema).optional()
});
var storedScenarioSchema = openObjectOf("ConversationScenario", {
  startingPrompt: freeText,
  conversationPlan: freeText,
  userPersona: unchecked()
});

export {
  partSchema,
  invocationSchema,
  storedScenarioSchema
};
