import {
  compareRequest
} from "./chunk-HIQ5I3HQ.js";
import {
  OTHER_JOBS
} from "./chunk-T7XUZ3GC.js";
import {
  runReport
} from "./chunk-6Z5TEAFG.js";
import {
  renderBulletinSummary
} from "./chunk-UB54DGPH.js";
import {
  renderComparisonSummary,
  runCompare
} from "./chunk-G7GJDELR.js";
import "./chunk-ND75UJQZ.js";
import "./chunk-ENBHZH7K.js";
import {
  printComparison
} from "./chunk-OUU6S3NX.js";
import {
  runEval
} from "./chunk-EZQKYLJR.js";
import "./chunk-X3PRXV3W.js";
import "./chunk-A7SRRP36.js";
import "./chunk-DU7AHFUZ.js";
import "./chunk-H5TOSSMO.js";
import "./chunk-EI5JJPG3.js";
import "./chunk-CUQIXLSM.js";
import {
  BaseCommit,
  openWithGit,
  treeFromGit
} from "./chunk-PVQZ5ZNP.js";
import {
  askGit
} from "./chunk-FUFHGW3U.js";
import {
  renderSummary
} from "./chunk-3BNCJ6T3.js";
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
import "./chunk-BAS67I5L.js";
import "./chunk-LJ7OS5DW.js";
import "./chunk-KAOP32HT.js";
import "./chunk-GMGESXUB.js";
import "./chunk-LCPZP7CV.js";
import {
  printBulletin
} from "./chunk-NSAZJECF.js";
import {
  terminalAudience
} from "./chunk-Q3BFFFWW.js";
import "./chunk-6JNX6JCI.js";
import "./chunk-UO6XSB3C.js";
import "./chunk-WTQZ6GKU.js";
import "./chunk-RBB6LG6Q.js";
import {
  lineOnBase,
  outlineOf
} from "./chunk-3SFKEFDZ.js";
import "./chunk-4B22L4LA.js";
import "./chunk-WABZDRL7.js";
import "./chunk-Q2Q3PUQB.js";
import "./chunk-FRMWQSL5.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-JJW4AQIW.js";
import "./chunk-GIRMUGPK.js";
import "./chunk-R435K43X.js";
import "./chunk-YZUMRROZ.js";
import "./chunk-6VZ6AJXE.js";
import "./chunk-U5PCJQ3F.js";
import "./chunk-37LRIESM.js";
import "./chunk-ZFOSZISH.js";
import "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import "./chunk-P34SLOSW.js";
import "./chunk-JS5V4P5G.js";
import {
  INSTALLED_PACKAGES
} from "./chunk-NVH6INNC.js";
import {
  parseOptions
} from "./chunk-NL2X6JDZ.js";
import {
  catchInterruption
} from "./chunk-ITQTUAJP.js";
import {
  Spool
} from "./chunk-3ZNNZKFQ.js";
import {
  OPTIONS,
  onOrOff,
  optionsOf
} from "./chunk-I6LUPWDT.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-WZW34PB3.js";
import {
  TIGHT,
  blockerText,
  explanationsOf
} from "./chunk-NJEFH3IL.js";
import {
  headlineOf
} from "./chunk-52JZU4FW.js";
import {
  RESULTS_FILE,
  caseKey,
  entryText,
  plainText,
  refKey
} from "./chunk-YHIYA6ID.js";
import {
  countCases
} from "./chunk-3QT2SQOP.js";
import "./chunk-75IIMJOJ.js";
import {
  paidRows,
  totalOf
} from "./chunk-LNLC6BHV.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";
import {
  oneLine,
  printable,
  withoutCommands
} from "./chunk-FYRELAWK.js";
import "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import {
  Root,
  foldersUpFrom,
  isWithin
} from "./chunk-LV3CQKP4.js";
import {
  shortDigestOf
} from "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import {
  nearMiss,
  suggestion
} from "./chunk-TM753NIR.js";
import {
  fetchWith
} from "./chunk-PIUKKHBM.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-Q4ZTR7KJ.js";
import "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import {
  formatPlace
} from "./chunk-I4S5G36R.js";
import "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  clip,
  clipStart,
  kebabCase,
  listSome,
  messageOf
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/github/run-action.ts
import { getInput as getInput2, setSecret } from "./vendor/actions-core.js";

