import {
  askGit,
  git
} from "./chunk-FUFHGW3U.js";
import {
  allFinished
} from "./chunk-EK6JAZ7D.js";
import {
  openAgent
} from "./chunk-H6PKH4HZ.js";
import {
  Launcher,
  beside
} from "./chunk-BAS67I5L.js";
import {
  findAgent
} from "./chunk-LJ7OS5DW.js";
import {
  locateFunction
} from "./chunk-KAOP32HT.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import {
  RELOCATION_VARIABLE
} from "./chunk-PFG7BVMS.js";
import {
  escapeRegExp
} from "./chunk-6VZ6AJXE.js";
import {
  folderOfAgent,
  splitExport
} from "./chunk-Q33AQPDE.js";
import {
  readEnvironment,
  withKeyFile
} from "./chunk-JS5V4P5G.js";
import {
  INSTALLED_PACKAGES
} from "./chunk-NVH6INNC.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  Root,
  foldersUpFrom,
  isWithin
} from "./chunk-LV3CQKP4.js";
import {
  digestOfFile
} from "./chunk-ZXSSYAQV.js";
import {
  FaultError,
  problemsOf
} from "./chunk-4JJOY5XN.js";
import {
  InputError,
  collectProblems
} from "./chunk-I4S5G36R.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  mapTexts,
  messageOf,
  settle
} from "./chunk-NUTUI7WN.js";

// src/review/weakening/open-with-git.ts
import { realpathSync as realpathSync2 } from "node:fs";

