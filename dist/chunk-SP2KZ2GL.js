import {
  OTHER_JOBS
} from "./chunk-T7XUZ3GC.js";
import {
  loadYaml
} from "./chunk-S62JTUCK.js";
import {
  OPTIONS,
  onOrOff
} from "./chunk-I6LUPWDT.js";
import {
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  isObject,
  jsonEquals,
  kebabCase,
  messageOf
} from "./chunk-NUTUI7WN.js";

// src/review/weakening/workflow/gate-step.ts
var goesOnAfter = (value) => `has "continue-on-error: ${value}"`;
var optionsThat = (shards) => Object.entries(OPTIONS).flatMap(([name, option]) => option.shards === shards ? name : []);
var PLAN_INPUTS = ["workingDirectory", "evalset", ...optionsThat("in the plan")];
var OTHER_INPUTS = [...optionsThat("must agree"), "start"];

// src/review/weakening/workflow/read-steps.ts
import { posix as posix3 } from "node:path";

// src/review/weakening/workflow/find-steps.ts
import { posix as posix2 } from "node:path";

// src/review/weakening/workflow/exit-code.ts
var optionsOfShell = (shell) => ({
  errexit: !shell.includes("{0}") || /\s-\w*e/.test(shell),
  pipefail: ["bash", "pwsh", "powershell"].includes(shell) || shell.includes("pipefail")
});
var KEYWORDS = ["{", "then", "else", "do"];
function optionsAfter(commands, options) {
  const flags = commands.flatMap(({ words: [program, ...args] }) => program === "set" ? args : []);
  const errexit = flags.findLast((flag) => /^[-+]\w*e/.test(flag))?.startsWith("-") ?? options.errexit;
  const at = flags.lastIndexOf("pipefail");
  return { errexit, pipefail: at < 0 ? options.pipefail : !flags[at - 1]?.startsWith("+") };
}
function mayFailOnPurpose({ words }) {
  const [program, code] = words.filter((word) => !KEYWORDS.includes(word));
  return program === "false" || program === "exit" && code !== "0" || words.some((word) => word.includes("PIPESTATUS"));
}
function ignoresExitCode(commands, index, shell) {
  const { errexit, pipefail } = optionsAfter(commands.slice(0, index), shell);
  const goesOn = ({ next = "" }) => /[<>]/.test(next) || pipefail && next.startsWith("|") && next !== "||";
  const end = commands.findIndex((command, at) => at >= index && !goesOn(command));
  const operator = commands[end]?.next;
  const later = commands.slice(end + 1).filter(({ words }) => words.length > 0);
  if (operator === "||" && ["true", ":"].includes(later[0]?.words[0] ?? "")) return true;
  if (later.some(mayFailOnPurpose)) return false;
  if (["if", "!", "while", "until"].includes(commands[index].words[0])) return true;
  if (operator === "&&") {
    const last = commands.findIndex(({ next = ";" }, at) => at > end && [";", "||"].includes(next));
    return commands.slice(last + 1).some(({ words }) => words.length > 0);
  }
  return operator === void 0 || operator === ";" || operator === ")" ? !errexit && later.length > 0 : true;
}
function isConditional(commands, index) {
  const starts = commands.slice(0, index).map(({ words }) => words.find((word) => !KEYWORDS.includes(word)));
  const among = (words) => starts.filter((word) => words.includes(word ?? "")).length;
  return among(["if", "case"]) > among(["fi", "esac"]);
}

