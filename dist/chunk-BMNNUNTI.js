import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import {
  inBatches
} from "./chunk-HXHIO6WL.js";
import {
  RESULTS_FORMAT_VERSION,
  caseResultSchema,
  planOf,
  resultsSchema,
  runResultSchema
} from "./chunk-AEEMZV2C.js";
import {
  headerBlocks,
  headerSchema
} from "./chunk-CMZGTRDA.js";
import {
  outlineOf,
  remarksOf,
  testSuites
} from "./chunk-GSHFY35S.js";
import {
  ADK_STATUS
} from "./chunk-S4KMDDEY.js";
import {
  Secrets,
  toExpectedTurn,
  toSessionInput,
  turnSchema
} from "./chunk-AYXYLCP2.js";
import {
  DEFAULT_OUTPUT_DIR
} from "./chunk-I2KIPTQX.js";
import {
  LONGEST_NAME,
  TIGHT,
  blockerOfRun,
  blockerText,
  blockersOf,
  caseKey,
  entryText,
  evidenceLines,
  exampleOf,
  explanationsOf,
  failureText,
  faultBlockerText,
  headlineOf,
  listNames,
  narrowed,
  nextSteps,
  plainText,
  refKey,
  symptomsOf,
  trendNote
} from "./chunk-4PFZ7SMK.js";
import {
  bySet,
  metricsOf,
  secondsOfCase,
  storedRun
} from "./chunk-GW6MKQNH.js";
import {
  hang,
  oneLine,
  printable,
  wrap
} from "./chunk-FYRELAWK.js";
import {
  Mask
} from "./chunk-QTZP3JEH.js";
import {
  NOT_APPLICABLE,
  barOfRun,
  builtInMetric,
  differenceText,
  formatScore,
  formatSeconds,
  isGating,
  isMismatch,
  mismatchLine,
  mismatchText,
  otherCallsText,
  scoreText,
  valueOf
} from "./chunk-NFYV7DNE.js";
import {
  isBeyondAdk
} from "./chunk-7Y7TVDFB.js";
import {
  comparedArguments,
  missingEvidence,
  problemsOf,
  withoutCredentials
} from "./chunk-N7F3RT6L.js";
import {
  distinct,
  groupBy
} from "./chunk-HJA3BJCU.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import {
  callToApprove,
  eventsWithAnswer,
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getText,
  isAboutApproval,
  isFrameworkCall
} from "./chunk-AS6QAKNA.js";
import {
  digestOfFile,
  shortDigestOf
} from "./chunk-ZXSSYAQV.js";
import {
  ADK_RESULT,
  kindOf,
  parseJsonFile,
  readJsonFile
} from "./chunk-QGPO4W2D.js";
import {
  statFile
} from "./chunk-QD2M6V7M.js";
import {
  userData
} from "./chunk-PT355FPT.js";
import {
  recase
} from "./chunk-HZC7RDCH.js";
import {
  parseNode
} from "./chunk-OQWVO2GS.js";
import {
  InputError,
  collectProblems,
  formatPlace,
  isError,
  tidyProblems
} from "./chunk-5EVCSDSC.js";
import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import {
  clip,
  clipStart,
  count,
  isObject,
  jsonEquals,
  listSome,
  messageOf,
  parseJson,
  parseNumber,
  settle,
  snakeCase,
  stringifyJson,
  wellFormedJson
} from "./chunk-HB6LXUBY.js";

// src/results/output-files.ts
import { existsSync, readFileSync as readFileSync2 } from "node:fs";
import { basename, dirname, join as join2 } from "node:path";

