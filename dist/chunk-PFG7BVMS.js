// src/workers/protocol.ts
var TICKET_VARIABLE = "ADK_GATE_TICKET";
var BRAND_PREFIX = "ADK_GATE_RUN_";
var FILE_LOG_VARIABLE = "ADK_GATE_FILE_LOG";
var RELOCATION_VARIABLE = "ADK_GATE_RELOCATION";
var SPARE_VARIABLE = "ADK_GATE_SPARE";
var SHARED_FLAG = "--shared";
var PRINTED_PIECE = 2 ** 20;
var swapFor = (name, swaps = []) => swaps.find(({ agent }) => agent === name) ?? swaps.find(({ agent }) => !agent);
var NO_KEY = "adk-gate-has-no-key";
var LARGEST_ARTIFACT_BYTES = 10 * 2 ** 20;
var isSmallEnough = ({ text = "", inlineData }) => text.length + Buffer.byteLength(inlineData?.data ?? "", "base64") <= LARGEST_ARTIFACT_BYTES;

export {
  TICKET_VARIABLE,
  BRAND_PREFIX,
  FILE_LOG_VARIABLE,
  RELOCATION_VARIABLE,
  SPARE_VARIABLE,
  SHARED_FLAG,
  PRINTED_PIECE,
  swapFor,
  NO_KEY,
  LARGEST_ARTIFACT_BYTES,
  isSmallEnough
};
