import {
  questionOf
} from "./chunk-DGRHGJWI.js";
import {
  ICONS,
  NOT_THE_WHOLE,
  SUMMARY_BYTES,
  caseName,
  code,
  collapsed,
  endedByError,
  errorPart,
  fenced,
  fit,
  jsonPieces,
  lazily,
  link,
  log,
  paragraphs,
  phrase,
  placeLink,
  prose,
  sectionParts,
  shortProse,
  tableParts,
  tableRow,
  textInView,
  warningPart,
  withLazyArrays
} from "./chunk-WQ2ADMY3.js";
import {
  ignoringMedia
} from "./chunk-QEWXFSRB.js";
import {
  headerBlocks
} from "./chunk-UO6XSB3C.js";
import {
  outlineOf,
  remarksOf
} from "./chunk-3SFKEFDZ.js";
import {
  ADK_STATUS
} from "./chunk-S4KMDDEY.js";
import {
  TIGHT,
  blockerText,
  evidenceLines,
  exampleOf,
  explanationsOf,
  narrowed,
  nextSteps,
  symptomsOf,
  trendNote
} from "./chunk-NJEFH3IL.js";
import {
  blockerOfRun,
  blockersOf,
  failureText,
  faultBlockerText,
  headlineOf
} from "./chunk-52JZU4FW.js";
import {
  caseKey,
  entryText,
  plainText,
  refOf
} from "./chunk-YHIYA6ID.js";
import {
  bySet,
  metricsOf,
  secondsOfCase
} from "./chunk-3QT2SQOP.js";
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
} from "./chunk-LNLC6BHV.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";
import {
  hang,
  oneLine,
  printable,
  wrap
} from "./chunk-FYRELAWK.js";
import {
  isBeyondAdk
} from "./chunk-VMPHYUWP.js";
import {
  shortDigestOf
} from "./chunk-ZXSSYAQV.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import {
  comparedArguments,
  withoutCredentials
} from "./chunk-4JJOY5XN.js";
import {
  recase
} from "./chunk-AJQJHXPE.js";
import {
  formatPlace,
  isError
} from "./chunk-I4S5G36R.js";
import {
  REQUEST_CREDENTIAL,
  REQUEST_INPUT,
  SET_MODEL_RESPONSE,
  callToApprove,
  eventsWithAnswer,
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getText,
  isAboutApproval,
  isFrameworkCall,
  isToolTraffic
} from "./chunk-TVEOR53E.js";
import {
  clip,
  count,
  isObject,
  jsonEquals,
  parseJson,
  settle,
  snakeCase,
  stringifyJson,
  wellFormedJson
} from "./chunk-NUTUI7WN.js";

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

