import {
  simulatedUser
} from "./chunk-573JF6RW.js";
import {
  Deadline
} from "./chunk-LCPZP7CV.js";
import {
  lostTranscript
} from "./chunk-WTQZ6GKU.js";
import {
  historyOf
} from "./chunk-LNLC6BHV.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  faultOfFailures
} from "./chunk-PIUKKHBM.js";
import {
  FaultError,
  UNTOLD_USE,
  faultOf,
  formatCall,
  usesOfTurn
} from "./chunk-4JJOY5XN.js";
import {
  REQUEST_CONFIRMATION,
  callToApprove,
  callsAndRequestsIn,
  eventsWithAnswer,
  withEvents
} from "./chunk-TVEOR53E.js";
import {
  jsonEquals,
  wellFormed
} from "./chunk-NUTUI7WN.js";

// src/converse/converse.ts
import { randomUUID } from "node:crypto";

// src/converse/users/waiting.ts
var responsesIn = (content) => (content?.parts ?? []).flatMap(({ functionResponse }) => functionResponse ?? []);
function requestsAmong(events) {
  const results = events.flatMap(({ author, content }) => author === "user" ? [] : responsesIn(content));
  const requests = [];
  for (const { author, content, nested, implied, longRunningToolIds = [] } of events) {
    if (nested) continue;
    for (const { functionCall: call, functionResponse: response } of content?.parts ?? []) {
      const waits = call && !implied && (longRunningToolIds.includes(call.id ?? "") || !results.some(({ id }) => id === call.id));
      if (waits) requests.push({ ...call, isAnswered: false });
      const answered = author === "user" && response && requests.findLast(({ id }) => id === response.id);
      if (answered) answered.isAnswered = true;
    }
  }
  return requests;
}
var eventsOf = ({ userContent, intermediateData }) => [
  { author: "user", content: userContent },
  ...intermediateData.invocationEvents
];
var approvalsAwaitedIn = (turn) => requestsAmong(eventsOf(turn)).filter((request) => !request.isAnswered && callToApprove(request));
var subjectOf = (call) => callToApprove(call) ?? call;
function closest(requests, recorded) {
  if (!recorded) return requests[0];
  const { name, args } = subjectOf(recorded);
  const ofTool = requests.filter((request) => subjectOf(request).name === name);
  return ofTool.find((request) => jsonEquals(subjectOf(request).args, args)) ?? ofTool[0];
}
var isDecision = ({ response = {} }) => typeof response.confirmed === "boolean" || typeof response.response === "string" || "payload" in response;
function addressed(evalCase, turns) {
  const { invocation, places } = evalCase.turns[turns.length];
  const requests = requestsAmong([...historyOf(evalCase), ...turns.flatMap(eventsOf)]);
  const recordedCalls = evalCase.turns.slice(0, turns.length).flatMap((turn) => callsAndRequestsIn(turn.invocation));
  const responses = responsesIn(invocation.userContent);
  const refusal = (what, remedy) => new FaultError({
    cause: "agent",
    message: `Turn ${turns.length + 1} ${what}`,
    remedy,
    place: places.turn
  });
  function address(response) {
    const fitting = requests.filter(
      (request2) => request2.name === response.name || response.name === REQUEST_CONFIRMATION && callToApprove(request2)
    );
    const open = fitting.filter(({ isAnswered }) => !isAnswered);
    const recorded = recordedCalls.findLast(({ id }) => id !== void 0 && id === response.id);
    const named = open.find(({ id }) => id === response.id);
    const isAnsweringAll = responses.slice(responses.indexOf(response)).filter(({ name }) => name === response.name).length >= open.length;
    if (!named && !recorded && !isAnsweringAll) {
      throw refusal(
        `answers one of ${open.length} waiting requests, and does not say which: ${open.map((one) => formatCall(subjectOf(one))).join(", ")}.`,
        "Answer each of them, in that order, or give the response the id of an expected call."
      );
    }
    const request = named ?? closest(open, recorded) ?? // A long-running tool may report its progress many times, but an approval is given once.
    closest(fitting.filter((one) => !callToApprove(one)).toReversed(), recorded);
    if (request && callToApprove(request) && !isDecision(response))
      throw refusal(
        "answers a request for approval with no decision.",
        'Write its "response" as {"confirmed": true}, or false.'
      );
    if (request) {
      request.isAnswered = true;
      return { ...response, id: request.id, name: request.name };
    }
    const awaited = response.name === REQUEST_CONFIRMATION ? `a request to approve ${recorded ? subjectOf(recorded).name : "a call"}` : `a call to ${response.name}`;
    throw refusal(
      `answers ${awaited}, but the agent is not waiting for that.`,
      "Check that the agent still calls the tool, and that the tool still asks first or is long-running."
    );
  }
  const { userContent } = invocation;
  return {
    ...userContent,
    parts: userContent.parts.map(
      (part) => part.functionResponse ? { ...part, functionResponse: address(part.functionResponse) } : part
    )
  };
}
function standingAnswer(evalCase, turn, index) {
  const awaited = approvalsAwaitedIn(turn);
  const scripted = responsesIn(evalCase.turns[index + 1]?.invocation.userContent);
  if (scripted.some(({ name }) => name === REQUEST_CONFIRMATION || awaited.some((one) => one.name === name)))
    return void 0;
  const decisions = new Map(Object.entries(evalCase.approvals ?? {}));
  const parts = awaited.flatMap((request) => {
    const decision = decisions.get(subjectOf(request).name)?.decision;
    const response = { confirmed: decision === "approve" };
    return decision ? [{ functionResponse: { id: request.id, name: request.name, response } }] : [];
  });
  return parts.length > 0 ? { role: "user", parts } : void 0;
}

