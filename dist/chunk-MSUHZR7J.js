import {
  eventsWithAnswer,
  getText,
  isToolTraffic
} from "./chunk-ACCO7OKI.js";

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
  messagesShown,
  answersOf,
  textInside,
  mediaOf
};