// src/reports/html/page/labelling/main.browser.ts
var main_browser_default = '"use strict";(()=>{var k,gn,xr,re,vt,Ye,_n,Ge,bn,Ct,St,wn,Pe=Symbol.for("pv"),Ze={},et=[],vr=/^m(i|n|o|s|text|space)$/,yn=Array.isArray,Nt=et.slice,he=Object.assign;function me(e){e&&e.parentNode&&e.remove()}function xn(e,t,n){var o,s,i,a={},c=arguments.length;for(i in t)i=="key"?o=t[i]:i=="ref"&&typeof e!="function"?s=t[i]:a[i]=t[i];return c>2&&(a.children=c>3?Nt.call(arguments,2):n),Ie(e,a,o,s,null)}function Ie(e,t,n,o,s){var i={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Pe,__v:s||++gn,__i:-1,__u:0};return!s&&k.vnode&&k.vnode(i),i}function w(e){return e.children}function ze(e,t){this.props=e,this.context=t,this.__g=0}function ge(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ge(e.__,e.__i+1)}function kt(e){(8&e.__g||(e.__g|=8,re.push(e),Ye++))&&vt==k.debounceRendering||((vt=k.debounceRendering)||queueMicrotask)(vn)}function vn(){try{for(var e,t,n,o,s,i,a,c=1;re.length;)if(k.__k&&k.__k(),re.length>c&&re.sort(_n),e=re.shift(),c=re.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,i=[],a=[],(n=he({constructor:Pe},t)).__v=t.__v+1,k.vnode&&k.vnode(n),Vt(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,i,o||ge(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Nn(i,n,a),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(u){return u&&(n.__e=u.__e)})}finally{(Ye=re.length)&&(vt||queueMicrotask)(vn)}}function Sn(e,t,n,o,s,i,a,c,u,f,l){var m,d,p,h,b,g,_,y=o.__k||et;for(yn(t)||(t=[t]),u=Sr(n,t,y,u,g=t.length),m=0;m<g;m++)(p=n.__k[m])!=null&&(d=~p.__i&&y[p.__i]||Ze,p.__i=m,_=Vt(e,p,d,s,i,a,c,u,f,l),h=p.__e,(d.ref!=p.ref||8&d.__u)&&(d.ref&&Tt(d.ref,null,p,d),p.ref&&l.push(p.ref,p.__c||h,p)),b=b||h,!(4&p.__u)||p.__v&&u&&u==d.__e&&typeof p.type=="function"?typeof p.type=="function"&&_!==void 0?u=_:h&&(u=h.nextSibling):u=kn(p,u,e,!d.__v),d.__&&(d.__=d.__e=null),p.__u&=-21);return n.__e=b,u}function Sr(e,t,n,o,s){var i,a,c,u,f,l,m,d,p,h=n.length,b=h,g=0,_=0,y=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=y[i]=Ie(null,a):yn(a)?a=y[i]=Ie(w,{children:a}):a.constructor===Pe&&a.__b?a=y[i]=Ie(a.type,a.props,a.key,a.ref,a.__v):y[i]=a,u=i+g,a.__=e,a.__b=e.__b+1,c=null,~(f=a.__i=kr(a,n,u,b))&&(b--,(c=n[f])&&(c.__u|=2)),c&&c.__v?(a.__u|=16,f==u-1?g--:f==u+1?g++:f!=u&&(f>u?g--:g++,_=1)):(~f||(s>h?g--:s<h&&g++),typeof a.type!="function"&&(a.__u|=4))):y[i]=null;if(_){for(l=[],m=[],i=0;i<s;i++)if((a=y[i])&&16&a.__u){for(g=0,d=l.length;g<d;)l[p=g+d>>1]<a.__i?g=p+1:d=p;l[g]=a.__i,m[i]=g+1}for(g=l.length;i--;)m[i]&&(m[i]==g?g--:y[i].__u|=4)}if(b)for(i=0;i<h;i++)!(c=n[i])||2&c.__u||(c.__e==o&&(o=ge(c)),At(c,c));return o}function kn(e,t,n,o){var s,i,a,c,u;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=kn(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=ge(e))&&!t.parentNode&&(t=null),c=e.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(c!=u&&(!o&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function kr(e,t,n,o){var s,i=e.key,a=e.type,c=t[n],u=c&&!(2&c.__u);if(c===null&&i==null||u&&i==c.key&&a==c.type)return n;if(o>(u?1:0)){for(s=n-1;s>=0;s--)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s;for(s=n+1;s<t.length;s++)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s}return-1}function hn(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Qe(e,t,n,o,s){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||hn(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||hn(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(a=St[t]||(St[t]=Cr(t)),(e.__a||(e.__a={}))[t]=Ct,i=t!=(t=t.replace(bn,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Cr(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Ge]==null)t[Ge]=Ct++;else if(t[Ge]<this.__a[e])return;return n(k.event?k.event(t):t)}}}function Vt(e,t,n,o,s,i,a,c,u,f){var l,m,d,p,h,b,g,_,y,C,S,q,fe,de,K,N,V,E,A=t.type;if(t.constructor!==Pe)return null;128&n.__u&&(u=32&n.__u,l=n.__c.__z)&&(t.__u|=u,m=i=[],l.nodeType==8?c=Xe(l,i):i.push(l),c=i[0]||c),(l=k.__b)&&l(t);e:if(typeof A=="function"){d=a.length;try{if(_=t.props,y=(l=A.prototype)&&l.render,C=(l=A.contextType)&&o[l.__c],S=l?C?C.props.value:l.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(y?t.__c=p=new A(_,S):(t.__c=p=new ze(_,S),p.constructor=A,p.render=Vr),C&&C.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),y&&(p.__s||(p.__s=p.state),A.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=he({},p.__s)),he(p.__s,A.getDerivedStateFromProps(_,p.__s)))),h=p.props,b=p.state,p.__v=t,n.__c){if(_!==h&&y&&!A.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(_,S),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(_,p.__s,S)===!1){t.__v!=n.__v&&(p.props=_,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(O){O&&(O.__=t)}),et.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&a.push(p),c=ge(n);break e}p.componentWillUpdate&&p.componentWillUpdate(_,p.__s,S),y&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(h,b,g)})}else y&&!A.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),y&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=S,p.props=_,p.__P=e,p.__g&=-5,q=k.__r,fe=y?1:25;do p.__g&=-9,q&&q(t),l=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--fe);y&&(et.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=he({},o,p.getChildContext())),y&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate(h,b)),de=l&&l.type===w&&l.key==null?l.props.children:l,_.__P&&(l=c,s=(e=_.__P).namespaceURI,u=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(O){O&&At(O,O)}),n.__k=null),c=n.__k&&ge(n,0)),c=Sn(e,de,t,n,o,s,i,a,c,u,f),_.__P&&(t.__e=null,c=l),t.__u&=-161,m&&m.some(me),p.__h.length&&a.push(p),1&p.__g&&(p.__g&=-4)}catch(O){if(a.length=d,t.__v=null,u||i)if(O&&O.then){if(t.__u|=128|u,i){for(~(V=i.indexOf(c||void 0))||(V=i.length);(E=i[V-1])&&E.nodeType==8;)V--;for(;V<i.length;V++)if(E=i[V])if(i[V]=null,K){if(E==N)break}else{if(E.nodeType!=8)break;E.data.startsWith("$s")&&(N=Xe(K=E))}}if(!K){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;K=c}(l=Xe(K=t.__c.__z||(t.__c.__z=K)))?(t.__e=K,c=l):t.__e=c,c=c&&c.nextSibling}else i&&i.some(me);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Fe){Fe&&(Fe.__=t)}),O&&O.then||Cn(t),(l=n.__c)&&l.__v!=t&&((t.__c=l).__v=t),k.__e(O,t,n)}}else c=t.__e=Nr(n.__e,t,n,o,s,i,a,u,f,e);return(l=k.diffed)&&l(t),c}function Xe(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Cn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Cn))}function Nn(e,t,n){for(var o=0;o<n.length;)Tt(n[o++],n[o++],n[o++]);k.__c&&k.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){k.__e(i,s.__v)}})}function Nr(e,t,n,o,s,i,a,c,u,f){var l,m,d,p,h,b,g,_,y=n.props||Ze,C=t.props,S=t.type;if(S=="svg"?s="http://www.w3.org/2000/svg":S=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(l=0;l<i.length;l++)if((h=i[l])&&(S?h.localName==S:h.nodeType==3)){e=h,i[l]=null;break}}if(!e){if(_=f.ownerDocument||document,!S)return _.createTextNode(C);e=_.createElementNS(s,S,C.is?C:f),c&&(k.__m&&k.__m(t,i),c=!1),i=null}if(S){if(f=S=="template"&&e.content||e,i=S=="textarea"&&C.defaultValue!=null?null:i&&Nt.call(f.childNodes),!c&&i)for(y={},l=0;l<e.attributes.length;l++)y[(h=e.attributes[l]).name]=h.value;for(l in y)h=y[l],l=="dangerouslySetInnerHTML"?d=h:l=="children"||l in C||l=="value"&&"defaultValue"in C||l=="checked"&&"defaultChecked"in C||Qe(e,l,null,h,s);for(l in C)h=C[l],l=="children"?p=h:l=="dangerouslySetInnerHTML"?m=h:l=="value"?b=h:l=="checked"?g=h:c&&typeof h!="function"||y[l]===h||Qe(e,l,h,y[l],s);m?(c||d&&(m.__html==d.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(d&&(e.textContent=""),(S=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&vr.test(S))&&(s="http://www.w3.org/1999/xhtml"),Sn(f,p,t,n,o,s,i,a,i?i[0]:n.__k&&ge(n,0),c,u),i&&i.some(me)),c&&S!="textarea"||(l="value",S=="progress"&&b==null?e.removeAttribute(l):b==null||b===e[l]&&(S!="progress"||b)||Qe(e,l,b,y[l],s),l="checked",g!=null&&g!=e[l]&&Qe(e,l,g,y[l],s))}else y===C||c&&e.data==C||(e.data=C);return e}function Tt(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){k.__e(s,n)}}function At(e,t,n){var o,s,i,a;if(k.unmount&&k.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Tt(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(c){k.__e(c,t)}o.__P=o.__n=null}if(o=e.__k)for(a=0;a<o.length;a++)o[a]&&At(o[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=Xe(o,i=[]))&&(o==e.__e&&i.some(me),me(s),me(o)),me(e.__e)),e.__e=e.__c=e.__=null}function Vr(e,t,n){return this.constructor(e,n)}function Vn(e,t){var n,o,s,i;k.__&&k.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=Ie(w,{children:[e]}),s=[],i=[],Vt(t,t.__k,o||Ze,Ze,t.namespaceURI,o?null:t.firstChild?Nt.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,i),Nn(s,t.__k,i),t.__k.props.children=null}function Q(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&o.forEach(function(a){a.__g|=4,kt(a)})},this.sub=function(i){o.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){o.delete(i),a&&a.call(i)}}),n.children}return t.__c="__cC"+wn++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}k={__e:function(e,t,n,o){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(c){e=c}}throw Ye=0,e}},gn=0,xr=function(e){return e!=null&&e.constructor===Pe},ze.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=he({},this.state)),typeof e=="function"&&(e=e(he({},n),this.props)),e&&(he(n,e),this.__v&&(t&&this.__k.push(t),kt(this)))},ze.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),kt(this))},ze.prototype.render=w,re=[],Ye=0,_n=function(e,t){return e.__v.__b-t.__v.__b},Ge=Symbol(),bn=/(PointerCapture)$|Capture$/i,Ct=0,St={},wn=0;var Tr=(e,t)=>typeof t=="string"&&t.startsWith("\\0")?BigInt(t.slice(1)):t,Tn=e=>JSON.parse(e,e.includes(JSON.stringify("\\0").slice(0,-1))?Tr:void 0);function An(e){let t=Tn(document.getElementById("report").textContent);Vn(xn(e,{report:t}),document.querySelector("main"))}var Rn,j,En,Et=Object.is,Re=0,$n=[],tt=[],L=k,On=L.__r,Ln=L.diffed,Fn=L.__c,In=L.unmount;function nt(e){var t=Rn++;L.__h&&L.__h(j,t,Re||e),Re=0;var n=j.__H||(j.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function F(e){return Re=1,Ar(Un,e)}function Ar(e,t,n){var o,s=nt(2);return s.t=e,s.__c||(s.__=[n?n(t):Un(void 0,t),function(i){var a=(s.__N||s.__)[0],c=s.t(a,i);Et(a,c)||(s.__N=[c,s.__[1]],s.__c.setState({}))}],s.__c=j,j.__f||(j.__f=!0,j.shouldComponentUpdate=(o=j.shouldComponentUpdate,function(i,a,c){var u=this.__H;if(!u)return!0;var f=!1,l=this.props!=i;if(u.__.some(function(d){d.__N&&(f=!0,Et(d.__[0],d.__N[0])||(l=!0))}),o){var m=o.call(this,i,a,c);return f?m||l:m}return!f||l}))),s.__}function z(e,t){var n=nt(4);!L.__s&&Bn(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,j.__h.push(n))}function se(e){return Re=5,M(function(){return{current:e}},[])}function M(e,t){var n=nt(7);return Bn(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Dn(e,t){return Re=8,M(function(){return e},t)}function I(e){var t=j.context[e.__c],n=nt(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(j)),t.props.value):e.__}function jn(e){for(var t,n=[],o=function(){try{Me(t)}catch(s){e?L.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=tt.shift();)o();tt=n}function Er(){var e;do for(jn(1);e=$n.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Me),t.__h.some(Ot),t.__h=[]}catch(n){t.__h=[],L.__e(n,e.__v)}}while(tt.length)}L.__k=jn,L.__r=function(e){On&&On(e);var t=e.__c,n=t.__H;n&&(j==t?t.__h=[]:(n.__h.some(Me),n.__h.some(Ot)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),j=t,Rn=0},L.diffed=function(e){Ln&&Ln(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Mn($n.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),j=null},L.__c=function(e,t){t.some(function(n){try{n.__h.some(Me),n.__h=n.__h.filter(function(o){return!o.__||Ot(o)})}catch(o){n.__h=[function(){throw o}]}}),Fn&&Fn(e,t)},L.unmount=function(e){In&&In(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Mn(tt.push(s))}else Me(s)}catch(i){t=i}}),o.__H=void 0,t&&L.__e(t,o.__v))};var Pn=typeof requestAnimationFrame=="function";function Or(e){var t=function(){clearTimeout(n),Pn&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=Pn&&requestAnimationFrame(t)}function Mn(e){e!=1&&En==L.requestAnimationFrame||((En=L.requestAnimationFrame)||Or)(Er)}function Me(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Ot(e){e.__c=e.__()}function Bn(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!Et(n,e[o])})}function Un(e,t){return typeof t=="function"?t(e):t}var X=(e,t)=>e.length<=t?e:`${e.slice(0,t-1).replace(/\\p{Cs}$/u,"")}\\u2026`,Jn=(e,t)=>e.length<=t?e:`\\u2026${e.slice(1-t).replace(/^\\p{Cs}/u,"")}`,Y=e=>e.charAt(0).toUpperCase()+e.slice(1),T=(e,t)=>`${e.toLocaleString("en-US")} ${t}${e===1?"":"s"}`,Wn=(e,t)=>e.slice(0,t).join(", ")+(e.length>t?` and ${e.length-t} more`:"");var Hn=e=>e.replaceAll(/[\\\\^$.*+?()[\\]{}|/]/g,"\\\\$&");var ve=e=>e.split(/\\s+/).filter(Boolean);function ie(e){let t=e.toSorted((n,o)=>o.length-n.length).map(Hn);return t.length>0?new RegExp(`(${t.join("|")})`,"i"):void 0}var Lr=Symbol.for("pv"),Fr=0;function r(e,t,n,o,s,i){t||(t={});var a,c,u=t;if("ref"in u&&typeof e!="function")for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];var f={type:e,props:u,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Lr,__v:--Fr,__i:-1,__u:0};return(s||i)&&(f.__source=s,f.__self=i),k.vnode&&k.vnode(f),f}var Ir=3,Z=Q({words:[],tool:""});function x({text:e=""}){let t=ie(I(Z).words),n=t?e.split(t):[e];return r(w,{children:n.map((o,s)=>s%2===1?r("mark",{children:o}):o)})}function Lt(e){let t=ie(I(Z).words.filter(({length:n})=>n>=Ir));return!!(e&&t?.test(e()))}function ae(e){let{tool:t}=I(Z);return e.some(n=>n.kind==="call"&&n.tool===t)}var qn={PASSED:["\\u2713","Passed"],EXCUSED:["\\u2248","Excused"],FAILED:["\\u2715","Failed"],NOT_EVALUATED:["!","Not evaluated"],INFORMATIONAL:["i","Informational"],NOT_APPLICABLE:["\\u2013","Not applicable"]},ot=e=>qn[e][0],ee=e=>qn[e][1],R=({status:e})=>r("span",{class:"mark","data-status":e,role:"img","aria-label":ee(e),title:ee(e),children:ot(e)}),ce=({score:{name:e,status:t,text:n}})=>r("span",{class:"chip","data-status":t,children:[t!=="INFORMATIONAL"&&r("b",{role:"img","aria-label":ee(t),children:[ot(t)," "]}),e," ",r("b",{children:n})]}),le=({phrase:e})=>r(w,{children:e.map(t=>typeof t=="string"?r(x,{text:t}):r("code",{children:r(x,{text:t.code})}))}),$=e=>e.toLocaleString("en-US",{maximumFractionDigits:3});function v({title:e,children:t,class:n="fold",startsOpen:o,hides:s}){let[i,a]=F(),c=Lt(s),u=i??(o||c);function f(l){l.preventDefault(),a(!u)}return r("details",{class:n,open:u,children:[r("summary",{onClick:f,children:e}),u&&t]})}var Se=({title:e,text:t,open:n})=>t?r(v,{title:e,startsOpen:n,hides:()=>t,children:r("pre",{tabIndex:0,children:r(x,{text:t})})}):null,Ft=Q(300);function B({text:e}){let[t,n]=F(!1),o=I(Ft),s=Lt(()=>e);return t||s||e.length<o*1.5?r(x,{text:e}):r(w,{children:[r(x,{text:X(e,o)})," ",r("button",{class:"plain",onClick:()=>n(!0),children:"Show all"})]})}function U(e,t){let[n,o]=F(t),s=e.length-n,i=r("button",{class:"plain",onClick:()=>o(n+Math.max(n,100)),children:["Show more (",$(s)," left)"]});return s>1?[e.slice(0,n),i]:[e,null]}function ue(e){return Pr.test(e)}var Pr=/^-?[0-9]+$/;function $e(e){return Mr.test(e)}var Mr=/^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?$/;function Qn(e,t){if(ue(e))return Number.isSafeInteger(Number.parseInt(e,10));let n=Number.parseFloat(e);if(Number.isInteger(n)&&!Number.isSafeInteger(n))return!1;let o=String(n);if(e===o)return!0;let s=Kn(e),i=Kn(o);return!!(s===i||t?.approx===!0&&i.length>=14&&s.startsWith(i.substring(0,14)))}var _e=(function(e){return e.underflow="underflow",e.overflow="overflow",e.truncate_integer="truncate_integer",e.truncate_float="truncate_float",e})({});function It(e){if(Qn(e,{approx:!1}))return;if(ue(e))return _e.truncate_integer;let t=Number.parseFloat(e);return Number.isFinite(t)?t===0?_e.underflow:_e.truncate_float:_e.overflow}function Kn(e){let{start:t,end:n}=Rr(e),o=e.substring(t,n),s=o.indexOf(".");return s===-1?o:o.substring(0,s)+o.substring(s+1)}function Rr(e){let t=0;for(e[0]==="-"&&t++;e[t]==="0"||e[t]===".";)t++;let n=e.lastIndexOf("e");for(n===-1&&(n=e.lastIndexOf("E")),n===-1&&(n=e.length);(e[n-1]==="0"||e[n-1]===".")&&n>t;)n--;return{start:t,end:n}}var Gn=Symbol.for("lossless-json.LosslessNumber"),be=class{value;isLosslessNumber=!0;get[Gn](){return!0}constructor(t){if(!$e(t))throw new Error(`Invalid number (value: "${t}")`);this.value=t}valueOf(){let t=It(this.value);if(t===void 0||t===_e.truncate_float)return Number.parseFloat(this.value);if(ue(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value \'${this.value}\' would ${t} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};function rt(e){return e!==null&&typeof e=="object"&&e[Gn]===!0}function Pt(e,t,n,o){let s=jr(n),i=typeof t=="function"?t.call({"":e},"",e):e;return a(i,"");function a(l,m){if(Array.isArray(o)){let d=o.find(p=>p.test(l));if(d){let p=d.stringify(l);if(typeof p!="string"||!$e(p))throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${p})`);return p}}if(typeof l=="boolean"||typeof l=="number"||typeof l=="string"||l===null||l instanceof Date||l instanceof Boolean||l instanceof Number||l instanceof String)return JSON.stringify(l);if(rt(l)||typeof l=="bigint")return l.toString();if(Array.isArray(l))return c(l,m);if(l&&typeof l=="object")return u(l,m)}function c(l,m){if(l.length===0)return"[]";let d=s?m+s:void 0,p=s?`[\n`:"[";for(let h=0;h<l.length;h++){let b=typeof t=="function"?t.call(l,String(h),l[h]):l[h];if(s&&(p+=d),typeof b<"u"&&typeof b!="function"){let g=a(b,d);p+=g===void 0?"null":g}else p+="null";h<l.length-1&&(p+=s?`,\n`:",")}return p+=s?`\n${m}]`:"]",p}function u(l,m){if(typeof l.toJSON=="function")return a(l.toJSON(),m);let d=Array.isArray(t)?[...new Set(t.map(String))]:Object.keys(l);if(d.length===0)return"{}";let p=s?m+s:void 0,h=!0,b=s?`{\n`:"{";for(let g of d){let _=typeof t=="function"?t.call(l,g,l[g]):l[g];if(f(g,_)){let y=a(_,p);if(y===void 0)continue;h?h=!1:b+=s?`,\n`:",";let C=JSON.stringify(g);b+=s?`${p+C}: `:`${C}:`,b+=y}}return b+=s?`\n${m}}`:"}",b}function f(l,m){return typeof m<"u"&&typeof m!="function"&&typeof m!="symbol"}}var zn=10;function jr(e){if(typeof e=="number"){let t=Math.min(Math.trunc(e),zn);return t>=1?" ".repeat(t):void 0}if(typeof e=="string"&&e!=="")return e.slice(0,zn)}function Br(e){let t=Number(e);return ue(e)&&!Number.isSafeInteger(t)?BigInt(e):t}var Ur=/\\\\.|"|(?<![\\d.e+-])-?[1-9]\\d{15,}(?![\\d.e])/gi;function we(e){if(!/\\d{16}/.test(e))return JSON.parse(e);let t=`${crypto.getRandomValues(new Uint32Array(4)).join()}:`,n=[],o=0,s=!1;for(let{0:i,index:a}of e.matchAll(Ur))i===\'"\'?s=!s:!s&&!i.startsWith("\\\\")&&(n.push(e.slice(o,a),`"${t}${i}"`),o=a+i.length);return n.length===0?JSON.parse(e):JSON.parse(n.join("")+e.slice(o),(i,a)=>typeof a=="string"&&a.startsWith(t)?Br(a.slice(t.length)):a)}var Jr=(e,t)=>Pt(e,null,t)??"null";function G(e,t){try{return JSON.stringify(e,null,t)??"null"}catch{return Jr(e,t)}}var P=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),Xn=e=>["number","bigint","boolean"].includes(typeof e);function pe(e,t){if(e===void 0||t===void 0)return e===t;if(Xn(e)&&Xn(t))return e==t;if(Array.isArray(e)&&Array.isArray(t))return e.length===t.length&&e.every((n,o)=>pe(n,t[o]));if(P(e)&&P(t)){let n=Object.keys(e);return n.length===Object.keys(t).length&&n.every(o=>Object.hasOwn(t,o)&&pe(e[o],t[o]))}return e===t}function st(e,t){if(typeof e=="string")return t(e);if(Array.isArray(e))return e.map(o=>st(o,t));if(!P(e))return e;let n=Object.entries(e).map(([o,s])=>[t(o),st(s,t)]);return Object.fromEntries(n)}var Yn=(e,t)=>Object.entries(e).map(([n,o])=>`${n}${t}${D(o)}`).join(", ");function D(e){return Array.isArray(e)?`[${e.map(D).join(", ")}]`:P(e)?`{${Yn(e,": ")}}`:typeof e=="string"?`"${e}"`:String(e)}var Mt=e=>`(${P(e)?Yn(e,"="):"..."})`,De=(e,t)=>e+Mt(t);var Wr=60,Hr=200,Zn=e=>typeof e=="object"&&e!==null&&Object.keys(e).length>0,eo=({value:e})=>r("span",{class:"leaf","data-type":typeof e,children:r(B,{text:D(e)})});function qr({name:e,value:t,isAlone:n}){let o=D(t),s=r("span",{class:"key",children:[r(x,{text:e}),":"," "]});if(!Zn(t)||o.length<=Wr)return r("p",{children:[s,r(eo,{value:t})]});let i=r(w,{children:[s,Array.isArray(t)&&r("span",{class:"muted",children:[T(t.length,"item")," "]}),r("span",{class:"preview",children:X(o,Hr)})]});return r(v,{class:"branch",title:i,startsOpen:n,hides:()=>o,children:r(te,{value:t})})}function te({value:e}){let t=Zn(e)?Object.entries(e):[];return r("div",{class:"tree",children:[t.length===0&&r("p",{children:r(eo,{value:e})}),t.map(([n,o])=>r(qr,{name:n,value:o,isAlone:t.length===1}))]})}var it=e=>e.map(t=>typeof t=="string"?t:t.code).join("");var at=(...e)=>e.filter(Boolean).join(`\n`),ke=e=>{let{reason:t,mismatches:n=[],differences:o=[],texts:s,findings:i=[]}=e;return at(t,...n.map(({text:a})=>a),...[...o,...n.flatMap(a=>a.differences)].map(({path:a,text:c})=>`${a}: ${c}`),s?.expected,s?.actual,...i.flatMap(a=>[a.id,a.text,a.reason]))},Kr=({headline:e,message:t,remedy:n,detail:o})=>at(e,t,n,o);function no({kind:e,author:t,verb:n,tool:o,text:s,args:i,result:a}){let c=e==="call"?"call":e==="other"?`${t} ${n}`:e;return[{where:c,text:at(o&&(i?De(o,i.value):o),s),tool:e==="call"?o:void 0},{where:o?`result of ${o}`:c,text:a?D(a.value):""}]}var Ce=e=>at(...e.flatMap(no).map(({text:t})=>t)),Qr=e=>({where:e.name,text:ke(e)}),Gr=({turns:e,scores:t,crash:n="",printed:o,state:s})=>[...e.flatMap(({steps:i})=>i.flatMap(no)),...[...e.flatMap(i=>i.scores),...t].map(Qr),{where:"crash",text:n},{where:"printed",text:o},{where:"final state",text:s?D(s.value):""}];function zr(e){return[{where:"name",text:e.name},...e.runs.flatMap((n,o)=>Gr(n).map(s=>({...s,run:o+1}))),...e.expected.flatMap(({calls:n,answer:o=""})=>[...n.map(({name:s,args:i})=>({where:"expected call",text:De(s,i)})),{where:"expected answer",text:o}]),...e.blockers.flatMap(n=>[{where:"failure",text:Kr(n)},...n.exhibits.flatMap(o=>{let s={where:"failure",text:ke(o)};return o.runs.length>0?o.runs.map(i=>({...s,run:i})):s})]),...e.reasons.map(({predicate:n})=>({where:"cause",text:it(n)})),...e.remarks.map(({kind:n,text:o})=>({where:"remark",text:`${n}: ${o}`})),{where:"simulated user\'s plan",text:e.plan??""},{where:"eval set",text:`${e.set} ${e.place}`}].filter(({text:n})=>n)}var to=new WeakMap;function Rt(e){let t=to.get(e)??zr(e);return to.set(e,t),t}function oo(e){let t=e.map(n=>ie([n]));return n=>t.every(o=>Rt(n).some(({text:s})=>o.test(s)))}function Ne(e,t){let n=t.words.map(o=>ie([o])).filter(o=>!o.test(e.name));return n.length===0?t.tool?Rt(e).filter(({tool:o})=>o===t.tool):[]:Rt(e).map(o=>({passage:o,found:n.filter(s=>s.test(o.text)).length})).filter(({found:o})=>o>0).sort((o,s)=>s.found-o.found).map(({passage:o})=>o)}var ro=200,so=({label:e,view:t})=>r("div",{children:[r("span",{class:"label",children:[e,t.isUnpacked&&", with JSON read out of a string",t.digest&&", cut short"]}),r(te,{value:t.value})]}),Xr=e=>P(e)&&Object.keys(e).join()==="result"?e.result:e;function io({lead:e,tool:t,text:n,args:o,result:s,mismatch:i,outcome:a,isSought:c}){let u=r(w,{children:[r("span",{class:"line",children:[r("span",{class:"clamp",children:[e&&r("span",{class:"muted",children:[e," "]}),r("code",{children:[r("b",{children:c?r("mark",{children:t}):r(x,{text:t})}),o&&r("span",{class:"preview",children:r(x,{text:X(Mt(o.value),ro)})})]})]}),i&&r("span",{class:"chip","data-status":"FAILED",children:r("b",{children:i})}),a&&r("span",{class:"chip tag",children:a})]}),s&&r("code",{class:"preview clamp",children:["\\u2192 ",X(D(Xr(s.value)),ro)]})]});return r(v,{class:"step",title:u,hides:()=>[n,...[o,s].map(l=>l&&D(l.value))].join(`\n`),children:r("div",{class:"values",children:[o&&r(so,{label:"Arguments",view:o}),s&&r(so,{label:"Result",view:s}),n&&r("p",{children:r(x,{text:n})})]})})}var ct=({calls:e})=>r("div",{class:"steps",children:e.map(({name:t,args:n,outcome:o})=>r(io,{tool:t,args:n&&{value:n},outcome:o}))});function $t({kind:e,author:t,verb:n},o){return e==="user"||e==="answer"?Y(e):o||t==="user"?`${t} ${n}`:e==="call"?"":Y(n)}var Ve=e=>new Set(e.flatMap(({kind:t,author:n})=>t==="answer"||n==="user"?[]:n)).size>1;function Yr({step:e,namesAuthors:t}){let n=$t(e,t),o=ae([e]);return e.args??e.result?r(io,{...e,lead:n,isSought:o}):r("p",{class:"message","data-kind":e.kind,children:[r("span",{class:"label",children:n}),e.text?r(B,{text:e.text}):r("span",{class:"muted",children:"nothing"})]})}var je=({steps:e,namesAuthors:t})=>r("div",{class:"steps",children:e.map(n=>r(Yr,{step:n,namesAuthors:t}))});var Zr=0,ao=0;function lt(e){if(++Zr%10==0&&Date.now()-ao>=50){ao=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var ye=class e{diff(t,n,o={}){let s;typeof o=="function"?(s=o,o={}):"callback"in o&&(s=o.callback);let i=this.castInput(t,o),a=this.castInput(n,o),c=this.removeEmpty(this.tokenize(i,o)),u=this.removeEmpty(this.tokenize(a,o));return this.diffWithOptionsObj(c,u,o,s)}diffWithOptionsObj(t,n,o,s){var i;let a=N=>{let V=[];for(let A=N;A;){let O=A.previousComponent;delete A.previousComponent,V.push(A),A=O}V.reverse(),p&&(V=this.expandDiscarded(V,p,o));let E=this.buildValues(V,n,t);if(E=this.postProcess(E,o),s){lt(function(){s(E)});return}else return E},c=1,u=t.length+n.length;o.maxEditLength!=null&&(u=Math.min(u,o.maxEditLength));let f=(i=o.timeout)!==null&&i!==void 0?i:1/0,l=Date.now()+f,m=t.map(N=>this.normalizeToken(N,o)),d=n.map(N=>this.normalizeToken(N,o)),p=this.buildDiscardPlan(t,n,m,d,o),h=p?p.discard.oldSkNorm:m,b=p?p.discard.newSkNorm:d,g=b.length,_=h.length;if(p&&(u-=p.discard.discardedOld+p.discard.discardedNew),u<0){s&&lt(function(){s(void 0)});return}let y={oldPos:-1,lastComponent:void 0},C=this.extractCommon(y,b,h,0,o);if(y.oldPos+1>=_&&C+1>=g)return a(y.lastComponent);let S=g+1,q=new Array(_+g+3);q[S]=y;let fe=-1/0,de=1/0;y.oldPos+1>=_&&(de=-1),C+1>=g&&(fe=1);let K=()=>{for(let N=Math.max(fe,-c);N<=Math.min(de,c);N+=2){let V,E=q[S+N-1],A=q[S+N+1];E&&(q[S+N-1]=void 0);let O=A&&A.oldPos-N<g,Fe=E&&E.oldPos+1<_;if(!O&&!Fe){q[S+N]=void 0;continue}if(!Fe||O&&E.oldPos<A.oldPos?V=this.addToPath(A,!0,!1,0,o):V=this.addToPath(E,!1,!0,1,o),C=this.extractCommon(V,b,h,N,o),V.oldPos+1>=_&&C+1>=g)return a(V.lastComponent)||!0;q[S+N]=V,V.oldPos+1>=_&&(de=Math.min(de,N-1)),C+1>=g&&(fe=Math.max(fe,N+1))}c++};if(s)(function N(){lt(function(){if(c>u||Date.now()>l)return s(void 0);K()||N()})})();else for(;c<=u&&Date.now()<=l;){let N=K();if(N)return N}}addToPath(t,n,o,s,i){let a=t.lastComponent;return a&&!i.oneChangePerToken&&a.added===n&&a.removed===o?{oldPos:t.oldPos+s,lastComponent:{count:a.count+1,added:n,removed:o,previousComponent:a.previousComponent}}:{oldPos:t.oldPos+s,lastComponent:{count:1,added:n,removed:o,previousComponent:a}}}extractCommon(t,n,o,s,i){let a=n.length,c=o.length,u=t.oldPos,f=u-s,l=0;for(;f+1<a&&u+1<c&&this.equals(o[u+1],n[f+1],i);)f++,u++,l++,i.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return l&&!i.oneChangePerToken&&(t.lastComponent={count:l,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=u,f}equals(t,n,o){return o.comparator?o.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,n,o,s,i){if(i.comparator||this.equals!==e.prototype.equals)return;let a=Math.min(o.length,s.length),c=0;for(;c<a&&o[c]===s[c];)c++;let u=new Set;for(let p=c;p<o.length;p++)u.add(o[p]);let f=new Set;for(let p=c;p<s.length;p++)f.add(s[p]);function l(p,h){let b=[],g=[];for(let _=c;_<p.length;_++)!Number.isNaN(p[_])&&h.has(p[_])&&(b.push(p[_]),g.push(_));return{skNorm:b,skToOrig:g}}let m=l(o,f),d=l(s,u);return{prefixLen:c,discard:{oldSkNorm:m.skNorm,newSkNorm:d.skNorm,oldSkToOrig:m.skToOrig,newSkToOrig:d.skToOrig,discardedOld:o.length-c-m.skNorm.length,discardedNew:s.length-c-d.skNorm.length}}}expandDiscarded(t,n,o){let{prefixLen:s,discard:i}=n,a=s+i.discardedOld+i.oldSkNorm.length,c=s+i.discardedNew+i.newSkNorm.length,u=[];function f(h,b,g){if(o.oneChangePerToken)for(let _=0;_<h;_++)u.push({added:b,removed:g,count:1});else h&&u.push({added:b,removed:g,count:h})}f(s,!1,!1);let l=0,m=0,d=s,p=s;for(let h of t)if(h.added)m+=h.count;else if(h.removed)l+=h.count;else{let b=0;for(let g=0;g<h.count;g++){let _=i.oldSkToOrig[l++],y=i.newSkToOrig[m++];(_!==d||y!==p)&&(f(b,!1,!1),b=0,f(_-d,!1,!0),f(y-p,!0,!1)),b++,d=_+1,p=y+1}f(b,!1,!1)}return f(a-d,!1,!0),f(c-p,!0,!1),u}removeEmpty(t){let n=[];for(let o=0;o<t.length;o++)t[o]&&n.push(t[o]);return n}castInput(t,n){return t}tokenize(t,n){return Array.from(t)}join(t){return t.join("")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,o){let s=t.length,i=0,a=0,c=0;for(;i<s;i++){let u=t[i];if(u.removed)u.value=this.join(o.slice(c,c+u.count)),c+=u.count;else{if(!u.added&&this.useLongestToken){let f=n.slice(a,a+u.count);f=f.map(function(l,m){let d=o[c+m];return d.length>l.length?d:l}),u.value=this.join(f)}else u.value=this.join(n.slice(a,a+u.count));a+=u.count,u.added||(c+=u.count)}}return t}};var Dt=class extends ye{constructor(){super(...arguments),this.tokenize=es}normalizeToken(t,n){return t=super.normalizeToken(t,n),n.ignoreWhitespace?(!n.newlineIsToken||!t.includes(`\n`))&&(t=t.trim()):n.ignoreNewlineAtEof&&!n.newlineIsToken&&t.endsWith(`\n`)&&(t=t.slice(0,-1)),t}},co=new Dt;function jt(e,t,n){return co.diff(e,t,n)}function es(e,t){if(t.stripTrailingCr&&(e=e.replace(/\\r\\n/g,`\n`)),t.newlineIsToken){let n=e.split(/(\\n|\\r\\n)/);return n[n.length-1]||n.pop(),n}return e.match(/.*?\\n|.+$/gs)||[]}var Bt=class extends ye{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},lo=new Bt;function Be(e,t,n){return lo.diff(e,t,n)}var po={maxEditLength:500},ts=400,fo=(e,t)=>[{value:e,removed:!0,added:!1,count:1},{value:t,removed:!1,added:!0,count:1}],ns=new Intl.Segmenter(void 0,{granularity:"word"});function uo(e){let t=[];for(let{segment:n}of ns.segment(e))t.push(t.at(-1)===" "?t.pop()+n:n);return t}var os=(e,t)=>Be(uo(e),uo(t),po)?.map(n=>({...n,value:n.value.join("")}))??fo(e,t);function rs(e,t){let n=jt(`${e}\n`,`${t}\n`,po)??fo(e,t);return n.flatMap((o,s)=>{let i=n[s+1];return o.added&&n[s-1]?.removed?[]:!o.removed||!i?.added?[o]:os(o.value,i.value)})}var ss=.25;function is(e,t,n){let o=e.filter(({added:s,removed:i})=>!s&&!i).map(({value:s})=>s.trim());return o.join("").length>=ss*Math.min(t.length,n.length)&&o.length>0}var as=(e,t)=>e.map(({value:n,added:o,removed:s})=>{if(!o&&!s)return r(x,{text:n});if(o!==(t==="ins"))return null;let i=/^ \\S/.test(n)?" ":"";return r(w,{children:[i,r(t,{children:r(x,{text:n.slice(i.length)})})]})});function ut({sides:[e,t],labels:n,isCode:o}){let s=M(()=>{let a=e&&t?rs(e,t):[];return e&&is(a,e,t)?a:void 0},[e,t]),i=(a,c,u)=>r("div",{class:"side",children:[r("span",{class:"label",children:c}),a?r("p",{tabIndex:a.length>ts?0:void 0,children:s?as(s,u):r(x,{text:a})}):r("p",{class:"muted",children:"nothing"})]});return r("div",{class:o?"compare code":"compare",children:[e!==void 0&&i(e,n[0],"del"),i(t,n[1],"ins")]})}var mo=5,cs=3,ls=300,us=e=>e.kind==="rule"&&e.reason?{...e,text:e.reason,reason:void 0}:e,ps=({kind:e,id:t,text:n,label:o,value:s,reason:i})=>r("li",{children:[r(R,{status:s<1?"FAILED":"PASSED"}),r("div",{children:[r("p",{children:[r(x,{text:n})," ",r("span",{class:"muted",children:["(",e," ",r(x,{text:t}),": ",o,")"]})]}),i&&r("blockquote",{children:r(B,{text:i})})]})]});function ho({differences:e}){let[t,n]=U(e,mo);return r("div",{class:"differences",children:[t.map(({path:o,text:s})=>r("p",{children:[o&&r("b",{children:[r(x,{text:o}),":"," "]}),r(x,{text:s})]})),n]})}function fs({mismatches:e}){let[t,n]=U(e,mo);return r("ul",{class:"marked mismatches",children:[t.map(({text:o,differences:s,args:i})=>r("li",{children:[r(R,{status:"FAILED"}),r("div",{children:[r("p",{children:r(x,{text:o})}),r(ho,{differences:s}),i&&o.includes("\\u2026")&&r(v,{title:"All its arguments",children:r(te,{value:i})})]})]})),n&&r("li",{children:n})]})}function ds({expected:e,actual:t,areCalls:n}){let o=r(ut,{sides:[e,t],labels:["Expected","Actual"],isCode:n});if(!n)return o;let s=`${e}\n${t}`;return r(v,{title:"Expected and actual calls",startsOpen:s.length<=ls,hides:()=>s,children:o})}var Ut=({reason:e,mismatches:t,otherCalls:n,differences:o,texts:s,findings:i})=>r(w,{children:[e&&r("p",{children:r(B,{text:e})}),t?.[0]&&r(fs,{mismatches:t}),n&&r(v,{title:n.text,children:r(ct,{calls:n.calls})}),o?.[0]&&r(ho,{differences:o}),s&&r(ds,{...s}),i?.[0]&&r("ul",{class:"marked findings",children:i.map(a=>r(ps,{...us(a)}))})]}),ms=({where:e,prompt:t,...n})=>r("div",{class:"stack tight",children:[e&&r("p",{class:"muted clamp",children:t?`${e}: \\u201C${t}\\u201D`:e}),r(Ut,{...n})]});function pt({blocker:e,run:t=1}){let{status:n,headline:o,place:s,message:i,remedy:a,detail:c,exhibits:u}=e,f=u.filter(({runs:p})=>p.length===0||p.includes(t)),[l,m]=U(f,cs),d=[...new Set(u.flatMap(({runs:p})=>p))].sort((p,h)=>p-h);return r("div",{class:"blocker stack tight","data-status":n,children:[r("p",{class:"spread",children:[r("b",{children:r(x,{text:o})}),r("code",{class:"muted",children:f.find(p=>p.place)?.place??s})]}),i&&r("p",{children:r(x,{text:i})}),a&&r("p",{children:[r("b",{children:"To fix:"})," ",r(x,{text:a})]}),r(Se,{title:"Details",text:c}),l.map(p=>r(ms,{...p},u.indexOf(p))),m,d.length>0&&!d.includes(t)&&r("p",{class:"muted",children:["It failed in ",d.length>1?"runs":"run"," ",d.join(", "),", and not in this one."]})]})}var hs=({mismatches:e,differences:t,texts:n})=>!!(e??t??n),Jt=({scores:e})=>r("div",{class:"chips",children:e.map(t=>{let[n,o]=[r(ce,{score:t}),ke(t)];return o?r(v,{class:"fold score stack tight",title:n,startsOpen:hs(t),hides:()=>o,children:r(Ut,{...t})}):n})});function ft(e,t){let n=new Map;for(let o of e){let s=n.get(t(o));s?s.push(o):n.set(t(o),[o])}return[...n.values()]}var Wt=(e,t)=>e.map(n=>({item:n,key:t(n)})).sort((n,o)=>+(n.key>o.key)-+(n.key<o.key)).map(({item:n})=>n);var gs=6,go=({kind:e,mismatch:t})=>e!=="user"&&e!=="answer"&&!t;function _s(e){let t=[];for(let n of e){let o=t.at(-1);o&&go(n)&&go(o[0])?o.push(n):t.push([n])}return t}function bs({steps:e,namesAuthors:t}){let n=ae(e),o=e.filter(({kind:c})=>c==="call"),s=r(je,{steps:e,namesAuthors:t});if(o.length<=gs)return s;let i=ft(o,({tool:c})=>c).map(([{tool:c},...u])=>c+(u.length>0?` \\xD7${u.length+1}`:"")),a=r(w,{children:[r("b",{children:T(o.length,"call")})," ",r("code",{class:"preview",children:i.join(", ")})]});return r(v,{class:"step stretch",title:a,startsOpen:n,hides:()=>Ce(e),children:s})}var Ue=({steps:e,namesAuthors:t})=>r("div",{children:_s(e).map(n=>r(bs,{steps:n,namesAuthors:t}))});var ws=3,bo=({scores:e,steps:t})=>e.some(({status:n})=>n==="FAILED")||t.some(({mismatch:n})=>n),_o=({calls:e,answer:t})=>[...e.map(({name:n,args:o})=>De(n,o)),t].join(`\n`),ys=({calls:e,answer:t})=>e.length>0||!!t,xs=({calls:e,answer:t})=>r(w,{children:[r(ct,{calls:e}),t&&r("p",{class:"message",children:[r("span",{class:"label",children:"Expected answer"}),r(x,{text:t})]})]}),Ht=Q(()=>{});function vs({turn:e,number:t,expected:n,startsOpen:o,namesAuthors:s}){let{steps:i,scores:a,timing:c}=e,u=ae(i),f=I(Ht),l=r(w,{children:[r("span",{class:"line",children:[r("b",{children:["Turn ",t]}),bo(e)&&r(R,{status:"FAILED"}),r("span",{class:"preview clamp",children:i[0]?.text}),r("span",{class:"timing muted",children:c})]}),r("span",{class:"preview clamp",children:["\\u2192 ",i.at(-1)?.text??"nothing"]})]});return r(v,{class:"turn stack",title:l,startsOpen:o||u,hides:()=>[Ce(i),...a.map(ke),n&&_o(n)].join(`\n`),children:[r(Ue,{steps:i,namesAuthors:s}),n&&ys(n)&&r(v,{class:"fold stack tight",title:"What the case expects",hides:()=>_o(n),children:r(xs,{...n})}),r(Jt,{scores:a}),f(e)]})}function wo({run:e,expected:t}){let{turns:n,crash:o,scores:s,printed:i,state:a}=e,c=n.length>ws,[u,f]=F(!c),l=n.find(bo)??n.at(-1),m=Ve(n.flatMap(({steps:d})=>d));return r("div",{class:"stack",children:[c&&r("button",{class:"plain",onClick:()=>f(!u),children:u?"Fold the turns":`Unfold all ${n.length} turns`}),n.map((d,p)=>r(vs,{turn:d,namesAuthors:m,number:p+1,expected:t[p],startsOpen:u||d===l},`${p} ${u}`)),o&&r("p",{class:"blocker","data-status":"NOT_EVALUATED",children:[r("b",{children:"The run ended here:"})," ",r(x,{text:o})]}),s.length>0&&r("div",{children:[r("span",{class:"label",children:"The run as a whole"}),r(Jt,{scores:s})]}),r(Se,{title:"What the agent printed",text:i,open:!!o}),a&&r(v,{title:"Final session state",hides:()=>D(a.value),children:r(te,{value:a.value})})]})}var Ss=/(?![\\n\\t])[\\p{Cc}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff]/gu,J=e=>e.replace(/\\r\\n?|[\\u0085\\u2028\\u2029]/g,`\n`).replace(Ss,t=>`\\\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`);var yo=["search","status","trend","cause","metric","tool"],ne={search:"",status:"",trend:"",cause:"",metric:"",tool:""},xo=e=>({filter:ne,open:[e]}),Te=(e,t)=>({...e,open:[...qt(e,t.name).open,t]}),qt=(e,t)=>({...e,open:e.open.filter(n=>n.name!==t)});function vo(e){let t=[...new URLSearchParams(e.replace(/^#/,""))].map(([a,c])=>[a,J(c)]),n=new Map,o;for(let[a,c]of t)a==="case"&&n.set(c,o={name:c}),(a==="run"||a==="beside")&&o&&/^[1-9]\\d*$/.test(c)&&(o[a]=Number(c));let s=new Map(t);return{filter:Object.fromEntries(yo.map(a=>[a,s.get(a)??""])),open:[...n.values()]}}function Kt({filter:e,open:t}){let n=new URLSearchParams;for(let{name:o,run:s,beside:i}of t)n.append("case",o),s&&n.append("run",String(s)),i&&n.append("beside",String(i));for(let o of yo)e[o]&&n.append(o,e[o]);return`#${n}`}var Ae=["FAILED","NOT_EVALUATED","EXCUSED","PASSED"],Qt={"newly blocking":"worse",worse:"worse",better:"better","newly passing":"better"},Ee=(e,t)=>e.metrics.find(n=>n.name===t),Gt=({turns:e})=>e.flatMap(({steps:t})=>t.flatMap(({kind:n,tool:o})=>n==="call"?o:[]));function dt({metric:e},t){let n=Ee(t,e),{status:o,isExcused:s}=n&&n.status!=="INFORMATIONAL"?n:t;return s?"EXCUSED":o}function ks(e,t){let n=t[e];switch(e){case"search":return oo(ve(n));case"status":return o=>dt(t,o)===n;case"trend":return({trend:o})=>o!==void 0&&Qt[o]===n;case"cause":return({reasons:o})=>o.some(({cause:s})=>s===n);case"metric":return o=>Ee(o,n)!==void 0;case"tool":return({runs:o})=>o.some(s=>Gt(s).includes(n))}}function Oe(e,t){let n=Object.keys(t).flatMap(o=>t[o]?ks(o,t):[]);return e.filter(o=>n.every(s=>s(o)))}var Cs={"newly blocking":-2,worse:-1,"newly passing":-1,better:1};function Ns(e,t){let{status:n,value:o=null,lowerIsBetter:s}=Ee(e,t.metric)??{},i=Ae.findIndex(a=>a===dt(t,e));return[n==="INFORMATIONAL"?Ae.length:i,+(o===null),(o??0)*(s?-1:1),e.trend?Cs[e.trend]:0]}var So=(e,t)=>e.map(n=>({view:n,ranks:Ns(n,t)})).sort((n,o)=>n.ranks.map((s,i)=>s-o.ranks[i]).find(Boolean)??0).map(({view:n})=>n);var ko=({cases:e,causes:t})=>({status:[...Ae],trend:e.some(({trend:n})=>n)?["worse","better"]:[],cause:t.map(({id:n})=>n),metric:[...new Set(e.flatMap(({metrics:n})=>n.map(({name:o})=>o)))],tool:[...new Set(e.flatMap(({runs:n})=>n.flatMap(Gt)))].sort(),runsByCase:new Map(e.map(({name:n,runs:o})=>[n,o.length]))});function Co(e,t){let{runsByCase:n,...o}=t,s=[];function i({name:u,...f}){let l=n.get(u);if(l===void 0)return s.push(`case \\u201C${u}\\u201D`),[];let[m,d]=[f.run,f.beside].map(p=>{if(p===void 0||p<=l)return p;s.push(`run ${p} of \\u201C${u}\\u201D`)});return[{name:u,run:m,beside:d}]}let a=e.open.flatMap(i),c={...e.filter};for(let u of Object.keys(o))!c[u]||o[u].includes(c[u])||(s.push(`${u==="tool"?"call of":u} \\u201C${c[u]}\\u201D`),c[u]="");return{address:{filter:c,open:a},lacking:s}}function Vs(e,t){let n=Kt(e),o=n===(location.hash||"#")||t==="typing"&&history.state==="typing";try{history[o?"replaceState":"pushState"](t,"",n)}catch{}}function zt(e){e?.scrollIntoView(),e?.focus({preventScroll:!0})}function Ts({open:e}){let n=[...document.querySelectorAll(".case[open] > summary")].find(({dataset:o})=>o.name===e.at(-1)?.name);zt(n??document.getElementById("cases"))}function No(e){let t=()=>location.hash||history.state?vo(location.hash):e,[n,o]=F(()=>({address:t(),reveals:location.hash!==""}));return z(()=>{let s=()=>o({address:t(),reveals:!history.state&&location.hash!==""});return addEventListener("popstate",s),()=>removeEventListener("popstate",s)},[]),z(()=>{n.reveals&&Ts(n.address)},[n]),{address:n.address,go(s,i="step"){Vs(s,i),o({address:s,reveals:i==="jump"})}}}var Xt=Q(void 0),W=()=>I(Xt);function mt({address:e,go:t},n,o){e.filter[n]===o?t({...e,filter:{...e.filter,[n]:""}}):t({open:[],filter:{...ne,[n]:o}},"jump")}function Le({children:e,...t}){let{go:n}=W(),o=xo(t);function s(i){i.ctrlKey||i.metaKey||i.shiftKey||(i.preventDefault(),n(o,"jump"))}return r("a",{href:Kt(o),onClick:s,children:e})}var As=500,xe=(e,t)=>e?.digest===t?.digest&&pe(e?.value,t?.value),Yt=(e,t)=>e.text===t.text&&e.digest===t.digest,To=(e,t)=>e.kind===t.kind&&e.verb===t.verb&&e.tool===t.tool&&e.author===t.author,Ao=(e,t)=>To(e,t)&&xe(e.args,t.args),Eo=(e,t)=>Ao(e,t)&&Yt(e,t)&&xe(e.result,t.result);function ht(e,t,[n,...o]){if(e.length+t.length===0)return[];let s=n&&Be(e,t,{comparator:n,maxEditLength:As});if(!s)return[{kind:"apart",sides:[e,t]}];let[i,a]=[[...e],[...t]],[c,u]=[0,0];return[...s.flatMap(({added:l,removed:m,count:d})=>{if(m&&(c+=d),l&&(u+=d),l||m)return[];let p=ht(i.splice(0,c),a.splice(0,u),o),[h,b]=[i.splice(0,d),a.splice(0,d)];return c=u=0,n===Eo?[...p,{kind:"alike",sides:[h,b]}]:[...p,...h.map((g,_)=>({kind:"changed",sides:[[g],[b[_]]]}))]}),...ht(i,a,o)]}var Vo=({crash:e,state:t})=>[...e?[{kind:"other",author:"",verb:"the run ended here",text:e}]:[],...t?[{kind:"other",author:"",verb:"final session state",result:t}]:[]];function Oo(e,t){let n=[Eo,Ao,To];return[...Array.from({length:Math.max(e.turns.length,t.turns.length)},(s,i)=>ht(e.turns[i]?.steps??[],t.turns[i]?.steps??[],n).map(a=>({...a,turn:i+1}))).flat(),...ht(Vo(e),Vo(t),n)]}var Es=(e,t="")=>/^[\\p{L}_][\\p{L}\\p{N}_:-]*$/u.test(e)?`${t}${t&&"."}${e}`:`${t}[${JSON.stringify(e)}]`,Lo=(e,t)=>e&&Object.hasOwn(e,t)?e[t]:void 0;function Os(e,t,n){let o=Math.min(e.length,t.length),s=0;for(;s<o&&pe(e[s],t[s]);)s++;let i=0;for(;s+i<o&&pe(e.at(-1-i),t.at(-1-i));)i++;let[a,c]=[e.slice(s,e.length-i),t.slice(s,t.length-i)];return Array.from({length:Math.max(a.length,c.length)},(u,f)=>gt(a[f],c[f],`${n}[${s+f}]`)).flat()}function gt(e,t,n=""){return Array.isArray(e)&&Array.isArray(t)?Os(e,t,n):!P(e)||!P(t)?pe(e,t)?[]:[{path:n,expected:e,actual:t}]:Object.keys({...e,...t}).flatMap(o=>gt(Lo(e,o),Lo(t,o),Es(o,n)))}function Fo(e,t,n){let o=0;for(;o<e.length&&e[o]===t[o];)o++;let i=e.length<=n&&t.length<=n||o<n*.75?0:o-Math.floor(n/4),a=c=>X(Jn(c,c.length-i),n);return[a(e),a(t)]}var Ls=6,Fs=160,Mo="They differ in a file, or in a part that only results.json has.",Io=e=>e===void 0?"(not there)":D(e);function Po({title:e,views:[t,n],labels:o}){let s=gt(t?.value,n?.value),[i,a]=U(s,Ls);return s.length===0?r("p",{class:"muted",children:Mo}):r("div",{children:[r("table",{class:"paths",children:[r("thead",{children:r("tr",{children:[e,...o].map(c=>r("th",{scope:"col",children:c}))})}),r("tbody",{children:i.map(({path:c,expected:u,actual:f})=>r("tr",{children:[r("th",{scope:"row",children:c||"(all of it)"}),Fo(Io(u),Io(f),Fs).map(l=>r("td",{children:r(x,{text:l})}))]}))})]}),a]})}function Ro({steps:e,labels:t}){let[n,o]=e,s=xe(n.args,o.args),i=r(Po,{title:n.tool?"Result":"Value",views:[n.result,o.result],labels:t});return r(w,{children:[!s&&r(Po,{title:"Argument",views:[n.args,o.args],labels:t}),!xe(n.result,o.result)&&(s?i:r(v,{title:"The results differ too",children:i})),n.text!==o.text&&r(ut,{sides:[n.text??"",o.text??""],labels:t}),n.text===o.text&&!Yt(n,o)&&r("p",{class:"muted",children:Mo})]})}function Is({kind:e,sides:[t,n]}){return[...t,...n].some(s=>s.kind==="call")&&(e==="apart"||!xe(t[0]?.args,n[0]?.args))}function $o({run:e,label:t}){let n=[...e.turns.flatMap(s=>s.scores),...e.scores],o=new Map(n.flatMap(s=>s.status==="FAILED"?[[s.name,s]]:[]));return r("div",{class:"chips",children:[r("b",{children:[r(R,{status:e.status})," ",t]}),[...o.values()].map(s=>r(ce,{score:s}))]})}function Ps({sides:[e],turn:t,namesAuthors:n}){let o=t?`${T(e.length,"step")} alike`:"Both end alike",s=ae(e);return r(v,{class:"fold alike",title:o,startsOpen:s,hides:()=>Ce(e),children:r(je,{steps:e,namesAuthors:n})})}function Ms({kind:e,sides:t,names:n,namesAuthors:o}){let s=n.map(Y),[[i],[a]]=t,c=e==="changed"?[i,a]:void 0,u=c&&!c[0].tool&&$t(c[0],o);return r("div",{class:"unlike stack tight",children:[u?r("b",{children:u}):r("div",{class:"columns",children:t.map((f,l)=>r("div",{children:f.length>0&&r(w,{children:[r("span",{class:"label",children:c?s[l]:`Only in ${n[l]}`}),r(je,{steps:f,namesAuthors:o})]})}))}),c&&r(Ro,{steps:c,labels:s})]})}function Do({runs:e,names:t}){let[n,o]=e,s=M(()=>Oo(n,o),[n,o]),i=Ve([...n.turns,...o.turns].flatMap(({steps:f})=>f)),a=s.find(({kind:f})=>f!=="alike"),c=s.find(Is),u=s.some(({turn:f=1})=>f>1);return r("div",{class:"runs stack tight",children:[r("div",{class:"columns headings",children:[r($o,{run:n,label:Y(t[0])}),r($o,{run:o,label:Y(t[1])})]}),!a&&r("p",{children:"The two runs took the same steps."}),s.map((f,l)=>{let{kind:m,turn:d}=f,p=m==="alike"?Ps:Ms;return r(w,{children:[u&&d&&d!==s[l-1]?.turn&&r("h3",{children:["Turn ",d]}),f===a&&r("p",{class:"parting",children:"The runs part here"}),f===c&&f!==a&&r("p",{class:"parting",children:"Their calls first differ here"}),r(p,{...f,names:t,namesAuthors:i&&!!d})]})})]})}var Zt=({runs:e})=>e.findIndex(({status:t})=>t!=="PASSED")+1||1;function Rs({runs:e},t){let n=e[t-1]?.status==="PASSED"?"FAILED":"PASSED";return e.findIndex(({status:o})=>o===n)+1||(t===1?2:1)}function jo({view:e,label:t,chosen:n,choose:o}){let s=new Set(Ne(e,I(Z)).map(({run:i})=>i));return r("div",{class:"choices",role:"group","aria-label":t,children:e.runs.map(({status:i},a)=>r("button",{"aria-pressed":a+1===n,onClick:()=>o(a+1),children:[r(R,{status:i})," Run ",a+1," ",s.has(a+1)&&r("mark",{children:"match"})]}))})}function $s({view:e,run:t,beside:n}){let{address:o,go:s}=W(),i=(a,c)=>s(Te(o,{name:e.name,run:a,beside:c}));return r("div",{class:"filters",children:[r(jo,{view:e,chosen:t,label:"Run",choose:a=>i(a,a===n?t:n)}),r("button",{"aria-pressed":!!n,onClick:()=>i(t,n?void 0:Rs(e,t)),children:"Side by side"}),n&&e.runs.length>2&&r(jo,{view:e,chosen:n,label:"Beside",choose:a=>i(a===t?n:t,a)})]})}var Ds=({view:{remarks:e,plan:t}})=>r(w,{children:[e.map(({kind:n,text:o})=>r("p",{children:[r("b",{children:[n,":"]})," ",r(x,{text:o})]})),t&&r("p",{children:[r("b",{children:"The simulated user\'s plan:"})," ",r(B,{text:t})]})]});function Bo({view:e,open:t}){let{name:n,runs:o}=e,s=t.run??Zt(e),i=t.beside===s?void 0:t.beside,a=o[s-1];return r("div",{class:"body stack",children:[r("p",{class:"spread muted",children:[r("span",{children:["Eval set ",e.set," \\xB7 ",r("code",{children:e.place})]}),r(Le,{name:n,run:o.length>1?s:void 0,beside:i,children:"Link to this"})]}),o.length>1&&r($s,{view:e,run:s,beside:i}),i?r(Do,{runs:[a,o[i-1]],names:[`run ${s}`,`run ${i}`]},`${s} ${i}`):r(w,{children:[e.blockers.map(c=>r(pt,{blocker:c,run:s})),r(Ds,{view:e}),a&&r(wo,{run:a,expected:e.expected},s)]}),(o.length>1||a?.turns.length!==1)&&r(v,{title:"Scores of the whole case",startsOpen:e.blockers.length===0,children:r("div",{class:"chips",children:e.metrics.map(c=>r(ce,{score:c}))})})]})}var js=24,Bs=200;function Uo({view:e}){let t=I(Z),[n,...o]=Ne(e,t);if(!n)return null;let{where:s,text:i,run:a,tool:c}=n,u=c===t.tool?c:"",f=ie(t.words)?.exec(i)?.index??0,l=Math.max(u.length,f-js);return r("span",{class:"excerpt",children:[r("span",{class:"clamp",children:[r("span",{class:"muted",children:[Y(a&&e.runs.length>1?`run ${a}, ${s}`:s),":"," "]}),u&&r("mark",{children:u}),l>u.length&&"\\u2026",r(x,{text:i.slice(l,l+Bs).toWellFormed()})]}),o.length>0&&r("span",{class:"muted",children:["+",T(o.length,"place")]})]})}var Us=5;function Jo(e,t){let n=Ee(t,e.metric);return e.cause?t.reasons.filter(({cause:o})=>o===e.cause):!n||n.status==="INFORMATIONAL"?t.reasons:t.reasons.filter(({metrics:o})=>o.length>0?o.includes(n.name):n.status!=="PASSED")}function en(e,t){let[n]=Ne(e,{words:ve(t.search),tool:t.tool}),o=n?.run??Jo(t,e)[0]?.run;return{name:e.name,run:o===Zt(e)?void 0:o}}function Js({trend:e}){let t=Qt[e]==="worse";return r("span",{class:"chip trend","data-status":t?"FAILED":"PASSED",title:"Since the baseline",children:r("b",{children:[r("span",{"aria-hidden":!0,children:t?"\\u2193":"\\u2191"})," ",e]})})}function Ws({runs:e}){let t=e.filter(({status:o})=>o==="PASSED").length,n=`${t} of ${e.length} runs passed`;return r("span",{class:"signs",role:"img","aria-label":n,title:n,children:e.length>Us?`${t}/${e.length}`:e.map(({status:o})=>r("span",{"data-status":o,children:ot(o)}))})}function Hs({view:e,filter:t}){let{remarks:n,status:o}=e,s=Ee(e,t.metric),i=new Set(n.map(({kind:c})=>c).filter(c=>c!=="Caveat")),a=s&&s.status!=="INFORMATIONAL"&&s.status!==o;return r("span",{class:"chips",children:[s&&r(ce,{score:s}),a&&r("span",{class:"chip tag",children:["Case: ",ee(o).toLowerCase()]}),e.isExcused&&r("span",{class:"chip tag",children:"Excused"}),[...i].map(c=>r("span",{class:"chip tag",children:c}))]})}function qs({predicate:e,brief:t}){let n=/([^\\s(]+)\\(/.exec(t)?.[1];return n!==void 0&&it(e).split(" ").includes(n)}function Ks({view:e,filter:t}){let[n,...o]=Jo(t,e),s=e.metrics.find(({isExcused:i})=>i);return n?r("span",{class:"reason",children:[r("span",{class:"clamp",title:n.brief,children:[!t.cause&&r(le,{phrase:n.predicate})," ",(t.cause||!qs(n))&&r("span",{class:t.cause?void 0:"muted brief",children:r(x,{text:n.brief})})]}),o.length>0&&r("span",{class:"muted",children:["+",o.length," more"]})]}):r("span",{class:"reason muted",children:s&&!t.metric&&`${s.name}: ${s.text}`})}function Wo({view:e,open:t}){let{address:n,go:o}=W(),{filter:s}=n;function i(a){a.preventDefault(),o(t?qt(n,e.name):Te(n,en(e,s)))}return r("details",{class:"case",open:t!==void 0,children:[r("summary",{"data-name":e.name,onClick:i,children:[r(R,{status:dt(s,e)}),r("span",{class:"name",children:r(x,{text:e.name})}),r(Ks,{view:e,filter:s}),r(Hs,{view:e,filter:s}),r("span",{class:"time muted",children:[e.trend&&r(Js,{trend:e.trend})," ",e.runs.length>1&&r(Ws,{runs:e.runs})," ",r("span",{children:e.duration})]}),!t&&r(Uo,{view:e})]}),t&&r(Bo,{view:e,open:t})]})}function Qs({filter:e,change:t}){let n=se(null);return z(()=>{let o=s=>{let i=s.target===n.current||s.target instanceof HTMLTextAreaElement;s.key!=="/"||i||(s.preventDefault(),n.current?.focus())};return addEventListener("keydown",o),()=>removeEventListener("keydown",o)},[]),r("input",{ref:n,type:"search","aria-label":"Search","aria-keyshortcuts":"/",placeholder:"Search cases, calls, results and reasons",value:e.search,onInput:o=>t({search:o.currentTarget.value},"typing")})}var Ho=({filter:e,change:t,field:n,label:o,choices:s})=>r("select",{"aria-label":`Filter by ${o}`,disabled:s[n].length===0,value:e[n],onChange:i=>t({[n]:i.currentTarget.value}),children:[r("option",{value:"",children:["Any ",o]}),s[n].map(i=>r("option",{value:i,children:i}))]});function qo({found:e,choices:t,cause:n,...o}){let{filter:s,change:i}=o,a=l=>Oe(e,{...s,...l,search:""}).length,c=(l,m,d)=>r("button",{"aria-pressed":s[l]===m,onClick:()=>i({[l]:s[l]===m?"":m}),children:[d," ",r("span",{class:"muted",children:$(a({[l]:m}))})]}),u=l=>l===s.status||a({status:l})>0,f=t.tool.find(l=>l===s.search.trim()&&!s.tool);return r(w,{children:[r("div",{class:"filters",children:[r(Qs,{...o}),r(Ho,{...o,choices:t,field:"tool",label:"tool called"}),r(Ho,{...o,choices:t,field:"metric",label:"metric"})]}),r("div",{class:"filters",children:[r("div",{class:"choices",role:"group","aria-label":"Filter by status",children:[c("status","","All"),Ae.filter(u).map(l=>c("status",l,ee(l)))]}),t.trend.length>0&&r("div",{class:"choices",role:"group","aria-label":"Filter by change since the baseline",children:[c("trend","worse","Got worse"),c("trend","better","Got better")]}),n&&r("button",{"aria-pressed":!0,onClick:()=>i({cause:""}),children:[r(le,{phrase:n.title})," ",r("span",{"aria-hidden":!0,children:"\\u2715"})]}),Object.values(s).some(Boolean)&&r("button",{class:"plain",onClick:()=>i(ne),children:"Clear the filters"})]}),f&&r("p",{class:"muted",children:["A search also finds a tool where it was expected or mentioned."," ",r("button",{class:"plain",onClick:()=>i({search:"",tool:f}),children:["Show only the ",T(a({tool:f}),"case")," that called it"]})]})]})}var Gs=100;function zs({matches:e}){let t=new Map(W().address.open.map(c=>[c.name,c])),[n,o]=U(e,Gs),s=e.slice(n.length).filter(({name:c})=>t.has(c)),i=[...n,...s],a=i.reduce((c,{name:u})=>Math.max(c,u.length),0);return r("div",{class:"card rows",style:{"--longest-name":a},children:[i.map(c=>r(Wo,{view:c,open:t.get(c.name)},c.name)),o,e.length===0&&r("p",{class:"empty",children:"No case matches."})]})}function Ko({report:{cases:e,causes:t},choices:n,lacking:o}){let{address:s,go:i}=W(),{filter:a}=s,{search:c,tool:u}=a,f=M(()=>Oe(e,{...ne,search:c}),[e,c]),l=So(Oe(f,{...a,search:""}),a),m=M(()=>({words:ve(c),tool:u}),[c,u]),d=s.open.filter(({name:h})=>!l.some(b=>b.name===h));function p(h,b){let g={...s,filter:{...a,...h}},[_,y]=h.search?Oe(e,g.filter):[],C=_&&!y&&!s.open.some(({name:S})=>S===_.name);i(C?Te(g,en(_,g.filter)):g,b)}return r("section",{class:"stack",id:"cases",tabIndex:-1,children:[r("div",{class:"spread",children:[r("h2",{children:"Cases"}),r("span",{class:"muted",role:"status",children:[$(l.length)," of ",$(e.length),a.metric&&`, by ${a.metric}`]})]}),o.length>0&&r("p",{class:"blocker","data-status":"NOT_EVALUATED",role:"alert",children:["This report has no ",o.join(" and no "),", which the address asks for."]}),r(qo,{filter:a,change:p,found:f,choices:n,cause:t.find(({id:h})=>h===a.cause)}),d.length>0&&r("p",{class:"muted",children:["Open, but hidden by the filters:"," ",Wn(d.map(({name:h})=>h),3)]}),r(Z.Provider,{value:m,children:r(zs,{matches:l})})]})}var Xs=6;function Ys({cause:e,cases:t}){let n=W(),{id:o,status:s,title:i,trend:a,note:c,example:u,remedy:f}=e,{reasons:l=[]}=t.find(({name:d})=>d===u.name)??{},m=l.find(d=>d.cause===o)?.run;return r("li",{class:"cause","data-status":s,children:[r(R,{status:s}),r("button",{"aria-pressed":n.address.filter.cause===o,onClick:()=>mt(n,"cause",o),children:[r("span",{children:[r(le,{phrase:i})," ",a&&r("span",{class:"chip",children:r("b",{children:[r("span",{"aria-hidden":!0,children:"\\u2193"})," ",a]})})]}),r("span",{class:"share",children:r("span",{style:{width:`${100*e.cases/t.length}%`}})})]}),r("p",{class:"example muted clamp",title:u.brief,children:[r(Le,{name:u.name,run:m,children:u.name}),": ",u.brief]}),c&&r("p",{class:"example muted",children:c}),f&&r("p",{class:"example",children:[r("b",{children:"To fix:"})," ",f]})]})}function Qo({causes:e,cases:t}){let[n,o]=U(e,Xs);return r("section",{class:"stack",id:"causes",tabIndex:-1,children:[r("h2",{children:"Causes"}),r("ul",{class:"card rows",children:[n.map(s=>r(Ys,{cause:s,cases:t},s.id)),o&&r("li",{children:o})]})]})}var tn=20,Zs=["FAILED","PASSED","INFORMATIONAL"],nn=(e,[{unit:t}])=>t?T(e,t):$(e),Je=(e,t)=>e.filter(n=>n.status===t).length;function ei(e){let{unit:t}=e.find(({status:n})=>n!=="INFORMATIONAL")??e[0];return e.filter(n=>n.unit===t)}function ti({scores:e}){let t=e.flatMap(({value:m})=>m??[]).sort((m,d)=>m-d);if(t.length===0)return r("span",{class:"plot muted",children:"No scores"});let[n,...o]=new Set(e.flatMap(m=>m.threshold??[])),s=Math.min(0,t[0],n??0),i=Math.max(e[0].unit?0:1,t.at(-1),n??0)||1,a=m=>(m-s)/(i-s),c=Array.from({length:tn},(m,d)=>e.filter(({value:p})=>p!==null&&Math.min(tn-1,Math.floor(a(p)*tn))===d)),u=Math.max(...c.map(({length:m})=>m)),f=`Scores from ${$(t[0])} to ${nn(t.at(-1),e)}`,l=n!==void 0&&o.length===0;return r(w,{children:[r("span",{class:"plot",role:"img","aria-label":f,title:f,children:[c.map(m=>r("span",{class:"bin",children:Zs.filter(d=>Je(m,d)>0).map(d=>r("span",{"data-status":d,style:{height:`${100*Je(m,d)/u}%`}}))})),l&&r("span",{class:"threshold",style:{left:`${100*a(n)}%`},"data-side":a(n)<.5?"right":"left",children:r("span",{children:["threshold ",n]})})]}),r("span",{class:"spread axis muted",children:[r("span",{children:$(s)}),r("span",{children:nn(i,e)})]})]})}function ni({scores:e}){let t=e.flatMap(({value:s})=>s??[]),n=t.reduce((s,i)=>s+i,0)/t.length,o=["FAILED","NOT_EVALUATED","PASSED"].filter(s=>Je(e,s)>0);return r("span",{class:"tally",children:[o.map(s=>r("span",{"data-status":s,children:[$(Je(e,s))," ",ee(s).toLowerCase()]})),o.length===0&&r("span",{class:"muted",children:t.length>0&&`mean ${nn(n,e)}`})]})}function Go({cases:e}){let t=W(),n=M(()=>{let o=e.flatMap(({metrics:s})=>s);return ft(o,({name:s})=>s).filter(s=>s.some(({status:i,value:a})=>i!=="INFORMATIONAL"||a!==null)).map(s=>({name:s[0].name,informs:Je(s,"INFORMATIONAL")===s.length,chart:[r(ni,{scores:s}),r(ti,{scores:ei(s)})]})).sort((s,i)=>Number(s.informs)-Number(i.informs))},[e]);return r("div",{class:"tiles",children:n.map(({name:o,chart:s})=>r("button",{"aria-pressed":o===t.address.filter.metric,onClick:()=>mt(t,"metric",o),children:[r("b",{children:o.split(/(?<=_)/).map(i=>[i,r("wbr",{})])}),s]}))})}var oi=8,ri=12,zo=({name:e,note:t,link:n})=>r(w,{children:[n===void 0?e:r(Le,{name:n,children:e}),t&&r("span",{class:"muted",children:[" (",t,")"]})]});function si({label:e,names:t,text:n,place:o}){let[s,i]=U(t,oi);return r("div",{class:"entry",children:[r("p",{children:[e&&r("b",{children:[e,": "]}),n," ",o&&r("code",{class:"muted",children:o})]})," ",r("p",{class:n?"names apart":"names",children:[s.map((a,c)=>[c>0&&", ",r(zo,{...a})]),i&&[" ",i]]})]})}function Xo({title:e,role:t,warns:n,blocks:o,entries:s}){let[i,a]=U(s,ri),c=[...new Set(s.flatMap(({label:f})=>f??[]))].join(" \\xB7 ")||s[0]?.text,u=r(w,{children:[r("b",{children:e})," ",r("span",{class:"preview",children:c})]});return r("div",{class:"card review","data-status":o?.status??(n&&"NOT_EVALUATED"),children:[r(v,{class:"stack tight",title:u,startsOpen:t==="aside"||n,children:[i.map(f=>r(si,{...f})),a]}),o&&r("p",{class:"blocks",children:o.reason})]})}function Yo({title:e,table:t}){let{columns:n,rows:o,foldedAs:s}=t,i=a=>n[a]?.isNumeric?"number":void 0;return r(v,{class:"card review",title:r("b",{children:s??e}),startsOpen:!s,children:r("div",{class:"scrolls",tabIndex:0,children:r("table",{children:[r("thead",{children:r("tr",{children:n.map((a,c)=>r("th",{class:i(c),children:a.title}))})}),r("tbody",{children:o.map(a=>r("tr",{children:a.map((c,u)=>r("td",{class:i(u),children:c.map(f=>typeof f=="string"?f:r(zo,{...f}))}))}))})]})})})}var ii={error:"FAILED",warning:"NOT_EVALUATED",notice:"INFORMATIONAL"},on=({severity:e,place:t,message:n,detail:o})=>r("div",{class:"blocker stack","data-status":ii[e],children:[r("p",{children:[r("b",{children:e})," ",t&&r("code",{class:"muted",children:[t," "]}),n]}),r(Se,{title:"Details",text:o,open:e==="error"})]});function Zo({problems:e}){let t=e.filter(({severity:n})=>n!=="error");return t.length>0?r(v,{class:"fold stack",title:`Warnings and notices (${t.length})`,children:t.map(n=>r(on,{...n}))}):null}var ai=({parts:e})=>r("nav",{"aria-label":"Parts of the report",children:Object.entries(e).map(([t,n])=>r("button",{class:"plain",onClick:()=>zt(document.getElementById(t)),children:n}))}),ci=({nextSteps:e},t)=>({cases:"Cases",metrics:"Metrics",...t,...e.length>0&&{next:"What to do next"}}),er=({report:e,added:t})=>r("header",{children:[r(R,{status:e.verdict==="passed"?"PASSED":"FAILED"}),r("div",{children:[r("h1",{children:[e.title,": ",r("span",{children:e.detail})]}),r("div",{class:"spread",children:[r("p",{class:"facts muted",children:[r("code",{children:e.agent}),[new Date(e.startedAt).toLocaleString(),...e.facts].map(n=>[" \\xB7 ",r("span",{children:n})])]}),e.cases.length>0&&r(ai,{parts:ci(e,t)})]})]})]}),tr=({nextSteps:e})=>r("section",{class:"stack",id:"next",tabIndex:-1,children:[r("h2",{children:"What to do next"}),r("ul",{class:"card rows next",children:e.map(({text:t,command:n})=>r("li",{class:"stack tight",children:[r("p",{children:r(le,{phrase:t})}),n&&r("pre",{children:n})]}))})]});var nr=({sections:e},t)=>e.filter(n=>n.role===t&&(n.entries.length>0||n.blocks)).map(n=>r(Xo,{...n}));function or({report:e,added:t}){let{cases:n,causes:o,problems:s,faults:i,sections:a,nextSteps:c}=e,u=M(()=>ko(e),[e]),f=n.length===1?n.map(({name:p})=>({name:p})):[],l=No({filter:ne,open:f}),{address:m,lacking:d}=Co(l.address,u);return r(Xt.Provider,{value:{address:m,go:l.go},children:[r(er,{report:e,added:t&&{[t.id]:t.title}}),r("div",{class:"stack",children:[s.map(p=>p.severity==="error"&&r(on,{...p})),i.map(p=>r(pt,{blocker:p})),nr(e,"context")]}),o.length>0&&r(Qo,{causes:o,cases:n}),n.length>0&&r(w,{children:[r(Ko,{report:e,choices:u,lacking:d}),r("section",{class:"stack",id:"metrics",tabIndex:-1,children:[r("h2",{children:"Metrics"}),r(Go,{cases:n}),a.map(({title:p,table:h})=>h&&r(Yo,{title:p,table:h}))]}),t&&r("section",{class:"stack",id:t.id,tabIndex:-1,children:[r("h2",{children:t.title}),t.body]})]}),r("div",{class:"stack",children:[nr(e,"aside"),r(Zo,{problems:s})]}),c.length>0&&r(tr,{nextSteps:c})]})}function rr({cases:e,labelling:t}){let n=we(t.agents),o=t.runs.map(i=>{let a={conversation:we(i.conversation),agents:n};return i.questions.map((c,u)=>({view:e[i.case],run:i.run,turn:u,...a,questions:c.map(f=>({...f,...a}))}))}),s=o.flat().filter(({questions:i})=>i.length>0);return{byTurn:new Map(s.map(i=>[i.view.runs[i.run].turns[i.turn],i])),queue:t.queue.map(({offer:i,turn:a,why:c})=>({...o[i][a],why:c}))}}var li=({turns:e},{turn:t,metric:n})=>Object.entries(e[t-1]?.rubrics??{}).find(([o])=>o===n)?.[1],ui=(e,t)=>li(e,t)?.find(({id:n})=>n===t.rubric);function sr(e,t){let{scenario:n,history:o,turns:s}=e,i=s.slice(0,t.turn).map(({agents:a,user:c,steps:u,answer:f,expected:l})=>[a,c,u,f,l]);return G([t.metric,ui(e,t)?.text,n,o,i])}var ir=e=>typeof e=="number"&&e>1?`This labels file has version ${e}, and this release reads up to 1. Upgrade adk-gate.`:void 0;var He={version:1,conversations:[]},rn=new WeakMap;function ar(e,t){return rn.has(t)||rn.set(t,sr(e,t)),rn.get(t)}var lr=(e,t,n)=>ar(t,n)===ar(e.conversation,e.subject),oe=({conversations:e},t)=>e.flatMap(n=>n.labels.filter(o=>lr(t,n,o)))[0],sn=new WeakMap;function _t(e){return sn.has(e.turns)||sn.set(e.turns,G({...e,labels:[]})),sn.get(e.turns)}var cr=e=>new Set(e.flatMap(({turns:t})=>t.flatMap(({agents:n=[]})=>n)));function pi(e,t,n){let o=cr(e.conversations),i=[...Object.keys(e.agents??{}).filter(c=>!o.has(c)),...cr(t)].sort(),a=i.map(c=>[c,e.agents?.[c]??n[c]]);return{...e,conversations:t,agents:i.length>0?Object.fromEntries(a):void 0}}function qe(e,t,{verdict:n,note:o}){let s=u=>n||o?[{...u,verdict:n,note:o||void 0}]:[],i=e.conversations.flatMap(u=>{let f=u.labels.flatMap(l=>lr(t,u,l)?s(l):l);return f.length===0&&u.labels.length>0?[]:{...u,labels:f}}),a=oe(e,t)?[]:s(t.subject),c=i.find(u=>_t(u)===_t(t.conversation));return c?c.labels.push(...a):a.length>0&&i.push({...t.conversation,labels:a}),pi(e,i,t.agents)}function ur(e,t){let n=e,o=[];for(let s of t.conversations)for(let i of s.labels){let a={conversation:s,agents:t.agents??{},subject:i},{verdict:c=i.verdict,note:u=""}=oe(e,a)??{},f=i.note??"",l=[u,f].find(m=>m.includes(u)&&m.includes(f))??`${u}\n${f}`;i.verdict&&i.verdict!==c&&o.push([a,{verdict:i.verdict,note:l}]),n=qe(n,a,{verdict:c,note:l})}return{file:n,overruled:o}}var an=`adk-gate labels ${1} ${location.pathname}`;function pr(){try{return we(localStorage.getItem(an)??"null")??{file:He}}catch{return{file:He}}}function fi(e){try{return localStorage.setItem(an,G(e)),!0}catch{return!1}}function fr(){let[e,t]=F(()=>({draft:pr(),isAtRisk:!1})),n=se(e),o=s=>t(n.current=s);return z(()=>{let s=({key:a})=>{a===an&&!n.current.isAtRisk&&o({draft:pr(),isAtRisk:!1})},i=a=>{n.current.isAtRisk&&n.current.draft.isUnsaved&&a.preventDefault()};addEventListener("storage",s),addEventListener("beforeunload",i)},[]),{...e.draft,isAtRisk:e.isAtRisk,change(s){let i={...n.current.draft,...s(n.current.draft)};o({draft:i,isAtRisk:!fi(i)})}}}var cn=Q(void 0),H=()=>I(cn);var dr={pass:"PASSED",fail:"FAILED"},di={p:"pass",f:"fail"},ln=({key:e,target:t,ctrlKey:n,metaKey:o,altKey:s})=>n||o||s||t instanceof HTMLTextAreaElement?"":e.toLowerCase(),bt=e=>e.repeat?void 0:di[ln(e)];function mi({judge:e,verdict:t}){let{status:n,value:o,reason:s}=e,i=n===dr[t];return r("div",{class:"said","data-status":i||n==="INFORMATIONAL"?"INFORMATIONAL":"NOT_EVALUATED",children:[r("b",{children:n==="INFORMATIONAL"?`The judge gave ${o}.`:`The judge ${i?"agrees":"disagrees"}: ${n==="PASSED"?"pass":"fail"}.`})," ",s&&r(B,{text:s})]})}function hi({question:e}){let{file:t,change:n}=H(),{subject:o,text:s,judge:i}=e,{verdict:a,note:c=""}=oe(t,e)??{},u=m=>n(d=>({file:qe(d.file,e,{...oe(d.file,e),...m}),isUnsaved:!0}));function f(m){let d=bt(m);if(!d)return;u({verdict:d}),m.currentTarget.nextElementSibling?.focus()}let l=o.rubric===void 0?"":` \\xB7 ${J(o.rubric)}`;return r("div",{class:"question stack tight",role:"group","aria-label":s,tabIndex:-1,onKeyDown:f,children:[r("span",{class:"label",children:o.metric+l}),r("p",{children:s}),r("div",{class:"verdicts",children:[["pass","fail"].map(m=>r("button",{"data-status":dr[m],"aria-pressed":a===m,"aria-keyshortcuts":m[0],onClick:()=>u({verdict:a===m?void 0:m}),children:m==="pass"?"\\u2713 Pass":"\\u2715 Fail"})),r("textarea",{rows:1,"aria-label":"Note",placeholder:"Note",value:c,onInput:m=>u({note:m.currentTarget.value})})]}),r("div",{"aria-live":"polite",children:a&&r(mi,{judge:i,verdict:a})})]})}var wt=({questions:e})=>r("div",{class:"questions card rows",children:e.map(t=>r(hi,{question:t}))});var gi=4e3,yt=({label:e,text:t})=>r("p",{class:"message",children:[r("span",{class:"label",children:J(e)}),r(B,{text:J(t)})]}),un=({value:e})=>r(te,{value:st(e,J)}),_i=({step:{author:e="",message:t=[]}})=>typeof t=="string"?r(yt,{label:e,text:t}):r(w,{children:t.map(n=>r(un,{value:{[e]:n}}))});function bi({conversation:e,agents:t,turn:n}){let{scenario:o,history:s,turns:i}=e;return r(w,{children:[i[n].agents?.map(a=>t[a]).map(({name:a,instructions:c,tools:u=[]})=>r(v,{title:`Instructions and tools of ${J(a)}`,children:[c&&r(yt,{label:"Instructions",text:c}),u.length>0&&r(un,{value:{tools:u}})]})),o&&r(yt,{label:"The simulated user\'s plan",text:o.conversationPlan}),o?.userPersona&&r(v,{title:"The simulated user\'s persona",children:r(un,{value:o.userPersona})}),s&&r(v,{title:`The session starts with ${T(s.length,"event")}`,children:s.map(a=>r(_i,{step:a}))})]})}function mr({card:e}){let{view:t,run:n,turn:o}=e,s=t.runs[n].turns.slice(0,o+1).map(({steps:c})=>c.map(u=>({...u,mismatch:void 0}))),i=Ve(s.flat()),a=t.expected[o]?.answer;return r("div",{class:"reading stack",children:[r(bi,{...e}),o>0&&r(v,{title:T(o,"earlier turn"),class:"fold earlier",startsOpen:o<=2,children:s.slice(0,-1).map(c=>r(Ue,{steps:c,namesAuthors:i}))}),r(Ft.Provider,{value:gi,children:r("div",{class:"turn",children:[r("b",{children:["Turn ",o+1]}),r(Ue,{steps:s[o],namesAuthors:i}),a&&r(yt,{label:"Expected answer",text:a})]})})]})}var hr=e=>e instanceof Error?e.message:String(e);var wi=80,yi=e=>P(e)&&!(e instanceof be),xi=e=>Object.entries(e).filter(([,t])=>t!==void 0),gr=e=>`${pn(e,{newline:`\n`,indent:"  ",margin:""})}\n`,vi=(e,t,n)=>`${G(e)}: ${pn(t,n)}`;function pn(e,t){if(e instanceof be)return e.toString();if(!Array.isArray(e)&&!yi(e))return G(e);let n={...t,margin:t.margin+t.indent},[o,s,i]=Array.isArray(e)?["[","]",e.map(u=>pn(u,n))]:["{","}",xi(e).map(([u,f])=>vi(u,f,n))],a=o==="{"&&i.length>0?" ":"",c=o+a+i.join(", ")+a+s;return!t.indent||i.length===0||c.length<=wi&&!c.includes(t.newline)?c:`${o}${i.map(u=>t.newline+n.margin+u).join(",")}${t.newline}${t.margin}${s}`}function xt(e){let t=Wt(e.conversations,_t).map(n=>({...n,labels:Wt(n.labels,({metric:o,rubric:s=""})=>`${o} ${s}`).sort((o,s)=>o.turn-s.turn)}));return gr({...e,conversations:t})}var fn=(e,t=()=>!0)=>Array.isArray(e)&&e.every(n=>P(n)&&t(n));function _r(e){let t;try{t=we(e)}catch{throw new Error("It is not plain JSON. Look for a merge conflict or a comment. A CSV needs no opening: give it to adk-gate calibrate too.")}let{version:n,conversations:o}=P(t)?t:{};if(n===1&&fn(o,s=>fn(s.labels)&&fn(s.turns)))return t;throw new Error(ir(n)??"It is not a labels file. Choose one that such a page has saved.")}function dn(){let{file:e,name:t,isUnsaved:n}=H(),o=e.conversations.flatMap(({labels:c})=>c.flatMap(({verdict:u})=>u??[])),s=o.filter(c=>c==="pass").length,i=o.length>0?`: ${s} pass, ${o.length-s} fail`:"",a=[T(o.length,"label")+i,t&&J(t),n&&"not saved yet"];return r("p",{class:"tally muted",children:a.filter(Boolean).join(" \\xB7 ")})}function Ke(){let{isAtRisk:e,isUnsaved:t}=H();return e&&t?r("p",{class:"blocker","data-status":"NOT_EVALUATED",role:"alert",children:"This browser will not keep your marks. Save them before you leave."}):null}function mn(){let{file:e,name:t="labels.json",isUnsaved:n,change:o}=H();function s(){let i=URL.createObjectURL(new Blob([xt(e)],{type:"application/json"}));Object.assign(document.createElement("a"),{href:i,download:t}).click(),o(()=>({isUnsaved:!1}))}return r("button",{disabled:e.conversations.length===0&&!n,onClick:s,children:"Save"})}function Si({tell:e}){let{change:t}=H(),n=se(null);function o(i,a){let c=_r(a);t(u=>{let{file:f,overruled:l}=ur(c,u.file),m=()=>t(p=>({file:l.reduce((h,[b,g])=>qe(h,b,g),p.file),isUnsaved:!0})),d=`The file contradicts ${T(l.length,"mark")} of yours. Its verdicts now stand.`;return e(l.length>0?{text:d,action:["Use mine instead",m]}:void 0),{file:f,name:i,isUnsaved:xt(f)!==xt(c)}})}async function s(){let[i]=n.current.files??[];if(i){try{o(i.name,await i.text())}catch(a){e({text:`${J(i.name)} was not opened. ${hr(a)}`})}n.current.value=""}}return r(w,{children:[r("button",{onClick:()=>n.current.click(),children:"Open a labels file"}),r("input",{ref:n,type:"file",accept:".json",hidden:!0,onChange:()=>{s()}})]})}function br({children:e}){let{file:t,isUnsaved:n,change:o}=H(),[s,i]=F(),a=()=>o(()=>({file:He,name:void 0,isUnsaved:!1})),c=()=>i({text:"Some marks are not saved.",action:["Clear them all the same",a]});function u(){s.action[1](),i(void 0)}return r(w,{children:[r("div",{class:"filters",children:[e,r(Si,{tell:i}),r(mn,{}),t.conversations.length>0&&r("button",{onClick:n?c:a,children:"Clear"}),r(dn,{})]}),s&&r("p",{class:"blocker","data-status":"NOT_EVALUATED",role:"alert",children:[s.text," ",s.action&&r("button",{class:"plain",onClick:u,children:s.action[0]})]}),r(Ke,{})]})}var ki={split:"The judge\'s vote was split.",unsteady:"The judge scored the runs of this case differently.",disputed:"The judge disagrees with another metric.",ordinary:"An ordinary turn. These keep the sample fair."},Ci={arrowleft:-1,arrowright:1};function wr({cards:e,close:t}){let{file:n}=H(),o=({questions:d})=>!d.some(p=>oe(n,p)?.verdict),[s,i]=F(()=>Math.max(0,e.findIndex(o))),a=(d=0)=>i(p=>Math.min(Math.max(p+d,0),e.length-1)),c=se(null),u=d=>c.current.querySelector(d);z(()=>{c.current.open||c.current.showModal(),u(".turn").scrollIntoView({block:"nearest"}),u(".question").focus({preventScroll:!0})},[s]);function f(d){let p=bt(d)&&d.target.closest(".question");a(p&&!p.nextElementSibling?1:Ci[ln(d)]);let h=bt(d)&&!p&&u(".question:not(:has(.said))");h&&(h.focus(),h.dispatchEvent(new KeyboardEvent("keydown",d)))}let l=e[s],m=s===e.length-1;return r("dialog",{ref:c,class:"queue","aria-label":"Label turns",onClose:t,onKeyDown:f,children:[r("div",{class:"bar",children:[r("h2",{children:["Labelling ",$(s+1)," of ",$(e.length)]}),r(dn,{}),r(mn,{}),r("button",{onClick:()=>c.current.close(),children:"Close"}),r(Ke,{})]}),r("div",{class:"sheet",children:[r(mr,{card:l}),r("div",{class:"asking stack",children:[r("p",{class:"why",children:[r("b",{children:l.view.name}),l.view.runs.length>1&&`, run ${l.run+1}`," ",r("span",{class:"muted",children:["\\xB7 ",ki[l.why]]})]}),r(wt,{questions:l.questions})]})]},s),r("div",{class:"bar",children:[r("p",{class:"keys muted",children:[r("kbd",{children:"P"})," pass ",r("kbd",{children:"F"})," fail ",r("kbd",{children:"\\u2190"}),r("kbd",{children:"\\u2192"})," other turns ",r("kbd",{children:"Esc"})," close"]}),r("button",{disabled:s===0,onClick:()=>a(-1),children:"Previous"}),r("button",{class:"leading",onClick:()=>m?c.current.close():a(1),children:m?"Finish":"Next"})]})]})}function Ni({card:{questions:e}}){let{file:t}=H(),n=e.filter(s=>oe(t,s)?.verdict).length,o=n>0?`Label this turn (${n} of ${e.length} marked)`:"Label this turn";return r(v,{class:"fold stack tight",title:o,children:[r(wt,{questions:e}),r(Ke,{})]})}function Vi({queue:e,leftOut:t}){let[n,o]=F(!1);return r("div",{class:"labels card stack",children:[r("p",{children:["Would you have judged these turns as the judge did? Mark some, save the file and commit it, and"," ",r("code",{children:"adk-gate calibrate"})," tells how often the judge is wrong. If your team has a labels file, open it to add to it."]}),t>0&&r("p",{class:"muted",children:["To keep this page small, ",T(t,"judged turn")," cannot be labelled here. To label a case\'s turns, score that case by itself."]}),r(br,{children:r("button",{class:"leading",disabled:e.length===0,onClick:()=>o(!0),children:["Label ",T(e.length,"turn")]})}),n&&r(wr,{cards:e,close:()=>o(!1)})]})}var Ti=({children:e})=>r(cn.Provider,{value:fr(),children:e});function yr({report:e}){let{byTurn:t,queue:n}=M(()=>rr(e),[e]),o=Dn(i=>t.has(i)?r(Ni,{card:t.get(i)}):void 0,[t]),s=r(Vi,{queue:n,leftOut:e.labelling.leftOut});return r(Ti,{children:r(Ht.Provider,{value:o,children:r(or,{report:e,added:{id:"labels",title:"Labels",body:s}})})})}An(yr);})();\n';

