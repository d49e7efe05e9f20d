import {
  OTHER_INPUTS,
  PLAN_INPUTS,
  WORKFLOWS_FOLDER,
  goesOnAfter,
  isKnown,
  readSteps,
  subjectOf,
  textOf
} from "./chunk-SP2KZ2GL.js";
import "./chunk-T7XUZ3GC.js";
import {
  together
} from "./chunk-DU7AHFUZ.js";
import {
  findEvalSets
} from "./chunk-YZUMRROZ.js";
import "./chunk-37LRIESM.js";
import {
  splitExport
} from "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import "./chunk-NVH6INNC.js";
import {
  parseOptions
} from "./chunk-NL2X6JDZ.js";
import {
  OPTIONS
} from "./chunk-I6LUPWDT.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import {
  fromTo,
  groupBy
} from "./chunk-5235OBWG.js";
import "./chunk-QWFCTWZM.js";
import {
  Root
} from "./chunk-LV3CQKP4.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-TM753NIR.js";
import {
  formatPlace
} from "./chunk-I4S5G36R.js";
import "./chunk-FNDGVPLY.js";
import {
  kebabCase,
  listSome
} from "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/review/weakening/workflow/compare-workflows.ts
import { existsSync as existsSync2 } from "node:fs";

// src/review/weakening/workflow/triggers.ts
var DEFAULT_TYPES = ["opened", "synchronize", "reopened"];
var MOST_NAMED = 4;
var listOf = ({ filters }, key) => filters[key] === void 0 ? void 0 : [filters[key]].flat().map(String);
var without = (items, others) => items.filter((one) => !others.includes(one));
function* narrowings(before, after) {
  if (before.event !== after.event) return;
  for (const key of ["paths", "branches"]) {
    const [was, is] = [before, after].map((trigger) => listOf(trigger, key));
    const [ignored = [], ignores = []] = [before, after].map((trigger) => listOf(trigger, `${key}-ignore`));
    if (is && !was) yield `now runs only for the ${key} ${listSome(is, MOST_NAMED)}`;
    const lost2 = [
      ...without(ignores, ignored),
      ...is && was ? without(was, is).filter((pattern) => !pattern.startsWith("!")) : [],
      ...is && was ? without(is, was).flatMap((pattern) => pattern.startsWith("!") ? pattern.slice(1) : []) : []
    ];
    if (lost2.length > 0) yield `no longer runs for the ${key} ${listSome(lost2, MOST_NAMED)}`;
  }
  const [had, has] = [before, after].map((trigger) => listOf(trigger, "types") ?? DEFAULT_TYPES);
  const lost = without(had, has).filter((type) => DEFAULT_TYPES.includes(type));
  if (lost.length > 0) yield `no longer runs for the types ${lost.join(", ")}`;
}

// src/review/weakening/workflow/compare-steps.ts
var MOST_SHARDS_NAMED = 8;
var setting = (message) => ({ kind: "changed setting", message });
function isComplete({ shards, isMerged }) {
  if (!shards.every((shard) => isKnown(shard))) return isMerged || void 0;
  const totals = shards.map((shard) => Number(shard.split("/")[1]));
  const hasAll = (total) => total <= shards.length && Array.from({ length: total }, (_, index) => `${index + 1}/${total}`).every((one) => shards.includes(one));
  return shards.length === 0 || totals.some(hasAll);
}
var keepsShards = (before, after) => before.shards.length > 0 && before.shards.every((shard) => after.shards.includes(shard));
function isGuarded({ guards }, event) {
  const github = event ? { event_name: event.name, event: event.payload } : {};
  return guards.some((guard) => OPTIONS.failOnWeakening.schema.safeParse(textOf(guard, { github })).data);
}
var dropsGuard = (before, after, event) => before.guards.length > 0 && !isGuarded(after, event) && !after.guards.some((guard) => before.guards.includes(guard));
function* stepLoosenings(before, after, isAgentGone) {
  if (isComplete(after) === false && !keepsShards(before, after))
    yield {
      kind: "deleted case",
      message: `The workflow now runs only shard ${listSome(after.shards, MOST_SHARDS_NAMED)}.`
    };
  if (after.inputs.onlyFailed && !before.inputs.onlyFailed)
    yield { kind: "deleted case", message: "The workflow now runs only the cases that failed before." };
  if (before.isMerged && !after.isMerged && after.shards.length > 0)
    yield setting("The workflow no longer merges its shards.");
  for (const escape of after.escapes.filter((one) => !before.escapes.includes(one)))
    yield { kind: "new tolerance", message: `The workflow's gate now ${escape}.` };
  for (const clause of narrowings(before.trigger, after.trigger))
    yield { kind: "new tolerance", message: `The workflow ${clause}.` };
  for (const name of [...isAgentGone ? [] : ["agent"], ...OTHER_INPUTS]) {
    const [was, is] = [before, after].map(({ inputs }) => inputs[name]);
    const isLive = name === "mode" && ["live", "record"].includes(is ?? "live");
    const how = name === "start" ? "" : ` ${fromTo(was, is)}`;
    if (was !== is && !isLive) yield setting(`The workflow's ${kebabCase(name)} changed${how}.`);
  }
}
function compareSteps(before, after, isAgentGone, event) {
  const loosenings = [...stepLoosenings(before, after, isAgentGone)];
  const isDropped = dropsGuard(before, after, event);
  if (isDropped) {
    const how = after.guards[0] ? `now depends on ${after.guards[0]}` : "is now off";
    loosenings.push(setting(`The workflow's fail-on-weakening ${how}.`));
  }
  const isUnsure = isComplete(after) === void 0 && !keepsShards(before, after);
  return {
    findings: loosenings.map((loosening) => ({ ...loosening, place: after.place, cases: [] })),
    gaps: isUnsure ? [`${after.place.file} computes its shards, and nothing merges them. Add a job with "results".`] : [],
    mustBeIntact: isDropped && event && isGuarded(before, event)
  };
}

