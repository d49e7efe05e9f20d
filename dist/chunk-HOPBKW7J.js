import {
  blockerLines,
  findingLines,
  headlineOf,
  plainText,
  sectionLines,
  tableLines,
  whatBlocks
} from "./chunk-UGGTBNNT.js";
import {
  bySet,
  countCases,
  metricsOf
} from "./chunk-NLSPQDTE.js";
import {
  barOfRun,
  formatScore,
  formatThreshold,
  isGating,
  scoreText,
  statusText,
  valueOf
} from "./chunk-AFGLE7LV.js";
import {
  fill,
  hang,
  oneLine,
  printable,
  withoutCommands,
  wrap
} from "./chunk-FYRELAWK.js";
import {
  count,
  listSome
} from "./chunk-L4SKAEEJ.js";
import {
  formatPlace,
  isError
} from "./chunk-PZSEFPCE.js";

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
    ...[score.reason, parts.join(", ")].flatMap((text) => text ? [{ depth, label: "", text }] : []),
    ...(score.findings ?? []).flatMap((finding) => findingLines(finding, depth))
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

// src/reports/terminal/style.ts
import picocolors from "./vendor/picocolors.js";
var colorsFor = (color) => picocolors.createColors(color);
var STATUS_COLORS = { PASSED: "green", FAILED: "red", NOT_EVALUATED: "yellow" };
var paintStatus = (status, colors) => colors.bold(colors[STATUS_COLORS[status]](status));
var gatingScores = (result) => metricsOf(result).filter((metric) => isGating(metric) && metric.threshold !== null).map((metric) => `${oneLine(metric.name)} ${scoreText(metric.score, metric)}`);
function layOut(lines, indent, width, colors) {
  const paints = { expected: colors.green, actual: colors.red, verbatim: colors.dim };
  return lines.flatMap(({ depth, label, text, tone }) => {
    const start = "  ".repeat(indent + depth) + label;
    const room = tone === "verbatim" ? Infinity : width - start.length;
    return hang(start, wrap(printable(text), room)).split("\n").map((line) => tone ? paints[tone](line.trimEnd()) : line.trimEnd());
  });
}

// src/reports/terminal/terminal.ts
var MOST_CASES_NAMED = 20;
var LONGEST_HANGING_LABEL = 28;
var SEVERITY_COLORS = { error: "red", warning: "yellow", notice: "cyan" };
var paragraph = (text, indent, { width, colors }) => layOut([{ depth: 0, label: "", text }], indent, width, colors);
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
var caseHeading = (result, { colors, nameOf }) => `${paintStatus(result.status, colors)} ${colors.bold(oneLine(nameOf(result)))}`;
function groupHeading(cases, page) {
  const { colors, nameOf } = page;
  if (cases.length === 1) return cases.map((result) => caseHeading(result, page));
  const blocked = colors.bold(colors.red("BLOCKED"));
  if (cases.length === 0) return [`${blocked} ${colors.bold("the run as a whole")}`];
  return [
    `${blocked} ${colors.bold(`${count(cases.length, "case")}, for one reason`)}`,
    ...paragraph(listSome(cases.map(nameOf), MOST_CASES_NAMED), 1, page)
  ];
}
var placeLine = (place, { colors }) => place ? [colors.dim(`    at ${oneLine(formatPlace(place))}`)] : [];
var groupLines = ({ cases, blockers }, page) => [
  ...groupHeading(cases, page),
  ...blockers.flatMap((blocker) => [
    ...paragraph(headlineOf(blocker), 1, page).map(page.colors.bold),
    ...placeLine(blocker.kind === "fault" ? blocker.fault.place : blocker.place, page),
    ...layOut(blockerLines(blocker), 2, page.width, page.colors)
  ])
];
function passLines(result, page) {
  const scores = gatingScores(result).map((text, index, all) => index < all.length - 1 ? `${text},` : text);
  const fits = `PASSED ${page.nameOf(result)}  ${scores.join(" ")}`.length <= page.width;
  if (fits) return [`${caseHeading(result, page)}  ${page.colors.dim(scores.join(" "))}`];
  return [caseHeading(result, page), page.colors.dim(hang("  ", fill(scores, page.width - 2)))];
}
var detailLines = (result, page) => [
  caseHeading(result, page),
  ...detailsOf(result).flatMap(({ heading, lines }) => [
    heading,
    ...layOut(lines, 1, page.width, page.colors)
  ])
];
var sectionBlock = (section, { colors, width }) => [
  colors.bold(oneLine(plainText(section.title))),
  ...layOut(
    sectionLines(section).flatMap(
      ({ label, text }) => label.length > LONGEST_HANGING_LABEL ? [
        { depth: 0, label: "", text: label },
        { depth: 1, label: "", text }
      ] : { depth: 0, label, text }
    ),
    1,
    width,
    colors
  ),
  ...(section.table ? tableLines(section.table) : []).map((line) => `  ${line}`)
];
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
function* reportBlocks(outline, { color, detailed, passesListed, width }) {
  const { results, sections, sharedBlockers, nameOf } = outline;
  const page = { colors: colorsFor(color), width, nameOf };
  for (const problem of results.problems.filter(isError)) yield problemLines(problem, page.colors);
  if (detailed) for (const result of results.cases) yield detailLines(result, page);
  else if (!passesListed)
    yield results.cases.flatMap((result) => result.status === "PASSED" ? passLines(result, page) : []);
  for (const role of ["aside", "context"])
    yield* sections.filter((section) => section.role === role).map((section) => sectionBlock(section, page));
  for (const group of whatBlocks(results.cases, sharedBlockers)) yield groupLines(group, page);
  if (results.cases.length > 0) yield adkSummary(results);
  yield [verdictLine(outline, page.colors)];
}
function renderMeasured({ results, sharedBlockers, nameOf }, { sections, unmeasured }, { color, width }) {
  const page = { colors: colorsFor(color), width, nameOf };
  return joinBlocks([
    ...results.problems.filter(isError).map((problem) => problemLines(problem, page.colors)),
    ...sections.map((section) => sectionBlock(section, page)),
    ...Array.from(whatBlocks(unmeasured, sharedBlockers), (group) => groupLines(group, page))
  ]);
}

export {
  colorsFor,
  paintStatus,
  gatingScores,
  renderProblems,
  renderTerminal,
  renderMeasured
};
