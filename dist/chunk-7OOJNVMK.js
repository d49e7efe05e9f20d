import {
  patternProblem,
  userData
} from "./chunk-CEQBYYKN.js";
import {
  snakeCase
} from "./chunk-JH5XPA4X.js";
import {
  InputError
} from "./chunk-VVQQBEUN.js";

// src/app/options.ts
import * as z4 from "./vendor/zod.js";

// src/formats/gate-settings.ts
import * as z3 from "./vendor/zod.js";

// src/formats/artifacts.ts
import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { lookup } from "./vendor/mrmime.js";
import * as z from "./vendor/zod.js";
var artifactsSchema = z.record(
  z.string(),
  z.strictObject({
    text: z.string().optional(),
    file: z.string().optional(),
    mimeType: z.string().optional()
  }).refine(({ text: text2, file }) => text2 === void 0 !== (file === void 0), {
    error: 'An artifact needs either a "text" or a "file".'
  })
);
var MAX_ARTIFACT_MEGABYTES = 20;
function toArtifacts(artifacts, node) {
  return Object.entries(artifacts).map(([name, { text: text2, file, mimeType }]) => {
    if (file === void 0 && !mimeType) return [name, { text: text2 }];
    const bytes = file === void 0 ? Buffer.from(text2 ?? "") : readArtifact(file, node.nearest(name, "file"));
    const type = mimeType ?? lookup(file ?? name) ?? "application/octet-stream";
    return [name, { inlineData: { mimeType: type, data: bytes.toString("base64") } }];
  });
}
function readArtifact(file, node) {
  const path = resolve(dirname(node.place.file), file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.size <= MAX_ARTIFACT_MEGABYTES * 2 ** 20) return readFileSync(path);
  node.error(
    stats?.isFile() ? `"${file}" is larger than the limit of ${MAX_ARTIFACT_MEGABYTES} MiB. Use a smaller file.` : `There is no file "${file}". The path starts from this file's folder.`
  );
  return Buffer.alloc(0);
}

// src/formats/mocks.ts
import * as z2 from "./vendor/zod.js";
var toolMockSchema = z2.strictObject({
  name: z2.string().min(1),
  args: userData.default({}),
  response: z2.unknown().optional(),
  error: z2.string().optional()
}).refine(({ response, error: error2 }) => response === void 0 !== (error2 === void 0), {
  error: 'A mock needs either a "response" or an "error".'
});
var mocksSchema = z2.strictObject({
  tools: z2.array(toolMockSchema).default([]),
  recorded: z2.boolean().optional(),
  strict: z2.boolean().optional()
});

// src/formats/gate-settings.ts
var MAX_RUNS = 1e3;
var MAX_TIMEOUT_SECONDS = 86400;
var pattern = z3.string().superRefine((written, context) => {
  const problem = patternProblem(written);
  if (problem) context.addIssue(problem);
});
var gateSchema = z3.strictObject({
  thresholds: z3.record(z3.string(), z3.number()).default({}),
  skip: z3.array(z3.strictObject({ metric: z3.string(), reason: z3.string().trim().min(1) })).default([]),
  numRuns: z3.int().min(1).max(MAX_RUNS).optional(),
  timeout: z3.number().positive().max(MAX_TIMEOUT_SECONDS).optional(),
  maxModelCalls: z3.int().min(1).optional(),
  nestedCalls: z3.union([z3.boolean(), z3.record(z3.string(), z3.boolean())]).default({}),
  textOnly: z3.array(z3.string()).default([]),
  mocks: mocksSchema.optional(),
  artifacts: artifactsSchema.default({}),
  volatile: z3.strictObject({ keys: z3.array(z3.string().min(1)).default([]), patterns: z3.array(pattern).default([]) }).optional(),
  // The metrics that use these two have their schemas.
  rules: z3.unknown().optional(),
  trajectory: z3.unknown().optional()
});