// src/github/api.ts
var REQUEST_MS = 2e4;
async function connect(token, signal) {
  if (!token) throw new Error('the input "github-token" is empty');
  const { getOctokit } = await import("./vendor/actions-github.js");
  const api = getOctokit(token, { request: { fetch: fetchWith(process.env) } });
  api.hook.before("request", ({ request }) => {
    request.signal = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]);
  });
  return api;
}
function causeOf(error2, permission, { isFork }) {
  const { status, response } = error2;
  const message = clip(oneLine(messageOf(error2)), 200);
  if (status === void 0) return message;
  if (!response) return `GitHub's API cannot be reached (${message})`;
  if (status === 429 || status === 403 && /rate limit/i.test(message))
    return "GitHub's rate limit is used up";
  if (status >= 500) return `GitHub's API is failing (HTTP ${status})`;
  if (status === 401) return 'GitHub does not accept the "github-token" (HTTP 401)';
  if (status !== 403 && status !== 404) return `GitHub refused the request (HTTP ${status}: ${message})`;
  if (isFork && permission.endsWith("write")) {
    return `the token is read-only for a fork, so it lacks "${permission}"`;
  }
  return `GitHub answered HTTP ${status}, so the job's permissions may lack "${permission}"`;
}

// src/github/remote-history.ts
import { existsSync } from "node:fs";
var RemoteHistory = class {
  #api;
  #run;
  #checkout;
  constructor(api, run, checkout) {
    this.#api = api.rest;
    this.#run = run;
    this.#checkout = checkout;
  }
  async treeOf(commit) {
    const { repository } = this.#run;
    const { data } = await this.#api.git.getTree({ ...repository, tree_sha: commit, recursive: "true" });
    if (data.truncated) throw new Error("the repository has more files than GitHub's API lists");
    const blobs = data.tree.filter(({ type }) => type === "blob");
    return {
      checkout: this.#checkout.path,
      id: commit,
      modes: new Map(blobs.map(({ path, mode }) => [path, mode])),
      files: new Map(blobs.map(({ path, sha }) => [path, sha])),
      submodules: new Map(
        data.tree.filter(({ type }) => type === "commit").map(({ path, sha }) => [path, sha])
      ),
      read: async (id) => Buffer.from((await this.#api.git.getBlob({ ...repository, file_sha: id })).data.content, "base64")
    };
  }
  /** To GitHub, HEAD is the default branch, so `head` says what is checked out. */
  async commitOf(head, given2) {
    const ref = given2.replace(/^(HEAD|@)(?=[~^]|$)/, head ?? "$&").replace(/^origin\//, "");
    return (await this.#api.repos.getCommit({ ...this.#run.repository, ref, per_page: 1 })).data.sha;
  }
  /** The commit from which the checkout left `ref`. `head` is what git says is checked out. */
  async baseOf(head, ref) {
    const { repository, baseSha, headSha } = this.#run;
    const commit = await this.#checkedOut(head);
    if (ref === baseSha && commit !== headSha) {
      const { data: data2 } = await this.#api.git.getCommit({ ...repository, commit_sha: commit });
      return data2.parents[0].sha;
    }
    const basehead = `${ref.replace(/^origin\//, "")}...${commit}`;
    const { data } = await this.#api.repos.compareCommitsWithBasehead({
      ...repository,
      basehead,
      per_page: 1
    });
    return data.merge_base_commit.sha;
  }
  /** A pull request's merge commit or its head. If git cannot say which, the files in which they differ do. */
  async #checkedOut(head) {
    const { sha = "", headSha = sha, pullRequest } = this.#run;
    if (head === headSha || !pullRequest) return headSha;
    if (head === sha) return sha;
    const [merged, unmerged] = await Promise.all([this.treeOf(sha), this.treeOf(headSha)]);
    const differing = [.../* @__PURE__ */ new Set([...merged.files.keys(), ...unmerged.files.keys()])].filter(
      (file) => merged.files.get(file) !== unmerged.files.get(file)
    );
    const lead = this.#countAsIn(merged, differing) - this.#countAsIn(unmerged, differing);
    if (lead === 0 && differing.length > 0)
      throw new Error("its files do not show whether it is the pull request's head or its merge commit");
    return lead < 0 ? headSha : sha;
  }
  #countAsIn(tree, files) {
    const commit = new BaseCommit(this.#checkout, tree);
    const isAsThere = (file) => tree.files.has(file) ? commit.isUnchanged(file) : !existsSync(this.#checkout.resolve(file));
    return files.filter(isAsThere).length;
  }
};

// src/github/base-commit.ts
async function mergedInto(checkout, { headSha }) {
  const header = (await askGit(checkout, "cat-file", "commit", "HEAD"))?.split("\n\n")[0] ?? "";
  const [first, second] = header.match(/(?<=^parent )\w+$/gm) ?? [];
  return second && second === headSha ? first : void 0;
}
var hasCommit = (folder, ref) => askGit(folder, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
var openBaseOf = (run, checkout, connect2) => async (root, given2, signal, meant) => {
  const isOfEvent = meant !== "itself" && given2 === run.baseSha;
  if (!isOfEvent && await hasCommit(root, given2)) return openWithGit(root, given2, signal, meant);
  const parent = isOfEvent ? await mergedInto(checkout, run) : void 0;
  const ref = parent ?? given2;
  const needsHistory = isOfEvent && run.pullRequest && !parent;
  if (await (needsHistory ? askGit(checkout, "merge-base", ref, "HEAD") : hasCommit(checkout, ref)))
    return new BaseCommit(root, await treeFromGit(checkout, ref, signal, meant));
  const head = await hasCommit(checkout, "HEAD");
  const explain = (error2) => {
    const cause = causeOf(error2, "contents: read", run);
    throw new Error(
      head ? `The checkout lacks that commit, and ${cause}. With "fetch-depth: 0" on the checkout, no API is needed.` : `git cannot read the checkout, and ${cause}. Install git before the checkout step.`
    );
  };
  const history = new RemoteHistory(await connect2().catch(explain), run, checkout);
  const commit = parent ?? await (meant === "itself" ? history.commitOf(head, given2) : history.baseOf(head, given2)).catch(
    explain
  );
  const tree = await history.treeOf(commit).catch(explain);
  return new BaseCommit(root, { ...tree, read: (id) => tree.read(id).catch(explain) });
};

// src/github/checkout.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "./vendor/tinyglobby.js";
var DEEPEST = 4;
var foldersWith = (name, workspace) => globSync(`**/${name}`, {
  cwd: workspace,
  deep: DEEPEST,
  onlyFiles: false,
  expandDirectories: false,
  followSymbolicLinks: false,
  ignore: INSTALLED_PACKAGES
}).map((path) => join(workspace, dirname(path))).sort((a, b) => a.length - b.length);
async function findCheckout({ workspace, repository }, root) {
  const around = foldersUpFrom(root.path).filter((folder) => existsSync2(join(folder, ".git")));
  const clones = [...around, ...foldersWith(".git", workspace)];
  const name = `${repository.owner}/${repository.repo}`.toLowerCase();
  for (const clone of new Set(clones)) {
    const origin = await askGit(new Root(clone), "config", "--get", "remote.origin.url");
    if (/([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(origin ?? "")?.[1]?.toLowerCase() === name) return new Root(clone);
  }
  const likeliest = clones.find((clone) => isWithin(workspace, clone)) ?? foldersWith(".github", workspace)[0];
  return new Root(likeliest ?? workspace);
}

// src/github/outputs.ts
import { setOutput } from "./vendor/actions-core.js";
function setAll(outputs) {
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
function costOutput(spent) {
  const dollars = spent && totalOf(paidRows(spent), "dollars");
  return dollars?.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 12 }) ?? "";
}
function setOutputs({ results, outputDir }, root) {
  setAll({
    verdict: results.verdict,
    passed: countCases(results, "PASSED"),
    failed: countCases(results, "FAILED"),
    "not-evaluated": countCases(results, "NOT_EVALUATED"),
    cost: costOutput(results.spent),
    "results-file": outputDir ? root.resolve(outputDir, RESULTS_FILE) : "",
    "output-dir": outputDir ? root.resolve(outputDir) : ""
  });
}
function setComparisonOutputs({ outline, outputDir }, root) {
  setAll({
    verdict: outline.comparison.status,
    cost: outline.spent.length > 0 ? costOutput(outline.spent.flat()) : "",
    comparison: outline.findings.map(({ outcome }) => outcome).join("\n"),
    "output-dir": outputDir ? root.resolve(outputDir) : ""
  });
}
var EXAMINED = { passed: "examined", failed: "fell short", error: "error" };
function setExaminationOutputs({ found, bulletin, outputDir }, root) {
  setAll({
    verdict: EXAMINED[bulletin.verdict],
    cost: costOutput(found?.spent),
    caught: found?.shareAtLeast ?? "",
    "output-dir": outputDir ? root.resolve(outputDir) : ""
  });
}

// src/github/publish.ts
import { notice as notice2, summary, warning as warning2 } from "./vendor/actions-core.js";

// src/reports/annotations.ts
var LONGEST_TITLE = 255;
var LONGEST_MESSAGE = 4e3;
var MOST_CASES_NAMED = 10;
var LEVELS = ["error", "warning", "notice"];
var PROBLEM_TITLES = { error: "Cannot evaluate", warning: "Eval warning", notice: "Eval notice" };
var ofProblem = ({ severity, message, detail, place }) => ({
  level: severity,
  title: PROBLEM_TITLES[severity],
  message: detail ? `${message}
${clipStart(detail, LONGEST_MESSAGE / 2)}` : message,
  place
});
function ofBlocker(blocker, { cause, result }, { nameOf, results }) {
  const onBase = result && results.onBase?.find((one) => refKey(one) === caseKey(result));
  const headline = `${result ? `${clip(nameOf(result), 120)}: ` : ""}${headlineOf(blocker)}`;
  const title = cause ? plainText(cause.title) : headline;
  const others = cause?.occurrences.slice(1).map((occurrence) => nameOf(occurrence.result));
  const message = [
    title,
    cause && `For example ${headline}`,
    blockerText(blocker, TIGHT),
    onBase && lineOnBase(onBase),
    others && `Also ${listSome(others, MOST_CASES_NAMED)}`
  ];
  return { level: "error", title, message: message.filter(Boolean).join("\n"), place: blocker.place };
}
function ofOtherCases({ status, predicate, occurrences }, { nameOf }) {
  if (status !== "FAILED") return [];
  return groupBy(occurrences, ({ place }) => place ? formatPlace(place) : "").slice(1).map((onOneLine) => {
    const names = onOneLine.map(({ result }) => nameOf(result));
    const title = `${clip(listSome(names, MOST_CASES_NAMED), 120)} ${plainText(predicate)}`;
    return { level: "error", title, message: `${title}
${onOneLine[0].brief}`, place: onOneLine[0].place };
  });
}
function ofBlockers(outline) {
  const explained = explanationsOf(outline).flatMap(
    (explanation) => explanation.blockers().map((blocker, rank) => ({ rank, annotation: ofBlocker(blocker, explanation, outline) }))
  );
  return [
    ...explained.sort((a, b) => a.rank - b.rank).map(({ annotation }) => annotation),
    ...outline.causes.flatMap((cause) => ofOtherCases(cause, outline))
  ];
}
var ofSection = ({ blocks, entries }) => [
  ...blocks ? [{ level: "error", title: blocks.title, message: blocks.reason }] : [],
  ...entries.flatMap(
    (entry) => entry.annotation ? [
      {
        level: "warning",
        message: [entryText(entry), entry.snippet?.caption, entry.snippet?.json].filter(Boolean).join("\n"),
        place: entry.place,
        ...entry.annotation
      }
    ] : []
  )
];
var readyToSend = (annotations) => annotations.map(({ level, title, message, place }) => ({
  level,
  title: clip(withoutCommands(oneLine(title)), LONGEST_TITLE),
  message: clip(withoutCommands(printable(message)), LONGEST_MESSAGE),
  place
})).sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
function annotationsOf(outline) {
  const { results, sections } = outline;
  const ofRole = (role) => sections.filter((section) => section.role === role).flatMap(ofSection);
  const all = [
    ...ofRole("context"),
    ...results.problems.map(ofProblem),
    ...ofBlockers(outline),
    ...ofRole("aside")
  ];
  return readyToSend(
    all.map(
      (one) => one.level === "error" && results.verdict === "passed" ? { ...one, level: "warning" } : one
    )
  );
}
var bulletinAnnotations = ({ sections, problems }) => readyToSend([...sections.flatMap(ofSection), ...problems.map(ofProblem)]);

// src/github/annotate.ts
import { error, notice, warning } from "./vendor/actions-core.js";
var SHOWN_PER_LEVEL = 10;
var WRITERS = { error, warning, notice };
function annotate(annotations) {
  const shown = { error: 0, warning: 0, notice: 1 };
  return annotations.filter(({ level, title, message, place }) => {
    if (++shown[level] > SHOWN_PER_LEVEL) return true;
    WRITERS[level](message, { title, file: place?.file, startLine: place?.line });
    return false;
  });
}

// src/github/check-run.ts
var PER_REQUEST = 50;
var MOST_ANNOTATIONS = 1e3;
var LEVELS2 = { error: "failure", warning: "warning", notice: "notice" };
function fairShare(annotations) {
  const seen = { error: 0, warning: 0, notice: 0 };
  return annotations.map((annotation) => ({ annotation, rank: seen[annotation.level]++ })).sort((a, b) => a.rank - b.rank).map(({ annotation }) => annotation);
}
async function* addCheckRun(api, run, annotations) {
  const placed = fairShare(annotations).flatMap(({ level, title, message, place }) => {
    const path = place?.file;
    const line = place?.line ?? 1;
    return path ? { path, start_line: line, end_line: line, annotation_level: LEVELS2[level], title, message } : [];
  }).slice(0, MOST_ANNOTATIONS);
  let id;
  for (let start = 0; start < placed.length; start += PER_REQUEST) {
    const output = {
      title: "Further annotations",
      summary: `The log of the job has room for ten annotations of each level, and these are the next. The job holds the verdict.`,
      annotations: placed.slice(start, start + PER_REQUEST)
    };
    if (id === void 0) {
      const check = { name: `adk-gate annotations (${run.job})`, head_sha: run.headSha, details_url: run.url };
      id = (await api.rest.checks.create({ ...run.repository, ...check, conclusion: "neutral", output })).data.id;
    } else await api.rest.checks.update({ ...run.repository, check_run_id: id, output });
    yield output.annotations.length;
  }
}

// src/github/comment.ts
var MAX_BYTES = 65e3;
var MARKER = /^<!-- adk-gate step=(\w+) subject=(\w+) run=(\w*) verdict=(\w+) -->/;
async function comment(api, run, results, hosting, settings) {
  const issue = { ...run.repository, issue_number: run.pullRequest };
  const [step, subject] = [run.step + settings.key, settings.subject].map(shortDigestOf);
  const ofStep = (await api.paginate(api.rest.issues.listComments, { ...issue, per_page: 100 })).flatMap(
    ({ id, body: body2 }) => {
      const [, itsStep, itsSubject, itsRun, verdict] = MARKER.exec(body2 ?? "") ?? [];
      return itsStep === step ? [{ id, subject: itsSubject, run: itsRun, verdict }] : [];
    }
  );
  const own = ofStep.find((one) => one.subject === subject) ?? // A run that could not start is often fixed by changing the very inputs that make up the subject.
  ofStep.find((one) => one.verdict === "error" && one.run !== run.id);
  if (own && Number(own.run) > Number(run.id)) return;
  const needsReview = results.verdict !== "passed" || Boolean(results.weakening?.findings.length);
  const marker = `<!-- adk-gate step=${step} subject=${subject} run=${run.id} verdict=${results.verdict} -->`;
  const body = `${marker}
${renderSummary(outlineOf(results), { maxBytes: MAX_BYTES, hosting })}`;
  if (own) await api.rest.issues.updateComment({ ...run.repository, comment_id: own.id, body });
  else if (settings.always || needsReview) await api.rest.issues.createComment({ ...issue, body });
}

// src/github/hosting.ts
function placeInRepository(place, root, checkout) {
  const path = root.resolve(place.file);
  return isWithin(checkout.path, path) ? { ...place, file: checkout.show(path) } : void 0;
}
async function hostingOf(run, root, checkout) {
  const [head, listed] = await Promise.all([
    askGit(checkout, "rev-parse", "HEAD"),
    askGit(checkout, "ls-files", "-z")
  ]);
  const commit = head ?? run.sha;
  const committed = listed === void 0 ? void 0 : new Set(listed.split("\0"));
  const repositoryUrl = run.url?.replace(/\/actions\/runs\/[^/]*$/, "");
  return {
    runUrl: run.url,
    folder: root.path !== checkout.path && isWithin(checkout.path, root.path) ? checkout.show(root.path) : void 0,
    urlOf(place) {
      const { file, line } = placeInRepository(place, root, checkout) ?? {};
      if (!file || !commit || !repositoryUrl || committed?.has(file) === false) return void 0;
      const path = file.toWellFormed().split("/").map(encodeURIComponent).join("/");
      return `${repositoryUrl}/blob/${commit}/${path}${line ? `#L${line}` : ""}`;
    }
  };
}

// src/github/publish.ts
async function callApi(results, overflow, hosting, { run, connect: connect2, comments }) {
  const { pullRequest, headSha } = run;
  const failures = [];
  const attempt = (what, permission, step) => connect2().then(step).catch((error2) => failures.push(`${what}: ${causeOf(error2, permission, run)}.`));
  if (comments && pullRequest) {
    await attempt(
      "The comment could not be written",
      "pull-requests: write",
      (api) => comment(api, { ...run, pullRequest }, results, hosting, comments)
    );
  }
  let delivered = 0;
  if (overflow.length > 0 && headSha) {
    await attempt("Further annotations could not be added", "checks: write", async (api) => {
      for await (const number of addCheckRun(api, { ...run, headSha }, overflow)) delivered += number;
    });
  }
  if (failures.length > 0) {
    notice2(withoutCommands(`${failures.join(" ")} The verdict stands, and the job summary has the report.`), {
      title: "adk-gate"
    });
  }
  return delivered;
}
async function publish(conclusion, publishing) {
  const { results } = conclusion;
  const { root, checkout, run, signal } = publishing;
  const outline = outlineOf(results);
  setOutputs(conclusion, root);
  const overflow = annotate(
    annotationsOf(outline).map((one) => ({
      ...one,
      place: one.place && placeInRepository(one.place, root, checkout)
    }))
  );
  const hosting = await hostingOf(run, root, checkout);
  const delivered = signal.aborted || results.shard ? 0 : await callApi(results, overflow, hosting, publishing);
  await writeSummary(renderSummary(outline, { hosting, annotationsLeftOut: overflow.length - delivered }));
}
var writeSummary = (markdown) => summary.addRaw(markdown).write().catch((error2) => warning2(`The job summary could not be written: ${messageOf(error2)}`));

// src/github/compare.ts
async function compareInAction(request, caller, hosting) {
  const audience = terminalAudience({ isMeasuring: true });
  const compared = await runCompare(request, { ...caller, audience });
  printComparison(compared.outline, audience);
  setComparisonOutputs(compared, caller.root);
  await writeSummary(renderComparisonSummary(compared.outline, hosting));
  return compared.outline.comparison.status === "compared";
}

// src/github/examine.ts
async function examine(job, caller) {
  if (job.name === "audit") return (await import("./audit-AARANGMH.js")).runAudit(job.request, caller);
  return (await import("./calibrate-J6FPPMKE.js")).runCalibrate(job.request, caller);
}
async function examineInAction(job, caller, { checkout, hosting }) {
  const { root } = caller;
  const audience = terminalAudience({ isMeasuring: true });
  const examined = await examine(job, { ...caller, audience });
  const { bulletin } = examined;
  printBulletin(bulletin, audience);
  setExaminationOutputs(examined, root);
  annotate(
    bulletinAnnotations(bulletin).map((one) => ({
      ...one,
      place: one.place && placeInRepository(one.place, root, checkout)
    }))
  );
  await writeSummary(renderBulletinSummary(bulletin, hosting));
  return bulletin.verdict === "passed";
}

// src/github/inputs.ts
import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
import { getInput, getMultilineInput } from "./vendor/actions-core.js";

// src/github/action-inputs.ts
import * as z from "./vendor/zod.js";
var text = z.string();
var ACTION_INPUTS = {
  agent: {
    value: "path",
    description: `The agent's folder, file or URL. Required unless "results" is set.`,
    schema: text
  },
  evalset: {
    value: "paths",
    description: "Eval set files, folders or globs, one a line. FILE:case1,case2 selects cases.",
    schema: text
  },
  results: {
    value: "paths",
    description: "Run nothing, and merge the results.json of every shard into one verdict: files, folders or globs, one a line.",
    schema: text
  },
  compare: {
    description: 'Gate nothing, and compare variants: each line of "ref" and "model", and of "agent" or "results" if those have several.',
    schema: onOrOff
  },
  audit: {
    description: 'Gate nothing, and audit the checks on "results": spoil what passed, and show what they would miss.',
    schema: onOrOff
  },
  calibrate: {
    description: 'Gate nothing, and measure the judges against "labels", or spoilings of "results". "judge-model" may have several lines.',
    schema: onOrOff
  },
  labels: {
    value: "paths",
    description: 'With "calibrate": labels files, as JSON or CSV, one a line.',
    schema: text
  },
  model: {
    value: "names",
    description: 'With "compare": the models to run the agent on, one a line. SUB_AGENT=NAME changes that of one sub-agent.',
    schema: text
  },
  ref: {
    value: "commits",
    description: 'With "compare": the git commits whose agent is run, one a line.',
    schema: text
  },
  workingDirectory: {
    value: "folder",
    description: "The folder from which all other paths start. Default: the workspace.",
    schema: text
  },
  githubToken: {
    value: "token",
    description: "For the comment, the check run and reading the base commit. The agent never sees it.",
    default: "${{ github.token }}",
    schema: text
  },
  comment: {
    value: "when",
    description: 'When to comment on the pull request: "on-failure" (default; also if the gate is weakened), "always" or "never".',
    schema: z.enum(["on-failure", "always", "never"], { error: '"on-failure", "always" or "never"' })
  },
  commentKey: {
    value: "text",
    description: "Tells this step's comment from those of the other jobs of a matrix. Default: the matrix values.",
    default: "${{ toJSON(matrix) }}",
    schema: text
  }
};

// src/github/inputs.ts
var KNOWN_INPUTS = Object.keys({ ...ACTION_INPUTS, ...OPTIONS }).map(kebabCase);
var linesOf = (name) => getMultilineInput(name).filter(Boolean);
var given = (name) => getInput(kebabCase(name));
var SWITCHES = Object.keys(OTHER_JOBS);
var JOBS = {
  eval: {
    reads: ["agent", "evalset", "comment"],
    whyIdle: (input) => ["model", "ref"].includes(input) ? `"${input}" names a variant to compare, and the gate runs only the agent as it stands. Set "compare: true", or leave it out.` : `The gate would ignore "${input}". Put it in a step of its own, with "audit: true" or "calibrate: true".`
  },
  report: {
    reads: ["results", "comment"],
    whyIdle: (input) => `With "results" nothing is run, so "${input}" would be ignored. Set it on the shards, or set "audit: true" to audit the results.`
  },
  compare: {
    reads: ["agent", "evalset", "results", "model", "ref"],
    whyIdle: (input) => `A comparison gates nothing, so "${input}" would be ignored. Leave it out.`
  },
  audit: {
    reads: ["results", "evalset"],
    whyIdle: (input) => `An audit would ignore "${input}". Leave it out.`
  },
  calibrate: {
    reads: ["labels", "results", "agent", "judgeModel"],
    whyIdle: (input) => `A calibration would ignore "${input}". Leave it out.`
  }
};
var READ_BY_SOME = Object.values(JOBS).flatMap(({ reads }) => reads);
function jobOf(name, shared, refuse) {
  const [agents, evalsets, results] = [linesOf("agent"), linesOf("evalset"), linesOf("results")];
  const agent = given("agent");
  switch (name) {
    case "eval":
      if (!agent) refuse('No agent is named. Set the input "agent" to its folder or file.');
      return { name, request: { ...shared, agent, evalsets } };
    case "report":
      return { name, request: { ...shared, files: results } };
    case "compare": {
      const lists = {
        agent: agents,
        ref: linesOf("ref"),
        model: linesOf("model"),
        evalset: evalsets,
        results
      };
      return { name, request: compareRequest(shared, lists) };
    }
    case "audit":
      if (results.length !== 1)
        refuse(`Set "results" to one results.json, such as the output "results-file" of the gate's step.`);
      return { name, request: { ...shared, saved: results[0] ?? "", evalsets } };
    case "calibrate":
      return {
        name,
        request: {
          ...shared,
          agent,
          files: [...linesOf("labels"), ...results],
          judgeModels: linesOf("judge-model")
        }
      };
  }
}
function readInputs({ baseSha }) {
  const mistakes = misspeltInputs();
  const refuse = (message) => void mistakes.push({ severity: "error", message });
  const { workingDirectory = ".", ...own } = parseOptions(ACTION_INPUTS, given, mistakes);
  const options = parseOptions(OPTIONS, given, mistakes);
  const isFolder = statSync(workingDirectory, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder)
    refuse(`The working-directory "${workingDirectory}" is not a folder. Is the repository checked out?`);
  const [switched, another] = SWITCHES.filter((one) => own[one]);
  if (another) refuse(`"${switched}" and "${another}" are both set. Give each a step of its own.`);
  const name = switched ?? (own.results ? "report" : "eval");
  const { reads, whyIdle } = JOBS[name];
  const idle = [...READ_BY_SOME, ...Object.keys(OPTIONS)].find(
    (input) => given(input) && !reads.includes(input) && !(input in optionsOf(name))
  );
  if (idle) refuse(whyIdle(kebabCase(idle)));
  const base = options.base ?? baseSha;
  const shared = {
    ...options,
    mistakes,
    outputDir: isFolder && options.outputDir || join2(process.env.RUNNER_TEMP ?? tmpdir(), `adk-gate-${randomUUID()}`),
    base: name === "eval" ? base : void 0,
    // One workflow serves pull requests and pushes, and a push has no base to be weaker than.
    failOnWeakening: base ? options.failOnWeakening : void 0,
    runOnBase: base ? options.runOnBase : void 0
  };
  return { root: new Root(isFolder ? workingDirectory : "."), job: jobOf(name, shared, refuse) };
}
function readCommentSettings() {
  const when = getInput("comment");
  if (when === "never" || getInput("shard")) return void 0;
  const subject = ["working-directory", "agent", "evalset", "config", "results"].map((name) => getInput(name));
  return { always: when === "always", key: getInput("comment-key"), subject: JSON.stringify(subject) };
}
function misspeltInputs() {
  return Object.keys(process.env).flatMap((name) => /^INPUT_(.+)/.exec(name)?.[1]?.toLowerCase() ?? []).filter((name) => !KNOWN_INPUTS.includes(name) && nearMiss(name, KNOWN_INPUTS) && getInput(name)).map((name) => ({
    severity: "error",
    message: `There is no input "${name}". ${suggestion(name, KNOWN_INPUTS)}`
  }));
}

// src/github/workflow-run.ts
import { existsSync as existsSync3, readFileSync, realpathSync } from "node:fs";
function readWorkflowRun(env) {
  const {
    GITHUB_EVENT_PATH: path = "",
    GITHUB_REPOSITORY: name = "",
    GITHUB_RUN_ID: id = "",
    GITHUB_JOB: job = ""
  } = env;
  const payload = existsSync3(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const { pull_request: pull, merge_group: group } = payload;
  const [owner = "", repo = ""] = name.split("/");
  const isPull = env.GITHUB_EVENT_NAME === "pull_request";
  const isFork = isPull && pull?.head.repo !== void 0 && pull.head.repo?.full_name !== name;
  return {
    workspace: realpathSync(env.GITHUB_WORKSPACE ?? "."),
    repository: { owner, repo },
    id,
    url: env.GITHUB_SERVER_URL && id ? `${env.GITHUB_SERVER_URL}/${name}/actions/runs/${id}` : void 0,
    job,
    step: JSON.stringify([
      env.GITHUB_WORKFLOW_REF?.split("@")[0] ?? env.GITHUB_WORKFLOW,
      job,
      env.GITHUB_ACTION
    ]),
    event: { name: env.GITHUB_EVENT_NAME ?? "", payload },
    pullRequest: pull?.number,
    sha: env.GITHUB_SHA,
    headSha: pull?.head.sha ?? group?.head_sha ?? env.GITHUB_SHA,
    baseSha: isPull ? pull?.base.sha : group?.base_sha,
    isFork
  };
}

// src/github/run-action.ts
async function runAction() {
  var _stack = [];
  try {
    process.exitCode = 1;
    const token = getInput2("github-token");
    if (token) setSecret(token);
    const run = readWorkflowRun(process.env);
    const { root, job } = readInputs(run);
    const interruption = __using(_stack, catchInterruption());
    const spool = __using(_stack, new Spool());
    const { signal } = interruption;
    const checkout = await findCheckout(run, root);
    const api = () => connect(token, signal);
    const openBase = openBaseOf(run, checkout, api);
    if (job.name !== "eval" && job.name !== "report") {
      const [caller2, hosting] = [{ root, signal, spool }, await hostingOf(run, root, checkout)];
      const isDone = await (job.name === "compare" ? compareInAction({ ...job.request, openBase }, caller2, hosting) : examineInAction(job, caller2, { checkout, hosting }));
      if (isDone && !signal.aborted) process.exitCode = 0;
      return;
    }
    const terminal = terminalAudience({ detailed: job.request.printDetailedResults });
    async function concluded(conclusion) {
      await terminal.concluded(conclusion);
      await publish(conclusion, { root, checkout, run, signal, connect: api, comments: readCommentSettings() });
    }
    const caller = { root, signal, spool, audience: { ...terminal, concluded } };
    const { results } = await (job.name === "report" ? runReport(job.request, caller) : runEval({ ...job.request, openBase, event: run.event }, caller));
    if (results.verdict === "passed" && !signal.aborted) process.exitCode = 0;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}

// src/action.ts
await runAction();
