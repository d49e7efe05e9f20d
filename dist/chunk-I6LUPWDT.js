import {
  DEFAULT_TIMEOUT_SECONDS,
  MAX_RUNS,
  MAX_SHARDS,
  MAX_TIMEOUT_SECONDS
} from "./chunk-DVQH7PRT.js";
import {
  kebabCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/options/options.ts
import * as z from "./vendor/zod.js";
var DEFAULT_PARALLELISM = 64;
var DEFAULT_OUTPUT_DIR = ".adk-gate";
var DEFAULT_SCORE_OUTPUT_DIR = `${DEFAULT_OUTPUT_DIR}/rescored`;
var DEFAULT_MEASURE_OUTPUT_DIR = `${DEFAULT_OUTPUT_DIR}/measured`;
var DEFAULT_COMPARE_OUTPUT_DIR = `${DEFAULT_OUTPUT_DIR}/compared`;
var DEFAULT_AUDIT_OUTPUT_DIR = `${DEFAULT_OUTPUT_DIR}/audited`;
var DEFAULT_CALIBRATE_OUTPUT_DIR = `${DEFAULT_OUTPUT_DIR}/calibrated`;
var DEFAULT_MEASURED_RUNS = 10;
var DEFAULT_JUDGE_SAMPLE = 100;
var DEFAULT_MIN_AGREEMENT = 0.8;
var text = z.string({ error: "text" });
var onOrOff = z.union([z.boolean(), z.stringbool()], { error: "true or false" });
function upTo(most, least = 1) {
  const error2 = `a whole number from ${least} to ${most}`;
  return z.coerce.number({ error: error2 }).int({ error: error2 }).min(least, { error: error2 }).max(most, { error: error2 });
}
var error = `a number of seconds, at most ${MAX_TIMEOUT_SECONDS}`;
var seconds = z.coerce.number({ error }).positive({ error }).max(MAX_TIMEOUT_SECONDS, { error });
var anAmount = { error: "a number of dollars above 0, such as 2.50" };
var dollars = z.coerce.number(anAmount).positive(anAmount);
var aShare = { error: "a share from 0 to 1, such as 0.9" };
var share = z.coerce.number(aShare).min(0, aShare).max(1, aShare);
var aboveChance = { error: "a share above 0.5 and below 1, such as 0.9" };
var agreement = z.coerce.number(aboveChance).gt(0.5, aboveChance).lt(1, aboveChance);
var aPart = { error: "a part and a total, such as 2/8" };
var shard = z.string(aPart).regex(/^\s*\d+\s*\/\s*\d+\s*$/, aPart).transform((written) => written.split("/").map(Number)).transform(([index = 0, total = 0]) => ({ index, total })).refine(({ index, total }) => index >= 1 && index <= total && total <= MAX_SHARDS, aPart);
var OPTIONS = {
  config: {
    value: "file",
    description: "The eval config. Default: test_config.json beside each eval set, else ADK's default criteria.",
    adkFlag: "config_file_path",
    describedFor: {
      calibrate: "The eval config. Default: that of the results, else test_config.json beside the eval set or the labels.",
      audit: "The eval config. Default: the one that the run had.",
      capture: "The config whose tool mocks and limits apply. Default: test_config.json beside the eval set."
    },
    schema: text,
    usedBy: ["eval", "compare", "score", "audit", "calibrate", "capture", "library"],
    shards: "in the plan",
    inRerun: "with its value"
  },
  python: {
    value: "path",
    description: "The Python that has google-adk. Default: the active or nearest virtual environment, else PATH.",
    schema: text,
    usedBy: ["eval", "compare", "score", "audit", "calibrate", "capture", "library"],
    shards: "may differ",
    inRerun: "with its value"
  },
  outputDir: {
    value: "folder",
    description: `Where results and reports go. Default: ${DEFAULT_OUTPUT_DIR}, or for the action a temporary folder.`,
    describedFor: {
      calibrate: `Where the reports go. Default: ${DEFAULT_CALIBRATE_OUTPUT_DIR}.`,
      measure: `Where the reports of the measured runs go. Default: ${DEFAULT_MEASURE_OUTPUT_DIR}.`,
      compare: `Where the comparison and each variant's results go. Default: ${DEFAULT_COMPARE_OUTPUT_DIR}.`,
      score: `Where results and reports go. Default: ${DEFAULT_SCORE_OUTPUT_DIR}.`,
      audit: `Where the audit's reports go. Default: ${DEFAULT_AUDIT_OUTPUT_DIR}.`,
      library: "Where results and reports go. Default: nothing is written."
    },
    schema: text,
    usedBy: ["eval", "compare", "score", "audit", "calibrate", "report", "library"],
    shards: "may differ"
  },
  numRuns: {
    value: "n",
    description: "How many times to run each case. Default: the config's, else 1.",
    describedFor: {
      measure: `How many times to run each case, whatever the config says. Default: ${DEFAULT_MEASURED_RUNS}.`,
      score: "How many saved runs each case must have. All saved runs count. Default: the config's, else 1.",
      audit: 'With "leave-out": how many times a case is run for each omission. Default: as in the saved run.',
      capture: "Run each prompt this many times, and expect what the runs have in common. Default: 1."
    },
    adkFlag: "num_runs",
    schema: upTo(MAX_RUNS),
    usedBy: ["eval", "compare", "score", "audit", "capture", "library"],
    shards: "in the plan",
    inRerun: "with its value"
  },
  parallelism: {
    value: "n",
    description: `The most conversations at once. Default: the config's, else ${DEFAULT_PARALLELISM} if memory allows.`,
    describedFor: {
      calibrate: `The most turns that each judge is asked about at once. Default: ${DEFAULT_PARALLELISM}.`
    },
    schema: upTo(1e4),
    usedBy: ["eval", "compare", "audit", "calibrate", "capture", "library"],
    shards: "may differ"
  },
  timeout: {
    value: "seconds",
    description: `The seconds allowed for one run of a case, and for one call of a custom metric. Default: ${DEFAULT_TIMEOUT_SECONDS}.`,
    schema: seconds,
    usedBy: ["eval", "compare", "score", "audit", "capture", "library"],
    shards: "in the plan",
    inRerun: "with its value"
  },
  maxCost: {
    value: "dollars",
    description: "Start no more model calls once this many US dollars are spent. Each shard may spend as much.",
    describedFor: {
      calibrate: "Start no more calls to judges once this many US dollars are spent on all of them.",
      score: "Start no more calls to judges once this many US dollars are spent.",
      capture: "Start no more model calls once this many US dollars are spent.",
      audit: "Start no more model calls once this many US dollars are spent.",
      compare: "Start no more model calls once this many US dollars are spent on all the variants."
    },
    schema: dollars,
    usedBy: ["eval", "compare", "score", "audit", "calibrate", "capture", "library"],
    shards: "may differ",
    inRerun: "with its value"
  },
  isolation: {
    value: "level",
    description: '"case" (default) gives each case fresh modules and services. "process" starts Python or Node anew for each.',
    schema: z.enum(["case", "process"], { error: '"case" or "process"' }),
    usedBy: ["eval", "compare", "audit", "library"],
    shards: "may differ",
    inRerun: "with its value"
  },
  judgeModel: {
    value: "model",
    description: "The model of every judge, whatever the config says.",
    schema: text,
    usedBy: ["eval", "compare", "score", "audit", "library"],
    shards: "must agree",
    inRerun: "with its value"
  },
  agentName: {
    value: "name",
    description: "Evaluate this sub-agent instead of the root, or this app of an API server.",
    schema: text,
    usedBy: ["eval", "compare", "audit", "capture", "library"],
    shards: "must agree",
    inRerun: "with its value"
  },
  start: {
    value: "command",
    description: "For an agent at a URL: a shell command that starts its server. It is stopped afterwards.",
    schema: text,
    usedBy: ["eval", "compare", "capture", "library"],
    shards: "may differ",
    inRerun: "without its value"
  },
  tokenCommand: {
    value: "command",
    description: "For an agent at a URL: a shell command that prints a bearer token, run again when that expires.",
    schema: text,
    usedBy: ["eval", "compare", "capture", "library"],
    shards: "may differ",
    inRerun: "without its value"
  },
  recordings: {
    value: "folder",
    description: "Where recorded model calls are kept.",
    schema: text,
    usedBy: ["eval", "compare", "score", "audit", "library"],
    shards: "may differ",
    inRerun: "with its value"
  },
  mode: {
    value: "mode",
    description: 'What to do with recordings: "live" (default), "record", "replay" or "cache".',
    schema: z.enum(["live", "record", "replay", "cache"], { error: '"live", "record", "replay" or "cache"' }),
    usedBy: ["eval", "compare", "score", "audit", "library"],
    shards: "must agree",
    whenUnset: "live",
    inRerun: "with its value"
  },
  shard: {
    value: "i/n",
    description: 'Run only this part of the cases, such as 2/8. Merge the parts with "report".',
    schema: shard,
    usedBy: ["eval", "library"],
    shards: "may differ"
  },
  baseline: {
    value: "file",
    description: "A results.json of the base branch, to show what changed. It never excuses a failure.",
    schema: text,
    usedBy: ["eval", "report", "library"],
    shards: "may differ"
  },
  base: {
    value: "ref",
    description: "Report what weakens the gate since this git commit. Default for the action: the pull request's base.",
    describedFor: { library: "Report what weakens the gate since this git commit." },
    schema: text,
    usedBy: ["eval", "library"],
    shards: "may differ"
  },
  failOnWeakening: {
    description: "Block if the gate was weakened, or could not be fully compared with the base.",
    schema: onOrOff,
    usedBy: ["eval", "report", "library"],
    shards: "may differ"
  },
  runOnBase: {
    description: "Run the cases that block on the base commit's agent too. It never changes the verdict.",
    describedFor: { measure: "Only for eval, since nothing blocks here." },
    schema: onOrOff,
    usedBy: ["eval", "library"],
    shards: "may differ"
  },
  minCaught: {
    value: "share",
    description: "For an audit: fail unless the checks catch this share of the spoilings, such as 0.9.",
    schema: share,
    usedBy: ["audit"],
    shards: "may differ"
  },
  judgeSample: {
    value: "n",
    description: `For an audit: the most spoilings that judges are asked about. Default: ${DEFAULT_JUDGE_SAMPLE}.`,
    schema: upTo(1e6, 0),
    usedBy: ["audit"],
    shards: "may differ"
  },
  leaveOut: {
    description: "For an audit: run the agent without each tool and paragraph, to find what no case protects.",
    schema: onOrOff,
    usedBy: ["audit"],
    shards: "may differ"
  },
  minAgreement: {
    value: "share",
    description: `For a calibration: fail unless the judge is shown to agree on this share of the bad answers, and of the good ones. Default: ${DEFAULT_MIN_AGREEMENT}, which is only reported.`,
    schema: agreement,
    usedBy: ["calibrate"],
    shards: "may differ"
  },
  printDetailedResults: {
    description: "Print every metric's status, score and threshold.",
    adkFlag: "print_detailed_results",
    schema: onOrOff,
    usedBy: ["eval", "score", "report"],
    shards: "may differ"
  }
};
var ALL_OPTIONS = Object.entries(OPTIONS);
var optionsOf = (user) => Object.fromEntries(
  ALL_OPTIONS.filter(([, { usedBy }]) => usedBy.includes(user === "measure" ? "eval" : user)).map(
    ([name, spec]) => [name, { ...spec, description: spec.describedFor?.[user] ?? spec.description }]
  )
);
var optionsToAgreeOn = (user, options) => Object.fromEntries(
  ALL_OPTIONS.filter(([, { usedBy, shards }]) => usedBy.includes(user) && shards === "must agree").map(
    ([name, { whenUnset = "not set" }]) => {
      const value = options[name] ?? whenUnset;
      return [kebabCase(name), typeof value === "string" ? value : stringifyJson(value)];
    }
  )
);
var flagsToRerun = (options) => ALL_OPTIONS.flatMap(([name, { inRerun }]) => {
  const value = options[name];
  if (!inRerun || value === void 0) return [];
  const text2 = typeof value === "string" ? value : stringifyJson(value);
  return [`--${kebabCase(name)}`, inRerun === "with its value" ? text2 : "YOUR_COMMAND"];
});

export {
  DEFAULT_PARALLELISM,
  DEFAULT_OUTPUT_DIR,
  DEFAULT_SCORE_OUTPUT_DIR,
  DEFAULT_MEASURE_OUTPUT_DIR,
  DEFAULT_COMPARE_OUTPUT_DIR,
  DEFAULT_AUDIT_OUTPUT_DIR,
  DEFAULT_CALIBRATE_OUTPUT_DIR,
  DEFAULT_MEASURED_RUNS,
  DEFAULT_JUDGE_SAMPLE,
  DEFAULT_MIN_AGREEMENT,
  onOrOff,
  OPTIONS,
  optionsOf,
  optionsToAgreeOn,
  flagsToRerun
};
