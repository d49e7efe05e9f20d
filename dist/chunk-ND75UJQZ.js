import {
  faultsOfVerdict,
  readResults
} from "./chunk-WQ2ADMY3.js";
import {
  mergeHeaders
} from "./chunk-UO6XSB3C.js";
import {
  expand
} from "./chunk-NVH6INNC.js";
import {
  RESULTS_FILE,
  UNFINISHED
} from "./chunk-YHIYA6ID.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";
import {
  missingEvidence,
  problemsOf
} from "./chunk-4JJOY5XN.js";
import {
  InputError,
  stopOnErrors
} from "./chunk-I4S5G36R.js";

// src/results/find.ts
import { dirname, join } from "node:path";
import { globSync } from "./vendor/tinyglobby.js";
async function findResults(root, given, spool) {
  const problems = [];
  const saved = [];
  for (const path of given) {
    await resultsAt(root, path, spool).then(
      (found) => saved.push(...found),
      (error) => problems.push(...problemsOf(error))
    );
  }
  stopOnErrors(problems);
  return saved;
}
async function resultsAt(root, path, spool) {
  const files = expand(root, path, [`**/${RESULTS_FILE}`], { hidden: true });
  refuseUnfinished(root, path, files);
  if (files.length === 0) {
    throw InputError.of(
      `"${path}" holds no results.json. Check that the shards ran, and that their results were uploaded and downloaded.`
    );
  }
  const read = [];
  for (const file of files.map((one) => root.show(one))) {
    await readResults(root, file, spool).then(
      (results) => read.push({ file, results }),
      (error) => read.push({ file, problems: problemsOf(error) })
    );
  }
  const own = read.find(({ file }) => file === root.show(join(path, RESULTS_FILE)));
  const mayBeShard = (one) => one !== own && (!one.results || !!one.results.shard);
  const meant = own && !read.some(mayBeShard) ? [own] : read;
  stopOnErrors(meant.flatMap(({ problems = [] }) => problems));
  return meant.flatMap(({ file, results }) => results ? { file, results } : []);
}
function refuseUnfinished(root, path, files) {
  const below = UNFINISHED.map((glob) => `**/${glob}`);
  const [trace] = [
    ...expand(root, path, below, { hidden: true }).filter((file) => !files.includes(file)),
    ...files.flatMap((file) => globSync(UNFINISHED, { cwd: dirname(file), dot: true, absolute: true }))
  ];
  if (!trace) return;
  throw InputError.of(
    "A run in this folder has not finished, as this file shows, so the results there are out of date. Wait for it, or if it was killed, run it again.",
    { file: root.show(trace) }
  );
}