// src/results/unfinished.ts
import { randomUUID } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
var UNFINISHED = ["unfinished-run*.jsonl", ".running-*"];
var IS_UNFINISHED = /^(unfinished-run.*\.jsonl|\.running-.*)$/;
var HEARTBEAT_MS = 1e4;
var DEAD_AFTER_MS = 6e4;
var UnfinishedRun = class {
  #folder;
  #id = randomUUID().slice(0, 8);
  #marker = `.running-${this.#id}`;
  #heartbeat;
  #journal;
  constructor(folder) {
    this.#folder = folder;
    const mark = () => writeFileSync(join(folder, this.#marker), `${process.pid} ${hostname()}`);
    mark();
    this.#heartbeat = setInterval(() => ifPossible(mark), HEARTBEAT_MS).unref();
  }
  /** A run that is alone in the folder takes the place of those that were killed there. */
  openJournal() {
    const others = readdirSync(this.#folder).filter(
      (name) => IS_UNFINISHED.test(name) && name !== this.#marker
    );
    const isAlone = !others.some((name) => name.startsWith(".") && isAlive(join(this.#folder, name)));
    if (isAlone) for (const name of others) rmSync(join(this.#folder, name), { force: true });
    this.#journal = join(this.#folder, isAlone ? "unfinished-run.jsonl" : `unfinished-run-${this.#id}.jsonl`);
    writeFileSync(this.#journal, "");
  }
  /** If the disk is full, the case is still among the results, and writing those will say so. */
  append(line) {
    const journal = this.#journal;
    if (journal)
      ifPossible(() => {
        for (const batch of inBatches(line)) appendFileSync(journal, batch);
      });
  }
  /** For when results.json holds all that the journal does. */
  dropJournal() {
    if (this.#journal) rmSync(this.#journal, { force: true });
  }
  release() {
    clearInterval(this.#heartbeat);
    ifPossible(() => rmSync(join(this.#folder, this.#marker)));
  }
};
function ifPossible(step) {
  try {
    step();
  } catch {
  }
}
function isAlive(marker) {
  try {
    const [pid, host] = readFileSync(marker, "utf8").split(" ");
    if (host === hostname()) process.kill(Number(pid), 0);
    return Date.now() - statSync(marker).mtimeMs < DEAD_AFTER_MS;
  } catch (error) {
    return isObject(error) && error.code === "EPERM";
  }
}

// src/results/output-files.ts
var RESULTS_FILE = "results.json";
var SUMMARY_FILE = "summary.md";
var LAST_RUN = "last-run.json";
var LEDGER = ".reports.sha256";
function readLedger(folder) {
  const ledger = join2(folder, LEDGER);
  const lines = existsSync(ledger) ? readFileSync2(ledger, "utf8") : "";
  return [...lines.matchAll(/^(\w{64}) {2}([^/\\\n]+)$/gm)].map(([, digest = "", name = ""]) => ({
    digest,
    name
  }));
}
function isOutputFile(path) {
  const [folder, name] = [dirname(path), basename(path)];
  if ([RESULTS_FILE, LAST_RUN].includes(name) || IS_UNFINISHED.test(name)) return true;
  if (name === SUMMARY_FILE) return existsSync(join2(folder, RESULTS_FILE));
  return readLedger(folder).some((report2) => report2.name === name);
}

// src/verdict/decide-gate.ts
var NOTHING_PLANNED = {
  cause: "missing evidence",
  message: "No case was planned, so nothing was checked.",
  remedy: "Name an eval set that has at least one case."
};
var MAX_NAMED = 5;
function faultAbout(keys, what, remedy) {
  if (keys.length === 0) return [];
  const cut = keys.length > MAX_NAMED;
  const message2 = `${what}: ${listSome(keys, MAX_NAMED)}.`;
  return [{ cause: "missing evidence", message: message2, remedy, detail: cut ? keys.join("\n") : void 0 }];
}
function decideGate(owed, cases) {
  const counts2 = /* @__PURE__ */ new Map();
  for (const key of cases.map(caseKey)) counts2.set(key, (counts2.get(key) ?? 0) + 1);
  const due = new Set(owed.due);
  const faults = [
    ...owed.planned === 0 ? [NOTHING_PLANNED] : [],
    ...faultAbout(
      [...due].filter((key) => !counts2.has(key)),
      "Planned cases have no result",
      "Let the run finish, and if it is sharded, merge the results of every shard."
    ),
    ...faultAbout(
      [...counts2].filter(([, count2]) => count2 > 1).map(([key]) => key),
      "Cases have more than one result",
      "Give each results file once, and each shard a number of its own."
    ),
    ...faultAbout(
      [...counts2.keys()].filter((key) => !due.has(key)),
      "Results are for cases that were not planned",
      "Merge only results that come from the same eval sets."
    )
  ];
  return { passed: faults.length === 0 && cases.every(({ status }) => status === "PASSED"), faults };
}

// src/results/conclude.ts
function conclude(given, cases, { due, isError: isError2 }) {
  const positions = new Map(due.map((key, position) => [key, position]));
  const positionOf = (result) => positions.get(caseKey(result)) ?? due.length;
  const inOrder = cases.toSorted((a, b) => positionOf(a) - positionOf(b));
  const suites = given.shard ? void 0 : testSuites(inOrder, given.trackRecord?.shards);
  const header = { ...given, trackRecord: suites };
  const gate = decideGate({ planned: header.plan.length, due }, cases);
  const hasStarted = header.plan.length > 0 || !isError2;
  return {
    formatVersion: RESULTS_FORMAT_VERSION,
    verdict: isError2 ? "error" : gate.passed && !headerBlocks(header) ? "passed" : "failed",
    ...header,
    faults: distinct([...header.faults, ...hasStarted ? gate.faults : []]),
    cases: inOrder
  };
}
var endedByError = (error, results) => ({
  ...results,
  verdict: "error",
  problems: [...problemsOf(error), ...results.problems]
});
function faultsOfVerdict(file, saved) {
  const { verdict, plan, cases } = saved;
  if (verdict === "error") {
    const message3 = `The run of ${file} could not ${plan.length > 0 ? "finish" : "start"}.`;
    return [missingEvidence(message3, "Fix its errors, and run it again.")];
  }
  const isExplained = headerBlocks(saved) || cases.some(({ status }) => status !== "PASSED");
  if (verdict === "passed" || isExplained) return [];
  const message2 = `The run of ${file} was blocked for a reason that this release does not know.`;
  return [missingEvidence(message2, "Use the release of adk-gate that wrote the file.")];
}

// src/results/output-folder.ts
import { createHash, randomUUID as randomUUID2 } from "node:crypto";
import { appendFileSync as appendFileSync2, existsSync as existsSync2, mkdirSync, renameSync, rmSync as rmSync2, statSync as statSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename as basename2, join as join3 } from "node:path";

// src/lib/json-pieces.ts
var LazyList = class {
  items;
  constructor(items) {
    this.items = items;
  }
};
var lazily = (sources, make) => new LazyList(function* () {
  for (const [index, source] of sources.entries()) yield make(source, index);
});
function withLazyArrays(value, depth) {
  if (Array.isArray(value)) return new LazyList(() => value);
  if (!isObject(value) || depth === 0) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, withLazyArrays(field, depth - 1)])
  );
}
var holdsLazyList = (value) => value instanceof LazyList || isObject(value) && Object.values(value).some(holdsLazyList);
function* membersOf(value, colon) {
  if (value instanceof LazyList) for (const item of value.items()) yield ["", item];
  else {
    for (const [key, field] of Object.entries(value))
      if (field !== void 0) yield [JSON.stringify(key) + colon, field];
  }
}
function* jsonPieces(value, indent = 0, margin = indent ? "\n" : "") {
  if (!holdsLazyList(value)) {
    const text2 = stringifyJson(value, indent);
    return yield indent ? text2.replaceAll("\n", margin) : text2;
  }
  const [open, close] = value instanceof LazyList ? "[]" : "{}";
  const innerMargin = margin + " ".repeat(indent);
  let isEmpty = true;
  for (const [prefix, member] of membersOf(value, indent ? ": " : ":")) {
    yield (isEmpty ? open : ",") + innerMargin + prefix;
    yield* jsonPieces(member, indent, innerMargin);
    isEmpty = false;
  }
  yield (isEmpty ? open : margin) + close;
}

// src/results/to-json.ts
var lazyCase = (result) => ({
  ...result,
  runs: lazily(result.runs, (run) => withLazyArrays(run.read(), 2))
});
function* resultsJson(results) {
  yield* jsonPieces({ ...results, cases: lazily(results.cases, lazyCase) }, 2);
  yield "\n";
}
function* caseJsonLine(result) {
  yield* jsonPieces(lazyCase(result));
  yield "\n";
}

// src/results/output-folder.ts
var OutputFolder = class {
  /** As the user named it. */
  name;
  #path;
  #run;
  constructor(root, name) {
    this.name = name;
    this.#path = root.resolve(name);
    try {
      const created = mkdirSync(this.#path, { recursive: true });
      const ours = created && foldersUpFrom(this.#path).find((folder) => basename2(folder) === DEFAULT_OUTPUT_DIR);
      if (ours && ours.length >= created.length) writeFileSync2(join3(ours, ".gitignore"), "*\n");
      this.#run = new UnfinishedRun(this.#path);
    } catch (error) {
      throw this.#explain(error);
    }
  }
  /** Takes the earlier verdict away, so that it cannot be read as this run's. */
  begin() {
    return this.#writing(async () => {
      await this.#setAside();
      this.#run.openJournal();
    });
  }
  /** The same for a command that will write only reports here. */
  clear() {
    return this.#writing(() => this.#setAside());
  }
  journal(result) {
    this.#run.append(caseJsonLine(result));
  }
  /** Writes results.json and the summary. All other reports go, so the folder never tells of two runs. */
  saveVerdict(results, summary) {
    const hasStarted = results.plan.length > 0;
    return this.#writing(async () => {
      await (hasStarted ? this.#removeReports() : this.#setAside());
      await this.#replace({ name: RESULTS_FILE, content: resultsJson(results) });
      this.#run.dropJournal();
      if (hasStarted) rmSync2(this.#file(LAST_RUN), { force: true });
      await this.#replace({ name: SUMMARY_FILE, content: summary });
    });
  }
  saveReport(file) {
    return this.#writing(async () => {
      const digest = await this.#replace(file);
      appendFileSync2(this.#file(LEDGER), `${digest}  ${file.name}
`);
    });
  }
  /** The journal stays unless results.json was written. */
  release() {
    this.#run.release();
  }
  /** results.json is kept, since a slip in a path must not cost what `score` and `--only-failed` start from. */
  async #setAside() {
    const [current, kept] = [this.#file(RESULTS_FILE), this.#file(LAST_RUN)];
    if (existsSync2(current) && !existsSync2(kept)) renameSync(current, kept);
    rmSync2(current, { force: true });
    await this.#removeReports();
  }
  /** A file that has changed since we wrote it is no longer ours. */
  async #removeReports() {
    for (const { digest, name } of readLedger(this.#path)) {
      const path = this.#file(name);
      const isFile = statSync2(path, { throwIfNoEntry: false })?.isFile();
      if (isFile && await digestOfFile(path).catch(() => void 0) === digest)
        rmSync2(path, { force: true });
    }
    for (const name of [LEDGER, SUMMARY_FILE]) rmSync2(this.#file(name), { force: true });
  }
  /** The earlier file is not touched until the new one is whole. Returns the new one's digest. */
  async #replace({ name, content }) {
    const draft = this.#file(`${name}.${randomUUID2()}.tmp`);
    const hash = createHash("sha256");
    function* hashed() {
      for (const batch of inBatches(content)) {
        hash.update(batch);
        yield batch;
      }
    }
    try {
      await writeFile(draft, hashed());
      renameSync(draft, this.#file(name));
    } finally {
      rmSync2(draft, { force: true });
    }
    return hash.digest("hex");
  }
  #file(name) {
    return join3(this.#path, name);
  }
  #writing(step) {
    return step().catch((error) => {
      throw this.#explain(error);
    });
  }
  /** An error that is not the file system's is a bug in a report, and more room would not mend it. */
  #explain(error) {
    if (!isObject(error) || !("syscall" in error)) return error;
    const remedy = 'Make room or allow writing there, or set "output-dir" to another folder.';
    return InputError.of(`Results cannot be written to ${this.name} (${messageOf(error)}). ${remedy}`);
  }
};

// src/results/draft.ts
var Draft = class {
  /** The stages add to these. */
  problems;
  #spool;
  #startedAt = /* @__PURE__ */ new Date();
  #cases = /* @__PURE__ */ new Set();
  #secretsKnownTo = /* @__PURE__ */ new WeakMap();
  #header;
  #due = [];
  #secrets = new Secrets(process.env);
  #mask = new Mask(this.#secrets);
  #folder;
  constructor(spool, { agent = "", shard, mistakes }) {
    this.#spool = spool;
    this.#header = { agent, shard: shard && { ...shard, plan: "", cases: [] } };
    this.problems = [...mistakes];
  }
  get folder() {
    return this.#folder;
  }
  /** Without an output folder, nothing is written. */
  writeTo(root, outputDir) {
    if (outputDir) this.#folder = new OutputFolder(root, outputDir);
  }
  hide(secrets) {
    this.#secrets = secrets;
    this.#mask = new Mask(secrets);
    secrets.noteVariables({ agent: this.#header.agent });
  }
  /**
   * Fixes the plan and the part of it that is due, and returns the warnings so far. Only now does the folder's
   * earlier verdict go, since it may have been an input.
   */
  async begin(header, due) {
    this.#header = { ...this.#header, ...header };
    this.#due = due.map(caseKey);
    await this.#folder?.begin();
    return this.#maskedHeader().problems;
  }
  keepRun(run) {
    this.#secrets.noteData(Object.values(run.scores).map((score) => "fault" in score && score.fault));
    const masked = this.#mask.freeTextIn(runResultSchema, run);
    const stored = storedRun(masked, this.#spool.keep(masked));
    this.#secretsKnownTo.set(stored, this.#secrets.known.size);
    return stored;
  }
  /** Its runs are those that `keepRun` returned. It takes the place of an `earlier` result of fewer runs. */
  keepCase({ runs, ...rest }, earlier) {
    const result = { ...this.#mask.freeTextIn(caseResultSchema, { ...rest, runs: [] }), runs };
    if (earlier) this.#cases.delete(earlier);
    this.#cases.add(result);
    this.#folder?.journal(result);
    return result;
  }
  /** `found` is what only the end of the run can tell. */
  finish({ faults = [], ...found }) {
    this.#header = { ...this.#header, ...found, faults: [...this.#header.faults ?? [], ...faults] };
    const header = this.#maskedHeader();
    return conclude(
      header,
      Array.from(this.#cases, (result) => this.#maskedAgain(result)),
      {
        due: this.#due,
        isError: this.problems.some(isError)
      }
    );
  }
  /** For results that were masked when they were first saved. All the cases of their plan are due. */
  async adopt({ header, cases, hasNoVerdict }) {
    const own = this.#maskedHeader().problems;
    await this.#folder?.begin();
    const problems = tidyProblems([...header.problems, ...own]);
    return conclude({ ...header, problems }, cases, { due: header.plan.map(refKey), isError: hasNoVerdict });
  }
  cutShort(error) {
    this.problems.push(...problemsOf(error));
    return this.finish({});
  }
  [Symbol.dispose]() {
    this.#folder?.release();
  }
  /** A case may hold a value that only a later case showed to be a secret. */
  #maskedAgain({ runs, ...rest }) {
    const isCurrent = (run) => this.#secretsKnownTo.get(run) === this.#secrets.known.size;
    if (runs.every(isCurrent)) return { ...rest, runs };
    return {
      ...this.#mask.freeTextIn(caseResultSchema, { ...rest, runs: [] }),
      runs: runs.map((run) => this.keepRun(run.read()))
    };
  }
  #maskedHeader() {
    const { agent = "", ...known2 } = this.#header;
    this.#secrets.noteData([this.problems, known2.faults]);
    return this.#mask.freeTextIn(headerSchema, {
      // A path names the agent, but a URL may also hold a key.
      agent: isHttpUrl(agent) ? this.#mask.all(agent) : agent,
      startedAt: this.#startedAt.toISOString(),
      seconds: (Date.now() - this.#startedAt.getTime()) / 1e3,
      plan: [],
      problems: tidyProblems(this.problems),
      faults: [],
      ...known2
    });
  }
};

// src/reports/markdown/syntax.ts
function fenceFor(text2, shortest) {
  const longest = (text2.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}
function span(text2) {
  if (!text2.trim()) return text2;
  const padding = text2.includes("`") ? " " : "";
  return fenceFor(text2, 1) + padding + text2 + padding + fenceFor(text2, 1);
}
var code = (text2) => oneLine(text2).split("|").map(span).join("&#124;");
var LIVE_ON_GITHUB = /@.|#\d|\bgh-\d|\b[\da-f]{7,40}\b|:\/\/|www\.|:[\w+-]+:|\$/i;
var escapeWord = (word) => word.replace(/[\\`*[\]<>&~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&").replace(/^([-+=:])|^(\d+)(?=[.)]$)/, "$2\\$1").replaceAll("|", "&#124;");
var prose = (text2) => printable(text2).split("\n").map((line) => oneLine(line).split(" ")).map(
  (words) => words.map((word) => LIVE_ON_GITHUB.test(word) ? code(word) : escapeWord(word)).join(" ")
).filter(Boolean).join("<br>");
function fenced(text2, language = "text") {
  const fence = fenceFor(text2, 3);
  return `${fence}${language}
${printable(text2)}
${fence}`;
}
var collapsed = (title, body) => `<details><summary>${title}</summary>

${body}

</details>`;
var INNERMOST_FOLD = /^ *<details><summary>([^\n]*)<\/summary>$(?:(?!^ *<details>).)*?^ *<\/details>$/gms;
function textInView(markdown) {
  const rest = markdown.replaceAll(INNERMOST_FOLD, "$1");
  return rest === markdown ? rest : textInView(rest);
}
var link = (text2, url) => url ? `[${text2}](${url.replaceAll("(", "%28").replaceAll(")", "%29")})` : text2;
var tableRow = (cells) => `| ${cells.join(" | ")} |`;
var paragraphs = (blocks) => blocks.filter(Boolean).join("\n\n");

// src/reports/markdown/phrases.ts
var ICONS = { PASSED: "\u2705", FAILED: "\u274C", NOT_EVALUATED: "\u26A0\uFE0F" };
var LONGEST_TEXT = 600;
var LONGEST_LOG = 2e3;
var shortProse = (text2) => prose(clip(text2, LONGEST_TEXT));
var phrase = (pieces) => pieces.map(
  (piece) => typeof piece === "string" ? clip(piece, LONGEST_TEXT).replaceAll(/\s+/g, " ").replace(/\S.*\S|\S/s, prose) : code(clip(piece.code, LONGEST_NAME))
).join("");
var caseName = (result, { outline }) => code(clip(outline.nameOf(result), LONGEST_NAME));
var placeLink = (place, { hosting }) => link(code(formatPlace(place)), hosting?.urlOf(place));
var log = (title, text2) => text2 && collapsed(title, fenced(clipStart(text2.trimEnd(), LONGEST_LOG)));

// src/reports/markdown/blockers.ts
var CHARACTERS_IN_VIEW = 4500;
var MOST_EXPLAINED = 500;
var MOST_CASES_LISTED = 100;
var LONGEST_BRIEF = 200;
var ROOMS_TO_TRY = [TIGHT, { text: 300, items: 5, exhibits: 1 }];
var NO_ROOM = { text: 100, items: 1, exhibits: 0 };
var MOST_CHARACTERS = 4e3;
var CODE_COLUMNS = 100;
var at = (place, page) => place ? ` \xB7 ${placeLink(place, page)}` : "";
function evidenceBlock(lines) {
  const laidOut = lines.map(({ depth, label, text: text2, tone }) => {
    const start = "  ".repeat(depth) + label;
    const sign = tone === "wrong" ? "- " : "  ";
    return hang(start, wrap(printable(text2), CODE_COLUMNS - start.length)).replaceAll(/^/gm, sign);
  });
  return lines.length > 0 && fenced(laidOut.join("\n"), "diff");
}
function faultBlock(blocker, lead, page) {
  const { fault, printed } = blocker;
  return paragraphs([
    `${lead}${prose(faultBlockerText(blocker))} (cause: **${fault.cause}**)${at(fault.place, page)}<br>${shortProse(fault.message)}`,
    `To fix: ${shortProse(fault.remedy)}`,
    log("Details", fault.detail),
    log("What the agent printed", printed)
  ]);
}
function blockerBlock(blocker, lead, room, page) {
  if (blocker.kind === "fault") return faultBlock(blocker, lead, page);
  const { metric, exhibits, place } = blocker;
  return paragraphs([
    `${lead}${prose(metric.name)} **${prose(failureText(metric))}**${at(place, page)}`,
    evidenceBlock(evidenceLines(exhibits, room))
  ]);
}
function otherCases({ occurrences: [example, ...others] }, page) {
  const items = others.slice(0, MOST_CASES_LISTED).map(({ result, place, brief }) => {
    const own = brief === example.brief ? "" : ` \xB7 ${prose(clip(brief, LONGEST_BRIEF))}`;
    return `- ${caseName(result, page)}${at(place, page)}${own}`;
  });
  const rest = others.length - items.length;
  const more = rest > 0 && `And ${count(rest, "more case")}, in \`report.html\`.`;
  const title = others.length > 1 ? `The other ${count(others.length, "case")}` : "The other case";
  return collapsed(title, paragraphs([items.join("\n"), more]));
}
function heading(explanation, page) {
  const { cause, result } = explanation;
  const trend = trendNote(explanation, page.outline);
  const note = trend ? ` (${trend})` : "";
  if (cause) return `#### ${ICONS[cause.status]} ${phrase(cause.title)}${note}`;
  if (!result) return `#### ${ICONS.FAILED} The run as a whole`;
  return `#### ${result.status === "NOT_EVALUATED" ? ICONS.NOT_EVALUATED : ICONS.FAILED} ${caseName(result, page)}${note}`;
}
function explanationBlock(explanation, page) {
  const { cause, result } = explanation;
  const blockers = explanation.blockers();
  const lead = cause && result ? `For example ${caseName(result, page)}: ` : "";
  const evidenceIn = (room) => paragraphs(blockers.map((blocker) => blockerBlock(blocker, lead, room, page)));
  return paragraphs([
    heading(explanation, page),
    cause?.note && shortProse(cause.note),
    ROOMS_TO_TRY.map(evidenceIn).find((text2) => textInView(text2).length <= MOST_CHARACTERS) ?? evidenceIn(NO_ROOM),
    cause && otherCases(cause, page)
  ]);
}
function blockerParts(page) {
  const explanations = explanationsOf(page.outline);
  const blocks = explanations.slice(0, MOST_EXPLAINED).map((one) => explanationBlock(one, page));
  let length = 0;
  const inView = blocks.filter((block, index) => {
    length += textInView(block).length;
    return index === 0 || length <= CHARACTERS_IN_VIEW;
  });
  const folded = explanations.length - inView.length;
  return [
    {
      items: inView,
      noun: "explanation",
      priority: 1,
      frame: (items) => paragraphs(["### What blocks", ...items])
    },
    {
      items: blocks.slice(inView.length),
      unmade: explanations.length - blocks.length,
      noun: "further explanation",
      priority: 3,
      frame: (items) => collapsed(`<b>More that blocks (${folded.toLocaleString("en-US")})</b>`, paragraphs(items))
    }
  ];
}

// src/reports/markdown/fit.ts
var SUMMARY_BYTES = 1e6;
var SEPARATOR_BYTES = 2;
var ESSENTIAL_SHARE = 0.1;
var sizeOf = (text2) => Buffer.byteLength(text2) + SEPARATOR_BYTES;
function leftOutNote(leftOut2) {
  const parts = leftOut2.filter(({ number }) => number > 0).map(({ noun, number }) => count(number, noun));
  if (parts.length === 0) return "";
  return `> [!NOTE]
> Left out for lack of room: ${parts.join(", ")}. \`report.html\` in the output folder has everything.`;
}
function fit(head, all, maxBytes) {
  const parts = all.map((part) => ({ ...part, kept: /* @__PURE__ */ new Set() }));
  const longestNote = leftOutNote(
    parts.map(({ noun, items, unmade = 0 }) => ({ noun, number: items.length + unmade }))
  );
  let room = maxBytes - sizeOf(head) - sizeOf(longestNote);
  if (room < 0) return sizeOf(head) <= maxBytes ? `${head}
` : "";
  function admit({ items, kept, frame }, allowance) {
    const floor = Math.max(0, room - allowance);
    const frameSize = sizeOf(frame([]));
    for (const [index, item] of items.entries()) {
      const cost = sizeOf(item) + (kept.size === 0 ? frameSize : 0);
      if (kept.has(index) || room - cost < floor) continue;
      kept.add(index);
      room -= cost;
    }
  }
  const byPriority = parts.toSorted((a, b) => a.priority - b.priority);
  for (const part of byPriority) if (part.essential) admit(part, maxBytes * ESSENTIAL_SHARE);
  for (const part of byPriority) {
    admit(part, room);
    if (part.kept.size < part.items.length) break;
  }
  const bodies = parts.map(
    ({ items, kept, frame }) => kept.size > 0 && frame(items.filter((_, index) => kept.has(index)))
  );
  const note = leftOutNote(
    parts.map(({ noun, items, kept, unmade = 0 }) => ({ noun, number: items.length + unmade - kept.size }))
  );
  return `${paragraphs([head, ...bodies, note])}
`;
}

// src/reports/markdown/next-steps.ts
function wayToPage(hosting) {
  if (!hosting) return "Open `report.html`, beside this file, to read every conversation.";
  const artifacts = link("this run's artifacts", hosting.runUrl && `${hosting.runUrl}#artifacts`);
  return `\`report.html\` has every conversation. It is among ${artifacts} if the workflow uploads the step's \`output-dir\`.`;
}
function nextStepsPart({ outline, hosting }) {
  const steps = nextSteps(outline).map(
    ({ text: text2, command }) => paragraphs([phrase(text2), command && fenced(command, "sh")])
  );
  const from = steps.length > 0 && hosting?.folder && `The paths start at ${code(hosting.folder)}.`;
  return {
    items: outline.causes.length > 0 ? [...steps, [from, wayToPage(hosting)].filter(Boolean).join(" ")] : [],
    noun: "next step",
    priority: 1,
    essential: true,
    frame: (items) => paragraphs(["### What to do next", ...items])
  };
}

// src/reports/markdown/problems.ts
var LONGEST_PROBLEM = 2e3;
var problemText = ({ place, message: message2 }, page) => `${place ? `${placeLink(place, page)}: ` : ""}${prose(clip(message2, LONGEST_PROBLEM))}`;
var errorPart = (problems, page) => ({
  items: problems.filter(isError).map((problem) => paragraphs([`\u274C ${problemText(problem, page)}`, log("Details", problem.detail)])),
  noun: "error",
  priority: 0,
  frame: (items) => paragraphs(["### What to fix", ...items])
});
var warningPart = (problems, page) => ({
  items: problems.filter((problem) => !isError(problem)).map(
    (problem) => `- **${problem.severity === "warning" ? "Warning" : "Notice"}** \xB7 ${problemText(problem, page)}`
  ),
  noun: "warning",
  priority: 5,
  essential: true,
  frame: (items) => `### Warnings and notices

${items.join("\n")}`
});

// src/reports/markdown/scores.ts
var ROWS_IN_VIEW = 8;
function cell(metric) {
  if (!metric) return "\u2013";
  const text2 = scoreText(metric.score, metric).replaceAll(" ", "\xA0").replace("<", "&lt;");
  const { status } = metric.score;
  return status === "FAILED" || status === "NOT_EVALUATED" ? `${ICONS[status]}\xA0**${text2}**` : text2;
}
function table(cases, page, gating, around) {
  const chosen = (result) => metricsOf(result).filter((metric) => isGating(metric) === gating);
  const skipped = (result) => gating ? result.skipped.map(({ metric }) => metric) : [];
  const columns = [
    ...new Set(cases.flatMap((result) => [...chosen(result).map(({ name }) => name), ...skipped(result)]))
  ];
  const row = (result) => tableRow([
    `${ICONS[result.status]}\xA0${caseName(result, page)}`,
    ...columns.map(
      (column) => skipped(result).includes(column) ? "skipped" : cell(chosen(result).find(({ name }) => name === column))
    )
  ]);
  const head = [tableRow(["Case", ...columns.map(prose)]), tableRow([":--", ...columns.map(() => "--:")])];
  return { items: cases.map(row), frame: (rows) => around([...head, ...rows].join("\n")) };
}
function scoreParts(page) {
  const { cases } = page.outline.results;
  const blocking = cases.filter(({ status }) => status !== "PASSED");
  const passing = cases.filter(({ status }) => status === "PASSED");
  const measured = cases.filter((result) => !metricsOf(result).every(isGating));
  return [
    {
      ...table(
        blocking,
        page,
        true,
        (text2) => `### Scores

${blocking.length > ROWS_IN_VIEW ? collapsed(`${count(blocking.length, "case")} that block`, text2) : text2}`
      ),
      noun: "score row",
      priority: 4,
      essential: true
    },
    {
      ...table(passing, page, true, (text2) => collapsed(`${count(passing.length, "case")} passed`, text2)),
      noun: "passing case",
      priority: 6
    },
    {
      ...table(measured, page, false, (text2) => collapsed("Measurements, which never block", text2)),
      noun: "measurement row",
      priority: 7
    }
  ];
}

// src/reports/markdown/sections.ts
var ENTRIES_IN_VIEW = 10;
var NAMES_IN_VIEW = 6;
var MOST_NAMES_FOLDED = 200;
function entryItem(entry, page) {
  const { icon, label, place, text: text2, names = [] } = entry;
  const heading2 = label && `${icon ? `${icon} ` : ""}**${prose(label)}**`;
  const quoting = { name: code, note: shortProse };
  const inView = names.length > NAMES_IN_VIEW * 1.5 ? NAMES_IN_VIEW : names.length;
  const about = [heading2, listNames(names, inView, quoting), place?.line && placeLink(place, page)];
  const line = [about.filter(Boolean).join(" \xB7 "), text2 && shortProse(text2)].filter(Boolean);
  const rest = names.slice(inView);
  const fold = rest.length > 0 && collapsed(`The other ${rest.length.toLocaleString("en-US")}`, listNames(rest, MOST_NAMES_FOLDED, quoting));
  return `- ${line.join(place ? "<br>" : " \xB7 ")}${fold ? `

${fold.replaceAll(/^(?=.)/gm, "  ")}
` : ""}`;
}
function tablePart({ columns, rows, foldedAs }, noun) {
  const cell2 = (pieces, column) => columns[column]?.isNumeric ? phrase(pieces).replaceAll(" ", "\xA0") : phrase(pieces);
  const head = [
    tableRow(columns.map(({ title }) => prose(title))),
    tableRow(columns.map(({ isNumeric }) => isNumeric ? "--:" : ":--"))
  ];
  return {
    items: rows.map((cells) => tableRow(cells.map(cell2))),
    noun: `${noun} row`,
    priority: 2,
    essential: true,
    frame(shown) {
      const table2 = [...head, ...shown].join("\n");
      return foldedAs ? collapsed(foldedAs, table2) : table2;
    }
  };
}
var tableParts = ({ table: table2, noun }) => table2 ? [tablePart(table2, noun)] : [];
function sectionParts({ title, noun, role, warns, blocks, entries }, page) {
  const heading2 = `### ${blocks ? "\u274C " : warns ? "\u26A0\uFE0F " : ""}${phrase(title)}`;
  const items = entries.map((entry) => entryItem(entry, page));
  const [inView, folded] = role === "context" ? [0, 2] : [5, 5];
  return [
    {
      items: items.slice(0, ENTRIES_IN_VIEW),
      noun,
      priority: inView,
      essential: true,
      frame: (shown) => paragraphs([heading2, blocks && shortProse(blocks.reason), shown.join("\n")])
    },
    {
      items: items.slice(ENTRIES_IN_VIEW),
      noun: `further ${noun}`,
      priority: folded,
      frame: (shown) => collapsed(`<b>More ${noun}s</b>`, shown.join("\n"))
    }
  ];
}

// src/reports/markdown/summary.ts
function headOf({ results, title, detail, facts }, { annotationsLeftOut = 0, hosting }) {
  const beside = [
    results.agent && phrase(["Agent ", { code: results.agent }]),
    ...facts.map(phrase),
    annotationsLeftOut > 0 && `${count(annotationsLeftOut, "annotation")} left out, past GitHub's limit`,
    hosting?.runUrl && link("Run", hosting.runUrl)
  ];
  return paragraphs([
    `## ${results.verdict === "passed" ? "\u2705" : "\u274C"} ${title}: ${detail}`,
    beside.filter(Boolean).join(" \xB7 ")
  ]);
}
function renderSummary(outline, options = {}) {
  const { sections } = outline;
  const { problems } = outline.results;
  const page = { outline, hosting: options.hosting };
  const partsOfRole = (role) => sections.filter((section) => section.role === role).flatMap((section) => sectionParts(section, page));
  const parts = [
    errorPart(problems, page),
    ...partsOfRole("context"),
    ...blockerParts(page),
    ...scoreParts(page),
    ...sections.flatMap(tableParts),
    ...partsOfRole("aside"),
    warningPart(problems, page),
    nextStepsPart(page)
  ];
  return fit(headOf(outline, options), parts, options.maxBytes ?? SUMMARY_BYTES);
}
var renderSections = (title, sections) => fit(
  `## ${title}`,
  sections.flatMap((section) => [...sectionParts(section, {}), ...tableParts(section)]),
  SUMMARY_BYTES
);

// src/reports/report.ts
import { setImmediate } from "node:timers/promises";

// src/formats/adk-result.ts
import { basename as basename3 } from "node:path";
import * as z from "./vendor/zod.js";
var sessionEventSchema = z.object({
  output: z.unknown().optional(),
  nodeInfo: z.object({ messageAsOutput: z.boolean().optional() }).optional(),
  actions: z.object({ skipSummarization: z.boolean().optional(), artifactDelta: userData.optional() }).optional()
});
var showsMoreThanMessages = ({ output, nodeInfo, actions }) => output !== void 0 && !nodeInfo?.messageAsOutput || actions?.skipSummarization === true || Object.keys(actions?.artifactDelta ?? {}).length > 0;
var runSchema = z.object({
  evalId: z.string().min(1),
  sessionId: z.string().default(""),
  sessionDetails: z.object({ state: userData.optional(), events: z.array(sessionEventSchema).default([]) }).optional(),
  evalMetricResultPerInvocation: z.array(z.object({ actualInvocation: turnSchema, expectedInvocation: turnSchema.optional() })).default([])
});
var resultSchema = z.object({
  evalSetId: z.string().optional(),
  evalSetResultName: z.string().optional(),
  evalCaseResults: z.array(runSchema).min(1)
});
var NO_TURNS = {
  cause: "agent",
  message: "The saved run has no turns, which is how ADK records a crash.",
  remedy: "Run the case again."
};
var NOT_THE_WHOLE = " (incomplete, see results.json)";
function readAdkResult(root, path) {
  const problems = [];
  const file = collectProblems([], () => readJsonFile(root, path, problems));
  if (!file || kindOf(file) !== ADK_RESULT) return void 0;
  const json = file.kind === "string" ? parseJsonFile(file.value(), file.source) : file;
  const result = parseNode(json, resultSchema);
  if (!result || problems.some(isError)) throw new InputError(tidyProblems(problems.filter(isError)));
  if (result.evalSetResultName?.endsWith(NOT_THE_WHOLE)) {
    throw InputError.of(
      "This file tells only a part of its run, as a shard's does. Score the results.json that was written with it.",
      { file: json.place.file }
    );
  }
  const set = { id: result.evalSetId || basename3(path).replace(/\..*/, ""), file: json.place.file };
  const runsByCase = /* @__PURE__ */ new Map();
  for (const [index, run] of result.evalCaseResults.entries()) {
    const earlier = runsByCase.get(run.evalId) ?? [];
    runsByCase.set(run.evalId, [...earlier, { ...run, node: json.nearest("evalCaseResults", index) }]);
  }
  const cases = [...runsByCase].map(([id, runs]) => ({
    evalCase: toCase(set, id, runs, json),
    transcripts: runs.map(toTranscript)
  }));
  return { set, cases };
}
var turnNode = (run, index, side) => run.nearest("evalMetricResultPerInvocation", index, side);
function toCase(set, id, runs, json) {
  const { node = json, evalMetricResultPerInvocation: pairs = [] } = runs.find((run) => run.evalMetricResultPerInvocation.length > 0) ?? runs[0] ?? {};
  const turns = pairs.flatMap(
    ({ expectedInvocation }, index) => expectedInvocation ? toExpectedTurn(expectedInvocation, turnNode(node, index, "expectedInvocation")) : []
  );
  return { set, id, place: node.nearest("evalId").place, turns, session: toSessionInput(), rubrics: [] };
}
function toTranscript({ node, sessionId, sessionDetails, evalMetricResultPerInvocation }) {
  const turns = evalMetricResultPerInvocation.map(({ actualInvocation: actual }, index) => {
    const { invocation } = toExpectedTurn(actual, turnNode(node, index, "actualInvocation"));
    const { duration, modelDuration, toolDuration } = actual;
    return { ...invocation, duration, modelDuration, toolDuration };
  });
  return {
    sessionId,
    turns,
    state: sessionDetails?.state,
    printed: "",
    onlySummary: true,
    shownUnseen: sessionDetails?.events.some(showsMoreThanMessages) || void 0,
    ...turns.length === 0 && { crash: NO_TURNS }
  };
}

// src/reports/files/adk-invocation.ts
var KNOWN_KEYS = {
  turn: ["invocationId", "appDetails", "creationTimestamp", "duration", "modelDuration", "toolDuration"],
  event: ["author", "groundingMetadata", "modelVersion"],
  rubric: ["rubricId", "rubricContent", "description", "type"],
  part: ["text", "thought", "inlineData", "fileData", "executableCode", "codeExecutionResult"],
  call: ["id", "name", "args"],
  response: ["id", "name", "response"],
  usage: [
    "promptTokenCount",
    "cachedContentTokenCount",
    "toolUsePromptTokenCount",
    "candidatesTokenCount",
    "thoughtsTokenCount",
    "totalTokenCount"
  ]
};
var known = (kind, value) => value && Object.fromEntries(Object.entries(value).filter(([key]) => KNOWN_KEYS[kind].includes(key)));
var adkPart = (part) => ({
  ...known("part", part),
  functionCall: known("call", part.functionCall),
  functionResponse: known("response", part.functionResponse)
});
var adkContent = (content) => content && { role: content.role, parts: content.parts.map(adkPart) };
var isKept = ({ isAnswer, ...event }) => isAnswer === true || !isBeyondAdk(event);
var fitsAdkFormat = ({ turns, callsUnseen, nestedUnseen }) => !callsUnseen && !nestedUnseen && turns.every(
  ({ intermediateData }) => intermediateData.invocationEvents.every((event) => (isKept(event) || !event.content) && !event.unread)
);
var adkInvocation = (turn) => ({
  ...known("turn", turn),
  userContent: adkContent(turn.userContent),
  finalResponse: adkContent(turn.finalResponse),
  intermediateData: {
    invocationEvents: turn.intermediateData.invocationEvents.filter(isKept).map((event) => ({
      ...known("event", event),
      content: adkContent(event.content),
      usageMetadata: known("usage", event.usageMetadata)
    }))
  },
  rubrics: turn.rubrics?.map((rubric) => known("rubric", rubric))
});
var messagesOf = (turn) => [{ author: "user", content: turn.userContent }, ...eventsWithAnswer(turn).filter(isKept)].filter(
  ({ content }) => content?.parts.length
);
var adkSession = (transcript, appName, startedAt) => ({
  id: transcript.sessionId,
  appName,
  userId: "user",
  state: transcript.state,
  events: transcript.turns.flatMap(
    (turn, turnIndex) => messagesOf(turn).map(({ author, content }, index) => ({
      id: `${turnIndex + 1}-${index + 1}`,
      invocationId: turn.invocationId,
      timestamp: turn.creationTimestamp ?? startedAt,
      author,
      content: adkContent(content)
    }))
  ),
  lastUpdateTime: startedAt
});

// src/reports/files/adk-result.ts
var TOKEN_PARTS = /^(total|input|prompt|cached|tool_use|output|candidates|reasoning)_tokens$/;
var DURATION_PARTS = /^(total|model|tool|framework)_seconds$/;
var statusOf = ({ status }) => ADK_STATUS[status === "NOT_APPLICABLE" ? "NOT_EVALUATED" : status];
function partsOf({ breakdown = {} }, known2) {
  const parts = Object.entries(breakdown).filter(([name]) => known2.test(snakeCase(name)));
  return parts.length > 0 ? Object.fromEntries(parts) : void 0;
}
function detailsOf(evidence) {
  const rubricScores = (evidence.findings ?? []).filter(({ kind }) => kind === "rubric").map(({ id, reason, value }) => ({ rubricId: id, rationale: reason, score: value }));
  return {
    rubricScores: rubricScores.length > 0 ? rubricScores : void 0,
    tokenUsageDetails: partsOf(evidence, TOKEN_PARTS),
    durationDetails: partsOf(evidence, DURATION_PARTS)
  };
}
var metricResult = ({ name, threshold }, score) => ({
  metricName: name,
  threshold,
  score: valueOf(score),
  evalStatus: statusOf(score),
  details: "value" in score ? detailsOf(score) : {}
});
function runResult(result, { transcript, scores, status }) {
  const scored = result.metrics.flatMap((metric) => {
    const score = transcript.crash ? void 0 : scores[metric.name];
    return score ? [{ metric: { ...metric, ...barOfRun(metric) }, score }] : [];
  });
  return {
    evalSetId: result.set.id,
    evalId: result.id,
    finalEvalStatus: transcript.crash ? ADK_STATUS.FAILED : ADK_STATUS[result.runs.length === 1 ? result.status : status],
    overallEvalMetricResults: scored.map(({ metric, score }) => metricResult(metric, score)),
    evalMetricResultPerInvocation: (transcript.crash ? [] : transcript.turns).map((turn, index) => ({
      actualInvocation: adkInvocation(turn),
      expectedInvocation: result.expected[index] && adkInvocation(result.expected[index]),
      evalMetricResults: scored.map(
        ({ metric, score }) => metricResult(metric, score.turns[index] ?? NOT_APPLICABLE)
      )
    })),
    sessionId: transcript.sessionId
  };
}
function multiRunSummary({ set, id, status, runs, metrics, crossRun, maxCrashedRuns }) {
  const method = (name, { score, threshold }) => {
    return { name, value: valueOf(score), threshold, status: statusOf(score) };
  };
  const passed = runs.filter((run) => run.status === "PASSED").length;
  const failed = runs.filter((run) => run.status === "FAILED").length;
  const crashed = runs.filter((run) => run.read().transcript.crash).length;
  return {
    eval_set_id: set.id,
    eval_id: id,
    final_eval_status: ADK_STATUS[status],
    num_runs: runs.length,
    passed_runs: passed,
    failed_runs: failed,
    crashed_runs: crashed,
    not_evaluated_runs: runs.length - passed - failed - crashed,
    pass_rate: passed + failed > 0 ? passed / (passed + failed) : null,
    overall_eval_metric_results: metrics.map(
      (metric) => recase(metricResult(metric, metric.score), snakeCase)
    ),
    metric_methods: Object.fromEntries(
      metrics.flatMap((metric) => metric.method ? [[metric.name, method(metric.method, metric)]] : [])
    ),
    cross_run_results: crossRun.map((criterion) => method(criterion.name, criterion)),
    max_crashed_runs: maxCrashedRuns
  };
}
function tellsAll(casesOfSet, results) {
  const { cases, plan, partial, verdict } = results;
  if (cases.length < plan.length || partial || verdict === "error" || headerBlocks(results)) return false;
  return casesOfSet.every(({ runs }) => runs.every((run) => fitsAdkFormat(run.read().transcript)));
}
function setResult(name, setId, cases, results) {
  const { agent, startedAt } = results;
  const timestamp = Date.parse(startedAt) / 1e3;
  const appName = agent.split(/[\\/]/).findLast(Boolean) ?? agent;
  const repeated = cases.filter(({ runs: runs2 }) => runs2.length > 1);
  const all = cases.flatMap((result) => result.runs.map((stored, index) => ({ result, stored, index })));
  const runs = lazily(all, ({ result, stored, index }) => {
    const run = stored.read();
    const whole = {
      ...runResult(result, run),
      sessionDetails: adkSession(run.transcript, appName, timestamp),
      repetitionIndex: result.runs.length > 1 ? index : void 0
    };
    return withLazyArrays(recase(whole, snakeCase), 2);
  });
  return {
    eval_set_result_id: name,
    eval_set_result_name: tellsAll(cases, results) ? name : name + NOT_THE_WHOLE,
    eval_set_id: setId,
    eval_case_results: runs,
    multi_run_case_summaries: repeated.length > 0 ? repeated.map(multiRunSummary) : void 0,
    creation_timestamp: timestamp
  };
}
function claimName(id, taken) {
  const stem = id.replace(/[^\w-]+/g, "_").replace(/^(-|(con|prn|aux|nul|com\d|lpt\d)$)/i, "_$1").slice(0, 100) || "eval_set";
  let name = stem;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
function* asAdkReadsIt(result) {
  for (const piece of jsonPieces(result)) yield wellFormedJson(piece);
  yield "\n";
}
function adkResultFiles(results) {
  const taken = /* @__PURE__ */ new Set();
  return bySet(results.cases).map(({ set, cases }) => {
    const name = claimName(set.id, taken);
    const content = asAdkReadsIt(setResult(name, set.id, cases, results));
    return { name: `${name}.evalset_result.json`, content };
  });
}

// src/reports/files/csv.ts
var COLUMNS = [
  "eval_set",
  "case",
  "run",
  "turn",
  "metric",
  "status",
  "score",
  "cause",
  "reason",
  "expected",
  "actual",
  "prompt",
  "answer",
  "metric_status",
  "metric_score",
  "threshold",
  "metric_reason",
  "case_status",
  "file"
];
var LONGEST_CELL = 32e3;
var asText = (cell2) => printable(cell2).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
function scoreCells(score) {
  const cells = { status: score.status, score: valueOf(score) };
  if (score.status === "NOT_APPLICABLE") return cells;
  if (score.status === "NOT_EVALUATED")
    return { ...cells, cause: score.fault.cause, reason: score.fault.message };
  const findings = (score.findings ?? []).map(
    ({ id, label, reason: reason2 }) => [`${id}: ${label}`, reason2].filter(Boolean).join(". ")
  );
  const reason = [score.reason, ...findings].filter(Boolean).join("\n");
  return { ...cells, reason, expected: score.expected, actual: score.actual };
}
function rowsOfRun({ scores, transcript }, name) {
  const score = scores[name];
  if (!score) return [];
  if (score.turns.length === 0) return [scoreCells(score)];
  return score.turns.map((turnScore, index) => ({
    ...scoreCells(turnScore),
    turn: index + 1,
    prompt: getText(transcript.turns[index]?.userContent),
    answer: getText(transcript.turns[index]?.finalResponse)
  }));
}
var metricCells = ({ name, threshold, score }) => ({
  metric: name,
  threshold,
  metric_status: score.status,
  metric_score: valueOf(score),
  metric_reason: "fault" in score ? score.fault.message : score.reason
});
function* rowsOfCase(result) {
  const { status, fault } = result;
  const withoutRows = new Set(metricsOf(result));
  for (const [index, stored] of result.runs.entries()) {
    const run = stored.read();
    yield metricsOf(result).flatMap((metric) => {
      const rows = rowsOfRun(run, metric.name);
      if (rows.length > 0) withoutRows.delete(metric);
      return rows.map((row) => ({ ...row, run: index + 1, ...metricCells(metric) }));
    });
  }
  yield [
    ...[...withoutRows].map((metric) => ({ ...scoreCells(metric.score), ...metricCells(metric) })),
    ...result.skipped.map(({ metric, reason }) => ({ metric, status: "SKIPPED", reason })),
    ...fault ? [{ status, cause: fault.cause, reason: fault.message }] : []
  ];
}
async function renderCsv({ cases }) {
  const { stringify } = await import("./vendor/csv-stringify-sync.js");
  const settings = {
    columns: [...COLUMNS],
    // Where a semicolon is the separator, an unquoted one would start a new cell.
    quoted_match: /[;\t\n]/,
    cast: { string: (cell2) => clip(asText(cell2), LONGEST_CELL) }
  };
  function* pieces() {
    yield `\uFEFF${COLUMNS.join(",")}
`;
    for (const result of cases) {
      const ofCase = {
        eval_set: result.set.id,
        case: result.id,
        case_status: result.status,
        file: result.set.file
      };
      for (const rows of rowsOfCase(result))
        yield stringify(
          rows.map((row) => ({ ...row, ...ofCase })),
          settings
        );
    }
  }
  return pieces();
}

// src/reports/files/junit.ts
var LONGEST_MESSAGE = 1e3;
var text = (content) => printable(content).replaceAll("[[ATTACHMENT|", "[ [ATTACHMENT|");
function reasonOf(blocker) {
  if (blocker.kind === "fault") return `${headlineOf(blocker)}: ${blocker.fault.message}`;
  const { brief, source } = symptomsOf(blocker)[0];
  if (brief === headlineOf(blocker)) return brief;
  return `${headlineOf(blocker)}: ${"outcome" in source ? mismatchLine(source) : brief}`;
}
var explanationOf = (blocker) => [headlineOf(blocker), blocker.place && `at ${formatPlace(blocker.place)}`, blockerText(blocker)].filter(Boolean).join("\n");
function failureOrError(blockers) {
  const [first] = blockers;
  if (!first) return {};
  const element = {
    "@message": clip(oneLine(blockers.map(reasonOf).join(" | ")), LONGEST_MESSAGE),
    "@type": first.kind === "failure" ? oneLine(first.metric.name) : first.fault.cause,
    "#text": text(blockers.map(explanationOf).join("\n\n"))
  };
  return first.kind === "failure" ? { failure: element } : { error: element };
}
function testOfCase(result) {
  const properties = [
    ...metricsOf(result).map((metric) => ({ name: metric.name, value: scoreText(metric.score, metric) })),
    ...remarksOf(result).map((remark) => ({ name: remark.kind, value: remark.text }))
  ];
  return {
    "@name": oneLine(result.id),
    "@classname": oneLine(result.set.id),
    "@file": oneLine(result.place.file),
    "@line": result.place.line,
    "@time": secondsOfCase(result).toFixed(3),
    properties: {
      property: properties.map(({ name, value }) => ({ "@name": oneLine(name), "@value": oneLine(value) }))
    },
    ...failureOrError(blockersOf(result)),
    "system-out": text(result.runs.map((run) => run.read().transcript.printed).join("")) || void 0
  };
}
var testOfProblem = ({ place, message: message2, detail }) => ({
  "@name": place ? oneLine(formatPlace(place)) : "start",
  "@classname": "adk-gate",
  error: {
    "@message": clip(oneLine(message2), LONGEST_MESSAGE),
    "@type": "input",
    "#text": text(detail ? `${message2}
${detail}` : message2)
  }
});
function testsOfSection({ blocks, noun, entries }) {
  if (!blocks) return [];
  const element = {
    "@message": oneLine(blocks.reason),
    "@type": noun,
    "#text": text(entries.map(entryText).join("\n"))
  };
  const kind = blocks.status === "FAILED" ? "failure" : "error";
  return [{ "@name": blocks.title.toLowerCase(), "@classname": "adk-gate", [kind]: element }];
}
function endingOf(result) {
  if (result.status === "PASSED") return "pass";
  return metricsOf(result).some(({ score }) => score.status === "FAILED") ? "failure" : "error";
}
var counts = (tests) => ({
  tests: tests.length,
  failures: tests.filter(({ ending }) => ending === "failure").length,
  errors: tests.filter(({ ending }) => ending === "error").length
});
function suitesOf({ results, sections }) {
  const ofRun = [
    ...results.problems.filter(isError).map(testOfProblem),
    ...sections.flatMap(testsOfSection),
    ...results.faults.map((fault) => ({
      "@name": fault.cause,
      "@classname": "adk-gate",
      ...failureOrError([blockerOfRun(fault)])
    }))
  ].map((test) => ({ ending: test.failure ? "failure" : "error", seconds: 0, make: () => test }));
  const ofSets = bySet(results.cases).map(({ set, cases }) => ({
    name: oneLine(set.id),
    tests: cases.map((result) => ({
      ending: endingOf(result),
      seconds: secondsOfCase(result),
      make: () => testOfCase(result)
    }))
  }));
  return [{ name: "adk-gate", tests: ofRun }, ...ofSets].filter(({ tests }) => tests.length > 0);
}
async function renderJunit(outline) {
  const { default: xml } = await import("./vendor/xmlbuilder.js");
  const { seconds, startedAt: timestamp } = outline.results;
  const suites = suitesOf(outline);
  const write = (element, offset) => `${xml.begin().ele(element).end({ pretty: true, offset })}
`;
  const startTag = (name, attributes) => `${xml.begin().ele(name, attributes).end().replace(/\/>$/, ">")}
`;
  function* pieces() {
    yield '<?xml version="1.0" encoding="UTF-8"?>\n';
    const all = suites.flatMap(({ tests }) => tests);
    yield startTag("testsuites", { name: "adk-gate", ...counts(all), time: seconds.toFixed(3) });
    for (const { name, tests } of suites) {
      const time = sum(tests.map((test) => test.seconds)).toFixed(3);
      yield `  ${startTag("testsuite", { name, ...counts(tests), time, timestamp })}`;
      for (const test of tests) yield write({ testcase: test.make() }, 2);
      yield "  </testsuite>\n";
    }
    yield "</testsuites>\n";
  }
  return pieces();
}

// src/reports/html/page/main.browser.ts
var main_browser_default = '"use strict";(()=>{var v,Rt,Ar,X,ot,Me,$t,Ie,Dt,at,st,jt,Ne=Symbol.for("pv"),Re={},$e=[],kr=/^m(i|n|o|s|text|space)$/,Ut=Array.isArray,ct=$e.slice,ie=Object.assign;function se(e){e&&e.parentNode&&e.remove()}function Bt(e,t,n){var r,s,i,a={},c=arguments.length;for(i in t)i=="key"?r=t[i]:i=="ref"&&typeof e!="function"?s=t[i]:a[i]=t[i];return c>2&&(a.children=c>3?ct.call(arguments,2):n),Ce(e,a,r,s,null)}function Ce(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ne,__v:s||++Rt,__i:-1,__u:0};return!s&&v.vnode&&v.vnode(i),i}function b(e){return e.children}function Pe(e,t){this.props=e,this.context=t,this.__g=0}function ae(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ae(e.__,e.__i+1)}function it(e){(8&e.__g||(e.__g|=8,X.push(e),Me++))&&ot==v.debounceRendering||((ot=v.debounceRendering)||queueMicrotask)(Jt)}function Jt(){try{for(var e,t,n,r,s,i,a,c=1;X.length;)if(v.__k&&v.__k(),X.length>c&&X.sort($t),e=X.shift(),c=X.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(n=ie({constructor:Ne},t)).__v=t.__v+1,v.vnode&&v.vnode(n),lt(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||ae(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Kt(i,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(u){return u&&(n.__e=u.__e)})}finally{(Me=X.length)&&(ot||queueMicrotask)(Jt)}}function Wt(e,t,n,r,s,i,a,c,u,f,p){var m,d,l,h,y,_,g,w=r.__k||$e;for(Ut(t)||(t=[t]),u=Tr(n,t,w,u,_=t.length),m=0;m<_;m++)(l=n.__k[m])!=null&&(d=~l.__i&&w[l.__i]||Re,l.__i=m,g=lt(e,l,d,s,i,a,c,u,f,p),h=l.__e,(d.ref!=l.ref||8&d.__u)&&(d.ref&&ut(d.ref,null,l,d),l.ref&&p.push(l.ref,l.__c||h,l)),y=y||h,!(4&l.__u)||l.__v&&u&&u==d.__e&&typeof l.type=="function"?typeof l.type=="function"&&g!==void 0?u=g:h&&(u=h.nextSibling):u=Ht(l,u,e,!d.__v),d.__&&(d.__=d.__e=null),l.__u&=-21);return n.__e=y,u}function Tr(e,t,n,r,s){var i,a,c,u,f,p,m,d,l,h=n.length,y=h,_=0,g=0,w=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=w[i]=Ce(null,a):Ut(a)?a=w[i]=Ce(b,{children:a}):a.constructor===Ne&&a.__b?a=w[i]=Ce(a.type,a.props,a.key,a.ref,a.__v):w[i]=a,u=i+_,a.__=e,a.__b=e.__b+1,c=null,~(f=a.__i=Er(a,n,u,y))&&(y--,(c=n[f])&&(c.__u|=2)),c&&c.__v?(a.__u|=16,f==u-1?_--:f==u+1?_++:f!=u&&(f>u?_--:_++,g=1)):(~f||(s>h?_--:s<h&&_++),typeof a.type!="function"&&(a.__u|=4))):w[i]=null;if(g){for(p=[],m=[],i=0;i<s;i++)if((a=w[i])&&16&a.__u){for(_=0,d=p.length;_<d;)p[l=_+d>>1]<a.__i?_=l+1:d=l;p[_]=a.__i,m[i]=_+1}for(_=p.length;i--;)m[i]&&(m[i]==_?_--:w[i].__u|=4)}if(y)for(i=0;i<h;i++)!(c=n[i])||2&c.__u||(c.__e==r&&(r=ae(c)),pt(c,c));return r}function Ht(e,t,n,r){var s,i,a,c,u;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=Ht(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=ae(e))&&!t.parentNode&&(t=null),c=e.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(c!=u&&(!r&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Er(e,t,n,r){var s,i=e.key,a=e.type,c=t[n],u=c&&!(2&c.__u);if(c===null&&i==null||u&&i==c.key&&a==c.type)return n;if(r>(u?1:0)){for(s=n-1;s>=0;s--)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s;for(s=n+1;s<t.length;s++)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s}return-1}function Mt(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Le(e,t,n,r,s){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Mt(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Mt(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=st[t]||(st[t]=Or(t)),(e.__a||(e.__a={}))[t]=at,i=t!=(t=t.replace(Dt,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Or(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Ie]==null)t[Ie]=at++;else if(t[Ie]<this.__a[e])return;return n(v.event?v.event(t):t)}}}function lt(e,t,n,r,s,i,a,c,u,f){var p,m,d,l,h,y,_,g,w,N,S,j,re,oe,U,V,A,T,k=t.type;if(t.constructor!==Ne)return null;128&n.__u&&(u=32&n.__u,p=n.__c.__z)&&(t.__u|=u,m=i=[],p.nodeType==8?c=Fe(p,i):i.push(p),c=i[0]||c),(p=v.__b)&&p(t);e:if(typeof k=="function"){d=a.length;try{if(g=t.props,w=(p=k.prototype)&&p.render,N=(p=k.contextType)&&r[p.__c],S=p?N?N.props.value:p.__:r,(l=n.__c)?(t.__c=l,2&l.__g&&(l.__g|=1)):(w?t.__c=l=new k(g,S):(t.__c=l=new Pe(g,S),l.constructor=k,l.render=Ir),N&&N.sub(l),l.state||(l.state={}),l.__n=r,l.__g|=8,l.__h=[],l.__k=[]),w&&(l.__s||(l.__s=l.state),k.getDerivedStateFromProps&&(l.__s==l.state&&(l.__s=ie({},l.__s)),ie(l.__s,k.getDerivedStateFromProps(g,l.__s)))),h=l.props,y=l.state,l.__v=t,n.__c){if(g!==h&&w&&!k.getDerivedStateFromProps&&l.componentWillReceiveProps&&l.componentWillReceiveProps(g,S),t.__v==n.__v&&!(8&l.__g)||!(4&l.__g)&&l.shouldComponentUpdate&&l.shouldComponentUpdate(g,l.__s,S)===!1){t.__v!=n.__v&&(l.props=g,l.state=l.__s,l.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(E){E&&(E.__=t)}),$e.push.apply(l.__h,l.__k),l.__k=[],l.__h.length&&a.push(l),c=ae(n);break e}l.componentWillUpdate&&l.componentWillUpdate(g,l.__s,S),w&&l.componentDidUpdate&&l.__h.push(function(){l.componentDidUpdate(h,y,_)})}else w&&!k.getDerivedStateFromProps&&l.componentWillMount&&l.componentWillMount(),w&&l.componentDidMount&&l.__h.push(l.componentDidMount);l.context=S,l.props=g,l.__P=e,l.__g&=-5,j=v.__r,re=w?1:25;do l.__g&=-9,j&&j(t),p=l.render(l.props,l.state=l.__s,l.context);while(8&l.__g&&--re);w&&($e.push.apply(l.__h,l.__k),l.__k=[]),l.state=l.__s,l.getChildContext&&(r=ie({},r,l.getChildContext())),w&&n.__c&&l.getSnapshotBeforeUpdate&&(_=l.getSnapshotBeforeUpdate(h,y)),oe=p&&p.type===b&&p.key==null?p.props.children:p,g.__P&&(p=c,s=(e=g.__P).namespaceURI,u=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(E){E&&pt(E,E)}),n.__k=null),c=n.__k&&ae(n,0)),c=Wt(e,oe,t,n,r,s,i,a,c,u,f),g.__P&&(t.__e=null,c=p),t.__u&=-161,m&&m.some(se),l.__h.length&&a.push(l),1&l.__g&&(l.__g&=-4)}catch(E){if(a.length=d,t.__v=null,u||i)if(E&&E.then){if(t.__u|=128|u,i){for(~(A=i.indexOf(c||void 0))||(A=i.length);(T=i[A-1])&&T.nodeType==8;)A--;for(;A<i.length;A++)if(T=i[A])if(i[A]=null,U){if(T==V)break}else{if(T.nodeType!=8)break;T.data.startsWith("$s")&&(V=Fe(U=T))}}if(!U){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;U=c}(p=Fe(U=t.__c.__z||(t.__c.__z=U)))?(t.__e=U,c=p):t.__e=c,c=c&&c.nextSibling}else i&&i.some(se);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(ve){ve&&(ve.__=t)}),E&&E.then||qt(t),(p=n.__c)&&p.__v!=t&&((t.__c=p).__v=t),v.__e(E,t,n)}}else c=t.__e=Lr(n.__e,t,n,r,s,i,a,u,f,e);return(p=v.diffed)&&p(t),c}function Fe(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function qt(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(qt))}function Kt(e,t,n){for(var r=0;r<n.length;)ut(n[r++],n[r++],n[r++]);v.__c&&v.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){v.__e(i,s.__v)}})}function Lr(e,t,n,r,s,i,a,c,u,f){var p,m,d,l,h,y,_,g,w=n.props||Re,N=t.props,S=t.type;if(S=="svg"?s="http://www.w3.org/2000/svg":S=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(p=0;p<i.length;p++)if((h=i[p])&&(S?h.localName==S:h.nodeType==3)){e=h,i[p]=null;break}}if(!e){if(g=f.ownerDocument||document,!S)return g.createTextNode(N);e=g.createElementNS(s,S,N.is?N:f),c&&(v.__m&&v.__m(t,i),c=!1),i=null}if(S){if(f=S=="template"&&e.content||e,i=S=="textarea"&&N.defaultValue!=null?null:i&&ct.call(f.childNodes),!c&&i)for(w={},p=0;p<e.attributes.length;p++)w[(h=e.attributes[p]).name]=h.value;for(p in w)h=w[p],p=="dangerouslySetInnerHTML"?d=h:p=="children"||p in N||p=="value"&&"defaultValue"in N||p=="checked"&&"defaultChecked"in N||Le(e,p,null,h,s);for(p in N)h=N[p],p=="children"?l=h:p=="dangerouslySetInnerHTML"?m=h:p=="value"?y=h:p=="checked"?_=h:c&&typeof h!="function"||w[p]===h||Le(e,p,h,w[p],s);m?(c||d&&(m.__html==d.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(d&&(e.textContent=""),(S=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&kr.test(S))&&(s="http://www.w3.org/1999/xhtml"),Wt(f,l,t,n,r,s,i,a,i?i[0]:n.__k&&ae(n,0),c,u),i&&i.some(se)),c&&S!="textarea"||(p="value",S=="progress"&&y==null?e.removeAttribute(p):y==null||y===e[p]&&(S!="progress"||y)||Le(e,p,y,w[p],s),p="checked",_!=null&&_!=e[p]&&Le(e,p,_,w[p],s))}else w===N||c&&e.data==N||(e.data=N);return e}function ut(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){v.__e(s,n)}}function pt(e,t,n){var r,s,i,a;if(v.unmount&&v.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||ut(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(c){v.__e(c,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&pt(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=Fe(r,i=[]))&&(r==e.__e&&i.some(se),se(s),se(r)),se(e.__e)),e.__e=e.__c=e.__=null}function Ir(e,t,n){return this.constructor(e,n)}function Gt(e,t){var n,r,s,i;v.__&&v.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Ce(b,{children:[e]}),s=[],i=[],lt(t,t.__k,r||Re,Re,t.namespaceURI,r?null:t.firstChild?ct.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),Kt(s,t.__k,i),t.__k.props.children=null}function De(e){function t(n){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,it(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),n.children}return t.__c="__cC"+jt++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}v={__e:function(e,t,n,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(c){e=c}}throw Me=0,e}},Rt=0,Ar=function(e){return e!=null&&e.constructor===Ne},Pe.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=ie({},this.state)),typeof e=="function"&&(e=e(ie({},n),this.props)),e&&(ie(n,e),this.__v&&(t&&this.__k.push(t),it(this)))},Pe.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),it(this))},Pe.prototype.render=b,X=[],Me=0,$t=function(e,t){return e.__v.__b-t.__v.__b},Ie=Symbol(),Dt=/(PointerCapture)$|Capture$/i,at=0,st={},jt=0;var Pr=(e,t)=>typeof t=="string"&&t.startsWith("\\0")?BigInt(t.slice(1)):t,zt=e=>JSON.parse(e,e.includes(JSON.stringify("\\0").slice(0,-1))?Pr:void 0);function Xt(e){let t=zt(document.getElementById("report").textContent);Gt(Bt(e,{report:t}),document.querySelector("main"))}var on,P,Yt,ft=Object.is,je=0,sn=[],Ue=[],O=v,Zt=O.__r,Qt=O.diffed,en=O.__c,tn=O.unmount;function Be(e){var t=on++;O.__h&&O.__h(P,t,je||e),je=0;var n=P.__H||(P.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function Y(e){return je=1,Fr(un,e)}function Fr(e,t,n){var r,s=Be(2);return s.t=e,s.__c||(s.__=[n?n(t):un(void 0,t),function(i){var a=(s.__N||s.__)[0],c=s.t(a,i);ft(a,c)||(s.__N=[c,s.__[1]],s.__c.setState({}))}],s.__c=P,P.__f||(P.__f=!0,P.shouldComponentUpdate=(r=P.shouldComponentUpdate,function(i,a,c){var u=this.__H;if(!u)return!0;var f=!1,p=this.props!=i;if(u.__.some(function(d){d.__N&&(f=!0,ft(d.__[0],d.__N[0])||(p=!0))}),r){var m=r.call(this,i,a,c);return f?m||p:m}return!f||p}))),s.__}function Ae(e,t){var n=Be(4);!O.__s&&ln(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,P.__h.push(n))}function an(e){return je=5,M(function(){return{current:e}},[])}function M(e,t){var n=Be(7);return ln(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function B(e){var t=P.context[e.__c],n=Be(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(P)),t.props.value):e.__}function cn(e){for(var t,n=[],r=function(){try{Ve(t)}catch(s){e?O.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Ue.shift();)r();Ue=n}function Mr(){var e;do for(cn(1);e=sn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Ve),t.__h.some(dt),t.__h=[]}catch(n){t.__h=[],O.__e(n,e.__v)}}while(Ue.length)}O.__k=cn,O.__r=function(e){Zt&&Zt(e);var t=e.__c,n=t.__H;n&&(P==t?t.__h=[]:(n.__h.some(Ve),n.__h.some(dt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),P=t,on=0},O.diffed=function(e){Qt&&Qt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&rn(sn.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),P=null},O.__c=function(e,t){t.some(function(n){try{n.__h.some(Ve),n.__h=n.__h.filter(function(r){return!r.__||dt(r)})}catch(r){n.__h=[function(){throw r}]}}),en&&en(e,t)},O.unmount=function(e){tn&&tn(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,rn(Ue.push(s))}else Ve(s)}catch(i){t=i}}),r.__H=void 0,t&&O.__e(t,r.__v))};var nn=typeof requestAnimationFrame=="function";function Rr(e){var t=function(){clearTimeout(n),nn&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=nn&&requestAnimationFrame(t)}function rn(e){e!=1&&Yt==O.requestAnimationFrame||((Yt=O.requestAnimationFrame)||Rr)(Mr)}function Ve(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function dt(e){e.__c=e.__()}function ln(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!ft(n,e[r])})}function un(e,t){return typeof t=="function"?t(e):t}var $r=/(?![\\n\\t])[\\p{Cc}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff]/gu,pn=e=>e.replace(/\\r\\n?|[\\u0085\\u2028\\u2029]/g,`\n`).replace($r,t=>`\\\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`);var fn=["search","status","trend","cause","metric","tool"],W={search:"",status:"",trend:"",cause:"",metric:"",tool:""},dn=e=>({filter:W,open:[e]}),de=(e,t)=>({...e,open:[...mt(e,t.name).open,t]}),mt=(e,t)=>({...e,open:e.open.filter(n=>n.name!==t)});function mn(e){let t=[...new URLSearchParams(e.replace(/^#/,""))].map(([a,c])=>[a,pn(c)]),n=new Map,r;for(let[a,c]of t)a==="case"&&n.set(c,r={name:c}),(a==="run"||a==="beside")&&r&&/^[1-9]\\d*$/.test(c)&&(r[a]=Number(c));let s=new Map(t);return{filter:Object.fromEntries(fn.map(a=>[a,s.get(a)??""])),open:[...n.values()]}}function ht({filter:e,open:t}){let n=new URLSearchParams;for(let{name:r,run:s,beside:i}of t)n.append("case",r),s&&n.append("run",String(s)),i&&n.append("beside",String(i));for(let r of fn)e[r]&&n.append(r,e[r]);return`#${n}`}var Je=e=>e.map(t=>typeof t=="string"?t:t.code).join("");function le(e){return Dr.test(e)}var Dr=/^-?[0-9]+$/;function We(e){return jr.test(e)}var jr=/^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?$/;function _n(e,t){if(le(e))return Number.isSafeInteger(Number.parseInt(e,10));let n=Number.parseFloat(e);if(Number.isInteger(n)&&!Number.isSafeInteger(n))return!1;let r=String(n);if(e===r)return!0;let s=hn(e),i=hn(r);return!!(s===i||t?.approx===!0&&i.length>=14&&s.startsWith(i.substring(0,14)))}var ce=(function(e){return e.underflow="underflow",e.overflow="overflow",e.truncate_integer="truncate_integer",e.truncate_float="truncate_float",e})({});function _t(e){if(_n(e,{approx:!1}))return;if(le(e))return ce.truncate_integer;let t=Number.parseFloat(e);return Number.isFinite(t)?t===0?ce.underflow:ce.truncate_float:ce.overflow}function hn(e){let{start:t,end:n}=Ur(e),r=e.substring(t,n),s=r.indexOf(".");return s===-1?r:r.substring(0,s)+r.substring(s+1)}function Ur(e){let t=0;for(e[0]==="-"&&t++;e[t]==="0"||e[t]===".";)t++;let n=e.lastIndexOf("e");for(n===-1&&(n=e.lastIndexOf("E")),n===-1&&(n=e.length);(e[n-1]==="0"||e[n-1]===".")&&n>t;)n--;return{start:t,end:n}}var Jr=Symbol.for("lossless-json.LosslessNumber"),He=class{value;isLosslessNumber=!0;get[Jr](){return!0}constructor(t){if(!We(t))throw new Error(`Invalid number (value: "${t}")`);this.value=t}valueOf(){let t=_t(this.value);if(t===void 0||t===ce.truncate_float)return Number.parseFloat(this.value);if(le(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value \'${this.value}\' would ${t} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};var J=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),wn=e=>["number","bigint","boolean"].includes(typeof e);function Z(e,t){if(e===void 0||t===void 0)return e===t;if(wn(e)&&wn(t))return e==t;if(Array.isArray(e)&&Array.isArray(t))return e.length===t.length&&e.every((n,r)=>Z(n,t[r]));if(J(e)&&J(t)){let n=Object.keys(e);return n.length===Object.keys(t).length&&n.every(r=>Object.hasOwn(t,r)&&Z(e[r],t[r]))}return e===t}var bn=(e,t)=>Object.entries(e).map(([n,r])=>`${n}${t}${L(r)}`).join(", ");function L(e){return Array.isArray(e)?`[${e.map(L).join(", ")}]`:J(e)?`{${bn(e,": ")}}`:typeof e=="string"?`"${e}"`:String(e)}var gt=e=>`(${J(e)?bn(e,"="):"..."})`,ke=(e,t)=>e+gt(t);var yn=e=>e.replaceAll(/[\\\\^$.*+?()[\\]{}|/]/g,"\\\\$&");var me=e=>e.split(/\\s+/).filter(Boolean);function Q(e){let t=e.toSorted((n,r)=>r.length-n.length).map(yn);return t.length>0?new RegExp(`(${t.join("|")})`,"i"):void 0}var qe=(...e)=>e.filter(Boolean).join(`\n`),he=e=>{let{reason:t,mismatches:n=[],differences:r=[],texts:s,findings:i=[]}=e;return qe(t,...n.map(({text:a})=>a),...[...r,...n.flatMap(a=>a.differences)].map(({path:a,text:c})=>`${a}: ${c}`),s?.expected,s?.actual,...i.flatMap(a=>[a.id,a.text,a.reason]))},qr=({headline:e,message:t,remedy:n,detail:r})=>qe(e,t,n,r);function Sn({kind:e,author:t,verb:n,tool:r,text:s,args:i,result:a}){let c=e==="call"?"call":e==="other"?`${t} ${n}`:e;return[{where:c,text:qe(r&&(i?ke(r,i.value):r),s),tool:e==="call"?r:void 0},{where:r?`result of ${r}`:c,text:a?L(a.value):""}]}var _e=e=>qe(...e.flatMap(Sn).map(({text:t})=>t)),Kr=e=>({where:e.name,text:he(e)}),Gr=({turns:e,scores:t,crash:n="",printed:r,state:s})=>[...e.flatMap(({steps:i})=>i.flatMap(Sn)),...[...e.flatMap(i=>i.scores),...t].map(Kr),{where:"crash",text:n},{where:"printed",text:r},{where:"final state",text:s?L(s.value):""}];function zr(e){return[{where:"name",text:e.name},...e.runs.flatMap((n,r)=>Gr(n).map(s=>({...s,run:r+1}))),...e.expected.flatMap(({calls:n,answer:r=""})=>[...n.map(({name:s,args:i})=>({where:"expected call",text:ke(s,i)})),{where:"expected answer",text:r}]),...e.blockers.flatMap(n=>[{where:"failure",text:qr(n)},...n.exhibits.flatMap(r=>{let s={where:"failure",text:he(r)};return r.runs.length>0?r.runs.map(i=>({...s,run:i})):s})]),...e.reasons.map(({predicate:n})=>({where:"cause",text:Je(n)})),...e.remarks.map(({kind:n,text:r})=>({where:"remark",text:`${n}: ${r}`})),{where:"simulated user\'s plan",text:e.plan??""},{where:"eval set",text:`${e.set} ${e.place}`}].filter(({text:n})=>n)}var xn=new WeakMap;function wt(e){let t=xn.get(e)??zr(e);return xn.set(e,t),t}function vn(e){let t=e.map(n=>Q([n]));return n=>t.every(r=>wt(n).some(({text:s})=>r.test(s)))}function ge(e,t){let n=t.words.map(r=>Q([r])).filter(r=>!r.test(e.name));return n.length===0?t.tool?wt(e).filter(({tool:r})=>r===t.tool):[]:wt(e).map(r=>({passage:r,found:n.filter(s=>s.test(r.text)).length})).filter(({found:r})=>r>0).sort((r,s)=>s.found-r.found).map(({passage:r})=>r)}var we=["FAILED","NOT_EVALUATED","EXCUSED","PASSED"],bt={"newly blocking":"worse",worse:"worse",better:"better","newly passing":"better"},be=(e,t)=>e.metrics.find(n=>n.name===t),yt=({turns:e})=>e.flatMap(({steps:t})=>t.flatMap(({kind:n,tool:r})=>n==="call"?r:[]));function Ke({metric:e},t){let n=be(t,e),{status:r,isExcused:s}=n&&n.status!=="INFORMATIONAL"?n:t;return s?"EXCUSED":r}function Xr(e,t){let n=t[e];switch(e){case"search":return vn(me(n));case"status":return r=>Ke(t,r)===n;case"trend":return({trend:r})=>r!==void 0&&bt[r]===n;case"cause":return({reasons:r})=>r.some(({cause:s})=>s===n);case"metric":return r=>be(r,n)!==void 0;case"tool":return({runs:r})=>r.some(s=>yt(s).includes(n))}}function ye(e,t){let n=Object.keys(t).flatMap(r=>t[r]?Xr(r,t):[]);return e.filter(r=>n.every(s=>s(r)))}var Yr={"newly blocking":-2,worse:-1,"newly passing":-1,better:1};function Zr(e,t){let{status:n,value:r=null,lowerIsBetter:s}=be(e,t.metric)??{},i=we.findIndex(a=>a===Ke(t,e));return[n==="INFORMATIONAL"?we.length:i,+(r===null),(r??0)*(s?-1:1),e.trend?Yr[e.trend]:0]}var Cn=(e,t)=>e.map(n=>({view:n,ranks:Zr(n,t)})).sort((n,r)=>n.ranks.map((s,i)=>s-r.ranks[i]).find(Boolean)??0).map(({view:n})=>n);var Nn=({cases:e,causes:t})=>({status:[...we],trend:e.some(({trend:n})=>n)?["worse","better"]:[],cause:t.map(({id:n})=>n),metric:[...new Set(e.flatMap(({metrics:n})=>n.map(({name:r})=>r)))],tool:[...new Set(e.flatMap(({runs:n})=>n.flatMap(yt)))].sort(),runsByCase:new Map(e.map(({name:n,runs:r})=>[n,r.length]))});function Vn(e,t){let{runsByCase:n,...r}=t,s=[];function i({name:u,...f}){let p=n.get(u);if(p===void 0)return s.push(`case \\u201C${u}\\u201D`),[];let[m,d]=[f.run,f.beside].map(l=>{if(l===void 0||l<=p)return l;s.push(`run ${l} of \\u201C${u}\\u201D`)});return[{name:u,run:m,beside:d}]}let a=e.open.flatMap(i),c={...e.filter};for(let u of Object.keys(r))!c[u]||r[u].includes(c[u])||(s.push(`${u==="tool"?"call of":u} \\u201C${c[u]}\\u201D`),c[u]="");return{address:{filter:c,open:a},lacking:s}}var Qr=Symbol.for("pv"),eo=0;function o(e,t,n,r,s,i){t||(t={});var a,c,u=t;if("ref"in u&&typeof e!="function")for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];var f={type:e,props:u,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Qr,__v:--eo,__i:-1,__u:0};return(s||i)&&(f.__source=s,f.__self=i),v.vnode&&v.vnode(f),f}function to(e,t){let n=ht(e),r=n===(location.hash||"#")||t==="typing"&&history.state==="typing";try{history[r?"replaceState":"pushState"](t,"",n)}catch{}}function xt(e){e?.scrollIntoView(),e?.focus({preventScroll:!0})}function no({open:e}){let n=[...document.querySelectorAll(".case[open] > summary")].find(({dataset:r})=>r.name===e.at(-1)?.name);xt(n??document.getElementById("cases"))}function An(e){let t=()=>location.hash||history.state?mn(location.hash):e,[n,r]=Y(()=>({address:t(),reveals:location.hash!==""}));return Ae(()=>{let s=()=>r({address:t(),reveals:!history.state&&location.hash!==""});return addEventListener("popstate",s),()=>removeEventListener("popstate",s)},[]),Ae(()=>{n.reveals&&no(n.address)},[n]),{address:n.address,go(s,i="step"){to(s,i),r({address:s,reveals:i==="jump"})}}}var St=De(void 0),R=()=>B(St);function Ge({address:e,go:t},n,r){e.filter[n]===r?t({...e,filter:{...e.filter,[n]:""}}):t({open:[],filter:{...W,[n]:r}},"jump")}function xe({children:e,...t}){let{go:n}=R(),r=dn(t);function s(i){i.ctrlKey||i.metaKey||i.shiftKey||(i.preventDefault(),n(r,"jump"))}return o("a",{href:ht(r),onClick:s,children:e})}var H=(e,t)=>e.length<=t?e:`${e.slice(0,t-1).replace(/\\p{Cs}$/u,"")}\\u2026`,kn=(e,t)=>e.length<=t?e:`\\u2026${e.slice(1-t).replace(/^\\p{Cs}/u,"")}`,q=e=>e.charAt(0).toUpperCase()+e.slice(1),$=(e,t)=>`${e.toLocaleString("en-US")} ${t}${e===1?"":"s"}`,Tn=(e,t)=>e.slice(0,t).join(", ")+(e.length>t?` and ${e.length-t} more`:"");var ro=3,K=De({words:[],tool:""});function x({text:e=""}){let t=Q(B(K).words),n=t?e.split(t):[e];return o(b,{children:n.map((r,s)=>s%2===1?o("mark",{children:r}):r)})}function vt(e){let t=Q(B(K).words.filter(({length:n})=>n>=ro));return!!(e&&t?.test(e()))}function ee(e){let{tool:t}=B(K);return e.some(n=>n.kind==="call"&&n.tool===t)}var En={PASSED:["\\u2713","Passed"],EXCUSED:["\\u2248","Excused"],FAILED:["\\u2715","Failed"],NOT_EVALUATED:["!","Not evaluated"],INFORMATIONAL:["i","Informational"],NOT_APPLICABLE:["\\u2013","Not applicable"]},ze=e=>En[e][0],G=e=>En[e][1],I=({status:e})=>o("span",{class:"mark","data-status":e,role:"img","aria-label":G(e),title:G(e),children:ze(e)}),te=({score:{name:e,status:t,text:n}})=>o("span",{class:"chip","data-status":t,children:[t!=="INFORMATIONAL"&&o("b",{role:"img","aria-label":G(t),children:[ze(t)," "]}),e," ",o("b",{children:n})]}),ne=({phrase:e})=>o(b,{children:e.map(t=>typeof t=="string"?o(x,{text:t}):o("code",{children:o(x,{text:t.code})}))}),D=e=>e.toLocaleString("en-US",{maximumFractionDigits:3});function C({title:e,children:t,class:n="fold",startsOpen:r,hides:s}){let[i,a]=Y(),c=vt(s),u=i??(r||c);function f(p){p.preventDefault(),a(!u)}return o("details",{class:n,open:u,children:[o("summary",{onClick:f,children:e}),u&&t]})}var Se=({title:e,text:t,open:n})=>t?o(C,{title:e,startsOpen:n,hides:()=>t,children:o("pre",{tabIndex:0,children:o(x,{text:t})})}):null,On=300;function z({text:e}){let[t,n]=Y(!1),r=vt(()=>e);return t||r||e.length<On*1.5?o(x,{text:e}):o(b,{children:[o(x,{text:H(e,On)})," ",o("button",{class:"plain",onClick:()=>n(!0),children:"Show all"})]})}function F(e,t){let[n,r]=Y(t),s=e.length-n,i=o("button",{class:"plain",onClick:()=>r(n+Math.max(n,100)),children:["Show more (",D(s)," left)"]});return s>1?[e.slice(0,n),i]:[e,null]}var oo=60,so=200,Ln=e=>typeof e=="object"&&e!==null&&Object.keys(e).length>0,In=({value:e})=>o("span",{class:"leaf","data-type":typeof e,children:o(z,{text:L(e)})});function io({name:e,value:t,isAlone:n}){let r=L(t),s=o("span",{class:"key",children:[o(x,{text:e}),":"," "]});if(!Ln(t)||r.length<=oo)return o("p",{children:[s,o(In,{value:t})]});let i=o(b,{children:[s,Array.isArray(t)&&o("span",{class:"muted",children:[$(t.length,"item")," "]}),o("span",{class:"preview",children:H(r,so)})]});return o(C,{class:"branch",title:i,startsOpen:n,hides:()=>r,children:o(ue,{value:t})})}function ue({value:e}){let t=Ln(e)?Object.entries(e):[];return o("div",{class:"tree",children:[t.length===0&&o("p",{children:o(In,{value:e})}),t.map(([n,r])=>o(io,{name:n,value:r,isAlone:t.length===1}))]})}var Pn=200,Fn=({label:e,view:t})=>o("div",{children:[o("span",{class:"label",children:[e,t.isUnpacked&&", with JSON read out of a string",t.digest&&", cut short"]}),o(ue,{value:t.value})]}),ao=e=>J(e)&&Object.keys(e).join()==="result"?e.result:e;function Mn({lead:e,tool:t,text:n,args:r,result:s,mismatch:i,outcome:a,isSought:c}){let u=o(b,{children:[o("span",{class:"line",children:[o("span",{class:"clamp",children:[e&&o("span",{class:"muted",children:[e," "]}),o("code",{children:[o("b",{children:c?o("mark",{children:t}):o(x,{text:t})}),r&&o("span",{class:"preview",children:o(x,{text:H(gt(r.value),Pn)})})]})]}),i&&o("span",{class:"chip","data-status":"FAILED",children:o("b",{children:i})}),a&&o("span",{class:"chip tag",children:a})]}),s&&o("code",{class:"preview clamp",children:["\\u2192 ",H(L(ao(s.value)),Pn)]})]});return o(C,{class:"step",title:u,hides:()=>[n,...[r,s].map(p=>p&&L(p.value))].join(`\n`),children:o("div",{class:"values",children:[r&&o(Fn,{label:"Arguments",view:r}),s&&o(Fn,{label:"Result",view:s}),n&&o("p",{children:o(x,{text:n})})]})})}var Xe=({calls:e})=>o("div",{class:"steps",children:e.map(({name:t,args:n,outcome:r})=>o(Mn,{tool:t,args:n&&{value:n},outcome:r}))});function Ct({kind:e,author:t,verb:n},r){return e==="user"||e==="answer"?q(e):r||t==="user"?`${t} ${n}`:e==="call"?"":q(n)}var Ye=e=>new Set(e.flatMap(({kind:t,author:n})=>t==="answer"||n==="user"?[]:n)).size>1;function co({step:e,namesAuthors:t}){let n=Ct(e,t),r=ee([e]);return e.args??e.result?o(Mn,{...e,lead:n,isSought:r}):o("p",{class:"message","data-kind":e.kind,children:[o("span",{class:"label",children:n}),e.text?o(z,{text:e.text}):o("span",{class:"muted",children:"nothing"})]})}var Te=({steps:e,namesAuthors:t})=>o("div",{class:"steps",children:e.map(n=>o(co,{step:n,namesAuthors:t}))});var lo=0,Rn=0;function Ze(e){if(++lo%10==0&&Date.now()-Rn>=50){Rn=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var pe=class e{diff(t,n,r={}){let s;typeof r=="function"?(s=r,r={}):"callback"in r&&(s=r.callback);let i=this.castInput(t,r),a=this.castInput(n,r),c=this.removeEmpty(this.tokenize(i,r)),u=this.removeEmpty(this.tokenize(a,r));return this.diffWithOptionsObj(c,u,r,s)}diffWithOptionsObj(t,n,r,s){var i;let a=V=>{let A=[];for(let k=V;k;){let E=k.previousComponent;delete k.previousComponent,A.push(k),k=E}A.reverse(),l&&(A=this.expandDiscarded(A,l,r));let T=this.buildValues(A,n,t);if(T=this.postProcess(T,r),s){Ze(function(){s(T)});return}else return T},c=1,u=t.length+n.length;r.maxEditLength!=null&&(u=Math.min(u,r.maxEditLength));let f=(i=r.timeout)!==null&&i!==void 0?i:1/0,p=Date.now()+f,m=t.map(V=>this.normalizeToken(V,r)),d=n.map(V=>this.normalizeToken(V,r)),l=this.buildDiscardPlan(t,n,m,d,r),h=l?l.discard.oldSkNorm:m,y=l?l.discard.newSkNorm:d,_=y.length,g=h.length;if(l&&(u-=l.discard.discardedOld+l.discard.discardedNew),u<0){s&&Ze(function(){s(void 0)});return}let w={oldPos:-1,lastComponent:void 0},N=this.extractCommon(w,y,h,0,r);if(w.oldPos+1>=g&&N+1>=_)return a(w.lastComponent);let S=_+1,j=new Array(g+_+3);j[S]=w;let re=-1/0,oe=1/0;w.oldPos+1>=g&&(oe=-1),N+1>=_&&(re=1);let U=()=>{for(let V=Math.max(re,-c);V<=Math.min(oe,c);V+=2){let A,T=j[S+V-1],k=j[S+V+1];T&&(j[S+V-1]=void 0);let E=k&&k.oldPos-V<_,ve=T&&T.oldPos+1<g;if(!E&&!ve){j[S+V]=void 0;continue}if(!ve||E&&T.oldPos<k.oldPos?A=this.addToPath(k,!0,!1,0,r):A=this.addToPath(T,!1,!0,1,r),N=this.extractCommon(A,y,h,V,r),A.oldPos+1>=g&&N+1>=_)return a(A.lastComponent)||!0;j[S+V]=A,A.oldPos+1>=g&&(oe=Math.min(oe,V-1)),N+1>=_&&(re=Math.max(re,V+1))}c++};if(s)(function V(){Ze(function(){if(c>u||Date.now()>p)return s(void 0);U()||V()})})();else for(;c<=u&&Date.now()<=p;){let V=U();if(V)return V}}addToPath(t,n,r,s,i){let a=t.lastComponent;return a&&!i.oneChangePerToken&&a.added===n&&a.removed===r?{oldPos:t.oldPos+s,lastComponent:{count:a.count+1,added:n,removed:r,previousComponent:a.previousComponent}}:{oldPos:t.oldPos+s,lastComponent:{count:1,added:n,removed:r,previousComponent:a}}}extractCommon(t,n,r,s,i){let a=n.length,c=r.length,u=t.oldPos,f=u-s,p=0;for(;f+1<a&&u+1<c&&this.equals(r[u+1],n[f+1],i);)f++,u++,p++,i.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return p&&!i.oneChangePerToken&&(t.lastComponent={count:p,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=u,f}equals(t,n,r){return r.comparator?r.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,n,r,s,i){if(i.comparator||this.equals!==e.prototype.equals)return;let a=Math.min(r.length,s.length),c=0;for(;c<a&&r[c]===s[c];)c++;let u=new Set;for(let l=c;l<r.length;l++)u.add(r[l]);let f=new Set;for(let l=c;l<s.length;l++)f.add(s[l]);function p(l,h){let y=[],_=[];for(let g=c;g<l.length;g++)!Number.isNaN(l[g])&&h.has(l[g])&&(y.push(l[g]),_.push(g));return{skNorm:y,skToOrig:_}}let m=p(r,f),d=p(s,u);return{prefixLen:c,discard:{oldSkNorm:m.skNorm,newSkNorm:d.skNorm,oldSkToOrig:m.skToOrig,newSkToOrig:d.skToOrig,discardedOld:r.length-c-m.skNorm.length,discardedNew:s.length-c-d.skNorm.length}}}expandDiscarded(t,n,r){let{prefixLen:s,discard:i}=n,a=s+i.discardedOld+i.oldSkNorm.length,c=s+i.discardedNew+i.newSkNorm.length,u=[];function f(h,y,_){if(r.oneChangePerToken)for(let g=0;g<h;g++)u.push({added:y,removed:_,count:1});else h&&u.push({added:y,removed:_,count:h})}f(s,!1,!1);let p=0,m=0,d=s,l=s;for(let h of t)if(h.added)m+=h.count;else if(h.removed)p+=h.count;else{let y=0;for(let _=0;_<h.count;_++){let g=i.oldSkToOrig[p++],w=i.newSkToOrig[m++];(g!==d||w!==l)&&(f(y,!1,!1),y=0,f(g-d,!1,!0),f(w-l,!0,!1)),y++,d=g+1,l=w+1}f(y,!1,!1)}return f(a-d,!1,!0),f(c-l,!0,!1),u}removeEmpty(t){let n=[];for(let r=0;r<t.length;r++)t[r]&&n.push(t[r]);return n}castInput(t,n){return t}tokenize(t,n){return Array.from(t)}join(t){return t.join("")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,r){let s=t.length,i=0,a=0,c=0;for(;i<s;i++){let u=t[i];if(u.removed)u.value=this.join(r.slice(c,c+u.count)),c+=u.count;else{if(!u.added&&this.useLongestToken){let f=n.slice(a,a+u.count);f=f.map(function(p,m){let d=r[c+m];return d.length>p.length?d:p}),u.value=this.join(f)}else u.value=this.join(n.slice(a,a+u.count));a+=u.count,u.added||(c+=u.count)}}return t}};var Nt=class extends pe{constructor(){super(...arguments),this.tokenize=uo}normalizeToken(t,n){return t=super.normalizeToken(t,n),n.ignoreWhitespace?(!n.newlineIsToken||!t.includes(`\n`))&&(t=t.trim()):n.ignoreNewlineAtEof&&!n.newlineIsToken&&t.endsWith(`\n`)&&(t=t.slice(0,-1)),t}},$n=new Nt;function Vt(e,t,n){return $n.diff(e,t,n)}function uo(e,t){if(t.stripTrailingCr&&(e=e.replace(/\\r\\n/g,`\n`)),t.newlineIsToken){let n=e.split(/(\\n|\\r\\n)/);return n[n.length-1]||n.pop(),n}return e.match(/.*?\\n|.+$/gs)||[]}var At=class extends pe{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},Dn=new At;function Ee(e,t,n){return Dn.diff(e,t,n)}var Un={maxEditLength:500},po=400,Bn=(e,t)=>[{value:e,removed:!0,added:!1,count:1},{value:t,removed:!1,added:!0,count:1}],fo=new Intl.Segmenter(void 0,{granularity:"word"});function jn(e){let t=[];for(let{segment:n}of fo.segment(e))t.push(t.at(-1)===" "?t.pop()+n:n);return t}var mo=(e,t)=>Ee(jn(e),jn(t),Un)?.map(n=>({...n,value:n.value.join("")}))??Bn(e,t);function ho(e,t){let n=Vt(`${e}\n`,`${t}\n`,Un)??Bn(e,t);return n.flatMap((r,s)=>{let i=n[s+1];return r.added&&n[s-1]?.removed?[]:!r.removed||!i?.added?[r]:mo(r.value,i.value)})}var _o=.25;function go(e,t,n){let r=e.filter(({added:s,removed:i})=>!s&&!i).map(({value:s})=>s.trim());return r.join("").length>=_o*Math.min(t.length,n.length)&&r.length>0}var wo=(e,t)=>e.map(({value:n,added:r,removed:s})=>{if(!r&&!s)return o(x,{text:n});if(r!==(t==="ins"))return null;let i=/^ \\S/.test(n)?" ":"";return o(b,{children:[i,o(t,{children:o(x,{text:n.slice(i.length)})})]})});function Qe({sides:[e,t],labels:n,isCode:r}){let s=M(()=>{let a=e&&t?ho(e,t):[];return e&&go(a,e,t)?a:void 0},[e,t]),i=(a,c,u)=>o("div",{class:"side",children:[o("span",{class:"label",children:c}),a?o("p",{tabIndex:a.length>po?0:void 0,children:s?wo(s,u):o(x,{text:a})}):o("p",{class:"muted",children:"nothing"})]});return o("div",{class:r?"compare code":"compare",children:[e!==void 0&&i(e,n[0],"del"),i(t,n[1],"ins")]})}var Jn=5,bo=3,yo=300,xo=e=>e.kind==="rule"&&e.reason?{...e,text:e.reason,reason:void 0}:e,So=({kind:e,id:t,text:n,label:r,value:s,reason:i})=>o("li",{children:[o(I,{status:s<1?"FAILED":"PASSED"}),o("div",{children:[o("p",{children:[o(x,{text:n})," ",o("span",{class:"muted",children:["(",e," ",o(x,{text:t}),": ",r,")"]})]}),i&&o("blockquote",{children:o(z,{text:i})})]})]});function Wn({differences:e}){let[t,n]=F(e,Jn);return o("div",{class:"differences",children:[t.map(({path:r,text:s})=>o("p",{children:[r&&o("b",{children:[o(x,{text:r}),":"," "]}),o(x,{text:s})]})),n]})}function vo({mismatches:e}){let[t,n]=F(e,Jn);return o("ul",{class:"marked mismatches",children:[t.map(({text:r,differences:s,args:i})=>o("li",{children:[o(I,{status:"FAILED"}),o("div",{children:[o("p",{children:o(x,{text:r})}),o(Wn,{differences:s}),i&&r.includes("\\u2026")&&o(C,{title:"All its arguments",children:o(ue,{value:i})})]})]})),n&&o("li",{children:n})]})}function Co({expected:e,actual:t,areCalls:n}){let r=o(Qe,{sides:[e,t],labels:["Expected","Actual"],isCode:n});if(!n)return r;let s=`${e}\n${t}`;return o(C,{title:"Expected and actual calls",startsOpen:s.length<=yo,hides:()=>s,children:r})}var kt=({reason:e,mismatches:t,otherCalls:n,differences:r,texts:s,findings:i})=>o(b,{children:[e&&o("p",{children:o(z,{text:e})}),t?.[0]&&o(vo,{mismatches:t}),n&&o(C,{title:n.text,children:o(Xe,{calls:n.calls})}),r?.[0]&&o(Wn,{differences:r}),s&&o(Co,{...s}),i?.[0]&&o("ul",{class:"marked findings",children:i.map(a=>o(So,{...xo(a)}))})]}),No=({where:e,prompt:t,...n})=>o("div",{class:"stack tight",children:[e&&o("p",{class:"muted clamp",children:t?`${e}: \\u201C${t}\\u201D`:e}),o(kt,{...n})]});function et({blocker:e,run:t=1}){let{status:n,headline:r,place:s,message:i,remedy:a,detail:c,exhibits:u}=e,f=u.filter(({runs:l})=>l.length===0||l.includes(t)),[p,m]=F(f,bo),d=[...new Set(u.flatMap(({runs:l})=>l))].sort((l,h)=>l-h);return o("div",{class:"blocker stack tight","data-status":n,children:[o("p",{class:"spread",children:[o("b",{children:o(x,{text:r})}),o("code",{class:"muted",children:f.find(l=>l.place)?.place??s})]}),i&&o("p",{children:o(x,{text:i})}),a&&o("p",{children:[o("b",{children:"To fix:"})," ",o(x,{text:a})]}),o(Se,{title:"Details",text:c}),p.map(l=>o(No,{...l},u.indexOf(l))),m,d.length>0&&!d.includes(t)&&o("p",{class:"muted",children:["It failed in ",d.length>1?"runs":"run"," ",d.join(", "),", and not in this one."]})]})}var Vo=({mismatches:e,differences:t,texts:n})=>!!(e??t??n),Tt=({scores:e})=>o("div",{class:"chips",children:e.map(t=>{let[n,r]=[o(te,{score:t}),he(t)];return r?o(C,{class:"fold score stack tight",title:n,startsOpen:Vo(t),hides:()=>r,children:o(kt,{...t})}):n})});function tt(e,t){let n=new Map;for(let r of e){let s=n.get(t(r));s?s.push(r):n.set(t(r),[r])}return[...n.values()]}var Ao=6,Hn=({kind:e,mismatch:t})=>e!=="user"&&e!=="answer"&&!t;function ko(e){let t=[];for(let n of e){let r=t.at(-1);r&&Hn(n)&&Hn(r[0])?r.push(n):t.push([n])}return t}function To({steps:e,namesAuthors:t}){let n=ee(e),r=e.filter(({kind:c})=>c==="call"),s=o(Te,{steps:e,namesAuthors:t});if(r.length<=Ao)return s;let i=tt(r,({tool:c})=>c).map(([{tool:c},...u])=>c+(u.length>0?` \\xD7${u.length+1}`:"")),a=o(b,{children:[o("b",{children:$(r.length,"call")})," ",o("code",{class:"preview",children:i.join(", ")})]});return o(C,{class:"step stretch",title:a,startsOpen:n,hides:()=>_e(e),children:s})}var qn=({steps:e,namesAuthors:t})=>o("div",{children:ko(e).map(n=>o(To,{steps:n,namesAuthors:t}))});var Eo=3,Gn=({scores:e,steps:t})=>e.some(({status:n})=>n==="FAILED")||t.some(({mismatch:n})=>n),Kn=({calls:e,answer:t})=>[...e.map(({name:n,args:r})=>ke(n,r)),t].join(`\n`),Oo=({calls:e,answer:t})=>e.length>0||!!t,Lo=({calls:e,answer:t})=>o(b,{children:[o(Xe,{calls:e}),t&&o("p",{class:"message",children:[o("span",{class:"label",children:"Expected answer"}),o(x,{text:t})]})]});function Io({turn:e,number:t,expected:n,startsOpen:r,namesAuthors:s}){let{steps:i,scores:a,timing:c}=e,u=ee(i),f=o(b,{children:[o("span",{class:"line",children:[o("b",{children:["Turn ",t]}),Gn(e)&&o(I,{status:"FAILED"}),o("span",{class:"preview clamp",children:i[0]?.text}),o("span",{class:"timing muted",children:c})]}),o("span",{class:"preview clamp",children:["\\u2192 ",i.at(-1)?.text??"nothing"]})]});return o(C,{class:"turn stack",title:f,startsOpen:r||u,hides:()=>[_e(i),...a.map(he),n&&Kn(n)].join(`\n`),children:[o(qn,{steps:i,namesAuthors:s}),n&&Oo(n)&&o(C,{class:"fold stack tight",title:"What the case expects",hides:()=>Kn(n),children:o(Lo,{...n})}),o(Tt,{scores:a})]})}function zn({run:e,expected:t}){let{turns:n,crash:r,scores:s,printed:i,state:a}=e,c=n.length>Eo,[u,f]=Y(!c),p=n.find(Gn)??n.at(-1),m=Ye(n.flatMap(({steps:d})=>d));return o("div",{class:"stack",children:[c&&o("button",{class:"plain",onClick:()=>f(!u),children:u?"Fold the turns":`Unfold all ${n.length} turns`}),n.map((d,l)=>o(Io,{turn:d,namesAuthors:m,number:l+1,expected:t[l],startsOpen:u||d===p},`${l} ${u}`)),r&&o("p",{class:"blocker","data-status":"NOT_EVALUATED",children:[o("b",{children:"The run ended here:"})," ",o(x,{text:r})]}),s.length>0&&o("div",{children:[o("span",{class:"label",children:"The run as a whole"}),o(Tt,{scores:s})]}),o(Se,{title:"What the agent printed",text:i,open:!!r}),a&&o(C,{title:"Final session state",hides:()=>L(a.value),children:o(ue,{value:a.value})})]})}var Po=500,fe=(e,t)=>e?.digest===t?.digest&&Z(e?.value,t?.value),Et=(e,t)=>e.text===t.text&&e.digest===t.digest,Yn=(e,t)=>e.kind===t.kind&&e.verb===t.verb&&e.tool===t.tool&&e.author===t.author,Zn=(e,t)=>Yn(e,t)&&fe(e.args,t.args),Qn=(e,t)=>Zn(e,t)&&Et(e,t)&&fe(e.result,t.result);function nt(e,t,[n,...r]){if(e.length+t.length===0)return[];let s=n&&Ee(e,t,{comparator:n,maxEditLength:Po});if(!s)return[{kind:"apart",sides:[e,t]}];let[i,a]=[[...e],[...t]],[c,u]=[0,0];return[...s.flatMap(({added:p,removed:m,count:d})=>{if(m&&(c+=d),p&&(u+=d),p||m)return[];let l=nt(i.splice(0,c),a.splice(0,u),r),[h,y]=[i.splice(0,d),a.splice(0,d)];return c=u=0,n===Qn?[...l,{kind:"alike",sides:[h,y]}]:[...l,...h.map((_,g)=>({kind:"changed",sides:[[_],[y[g]]]}))]}),...nt(i,a,r)]}var Xn=({crash:e,state:t})=>[...e?[{kind:"other",author:"",verb:"the run ended here",text:e}]:[],...t?[{kind:"other",author:"",verb:"final session state",result:t}]:[]];function er(e,t){let n=[Qn,Zn,Yn];return[...Array.from({length:Math.max(e.turns.length,t.turns.length)},(s,i)=>nt(e.turns[i]?.steps??[],t.turns[i]?.steps??[],n).map(a=>({...a,turn:i+1}))).flat(),...nt(Xn(e),Xn(t),n)]}var Fo=(e,t="")=>/^[\\p{L}_][\\p{L}\\p{N}_:-]*$/u.test(e)?`${t}${t&&"."}${e}`:`${t}[${JSON.stringify(e)}]`,tr=(e,t)=>e&&Object.hasOwn(e,t)?e[t]:void 0;function Mo(e,t,n){let r=Math.min(e.length,t.length),s=0;for(;s<r&&Z(e[s],t[s]);)s++;let i=0;for(;s+i<r&&Z(e.at(-1-i),t.at(-1-i));)i++;let[a,c]=[e.slice(s,e.length-i),t.slice(s,t.length-i)];return Array.from({length:Math.max(a.length,c.length)},(u,f)=>rt(a[f],c[f],`${n}[${s+f}]`)).flat()}function rt(e,t,n=""){return Array.isArray(e)&&Array.isArray(t)?Mo(e,t,n):!J(e)||!J(t)?Z(e,t)?[]:[{path:n,expected:e,actual:t}]:Object.keys({...e,...t}).flatMap(r=>rt(tr(e,r),tr(t,r),Fo(r,n)))}function nr(e,t,n){let r=0;for(;r<e.length&&e[r]===t[r];)r++;let i=e.length<=n&&t.length<=n||r<n*.75?0:r-Math.floor(n/4),a=c=>H(kn(c,c.length-i),n);return[a(e),a(t)]}var Ro=6,$o=160,sr="They differ in a file, or in a part that only results.json has.",rr=e=>e===void 0?"(not there)":L(e);function or({title:e,views:[t,n],labels:r}){let s=rt(t?.value,n?.value),[i,a]=F(s,Ro);return s.length===0?o("p",{class:"muted",children:sr}):o("div",{children:[o("table",{class:"paths",children:[o("thead",{children:o("tr",{children:[e,...r].map(c=>o("th",{scope:"col",children:c}))})}),o("tbody",{children:i.map(({path:c,expected:u,actual:f})=>o("tr",{children:[o("th",{scope:"row",children:c||"(all of it)"}),nr(rr(u),rr(f),$o).map(p=>o("td",{children:o(x,{text:p})}))]}))})]}),a]})}function ir({steps:e,labels:t}){let[n,r]=e,s=fe(n.args,r.args),i=o(or,{title:n.tool?"Result":"Value",views:[n.result,r.result],labels:t});return o(b,{children:[!s&&o(or,{title:"Argument",views:[n.args,r.args],labels:t}),!fe(n.result,r.result)&&(s?i:o(C,{title:"The results differ too",children:i})),n.text!==r.text&&o(Qe,{sides:[n.text??"",r.text??""],labels:t}),n.text===r.text&&!Et(n,r)&&o("p",{class:"muted",children:sr})]})}function Do({kind:e,sides:[t,n]}){return[...t,...n].some(s=>s.kind==="call")&&(e==="apart"||!fe(t[0]?.args,n[0]?.args))}function ar({run:e,label:t}){let n=[...e.turns.flatMap(s=>s.scores),...e.scores],r=new Map(n.flatMap(s=>s.status==="FAILED"?[[s.name,s]]:[]));return o("div",{class:"chips",children:[o("b",{children:[o(I,{status:e.status})," ",t]}),[...r.values()].map(s=>o(te,{score:s}))]})}function jo({sides:[e],turn:t,namesAuthors:n}){let r=t?`${$(e.length,"step")} alike`:"Both end alike",s=ee(e);return o(C,{class:"fold alike",title:r,startsOpen:s,hides:()=>_e(e),children:o(Te,{steps:e,namesAuthors:n})})}function Uo({kind:e,sides:t,names:n,namesAuthors:r}){let s=n.map(q),[[i],[a]]=t,c=e==="changed"?[i,a]:void 0,u=c&&!c[0].tool&&Ct(c[0],r);return o("div",{class:"unlike stack tight",children:[u?o("b",{children:u}):o("div",{class:"columns",children:t.map((f,p)=>o("div",{children:f.length>0&&o(b,{children:[o("span",{class:"label",children:c?s[p]:`Only in ${n[p]}`}),o(Te,{steps:f,namesAuthors:r})]})}))}),c&&o(ir,{steps:c,labels:s})]})}function cr({runs:e,names:t}){let[n,r]=e,s=M(()=>er(n,r),[n,r]),i=Ye([...n.turns,...r.turns].flatMap(({steps:f})=>f)),a=s.find(({kind:f})=>f!=="alike"),c=s.find(Do),u=s.some(({turn:f=1})=>f>1);return o("div",{class:"runs stack tight",children:[o("div",{class:"columns headings",children:[o(ar,{run:n,label:q(t[0])}),o(ar,{run:r,label:q(t[1])})]}),!a&&o("p",{children:"The two runs took the same steps."}),s.map((f,p)=>{let{kind:m,turn:d}=f,l=m==="alike"?jo:Uo;return o(b,{children:[u&&d&&d!==s[p-1]?.turn&&o("h3",{children:["Turn ",d]}),f===a&&o("p",{class:"parting",children:"The runs part here"}),f===c&&f!==a&&o("p",{class:"parting",children:"Their calls first differ here"}),o(l,{...f,names:t,namesAuthors:i&&!!d})]})})]})}var Ot=({runs:e})=>e.findIndex(({status:t})=>t!=="PASSED")+1||1;function Bo({runs:e},t){let n=e[t-1]?.status==="PASSED"?"FAILED":"PASSED";return e.findIndex(({status:r})=>r===n)+1||(t===1?2:1)}function lr({view:e,label:t,chosen:n,choose:r}){let s=new Set(ge(e,B(K)).map(({run:i})=>i));return o("div",{class:"choices",role:"group","aria-label":t,children:e.runs.map(({status:i},a)=>o("button",{"aria-pressed":a+1===n,onClick:()=>r(a+1),children:[o(I,{status:i})," Run ",a+1," ",s.has(a+1)&&o("mark",{children:"match"})]}))})}function Jo({view:e,run:t,beside:n}){let{address:r,go:s}=R(),i=(a,c)=>s(de(r,{name:e.name,run:a,beside:c}));return o("div",{class:"filters",children:[o(lr,{view:e,chosen:t,label:"Run",choose:a=>i(a,a===n?t:n)}),o("button",{"aria-pressed":!!n,onClick:()=>i(t,n?void 0:Bo(e,t)),children:"Side by side"}),n&&e.runs.length>2&&o(lr,{view:e,chosen:n,label:"Beside",choose:a=>i(a===t?n:t,a)})]})}var Wo=({view:{remarks:e,plan:t}})=>o(b,{children:[e.map(({kind:n,text:r})=>o("p",{children:[o("b",{children:[n,":"]})," ",o(x,{text:r})]})),t&&o("p",{children:[o("b",{children:"The simulated user\'s plan:"})," ",o(z,{text:t})]})]});function ur({view:e,open:t}){let{name:n,runs:r}=e,s=t.run??Ot(e),i=t.beside===s?void 0:t.beside,a=r[s-1];return o("div",{class:"body stack",children:[o("p",{class:"spread muted",children:[o("span",{children:["Eval set ",e.set," \\xB7 ",o("code",{children:e.place})]}),o(xe,{name:n,run:r.length>1?s:void 0,beside:i,children:"Link to this"})]}),r.length>1&&o(Jo,{view:e,run:s,beside:i}),i?o(cr,{runs:[a,r[i-1]],names:[`run ${s}`,`run ${i}`]},`${s} ${i}`):o(b,{children:[e.blockers.map(c=>o(et,{blocker:c,run:s})),o(Wo,{view:e}),a&&o(zn,{run:a,expected:e.expected},s)]}),(r.length>1||a?.turns.length!==1)&&o(C,{title:"Scores of the whole case",startsOpen:e.blockers.length===0,children:o("div",{class:"chips",children:e.metrics.map(c=>o(te,{score:c}))})})]})}var Ho=24,qo=200;function pr({view:e}){let t=B(K),[n,...r]=ge(e,t);if(!n)return null;let{where:s,text:i,run:a,tool:c}=n,u=c===t.tool?c:"",f=Q(t.words)?.exec(i)?.index??0,p=Math.max(u.length,f-Ho);return o("span",{class:"excerpt",children:[o("span",{class:"clamp",children:[o("span",{class:"muted",children:[q(a&&e.runs.length>1?`run ${a}, ${s}`:s),":"," "]}),u&&o("mark",{children:u}),p>u.length&&"\\u2026",o(x,{text:i.slice(p,p+qo).toWellFormed()})]}),r.length>0&&o("span",{class:"muted",children:["+",$(r.length,"place")]})]})}var Ko=5;function fr(e,t){let n=be(t,e.metric);return e.cause?t.reasons.filter(({cause:r})=>r===e.cause):!n||n.status==="INFORMATIONAL"?t.reasons:t.reasons.filter(({metrics:r})=>r.length>0?r.includes(n.name):n.status!=="PASSED")}function Lt(e,t){let[n]=ge(e,{words:me(t.search),tool:t.tool}),r=n?.run??fr(t,e)[0]?.run;return{name:e.name,run:r===Ot(e)?void 0:r}}function Go({trend:e}){let t=bt[e]==="worse";return o("span",{class:"chip trend","data-status":t?"FAILED":"PASSED",title:"Since the baseline",children:o("b",{children:[o("span",{"aria-hidden":!0,children:t?"\\u2193":"\\u2191"})," ",e]})})}function zo({runs:e}){let t=e.filter(({status:r})=>r==="PASSED").length,n=`${t} of ${e.length} runs passed`;return o("span",{class:"signs",role:"img","aria-label":n,title:n,children:e.length>Ko?`${t}/${e.length}`:e.map(({status:r})=>o("span",{"data-status":r,children:ze(r)}))})}function Xo({view:e,filter:t}){let{remarks:n,status:r}=e,s=be(e,t.metric),i=new Set(n.map(({kind:c})=>c).filter(c=>c!=="Caveat")),a=s&&s.status!=="INFORMATIONAL"&&s.status!==r;return o("span",{class:"chips",children:[s&&o(te,{score:s}),a&&o("span",{class:"chip tag",children:["Case: ",G(r).toLowerCase()]}),e.isExcused&&o("span",{class:"chip tag",children:"Excused"}),[...i].map(c=>o("span",{class:"chip tag",children:c}))]})}function Yo({predicate:e,brief:t}){let n=/([^\\s(]+)\\(/.exec(t)?.[1];return n!==void 0&&Je(e).split(" ").includes(n)}function Zo({view:e,filter:t}){let[n,...r]=fr(t,e),s=e.metrics.find(({isExcused:i})=>i);return n?o("span",{class:"reason",children:[o("span",{class:"clamp",title:n.brief,children:[!t.cause&&o(ne,{phrase:n.predicate})," ",(t.cause||!Yo(n))&&o("span",{class:t.cause?void 0:"muted brief",children:o(x,{text:n.brief})})]}),r.length>0&&o("span",{class:"muted",children:["+",r.length," more"]})]}):o("span",{class:"reason muted",children:s&&!t.metric&&`${s.name}: ${s.text}`})}function dr({view:e,open:t}){let{address:n,go:r}=R(),{filter:s}=n;function i(a){a.preventDefault(),r(t?mt(n,e.name):de(n,Lt(e,s)))}return o("details",{class:"case",open:t!==void 0,children:[o("summary",{"data-name":e.name,onClick:i,children:[o(I,{status:Ke(s,e)}),o("span",{class:"name",children:o(x,{text:e.name})}),o(Zo,{view:e,filter:s}),o(Xo,{view:e,filter:s}),o("span",{class:"time muted",children:[e.trend&&o(Go,{trend:e.trend})," ",e.runs.length>1&&o(zo,{runs:e.runs})," ",o("span",{children:e.duration})]}),!t&&o(pr,{view:e})]}),t&&o(ur,{view:e,open:t})]})}function Qo({filter:e,change:t}){let n=an(null);return Ae(()=>{let r=s=>{s.key!=="/"||s.target===n.current||(s.preventDefault(),n.current?.focus())};return addEventListener("keydown",r),()=>removeEventListener("keydown",r)},[]),o("input",{ref:n,type:"search","aria-label":"Search","aria-keyshortcuts":"/",placeholder:"Search cases, calls, results and reasons",value:e.search,onInput:r=>t({search:r.currentTarget.value},"typing")})}var mr=({filter:e,change:t,field:n,label:r,choices:s})=>o("select",{"aria-label":`Filter by ${r}`,disabled:s[n].length===0,value:e[n],onChange:i=>t({[n]:i.currentTarget.value}),children:[o("option",{value:"",children:["Any ",r]}),s[n].map(i=>o("option",{value:i,children:i}))]});function hr({found:e,choices:t,cause:n,...r}){let{filter:s,change:i}=r,a=p=>ye(e,{...s,...p,search:""}).length,c=(p,m,d)=>o("button",{"aria-pressed":s[p]===m,onClick:()=>i({[p]:s[p]===m?"":m}),children:[d," ",o("span",{class:"muted",children:D(a({[p]:m}))})]}),u=p=>p===s.status||a({status:p})>0,f=t.tool.find(p=>p===s.search.trim()&&!s.tool);return o(b,{children:[o("div",{class:"filters",children:[o(Qo,{...r}),o(mr,{...r,choices:t,field:"tool",label:"tool called"}),o(mr,{...r,choices:t,field:"metric",label:"metric"})]}),o("div",{class:"filters",children:[o("div",{class:"choices",role:"group","aria-label":"Filter by status",children:[c("status","","All"),we.filter(u).map(p=>c("status",p,G(p)))]}),t.trend.length>0&&o("div",{class:"choices",role:"group","aria-label":"Filter by change since the baseline",children:[c("trend","worse","Got worse"),c("trend","better","Got better")]}),n&&o("button",{"aria-pressed":!0,onClick:()=>i({cause:""}),children:[o(ne,{phrase:n.title})," ",o("span",{"aria-hidden":!0,children:"\\u2715"})]}),Object.values(s).some(Boolean)&&o("button",{class:"plain",onClick:()=>i(W),children:"Clear the filters"})]}),f&&o("p",{class:"muted",children:["A search also finds a tool where it was expected or mentioned."," ",o("button",{class:"plain",onClick:()=>i({search:"",tool:f}),children:["Show only the ",$(a({tool:f}),"case")," that called it"]})]})]})}var es=100;function ts({matches:e}){let t=new Map(R().address.open.map(c=>[c.name,c])),[n,r]=F(e,es),s=e.slice(n.length).filter(({name:c})=>t.has(c)),i=[...n,...s],a=i.reduce((c,{name:u})=>Math.max(c,u.length),0);return o("div",{class:"card rows",style:{"--longest-name":a},children:[i.map(c=>o(dr,{view:c,open:t.get(c.name)},c.name)),r,e.length===0&&o("p",{class:"empty",children:"No case matches."})]})}function _r({report:{cases:e,causes:t},choices:n,lacking:r}){let{address:s,go:i}=R(),{filter:a}=s,{search:c,tool:u}=a,f=M(()=>ye(e,{...W,search:c}),[e,c]),p=Cn(ye(f,{...a,search:""}),a),m=M(()=>({words:me(c),tool:u}),[c,u]),d=s.open.filter(({name:h})=>!p.some(y=>y.name===h));function l(h,y){let _={...s,filter:{...a,...h}},[g,w]=h.search?ye(e,_.filter):[],N=g&&!w&&!s.open.some(({name:S})=>S===g.name);i(N?de(_,Lt(g,_.filter)):_,y)}return o("section",{class:"stack",id:"cases",tabIndex:-1,children:[o("div",{class:"spread",children:[o("h2",{children:"Cases"}),o("span",{class:"muted",role:"status",children:[D(p.length)," of ",D(e.length),a.metric&&`, by ${a.metric}`]})]}),r.length>0&&o("p",{class:"blocker","data-status":"NOT_EVALUATED",role:"alert",children:["This report has no ",r.join(" and no "),", which the address asks for."]}),o(hr,{filter:a,change:l,found:f,choices:n,cause:t.find(({id:h})=>h===a.cause)}),d.length>0&&o("p",{class:"muted",children:["Open, but hidden by the filters:"," ",Tn(d.map(({name:h})=>h),3)]}),o(K.Provider,{value:m,children:o(ts,{matches:p})})]})}var ns=6;function rs({cause:e,cases:t}){let n=R(),{id:r,status:s,title:i,trend:a,note:c,example:u,remedy:f}=e,{reasons:p=[]}=t.find(({name:d})=>d===u.name)??{},m=p.find(d=>d.cause===r)?.run;return o("li",{class:"cause","data-status":s,children:[o(I,{status:s}),o("button",{"aria-pressed":n.address.filter.cause===r,onClick:()=>Ge(n,"cause",r),children:[o("span",{children:[o(ne,{phrase:i})," ",a&&o("span",{class:"chip",children:o("b",{children:[o("span",{"aria-hidden":!0,children:"\\u2193"})," ",a]})})]}),o("span",{class:"share",children:o("span",{style:{width:`${100*e.cases/t.length}%`}})})]}),o("p",{class:"example muted clamp",title:u.brief,children:[o(xe,{name:u.name,run:m,children:u.name}),": ",u.brief]}),c&&o("p",{class:"example muted",children:c}),f&&o("p",{class:"example",children:[o("b",{children:"To fix:"})," ",f]})]})}function gr({causes:e,cases:t}){let[n,r]=F(e,ns);return o("section",{class:"stack",id:"causes",tabIndex:-1,children:[o("h2",{children:"Causes"}),o("ul",{class:"card rows",children:[n.map(s=>o(rs,{cause:s,cases:t},s.id)),r&&o("li",{children:r})]})]})}var It=20,os=["FAILED","PASSED","INFORMATIONAL"],Pt=(e,[{unit:t}])=>t?$(e,t):D(e),Oe=(e,t)=>e.filter(n=>n.status===t).length;function ss(e){let{unit:t}=e.find(({status:n})=>n!=="INFORMATIONAL")??e[0];return e.filter(n=>n.unit===t)}function is({scores:e}){let t=e.flatMap(({value:m})=>m??[]).sort((m,d)=>m-d);if(t.length===0)return o("span",{class:"plot muted",children:"No scores"});let[n,...r]=new Set(e.flatMap(m=>m.threshold??[])),s=Math.min(0,t[0],n??0),i=Math.max(e[0].unit?0:1,t.at(-1),n??0)||1,a=m=>(m-s)/(i-s),c=Array.from({length:It},(m,d)=>e.filter(({value:l})=>l!==null&&Math.min(It-1,Math.floor(a(l)*It))===d)),u=Math.max(...c.map(({length:m})=>m)),f=`Scores from ${D(t[0])} to ${Pt(t.at(-1),e)}`,p=n!==void 0&&r.length===0;return o(b,{children:[o("span",{class:"plot",role:"img","aria-label":f,title:f,children:[c.map(m=>o("span",{class:"bin",children:os.filter(d=>Oe(m,d)>0).map(d=>o("span",{"data-status":d,style:{height:`${100*Oe(m,d)/u}%`}}))})),p&&o("span",{class:"threshold",style:{left:`${100*a(n)}%`},"data-side":a(n)<.5?"right":"left",children:o("span",{children:["threshold ",n]})})]}),o("span",{class:"spread axis muted",children:[o("span",{children:D(s)}),o("span",{children:Pt(i,e)})]})]})}function as({scores:e}){let t=e.flatMap(({value:s})=>s??[]),n=t.reduce((s,i)=>s+i,0)/t.length,r=["FAILED","NOT_EVALUATED","PASSED"].filter(s=>Oe(e,s)>0);return o("span",{class:"tally",children:[r.map(s=>o("span",{"data-status":s,children:[D(Oe(e,s))," ",G(s).toLowerCase()]})),r.length===0&&o("span",{class:"muted",children:t.length>0&&`mean ${Pt(n,e)}`})]})}function wr({cases:e}){let t=R(),n=M(()=>{let r=e.flatMap(({metrics:s})=>s);return tt(r,({name:s})=>s).filter(s=>s.some(({status:i,value:a})=>i!=="INFORMATIONAL"||a!==null)).map(s=>({name:s[0].name,informs:Oe(s,"INFORMATIONAL")===s.length,chart:[o(as,{scores:s}),o(is,{scores:ss(s)})]})).sort((s,i)=>Number(s.informs)-Number(i.informs))},[e]);return o("div",{class:"tiles",children:n.map(({name:r,chart:s})=>o("button",{"aria-pressed":r===t.address.filter.metric,onClick:()=>Ge(t,"metric",r),children:[o("b",{children:r.split(/(?<=_)/).map(i=>[i,o("wbr",{})])}),s]}))})}var cs=8,ls=12,br=({name:e,note:t,link:n})=>o(b,{children:[n===void 0?e:o(xe,{name:n,children:e}),t&&o("span",{class:"muted",children:[" (",t,")"]})]});function us({label:e,names:t,text:n,place:r}){let[s,i]=F(t,cs);return o("div",{class:"entry",children:[o("p",{children:[e&&o("b",{children:[e,": "]}),n," ",r&&o("code",{class:"muted",children:r})]})," ",o("p",{class:n?"names apart":"names",children:[s.map((a,c)=>[c>0&&", ",o(br,{...a})]),i&&[" ",i]]})]})}function yr({title:e,role:t,warns:n,blocks:r,entries:s}){let[i,a]=F(s,ls),c=[...new Set(s.flatMap(({label:f})=>f??[]))].join(" \\xB7 ")||s[0]?.text,u=o(b,{children:[o("b",{children:e})," ",o("span",{class:"preview",children:c})]});return o("div",{class:"card review","data-status":r?.status??(n&&"NOT_EVALUATED"),children:[o(C,{class:"stack tight",title:u,startsOpen:t==="aside"||n,children:[i.map(f=>o(us,{...f})),a]}),r&&o("p",{class:"blocks",children:r.reason})]})}function xr({title:e,table:t}){let{columns:n,rows:r,foldedAs:s}=t,i=a=>n[a]?.isNumeric?"number":void 0;return o(C,{class:"card review",title:o("b",{children:s??e}),startsOpen:!s,children:o("div",{class:"scrolls",tabIndex:0,children:o("table",{children:[o("thead",{children:o("tr",{children:n.map((a,c)=>o("th",{class:i(c),children:a.title}))})}),o("tbody",{children:r.map(a=>o("tr",{children:a.map((c,u)=>o("td",{class:i(u),children:c.map(f=>typeof f=="string"?f:o(br,{...f}))}))}))})]})})})}var ps={error:"FAILED",warning:"NOT_EVALUATED",notice:"INFORMATIONAL"},Ft=({severity:e,place:t,message:n,detail:r})=>o("div",{class:"blocker stack","data-status":ps[e],children:[o("p",{children:[o("b",{children:e})," ",t&&o("code",{class:"muted",children:[t," "]}),n]}),o(Se,{title:"Details",text:r,open:e==="error"})]});function Sr({problems:e}){let t=e.filter(({severity:n})=>n!=="error");return t.length>0?o(C,{class:"fold stack",title:`Warnings and notices (${t.length})`,children:t.map(n=>o(Ft,{...n}))}):null}var fs=({parts:e})=>o("nav",{"aria-label":"Parts of the report",children:Object.entries(e).map(([t,n])=>o("button",{class:"plain",onClick:()=>xt(document.getElementById(t)),children:n}))}),ds=({nextSteps:e})=>({cases:"Cases",metrics:"Metrics",...e.length>0&&{next:"What to do next"}}),vr=({report:e})=>o("header",{children:[o(I,{status:e.verdict==="passed"?"PASSED":"FAILED"}),o("div",{children:[o("h1",{children:[e.title,": ",o("span",{children:e.detail})]}),o("div",{class:"spread",children:[o("p",{class:"facts muted",children:[o("code",{children:e.agent}),[new Date(e.startedAt).toLocaleString(),...e.facts].map(t=>[" \\xB7 ",o("span",{children:t})])]}),e.cases.length>0&&o(fs,{parts:ds(e)})]})]})]}),Cr=({nextSteps:e})=>o("section",{class:"stack",id:"next",tabIndex:-1,children:[o("h2",{children:"What to do next"}),o("ul",{class:"card rows next",children:e.map(({text:t,command:n})=>o("li",{class:"stack tight",children:[o("p",{children:o(ne,{phrase:t})}),n&&o("pre",{children:n})]}))})]});var Nr=({sections:e},t)=>e.filter(n=>n.role===t&&(n.entries.length>0||n.blocks)).map(n=>o(yr,{...n}));function Vr({report:e}){let{cases:t,causes:n,problems:r,faults:s,sections:i,nextSteps:a}=e,c=M(()=>Nn(e),[e]),u=t.length===1?t.map(({name:d})=>({name:d})):[],f=An({filter:W,open:u}),{address:p,lacking:m}=Vn(f.address,c);return o(St.Provider,{value:{address:p,go:f.go},children:[o(vr,{report:e}),o("div",{class:"stack",children:[r.map(d=>d.severity==="error"&&o(Ft,{...d})),s.map(d=>o(et,{blocker:d})),Nr(e,"context")]}),n.length>0&&o(gr,{causes:n,cases:t}),t.length>0&&o(b,{children:[o(_r,{report:e,choices:c,lacking:m}),o("section",{class:"stack",id:"metrics",tabIndex:-1,children:[o("h2",{children:"Metrics"}),o(wr,{cases:t}),i.map(({title:d,table:l})=>l&&o(xr,{title:d,table:l}))]})]}),o("div",{class:"stack",children:[Nr(e,"aside"),o(Sr,{problems:r})]}),a.length>0&&o(Cr,{nextSteps:a})]})}Xt(Vr);})();\n';

// src/reports/html/shell.ts
import { createHash as createHash2 } from "node:crypto";

// src/reports/html/page/styles/base.css
var base_default = ":root {\n  color-scheme: light dark;\n  --page: light-dark(#f6f7f9, #0e1116);\n  --card: light-dark(#fff, #161b22);\n  --line: light-dark(#d9dee5, #30363d);\n  --text: light-dark(#1c2128, #e6edf3);\n  --muted: light-dark(#59636e, #9ba5b0);\n  --accent: light-dark(#0b62d6, #6cb0ff);\n  --passed: light-dark(#17753a, #56d07a);\n  --failed: light-dark(#c9222e, #ff8079);\n  --unscored: light-dark(#8f5f00, #e3b341);\n  --found: light-dark(#ffe58a, #6b5410);\n  --hover: color-mix(in srgb, var(--muted) 7%, transparent);\n  --mono: 0.9em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;\n  background: var(--page);\n  color: var(--text);\n  font:\n    15px/1.5 system-ui,\n    sans-serif;\n}\n[data-status] {\n  --tone: var(--muted);\n  --wash: color-mix(in srgb, var(--tone) 9%, transparent);\n}\n[data-status='PASSED'] {\n  --tone: var(--passed);\n}\n[data-status='FAILED'] {\n  --tone: var(--failed);\n}\n[data-status='NOT_EVALUATED'],\n[data-status='EXCUSED'] {\n  --tone: var(--unscored);\n}\n\n* {\n  box-sizing: border-box;\n  min-width: 0;\n  margin: 0;\n}\nmain {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 1.4rem;\n  max-width: 76rem;\n  margin: auto;\n  padding: 1.5rem 1rem 4rem;\n  overflow-wrap: anywhere;\n}\nheader {\n  display: flex;\n  gap: 0.9rem;\n}\nheader > div {\n  flex: 1;\n}\n.facts > span {\n  display: inline-block;\n}\nnav {\n  display: flex;\n  gap: 1rem;\n}\nheader .mark {\n  font-size: 1.5rem;\n}\nh1 {\n  font-size: 1.6rem;\n  line-height: 1.4;\n}\nh1 span {\n  font-weight: 400;\n}\nh2 {\n  font-size: 1.1rem;\n}\nh3 {\n  font-size: 1rem;\n}\nb,\nh1,\nh2,\nh3 {\n  font-weight: 600;\n}\np,\npre,\nblockquote {\n  white-space: pre-wrap;\n}\np:empty,\n.stack:empty,\n.chips:empty {\n  display: none;\n}\nul,\nol {\n  padding: 0;\n  list-style: none;\n}\ncode,\npre,\n.code p,\n.tree,\n.differences p,\n.paths tbody {\n  font: var(--mono);\n  line-height: 1.6;\n}\npre {\n  max-height: 24rem;\n  padding: 0.5rem 0.75rem;\n  border-radius: 6px;\n  overflow: auto;\n  background: var(--page);\n}\nblockquote {\n  padding-left: 0.6rem;\n  border-left: 2px solid var(--line);\n  color: var(--muted);\n}\nbutton,\ninput,\nselect {\n  padding: 0.4rem 0.75rem;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--card);\n  color: inherit;\n  font: inherit;\n}\nbutton,\nsummary {\n  cursor: pointer;\n}\nbutton:hover {\n  border-color: var(--muted);\n}\nbutton[aria-pressed='true'] {\n  border-color: var(--accent);\n  box-shadow: inset 0 0 0 1px var(--accent);\n}\na,\nbutton.plain {\n  color: var(--accent);\n  text-decoration: underline;\n  text-decoration-color: color-mix(in srgb, var(--accent) 40%, transparent);\n  text-underline-offset: 0.15em;\n}\nbutton.plain {\n  padding: 0;\n  border: 0;\n  background: none;\n  text-align: left;\n}\nmark {\n  border-radius: 2px;\n  background: var(--found);\n  color: var(--text);\n}\nselect:disabled {\n  opacity: 0.6;\n}\n:focus-visible {\n  outline: 2px solid var(--accent);\n  outline-offset: 1px;\n}\nsection:focus-visible {\n  outline: none;\n}\nsection,\nsummary {\n  scroll-margin-top: 0.75rem;\n}\n\n.muted,\n.preview {\n  color: var(--muted);\n}\n.clamp {\n  display: block;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.label {\n  display: block;\n  color: var(--muted);\n  font-size: 0.8rem;\n}\n.stack > * + * {\n  margin-top: 0.6rem;\n}\n.tight > * + * {\n  margin-top: 0.3rem;\n}\n.line {\n  display: flex;\n  gap: 0.5rem;\n  align-items: baseline;\n}\n.line > :not(.clamp) {\n  flex: none;\n}\n.spread {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0 1rem;\n  align-items: baseline;\n  justify-content: space-between;\n}\n.card {\n  border: 1px solid var(--line);\n  border-radius: 8px;\n  background: var(--card);\n}\n.rows > * + * {\n  border-top: 1px solid var(--line);\n}\n.fold > summary {\n  width: fit-content;\n  color: var(--muted);\n}\n.fold[open] > summary {\n  margin-bottom: 0.3rem;\n}\n.mark {\n  display: inline-grid;\n  flex: none;\n  place-content: center;\n  width: 1.5em;\n  height: 1.5em;\n  border-radius: 50%;\n  background: var(--tone);\n  color: var(--card);\n  font-size: 0.75rem;\n  font-weight: 700;\n  line-height: 1;\n}\n.filters,\n.choices,\n.chips {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.4rem;\n  align-items: center;\n}\n.chip {\n  display: inline-block;\n  padding: 0.05rem 0.5rem;\n  border-radius: 6px;\n  background: var(--wash);\n  color: var(--text);\n  font-size: 0.82rem;\n}\n.chip b {\n  color: var(--tone);\n}\n.chip.tag {\n  background: none;\n  box-shadow: inset 0 0 0 1px var(--line);\n  color: var(--muted);\n}\n.blocker {\n  padding: 0.1rem 0 0.1rem 0.75rem;\n  border-left: 3px solid var(--tone);\n}\n\n@media (width < 44rem) {\n  main {\n    gap: 1.1rem;\n    padding: 1rem 0.6rem 3rem;\n  }\n  h1 {\n    font-size: 1.25rem;\n  }\n}\n";

// src/reports/html/page/styles/case.css
var case_default = ".body {\n  padding: 0.6rem 0.9rem 1.1rem 2.75rem;\n}\n.body > .blocker,\n.body > .blocker + * {\n  margin-top: 0.9rem;\n}\n.marked > li {\n  display: flex;\n  gap: 0.5rem;\n  align-items: baseline;\n  margin-top: 0.3rem;\n}\n.marked .mark {\n  font-size: 0.6rem;\n}\n.differences b {\n  color: var(--failed);\n}\n.turn,\n.runs {\n  padding: 0.55rem 0.85rem;\n  border: 1px solid var(--line);\n  border-radius: 8px;\n}\n.timing {\n  margin-left: auto;\n  font-size: 0.85rem;\n}\n:is(.turn, .step, .branch)[open] > summary .preview {\n  display: none;\n}\n\n/* These summaries hold blocks, beside which the browser's own marker cannot stand. */\n:is(.turn, .step, .branch) > summary {\n  position: relative;\n  display: block;\n  padding-left: 1rem;\n}\n:is(.turn, .step, .branch) > summary::before {\n  position: absolute;\n  left: 0.15rem;\n  color: var(--muted);\n  content: '\u203A' / '';\n}\n:is(.turn, .step, .branch)[open] > summary::before {\n  rotate: 90deg;\n}\n:is(.step, .branch) > summary:hover {\n  background: var(--hover);\n}\n.step > summary {\n  padding-block: 0.15rem;\n  border-radius: 6px;\n  font-size: 0.95rem;\n}\n.stretch > .steps {\n  margin-left: 0.3rem;\n  padding-left: 0.3rem;\n  border-left: 1px solid var(--line);\n}\n.message {\n  margin-block: 0.3rem;\n  padding: 0.35rem 0.75rem;\n  border-radius: 6px;\n  background: var(--page);\n}\n.message[data-kind='user'] {\n  background: color-mix(in srgb, var(--accent) 8%, transparent);\n}\n.message[data-kind='other'] {\n  padding-block: 0;\n  padding-left: 1rem;\n  background: none;\n}\n.values {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 0.3rem 1rem;\n  margin: 0.1rem 0 0.5rem 1rem;\n  padding: 0.4rem 0.6rem;\n  border-radius: 6px;\n  background: var(--page);\n}\n.tree .tree {\n  margin-left: 0.35rem;\n  padding-left: 0.3rem;\n  border-left: 1px solid var(--line);\n  font-size: 1em;\n}\n.tree > p {\n  padding-left: 1rem;\n}\n.branch > summary {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.key {\n  font-weight: 600;\n}\n.leaf:not([data-type='string'], [data-type='object']) {\n  color: var(--accent);\n}\n.score > summary {\n  display: block;\n}\n.score > summary > .chip::after {\n  display: inline-block;\n  margin-left: 0.4rem;\n  content: '\u203A' / '';\n}\n.score[open] > summary > .chip::after {\n  rotate: 90deg;\n}\n.score[open] {\n  flex-basis: 100%;\n}\n\n.compare,\n.columns {\n  display: grid;\n  grid-auto-columns: minmax(0, 1fr);\n  grid-auto-flow: column;\n  gap: 0.4rem;\n}\n.side {\n  padding: 0.4rem 0.75rem;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n}\n.side > p {\n  max-height: 16rem;\n  overflow: auto;\n}\n/* A word that differs need not be wrong, so it has neither of the verdict's colours. */\ndel,\nins {\n  border-radius: 2px;\n  background: color-mix(in srgb, var(--accent) 16%, transparent);\n  font-weight: 600;\n  text-decoration: none;\n}\n\n.headings {\n  align-items: start;\n  padding-bottom: 0.3rem;\n}\n.unlike,\n.alike {\n  padding-top: 0.3rem;\n  border-top: 1px solid var(--line);\n}\n.alike > summary {\n  margin-inline: auto;\n}\n.parting {\n  padding: 0.15rem 0.75rem;\n  border-radius: 6px;\n  background: var(--accent);\n  color: var(--card);\n  font-weight: 600;\n  text-align: center;\n}\n.parting + .unlike {\n  border-top: 0;\n}\n.paths {\n  width: 100%;\n  border-radius: 6px;\n  background: var(--page);\n  table-layout: fixed;\n}\n.paths :is(th, td) {\n  padding: 0.1rem 0.5rem;\n  text-align: left;\n  vertical-align: top;\n}\n.paths thead th {\n  color: var(--muted);\n  font-size: 0.8rem;\n  font-weight: 400;\n}\n\n@media (width < 44rem) {\n  .body {\n    padding: 0.5rem 0.5rem 0.8rem;\n    font-size: 0.93rem;\n  }\n  .turn,\n  .runs {\n    padding-inline: 0.45rem;\n  }\n  .line > .timing {\n    flex: 0 1 auto;\n  }\n  .turn:not([open]) .timing {\n    display: none;\n  }\n  .values {\n    margin-left: 0;\n    padding-inline: 0.3rem;\n  }\n  .compare,\n  .columns {\n    grid-auto-flow: row;\n  }\n  .columns > :empty {\n    display: none;\n  }\n  .paths :is(th, td) {\n    padding-inline: 0.25rem;\n  }\n}\n";

// src/reports/html/page/styles/list.css
var list_default = ".filters:has(> .choices) {\n  column-gap: 1.2rem;\n}\n.filters input {\n  flex: 1 1 20rem;\n}\n.filters select {\n  flex: 0 1 14rem;\n}\n.empty {\n  padding: 2rem;\n  text-align: center;\n}\n.rows > button.plain,\n.rows > li > button.plain {\n  width: 100%;\n  padding: 0.45rem 0.9rem;\n  text-align: center;\n}\n\n.case > summary {\n  display: grid;\n  grid-template-columns: auto fit-content(20rem) minmax(0, 1fr) auto auto auto;\n  gap: 0 0.7rem;\n  align-items: baseline;\n  padding: 0.5rem 0.9rem;\n}\n.case > summary::after {\n  grid-area: 1 / -2;\n  color: var(--muted);\n  content: '\u203A' / '';\n}\n.case[open] > summary::after {\n  rotate: 90deg;\n}\n.case > summary:hover,\n.case[open] > summary {\n  background: var(--hover);\n}\n.name {\n  min-width: min(var(--longest-name) * 1ch, 20rem);\n  font-weight: 600;\n}\n.reason,\n.excerpt {\n  display: flex;\n  gap: 0.5rem;\n  font-size: 0.92rem;\n}\n:is(.reason, .excerpt) > .muted {\n  flex: none;\n}\n.excerpt {\n  grid-column: 3 / -1;\n  font-size: 0.85rem;\n}\n\n.brief {\n  margin-left: 0.4rem;\n  font-size: 0.85rem;\n}\n.time {\n  grid-area: 1 / -3;\n  font-size: 0.85rem;\n  white-space: nowrap;\n}\n.trend {\n  margin-right: 0.3rem;\n}\n.time > :last-child {\n  display: inline-block;\n  min-width: 3.8rem;\n  text-align: right;\n}\n.signs > * {\n  color: var(--tone);\n  font-weight: 700;\n}\n\n@media (width < 60rem) {\n  .case > summary {\n    grid-template-columns: auto minmax(0, 1fr) auto auto;\n    padding-inline: 0.6rem;\n  }\n  .case > summary > :is(.reason, .chips, .excerpt) {\n    grid-column: 2 / -1;\n  }\n  .name {\n    min-width: 0;\n  }\n  .reason:empty {\n    display: none;\n  }\n  :is(.reason, .excerpt) > .clamp,\n  .example.clamp {\n    display: -webkit-box;\n    -webkit-box-orient: vertical;\n    -webkit-line-clamp: 2;\n    white-space: normal;\n  }\n}\n@media (width < 44rem) {\n  /* With smaller letters, iOS zooms in on the field. */\n  .filters input,\n  .filters select {\n    font-size: 16px;\n  }\n  /* The name needs the room, and each turn has its own time. */\n  .time > :last-child {\n    display: none;\n  }\n  .filters select {\n    flex: 1 1 8rem;\n  }\n  .filters button {\n    padding-inline: 0.5rem;\n    font-size: 0.85rem;\n  }\n}\n";

// src/reports/html/page/styles/overview.css
var overview_default = ".tiles {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));\n  gap: 0.6rem;\n}\n.tiles > button {\n  display: flex;\n  flex-direction: column;\n  padding: 0.7rem 0.85rem 0.5rem;\n  border-radius: 8px;\n  font-size: 0.9rem;\n  text-align: left;\n}\n.tally {\n  display: flex;\n  flex: 1;\n  flex-wrap: wrap;\n  align-content: start;\n  gap: 0 0.7rem;\n  font-size: 0.85rem;\n}\n.tally [data-status] {\n  color: var(--tone);\n}\n.plot {\n  position: relative;\n  display: flex;\n  gap: 2px;\n  height: 2rem;\n  margin-top: 1.4rem;\n  border-bottom: 1px solid var(--line);\n}\n.bin {\n  display: flex;\n  flex: 1;\n  flex-direction: column-reverse;\n}\n.bin > span {\n  min-height: 2px;\n  background: var(--tone);\n}\n.threshold {\n  position: absolute;\n  inset-block: -1rem -3px;\n  border-left: 1px dashed var(--text);\n}\n.threshold > span {\n  position: absolute;\n  top: 0;\n  padding-inline: 0.3rem;\n  color: var(--muted);\n  font-size: 0.75rem;\n  line-height: 1;\n  white-space: nowrap;\n}\n.threshold[data-side='left'] > span {\n  right: 0;\n}\n.axis {\n  font-size: 0.75rem;\n}\n\n.cause {\n  display: grid;\n  grid-template-columns: auto minmax(0, 1fr);\n  gap: 0 0.7rem;\n  align-items: baseline;\n  padding: 0.45rem 0.9rem;\n}\n.cause:has(> button:hover),\n.cause:has([aria-pressed='true']) {\n  background: var(--hover);\n}\n.cause:has([aria-pressed='true']) {\n  box-shadow: inset 3px 0 var(--accent);\n}\n.cause > button {\n  display: flex;\n  gap: 1rem;\n  align-items: baseline;\n  padding: 0;\n  border: 0;\n  background: none;\n  box-shadow: none;\n  font-weight: 600;\n  text-align: left;\n}\n.cause > button::after {\n  color: var(--muted);\n  font-weight: 400;\n  content: '\u203A' / '';\n}\n.cause > button > :first-child {\n  flex: 1;\n}\n.cause > button:hover {\n  color: var(--accent);\n}\n.cause code {\n  font-weight: inherit;\n}\n.example {\n  grid-column: 2;\n  font-size: 0.88rem;\n}\n.share {\n  display: flex;\n  flex: 0 0 9rem;\n  height: 0.45rem;\n  border-radius: 3px;\n  background: var(--hover);\n}\n.share > span {\n  min-width: 3px;\n  border-radius: inherit;\n  background: var(--tone);\n}\n\n.review,\n.next > li {\n  padding: 0.55rem 0.9rem;\n}\n.review[data-status] {\n  border-left: 3px solid var(--tone);\n}\n.review .preview {\n  margin-left: 0.5rem;\n}\n.review [open] .preview {\n  display: none;\n}\n.entry,\n.blocks,\n.scrolls {\n  margin-left: 1rem;\n}\n.entry > p:not(:empty) {\n  display: inline;\n}\n.entry > .apart:not(:empty) {\n  display: block;\n}\n.scrolls {\n  margin-top: 0.4rem;\n  overflow-x: auto;\n}\n.scrolls table {\n  border-collapse: collapse;\n  white-space: nowrap;\n}\n.scrolls :is(th, td) {\n  padding: 0.1rem 1.2rem 0.1rem 0;\n  text-align: left;\n}\n.scrolls th {\n  color: var(--muted);\n  font-weight: 400;\n}\n.scrolls .number {\n  text-align: right;\n}\n.next pre {\n  user-select: all;\n}\n\n@media (width < 44rem) {\n  .tiles {\n    display: flex;\n    overflow-x: auto;\n    padding: 3px;\n  }\n  .tiles > button {\n    flex: 0 0 14rem;\n  }\n  .cause {\n    padding-inline: 0.6rem;\n  }\n  .share {\n    display: none;\n  }\n}\n";

// src/reports/html/shell.ts
var hashOf = (source) => `'sha256-${createHash2("sha256").update(source).digest("base64")}'`;
var asText2 = (text2) => oneLine(text2).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
function* embed(data) {
  for (const piece of jsonPieces(data)) yield piece.replaceAll("<", "\\u003c");
}
function* renderPage({ title, script, ownStyle = "", data }) {
  const style = base_default + overview_default + list_default + case_default + ownStyle;
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asText2(title)} \xB7 adk-gate</title>
<style>${style}</style>
<noscript>${asText2(title)}. The rest of this page needs JavaScript; summary.md does not.</noscript>
<main></main>
<script type="application/json" id="report">`;
  yield* embed(data);
  yield `</script>
<script>${script}</script>
</html>
`;
}

// src/reports/html/views/cause-views.ts
var idOf = ({ id }) => shortDigestOf(id);
function causeView(cause, outline) {
  const { status, title, note, occurrences } = cause;
  const [{ result, brief }] = occurrences;
  const [example] = status === "NOT_EVALUATED" ? exampleOf(cause, outline) : [];
  const shared = occurrences.length > 1 ? cause : void 0;
  return {
    id: idOf(cause),
    status,
    title,
    cases: occurrences.length,
    trend: trendNote({ cause: shared, result }, outline),
    note,
    example: { name: outline.nameOf(result), brief },
    remedy: example?.kind === "fault" ? example.fault.remedy : void 0
  };
}
function causesByCase({ causes, nameOf }) {
  const all = causes.toSorted((a, b) => a.occurrences.length - b.occurrences.length).flatMap((cause) => cause.occurrences.map((occurrence) => ({ cause, occurrence })));
  const groups = groupBy(all, ({ occurrence }) => nameOf(occurrence.result));
  return new Map(groups.map((group) => [group[0].occurrence.result, group]));
}
function reasonViews(result, causes, blockers) {
  const analysed = blockers.map((blocker) => ({ blocker, symptoms: symptomsOf(blocker) }));
  const unscoredRun = result.runs.findIndex(({ status }) => status === "NOT_EVALUATED") + 1 || void 0;
  const reasons = causes.map(({ cause, occurrence }) => {
    const showing = analysed.flatMap(({ blocker, symptoms }) => {
      const own = symptoms.filter(({ id }) => occurrence.symptoms.includes(id));
      return own.length > 0 ? narrowed(blocker, own) : [];
    });
    const exhibits = showing.flatMap((blocker) => blocker.kind === "failure" ? blocker.exhibits : []);
    return {
      cause: idOf(cause),
      predicate: cause.predicate,
      brief: occurrence.brief,
      metrics: showing.flatMap(
        (blocker) => blocker.kind === "failure" ? blocker.metric.name : blocker.metrics
      ),
      run: cause.status === "FAILED" ? exhibits.flatMap(({ runs }) => runs)[0] : unscoredRun
    };
  });
  const runOf = ({ run }) => run ?? result.runs.length;
  return reasons.sort((a, b) => runOf(a) - runOf(b));
}

// src/reports/html/page/long-integers.ts
var MARK = "\0";
var markInteger = (integer) => `${MARK}${integer}`;

// src/reports/html/views/embeddable.ts
var LONGEST_TEXT_ON_PAGE = 1e5;
var embeddableText = (text2) => printable(clip(text2, LONGEST_TEXT_ON_PAGE));
function embeddableValue(value) {
  if (typeof value === "string") return embeddableText(value);
  if (typeof value === "bigint") return markInteger(value);
  if (Array.isArray(value)) return value.map(embeddableValue);
  return isObject(value) ? embeddable(value) : value;
}
var embeddable = (view) => Object.fromEntries(
  Object.entries(view).map(([key, field]) => [embeddableText(key), embeddableValue(field)])
);

// src/reports/html/views/evidence-view.ts
var differenceView = ({ path, ...values }) => ({
  path,
  text: differenceText({ path: "", ...values })
});
function callsView(calls) {
  const text2 = otherCallsText(calls);
  const others = calls.filter((call) => !isMismatch(call));
  return {
    mismatches: calls.filter(isMismatch).map((call) => ({
      name: call.name,
      args: call.args,
      text: mismatchText(call),
      differences: (call.differences ?? []).map(differenceView)
    })),
    otherCalls: text2 ? {
      text: text2,
      calls: others.map(({ name, args, outcome }) => ({
        name,
        args,
        outcome: outcome === "allowed" ? "not listed" : outcome
      }))
    } : void 0
  };
}
function evidenceView(evidence, metric) {
  const { reason, calls, differences, expected, actual, findings } = evidence;
  if (calls ?? differences)
    return { ...calls && callsView(calls), differences: differences?.map(differenceView), findings };
  const areCalls = builtInMetric(metric)?.compares === "calls" || void 0;
  const texts = (expected ?? actual) === void 0 ? void 0 : { expected, actual: actual ?? "", areCalls };
  return { reason, texts, findings };
}
function blockerView(blocker) {
  const headline = headlineOf(blocker);
  const place = blocker.place && formatPlace(blocker.place);
  if (blocker.kind === "fault") {
    const { message: message2, remedy, detail } = blocker.fault;
    return { status: "NOT_EVALUATED", headline, place, message: message2, remedy, detail, exhibits: [] };
  }
  const exhibits = blocker.exhibits.map((exhibit) => ({
    where: exhibit.where,
    runs: exhibit.runs,
    prompt: exhibit.prompt,
    place: exhibit.place && formatPlace(exhibit.place),
    ...evidenceView(exhibit, blocker.metric)
  }));
  return { status: "FAILED", headline, place, exhibits };
}

// src/reports/html/views/value-view.ts
var LONGEST_RESULT = 1e4;
var SHORTEST_TEXT = 80;
var DEEPEST = 40;
function jsonInside(text2) {
  if (!/^\s*[[{]/.test(text2)) return void 0;
  try {
    return parseJson(text2);
  } catch {
    return void 0;
  }
}
var leftOut = (number) => `${number.toLocaleString("en-US")} more in results.json`;
function fitted(whole, room, unpacks) {
  let isCut = false;
  let isUnpacked;
  function fitMembers(members, depth) {
    const kept = [];
    for (const [key, member] of members) {
      if (room <= 0 || depth > DEEPEST) break;
      room -= key.length + 2;
      kept.push([key, fit2(member, depth + 1)]);
    }
    if (kept.length === members.length) return kept;
    isCut = true;
    return [...kept, ["\u2026", leftOut(members.length - kept.length)]];
  }
  function fit2(value2, depth) {
    if (Array.isArray(value2)) {
      const items = value2.map((item) => ["", item]);
      return fitMembers(items, depth).map(([key, item]) => key ? `${key} ${item}` : item);
    }
    if (isObject(value2)) return Object.fromEntries(fitMembers(Object.entries(value2), depth));
    if (typeof value2 !== "string") {
      room -= String(value2).length;
      return value2;
    }
    const inside = unpacks ? jsonInside(value2) : void 0;
    if (inside !== void 0) {
      isUnpacked = true;
      return fit2(inside, depth + 1);
    }
    const text2 = clip(value2, Math.max(room, SHORTEST_TEXT));
    isCut ||= text2 !== value2;
    room -= text2.length;
    return text2;
  }
  const value = fit2(whole, 0);
  return { value, isUnpacked, digest: isCut ? shortDigestOf(stringifyJson(whole)) : void 0 };
}
var resultView = (result) => fitted(result, LONGEST_RESULT, true);
var valueView = (value) => fitted(value, LONGEST_TEXT_ON_PAGE, false);

// src/reports/html/views/step-views.ts
var LONGEST_STEP = 1e4;
var attachmentOf = ({ inlineData, fileData }) => (inlineData ?? fileData) && `[${fileData?.fileUri ?? inlineData?.mimeType ?? "file"}]`;
var shownText = (content) => [getText(content), ...(content?.parts ?? []).map(attachmentOf)].filter(Boolean).join("\n");
function worded(whole = "", parts = [], length = LONGEST_STEP) {
  const text2 = clip(whole, length);
  const files = parts.flatMap(({ inlineData }) => inlineData?.data ?? []);
  const isWhole = text2 === whole && files.length === 0;
  return { text: text2 || void 0, digest: isWhole ? void 0 : shortDigestOf([whole, ...files].join()) };
}
var called = ({ name, args }) => ({
  tool: name,
  args: valueView(withoutCredentials(args))
});
var returned = ({ response, parts }) => ({
  result: resultView(response ?? null),
  ...worded(shownText(parts && { parts }), parts)
});
function deedOf(part) {
  const { functionCall, functionResponse, executableCode, codeExecutionResult } = part;
  const kind = "other";
  const asked = functionCall && callToApprove(functionCall);
  if (asked) return { kind, verb: "asks for approval of", ...called(asked) };
  if (functionCall)
    return { kind: isFrameworkCall(functionCall) ? kind : "call", verb: "calls", ...called(functionCall) };
  if (functionResponse) {
    const doing = isAboutApproval(functionResponse) ? { verb: "decides" } : { verb: "gets from", tool: functionResponse.name };
    return { kind, ...doing, ...returned(functionResponse) };
  }
  if (executableCode) return { kind, verb: "runs", ...worded(executableCode.code) };
  if (codeExecutionResult) return { kind, verb: "gets", ...worded(codeExecutionResult.output) };
  const text2 = part.text ?? attachmentOf(part);
  return text2 ? { kind, verb: part.thought ? "thinks" : "says", ...worded(text2, [part]) } : void 0;
}
function mismatchesAmong(made, compared) {
  const mismatches = /* @__PURE__ */ new Map();
  const unclaimed = [...made];
  for (const call of compared.filter(({ outcome }) => outcome !== "missing")) {
    const args = comparedArguments({ name: call.name, args: call.args ?? {} });
    const index = unclaimed.findIndex(
      (one) => one.name === call.name && jsonEquals(comparedArguments(one), args)
    );
    const [claimed] = index < 0 ? [] : unclaimed.splice(index, 1);
    if (claimed && isMismatch(call)) mismatches.set(claimed, call.outcome);
  }
  return mismatches;
}
var outputOf = (name, output) => output === void 0 ? [] : [{ kind: "other", verb: "gets from", tool: name, result: resultView(output) }];
function agentSteps({ intermediateData }, { compared, offending }) {
  const responses = new Map(getAllToolCallsWithResponses(intermediateData));
  const withTheirCalls = new Set(responses.values());
  const made = intermediateData.invocationEvents.flatMap(
    ({ content }) => (content?.parts ?? []).flatMap(({ functionCall }) => functionCall ?? [])
  );
  const mismatches = mismatchesAmong([...responses.keys()], compared);
  for (const position of offending) mismatches.set(made[position], "breaks a rule");
  function deedsOf(part) {
    const { functionCall, functionResponse } = part;
    const deed = functionResponse && withTheirCalls.has(functionResponse) ? void 0 : deedOf(part);
    if (!deed || !functionCall) return deed ? [deed] : [];
    const response = responses.get(functionCall);
    return [{ ...deed, ...response && returned(response), mismatch: mismatches.get(functionCall) }];
  }
  return intermediateData.invocationEvents.flatMap(
    ({ author, content, nested, node }) => [...node ? outputOf(node.name, node.output) : [], ...(content?.parts ?? []).flatMap(deedsOf)].map(
      (deed) => ({ ...deed, author: nested ? `${author}, inside a tool,` : author })
    )
  );
}
var message = (content) => worded(shownText(content), content?.parts, LONGEST_TEXT_ON_PAGE);
function userSteps({ userContent }) {
  const said = message(userContent);
  const replies = userContent.parts.flatMap((part) => (part.functionResponse && deedOf(part)) ?? []);
  return [
    ...said.text || replies.length === 0 ? [{ kind: "user", verb: "says", ...said }] : [],
    ...replies.map((reply) => ({ ...reply, verb: reply.tool ? "responds to" : reply.verb }))
  ].map((deed) => ({ ...deed, author: "user" }));
}
var stepViews = (turn, verdicts) => [
  ...userSteps(turn),
  ...agentSteps(turn, verdicts),
  { kind: "answer", author: "agent", verb: "answers", ...message(turn.finalResponse) }
];

// src/reports/html/views/units.ts
var unitOfRun = (name) => builtInMetric({ name })?.unit;
var unitOfCase = ({ name, method, usesScores }) => method && !usesScores ? void 0 : unitOfRun(name);
function scoreWithUnit(score, bar, unit) {
  const value = valueOf(score);
  const isTallyOfRuns = bar.trackRecord?.series?.outcomes.includes(false);
  if (!unit || value === null || isTallyOfRuns) return scoreText(score, bar);
  if (unit === "second" && score.status === "INFORMATIONAL") return formatSeconds(value);
  const text2 = scoreText(score, { ...bar, lowerIsBetter: true });
  return `${text2} ${unit}${/(^| )1$/.test(text2) ? "" : "s"}`;
}

// src/reports/html/views/run-view.ts
var timingOf = ({ duration, modelDuration, toolDuration }) => Object.entries({ total: duration, model: modelDuration, tools: toolDuration }).flatMap(([part, seconds]) => seconds === void 0 ? [] : `${part} ${formatSeconds(seconds)}`).join(" \xB7 ");
function breakdownText(breakdown = {}) {
  const parts = Object.entries(breakdown).map(([name, value]) => `${name} ${formatScore(value)}`);
  return parts.length > 1 ? parts.join(", ") : void 0;
}
function scoreView(metric, score, isBlocker) {
  const { name } = metric;
  const view = { name, status: score.status, text: scoreWithUnit(score, barOfRun(metric), unitOfRun(name)) };
  if (score.status === "NOT_APPLICABLE") return view;
  if (score.status === "NOT_EVALUATED") return { ...view, reason: score.fault.message };
  if (score.status === "FAILED")
    return isBlocker ? { ...view, findings: score.findings?.filter(({ value }) => value >= 1) } : { ...view, ...evidenceView(score, metric) };
  return { ...view, reason: score.reason ?? breakdownText(score.breakdown), findings: score.findings };
}
var isWorthShowing = (score) => score.status !== "NOT_APPLICABLE" && !(score.status === "INFORMATIONAL" && score.value === null);
function runView({ status, transcript, scores }, metrics, blocking) {
  const scored = metrics.flatMap((metric) => {
    const score = transcript.crash ? void 0 : scores[metric.name];
    return score && isWorthShowing(score) ? [{ metric, score }] : [];
  });
  const viewOf = (metric, score) => scoreView(metric, score, blocking.includes(metric.name));
  const offences = scored.flatMap(({ score }) => score.turns).flatMap((score) => "findings" in score && score.findings || []).flatMap(({ brokenBy }) => brokenBy ?? []);
  function turnView(turn, index) {
    const own = scored.flatMap(({ metric, score: { turns: turns2 } }) => {
      const score = turns2[index];
      return score && isWorthShowing(score) ? [{ metric, score }] : [];
    });
    const [compared = []] = own.flatMap(({ score }) => "calls" in score && score.calls ? [score.calls] : []);
    const offending = offences.filter((offence) => offence.turn === index).map(({ call }) => call);
    return {
      timing: timingOf(turn),
      steps: stepViews(turn, { compared, offending }),
      scores: own.map(({ metric, score }) => viewOf(metric, score))
    };
  }
  const turns = transcript.turns.map(turnView);
  const isOwn = ({ name, reason }) => !turns.some(
    (turn) => turn.scores.some((told) => told.name === name && (!reason || told.reason === reason))
  );
  const { crash, state = {}, printed } = transcript;
  return {
    status,
    crash: crash?.message,
    turns,
    scores: scored.map(({ metric, score }) => viewOf(metric, score)).filter(isOwn),
    state: Object.keys(state).length > 0 ? valueView(state) : void 0,
    printed
  };
}

// src/reports/html/views/case-view.ts
var isExcused = ({ score, trackRecord }) => score.status === "PASSED" && trackRecord?.series?.outcomes.includes(false) || void 0;
function metricView(metric) {
  const { name, score, threshold, lowerIsBetter } = metric;
  const unit = unitOfCase(metric);
  return {
    name,
    status: score.status,
    text: scoreWithUnit(score, metric, unit),
    value: valueOf(score),
    threshold,
    isExcused: isExcused(metric),
    // Older results do not say so of a cost that only informs.
    lowerIsBetter: unit ? true : lowerIsBetter,
    unit
  };
}
var expectationsOf = ({ expected }) => expected.map(({ intermediateData, finalResponse }) => ({
  calls: getAllToolCalls(intermediateData).map(({ name, args }) => ({
    name,
    args: withoutCredentials(args)
  })),
  answer: shownText(finalResponse) || void 0
}));
function caseView(result, causes, outline) {
  const blockers = outline.blockersOf(result);
  const blocking = blockers.flatMap((blocker) => blocker.kind === "failure" ? blocker.metric.name : []);
  const seconds = secondsOfCase(result);
  const trend = outline.trendOf(result);
  const view = {
    name: outline.nameOf(result),
    set: result.set.id,
    place: formatPlace(result.place),
    status: result.status,
    isExcused: result.status === "PASSED" && result.metrics.some(isExcused) || void 0,
    trend: trend === "unchanged" ? void 0 : trend,
    reasons: reasonViews(result, causes, blockers),
    duration: seconds > 0 ? formatSeconds(seconds) : void 0,
    metrics: metricsOf(result).map(metricView),
    blockers: blockers.map(blockerView),
    remarks: remarksOf(result),
    plan: result.scenario?.conversationPlan,
    expected: expectationsOf(result)
  };
  const runs = lazily(result.runs, (run) => embeddable(runView(run.read(), result.metrics, blocking)));
  return { ...embeddable(view), runs };
}

// src/reports/html/views/section-view.ts
function sectionViews({ sections, results, nameOf }) {
  const links = new Map(
    results.cases.flatMap(
      (result) => [nameOf(result), caseKey(result)].map((name) => [name, nameOf(result)])
    )
  );
  const linked = (mention) => ({ ...mention, link: links.get(mention.name) });
  const cellView = (cell2) => cell2.map((piece) => {
    if (typeof piece !== "string") return linked({ name: piece.code });
    const unit = unitOfRun(piece);
    return unit ? `${piece} (${unit}s)` : piece;
  });
  return sections.map((section) => {
    const { title, role, warns, blocks, entries, table: table2 } = section;
    return {
      title: plainText(title),
      role,
      warns,
      blocks,
      entries: entries.map(({ label, names = [], text: text2, place }) => ({
        label,
        names: section.namesAgentParts ? names : names.map(linked),
        text: text2,
        place: place?.line ? formatPlace(place) : void 0
      })),
      table: table2?.rows.length ? { ...table2, rows: table2.rows.map((row) => row.map(cellView)) } : void 0
    };
  });
}

// src/reports/html/views/report-view.ts
var problemView = (problem) => ({
  ...problem,
  place: problem.place && formatPlace(problem.place)
});
function reportView(outline) {
  const { results, title, detail, facts, causes } = outline;
  const view = {
    title,
    detail,
    verdict: results.verdict,
    agent: results.agent,
    startedAt: results.startedAt,
    facts: facts.map(plainText),
    problems: results.problems.map(problemView),
    faults: results.faults.map((fault) => blockerView(blockerOfRun(fault))),
    causes: causes.map((cause) => causeView(cause, outline)),
    sections: sectionViews(outline),
    nextSteps: nextSteps(outline)
  };
  const causesOf = causesByCase(outline);
  const cases = lazily(results.cases, (result) => caseView(result, causesOf.get(result) ?? [], outline));
  return { ...embeddable(view), cases };
}

// src/reports/html/html.ts
function* renderHtml(outline) {
  yield* renderPage({ title: `${outline.title}: ${outline.detail}`, script: main_browser_default, data: reportView(outline) });
}

// src/reports/report.ts
var REPORTERS = [
  async (outline) => [{ name: "junit.xml", content: await renderJunit(outline) }],
  (outline) => [{ name: "report.html", content: renderHtml(outline) }],
  async ({ results }) => [{ name: "results.csv", content: await renderCsv(results) }],
  ({ results }) => adkResultFiles(results)
];
async function report(results, folder, { audience, signal }) {
  let announcing;
  const announce = (conclusion2) => announcing ??= Promise.resolve(audience.concluded?.(conclusion2));
  let conclusion = { results, outputDir: folder?.name };
  try {
    if (folder) {
      await saveVerdict(results, folder);
      for (const reporter of REPORTERS) {
        await setImmediate();
        if (signal.aborted) await announce(conclusion);
        for (const file of await reporter(outlineOf(results))) await folder.saveReport(file);
      }
    }
  } catch (error) {
    const failed = endedByError(error, results);
    const isSaved = folder && "result" in await settle(saveVerdict(failed, folder));
    conclusion = { results: failed, outputDir: isSaved ? folder.name : void 0 };
  }
  await announce(conclusion);
  return conclusion;
}
function saveVerdict(results, folder) {
  function* summary() {
    yield renderSummary(outlineOf(results));
  }
  return folder.saveVerdict(results, summary());
}

// src/results/read.ts
import { createReadStream } from "node:fs";
import * as z2 from "./vendor/zod.js";

// src/lib/parse-json-stream.ts
import { getManyValues, isMany, none } from "./vendor/stream-chain-defs.js";
import { Assembler } from "./vendor/stream-json-core-assembler.js";
import { jsonParser } from "./vendor/stream-json-core-parser.js";
async function parseJsonStream(text2, replace) {
  const tokenize = jsonParser({ streamValues: false, ignoreBOM: true });
  const assembler = new Assembler();
  function take(piece) {
    const tokens = tokenize(piece);
    for (const token of isMany(tokens) ? getManyValues(tokens) : []) {
      if (token.name === "numberValue") assembler.stringValue(parseNumber(token.value));
      else assembler.consume(token);
      const list = assembler.current;
      if (token.name === "endObject" && Array.isArray(list))
        list.push(replace(list.pop(), [...assembler.path, list.length]));
    }
  }
  for await (const piece of text2) take(piece);
  take(none);
  return assembler.current;
}

// src/results/read.ts
var AGAIN = "Download it again, or repeat the run that wrote it.";
var fileSchema = resultsSchema.extend({
  plan: resultsSchema.shape.plan.optional(),
  cases: z2.array(
    caseResultSchema.extend({ runs: z2.array(z2.custom(isObject, "Expected an object")) })
  )
});
var isRun = (path) => path.length === 4 && path[0] === "cases" && path[2] === "runs";
function damageAt(where, { issues: [issue] }) {
  const path = z2.core.toDotPath([...where, ...issue?.path ?? []]);
  return `This results file is damaged at ${path}: ${issue?.message}. ${AGAIN}`;
}
async function readResults(root, path, spool) {
  const refuse = (message2) => InputError.of(message2, { file: root.show(path) });
  statFile(root, path);
  let damagedRun;
  function storeIfRun(item, where) {
    if (!isRun(where)) return item;
    const { data: run, error: error2 } = runResultSchema.safeParse(item);
    if (error2) damagedRun ??= damageAt(where, error2);
    return run ? storedRun(run, spool.keep(run)) : {};
  }
  const data = await parseJsonStream(createReadStream(root.resolve(path), "utf8"), storeIfRun).catch(
    (error2) => {
      throw refuse(
        isObject(error2) && "syscall" in error2 ? `This file cannot be read (${messageOf(error2)}). Check its permissions.` : `This file is damaged or cut short: it is not valid JSON (${messageOf(error2)}). ${AGAIN}`
      );
    }
  );
  if (!isObject(data) || typeof data.formatVersion !== "number" || !("verdict" in data || "cases" in data)) {
    throw refuse(
      "This is not a results file of adk-gate. Name the results.json in the output folder of a run."
    );
  }
  if (data.formatVersion > RESULTS_FORMAT_VERSION) {
    const versions = `format version ${data.formatVersion}, and this release reads up to ${RESULTS_FORMAT_VERSION}`;
    throw refuse(`This file has ${versions}. Upgrade adk-gate.`);
  }
  const { data: results, error } = fileSchema.safeParse(data);
  if (error) throw refuse(damageAt([], error));
  if (damagedRun) throw refuse(damagedRun);
  return { ...results, plan: planOf(results) };
}

export {
  conclude,
  faultsOfVerdict,
  UNFINISHED,
  RESULTS_FILE,
  SUMMARY_FILE,
  LAST_RUN,
  isOutputFile,
  lazily,
  OutputFolder,
  Draft,
  renderPage,
  embeddable,
  runView,
  expectationsOf,
  problemView,
  code,
  prose,
  fenced,
  collapsed,
  link,
  tableRow,
  paragraphs,
  SUMMARY_BYTES,
  fit,
  shortProse,
  phrase,
  errorPart,
  warningPart,
  tablePart,
  readResults,
  readAdkResult,
  renderSummary,
  renderSections,
  report
};