// src/reports/html/page/main.browser.ts
var main_browser_default2 = '"use strict";(()=>{var v,Rt,Vr,X,ot,Re,$t,Pe,Dt,at,st,jt,Ve=Symbol.for("pv"),$e={},De=[],Ar=/^m(i|n|o|s|text|space)$/,Bt=Array.isArray,ct=De.slice,ae=Object.assign;function ie(e){e&&e.parentNode&&e.remove()}function Ut(e,t,n){var r,s,i,a={},c=arguments.length;for(i in t)i=="key"?r=t[i]:i=="ref"&&typeof e!="function"?s=t[i]:a[i]=t[i];return c>2&&(a.children=c>3?ct.call(arguments,2):n),Ne(e,a,r,s,null)}function Ne(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ve,__v:s||++Rt,__i:-1,__u:0};return!s&&v.vnode&&v.vnode(i),i}function b(e){return e.children}function Fe(e,t){this.props=e,this.context=t,this.__g=0}function ce(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ce(e.__,e.__i+1)}function it(e){(8&e.__g||(e.__g|=8,X.push(e),Re++))&&ot==v.debounceRendering||((ot=v.debounceRendering)||queueMicrotask)(Jt)}function Jt(){try{for(var e,t,n,r,s,i,a,c=1;X.length;)if(v.__k&&v.__k(),X.length>c&&X.sort($t),e=X.shift(),c=X.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(n=ae({constructor:Ve},t)).__v=t.__v+1,v.vnode&&v.vnode(n),lt(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||ce(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Kt(i,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(u){return u&&(n.__e=u.__e)})}finally{(Re=X.length)&&(ot||queueMicrotask)(Jt)}}function Wt(e,t,n,r,s,i,a,c,u,f,p){var m,d,l,h,y,_,g,w=r.__k||De;for(Bt(t)||(t=[t]),u=kr(n,t,w,u,_=t.length),m=0;m<_;m++)(l=n.__k[m])!=null&&(d=~l.__i&&w[l.__i]||$e,l.__i=m,g=lt(e,l,d,s,i,a,c,u,f,p),h=l.__e,(d.ref!=l.ref||8&d.__u)&&(d.ref&&ut(d.ref,null,l,d),l.ref&&p.push(l.ref,l.__c||h,l)),y=y||h,!(4&l.__u)||l.__v&&u&&u==d.__e&&typeof l.type=="function"?typeof l.type=="function"&&g!==void 0?u=g:h&&(u=h.nextSibling):u=Ht(l,u,e,!d.__v),d.__&&(d.__=d.__e=null),l.__u&=-21);return n.__e=y,u}function kr(e,t,n,r,s){var i,a,c,u,f,p,m,d,l,h=n.length,y=h,_=0,g=0,w=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=w[i]=Ne(null,a):Bt(a)?a=w[i]=Ne(b,{children:a}):a.constructor===Ve&&a.__b?a=w[i]=Ne(a.type,a.props,a.key,a.ref,a.__v):w[i]=a,u=i+_,a.__=e,a.__b=e.__b+1,c=null,~(f=a.__i=Tr(a,n,u,y))&&(y--,(c=n[f])&&(c.__u|=2)),c&&c.__v?(a.__u|=16,f==u-1?_--:f==u+1?_++:f!=u&&(f>u?_--:_++,g=1)):(~f||(s>h?_--:s<h&&_++),typeof a.type!="function"&&(a.__u|=4))):w[i]=null;if(g){for(p=[],m=[],i=0;i<s;i++)if((a=w[i])&&16&a.__u){for(_=0,d=p.length;_<d;)p[l=_+d>>1]<a.__i?_=l+1:d=l;p[_]=a.__i,m[i]=_+1}for(_=p.length;i--;)m[i]&&(m[i]==_?_--:w[i].__u|=4)}if(y)for(i=0;i<h;i++)!(c=n[i])||2&c.__u||(c.__e==r&&(r=ce(c)),pt(c,c));return r}function Ht(e,t,n,r){var s,i,a,c,u;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=Ht(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=ce(e))&&!t.parentNode&&(t=null),c=e.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(c!=u&&(!r&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Tr(e,t,n,r){var s,i=e.key,a=e.type,c=t[n],u=c&&!(2&c.__u);if(c===null&&i==null||u&&i==c.key&&a==c.type)return n;if(r>(u?1:0)){for(s=n-1;s>=0;s--)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s;for(s=n+1;s<t.length;s++)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s}return-1}function Mt(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Le(e,t,n,r,s){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Mt(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Mt(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=st[t]||(st[t]=Er(t)),(e.__a||(e.__a={}))[t]=at,i=t!=(t=t.replace(Dt,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Er(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Pe]==null)t[Pe]=at++;else if(t[Pe]<this.__a[e])return;return n(v.event?v.event(t):t)}}}function lt(e,t,n,r,s,i,a,c,u,f){var p,m,d,l,h,y,_,g,w,N,S,B,oe,se,U,V,A,T,k=t.type;if(t.constructor!==Ve)return null;128&n.__u&&(u=32&n.__u,p=n.__c.__z)&&(t.__u|=u,m=i=[],p.nodeType==8?c=Me(p,i):i.push(p),c=i[0]||c),(p=v.__b)&&p(t);e:if(typeof k=="function"){d=a.length;try{if(g=t.props,w=(p=k.prototype)&&p.render,N=(p=k.contextType)&&r[p.__c],S=p?N?N.props.value:p.__:r,(l=n.__c)?(t.__c=l,2&l.__g&&(l.__g|=1)):(w?t.__c=l=new k(g,S):(t.__c=l=new Fe(g,S),l.constructor=k,l.render=Ir),N&&N.sub(l),l.state||(l.state={}),l.__n=r,l.__g|=8,l.__h=[],l.__k=[]),w&&(l.__s||(l.__s=l.state),k.getDerivedStateFromProps&&(l.__s==l.state&&(l.__s=ae({},l.__s)),ae(l.__s,k.getDerivedStateFromProps(g,l.__s)))),h=l.props,y=l.state,l.__v=t,n.__c){if(g!==h&&w&&!k.getDerivedStateFromProps&&l.componentWillReceiveProps&&l.componentWillReceiveProps(g,S),t.__v==n.__v&&!(8&l.__g)||!(4&l.__g)&&l.shouldComponentUpdate&&l.shouldComponentUpdate(g,l.__s,S)===!1){t.__v!=n.__v&&(l.props=g,l.state=l.__s,l.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(E){E&&(E.__=t)}),De.push.apply(l.__h,l.__k),l.__k=[],l.__h.length&&a.push(l),c=ce(n);break e}l.componentWillUpdate&&l.componentWillUpdate(g,l.__s,S),w&&l.componentDidUpdate&&l.__h.push(function(){l.componentDidUpdate(h,y,_)})}else w&&!k.getDerivedStateFromProps&&l.componentWillMount&&l.componentWillMount(),w&&l.componentDidMount&&l.__h.push(l.componentDidMount);l.context=S,l.props=g,l.__P=e,l.__g&=-5,B=v.__r,oe=w?1:25;do l.__g&=-9,B&&B(t),p=l.render(l.props,l.state=l.__s,l.context);while(8&l.__g&&--oe);w&&(De.push.apply(l.__h,l.__k),l.__k=[]),l.state=l.__s,l.getChildContext&&(r=ae({},r,l.getChildContext())),w&&n.__c&&l.getSnapshotBeforeUpdate&&(_=l.getSnapshotBeforeUpdate(h,y)),se=p&&p.type===b&&p.key==null?p.props.children:p,g.__P&&(p=c,s=(e=g.__P).namespaceURI,u=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(E){E&&pt(E,E)}),n.__k=null),c=n.__k&&ce(n,0)),c=Wt(e,se,t,n,r,s,i,a,c,u,f),g.__P&&(t.__e=null,c=p),t.__u&=-161,m&&m.some(ie),l.__h.length&&a.push(l),1&l.__g&&(l.__g&=-4)}catch(E){if(a.length=d,t.__v=null,u||i)if(E&&E.then){if(t.__u|=128|u,i){for(~(A=i.indexOf(c||void 0))||(A=i.length);(T=i[A-1])&&T.nodeType==8;)A--;for(;A<i.length;A++)if(T=i[A])if(i[A]=null,U){if(T==V)break}else{if(T.nodeType!=8)break;T.data.startsWith("$s")&&(V=Me(U=T))}}if(!U){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;U=c}(p=Me(U=t.__c.__z||(t.__c.__z=U)))?(t.__e=U,c=p):t.__e=c,c=c&&c.nextSibling}else i&&i.some(ie);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Ce){Ce&&(Ce.__=t)}),E&&E.then||qt(t),(p=n.__c)&&p.__v!=t&&((t.__c=p).__v=t),v.__e(E,t,n)}}else c=t.__e=Or(n.__e,t,n,r,s,i,a,u,f,e);return(p=v.diffed)&&p(t),c}function Me(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function qt(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(qt))}function Kt(e,t,n){for(var r=0;r<n.length;)ut(n[r++],n[r++],n[r++]);v.__c&&v.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){v.__e(i,s.__v)}})}function Or(e,t,n,r,s,i,a,c,u,f){var p,m,d,l,h,y,_,g,w=n.props||$e,N=t.props,S=t.type;if(S=="svg"?s="http://www.w3.org/2000/svg":S=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(p=0;p<i.length;p++)if((h=i[p])&&(S?h.localName==S:h.nodeType==3)){e=h,i[p]=null;break}}if(!e){if(g=f.ownerDocument||document,!S)return g.createTextNode(N);e=g.createElementNS(s,S,N.is?N:f),c&&(v.__m&&v.__m(t,i),c=!1),i=null}if(S){if(f=S=="template"&&e.content||e,i=S=="textarea"&&N.defaultValue!=null?null:i&&ct.call(f.childNodes),!c&&i)for(w={},p=0;p<e.attributes.length;p++)w[(h=e.attributes[p]).name]=h.value;for(p in w)h=w[p],p=="dangerouslySetInnerHTML"?d=h:p=="children"||p in N||p=="value"&&"defaultValue"in N||p=="checked"&&"defaultChecked"in N||Le(e,p,null,h,s);for(p in N)h=N[p],p=="children"?l=h:p=="dangerouslySetInnerHTML"?m=h:p=="value"?y=h:p=="checked"?_=h:c&&typeof h!="function"||w[p]===h||Le(e,p,h,w[p],s);m?(c||d&&(m.__html==d.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(d&&(e.textContent=""),(S=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Ar.test(S))&&(s="http://www.w3.org/1999/xhtml"),Wt(f,l,t,n,r,s,i,a,i?i[0]:n.__k&&ce(n,0),c,u),i&&i.some(ie)),c&&S!="textarea"||(p="value",S=="progress"&&y==null?e.removeAttribute(p):y==null||y===e[p]&&(S!="progress"||y)||Le(e,p,y,w[p],s),p="checked",_!=null&&_!=e[p]&&Le(e,p,_,w[p],s))}else w===N||c&&e.data==N||(e.data=N);return e}function ut(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){v.__e(s,n)}}function pt(e,t,n){var r,s,i,a;if(v.unmount&&v.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||ut(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(c){v.__e(c,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&pt(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=Me(r,i=[]))&&(r==e.__e&&i.some(ie),ie(s),ie(r)),ie(e.__e)),e.__e=e.__c=e.__=null}function Ir(e,t,n){return this.constructor(e,n)}function Gt(e,t){var n,r,s,i;v.__&&v.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Ne(b,{children:[e]}),s=[],i=[],lt(t,t.__k,r||$e,$e,t.namespaceURI,r?null:t.firstChild?ct.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),Kt(s,t.__k,i),t.__k.props.children=null}function Y(e){function t(n){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,it(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),n.children}return t.__c="__cC"+jt++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}v={__e:function(e,t,n,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(c){e=c}}throw Re=0,e}},Rt=0,Vr=function(e){return e!=null&&e.constructor===Ve},Fe.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=ae({},this.state)),typeof e=="function"&&(e=e(ae({},n),this.props)),e&&(ae(n,e),this.__v&&(t&&this.__k.push(t),it(this)))},Fe.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),it(this))},Fe.prototype.render=b,X=[],Re=0,$t=function(e,t){return e.__v.__b-t.__v.__b},Pe=Symbol(),Dt=/(PointerCapture)$|Capture$/i,at=0,st={},jt=0;var Lr=(e,t)=>typeof t=="string"&&t.startsWith("\\0")?BigInt(t.slice(1)):t,zt=e=>JSON.parse(e,e.includes(JSON.stringify("\\0").slice(0,-1))?Lr:void 0);function Xt(e){let t=zt(document.getElementById("report").textContent);Gt(Ut(e,{report:t}),document.querySelector("main"))}var on,P,Yt,ft=Object.is,je=0,sn=[],Be=[],O=v,Zt=O.__r,Qt=O.diffed,en=O.__c,tn=O.unmount;function Ue(e){var t=on++;O.__h&&O.__h(P,t,je||e),je=0;var n=P.__H||(P.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function Z(e){return je=1,Pr(un,e)}function Pr(e,t,n){var r,s=Ue(2);return s.t=e,s.__c||(s.__=[n?n(t):un(void 0,t),function(i){var a=(s.__N||s.__)[0],c=s.t(a,i);ft(a,c)||(s.__N=[c,s.__[1]],s.__c.setState({}))}],s.__c=P,P.__f||(P.__f=!0,P.shouldComponentUpdate=(r=P.shouldComponentUpdate,function(i,a,c){var u=this.__H;if(!u)return!0;var f=!1,p=this.props!=i;if(u.__.some(function(d){d.__N&&(f=!0,ft(d.__[0],d.__N[0])||(p=!0))}),r){var m=r.call(this,i,a,c);return f?m||p:m}return!f||p}))),s.__}function ke(e,t){var n=Ue(4);!O.__s&&ln(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,P.__h.push(n))}function an(e){return je=5,R(function(){return{current:e}},[])}function R(e,t){var n=Ue(7);return ln(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function F(e){var t=P.context[e.__c],n=Ue(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(P)),t.props.value):e.__}function cn(e){for(var t,n=[],r=function(){try{Ae(t)}catch(s){e?O.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Be.shift();)r();Be=n}function Fr(){var e;do for(cn(1);e=sn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Ae),t.__h.some(dt),t.__h=[]}catch(n){t.__h=[],O.__e(n,e.__v)}}while(Be.length)}O.__k=cn,O.__r=function(e){Zt&&Zt(e);var t=e.__c,n=t.__H;n&&(P==t?t.__h=[]:(n.__h.some(Ae),n.__h.some(dt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),P=t,on=0},O.diffed=function(e){Qt&&Qt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&rn(sn.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),P=null},O.__c=function(e,t){t.some(function(n){try{n.__h.some(Ae),n.__h=n.__h.filter(function(r){return!r.__||dt(r)})}catch(r){n.__h=[function(){throw r}]}}),en&&en(e,t)},O.unmount=function(e){tn&&tn(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,rn(Be.push(s))}else Ae(s)}catch(i){t=i}}),r.__H=void 0,t&&O.__e(t,r.__v))};var nn=typeof requestAnimationFrame=="function";function Mr(e){var t=function(){clearTimeout(n),nn&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=nn&&requestAnimationFrame(t)}function rn(e){e!=1&&Yt==O.requestAnimationFrame||((Yt=O.requestAnimationFrame)||Mr)(Fr)}function Ae(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function dt(e){e.__c=e.__()}function ln(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!ft(n,e[r])})}function un(e,t){return typeof t=="function"?t(e):t}var Rr=/(?![\\n\\t])[\\p{Cc}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff]/gu,pn=e=>e.replace(/\\r\\n?|[\\u0085\\u2028\\u2029]/g,`\n`).replace(Rr,t=>`\\\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`);var fn=["search","status","trend","cause","metric","tool"],W={search:"",status:"",trend:"",cause:"",metric:"",tool:""},dn=e=>({filter:W,open:[e]}),me=(e,t)=>({...e,open:[...mt(e,t.name).open,t]}),mt=(e,t)=>({...e,open:e.open.filter(n=>n.name!==t)});function mn(e){let t=[...new URLSearchParams(e.replace(/^#/,""))].map(([a,c])=>[a,pn(c)]),n=new Map,r;for(let[a,c]of t)a==="case"&&n.set(c,r={name:c}),(a==="run"||a==="beside")&&r&&/^[1-9]\\d*$/.test(c)&&(r[a]=Number(c));let s=new Map(t);return{filter:Object.fromEntries(fn.map(a=>[a,s.get(a)??""])),open:[...n.values()]}}function ht({filter:e,open:t}){let n=new URLSearchParams;for(let{name:r,run:s,beside:i}of t)n.append("case",r),s&&n.append("run",String(s)),i&&n.append("beside",String(i));for(let r of fn)e[r]&&n.append(r,e[r]);return`#${n}`}var Je=e=>e.map(t=>typeof t=="string"?t:t.code).join("");function ue(e){return $r.test(e)}var $r=/^-?[0-9]+$/;function We(e){return Dr.test(e)}var Dr=/^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?$/;function _n(e,t){if(ue(e))return Number.isSafeInteger(Number.parseInt(e,10));let n=Number.parseFloat(e);if(Number.isInteger(n)&&!Number.isSafeInteger(n))return!1;let r=String(n);if(e===r)return!0;let s=hn(e),i=hn(r);return!!(s===i||t?.approx===!0&&i.length>=14&&s.startsWith(i.substring(0,14)))}var le=(function(e){return e.underflow="underflow",e.overflow="overflow",e.truncate_integer="truncate_integer",e.truncate_float="truncate_float",e})({});function _t(e){if(_n(e,{approx:!1}))return;if(ue(e))return le.truncate_integer;let t=Number.parseFloat(e);return Number.isFinite(t)?t===0?le.underflow:le.truncate_float:le.overflow}function hn(e){let{start:t,end:n}=jr(e),r=e.substring(t,n),s=r.indexOf(".");return s===-1?r:r.substring(0,s)+r.substring(s+1)}function jr(e){let t=0;for(e[0]==="-"&&t++;e[t]==="0"||e[t]===".";)t++;let n=e.lastIndexOf("e");for(n===-1&&(n=e.lastIndexOf("E")),n===-1&&(n=e.length);(e[n-1]==="0"||e[n-1]===".")&&n>t;)n--;return{start:t,end:n}}var Ur=Symbol.for("lossless-json.LosslessNumber"),He=class{value;isLosslessNumber=!0;get[Ur](){return!0}constructor(t){if(!We(t))throw new Error(`Invalid number (value: "${t}")`);this.value=t}valueOf(){let t=_t(this.value);if(t===void 0||t===le.truncate_float)return Number.parseFloat(this.value);if(ue(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value \'${this.value}\' would ${t} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};var J=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),wn=e=>["number","bigint","boolean"].includes(typeof e);function Q(e,t){if(e===void 0||t===void 0)return e===t;if(wn(e)&&wn(t))return e==t;if(Array.isArray(e)&&Array.isArray(t))return e.length===t.length&&e.every((n,r)=>Q(n,t[r]));if(J(e)&&J(t)){let n=Object.keys(e);return n.length===Object.keys(t).length&&n.every(r=>Object.hasOwn(t,r)&&Q(e[r],t[r]))}return e===t}var bn=(e,t)=>Object.entries(e).map(([n,r])=>`${n}${t}${I(r)}`).join(", ");function I(e){return Array.isArray(e)?`[${e.map(I).join(", ")}]`:J(e)?`{${bn(e,": ")}}`:typeof e=="string"?`"${e}"`:String(e)}var gt=e=>`(${J(e)?bn(e,"="):"..."})`,Te=(e,t)=>e+gt(t);var yn=e=>e.replaceAll(/[\\\\^$.*+?()[\\]{}|/]/g,"\\\\$&");var he=e=>e.split(/\\s+/).filter(Boolean);function ee(e){let t=e.toSorted((n,r)=>r.length-n.length).map(yn);return t.length>0?new RegExp(`(${t.join("|")})`,"i"):void 0}var qe=(...e)=>e.filter(Boolean).join(`\n`),_e=e=>{let{reason:t,mismatches:n=[],differences:r=[],texts:s,findings:i=[]}=e;return qe(t,...n.map(({text:a})=>a),...[...r,...n.flatMap(a=>a.differences)].map(({path:a,text:c})=>`${a}: ${c}`),s?.expected,s?.actual,...i.flatMap(a=>[a.id,a.text,a.reason]))},Hr=({headline:e,message:t,remedy:n,detail:r})=>qe(e,t,n,r);function Sn({kind:e,author:t,verb:n,tool:r,text:s,args:i,result:a}){let c=e==="call"?"call":e==="other"?`${t} ${n}`:e;return[{where:c,text:qe(r&&(i?Te(r,i.value):r),s),tool:e==="call"?r:void 0},{where:r?`result of ${r}`:c,text:a?I(a.value):""}]}var ge=e=>qe(...e.flatMap(Sn).map(({text:t})=>t)),qr=e=>({where:e.name,text:_e(e)}),Kr=({turns:e,scores:t,crash:n="",printed:r,state:s})=>[...e.flatMap(({steps:i})=>i.flatMap(Sn)),...[...e.flatMap(i=>i.scores),...t].map(qr),{where:"crash",text:n},{where:"printed",text:r},{where:"final state",text:s?I(s.value):""}];function Gr(e){return[{where:"name",text:e.name},...e.runs.flatMap((n,r)=>Kr(n).map(s=>({...s,run:r+1}))),...e.expected.flatMap(({calls:n,answer:r=""})=>[...n.map(({name:s,args:i})=>({where:"expected call",text:Te(s,i)})),{where:"expected answer",text:r}]),...e.blockers.flatMap(n=>[{where:"failure",text:Hr(n)},...n.exhibits.flatMap(r=>{let s={where:"failure",text:_e(r)};return r.runs.length>0?r.runs.map(i=>({...s,run:i})):s})]),...e.reasons.map(({predicate:n})=>({where:"cause",text:Je(n)})),...e.remarks.map(({kind:n,text:r})=>({where:"remark",text:`${n}: ${r}`})),{where:"simulated user\'s plan",text:e.plan??""},{where:"eval set",text:`${e.set} ${e.place}`}].filter(({text:n})=>n)}var xn=new WeakMap;function wt(e){let t=xn.get(e)??Gr(e);return xn.set(e,t),t}function vn(e){let t=e.map(n=>ee([n]));return n=>t.every(r=>wt(n).some(({text:s})=>r.test(s)))}function we(e,t){let n=t.words.map(r=>ee([r])).filter(r=>!r.test(e.name));return n.length===0?t.tool?wt(e).filter(({tool:r})=>r===t.tool):[]:wt(e).map(r=>({passage:r,found:n.filter(s=>s.test(r.text)).length})).filter(({found:r})=>r>0).sort((r,s)=>s.found-r.found).map(({passage:r})=>r)}var be=["FAILED","NOT_EVALUATED","EXCUSED","PASSED"],bt={"newly blocking":"worse",worse:"worse",better:"better","newly passing":"better"},ye=(e,t)=>e.metrics.find(n=>n.name===t),yt=({turns:e})=>e.flatMap(({steps:t})=>t.flatMap(({kind:n,tool:r})=>n==="call"?r:[]));function Ke({metric:e},t){let n=ye(t,e),{status:r,isExcused:s}=n&&n.status!=="INFORMATIONAL"?n:t;return s?"EXCUSED":r}function zr(e,t){let n=t[e];switch(e){case"search":return vn(he(n));case"status":return r=>Ke(t,r)===n;case"trend":return({trend:r})=>r!==void 0&&bt[r]===n;case"cause":return({reasons:r})=>r.some(({cause:s})=>s===n);case"metric":return r=>ye(r,n)!==void 0;case"tool":return({runs:r})=>r.some(s=>yt(s).includes(n))}}function xe(e,t){let n=Object.keys(t).flatMap(r=>t[r]?zr(r,t):[]);return e.filter(r=>n.every(s=>s(r)))}var Xr={"newly blocking":-2,worse:-1,"newly passing":-1,better:1};function Yr(e,t){let{status:n,value:r=null,lowerIsBetter:s}=ye(e,t.metric)??{},i=be.findIndex(a=>a===Ke(t,e));return[n==="INFORMATIONAL"?be.length:i,+(r===null),(r??0)*(s?-1:1),e.trend?Xr[e.trend]:0]}var Cn=(e,t)=>e.map(n=>({view:n,ranks:Yr(n,t)})).sort((n,r)=>n.ranks.map((s,i)=>s-r.ranks[i]).find(Boolean)??0).map(({view:n})=>n);var Nn=({cases:e,causes:t})=>({status:[...be],trend:e.some(({trend:n})=>n)?["worse","better"]:[],cause:t.map(({id:n})=>n),metric:[...new Set(e.flatMap(({metrics:n})=>n.map(({name:r})=>r)))],tool:[...new Set(e.flatMap(({runs:n})=>n.flatMap(yt)))].sort(),runsByCase:new Map(e.map(({name:n,runs:r})=>[n,r.length]))});function Vn(e,t){let{runsByCase:n,...r}=t,s=[];function i({name:u,...f}){let p=n.get(u);if(p===void 0)return s.push(`case \\u201C${u}\\u201D`),[];let[m,d]=[f.run,f.beside].map(l=>{if(l===void 0||l<=p)return l;s.push(`run ${l} of \\u201C${u}\\u201D`)});return[{name:u,run:m,beside:d}]}let a=e.open.flatMap(i),c={...e.filter};for(let u of Object.keys(r))!c[u]||r[u].includes(c[u])||(s.push(`${u==="tool"?"call of":u} \\u201C${c[u]}\\u201D`),c[u]="");return{address:{filter:c,open:a},lacking:s}}var Zr=Symbol.for("pv"),Qr=0;function o(e,t,n,r,s,i){t||(t={});var a,c,u=t;if("ref"in u&&typeof e!="function")for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];var f={type:e,props:u,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Zr,__v:--Qr,__i:-1,__u:0};return(s||i)&&(f.__source=s,f.__self=i),v.vnode&&v.vnode(f),f}function eo(e,t){let n=ht(e),r=n===(location.hash||"#")||t==="typing"&&history.state==="typing";try{history[r?"replaceState":"pushState"](t,"",n)}catch{}}function xt(e){e?.scrollIntoView(),e?.focus({preventScroll:!0})}function to({open:e}){let n=[...document.querySelectorAll(".case[open] > summary")].find(({dataset:r})=>r.name===e.at(-1)?.name);xt(n??document.getElementById("cases"))}function An(e){let t=()=>location.hash||history.state?mn(location.hash):e,[n,r]=Z(()=>({address:t(),reveals:location.hash!==""}));return ke(()=>{let s=()=>r({address:t(),reveals:!history.state&&location.hash!==""});return addEventListener("popstate",s),()=>removeEventListener("popstate",s)},[]),ke(()=>{n.reveals&&to(n.address)},[n]),{address:n.address,go(s,i="step"){eo(s,i),r({address:s,reveals:i==="jump"})}}}var St=Y(void 0),$=()=>F(St);function Ge({address:e,go:t},n,r){e.filter[n]===r?t({...e,filter:{...e.filter,[n]:""}}):t({open:[],filter:{...W,[n]:r}},"jump")}function Se({children:e,...t}){let{go:n}=$(),r=dn(t);function s(i){i.ctrlKey||i.metaKey||i.shiftKey||(i.preventDefault(),n(r,"jump"))}return o("a",{href:ht(r),onClick:s,children:e})}var H=(e,t)=>e.length<=t?e:`${e.slice(0,t-1).replace(/\\p{Cs}$/u,"")}\\u2026`,kn=(e,t)=>e.length<=t?e:`\\u2026${e.slice(1-t).replace(/^\\p{Cs}/u,"")}`,q=e=>e.charAt(0).toUpperCase()+e.slice(1),D=(e,t)=>`${e.toLocaleString("en-US")} ${t}${e===1?"":"s"}`,Tn=(e,t)=>e.slice(0,t).join(", ")+(e.length>t?` and ${e.length-t} more`:"");var no=3,K=Y({words:[],tool:""});function x({text:e=""}){let t=ee(F(K).words),n=t?e.split(t):[e];return o(b,{children:n.map((r,s)=>s%2===1?o("mark",{children:r}):r)})}function vt(e){let t=ee(F(K).words.filter(({length:n})=>n>=no));return!!(e&&t?.test(e()))}function te(e){let{tool:t}=F(K);return e.some(n=>n.kind==="call"&&n.tool===t)}var En={PASSED:["\\u2713","Passed"],EXCUSED:["\\u2248","Excused"],FAILED:["\\u2715","Failed"],NOT_EVALUATED:["!","Not evaluated"],INFORMATIONAL:["i","Informational"],NOT_APPLICABLE:["\\u2013","Not applicable"]},ze=e=>En[e][0],G=e=>En[e][1],L=({status:e})=>o("span",{class:"mark","data-status":e,role:"img","aria-label":G(e),title:G(e),children:ze(e)}),ne=({score:{name:e,status:t,text:n}})=>o("span",{class:"chip","data-status":t,children:[t!=="INFORMATIONAL"&&o("b",{role:"img","aria-label":G(t),children:[ze(t)," "]}),e," ",o("b",{children:n})]}),re=({phrase:e})=>o(b,{children:e.map(t=>typeof t=="string"?o(x,{text:t}):o("code",{children:o(x,{text:t.code})}))}),j=e=>e.toLocaleString("en-US",{maximumFractionDigits:3});function C({title:e,children:t,class:n="fold",startsOpen:r,hides:s}){let[i,a]=Z(),c=vt(s),u=i??(r||c);function f(p){p.preventDefault(),a(!u)}return o("details",{class:n,open:u,children:[o("summary",{onClick:f,children:e}),u&&t]})}var ve=({title:e,text:t,open:n})=>t?o(C,{title:e,startsOpen:n,hides:()=>t,children:o("pre",{tabIndex:0,children:o(x,{text:t})})}):null,ro=Y(300);function z({text:e}){let[t,n]=Z(!1),r=F(ro),s=vt(()=>e);return t||s||e.length<r*1.5?o(x,{text:e}):o(b,{children:[o(x,{text:H(e,r)})," ",o("button",{class:"plain",onClick:()=>n(!0),children:"Show all"})]})}function M(e,t){let[n,r]=Z(t),s=e.length-n,i=o("button",{class:"plain",onClick:()=>r(n+Math.max(n,100)),children:["Show more (",j(s)," left)"]});return s>1?[e.slice(0,n),i]:[e,null]}var oo=60,so=200,On=e=>typeof e=="object"&&e!==null&&Object.keys(e).length>0,In=({value:e})=>o("span",{class:"leaf","data-type":typeof e,children:o(z,{text:I(e)})});function io({name:e,value:t,isAlone:n}){let r=I(t),s=o("span",{class:"key",children:[o(x,{text:e}),":"," "]});if(!On(t)||r.length<=oo)return o("p",{children:[s,o(In,{value:t})]});let i=o(b,{children:[s,Array.isArray(t)&&o("span",{class:"muted",children:[D(t.length,"item")," "]}),o("span",{class:"preview",children:H(r,so)})]});return o(C,{class:"branch",title:i,startsOpen:n,hides:()=>r,children:o(pe,{value:t})})}function pe({value:e}){let t=On(e)?Object.entries(e):[];return o("div",{class:"tree",children:[t.length===0&&o("p",{children:o(In,{value:e})}),t.map(([n,r])=>o(io,{name:n,value:r,isAlone:t.length===1}))]})}var Ln=200,Pn=({label:e,view:t})=>o("div",{children:[o("span",{class:"label",children:[e,t.isUnpacked&&", with JSON read out of a string",t.digest&&", cut short"]}),o(pe,{value:t.value})]}),ao=e=>J(e)&&Object.keys(e).join()==="result"?e.result:e;function Fn({lead:e,tool:t,text:n,args:r,result:s,mismatch:i,outcome:a,isSought:c}){let u=o(b,{children:[o("span",{class:"line",children:[o("span",{class:"clamp",children:[e&&o("span",{class:"muted",children:[e," "]}),o("code",{children:[o("b",{children:c?o("mark",{children:t}):o(x,{text:t})}),r&&o("span",{class:"preview",children:o(x,{text:H(gt(r.value),Ln)})})]})]}),i&&o("span",{class:"chip","data-status":"FAILED",children:o("b",{children:i})}),a&&o("span",{class:"chip tag",children:a})]}),s&&o("code",{class:"preview clamp",children:["\\u2192 ",H(I(ao(s.value)),Ln)]})]});return o(C,{class:"step",title:u,hides:()=>[n,...[r,s].map(p=>p&&I(p.value))].join(`\n`),children:o("div",{class:"values",children:[r&&o(Pn,{label:"Arguments",view:r}),s&&o(Pn,{label:"Result",view:s}),n&&o("p",{children:o(x,{text:n})})]})})}var Xe=({calls:e})=>o("div",{class:"steps",children:e.map(({name:t,args:n,outcome:r})=>o(Fn,{tool:t,args:n&&{value:n},outcome:r}))});function Ct({kind:e,author:t,verb:n},r){return e==="user"||e==="answer"?q(e):r||t==="user"?`${t} ${n}`:e==="call"?"":q(n)}var Ye=e=>new Set(e.flatMap(({kind:t,author:n})=>t==="answer"||n==="user"?[]:n)).size>1;function co({step:e,namesAuthors:t}){let n=Ct(e,t),r=te([e]);return e.args??e.result?o(Fn,{...e,lead:n,isSought:r}):o("p",{class:"message","data-kind":e.kind,children:[o("span",{class:"label",children:n}),e.text?o(z,{text:e.text}):o("span",{class:"muted",children:"nothing"})]})}var Ee=({steps:e,namesAuthors:t})=>o("div",{class:"steps",children:e.map(n=>o(co,{step:n,namesAuthors:t}))});var lo=0,Mn=0;function Ze(e){if(++lo%10==0&&Date.now()-Mn>=50){Mn=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var fe=class e{diff(t,n,r={}){let s;typeof r=="function"?(s=r,r={}):"callback"in r&&(s=r.callback);let i=this.castInput(t,r),a=this.castInput(n,r),c=this.removeEmpty(this.tokenize(i,r)),u=this.removeEmpty(this.tokenize(a,r));return this.diffWithOptionsObj(c,u,r,s)}diffWithOptionsObj(t,n,r,s){var i;let a=V=>{let A=[];for(let k=V;k;){let E=k.previousComponent;delete k.previousComponent,A.push(k),k=E}A.reverse(),l&&(A=this.expandDiscarded(A,l,r));let T=this.buildValues(A,n,t);if(T=this.postProcess(T,r),s){Ze(function(){s(T)});return}else return T},c=1,u=t.length+n.length;r.maxEditLength!=null&&(u=Math.min(u,r.maxEditLength));let f=(i=r.timeout)!==null&&i!==void 0?i:1/0,p=Date.now()+f,m=t.map(V=>this.normalizeToken(V,r)),d=n.map(V=>this.normalizeToken(V,r)),l=this.buildDiscardPlan(t,n,m,d,r),h=l?l.discard.oldSkNorm:m,y=l?l.discard.newSkNorm:d,_=y.length,g=h.length;if(l&&(u-=l.discard.discardedOld+l.discard.discardedNew),u<0){s&&Ze(function(){s(void 0)});return}let w={oldPos:-1,lastComponent:void 0},N=this.extractCommon(w,y,h,0,r);if(w.oldPos+1>=g&&N+1>=_)return a(w.lastComponent);let S=_+1,B=new Array(g+_+3);B[S]=w;let oe=-1/0,se=1/0;w.oldPos+1>=g&&(se=-1),N+1>=_&&(oe=1);let U=()=>{for(let V=Math.max(oe,-c);V<=Math.min(se,c);V+=2){let A,T=B[S+V-1],k=B[S+V+1];T&&(B[S+V-1]=void 0);let E=k&&k.oldPos-V<_,Ce=T&&T.oldPos+1<g;if(!E&&!Ce){B[S+V]=void 0;continue}if(!Ce||E&&T.oldPos<k.oldPos?A=this.addToPath(k,!0,!1,0,r):A=this.addToPath(T,!1,!0,1,r),N=this.extractCommon(A,y,h,V,r),A.oldPos+1>=g&&N+1>=_)return a(A.lastComponent)||!0;B[S+V]=A,A.oldPos+1>=g&&(se=Math.min(se,V-1)),N+1>=_&&(oe=Math.max(oe,V+1))}c++};if(s)(function V(){Ze(function(){if(c>u||Date.now()>p)return s(void 0);U()||V()})})();else for(;c<=u&&Date.now()<=p;){let V=U();if(V)return V}}addToPath(t,n,r,s,i){let a=t.lastComponent;return a&&!i.oneChangePerToken&&a.added===n&&a.removed===r?{oldPos:t.oldPos+s,lastComponent:{count:a.count+1,added:n,removed:r,previousComponent:a.previousComponent}}:{oldPos:t.oldPos+s,lastComponent:{count:1,added:n,removed:r,previousComponent:a}}}extractCommon(t,n,r,s,i){let a=n.length,c=r.length,u=t.oldPos,f=u-s,p=0;for(;f+1<a&&u+1<c&&this.equals(r[u+1],n[f+1],i);)f++,u++,p++,i.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return p&&!i.oneChangePerToken&&(t.lastComponent={count:p,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=u,f}equals(t,n,r){return r.comparator?r.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,n,r,s,i){if(i.comparator||this.equals!==e.prototype.equals)return;let a=Math.min(r.length,s.length),c=0;for(;c<a&&r[c]===s[c];)c++;let u=new Set;for(let l=c;l<r.length;l++)u.add(r[l]);let f=new Set;for(let l=c;l<s.length;l++)f.add(s[l]);function p(l,h){let y=[],_=[];for(let g=c;g<l.length;g++)!Number.isNaN(l[g])&&h.has(l[g])&&(y.push(l[g]),_.push(g));return{skNorm:y,skToOrig:_}}let m=p(r,f),d=p(s,u);return{prefixLen:c,discard:{oldSkNorm:m.skNorm,newSkNorm:d.skNorm,oldSkToOrig:m.skToOrig,newSkToOrig:d.skToOrig,discardedOld:r.length-c-m.skNorm.length,discardedNew:s.length-c-d.skNorm.length}}}expandDiscarded(t,n,r){let{prefixLen:s,discard:i}=n,a=s+i.discardedOld+i.oldSkNorm.length,c=s+i.discardedNew+i.newSkNorm.length,u=[];function f(h,y,_){if(r.oneChangePerToken)for(let g=0;g<h;g++)u.push({added:y,removed:_,count:1});else h&&u.push({added:y,removed:_,count:h})}f(s,!1,!1);let p=0,m=0,d=s,l=s;for(let h of t)if(h.added)m+=h.count;else if(h.removed)p+=h.count;else{let y=0;for(let _=0;_<h.count;_++){let g=i.oldSkToOrig[p++],w=i.newSkToOrig[m++];(g!==d||w!==l)&&(f(y,!1,!1),y=0,f(g-d,!1,!0),f(w-l,!0,!1)),y++,d=g+1,l=w+1}f(y,!1,!1)}return f(a-d,!1,!0),f(c-l,!0,!1),u}removeEmpty(t){let n=[];for(let r=0;r<t.length;r++)t[r]&&n.push(t[r]);return n}castInput(t,n){return t}tokenize(t,n){return Array.from(t)}join(t){return t.join("")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,r){let s=t.length,i=0,a=0,c=0;for(;i<s;i++){let u=t[i];if(u.removed)u.value=this.join(r.slice(c,c+u.count)),c+=u.count;else{if(!u.added&&this.useLongestToken){let f=n.slice(a,a+u.count);f=f.map(function(p,m){let d=r[c+m];return d.length>p.length?d:p}),u.value=this.join(f)}else u.value=this.join(n.slice(a,a+u.count));a+=u.count,u.added||(c+=u.count)}}return t}};var Nt=class extends fe{constructor(){super(...arguments),this.tokenize=uo}normalizeToken(t,n){return t=super.normalizeToken(t,n),n.ignoreWhitespace?(!n.newlineIsToken||!t.includes(`\n`))&&(t=t.trim()):n.ignoreNewlineAtEof&&!n.newlineIsToken&&t.endsWith(`\n`)&&(t=t.slice(0,-1)),t}},Rn=new Nt;function Vt(e,t,n){return Rn.diff(e,t,n)}function uo(e,t){if(t.stripTrailingCr&&(e=e.replace(/\\r\\n/g,`\n`)),t.newlineIsToken){let n=e.split(/(\\n|\\r\\n)/);return n[n.length-1]||n.pop(),n}return e.match(/.*?\\n|.+$/gs)||[]}var At=class extends fe{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},$n=new At;function Oe(e,t,n){return $n.diff(e,t,n)}var jn={maxEditLength:500},po=400,Bn=(e,t)=>[{value:e,removed:!0,added:!1,count:1},{value:t,removed:!1,added:!0,count:1}],fo=new Intl.Segmenter(void 0,{granularity:"word"});function Dn(e){let t=[];for(let{segment:n}of fo.segment(e))t.push(t.at(-1)===" "?t.pop()+n:n);return t}var mo=(e,t)=>Oe(Dn(e),Dn(t),jn)?.map(n=>({...n,value:n.value.join("")}))??Bn(e,t);function ho(e,t){let n=Vt(`${e}\n`,`${t}\n`,jn)??Bn(e,t);return n.flatMap((r,s)=>{let i=n[s+1];return r.added&&n[s-1]?.removed?[]:!r.removed||!i?.added?[r]:mo(r.value,i.value)})}var _o=.25;function go(e,t,n){let r=e.filter(({added:s,removed:i})=>!s&&!i).map(({value:s})=>s.trim());return r.join("").length>=_o*Math.min(t.length,n.length)&&r.length>0}var wo=(e,t)=>e.map(({value:n,added:r,removed:s})=>{if(!r&&!s)return o(x,{text:n});if(r!==(t==="ins"))return null;let i=/^ \\S/.test(n)?" ":"";return o(b,{children:[i,o(t,{children:o(x,{text:n.slice(i.length)})})]})});function Qe({sides:[e,t],labels:n,isCode:r}){let s=R(()=>{let a=e&&t?ho(e,t):[];return e&&go(a,e,t)?a:void 0},[e,t]),i=(a,c,u)=>o("div",{class:"side",children:[o("span",{class:"label",children:c}),a?o("p",{tabIndex:a.length>po?0:void 0,children:s?wo(s,u):o(x,{text:a})}):o("p",{class:"muted",children:"nothing"})]});return o("div",{class:r?"compare code":"compare",children:[e!==void 0&&i(e,n[0],"del"),i(t,n[1],"ins")]})}var Un=5,bo=3,yo=300,xo=e=>e.kind==="rule"&&e.reason?{...e,text:e.reason,reason:void 0}:e,So=({kind:e,id:t,text:n,label:r,value:s,reason:i})=>o("li",{children:[o(L,{status:s<1?"FAILED":"PASSED"}),o("div",{children:[o("p",{children:[o(x,{text:n})," ",o("span",{class:"muted",children:["(",e," ",o(x,{text:t}),": ",r,")"]})]}),i&&o("blockquote",{children:o(z,{text:i})})]})]});function Jn({differences:e}){let[t,n]=M(e,Un);return o("div",{class:"differences",children:[t.map(({path:r,text:s})=>o("p",{children:[r&&o("b",{children:[o(x,{text:r}),":"," "]}),o(x,{text:s})]})),n]})}function vo({mismatches:e}){let[t,n]=M(e,Un);return o("ul",{class:"marked mismatches",children:[t.map(({text:r,differences:s,args:i})=>o("li",{children:[o(L,{status:"FAILED"}),o("div",{children:[o("p",{children:o(x,{text:r})}),o(Jn,{differences:s}),i&&r.includes("\\u2026")&&o(C,{title:"All its arguments",children:o(pe,{value:i})})]})]})),n&&o("li",{children:n})]})}function Co({expected:e,actual:t,areCalls:n}){let r=o(Qe,{sides:[e,t],labels:["Expected","Actual"],isCode:n});if(!n)return r;let s=`${e}\n${t}`;return o(C,{title:"Expected and actual calls",startsOpen:s.length<=yo,hides:()=>s,children:r})}var kt=({reason:e,mismatches:t,otherCalls:n,differences:r,texts:s,findings:i})=>o(b,{children:[e&&o("p",{children:o(z,{text:e})}),t?.[0]&&o(vo,{mismatches:t}),n&&o(C,{title:n.text,children:o(Xe,{calls:n.calls})}),r?.[0]&&o(Jn,{differences:r}),s&&o(Co,{...s}),i?.[0]&&o("ul",{class:"marked findings",children:i.map(a=>o(So,{...xo(a)}))})]}),No=({where:e,prompt:t,...n})=>o("div",{class:"stack tight",children:[e&&o("p",{class:"muted clamp",children:t?`${e}: \\u201C${t}\\u201D`:e}),o(kt,{...n})]});function et({blocker:e,run:t=1}){let{status:n,headline:r,place:s,message:i,remedy:a,detail:c,exhibits:u}=e,f=u.filter(({runs:l})=>l.length===0||l.includes(t)),[p,m]=M(f,bo),d=[...new Set(u.flatMap(({runs:l})=>l))].sort((l,h)=>l-h);return o("div",{class:"blocker stack tight","data-status":n,children:[o("p",{class:"spread",children:[o("b",{children:o(x,{text:r})}),o("code",{class:"muted",children:f.find(l=>l.place)?.place??s})]}),i&&o("p",{children:o(x,{text:i})}),a&&o("p",{children:[o("b",{children:"To fix:"})," ",o(x,{text:a})]}),o(ve,{title:"Details",text:c}),p.map(l=>o(No,{...l},u.indexOf(l))),m,d.length>0&&!d.includes(t)&&o("p",{class:"muted",children:["It failed in ",d.length>1?"runs":"run"," ",d.join(", "),", and not in this one."]})]})}var Vo=({mismatches:e,differences:t,texts:n})=>!!(e??t??n),Tt=({scores:e})=>o("div",{class:"chips",children:e.map(t=>{let[n,r]=[o(ne,{score:t}),_e(t)];return r?o(C,{class:"fold score stack tight",title:n,startsOpen:Vo(t),hides:()=>r,children:o(kt,{...t})}):n})});function tt(e,t){let n=new Map;for(let r of e){let s=n.get(t(r));s?s.push(r):n.set(t(r),[r])}return[...n.values()]}var Ao=6,Wn=({kind:e,mismatch:t})=>e!=="user"&&e!=="answer"&&!t;function ko(e){let t=[];for(let n of e){let r=t.at(-1);r&&Wn(n)&&Wn(r[0])?r.push(n):t.push([n])}return t}function To({steps:e,namesAuthors:t}){let n=te(e),r=e.filter(({kind:c})=>c==="call"),s=o(Ee,{steps:e,namesAuthors:t});if(r.length<=Ao)return s;let i=tt(r,({tool:c})=>c).map(([{tool:c},...u])=>c+(u.length>0?` \\xD7${u.length+1}`:"")),a=o(b,{children:[o("b",{children:D(r.length,"call")})," ",o("code",{class:"preview",children:i.join(", ")})]});return o(C,{class:"step stretch",title:a,startsOpen:n,hides:()=>ge(e),children:s})}var Hn=({steps:e,namesAuthors:t})=>o("div",{children:ko(e).map(n=>o(To,{steps:n,namesAuthors:t}))});var Eo=3,Kn=({scores:e,steps:t})=>e.some(({status:n})=>n==="FAILED")||t.some(({mismatch:n})=>n),qn=({calls:e,answer:t})=>[...e.map(({name:n,args:r})=>Te(n,r)),t].join(`\n`),Oo=({calls:e,answer:t})=>e.length>0||!!t,Io=({calls:e,answer:t})=>o(b,{children:[o(Xe,{calls:e}),t&&o("p",{class:"message",children:[o("span",{class:"label",children:"Expected answer"}),o(x,{text:t})]})]}),Lo=Y(()=>{});function Po({turn:e,number:t,expected:n,startsOpen:r,namesAuthors:s}){let{steps:i,scores:a,timing:c}=e,u=te(i),f=F(Lo),p=o(b,{children:[o("span",{class:"line",children:[o("b",{children:["Turn ",t]}),Kn(e)&&o(L,{status:"FAILED"}),o("span",{class:"preview clamp",children:i[0]?.text}),o("span",{class:"timing muted",children:c})]}),o("span",{class:"preview clamp",children:["\\u2192 ",i.at(-1)?.text??"nothing"]})]});return o(C,{class:"turn stack",title:p,startsOpen:r||u,hides:()=>[ge(i),...a.map(_e),n&&qn(n)].join(`\n`),children:[o(Hn,{steps:i,namesAuthors:s}),n&&Oo(n)&&o(C,{class:"fold stack tight",title:"What the case expects",hides:()=>qn(n),children:o(Io,{...n})}),o(Tt,{scores:a}),f(e)]})}function Gn({run:e,expected:t}){let{turns:n,crash:r,scores:s,printed:i,state:a}=e,c=n.length>Eo,[u,f]=Z(!c),p=n.find(Kn)??n.at(-1),m=Ye(n.flatMap(({steps:d})=>d));return o("div",{class:"stack",children:[c&&o("button",{class:"plain",onClick:()=>f(!u),children:u?"Fold the turns":`Unfold all ${n.length} turns`}),n.map((d,l)=>o(Po,{turn:d,namesAuthors:m,number:l+1,expected:t[l],startsOpen:u||d===p},`${l} ${u}`)),r&&o("p",{class:"blocker","data-status":"NOT_EVALUATED",children:[o("b",{children:"The run ended here:"})," ",o(x,{text:r})]}),s.length>0&&o("div",{children:[o("span",{class:"label",children:"The run as a whole"}),o(Tt,{scores:s})]}),o(ve,{title:"What the agent printed",text:i,open:!!r}),a&&o(C,{title:"Final session state",hides:()=>I(a.value),children:o(pe,{value:a.value})})]})}var Fo=500,de=(e,t)=>e?.digest===t?.digest&&Q(e?.value,t?.value),Et=(e,t)=>e.text===t.text&&e.digest===t.digest,Xn=(e,t)=>e.kind===t.kind&&e.verb===t.verb&&e.tool===t.tool&&e.author===t.author,Yn=(e,t)=>Xn(e,t)&&de(e.args,t.args),Zn=(e,t)=>Yn(e,t)&&Et(e,t)&&de(e.result,t.result);function nt(e,t,[n,...r]){if(e.length+t.length===0)return[];let s=n&&Oe(e,t,{comparator:n,maxEditLength:Fo});if(!s)return[{kind:"apart",sides:[e,t]}];let[i,a]=[[...e],[...t]],[c,u]=[0,0];return[...s.flatMap(({added:p,removed:m,count:d})=>{if(m&&(c+=d),p&&(u+=d),p||m)return[];let l=nt(i.splice(0,c),a.splice(0,u),r),[h,y]=[i.splice(0,d),a.splice(0,d)];return c=u=0,n===Zn?[...l,{kind:"alike",sides:[h,y]}]:[...l,...h.map((_,g)=>({kind:"changed",sides:[[_],[y[g]]]}))]}),...nt(i,a,r)]}var zn=({crash:e,state:t})=>[...e?[{kind:"other",author:"",verb:"the run ended here",text:e}]:[],...t?[{kind:"other",author:"",verb:"final session state",result:t}]:[]];function Qn(e,t){let n=[Zn,Yn,Xn];return[...Array.from({length:Math.max(e.turns.length,t.turns.length)},(s,i)=>nt(e.turns[i]?.steps??[],t.turns[i]?.steps??[],n).map(a=>({...a,turn:i+1}))).flat(),...nt(zn(e),zn(t),n)]}var Mo=(e,t="")=>/^[\\p{L}_][\\p{L}\\p{N}_:-]*$/u.test(e)?`${t}${t&&"."}${e}`:`${t}[${JSON.stringify(e)}]`,er=(e,t)=>e&&Object.hasOwn(e,t)?e[t]:void 0;function Ro(e,t,n){let r=Math.min(e.length,t.length),s=0;for(;s<r&&Q(e[s],t[s]);)s++;let i=0;for(;s+i<r&&Q(e.at(-1-i),t.at(-1-i));)i++;let[a,c]=[e.slice(s,e.length-i),t.slice(s,t.length-i)];return Array.from({length:Math.max(a.length,c.length)},(u,f)=>rt(a[f],c[f],`${n}[${s+f}]`)).flat()}function rt(e,t,n=""){return Array.isArray(e)&&Array.isArray(t)?Ro(e,t,n):!J(e)||!J(t)?Q(e,t)?[]:[{path:n,expected:e,actual:t}]:Object.keys({...e,...t}).flatMap(r=>rt(er(e,r),er(t,r),Mo(r,n)))}function tr(e,t,n){let r=0;for(;r<e.length&&e[r]===t[r];)r++;let i=e.length<=n&&t.length<=n||r<n*.75?0:r-Math.floor(n/4),a=c=>H(kn(c,c.length-i),n);return[a(e),a(t)]}var $o=6,Do=160,or="They differ in a file, or in a part that only results.json has.",nr=e=>e===void 0?"(not there)":I(e);function rr({title:e,views:[t,n],labels:r}){let s=rt(t?.value,n?.value),[i,a]=M(s,$o);return s.length===0?o("p",{class:"muted",children:or}):o("div",{children:[o("table",{class:"paths",children:[o("thead",{children:o("tr",{children:[e,...r].map(c=>o("th",{scope:"col",children:c}))})}),o("tbody",{children:i.map(({path:c,expected:u,actual:f})=>o("tr",{children:[o("th",{scope:"row",children:c||"(all of it)"}),tr(nr(u),nr(f),Do).map(p=>o("td",{children:o(x,{text:p})}))]}))})]}),a]})}function sr({steps:e,labels:t}){let[n,r]=e,s=de(n.args,r.args),i=o(rr,{title:n.tool?"Result":"Value",views:[n.result,r.result],labels:t});return o(b,{children:[!s&&o(rr,{title:"Argument",views:[n.args,r.args],labels:t}),!de(n.result,r.result)&&(s?i:o(C,{title:"The results differ too",children:i})),n.text!==r.text&&o(Qe,{sides:[n.text??"",r.text??""],labels:t}),n.text===r.text&&!Et(n,r)&&o("p",{class:"muted",children:or})]})}function jo({kind:e,sides:[t,n]}){return[...t,...n].some(s=>s.kind==="call")&&(e==="apart"||!de(t[0]?.args,n[0]?.args))}function ir({run:e,label:t}){let n=[...e.turns.flatMap(s=>s.scores),...e.scores],r=new Map(n.flatMap(s=>s.status==="FAILED"?[[s.name,s]]:[]));return o("div",{class:"chips",children:[o("b",{children:[o(L,{status:e.status})," ",t]}),[...r.values()].map(s=>o(ne,{score:s}))]})}function Bo({sides:[e],turn:t,namesAuthors:n}){let r=t?`${D(e.length,"step")} alike`:"Both end alike",s=te(e);return o(C,{class:"fold alike",title:r,startsOpen:s,hides:()=>ge(e),children:o(Ee,{steps:e,namesAuthors:n})})}function Uo({kind:e,sides:t,names:n,namesAuthors:r}){let s=n.map(q),[[i],[a]]=t,c=e==="changed"?[i,a]:void 0,u=c&&!c[0].tool&&Ct(c[0],r);return o("div",{class:"unlike stack tight",children:[u?o("b",{children:u}):o("div",{class:"columns",children:t.map((f,p)=>o("div",{children:f.length>0&&o(b,{children:[o("span",{class:"label",children:c?s[p]:`Only in ${n[p]}`}),o(Ee,{steps:f,namesAuthors:r})]})}))}),c&&o(sr,{steps:c,labels:s})]})}function ar({runs:e,names:t}){let[n,r]=e,s=R(()=>Qn(n,r),[n,r]),i=Ye([...n.turns,...r.turns].flatMap(({steps:f})=>f)),a=s.find(({kind:f})=>f!=="alike"),c=s.find(jo),u=s.some(({turn:f=1})=>f>1);return o("div",{class:"runs stack tight",children:[o("div",{class:"columns headings",children:[o(ir,{run:n,label:q(t[0])}),o(ir,{run:r,label:q(t[1])})]}),!a&&o("p",{children:"The two runs took the same steps."}),s.map((f,p)=>{let{kind:m,turn:d}=f,l=m==="alike"?Bo:Uo;return o(b,{children:[u&&d&&d!==s[p-1]?.turn&&o("h3",{children:["Turn ",d]}),f===a&&o("p",{class:"parting",children:"The runs part here"}),f===c&&f!==a&&o("p",{class:"parting",children:"Their calls first differ here"}),o(l,{...f,names:t,namesAuthors:i&&!!d})]})})]})}var Ot=({runs:e})=>e.findIndex(({status:t})=>t!=="PASSED")+1||1;function Jo({runs:e},t){let n=e[t-1]?.status==="PASSED"?"FAILED":"PASSED";return e.findIndex(({status:r})=>r===n)+1||(t===1?2:1)}function cr({view:e,label:t,chosen:n,choose:r}){let s=new Set(we(e,F(K)).map(({run:i})=>i));return o("div",{class:"choices",role:"group","aria-label":t,children:e.runs.map(({status:i},a)=>o("button",{"aria-pressed":a+1===n,onClick:()=>r(a+1),children:[o(L,{status:i})," Run ",a+1," ",s.has(a+1)&&o("mark",{children:"match"})]}))})}function Wo({view:e,run:t,beside:n}){let{address:r,go:s}=$(),i=(a,c)=>s(me(r,{name:e.name,run:a,beside:c}));return o("div",{class:"filters",children:[o(cr,{view:e,chosen:t,label:"Run",choose:a=>i(a,a===n?t:n)}),o("button",{"aria-pressed":!!n,onClick:()=>i(t,n?void 0:Jo(e,t)),children:"Side by side"}),n&&e.runs.length>2&&o(cr,{view:e,chosen:n,label:"Beside",choose:a=>i(a===t?n:t,a)})]})}var Ho=({view:{remarks:e,plan:t}})=>o(b,{children:[e.map(({kind:n,text:r})=>o("p",{children:[o("b",{children:[n,":"]})," ",o(x,{text:r})]})),t&&o("p",{children:[o("b",{children:"The simulated user\'s plan:"})," ",o(z,{text:t})]})]});function lr({view:e,open:t}){let{name:n,runs:r}=e,s=t.run??Ot(e),i=t.beside===s?void 0:t.beside,a=r[s-1];return o("div",{class:"body stack",children:[o("p",{class:"spread muted",children:[o("span",{children:["Eval set ",e.set," \\xB7 ",o("code",{children:e.place})]}),o(Se,{name:n,run:r.length>1?s:void 0,beside:i,children:"Link to this"})]}),r.length>1&&o(Wo,{view:e,run:s,beside:i}),i?o(ar,{runs:[a,r[i-1]],names:[`run ${s}`,`run ${i}`]},`${s} ${i}`):o(b,{children:[e.blockers.map(c=>o(et,{blocker:c,run:s})),o(Ho,{view:e}),a&&o(Gn,{run:a,expected:e.expected},s)]}),(r.length>1||a?.turns.length!==1)&&o(C,{title:"Scores of the whole case",startsOpen:e.blockers.length===0,children:o("div",{class:"chips",children:e.metrics.map(c=>o(ne,{score:c}))})})]})}var qo=24,Ko=200;function ur({view:e}){let t=F(K),[n,...r]=we(e,t);if(!n)return null;let{where:s,text:i,run:a,tool:c}=n,u=c===t.tool?c:"",f=ee(t.words)?.exec(i)?.index??0,p=Math.max(u.length,f-qo);return o("span",{class:"excerpt",children:[o("span",{class:"clamp",children:[o("span",{class:"muted",children:[q(a&&e.runs.length>1?`run ${a}, ${s}`:s),":"," "]}),u&&o("mark",{children:u}),p>u.length&&"\\u2026",o(x,{text:i.slice(p,p+Ko).toWellFormed()})]}),r.length>0&&o("span",{class:"muted",children:["+",D(r.length,"place")]})]})}var Go=5;function pr(e,t){let n=ye(t,e.metric);return e.cause?t.reasons.filter(({cause:r})=>r===e.cause):!n||n.status==="INFORMATIONAL"?t.reasons:t.reasons.filter(({metrics:r})=>r.length>0?r.includes(n.name):n.status!=="PASSED")}function It(e,t){let[n]=we(e,{words:he(t.search),tool:t.tool}),r=n?.run??pr(t,e)[0]?.run;return{name:e.name,run:r===Ot(e)?void 0:r}}function zo({trend:e}){let t=bt[e]==="worse";return o("span",{class:"chip trend","data-status":t?"FAILED":"PASSED",title:"Since the baseline",children:o("b",{children:[o("span",{"aria-hidden":!0,children:t?"\\u2193":"\\u2191"})," ",e]})})}function Xo({runs:e}){let t=e.filter(({status:r})=>r==="PASSED").length,n=`${t} of ${e.length} runs passed`;return o("span",{class:"signs",role:"img","aria-label":n,title:n,children:e.length>Go?`${t}/${e.length}`:e.map(({status:r})=>o("span",{"data-status":r,children:ze(r)}))})}function Yo({view:e,filter:t}){let{remarks:n,status:r}=e,s=ye(e,t.metric),i=new Set(n.map(({kind:c})=>c).filter(c=>c!=="Caveat")),a=s&&s.status!=="INFORMATIONAL"&&s.status!==r;return o("span",{class:"chips",children:[s&&o(ne,{score:s}),a&&o("span",{class:"chip tag",children:["Case: ",G(r).toLowerCase()]}),e.isExcused&&o("span",{class:"chip tag",children:"Excused"}),[...i].map(c=>o("span",{class:"chip tag",children:c}))]})}function Zo({predicate:e,brief:t}){let n=/([^\\s(]+)\\(/.exec(t)?.[1];return n!==void 0&&Je(e).split(" ").includes(n)}function Qo({view:e,filter:t}){let[n,...r]=pr(t,e),s=e.metrics.find(({isExcused:i})=>i);return n?o("span",{class:"reason",children:[o("span",{class:"clamp",title:n.brief,children:[!t.cause&&o(re,{phrase:n.predicate})," ",(t.cause||!Zo(n))&&o("span",{class:t.cause?void 0:"muted brief",children:o(x,{text:n.brief})})]}),r.length>0&&o("span",{class:"muted",children:["+",r.length," more"]})]}):o("span",{class:"reason muted",children:s&&!t.metric&&`${s.name}: ${s.text}`})}function fr({view:e,open:t}){let{address:n,go:r}=$(),{filter:s}=n;function i(a){a.preventDefault(),r(t?mt(n,e.name):me(n,It(e,s)))}return o("details",{class:"case",open:t!==void 0,children:[o("summary",{"data-name":e.name,onClick:i,children:[o(L,{status:Ke(s,e)}),o("span",{class:"name",children:o(x,{text:e.name})}),o(Qo,{view:e,filter:s}),o(Yo,{view:e,filter:s}),o("span",{class:"time muted",children:[e.trend&&o(zo,{trend:e.trend})," ",e.runs.length>1&&o(Xo,{runs:e.runs})," ",o("span",{children:e.duration})]}),!t&&o(ur,{view:e})]}),t&&o(lr,{view:e,open:t})]})}function es({filter:e,change:t}){let n=an(null);return ke(()=>{let r=s=>{let i=s.target===n.current||s.target instanceof HTMLTextAreaElement;s.key!=="/"||i||(s.preventDefault(),n.current?.focus())};return addEventListener("keydown",r),()=>removeEventListener("keydown",r)},[]),o("input",{ref:n,type:"search","aria-label":"Search","aria-keyshortcuts":"/",placeholder:"Search cases, calls, results and reasons",value:e.search,onInput:r=>t({search:r.currentTarget.value},"typing")})}var dr=({filter:e,change:t,field:n,label:r,choices:s})=>o("select",{"aria-label":`Filter by ${r}`,disabled:s[n].length===0,value:e[n],onChange:i=>t({[n]:i.currentTarget.value}),children:[o("option",{value:"",children:["Any ",r]}),s[n].map(i=>o("option",{value:i,children:i}))]});function mr({found:e,choices:t,cause:n,...r}){let{filter:s,change:i}=r,a=p=>xe(e,{...s,...p,search:""}).length,c=(p,m,d)=>o("button",{"aria-pressed":s[p]===m,onClick:()=>i({[p]:s[p]===m?"":m}),children:[d," ",o("span",{class:"muted",children:j(a({[p]:m}))})]}),u=p=>p===s.status||a({status:p})>0,f=t.tool.find(p=>p===s.search.trim()&&!s.tool);return o(b,{children:[o("div",{class:"filters",children:[o(es,{...r}),o(dr,{...r,choices:t,field:"tool",label:"tool called"}),o(dr,{...r,choices:t,field:"metric",label:"metric"})]}),o("div",{class:"filters",children:[o("div",{class:"choices",role:"group","aria-label":"Filter by status",children:[c("status","","All"),be.filter(u).map(p=>c("status",p,G(p)))]}),t.trend.length>0&&o("div",{class:"choices",role:"group","aria-label":"Filter by change since the baseline",children:[c("trend","worse","Got worse"),c("trend","better","Got better")]}),n&&o("button",{"aria-pressed":!0,onClick:()=>i({cause:""}),children:[o(re,{phrase:n.title})," ",o("span",{"aria-hidden":!0,children:"\\u2715"})]}),Object.values(s).some(Boolean)&&o("button",{class:"plain",onClick:()=>i(W),children:"Clear the filters"})]}),f&&o("p",{class:"muted",children:["A search also finds a tool where it was expected or mentioned."," ",o("button",{class:"plain",onClick:()=>i({search:"",tool:f}),children:["Show only the ",D(a({tool:f}),"case")," that called it"]})]})]})}var ts=100;function ns({matches:e}){let t=new Map($().address.open.map(c=>[c.name,c])),[n,r]=M(e,ts),s=e.slice(n.length).filter(({name:c})=>t.has(c)),i=[...n,...s],a=i.reduce((c,{name:u})=>Math.max(c,u.length),0);return o("div",{class:"card rows",style:{"--longest-name":a},children:[i.map(c=>o(fr,{view:c,open:t.get(c.name)},c.name)),r,e.length===0&&o("p",{class:"empty",children:"No case matches."})]})}function hr({report:{cases:e,causes:t},choices:n,lacking:r}){let{address:s,go:i}=$(),{filter:a}=s,{search:c,tool:u}=a,f=R(()=>xe(e,{...W,search:c}),[e,c]),p=Cn(xe(f,{...a,search:""}),a),m=R(()=>({words:he(c),tool:u}),[c,u]),d=s.open.filter(({name:h})=>!p.some(y=>y.name===h));function l(h,y){let _={...s,filter:{...a,...h}},[g,w]=h.search?xe(e,_.filter):[],N=g&&!w&&!s.open.some(({name:S})=>S===g.name);i(N?me(_,It(g,_.filter)):_,y)}return o("section",{class:"stack",id:"cases",tabIndex:-1,children:[o("div",{class:"spread",children:[o("h2",{children:"Cases"}),o("span",{class:"muted",role:"status",children:[j(p.length)," of ",j(e.length),a.metric&&`, by ${a.metric}`]})]}),r.length>0&&o("p",{class:"blocker","data-status":"NOT_EVALUATED",role:"alert",children:["This report has no ",r.join(" and no "),", which the address asks for."]}),o(mr,{filter:a,change:l,found:f,choices:n,cause:t.find(({id:h})=>h===a.cause)}),d.length>0&&o("p",{class:"muted",children:["Open, but hidden by the filters:"," ",Tn(d.map(({name:h})=>h),3)]}),o(K.Provider,{value:m,children:o(ns,{matches:p})})]})}var rs=6;function os({cause:e,cases:t}){let n=$(),{id:r,status:s,title:i,trend:a,note:c,example:u,remedy:f}=e,{reasons:p=[]}=t.find(({name:d})=>d===u.name)??{},m=p.find(d=>d.cause===r)?.run;return o("li",{class:"cause","data-status":s,children:[o(L,{status:s}),o("button",{"aria-pressed":n.address.filter.cause===r,onClick:()=>Ge(n,"cause",r),children:[o("span",{children:[o(re,{phrase:i})," ",a&&o("span",{class:"chip",children:o("b",{children:[o("span",{"aria-hidden":!0,children:"\\u2193"})," ",a]})})]}),o("span",{class:"share",children:o("span",{style:{width:`${100*e.cases/t.length}%`}})})]}),o("p",{class:"example muted clamp",title:u.brief,children:[o(Se,{name:u.name,run:m,children:u.name}),": ",u.brief]}),c&&o("p",{class:"example muted",children:c}),f&&o("p",{class:"example",children:[o("b",{children:"To fix:"})," ",f]})]})}function _r({causes:e,cases:t}){let[n,r]=M(e,rs);return o("section",{class:"stack",id:"causes",tabIndex:-1,children:[o("h2",{children:"Causes"}),o("ul",{class:"card rows",children:[n.map(s=>o(os,{cause:s,cases:t},s.id)),r&&o("li",{children:r})]})]})}var Lt=20,ss=["FAILED","PASSED","INFORMATIONAL"],Pt=(e,[{unit:t}])=>t?D(e,t):j(e),Ie=(e,t)=>e.filter(n=>n.status===t).length;function is(e){let{unit:t}=e.find(({status:n})=>n!=="INFORMATIONAL")??e[0];return e.filter(n=>n.unit===t)}function as({scores:e}){let t=e.flatMap(({value:m})=>m??[]).sort((m,d)=>m-d);if(t.length===0)return o("span",{class:"plot muted",children:"No scores"});let[n,...r]=new Set(e.flatMap(m=>m.threshold??[])),s=Math.min(0,t[0],n??0),i=Math.max(e[0].unit?0:1,t.at(-1),n??0)||1,a=m=>(m-s)/(i-s),c=Array.from({length:Lt},(m,d)=>e.filter(({value:l})=>l!==null&&Math.min(Lt-1,Math.floor(a(l)*Lt))===d)),u=Math.max(...c.map(({length:m})=>m)),f=`Scores from ${j(t[0])} to ${Pt(t.at(-1),e)}`,p=n!==void 0&&r.length===0;return o(b,{children:[o("span",{class:"plot",role:"img","aria-label":f,title:f,children:[c.map(m=>o("span",{class:"bin",children:ss.filter(d=>Ie(m,d)>0).map(d=>o("span",{"data-status":d,style:{height:`${100*Ie(m,d)/u}%`}}))})),p&&o("span",{class:"threshold",style:{left:`${100*a(n)}%`},"data-side":a(n)<.5?"right":"left",children:o("span",{children:["threshold ",n]})})]}),o("span",{class:"spread axis muted",children:[o("span",{children:j(s)}),o("span",{children:Pt(i,e)})]})]})}function cs({scores:e}){let t=e.flatMap(({value:s})=>s??[]),n=t.reduce((s,i)=>s+i,0)/t.length,r=["FAILED","NOT_EVALUATED","PASSED"].filter(s=>Ie(e,s)>0);return o("span",{class:"tally",children:[r.map(s=>o("span",{"data-status":s,children:[j(Ie(e,s))," ",G(s).toLowerCase()]})),r.length===0&&o("span",{class:"muted",children:t.length>0&&`mean ${Pt(n,e)}`})]})}function gr({cases:e}){let t=$(),n=R(()=>{let r=e.flatMap(({metrics:s})=>s);return tt(r,({name:s})=>s).filter(s=>s.some(({status:i,value:a})=>i!=="INFORMATIONAL"||a!==null)).map(s=>({name:s[0].name,informs:Ie(s,"INFORMATIONAL")===s.length,chart:[o(cs,{scores:s}),o(as,{scores:is(s)})]})).sort((s,i)=>Number(s.informs)-Number(i.informs))},[e]);return o("div",{class:"tiles",children:n.map(({name:r,chart:s})=>o("button",{"aria-pressed":r===t.address.filter.metric,onClick:()=>Ge(t,"metric",r),children:[o("b",{children:r.split(/(?<=_)/).map(i=>[i,o("wbr",{})])}),s]}))})}var ls=8,us=12,wr=({name:e,note:t,link:n})=>o(b,{children:[n===void 0?e:o(Se,{name:n,children:e}),t&&o("span",{class:"muted",children:[" (",t,")"]})]});function ps({label:e,names:t,text:n,place:r}){let[s,i]=M(t,ls);return o("div",{class:"entry",children:[o("p",{children:[e&&o("b",{children:[e,": "]}),n," ",r&&o("code",{class:"muted",children:r})]})," ",o("p",{class:n?"names apart":"names",children:[s.map((a,c)=>[c>0&&", ",o(wr,{...a})]),i&&[" ",i]]})]})}function br({title:e,role:t,warns:n,blocks:r,entries:s}){let[i,a]=M(s,us),c=[...new Set(s.flatMap(({label:f})=>f??[]))].join(" \\xB7 ")||s[0]?.text,u=o(b,{children:[o("b",{children:e})," ",o("span",{class:"preview",children:c})]});return o("div",{class:"card review","data-status":r?.status??(n&&"NOT_EVALUATED"),children:[o(C,{class:"stack tight",title:u,startsOpen:t==="aside"||n,children:[i.map(f=>o(ps,{...f})),a]}),r&&o("p",{class:"blocks",children:r.reason})]})}function yr({title:e,table:t}){let{columns:n,rows:r,foldedAs:s}=t,i=a=>n[a]?.isNumeric?"number":void 0;return o(C,{class:"card review",title:o("b",{children:s??e}),startsOpen:!s,children:o("div",{class:"scrolls",tabIndex:0,children:o("table",{children:[o("thead",{children:o("tr",{children:n.map((a,c)=>o("th",{class:i(c),children:a.title}))})}),o("tbody",{children:r.map(a=>o("tr",{children:a.map((c,u)=>o("td",{class:i(u),children:c.map(f=>typeof f=="string"?f:o(wr,{...f}))}))}))})]})})})}var fs={error:"FAILED",warning:"NOT_EVALUATED",notice:"INFORMATIONAL"},Ft=({severity:e,place:t,message:n,detail:r})=>o("div",{class:"blocker stack","data-status":fs[e],children:[o("p",{children:[o("b",{children:e})," ",t&&o("code",{class:"muted",children:[t," "]}),n]}),o(ve,{title:"Details",text:r,open:e==="error"})]});function xr({problems:e}){let t=e.filter(({severity:n})=>n!=="error");return t.length>0?o(C,{class:"fold stack",title:`Warnings and notices (${t.length})`,children:t.map(n=>o(Ft,{...n}))}):null}var ds=({parts:e})=>o("nav",{"aria-label":"Parts of the report",children:Object.entries(e).map(([t,n])=>o("button",{class:"plain",onClick:()=>xt(document.getElementById(t)),children:n}))}),ms=({nextSteps:e},t)=>({cases:"Cases",metrics:"Metrics",...t,...e.length>0&&{next:"What to do next"}}),Sr=({report:e,added:t})=>o("header",{children:[o(L,{status:e.verdict==="passed"?"PASSED":"FAILED"}),o("div",{children:[o("h1",{children:[e.title,": ",o("span",{children:e.detail})]}),o("div",{class:"spread",children:[o("p",{class:"facts muted",children:[o("code",{children:e.agent}),[new Date(e.startedAt).toLocaleString(),...e.facts].map(n=>[" \\xB7 ",o("span",{children:n})])]}),e.cases.length>0&&o(ds,{parts:ms(e,t)})]})]})]}),vr=({nextSteps:e})=>o("section",{class:"stack",id:"next",tabIndex:-1,children:[o("h2",{children:"What to do next"}),o("ul",{class:"card rows next",children:e.map(({text:t,command:n})=>o("li",{class:"stack tight",children:[o("p",{children:o(re,{phrase:t})}),n&&o("pre",{children:n})]}))})]});var Cr=({sections:e},t)=>e.filter(n=>n.role===t&&(n.entries.length>0||n.blocks)).map(n=>o(br,{...n}));function Nr({report:e,added:t}){let{cases:n,causes:r,problems:s,faults:i,sections:a,nextSteps:c}=e,u=R(()=>Nn(e),[e]),f=n.length===1?n.map(({name:l})=>({name:l})):[],p=An({filter:W,open:f}),{address:m,lacking:d}=Vn(p.address,u);return o(St.Provider,{value:{address:m,go:p.go},children:[o(Sr,{report:e,added:t&&{[t.id]:t.title}}),o("div",{class:"stack",children:[s.map(l=>l.severity==="error"&&o(Ft,{...l})),i.map(l=>o(et,{blocker:l})),Cr(e,"context")]}),r.length>0&&o(_r,{causes:r,cases:n}),n.length>0&&o(b,{children:[o(hr,{report:e,choices:u,lacking:d}),o("section",{class:"stack",id:"metrics",tabIndex:-1,children:[o("h2",{children:"Metrics"}),o(gr,{cases:n}),a.map(({title:l,table:h})=>h&&o(yr,{title:l,table:h}))]}),t&&o("section",{class:"stack",id:t.id,tabIndex:-1,children:[o("h2",{children:t.title}),t.body]})]}),o("div",{class:"stack",children:[Cr(e,"aside"),o(xr,{problems:s})]}),c.length>0&&o(vr,{nextSteps:c})]})}Xt(Nr);})();\n';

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

