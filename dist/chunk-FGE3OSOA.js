import {
  takeShard
} from "./chunk-2RIWP6UY.js";
import {
  makePlan
} from "./chunk-C6QGOO4B.js";
import {
  secretsAround
} from "./chunk-S5FUG4EV.js";
import {
  readEnvironment
} from "./chunk-DVVWMF4T.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import {
  renderProblems
} from "./chunk-6RDEVCCW.js";
import {
  refOf
} from "./chunk-4PFZ7SMK.js";
import {
  Mask
} from "./chunk-QTZP3JEH.js";
import {
  isError,
  problemSchema,
  tidyProblems
} from "./chunk-5EVCSDSC.js";

// src/commands/as-tests/list-tests.ts
function listTests(request, root) {
  const agentFolder = folderOfAgent(root, request.agent);
  const problems = [...request.mistakes];
  const { cases } = makePlan(request.evalsets, { root, agentFolder, options: request }, problems);
  if (problems.some(isError)) {
    const mask = new Mask(secretsAround(root, agentFolder, readEnvironment(root, agentFolder)));
    const errors = mask.freeTextIn(problemSchema.array(), tidyProblems(problems.filter(isError)));
    return { failure: renderProblems(errors, { color: false }) };
  }
  const ours = request.shard ? takeShard(cases, request.shard) : cases;
  return { tests: ours.map((evalCase) => ({ ...refOf(evalCase), line: evalCase.place.line })) };
}

export {
  listTests
};
