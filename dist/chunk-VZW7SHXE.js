import {
  EVAL_SET,
  contentSchema,
  eventsOf,
  parseNode,
  placeRubrics,
  placesOfKeys,
  refuseOtherKind,
  refused,
  rubricSchema,
  sessionInputSchema,
  toExpectedCall,
  toExpectedTurn,
  toSessionInput,
  turnSchema,
  userContentSchema,
  userData
} from "./chunk-AMH6EAHL.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  isError
} from "./chunk-HUGNIJ7T.js";
import {
  camelCase,
  snakeCase
} from "./chunk-HX7IB6B4.js";
import {
  isObject,
  jsonEquals,
  stringifyJson,
  textContent
} from "./chunk-ACCO7OKI.js";

// src/formats/json-edit.ts
var WIDTH = 80;
function applyEdits(text, edits) {
  const sorted = edits.toSorted((a, b) => a.start - b.start);
  const pieces = sorted.map((edit, index) => text.slice(sorted[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join("") + text.slice(sorted.at(-1)?.end ?? 0);
}
function setAt(node, [step, ...rest], value) {
  if (step === void 0) return editsToward(node, value);
  const child = node.items()[Number(step)] ?? node.entries().find(([key2]) => camelCase(key2) === step)?.[1];
  if (child) return setAt(child, rest, value);
  const key = snakeCase(String(step));
  const nested = rest.reduceRight((inner, name) => ({ [snakeCase(String(name))]: inner }), value);
  const last = node.entries().at(-1)?.[1];
  return [last ? insertAfter(last, nested, `"${key}": `) : replace(node, { [key]: nested })];
}
function appendTo(list, values) {
  const last = list.items().at(-1);
  return last ? values.map((value) => insertAfter(last, value, "")) : [replace(list, values)];
}
function editsToward(node, value) {
  if (jsonEquals(node.value(), value)) return [];
  const [items, entries] = [node.items(), node.entries()];
  if (Array.isArray(value) && items.length > 0 && items.length === value.length) {
    return items.flatMap((item, index) => editsToward(item, value[index]));
  }
  if (isObject(value) && entries.length > 0 && entries.length === Object.keys(value).length) {
    if (entries.every(([key]) => Object.hasOwn(value, key))) {
      return entries.flatMap(([key, field]) => editsToward(field, value[key]));
    }
  }
  return [replace(node, value)];
}
function replace(node, value) {
  const { start, end } = node.span;
  return { start, end, text: laidOut(value, styleAt(node)) };
}
function insertAfter(sibling, value, label) {
  const style = styleAt(sibling);
  const gap = style.startsLine ? style.newline + style.margin : " ";
  const { end } = sibling.span;
  return { start: end, end, text: `,${gap}${label}${laidOut(value, style)}` };
}
function styleAt({ span: { text }, place: { column = 1 }, offset }) {
  const before = text.slice(offset - column + 1, offset);
  return {
    newline: /\r\n|\r|\n/.exec(text)?.[0] ?? "\n",
    indent: /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? "",
    margin: /^[ \t]*/.exec(before)?.[0] ?? "",
    startsLine: before.trim() === ""
  };
}
var formatJson = (value) => `${laidOut(value, { newline: "\n", indent: "  ", margin: "", startsLine: true })}
`;
function laidOut(value, style) {
  if (!Array.isArray(value) && !isObject(value)) return stringifyJson(value);
  const margin = style.margin + style.indent;
  const inner = (item) => laidOut(item, { ...style, margin });
  const [open, close, parts] = Array.isArray(value) ? ["[", "]", value.map(inner)] : [
    "{",
    "}",
    Object.entries(value).flatMap(
      ([key, field]) => field === void 0 ? [] : `${stringifyJson(key)}: ${inner(field)}`
    )
  ];
  const padding = open === "{" && parts.length > 0 ? " " : "";
  const line = open + padding + parts.join(", ") + padding + close;
  if (!style.indent || parts.length === 0 || line.length <= WIDTH && !line.includes(style.newline))
    return line;
  return `${open}${parts.map((part) => style.newline + margin + part).join(",")}${style.newline}${style.margin}${close}`;
}

// src/formats/eval-sets/eval-set.ts
import { basename } from "node:path";

// src/formats/eval-sets/current.ts
import * as z2 from "./vendor/zod.js";

// src/formats/eval-sets/accept.ts
function acceptInTurn(turn, { answer, calls }) {
  return [...answer === void 0 ? [] : setAnswer(turn, answer), ...calls ? setCalls(turn, calls) : []];
}
function acceptInLegacyTurn(turn, { answer, calls }) {
  return [
    ...answer === void 0 ? [] : setAt(turn, ["reference"], answer),
    ...calls ? setCallList(turn, ["expectedToolUse"], calls, LEGACY_KEYS) : []
  ];
}
var setAnswer = (turn, text) => turn.get("finalResponse") ? setAt(turn, ["finalResponse", "parts"], [{ text }]) : setAt(turn, ["finalResponse"], textContent("model", text));
function setCalls(turn, calls) {
  const data = turn.get("intermediateData");
  const events = data?.get("invocationEvents");
  if (!events || data?.get("toolUses")?.items().length) {
    return setCallList(turn, ["intermediateData", "toolUses"], calls, CURRENT_KEYS);
  }
  const parts = events.items().flatMap((event) => event.get("content")?.get("parts")?.items() ?? []);
  const written = parts.flatMap((part) => part.get("functionCall") ?? []);
  const author = events.get(0)?.get("author")?.value() ?? "agent";
  const asked = toWritten(written, calls, CURRENT_KEYS).map((call) => ({ function_call: call }));
  const answered = parts.filter((part) => part.get("functionResponse")).map((part) => part.value());
  const rewritten = Object.entries({ model: asked, user: answered }).flatMap(
    ([role, all]) => all.length > 0 ? { author, content: { role, parts: all } } : []
  );
  return setArguments(written, calls, CURRENT_KEYS) ?? setAt(events, [], rewritten);
}
var CURRENT_KEYS = { name: "name", args: "args" };
var LEGACY_KEYS = { name: "toolName", args: "toolInput" };
function setCallList(turn, path, calls, keys) {
  const written = turn.nearest(...path).items();
  return setArguments(written, calls, keys) ?? setAt(turn, path, toWritten(written, calls, keys));
}
var nameIn = (call, keys) => (call.get(keys.name) ?? call).value();
var hasArguments = (call, args, keys) => jsonEquals(call.get(keys.args)?.value() ?? (keys === LEGACY_KEYS ? args : {}), args);
function setArguments(written, calls, keys) {
  if (written.length !== calls.length) return void 0;
  if (written.some((call, index) => nameIn(call, keys) !== calls[index]?.name)) return void 0;
  return written.flatMap((call, index) => {
    const args = calls[index]?.args ?? {};
    return hasArguments(call, args, keys) ? [] : setAt(call, [keys.args], args);
  });
}
function toWritten(written, calls, keys) {
  const unclaimed = [...written];
  return calls.map(({ name, args }) => {
    const index = unclaimed.findIndex((call) => nameIn(call, keys) === name && hasArguments(call, args, keys));
    const [same] = index < 0 ? [] : unclaimed.splice(index, 1);
    return same?.value() ?? { [snakeCase(keys.name)]: name, [snakeCase(keys.args)]: args };
  });
}

// src/formats/eval-sets/layout.ts
var MAX_TURNS = 1e3;

// src/formats/eval-sets/scenario.ts
import * as z from "./vendor/zod.js";
var personaSchema = z.object({
  id: z.string(),
  description: z.string(),
  behaviors: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      behaviorInstructions: z.array(z.string()),
      violationRubrics: z.array(z.string())
    })
  )
});
var scenarioSchema = z.object({
  startingPrompt: z.string().min(1),
  conversationPlan: z.string(),
  userPersona: z.union([z.string(), personaSchema]).optional()
});
function toScenario({ userPersona, ...scenario }, node, personas) {
  if (typeof userPersona !== "string") return { ...scenario, userPersona };
  if (Object.hasOwn(personas, userPersona)) return { ...scenario, userPersona: personas[userPersona] };
  node.nearest("userPersona").error(`Unknown persona "${userPersona}". ${suggestion(userPersona, Object.keys(personas))}`);
  return scenario;
}