// src/reports/html/labelling/doubts.ts
var isSplit = ({ judge: { votes } }) => Boolean(votes && votes.agreeing < votes.cast);
var isUnsteady = ({ subject, judge }, ofAllRuns) => ofAllRuns.some(
  (other) => other.subject.metric === subject.metric && other.subject.rubric === subject.rubric && other.judge.status !== judge.status
);
function isDisputed({ subject: { metric, turn } }, scores) {
  const verdicts = Object.entries(scores).flatMap(([name, { turns }]) => {
    const status = turns[turn - 1]?.status;
    const { compares, lowerIsBetter } = builtInMetric({ name }) ?? {};
    return !lowerIsBetter && (status === "PASSED" || status === "FAILED") ? { name, status, compares } : [];
  });
  const own = verdicts.find(({ name }) => name === metric);
  if (!own) return false;
  const against = verdicts.filter(({ status }) => status !== own.status);
  const isAlone = own.status === "FAILED" && against.length > 0 && against.length === verdicts.length - 1;
  return isAlone || against.some(({ compares }) => compares !== void 0 && compares === own.compares);
}
function doubtAbout(questions, ofAllRuns, scores) {
  if (questions.some(isSplit)) return "split";
  if (questions.some((question) => isUnsteady(question, ofAllRuns))) return "unsteady";
  return questions.some((question) => isDisputed(question, scores)) ? "disputed" : "ordinary";
}

