#!/usr/bin/env node
import {
  addFlags,
  callerWith,
  inquireAtTerminal,
  once,
  readFlags,
  runAtTerminal
} from "./chunk-COIPSYBM.js";
import {
  EXIT,
  print,
  printDiff,
  printProblems,
  quoted
} from "./chunk-4VEKLLK6.js";
import "./chunk-NSAZJECF.js";
import {
  terminalAudience,
  terminalWidth,
  usesColor
} from "./chunk-Q3BFFFWW.js";
import {
  outlineOf
} from "./chunk-3SFKEFDZ.js";
import "./chunk-4B22L4LA.js";
import "./chunk-WABZDRL7.js";
import "./chunk-Q2Q3PUQB.js";
import "./chunk-NL2X6JDZ.js";
import {
  catchInterruption
} from "./chunk-ITQTUAJP.js";
import "./chunk-3ZNNZKFQ.js";
import {
  DEFAULT_AUDIT_OUTPUT_DIR,
  DEFAULT_CALIBRATE_OUTPUT_DIR,
  DEFAULT_COMPARE_OUTPUT_DIR,
  DEFAULT_MEASURE_OUTPUT_DIR,
  DEFAULT_SCORE_OUTPUT_DIR
} from "./chunk-I6LUPWDT.js";
import {
  readText
} from "./chunk-YGFORSRB.js";
import "./chunk-DVQH7PRT.js";
import {
  renderMeasured
} from "./chunk-WZW34PB3.js";
import "./chunk-NJEFH3IL.js";
import "./chunk-52JZU4FW.js";
import "./chunk-YHIYA6ID.js";
import "./chunk-3QT2SQOP.js";
import "./chunk-75IIMJOJ.js";
import {
  spendingLine
} from "./chunk-LNLC6BHV.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import {
  Root
} from "./chunk-LV3CQKP4.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import "./chunk-Q4ZTR7KJ.js";
import {
  formatCall
} from "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import {
  InputError,
  isError,
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import {
  getText
} from "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  clip,
  count
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/cli/program.ts
import { Command, CommanderError } from "./vendor/commander.js";

