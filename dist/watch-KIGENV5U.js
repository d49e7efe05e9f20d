import {
  changedAmong,
  stampOf
} from "./chunk-GVF5VIMA.js";
import {
  EXIT,
  print
} from "./chunk-4VEKLLK6.js";
import {
  runEval
} from "./chunk-EZQKYLJR.js";
import "./chunk-X3PRXV3W.js";
import "./chunk-A7SRRP36.js";
import "./chunk-DU7AHFUZ.js";
import "./chunk-H5TOSSMO.js";
import "./chunk-EI5JJPG3.js";
import "./chunk-CUQIXLSM.js";
import "./chunk-PVQZ5ZNP.js";
import "./chunk-FUFHGW3U.js";
import "./chunk-3BNCJ6T3.js";
import "./chunk-34XXR7UU.js";
import "./chunk-XTAVZGPR.js";
import "./chunk-6MP4DL2H.js";
import "./chunk-DGRHGJWI.js";
import "./chunk-VVMGKPSL.js";
import "./chunk-WQ2ADMY3.js";
import "./chunk-XDCRRPHS.js";
import "./chunk-EK6JAZ7D.js";
import "./chunk-573JF6RW.js";
import "./chunk-H6PKH4HZ.js";
import "./chunk-QEWXFSRB.js";
import {
  Launcher
} from "./chunk-BAS67I5L.js";
import {
  ForkServer,
  expectToStart
} from "./chunk-LJ7OS5DW.js";
import "./chunk-KAOP32HT.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import "./chunk-LCPZP7CV.js";
import {
  terminalAudience
} from "./chunk-Q3BFFFWW.js";
import "./chunk-6JNX6JCI.js";
import "./chunk-UO6XSB3C.js";
import "./chunk-WTQZ6GKU.js";
import "./chunk-RBB6LG6Q.js";
import "./chunk-3SFKEFDZ.js";
import "./chunk-4B22L4LA.js";
import "./chunk-WABZDRL7.js";
import "./chunk-Q2Q3PUQB.js";
import "./chunk-FRMWQSL5.js";
import {
  BRAND_PREFIX,
  FILE_LOG_VARIABLE,
  SHARED_FLAG,
  SPARE_VARIABLE
} from "./chunk-PFG7BVMS.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-JJW4AQIW.js";
import "./chunk-GIRMUGPK.js";
import "./chunk-R435K43X.js";
import {
  findFiles,
  splitSelector
} from "./chunk-YZUMRROZ.js";
import "./chunk-6VZ6AJXE.js";
import "./chunk-U5PCJQ3F.js";
import {
  CONFIG_NAMES
} from "./chunk-37LRIESM.js";
import "./chunk-ZFOSZISH.js";
import {
  folderOfAgent,
  splitExport
} from "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import "./chunk-P34SLOSW.js";
import "./chunk-JS5V4P5G.js";
import {
  expand
} from "./chunk-NVH6INNC.js";
import {
  catchInterruption
} from "./chunk-ITQTUAJP.js";
import {
  Spool
} from "./chunk-3ZNNZKFQ.js";
import "./chunk-I6LUPWDT.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-WZW34PB3.js";
import "./chunk-NJEFH3IL.js";
import "./chunk-52JZU4FW.js";
import {
  caseKey,
  isOutputFile,
  refOf
} from "./chunk-YHIYA6ID.js";
import "./chunk-3QT2SQOP.js";
import "./chunk-75IIMJOJ.js";
import "./chunk-LNLC6BHV.js";
import "./chunk-5235OBWG.js";
import "./chunk-FYRELAWK.js";
import "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import {
  Root,
  foldersUpFrom,
  isWithin
} from "./chunk-LV3CQKP4.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import "./chunk-PIUKKHBM.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-Q4ZTR7KJ.js";
import "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import {
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  kebabCase,
  listSome
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/cli/watch.ts
import { createInterface } from "node:readline";

