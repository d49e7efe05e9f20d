// src/core/problem.ts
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
function tidyProblems(problems) {
  const distinct = new Map(
    problems.map((problem) => [JSON.stringify([problem.place, problem.message]), problem])
  );
  return [...distinct.values()].sort(
    (a, b) => Number(isError(b)) - Number(isError(a)) || (a.place?.file ?? "").localeCompare(b.place?.file ?? "") || (a.place?.line ?? 0) - (b.place?.line ?? 0)
  );
}

export {
  formatPlace,
  isError,
  InputError,
  collectProblems,
  tidyProblems
};
