import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  messageOf
} from "./chunk-NUTUI7WN.js";

// src/workers/node/errors.ts
import { dirname, isAbsolute, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
var OUR_FOLDER = dirname(fileURLToPath(import.meta.url)) + sep;
var Refusal = class extends Error {
  at;
  constructor(message, at) {
    super(message);
    this.at = at;
  }
};
var Exit = class extends Error {
};
var isInstalled = (file) => file.split(/[\\/]/).includes("node_modules");
function describe(error) {
  if (error instanceof Refusal) return { message: error.message, refusal: true, ...error.at };
  if (!(error instanceof Error)) return { message: `${inspect(error)} was thrown` };
  const message = error instanceof Exit ? error.message : `${error.name}: ${error.message.split("\nRequire stack:")[0]}`;
  const frames = [...(error.stack ?? "").matchAll(/^ +at (?:.*? \(|async )?(.+?):(\d+):\d+\)?$/gm)];
  const own = frames.filter(
    ([, file2 = ""]) => isAbsolute(file2) && !isInstalled(file2) && !file2.startsWith(OUR_FOLDER)
  );
  const [, file, line] = own[0] ?? [];
  const shown = (own.length > 0 ? own : frames.slice(0, 5)).map(([frame]) => frame);
  return { message, detail: [message, ...shown].join("\n"), file, line: line ? Number(line) : void 0 };
}

// src/workers/node/packages.ts
import { existsSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname as dirname2, join } from "node:path";
import { fileURLToPath as fileURLToPath2 } from "node:url";
var manifestIn = memoize((folder) => {
  const file = join(folder, "package.json");
  if (!existsSync(file)) return void 0;
  return { ...JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, "")), folder };
});
function manifestAbove(file, field = "folder") {
  const folder = foldersUpFrom(dirname2(file)).find((one) => manifestIn(one)?.[field]);
  return folder ? manifestIn(folder) : void 0;
}
var isCommonJs = (file) => /\.[cm][jt]s$/.test(file) ? /\.c[jt]s$/.test(file) : manifestAbove(file)?.type !== "module";
var conditionOf = (file) => isCommonJs(file) ? "require" : "import";
var { cache: commonJsModules } = createRequire(import.meta.url);
var importPackage = memoize(async (url) => {
  const namespace = await import(url);
  const module = url.startsWith("file:") ? commonJsModules[fileURLToPath2(url)] : void 0;
  const isEsModule = !isBuiltin(url) && (!module || module.exports !== namespace.default);
  return { isEsModule, exports: isEsModule ? namespace : namespace.default };
});

// src/workers/node/resolve.ts
import { existsSync as existsSync2, realpathSync, statSync } from "node:fs";
import { createRequire as createRequire2, isBuiltin as isBuiltin2 } from "node:module";
import { extname, isAbsolute as isAbsolute2, join as join2 } from "node:path";
import { fileURLToPath as fileURLToPath3, pathToFileURL } from "node:url";
import { createPathsMatcher } from "./vendor/get-tsconfig.js";
import { moduleResolve } from "./vendor/import-meta-resolve.js";

