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

export {
  messagesShown,
  answersOf
};
