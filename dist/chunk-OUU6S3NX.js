import {
  terminalWidth,
  usesColor
} from "./chunk-Q3BFFFWW.js";
import {
  colorsFor,
  joinBlocks,
  layOut
} from "./chunk-WZW34PB3.js";
import {
  plainText,
  tableLines
} from "./chunk-YHIYA6ID.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  isError
} from "./chunk-I4S5G36R.js";
import {
  count,
  listSome
} from "./chunk-NUTUI7WN.js";

// src/commands/compare/reports/terminal.ts
var PAINTS = { better: "green", worse: "red", "cannot tell": "bold", "not ranked": "yellow" };
function printComparison(outline, audience) {
  const [color, width] = [usesColor, terminalWidth()];
  const { title, facts, problems, findings, notes, tables, disputes } = outline;
  const colors = colorsFor(color);
  const wrapped = (text, indent) => layOut([{ depth: 0, label: "", text }], indent, width, colors);
  const names = disputes.map(({ name }) => oneLine(name));
  const blocks = [
    ...[tables.metrics, tables.paid, tables.variants].map(tableLines),
    notes.flatMap((note) => wrapped(note, 0)).map(colors.dim),
    names.length > 0 ? wrapped(`They disagree on ${count(names.length, "case")}: ${listSome(names, 8)}`, 0) : [],
    ...findings.map(({ outcome, label, text }) => [colors[PAINTS[outcome]](label), ...wrapped(text, 1)]),
    [colors.bold(oneLine(plainText(title))) + (facts.length > 0 ? colors.dim(` (${facts.join(", ")})`) : "")]
  ];
  audience.stop();
  audience.tell(problems.toSorted((a, b) => Number(isError(a)) - Number(isError(b))));
  process.stdout.write(`
${[...joinBlocks(blocks)].join("")}`);
}

export {
  printComparison
};
