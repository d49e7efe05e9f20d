import {
  AMPLE,
  TIGHT,
  blockerLines,
  causesOf,
  explanationsOf,
  nextSteps,
  spendingSection,
  structureLines,
  trendNote
} from "./chunk-NJEFH3IL.js";
import {
  headlineOf
} from "./chunk-52JZU4FW.js";
import {
  SUMMARY_FILE,
  plainText,
  sectionLines,
  tableLines
} from "./chunk-YHIYA6ID.js";
import {
  bySet,
  countCases,
  metricsOf
} from "./chunk-3QT2SQOP.js";
import {
  barOfRun,
  formatScore,
  formatThreshold,
  isGating,
  scoreText,
  statusText,
  valueOf
} from "./chunk-LNLC6BHV.js";
import {
  fill,
  hang,
  oneLine,
  printable,
  withoutCommands,
  wrap
} from "./chunk-FYRELAWK.js";
import {
  formatPlace,
  isError
} from "./chunk-I4S5G36R.js";
import {
  clip,
  count,
  listSome
} from "./chunk-NUTUI7WN.js";

// src/reports/terminal/style.ts
import picocolors from "./vendor/picocolors.js";
var colorsFor = (color) => picocolors.createColors(color);
var STATUS_COLORS = { PASSED: "green", FAILED: "red", NOT_EVALUATED: "yellow" };
var paintStatus = (status, colors) => colors.bold(colors[STATUS_COLORS[status]](status));
var gatingScores = (result) => metricsOf(result).filter((metric) => isGating(metric) && metric.threshold !== null).map((metric) => `${oneLine(metric.name)} ${scoreText(metric.score, metric)}`);
function layOut(lines, indent, width, colors) {
  const paints = { wrong: colors.red, aside: colors.dim, verbatim: colors.dim };
  return lines.flatMap(({ depth, label, text, tone }) => {
    const start = "  ".repeat(indent + depth) + label;
    const room = tone === "verbatim" ? Infinity : width - start.length;
    return hang(start, wrap(printable(text), room)).split("\n").map((line) => tone ? paints[tone](line.trimEnd()) : line.trimEnd());
  });
}

// src/reports/terminal/terminal.ts
import { join } from "node:path";

// src/reports/terminal/details.ts
var asPython = (number) => /^-?\d+$/.test(number) ? `${number}.0` : number;
function metricLine({ name, score, threshold }) {
  const value = valueOf(score);
  return [
    `Metric: ${oneLine(name)}`,
    `Status: ${score.status}`,
    `Score: ${value === null ? "None" : asPython(formatScore(value, threshold))}`,
    `Threshold: ${threshold === null ? "None" : asPython(formatThreshold(threshold))}`
  ].join(", ");
}
function scoreLines(label, score, bar, depth) {
  const status = valueOf(score) === null ? "" : `, ${statusText(score.status)}`;
  return [{ depth, label: "", text: `${label}: ${scoreText(score, bar)}${status}` }];
}
function evidenceLines(score, depth) {
  if (!("value" in score)) return [];
  const parts = Object.entries(score.breakdown ?? {}).map(([name, value]) => `${name} ${formatScore(value)}`);
  return [
    ...[!score.calls && !score.differences && score.reason, parts.join(", ")].flatMap(
      (text) => text ? [{ depth, label: "", text }] : []
    ),
    ...structureLines(score, depth, AMPLE)
  ];
}
function runLines(score, bar, depth) {
  if (score.turns.length === 1 && score.turns[0]) {
    const ofTurn = evidenceLines(score.turns[0], depth);
    return ofTurn.length > 0 ? ofTurn : evidenceLines(score, depth);
  }
  return [
    ...evidenceLines(score, depth),
    ...score.turns.flatMap((turn, index) => [
      ...scoreLines(`Turn ${index + 1}`, turn, bar, depth),
      ...evidenceLines(turn, depth + 1)
    ])
  ];
}
var printedLines = (score, depth) => "printed" in score && score.printed ? [{ depth, label: "Printed: ", text: score.printed.trimEnd(), tone: "verbatim" }] : [];
var detailsOf = (result) => metricsOf(result).map((metric) => ({
  heading: metricLine(metric),
  lines: result.runs.flatMap((run, index) => {
    const score = run.read().scores[metric.name];
    if (!score) return [];
    const bar = barOfRun(metric);
    if (result.runs.length === 1) return [...runLines(score, bar, 0), ...printedLines(score, 0)];
    return [
      ...scoreLines(`Run ${index + 1}`, score, bar, 0),
      ...runLines(score, bar, 1),
      ...printedLines(score, 1)
    ];
  })
}));

