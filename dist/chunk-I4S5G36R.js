import {
  isObject
} from "./chunk-NUTUI7WN.js";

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
var jsonValue = z.custom().meta({ title: "Json", isInterface: true });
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

export {
  openObject,
  openObjectOf,
  freeText,
  freeTextUpTo,
  identifier,
  madeUpName,
  wholeNumber,
  anyNumber,
  flag,
  jsonValue,
  jsonObject,
  placeSchema,
  problemSchema,
  formatPlace,
  isError,
  InputError,
  collectProblems,
  stopOnErrors,
  tidyProblems
};