// src/commands/watch/watch.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/workers/standby/file-log.ts
import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var NO_FILES = /^\/(proc|sys|dev)\//;
var FileLog = class {
  #folder = mkdtempSync(join(tmpdir(), "adk-gate-watch-"));
  path = join(this.#folder, "files");
  /** By the user's code, with the stamp of the first reading. */
  read = /* @__PURE__ */ new Map();
  /** By the processes that wait for a run, before they had any of the user's code. */
  held = /* @__PURE__ */ new Map();
  /** Those of `held` that belong to no installed package, such as a `.env` that a library has loaded. */
  heldOwn = /* @__PURE__ */ new Set();
  written = /* @__PURE__ */ new Set();
  /** The URLs of the copies of ADK that each kind of Node worker has loaded. */
  adk = { shared: /* @__PURE__ */ new Set(), alone: /* @__PURE__ */ new Set() };
  #file = openSync(this.path, "a+");
  #position = 0;
  catchUp() {
    const bytes = Buffer.allocUnsafe(fstatSync(this.#file).size - this.#position);
    const length = bytes.subarray(0, readSync(this.#file, bytes, 0, bytes.length, this.#position)).lastIndexOf("\n") + 1;
    this.#position += length;
    for (const [line] of bytes.toString("utf8", 0, length).matchAll(/^\[(?:"(?:[^"\\]|\\.)*",? ?){3}\]/gm))
      this.#take(JSON.parse(line));
  }
  /** Forgets what the last run did. */
  beginRun() {
    this.catchUp();
    this.read.clear();
    this.written.clear();
  }
  forgetHeld() {
    this.catchUp();
    for (const known of [this.held, this.heldOwn, this.adk.shared, this.adk.alone]) known.clear();
  }
  [Symbol.dispose]() {
    closeSync(this.#file);
    rmSync(this.#folder, { recursive: true, force: true });
  }
  #take([kind, path, detail]) {
    if (NO_FILES.test(path)) return;
    if (kind === "adk") this.adk[detail].add(path);
    else if (kind === "written") this.written.add(path);
    else if (kind === "heldOwn") {
      this.heldOwn.add(path);
      for (const also of ["held", "read"]) this.#take([also, path, detail]);
    } else if (!this[kind].has(path)) this[kind].set(path, detail);
  }
};

// src/workers/standby/kept-server.ts
import { existsSync, readFileSync } from "node:fs";
import { join as join2 } from "node:path";
var IMPORT_LINES = /^[ \t]*(?:from|import)[ \t].*/gm;
var importedIn = (files) => files.filter((file) => file.endsWith(".py") && existsSync(file)).flatMap(
  (file) => readFileSync(file, "utf8").match(IMPORT_LINES)?.join(" ").match(/[\w.]+/g) ?? []
);
var KeptServer = class extends ForkServer {
  #libraries = /* @__PURE__ */ new Set();
  #premises = [];
  /**
   * Whether a new server would give the agent the same. A library cannot be unloaded, so it would not if the agent has
   * stopped importing one, has got a module of that name in one of `folders`, or sets other variables before it.
   */
  suits({ libraries = [], sources = {}, environment, modelSetup }, folders) {
    for (const name of libraries) this.#libraries.add(name);
    const isHidden = (name) => folders.some(
      (folder) => ["", ".py"].some((ending) => existsSync(join2(folder, name.split(".")[0] + ending)))
    );
    const premises = /* @__PURE__ */ new Set([
      ...importedIn(Object.values(sources)).filter((name) => this.#libraries.has(name) && !isHidden(name)),
      // A library that registers a model with ADK is seen to do so only when it is first imported.
      JSON.stringify([
        Object.entries(environment ?? {}).toSorted(([a], [b]) => a.localeCompare(b)),
        modelSetup.reroutes
      ])
    ]);
    const earlier = this.#premises;
    this.#premises = [...premises];
    return earlier.every((premise) => premises.has(premise));
  }
};

// src/workers/standby/spares.ts
var MOST_OF_A_KIND = 4;
var Spares = class {
  #launcher;
  #kinds = /* @__PURE__ */ new Map();
  constructor(launcher) {
    this.#launcher = launcher;
  }
  get pids() {
    return [...this.#kinds.values()].flatMap(({ ready }) => [...ready].map(({ pid }) => pid));
  }
  beginRun() {
    for (const kind of this.#kinds.values()) kind.asked = 0;
  }
  take({ command, args, env: branded }) {
    const env = Object.fromEntries(Object.entries(branded).filter(([name]) => !name.startsWith(BRAND_PREFIX)));
    const spec = { command, args, env };
    const kind = this.#kinds.get(JSON.stringify(spec)) ?? { spec, ready: /* @__PURE__ */ new Set(), asked: 0, wanted: 0 };
    this.#kinds.set(JSON.stringify(spec), kind);
    kind.wanted = Math.min(MOST_OF_A_KIND, Math.max(kind.wanted, 2 * ++kind.asked));
    const [oldest] = kind.ready;
    if (oldest) kind.ready.delete(oldest);
    return oldest;
  }
  /** Stops them by pid, since Windows cannot find a process by its brand. */
  async stop() {
    const all = [...this.#kinds.values()].flatMap(({ ready }) => [...ready]);
    await Promise.all(all.map((spare) => this.#launcher.adopt(spare).stop({ busy: false })));
  }
  /** `variablesFor` tells a process what to load while it waits. */
  restock(variablesFor) {
    for (const { spec, ready, wanted } of this.#kinds.values()) {
      while (ready.size < wanted) {
        const env = { ...this.#launcher.env, ...spec.env, ...variablesFor(spec) };
        const spare = this.#launcher.spawn(spec.command, spec.args, env);
        this.#launcher.reapIfKilled(spare.pid, spare.exit);
        ready.add(spare);
        void spare.exit.then(() => ready.delete(spare));
      }
    }
  }
};

// src/workers/standby/standby.ts
var Standby = class {
  log = new FileLog();
  #root;
  #warm;
  constructor(root) {
    this.#root = root;
  }
  /** Opens a run's launcher. Its workers write to the log, and are warm ones unless `isolation` wants new ones. */
  async launcherFor({ env: given, python, isolation }, open) {
    const env = { ...given, [FILE_LOG_VARIABLE]: this.log.path };
    const { spares, servers, launcher: own } = await this.#warmWith(env, python);
    const launcher = await open(env);
    spares.beginRun();
    if (isolation !== "process") launcher.takeSpare = (spec) => spares.take(spec);
    launcher.beforeClosing(
      () => own.endAllBut(() => [...spares.pids, ...[...servers.values()].map(({ parent }) => parent.pid)])
    );
    return launcher;
  }
  /** Each purpose has its own, since a server keeps what it has imported. */
  forkServer(purpose, python, flags = []) {
    const { servers, launcher } = this.#warm;
    const kept = servers.get(purpose);
    if (!kept || kept.parent.gone.aborted) servers.set(purpose, new KeptServer(launcher, python, flags));
    return servers.get(purpose);
  }
  /** Undefined where Python cannot be forked. A spare serves there. */
  async forkForMetrics(launcher, python) {
    if (process.platform !== "linux" || !launcher.takeSpare) return void 0;
    const server = this.forkServer("metrics", python);
    await expectToStart(server.parent, python);
    const isForkable = await server.preload({ libraries: ["adk_gate_worker.user_functions"] });
    return isForkable ? server.fork(launcher) : void 0;
  }
  /** Starts the processes that the next runs will probably want. */
  restock() {
    this.log.catchUp();
    const adkOf = ({ args }) => this.log.adk[args.includes(SHARED_FLAG) ? "shared" : "alone"];
    this.#warm?.spares.restock((spec) => ({ [SPARE_VARIABLE]: JSON.stringify([...adkOf(spec)]) }));
  }
  async [Symbol.asyncDispose]() {
    await this.#discard();
    this.log[Symbol.dispose]();
  }
  async #warmWith(env, python) {
    const startedWith = JSON.stringify([python, env]);
    this.log.catchUp();
    const isCurrent = changedAmong(this.log.held).length === 0;
    if (this.#warm?.startedWith === startedWith && isCurrent) return this.#warm;
    await this.#discard();
    const launcher = await Launcher.open(this.#root, env, () => {
    });
    return this.#warm = { startedWith, launcher, spares: new Spares(launcher), servers: /* @__PURE__ */ new Map() };
  }
  async #discard() {
    const warm = this.#warm;
    this.#warm = void 0;
    await Promise.all([warm?.spares.stop(), warm?.launcher.close()]);
    this.log.forgetHeld();
  }
};

// src/commands/watch/inputs.ts
import { relative, sep } from "node:path";

// src/commands/watch/nearby-files.ts
import { dirname, join as join3 } from "node:path";
var CODE = "*.{py,ts,mts,cts,tsx,js,mjs,cjs,jsx}";
function searching(root, search) {
  try {
    return [...new Set(search().map((file) => root.resolve(file)))];
  } catch {
    return [];
  }
}
var planFiles = (root, { agent, evalsets }) => searching(root, () => {
  const sets = evalsets.flatMap((given) => findFiles(root, splitSelector(root, given).path));
  const configs = sets.flatMap((file) => CONFIG_NAMES.map((name) => join3(dirname(file), name)));
  const envFiles = foldersUpFrom(folderOfAgent(root, agent)).map((folder) => join3(folder, ".env"));
  return [...sets, ...configs, ...envFiles];
});
var agentsCode = (root, { agent, start }) => isHttpUrl(agent) && !start ? [] : searching(root, () => expand(root, folderOfAgent(root, agent), [`**/${CODE}`]));
function codeNear(root, request, read) {
  const files = [...read, root.resolve(splitExport(request.agent).path)];
  const folders = /* @__PURE__ */ new Set([root.path, ...files.map((file) => dirname(file))]);
  return [
    ...agentsCode(root, request),
    ...searching(root, () => [...folders].flatMap((folder) => expand(root, folder, [CODE])))
  ];
}

// src/commands/watch/inputs.ts
var SHARE_OF_SEARCHING = 0.02;
var Inputs = class {
  /** For the run, whose reading it overhears. */
  root;
  #request;
  #log;
  #readByHost = /* @__PURE__ */ new Map();
  #around = /* @__PURE__ */ new Map();
  #mayLackCode = false;
  #nextSearch = 0;
  constructor(folder, request, log) {
    this.root = new Root(folder, (path) => {
      if (!this.#readByHost.has(path) && !this.#isOurs(path)) this.#readByHost.set(path, stampOf(path));
    });
    this.#request = request;
    this.#log = log;
    log.beginRun();
    this.#add([...planFiles(this.root, request), ...agentsCode(this.root, request), ...log.heldOwn], stampOf);
  }
  /** Leaves out what the user's code has written itself. `thoroughly` searches the folders even if it is not yet time. */
  changed({ thoroughly = false } = {}) {
    const { read, written } = this.#log;
    this.#log.catchUp();
    const changed = [this.#readByHost, read].flatMap(changedAmong);
    if (thoroughly || performance.now() >= this.#nextSearch) changed.push(...this.#search());
    this.#log.catchUp();
    return [...new Set(changed)].filter((path) => !written.has(path));
  }
  /** The run's processes have ended, so from here on a change to a file that they wrote is the user's. */
  afterRun({ hadError, ignored }) {
    const { read, written } = this.#log;
    for (const stamps of [this.#readByHost, read, this.#around]) {
      for (const path of [...written, ...ignored]) if (stamps.has(path)) stamps.set(path, stampOf(path));
    }
    written.clear();
    this.#mayLackCode = hadError;
    this.#add(this.#missingCode(), stampOf);
  }
  #search() {
    const start = performance.now();
    this.#add([...planFiles(this.root, this.#request), ...this.#missingCode()], () => "");
    const changed = changedAmong(this.#around);
    this.#nextSearch = start + (performance.now() - start) / SHARE_OF_SEARCHING;
    return changed;
  }
  #add(paths, earlierStamp) {
    for (const path of paths) if (!this.#around.has(path)) this.#around.set(path, earlierStamp(path));
  }
  #missingCode() {
    if (!this.#mayLackCode) return [];
    return codeNear(this.root, this.#request, [...this.#readByHost.keys(), ...this.#log.read.keys()]);
  }
  /** A recording is at FOLDER/SET/CASE.json. */
  #isOurs(path) {
    const { recordings } = this.#request;
    const folder = recordings && this.root.resolve(recordings);
    const isRecording = folder && isWithin(folder, path) && relative(folder, path).split(sep).length === 2;
    return isRecording && path.endsWith(".json") || isOutputFile(path);
  }
};

// src/commands/watch/suspects.ts
var MOST_FOR_A_FILE = 4;
var MOST_IN_ALL = 12;
var PAUSE_MS = 1e3;
var Suspects = class {
  #interruptions = /* @__PURE__ */ new Map();
  #editedByUser = /* @__PURE__ */ new Set();
  #inARow = 0;
  /** Whether a change to it in the middle of a run starts another. */
  trusts(file) {
    return this.#inARow < MOST_IN_ALL && this.#countOf(file) < MOST_FOR_A_FILE;
  }
  /** Returns how many milliseconds to give these files to show that they also change while nothing runs. */
  interrupted(files) {
    const pause = Math.max(0, Math.min(...files.map((file) => this.#countOf(file))) - 1) * PAUSE_MS;
    this.#inARow++;
    for (const file of files) {
      if (!this.#editedByUser.has(file)) this.#interruptions.set(file, this.#countOf(file) + 1);
    }
    return pause;
  }
  changedBetweenRuns(files) {
    this.#inARow = 0;
    for (const file of files) {
      this.#editedByUser.add(file);
      this.#interruptions.delete(file);
    }
  }
  /** A run has reached its end. Only what has changed during it stays suspect. */
  finished(ignored) {
    this.#interruptions.clear();
    for (const file of ignored) {
      this.#editedByUser.delete(file);
      this.#interruptions.set(file, MOST_FOR_A_FILE);
    }
  }
  #countOf(file) {
    return this.#interruptions.get(file) ?? 0;
  }
};

// src/commands/watch/watch.ts
var POLL_MS = 40;
var SETTLE_MS = 20;
var RESTOCK_MS = 750;
async function watchEval(request, watcher) {
  var _stack = [];
  try {
    const { root, signal } = watcher;
    const standby = __using(_stack, new Standby(root), true);
    const suspects = new Suspects();
    const failing = /* @__PURE__ */ new Map();
    const shown = (files) => files.map((file) => root.show(file));
    async function runOnce(inputs, audience) {
      var _stack2 = [];
      try {
        const spool = __using(_stack2, new Spool());
        const outdated = new AbortController();
        let cutShortBy = [];
        let restocking;
        function isCurrent(how) {
          if (cutShortBy.length === 0) cutShortBy = inputs.changed(how).filter((file) => suspects.trusts(file));
          if (cutShortBy.length > 0) outdated.abort();
          return cutShortBy.length === 0;
        }
        const polling = setInterval(isCurrent, POLL_MS);
        const conclusion = await runEval(
          { ...request, first: [...failing.values()] },
          {
            root: inputs.root,
            signal: AbortSignal.any([signal, outdated.signal]),
            spool,
            standby,
            audience: {
              ...audience,
              planned(cases, warnings) {
                restocking = setTimeout(() => standby.restock(), RESTOCK_MS);
                audience.planned?.(cases, warnings);
              },
              decided(result) {
                if (outdated.signal.aborted) return;
                if (result.status === "PASSED") failing.delete(caseKey(result));
                else failing.set(caseKey(result), refOf(result));
                audience.decided?.(result);
              },
              concluded: (ending) => isCurrent({ thoroughly: true }) ? audience.concluded?.(ending) : void 0
            }
          }
        );
        clearInterval(polling);
        clearTimeout(restocking);
        return { ...conclusion, cutShortBy };
      } catch (_2) {
        var _error2 = _2, _hasError2 = true;
      } finally {
        __callDispose(_stack2, _error2, _hasError2);
      }
    }
    async function nextChange(inputs) {
      while (!signal.aborted && !watcher.isAsked()) {
        const changed = inputs.changed();
        if (changed.length > 0) return changed;
        await sleep(POLL_MS);
      }
      return [];
    }
    async function settle(files, milliseconds) {
      const stamps = new Map(files.map((file) => [file, stampOf(file)]));
      for (let waited = 0; waited <= milliseconds && !signal.aborted; waited += SETTLE_MS) {
        await sleep(SETTLE_MS);
        const again = changedAmong(stamps);
        if (again.length === 0) continue;
        suspects.changedBetweenRuns(again);
        return sleep(SETTLE_MS);
      }
    }
    for (let changed = []; !signal.aborted; ) {
      const inputs = new Inputs(root.path, request, standby.log);
      const { cutShortBy, results } = await runOnce(inputs, watcher.audienceFor(shown(changed)));
      if (signal.aborted) return;
      if (cutShortBy.length > 0) {
        changed = cutShortBy;
        await settle(changed, suspects.interrupted(changed));
        continue;
      }
      const ignored = inputs.changed({ thoroughly: true }).filter((file) => !suspects.trusts(file));
      suspects.finished(ignored);
      inputs.afterRun({ hadError: results.verdict === "error", ignored });
      watcher.waiting(shown(ignored));
      standby.restock();
      changed = await nextChange(inputs);
      suspects.changedBetweenRuns(changed);
      await settle(changed, 0);
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

// src/cli/watch.ts
var WHY_NOT = {
  update: "it would accept whatever each unfinished edit makes the agent do",
  shard: "a shard is a part of one run in CI",
  base: "it reviews a finished change",
  runOnBase: "it reviews a finished change",
  failOnWeakening: "it reviews a finished change"
};
async function watchAtTerminal(request, flags) {
  var _stack = [];
  try {
    for (const [name, why] of Object.entries(WHY_NOT)) {
      const message = `--${kebabCase(name)} cannot be used with --watch, since ${why}. Leave one of them out.`;
      if (flags[name]) request.mistakes.push({ severity: "error", message });
    }
    stopOnErrors(request.mistakes);
    const interruption = __using(_stack, catchInterruption());
    let isAsked = false;
    let audience;
    const keys = process.stdin.isTTY ? createInterface({ input: process.stdin }) : void 0;
    keys?.on("line", () => isAsked = true);
    await watchEval(request, {
      root: new Root("."),
      signal: interruption.signal,
      audienceFor(changed) {
        isAsked = false;
        audience?.stop();
        if (audience) print("", changed.length > 0 ? `Changed: ${listSome(changed, 5)}` : "Running again.");
        return audience = terminalAudience({ detailed: request.printDetailedResults });
      },
      waiting(ignored) {
        if (ignored.length > 0) {
          print(
            `Changed during this run, as during the last ones: ${listSome(ignored, 5)}. That is taken for the agent's own output.`,
            "If the edit was yours, the results above are out of date. Save again."
          );
        }
        print(`Watching for changes. ${keys ? "Enter runs again, and " : ""}Ctrl-C ends.`);
      },
      isAsked: () => isAsked
    }).finally(() => keys?.close());
    audience?.stop();
    process.exitCode = EXIT.interrupted;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
export {
  watchAtTerminal
};
