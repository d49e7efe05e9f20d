import {
  OPTIONS
} from "./chunk-7OOJNVMK.js";

// src/app/merge-options.ts
var { outputDir, baseline, failOnWeakening, printDetailedResults } = OPTIONS;
var MERGE_OPTIONS = { outputDir, baseline, failOnWeakening, printDetailedResults };

export {
  MERGE_OPTIONS
};
