import {
  runGate
} from "./chunk-ATXN5TL3.js";
import {
  mergeSaved
} from "./chunk-YEDA24WC.js";
import "./chunk-2WJ5V2R7.js";
import {
  renderSummary
} from "./chunk-PSPOXQEH.js";
import {
  askGit,
  evaluateAndReview,
  openWithGit
} from "./chunk-PHVAR2SI.js";
import {
  MERGE_OPTIONS
} from "./chunk-IC2JW4JO.js";
import "./chunk-HG7W4DUE.js";
import {
  allRemarks,
  blockerText,
  blockingText,
  caseNamer,
  headlineOf,
  unreadableText,
  weakeningText,
  whatBlocks
} from "./chunk-KDMGGBBE.js";
import "./chunk-UJMHDRHD.js";
import "./chunk-O46M6DFL.js";
import "./chunk-FLCER3BQ.js";
import "./chunk-YKP4N2YD.js";
import "./chunk-O3UHUGS4.js";
import "./chunk-R5TSEVKG.js";
import {
  OPTIONS,
  kebabCase,
  parseOptions
} from "./chunk-7OOJNVMK.js";
import "./chunk-QAK6XZIC.js";
import "./chunk-CEQBYYKN.js";
import {
  oneLine,
  printable,
  withoutCommands
} from "./chunk-63KFQZF5.js";
import "./chunk-H7TP4COP.js";
import {
  countCases
} from "./chunk-TFL7N7WZ.js";
import "./chunk-V25AUE6G.js";
import "./chunk-EURPQ7PY.js";
import "./chunk-A6ZO225J.js";
import "./chunk-4Y2AZZ3U.js";
import {
  capitalized,
  clip,
  clipStart,
  count,
  listSome
} from "./chunk-UAUXNGVX.js";
import "./chunk-6QQ653QC.js";
import {
  nearMiss,
  suggestion
} from "./chunk-TDPI6PXG.js";
import "./chunk-IPZY44ZJ.js";
import "./chunk-TPFAUJZM.js";
import "./chunk-JH5XPA4X.js";
import {
  InputError
} from "./chunk-VVQQBEUN.js";
import {
  messageOf
} from "./chunk-BM3HLIFE.js";
import "./chunk-HBPPZM4O.js";
import "./chunk-MLKGABMK.js";

// src/github/run-action.ts
import { getInput as getInput3, setSecret } from "./vendor/actions-core.js";

// src/github/api.ts
var REQUEST_MS = 2e4;
async function connect(token, signal) {
  if (!token) throw new Error('the input "github-token" is empty');
  const { getOctokit } = await import("./vendor/actions-github.js");
  const api = getOctokit(token);
  api.hook.before("request", ({ request }) => {
    request.signal = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]);
  });
  return api;
}
function causeOf(error2, permission, { restricted }) {
  const { status, response } = error2;
  const message = clip(oneLine(messageOf(error2)), 200);
  if (status === void 0) return message;
  if (!response) return `GitHub's API cannot be reached (${message})`;
  if (status === 429 || status === 403 && /rate limit/i.test(message))
    return "GitHub's rate limit is used up";
  if (status >= 500) return `GitHub's API is failing (HTTP ${status})`;
  if (status === 401) return 'GitHub does not accept the "github-token" (HTTP 401)';
  if (status !== 403 && status !== 404) return `GitHub refused the request (HTTP ${status}: ${message})`;
  if (restricted && permission.endsWith("write")) {
    return `the token is read-only for ${restricted}, so it lacks "${permission}"`;
  }
  return `GitHub answered HTTP ${status}, so the job's permissions may lack "${permission}"`;
}

