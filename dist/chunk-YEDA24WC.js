import {
  JOURNAL
} from "./chunk-PSPOXQEH.js";
import {
  mergeBaselineComparisons,
  readBaseline,
  withBaseline,
  withWeakening
} from "./chunk-PHVAR2SI.js";
import {
  decideGate,
  readResults
} from "./chunk-O46M6DFL.js";
import {
  maskFor
} from "./chunk-YKP4N2YD.js";
import {
  expand
} from "./chunk-O3UHUGS4.js";
import {
  DEFAULT_OUTPUT_DIR
} from "./chunk-7OOJNVMK.js";
import {
  caseKey
} from "./chunk-H7TP4COP.js";
import {
  RESULTS_FORMAT_VERSION,
  groupBy
} from "./chunk-TFL7N7WZ.js";
import {
  shownPath
} from "./chunk-4Y2AZZ3U.js";
import {
  sum
} from "./chunk-UAUXNGVX.js";
import {
  InputError,
  collectProblems,
  tidyProblems
} from "./chunk-VVQQBEUN.js";

// src/app/merge.ts
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

// src/verdict/merge-shards.ts
var distinct = (items) => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values()
];
var runOf = ({ shard, agent }) => shard ? `one of ${shard.total} shards of plan ${shard.plan} for ${agent}` : `a whole run for ${agent}`;
var fault = (message, remedy) => ({ cause: "missing evidence", message, remedy });
function largestRun(files) {
  const runs = files.map(
    (one) => one.results.shard ? files.filter(({ results }) => runOf(results) === runOf(one.results)) : [one]
  );
  const weight = (run) => run[0]?.results.shard ? run.length : 0;
  return runs.reduce((largest, run) => weight(run) > weight(largest) ? run : largest);
}
function* shardFaults({ total }, files) {
  const missing = [];
  for (let index = 1; index <= total; index++) {
    const names = files.filter(({ results }) => results.shard?.index === index).map(({ file }) => file);
    if (names.length === 0) missing.push(`${index}/${total}`);
    if (names.length > 1) {
      yield fault(
        `Shard ${index}/${total} is given ${names.length} times: ${names.join(", ")}.`,
        "Give each results file once, and each job a shard of its own."
      );
    }
  }
  if (missing.length === 0) return;
  yield fault(
    missing.length === 1 ? `Shard ${missing[0]} is missing.` : `Shards ${missing.join(", ")} are missing.`,
    "Find out why that job left no results, and run it again."
  );
}
function* originFaults(files) {
  const facts = files.flatMap(
    ({ file, results }) => Object.entries(results.shard?.origin ?? {}).map(([what, value]) => ({ file, what, value }))
  );
  for (const [first, ...rest] of groupBy(facts, ({ what }) => what)) {
    const other = rest.find(({ value }) => value !== first.value);
    if (!other) continue;
    yield fault(
      `The shards differ in ${first.what}: ${first.value} in ${first.file}, and ${other.value} in ${other.file}.`,
      "Run every shard on the same code and with the same options, and remove the results of earlier runs."
    );
  }
}
function mergeWeakening(parts) {
  if (!parts[0]) return void 0;
  return {
    base: parts[0].base,
    findings: distinct(parts.flatMap(({ findings }) => findings)),
    unreadable: parts.find(({ unreadable }) => unreadable)?.unreadable,
    blocks: parts.some(({ blocks }) => blocks)
  };
}
function mergeAccounts(parts) {
  const present = (key) => parts.map((part) => part[key]).filter((value) => value !== void 0 && value !== null);
  const [inventories, recordings, partial] = [present("inventory"), present("recordings"), present("partial")];
  return {
    agent: parts[0]?.agent ?? "",
    startedAt: present("startedAt").sort()[0],
    seconds: Math.max(...present("seconds")),
    problems: tidyProblems(present("problems").flat()),
    inventory: inventories[0] && {
      agents: distinct(inventories.flatMap(({ agents }) => agents)),
      tools: distinct(inventories.flatMap(({ tools }) => tools)),
      silent: inventories[0].silent
    },
    recordings: recordings[0] && {
      folder: recordings[0].folder,
      replayed: sum(recordings.map(({ replayed }) => replayed)),
      live: sum(recordings.map(({ live }) => live))
    },
    partial: partial[0],
    metricFiles: present("metricFiles")[0] && distinct(present("metricFiles").flat()),
    baseline: mergeBaselineComparisons(present("baseline")),
    weakening: mergeWeakening(present("weakening"))
  };
}
function mergeShards(files) {
  const formatVersion = RESULTS_FORMAT_VERSION;
  const unstarted = files.filter(({ results }) => results.verdict === "error");
  const started = files.filter((one) => !unstarted.includes(one));
  if (started.length === 0) {
    const accounts2 = mergeAccounts(files.map(({ results }) => results));
    return { results: { formatVersion, verdict: "error", ...accounts2, cases: [], faults: [] }, planned: [] };
  }
  const run = largestRun(started);
  const first = run[0];
  const stamp = first.results.shard;
  const parts = [...new Map(run.map(({ results }) => [results.shard?.index, results])).values()];
  const strangers = started.filter((one) => !run.includes(one));
  const own = [
    ...unstarted.map(
      ({ file }) => fault(`The run of ${file} could not start.`, "Fix its errors, and run it again.")
    ),
    ...strangers.map(
      ({ file, results }) => fault(
        `${file} does not belong with ${first.file}: it is ${runOf(results)}, and that is ${runOf(first.results)}.`,
        "Merge only the shards of one run: the same agent, eval sets, config, options and number of shards."
      )
    ),
    ...stamp ? shardFaults(stamp, run) : [],
    ...originFaults(run),
    ...run.filter(({ results }) => results.partial).map(
      ({ file }) => fault(`${file} is a partial verdict: some planned cases were not run.`, "Run without --only-failed.")
    )
  ];
  const found = parts.flatMap(({ cases: cases2 }) => cases2);
  const planned = stamp?.cases ?? found.map(caseKey);
  const positions = new Map(planned.map((key, position) => [key, position]));
  const cases = found.sort((a, b) => (positions.get(caseKey(a)) ?? 0) - (positions.get(caseKey(b)) ?? 0));
  const gate = decideGate(planned, cases, distinct([...own, ...parts.flatMap(({ faults }) => faults)]));
  const accounts = mergeAccounts([...parts, ...unstarted.map(({ results }) => results)]);
  const verdict = accounts.weakening?.blocks ? "failed" : gate.verdict;
  return { results: { formatVersion, verdict, ...accounts, cases, faults: distinct(gate.faults) }, planned };
}

