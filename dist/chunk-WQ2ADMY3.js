import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import {
  RESULTS_FORMAT_VERSION,
  caseResultSchema,
  planOf,
  resultsSchema,
  runResultSchema
} from "./chunk-6JNX6JCI.js";
import {
  headerBlocks,
  headerSchema
} from "./chunk-UO6XSB3C.js";
import {
  testSuites
} from "./chunk-Q2Q3PUQB.js";
import {
  Secrets,
  toExpectedTurn,
  toSessionInput,
  turnSchema
} from "./chunk-P34SLOSW.js";
import {
  ADK_RESULT,
  kindOf,
  parseJsonFile,
  readJsonFile
} from "./chunk-NVH6INNC.js";
import {
  DEFAULT_OUTPUT_DIR
} from "./chunk-I6LUPWDT.js";
import {
  statFile
} from "./chunk-YGFORSRB.js";
import {
  LAST_RUN,
  LEDGER,
  LONGEST_NAME,
  RESULTS_FILE,
  SUMMARY_FILE,
  UnfinishedRun,
  caseKey,
  inBatches,
  listNames,
  readLedger,
  refKey
} from "./chunk-YHIYA6ID.js";
import {
  storedRun
} from "./chunk-3QT2SQOP.js";
import {
  distinct
} from "./chunk-5235OBWG.js";
import {
  oneLine,
  printable
} from "./chunk-FYRELAWK.js";
import {
  Mask
} from "./chunk-LOYZPQOG.js";
import {
  userData
} from "./chunk-D63WZJWD.js";
import {
  parseNode
} from "./chunk-QWFCTWZM.js";
import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import {
  digestOfFile
} from "./chunk-ZXSSYAQV.js";
import {
  missingEvidence,
  problemsOf
} from "./chunk-4JJOY5XN.js";
import {
  InputError,
  collectProblems,
  formatPlace,
  isError,
  tidyProblems
} from "./chunk-I4S5G36R.js";
import {
  clip,
  clipStart,
  count,
  isObject,
  listSome,
  messageOf,
  parseNumber,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/results/draft.ts
import { existsSync as existsSync2 } from "node:fs";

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
  const message = `${what}: ${listSome(keys, MAX_NAMED)}.`;
  return [{ cause: "missing evidence", message, remedy, detail: cut ? keys.join("\n") : void 0 }];
}
function decideGate(owed, cases) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of cases.map(caseKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const due = new Set(owed.due);
  const faults = [
    ...owed.planned === 0 ? [NOTHING_PLANNED] : [],
    ...faultAbout(
      [...due].filter((key) => !counts.has(key)),
      "Planned cases have no result",
      "Let the run finish, and if it is sharded, merge the results of every shard."
    ),
    ...faultAbout(
      [...counts].filter(([, count2]) => count2 > 1).map(([key]) => key),
      "Cases have more than one result",
      "Give each results file once, and each shard a number of its own."
    ),
    ...faultAbout(
      [...counts.keys()].filter((key) => !due.has(key)),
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
    const message2 = `The run of ${file} could not ${plan.length > 0 ? "finish" : "start"}.`;
    return [missingEvidence(message2, "Fix its errors, and run it again.")];
  }
  const isExplained = headerBlocks(saved) || cases.some(({ status }) => status !== "PASSED");
  if (verdict === "passed" || isExplained) return [];
  const message = `The run of ${file} was blocked for a reason that this release does not know.`;
  return [missingEvidence(message, "Use the release of adk-gate that wrote the file.")];
}

// src/results/output-folder.ts
import { createHash, randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";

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
    const text = stringifyJson(value, indent);
    return yield indent ? text.replaceAll("\n", margin) : text;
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
      const ours = created && foldersUpFrom(this.#path).find((folder) => basename(folder) === DEFAULT_OUTPUT_DIR);
      if (ours && ours.length >= created.length) writeFileSync(join(ours, ".gitignore"), "*\n");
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
      if (hasStarted) rmSync(this.#file(LAST_RUN), { force: true });
      await this.#replace({ name: SUMMARY_FILE, content: summary });
    });
  }
  saveReport(file) {
    return this.#writing(async () => {
      const digest = await this.#replace(file);
      appendFileSync(this.#file(LEDGER), `${digest}  ${file.name}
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
    if (existsSync(current) && !existsSync(kept)) renameSync(current, kept);
    rmSync(current, { force: true });
    await this.#removeReports();
  }
  /** A file that has changed since we wrote it is no longer ours. */
  async #removeReports() {
    for (const { digest, name } of readLedger(this.#path)) {
      const path = this.#file(name);
      const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
      if (isFile && await digestOfFile(path).catch(() => void 0) === digest)
        rmSync(path, { force: true });
    }
    for (const name of [LEDGER, SUMMARY_FILE]) rmSync(this.#file(name), { force: true });
  }
  /** The earlier file is not touched until the new one is whole. Returns the new one's digest. */
  async #replace({ name, content }) {
    const draft = this.#file(`${name}.${randomUUID()}.tmp`);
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
      rmSync(draft, { force: true });
    }
    return hash.digest("hex");
  }
  #file(name) {
    return join(this.#path, name);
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
  /** The same for a command that gives no verdict on the agent, and so must not take the place of one. */
  writeReportsTo(root, outputDir) {
    if (outputDir && existsSync2(root.resolve(outputDir, RESULTS_FILE))) {
      const message = 'This folder holds the results of a run, whose reports would be lost. Set "output-dir" to another.';
      throw InputError.of(message, { file: root.show(outputDir) });
    }
    this.writeTo(root, outputDir);
  }
  /** For findings that are no results. */
  masked(schema, found) {
    return this.#mask.freeTextIn(schema, found);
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
    const { agent = "", ...known } = this.#header;
    this.#secrets.noteData([this.problems, known.faults]);
    return this.#mask.freeTextIn(headerSchema, {
      // A path names the agent, but a URL may also hold a key.
      agent: isHttpUrl(agent) ? this.#mask.all(agent) : agent,
      startedAt: this.#startedAt.toISOString(),
      seconds: (Date.now() - this.#startedAt.getTime()) / 1e3,
      plan: [],
      problems: tidyProblems(this.problems),
      faults: [],
      ...known
    });
  }
};

