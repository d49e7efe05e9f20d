import {
  IN_FOLDERS,
  findEvalSets,
  splitSelector
} from "./chunk-YZUMRROZ.js";
import {
  expand
} from "./chunk-NVH6INNC.js";

// src/review/weakening/base/find-sets.ts
import { dirname, join, posix as posix2 } from "node:path";
import { isDynamicPattern } from "./vendor/tinyglobby.js";

// src/review/weakening/base/moves.ts
import { readFileSync } from "node:fs";
import { posix } from "node:path";
var MOST_CANDIDATES_READ = 20;
var LEAST_LIKENESS = 0.5;
function sharedEnd({ from, to }) {
  const [a, b] = [from.split("/"), to.split("/")];
  let shared = 0;
  while (shared < Math.min(a.length, b.length) && a.at(-1 - shared) === b.at(-1 - shared)) shared++;
  return shared;
}
var textsIn = (json) => new Set(json?.toString().match(/"(?:[^"\\]|\\.)*"/g));
function likeness(a, b) {
  return [...a].filter((text) => b.has(text)).length / Math.max(a.size, b.size, 1);
}
async function formerFileOf(file, gone, root, base) {
  const endShared = (from) => sharedEnd({ from, to: file });
  const nearest = gone.toSorted((a, b) => endShared(b) - endShared(a));
  const same = base.sameAs(file, nearest);
  if (same) return same;
  const texts = textsIn(readFileSync(root.resolve(file)));
  let best = { score: LEAST_LIKENESS };
  for (const from of nearest.slice(0, MOST_CANDIDATES_READ)) {
    const score = likeness(texts, textsIn(await base.read(from))) + (endShared(from) > 0 ? LEAST_LIKENESS : 0);
    if (score > best.score) best = { from, score };
  }
  return best.from;
}
function formerFolderOf(folder, { from, to }) {
  const way = posix.relative(folder, posix.dirname(to));
  if (way.startsWith("..")) return void 0;
  const here = posix.dirname(from);
  return way && `/${here}`.endsWith(`/${way}`) ? here.slice(0, -way.length) || "." : here;
}

// src/review/weakening/base/find-sets.ts
var isEvalSet = (file) => /\.(evalset|test)\.json$/.test(file);
var isJson = (file) => /\.jsonc?$/i.test(file);
var fixedPartOf = (path) => isDynamicPattern(path) ? fixedPartOf(posix2.dirname(path)) : path;
var selectionsOf = (root, evalsets) => evalsets.map((argument) => splitSelector(root, argument)).map(({ path, caseIds }) => ({ path: root.show(path), caseIds }));
function findInBase({ base, copy }, given, agentFolder) {
  for (const { path } of given) {
    const named = [path, join(agentFolder, `${path}.evalset.json`)].filter((file) => base.has(file));
    copy.outline([...named, ...base.filesUnder(fixedPartOf(path)).filter(isJson)]);
  }
  const again = given.map(({ path, caseIds }) => caseIds ? `${path}:${caseIds.join()}` : path);
  return findEvalSets(again, { root: copy.root, agentFolder: copy.root.resolve(agentFolder) }, []).map((selection) => ({ ...selection, path: copy.root.show(selection.path) })).filter(({ path }) => base.has(path));
}
var deletedBeside = ({ root, base }, files) => [...new Set(files.map((file) => dirname(file)))].flatMap((folder) => base.goneFrom(folder).filter((file) => dirname(file) === folder)).filter(isEvalSet).map((file) => ({ path: root.show(file) }));
async function movesOf({ root, base }, files) {
  const added = files.filter((file) => !base.has(file));
  const gone = added.length > 0 ? (await base.gone()).filter(isJson) : [];
  const moves = [];
  for (const to of added) {
    const alike = gone.filter((from2) => isEvalSet(from2) || !isEvalSet(to) && !from2.endsWith("_config.json"));
    const from = await formerFileOf(to, alike, root, base);
    if (from) moves.push({ from, to });
  }
  return moves;
}
async function vanished(sides) {
  const { root, base } = sides;
  const gone = (await base.gone()).filter(isEvalSet);
  const present = gone.length > 0 ? expand(root, base.checkout, [IN_FOLDERS]) : [];
  const moves = await movesOf(
    sides,
    present.map((file) => root.show(file))
  );
  return gone.filter((file) => !moves.some(({ from }) => from === file));
}
async function findMoved(sides, given, files, agentFolder) {
  const { root, base } = sides;
  const moves = await movesOf(sides, files);
  const found = moves.map(({ from, to }) => ({
    path: from,
    caseIds: given.find(({ path }) => path === to)?.caseIds
  }));
  const leftOut = [];
  for (const selection of given) {
    const isNew = findInBase(sides, [selection], agentFolder).length === 0;
    const fixed = fixedPartOf(selection.path);
    const folder = files.includes(fixed) ? posix2.dirname(fixed) : fixed;
    const former = [...new Set(moves.flatMap((move) => formerFolderOf(folder, move) ?? []))];
    const held = former.flatMap((old) => base.filesUnder(old).filter(isEvalSet)).map((file) => root.show(file));
    if (isNew && held.length > 0 && folder === fixed) leftOut.push(...held);
    else if (held.length > 0) leftOut.push(...(await vanished(sides)).filter((file) => held.includes(file)));
    else if (isNew) leftOut.push(...await vanished(sides));
  }
  return [...leftOut.map((path) => ({ path })), ...found];
}

export {
  formerFileOf,
  isEvalSet,
  isJson,
  selectionsOf,
  findInBase,
  deletedBeside,
  findMoved
};
