import {
  invocationSchema
} from "./chunk-RBB6LG6Q.js";
import {
  faultSchema
} from "./chunk-4JJOY5XN.js";
import {
  flag,
  freeText,
  identifier,
  jsonObject,
  openObject
} from "./chunk-I4S5G36R.js";

// src/core/transcript.ts
import * as z from "./vendor/zod.js";
var toolFailureSchema = openObject({ name: identifier, message: freeText }).meta({ title: "ToolFailure" });
var transcriptSchema = openObject({
  sessionId: identifier,
  inputs: identifier.optional().describe(
    "A digest of all that the case gave the agent, by which `score` knows that the run still fits it."
  ),
  turns: z.array(invocationSchema).describe("After a crash, the last turn holds what the agent did before it."),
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
  toolFailures: z.array(toolFailureSchema).optional().describe("What tools threw that the case allows."),
  unsent: freeText.optional().describe("What the simulated user wrote beside its stop signal. As in ADK, the agent never got it."),
  reachedTurnLimit: flag.describe(
    "The simulated user was stopped by `max_allowed_invocations`, not by finishing its plan."
  )
}).meta({ title: "Transcript", description: "What happened in one run of a case." });
var lostTranscript = (crash) => ({ sessionId: "", turns: [], printed: "", crash });

export {
  transcriptSchema,
  lostTranscript
};