// src/github/base-commit.ts
import { realpathSync } from "node:fs";
async function mergedInto({ headSha }) {
  const header = (await askGit("cat-file", "commit", "HEAD"))?.split("\n\n")[0] ?? "";
  const [first, second] = header.match(/(?<=^parent )\w+$/gm) ?? [];
  return second && second === headSha ? first : void 0;
}
async function openWithApi(api, ref, run) {
  const { repository, headSha, workspace } = run;
  const parted = headSha && await askGit("rev-parse", "HEAD") === headSha ? await api.rest.repos.compareCommitsWithBasehead({
    ...repository,
    basehead: `${ref}...${headSha}`,
    per_page: 1
  }) : void 0;
  const commit = parted?.data.merge_base_commit.sha ?? ref;
  const { data } = await api.rest.git.getTree({ ...repository, tree_sha: commit, recursive: "true" });
  if (data.truncated) throw new Error("the repository has more files than GitHub's API lists");
  return {
    root: realpathSync(await askGit("rev-parse", "--show-toplevel") ?? workspace),
    files: new Map(data.tree.filter(({ type }) => type === "blob").map(({ path, sha }) => [path, sha])),
    submodules: data.tree.filter(({ type }) => type === "commit").map(({ path }) => path),
    read: async (id) => Buffer.from((await api.rest.git.getBlob({ ...repository, file_sha: id })).data.content, "base64")
  };
}
var openBaseOf = (run, connect2) => async (given, signal) => {
  const ref = given === run.baseSha && await mergedInto(run) || given;
  if (await askGit("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`))
    return openWithGit(ref, signal);
  const explain = (error2) => {
    const cause = causeOf(error2, "contents: read", run);
    throw new Error(
      `The checkout lacks that commit, and ${cause}. With "fetch-depth: 0" on the checkout, no API is needed.`
    );
  };
  const base = await connect2(signal).then((api) => openWithApi(api, ref.replace(/^origin\//, ""), run)).catch(explain);
  return { ...base, read: (id) => base.read(id).catch(explain) };
};

// src/github/inputs.ts
import { getInput, getMultilineInput } from "./vendor/actions-core.js";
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
    description: "Tells this step's comment from those of the job's other legs. Default: the matrix values.",
    default: "${{ toJSON(matrix) }}",
    schema: text
  }
};
var KNOWN_INPUTS = Object.keys({ ...ACTION_INPUTS, ...OPTIONS }).map(kebabCase);
var linesOf = (name) => getMultilineInput(name).filter(Boolean);
var wantsDetails = () => OPTIONS.printDetailedResults.schema.safeParse(getInput("print-detailed-results")).data;
function readInputs({ baseSha }) {
  refuseMisspeltInputs();
  const given = (name) => getInput(kebabCase(name));
  const { agent, results } = parseOptions(ACTION_INPUTS, given);
  const options = parseOptions(OPTIONS, given);
  const base = options.base ?? baseSha;
  const shared = {
    ...options,
    // One workflow serves pull requests and pushes, and a push has no base to be weaker than.
    failOnWeakening: base ? options.failOnWeakening : void 0
  };
  if (results) {
    const idle = ["agent", "evalset", ...Object.keys(OPTIONS)].find(
      (name) => given(name) && !(name in MERGE_OPTIONS)
    );
    if (!idle) return { ...shared, files: linesOf("results") };
    throw InputError.of(
      `With "results" nothing is run, so "${kebabCase(idle)}" would be ignored. Set it on the shards.`
    );
  }
  if (!agent) throw InputError.of('No agent is named. Set the input "agent" to its folder or file.');
  return { ...shared, base, agent, evalsets: linesOf("evalset") };
}
function readCommentSettings() {
  const when = getInput("comment");
  if (when === "never" || getInput("shard")) return void 0;
  const subject = ["working-directory", "agent", "evalset", "config", "results"].map((name) => getInput(name));
  return { always: when === "always", key: getInput("comment-key"), subject: JSON.stringify(subject) };
}
function refuseMisspeltInputs() {
  const given = Object.keys(process.env).flatMap((name) => /^INPUT_(.+)/.exec(name)?.[1]?.toLowerCase() ?? []);
  const unknown = given.find(
    (name) => !KNOWN_INPUTS.includes(name) && nearMiss(name, KNOWN_INPUTS) && getInput(name)
  );
  if (unknown) throw InputError.of(`There is no input "${unknown}". ${suggestion(unknown, KNOWN_INPUTS)}`);
}

// src/github/publish.ts
import { notice as notice2, summary, warning as warning2 } from "./vendor/actions-core.js";

// src/reporters/annotations.ts
var LONGEST_TITLE = 255;
var LONGEST_MESSAGE = 4e3;
var MOST_CASES_NAMED = 10;
var LEVELS = ["error", "warning", "notice"];
var WARNING_REMARKS = ["Flaky", "Turn limit", "Unsent message", "Failed turns"];
var PROBLEM_TITLES = { error: "Cannot evaluate", warning: "Eval warning", notice: "Eval notice" };
var namesOf = (cases, nameOf) => listSome(cases.map(nameOf), MOST_CASES_NAMED);
var ofProblem = ({ severity, message, detail, place }) => ({
  level: severity,
  title: PROBLEM_TITLES[severity],
  message: detail ? `${message}
${clipStart(detail, LONGEST_MESSAGE / 2)}` : message,
  place
});
function ofBlocker(blocker, cases, nameOf) {
  const headline = headlineOf(blocker);
  const subject = cases.length > 1 ? count(cases.length, "case") : namesOf(cases, nameOf);
  const title = subject ? `${clip(subject, 120)}: ${headline}` : headline;
  const message = [title, cases.length > 1 && `Cases: ${namesOf(cases, nameOf)}`, blockerText(blocker)];
  return { level: "error", title, message: message.filter(Boolean).join("\n"), place: blocker.place };
}
var ofBlockers = (results, nameOf) => whatBlocks(results).flatMap(
  ({ cases, blockers }) => blockers.map((blocker, rank) => ({ rank, annotation: ofBlocker(blocker, cases, nameOf) }))
).sort((a, b) => a.rank - b.rank).map(({ annotation }) => annotation);
var ofRemarks = (results, nameOf) => allRemarks(results.cases).filter(({ kind }) => WARNING_REMARKS.includes(kind)).map(({ kind, text: text2, cases }) => ({
  level: "warning",
  title: kind,
  message: `${namesOf(cases, nameOf)}: ${text2}`,
  place: cases[0]?.place
}));
function ofWeakening({ weakening, shard }) {
  if (!weakening) return [];
  const blocking = weakening.blocks && {
    level: "error",
    title: "Weakened gate",
    message: blockingText(weakening)
  };
  const unreadable = weakening.unreadable && {
    level: "warning",
    title: "Base not compared",
    message: unreadableText(weakening)
  };
  const findings = (shard ? [] : weakening.findings).map((finding) => ({
    level: "warning",
    title: `Weakened gate: ${finding.kind}`,
    message: `${capitalized(finding.kind)}: ${weakeningText(finding)}`,
    place: finding.place
  }));
  return [blocking, unreadable, ...findings].flatMap((annotation) => annotation || []);
}
function annotationsOf(results) {
  const nameOf = caseNamer(results.cases);
  return [
    ...ofWeakening(results),
    ...results.problems.map(ofProblem),
    ...ofBlockers(results, nameOf),
    ...ofRemarks(results, nameOf)
  ].map(({ level, title, message, place }) => ({
    level: level === "error" && results.verdict === "passed" ? "warning" : level,
    title: clip(withoutCommands(oneLine(title)), LONGEST_TITLE),
    message: clip(withoutCommands(printable(message)), LONGEST_MESSAGE),
    place
  })).sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

// src/github/annotate.ts
import { isAbsolute, relative, resolve, sep } from "node:path";
import { error, notice, warning } from "./vendor/actions-core.js";
var SHOWN_PER_LEVEL = 10;
var WRITERS = { error, warning, notice };
function inRepository(file, workspace) {
  const path = relative(workspace, resolve(file));
  return path.split(sep)[0] === ".." || isAbsolute(path) ? void 0 : path.replaceAll(sep, "/");
}
function annotate(annotations, workspace) {
  const shown = { error: 0, warning: 0, notice: 1 };
  return annotations.filter(({ level, title, message, place }) => {
    if (++shown[level] > SHOWN_PER_LEVEL) return true;
    const file = place && inRepository(place.file, workspace);
    WRITERS[level](message, { title, file, startLine: file ? place.line : void 0 });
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
    const path = place && inRepository(place.file, run.workspace);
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
import { createHash } from "node:crypto";
var MAX_BYTES = 65e3;
var MARKER = /^<!-- adk-gate step=(\w+) subject=(\w+) run=(\w*) verdict=(\w+) -->/;
var digestOf = (text2) => createHash("sha256").update(text2).digest("hex").slice(0, 16);
async function comment(api, run, results, settings) {
  const issue = { ...run.repository, issue_number: run.pullRequest };
  const [step, subject] = [run.step + settings.key, settings.subject].map(digestOf);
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
${renderSummary(results, { maxBytes: MAX_BYTES, runUrl: run.url })}`;
  if (own) await api.rest.issues.updateComment({ ...run.repository, comment_id: own.id, body });
  else if (settings.always || needsReview) await api.rest.issues.createComment({ ...issue, body });
}

// src/github/outputs.ts
import { join, resolve as resolve2 } from "node:path";
import { setOutput } from "./vendor/actions-core.js";
function setOutputs({ results, outputDir }) {
  const outputs = {
    verdict: results.verdict,
    passed: countCases(results, "PASSED"),
    failed: countCases(results, "FAILED"),
    "not-evaluated": countCases(results, "NOT_EVALUATED"),
    "results-file": outputDir ? resolve2(join(outputDir, "results.json")) : "",
    "output-dir": outputDir ? resolve2(outputDir) : ""
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}

// src/github/publish.ts
async function callApi(results, overflow, { run, connect: connect2, comments }) {
  const { pullRequest, headSha } = run;
  const failures = [];
  const attempt = (what, permission, step) => connect2().then(step).catch((error2) => failures.push(`${what}: ${causeOf(error2, permission, run)}.`));
  if (comments && pullRequest) {
    await attempt(
      "The comment could not be written",
      "pull-requests: write",
      (api) => comment(api, { ...run, pullRequest }, results, comments)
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
async function publish(gate, publishing) {
  const { results, interrupted } = gate;
  setOutputs(gate);
  const overflow = annotate(annotationsOf(results), publishing.run.workspace);
  const delivered = interrupted || results.shard ? 0 : await callApi(results, overflow, publishing);
  await summary.addRaw(renderSummary(results, { annotationsLeftOut: overflow.length - delivered })).write().catch((error2) => warning2(`The job summary could not be written: ${messageOf(error2)}`));
}

// src/github/read-job.ts
import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
import { getInput as getInput2 } from "./vendor/actions-core.js";
function readJob(run, openBase) {
  const folder = getInput2("working-directory") || ".";
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  if (isFolder) process.chdir(folder);
  const temporary = join2(process.env.RUNNER_TEMP ?? tmpdir(), `adk-gate-${randomUUID()}`);
  const outputDir = isFolder && getInput2("output-dir") || temporary;
  return {
    agent: getInput2("agent"),
    outputDir,
    merges: Boolean(getInput2("results")),
    produce(watching) {
      if (!isFolder)
        throw InputError.of(
          `The working-directory "${folder}" is not a folder. Is the repository checked out?`
        );
      const inputs = { ...readInputs(run), outputDir };
      return "files" in inputs ? mergeSaved(inputs) : evaluateAndReview({ ...inputs, ...watching }, openBase);
    }
  };
}

// src/github/workflow-run.ts
import { existsSync, readFileSync, realpathSync as realpathSync2 } from "node:fs";
function readWorkflowRun(env) {
  const {
    GITHUB_EVENT_PATH: path = "",
    GITHUB_REPOSITORY: name = "",
    GITHUB_RUN_ID: id = "",
    GITHUB_JOB: job = ""
  } = env;
  const { pull_request: pull, merge_group: group } = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const [owner = "", repo = ""] = name.split("/");
  const isPull = env.GITHUB_EVENT_NAME === "pull_request";
  const isFork = isPull && pull?.head.repo !== void 0 && pull.head.repo?.full_name !== name;
  return {
    workspace: realpathSync2(env.GITHUB_WORKSPACE ?? "."),
    repository: { owner, repo },
    id,
    url: env.GITHUB_SERVER_URL && id ? `${env.GITHUB_SERVER_URL}/${name}/actions/runs/${id}` : void 0,
    job,
    step: JSON.stringify([
      env.GITHUB_WORKFLOW_REF?.split("@")[0] ?? env.GITHUB_WORKFLOW,
      job,
      env.GITHUB_ACTION
    ]),
    pullRequest: pull?.number,
    headSha: pull?.head.sha ?? group?.head_sha ?? env.GITHUB_SHA,
    baseSha: isPull ? pull?.base.sha : group?.base_sha,
    restricted: isFork ? "a fork" : env.GITHUB_ACTOR === "dependabot[bot]" ? "Dependabot" : void 0
  };
}

// src/github/run-action.ts
async function runAction() {
  process.exitCode = 1;
  const token = getInput3("github-token");
  if (token) setSecret(token);
  const run = readWorkflowRun(process.env);
  const job = readJob(
    run,
    openBaseOf(run, (signal) => connect(token, signal))
  );
  const { results, interrupted } = await runGate(job, {
    detailed: wantsDetails(),
    publish: (gate, signal) => publish(gate, { run, connect: () => connect(token, signal), comments: readCommentSettings() })
  });
  if (results.verdict === "passed" && !interrupted) process.exitCode = 0;
}

// src/action.ts
await runAction();
