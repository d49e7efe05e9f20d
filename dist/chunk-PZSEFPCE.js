import {
  REQUEST_INPUT,
  callToApprove,
  callsAndRequestsIn,
  getText,
  isFrameworkCall,
  isObject,
  messageOf,
  stringifyJson
} from "./chunk-ZCES6RB2.js";

// src/core/problem.ts
import * as z2 from "./vendor/zod.js";

// src/lib/schema-fields.ts
import * as z from "./vendor/zod.js";
var openObject = z.looseObject;
var openObjectOf = (title, shape) => z.looseObject(shape).meta({ title, isInterface: true });
var freeText = z.string();
var freeTextUpTo = (cutAt) => freeText.meta({ cutAt });
var identifier = z.string().meta({ identifies: true });
var madeUpName = z.string().meta({ isMadeUp: true });
var wholeNumber = z.int().min(0);
var anyNumber = z.preprocess(
  (value) => typeof value === "bigint" ? Number(value) : value,
  z.number()
);
var flag = z.literal(true).optional();
var jsonObject = z.custom(isObject, "Expected an object").meta({ title: "JsonObject", isInterface: true });

// src/core/problem.ts
var placeSchema = openObject({
  file: identifier.describe("From the working directory, with forward slashes."),
  line: wholeNumber.optional(),
  column: wholeNumber.optional()
}).meta({ title: "Place", description: "A spot in one of the user's files." });
var problemSchema = openObject({
  severity: z2.enum(["error", "warning", "notice"]),
  message: freeTextUpTo(5e3).describe("It ends with what to do."),
  place: placeSchema.optional(),
  detail: freeTextUpTo(5e4).optional().describe("Long supporting text, such as a traceback.")
}).meta({ title: "Problem", description: "Something wrong with, or worth knowing about, the input." });
var formatPlace = ({ file, line }) => line ? `${file}:${line}` : file;
var isError = ({ severity }) => severity === "error";
var InputError = class _InputError extends Error {
  name = "InputError";
  problems;
  constructor(problems) {
    super(
      problems.map(({ place, message }) => place ? `${formatPlace(place)}: ${message}` : message).join("\n")
    );
    this.problems = problems;
  }
  static of(message, place, detail) {
    return new _InputError([{ severity: "error", message, place, detail }]);
  }
};
function collectProblems(problems, step) {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
    return void 0;
  }
}
function stopOnErrors(problems) {
  if (problems.some(isError)) throw new InputError(problems.filter(isError));
}
function tidyProblems(problems) {
  const distinct = new Map(
    problems.map((problem) => [JSON.stringify([problem.place, problem.message]), problem])
  );
  return [...distinct.values()].sort(
    (a, b) => Number(isError(b)) - Number(isError(a)) || (a.place?.file ?? "").localeCompare(b.place?.file ?? "") || (a.place?.line ?? 0) - (b.place?.line ?? 0)
  );
}

// src/core/fault.ts
import * as z3 from "./vendor/zod.js";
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
var causeSchema = z3.enum(CAUSES).meta({ title: "Cause" });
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
function problemsOf(error) {
  if (error instanceof InputError) return error.problems;
  const { message, remedy, place, detail } = faultOf(error, "agent");
  return [{ severity: "error", message: `${message} ${remedy}`, place, detail }];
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
function formatCall({ name, args }) {
  if (!args) return `${name}(...)`;
  const pairs = Object.entries(withoutCredentials(args)).map(
    ([key, value]) => `${key}=${stringifyJson(value)}`
  );
  return `${name}(${pairs.join(", ")})`;
}
function conductOf(turn) {
  const lines = callsAndRequestsIn(turn).map(({ event, ...call }) => {
    const asked = callToApprove(call);
    if (asked) return `(asks for approval of ${asked.name})`;
    return isFrameworkCall(call) ? "" : formatCall(call) + (event.nested ? ` by ${event.author}, inside a tool` : "");
  });
  return [...lines, getText(turn.finalResponse)].filter(Boolean).join("\n");
}

export {
  openObject,
  openObjectOf,
  freeText,
  identifier,
  madeUpName,
  wholeNumber,
  anyNumber,
  flag,
  jsonObject,
  placeSchema,
  problemSchema,
  formatPlace,
  isError,
  InputError,
  collectProblems,
  stopOnErrors,
  tidyProblems,
  isCredentialKey,
  withoutCredentials,
  comparedArguments,
  formatCall,
  conductOf,
  faultSchema,
  FaultError,
  faultOf,
  problemsOf,
  missingEvidence,
  CANCELLED,
  NOT_SAVED
};
