import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  formatPlace,
  identifier,
  openObject
} from "./chunk-I4S5G36R.js";
import {
  clip,
  isObject,
  listSome
} from "./chunk-NUTUI7WN.js";

// src/core/case-ref.ts
var caseRefSchema = openObject({ file: identifier, id: identifier }).meta({ title: "CaseRef" });
var refOf = ({ set, id }) => ({ file: set.file, id });
var refKey = ({ file, id }) => `${file}:${id}`;
var caseKey = (anyCase) => refKey(refOf(anyCase));
function refOfKey(key) {
  const [, file = key, id = ""] = /^((?:[a-z]:\/)?[^:]*):(.*)$/is.exec(key) ?? [];
  return { file, id };
}

// src/text/section.ts
var plainText = (phrase) => phrase.map((piece) => typeof piece === "string" ? piece : piece.code).join("");

// src/text/section-text.ts
var MOST_NAMES = 10;
var LONGEST_NAME = 200;
var listNames = (names, most, quote = { name: String, note: String }) => listSome(
  names.map(
    ({ name, note }) => quote.name(clip(name, LONGEST_NAME)) + (note ? ` (${quote.note(note)})` : "")
  ),
  most
);
var claimText = (claim) => claim.map((piece) => typeof piece === "string" ? piece : `\`${piece.code}\``).join("");
function entryLine(entry) {
  const { claim, label = claim && claimText(claim), text = "" } = entry;
  const names = listNames(entry.names ?? [], MOST_NAMES);
  if (label && text && entry.names?.some(({ note }) => note))
    return { lead: `${label}: `, rest: `${names}. ${text}` };
  if (label && names && text) return { lead: `${label} `, rest: `(${names}): ${text}` };
  return { lead: label ? `${label}: ` : "", rest: [names, text].filter(Boolean).join(": ") };
}
var entryText = (entry) => Object.values(entryLine(entry)).join("");
function sectionLines({
  entries,
  blocks
}) {
  return [
    ...entries.map((entry) => {
      const { lead, rest } = entryLine(entry);
      const text = entry.place?.line ? `${rest} See ${formatPlace(entry.place)}` : rest;
      return { label: lead, text, ...entry.snippet && { snippet: entry.snippet } };
    }),
    ...blocks ? [{ label: "", text: blocks.reason }] : []
  ];
}
function tableLines({ columns, rows }) {
  if (rows.length === 0) return [];
  const grid = [columns.map(({ title }) => title), ...rows.map((cells) => cells.map(plainText))].map(
    (cells) => cells.map((cell) => clip(oneLine(cell), LONGEST_NAME))
  );
  const widths = columns.map((_, column) => Math.max(...grid.map((cells) => cells[column]?.length ?? 0)));
  const align = (cell, column) => columns[column]?.isNumeric ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return grid.map((cells) => cells.map(align).join("  ").trimEnd());
}

// src/results/output-files.ts
import { existsSync, readFileSync as readFileSync2 } from "node:fs";
import { basename, dirname, join as join2 } from "node:path";

// src/results/unfinished.ts
import { randomUUID } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";

// src/lib/batches.ts
var BATCH_LENGTH = 2 ** 16;
function* inBatches(pieces) {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

// src/results/unfinished.ts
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
  return readLedger(folder).some((report) => report.name === name);
}

export {
  inBatches,
  caseRefSchema,
  refOf,
  refKey,
  caseKey,
  refOfKey,
  plainText,
  LONGEST_NAME,
  listNames,
  claimText,
  entryText,
  sectionLines,
  tableLines,
  UNFINISHED,
  UnfinishedRun,
  RESULTS_FILE,
  SUMMARY_FILE,
  LAST_RUN,
  LEDGER,
  readLedger,
  isOutputFile
};