// src/review/weakening/workflow/expressions.ts
import { data, Evaluator, Lexer, Parser } from "./vendor/actions-expressions.js";
var EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
var CONTEXTS = "github env vars secrets inputs matrix strategy needs steps job runner".split(" ");
var STATUS_FUNCTIONS = Object.entries({
  always: true,
  success: true,
  failure: false,
  cancelled: false
}).map(([name, value]) => ({ name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(value) }));
var isKnown = (text = "") => !text.includes("${{");
var PartlyKnown = class extends data.Dictionary {
  get(key) {
    const value = super.get(key);
    if (!value || !isKnown(value.coerceString())) throw new Error(`${key} is not known.`);
    return value;
  }
};
var isWhole = (name, value) => ["matrix", "inputs"].includes(name) && isKnown(JSON.stringify(value));
function toData(value, whole) {
  if (whole || !isObject(value)) return JSON.parse(JSON.stringify(value ?? null), data.reviver);
  const pairs = Object.entries(value).map(([key, field]) => ({
    key,
    value: toData(field, isWhole(key, field))
  }));
  return new PartlyKnown(...pairs);
}
function valueOf(expression, contexts) {
  try {
    const parsed = new Parser(new Lexer(expression).lex().tokens, CONTEXTS, STATUS_FUNCTIONS).parse();
    const functions = new Map(STATUS_FUNCTIONS.map((one) => [one.name, one]));
    return new Evaluator(parsed, toData(contexts, false), functions).evaluate();
  } catch {
    return void 0;
  }
}
function residueOf(expression, contexts) {
  const filled = expression.replaceAll(
    /'[^']*'|(?<![\w.-])(env|matrix|inputs)\.([\w-]+)/g,
    (text, context, key) => {
      const values2 = context && contexts[context];
      const value = isObject(values2) ? values2[key] : values2;
      if (value === void 0 || typeof value === "object") return text;
      if (typeof value !== "string") return JSON.stringify(value);
      const inner = /^\$\{\{ ([^]*) \}\}$/.exec(value)?.[1];
      const known = inner && isKnown(inner) ? `(${inner})` : `'${value.replaceAll("'", "''")}'`;
      return isObject(values2) ? known : `${known}.${key}`;
    }
  );
  return `\${{ ${filled.trim().replaceAll(/\s+/g, " ")} }}`;
}
function textOf(written, contexts) {
  if (typeof written !== "string")
    return written === void 0 || written === null ? "" : JSON.stringify(written);
  return written.replaceAll(
    EXPRESSION,
    (_, expression) => valueOf(expression, contexts)?.coerceString() ?? residueOf(expression, contexts)
  );
}
function dataOf(written, contexts) {
  if (Array.isArray(written)) return written.map((item) => dataOf(item, contexts));
  if (isObject(written))
    return Object.fromEntries(Object.entries(written).map(([key, field]) => [key, dataOf(field, contexts)]));
  if (typeof written !== "string") return written;
  const [only] = written.trim().matchAll(EXPRESSION);
  const value = only?.[0] === written.trim() && valueOf(only[1], contexts);
  return value ? JSON.parse(JSON.stringify(value, data.replacer)) : textOf(written, contexts);
}
function truthOf(written, contexts) {
  if (typeof written !== "string") return Boolean(written);
  const value = dataOf(isKnown(written) ? `\${{ ${written} }}` : written, contexts);
  return typeof value === "string" && !isKnown(value) ? value : Boolean(value);
}
function conjunctsOf(condition) {
  const inner = /^\$\{\{ ([^]*) \}\}$/.exec(condition)?.[1];
  if (inner === void 0 || !isKnown(inner)) return [condition];
  const parts = [""];
  let depth = 0;
  for (const [token] of inner.matchAll(/'[^']*'|&&|\|\||[^]/g)) {
    depth += Number(token === "(") - Number(token === ")");
    if (depth === 0 && token === "||") return [condition];
    if (depth === 0 && token === "&&") parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => `\${{ ${part.trim()} }}`);
}
function shielding(text, read) {
  const hidden = [];
  const plain = text.replaceAll(EXPRESSION, (expression) => `\uE000${hidden.push(expression) - 1}\uE000`);
  return read(plain, (word) => word.replaceAll(/\uE000(\d+)\uE000/g, (_, index) => hidden[Number(index)]));
}

