import {
  historyOf
} from "./chunk-LNLC6BHV.js";
import {
  withoutPlumbing
} from "./chunk-VMPHYUWP.js";
import {
  mediaOf
} from "./chunk-4JJOY5XN.js";
import {
  withEvents,
  withoutNestedEvents
} from "./chunk-TVEOR53E.js";

// src/score/sight.ts
function ignoringMedia(ignored) {
  function inPart(part) {
    const { functionResponse: result } = part;
    if (result?.parts) return { functionResponse: { ...result, parts: result.parts.map(inPart) } };
    const mimeType = mediaOf(part)?.mimeType;
    const names = [mimeType, mimeType?.replace(/\/.*/, "/*"), "*/*"];
    return mimeType && ignored.some((one) => names.includes(one)) ? { fileData: { mimeType } } : part;
  }
  const inContent = (content) => ({ ...content, parts: (content.parts ?? []).map(inPart) });
  const inEvent = (event) => ({
    ...event,
    content: event.content && inContent(event.content)
  });
  const inTurn = (turn) => ({
    ...withEvents(turn, turn.intermediateData.invocationEvents.map(inEvent)),
    userContent: inContent(turn.userContent),
    finalResponse: turn.finalResponse && inContent(turn.finalResponse)
  });
  return { inEvent, inTurn };
}
function withoutIgnoredMedia(input, ignored) {
  const { inEvent, inTurn } = ignoringMedia(ignored);
  const { evalCase, transcript } = input;
  const session = { ...evalCase.session, events: historyOf(evalCase).map(inEvent) };
  const turns = evalCase.turns.map((turn) => ({ ...turn, invocation: inTurn(turn.invocation) }));
  return {
    ...input,
    evalCase: { ...evalCase, session, turns },
    transcript: { ...transcript, turns: transcript.turns.map(inTurn) }
  };
}
function asSeenByMetric(input) {
  const { criterion, evalCase, transcript } = input;
  const turns = transcript.turns.map((turn, index) => withoutPlumbing(turn, evalCase.turns[index]?.invocation)).map((turn) => criterion.nestedCalls === false ? withoutNestedEvents(turn) : turn);
  const seen = { ...input, transcript: { ...transcript, turns } };
  return evalCase.ignoredContent && !criterion.code ? withoutIgnoredMedia(seen, evalCase.ignoredContent) : seen;
}

export {
  ignoringMedia,
  asSeenByMetric
};