// src/app/merge.ts
var isShard = (file) => Boolean(collectProblems([], () => readResults(file))?.shard);
function resultsIn(path) {
  const all = expand(path, ["**/results.json"], { hidden: true });
  const own = all.filter((file) => resolve(file) === resolve(path, "results.json"));
  return own.length > 0 && !all.some((file) => file !== own[0] && isShard(file)) ? own : all;
}
function readFinished(path) {
  const file = shownPath(path);
  if (!existsSync(join(dirname(path), JOURNAL))) return { file, results: readResults(path) };
  const message = `A later run in this folder has not finished, as ${JOURNAL} shows, so these results are out of date. Wait for it, or run it again.`;
  throw InputError.of(message, { file });
}
function readAll(given) {
  const problems = [];
  const saved = given.flatMap((path) => {
    const files = resultsIn(path);
    if (files.length === 0) {
      const message = `"${path}" holds no results.json. Check that the shards ran, and that their results were uploaded and downloaded.`;
      problems.push({ severity: "error", message });
    }
    return files.flatMap((file) => collectProblems(problems, () => readFinished(file)) ?? []);
  });
  if (problems.length > 0) throw new InputError(problems);
  return saved;
}
function refuseToOverwrite(saved, folder) {
  const target = saved.find(({ file }) => resolve(file) === resolve(join(folder, "results.json")));
  if (!target || saved.length === 1 && !target.results.shard) return;
  const message = 'The merged results would replace this file. Set "output-dir" to another folder.';
  throw InputError.of(message, { file: target.file });
}
function mergeSaved(merge) {
  const saved = readAll(merge.files);
  refuseToOverwrite(saved, merge.outputDir ?? DEFAULT_OUTPUT_DIR);
  const { results, planned } = mergeShards(saved);
  if (results.verdict === "error") return results;
  const compared = merge.baseline ? withBaseline(results, readBaseline(merge.baseline), maskFor(process.env), planned) : results;
  if (!merge.failOnWeakening) return compared;
  const unreadable = 'These results were not compared with a base. Set "base" on the runs that make them.';
  return withWeakening(compared, compared.weakening ?? { base: "the base", findings: [], unreadable }, true);
}

export {
  mergeSaved
};