// package.json
var package_default = {
  name: "adk-gate",
  version: "1.0.0",
  description: "Runs Google ADK eval sets against an agent and gates merges.",
  license: "Apache-2.0",
  type: "module",
  imports: {
    "#yaml": "yaml"
  },
  engines: {
    node: ">=20.20"
  },
  bin: {
    "adk-gate": "dist/bin.js"
  },
  exports: {
    ".": {
      types: "./dist/types/index.d.ts",
      default: "./dist/index.js"
    },
    "./vitest": {
      types: "./dist/types/library/test-cases/vitest.d.ts",
      default: "./dist/vitest.js"
    },
    "./jest": {
      types: "./dist/types/library/test-cases/jest.d.cts",
      default: "./dist/jest.cjs"
    },
    "./schemas/*": "./schemas/*"
  },
  typesVersions: {
    "*": {
      jest: [
        "./dist/types/library/test-cases/jest.d.cts"
      ]
    }
  },
  files: [
    "dist",
    "!**/__pycache__",
    "schemas"
  ],
  scripts: {
    bundle: "jiti scripts/bundle.ts",
    generate: "jiti scripts/generate.ts",
    venv: "jiti scripts/venv.ts",
    test: "node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js",
    "test:quick": "npm test -- --config=jest.quick.config.js",
    "test:browser": "npm test -- --roots=__tests__/browser --testPathIgnorePatterns=/node_modules/",
    "test:windows": "jiti scripts/test-windows.ts",
    bench: "jiti scripts/venv.ts eval && jiti bench/bench.ts",
    "bench:watch": "jiti scripts/venv.ts plain && jiti bench/watch.ts",
    "bench:track-record": "jiti bench/track-record/bench.ts",
    "bench:compare": "jiti bench/compare/bench.ts",
    record: "jiti scripts/venv.ts eval && jiti __tests__/conformance/record.ts",
    typecheck: "node node_modules/typescript/bin/tsc && node node_modules/typescript/bin/tsc -p src/reports/html/page && node node_modules/typescript/bin/tsc -p src/commands/compare/reports/html/page",
    lint: "oxlint --type-aware --deny-warnings",
    format: "prettier --write .",
    "check:levels": "depcruise src",
    "check:dist": "jiti scripts/check-dist.ts",
    sample: "jiti scripts/venv.ts plain && jiti scripts/sample.ts safe",
    "sample:failing": "jiti scripts/venv.ts plain && jiti scripts/sample.ts unsafe"
  },
  devDependencies: {
    "@a2a-js/sdk": "1.3.0",
    "@actions/core": "3.0.1",
    "@actions/expressions": "0.3.61",
    "@actions/github": "9.1.1",
    "@anthropic-ai/sdk": "1.25.0",
    "@exodus/bytes": "1.16.0",
    "@google/adk": "2.0.0",
    "@google/adk-devtools": "2.0.0",
    "@google/genai": "3.12.0",
    "@huggingface/jinja": "0.5.13",
    "@humanwhocodes/momoa": "3.3.15",
    "@jest/globals": "30.5.2",
    "@octokit/openapi": "24.0.0",
    "@pydantic/genai-prices": "0.1.13",
    "@secretlint/secretlint-rule-preset-recommend": "12.0.0",
    "@secretlint/types": "12.0.0",
    "@swc/core": "1.16.32",
    "@types/node": "20.19.43",
    "adk-oldest": "npm:@google/adk@0.2.5",
    ajv: "8.21.0",
    "ajv-formats": "3.0.1",
    commander: "14.0.3",
    "csv-parse": "7.0.3",
    "csv-stringify": "6.9.0",
    "dependency-cruiser": "17.4.3",
    diff: "10.0.1",
    esbuild: "0.28.2",
    "eventsource-parser": "3.1.2",
    "fast-check": "4.11.1",
    "fastest-levenshtein": "1.0.16",
    "get-tsconfig": "4.14.8",
    "google-auth-library": "10.9.1",
    "import-meta-resolve": "4.2.0",
    jest: "30.5.2",
    jiti: "2.7.0",
    jstat: "1.9.6",
    knip: "6.56.0",
    "lossless-json": "4.3.3",
    marked: "18.4.5",
    mrmime: "2.0.1",
    munkres: "2.0.4",
    openai: "6.49.0",
    oxlint: "1.100.0",
    "oxlint-tsgolint": "7.1.2000",
    "p-limit": "7.3.3",
    picocolors: "1.1.1",
    "playwright-core": "1.66.1",
    preact: "11.3.0",
    prettier: "3.10.3",
    "shell-quote": "1.12.1",
    "smol-toml": "1.9.1",
    "stream-chain": "4.4.2",
    "stream-json": "3.9.0",
    tinyglobby: "0.2.17",
    tsx: "4.23.18",
    typescript: "7.1.2",
    "typescript-6": "npm:typescript@6.0.3",
    "undici-7": "npm:undici@7.30.4",
    vitest: "4.1.12",
    xmlbuilder: "15.1.1",
    yaml: "2.9.1",
    zod: "4.6.7"
  }
};

// src/cli/audit.ts
var EXAMPLES = `
Examples:
  adk-gate audit .adk-gate/results.json
  adk-gate audit .adk-gate/results.json --config evals/eval_config.json --min-caught 0.9
  adk-gate audit .adk-gate/results.json --add-checks

Exit codes: 0 done, 1 below --min-caught, 2 could not start or finish, 130 interrupted.`;
function addAuditCommand(program) {
  const command = program.command("audit").description("Spoil the passing conversations of a run, and show which slips the checks would miss.").argument("<results>", "A results.json, or one of ADK's result files.").argument(
    "[evalset...]",
    "Default: those that were planned, or for ADK's file the expectations saved in it."
  ).option("--add-checks", "Write the suggested checks into the eval sets and the config.").addHelpText("after", EXAMPLES);
  addFlags(command, "audit").action(async (saved, evalsets, flags) => {
    const { runAudit } = await import("./audit-AARANGMH.js");
    const options = readFlags("audit", flags, DEFAULT_AUDIT_OUTPUT_DIR);
    await inquireAtTerminal(runAudit, { ...options, saved, evalsets, addChecks: flags.addChecks === true });
  });
}