// src/formats/labels/pack.ts
var unlessEmpty = (items) => items.length > 0 ? items : void 0;
var tellingId = ({ id, name }) => name === REQUEST_INPUT && isAboutApproval({ id, name }) ? id : void 0;
function packPart(part) {
  const { text: text2, functionCall: call, functionResponse: result, inlineData, fileData } = part;
  const { executableCode: code2, codeExecutionResult: outcome } = part;
  if (part.thought) return [];
  if (text2) return { text: text2 };
  if (call) {
    const args = call.name === REQUEST_CREDENTIAL ? {} : withoutCredentials(call.args ?? {});
    return { functionCall: { id: tellingId(call), name: call.name, args } };
  }
  if (result) {
    const response = result.name === REQUEST_CREDENTIAL ? void 0 : result.response ?? void 0;
    const parts = result.parts?.map((file) => [packPart(file)].flat()[0] ?? {});
    return { functionResponse: { id: tellingId(result), name: result.name, response, parts } };
  }
  if (code2) return { executableCode: code2 };
  if (outcome) return { codeExecutionResult: outcome };
  if (inlineData) return { inlineData: { mimeType: inlineData.mimeType, data: inlineData.data } };
  return fileData ? { fileData: { mimeType: fileData.mimeType, fileUri: fileData.fileUri } } : [];
}
function packMessage(content) {
  const parts = (content.parts ?? []).flatMap(packPart);
  return parts.length === 1 && parts[0].text || parts;
}
function packStep(event) {
  const { author, content, groundingMetadata, node, branch, nested, implied, isAnswer } = event;
  const { searchEntryPoint: _widget, ...grounding } = groundingMetadata ?? {};
  return {
    author,
    message: content ? packMessage(content) : void 0,
    grounding: groundingMetadata ? grounding : void 0,
    node: node?.output === void 0 ? void 0 : { name: node.name, output: node.output },
    branch: branch ?? void 0,
    nested,
    implied,
    answers: isAnswer
  };
}
var packReply = (events, answer) => ({
  steps: unlessEmpty(events.map(packStep)),
  answer: answer && packMessage(answer)
});
var bearsOnJudge = ({ functionCall: call, ...rest }) => call ? call.name === SET_MODEL_RESPONSE || isAboutApproval(call) : !isToolTraffic(rest);
function packExpected({ intermediateData, finalResponse }) {
  const events = intermediateData.invocationEvents.flatMap(({ author, content }) => {
    const parts = content?.parts.filter(bearsOnJudge) ?? [];
    return parts.length > 0 ? { author, content: { parts } } : [];
  });
  return events.length > 0 || finalResponse ? packReply(events, finalResponse) : void 0;
}
var packAgents = ({ appDetails }) => Object.fromEntries(
  Object.entries(appDetails?.agentDetails ?? {}).map(([name, { instructions, toolDeclarations }]) => {
    const agent = { name, instructions, tools: toolDeclarations };
    return [`${name}@${shortDigestOf(stringifyJson(agent))}`, agent];
  })
);
function packConversation(whole) {
  const { from, scenario, history, expected } = whole;
  const agents = whole.turns.map(packAgents);
  const turns = whole.turns.map(({ userContent, intermediateData, finalResponse }, index) => ({
    agents: unlessEmpty(Object.keys(agents[index])),
    user: packMessage(userContent),
    ...packReply(intermediateData.invocationEvents, finalResponse),
    expected: expected[index] && packExpected(expected[index])
  }));
  return {
    conversation: { from, labels: [], scenario, history: unlessEmpty(history.map(packStep)), turns },
    agents: Object.fromEntries(agents.flatMap((some) => Object.entries(some)))
  };
}