// src/formats/eval-sets/current.ts
var caseSchema = z2.object({
  evalId: z2.string().min(1).describe("Names the case. Unique in its file."),
  conversation: z2.array(turnSchema).max(MAX_TURNS).optional().describe("The turns of a scripted conversation."),
  conversationScenario: scenarioSchema.optional().describe("What a simulated user sets out to do, instead of a script."),
  sessionInput: sessionInputSchema.optional().describe("The session that the case starts with."),
  rubrics: z2.array(rubricSchema).optional(),
  finalSessionState: userData.optional().describe("What the session state must hold at the end."),
  creationTimestamp: z2.number().optional(),
  gate: z2.unknown().optional()
});
var evalSetSchema = z2.object({
  evalSetId: z2.string().optional(),
  name: z2.string().optional(),
  evalCases: z2.array(caseSchema),
  creationTimestamp: z2.number().optional()
});
var currentLayout = {
  kind: "eval set",
  recognizes: (json) => json.kind === "object",
  read(json, { personas }) {
    const set = parseNode(json, evalSetSchema);
    const cases = json.nearest("evalCases").items();
    return {
      id: set?.evalSetId,
      cases: set?.evalCases.map((parsed, index) => toCase(parsed, cases[index] ?? json, personas)) ?? []
    };
  },
  accept: (json, { caseIndex, turnIndex }, expectation) => acceptInTurn(json.nearest("evalCases", caseIndex, "conversation", turnIndex), expectation)
};
function toCase(parsed, node, personas) {
  const { evalId: id, conversation = [], conversationScenario: scenario, finalSessionState = {} } = parsed;
  if (scenario && conversation.length > 0) {
    node.nearest("conversationScenario").error(`Case "${id}" has both "conversation" and "conversation_scenario". Keep one.`);
  }
  const finalState = { values: finalSessionState, places: placesOfKeys(node.get("finalSessionState")) };
  return {
    id,
    place: node.nearest("evalId").place,
    turns: conversation.map((turn, index) => toExpectedTurn(turn, node.nearest("conversation", index))),
    scenario: scenario && toScenario(scenario, node.nearest("conversationScenario"), personas),
    session: toSessionInput(parsed.sessionInput, node.get("sessionInput")?.get("state")),
    rubrics: placeRubrics(parsed.rubrics, node),
    finalState: Object.keys(finalSessionState).length > 0 ? finalState : void 0,
    gate: node.get("gate")
  };
}