// src/reports/terminal/page.ts
var paragraph = (text, indent, { width, colors }) => layOut([{ depth: 0, label: "", text }], indent, width, colors);
var caseHeading = (result, { colors, outline }) => `${paintStatus(result.status, colors)} ${colors.bold(oneLine(outline.nameOf(result)))}`;

// src/reports/terminal/sections.ts
var LONGEST_HANGING_LABEL = 28;
var linesOf = ({ label, text, snippet }) => [
  ...label.length > LONGEST_HANGING_LABEL ? [
    { depth: 0, label: "", text: label },
    { depth: 1, label: "", text }
  ] : [{ depth: 0, label, text }],
  ...snippet ? [
    { depth: 1, label: "", text: snippet.caption },
    { depth: 2, label: "", text: snippet.json, tone: "verbatim" }
  ] : []
];
function sectionBlock(section, { colors, width }) {
  const { title, noun, entries, mostInLog = Infinity } = section;
  const lines = sectionLines({ ...section, entries: entries.slice(0, mostInLog) }).flatMap(linesOf);
  const rest = entries.length - mostInLog;
  return [
    colors.bold(oneLine(plainText(title))),
    ...layOut(lines, 1, width, colors),
    ...rest > 0 ? [colors.dim(`  ${SUMMARY_FILE} has ${count(rest, `further ${noun}`)}.`)] : []
  ];
}
var tableBlock = ({ table }) => (table ? tableLines(table) : []).map((line) => `  ${line}`);

