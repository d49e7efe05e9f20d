import {
  simulatedUser
} from "./chunk-ZLLZ5JQK.js";
import {
  lostTranscript
} from "./chunk-WEOLCVZK.js";
import {
  unlessAborted
} from "./chunk-VDJ4ECNP.js";
import {
  Deadline
} from "./chunk-MPQALHWR.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  FaultError,
  faultOf
} from "./chunk-46UC4TEA.js";
import {
  wellFormed
} from "./chunk-ZTRPPWWT.js";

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

// src/converse/converse.ts
import { randomUUID } from "node:crypto";

// src/converse/users/scripted.ts
var scriptedUser = (script) => async (turns) => {
  const next = script[turns.length];
  return next ? { message: next.invocation.userContent } : { end: "finished" };
};

// src/converse/converse.ts
async function converse(agent, evalCase, index, { models, recordings, signal }) {
  const isOnlyRun = evalCase.repeats.runs === 1 && index === 0;
  const sessionId = isOnlyRun && evalCase.session.sessionId || `adk-eval-session-${randomUUID()}`;
  const about = { sessionId, inputs: evalCase.inputsDigest };
  try {
    signal.throwIfAborted();
    const { value, printed } = await agent.converse((session) => {
      const deadline = new Deadline(evalCase.timeoutSeconds, new FaultError(overTime(evalCase)), signal);
      const run = { evalCase, index, sessionId, deadline, tape: recordings?.tape(evalCase, index) };
      return talk(session, userFor(run, models), run).finally(() => deadline.end());
    });
    return { ...about, ...value, printed };
  } catch (error) {
    return { ...lostTranscript(faultOf(signal.reason ?? error, "agent")), ...about };
  }
}
function userFor({ evalCase: { scenario, simulator, turns }, deadline, tape }, models) {
  if (!scenario) return scriptedUser(turns);
  return simulatedUser(
    scenario,
    simulator,
    models.forRun(deadline.signal, { tape, onWait: () => deadline.pause() })
  );
}
async function talk(session, user, run) {
  const turns = [];
  const unseen = {};
  try {
    await session.start(run);
    let move = await user(turns);
    while ("message" in move) {
      const { invocation, crash, callsUnseen, nestedUnseen } = await session.send(move.message);
      turns.push(wellFormed(invocation));
      unseen.callsUnseen ||= callsUnseen;
      unseen.nestedUnseen ||= nestedUnseen;
      if (crash) return { turns, crash };
      move = await user(turns);
    }
    return {
      turns,
      state: await session.end(),
      ...unseen,
      unsent: move.unsent,
      reachedTurnLimit: move.end === "turn limit" || void 0
    };
  } catch (error) {
    return { turns, crash: faultOf(error, "agent") };
  }
}
var overTime = ({ timeoutSeconds }) => ({
  cause: "timeout",
  message: `The case did not end within ${timeoutSeconds} s.`,
  remedy: 'Look for a tool that hangs or a loop. If it needs longer, raise the "timeout" option, or "timeout" under "gate".'
});

// src/converse/open-agent.ts
function openAgent({ kind, location }, cases, setup) {
  const opening = kind.open(location, setup, cases[0]?.session.stateJson ?? "{}");
  setup.launcher.beforeClosing(async () => (await opening.catch(() => void 0))?.close?.());
  return unlessAborted(opening, setup.signal);
}

export {
  checkSupport,
  converse,
  openAgent
};
