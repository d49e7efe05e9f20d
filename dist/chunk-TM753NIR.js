// src/lib/spelling.ts
import { closest, distance } from "./vendor/fastest-levenshtein.js";
var bare = (word) => word.toLowerCase().replaceAll(/[-_\s]/g, "");
function nearMiss(word, known) {
  if (known.length === 0) return void 0;
  const nearest = closest(bare(word), known.map(bare));
  const allowed = nearest.length <= 5 ? 1 : nearest.length <= 16 ? 2 : 4;
  return distance(bare(word), nearest) <= allowed ? known.find((one) => bare(one) === nearest) : void 0;
}
var LISTED_AT_MOST = 25;
function suggestion(word, known) {
  const likely = nearMiss(word, known);
  if (likely) return `Did you mean "${likely}"?`;
  if (known.length === 0) return "Remove it.";
  const rest = known.length > LISTED_AT_MOST ? ", \u2026" : ".";
  return `Use one of: ${known.slice(0, LISTED_AT_MOST).join(", ")}${rest}`;
}

export {
  nearMiss,
  suggestion
};