// src/cli/calibrate.ts
var EXAMPLES2 = `
Examples:
  adk-gate calibrate evals/labels.json
  adk-gate calibrate labels.csv --config evals/test_config.json --min-agreement 0.9
  adk-gate calibrate evals/labels.json --judge-model gemini-3.5-flash --judge-model openai/gpt-5-mini
  adk-gate calibrate .adk-gate/results.json

Exit codes: 0 measured; 1 min-agreement is not shown to be met, or a judge could not be asked to the end;
2 could not start or finish; 130 interrupted.`;
function addCalibrateCommand(program) {
  const command = program.command("calibrate").description("Measure how often a judge passes bad answers and fails good ones.").argument("<file...>", "Labels, as JSON or CSV. A results.json gives a first figure from spoilings.").option(
    "--judge-model <model>",
    "A model to try as the judge. Repeat it to find the cheapest that is good enough. Default: that of the results, else the config's.",
    (model, earlier) => [...earlier ?? [], model]
  ).option(
    "--agent <agent>",
    "The agent whose .env file or code says where judges are reached. It runs no case. Default: that of the results, if any.",
    once
  ).addHelpText("after", EXAMPLES2);
  addFlags(command, "calibrate").action(
    async (files, flags) => {
      const { runCalibrate } = await import("./calibrate-J6FPPMKE.js");
      const options = readFlags("calibrate", flags, DEFAULT_CALIBRATE_OUTPUT_DIR);
      await inquireAtTerminal(runCalibrate, {
        ...options,
        files,
        agent: flags.agent,
        judgeModels: flags.judgeModel
      });
    }
  );
}

// src/cli/capture.ts
import * as consumers from "node:stream/consumers";
var EXAMPLES3 = `
Examples:
  adk-gate capture agents/home evals/home.evalset.json "Warm the bedroom" "Is the oven on?"
  adk-gate capture agents/home evals/home.evalset.json --conversation "Warm the bedroom" "A bit less"
  adk-gate capture agents/home evals/home.evalset.json --num-runs 5 "Warm the bedroom"
  adk-gate capture agents/home evals/home.evalset.json --from prompts.txt
  adk-gate capture agents/home evals/home.evalset.json --from session.json
  adk-gate capture agents/home evals/home.evalset.json --from agents/home/.adk/session.db --session 3f2a

With no prompt and no --from, prompts are read from standard input, one a line.
Exit codes: 0 all captured, 1 some were left out, 2 could not start, 130 interrupted.`;
var ONE_WORD = /^[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+$/u;
function addCaptureCommand(program) {
  const command = program.command("capture").description("Add cases to an eval set, with what the agent does today as what is expected.").argument("<agent>", "The agent's folder, file or URL.").argument("<evalset>", "The eval set file. It is created if it is missing.").argument("[prompt...]", "What the user says. Each prompt becomes a case.").option(
    "--from <path>",
    'A text file with one prompt a line, a .json session exported from "adk web", a folder of those, or a session.db.',
    once
  ).option(
    "--session <id>",
    'A session of the database, by the start of its id, or "all". Repeatable. Default: list the sessions.',
    (id, earlier) => [...earlier ?? [], id]
  ).option("--conversation", "Make the prompts the turns of one case.").addHelpText("after", EXAMPLES3);
  addFlags(command, "capture").action(
    async (agent, file, prompts, flags) => {
      if (!/\.jsonc?$/i.test(file)) {
        throw InputError.of(
          `"${file}" is no name for an eval set. Name a file that ends in .evalset.json, then the prompts.`
        );
      }
      const interruption = new AbortController();
      const {
        added,
        problems,
        choices,
        spent = []
      } = await capture(agent, file, prompts, flags, interruption);
      if (choices) {
        print(...choices, "");
        throw InputError.of(
          "Nothing was captured yet. Add --session ID for each session that you want, or --session all."
        );
      }
      for (const one of added) print(one.id, ...caseLines(one), "");
      printProblems(problems);
      const cost = spendingLine(spent);
      if (cost) print(cost);
      if (added.length > 0) {
        const next = ["adk-gate", "eval", agent, file, ...flags.config ? ["--config", flags.config] : []].map(quoted).join(" ");
        print(
          `Added ${count(added.length, "case")} to ${file}. Correct what the agent got wrong, then run:`,
          `  ${next}`
        );
      }
      process.exitCode = EXIT[interruption.signal.aborted ? "interrupted" : problems.some(isError) ? "failed" : "passed"];
    }
  );
}
async function capture(agent, file, typed, flags, interruption) {
  const root = new Root(".");
  const request = { ...readFlags("capture", flags), agent, file };
  stopOnErrors(request.mistakes);
  const { from, session: sessions = [] } = flags;
  const { sessionSourceAt } = await import("./session-sources-OJFCZPXC.js");
  const source = from && sessionSourceAt(root, from);
  if (sessions.length > 0 && source !== "database")
    throw InputError.of(
      "--session chooses among the sessions of a database. Name a session.db with --from, or leave it out."
    );
  if (source) {
    if (typed.length > 0)
      throw InputError.of("Prompts cannot be added to a session. Capture them separately.");
    if ((request.numRuns ?? 1) > 1)
      throw InputError.of(
        "A session is one run, and the agent is not run again. Leave out --num-runs, or give its prompts."
      );
    const { captureSessions } = await import("./session-ESSWDAKT.js");
    return captureSessions({ ...request, from, source, sessions }, root);
  }
  if (typed.length > 1 && typed.every((prompt) => ONE_WORD.test(prompt))) {
    throw InputError.of(
      `Each of these ${typed.length} words would be a prompt of its own. Put a prompt in quotes, as in ${quoted(typed.join(" "))}, or give one-word prompts with --from.`
    );
  }
  const prompts = [...typed, ...await promptLines(root, from, typed)].map((one) => one.trim()).filter(Boolean);
  if (prompts.length === 0)
    throw InputError.of("There is nothing to capture. Give prompts, or a file with --from.");
  const conversations = flags.conversation ? [prompts] : prompts.map((prompt) => [prompt]);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interruption.abort());
  const { capturePrompts } = await import("./prompts-5Z46Y6OJ.js");
  return capturePrompts(request, conversations, { root, signal: interruption.signal });
}
async function promptLines(root, from, typed) {
  if (!from && typed.length > 0) return [];
  if (!from && process.stdin.isTTY)
    print("Type one prompt a line. End with Ctrl-D, or on Windows with Ctrl-Z and Enter.");
  return (from ? readText(root, from) : await consumers.text(process.stdin)).split(/\r\n?|\n/);
}
var labelled = (label, value = "") => `  ${label.padEnd(7)}${clip(oneLine(value), 100)}`;
function caseLines({ turns, variations = [], remarks = [] }) {
  const ofTurns = turns.flatMap(({ message, calls = [], answer }, index) => {
    const varied = variations.filter(({ turn }) => turn === index);
    const tag = (id) => id && varied.some(({ text: text2 }) => text2.includes(id)) ? `[${id}] ` : "";
    return [
      labelled("user", getText(message)),
      ...calls.map((call) => labelled("call", tag(call.id) + formatCall(call))),
      labelled("agent", answer),
      ...varied.map(({ kind, text: text2 }) => `    ${kind.padEnd(11)}${oneLine(text2)}`)
    ];
  });
  return [...ofTurns, ...remarks.map((remark) => `  ${remark}`)];
}