// src/reports/html/labelling/offer.ts
var takesLabels = (metric) => builtInMetric(metric)?.judging !== void 0;
var hasVotes = ({ votes, findings = [] }) => [votes, findings[0]?.votes].some(Boolean);
function questionsOn(score, metric, turn) {
  const { question, rubricsAt } = builtInMetric({ name: metric })?.judging ?? {};
  const { status, value, reason, votes, findings = [] } = score;
  const onRubric = ({ id, text: text2, ...found }) => ({
    subject: { turn, metric, rubric: id },
    text: text2,
    judge: { status: found.value < 1 ? "FAILED" : "PASSED", reason: found.reason, votes: found.votes }
  });
  const closest = findings.find((one) => one.votes && one.votes.agreeing < one.votes.cast)?.votes;
  const judge = { status, value: formatScore(value), reason, votes: votes ?? closest };
  return [
    ...question ? [{ subject: { turn, metric }, text: question, judge }] : [],
    ...rubricsAt ? findings.map(onRubric) : []
  ];
}
function rubricsAmong(questions) {
  const byMetric = {};
  for (const { subject, text: text2 } of questions)
    if (subject.rubric !== void 0) (byMetric[subject.metric] ??= []).push({ id: subject.rubric, text: text2 });
  return Object.keys(byMetric).length > 0 ? byMetric : void 0;
}
function offerOf(result, { transcript, scores }) {
  const questions = transcript.turns.map(
    (_, index) => result.metrics.flatMap(({ name }) => {
      const score = scores[name]?.turns[index];
      return score && "value" in score && hasVotes(score) ? questionsOn(score, name, index + 1) : [];
    })
  );
  const { inEvent, inTurn } = ignoringMedia(result.ignoredContent ?? []);
  const { conversation, agents } = packConversation({
    from: refOf(result),
    scenario: result.scenario,
    history: (result.history ?? []).map(inEvent),
    turns: transcript.turns.map(inTurn),
    expected: result.expected.map(inTurn)
  });
  const turns = conversation.turns.map((turn, index) => ({
    ...turn,
    rubrics: rubricsAmong(questions[index])
  }));
  return { conversation: { ...conversation, turns }, agents, questions };
}