// src/converse/play-turn.ts
var added = (a, b) => a === void 0 || b === void 0 ? void 0 : a + b;
function resumed(before, after) {
  const events = [
    ...eventsWithAnswer(before).map((event) => ({ ...event, isAnswer: void 0 })),
    { author: "user", content: after.userContent, implied: true },
    ...after.intermediateData.invocationEvents
  ];
  return {
    ...withEvents(before, events),
    finalResponse: after.finalResponse,
    appDetails: before.appDetails && {
      agentDetails: { ...after.appDetails?.agentDetails, ...before.appDetails.agentDetails }
    },
    duration: added(before.duration, after.duration),
    modelDuration: added(before.modelDuration, after.modelDuration),
    toolDuration: added(before.toolDuration, after.toolDuration),
    modelCalls: added(before.modelCalls, after.modelCalls),
    modelUses: before.modelUses && after.modelUses && [...before.modelUses, ...after.modelUses]
  };
}
var withResumption = (before, after) => ({
  invocation: resumed(before.invocation, after.invocation),
  crash: after.crash,
  callsUnseen: before.callsUnseen ?? after.callsUnseen,
  usageUnseen: before.usageUnseen ?? after.usageUnseen,
  nestedUnseen: before.nestedUnseen ?? after.nestedUnseen,
  toolFailures: [...before.toolFailures ?? [], ...after.toolFailures ?? []]
});
function faultOfWaiting({ scenario, place }, turn) {
  const [request] = scenario ? approvalsAwaitedIn(turn) : [];
  const tool = request && callToApprove(request)?.name;
  if (!tool) return void 0;
  return {
    cause: "missing evidence",
    message: `The agent asks for approval of ${tool}, and the case does not say what its simulated user decides.`,
    remedy: `Add "approvals": {"${tool}": "approve"} under "gate", or "deny".`,
    place
  };
}
function faultOfUnreachable({ approvals = {} }, turn) {
  const tool = callsAndRequestsIn(turn).flatMap((request) => request.event.nested && callToApprove(request)?.name || []).find((name) => Object.hasOwn(approvals, name));
  if (!tool) return void 0;
  return {
    cause: "agent",
    message: `${tool} asked for approval inside an AgentTool, from where ADK lets no request reach the user.`,
    remedy: "Give the tool to the outer agent, or make its agent a sub-agent.",
    place: approvals[tool]?.place
  };
}
var endlessAsking = (limit) => ({
  cause: "agent",
  message: `The agent asked for approval more than ${limit} times in one turn.`,
  remedy: 'Look for a loop. If it needs that many, raise "max_model_calls" under "gate".'
});
async function playWithApprovals(session, message, evalCase, index) {
  let turn = await session.send(message);
  for (let rounds = 0; ; rounds++) {
    const crash = turn.crash ?? faultOfFailures(turn.toolFailures ?? [], evalCase, index) ?? faultOfUnreachable(evalCase, turn.invocation);
    if (crash) return { ...turn, crash };
    const answer = standingAnswer(evalCase, turn.invocation, index);
    if (!answer) return { ...turn, crash: faultOfWaiting(evalCase, turn.invocation) };
    if (rounds === evalCase.maxModelCalls) return { ...turn, crash: endlessAsking(rounds) };
    turn = withResumption(turn, await session.send(answer));
  }
}
async function playTurn(...played) {
  const turn = await playWithApprovals(...played);
  if (!turn.usageUnseen) return turn;
  const events = turn.invocation.intermediateData.invocationEvents.map((event) => ({
    ...event,
    usageMetadata: void 0
  }));
  return { ...turn, invocation: withEvents(turn.invocation, events) };
}

