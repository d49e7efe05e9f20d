import {
  isName,
  outsideBrackets,
  pythonLines,
  stringIn
} from "./chunk-ETEZGUM6.js";
import {
  WORKFLOWS_FOLDER,
  readSteps
} from "./chunk-SP2KZ2GL.js";
import {
  evalSetText
} from "./chunk-LZ4ZYREN.js";
import "./chunk-T7XUZ3GC.js";
import {
  askGit
} from "./chunk-FUFHGW3U.js";
import {
  checkCases
} from "./chunk-6MP4DL2H.js";
import "./chunk-573JF6RW.js";
import {
  findAgent
} from "./chunk-LJ7OS5DW.js";
import "./chunk-KAOP32HT.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import "./chunk-LCPZP7CV.js";
import "./chunk-FRMWQSL5.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-JJW4AQIW.js";
import {
  makePlan
} from "./chunk-R435K43X.js";
import {
  findEvalSets,
  holdsCases
} from "./chunk-YZUMRROZ.js";
import "./chunk-6VZ6AJXE.js";
import "./chunk-U5PCJQ3F.js";
import {
  FOUND_BY_NAME
} from "./chunk-37LRIESM.js";
import {
  formatJson,
  secretsAround
} from "./chunk-ZFOSZISH.js";
import {
  folderOfAgent,
  splitExport
} from "./chunk-Q33AQPDE.js";
import {
  loadYaml
} from "./chunk-S62JTUCK.js";
import "./chunk-P34SLOSW.js";
import {
  readEnvFile
} from "./chunk-JS5V4P5G.js";
import {
  CONFIG,
  EVAL_SET,
  INSTALLED_PACKAGES,
  expand,
  kindOf,
  readJsonFile
} from "./chunk-NVH6INNC.js";
import "./chunk-I6LUPWDT.js";
import {
  readText,
  writeText
} from "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-75IIMJOJ.js";
import "./chunk-LNLC6BHV.js";
import {
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  Mask
} from "./chunk-LOYZPQOG.js";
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
  InputError,
  collectProblems,
  formatPlace,
  isError,
  problemSchema,
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import {
  textContent
} from "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  listSome,
  messageOf
} from "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/commands/init/init.ts
import { lstatSync } from "node:fs";

// src/commands/init/evaluations.ts
import { dirname, posix as posix3 } from "node:path";