// src/workers/node/tsconfigs.ts
import { dirname as dirname3, relative, resolve, sep as sep2 } from "node:path";
import { createFilesMatcher, findTsconfig, parseTsconfig } from "./vendor/get-tsconfig.js";
import { globSync } from "./vendor/tinyglobby.js";
var read = memoize((path) => {
  try {
    return { path, config: parseTsconfig(path) };
  } catch (error) {
    throw new Refusal(
      `${path} cannot be read: ${messageOf(error)} Install the project's dev dependencies, or correct the file.`
    );
  }
});
var matcherOf = memoize((path) => createFilesMatcher(read(path)));
var referencesOf = ({ path, config: { references = [] } }) => references.map((one) => resolve(dirname3(path), one.path, one.path.endsWith(".json") ? "" : "tsconfig.json"));
function projectWith(file, root) {
  const paths = new Set(referencesOf(root));
  const unreadable = [];
  for (const path of paths) {
    try {
      if (matcherOf(path)(file)) return read(path);
      for (const further of referencesOf(read(path))) paths.add(further);
    } catch (error) {
      unreadable.push(error);
    }
  }
  if (matcherOf(root.path)(file)) return root;
  if (unreadable.length > 0 && isTypeScript(file)) throw unreadable[0];
  return void 0;
}
var isTypeScript = (file) => /\.[cm]?tsx?$/.test(file);
function choose(file, importer) {
  const path = isInstalled(file) ? void 0 : findTsconfig(dirname3(file));
  if (!path) return importer;
  const nearest = read(path);
  return projectWith(file, nearest) ?? (nearest.config.references && importer) ?? nearest;
}
var chosen = /* @__PURE__ */ new Map();
function tsconfigOf(file, importer) {
  if (!chosen.has(file)) chosen.set(file, choose(file, importer ? chosen.get(importer) : void 0));
  return chosen.get(file);
}
var projectsIn = memoize((folder) => {
  const paths = new Set(globSync("tsconfig*.json", { cwd: folder }).map((name) => resolve(folder, name)));
  const projects = [];
  for (const path of paths) {
    try {
      projects.push(read(path));
      for (const further of referencesOf(read(path))) paths.add(further);
    } catch {
    }
  }
  return projects;
});
function rootsOf({ config: { compilerOptions, include = [], files = [] } }) {
  if (compilerOptions?.rootDir) return [compilerOptions.rootDir];
  return [...[...include, ...files].map((pattern) => pattern.replace(/\*.*|[^/]*\.[cm]?[jt]sx?$/, "")), "."];
}
function placesBuiltTo(file, importer) {
  if (isInstalled(file) || !/\.[cm]?jsx?$/.test(file)) return [];
  return foldersUpFrom(dirname3(file)).flatMap(projectsIn).flatMap((project) => {
    const { outDir } = project.config.compilerOptions ?? {};
    const folder = dirname3(project.path);
    const out = outDir && resolve(folder, outDir) + sep2;
    if (!out || !file.startsWith(out) || importer.startsWith(out)) return [];
    return rootsOf(project).map((root) => resolve(folder, root, relative(out, file)));
  });
}

// src/workers/node/resolve.ts
var SOURCES = {
  ".js": [".ts", ".tsx", ".jsx"],
  ".jsx": [".tsx"],
  ".mjs": [".mts"],
  ".cjs": [".cts"]
};
var IMPLIED_ENDINGS = ["", ".js", ".mjs", ".cjs", ".json"];
var isFile = (path) => existsSync2(path) && statSync(path).isFile();
function sourcesOf(built) {
  const ending = extname(built);
  return (SOURCES[ending] ?? []).map((source) => built.slice(0, -ending.length) + source);
}
function fileAt(path, prefersSource) {
  const withSources = (built) => prefersSource && !isInstalled(built) ? [...sourcesOf(built), built] : [built, ...sourcesOf(built)];
  const file = [path, join2(path, "index")].flatMap((stem) => IMPLIED_ENDINGS.map((ending) => stem + ending)).flatMap(withSources).find(isFile);
  return file && realpathSync(file);
}
var freshest = (file, from) => placesBuiltTo(file, from).flatMap((place) => [...sourcesOf(place), place]).find(isFile) ?? file;
function placeOf(specifier, from, condition) {
  if (isAbsolute2(specifier)) return specifier;
  try {
    return fileURLToPath3(
      moduleResolve(specifier, pathToFileURL(from), /* @__PURE__ */ new Set(["node", "module-sync", condition]))
    );
  } catch (error) {
    const { url } = error;
    return url && fileURLToPath3(url);
  }
}
var resolve2 = (specifier, from, condition) => resolverFor(condition)(from)(specifier);
function tryResolve(specifier, from, condition) {
  try {
    return resolve2(specifier, from, condition);
  } catch {
    return void 0;
  }
}
var resolverFor = memoize((condition) => memoize((from) => resolver(from, condition)));
function resolver(from, condition) {
  const tsconfig = tsconfigOf(from);
  const aliasesOf = tsconfig && !isInstalled(from) ? createPathsMatcher(tsconfig) : void 0;
  const prefersSource = isTypeScript(from) || tsconfig?.config.compilerOptions?.allowJs === true;
  return memoize((specifier) => {
    if (isBuiltin2(specifier)) return specifier.replace(/^(node:)?/, "node:");
    if (specifier.startsWith("data:")) return specifier;
    const aliases = aliasesOf?.(specifier).filter((path) => !/\.d\.[cm]?ts$/.test(path)) ?? [];
    const file = [...aliases, placeOf(specifier, from, condition) ?? placeOf(specifier, from, "import")].map((place) => place && fileAt(place, prefersSource && place !== from)).find(Boolean);
    return pathToFileURL(freshest(file ?? createRequire2(from).resolve(specifier), from)).href;
  });
}

export {
  OUR_FOLDER,
  Refusal,
  Exit,
  isInstalled,
  describe,
  manifestIn,
  manifestAbove,
  isCommonJs,
  conditionOf,
  importPackage,
  isTypeScript,
  tsconfigOf,
  resolve2 as resolve,
  tryResolve,
  resolver
};