// src/converse/users/scripted.ts
var scriptedUser = (evalCase) => async (turns) => turns.length < evalCase.turns.length ? { message: addressed(evalCase, turns) } : { end: "finished" };

// src/converse/converse.ts
async function converse(agent, evalCase, index, { models, recordings, secrets: all, tab, revise, signal }) {
  const isOnlyRun = evalCase.repeats.runs === 1 && index === 0;
  const sessionId = isOnlyRun && evalCase.session.sessionId || `adk-eval-session-${randomUUID()}`;
  const about = { sessionId, inputs: evalCase.inputsDigest };
  let secrets;
  try {
    signal.throwIfAborted();
    const { value, printed } = await agent.converse(async (session) => {
      const deadline = new Deadline(evalCase.timeoutSeconds, new FaultError(overTime(evalCase)), signal);
      secrets = all.forRun(evalCase);
      tab.startOver();
      const run = {
        evalCase,
        index,
        sessionId,
        deadline,
        secrets,
        tab,
        revise,
        tape: recordings?.tape(evalCase, index, secrets)
      };
      const held = await talk(session, userFor(run, models), run).finally(() => deadline.end());
      const crash = await session.leave?.();
      return crash && !held.crash ? { turns: held.turns, crash } : held;
    });
    secrets?.noteData([value.state, value.crash, value.toolFailures, printed]);
    return { ...about, ...value, printed };
  } catch (error) {
    return { ...lostTranscript(faultOf(signal.reason ?? error, "agent")), ...about };
  }
}
function userFor({ evalCase, deadline, tab, tape }, models) {
  const { scenario, simulator } = evalCase;
  if (!scenario) return scriptedUser(evalCase);
  return simulatedUser(
    scenario,
    simulator,
    models.forRun(deadline.signal, { tab, tape, onWait: () => deadline.pause() })
  );
}
async function talk(session, user, run) {
  const turns = [];
  const unseen = {};
  const toolFailures = [];
  try {
    await session.start(run);
    let move = await user(turns);
    while ("message" in move) {
      const turn = await playTurn(session, move.message, run.evalCase, turns.length);
      turns.push(wellFormed(turn.invocation));
      if (!turn.invocation.modelUses) await run.tab.note({ role: "agent" }, toldUses(turn, run.evalCase));
      unseen.callsUnseen ||= turn.callsUnseen;
      unseen.nestedUnseen ||= turn.nestedUnseen;
      toolFailures.push(...turn.toolFailures ?? []);
      if (turn.crash) return { turns, crash: turn.crash };
      move = await user(turns);
    }
    return {
      turns,
      state: await session.end(),
      ...unseen,
      toolFailures: toolFailures.length > 0 ? toolFailures : void 0,
      unsent: move.unsent,
      reachedTurnLimit: move.end === "turn limit" || void 0
    };
  } catch (error) {
    return { turns, crash: faultOf(error, "agent") };
  }
}
function toldUses({ invocation, crash, nestedUnseen }, { criteria }) {
  const mayHideSome = crash ?? (nestedUnseen && criteria.some(({ nestedCalls }) => nestedCalls !== false));
  return [...usesOfTurn(invocation), ...mayHideSome ? [UNTOLD_USE] : []];
}
var overTime = ({ timeoutSeconds }) => ({
  cause: "timeout",
  message: `The case did not end within ${timeoutSeconds} s.`,
  remedy: 'Look for a tool that hangs or a loop. If it needs longer, raise the "timeout" option, or "timeout" under "gate".'
});

