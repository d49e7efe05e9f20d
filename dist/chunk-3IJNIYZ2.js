// src/lib/wording.ts
var clip = (text, length) => text.length <= length ? text : `${text.slice(0, length - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
var clipStart = (text, length) => text.length <= length ? text : `\u2026${text.slice(1 - length).replace(new RegExp("^\\p{Cs}", "u"), "")}`;
var capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
var count = (number, noun) => `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;
var listSome = (items, most) => items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");

export {
  clip,
  clipStart,
  capitalized,
  count,
  listSome
};
