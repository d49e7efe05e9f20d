import {
  askGit,
  git
} from "./chunk-FUFHGW3U.js";
import {
  isOutputFile
} from "./chunk-BMNNUNTI.js";
import {
  digestOfPlan
} from "./chunk-2RIWP6UY.js";
import {
  optionsToAgreeOn
} from "./chunk-I2KIPTQX.js";
import {
  caseKey
} from "./chunk-4PFZ7SMK.js";
import {
  distinct
} from "./chunk-HJA3BJCU.js";
import {
  digestOfFile,
  shortDigestOf
} from "./chunk-ZXSSYAQV.js";
import {
  INSTALLED_PACKAGES
} from "./chunk-QGPO4W2D.js";
import {
  Root
} from "./chunk-LV3CQKP4.js";

// src/results/shards/working-tree.ts
import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { globSync } from "./vendor/tinyglobby.js";
var LONGEST_TEXT_FILE = 2 ** 24;
var OF_TOOLS = /(^|\/)(\.[^./]|(node_modules|site-packages|venv|__pycache__|[^/]+\.egg-info)\/)/;
async function readWorkingTree({ root, agentFolder, options }) {
  const ofAgent = new Root(agentFolder);
  const checkouts = distinct((await Promise.all([root, ofAgent].map(checkoutAt))).flat());
  const edited = await Promise.all(checkouts.map(({ top }) => editedIn(new Root(top))));
  const recordings = options.recordings && `${root.show(options.recordings)}/`;
  const isInput = (file) => !(recordings && file.startsWith(recordings)) && !isOutputFile(root.resolve(file));
  const digestsOfInputs = (paths) => digestsOf(root, paths.map((path) => root.show(path)).filter(isInput));
  return {
    commits: checkouts.map(({ commit }) => commit),
    edited: checkouts.length > 0 ? await digestsOfInputs(edited.flat()) : void 0,
    untracked: await digestsOfInputs(await untrackedIn(ofAgent))
  };
}
async function checkoutAt(folder) {
  const [top, commit] = (await askGit(folder, "rev-parse", "--show-toplevel", "HEAD"))?.split("\n") ?? [];
  return top && commit ? [{ top, commit }] : [];
}
var listed = async (folder, ...args) => (await git(folder, args)).toString().split("\0").filter(Boolean);
var editedIn = async (top) => (await listed(top, "diff", "--name-only", "--no-renames", "-z", "HEAD")).map((file) => top.resolve(file));
async function untrackedIn(folder) {
  const files = await listed(folder, "ls-files", "--others", "--exclude-standard", "-z").catch(
    () => globSync("**", { cwd: folder.path, ignore: INSTALLED_PACKAGES })
  );
  return files.filter((file) => !OF_TOOLS.test(file)).map((file) => folder.resolve(file));
}
async function digestsOf(root, files) {
  const digests = /* @__PURE__ */ new Map();
  for (const file of files) digests.set(file, await digestAt(root.resolve(file)).catch(() => "no such file"));
  return digests;
}
async function digestAt(path) {
  const stats = statSync(path);
  if (stats.isDirectory()) {
    const inner = new Root(path);
    return shortDigestOf(`${await askGit(inner, "rev-parse", "HEAD")} ${await askGit(inner, "diff", "HEAD")}`);
  }
  if (stats.size > LONGEST_TEXT_FILE) return shortDigestOf(await digestOfFile(path));
  return shortDigestOf((await readFile(path, "latin1")).replaceAll("\r\n", "\n"));
}

// src/results/shards/origin.ts
async function openShard(setup, plan) {
  const { root, options } = setup;
  if (!options.shard) return void 0;
  const before = await readWorkingTree(setup);
  const commit = before.commits.join(" and ") || process.env.GITHUB_SHA;
  const origin = { ...commit && { commit }, ...optionsToAgreeOn("eval", options) };
  const stamp = { ...options.shard, plan: digestOfPlan(plan), cases: plan.map(caseKey), origin };
  return {
    async stampAtStart(metricFiles) {
      Object.assign(origin, await factsOfFiles(root, metricFiles));
      return stamp;
    },
    async stampAtEnd() {
      const after = await readWorkingTree(setup);
      const untracked = [...before.untracked.keys(), ...after.untracked.keys()];
      return {
        ...stamp,
        // A tracked file that was as committed when the run began is no edit, whatever the run did to it.
        edited: before.edited && unlessChanged([...before.edited.keys()], before.edited, after.edited),
        untracked: unlessChanged(untracked, before.untracked, after.untracked)
      };
    }
  };
}
async function restampShard(stamp, { root, options }, plan, metricFiles) {
  const scoring = { ...optionsToAgreeOn("score", options), ...await factsOfFiles(root, metricFiles) };
  const facts = Object.entries(scoring).map(([what, value]) => [`${what} when scored again`, value]);
  return {
    ...stamp,
    plan: shortDigestOf(stamp.plan + digestOfPlan(plan)),
    origin: { ...stamp.origin, ...Object.fromEntries(facts) }
  };
}
async function factsOfFiles(root, files) {
  const digests = await digestsOf(root, files);
  return Object.fromEntries([...digests].map(([file, digest]) => [`content of ${file}`, digest]));
}
var unlessChanged = (files, before, after) => Object.fromEntries(
  files.toSorted().map((file) => [file, before.get(file) === after?.get(file) ? before.get(file) : null])
);

export {
  openShard,
  restampShard
};