// src/review/weakening/workflow/matrix.ts
var listOf = (value) => Array.isArray(value) ? value.filter(isObject) : [];
var matches = (entry, value) => isObject(entry) && isObject(value) ? Object.entries(entry).every(([key, field]) => matches(field, value[key])) : jsonEquals(entry ?? null, value ?? null);
function combinationsOf({ include, exclude, ...axes }) {
  let product = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [key, values2] of Object.entries(axes))
    product = product.flatMap((leg) => [values2].flat().map((value) => ({ ...leg, [key]: value })));
  const legs = product.filter((leg) => !listOf(exclude).some((entry) => matches(entry, leg)));
  const added = [];
  for (const entry of listOf(include)) {
    const fitting = legs.filter(
      (leg) => Object.keys(axes).every((key) => !(key in entry) || matches(entry[key], leg[key]))
    );
    for (const leg of fitting) Object.assign(leg, entry);
    if (fitting.length === 0) added.push(entry);
  }
  return [...legs, ...added];
}
function legsOf(written, contexts) {
  const matrix = dataOf(written ?? { include: [{}] }, contexts);
  if (!isObject(matrix)) return [{ matrix }];
  const computed = [matrix.include, matrix.exclude].find((entries) => typeof entries === "string");
  if (computed) return [{ matrix: computed }];
  const legs = combinationsOf(matrix);
  const isCounted = Object.values(matrix).every(Array.isArray);
  return legs.map((leg, index) => ({
    matrix: leg,
    strategy: isCounted ? { "job-index": index, "job-total": legs.length } : {}
  }));
}

