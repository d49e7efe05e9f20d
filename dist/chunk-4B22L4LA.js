import {
  refKey,
  refOf
} from "./chunk-YHIYA6ID.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";

// src/text/case-names.ts
function refNamer(all) {
  const shared = new Set(
    groupBy(all, ({ id }) => id).flatMap(
      ([first, ...rest]) => rest.some(({ file }) => file !== first.file) ? first.id : []
    )
  );
  return (ref) => shared.has(ref.id) ? refKey(ref) : ref.id;
}
function caseNamer(cases) {
  const nameOfRef = refNamer(cases.map(refOf));
  return (anyCase) => nameOfRef(refOf(anyCase));
}

export {
  refNamer,
  caseNamer
};