// src/review/weakening/base/base-commit.ts
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, posix, relative, sep } from "node:path";
var shortRef = (ref) => ref.replace(/^([\da-f]{7})[\da-f]{33,57}$/, "$1");
function matcherOfBlobs(bytes) {
  const versions = [bytes, Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")];
  const idsBy = memoize(
    (hash) => versions.map((one) => createHash(hash).update(`blob ${one.length}\0`).update(one).digest("hex"))
  );
  return (id) => idsBy(id.length > 40 ? "sha256" : "sha1").includes(id);
}
var realPath = (path) => existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
var BaseCommit = class {
  tree;
  #root;
  /** The blob id of each present file that a sparse checkout leaves out, by its path from the checkout. */
  #notCheckedOut = memoize(async () => {
    const listing = await askGit(new Root(this.checkout), "ls-files", "-t", "--stage", "-z") ?? "";
    return new Map(
      [...listing.matchAll(/(?:^|\0)S \d+ (\w+) \d\t([^\0]+)/g)].map(([, id, path]) => [path, id])
    );
  });
  /** The commit's files that the change has deleted or moved, as reports show them. */
  gone = memoize(async () => {
    const kept = await this.#notCheckedOut();
    return [...this.tree.files.keys()].filter((name) => !kept.has(name) && !existsSync(join(this.checkout, name))).map((name) => this.#root.show(join(this.checkout, name)));
  });
  constructor(root, tree) {
    this.#root = root;
    this.tree = tree;
  }
  get checkout() {
    return this.tree.checkout;
  }
  has(path) {
    return this.tree.files.has(this.#nameOf(path));
  }
  /** The commit has no word on what is outside its repository. */
  isBeyond(path) {
    return /^(\.\.|[a-z]:)\//i.test(`${this.#nameOf(path)}/`) || this.#submoduleOf(path) !== void 0;
  }
  /** Whether no change to the repository shows what becomes of a path: it is beyond it, or git ignores it. */
  async isLeftOut(path) {
    if (this.has(path)) return false;
    return this.isBeyond(path) || Boolean(await askGit(new Root(this.checkout), "check-ignore", "--", this.#nameOf(path)));
  }
  /** Whether a path is in a submodule that is now at another commit. */
  async isInMovedSubmodule(path) {
    const [folder, commit] = this.#submoduleOf(path) ?? [];
    return folder !== void 0 && commit !== await askGit(new Root(join(this.checkout, folder)), "rev-parse", "HEAD");
  }
  /** The commit's files in a folder and below, as paths that start with `folder`. */
  filesUnder(folder) {
    const path = realPath(this.#root.resolve(folder));
    if (isWithin(path, this.checkout)) {
      const top = join(folder, relative(path, this.checkout));
      return [...this.tree.files.keys()].map((file) => join(top, file));
    }
    const prefix = `${this.#nameOf(folder)}/`;
    return [...this.tree.files.keys()].filter((file) => file.startsWith(prefix)).map((file) => join(folder, file.slice(prefix.length)));
  }
  /** Those of them that the working tree no longer has. */
  goneFrom(folder) {
    return this.filesUnder(folder).filter((file) => !existsSync(this.#root.resolve(file)));
  }
  /** A file as the change has it, also if a sparse checkout leaves it out. */
  async readPresent(path) {
    if (existsSync(this.#root.resolve(path))) return readFileSync(this.#root.resolve(path));
    const id = (await this.#notCheckedOut()).get(this.#nameOf(path));
    return id === void 0 ? void 0 : this.tree.read(id);
  }
  /** The files that the change has directly in a folder, also those that a sparse checkout leaves out. */
  async presentIn(folder) {
    const path = this.#root.resolve(folder);
    const left = [...(await this.#notCheckedOut()).keys()].filter(
      (name) => posix.dirname(name) === this.#nameOf(folder)
    );
    const names = [...existsSync(path) ? readdirSync(path) : [], ...left.map((name) => basename(name))];
    return [...new Set(names)].map((name) => join(folder, name));
  }
  /** The first of the commit's `files` that equals a file of the working tree, whatever line endings the checkout gave that. */
  sameAs(path, files) {
    if (!statSync(this.#root.resolve(path), { throwIfNoEntry: false })?.isFile()) return void 0;
    const isOfBlob = matcherOfBlobs(readFileSync(this.#root.resolve(path)));
    return files.find((file) => {
      const id = this.tree.files.get(this.#nameOf(file));
      return id !== void 0 && isOfBlob(id);
    });
  }
  isUnchanged(path) {
    return this.sameAs(path, [path]) !== void 0;
  }
  /** A file that has not changed is read from the working tree, which spares a request. */
  async read(path) {
    const id = this.tree.files.get(this.#nameOf(path));
    if (id === void 0) return void 0;
    return this.isUnchanged(path) ? readFileSync(this.#root.resolve(path)) : this.tree.read(id);
  }
  #submoduleOf(path) {
    return [...this.tree.submodules].find(([folder]) => `${this.#nameOf(path)}/`.startsWith(`${folder}/`));
  }
  #nameOf(path) {
    return relative(this.checkout, realPath(this.#root.resolve(path))).replaceAll(sep, "/");
  }
};

// src/review/weakening/open-with-git.ts
async function treeFromGit(root, ref, signal, meant = "merge base") {
  const checkout = await git(root, ["rev-parse", "--show-toplevel"], signal).catch((error) => {
    const why = oneLine(messageOf(error).replace(/^Command failed: .*\n/, "")).trim();
    throw new Error(`git finds no repository here that it can read (${why}). Run in a checkout.`);
  });
  const tip = await askGit(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  if (!tip) throw new Error("This checkout does not have that commit. Fetch it first, or check its spelling.");
  const commit = meant === "itself" ? tip : await askGit(root, "merge-base", tip, "HEAD") ?? tip;
  const listing = await git(root, ["ls-tree", "-r", "-z", "--full-tree", commit], signal);
  const entries = [...listing.toString().matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g)].map(
    ([, mode, type, id, path]) => ({
      mode,
      type,
      id,
      path
    })
  );
  return {
    checkout: realpathSync2(checkout.toString().trim()),
    id: commit,
    modes: new Map(entries.map(({ path, mode }) => [path, mode])),
    files: new Map(entries.filter(({ type }) => type === "blob").map(({ path, id }) => [path, id])),
    submodules: new Map(entries.filter(({ type }) => type === "commit").map(({ path, id }) => [path, id])),
    read: (blobId) => git(root, ["cat-file", "blob", blobId], signal)
  };
}
var openWithGit = async (root, ref, signal, meant) => new BaseCommit(root, await treeFromGit(root, ref, signal, meant));

// src/engine/at-commit/open-at-commit.ts
import { mkdirSync as mkdirSync2, realpathSync as realpathSync7 } from "node:fs";
import { join as join9 } from "node:path";

// src/engine/at-commit/copy-commit.ts
import { existsSync as existsSync6 } from "node:fs";
import { join as join6 } from "node:path";

// src/engine/at-commit/mirror.ts
import {
  constants,
  copyFileSync,
  existsSync as existsSync2,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync as readdirSync2,
  realpathSync as realpathSync3,
  statSync as statSync2,
  symlinkSync,
  writeFileSync
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname as dirname2, join as join2, parse, relative as relative2 } from "node:path";
var isFolder = (path) => existsSync2(path) && statSync2(path).isDirectory();
var isFile = (path) => existsSync2(path) && statSync2(path).isFile();
var isTaken = (path) => lstatSync(path, { throwIfNoEntry: false }) !== void 0;
var Mirror = class {
  top = realpathSync3(mkdtempSync(join2(tmpdir(), "adk-gate-commit-")));
  checkout;
  constructor(checkout) {
    this.checkout = checkout;
  }
  twinOf(path) {
    return join2(this.top, "files", relative2(parse(path).root, path));
  }
  /** The twin of a path that leads into the checkout, also if that is through a link. Any other stays as it is. */
  moved(path) {
    const entry = foldersUpFrom(path).findLast(
      (folder) => existsSync2(folder) && isWithin(this.checkout, realpathSync3(folder))
    );
    return entry ? this.twinOf(join2(realpathSync3(entry), relative2(entry, path))) : path;
  }
  /** Names the working tree's files in the place of their twins. */
  unmoved(text) {
    return text.replaceAll(this.twinOf(this.checkout), this.checkout);
  }
  write(path, content, mode) {
    this.#create(path, (twin) => writeFileSync(twin, content, { mode }));
  }
  copy(path) {
    this.#create(path, (twin) => copyFileSync(path, twin, constants.COPYFILE_FICLONE));
  }
  /** Without a `target`, the twin is the path itself. Windows lets a user link only folders, so there a file is copied. */
  link(path, target = path) {
    this.#create(path, (twin) => {
      if (process.platform === "win32" && isFile(target)) copyFileSync(target, twin);
      else symlinkSync(target, twin, "junction");
    });
  }
  /** An agent may look above its repository, for node_modules, a .env or another checkout. */
  linkSurroundings() {
    mkdirSync(this.twinOf(this.checkout), { recursive: true });
    for (const folder of foldersUpFrom(this.checkout).slice(1)) {
      for (const path of entriesOf(folder)) {
        if (process.platform !== "win32" || isFolder(path) || /\.(env|json)$/.test(path)) this.link(path);
      }
    }
  }
  /** A temporary folder that stays is no reason to lose a run that was paid for. */
  async remove() {
    await settle(rm(this.top, { recursive: true, force: true, maxRetries: 3 }));
  }
  /** Nothing is made through a link, which may lead to the user's own files. */
  #create(path, make) {
    const twin = this.twinOf(path);
    const above = foldersUpFrom(dirname2(twin)).find(existsSync2);
    if (!isFolder(above) || !isWithin(this.top, realpathSync3(above)) || isTaken(twin)) return;
    mkdirSync(dirname2(twin), { recursive: true });
    make(twin);
  }
};
function entriesOf(folder) {
  try {
    return readdirSync2(folder).map((name) => join2(folder, name));
  } catch {
    return [];
  }
}

// src/engine/at-commit/tracked-files.ts
import { existsSync as existsSync3, lstatSync as lstatSync2, readFileSync as readFileSync2, readlinkSync } from "node:fs";
import { dirname as dirname3, join as join3, resolve } from "node:path";
import pLimit from "./vendor/p-limit.js";
var LINK_MODE = "120000";
var PROGRAM_MODE = "100755";
var READS_AT_ONCE = 8;
var LFS_POINTER = /^version https:\/\/git-lfs\S+\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/;
async function listFiles(checkout, flags, signal) {
  const listing = await git(new Root(checkout), ["-c", "core.fsmonitor=", "ls-files", "-z", ...flags], signal);
  return listing.toString().split("\0").filter(Boolean);
}
function contentOf(path) {
  const stats = isFolder(dirname3(path)) ? lstatSync2(path, { throwIfNoEntry: false }) : void 0;
  if (stats?.isSymbolicLink()) return readlinkSync(path, "buffer");
  return stats?.isFile() ? readFileSync2(path) : void 0;
}
async function writeTracked(tree, mirror, signal) {
  const { checkout, files, modes } = tree;
  const index = await listFiles(checkout, ["-t"], signal);
  const sparse = new Set(index.filter((line) => line.startsWith("S ")).map((line) => line.slice(2)));
  const changed = index.map((line) => line.slice(2)).filter((name) => !files.has(name));
  const links = [];
  async function write([name, id]) {
    signal.throwIfAborted();
    const path = join3(checkout, name);
    if (sparse.has(name) && !existsSync3(path)) return;
    const present = contentOf(path);
    const isSame = present && matcherOfBlobs(present)(id);
    if (!isSame) changed.push(name);
    const content = isSame ? present : await beyondPointer(await tree.read(id), name, checkout);
    if (modes.get(name) === LINK_MODE)
      return void links.push([path, resolve(dirname3(path), content.toString())]);
    mirror.write(path, content, modes.get(name) === PROGRAM_MODE ? 511 : 438);
  }
  const limit = pLimit(READS_AT_ONCE);
  await allFinished([...files].map((file) => limit(write, file)));
  for (const [path, target] of links) mirror.link(path, mirror.moved(target));
  return changed.map((name) => join3(checkout, name));
}
async function beyondPointer(blob, name, checkout) {
  const digest = LFS_POINTER.exec(blob.subarray(0, 1024).toString())?.[1];
  if (!digest) return blob;
  const gitFolder = await askGit(new Root(checkout), "rev-parse", "--git-common-dir") ?? ".git";
  const stored = resolve(checkout, gitFolder, "lfs/objects", digest.slice(0, 2), digest.slice(2, 4), digest);
  for (const file of [stored, join3(checkout, name)].filter(isFile))
    if (await digestOfFile(file) === digest) return readFileSync2(file);
  throw new Error(
    `Its version of ${name} is in Git LFS, and not in this checkout. Run "git lfs fetch" for that commit.`
  );
}

// src/engine/at-commit/untracked-files.ts
import { existsSync as existsSync5, lstatSync as lstatSync3, realpathSync as realpathSync5 } from "node:fs";
import { basename as basename3, dirname as dirname5, extname, join as join5, resolve as resolve2 } from "node:path";

// src/engine/at-commit/node-modules.ts
import { existsSync as existsSync4, realpathSync as realpathSync4 } from "node:fs";
import { basename as basename2, relative as relative3, sep as sep2 } from "node:path";

// src/engine/at-commit/projects.ts
import { readFileSync as readFileSync3 } from "node:fs";
import { dirname as dirname4, join as join4 } from "node:path";
var manifestsIn = (tree, mirror, pattern) => [...tree.files.keys()].filter((name) => pattern.test(name)).map((name) => mirror.twinOf(join4(tree.checkout, name))).filter(isFile).map((file) => ({ folder: dirname4(file), text: readFileSync3(file, "utf8") }));
function nameIn(manifest) {
  try {
    return JSON.parse(manifest.trim()).name;
  } catch {
    return void 0;
  }
}
function localNodePackages(tree, mirror) {
  const manifests = manifestsIn(tree, mirror, /(^|\/)package\.json$/);
  const local = /"([^"]+)"\s*:\s*"(?:file:|link:|workspace:|\.\.?\/)/g;
  const wanted = new Set(manifests.flatMap(({ text }) => [...text.matchAll(local)].map(([, name]) => name)));
  return new Map(
    manifests.flatMap(({ folder, text }) => {
      const name = nameIn(text);
      return name && wanted.has(name) ? [[name, folder]] : [];
    })
  );
}
function pythonProjects(tree, mirror) {
  const named = /(?:^\[(?:project|tool\.poetry|metadata)\]$|\bsetup\()[^]*?(?<![\w-]|\{\s*)name\s*=\s*["']?([\w.-]+)/m;
  return manifestsIn(tree, mirror, /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/).flatMap(({ folder, text }) => {
    const name = named.exec(text)?.[1];
    return name ? [[name, folder]] : [];
  });
}

// src/engine/at-commit/node-modules.ts
function linkNodeModules(folder, tree, mirror) {
  const local = localNodePackages(tree, mirror);
  const isGroup = (path) => /^(@|\.bin$)/.test(basename2(path));
  const entries = entriesOf(folder).flatMap((path) => isGroup(path) ? entriesOf(path) : path);
  for (const path of entries.filter(existsSync4)) {
    const real = realpathSync4(path);
    const isOwn = isWithin(mirror.checkout, real) && !relative3(mirror.checkout, real).split(sep2).includes("node_modules");
    const name = relative3(folder, path).replaceAll(sep2, "/");
    mirror.link(path, local.get(name) ?? (isOwn ? mirror.twinOf(real) : real));
  }
}

// src/engine/at-commit/untracked-files.ts
var MOST_ENTRIES = 2e3;
var MOST_BYTES = 100 * 2 ** 20;
var CODE = /\.(py|[cm]?[jt]sx?)$/;
var BUILDS = [
  { output: /\.[cm]?js$/, source: /\.[cm]?[jt]sx?$/, manifest: "package.json" },
  { output: /(^|\/)(build|dist)\/.*\.py$/, source: /\.py$/ },
  { output: /\.(so|pyd|node)$/, source: /\.(c|cc|cpp|h|pyx|rs)$/ }
];
var isDependency = (folder) => ["pyvenv.cfg", "conda-meta", ".git"].some((name) => existsSync5(join5(folder, name)));
function isTooLarge(top) {
  const paths = [top];
  let bytes = 0;
  for (const path of paths) {
    const stats = lstatSync3(path, { throwIfNoEntry: false });
    bytes += stats?.size ?? 0;
    if (bytes > MOST_BYTES || paths.length > MOST_ENTRIES) return true;
    if (stats?.isDirectory() && basename3(path) !== "node_modules" && !isDependency(path))
      for (const entry of entriesOf(path)) paths.push(entry);
  }
  return false;
}
async function bringUntracked(tree, changed, mirror, signal) {
  const list = async (...flags) => (await listFiles(tree.checkout, ["--others", ...flags], signal)).map(
    (name) => resolve2(tree.checkout, name)
  );
  const unignored = new Set(await list("--exclude-standard", "-x", "node_modules", "-x", "site-packages"));
  const withUnignored = new Set([...unignored].flatMap(foldersUpFrom));
  const checkout = new Root(tree.checkout);
  const isAddition = additionsTo(tree);
  function bring(path) {
    const stats = lstatSync3(path, { throwIfNoEntry: false });
    if (!stats || !existsSync5(path) || path === mirror.top || basename3(path) === "__pycache__") return;
    if (basename3(path) === "node_modules" && isFolder(path)) return linkNodeModules(path, tree, mirror);
    if (unignored.has(path) && isAddition(path)) return;
    if (stats.isSymbolicLink()) return mirror.link(path, mirror.moved(realpathSync5(path)));
    const mayBeShared = !withUnignored.has(path) && !existsSync5(mirror.twinOf(path));
    if (isDependency(path) || mayBeShared && isTooLarge(path)) return mirror.link(path);
    if (stats.isDirectory()) return entriesOf(path).forEach(bring);
    if (isNewerBuild(path, changed, checkout)) return mirror.write(path, refusalFor(path));
    if (stats.isFile()) mirror.copy(path);
  }
  for (const path of await list("--directory")) bring(path);
}
function additionsTo({ checkout, files }) {
  const endingsBelow = /* @__PURE__ */ new Map();
  for (const name of files.keys()) {
    for (const folder of foldersUpFrom(dirname5(join5(checkout, name))))
      endingsBelow.set(folder, (endingsBelow.get(folder) ?? /* @__PURE__ */ new Set()).add(extname(name)));
  }
  return (path) => {
    const folder = foldersUpFrom(dirname5(path)).find((one) => endingsBelow.has(one)) ?? checkout;
    const isOfKind = folder !== checkout && extname(path) !== "" && endingsBelow.get(folder).has(extname(path));
    return CODE.test(path) || isOfKind;
  };
}
function isNewerBuild(path, changed, checkout) {
  const build = BUILDS.find(({ output }) => output.test(checkout.show(path)));
  if (!build) return false;
  const { source, manifest } = build;
  const isPackage = (folder2) => manifest !== void 0 && existsSync5(join5(folder2, manifest)) && !/^(dist|build|lib|out|esm|cjs)$/.test(basename3(folder2));
  const folder = foldersUpFrom(dirname5(path)).find(isPackage);
  return changed.some((file) => source.test(file) && (!folder || isWithin(folder, file)));
}
function refusalFor(path) {
  const why = `${basename3(path)} is ignored by git, and may be built from newer sources than the commit's.`;
  return path.endsWith(".py") ? `raise RuntimeError(${JSON.stringify(`${why} Import the source.`)})
` : `throw new Error(${JSON.stringify(`${why} Import the source, or name the build's folder as "outDir" in a tsconfig.`)})
`;
}

// src/engine/at-commit/copy-commit.ts
async function copyCommit(tree, mirror, signal) {
  const changed = await writeTracked(tree, mirror, signal);
  const trees = [tree];
  for (const [name, commit] of tree.submodules) {
    const folder = join6(tree.checkout, name);
    if (existsSync6(folder) && entriesOf(folder).length === 0) continue;
    const own = existsSync6(join6(folder, ".git")) ? await treeFromGit(new Root(folder), commit, signal, "itself").catch(() => void 0) : void 0;
    if (!own)
      throw new Error(
        `It has the submodule ${name} at ${shortRef(commit)}, which this checkout lacks. Fetch that there.`
      );
    trees.push(...await copyCommit(own, mirror, signal));
  }
  await bringUntracked(tree, changed, mirror, signal);
  return trees;
}

// src/engine/at-commit/environment.ts
import { existsSync as existsSync7, realpathSync as realpathSync6 } from "node:fs";
import { delimiter, isAbsolute, join as join7, resolve as resolve3 } from "node:path";
var relocationOf = (trees, mirror) => ({
  checkout: mirror.checkout,
  copy: mirror.twinOf(mirror.checkout),
  projects: Object.fromEntries(trees.flatMap((tree) => pythonProjects(tree, mirror))),
  site: beside("./python/at_commit"),
  strays: join7(mirror.top, "strays")
});
function relocated(env, relocation, mirror) {
  function move(path) {
    const twin = isAbsolute(path) ? mirror.moved(resolve3(path)) : path;
    const isShared = existsSync7(twin) && !isWithin(mirror.top, realpathSync6(twin));
    return isShared || !isWithin(mirror.top, twin) ? path : twin;
  }
  const moved = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.split(delimiter).map(move).join(delimiter)])
  );
  return {
    ...moved,
    [RELOCATION_VARIABLE]: JSON.stringify(relocation),
    PYTHONPATH: [relocation.site, moved.PYTHONPATH].filter(Boolean).join(delimiter),
    // If the agent calls `uv run`, that would install the copy into the user's virtual environment.
    UV_NO_SYNC: "1"
  };
}

// src/engine/at-commit/relocated-agent.ts
import { existsSync as existsSync8, readFileSync as readFileSync5 } from "node:fs";

// src/engine/at-commit/setups.ts
import { readFileSync as readFileSync4 } from "node:fs";
import { basename as basename4, dirname as dirname6, join as join8, parse as parse2 } from "node:path";
import { globSync } from "./vendor/tinyglobby.js";
var filesBelow = (cwd, pattern) => globSync(pattern, { cwd, ignore: [...INSTALLED_PACKAGES, "**/__pycache__"] }).map((name) => join8(cwd, name));
function filesOfSetups(root, cases, agentFolder) {
  const folders = /* @__PURE__ */ new Set();
  const files = /* @__PURE__ */ new Set();
  for (const code of cases.flatMap(({ setup = [] }) => setup)) {
    const { file, root: folder = "" } = locateFunction(root, code).address;
    if (file) files.add(file);
    if (folder === code.searchPath[0] && !isWithin(folder, agentFolder)) folders.add(folder);
  }
  return [.../* @__PURE__ */ new Set([...files, ...[...folders].flatMap((folder) => filesBelow(folder, "**"))])];
}
function checkApart(files, agentFile, tree, mirror) {
  const checkout = new Root(tree.checkout);
  const folder = isFile(agentFile) ? dirname6(agentFile) : agentFile;
  const own = new Set(files.map((file) => mirror.twinOf(file)));
  for (const file of files.filter((one) => /\.(py|[cm]?[jt]sx?)$/.test(one))) {
    const id = tree.files.get(checkout.show(file));
    if (!id || matcherOfBlobs(readFileSync4(file))(id)) continue;
    const { name, dir } = parse2(file);
    const module = escapeRegExp(["index", "__init__"].includes(name) ? basename4(dir) : name);
    const importing = new RegExp(String.raw`\b(import|from|require)\b.*(?<![\w-])${module}(?![\w-])`);
    const importers = filesBelow(folder, "**/*.{py,js,mjs,cjs,ts,mts,cts}").filter(
      (one) => !own.has(one) && !/(^|[._])(conftest|test|spec)[._]/.test(basename4(one))
    );
    if (mirror.twinOf(file) === agentFile || importers.some((one) => importing.test(readFileSync4(one, "utf8"))))
      throw new Error(
        `${checkout.show(file)} has changed, and is code both of "gate.setup", which is today's, and of the agent. Move the setup to a file of its own.`
      );
  }
}
var withMovedSetups = (evalCase, mirror) => ({
  ...evalCase,
  setup: evalCase.setup?.map((code) => ({
    ...code,
    searchPath: code.searchPath.map((folder) => mirror.moved(folder))
  }))
});

// src/engine/at-commit/relocated-agent.ts
function faultOfStrays(root, strays) {
  const [path] = existsSync8(strays) ? readFileSync5(strays, "utf8").split(/\r?\n/) : [];
  if (!path) return void 0;
  return {
    cause: "agent",
    message: `The commit's agent reaches for ${root.show(path)} in the working tree, so it would not be the commit's.`,
    remedy: "Find that file by a relative path, and not by an absolute one or through an installed package.",
    place: { file: root.show(path) }
  };
}
function relocatedAgent(agent, mirror, strayed) {
  const unmoved = (value) => mapTexts(value, (text) => mirror.unmoved(text));
  const rethrow = (error) => {
    throw error instanceof FaultError ? new FaultError(unmoved(error.fault)) : error;
  };
  const relocated2 = (session) => ({
    start: (run) => session.start({ ...run, evalCase: withMovedSetups(run.evalCase, mirror) }).catch(rethrow),
    send: async (message) => unmoved(await session.send(message)),
    end: () => session.end().then(unmoved, rethrow),
    leave: async () => unmoved(await session.leave?.())
  });
  return {
    ...agent,
    async converse(talk) {
      const { value, printed } = await agent.converse((session) => talk(relocated2(session)));
      const fault = strayed();
      if (fault) throw new FaultError(fault);
      return { value, printed: unmoved(printed) };
    },
    faults: () => unmoved(agent.faults())
  };
}

// src/engine/at-commit/open-at-commit.ts
async function openAgentAtCommit({ agent, ref, meant = "itself", openBase = openWithGit }, cases, services) {
  const { root, signal, launcher } = services;
  try {
    if (isHttpUrl(agent))
      throw new Error("It is at a URL, and only an agent with a path can be taken from git.");
    if (launcher.lender) throw new Error("A test's patches would not be in force in it. Use the command.");
    const { tree } = await openBase(root, ref, signal, meant);
    signal.throwIfAborted();
    const mirror = new Mirror(tree.checkout);
    const own = [];
    const opening = openIn(mirror, { agent, tree, cases, services }, own);
    launcher.beforeClosing(async () => {
      await settle(opening);
      await own[0]?.close();
      await mirror.remove();
    });
    return { ...await opening, commit: shortRef(tree.id) };
  } catch (error) {
    signal.throwIfAborted();
    const problems = error instanceof InputError ? error.problems : [{ severity: "error", message: messageOf(error) }];
    const lead = `The agent cannot be run as it was at ${shortRef(ref)}.`;
    throw new InputError(problems.map((problem) => ({ ...problem, message: `${lead} ${problem.message}` })));
  }
}
async function openIn(mirror, { agent, tree, cases, services }, launchers) {
  const { root, secrets, signal } = services;
  mirror.linkSurroundings();
  const setupFiles = filesOfSetups(root, cases, folderOfAgent(root, agent));
  for (const file of setupFiles) mirror.copy(file);
  const trees = await copyCommit(tree, mirror, signal);
  mkdirSync2(mirror.twinOf(root.path), { recursive: true });
  const there = new Root(mirror.twinOf(root.path));
  const found = findAt(there, mirror.moved(root.resolve(agent)), trees, mirror);
  checkApart(setupFiles, splitExport(found.location).path, tree, mirror);
  const relocation = relocationOf(trees, mirror);
  const given = readEnvironment(there, folderOfAgent(there, found.location));
  const noteVariables = (variables) => secrets.noteVariables(withKeyFile(there, variables));
  noteVariables(given);
  const env = relocated(given, relocation, mirror);
  const launcher = await Launcher.open(there, env, noteVariables, { parent: services.launcher });
  launchers.push(launcher);
  const strayed = () => faultOfStrays(root, relocation.strays);
  const moved = cases.map((evalCase) => withMovedSetups(evalCase, mirror));
  const opened = await settle(
    openAgent(found, moved, { ...services, root: there, env, launcher, standby: void 0 })
  );
  const fault = strayed();
  if (fault) throw new InputError(problemsOf(new FaultError(fault)));
  if ("result" in opened) return relocatedAgent(opened.result, mirror, strayed);
  throw new InputError(mapTexts(problemsOf(opened.error), (text) => mirror.unmoved(text)));
}
function findAt(there, agent, trees, mirror) {
  const copy = mirror.twinOf(mirror.checkout);
  if (!isWithin(copy, agent))
    throw new Error("It is not in this repository. Run from a folder of its own repository.");
  const found = collectProblems([], () => findAgent(there, agent));
  const path = found && splitExport(found.location).path;
  const real = path && realpathSync7(path);
  const isInGit = ({ checkout, files }) => [...files.keys()].some((name) => isWithin(real, mirror.twinOf(join9(checkout, name))));
  if (found && real && isWithin(copy, real) && trees.some(isInGit)) return found;
  throw InputError.of(
    "That commit has no agent here. If this is a build that git ignores, name its source. If it has moved, only later commits can be run.",
    { file: there.show(splitExport(agent).path) }
  );
}

export {
  shortRef,
  BaseCommit,
  treeFromGit,
  openWithGit,
  openAgentAtCommit
};