// src/reports/html/labelling/queue.ts
var BY_WORTH = ["split", "unsteady", "disputed", "ordinary"];
var byWorth = (a, b) => BY_WORTH.indexOf(a.why) - BY_WORTH.indexOf(b.why) || (a.digest < b.digest ? -1 : 1);
var inRounds = (lists) => lists.flatMap((list) => list.map((item, round) => ({ item, round }))).sort((a, b) => a.round - b.round).map(({ item }) => item);
var mostTellingFirst = (turns) => inRounds(
  groupBy(turns, ({ why }) => String(why === "ordinary")).map(
    (kind) => inRounds(groupBy(kind, (turn) => String(turn.case)))
  )
);
function queueOf(turns) {
  const distinct = groupBy(turns.toSorted(byWorth), ({ digest }) => digest).map(([first]) => first);
  return groupBy(distinct, ({ isFailed }) => String(isFailed)).flatMap(
    (alike) => mostTellingFirst(alike).map((turn, rank) => ({ turn, progress: rank / alike.length }))
  ).sort((a, b) => a.progress - b.progress || byWorth(a.turn, b.turn)).map(({ turn }) => turn);
}

// src/reports/html/labelling/labelling-view.ts
var ROOM = 5e6;
var lengthOf = (value) => stringifyJson(value).length;
function judgedTurnsOf(result, position) {
  const runs = result.runs.map((stored, index) => {
    const run = stored.read();
    const { conversation, agents, questions } = offerOf(result, run);
    const size = {
      case: position,
      run: index,
      length: lengthOf([stringifyJson(conversation), questions]),
      agents: Object.entries(agents).map(([key, agent]) => [key, lengthOf(agent)])
    };
    const digests = questions.map(
      (some) => some.map(({ subject }) => shortDigestOf(questionOf(conversation, subject))).join()
    );
    return { size, questions, digests, scores: run.scores };
  });
  return runs.flatMap(
    ({ size, questions, digests, scores }) => questions.flatMap((asked, turn) => {
      if (asked.length === 0) return [];
      const why = doubtAbout(
        asked,
        runs.flatMap((run) => run.questions[turn] ?? []),
        scores
      );
      const isFailed = asked.some(({ judge }) => judge.status === "FAILED");
      return { of: size, case: position, turn, digest: digests[turn], why, isFailed };
    })
  );
}
function fitting(runs, room) {
  const kept = /* @__PURE__ */ new Map();
  const agents = /* @__PURE__ */ new Set();
  for (const run of runs) {
    const needed = run.agents.reduce((sum2, [key, length]) => sum2 + (agents.has(key) ? 0 : length), run.length);
    if (needed > room) continue;
    room -= needed;
    kept.set(run, kept.size);
    for (const [key] of run.agents) agents.add(key);
  }
  return kept;
}
var shown = ({ subject, ...rest }) => ({
  ...embeddable(rest),
  subject
});
function labellingView(cases, room = ROOM) {
  const turns = cases.flatMap(
    (result, index) => result.metrics.some(takesLabels) ? judgedTurnsOf(result, index) : []
  );
  if (turns.length === 0) return void 0;
  const queue = queueOf(turns);
  const kept = fitting(new Set([...queue, ...turns].map(({ of }) => of)), room);
  const allAgents = {};
  const runs = [...kept.keys()].map(({ case: position, run }) => {
    const result = cases[position];
    const { conversation, agents, questions } = offerOf(result, result.runs[run].read());
    Object.assign(allAgents, agents);
    return {
      case: position,
      run,
      conversation: stringifyJson(conversation),
      questions: questions.map((some) => some.map(shown))
    };
  });
  return {
    runs,
    agents: stringifyJson(allAgents),
    queue: queue.flatMap(({ of, turn, why }) => kept.has(of) ? { offer: kept.get(of), turn, why } : []),
    leftOut: turns.filter(({ of }) => !kept.has(of)).length
  };
}