// src/app/options.ts
var DEFAULT_TIMEOUT_SECONDS = 300;
var DEFAULT_PARALLELISM = 64;
var DEFAULT_OUTPUT_DIR = ".adk-gate";
var LAST_RUN = "last-run.json";
var text = z4.string({ error: "text" });
var flag = z4.union([z4.boolean(), z4.stringbool()], { error: "true or false" });
function wholeNumber(most) {
  const error2 = `a whole number from 1 to ${most}`;
  return z4.coerce.number({ error: error2 }).int({ error: error2 }).min(1, { error: error2 }).max(most, { error: error2 });
}
var error = `a number of seconds, at most ${MAX_TIMEOUT_SECONDS}`;
var seconds = z4.coerce.number({ error }).positive({ error }).max(MAX_TIMEOUT_SECONDS, { error });
var aPart = { error: "a part and a total, such as 2/8" };
var shard = z4.string(aPart).regex(/^\s*\d+\s*\/\s*\d+\s*$/, aPart).transform((written) => written.split("/").map(Number)).transform(([index = 0, total = 0]) => ({ index, total })).refine(({ index, total }) => index >= 1 && index <= total && total <= 1e3, aPart);
var OPTIONS = {
  config: {
    value: "file",
    description: "The eval config. Default: test_config.json beside each eval set, else ADK's default criteria.",
    adkFlag: "config_file_path",
    schema: text
  },
  python: {
    value: "path",
    description: "The Python that has google-adk. Default: the active or nearest virtual environment, else PATH.",
    schema: text
  },
  outputDir: {
    value: "folder",
    description: `Where results and reports go. Default: ${DEFAULT_OUTPUT_DIR}, or for the action a temporary folder.`,
    schema: text
  },
  numRuns: {
    value: "n",
    description: "How many times to run each case. Default: the config's, else 1.",
    adkFlag: "num_runs",
    schema: wholeNumber(MAX_RUNS)
  },
  parallelism: {
    value: "n",
    description: `The most conversations at once. Default: the config's, else ${DEFAULT_PARALLELISM} if memory allows.`,
    schema: wholeNumber(1e4)
  },
  timeout: {
    value: "seconds",
    description: `The time limit for a case, and for a call of a custom metric. Default: ${DEFAULT_TIMEOUT_SECONDS}.`,
    schema: seconds
  },
  isolation: {
    value: "level",
    description: '"case" (default) gives each case fresh modules and services; "process" gives it a new process.',
    schema: z4.enum(["case", "process"], { error: '"case" or "process"' })
  },
  judgeModel: {
    value: "model",
    description: "The model of every judge, whatever the config says.",
    schema: text
  },
  agentName: {
    value: "name",
    description: "Evaluate this sub-agent instead of the root, or this app of an API server.",
    schema: text
  },
  start: {
    value: "command",
    description: "For an agent at a URL: a shell command that starts its server. It is stopped afterwards.",
    schema: text
  },
  recordings: {
    value: "folder",
    description: "Where recorded model calls are kept.",
    schema: text
  },
  mode: {
    value: "mode",
    description: 'What to do with recordings: "live" (default), "record", "replay" or "cache".',
    schema: z4.enum(["live", "record", "replay", "cache"], { error: '"live", "record", "replay" or "cache"' })
  },
  shard: {
    value: "i/n",
    description: 'Run only this part of the plan, such as 2/8. Merge the parts with "report".',
    schema: shard
  },
  baseline: {
    value: "file",
    description: "A results.json of the base branch, to show what changed. It never excuses a failure.",
    schema: text
  },
  base: {
    value: "ref",
    description: "Report what weakens the gate since this git commit. Default for the action: the pull request's base.",
    schema: text
  },
  failOnWeakening: {
    description: "Block if the gate was weakened, or if the base cannot be read.",
    schema: flag
  },
  printDetailedResults: {
    description: "Print every metric's status, score and threshold.",
    adkFlag: "print_detailed_results",
    schema: flag
  }
};
var kebabCase = (name) => snakeCase(name).replaceAll("_", "-");
function parseOptions(specs, given, spell = kebabCase) {
  const problems = [];
  const values = Object.entries(specs).flatMap(([name, { schema }]) => {
    const value = given(name);
    if (value === void 0 || value === "") return [];
    const { data, error: wrong } = schema.safeParse(value);
    const message = `The option "${spell(name)}" must be ${wrong?.issues[0]?.message}, not ${JSON.stringify(value)}.`;
    if (wrong) problems.push({ severity: "error", message });
    return [[name, data]];
  });
  if (problems.length > 0) throw new InputError(problems);
  return Object.fromEntries(values);
}

export {
  toArtifacts,
  gateSchema,
  DEFAULT_TIMEOUT_SECONDS,
  DEFAULT_PARALLELISM,
  DEFAULT_OUTPUT_DIR,
  LAST_RUN,
  OPTIONS,
  kebabCase,
  parseOptions
};