// src/formats/eval-sets/dataset.ts
import * as z3 from "./vendor/zod.js";
var continued = (key) => refused(
  `A case that continues from "${key}" is not supported. Write it as an ADK case, with the history in "session_input": {"events": [...]}.`
);
var caseSchema2 = z3.object({
  evalCaseId: z3.string().min(1).optional(),
  prompt: userContentSchema,
  reference: z3.union([
    z3.string().transform((text) => ({ response: textContent("model", text) })),
    z3.object({ response: contentSchema })
  ]).optional(),
  agentData: continued("agent_data"),
  conversationHistory: continued("conversation_history"),
  gate: z3.unknown().optional()
});
var datasetSchema = z3.object({ evalCases: z3.array(caseSchema2) });
var isDatasetCase = (node) => !node.get("conversation") && ["evalCaseId", "prompt", "agentData"].some((key) => node.get(key));
var datasetLayout = {
  kind: "agents-cli dataset",
  recognizes(json) {
    const cases = json.get("evalCases")?.items() ?? [];
    return cases.some(isDatasetCase) && !cases.some((node) => node.get("conversation"));
  },
  read: (json) => ({
    cases: (parseNode(json, datasetSchema)?.evalCases ?? []).map(
      (parsed, index) => toCase2(parsed, json.nearest("evalCases", index), index)
    )
  }),
  accept(json, { caseIndex }, { answer }) {
    const node = json.nearest("evalCases", caseIndex);
    if (answer === void 0) return [];
    return node.get("reference")?.kind === "string" ? setAt(node, ["reference"], answer) : setAt(node, ["reference", "response"], textContent("model", answer));
  }
};
function toCase2(parsed, node, index) {
  const invocation = {
    invocationId: "",
    userContent: { role: "user", ...parsed.prompt },
    finalResponse: parsed.reference?.response,
    intermediateData: { invocationEvents: [] }
  };
  const turn = node.nearest("prompt").place;
  const answer = node.nearest("reference", "response", "parts", 0, "text").place;
  return {
    id: parsed.evalCaseId ?? `case_${index + 1}`,
    place: node.nearest("evalCaseId").place,
    turns: [{ invocation, calls: [], rubrics: [], places: { turn, answer, calls: turn } }],
    session: toSessionInput(),
    rubrics: [],
    gate: node.get("gate")
  };
}