// src/reports/markdown/syntax.ts
function fenceFor(text, shortest) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}
function span(text) {
  if (!text.trim()) return text;
  const padding = text.includes("`") ? " " : "";
  return fenceFor(text, 1) + padding + text + padding + fenceFor(text, 1);
}
var code = (text) => oneLine(text).split("|").map(span).join("&#124;");
var LIVE_ON_GITHUB = /@.|#\d|\bgh-\d|\b[\da-f]{7,40}\b|:\/\/|www\.|:[\w+-]+:|\$/i;
var escapeWord = (word) => word.replace(/[\\`*[\]<>&~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&").replace(/^([-+=:])|^(\d+)(?=[.)]$)/, "$2\\$1").replaceAll("|", "&#124;");
var prose = (text) => printable(text).split("\n").map((line) => oneLine(line).split(" ")).map(
  (words) => words.map((word) => LIVE_ON_GITHUB.test(word) ? code(word) : escapeWord(word)).join(" ")
).filter(Boolean).join("<br>");
function fenced(text, language = "text") {
  const fence = fenceFor(text, 3);
  return `${fence}${language}
${printable(text)}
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
var link = (text, url) => url ? `[${text}](${url.replaceAll("(", "%28").replaceAll(")", "%29")})` : text;
var tableRow = (cells) => `| ${cells.join(" | ")} |`;
var paragraphs = (blocks) => blocks.filter(Boolean).join("\n\n");

// src/reports/markdown/fit.ts
var SUMMARY_BYTES = 1e6;
var SEPARATOR_BYTES = 2;
var ESSENTIAL_SHARE = 0.1;
var sizeOf = (text) => Buffer.byteLength(text) + SEPARATOR_BYTES;
function leftOutNote(leftOut, wholeIn) {
  const parts = leftOut.filter(({ number }) => number > 0).map(({ noun, number }) => count(number, noun));
  if (parts.length === 0) return "";
  return `> [!NOTE]
> Left out for lack of room: ${parts.join(", ")}. \`${wholeIn}\` in the output folder has everything.`;
}
function fit(head, all, maxBytes, wholeIn = "report.html") {
  const parts = all.map((part) => ({ ...part, kept: /* @__PURE__ */ new Set() }));
  const longestNote = leftOutNote(
    parts.map(({ noun, items, unmade = 0 }) => ({ noun, number: items.length + unmade })),
    wholeIn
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
    parts.map(({ noun, items, kept, unmade = 0 }) => ({ noun, number: items.length + unmade - kept.size })),
    wholeIn
  );
  return `${paragraphs([head, ...bodies, note])}
`;
}

// src/reports/markdown/phrases.ts
var ICONS = { PASSED: "\u2705", FAILED: "\u274C", NOT_EVALUATED: "\u26A0\uFE0F" };
var LONGEST_TEXT = 600;
var LONGEST_LOG = 2e3;
var shortProse = (text) => prose(clip(text, LONGEST_TEXT));
var phrase = (pieces) => pieces.map(
  (piece) => typeof piece === "string" ? clip(piece, LONGEST_TEXT).replaceAll(/\s+/g, " ").replace(/\S.*\S|\S/s, prose) : code(clip(piece.code, LONGEST_NAME))
).join("");
var caseName = (result, { outline }) => code(clip(outline.nameOf(result), LONGEST_NAME));
var placeLink = (place, { hosting }) => link(code(formatPlace(place)), hosting?.urlOf(place));
var log = (title, text) => text && collapsed(title, fenced(clipStart(text.trimEnd(), LONGEST_LOG)));

// src/reports/markdown/problems.ts
var LONGEST_PROBLEM = 2e3;
var problemText = ({ place, message }, page) => `${place ? `${placeLink(place, page)}: ` : ""}${prose(clip(message, LONGEST_PROBLEM))}`;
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

// src/reports/markdown/sections.ts
var ENTRIES_IN_VIEW = 10;
var NAMES_IN_VIEW = 6;
var MOST_NAMES_FOLDED = 200;
function entryItem(entry, page) {
  const { icon, label, claim, place, text, snippet, names = [] } = entry;
  const lead = claim ? phrase(claim) : label && prose(label);
  const heading = lead && `${icon ? `${icon} ` : ""}**${lead}**`;
  const quoting = { name: code, note: shortProse };
  const inView = names.length > NAMES_IN_VIEW * 1.5 ? NAMES_IN_VIEW : names.length;
  const about = [heading, listNames(names, inView, quoting), place?.line && placeLink(place, page)];
  const line = [about.filter(Boolean).join(" \xB7 "), text && shortProse(text)].filter(Boolean);
  const rest = names.slice(inView);
  const fold = rest.length > 0 && collapsed(`The other ${rest.length.toLocaleString("en-US")}`, listNames(rest, MOST_NAMES_FOLDED, quoting));
  const below = paragraphs([
    snippet && prose(snippet.caption),
    snippet && fenced(snippet.json, "json"),
    fold
  ]).replaceAll(/^(?=.)/gm, "  ");
  return `- ${line.join(place ? "<br>" : " \xB7 ")}${below && `

${below}
`}`;
}
function tablePart({ columns, rows, foldedAs }, noun) {
  const cell = (pieces, column) => columns[column]?.isNumeric ? phrase(pieces).replaceAll(" ", "\xA0") : phrase(pieces);
  const head = [
    tableRow(columns.map(({ title }) => prose(title))),
    tableRow(columns.map(({ isNumeric }) => isNumeric ? "--:" : ":--"))
  ];
  return {
    items: rows.map((cells) => tableRow(cells.map(cell))),
    noun: `${noun} row`,
    priority: 2,
    essential: true,
    frame(shown) {
      const table = [...head, ...shown].join("\n");
      return foldedAs ? collapsed(foldedAs, table) : table;
    }
  };
}
var tableParts = ({ table, noun }) => table ? [tablePart(table, noun)] : [];
var sectionHead = ({ title, warns, blocks }) => paragraphs([
  `### ${blocks ? "\u274C " : warns ? "\u26A0\uFE0F " : ""}${phrase(title)}`,
  blocks && shortProse(blocks.reason)
]);
function sectionParts(section, page) {
  const { noun, role, entries } = section;
  const items = entries.map((entry) => entryItem(entry, page));
  const [inView, folded] = role === "context" ? [0, 2] : [5, 5];
  return [
    {
      items: items.slice(0, ENTRIES_IN_VIEW),
      noun,
      priority: inView,
      essential: true,
      frame: (shown) => paragraphs([sectionHead(section), shown.join("\n")])
    },
    {
      items: items.slice(ENTRIES_IN_VIEW),
      noun: `further ${noun}`,
      priority: folded,
      frame: (shown) => collapsed(`<b>More ${noun}s</b>`, shown.join("\n"))
    }
  ];
}

// src/formats/adk-result.ts
import { basename as basename2 } from "node:path";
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
  evalSetResultId: z.string().optional(),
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
  const set = { id: result.evalSetId || basename2(path).replace(/\..*/, ""), file: json.place.file };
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

// src/results/read.ts
import { createReadStream } from "node:fs";
import * as z2 from "./vendor/zod.js";

// src/lib/parse-json-stream.ts
import { getManyValues, isMany, none } from "./vendor/stream-chain-defs.js";
import { Assembler } from "./vendor/stream-json-core-assembler.js";
import { jsonParser } from "./vendor/stream-json-core-parser.js";
async function parseJsonStream(text, replace) {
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
  for await (const piece of text) take(piece);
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
  const refuse = (message) => InputError.of(message, { file: root.show(path) });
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
  code,
  prose,
  fenced,
  collapsed,
  textInView,
  link,
  tableRow,
  paragraphs,
  SUMMARY_BYTES,
  fit,
  ICONS,
  shortProse,
  phrase,
  caseName,
  placeLink,
  log,
  errorPart,
  warningPart,
  tablePart,
  tableParts,
  sectionHead,
  sectionParts,
  conclude,
  endedByError,
  faultsOfVerdict,
  lazily,
  withLazyArrays,
  jsonPieces,
  OutputFolder,
  Draft,
  NOT_THE_WHOLE,
  readAdkResult,
  readResults
};
