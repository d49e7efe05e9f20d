import {
  offLimitsOnImport
} from "./chunk-H6PKH4HZ.js";
import {
  asSeenByMetric
} from "./chunk-QEWXFSRB.js";
import {
  SharedPool,
  addressesOf,
  blameFor,
  deferred,
  expectToStart,
  setupsForImport,
  unexplainedFault,
  whileLoading
} from "./chunk-LJ7OS5DW.js";
import {
  NODE_MEGABYTES,
  locateFunction
} from "./chunk-KAOP32HT.js";
import {
  Deadline
} from "./chunk-LCPZP7CV.js";
import {
  ADK_STATUS
} from "./chunk-S4KMDDEY.js";
import {
  NOT_APPLICABLE,
  builtInMetric,
  scored,
  unscored,
  userFunctionsOf
} from "./chunk-LNLC6BHV.js";
import {
  comparableWith,
  isUnrecordable
} from "./chunk-VMPHYUWP.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  unlessAborted
} from "./chunk-F2BUI4PO.js";
import {
  FaultError,
  conductOf,
  faultOf,
  missingEvidence,
  problemsOf
} from "./chunk-4JJOY5XN.js";
import {
  recase
} from "./chunk-AJQJHXPE.js";
import {
  InputError,
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import {
  callsIn,
  eventsWithAnswer,
  getAllToolCalls,
  getText,
  textContent,
  withEvents
} from "./chunk-TVEOR53E.js";
import {
  asSentence,
  count,
  messageOf,
  settle,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/core/all-started.ts
async function allStarted(steps) {
  const settled = await Promise.allSettled(steps);
  stopOnErrors(settled.flatMap((step) => step.status === "rejected" ? problemsOf(step.reason) : []));
  return Promise.all(steps);
}

// src/score/blindness.ts
function unreadField({ criterion, evalCase, transcript }) {
  const field = transcript.turns.flatMap(({ intermediateData }) => intermediateData.invocationEvents.flatMap(({ unread = [] }) => unread)).find((name) => !evalCase.ignoredContent?.includes(name));
  if (!field || builtInMetric(criterion)?.readsKnownFields) return void 0;
  return missingEvidence(
    `The agent sent "${field}", which adk-gate does not understand, and ${criterion.name} may depend on that.`,
    `Upgrade adk-gate. If it holds nothing that the agent did or said, list "${field}" in "ignored_content" under "gate".`
  );
}
function unseenAnswers({ criterion, transcript }) {
  if (!transcript.shownUnseen || builtInMetric(criterion)?.readsKnownFields) return void 0;
  return missingEvidence(
    `adk eval left a node's output, a tool's result or a file out of what the user was shown, and ${criterion.name} may depend on that.`,
    'Run the case with "adk-gate eval".'
  );
}
function unseenCalls({ criterion, transcript }) {
  const { name, textOnly, nestedCalls, code } = criterion;
  if (textOnly) return void 0;
  if (transcript.callsUnseen) {
    const orTextOnly = code ? ' If the metric reads only text, list it in "text_only" under "gate".' : "";
    return missingEvidence(
      `The agent does not tell which tools it calls, and ${name} may depend on that.`,
      `Have it report its calls, as a function does in "tool_calls". An agent on ADK for Java can name ADK's extension in its A2A card.${orTextOnly}`
    );
  }
  if (nestedCalls === false) return void 0;
  const sayThereAreNone = 'If no tool calls another, say so with "nested_calls": false under "gate".';
  if (transcript.nestedUnseen) {
    return missingEvidence(
      `The server does not tell what is called inside a tool or a node, and ${name} may depend on that.`,
      `${sayThereAreNone} Otherwise, evaluate the agent from its folder.`
    );
  }
  if (!transcript.onlySummary || !builtInMetric(criterion)?.needsWholeTurns) return void 0;
  return missingEvidence(
    `This saved run holds only ADK's summary, without the calls that no model made, and ${name} may depend on those.`,
    `${sayThereAreNone} Otherwise, run the case with "adk-gate eval".`
  );
}
var blindnessOf = (input) => unseenCalls(input) ?? unseenAnswers(input) ?? unreadField(input);

// src/score/custom/hidden-calls.ts
function padExpected(expected, actual) {
  const isHidden = isUnrecordable(expected.invocation, actual);
  const waiting = getAllToolCalls(expected.invocation.intermediateData);
  const made = callsIn(actual);
  const toolUses = made.flatMap(({ event, ...call }, index) => {
    if (isHidden(event, call.name)) return [call];
    const isCalledLater = (name) => made.slice(index + 1).some((later) => later.name === name);
    const at = waiting.findIndex(({ name }) => name === call.name);
    return waiting.splice(0, at > 0 && isCalledLater(waiting[0].name) ? 1 : at + 1);
  });
  toolUses.push(...waiting);
  const others = expected.invocation.intermediateData.invocationEvents.map(({ content, ...event }) => ({
    ...event,
    content: content && { ...content, parts: content.parts.filter(({ functionCall }) => !functionCall) }
  }));
  const calls = {
    author: "agent",
    content: { role: "model", parts: toolUses.map((functionCall) => ({ functionCall })) }
  };
  return {
    ...expected,
    invocation: withEvents(expected.invocation, [calls, ...others]),
    toolLists: expected.toolLists && { ...expected.toolLists, toolUses }
  };
}
function anonymized(expected, actual) {
  const isHidden = isUnrecordable(expected.invocation, actual);
  const events = actual.intermediateData.invocationEvents.map((event) => {
    const parts = event.content?.parts.map(
      (part) => part.functionCall && isHidden(event, part.functionCall.name) ? { functionCall: { ...part.functionCall, name: "another_tool", args: {} } } : part
    );
    return parts ? { ...event, content: { ...event.content, parts } } : event;
  });
  return withEvents(actual, events);
}
var failed = ({ score: score3 }) => score3.status === "FAILED";
async function scoreDespiteHiddenCalls(call, { criterion, evalCase: { turns: expected }, transcript: { turns: actual } }) {
  const comparable = actual.map((turn, index) => comparableWith(expected[index]?.invocation, turn));
  const hidesCalls = actual.some((turn, index) => callsIn(turn).length > callsIn(comparable[index]).length);
  if (!hidesCalls || criterion.nestedCalls) return (await call({ actual, expected })).score;
  const padded = await call({
    actual,
    expected: expected.map((turn, index) => padExpected(turn, actual[index]))
  });
  if (!padded.readExpectedCalls) return padded.score;
  const asInAdk = await call({ actual: comparable, expected });
  if (failed(asInAdk)) return asInAdk.score;
  if (failed(padded)) return padded.score;
  const whole = await call({ actual, expected });
  if (!failed(whole)) return asInAdk.score;
  const others = await call({
    actual: actual.map((turn, index) => anonymized(expected[index], turn)),
    expected
  });
  return failed(others) ? asInAdk.score : whole.score;
}

// src/score/custom/read-result.ts
import * as z from "./vendor/zod.js";
var STATUSES = Object.keys(ADK_STATUS);
var status = z.unknown().transform((given) => STATUSES.find((name) => name === given || ADK_STATUS[name] === given) ?? given).pipe(z.enum(STATUSES, { error: "an EvalStatus" })).default("NOT_EVALUATED");
var asNumber = (value) => typeof value === "bigint" ? Number(value) : value;
var shownValue = (value) => value === void 0 ? "nothing" : stringifyJson(value).replace(/^"(-?Infinity|NaN)"$/, "$1");
var score = z.preprocess(asNumber, z.number({ error: "a finite number" })).nullish();
var reason = z.string({ error: "a string" }).nullish();
var rubricScores = z.array(z.object({ rubricId: z.string(), rationale: reason, score })).nullish();
var turnSchema = z.strictObject(
  {
    score,
    evalStatus: status,
    reason,
    rubricScores,
    actualInvocation: z.null().optional(),
    expectedInvocation: z.null().optional()
  },
  { error: "a result" }
);
var resultSchema = z.strictObject(
  {
    overallScore: score,
    overallEvalStatus: status,
    overallRubricScores: rubricScores,
    reason,
    perInvocationResults: z.array(turnSchema, { error: "a list" }).default([])
  },
  { error: "an EvaluationResult" }
);
function readResult(returned, turnCount, python) {
  const spell = (name) => python ? snakeCase(name) : name;
  const parsed = resultSchema.safeParse(returned, { reportInput: true });
  if (!parsed.success) {
    const stray = parsed.error.issues.find((issue) => issue.code === "unrecognized_keys");
    if (stray) {
      const [key = ""] = stray.keys;
      const known = Object.keys((stray.path.length > 0 ? turnSchema : resultSchema).shape);
      return { wrong: `returned a result with the unknown key "${key}"`, remedy: suggestion(key, known) };
    }
    const { path = [], input, message } = parsed.error.issues[0] ?? {};
    const field = path.length > 0 ? ` as ${spell(path.join("."))}` : "";
    return {
      wrong: `returned ${shownValue(input)}${field}`,
      remedy: `Return ${message}${field && " there"}.`
    };
  }
  const { overallScore, overallEvalStatus, overallRubricScores, perInvocationResults: turns } = parsed.data;
  if (overallEvalStatus === "NOT_EVALUATED") {
    const scored2 = typeof overallScore === "number" ? `a score of ${overallScore} but ` : "";
    return {
      wrong: `returned ${scored2}no verdict${parsed.data.reason ? ` (${parsed.data.reason})` : ""}`,
      remedy: `Set ${spell("overallEvalStatus")} to PASSED or FAILED, or to INFORMATIONAL if the metric only reports a value.`
    };
  }
  const isOnWholeConversation = python && turns.length === 0;
  if (turns.length !== turnCount && overallEvalStatus !== "INFORMATIONAL" && !isOnWholeConversation) {
    return {
      wrong: `returned results for ${count(turns.length, "turn")}, but the conversation has ${count(turnCount, "turn")}`,
      remedy: `Put one entry for each turn in ${spell("perInvocationResults")}${python ? ", or none at all" : ""}.`
    };
  }
  const toTurn = (turn) => turn.evalStatus === "NOT_EVALUATED" && typeof turn.score !== "number" ? NOT_APPLICABLE : toScored(turn.evalStatus === "NOT_EVALUATED" ? "INFORMATIONAL" : turn.evalStatus, turn);
  return {
    ...toScored(overallEvalStatus, {
      ...parsed.data,
      score: overallScore,
      rubricScores: overallRubricScores
    }),
    turns: turns.length === turnCount ? turns.map(toTurn) : []
  };
}
function toScored(verdict, given) {
  const findings = given.rubricScores?.flatMap(
    ({ rubricId: id, rationale, score: value }) => typeof value === "number" ? { kind: "rubric", id, text: "", label: String(value), value, reason: rationale ?? void 0 } : []
  );
  return { status: verdict, value: given.score ?? null, reason: given.reason ?? void 0, findings };
}

// src/score/custom/custom-metric.ts
async function callMetric(userCode, code, { criterion, evalCase, transcript }, { actual, expected }) {
  const { language, place } = userCode.locate(code);
  const python = language === "python";
  const threshold = criterion.threshold ?? 0;
  const params = {
    metric: {
      metricName: criterion.name,
      threshold,
      criterion: { ...criterion.options, threshold }
    },
    actual,
    expected: evalCase.scenario ? void 0 : expected.map(python ? asWritten : ({ invocation }) => invocation),
    scenario: evalCase.scenario && (python ? forPython(evalCase.scenario) : evalCase.scenario),
    state: transcript.state
  };
  const { result: reply, printed } = await userCode.call(code, ["metric", params], evalCase.timeoutSeconds);
  const { result, readExpectedCalls } = reply;
  const score3 = readResult(result, actual.length, python);
  if (!("wrong" in score3)) return { score: { ...score3, ...printed && { printed } }, readExpectedCalls };
  throw new FaultError({
    cause: "metric",
    message: `${code.name} ${score3.wrong}.`,
    remedy: score3.remedy,
    place,
    detail: printed || void 0
  });
}
async function scoreCustomMetric(userCode, code, input) {
  const { criterion, evalCase, transcript } = input;
  const score3 = await scoreDespiteHiddenCalls((pair) => callMetric(userCode, code, input, pair), input);
  const explain = (turn, index) => turn.status === "FAILED" ? {
    ...turn,
    reason: turn.reason ?? criterion.description,
    actual: conductOf(transcript.turns[index]),
    place: evalCase.turns[index]?.places.turn
  } : turn;
  const turns = score3.turns.map(explain);
  const failedAsWhole = score3.status === "FAILED" && !turns.some(({ status: status2 }) => status2 === "FAILED");
  const reason2 = failedAsWhole ? {
    reason: score3.reason ?? criterion.description,
    ...turns.length === 0 && { actual: transcript.turns.map(conductOf).join("\n") }
  } : {};
  return { ...score3, ...reason2, turns };
}
var asWritten = ({ invocation, toolLists }) => toolLists ? { ...invocation, intermediateData: toolLists } : invocation;
var forPython = ({ userPersona, ...scenario }) => ({
  ...scenario,
  userPersona: userPersona && {
    ...userPersona,
    behaviors: userPersona.behaviors.map((behavior) => ({
      ...behavior,
      behavior_instructions: behavior.behaviorInstructions,
      violation_rubrics: behavior.violationRubrics
    }))
  }
});
async function callCustomMethod(userCode, code, summaries, seconds) {
  const runs = summaries.map((run) => ({ ...run, status: ADK_STATUS[run.status] }));
  const { result = null } = await userCode.call(code, ["method", { runs }], seconds);
  const value = asNumber(result);
  if (value === null || typeof value === "number") return value;
  throw new FaultError({
    cause: "metric",
    message: `${code.name} returned ${shownValue(result)}.`,
    remedy: "Return a finite number.",
    place: userCode.locate(code).place
  });
}

// src/score/custom/instance-metric.ts
import * as z2 from "./vendor/zod.js";
var score2 = z2.preprocess(
  (value) => typeof value === "boolean" ? Number(value) : asNumber(value),
  z2.number()
);
var resultSchema2 = z2.union([
  score2.transform((value) => ({ score: value, explanation: void 0 })),
  z2.object({ score: score2, explanation: z2.string().nullish() })
]);
var eventsOf = (turn) => eventsWithAnswer(turn).flatMap(({ author, content }) => content?.parts.length ? { author, content } : []);
function agentDataOf(turns) {
  const agents = turns.flatMap(({ appDetails }) => Object.values(appDetails?.agentDetails ?? {}));
  const inSnakeCase = (value) => recase(value, snakeCase);
  return {
    agents: Object.fromEntries(
      agents.map(({ name, instructions, toolDeclarations }) => [
        name,
        inSnakeCase({ agentId: name, instruction: instructions, tools: toolDeclarations })
      ])
    ),
    turns: turns.map(
      (turn, index) => inSnakeCase({
        turnIndex: index,
        turnId: `turn_${index}`,
        // agents-cli keeps a single message in `prompt` alone.
        events: [
          ...turns.length > 1 ? [{ author: "user", content: turn.userContent }] : [],
          ...eventsOf(turn)
        ]
      })
    )
  };
}
function instanceOf({ criterion, evalCase, transcript }) {
  const turns = transcript.turns.map(
    (turn, index) => criterion.nestedCalls ? turn : comparableWith(evalCase.turns[index]?.invocation, turn)
  );
  const answer = eventsOf(turns.at(-1)).map(({ content }) => getText(content)).findLast(Boolean);
  if (!answer) {
    throw new FaultError(
      missingEvidence(
        `The agent gave no text, and ${criterion.name} needs a response.`,
        "Have the agent answer, or skip the metric for this case."
      )
    );
  }
  const reference = evalCase.turns.at(-1)?.invocation.finalResponse;
  const { responses: _, ...ownFields } = evalCase.ownFields?.values ?? {};
  return {
    ...ownFields,
    eval_case_id: evalCase.id,
    prompt: recase(turns[0].userContent, snakeCase),
    ...reference && { reference: { response: recase(reference, snakeCase) } },
    response: textContent("model", answer),
    agent_data: agentDataOf(turns)
  };
}
async function scoreInstanceMetric(userCode, code, input) {
  const { criterion, evalCase, transcript } = input;
  const call = { instance: instanceOf(input) };
  const { result, printed } = await userCode.call(code, ["evaluate", call], evalCase.timeoutSeconds);
  const { data } = resultSchema2.safeParse(result);
  if (!data) {
    throw new FaultError({
      cause: "metric",
      message: `${code.name} returned ${shownValue(result)}.`,
      remedy: 'Return a finite number, or {"score": number, "explanation": text}.',
      place: userCode.locate(code).place,
      detail: printed || void 0
    });
  }
  const verdict = scored(data.score, criterion);
  return {
    ...verdict,
    reason: data.explanation ?? void 0,
    ...verdict.status === "FAILED" && { actual: transcript.turns.map(conductOf).join("\n") },
    ...printed && { printed },
    turns: []
  };
}

// src/score/custom/user-code.ts
import pLimit from "./vendor/p-limit.js";

// src/workers/serial-pool.ts
import { setTimeout as sleep } from "node:timers/promises";
var MOST_WORKERS = 8;
var PATIENCE_MS = 2e3;
var SerialPool = class {
  #create;
  #all;
  #idle;
  #waiting = [];
  constructor(create) {
    this.#create = create;
    this.#all = [create()];
    this.#idle = [...this.#all];
  }
  async use(task) {
    const pool = this.#idle.pop() ?? await this.#wait();
    return pool.use(task).finally(() => this.#offer(pool));
  }
  unexplained() {
    return this.#all.flatMap((pool) => pool.unexplained());
  }
  async #wait() {
    const turn = deferred();
    this.#waiting.push(turn);
    const inTime = await Promise.race([turn.promise, sleep(PATIENCE_MS, void 0, { ref: false })]);
    if (!inTime && this.#all.length < MOST_WORKERS) {
      const added = this.#create();
      this.#all.push(added);
      this.#offer(added);
    }
    return turn.promise;
  }
  #offer(pool) {
    const next = this.#waiting.shift();
    if (next) next.resolve(pool);
    else this.#idle.push(pool);
  }
};

// src/score/custom/user-code.ts
var CALLS_AT_ONCE = 16;
var UserCode = class {
  #setup;
  #guards;
  #located = /* @__PURE__ */ new WeakMap();
  #pools = /* @__PURE__ */ new Map();
  #limit = pLimit(CALLS_AT_ONCE);
  constructor(setup, guards) {
    this.#guards = guards;
    this.#setup = setup;
  }
  locate(code) {
    const located = this.#located.get(code) ?? locateFunction(this.#setup.root, code);
    this.#located.set(code, located);
    return located;
  }
  /** Imports a function before the run. Rejects with an `InputError`. */
  async check(code) {
    const { root } = this.#setup;
    const located = this.locate(code);
    const folders = code.searchPath.map((folder) => `${root.show(folder)}/`).join(", ");
    const pool = await this.#poolFor(code).catch((error) => {
      if (located.address.file || located.address.source) throw error;
      const message2 = `"${code.name}" cannot be imported. Its module is in none of these folders: ${folders}. Check the name.`;
      throw InputError.of(message2, code.place, `If it is an installed Python module: ${messageOf(error)}`);
    });
    const { value } = await pool.use((job) => settle(this.#load(job, code)));
    if ("result" in value) return;
    if (value.error instanceof FaultError) throw value.error;
    const { message, place = code.place, detail, refusal } = blameFor(root, value.error);
    if (refusal) throw InputError.of(message, detail ? place : code.place, detail);
    if (located.address.source)
      throw InputError.of(
        `This function cannot be loaded. ${asSentence(message)} Install what it needs, or fix it.`,
        code.place,
        detail
      );
    const where = located.address.file ? `Its module is ${root.show(located.address.file)}, from a search of: ${folders}. Install what it needs, or fix it.` : `Its module was looked for in these folders, then among installed packages: ${folders}. Check the name.`;
    throw InputError.of(`"${code.name}" cannot be imported. ${asSentence(message)} ${where}`, place, detail);
  }
  /** Rejects with a `FaultError`. */
  async call(code, [method, params], seconds) {
    const located = this.locate(code);
    const attempt = async (job) => {
      await this.#load(job, code);
      const deadline = new Deadline(
        seconds,
        new FaultError(overTime(code, seconds, located.place)),
        this.#setup.signal
      );
      return job.request(method, { ...params, function: located.address }, deadline.signal).finally(() => deadline.end());
    };
    const pool = await this.#poolFor(code);
    const { value, printed } = await this.#limit(() => pool.use((job) => settle(attempt(job))));
    if ("result" in value) return { result: value.result, printed };
    if (value.error instanceof FaultError) throw value.error;
    const { message, place = located.place, detail } = blameFor(this.#setup.root, value.error);
    throw new FaultError({
      cause: "metric",
      message: `${code.name} failed. ${asSentence(message)}`,
      remedy: "Fix the function: it must return a result for every case.",
      place,
      detail: [printed.trim(), detail].filter(Boolean).join("\n") || void 0
    });
  }
  async faults() {
    const pools = await Promise.all(this.#pools.values());
    return pools.flatMap((pool) => pool.unexplained()).map((death) => unexplainedFault(this.#setup.root, "metric", death));
  }
  #load(job, code) {
    const params = {
      function: this.locate(code).address,
      offLimits: this.#guards.offLimits,
      setups: this.#setupsFor(code)
    };
    return whileLoading(code.name, this.#setup, (signal) => job.request("load", params, signal));
  }
  /** Code in the other language cannot import the agent. */
  #setupsFor(code) {
    const setups = this.#guards.setupsFor(code);
    const fits = setups?.every((setup) => this.locate(setup).language === this.locate(code).language);
    return fits ? addressesOf(this.#setup.root, setups) : void 0;
  }
  /** A pool for each folder, since two configs may each have a metrics.py beside them, and for each setup. */
  #poolFor(code) {
    const { language, address } = this.locate(code);
    const setups = this.#setupsFor(code)?.map(({ root, module, name }) => [root, module, name]);
    const key = JSON.stringify([language, address.root, setups]);
    const pool = this.#pools.get(key) ?? this.#startPool(language);
    this.#pools.set(key, pool);
    return pool;
  }
  async #startPool(language) {
    const { launcher, standby, python, signal } = this.#setup;
    if (language === "node")
      return new SharedPool(() => launcher.node(), launcher.memory.roomFor(NODE_MEGABYTES), signal);
    const ready = [await standby?.forkForMetrics(launcher, python) ?? launcher.python(python)];
    await Promise.all(ready.map((worker) => expectToStart(worker, python)));
    return new SerialPool(
      () => new SharedPool(
        () => ready.pop() ?? launcher.python(python),
        launcher.memory.roomFor(NODE_MEGABYTES),
        signal
      )
    );
  }
};
var overTime = ({ name }, seconds, place) => ({
  cause: "timeout",
  message: `${name} did not return within ${seconds} s.`,
  remedy: 'Look for a loop or a call that never ends, or raise "timeout".',
  place
});

// src/score/scorer.ts
var Scorer = class _Scorer {
  /** Those of the custom metrics and methods. */
  files;
  #setup;
  #userCode;
  constructor(setup, userCode, files) {
    this.#setup = setup;
    this.#userCode = userCode;
    this.files = files;
  }
  /** Imports the custom metrics and methods of these cases. Rejects with an `InputError`. */
  static async open(cases, setup) {
    const functions = userFunctionsOf(cases);
    const casesUsing = (code) => cases.filter((evalCase) => userFunctionsOf([evalCase]).includes(code));
    const setups = new Map(functions.map((code) => [code, setupsForImport(casesUsing(code))]));
    const userCode = new UserCode(setup, {
      offLimits: offLimitsOnImport(cases, setup.options),
      setupsFor: (code) => setups.get(code)
    });
    await unlessAborted(allStarted(functions.map((code) => userCode.check(code))), setup.signal);
    const files = functions.flatMap((code) => userCode.locate(code).address.file ?? []);
    return new _Scorer(setup, userCode, [...new Set(files.map((file) => setup.root.show(file)))]);
  }
  /** Scores a case's run with that index, whose judges are paid through `tab`. */
  score(evalCase, index, transcript, { inventory, models, tab }) {
    const { recordings, signal } = this.#setup;
    const judges = models.forRun(signal, { tab, tape: recordings?.tape(evalCase, index) });
    return this.scoreWith({ evalCase, transcript, inventory, models: judges });
  }
  /** Gives every planned metric a score or a fault. No metric's failure touches another. */
  async scoreWith(given) {
    const { evalCase, transcript } = given;
    const { secrets, signal } = this.#setup;
    const run = { ...given, signal, secretsIn: (text) => secrets.stretchesIn(text) };
    const scores = evalCase.criteria.map(
      async (criterion) => [criterion.name, await this.#scoreMetric({ ...run, criterion })]
    );
    return { transcript, scores: Object.fromEntries(await Promise.all(scores)) };
  }
  traits(criterion) {
    return builtInMetric(criterion) ?? {};
  }
  callMethod(code, runs, seconds) {
    return callCustomMethod(this.#userCode, code, runs, seconds);
  }
  /** What went wrong with the user's code and could not be laid on any one case. */
  faults() {
    return this.#userCode.faults();
  }
  async #scoreMetric(input) {
    const { criterion, transcript } = input;
    if (transcript.crash) return { ...unscored(transcript.crash), turns: [] };
    const seen = asSeenByMetric(input);
    const blindness = blindnessOf(seen);
    if (blindness && criterion.threshold === null) return { status: "INFORMATIONAL", value: null, turns: [] };
    if (blindness) return { ...unscored(blindness), turns: [] };
    try {
      if (criterion.code?.instance) return await scoreInstanceMetric(this.#userCode, criterion.code, seen);
      if (criterion.code) return await scoreCustomMetric(this.#userCode, criterion.code, seen);
      const metric = builtInMetric(criterion);
      if (!metric) throw new Error(`There is no metric ${criterion.name}.`);
      return await metric.score(seen);
    } catch (error) {
      return { ...unscored(faultOf(error, "metric")), turns: [] };
    }
  }
};

export {
  allStarted,
  blindnessOf,
  Scorer
};
