// src/core/plan.ts
var caseKey = ({ set, id }) => `${set.file}:${id}`;

// src/core/comparisons.ts
var CASE_CHANGES = ["newly failing", "newly passing", "added", "removed", "still failing"];
var WEAKENINGS = [
  "deleted eval set",
  "deleted case",
  "deleted config",
  "removed metric",
  "lowered threshold",
  "removed rubric",
  "diluted score",
  "new skip",
  "new tolerance",
  "looser matching",
  "changed setting",
  "edited expectation",
  "edited metric code",
  "edited recordings"
];

export {
  caseKey,
  CASE_CHANGES,
  WEAKENINGS
};