// src/commands/init/survey/eval-files.ts
import { posix } from "node:path";
var isNamedAsEvalSet = (file) => /\.(evalset|test)\.json$/.test(file);
var isNamedAsConfig = (file) => /^(test_config\.json|eval_config\.(json|ya?ml))$/.test(posix.basename(file));
function findEvalFiles(tree) {
  const { root } = tree;
  const kindOfFile = (file) => collectProblems([], () => kindOf(readJsonFile(root, file, [])) ?? "something else");
  const json = tree.files.filter((file) => file.endsWith(".json"));
  const isSet = (file) => (isNamedAsEvalSet(file) || holdsCases(root, file)) && (file.endsWith(".evalset.json") || (kindOfFile(file) ?? EVAL_SET) === EVAL_SET);
  const isConfig = (file) => isNamedAsConfig(file) || file.endsWith(".json") && /"criteria"\s*:\s*\{/.test(tree.read(file)) && kindOfFile(file) === CONFIG;
  return {
    sets: json.filter(isSet),
    configs: tree.files.filter((file) => !tree.isIgnored(file) && isConfig(file))
  };
}
var appsIn = (tree, set) => [...tree.read(set).matchAll(/"app_?name"\s*:\s*"([^"]+)"/gi)].map(([, app]) => app);

// src/commands/init/survey/files.ts
import { existsSync } from "node:fs";
import { join, posix as posix2 } from "node:path";
var PATTERNS = ["**/*", ".github/workflows/*"];
async function readTree(root) {
  const listed = await askGit(
    root,
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--directory"
  );
  const ignored = new Set(listed?.split("\0").map((path) => path.replace(/\/$/, "")));
  return {
    root,
    repository: foldersUpFrom(root.path).find((one) => existsSync(join(one, ".git"))) ?? root.path,
    files: expand(root, ".", PATTERNS).map((file) => root.show(file)),
    isIgnored: (path) => pathsUpFrom(path).some((one) => ignored.has(one)),
    read: (file) => collectProblems([], () => readText(root, file))?.replaceAll("\r\n", "\n") ?? ""
  };
}
var pathsUpFrom = (path) => posix2.dirname(path) === path ? [path] : [path, ...pathsUpFrom(posix2.dirname(path))];
var isAtOrIn = (folder, path) => pathsUpFrom(path).includes(folder);
function nearestTo(path, items, pathOf2) {
  const inEach = pathsUpFrom(path).map((folder) => items.filter((item) => isAtOrIn(folder, pathOf2(item))));
  return inEach.find((found) => found.length > 0) ?? [];
}

// src/commands/init/evaluations.ts
var setsFoundBy = (root, given, agentFolder = root.path) => findEvalSets(given, { root, agentFolder }, []).map(({ path }) => root.show(path));
function shortened(root, sets) {
  const written = groupBy(sets, (set) => posix3.dirname(set)).flatMap((alike) => {
    const folder = posix3.dirname(alike[0]);
    const fits = (path) => setsFoundBy(root, [path]).every((set) => sets.includes(set));
    const others = alike.filter((set) => !isNamedAsEvalSet(set));
    const glob = posix3.join(folder, "*.json");
    if (others.length > 1 && fits(glob)) return [glob];
    return others.length < alike.length && fits(folder) ? [folder, ...others] : alike;
  });
  const isFoundAbove = (path) => (isNamedAsEvalSet(path) || !path.endsWith(".json")) && pathsUpFrom(path).slice(1).some((above) => written.includes(above));
  return written.filter((path) => !isFoundAbove(path));
}
function folderFor(project, files) {
  const { root } = project;
  const manifest = project.nearest(
    ...project.language === "python" ? ["pyproject.toml", "setup.py"] : ["package.json"]
  );
  const folder = manifest && dirname(manifest);
  const holdsAll = folder && isWithin(root.path, folder) && files.every((file) => isWithin(folder, root.resolve(file)));
  return holdsAll ? new Root(folder) : root;
}
var namedConfig = ({ set, config }) => config === posix3.join(posix3.dirname(set), FOUND_BY_NAME) ? void 0 : config;
function evaluationsOf(project, pairings) {
  const { root, agent, isRemote } = project;
  const start = folderFor(
    project,
    pairings.map(({ set }) => set)
  );
  const fromStart = (path) => start.show(root.resolve(path));
  return groupBy(pairings, (one) => JSON.stringify([one.agentName, namedConfig(one)])).map((alike) => {
    const config = namedConfig(alike[0]);
    return {
      folder: root.show(start.path),
      agent: isRemote ? agent : fromStart(agent),
      agentName: alike[0].agentName,
      evalsets: shortened(
        start,
        alike.map(({ set }) => fromStart(set))
      ),
      config: config && fromStart(config)
    };
  });
}

// src/commands/init/gated-sets.ts
import { existsSync as existsSync2 } from "node:fs";
async function findGatedSets({ root, repository }) {
  const top = new Root(repository);
  const shown = (path) => root.show(top.resolve(path));
  const files = expand(top, WORKFLOWS_FOLDER, ["*"]).map((file) => top.show(file));
  const { steps } = await readSteps(
    files,
    async (file) => existsSync2(top.resolve(file)) ? readText(top, file) : void 0
  );
  return steps.flatMap(({ inputs: { agent = "", evalset = "" }, place }) => {
    const folder = isHttpUrl(agent) ? root.path : folderOfAgent(top, agent);
    const sets = setsFoundBy(top, evalset.split("\n"), folder);
    return sets.map((set) => ({ set: shown(set), folder: shown(folder), workflow: shown(place.file) }));
  });
}

// src/commands/init/project.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join2, relative, sep } from "node:path";
var fromRepositoryRoot = ({ root, repository }, ...paths) => relative(repository, root.resolve(...paths)).replaceAll(sep, "/");
function lookAt({ root, repository }, { path: agent, name }) {
  const { location } = findAgent(root, agent);
  const isRemote = isHttpUrl(agent);
  const folder = folderOfAgent(root, agent);
  const folders = foldersUpFrom(folder).filter((one) => isWithin(repository, one));
  const nearest = (...names) => folders.flatMap((one) => names.map((file) => join2(one, file))).find(existsSync3);
  const ownFile = isRemote && nearest("package.json") ? "agent.ts" : splitExport(location).path;
  const variables = readEnvFile(root, folder, {});
  return {
    root,
    agent,
    name,
    language: languageOf(ownFile),
    isRemote,
    repository,
    folders,
    variables,
    nearest
  };
}
function languageOf(file) {
  if (/\.[cm]?tsx?$/.test(file)) return "typescript";
  return /\.[cm]?jsx?$/.test(file) ? "javascript" : "python";
}

// src/commands/init/example-metrics.ts
var PYTHON = `"""An example of a custom metric. Replace the rule with one that matters for your agent."""

# This import works whether or not adk-gate is installed in this project.
from adk_gate import evaluation_result, get_text

MOST_WORDS = 300


def brief_answers(eval_metric, actual_invocations, expected_invocations, conversation_scenario):
    """Scores the share of turns whose answer is brief."""
    # For a rule about tool calls, use get_all_tool_calls(turn.intermediate_data).
    counts = [len(get_text(turn.final_response).split()) for turn in actual_invocations]
    verdicts = [{"passed": words <= MOST_WORDS, "reason": f"The answer has {words} words."} for words in counts]
    return evaluation_result(eval_metric, actual_invocations, verdicts)
`;
var script = (imports, annotation) => `// An example of a custom metric. Replace the rule with one that matters for your agent.
// The import works whether or not adk-gate is installed in this project.
import { ${imports} } from 'adk-gate'

const MOST_WORDS = 300

/** Scores the share of turns whose answer is brief. */
export const briefAnswers${annotation} = (evalMetric, actualInvocations) => {
  const verdicts = actualInvocations.map((turn) => {
    // For a rule about tool calls, use getAllToolCalls(turn.intermediateData).
    const words = getText(turn.finalResponse).match(/\\S+/g)?.length ?? 0
    return { passed: words <= MOST_WORDS, reason: \`The answer has \${words} words.\` }
  })
  return evaluationResult(evalMetric, actualInvocations, verdicts)
}
`;
var EXAMPLE_METRICS = {
  python: { file: "example_metric.py", name: "example_metric.brief_answers", source: PYTHON },
  typescript: {
    file: "example_metric.ts",
    name: "example_metric.briefAnswers",
    source: script("type CustomMetric, evaluationResult, getText", ": CustomMetric")
  },
  javascript: {
    file: "example_metric.mjs",
    name: "example_metric.briefAnswers",
    source: script("evaluationResult, getText", "")
  }
};

// src/commands/init/starter.ts
var STARTER = {
  turns: [{ message: textContent("user", "Reply with the single word: ready"), answer: "ready", calls: [] }]
};
var configWith = (metric) => ({
  criteria: { tool_trajectory_avg_score: 1, response_match_score: 0.5, brief_answers: 1 },
  custom_metrics: {
    brief_answers: { code_config: { name: metric }, description: "No answer is longer than 300 words." }
  }
});
function starterFor({ name, language }) {
  const folder = `evals/${name}`;
  const set = `${folder}/${name}.evalset.json`;
  const metric = EXAMPLE_METRICS[language];
  const files = {
    [`${folder}/test_config.json`]: formatJson(configWith(metric.name)),
    [set]: evalSetText(set, [STARTER], ["says_ready"]),
    [`${folder}/${metric.file}`]: metric.source
  };
  return { set, files };
}

// src/commands/init/survey/agents.ts
import { basename, posix as posix4 } from "node:path";
var DEFINES = /^(root_agent\s*(:[^=\n]+)?=|app\s*(:[^=\n]+)?=\s*App\(|(async )?def get_agent_async\b)/m;
var IMPORTS = /^from \S+ import (\([^)]*|[^(\n]*)\broot_agent\b(?! as)/m;
var EXPORTS = /^export (\{[^}]*|(const|let|var) )\broot(Agent|App)\b|^export (default|const app\b[^=]*=) new (App|\w*Agent)\b/m;
var SIGNS = [
  [/\.py$/, DEFINES],
  // Elsewhere, these are a script that imports the agent and a function that builds one.
  [/(^|\/)agent\.py$/, IMPORTS],
  [/(^|\/)agent\.py$/, /^[ \t]+root_agent\s*=/m],
  [/(^|\/)root_agent\.yaml$/, /\S/],
  [/(?<!\.d)\.[cm]?[jt]s$/, EXPORTS],
  [/(^|\/)agent\.[cm]?[jt]s$/, /['"]@google\/adk['"][^]*^(export|module\.exports)\b/m]
];
var TEST = /(^|\/)(test_[^/]*|[^/]*[._](test|spec)\.\w+)$|(^|\/)tests?\/(?!(.*\/)?agent\.\w+$)/;
var STANDS_FOR_FOLDER = /(^|\/)((agent|__init__)\.py|(agent|app)\.[cm]?[jt]s|root_agent\.yaml)$/;
var GENERIC = /* @__PURE__ */ new Set(["src", "lib", "dist", "app", "agent", "agents"]);
function pathsOfAgents(tree) {
  const { root } = tree;
  const files = tree.files.filter(
    (file) => !TEST.test(file) && !tree.isIgnored(file) && SIGNS.some(([name, source]) => name.test(file) && source.test(tree.read(file)))
  );
  const standsForFolder = (file) => {
    const location = STANDS_FOR_FOLDER.test(file) && findAgent(root, posix4.dirname(file)).location;
    return location ? !/\.[cm]?[jt]s$/.test(location) || files.includes(root.show(location)) : false;
  };
  const paths = distinct(files.map((file) => standsForFolder(file) ? posix4.dirname(file) : file));
  return paths.filter((path) => !files.includes(path) || !paths.includes(posix4.dirname(path)));
}
function shortNameOf({ root, repository }, path) {
  const folder = folderOfAgent(root, path);
  const names = foldersUpFrom(folder).flatMap((one) => isWithin(repository, one) ? basename(one) : []);
  return names.find((name) => !GENERIC.has(name)) ?? basename(folder);
}
function findAgents(tree, named) {
  const { root } = tree;
  const folderOf = (path) => root.show(folderOfAgent(root, path));
  const given = named && (isHttpUrl(named) ? named : root.show(named));
  if (given) findAgent(root, given);
  const file = given && splitExport(given).path;
  const aliases = file && STANDS_FOR_FOLDER.test(file) ? [file, posix4.dirname(file)] : [file];
  const found = pathsOfAgents(tree);
  const paths = [...found.filter((path) => !aliases.includes(path)), ...given ? [given] : []];
  const shortNames = paths.map((path) => shortNameOf(tree, path));
  return paths.map((path, index) => {
    const short = shortNames[index];
    const isShared = shortNames.indexOf(short) !== shortNames.lastIndexOf(short);
    const folder = folderOf(path);
    return {
      path,
      folder,
      name: (isShared && path !== "." ? path : short).replaceAll(/\W/g, "_"),
      isSubAgent: found.some((other) => other !== folder && isAtOrIn(other, folder)),
      isNamed: path === given
    };
  });
}

// src/commands/init/survey/check-pairing.ts
var isObstacle = (problem) => isError(problem) || problem.message.includes(" cannot pass on case ");
async function checkPairing(root, pairing) {
  const { set, agent, config } = pairing;
  const agentFolder = root.resolve(agent.folder);
  const problems = [];
  const { cases } = makePlan([set], { root, agentFolder, options: { config } }, problems);
  problems.push(...await checkCases(cases));
  const obstacles = new Mask(secretsAround(root, agentFolder, process.env)).freeTextIn(problemSchema.array(), problems.filter(isObstacle)).map(({ place = { file: set }, message }) => `${formatPlace(place)}: ${message}`);
  return { ...pairing, cases: cases.length, obstacles };
}

// src/commands/init/survey/fakes.ts
import { posix as posix5 } from "node:path";
var FAKES = /\b(monkeypatch|mocker|patch|sys\.modules)\b[.([]/;
function filesWithFakes(tree, runs) {
  const tests = runs.map(({ place }) => place.replace(/:\d+$/, "")).filter((file) => file.endsWith(".py"));
  const around = tests.flatMap((file) => [
    file,
    ...pathsUpFrom(posix5.dirname(file)).map((folder) => posix5.join(folder, "conftest.py"))
  ]);
  return [...new Set(around)].filter((file) => FAKES.test(tree.read(file)));
}

// src/commands/init/survey/known-runs.ts
import { posix as posix6 } from "node:path";

// src/commands/init/survey/command-calls.ts
var ASSIGNMENT = /^\s*(?:export )?(\w+)\s*(?:[?:]?=|: )\s*["']?([\w./*-]+)["']?\s*$/gm;
var VARIABLE = /\$+(?:\{\{ env\.(\w+) \}\}|[({](\w+)[)}]|(\w+))/g;
var COMMAND = /^(?!\s*@?(?:#|echo\b)).*?\badk(?:-gate)? eval\s((?:\\\n|[^\n;&|])*)/gm;
var wordsIn = (text) => text.replaceAll(/\$+\{\w+:?-/g, "").match(/(?<![\w$-])[\w./*][\w./*-]*/g) ?? [];
function commandCallsIn(source) {
  const variables = new Map([...source.matchAll(ASSIGNMENT)].map(([, name, value]) => [name, value]));
  return [...source.matchAll(COMMAND)].map(({ 1: written = "", index }) => {
    const filled = written.replaceAll(VARIABLE, (whole, a, b, c) => variables.get(a ?? b ?? c) ?? whole);
    const [agent = "", ...paths] = wordsIn(filled);
    return { line: source.slice(0, index).split("\n").length, agent, paths };
  });
}

// src/commands/init/survey/evaluator-calls.ts
var stringsIn = (tokens, variables) => tokens.flatMap(
  (token, index) => stringIn(token)?.text ?? (tokens[index - 1] === "." ? [] : variables.get(token) ?? [])
);
function pathOf(strings) {
  const last = strings.findIndex((text) => /\.(json|ya?ml)$/.test(text));
  return (last < 0 ? strings : strings.slice(0, last + 1)).join("/").replace(/^.*\}/s, "");
}
function argumentsIn(tokens) {
  const closing = tokens.findIndex(
    (_, index) => outsideBrackets(["(", ...tokens.slice(0, index + 1), ""]).length > 0
  );
  const inside = tokens.slice(0, closing);
  const commas = outsideBrackets(inside).filter((index) => inside[index] === ",");
  return [-1, ...commas].map((comma, index) => inside.slice(comma + 1, commas[index]));
}
function callFrom(written, variables) {
  const values = written.map((tokens) => {
    const keyword = tokens[1] === "=" ? tokens[0] : void 0;
    return { keyword, value: pathOf(stringsIn(tokens.slice(keyword ? 2 : 0), variables)) };
  });
  const valueOf = (name) => values.find(({ keyword }) => keyword === name)?.value;
  const module = valueOf("agent_module") ?? values[0]?.value ?? "";
  return {
    agent: module.replaceAll(".", "/"),
    agentName: valueOf("agent_name") || void 0,
    paths: values.map(({ value }) => value).filter((value) => value !== module)
  };
}
function evaluatorCallsIn(source) {
  const variables = /* @__PURE__ */ new Map();
  return pythonLines(source).flatMap(({ tokens, start }) => {
    const equals = outsideBrackets(tokens).find((index) => tokens[index] === "=");
    if (equals && isName(tokens[0])) variables.set(tokens[0], stringsIn(tokens.slice(equals), variables));
    const at = tokens.findIndex(
      (_, index) => /AgentEvaluator\.evaluate(_eval_set)?\($/.test(tokens.slice(index, index + 4).join(""))
    );
    if (at < 0) return [];
    const line = source.slice(0, start).split("\n").length;
    return { line, ...callFrom(argumentsIn(tokens.slice(at + 4)), variables) };
  });
}

// src/commands/init/survey/known-runs.ts
var SCRIPT = /(^|\/)((GNU)?makefile|justfile|package\.json|[^/]+\.(mk|sh|ya?ml|toml))$/i;
function callsIn(tree, file) {
  if (SCRIPT.test(file)) return commandCallsIn(tree.read(file));
  const source = file.endsWith(".py") ? tree.read(file) : "";
  return source.includes("AgentEvaluator") ? evaluatorCallsIn(source) : [];
}
function meantBy(written, paths, caller) {
  if (/^\.\/?$/.test(written)) return paths.find((path) => path === posix6.dirname(caller));
  const ending = posix6.normalize(written).replaceAll(/^(\.*\/)+|\/(\*[^/]*)?$/g, "");
  const alike = paths.filter((path) => `/${path}`.endsWith(`/${ending}`));
  const nearest = written ? nearestTo(caller, alike, (path) => path) : [];
  const whole = pathsUpFrom(caller).map((folder) => posix6.join(folder, ending));
  return nearest.length === 1 ? nearest[0] : whole.find((path) => nearest.includes(path));
}
function findKnownRuns(tree, agents, { sets, configs }) {
  const setsAndFolders = distinct(sets.flatMap(pathsUpFrom));
  const folders = distinct(agents.map(({ folder }) => folder));
  const setsAt = (path) => sets.filter((set) => set === path || isNamedAsEvalSet(set) && isAtOrIn(path, set));
  return tree.files.filter((file) => !tree.isIgnored(file)).flatMap(
    (file) => callsIn(tree, file).map(({ line, agent: written, agentName, paths }) => {
      const among = (known) => paths.flatMap((path) => meantBy(path, known, file) ?? []);
      const folder = meantBy(written, folders, file) ?? meantBy(written.replace(/\/(agent|__init__)(\.\w+)?$/, ""), folders, file);
      const agent = agents.findLast((one) => one.folder === folder);
      const [found, [config]] = [among(setsAndFolders).flatMap(setsAt), among(configs)];
      return { place: `${file}:${line}`, agent, agentName, sets: found, config };
    })
  );
}

// src/commands/init/survey/pair.ts
import { posix as posix7 } from "node:path";
var plain = (name) => name.toLowerCase().replaceAll(/\W/g, "_");
var namesOf = ({ name, folder }) => [name, posix7.basename(folder)].map(plain);
var runsBeside = (set, runs) => runs.filter(({ sets }) => sets.some((other) => posix7.dirname(other) === posix7.dirname(set)));
var agentsNear = (set, agents) => nearestTo(
  set,
  agents.filter(({ isSubAgent, isNamed }) => isNamed || !isSubAgent),
  ({ folder }) => folder
);
function cluesTo(set, { tree, agents, runs }) {
  const near = agentsNear(set, agents);
  const called = (names) => near.filter((agent) => namesOf(agent).some((name) => names.map(plain).includes(name)));
  const holder = pathsUpFrom(set).find((path) => path !== "." && agents.some(({ folder }) => folder === path));
  const shared = pathsUpFrom(set).find((path) => near.every(({ folder }) => isAtOrIn(path, folder)));
  const ownParts = posix7.relative(shared, set.replace(/(\.(evalset|test))?\.json$/, "")).split("/");
  const beside = runsBeside(set, runs).filter(({ agent }) => agent);
  return [
    ["it lies in the agent's folder", agents.filter(({ folder }) => folder === holder)],
    ["the agent is the only one near it", near],
    ["its path names the agent", called(ownParts)],
    ['its "app_name" names the agent', called(appsIn(tree, set))],
    [
      `${beside[0]?.place} runs another in its folder`,
      [...new Set(beside.flatMap(({ agent }) => agent ?? []))]
    ],
    ["you named this agent, and nothing says which one it is for", near.filter(({ isNamed }) => isNamed)]
  ];
}
function configsFor(set, agent, { configs, runs }) {
  const inFolder = (folder) => configs.filter((file) => posix7.dirname(file) === folder);
  const [own = [], ...above] = pathsUpFrom(posix7.dirname(set)).map(inFolder);
  const ofNeighbours = runsBeside(set, runs).flatMap((run) => run.agent === agent && run.config || []);
  const choices = [
    own.filter((file) => posix7.basename(file) === "test_config.json"),
    [...new Set(ofNeighbours)],
    own.filter(isNamedAsConfig),
    own,
    ...[...above, inFolder(agent.folder)].map((files) => files.filter(isNamedAsConfig))
  ];
  return choices.find((files) => files.length > 0) ?? [];
}
function claimsOn(set, survey2) {
  const [evidence = "", [likely] = []] = cluesTo(set, survey2).find(([, agents]) => agents.length === 1) ?? [];
  const runs = survey2.runs.filter(({ sets }) => sets.includes(set));
  const ways = runs.length > 0 ? runs : [{}];
  return ways.flatMap(({ agent, agentName, config, place }) => {
    if (agent) return { set, agent, agentName, config, evidence: `${place} runs it` };
    return likely ? {
      set,
      agent: likely,
      agentName,
      config,
      evidence: place ? `${place} runs it, and ${evidence}` : evidence
    } : [];
  });
}
function pair(set, survey2) {
  if (survey2.tree.isIgnored(set))
    return [{ set, reason: "Git ignores it, so the workflow would not have it." }];
  const claims = claimsOn(set, survey2);
  if (claims.length === 0) {
    const candidates = agentsNear(set, survey2.agents);
    const paths = listSome(
      candidates.map(({ path }) => path),
      5
    );
    return [
      {
        set,
        candidates,
        reason: `Nothing says which agent it is for: ${paths}. Name one, as in "adk-gate init AGENT".`
      }
    ];
  }
  return claims.map((claim) => {
    const configs = claim.config ? [claim.config] : configsFor(set, claim.agent, survey2);
    if (configs.length <= 1) return { ...claim, config: configs[0] };
    const remedy = `Copy one to ${posix7.join(posix7.dirname(set), "test_config.json")}, and run init again.`;
    return {
      set,
      candidates: [claim.agent],
      reason: `Nothing says which config it is for: ${configs.join(", ")}. ${remedy}`
    };
  });
}

// src/commands/init/survey/survey.ts
async function survey(root, named) {
  const tree = await readTree(root);
  const agents = findAgents(tree, named);
  const { sets, configs } = findEvalFiles(tree);
  const runs = findKnownRuns(tree, agents, { sets, configs });
  const outcomes = sets.flatMap((set) => pair(set, { tree, agents, configs, runs }));
  const ungated = outcomes.filter((outcome) => "reason" in outcome);
  const alike = groupBy(
    outcomes.filter((outcome) => "agent" in outcome),
    ({ set, agent, agentName, config }) => JSON.stringify([set, agent.path, agentName, config])
  );
  const pairings = [];
  for (const [pairing] of alike) {
    const { set, agent } = pairing;
    if (named && !agent.isNamed) {
      ungated.push({ set, reason: `It is for ${agent.path}, because ${pairing.evidence}.` });
      continue;
    }
    const checked = await checkPairing(root, pairing);
    const isMeant = isNamedAsEvalSet(set) || runs.some((run) => run.sets.includes(set));
    if (isMeant || checked.obstacles.length === 0) pairings.push(checked);
    else
      ungated.push({
        set,
        reason: `It is not named as an eval set, and could not pass as one. ${checked.obstacles[0]}`
      });
  }
  const isLeft = ({ set }) => !pairings.some((pairing) => pairing.set === set);
  const fakes = filesWithFakes(
    tree,
    runs.filter((run) => pairings.some(({ set }) => run.sets.includes(set)))
  );
  return { tree, agents, configs, pairings, ungated: ungated.filter(isLeft), fakes };
}

// src/commands/init/workflow/workflow.ts
import { join as join6 } from "node:path";

// src/commands/init/workflow/credentials.ts
var PUBLIC_VARIABLE = /^(GOOGLE_GENAI_USE_\w+|GOOGLE_CLOUD_LOCATION)$/;
var SIGN_IN = {
  uses: "google-github-actions/auth@v3",
  with: {
    project_id: "${{ secrets.GOOGLE_CLOUD_PROJECT }}",
    workload_identity_provider: "${{ secrets.WORKLOAD_IDENTITY_PROVIDER }}"
  }
};
var SECRETS_OF_SIGN_IN = ["GOOGLE_CLOUD_PROJECT", "WORKLOAD_IDENTITY_PROVIDER"];
var EXPORTED_BY_SIGN_IN = /^(GOOGLE_(APPLICATION_CREDENTIALS|CLOUD_PROJECT|GHA_CREDS_PATH)|(CLOUDSDK|CLOUDSDK_CORE|GCLOUD|GCP)_PROJECT|CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE)$/;
function needsSignIn(variables) {
  const usesVertex = /^(1|true)$/i.test(
    variables.GOOGLE_GENAI_USE_ENTERPRISE ?? variables.GOOGLE_GENAI_USE_VERTEXAI ?? ""
  );
  return usesVertex && Boolean(variables.GOOGLE_CLOUD_PROJECT || !variables.GOOGLE_API_KEY);
}
function credentialsFor(project) {
  const names = Object.keys(project.variables).filter((name) => /^(?!GITHUB_)[a-z_]\w*$/i.test(name));
  const signsIn = needsSignIn(project.variables);
  const needed = names.length > 0 || project.isRemote ? names : ["GOOGLE_API_KEY"];
  const passed = needed.filter((name) => !(signsIn && EXPORTED_BY_SIGN_IN.test(name)));
  const secrets = [
    ...signsIn ? SECRETS_OF_SIGN_IN : [],
    ...passed.filter((name) => !PUBLIC_VARIABLE.test(name))
  ];
  const env = passed.map((name) => [
    name,
    secrets.includes(name) ? `\${{ secrets.${name} }}` : project.variables[name]
  ]);
  const example = names.length === 0 && project.nearest(".env.example", ".env-example", ".env.sample", ".env.template");
  const toDo = [
    secrets.length > 0 && `Add to the repository's Actions secrets: ${secrets.join(", ")}.`,
    example && `There is no .env, so the workflow may lack variables. Add to its "env" what the agent needs of ${project.root.show(example)}.`,
    signsIn && 'The agent uses Vertex AI. In Google Cloud, set up Workload Identity Federation for this repository, and give it the role "roles/aiplatform.user".'
  ];
  return {
    steps: signsIn ? [SIGN_IN] : [],
    env: env.length > 0 ? Object.fromEntries(env) : void 0,
    toDo: toDo.filter((step) => typeof step === "string")
  };
}

// src/commands/init/workflow/gate-steps.ts
var ACTION = "OWNER/adk-gate@v1";
var REPORTS = "eval-reports";
var EVEN_AFTER_FAILURE = "${{ !cancelled() }}";
function gateSteps(project, evaluations, env) {
  const gates = evaluations.map((evaluation, index) => {
    const ending = index === 0 ? "" : `-${index + 1}`;
    return { ...evaluation, id: `gate${ending}`, reports: REPORTS + ending };
  });
  const pathsOf = (file) => gates.map(({ folder, reports }) => fromRepositoryRoot(project, folder, reports, file)).join("\n");
  const key = `adk-gate-${project.name}-`;
  const finished = gates.map(
    ({ id }) => `contains(fromJSON('["passed", "failed"]'), steps.${id}.outputs.verdict)`
  );
  return [
    {
      name: "Restore the baseline",
      uses: "actions/cache/restore@v5",
      with: {
        path: pathsOf("results.json"),
        key: `${key}\${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}`,
        "restore-keys": key
      }
    },
    ...gates.map(({ id, folder, agent, agentName, evalsets, config, reports }, index) => ({
      uses: ACTION,
      id,
      if: index === 0 ? void 0 : EVEN_AFTER_FAILURE,
      with: {
        "working-directory": fromRepositoryRoot(project, folder) || void 0,
        agent,
        "agent-name": agentName,
        evalset: evalsets.join("\n"),
        config,
        baseline: `${reports}/results.json`,
        "output-dir": reports
      },
      env
    })),
    {
      name: "Save the baseline",
      uses: "actions/cache/save@v5",
      if: `\${{ !cancelled() && github.event_name == 'push' && ${finished.join(" && ")} }}`,
      with: { path: pathsOf("results.json"), key: `${key}\${{ github.sha }}` }
    },
    {
      name: "Upload the report",
      uses: "actions/upload-artifact@v6",
      if: EVEN_AFTER_FAILURE,
      with: { name: `report-${project.name}`, path: pathsOf("report.html"), overwrite: true }
    }
  ];
}

// src/commands/init/workflow/install-node.ts
import { existsSync as existsSync5 } from "node:fs";
import { dirname as dirname3, join as join4 } from "node:path";

// src/commands/init/workflow/manifests.ts
import { existsSync as existsSync4 } from "node:fs";
import { dirname as dirname2, join as join3, resolve } from "node:path";
import { parse as parseToml } from "./vendor/smol-toml.js";
import { globSync } from "./vendor/tinyglobby.js";
import * as z from "./vendor/zod.js";
var list = z.array(z.string()).optional();
var table = z.record(z.string(), z.unknown()).optional();
var pyproject = z.object({
  project: z.object({ "requires-python": z.string().optional(), dependencies: list, "optional-dependencies": table }).optional(),
  "dependency-groups": table,
  tool: z.object({
    poetry: z.object({ dependencies: table, extras: table }).optional(),
    uv: z.object({ workspace: z.object({ members: list, exclude: list }).optional() }).optional()
  }).optional()
});
var packageJson = z.object({
  name: z.string().optional(),
  packageManager: z.string().optional(),
  main: z.unknown().optional(),
  exports: z.unknown().optional(),
  scripts: table,
  dependencies: table,
  devDependencies: table,
  workspaces: z.union([z.object({ packages: list }).transform(({ packages }) => packages), list]).optional()
});
var reader = (name, parse, schema) => (root, folder) => {
  const file = join3(folder, name);
  try {
    return schema.parse((existsSync4(file) ? parse(readText(root, file)) : void 0) ?? {});
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error).split("\n")[0];
    throw InputError.of(`This file cannot be read (${why}). Correct it, and run init again.`, {
      file: root.show(file)
    });
  }
};
var readPyproject = reader("pyproject.toml", parseToml, pyproject);
var readPipfile = reader(
  "Pipfile",
  parseToml,
  z.object({ requires: z.object({ python_version: z.string().optional() }).optional() })
);
var readPackageJson = reader("package.json", JSON.parse, packageJson);
var readPnpmWorkspace = reader(
  "pnpm-workspace.yaml",
  (text) => loadYaml().parse(text),
  z.object({ packages: list })
);
var membersOf = (top, patterns, manifest) => globSync(
  patterns.map((pattern) => `${pattern.replace(/\/$/, "")}/${manifest}`),
  { cwd: top, ignore: INSTALLED_PACKAGES }
).sort().map((file) => dirname2(resolve(top, file)));

// src/commands/init/workflow/steps.ts
var runIn = (project, folder, run) => ({
  run,
  "working-directory": folder && fromRepositoryRoot(project, folder) || void 0
});

// src/commands/init/workflow/install-node.ts
var COREPACK = "corepack enable";
var NPM = {
  program: "npm",
  lockFiles: ["package-lock.json", "npm-shrinkwrap.json"],
  locked: "npm ci",
  unlocked: "npm install"
};
var usual = (program, prepare, ...lockFiles) => ({
  program,
  lockFiles,
  prepare,
  locked: `${program} install --frozen-lockfile`,
  unlocked: `${program} install`
});
var PNPM = usual("pnpm", COREPACK, "pnpm-lock.yaml");
var YARN_1 = usual("yarn", COREPACK, "yarn.lock");
var MANAGERS = [
  PNPM,
  YARN_1,
  usual("bun", "npm install --global bun", "bun.lock", "bun.lockb"),
  NPM
];
var YARN_2 = {
  ...YARN_1,
  prepare: `${COREPACK} && yarn config set nodeLinker node-modules`,
  locked: "yarn install --immutable",
  unlocked: "yarn install --no-immutable"
};
function installAt(root, top) {
  const lockOf = ({ lockFiles }) => lockFiles.map((name) => join4(top, name)).find(existsSync5);
  const { packageManager = "" } = readPackageJson(root, top);
  const found = MANAGERS.find(({ program: program2 }) => packageManager.startsWith(`${program2}@`)) ?? MANAGERS.find(lockOf) ?? (existsSync5(join4(top, "pnpm-workspace.yaml")) ? PNPM : NPM);
  const lock = lockOf(found);
  const isYarn2 = found === YARN_1 && (lock ? /^__metadata:/m.test(readText(root, lock)) : !packageManager.startsWith("yarn@1."));
  const { program, prepare, locked, unlocked } = isYarn2 ? YARN_2 : found;
  return { program, run: [prepare, lock ? locked : unlocked].filter(Boolean).join(" && ") };
}
var membersAt = (root, top) => membersOf(
  top,
  readPnpmWorkspace(root, top).packages ?? readPackageJson(root, top).workspaces ?? [],
  "package.json"
);
var entriesOf = ({ main, exports }) => JSON.stringify([main, exports].filter(Boolean));
function foldersToBuild(root, top, own) {
  const members = membersAt(root, top).map((folder) => ({ folder, ...readPackageJson(root, folder) }));
  const seen = /* @__PURE__ */ new Set([own]);
  function neededBy(folder) {
    const { dependencies, devDependencies } = readPackageJson(root, folder);
    const declared = Object.keys({ ...dependencies, ...devDependencies });
    const direct = members.filter(
      (one) => declared.includes(one.name ?? "") || folder === top && entriesOf(one) !== "[]"
    );
    return direct.flatMap(
      (one) => seen.has(one.folder) || !seen.add(one.folder) ? [] : [...neededBy(one.folder), one]
    );
  }
  const folders = neededBy(own).flatMap((member) => {
    if (member.scripts?.build) return member.folder;
    const isBuilt = /\b(dist|build|lib|out)\//.test(entriesOf(member));
    return isBuilt && readPackageJson(root, top).scripts?.build ? top : [];
  });
  return [...new Set(folders)];
}
function stepsFor(project, own) {
  const { root, folders } = project;
  const top = folders.find((folder) => membersAt(root, folder).includes(own)) ?? own;
  const { program, run } = installAt(root, top);
  const isBuild = /(^|\/)(dist|build|out)(\/|$)/.test(project.agent) && readPackageJson(root, own).scripts?.build;
  const builds = [...foldersToBuild(root, top, own), ...isBuild ? [own] : []];
  return [runIn(project, top, run), ...builds.map((folder) => runIn(project, folder, `${program} run build`))];
}
function installNode(project) {
  const version = project.nearest(".nvmrc", ".node-version");
  const manifest = project.nearest("package.json");
  const setUp = {
    uses: "actions/setup-node@v6",
    with: version ? { "node-version-file": fromRepositoryRoot(project, version) } : { "node-version": 24 }
  };
  if (manifest) return { steps: [setUp, ...stepsFor(project, dirname3(manifest))], toDo: [] };
  return {
    steps: [setUp, { run: "npm install @google/adk" }],
    toDo: [
      `${project.agent} has no package.json, so the workflow installs only @google/adk. Add any others.`
    ]
  };
}

// src/commands/init/workflow/install-python.ts
import { existsSync as existsSync6 } from "node:fs";
import { join as join5 } from "node:path";

// src/commands/init/workflow/python-version.ts
var MINORS = [12, 13, 11, 14, 10];
var BOUND = /([<>=!~^]*)\s*3\.(\d+)(\.[\d*]+)?/g;
function meets(minor, [, operator = "", written, patch]) {
  const bound = Number(written);
  if ([">=", ">", "^"].includes(operator) || operator === "~=" && !patch) return minor >= bound;
  if (operator.startsWith("<")) return minor < bound;
  if (operator === "!=") return patch !== ".*" || minor !== bound;
  return minor === bound;
}
function pythonVersionFor(required) {
  const choices = required.split("||").map((choice) => [...choice.matchAll(BOUND)]);
  const minor = MINORS.find((one) => choices.some((bounds) => bounds.every((bound) => meets(one, bound))));
  return minor ? `3.${minor}` : void 0;
}

// src/commands/init/workflow/install-python.ts
var ADK = /google[-_]adk/i;
var UV = "pip install uv && uv sync";
var POETRY = "pipx install poetry && POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-root";
var PDM = "pipx install pdm && python -m venv .venv && pdm install";
var PIPENV = "pipx install pipenv && python -m venv .venv && pipenv install";
function flagForAdk({ project, tool, ...rest }, ofExtra, ofGroup) {
  if (ADK.test(String(project?.dependencies))) return "";
  const flagIn = (lists = {}, flag) => Object.entries(lists).flatMap(
    ([name, list2]) => ADK.test(JSON.stringify(list2)) ? ` ${flag} ${name}` : []
  );
  const extras = { ...project?.["optional-dependencies"], ...tool?.poetry?.extras };
  return [...flagIn(extras, ofExtra), ...flagIn(rest["dependency-groups"], ofGroup)][0] ?? "";
}
function uvTopOf({ root, folders }, folder) {
  const isTop = (top) => {
    const { members = [], exclude = [] } = readPyproject(root, top).tool?.uv?.workspace ?? {};
    return membersOf(top, [...members, ...exclude.map((one) => `!${one}`)], "pyproject.toml").includes(folder);
  };
  return folders.find(isTop) ?? folder;
}
function installOf(project, folder) {
  const declared = readPyproject(project.root, folder);
  const { poetry, uv } = declared.tool ?? {};
  const uvFlags = (uv?.workspace ? " --all-packages" : "") + flagForAdk(declared, "--extra", "--group");
  const poetryFlags = flagForAdk(declared, "--extras", "--with");
  const ways = [
    [join5(uvTopOf(project, folder), "uv.lock"), `${UV} --locked${uvFlags}`],
    [join5(folder, "poetry.lock"), POETRY + poetryFlags],
    [join5(folder, "pdm.lock"), `${PDM} --check${flagForAdk(declared, "--group", "--group")}`],
    [join5(folder, "Pipfile.lock"), `${PIPENV} --deploy`],
    [join5(folder, "requirements.txt"), "pip install -r requirements.txt"],
    [poetry && join5(folder, "pyproject.toml"), POETRY + poetryFlags],
    // Many a pyproject.toml holds only the settings of linters.
    [(declared.project ?? uv?.workspace) && join5(folder, "pyproject.toml"), UV + uvFlags],
    [join5(folder, "Pipfile"), PIPENV],
    [join5(folder, "setup.py"), "pip install ."]
  ];
  const [file, run] = ways.find(([sign]) => sign && existsSync6(sign)) ?? [];
  return file && run ? { file, run } : void 0;
}
function versionInputs(project, folder) {
  const file = project.nearest(".python-version");
  if (file) return { "python-version-file": fromRepositoryRoot(project, file) };
  const { project: declared, tool } = readPyproject(project.root, folder);
  const required = [
    declared?.["requires-python"],
    tool?.poetry?.dependencies?.python,
    readPipfile(project.root, folder).requires?.python_version
  ].find((one) => typeof one === "string");
  const version = pythonVersionFor(required ?? "");
  return version ? { "python-version": version } : { "python-version": required };
}
function installPython(project) {
  const { root, folders, isRemote } = project;
  const folder = folders.find((one) => installOf(project, one));
  const { file, run = "pip install google-adk" } = folder && installOf(project, folder) || {};
  const doubt = file ? !ADK.test(readText(root, file)) && `${root.show(file)} does not name google-adk. Check that the workflow installs it.` : `No file lists the dependencies of ${project.agent}, so the workflow installs only google-adk. Add any others.`;
  return {
    steps: [
      { uses: "actions/setup-python@v6", with: versionInputs(project, folder ?? root.path) },
      runIn(project, folder, run)
    ],
    toDo: doubt && !isRemote ? [doubt] : []
  };
}

// src/commands/init/workflow/workflow.ts
async function defaultBranchOf(root) {
  const ofRemote = await askGit(root, "symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  const usual2 = await askGit(root, "branch", "--list", "--format=%(refname:short)", "main", "master");
  const current = await askGit(root, "branch", "--show-current");
  return ofRemote?.replace(/^origin\//, "") || usual2?.split("\n")[0] || current || "main";
}
function workflowFor(project, evaluations, branch) {
  const install = project.language === "python" ? installPython(project) : installNode(project);
  const credentials = credentialsFor(project);
  const workflow = {
    name: `Evals of ${project.name}`,
    on: { pull_request: null, merge_group: null, push: { branches: [branch] } },
    permissions: {
      contents: "read",
      "pull-requests": "write",
      checks: "write",
      ...credentials.steps.length > 0 && { "id-token": "write" }
    },
    jobs: {
      [`evals-${project.name}`]: {
        "runs-on": "ubuntu-latest",
        steps: [
          { uses: "actions/checkout@v6" },
          ...install.steps,
          ...credentials.steps,
          ...gateSteps(project, evaluations, credentials.env)
        ]
      }
    }
  };
  const toDo = [
    `In the workflow, replace OWNER in ${ACTION} with the account that hosts the action.`,
    ...install.toDo,
    ...credentials.toDo,
    ...project.isRemote ? [`If the agent's server is not already running, give the workflow a "start" input that starts it.`] : []
  ];
  const file = project.root.show(join6(project.repository, WORKFLOWS_FOLDER, `evals-${project.name}.yml`));
  return {
    file,
    text: loadYaml().stringify(workflow, { lineWidth: 0, nullStr: "", aliasDuplicateObjects: false }),
    toDo
  };
}

// src/commands/init/init.ts
function agentToStart({ agents, ungated }) {
  const named = agents.filter(({ isNamed }) => isNamed);
  const choice = named.length > 0 ? named : agents.filter(({ isSubAgent }) => !isSubAgent);
  stopOnErrors(
    ungated.filter(({ candidates = [] }) => candidates.some((agent) => choice.includes(agent))).map(({ set, reason }) => ({ severity: "error", message: reason, place: { file: set } }))
  );
  if (choice.length === 1) return choice[0];
  const found = choice.length > 0 ? `There is no eval set, and there are several agents: ${listSome(
    choice.map(({ path }) => path),
    20
  )}.` : "No agent was found in or below the working directory.";
  throw InputError.of(`${found} Name the agent's folder, file or URL, as in "adk-gate init AGENT".`);
}
async function init(root, named) {
  const findings = await survey(root, named);
  const { tree, pairings, ungated } = findings;
  const agents = pairings.length > 0 ? distinct(pairings.map(({ agent }) => agent)) : [agentToStart(findings)];
  const [gated, branch] = [await findGatedSets(tree), await defaultBranchOf(root)];
  const files = [];
  const toDo = [
    ...findings.fakes.map(
      (file) => `${file} patches something for your tests. The action and the command run no fixtures, so the agent would reach what is real. Move the patches into a function that "gate.setup" names, or gate with pytest and "from adk_gate import AgentEvaluator".`
    ),
    ...pairings.flatMap(({ obstacles }) => obstacles.slice(0, 1))
  ];
  const evaluations = [];
  function create(path, text) {
    const written = !lstatSync(root.resolve(path), { throwIfNoEntry: false });
    if (written) writeText(root, path, text);
    files.push({ file: root.show(path), written });
    return written;
  }
  const workflows = agents.flatMap((agent) => {
    const project = lookAt(tree, agent);
    const own = pairings.filter((pairing) => pairing.agent === agent);
    if (own.length === 0) {
      const starter = starterFor(project);
      for (const [path, text] of Object.entries(starter.files)) create(path, text);
      own.push({ set: starter.set, agent, evidence: "it is the starter" });
    }
    evaluations.push(...evaluationsOf(project, own));
    const ownGated = gated.filter(({ folder }) => folder === agent.folder);
    files.push(...ownGated.map(({ workflow }) => ({ file: workflow, written: false })));
    const missing = own.filter(({ set }) => !ownGated.some((one) => one.set === set));
    return missing.length > 0 ? { missing, ...workflowFor(project, evaluationsOf(project, missing), branch) } : [];
  });
  for (const { file, text, missing, toDo: steps } of workflows) {
    const reason = `${file} was already there, and lacks it. Add it to "evalset", or delete that file and run init again.`;
    if (create(file, text)) toDo.push(...steps);
    else ungated.push(...missing.map(({ set }) => ({ set, reason })));
  }
  const idle = named ? [] : findings.agents.filter((agent) => !agent.isSubAgent && !agents.includes(agent));
  const isUnused = (file) => !pairings.some(({ config }) => config === file);
  return {
    pairings,
    ungated: distinct(ungated),
    idleAgents: idle.map(({ path }) => path),
    unusedConfigs: named && findings.agents.length > 1 ? [] : findings.configs.filter(isUnused),
    files: distinct(files),
    toDo: distinct(toDo),
    evaluations
  };
}
export {
  init
};
