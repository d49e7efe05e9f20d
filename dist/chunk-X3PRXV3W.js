import {
  judgedMetricsOf
} from "./chunk-CUQIXLSM.js";
import {
  askGit,
  git
} from "./chunk-FUFHGW3U.js";
import {
  digestOfPlan
} from "./chunk-GIRMUGPK.js";
import {
  calibrationFileOf,
  readCalibrations
} from "./chunk-YZUMRROZ.js";
import {
  INSTALLED_PACKAGES
} from "./chunk-NVH6INNC.js";
import {
  optionsToAgreeOn
} from "./chunk-I6LUPWDT.js";
import {
  caseKey,
  isOutputFile
} from "./chunk-YHIYA6ID.js";
import {
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  Root
} from "./chunk-LV3CQKP4.js";
import {
  digestOfFile,
  shortDigestOf
} from "./chunk-ZXSSYAQV.js";
import {
  collectProblems
} from "./chunk-I4S5G36R.js";
import {
  listSome
} from "./chunk-NUTUI7WN.js";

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

// src/review/calibration/review.ts
var MOST_NAMED = 3;
var lackedBy = (other, { rubrics }) => {
  const digests = new Set(other.rubrics.map(({ digest }) => digest));
  return rubrics.filter(({ digest }) => !digests.has(digest));
};
function differences(now, last) {
  const [is, was] = [now.setup, last.setup];
  const thresholds = is.thresholds.filter((threshold) => !was.thresholds.includes(threshold));
  const hasMoved = thresholds.length > 0 && (thresholds[0] === is.thresholds[0] || was.thresholds.some((one) => !is.thresholds.includes(one)));
  const gone = new Set(lackedBy(is, was).map(({ id }) => id));
  const added = lackedBy(was, is).map(({ id }) => id);
  const edited = distinct(added.filter((id) => gone.has(id)));
  const changes = [
    now.model !== last.model && `the model is ${now.model}`,
    is.settings !== was.settings && "its settings have changed",
    hasMoved && `the threshold is ${thresholds.join(" or ")}, not ${was.thresholds.join(" or ")}`,
    edited.length > 0 && `the text of ${listSome(edited, MOST_NAMED)} has changed`,
    is.prompt !== was.prompt && "adk-gate's prompt has changed"
  ];
  return {
    changes: changes.filter((change) => change !== false),
    otherRubrics: added.filter((id) => !gone.has(id)).length
  };
}
function review(now, stored) {
  const { metric, place } = now;
  const ofMetric = stored.filter((one) => one.metric === metric);
  const last = ofMetric.find(({ model }) => model === now.model) ?? ofMetric.toSorted((a, b) => a.madeAt.localeCompare(b.madeAt)).at(-1);
  return { metric, place, last, ...last ? differences(now, last) : { changes: [], otherRubrics: 0 } };
}
function reviewJudges(cases, { root, options }, problems) {
  const damage = [];
  const byConfig = groupBy(judgedMetricsOf(cases, options.judgeModel), ({ place }) => place.file);
  const reviews = byConfig.flatMap((judges) => {
    const file = calibrationFileOf(judges[0].place.file);
    const stored = collectProblems(damage, () => readCalibrations(root, file));
    return stored ? judges.map((judge) => review(judge, stored)) : [];
  });
  problems.push(...damage.map((problem) => ({ ...problem, severity: "warning" })));
  return reviews.length > 0 ? reviews : void 0;
}

export {
  openShard,
  restampShard,
  reviewJudges
};
