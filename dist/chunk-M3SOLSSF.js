import {
  SET_MODEL_RESPONSE,
  callsIn,
  getAllToolCalls,
  getText,
  isToolTraffic,
  withEvents
} from "./chunk-ACCO7OKI.js";

// src/core/views.ts
var toolOf = ({ functionCall, functionResponse }) => (functionCall ?? functionResponse)?.name;
var withParts = (event, keep) => event.content ? { ...event, content: { ...event.content, parts: event.content.parts.filter(keep) } } : event;
var namesCalledIn = (turn) => getAllToolCalls(turn?.intermediateData).map(({ name }) => name);
function withoutPlumbing(turn, expected) {
  if (namesCalledIn(expected).includes(SET_MODEL_RESPONSE)) return turn;
  const events = turn.intermediateData.invocationEvents;
  return withEvents(
    turn,
    events.map((event) => withParts(event, (part) => toolOf(part) !== SET_MODEL_RESPONSE))
  );
}
var isBeyondAdk = ({ nested, implied }) => Boolean(nested ?? implied);
function isUnrecordable(expected, turn, isHidden = isBeyondAdk) {
  const recorded = callsIn(turn).flatMap(({ name, event }) => isHidden(event) ? [] : name);
  const meant = namesCalledIn(expected).filter((name) => !recorded.includes(name));
  return (event, tool) => isHidden(event) && !meant.includes(tool ?? "");
}
function comparableWith(expected, turn, isHidden) {
  const leavesOut = isUnrecordable(expected, turn, isHidden);
  const events = turn.intermediateData.invocationEvents.flatMap((event) => {
    if (event.isAnswer || !leavesOut(event, void 0)) return event;
    const kept = withParts(event, (part) => !leavesOut(event, toolOf(part)));
    return kept.content?.parts.length ? kept : [];
  });
  return withEvents(turn, events);
}
function lastMessageOf({ intermediateData, finalResponse }) {
  const events = intermediateData.invocationEvents;
  if (!events.some(({ isAnswer, implied }) => isAnswer && implied)) return finalResponse;
  const isMessage = ({ content, ...event }) => !isBeyondAdk(event) && getText(content).trim() !== "" && !content?.parts.some(isToolTraffic);
  return events.findLast(isMessage)?.content ?? finalResponse;
}

export {
  withoutPlumbing,
  isBeyondAdk,
  isUnrecordable,
  comparableWith,
  lastMessageOf
};
