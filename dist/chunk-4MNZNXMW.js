import {
  parseOptions
} from "./chunk-NL2X6JDZ.js";
import {
  optionsOf
} from "./chunk-I6LUPWDT.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";

// src/library/request.ts
function readOptions(specs, options, alsoTaken) {
  const given = new Map(Object.entries(options));
  const known = [...alsoTaken, ...Object.keys(specs)];
  const mistakes = [...given.keys()].filter((name) => !known.includes(name)).map((name) => ({
    severity: "error",
    message: `There is no option "${name}". ${suggestion(name, known)}`
  }));
  return { ...parseOptions(specs, (name) => given.get(name), mistakes, String), mistakes };
}
var listOf = (given = []) => [given].flat();
function toRequest({ agent, evalset, ...rest }, alsoTaken = []) {
  const request = readOptions(optionsOf("library"), rest, ["agent", "evalset", ...alsoTaken]);
  if (!agent)
    request.mistakes.push({
      severity: "error",
      message: 'No agent is named. Set "agent" to its folder, file or URL.'
    });
  return { ...request, agent: agent ?? "", evalsets: [evalset ?? []].flat() };
}

export {
  readOptions,
  listOf,
  toRequest
};
