import {
  faultSchema
} from "./chunk-N7F3RT6L.js";
import {
  anyNumber,
  flag,
  freeText,
  identifier,
  jsonObject,
  openObject,
  openObjectOf,
  wholeNumber
} from "./chunk-5EVCSDSC.js";

// src/core/transcript.ts
import * as z2 from "./vendor/zod.js";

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

// src/core/transcript.ts
var toolFailureSchema = openObject({ name: identifier, message: freeText }).meta({ title: "ToolFailure" });
var transcriptSchema = openObject({
  sessionId: identifier,
  inputs: identifier.optional().describe(
    "A digest of all that the case gave the agent, by which `score` knows that the run still fits it."
  ),
  turns: z2.array(invocationSchema).describe("After a crash, the last turn holds what the agent did before it."),
  state: jsonObject.optional().describe("The session's state at the end, if the agent can tell."),
  printed: freeText.describe("What the user's code wrote to stdout and stderr."),
  crash: faultSchema.optional().describe("Set if the run did not reach its end. Nothing is scored then."),
  callsUnseen: flag.describe(
    "The agent does not tell what tools it called. Metrics that need to know are NOT_EVALUATED."
  ),
  nestedUnseen: flag.describe(
    "A tool, a node or an agent ran on a server, which does not tell what was called inside it."
  ),
  onlySummary: flag.describe(
    "The turns hold only what `adk eval` records, and so none of the calls that no model made."
  ),
  shownUnseen: flag.describe(
    "That summary also leaves out something that the user was shown, such as a graph's output."
  ),
  toolFailures: z2.array(toolFailureSchema).optional().describe("What tools threw that the case allows."),
  unsent: freeText.optional().describe("What the simulated user wrote beside its stop signal. As in ADK, the agent never got it."),
  reachedTurnLimit: flag.describe(
    "The simulated user was stopped by `max_allowed_invocations`, not by finishing its plan."
  )
}).meta({ title: "Transcript", description: "What happened in one run of a case." });
var lostTranscript = (crash) => ({ sessionId: "", turns: [], printed: "", crash });

export {
  invocationSchema,
  storedScenarioSchema,
  transcriptSchema,
  lostTranscript
};