// src/review/weakening/workflow/step-calls.ts
import { existsSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
var unknownIn = (inputs) => PLAN_INPUTS.filter((name) => !isKnown(inputs[name]));
var agentPathOf = ({ base }, { agent = "" }) => isKnown(agent) && !agent.includes("://") ? join(base.checkout, splitExport(agent).path) : void 0;
function callOf(sides, inputs) {
  const { root, base } = sides;
  const shown = (path) => root.show(join(base.checkout, path));
  const isFile = (path) => base.has(path) || Boolean(statSync(root.resolve(path), { throwIfNoEntry: false })?.isFile());
  const { workingDirectory = ".", evalset = "" } = inputs;
  const agent = agentPathOf(sides, inputs);
  const agentFolder = agent ? root.show(isFile(agent) ? dirname(agent) : agent) : shown(workingDirectory);
  const evalsets = evalset.split("\n").map((path) => {
    const id = posix.relative(workingDirectory, path);
    const isId = isFile(join(agentFolder, `${id.split(":")[0]}.evalset.json`)) && !existsSync(join(base.checkout, path));
    return isId ? id : shown(path);
  });
  const { numRuns, timeout, config, recordings } = parseOptions(OPTIONS, (name) => inputs[name], []);
  return {
    folder: shown(workingDirectory),
    agentFolder,
    evalsets,
    options: {
      numRuns,
      timeout,
      config: config && shown(config),
      recordings: recordings && shown(recordings)
    }
  };
}
function inputsOf({ root, base }, { folder, agentFolder, evalsets, options }) {
  const checkout = new Root(base.checkout);
  const shown = (path) => checkout.show(root.resolve(path));
  const sets = findEvalSets(evalsets, { root, agentFolder: root.resolve(agentFolder) }, []);
  return {
    workingDirectory: shown(folder),
    evalset: sets.map(({ path, caseIds }) => shown(path) + (caseIds ? `:${caseIds.join()}` : "")).sort().join("\n"),
    config: options.config && shown(options.config),
    numRuns: options.numRuns?.toString(),
    timeout: options.timeout?.toString()
  };
}
function mayHaveMade(sides, inputs, call, actual) {
  const filled = callOf(sides, {
    ...inputs,
    ...Object.fromEntries(unknownIn(inputs).map((name) => [name, actual[name]]))
  });
  if (isKnown(inputs.agent) && filled.agentFolder !== call.agentFolder) return false;
  const planned = inputsOf(sides, filled);
  return PLAN_INPUTS.every((name) => planned[name] === actual[name]);
}

// src/review/weakening/workflow/compare-workflows.ts
var identityOf = (step) => JSON.stringify([subjectOf(step), step.trigger, step.escapes, step.shards, step.isMerged, step.guards]);
async function readBoth({
  root,
  base
}) {
  const checkout = new Root(base.checkout);
  const folder = checkout.resolve(WORKFLOWS_FOLDER);
  const present = await base.presentIn(folder);
  const [before, after] = [
    await readSteps(
      base.filesUnder(folder).map((file) => checkout.show(file)),
      async (file) => (await base.read(checkout.resolve(file)))?.toString()
    ),
    await readSteps(
      present.map((file) => checkout.show(file)),
      async (file) => (await base.readPresent(checkout.resolve(file)))?.toString()
    )
  ];
  const shown = (file) => root.show(checkout.resolve(file));
  const gapsOf = (unreadable, where) => [...unreadable].filter(([file]) => !base.isUnchanged(shown(file))).map(([file, why]) => `${where}${shown(file)} cannot be read (${why}). Review that file.`);
  const stepsOf = (steps) => groupBy(steps, identityOf).map(([step]) => ({
    ...step,
    place: { ...step.place, file: shown(step.place.file) }
  }));
  return {
    before: stepsOf(before.steps),
    after: stepsOf(after.steps),
    hasOtherEnv: after.envs.size > 0 && [...before.envs].some((env) => !after.envs.has(env)),
    gaps: [...gapsOf(before.unreadable, "There, "), ...gapsOf(after.unreadable, "")]
  };
}
function successorsOf(step, before, after) {
  const candidates = after.filter(({ gates }) => gates === step.gates);
  const same = candidates.filter(({ inputs }) => inputs.agent === step.inputs.agent);
  return same.length > 0 ? same : candidates.filter(({ inputs }) => !before.some((one) => one.inputs.agent === inputs.agent));
}
var onlyAdvises = ({ escapes }) => escapes.includes(goesOnAfter(true));
var removal = ({ gates, inputs, place: { file } }) => ({
  findings: [
    {
      kind: "deleted eval set",
      message: `No step of a workflow evaluates ${inputs.agent} for ${gates} any more. A call in a Makefile or a shell script is not followed.`,
      place: { file },
      cases: []
    }
  ]
});
var unplannable = ({ inputs, place }) => ({
  gaps: unknownIn(inputs).map(
    (name) => `The gate in ${formatPlace(place)} changed, and its ${kebabCase(name)} is known only to the runner. Review that file.`
  )
});
async function compareWorkflows(sides, own, event) {
  const { before, after, gaps, hasOtherEnv } = await readBoth(sides);
  const actual = inputsOf(sides, own);
  const mine = after.filter(({ inputs }) => mayHaveMade(sides, inputs, own, actual));
  const withActual = (step) => {
    const learned = unknownIn(step.inputs).filter(
      (name) => mine.some(({ inputs }) => inputs[name] === step.inputs[name])
    );
    return {
      ...step,
      inputs: { ...step.inputs, ...Object.fromEntries(learned.map((name) => [name, actual[name]])) }
    };
  };
  const twinOf = (step, others) => others.find((one) => identityOf(one) === identityOf(step));
  const isPlannable = (step) => unknownIn(withActual(step).inputs).length === 0;
  const successions = [];
  const notCompared = mine.flatMap((step) => [
    ...unknownIn(step.inputs).map((name) => `what the workflow computes for ${kebabCase(name)}`),
    ...isComplete(step) === void 0 ? ["which shards the workflow runs"] : []
  ]);
  const parts = [
    { gaps, notCompared },
    { notCompared: hasOtherEnv ? ["what the workflow's new env does"] : [] }
  ];
  for (const step of before.filter((one) => !twinOf(one, after) || twinOf(one, mine))) {
    const twin = twinOf(step, after);
    const successors = successorsOf(step, before, after);
    const isStandIn = (one) => twin ? one !== twin : twinOf(one, before) !== void 0;
    const agent = agentPathOf(sides, step.inputs);
    const differencesTo = (one) => compareSteps(step, one, agent !== void 0 && !existsSync2(agent), event);
    const unknown = [step, ...successors.filter((one) => !isStandIn(one))].filter((one) => !isPlannable(one));
    if (onlyAdvises(step) && successors.every(isStandIn)) continue;
    if (successors.length === 0) parts.push(removal(step));
    else if (unknown.length > 0) parts.push(...unknown.map(unplannable));
    else {
      successions.push({
        before: { ...callOf(sides, withActual(step).inputs), isAssumed: unknownIn(step.inputs).length > 0 },
        after: successors.filter(isPlannable).map((one) => ({
          call: mine.includes(one) ? own : callOf(sides, withActual(one).inputs),
          differences: differencesTo(one),
          isStandIn: isStandIn(one),
          changedAt: one === twin ? void 0 : one.place
        }))
      });
    }
  }
  return { successions, differences: together(parts) };
}
export {
  compareWorkflows
};