// src/review/weakening/workflow/shell-script.ts
import { posix } from "node:path";
import { parseArgs } from "node:util";
import { parse, quote } from "./vendor/shell-quote.js";
var NPM_SHELL = { errexit: false, pipefail: false };
var FLAGS = Object.entries(OPTIONS).flatMap(
  ([name, { value, adkFlag }]) => [kebabCase(name), ...adkFlag ? [adkFlag] : []].map((flag) => ({ flag, name, value }))
);
function commandsIn(script, env) {
  const expanded = shielding(
    script,
    (plain, restore) => restore(
      plain.replaceAll(/\$\([^()\n]*\)|`[^`\n]*`|\$\{[^}\n]*\}|\$\w+/g, (text) => {
        const value = env[text.replaceAll(/^\$\{?|\}$/g, "")];
        return typeof value === "string" ? value : `\${{ ${text.replaceAll("'", '"')} }}`;
      })
    )
  );
  return shielding(
    expanded,
    (plain, restore) => plain.replaceAll(/\\\r?\n/g, " ").replaceAll(/ \d(?=[<>])/g, " ").replaceAll("$", "").split(/\r?\n/).flatMap((line) => {
      const commands = [{ words: [] }];
      for (const entry of parse(line)) {
        const last = commands.at(-1);
        if (typeof entry === "string") last.words.push(restore(entry));
        else if ("pattern" in entry) last.words.push(restore(entry.pattern));
        else if ("op" in entry) commands.splice(-1, 1, { ...last, next: entry.op }, { words: [] });
      }
      return commands;
    })
  );
}
var isProgram = (word = "") => /(^|\/)adk-gate(@.*|\/dist\/bin\.js)?$/.test(word);
function inputsOf(words) {
  const at = words.findIndex(
    (word, index) => ["eval", "report"].includes(word) && isProgram(words[index - 1])
  );
  if (at < 0) return void 0;
  const [command, ...args] = words.slice(at);
  const options = Object.fromEntries(
    FLAGS.map(({ flag, value }) => [flag, { type: value ? "string" : "boolean" }])
  );
  const { values: values2, positionals } = parseArgs({ args, options, strict: false });
  const given = FLAGS.flatMap(({ flag, name }) => flag in values2 ? [[name, String(values2[flag])]] : []);
  const [agent, ...evalsets] = positionals;
  const named = command === "eval" ? { agent, evalset: evalsets.join("\n") } : { results: positionals.join("\n") };
  return { ...Object.fromEntries(given), ...named, onlyFailed: values2["only-failed"] ? "true" : void 0 };
}
async function startsIn(script, setting, within = []) {
  const starts = [];
  let { folder } = setting;
  const commands = commandsIn(script, setting.env);
  for (const [index, { words }] of commands.entries()) {
    const [program = "", ...args] = words;
    if (program === "cd" && args[0]) folder = posix.resolve(folder, args[0]);
    if (program === "echo") continue;
    const escapes = [
      ...isConditional(commands, index) ? ["runs only under a condition of its script"] : [],
      ...ignoresExitCode(commands, index, setting.shell) ? ["has its exit code ignored"] : []
    ];
    const inputs2 = inputsOf(words);
    if (inputs2) starts.push({ inputs: { ...inputs2, workingDirectory: folder }, escapes });
    if (inputs2 || !["npm", "pnpm", "yarn"].includes(program)) continue;
    const [name = "", ...more] = args.filter(
      (word) => !["run", "run-script", "--", "-s", "--silent"].includes(word)
    );
    const written = within.includes(name) ? void 0 : (await setting.scriptsIn(folder))[name];
    if (typeof written !== "string") continue;
    const passed = shielding(
      more.join("\0"),
      (plain, restore) => restore(quote(plain.split("\0").filter(Boolean)))
    );
    for (const start of await startsIn(`${written} ${passed}`, { ...setting, folder, shell: NPM_SHELL }, [
      ...within,
      name
    ]))
      starts.push({ ...start, escapes: [...escapes, ...start.escapes] });
  }
  return starts;
}

// src/review/weakening/workflow/find-steps.ts
var WORKSPACE = "/workspace";
var INPUTS = ["agent", "evalset", "results", "workingDirectory", ...Object.keys(OPTIONS)];
var PATHS = ["agent", "evalset", "config", "recordings"];
var fieldsOf = (value) => isObject(value) ? value : {};
async function inEach(items, find) {
  return (await Promise.all(items.map(find))).flat();
}
function entering(part, around) {
  const added = Object.entries(fieldsOf(part.env)).map(([name, value]) => [
    name,
    textOf(value, around.contexts)
  ]);
  const contexts = { ...around.contexts, env: { ...around.contexts.env, ...Object.fromEntries(added) } };
  const [runs, goesOn] = [truthOf(part.if ?? true, contexts), truthOf(part["continue-on-error"], contexts)];
  const escapes = [
    ...around.escapes,
    ...typeof runs === "string" ? conjunctsOf(runs).map((one) => `runs only if ${one}`) : [],
    ...goesOn ? [goesOnAfter(goesOn)] : []
  ];
  return runs ? { ...around, contexts, escapes } : void 0;
}
function calling(file, declared, given, around) {
  const defaults2 = Object.entries(declared ?? {}).map(([name, input]) => [name, input?.default ?? ""]);
  const inputs2 = dataOf({ ...Object.fromEntries(defaults2), ...fieldsOf(given) }, around.contexts);
  return { ...around, files: [file, ...around.files], contexts: { ...around.contexts, inputs: inputs2 } };
}
function placed({ inputs: inputs2, escapes }, line, around) {
  const folder = posix2.resolve(WORKSPACE, inputs2.workingDirectory ?? ".");
  const fromCheckout = (path) => path.includes("://") ? path : posix2.relative(around.checkout, posix2.resolve(folder, path)) || ".";
  const paths = PATHS.map((name) => [
    name,
    inputs2[name]?.split("\n").map((one) => one.trim()).filter(Boolean).map(fromCheckout).join("\n")
  ]);
  const skipped = inputs2.results && around.isSkippedOnFailure ? ["is not merged when a shard fails"] : [];
  return {
    inputs: { ...inputs2, ...Object.fromEntries(paths), workingDirectory: fromCheckout(folder) },
    escapes: [...around.escapes, ...escapes, ...skipped],
    place: { file: around.files[0], line },
    env: JSON.stringify(Object.entries(around.contexts.env).sort(([a], [b]) => a.localeCompare(b))),
    jobs: around.jobs,
    needs: around.needs
  };
}
async function ofStep(step2, outer) {
  const around = entering(step2, outer);
  if (!around) return [];
  const { source, contexts, checkout } = around;
  const inCheckout = (path) => posix2.relative(checkout, posix2.resolve(WORKSPACE, path));
  if (!step2.uses) {
    const starts = await startsIn(textOf(step2.run, contexts), {
      folder: posix2.resolve(
        WORKSPACE,
        textOf(step2["working-directory"] ?? around.defaults["working-directory"], contexts)
      ),
      shell: optionsOfShell(textOf(step2.shell ?? around.defaults.shell, contexts)),
      env: { GITHUB_WORKSPACE: WORKSPACE, ...contexts.env },
      scriptsIn: (folder) => source.scriptsIn(inCheckout(folder))
    });
    return starts.map((start) => placed(start, step2.line, around));
  }
  const isLocal = step2.uses.startsWith("./");
  for (const name of isLocal ? ["action.yml", "action.yaml"] : []) {
    const file = posix2.join(inCheckout(step2.uses), name);
    const action = around.files.includes(file) ? void 0 : await source.workflow(file);
    const inside = { ...calling(file, action?.inputs, step2.with, around), defaults: {} };
    if (action?.runs?.steps) return inEach(action.runs.steps, (one) => ofStep(one, inside));
  }
  const given = new Map(Object.entries(step2.with ?? {}).map(([name, value]) => [name.toLowerCase(), value]));
  const inputs2 = Object.fromEntries(
    INPUTS.map((name) => [name, textOf(given.get(kebabCase(name)), contexts).trim() || void 0])
  );
  const isGate = inputs2.results ? isLocal || /adk-gate/i.test(step2.uses) : inputs2.agent && inputs2.evalset;
  const switches = Object.entries(OTHER_JOBS).map(([name, does]) => ({
    does,
    when: textOf(given.get(name), contexts).trim()
  }));
  if (!isGate || switches.some(({ when }) => onOrOff.safeParse(when).data)) return [];
  const escapes = switches.flatMap(({ does, when }) => isKnown(when) ? [] : `only ${does} if ${when}`);
  return [placed({ inputs: inputs2, escapes }, step2.line, around)];
}
var outlastsNeeded = (job2) => /\b(always|cancelled|failure)\(/i.test(JSON.stringify(job2.if ?? ""));
function otherCommit(checkout, { contexts }) {
  const ref = textOf(checkout?.with?.ref, contexts);
  if (ref) return isKnown(ref) ? [`checks out ${ref}, and not the change`] : [];
  return fieldsOf(contexts.github).event_name === "pull_request_target" ? ["checks out the base, and not the change"] : [];
}
async function ofJob(job2, outer) {
  const around = entering(job2, outer);
  if (!around) return [];
  around.isSkippedOnFailure ||= job2.needs !== void 0 && !outlastsNeeded(job2);
  if (job2.uses) {
    const file = posix2.normalize(job2.uses);
    const called = job2.uses.startsWith("./") && !around.files.includes(file) ? await around.source.workflow(file) : void 0;
    const inside2 = calling(file, called?.on?.workflow_call?.inputs, job2.with, around);
    return called ? ofWorkflow(called, { ...inside2, contexts: { ...inside2.contexts, env: {} } }) : [];
  }
  const steps = job2.steps ?? [];
  const own = steps.find((step2) => step2.uses?.startsWith("actions/checkout@") && !isOfOtherRepository(step2));
  const inside = {
    ...around,
    escapes: [...around.escapes, ...otherCommit(own, around)],
    checkout: posix2.resolve(WORKSPACE, textOf(own?.with?.path, around.contexts)),
    defaults: { ...around.defaults, ...job2.defaults?.run }
  };
  return inEach(steps, (step2) => ofStep(step2, inside));
}
var isOfOtherRepository = (checkout) => /^[\w.-]+\/[\w.-]+$/.test(textOf(checkout.with?.repository, {}));
function withNeeded(id, jobs) {
  const ids = /* @__PURE__ */ new Set([id]);
  for (const one of ids) for (const needed of [jobs[one]?.needs ?? []].flat()) ids.add(needed);
  return [...ids];
}
function ofWorkflow({ env, defaults: defaults2, jobs = {} }, outer) {
  const around = { ...entering({ env }, outer), defaults: defaults2?.run ?? {} };
  const qualified = (id) => `${outer.jobs.at(-1) ?? ""}/${id}`;
  const skippedWith = (id) => withNeeded(id, jobs).slice(1).flatMap(
    (needed) => outlastsNeeded(jobs[id]) ? [] : entering({ if: jobs[needed]?.if }, { ...around, escapes: [] })?.escapes ?? [
      "waits for a job that never runs"
    ]
  );
  return inEach(
    Object.entries(jobs),
    ([id, job2]) => inEach(
      legsOf(fieldsOf(job2.strategy).matrix, around.contexts),
      (leg) => ofJob(job2, {
        ...around,
        contexts: { ...around.contexts, strategy: {}, ...leg },
        escapes: [...around.escapes, ...skippedWith(id)],
        jobs: [...outer.jobs, qualified(id)],
        needs: [...outer.needs, withNeeded(id, jobs).map(qualified)].flat()
      })
    )
  );
}
function findSteps(source, file, workflow, event) {
  const contexts = { github: { event_name: event, workspace: WORKSPACE }, env: {}, inputs: {} };
  return ofWorkflow(workflow, {
    source,
    files: [file],
    contexts,
    escapes: [],
    checkout: WORKSPACE,
    defaults: {},
    jobs: [],
    needs: []
  });
}

// src/review/weakening/workflow/workflow-file.ts
import * as z from "./vendor/zod.js";
var optional = (schema) => schema.nullish().transform((value) => value ?? void 0);
var values = optional(z.record(z.string(), z.unknown()));
var defaults = optional(z.object({ run: values }));
var inputs = optional(z.record(z.string(), optional(z.object({ default: z.unknown().optional() }))));
var shared = z.object({
  line: z.number().optional(),
  if: z.unknown().optional(),
  "continue-on-error": z.unknown().optional(),
  env: z.unknown().optional(),
  uses: optional(z.string()),
  with: values
});
var step = shared.extend({
  run: z.unknown().optional(),
  shell: z.unknown().optional(),
  "working-directory": z.unknown().optional()
});
var job = shared.extend({
  needs: optional(z.union([z.string(), z.array(z.string())])),
  strategy: z.unknown().optional(),
  defaults,
  steps: optional(z.array(step))
});
var trigger = optional(z.looseObject({ inputs })).catch(void 0);
var fileSchema = z.object({
  on: optional(
    z.union([
      z.union([z.string(), z.array(z.string())]).transform((names) => Object.fromEntries([names].flat().map((name) => [name, void 0]))),
      z.record(z.string(), trigger)
    ])
  ),
  env: z.unknown().optional(),
  defaults,
  jobs: optional(z.record(z.string(), job)),
  inputs,
  runs: optional(z.object({ steps: optional(z.array(step)) }))
});
function parseWorkflow(text) {
  const { isMap, LineCounter, parseDocument, visit } = loadYaml();
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter });
  if (document.errors[0]) throw new Error(document.errors[0].message.split("\n")[0].replace(/:$/, ""));
  visit(document, {
    Seq(_, { items }) {
      for (const item of items.filter((one) => isMap(one)))
        if (item.has("uses") || item.has("run"))
          item.set("line", lineCounter.linePos(item.range?.[0] ?? 0).line);
    }
  });
  const { data: data2, error } = fileSchema.safeParse(document.toJS() ?? {});
  if (error) throw new Error(`${error.issues[0].path.join(".") || "the top level"} is not as in a workflow`);
  return data2;
}

// src/review/weakening/workflow/read-steps.ts
var WORKFLOWS_FOLDER = ".github/workflows";
function gatedBy(event, filters = {}) {
  if (event === "merge_group") return "the merge queue";
  const branches = "branches" in filters ? [filters.branches].flat() : "tags" in filters ? [] : ["**"];
  const isOnBranch = event === "push" && branches.some((pattern) => pattern === "*" || pattern === "**");
  return isOnBranch || ["pull_request", "pull_request_target"].includes(event) ? "a pull request" : void 0;
}
var guardOf = ({ inputs: { failOnWeakening = "false" } }) => OPTIONS.failOnWeakening.schema.safeParse(failOnWeakening).data === false ? [] : [failOnWeakening];
var subjectOf = ({ gates, inputs: inputs2 }) => JSON.stringify([
  gates,
  ...["agent", "recordings", "onlyFailed", ...PLAN_INPUTS, ...OTHER_INPUTS].map((name) => inputs2[name])
]);
function withShardsJoined(written) {
  const merges = written.filter(({ inputs: inputs2 }) => inputs2.results);
  const runs = written.filter(({ inputs: inputs2 }) => !inputs2.results);
  const mergeOf = ({ inputs: inputs2, jobs }) => inputs2.shard ? merges.find(({ needs }) => jobs.some((job2) => needs.includes(job2))) : void 0;
  const alike = groupBy(
    runs,
    (step2) => JSON.stringify([subjectOf(step2), !step2.inputs.shard, (mergeOf(step2) ?? step2).escapes])
  );
  return alike.map((steps) => {
    const [first] = steps;
    return {
      ...first,
      escapes: (mergeOf(first) ?? first).escapes,
      shards: distinct(
        steps.flatMap(({ inputs: inputs2 }) => inputs2.shard?.replaceAll(/^(\d+)\s*\/\s*/g, "$1/") ?? [])
      ).sort(),
      isMerged: mergeOf(first) !== void 0,
      guards: distinct([...steps, mergeOf(first) ?? first].flatMap(guardOf))
    };
  });
}
async function readSteps(files, read) {
  const unreadable = /* @__PURE__ */ new Map();
  const source = {
    workflow: memoize(async (file) => {
      const text = await read(file);
      try {
        return text === void 0 ? void 0 : parseWorkflow(text);
      } catch (error) {
        if (/adk-gate|evalset/i.test(text)) unreadable.set(file, messageOf(error));
        return void 0;
      }
    }),
    scriptsIn: memoize(async (folder) => {
      const text = await read(posix3.join(folder, "package.json"));
      try {
        return { ...JSON.parse(text ?? "{}").scripts };
      } catch {
        return {};
      }
    })
  };
  const steps = [];
  const envs = /* @__PURE__ */ new Set();
  for (const file of files.filter((one) => posix3.dirname(one) === WORKFLOWS_FOLDER && /\.ya?ml$/.test(one)).sort()) {
    const workflow = await source.workflow(file);
    for (const [event, filters] of Object.entries(workflow?.on ?? {})) {
      const gates = gatedBy(event, filters);
      if (!gates) continue;
      const written = (await findSteps(source, file, workflow, event)).map((step2) => ({
        ...step2,
        gates,
        trigger: { event, filters: event === "push" ? {} : filters ?? {} }
      }));
      steps.push(...withShardsJoined(written));
      for (const { env, inputs: inputs2 } of written) if (!inputs2.results) envs.add(env);
    }
  }
  return { steps, envs, unreadable };
}

export {
  isKnown,
  textOf,
  goesOnAfter,
  PLAN_INPUTS,
  OTHER_INPUTS,
  WORKFLOWS_FOLDER,
  subjectOf,
  readSteps
};