// src/formats/eval-sets/legacy.ts
import * as z4 from "./vendor/zod.js";
var callSchema = z4.union([
  z4.string().transform((toolName) => ({ toolName, toolInput: void 0 })),
  z4.strictObject({
    toolName: z4.string().min(1),
    toolInput: userData.optional(),
    mockToolOutput: z4.unknown().optional()
  })
]);
var remarkSchema = z4.union([
  z4.string().transform((text) => ({ author: "agent", text })),
  z4.object({ author: z4.string().default("agent"), text: z4.string() })
]);
var turnSchema2 = z4.object({
  query: z4.string().min(1),
  reference: z4.string().default(""),
  expectedToolUse: z4.array(callSchema).default([]),
  expectedIntermediateAgentResponses: z4.array(remarkSchema).default([])
});
var turnsSchema = z4.array(turnSchema2).max(MAX_TURNS);
var namedCaseSchema = z4.object({
  name: z4.string().min(1),
  data: turnsSchema,
  initialSession: sessionInputSchema.optional(),
  initialState: z4.object({ session: userData.optional() }).optional(),
  gate: z4.unknown().optional()
});
var namedCasesLayout = {
  kind: "legacy eval set",
  recognizes: (json) => json.items().some((item) => item.get("data")),
  read: (json) => ({ cases: json.items().flatMap(readNamedCase) }),
  accept: (json, { caseIndex, turnIndex }, expectation) => acceptInLegacyTurn(json.nearest(caseIndex, "data", turnIndex), expectation)
};
var turnListLayout = {
  kind: "legacy test file",
  recognizes: (json) => json.kind === "array",
  read(json, { name }) {
    const turns = toTurns(parseNode(json, turnsSchema) ?? [], json);
    const only = { id: name, place: json.place, turns, session: toSessionInput(), rubrics: [] };
    return { cases: turns.length > 0 ? [only] : [] };
  },
  accept: (json, { turnIndex }, expectation) => acceptInLegacyTurn(json.nearest(turnIndex), expectation)
};
function readNamedCase(node) {
  const parsed = parseNode(node, namedCaseSchema);
  if (!parsed) return [];
  const state = node.get("initialSession")?.get("state") ?? node.get("initialState")?.get("session");
  return {
    id: parsed.name,
    place: node.nearest("name").place,
    turns: toTurns(parsed.data, node.nearest("data")),
    session: toSessionInput(parsed.initialSession, state),
    rubrics: [],
    gate: node.get("gate")
  };
}
var toTurns = (turns, list) => turns.map((turn, index) => toTurn(turn, list.nearest(index)));
function toTurn(turn, node) {
  const calls = turn.expectedToolUse.map(
    ({ toolName, toolInput }, index) => toExpectedCall({ name: toolName, args: toolInput }, node.nearest("expectedToolUse", index), "toolInput")
  );
  for (const call of node.nearest("expectedToolUse").items()) {
    call.get("mockToolOutput")?.warn(
      '"mock_tool_output" mocks nothing, here or in ADK: the real tool runs. Use "gate": {"mocks": ...} in the config.'
    );
  }
  const toolLists = {
    toolUses: calls.map(({ name, args = {} }) => ({ name, args })),
    toolResponses: [],
    intermediateResponses: turn.expectedIntermediateAgentResponses.map(({ author, text }) => [
      author,
      [{ text }]
    ])
  };
  return {
    invocation: {
      invocationId: "",
      userContent: textContent("user", turn.query),
      finalResponse: textContent("model", turn.reference),
      intermediateData: { invocationEvents: eventsOf(toolLists) }
    },
    calls,
    rubrics: [],
    toolLists,
    places: {
      turn: node.nearest("query").place,
      answer: node.nearest("reference").place,
      calls: node.nearest("expectedToolUse").place
    }
  };
}

