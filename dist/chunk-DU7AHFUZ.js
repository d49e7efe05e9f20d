import {
  distinct
} from "./chunk-5235OBWG.js";

// src/review/weakening/differences.ts
var together = (parts) => ({
  findings: distinct(parts.flatMap(({ findings = [] }) => findings)),
  gaps: distinct(parts.flatMap(({ gaps = [] }) => gaps)),
  notCompared: distinct(parts.flatMap(({ notCompared = [] }) => notCompared)),
  mustBeIntact: parts.some(({ mustBeIntact }) => mustBeIntact)
});

export {
  together
};
