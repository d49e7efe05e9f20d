import {
  InputError,
  freeText,
  freeTextUpTo,
  openObject,
  placeSchema
} from "./chunk-I4S5G36R.js";
import {
  REQUEST_INPUT,
  callToApprove,
  callsAndRequestsIn,
  eventsWithAnswer,
  getText,
  isFrameworkCall,
  isToolTraffic
} from "./chunk-TVEOR53E.js";
import {
  clip,
  messageOf,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/core/fault.ts
import * as z from "./vendor/zod.js";
var CAUSES = [
  "agent",
  "model",
  "judge",
  "metric",
  "credentials",
  "quota",
  "timeout",
  "cancelled",
  "missing evidence",
  "replay miss"
];
var causeSchema = z.enum(CAUSES).meta({ title: "Cause" });
var faultSchema = openObject({
  cause: causeSchema,
  message: freeTextUpTo(2e3),
  remedy: freeText,
  place: placeSchema.optional(),
  detail: freeTextUpTo(5e4).optional().describe("Long supporting text, such as a traceback or a judge's reply.")
}).meta({
  title: "Fault",
  description: "Why something has no score. Reports group faults whose cause and message are the same."
});
var FaultError = class extends Error {
  name = "FaultError";
  fault;
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
};
function faultOf(error, cause) {
  if (error instanceof FaultError) return error.fault;
  return {
    cause,
    message: `adk-gate failed unexpectedly: ${messageOf(error)}`,
    remedy: "Please report this as a bug, with the stack trace.",
    detail: error instanceof Error ? error.stack : void 0
  };
}
var faultText = ({ message, remedy }) => `${message} ${remedy}`;
var problemOfFault = (fault) => ({
  severity: "error",
  message: faultText(fault),
  place: fault.place,
  detail: fault.detail
});
function problemsOf(error) {
  return error instanceof InputError ? error.problems : [problemOfFault(faultOf(error, "agent"))];
}
var missingEvidence = (message, remedy) => ({
  cause: "missing evidence",
  message,
  remedy
});
var CANCELLED = {
  cause: "cancelled",
  message: "The run was cancelled.",
  remedy: "Run it again."
};
var NOT_SAVED = missingEvidence(
  "A planned run of this case was not saved.",
  'Run it with "adk-gate eval", or select other cases with FILE:case1,case2.'
);

// src/text/call-text.ts
var isCredentialKey = (key) => key.startsWith("_auth_prefix_");
var withoutCredentials = (args) => Object.fromEntries(Object.entries(args).filter(([key]) => !isCredentialKey(key)));
function comparedArguments({ name, args }) {
  const { interruptId: _id, ...rest } = args;
  return withoutCredentials(name === REQUEST_INPUT ? rest : args);
}
var formatCall = (call) => callText(call, stringifyJson);
function callText({ name, args }, valueText) {
  if (!args) return `${name}(...)`;
  const pairs = Object.entries(withoutCredentials(args)).map(([key, value]) => `${key}=${valueText(value)}`);
  return `${name}(${pairs.join(", ")})`;
}
var VALUE_LENGTHS = [Infinity, 120, 80, 50, 30];
function abridgedCall(call, length) {
  const cutTo = (most) => callText(call, (value) => {
    const text = stringifyJson(value);
    if (text.length <= most) return text;
    return typeof value === "string" ? `${clip(text, most)}"` : `${text.at(0)}\u2026${text.at(-1)}`;
  });
  const texts = VALUE_LENGTHS.map(cutTo);
  return texts.find((text) => text.length <= length) ?? clip(texts.at(-1), length);
}
function conductOf(turn) {
  const lines = callsAndRequestsIn(turn).map(({ event, ...call }) => {
    const asked = callToApprove(call);
    if (asked) return `(asks for approval of ${asked.name})`;
    return isFrameworkCall(call) ? "" : formatCall(call) + (event.nested ? ` by ${event.author}, inside a tool` : "");
  });
  return [...lines, getText(turn.finalResponse)].filter(Boolean).join("\n");
}

// src/core/usage.ts
var UNTOLD_USE = { model: "" };

// src/models/money/read-usage.ts
function checkedUsage({
  input,
  output,
  ...parts
}) {
  const usage = { input, output, ...Object.fromEntries(Object.entries(parts).filter(([, count]) => count)) };
  const areCounts = Object.values(usage).every((count) => Number.isSafeInteger(count) && Number(count) >= 0);
  return areCounts && input !== 0 ? usage : void 0;
}
var countOf = (modality, details) => details?.find((detail) => detail.modality === modality)?.tokenCount;
function usageOfGemini(counts) {
  if (!counts?.promptTokenCount) return void 0;
  const input = counts.promptTokenCount + (counts.toolUsePromptTokenCount ?? 0);
  const answer = counts.candidatesTokenCount ?? 0;
  const byTotal = (counts.totalTokenCount ?? 0) - input;
  return checkedUsage({
    input,
    output: byTotal >= answer ? byTotal : answer + (counts.thoughtsTokenCount ?? 0),
    cacheRead: counts.cachedContentTokenCount,
    cacheWrite: counts.cacheCreationTokenCount,
    audioInput: countOf("AUDIO", counts.promptTokensDetails),
    audioCacheRead: countOf("AUDIO", counts.cacheTokensDetails),
    audioOutput: countOf("AUDIO", counts.candidatesTokensDetails),
    imageOutput: countOf("IMAGE", counts.candidatesTokensDetails)
  });
}
var countsIn = ({ usageMetadata, cacheCreationTokenCount }) => usageMetadata && cacheCreationTokenCount ? { ...usageMetadata, cacheCreationTokenCount } : usageMetadata;
var useOfResponses = (responses) => ({
  version: responses.findLast(({ modelVersion }) => modelVersion)?.modelVersion,
  usage: responses.map((response) => usageOfGemini(countsIn(response))).findLast(Boolean)
});
function usesOfTurn({ modelUses, modelCalls, intermediateData }) {
  if (modelUses) return modelUses;
  const told = intermediateData.invocationEvents.filter(({ usageMetadata, modelVersion }) => usageMetadata ?? modelVersion).map(({ usageMetadata, modelVersion = "" }) => ({
    model: modelVersion,
    usage: usageOfGemini(usageMetadata)
  }));
  return told.length >= (modelCalls ?? 1) ? told : [...told, UNTOLD_USE];
}

// src/core/shown.ts
var isVisible = (part) => !part.thought && Boolean(part.text || part.inlineData || part.fileData);
function asMessage(event) {
  const parts = event.nested || event.author === "user" ? [] : (event.content?.parts ?? []).filter(isVisible);
  return parts.length > 0 ? { ...event, content: { parts } } : [];
}
var messagesShown = (turn) => eventsWithAnswer(turn).flatMap(asMessage);
var runBeside = ({ branch: a }, { branch: b }) => a !== void 0 && b !== void 0 && !`${a}.`.startsWith(`${b}.`) && !`${b}.`.startsWith(`${a}.`);
function answersOf(turn) {
  const answer = messagesShown(turn).find(({ isAnswer }) => isAnswer);
  if (!answer) return [];
  const spoken = eventsWithAnswer(turn).filter(({ content }) => getText(content) && !content?.parts.some(isToolTraffic)).flatMap(asMessage);
  const endsItsBranch = (message, index) => spoken.slice(index + 1).every((later) => runBeside(message, later));
  return [
    answer,
    ...spoken.filter((message, index) => runBeside(message, answer) && endsItsBranch(message, index))
  ];
}

// src/core/media.ts
import { isUtf8 } from "node:buffer";
var UNKNOWN_TYPE = "application/octet-stream";
var isText = (mimeType) => /^text\/|^application\/(.+\+)?(json|xml|yaml|x-yaml)\b/i.test(mimeType);
function textInside({ inlineData }) {
  const bytes = inlineData?.data && isText(inlineData.mimeType ?? "") && Buffer.from(inlineData.data, "base64");
  return bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : void 0;
}
var normalized = /* @__PURE__ */ new WeakMap();
function mediaOf({ inlineData, fileData }) {
  if (fileData?.fileUri) return { mimeType: fileData.mimeType ?? UNKNOWN_TYPE, uri: fileData.fileUri };
  const { mimeType = UNKNOWN_TYPE, data } = inlineData ?? {};
  if (!inlineData || !data || textInside({ inlineData }) !== void 0) return void 0;
  const media = normalized.get(inlineData) ?? {
    mimeType,
    data: Buffer.from(data, "base64").toString("base64")
  };
  normalized.set(inlineData, media);
  return media;
}

export {
  faultSchema,
  FaultError,
  faultOf,
  faultText,
  problemOfFault,
  problemsOf,
  missingEvidence,
  CANCELLED,
  NOT_SAVED,
  isCredentialKey,
  withoutCredentials,
  comparedArguments,
  formatCall,
  abridgedCall,
  conductOf,
  UNTOLD_USE,
  checkedUsage,
  countsIn,
  useOfResponses,
  usesOfTurn,
  textInside,
  mediaOf,
  messagesShown,
  answersOf
};
