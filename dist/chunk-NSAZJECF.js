import {
  terminalWidth,
  usesColor
} from "./chunk-Q3BFFFWW.js";
import {
  colorsFor,
  joinBlocks,
  sectionBlock,
  tableBlock
} from "./chunk-WZW34PB3.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  isError
} from "./chunk-I4S5G36R.js";

// src/reports/bulletin/terminal.ts
function printBulletin(bulletin, audience) {
  const { title, facts, sections, problems, verdict } = bulletin;
  const page = { colors: colorsFor(usesColor), width: terminalWidth() };
  const { bold, dim, red } = page.colors;
  const finding = bold(verdict === "passed" ? oneLine(title) : red(oneLine(title)));
  const blocks = [
    sections.length > 0 ? [finding] : [],
    ...sections.map((section) => [...sectionBlock(section, page), ...tableBlock(section)]),
    [finding + (facts.length > 0 ? dim(` (${oneLine(facts.join(", "))})`) : "")]
  ];
  audience.stop();
  audience.tell(problems.toSorted((a, b) => Number(isError(a)) - Number(isError(b))));
  process.stdout.write(`
${[...joinBlocks(blocks)].join("")}`);
}

export {
  printBulletin
};