// src/reports/terminal/what-blocks.ts
var LINES_OF_EVIDENCE = 110;
var MOST_LISTED = 25;
var MOST_CASES_NAMED = 20;
var MOST_CASES_QUOTED = 3;
var LONGEST_LISTED_BRIEF = 80;
function blockerBlock(blocker, lead, page) {
  const { colors, width } = page;
  const place = blocker.kind === "fault" ? blocker.fault.place : blocker.place;
  return [
    ...paragraph(lead + headlineOf(blocker), 1, page),
    ...place ? [colors.dim(`    at ${oneLine(formatPlace(place))}`)] : [],
    ...layOut(blockerLines(blocker, TIGHT), 2, width, colors)
  ];
}
function otherCases({ occurrences: [example, ...others] }, page) {
  const { nameOf } = page.outline;
  if (others.length <= MOST_CASES_QUOTED && others.some(({ brief }) => brief !== example.brief))
    return others.flatMap(({ result, brief }) => paragraph(`Also ${nameOf(result)}: ${brief}`, 1, page));
  const names = others.map(({ result }) => oneLine(nameOf(result)));
  return paragraph(`Also ${listSome(names, MOST_CASES_NAMED)}`, 1, page);
}
function heading(explanation, page) {
  const { cause, result } = explanation;
  const { colors, outline } = page;
  const trend = trendNote(explanation, outline);
  const note = trend ? ` (${trend})` : "";
  if (cause)
    return `${paintStatus(cause.status, colors)} ${colors.bold(oneLine(plainText(cause.title)))}${note}`;
  if (result?.status === "PASSED")
    return `${colors.bold(colors.yellow("EXCUSED"))} ${colors.bold(oneLine(outline.nameOf(result)))}${note}`;
  if (result) return caseHeading(result, page) + note;
  return `${colors.bold(colors.red("BLOCKED"))} ${colors.bold("the run as a whole")}`;
}
function inFull(explanation, page) {
  const { cause, result } = explanation;
  const lead = cause && result ? `For example ${page.outline.nameOf(result)}: ` : "";
  return [
    heading(explanation, page),
    ...cause?.note ? paragraph(cause.note, 1, page) : [],
    ...explanation.blockers().flatMap((blocker) => blockerBlock(blocker, lead, page)),
    ...cause ? otherCases(cause, page) : []
  ];
}
function listedLine({ causes }, { outline }) {
  const { title, predicate, occurrences } = causes[0];
  const names = occurrences.map(({ result }) => outline.nameOf(result));
  const namesakes = outline.causes.filter((cause) => plainText(cause.predicate) === plainText(predicate));
  const example = namesakes.length > 1 ? ` (${clip(occurrences[0].brief, LONGEST_LISTED_BRIEF)})` : "";
  if (names.length > 1) return `${plainText(title)}${example}: ${listSome(names, MOST_CASES_QUOTED)}`;
  const more = causes.length > 1 ? `, and has ${count(causes.length - 1, "more failure")}` : "";
  return `${names[0]} ${plainText(predicate)}${example}${more}`;
}
function listed(rest, page) {
  const lines = rest.slice(0, MOST_LISTED).map((explanation) => listedLine(explanation, page));
  const unlisted = rest.length > MOST_LISTED ? [`And ${(rest.length - MOST_LISTED).toLocaleString("en-US")} more.`] : [];
  return [
    `${page.colors.bold("More that blocks")} ${page.colors.dim("(--print-detailed-results explains every case)")}`,
    ...[...lines, ...unlisted].flatMap((line) => paragraph(oneLine(line), 1, page))
  ];
}
function* whatBlocks(page, { all }) {
  const rest = [];
  let lines = 0;
  for (const explanation of explanationsOf(page.outline)) {
    const isFault = explanation.causes.every(({ status }) => status === "NOT_EVALUATED");
    if (all || !explanation.result || lines < LINES_OF_EVIDENCE * (isFault ? 2 : 1)) {
      const block = inFull(explanation, page);
      lines += block.length + 1;
      yield block;
    } else rest.push(explanation);
  }
  if (rest.length > 0) yield listed(rest, page);
}

