// src/workers/protocol.ts
var TICKET_VARIABLE = "ADK_GATE_TICKET";
var NO_KEY = "adk-gate-has-no-key";
var LARGEST_ARTIFACT_BYTES = 10 * 2 ** 20;
var isSmallEnough = ({ text = "", inlineData }) => text.length + Buffer.byteLength(inlineData?.data ?? "", "base64") <= LARGEST_ARTIFACT_BYTES;

export {
  TICKET_VARIABLE,
  NO_KEY,
  LARGEST_ARTIFACT_BYTES,
  isSmallEnough
};
