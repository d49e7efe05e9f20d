// src/core/adk-status.ts
var ADK_STATUS = { PASSED: 1, FAILED: 2, NOT_EVALUATED: 3, INFORMATIONAL: 4 };

export {
  ADK_STATUS
};