// src/reports/terminal/terminal.ts
var SEVERITY_COLORS = { error: "red", warning: "yellow", notice: "cyan" };
function* joinBlocks(blocks) {
  let gap = "";
  for (const lines of blocks) {
    if (lines.length === 0) continue;
    yield withoutCommands(`${gap}${lines.join("\n")}
`);
    gap = "\n";
  }
}
function problemLines({ severity, place, message, detail }, colors) {
  const where = place ? `${oneLine(formatPlace(place))}: ` : "";
  const text = printable(message).replaceAll("\n", "\n  ");
  return [
    `${colors.bold(colors[SEVERITY_COLORS[severity]](severity))} ${where}${text}`,
    ...detail ? [colors.dim(hang("    ", printable(detail).trimEnd()))] : []
  ];
}
var renderProblems = (problems, { color }) => [...joinBlocks([problems.flatMap((problem) => problemLines(problem, colorsFor(color)))])].join("");
function passLines(result, page) {
  const scores = gatingScores(result).map((text, index, all) => index < all.length - 1 ? `${text},` : text);
  const fits = `PASSED ${page.outline.nameOf(result)}  ${scores.join(" ")}`.length <= page.width;
  if (fits) return [`${caseHeading(result, page)}  ${page.colors.dim(scores.join(" "))}`];
  return [caseHeading(result, page), page.colors.dim(hang("  ", fill(scores, page.width - 2)))];
}
var detailLines = (result, page) => [
  caseHeading(result, page),
  ...detailsOf(result).flatMap(({ heading: heading2, lines }) => [
    heading2,
    ...layOut(lines, 1, page.width, page.colors)
  ])
];
function nextBlock(outputDir, page) {
  const { outline, colors } = page;
  const steps = nextSteps(outline).flatMap(({ text, command }) => [
    ...paragraph(plainText(text), 1, page),
    ...command ? [colors.cyan(`    ${command}`)] : []
  ]);
  if (outputDir && outline.causes.length > 0)
    steps.push(`  Every conversation is in ${oneLine(join(outputDir, "report.html"))}`);
  return steps.length > 0 ? [colors.bold("What to do next"), ...steps] : [];
}
var adkSummary = ({ cases }) => [
  "Eval Run Summary",
  ...bySet(cases).flatMap((group) => [
    `${oneLine(group.set.id)}:`,
    `  Tests passed: ${countCases(group, "PASSED")}`,
    `  Tests failed: ${group.cases.length - countCases(group, "PASSED")}`
  ])
];
function verdictLine({ results, title, detail, facts }, colors) {
  const warnings = results.problems.filter(({ severity }) => severity === "warning").length;
  const asides = [
    ...facts.map((fact) => oneLine(plainText(fact))),
    warnings > 0 && count(warnings, "warning")
  ];
  const paint = results.verdict === "passed" ? colors.green : colors.red;
  return `${colors.bold(paint(`${title}: ${detail}`))} ${colors.dim(`(${asides.filter(Boolean).join(", ")})`)}`;
}
var renderTerminal = (outline, options) => joinBlocks(reportBlocks(outline, options));
function* reportBlocks(outline, { color, detailed, passesListed, outputDir, width }) {
  const { results, sections } = outline;
  const page = { outline, colors: colorsFor(color), width };
  for (const problem of results.problems.filter(isError)) yield problemLines(problem, page.colors);
  if (detailed) for (const result of results.cases) yield detailLines(result, page);
  else if (!passesListed)
    yield results.cases.flatMap((result) => result.status === "PASSED" ? passLines(result, page) : []);
  for (const role of ["aside", "context"]) {
    const told = sections.filter((section) => section.role === role && sectionLines(section).length > 0);
    yield* told.map((section) => sectionBlock(section, page));
  }
  yield* whatBlocks(page, { all: detailed });
  yield* sections.map(tableBlock);
  yield nextBlock(outputDir, page);
  if (results.cases.length > 0) yield adkSummary(results);
  yield [verdictLine(outline, page.colors)];
}
function renderCase(outline, result, { color, width }) {
  const { results, blockersOf, trendOf } = outline;
  const alone = {
    ...outline,
    results: { ...results, cases: [result] },
    causes: causesOf([result], blockersOf, trendOf)
  };
  return [...joinBlocks(whatBlocks({ outline: alone, colors: colorsFor(color), width }, { all: true }))].join(
    ""
  );
}
function renderMeasured(outline, { sections, unmeasured }, { color, width }) {
  const { results, blockersOf, trendOf } = outline;
  const causes = causesOf(unmeasured, blockersOf, trendOf);
  const page = { outline: { ...outline, causes }, colors: colorsFor(color), width };
  return joinBlocks([
    ...results.problems.filter(isError).map((problem) => problemLines(problem, page.colors)),
    ...sections.map((section) => [...sectionBlock(section, page), ...tableBlock(section)]),
    ...whatBlocks(page, { all: true }),
    ...spendingSection(results).map((section) => [...sectionBlock(section, page), ...tableBlock(section)])
  ]);
}

export {
  colorsFor,
  paintStatus,
  gatingScores,
  layOut,
  sectionBlock,
  tableBlock,
  joinBlocks,
  renderProblems,
  renderTerminal,
  renderCase,
  renderMeasured
};