// src/results/shards/check.ts
var checkShards = (shards) => [
  ...missingOrRepeated(shards),
  ...disagreements(
    shards.flatMap(({ file, shard }) => factsIn(file, shard.origin ?? {})),
    SAME_CODE
  ),
  ...fileDifferences(shards, "edited"),
  // Outside a repository every file is untracked, so those listings compare only with each other.
  ...groupBy(shards, ({ shard }) => shard.edited ? "in a repository" : "in none").flatMap(
    (alike) => fileDifferences(alike, "untracked")
  )
];
function* missingOrRepeated(shards) {
  const total = shards[0]?.shard.total ?? 0;
  const missing = [];
  for (let index = 1; index <= total; index++) {
    const names = shards.filter(({ shard }) => shard.index === index).map(({ file }) => file);
    if (names.length === 0) missing.push(`${index}/${total}`);
    if (names.length > 1) {
      yield missingEvidence(
        `Shard ${index}/${total} is given ${names.length} times: ${names.join(", ")}.`,
        "Give each results file once, and each job a shard of its own."
      );
    }
  }
  if (missing.length === 0) return;
  yield missingEvidence(
    missing.length === 1 ? `Shard ${missing[0]} is missing.` : `Shards ${missing.join(", ")} are missing.`,
    "Find out why that job left no results, and run it again."
  );
}
var SAME_CODE = "Run every shard on the same code and with the same options, and remove the results of earlier runs.";
var MOST_FILES_TOLD = 10;
var factsIn = (file, origin) => Object.entries(origin).map(([what, value]) => ({ file, what, value }));
var disagreements = (facts, remedy) => groupBy(facts, ({ what }) => what).flatMap(([first, ...rest]) => {
  const other = rest.find(({ value }) => value !== first.value);
  if (!other) return [];
  const values = `${first.value} in ${first.file}, and ${other.value} in ${other.file}`;
  return missingEvidence(`The shards differ in ${first.what}: ${values}.`, remedy);
});
var FILE_KINDS = {
  edited: { whereUnlisted: () => "as committed", remedy: SAME_CODE },
  untracked: {
    // At the top of the working directory, a job's other steps leave files of their own.
    whereUnlisted: (path) => path.includes("/") ? "no such file" : void 0,
    remedy: `${SAME_CODE} If the file is no part of the agent, have git ignore it.`
  }
};
function fileDifferences(shards, kind) {
  const { whereUnlisted, remedy } = FILE_KINDS[kind];
  const listings = shards.flatMap(
    ({ file, shard }) => shard[kind] ? { file, digests: new Map(Object.entries(shard[kind])) } : []
  );
  const paths = new Set(listings.flatMap(({ digests }) => [...digests.keys()]));
  const facts = [...paths].filter((path) => listings.every(({ digests }) => digests.get(path) !== null)).flatMap(
    (path) => listings.flatMap(({ file, digests }) => {
      const value = digests.get(path) ?? whereUnlisted(path);
      return value ? { file, what: `content of ${path}`, value } : [];
    })
  );
  return disagreements(facts, remedy).slice(0, MOST_FILES_TOLD);
}

// src/results/merge.ts
var runOf = ({ shard, agent }) => shard ? `one of ${shard.total} shards of plan ${shard.plan} for ${agent}` : `a whole run for ${agent}`;
function largestRun(files) {
  const runs = files.map(
    (one) => one.results.shard ? files.filter(({ results }) => runOf(results) === runOf(one.results)) : [one]
  );
  const weight = (run) => run[0]?.results.shard ? run.length : 0;
  return runs.reduce((largest, run) => weight(run) > weight(largest) ? run : largest, runs[0] ?? []);
}
var strangerFault = (stranger, { file, results }) => missingEvidence(
  `${stranger.file} does not belong with ${file}: it is ${runOf(stranger.results)}, and that is ${runOf(results)}.`,
  "Merge only shards that have the same agent, eval sets, config, options, number of shards and release of adk-gate. If one was scored again, score them all again."
);
var partialFault = ({ file }) => missingEvidence(
  `${file} is a partial verdict: some planned cases were left out.`,
  "Run every case, without --only-failed, and score them all."
);
function mergeResults(files) {
  const unstarted = files.filter(({ results }) => results.verdict === "error" && results.plan.length === 0);
  const started = files.filter((one) => !unstarted.includes(one));
  const run = largestRun(started);
  const parts = [...new Map(run.map(({ results }) => [results.shard?.index, results])).values()];
  const header = mergeHeaders([...parts, ...unstarted.map(({ results }) => results)]);
  const faults = [
    ...started.length > 0 ? files.flatMap(({ file, results }) => faultsOfVerdict(file, results)) : [],
    ...started.filter((one) => !run.includes(one)).map((stranger) => strangerFault(stranger, run[0])),
    ...checkShards(run.flatMap(({ file, results: { shard } }) => shard ? { file, shard } : [])),
    ...run.filter(({ results }) => results.partial).map(partialFault)
  ];
  const shards = parts[0]?.shard?.total;
  return {
    header: {
      ...header,
      ...shards && { trackRecord: { shards, suites: [] } },
      faults: [...faults, ...header.faults]
    },
    cases: parts.flatMap(({ cases }) => cases),
    hasNoVerdict: files.every(({ results }) => results.verdict === "error")
  };
}

export {
  findResults,
  mergeResults
};
