import {
  takeShard
} from "./chunk-GIRMUGPK.js";
import {
  makePlan
} from "./chunk-R435K43X.js";
import {
  secretsAround
} from "./chunk-ZFOSZISH.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import {
  readEnvironment
} from "./chunk-JS5V4P5G.js";
import {
  renderProblems
} from "./chunk-WZW34PB3.js";
import {
  refOf
} from "./chunk-YHIYA6ID.js";
import {
  Mask
} from "./chunk-LOYZPQOG.js";
import {
  isError,
  problemSchema,
  tidyProblems
} from "./chunk-I4S5G36R.js";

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
