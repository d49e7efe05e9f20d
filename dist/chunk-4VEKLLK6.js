import {
  usesColor
} from "./chunk-Q3BFFFWW.js";
import {
  renderProblems
} from "./chunk-WZW34PB3.js";
import {
  printable,
  withoutCommands
} from "./chunk-FYRELAWK.js";

// src/cli/exit-codes.ts
var EXIT = { passed: 0, failed: 1, error: 2, interrupted: 130 };

// src/cli/print.ts
import picocolors from "./vendor/picocolors.js";
function print(...lines) {
  process.stdout.write(withoutCommands(lines.map((line) => `${printable(line)}
`).join("")));
}
function printProblems(problems) {
  process.stdout.write(renderProblems(problems, { color: usesColor }));
}
function printDiff(diff) {
  const { green, red, cyan } = picocolors.createColors(usesColor);
  const paints = { "+": green, "-": red, "@": cyan };
  const lines = withoutCommands(printable(diff)).split("\n");
  process.stdout.write(lines.map((line) => paints[line.charAt(0)]?.(line) ?? line).join("\n"));
}
var quoted = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

export {
  EXIT,
  print,
  printProblems,
  printDiff,
  quoted
};