// src/formats/eval-sets/scenario-list.ts
import * as z5 from "./vendor/zod.js";
var scenariosSchema = z5.object({ scenarios: z5.array(scenarioSchema) });
var scenarioListLayout = {
  kind: "scenarios",
  recognizes: (json) => json.get("scenarios") !== void 0 && !json.get("evalCases"),
  read: (json, { personas }) => ({
    cases: (parseNode(json, scenariosSchema)?.scenarios ?? []).map((scenario, index) => {
      const node = json.nearest("scenarios", index);
      return {
        id: `scenario_${index + 1}`,
        place: node.nearest("startingPrompt").place,
        turns: [],
        scenario: toScenario(scenario, node, personas),
        session: toSessionInput(),
        rubrics: []
      };
    })
  }),
  accept: () => []
};

// src/formats/eval-sets/eval-set.ts
var LAYOUTS = [scenarioListLayout, datasetLayout, namedCasesLayout, turnListLayout];
var layoutOf = (json) => LAYOUTS.find((layout) => layout.recognizes(json)) ?? currentLayout;
function readEvalSet(json, personas, problems) {
  const { file } = json.place;
  const name = basename(file).replace(/(\.(evalset|test))?\.json$/i, "");
  if (refuseOtherKind(json, EVAL_SET, 'Name a file with "eval_cases".')) {
    return { id: name, file, kind: "unknown", cases: [] };
  }
  const layout = layoutOf(json);
  const earlier = problems.length;
  const { id, cases } = layout.read(json, { name, personas });
  if (cases.length === 0 && !problems.slice(earlier).some(isError)) {
    json.nearest("evalCases").error("This eval set has no cases, so it would check nothing. Add one.");
  }
  problems.push(...problemsOfCases(cases));
  return { id: id || name, file, kind: layout.kind, cases };
}
function* problemsOfCases(cases) {
  const firstLines = /* @__PURE__ */ new Map();
  for (const { id, place, turns, scenario } of cases) {
    const error = (message) => ({ severity: "error", message, place });
    if (firstLines.has(id))
      yield error(`The id "${id}" is already used on line ${firstLines.get(id)}. Rename one.`);
    else firstLines.set(id, place.line);
    if (turns.length === 0 && !scenario) {
      yield error(
        `Case "${id}" has no turns, so it would check nothing. Give it a "conversation" or a "conversation_scenario".`
      );
    }
  }
}

export {
  applyEdits,
  appendTo,
  formatJson,
  evalSetSchema,
  currentLayout,
  layoutOf,
  readEvalSet
};