// src/reports/html/page/labelling/labelling.css
var labelling_default = ".labels {\n  padding: 0.8rem 0.9rem;\n}\n.labels .tally {\n  margin-left: 0.4rem;\n}\nbutton.leading {\n  border-color: var(--accent);\n  background: var(--accent);\n  color: var(--card);\n  font-weight: 600;\n}\nbutton:disabled {\n  opacity: 0.5;\n  cursor: default;\n}\n\n.question {\n  padding: 0.6rem 0.85rem 0.5rem;\n}\n.question:focus-visible {\n  outline: none;\n}\n.question:focus-within {\n  box-shadow: inset 3px 0 var(--accent);\n}\n.verdicts {\n  display: flex;\n  gap: 0.4rem;\n  align-items: start;\n}\n.verdicts > button {\n  flex: none;\n}\n.verdicts > button[aria-pressed='true'] {\n  border-color: var(--tone);\n  background: var(--tone);\n  box-shadow: none;\n  color: var(--card);\n}\n.verdicts > textarea {\n  flex: 1;\n  padding: 0.4rem 0.75rem;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: none;\n  color: inherit;\n  font: inherit;\n  resize: none;\n  field-sizing: content;\n}\n.said {\n  color: var(--muted);\n  font-size: 0.9rem;\n  white-space: pre-wrap;\n}\n.said > b {\n  color: var(--tone);\n}\n\n:root:has(.queue[open]) {\n  overflow: hidden;\n}\n.queue[open] {\n  display: grid;\n  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);\n  width: 100%;\n  max-width: none;\n  height: 100%;\n  max-height: none;\n  margin: 0;\n  padding: 0;\n  border: 0;\n  background: var(--page);\n  color: inherit;\n}\n.queue > * {\n  padding: 0.7rem max(0.6rem, 50% - 37rem);\n}\n.queue > .bar {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.4rem;\n  align-items: center;\n  justify-content: end;\n  background: var(--card);\n  box-shadow: 0 0 0 1px var(--line);\n}\n.queue :is(.tally, .keys) {\n  flex: 1;\n}\n.queue .bar > .blocker {\n  flex-basis: 100%;\n}\nkbd {\n  margin-left: 0.6rem;\n  padding: 0 0.35rem;\n  border: 1px solid var(--line);\n  border-radius: 4px;\n  font: var(--mono);\n}\nkbd:first-child {\n  margin-left: 0;\n}\n.sheet {\n  display: grid;\n  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);\n  gap: 0.7rem 1.2rem;\n  place-content: start;\n  align-items: start;\n  overflow: auto;\n}\n.reading .turn {\n  scroll-margin: 0.7rem;\n  background: var(--card);\n}\n.reading > .message,\n.reading > .fold .message:not([data-kind='user'], [data-kind='other']) {\n  background: var(--card);\n}\n.asking {\n  position: sticky;\n  top: 0;\n}\n\n@media (width < 52rem) {\n  .sheet {\n    grid-template-columns: minmax(0, 1fr);\n  }\n  .asking {\n    position: static;\n  }\n  .queue h2 {\n    flex: 1;\n  }\n  .queue .tally {\n    flex-basis: 100%;\n    order: 1;\n    margin: 0;\n  }\n  .queue .keys {\n    display: none;\n  }\n}\n";

// src/reports/html/shell.ts
import { createHash } from "node:crypto";

// src/reports/html/page/styles/base.css
var base_default = ":root {\n  color-scheme: light dark;\n  --page: light-dark(#f6f7f9, #0e1116);\n  --card: light-dark(#fff, #161b22);\n  --line: light-dark(#d9dee5, #30363d);\n  --text: light-dark(#1c2128, #e6edf3);\n  --muted: light-dark(#59636e, #9ba5b0);\n  --accent: light-dark(#0b62d6, #6cb0ff);\n  --passed: light-dark(#17753a, #56d07a);\n  --failed: light-dark(#c9222e, #ff8079);\n  --unscored: light-dark(#8f5f00, #e3b341);\n  --found: light-dark(#ffe58a, #6b5410);\n  --hover: color-mix(in srgb, var(--muted) 7%, transparent);\n  --mono: 0.9em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;\n  background: var(--page);\n  color: var(--text);\n  font:\n    15px/1.5 system-ui,\n    sans-serif;\n}\n[data-status] {\n  --tone: var(--muted);\n  --wash: color-mix(in srgb, var(--tone) 9%, transparent);\n}\n[data-status='PASSED'] {\n  --tone: var(--passed);\n}\n[data-status='FAILED'] {\n  --tone: var(--failed);\n}\n[data-status='NOT_EVALUATED'],\n[data-status='EXCUSED'] {\n  --tone: var(--unscored);\n}\n\n* {\n  box-sizing: border-box;\n  min-width: 0;\n  margin: 0;\n}\nmain {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 1.4rem;\n  max-width: 76rem;\n  margin: auto;\n  padding: 1.5rem 1rem 4rem;\n  overflow-wrap: anywhere;\n}\nheader {\n  display: flex;\n  gap: 0.9rem;\n}\nheader > div {\n  flex: 1;\n}\n.facts > span {\n  display: inline-block;\n}\nnav {\n  display: flex;\n  gap: 1rem;\n}\nheader .mark {\n  font-size: 1.5rem;\n}\nh1 {\n  font-size: 1.6rem;\n  line-height: 1.4;\n}\nh1 span {\n  font-weight: 400;\n}\nh2 {\n  font-size: 1.1rem;\n}\nh3 {\n  font-size: 1rem;\n}\nb,\nh1,\nh2,\nh3 {\n  font-weight: 600;\n}\np,\npre,\nblockquote {\n  white-space: pre-wrap;\n}\np:empty,\n.stack:empty,\n.chips:empty {\n  display: none;\n}\nul,\nol {\n  padding: 0;\n  list-style: none;\n}\ncode,\npre,\n.code p,\n.tree,\n.differences p,\n.paths tbody {\n  font: var(--mono);\n  line-height: 1.6;\n}\npre {\n  max-height: 24rem;\n  padding: 0.5rem 0.75rem;\n  border-radius: 6px;\n  overflow: auto;\n  background: var(--page);\n}\nblockquote {\n  padding-left: 0.6rem;\n  border-left: 2px solid var(--line);\n  color: var(--muted);\n}\nbutton,\ninput,\nselect {\n  padding: 0.4rem 0.75rem;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--card);\n  color: inherit;\n  font: inherit;\n}\nbutton,\nsummary {\n  cursor: pointer;\n}\nbutton:hover {\n  border-color: var(--muted);\n}\nbutton[aria-pressed='true'] {\n  border-color: var(--accent);\n  box-shadow: inset 0 0 0 1px var(--accent);\n}\na,\nbutton.plain {\n  color: var(--accent);\n  text-decoration: underline;\n  text-decoration-color: color-mix(in srgb, var(--accent) 40%, transparent);\n  text-underline-offset: 0.15em;\n}\nbutton.plain {\n  padding: 0;\n  border: 0;\n  background: none;\n  text-align: left;\n}\nmark {\n  border-radius: 2px;\n  background: var(--found);\n  color: var(--text);\n}\nselect:disabled {\n  opacity: 0.6;\n}\n:focus-visible {\n  outline: 2px solid var(--accent);\n  outline-offset: 1px;\n}\nsection:focus-visible {\n  outline: none;\n}\nsection,\nsummary {\n  scroll-margin-top: 0.75rem;\n}\n\n.muted,\n.preview {\n  color: var(--muted);\n}\n.clamp {\n  display: block;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.label {\n  display: block;\n  color: var(--muted);\n  font-size: 0.8rem;\n}\n.stack > * + * {\n  margin-top: 0.6rem;\n}\n.tight > * + * {\n  margin-top: 0.3rem;\n}\n.line {\n  display: flex;\n  gap: 0.5rem;\n  align-items: baseline;\n}\n.line > :not(.clamp) {\n  flex: none;\n}\n.spread {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0 1rem;\n  align-items: baseline;\n  justify-content: space-between;\n}\n.card {\n  border: 1px solid var(--line);\n  border-radius: 8px;\n  background: var(--card);\n}\n.rows > * + * {\n  border-top: 1px solid var(--line);\n}\n.fold > summary {\n  width: fit-content;\n  color: var(--muted);\n}\n.fold[open] > summary {\n  margin-bottom: 0.3rem;\n}\n.mark {\n  display: inline-grid;\n  flex: none;\n  place-content: center;\n  width: 1.5em;\n  height: 1.5em;\n  border-radius: 50%;\n  background: var(--tone);\n  color: var(--card);\n  font-size: 0.75rem;\n  font-weight: 700;\n  line-height: 1;\n}\n.filters,\n.choices,\n.chips {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.4rem;\n  align-items: center;\n}\n.chip {\n  display: inline-block;\n  padding: 0.05rem 0.5rem;\n  border-radius: 6px;\n  background: var(--wash);\n  color: var(--text);\n  font-size: 0.82rem;\n}\n.chip b {\n  color: var(--tone);\n}\n.chip.tag {\n  background: none;\n  box-shadow: inset 0 0 0 1px var(--line);\n  color: var(--muted);\n}\n.blocker {\n  padding: 0.1rem 0 0.1rem 0.75rem;\n  border-left: 3px solid var(--tone);\n}\n\n@media (width < 44rem) {\n  main {\n    gap: 1.1rem;\n    padding: 1rem 0.6rem 3rem;\n  }\n  h1 {\n    font-size: 1.25rem;\n  }\n}\n";

// src/reports/html/page/styles/case.css
var case_default = ".body {\n  padding: 0.6rem 0.9rem 1.1rem 2.75rem;\n}\n.body > .blocker,\n.body > .blocker + * {\n  margin-top: 0.9rem;\n}\n.marked > li {\n  display: flex;\n  gap: 0.5rem;\n  align-items: baseline;\n  margin-top: 0.3rem;\n}\n.marked .mark {\n  font-size: 0.6rem;\n}\n.differences b {\n  color: var(--failed);\n}\n.turn,\n.runs {\n  padding: 0.55rem 0.85rem;\n  border: 1px solid var(--line);\n  border-radius: 8px;\n}\n.timing {\n  margin-left: auto;\n  font-size: 0.85rem;\n}\n:is(.turn, .step, .branch)[open] > summary .preview {\n  display: none;\n}\n\n/* These summaries hold blocks, beside which the browser's own marker cannot stand. */\n:is(.turn, .step, .branch) > summary {\n  position: relative;\n  display: block;\n  padding-left: 1rem;\n}\n:is(.turn, .step, .branch) > summary::before {\n  position: absolute;\n  left: 0.15rem;\n  color: var(--muted);\n  content: '\u203A' / '';\n}\n:is(.turn, .step, .branch)[open] > summary::before {\n  rotate: 90deg;\n}\n:is(.step, .branch) > summary:hover {\n  background: var(--hover);\n}\n.step > summary {\n  padding-block: 0.15rem;\n  border-radius: 6px;\n  font-size: 0.95rem;\n}\n.stretch > .steps {\n  margin-left: 0.3rem;\n  padding-left: 0.3rem;\n  border-left: 1px solid var(--line);\n}\n.message {\n  margin-block: 0.3rem;\n  padding: 0.35rem 0.75rem;\n  border-radius: 6px;\n  background: var(--page);\n}\n.message[data-kind='user'] {\n  background: color-mix(in srgb, var(--accent) 8%, transparent);\n}\n.message[data-kind='other'] {\n  padding-block: 0;\n  padding-left: 1rem;\n  background: none;\n}\n.values {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 0.3rem 1rem;\n  margin: 0.1rem 0 0.5rem 1rem;\n  padding: 0.4rem 0.6rem;\n  border-radius: 6px;\n  background: var(--page);\n}\n.tree .tree {\n  margin-left: 0.35rem;\n  padding-left: 0.3rem;\n  border-left: 1px solid var(--line);\n  font-size: 1em;\n}\n.tree > p {\n  padding-left: 1rem;\n}\n.branch > summary {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.key {\n  font-weight: 600;\n}\n.leaf:not([data-type='string'], [data-type='object']) {\n  color: var(--accent);\n}\n.score > summary {\n  display: block;\n}\n.score > summary > .chip::after {\n  display: inline-block;\n  margin-left: 0.4rem;\n  content: '\u203A' / '';\n}\n.score[open] > summary > .chip::after {\n  rotate: 90deg;\n}\n.score[open] {\n  flex-basis: 100%;\n}\n\n.compare,\n.columns {\n  display: grid;\n  grid-auto-columns: minmax(0, 1fr);\n  grid-auto-flow: column;\n  gap: 0.4rem;\n}\n.side {\n  padding: 0.4rem 0.75rem;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n}\n.side > p {\n  max-height: 16rem;\n  overflow: auto;\n}\n/* A word that differs need not be wrong, so it has neither of the verdict's colours. */\ndel,\nins {\n  border-radius: 2px;\n  background: color-mix(in srgb, var(--accent) 16%, transparent);\n  font-weight: 600;\n  text-decoration: none;\n}\n\n.headings {\n  align-items: start;\n  padding-bottom: 0.3rem;\n}\n.unlike,\n.alike {\n  padding-top: 0.3rem;\n  border-top: 1px solid var(--line);\n}\n.alike > summary {\n  margin-inline: auto;\n}\n.parting {\n  padding: 0.15rem 0.75rem;\n  border-radius: 6px;\n  background: var(--accent);\n  color: var(--card);\n  font-weight: 600;\n  text-align: center;\n}\n.parting + .unlike {\n  border-top: 0;\n}\n.paths {\n  width: 100%;\n  border-radius: 6px;\n  background: var(--page);\n  table-layout: fixed;\n}\n.paths :is(th, td) {\n  padding: 0.1rem 0.5rem;\n  text-align: left;\n  vertical-align: top;\n}\n.paths thead th {\n  color: var(--muted);\n  font-size: 0.8rem;\n  font-weight: 400;\n}\n\n@media (width < 44rem) {\n  .body {\n    padding: 0.5rem 0.5rem 0.8rem;\n    font-size: 0.93rem;\n  }\n  .turn,\n  .runs {\n    padding-inline: 0.45rem;\n  }\n  .line > .timing {\n    flex: 0 1 auto;\n  }\n  .turn:not([open]) .timing {\n    display: none;\n  }\n  .values {\n    margin-left: 0;\n    padding-inline: 0.3rem;\n  }\n  .compare,\n  .columns {\n    grid-auto-flow: row;\n  }\n  .columns > :empty {\n    display: none;\n  }\n  .paths :is(th, td) {\n    padding-inline: 0.25rem;\n  }\n}\n";

// src/reports/html/page/styles/list.css
var list_default = ".filters:has(> .choices) {\n  column-gap: 1.2rem;\n}\n.filters input {\n  flex: 1 1 20rem;\n}\n.filters select {\n  flex: 0 1 14rem;\n}\n.empty {\n  padding: 2rem;\n  text-align: center;\n}\n.rows > button.plain,\n.rows > li > button.plain {\n  width: 100%;\n  padding: 0.45rem 0.9rem;\n  text-align: center;\n}\n\n.case > summary {\n  display: grid;\n  grid-template-columns: auto fit-content(20rem) minmax(0, 1fr) auto auto auto;\n  gap: 0 0.7rem;\n  align-items: baseline;\n  padding: 0.5rem 0.9rem;\n}\n.case > summary::after {\n  grid-area: 1 / -2;\n  color: var(--muted);\n  content: '\u203A' / '';\n}\n.case[open] > summary::after {\n  rotate: 90deg;\n}\n.case > summary:hover,\n.case[open] > summary {\n  background: var(--hover);\n}\n.name {\n  min-width: min(var(--longest-name) * 1ch, 20rem);\n  font-weight: 600;\n}\n.reason,\n.excerpt {\n  display: flex;\n  gap: 0.5rem;\n  font-size: 0.92rem;\n}\n:is(.reason, .excerpt) > .muted {\n  flex: none;\n}\n.excerpt {\n  grid-column: 3 / -1;\n  font-size: 0.85rem;\n}\n\n.brief {\n  margin-left: 0.4rem;\n  font-size: 0.85rem;\n}\n.time {\n  grid-area: 1 / -3;\n  font-size: 0.85rem;\n  white-space: nowrap;\n}\n.trend {\n  margin-right: 0.3rem;\n}\n.time > :last-child {\n  display: inline-block;\n  min-width: 3.8rem;\n  text-align: right;\n}\n.signs > * {\n  color: var(--tone);\n  font-weight: 700;\n}\n\n@media (width < 60rem) {\n  .case > summary {\n    grid-template-columns: auto minmax(0, 1fr) auto auto;\n    padding-inline: 0.6rem;\n  }\n  .case > summary > :is(.reason, .chips, .excerpt) {\n    grid-column: 2 / -1;\n  }\n  .name {\n    min-width: 0;\n  }\n  .reason:empty {\n    display: none;\n  }\n  :is(.reason, .excerpt) > .clamp,\n  .example.clamp {\n    display: -webkit-box;\n    -webkit-box-orient: vertical;\n    -webkit-line-clamp: 2;\n    white-space: normal;\n  }\n}\n@media (width < 44rem) {\n  /* With smaller letters, iOS zooms in on the field. */\n  .filters input,\n  .filters select {\n    font-size: 16px;\n  }\n  /* The name needs the room, and each turn has its own time. */\n  .time > :last-child {\n    display: none;\n  }\n  .filters select {\n    flex: 1 1 8rem;\n  }\n  .filters button {\n    padding-inline: 0.5rem;\n    font-size: 0.85rem;\n  }\n}\n";

// src/reports/html/page/styles/overview.css
var overview_default = ".tiles {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));\n  gap: 0.6rem;\n}\n.tiles > button {\n  display: flex;\n  flex-direction: column;\n  padding: 0.7rem 0.85rem 0.5rem;\n  border-radius: 8px;\n  font-size: 0.9rem;\n  text-align: left;\n}\n.tally {\n  display: flex;\n  flex: 1;\n  flex-wrap: wrap;\n  align-content: start;\n  gap: 0 0.7rem;\n  font-size: 0.85rem;\n}\n.tally [data-status] {\n  color: var(--tone);\n}\n.plot {\n  position: relative;\n  display: flex;\n  gap: 2px;\n  height: 2rem;\n  margin-top: 1.4rem;\n  border-bottom: 1px solid var(--line);\n}\n.bin {\n  display: flex;\n  flex: 1;\n  flex-direction: column-reverse;\n}\n.bin > span {\n  min-height: 2px;\n  background: var(--tone);\n}\n.threshold {\n  position: absolute;\n  inset-block: -1rem -3px;\n  border-left: 1px dashed var(--text);\n}\n.threshold > span {\n  position: absolute;\n  top: 0;\n  padding-inline: 0.3rem;\n  color: var(--muted);\n  font-size: 0.75rem;\n  line-height: 1;\n  white-space: nowrap;\n}\n.threshold[data-side='left'] > span {\n  right: 0;\n}\n.axis {\n  font-size: 0.75rem;\n}\n\n.cause {\n  display: grid;\n  grid-template-columns: auto minmax(0, 1fr);\n  gap: 0 0.7rem;\n  align-items: baseline;\n  padding: 0.45rem 0.9rem;\n}\n.cause:has(> button:hover),\n.cause:has([aria-pressed='true']) {\n  background: var(--hover);\n}\n.cause:has([aria-pressed='true']) {\n  box-shadow: inset 3px 0 var(--accent);\n}\n.cause > button {\n  display: flex;\n  gap: 1rem;\n  align-items: baseline;\n  padding: 0;\n  border: 0;\n  background: none;\n  box-shadow: none;\n  font-weight: 600;\n  text-align: left;\n}\n.cause > button::after {\n  color: var(--muted);\n  font-weight: 400;\n  content: '\u203A' / '';\n}\n.cause > button > :first-child {\n  flex: 1;\n}\n.cause > button:hover {\n  color: var(--accent);\n}\n.cause code {\n  font-weight: inherit;\n}\n.example {\n  grid-column: 2;\n  font-size: 0.88rem;\n}\n.share {\n  display: flex;\n  flex: 0 0 9rem;\n  height: 0.45rem;\n  border-radius: 3px;\n  background: var(--hover);\n}\n.share > span {\n  min-width: 3px;\n  border-radius: inherit;\n  background: var(--tone);\n}\n\n.review,\n.next > li {\n  padding: 0.55rem 0.9rem;\n}\n.review[data-status] {\n  border-left: 3px solid var(--tone);\n}\n.review .preview {\n  margin-left: 0.5rem;\n}\n.review [open] .preview {\n  display: none;\n}\n.entry,\n.blocks,\n.scrolls {\n  margin-left: 1rem;\n}\n.entry > p:not(:empty) {\n  display: inline;\n}\n.entry > .apart:not(:empty) {\n  display: block;\n}\n.scrolls {\n  margin-top: 0.4rem;\n  overflow-x: auto;\n}\n.scrolls table {\n  border-collapse: collapse;\n  white-space: nowrap;\n}\n.scrolls :is(th, td) {\n  padding: 0.1rem 1.2rem 0.1rem 0;\n  text-align: left;\n}\n.scrolls th {\n  color: var(--muted);\n  font-weight: 400;\n}\n.scrolls .number {\n  text-align: right;\n}\n.next pre {\n  user-select: all;\n}\n\n@media (width < 44rem) {\n  .tiles {\n    display: flex;\n    overflow-x: auto;\n    padding: 3px;\n  }\n  .tiles > button {\n    flex: 0 0 14rem;\n  }\n  .cause {\n    padding-inline: 0.6rem;\n  }\n  .share {\n    display: none;\n  }\n}\n";

// src/reports/html/shell.ts
var hashOf = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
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
  const labelling = labellingView(outline.results.cases);
  yield* renderPage({
    title: `${outline.title}: ${outline.detail}`,
    ...labelling ? { script: main_browser_default, ownStyle: labelling_default } : { script: main_browser_default2 },
    data: { ...reportView(outline), labelling }
  });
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

export {
  renderPage,
  embeddable,
  runView,
  expectationsOf,
  problemView,
  renderSummary,
  renderSections,
  report
};
