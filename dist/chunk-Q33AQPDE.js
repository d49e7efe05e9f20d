// src/converse/agents/address.ts
import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
function splitExport(agent) {
  const [, path, name, call] = /^(.+\.(?:py|[cm]?[jt]sx?)):([\w$]+)(\(\))?$/s.exec(agent) ?? [];
  return path ? { path, export: name, factory: call !== void 0 } : { path: agent };
}
var addressOf = (location, { options, swaps }, loading) => ({
  ...splitExport(location),
  agentName: options.agentName,
  swaps: swaps?.length ? swaps : void 0,
  ...loading
});
function folderOfAgent(root, agent) {
  const path = root.resolve(splitExport(agent).path);
  if (!existsSync(path)) return root.path;
  return statSync(path).isFile() ? dirname(path) : path;
}

export {
  splitExport,
  addressOf,
  folderOfAgent
};