// src/options/variants.ts
var VARIANT_OPTIONS = {
  model: {
    value: "name",
    description: "A variant: the agent on this model. SUB_AGENT=NAME changes that of one sub-agent, and commas join several."
  },
  ref: { value: "commit", description: "A variant: the agent as it was at this git commit." },
  agent: { value: "path", description: "A variant: another agent's folder, file or URL." }
};

// src/cli/compare.ts
var EXAMPLES4 = `
Examples:
  adk-gate compare agents/home evals --model gemini-3.5-flash
  adk-gate compare agents/home evals --model gemini-3.5-flash --model openai/gpt-5-mini --num-runs 3
  adk-gate compare agents/home evals --model heating_agent=gemini-3.5-flash
  adk-gate compare agents/home evals --ref main
  adk-gate compare monday/results.json friday/results.json

Each variant is compared with the first. One by itself is compared with the agent as it stands.

Exit codes: 0 all were compared, whichever is better; 1 a variant crashed or went unscored;
2 could not start or finish; 130 interrupted.`;
var EXIT_OF = { compared: EXIT.passed, incomplete: EXIT.failed, error: EXIT.error };
function addCompareCommand(program) {
  const command = program.command("compare").description("Run variants of an agent on the same cases, and say which is better and what each costs.").argument("<agent>", "The agent's folder, file or URL. With no variant named, the first saved results.").argument("<evalset...>", "Files, folders, globs or ids. With no variant named, the other saved results.").addHelpText("after", EXAMPLES4);
  const choices = [];
  for (const [kind, { value, description }] of Object.entries(VARIANT_OPTIONS)) {
    command.option(`--${kind} <${value}>`, description);
    command.on(`option:${kind}`, (given) => choices.push({ kind, value: given }));
  }
  addFlags(command, "compare").action(async (agent, evalsets, flags) => {
    var _stack = [];
    try {
      const { runCompare } = await import("./compare-3D6VIGBS.js");
      const { printComparison } = await import("./terminal-4KM4OEYY.js");
      const options = readFlags("compare", flags, DEFAULT_COMPARE_OUTPUT_DIR);
      const request = choices.length > 0 ? { ...options, agent, evalsets, choices } : { ...options, saved: [agent, ...evalsets] };
      const interruption = __using(_stack, catchInterruption());
      const { signal } = interruption;
      const audience = terminalAudience({ isMeasuring: true });
      const { outline, outputDir } = await runCompare(request, callerWith(signal, audience));
      printComparison(outline, audience);
      const { status } = outline.comparison;
      if (outputDir && status !== "error") print(`Reports are in ${outputDir}`);
      process.exitCode = signal.aborted ? EXIT.interrupted : EXIT_OF[status];
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  });
}

// src/cli/eval.ts
import { Option } from "./vendor/commander.js";
var EXAMPLES5 = `
Examples:
  adk-gate eval agents/home evals/home.evalset.json --config evals/eval_config.json
  adk-gate eval agents/home evals/home.evalset.json:warm_bedroom,read_kitchen
  adk-gate eval src/agent.ts 'evals/**/*.evalset.json' --num-runs 3
  adk-gate eval agents/home evals --only-failed
  adk-gate eval agents/home evals --watch
  adk-gate eval agents/home evals/home.evalset.json:warm_bedroom --update

Exit codes: 0 passed, 1 blocked, 2 could not start or finish, 130 interrupted.`;
function addEvalCommand(program) {
  const command = program.command("eval").description("Run eval sets against an agent. Passes only if everything planned was scored, and passed.").argument("<agent>", "The agent's folder, file or URL.").argument("<evalset...>", "Files, folders, globs or ids. FILE:case1,case2 selects cases.").addHelpText("after", EXAMPLES5);
  addFlags(command, "eval").option("--only-failed", "Run only the cases that blocked in the last run, or all if none did.").option(
    "--update",
    "Make failing cases expect the calls and answers that the agent gave, and show the diff."
  ).option("--watch", "Run again whenever the agent, a metric or an eval file changes, failed cases first.").addOption(new Option("--log_level <level>").hideHelp()).addOption(new Option("--eval_storage_uri <uri>").hideHelp()).action(async (agent, evalsets, flags) => {
    const { runEval } = await import("./eval-YIIUSJEF.js");
    const request = { ...readFlags("eval", flags), agent, evalsets, onlyFailed: flags.onlyFailed === true };
    if (flags.eval_storage_uri) {
      const message = "--eval_storage_uri is not supported. Use local eval sets, and --output-dir for results.";
      request.mistakes.push({ severity: "error", message });
    }
    if (flags.watch) return (await import("./watch-KIGENV5U.js")).watchAtTerminal(request, flags);
    const run = await runAtTerminal(runEval, request);
    if (flags.update && run.results.verdict === "failed" && !run.interrupted) await update(run.results);
  });
}
async function update(results) {
  const { updateEvalSets } = await import("./update-3Y3G7SF5.js");
  const { accepted, diff, problems } = updateEvalSets(new Root("."), results);
  print("");
  printDiff(diff);
  printProblems(problems);
  print(
    accepted > 0 ? `Updated ${count(accepted, "case")}. Check the diff, then run again.` : "No case was updated."
  );
}

// src/cli/init.ts
var EXAMPLES6 = `
Examples:
  adk-gate init
  adk-gate init my_agent
  adk-gate init src/agent.ts

Exit codes: 0 done, 2 no agent was found, one must be named, or a file cannot be read or written.`;
var indented = (lines) => lines.map((line) => `  ${line}`);
var section = (heading, lines) => lines.length > 0 ? [heading, ...indented(lines), ""] : [];
function found({ pairings }) {
  return groupBy(pairings, ({ agent }) => agent.path).flatMap(
    (ofAgent) => section(
      `Found for ${ofAgent[0].agent.path}:`,
      groupBy(ofAgent, ({ config, evidence }) => `${config} ${evidence}`).flatMap((alike) => [
        ...alike.map(({ set, cases }) => cases > 0 ? `${set}, ${count(cases, "case")}` : set),
        `  Paired because ${alike[0].evidence}. Scored by ${alike[0].config ?? "ADK's default criteria"}.`
      ])
    )
  );
}
var leftOut = ({ ungated, idleAgents, unusedConfigs }) => [
  ...section(
    "NOT gated:",
    groupBy(ungated, ({ reason }) => reason).flatMap((alike) => [
      ...alike.map(({ set }) => set),
      `  ${alike[0].reason}`
    ])
  ),
  ...section('Agents with no eval set, for which "adk-gate init AGENT" writes a first one:', idleAgents),
  ...section("Configs that no gate uses:", unusedConfigs)
];
function commandFor({ folder, agent, agentName, evalsets, config }) {
  const flags = [...config ? ["--config", config] : [], ...agentName ? ["--agent-name", agentName] : []];
  const command = `adk-gate eval ${[agent, ...evalsets, ...flags].map(quoted).join(" ")}`;
  return folder === "." ? command : `(cd ${quoted(folder)} && ${command})`;
}
function addInitCommand(program) {
  program.command("init").description(
    "Find the project's agents and eval sets, and write workflows that gate them. Overwrites nothing."
  ).argument("[agent]", "The agent's folder, file or URL. Default: every agent that has eval sets.").addHelpText("after", EXAMPLES6).action(async (agent) => {
    const { init } = await import("./init-SPY7PV4L.js");
    const done = await init(new Root("."), agent);
    print(
      ...found(done),
      ...leftOut(done),
      ...done.files.map(
        ({ file, written }) => written ? `Wrote ${file}` : `Kept  ${file}, which was already there`
      ),
      "",
      ...section(
        "Before you push:",
        done.toDo.map((step) => `- ${step}`)
      ),
      "Next, run:",
      ...indented(done.evaluations.map(commandFor))
    );
    process.exitCode = EXIT.passed;
  });
}

// src/cli/measure.ts
var EXAMPLES7 = `
Examples:
  adk-gate measure agents/home evals
  adk-gate measure agents/home evals/home.evalset.json:warm_bedroom --num-runs 30

Exit codes: 0 all was measured, however many runs failed; 1 some runs crashed or went unscored;
2 could not start or finish; 130 interrupted.`;
function addMeasureCommand(program) {
  const command = program.command("measure").description(
    "Run each case many times, and write how often it passed to the file that gate.track_record names."
  ).argument("<agent>", "The agent's folder, file or URL.").argument("<evalset...>", "Files, folders, globs or ids. FILE:case1,case2 selects cases.").addHelpText("after", EXAMPLES7);
  addFlags(command, "measure").action(async (agent, evalsets, flags) => {
    var _stack = [];
    try {
      const { runMeasure } = await import("./measure-NZDF3GGO.js");
      const request = { ...readFlags("measure", flags, DEFAULT_MEASURE_OUTPUT_DIR), agent, evalsets };
      const interruption = __using(_stack, catchInterruption());
      const { signal } = interruption;
      const measurement = await runMeasure(request, callerWith(signal, terminalAudience({ isMeasuring: true })));
      printMeasurement(measurement);
      process.exitCode = EXIT[signal.aborted ? "interrupted" : outcomeOf(measurement)];
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  });
}
function outcomeOf({ results, errors, unmeasured }) {
  if (results.verdict === "error" || errors.length > 0) return "error";
  return unmeasured.length > 0 || results.faults.length > 0 ? "failed" : "passed";
}
function printMeasurement(measurement) {
  const { results, unmeasured, files, errors, outputDir } = measurement;
  const page = { color: usesColor, width: terminalWidth() };
  for (const block of renderMeasured(outlineOf(results), measurement, page)) process.stdout.write(block);
  printProblems(errors);
  const measured = count(results.cases.length - unmeasured.length, "case");
  print(
    "",
    files.length > 0 ? `Measured ${measured}. Review and commit ${files.join(" and ")}.` : "Nothing was put on record."
  );
  if (unmeasured.length > 0) print(`${count(unmeasured.length, "case")} could not be measured.`);
  if (outputDir && results.cases.length > 0) print(`Reports of the runs are in ${outputDir}`);
}

// src/cli/report.ts
var EXAMPLES8 = `
Examples:
  adk-gate report shards/ --output-dir merged
  adk-gate report results.json --baseline main/results.json

Exit codes: 0 passed, 1 blocked, 2 a file cannot be read or no run started, 130 interrupted.`;
function addReportCommand(program) {
  const command = program.command("report").description("Merge the results of shards into one verdict, or make the reports of saved results again.").argument("<results...>", "results.json files, folders that hold them, or globs.").addHelpText("after", EXAMPLES8);
  addFlags(command, "report").action(async (files, flags) => {
    const { runReport } = await import("./report-TK6KTH3V.js");
    await runAtTerminal(runReport, { ...readFlags("report", flags), files });
  });
}

// src/cli/score.ts
var EXAMPLES9 = `
Examples:
  adk-gate score .adk-gate/results.json --config evals/eval_config.json
  adk-gate score agents/home/.adk/eval_history/home_1767.evalset_result.json evals/home.evalset.json

Exit codes: 0 passed, 1 blocked, 2 could not start or finish, 130 interrupted.`;
function addScoreCommand(program) {
  const command = program.command("score").description(
    "Score saved conversations again with the current config and metrics, without running the agent."
  ).argument("<results>", "A results.json, or one of ADK's result files.").argument(
    "[evalset...]",
    "Default: those that were planned, or for ADK's file the expectations saved in it."
  ).addHelpText("after", EXAMPLES9);
  addFlags(command, "score").action(async (saved, evalsets, flags) => {
    const { runScore } = await import("./score-JL3QMMPI.js");
    await runAtTerminal(runScore, { ...readFlags("score", flags, DEFAULT_SCORE_OUTPUT_DIR), saved, evalsets });
  });
}

// src/cli/validate.ts
var EXAMPLES10 = `
Examples:
  adk-gate validate evals
  adk-gate validate evals/home.evalset.json --config evals/eval_config.json
  adk-gate validate 'evals/**/*.json' --json

Exit codes: 0 no errors (there may be warnings), 2 errors.`;
function addValidateCommand(program) {
  program.command("validate").description(
    "Check eval sets and configs. Reads files only: no agent is imported, and no model is called."
  ).argument("<file...>", "Eval sets, configs, folders or globs.").option(
    "--config <file>",
    "The config to check the eval sets with. Default: test_config.json beside each.",
    once
  ).option("--json", "Print the report as JSON.").addHelpText("after", EXAMPLES10).action(async (paths, { config, json }) => {
    const { validate } = await import("./validate-QCA2GZBK.js");
    const files = await validate(new Root("."), paths, config);
    if (json) process.stdout.write(`${JSON.stringify({ files: files.map(asJson) }, null, 2)}
`);
    else files.forEach(printReport);
    process.exitCode = files.some(({ problems }) => problems.some(isError)) ? EXIT.error : EXIT.passed;
  });
}
var asJson = ({ problems, ...report }) => ({
  ...report,
  problems: problems.map(({ severity, place, message }) => ({
    severity,
    line: place?.line ?? null,
    column: place?.column ?? null,
    message
  }))
});
function printReport({ file, kind, cases, turns, toolCalls, problems }) {
  printProblems(problems);
  if (problems.some(isError)) return;
  const counts = [count(cases, "case"), count(turns, "turn"), count(toolCalls, "expected call")];
  print(`ok ${file}: ${[kind, ...cases > 0 ? counts : []].join(", ")}`);
}

// src/cli/program.ts
var COMMANDS = [
  addInitCommand,
  addEvalCommand,
  addMeasureCommand,
  addCompareCommand,
  addCaptureCommand,
  addValidateCommand,
  addReportCommand,
  addScoreCommand,
  addAuditCommand,
  addCalibrateCommand
];
var EXAMPLES11 = `
Examples:
  adk-gate init my_agent
  adk-gate eval my_agent evals/my_agent
  adk-gate eval --help`;
function createProgram() {
  const program = new Command("adk-gate").description(package_default.description).version(package_default.version).showHelpAfterError("Add --help to see how it is used.").addHelpText("after", EXAMPLES11).exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}
async function runCommand(argv) {
  process.stdout.on("error", () => {
  });
  process.exitCode = EXIT.error;
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (error instanceof InputError) return printProblems(error.problems);
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) process.exitCode = 0;
  }
}

// src/bin.ts
await runCommand(process.argv);
