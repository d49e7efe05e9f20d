import {
  questionOf,
  rubricOf,
  rubricsAskedWith
} from "./chunk-DGRHGJWI.js";
import {
  partSchema,
  storedScenarioSchema
} from "./chunk-RBB6LG6Q.js";
import {
  LABELS,
  readJsonFile,
  refuseOtherKind
} from "./chunk-NVH6INNC.js";
import {
  readText
} from "./chunk-YGFORSRB.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";
import {
  parseNode
} from "./chunk-QWFCTWZM.js";
import {
  digestOf
} from "./chunk-ZXSSYAQV.js";
import {
  nearMiss,
  suggestion
} from "./chunk-TM753NIR.js";
import {
  InputError,
  collectProblems,
  flag,
  formatPlace,
  isError,
  jsonObject
} from "./chunk-I4S5G36R.js";
import {
  clip,
  count,
  listSome,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/formats/labels/csv-rows.ts
import { CsvError, parse } from "./vendor/csv-parse-sync.js";
var SEPARATOR_HINT = /^"?sep=(.)"?$/im;
function delimiterOf(text) {
  const header = /^.*\w.*$/m.exec(text)?.[0] ?? "";
  const [commonest] = [",", ";", "	"].sort((a, b) => header.split(b).length - header.split(a).length);
  return SEPARATOR_HINT.exec(header)?.[1] ?? commonest;
}
function csvRows(written, file) {
  const text = written.replaceAll(/\r\n?/g, "\n");
  const rows = [];
  let line = 1;
  const keep = (cells, { lines }) => {
    if (cells.some((cell) => cell.trim())) rows.push({ cells, place: { file, line } });
    line = lines + 1;
    return null;
  };
  try {
    parse(text, {
      delimiter: delimiterOf(text),
      relax_column_count: true,
      on_record: keep
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const remedy = "Put a cell that holds a quote in quotes, and double each quote inside it.";
    throw InputError.of(`A quote in this row is out of place or never closed. ${remedy}`, { file, line });
  }
  return /^sep=/i.test(rows[0]?.cells[0] ?? "") ? rows.slice(1) : rows;
}

// src/formats/labels/read-csv.ts
var COLUMNS = {
  question: ["prompt", "input"],
  answer: ["response", "output"],
  verdict: ["label"],
  reference: ["expected", "expected answer", "reference answer"],
  rubric: [],
  metric: [],
  note: ["notes", "comment"]
};
var NAMES = Object.keys(COLUMNS);
var REQUIRED = ["question", "answer", "verdict"];
var PASSES = ["pass", "passed", "yes", "true", "1"];
var FAILS = ["fail", "failed", "no", "false", "0"];
var WITH_REFERENCE = "final_response_match_v2";
var WITH_RUBRIC = "rubric_based_final_response_quality_v1";
function findColumns({ cells, place }, problems) {
  const headers = cells.map((cell) => cell.trim().toLowerCase().replaceAll("_", " "));
  const positionOf = (name) => {
    const header = [name, ...COLUMNS[name]].find((one) => headers.includes(one)) ?? name;
    if (headers.indexOf(header) === headers.lastIndexOf(header)) return headers.indexOf(header);
    throw InputError.of(`Two columns are named "${header}". Rename the one that does not count.`, place);
  };
  const absent = NAMES.filter((name) => positionOf(name) < 0);
  const lacking = REQUIRED.filter((name) => absent.includes(name));
  if (lacking.length > 0) {
    const found = listSome(
      cells.map((cell) => `"${clip(cell, 30)}"`),
      10
    );
    const remedy = `The first row must name the columns ${REQUIRED.join(", ")}, and it has ${found}.`;
    throw InputError.of(`There is no column "${lacking.join('" or "')}". ${remedy}`, place);
  }
  for (const cell of cells) {
    const meant = nearMiss(cell, absent);
    const message = `The column "${cell}" is not read. If it is meant as "${meant}", rename it.`;
    if (meant) problems.push({ severity: "warning", message, place });
  }
  return Object.fromEntries(NAMES.map((name) => [name, positionOf(name)]));
}
function entryOf({ cells, place }, columns, width) {
  const cell = (name) => cells[columns[name]]?.trim() ?? "";
  const refuse = (message) => InputError.of(message, place);
  if (cells.slice(width).some((extra) => extra.trim()))
    throw refuse(
      "This row has more cells than there are columns. Put quotes around a cell that holds the separator."
    );
  const [word, reference, rubric] = [cell("verdict").toLowerCase(), cell("reference"), cell("rubric")];
  const verdict = PASSES.includes(word) ? "pass" : FAILS.includes(word) ? "fail" : void 0;
  if (word && !verdict)
    throw refuse(
      `"${clip(cell("verdict"), 60)}" is not a verdict. Write pass or fail, yes or no, true or false, or 1 or 0.`
    );
  if (verdict && !cell("question")) throw refuse("This row has no question. Fill it in.");
  if (verdict && !cell("metric") && !reference === !rubric) {
    const has = reference ? "both a reference and a rubric" : "neither a reference nor a rubric";
    throw refuse(`This row has ${has}, so its metric is not clear. Name it in a column "metric".`);
  }
  const metric = cell("metric") || (rubric ? WITH_RUBRIC : WITH_REFERENCE);
  const label = {
    turn: 1,
    metric,
    rubric: rubric || void 0,
    verdict,
    note: cell("note") || void 0
  };
  const turn = {
    user: cell("question"),
    answer: cell("answer"),
    expected: reference ? { answer: reference } : void 0,
    rubrics: rubric ? { [metric]: [{ id: rubric, text: rubric }] } : void 0
  };
  return { label, conversation: { labels: [label], turns: [turn] }, agents: {}, place };
}
function readCsvEntries(root, path, problems) {
  const [header, ...rows] = csvRows(readText(root, path), root.show(path));
  if (!header) return [];
  const columns = findColumns(header, problems);
  const mistakes = [];
  const entries = rows.flatMap(
    (row) => collectProblems(mistakes, () => entryOf(row, columns, header.cells.length)) ?? []
  );
  for (const [first, ...others] of groupBy(mistakes, ({ message }) => message)) {
    const more = others.length > 0 ? ` The same goes for ${count(others.length, "more row")}.` : "";
    problems.push({ ...first, message: first.message + more });
  }
  return entries;
}

// src/formats/labels/stored.ts
import * as z from "./vendor/zod.js";

// src/formats/labels/version.ts
var LABELS_VERSION = 1;
var whyTooNew = (version) => typeof version === "number" && version > LABELS_VERSION ? `This labels file has version ${version}, and this release reads up to ${LABELS_VERSION}. Upgrade adk-gate.` : void 0;

// src/formats/labels/stored.ts
var verbatim = (schema) => jsonObject.pipe(schema);
var messageSchema = z.union([z.string(), z.array(verbatim(partSchema))]);
var stepSchema = z.strictObject({
  author: z.string().optional(),
  message: messageSchema.optional(),
  grounding: jsonObject.optional(),
  node: verbatim(z.object({ name: z.string(), output: z.unknown().optional() })).optional(),
  branch: z.string().optional(),
  nested: flag,
  implied: flag,
  answers: flag
});
var replySchema = z.strictObject({
  steps: z.array(stepSchema).optional(),
  answer: messageSchema.optional()
});
var rubricSchema = z.strictObject({ id: z.string(), text: z.string() });
var turnSchema = z.strictObject({
  /** Keys of the file's `agents`. */
  agents: z.array(z.string()).optional(),
  user: messageSchema,
  ...replySchema.shape,
  expected: replySchema.optional(),
  /** By metric. A judge is asked about all of them at once, whichever have a label. */
  rubrics: z.record(z.string(), z.array(rubricSchema)).optional()
});
var labelSchema = z.strictObject({
  /** From 1. */
  turn: z.int().min(1),
  metric: z.string().min(1),
  rubric: z.string().optional(),
  verdict: z.enum(["pass", "fail"]).optional(),
  note: z.string().optional()
});
var conversationSchema = z.strictObject({
  from: z.strictObject({ file: z.string(), id: z.string() }).optional(),
  labels: z.array(labelSchema),
  scenario: verbatim(storedScenarioSchema).optional(),
  history: z.array(stepSchema).optional(),
  turns: z.array(turnSchema).min(1)
});
var agentSchema = z.strictObject({
  name: z.string(),
  instructions: z.string().optional(),
  tools: z.array(jsonObject).optional()
});
var labelsFileSchema = z.strictObject({
  version: z.literal(LABELS_VERSION),
  conversations: z.array(conversationSchema),
  agents: z.record(z.string(), agentSchema).optional()
});

// src/formats/labels/read-json.ts
function whyAstray(conversation, label) {
  const { turn, metric, rubric } = label;
  const { length } = conversation.turns;
  if (turn > length)
    return `There is no turn ${turn}: the conversation has ${count(length, "turn")}. Correct "turn".`;
  if (rubric === void 0 || rubricOf(conversation, label)) return void 0;
  const ids = rubricsAskedWith(conversation, label)?.map(({ id }) => id) ?? [];
  const remedy = ids.length > 0 ? suggestion(rubric, ids) : `Add it to the turn's "rubrics".`;
  return `Turn ${turn} has no rubric "${rubric}" for ${metric}. ${remedy}`;
}
function readJsonEntries(root, path, problems) {
  const json = readJsonFile(root, path, problems);
  if (refuseOtherKind(json, LABELS, "Name a file that report.html saved, or a CSV.")) return [];
  const tooNew = whyTooNew(json.get("version")?.value());
  if (tooNew) throw InputError.of(tooNew, json.nearest("version").place);
  const parsed = parseNode(json, labelsFileSchema);
  if (!parsed || problems.some(isError)) return [];
  const { conversations, agents = {} } = parsed;
  return conversations.flatMap((conversation, index) => {
    const node = json.nearest("conversations", index);
    const lacking = conversation.turns.flatMap((turn) => turn.agents ?? []).find((key) => !Object.hasOwn(agents, key));
    if (lacking !== void 0) {
      node.error(`This conversation names the agent "${lacking}", which "agents" lacks. Put it back there.`);
      return [];
    }
    return conversation.labels.flatMap((label, at) => {
      const written = node.nearest("labels", at);
      const mistake = whyAstray(conversation, label);
      if (mistake) written.error(mistake);
      return mistake ? [] : { label, conversation, agents, place: written.place };
    });
  });
}

// src/formats/labels/unpack.ts
var contentOf = (message, role) => ({
  role,
  parts: typeof message === "string" ? [{ text: message }] : message
});
var eventOf = ({ message, grounding, answers, ...same }) => ({
  ...same,
  content: message === void 0 ? void 0 : contentOf(message),
  groundingMetadata: grounding,
  isAnswer: answers
});
var invocationOf = (user, { steps = [], answer } = {}) => ({
  invocationId: "",
  userContent: contentOf(user, "user"),
  finalResponse: answer === void 0 ? void 0 : contentOf(answer, "model"),
  intermediateData: { invocationEvents: steps.map(eventOf) }
});
var detailsOf = ({ name, instructions, tools }) => [
  name,
  { name, instructions, toolDeclarations: tools }
];
var unpackConversation = ({ from, scenario, history = [], turns }, agents) => ({
  from,
  scenario,
  history: history.map(eventOf),
  turns: turns.map((turn) => ({
    ...invocationOf(turn.user, turn),
    appDetails: turn.agents && {
      agentDetails: Object.fromEntries(turn.agents.map((key) => detailsOf(agents[key])))
    }
  })),
  expected: turns.some(({ expected }) => expected) ? turns.map(({ user, expected }) => invocationOf(user, expected)) : []
});

// src/formats/labels/read-labels.ts
var readerOf = (path) => /\.jsonc?$/i.test(path) ? readJsonEntries : readCsvEntries;
function readFile(root, path, problems) {
  const found = [];
  const entries = collectProblems(found, () => readerOf(path)(root, path, found)) ?? [];
  const open = entries.filter(({ label }) => !label.verdict).map(({ place }) => place);
  if (open.length > 0) {
    const lines = `${open.length > 1 ? "lines" : "line"} ${listSome(
      open.map(({ line }) => String(line)),
      10
    )}`;
    const message = `Left out for want of a verdict: ${count(open.length, "row")}, on ${lines}. Write pass or fail there.`;
    found.push({ severity: "warning", message, place: open[0] });
  } else if (entries.length === 0 && !found.some(isError)) {
    const message = "This file holds no labels. Add some, or leave it out.";
    found.push({ severity: "warning", message, place: { file: root.show(path) } });
  }
  problems.push(...found);
  return entries.filter(({ label }) => label.verdict);
}
function identityOf({ conversation, label, agents }) {
  const keys = new Set(conversation.turns.slice(0, label.turn).flatMap((turn) => turn.agents ?? []));
  return digestOf(questionOf(conversation, label) + stringifyJson([...keys].map((key) => agents[key])));
}
function readLabels(root, files, problems) {
  const paths = new Set(files.map((file) => root.resolve(file)));
  const entries = [...paths].flatMap((path) => readFile(root, path, problems));
  const unpacked = /* @__PURE__ */ new Map();
  return groupBy(entries, identityOf).flatMap((alike) => {
    const [{ label, conversation: filed, agents, place }] = alike;
    const against = alike.find((other) => other.label.verdict !== label.verdict);
    if (against) {
      const message = `This label says ${against.label.verdict}, and the one at ${formatPlace(place)} says ${label.verdict} of the same turn. Agree on one, and remove the other.`;
      problems.push({ severity: "error", message, place: against.place });
      return [];
    }
    const conversation = unpacked.get(filed) ?? unpackConversation(filed, agents);
    unpacked.set(filed, conversation);
    return {
      conversation,
      metric: label.metric,
      turn: label.turn - 1,
      rubric: rubricOf(filed, label),
      askedWith: rubricsAskedWith(filed, label),
      verdict: label.verdict,
      note: alike.find((one) => one.label.note)?.label.note,
      place
    };
  });
}

export {
  readLabels
};
