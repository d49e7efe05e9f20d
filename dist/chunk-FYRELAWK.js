// src/lib/plain-text.ts
var UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;
var printable = (text) => text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
var oneLine = (text) => printable(text).replace(/\s+/g, " ").trim();
var withoutCommands = (text) => text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
var hang = (label, text) => label + text.replaceAll("\n", `
${" ".repeat(label.length)}`);
function fill(words, width) {
  const lines = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last === void 0 || last.length + 1 + word.length > width) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines.join("\n");
}
var wrap = (text, width) => text.split("\n").map((line) => fill(line.split(" "), width)).join("\n");

export {
  printable,
  oneLine,
  withoutCommands,
  hang,
  fill,
  wrap
};
