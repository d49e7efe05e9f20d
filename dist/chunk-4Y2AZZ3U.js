// src/core/paths.ts
import { dirname, relative, resolve, sep } from "node:path";
var shownPath = (path) => relative(".", path).replaceAll(sep, "/") || ".";
function foldersUpFrom(folder) {
  const here = resolve(folder);
  return dirname(here) === here ? [here] : [here, ...foldersUpFrom(dirname(here))];
}

export {
  shownPath,
  foldersUpFrom
};
