// src/core/fault.ts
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
var FaultError = class extends Error {
  name = "FaultError";
  fault;
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
};
var messageOf = (error) => error instanceof Error ? error.message : String(error);
function faultOf(error, cause) {
  if (error instanceof FaultError) return error.fault;
  return {
    cause,
    message: `adk-gate failed unexpectedly: ${messageOf(error)}`,
    remedy: "Please report this as a bug, with the stack trace.",
    detail: error instanceof Error ? error.stack : void 0
  };
}
var CANCELLED = {
  cause: "cancelled",
  message: "The run was cancelled.",
  remedy: "Run it again."
};

export {
  CAUSES,
  FaultError,
  messageOf,
  faultOf,
  CANCELLED
};