// src/converse/agents/check-support.ts
var checkSupport = (agent, cases, { mode = "live" }) => [
  ...cases.flatMap((evalCase) => [
    ...lacking(evalCase, agent),
    ...unkeptMocks(evalCase, agent),
    ...idleMocks(evalCase, agent)
  ]),
  ...unrecordable(agent, mode)
];
function lacking({ id, place, mocks, artifacts, session }, { lacks = [] }) {
  const used = [
    ["mocks", mocks],
    ["artifacts", artifacts],
    ["initial state", session.stateJson !== "{}"],
    ["initial events", session.events.length > 0]
  ];
  return used.filter(([feature, isUsed]) => isUsed && lacks.includes(feature)).map(([feature]) => ({
    severity: "error",
    message: `Case "${id}" uses ${feature}, which this kind of agent cannot be given. Remove that, or evaluate the ADK agent from its source.`,
    place
  }));
}
function* unkeptMocks({ mocks, place }, { inventory, beyondMocks = [] }) {
  if (!mocks || !inventory) return;
  for (const { name, exact, place: at } of mocks.tools) {
    if (beyondMocks.includes(name)) {
      yield {
        severity: "error",
        message: `${name} runs outside the agent's process, so no mock can stop it. Remove the mock.`,
        place: at
      };
    } else if (!inventory.tools.includes(name) && !(exact && inventory.agents.includes(name))) {
      yield {
        severity: "error",
        message: `The agent has no tool "${name}" to mock. ${suggestion(name, inventory.tools)}`,
        place: at
      };
    }
  }
  if (mocks.strict && beyondMocks.length > 0) {
    const message = `Strict mocks cannot be kept: ${beyondMocks.join(", ")} would run outside the agent's process. Remove "strict".`;
    yield { severity: "error", message, place };
  }
}
function idleMocks({ mocks }, agent) {
  return (mocks?.tools ?? []).flatMap(
    ({ name: tool, args, place }) => Object.keys(args).flatMap((name) => {
      const declared = agent.parametersOf?.(tool) ?? [];
      if (declared.length === 0 || declared.includes(name)) return [];
      return [
        {
          severity: "error",
          message: `${tool} has no argument "${name}", so this mock would never answer. ${suggestion(name, declared)}`,
          place
        }
      ];
    })
  );
}
function unrecordable({ lacks }, mode) {
  if (mode === "live" || !lacks?.includes("recordings")) return [];
  const message = `This kind of agent calls its model where adk-gate cannot see, so the mode "${mode}" cannot work. Use "live".`;
  return [{ severity: "error", message }];
}

export {
  converse,
  checkSupport
};
