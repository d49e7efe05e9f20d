import {
  loadYaml
} from "./chunk-S62JTUCK.js";
import {
  Secrets,
  eventsOf,
  placeRubrics,
  placesOfKeys,
  sessionInputSchema,
  toExpectedCall,
  toExpectedTurn,
  toSessionInput,
  turnSchema,
  userContentSchema
} from "./chunk-P34SLOSW.js";
import {
  parseEnvFile,
  withKeyFile
} from "./chunk-JS5V4P5G.js";
import {
  EVAL_SET,
  JsonNode,
  refuseOtherKind
} from "./chunk-NVH6INNC.js";
import {
  readText
} from "./chunk-YGFORSRB.js";
import {
  rubricSchema
} from "./chunk-VMPHYUWP.js";
import {
  contentSchema,
  userData
} from "./chunk-D63WZJWD.js";
import {
  SILENT_KEY,
  parseNode,
  refused,
  unknownKeyProblem
} from "./chunk-QWFCTWZM.js";
import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  isPlainWord
} from "./chunk-Q4ZTR7KJ.js";
import {
  InputError,
  collectProblems,
  isError
} from "./chunk-I4S5G36R.js";
import {
  textContent
} from "./chunk-TVEOR53E.js";
import {
  asSentence,
  camelCase,
  isObject,
  jsonEquals,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/engine/secret-sources.ts
import { basename, join } from "node:path";
import { globSync } from "./vendor/tinyglobby.js";
var TEMPLATES = ["*.example", "*.sample", "*.template", "*.dist", "*.defaults"];
var secretsAround = (root, agentFolder, env) => new Secrets(...variablesAround(root, agentFolder, env));
function variablesAround(root, agentFolder, env) {
  const read = (file) => collectProblems([], () => readText(root, file)) ?? "";
  const folders = /* @__PURE__ */ new Set([...foldersUpFrom(root.resolve(agentFolder)), root.path]);
  const files = [...folders].flatMap(
    (cwd) => globSync([".env", ".env.*"], { cwd, ignore: TEMPLATES, dot: true, deep: 0, expandDirectories: false }).sort().map((name2) => join(cwd, name2))
  );
  const variablesIn = (file) => Object.fromEntries(
    Object.entries(parseEnvFile(read(file), {})).filter(
      ([, value]) => basename(file) === ".env" || !isPlainWord(value)
    )
  );
  return [...files.toReversed().map(variablesIn), env].map((variables) => withKeyFile(root, variables));
}

// src/formats/json-alignment.ts
import { diffArrays } from "./vendor/diff.js";
function originsOf(values, items, namedBy) {
  const byOffset = new Map(items.map(({ offset }, index) => [offset, index]));
  const origins = values.map((value) => byOffset.get(namedBy(value)?.offset ?? -1));
  const named = new Set(origins);
  const free = new Map(items.flatMap((item, from) => named.has(from) ? [] : [[from, item.value()]]));
  const isEqual = (from, to) => origins[to] === from || free.has(from) && jsonEquals(free.get(from), values[to]);
  function pair(from, to) {
    if (from !== void 0 && origins[to] === void 0 && free.delete(from)) origins[to] = from;
  }
  const changes = diffArrays([...items.keys()], [...values.keys()], { comparator: isEqual });
  let next = 0;
  for (const { added, removed, value: indexes } of changes) {
    if (!added && !removed) indexes.forEach((to, step) => pair(next + step, to));
    if (!added) next += indexes.length;
  }
  const insertions = changes.flatMap(
    ({ added, value }, index) => added ? { indexes: value, replaced: changes[index - 1]?.removed ? changes[index - 1].value : [] } : []
  );
  for (const to of insertions.flatMap(({ indexes }) => indexes)) {
    pair(
      [...free.keys()].find((from) => isEqual(from, to)),
      to
    );
  }
  for (const { indexes, replaced } of insertions) {
    for (const to of indexes)
      pair(
        replaced.find((from) => free.has(from)),
        to
      );
  }
  return origins;
}

// src/formats/json-gaps.ts
var STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"|\/\/[^\r\n]*|\/\*.*?\*\//gs;
var GAP_TOKEN = /\/\/[^\r\n]*|\/\*.*?\*\/|,|\r\n|[\r\n]|[ \t]+/gs;
var gapOf = (text) => text.match(GAP_TOKEN) ?? [];
var isComment = (token) => token.startsWith("/");
var isLineBreak = (token) => /^[\r\n]/.test(token);
var withoutComma = (gap) => gap.filter((token) => token !== ",");
var commentsIn = (text) => (text.match(STRING_OR_COMMENT) ?? []).filter(isComment);
function splitGap(gap, next) {
  const lineEnd = gap.findIndex(isLineBreak);
  const inLine = next === "value" ? gap.indexOf(",") : gap.findLastIndex((token) => token.trim());
  const cut = lineEnd < 0 ? inLine + 1 : lineEnd;
  return [gap.slice(0, cut), gap.slice(cut)];
}
function splitSpace(gap) {
  const cut = gap.findIndex((token) => token.trim());
  return cut < 0 ? [gap, []] : [gap.slice(0, cut), gap.slice(cut)];
}
var joinGap = (gap, lineBreak) => gap.map(
  (token, index) => token.startsWith("//") && !isLineBreak(gap[index + 1] ?? "") ? token + lineBreak : token
).join("");

// src/formats/json-entries.ts
function slotsOf(node) {
  const { text, start, end } = node.span;
  const children = [...node.items(), ...node.entries().map(([, field]) => field)];
  const gaps = [...children, void 0].map((child, index) => {
    const gap = gapOf(text.slice(children[index - 1]?.span.end ?? start + 1, child?.offset ?? end - 1));
    return splitGap(gap, child ? "value" : "bracket");
  });
  return {
    opening: gaps[0][0],
    slots: children.map((child, index) => ({ lead: gaps[index][1], child, trail: gaps[index + 1][0] })),
    closing: gaps.at(-1)[1]
  };
}
function spacingOf(slots, { newline, margin, indent }) {
  const last = slots.at(-1);
  if (!last) return [newline, margin + indent];
  const [space, rest] = splitSpace(last.lead);
  if (rest[0] === ",") return [...space, ",", " "];
  return slots.length > 1 || space.some(isLineBreak) ? space : [" "];
}
function commentsLeft(slots, entries) {
  const staying = new Set(entries.map(({ from }) => from));
  const left = /* @__PURE__ */ new Map();
  let previous = -1;
  for (const [index, { lead, child, trail }] of slots.entries()) {
    if (staying.has(index)) {
      previous = index;
    } else {
      const inside = commentsIn(child.span.text.slice(child.offset, child.span.end));
      left.set(previous, [...left.get(previous) ?? [], ...[...lead, ...inside, ...trail].filter(isComment)]);
    }
  }
  return left;
}
function punctuated(before, after, wantsComma) {
  if (!wantsComma) return withoutComma([...before, ...after]);
  if (before.includes(",")) return [...before, ...withoutComma(after)];
  return after.includes(",") ? [...before, ...after] : [",", ...before, ...after];
}
function withEntries(node, entries, style) {
  const { text, start, end } = node.span;
  const { opening, slots, closing } = slotsOf(node);
  const spacing = spacingOf(slots, style);
  const [space] = splitSpace(spacing);
  const ownLines = space.some(isLineBreak);
  const lastMargin = slots.at(-1)?.child.margin ?? style.margin;
  const margin = ownLines ? space.slice(space.findLastIndex(isLineBreak) + 1).join("") : lastMargin;
  const left = commentsLeft(slots, entries);
  const leftAfter = (index) => (left.get(index) ?? []).flatMap((comment) => [...ownLines ? [style.newline, margin] : [" "], comment]);
  function leadOf(from, position) {
    const own = slots[from ?? -1]?.lead;
    if (own && from === 0 === (position === 0)) return own;
    const comments = splitSpace(withoutComma(own ?? []))[1];
    return [...position === 0 && slots[0] ? splitSpace(slots[0].lead)[0] : spacing, ...comments];
  }
  let written = "";
  let pending = [...opening, ...leftAfter(-1)];
  for (const [position, entry] of entries.entries()) {
    const slot = slots[entry.from ?? -1];
    written += joinGap(
      punctuated(pending, leadOf(entry.from, position), position > 0),
      style.newline + margin
    );
    written += entry.text({ ...style, margin: slot?.child.margin ?? margin });
    pending = [...slot?.trail ?? [], ...leftAfter(entry.from)];
  }
  const endsInComma = entries.length > 0 && [...slots.at(-1)?.trail ?? [], ...closing].includes(",");
  const lastLine = slots.length > 0 || closing.some(isLineBreak) ? closing : [style.newline, style.margin];
  const last = punctuated(pending, lastLine, endsInComma);
  if (entries.length > 0 || last.some(isComment)) written += joinGap(last, style.newline + style.margin);
  return text[start] + written + text[end - 1];
}

// src/formats/json-text.ts
import { LosslessNumber } from "./vendor/lossless-json.js";
var WIDTH = 80;
var hasFields = (value) => isObject(value) && !(value instanceof LosslessNumber);
var fieldsOf = (value) => Object.entries(value).filter(([, field]) => field !== void 0);
var formatJson = (value) => `${laidOut(value, { newline: "\n", indent: "  ", margin: "" })}
`;
var laidOutField = (key, value, style) => `${stringifyJson(key)}: ${laidOut(value, style)}`;
function laidOut(value, style) {
  if (value instanceof LosslessNumber) return value.toString();
  if (!Array.isArray(value) && !hasFields(value)) return stringifyJson(value);
  const inner = { ...style, margin: style.margin + style.indent };
  const [open, close, parts] = Array.isArray(value) ? ["[", "]", value.map((item) => laidOut(item, inner))] : ["{", "}", fieldsOf(value).map(([key, field]) => laidOutField(key, field, inner))];
  const padding = open === "{" && parts.length > 0 ? " " : "";
  const line = open + padding + parts.join(", ") + padding + close;
  if (!style.indent || parts.length === 0 || line.length <= WIDTH && !line.includes(style.newline))
    return line;
  return `${open}${parts.map((part) => style.newline + inner.margin + part).join(",")}${style.newline}${style.margin}${close}`;
}

// src/formats/json-edit.ts
var Revision = class {
  node;
  value;
  constructor(node, value) {
    this.node = node;
    this.value = value;
  }
};
var keep = (node) => new Revision(node);
function withFields(node, fields) {
  const value = new Map(node.entries().map(([key, field]) => [key, keep(field)]));
  for (const [name2, field] of fieldsOf(fields)) {
    const key = node.get(name2)?.key ?? [...value.keys()].find((written) => camelCase(written) === name2);
    value.set(key ?? snakeCase(name2), field);
  }
  return new Revision(node, Object.fromEntries(value));
}
function editsOf({ node, value }) {
  const { text: file, start, end } = node.span;
  const text = revised(node, value, {
    newline: /\r\n|\r|\n/.exec(file)?.[0] ?? "\n",
    indent: /^[ \t]+(?=["{[])/m.exec(file)?.[0] ?? "",
    margin: node.margin
  });
  return text === file.slice(start, end) ? [] : [{ start, end, text }];
}
var appendTo = (list, values) => editsOf(new Revision(list, [...list.items().map(keep), ...values]));
function applyEdits(text, edits) {
  const sorted = edits.toSorted((a, b) => a.start - b.start);
  const pieces = sorted.map((edit, index) => text.slice(sorted[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join("") + text.slice(sorted.at(-1)?.end ?? 0);
}
function revised(node, value, style) {
  if (value instanceof Revision) return revised(node, value.value, style);
  const written = node.span.text.slice(node.span.start, node.span.end);
  if (value === void 0) return written;
  const entries = entriesFor(node, value);
  const isBare = /^[[{]\s*[\]}]$/.test(written);
  if (entries?.length === 0 && node.items().length + node.entries().length === 0) return written;
  if (entries && !isBare) return withEntries(node, entries, style);
  if (isSameLeaf(node, value)) return written;
  const comments = commentsIn(written).flatMap(
    (comment) => comment.startsWith("//") ? comment : [comment, " "]
  );
  return joinGap(comments, style.newline + style.margin) + laidOut(value, style);
}
var isSameLeaf = (node, value) => node.kind === "boolean" === (typeof value === "boolean") && jsonEquals(node.value(), value);
function entriesFor(node, value) {
  if (node.kind === "array" && Array.isArray(value)) return itemsFor(node.items(), value);
  return node.kind === "object" && hasFields(value) ? membersFor(node, value) : void 0;
}
function membersFor(node, value) {
  const [written, wanted] = [node.entries(), new Map(fieldsOf(value))];
  const kept = written.flatMap(([key, field], from) => {
    const label = field.span.text.slice(field.offset, field.span.start);
    return wanted.has(key) ? { from, text: (style) => label + revised(field, wanted.get(key), style) } : [];
  });
  const keys = new Set(written.map(([key]) => key));
  const added = [...wanted].filter(([key]) => !keys.has(key));
  return [
    ...kept,
    ...added.map(([key, field]) => ({ text: (style) => laidOutField(key, field, style) }))
  ];
}
var itemsFor = (items, values) => originsOf(values, items, (value) => value instanceof Revision ? value.node : void 0).map(
  (from, index) => ({
    from,
    text: (style) => from === void 0 ? laidOut(values[index], style) : revised(items[from], values[index], style)
  })
);

// src/formats/eval-sets/eval-set.ts
import { basename as basename2 } from "node:path";

// src/formats/yaml-file.ts
var isYaml = (file) => /\.ya?ml$/i.test(file);
var MAX_ALIASES = 1e4;
var HINTS = {
  TAB_AS_INDENT: "Indent with spaces.",
  MULTIPLE_DOCS: 'Remove the "---" that starts a second document.',
  TAG_RESOLVE_FAILED: 'Write the value itself, or put it in quotes if it starts with "!".',
  BAD_DQ_ESCAPE: "Use single quotes around text that has backslashes."
};
function syntaxHint({ code }, text) {
  if (/^(<{7}|>{7}) /m.test(text)) return "Resolve the merge conflict in this file.";
  return HINTS[code] ?? 'Check the indentation here and just before, and put text that has ": " in quotes.';
}
function parseYamlFile(text, source) {
  const yaml = loadYaml();
  const lineCounter = new yaml.LineCounter();
  const document = yaml.parseDocument(text, {
    lineCounter,
    merge: true,
    intAsBigInt: true,
    prettyErrors: false,
    // The readers report a repeated key, as they do in JSON.
    uniqueKeys: false
  });
  const placeAt = (offset = 0) => {
    const { line, col } = lineCounter.linePos(offset);
    return { file: source.file, line, column: col };
  };
  const locate = ({ range }) => ({
    start: { ...placeAt(range[0]), offset: range[0] },
    end: { ...placeAt(range[1]), offset: range[1] }
  });
  const refuse = (message, at) => InputError.of(message, placeAt(at?.range[0]));
  function membersOf({ items }) {
    const [own, merged] = [[], []];
    for (const { key, value } of items) {
      if (!yaml.isScalar(key)) throw refuse("A key must be a name. Put this one in quotes.", key);
      const loc = locate(key);
      const converted = value ? convert(value) : { type: "Null", loc };
      if (key.source !== "<<") {
        own.push({ type: "Member", name: { type: "String", value: key.source, loc }, value: converted, loc });
        continue;
      }
      for (const one of converted.type === "Array" ? converted.elements : [{ value: converted }]) {
        if (one.value.type !== "Object") throw refuse('"<<" merges mappings. Give it an alias of one.', key);
        merged.push(...one.value.members);
      }
    }
    const all = [...own, ...merged];
    const nameOf = ({ name: name2 }) => "value" in name2 && name2.value;
    return [...own, ...merged.filter((one) => all.find((other) => nameOf(other) === nameOf(one)) === one)];
  }
  const open = /* @__PURE__ */ new Set();
  let followed = 0;
  function follow(alias) {
    const target = alias.resolve(document);
    if (!target) throw refuse(`No anchor &${alias.source} comes before this. Add it, or use quotes.`, alias);
    if (open.has(target)) throw refuse(`*${alias.source} is inside its own anchor. Move it out.`, alias);
    if (++followed > MAX_ALIASES) throw refuse("Aliases repeat too much here. Write fewer of them.", alias);
    open.add(target);
    const converted = convert(target);
    open.delete(target);
    return converted;
  }
  function convert(node) {
    if (yaml.isAlias(node)) return follow(node);
    const loc = locate(node);
    if (yaml.isMap(node)) return { type: "Object", members: membersOf(node), loc };
    if (yaml.isSeq(node)) {
      const elements = node.items.map((item) => ({ type: "Element", value: convert(item), loc }));
      return { type: "Array", elements, loc };
    }
    const { value } = node;
    if (value === null) return { type: "Null", loc };
    if (typeof value === "boolean") return { type: "Boolean", value, loc };
    if (typeof value !== "number" && typeof value !== "bigint")
      return { type: "String", value: node.source, loc };
    if (!Number.isFinite(Number(value)))
      throw refuse(`${node.source} is not a finite number. Write one.`, node);
    const digits = /^-?(0|[1-9]\d*)\.\d+$/.test(node.source) ? node.source : String(value);
    const number2 = { type: "Number", value: Number(value), digits, loc };
    return number2;
  }
  const [mistake] = [...document.errors, ...document.warnings];
  if (mistake) {
    const found = mistake.code === "MULTIPLE_DOCS" ? "It holds several documents" : mistake.message;
    const message = `This is not valid YAML. ${asSentence(found)} ${syntaxHint(mistake, text)}`;
    throw InputError.of(message, placeAt(mistake.pos[0]));
  }
  if (!document.contents) throw refuse("This file is empty. It should hold a config.");
  return new JsonNode({ ...source, text, reported: /* @__PURE__ */ new Set() }, convert(document.contents));
}

// src/formats/eval-sets/current.ts
import * as z2 from "./vendor/zod.js";

// src/formats/eval-sets/accept-events.ts
import { diffArrays as diffArrays2 } from "./vendor/diff.js";
import { parse } from "./vendor/lossless-json.js";
var partsOf = (event) => event.get("content")?.get("parts")?.items() ?? [];
var copyOf = (node) => parse(node.exactJson());
var isToolTraffic = (part) => Boolean(part.get("functionCall") ?? part.get("functionResponse"));
function place(calls, written, afterLast) {
  const placement = { inPart: /* @__PURE__ */ new Map(), beforeEvent: /* @__PURE__ */ new Map() };
  const homeOf = (call) => "index" in call ? written[call.index] : void 0;
  const staying = diffArrays2(written, calls.map(homeOf)).flatMap(
    ({ added, removed, value }) => added || removed ? [] : value
  );
  let previous;
  let between = [];
  function placeUpTo(next) {
    const belongsWith = ({ event }) => previous?.event === next?.event || between.every((call) => homeOf(call)?.event === event);
    if (next && belongsWith(next)) placement.inPart.get(next.part.offset).unshift(...between);
    else if (previous && belongsWith(previous)) placement.inPart.get(previous.part.offset).push(...between);
    else placement.beforeEvent.set(next?.event ?? afterLast, between);
    previous = next;
    between = [];
  }
  for (const call of calls) {
    const home = homeOf(call);
    if (home && staying.includes(home)) {
      placement.inPart.set(home.part.offset, [call]);
      placeUpTo(home);
    } else {
      between.push(call);
    }
  }
  placeUpTo(void 0);
  return placement;
}
function eventsWithCalls(events, calls) {
  const written = events.flatMap(
    (event) => partsOf(event).flatMap((part) => part.get("functionCall") ? { event, part } : [])
  );
  const lastTraffic = events.findLastIndex((event) => partsOf(event).some(isToolTraffic));
  const { inPart, beforeEvent } = place(calls, written, lastTraffic < 0 ? void 0 : events[lastTraffic + 1]);
  const author = (written[0]?.event ?? events[0])?.get("author")?.value() ?? "agent";
  function partFor(call, event) {
    if (!("index" in call)) return { function_call: call };
    const { event: home, part } = written[call.index];
    const functionCall = part.nearest("functionCall");
    if (home === event)
      return withFields(part, { functionCall: withFields(functionCall, { args: call.args }) });
    return {
      ...copyOf(part),
      [functionCall.key]: { ...copyOf(functionCall), ...call.args && { args: call.args } }
    };
  }
  const movedWhole = /* @__PURE__ */ new Set();
  function eventFor(call) {
    const home = "index" in call ? written[call.index].event : void 0;
    if (!home || written.filter(({ event }) => event === home).length > 1) {
      return {
        author: home?.get("author")?.value() ?? author,
        content: { role: "model", parts: [partFor(call)] }
      };
    }
    movedWhole.add(home);
    return withParts(
      home,
      partsOf(home).map((part) => part.get("functionCall") ? partFor(call, home) : keep(part))
    );
  }
  const added = new Map([...beforeEvent].map(([event, before]) => [event, before.map(eventFor)]));
  function inPlace(event) {
    if (movedWhole.has(event)) return [];
    if (!written.some((call) => call.event === event)) return [keep(event)];
    const parts = partsOf(event).flatMap(
      (part) => part.get("functionCall") ? (inPart.get(part.offset) ?? []).map((call) => partFor(call, event)) : keep(part)
    );
    return parts.length > 0 || holdsMoreThanContent(event) ? [withParts(event, parts)] : [];
  }
  return [
    ...events.flatMap((event) => [...added.get(event) ?? [], ...inPlace(event)]),
    ...added.get(void 0) ?? []
  ];
}
var withParts = (event, parts) => withFields(event, { content: withFields(event.nearest("content"), { parts }) });
var holdsMoreThanContent = (event) => event.entries().some(([key, field]) => !["author", "content"].includes(key) && field.kind !== "null");

// src/formats/eval-sets/accept.ts
var acceptInTurn = (turn, { answer, calls }) => editsOf(
  withFields(turn, {
    finalResponse: contentWith(turn.get("finalResponse"), answer),
    intermediateData: calls && dataWith(turn.get("intermediateData"), calls)
  })
);
var acceptInLegacyTurn = (turn, { answer, calls }) => editsOf(
  withFields(turn, {
    reference: answer,
    expectedToolUse: calls?.map((call) => {
      if (!("index" in call)) return { tool_name: call.name, tool_input: call.args };
      const written = turn.nearest("expectedToolUse", call.index);
      return call.args ? withFields(written, { toolInput: call.args }) : keep(written);
    })
  })
);
function acceptInDataset(evalCase, { answer }) {
  const reference = evalCase.get("reference");
  if (reference?.kind === "string") return editsOf(new Revision(reference, answer));
  const response = contentWith(reference?.get("response"), answer);
  return editsOf(
    reference ? withFields(reference, { response }) : withFields(evalCase, { reference: response && { response } })
  );
}
var isThought = (part) => /true/i.test(part.get("thought")?.exactJson() ?? "");
function contentWith(content, text) {
  if (text === void 0) return void 0;
  if (!content) return textContent("model", text);
  const parts = content.get("parts")?.items() ?? [];
  const texts = parts.filter((part) => part.get("text") && !isThought(part));
  const revised2 = parts.flatMap((part) => {
    if (!texts.includes(part)) return keep(part);
    if (part === texts[0]) return withFields(part, { text });
    const holdsMore = part.entries().some(([key, field]) => key !== "text" && field.kind !== "null");
    return holdsMore ? withFields(part, { text: "" }) : [];
  });
  return withFields(content, { parts: texts.length > 0 ? revised2 : [{ text }, ...revised2] });
}
var LISTS = ["toolUses", "toolResponses", "intermediateResponses"];
function dataWith(data, calls) {
  if (!data) return { tool_uses: calls };
  const events = data.get("invocationEvents");
  if (events && (events.get(0) || !LISTS.some((list) => data.get(list)?.get(0)))) {
    return withFields(data, { invocationEvents: eventsWithCalls(events.items(), calls) });
  }
  const toolUses = calls.map(
    (call) => "index" in call ? withFields(data.nearest("toolUses", call.index), { args: call.args }) : call
  );
  return withFields(data, { toolUses });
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
  gateHolder: (json, caseIndex) => json.nearest("evalCases", caseIndex),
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
import * as z4 from "./vendor/zod.js";

// src/formats/eval-sets/dataset-fields.ts
import * as z3 from "./vendor/zod.js";
var KEYS_OF_CALLS = ["expectedTools", "expectedToolCalls", "expectedToolUse"];
var name = z3.string().min(1);
var args = z3.custom((value) => z3.record(z3.string(), z3.unknown()).safeParse(value).success);
var callsSchema = z3.array(
  z3.union([
    name.transform((tool) => ({ name: tool })),
    z3.strictObject({ name, args: args.optional() }),
    z3.strictObject({ tool_name: name, tool_input: args.optional() }).transform((call) => ({ name: call.tool_name, args: call.tool_input }))
  ])
);
function listedCalls(evalCase) {
  for (const list of KEYS_OF_CALLS.flatMap((key) => evalCase.get(key) ?? [])) {
    const calls = callsSchema.safeParse(list.value()).data?.map((call, index) => {
      const node = list.nearest(index);
      return toExpectedCall(call, node, node.get("args") ? "args" : "toolInput");
    });
    if (calls) return { list, calls };
  }
  return void 0;
}
var ANY_ORDER = '"tool_trajectory_avg_score": {"threshold": 1, "match_type": "ANY_ORDER"}';
function ownFieldsOf(evalCase, schema, warned) {
  const fields = evalCase.entries().filter(([key, field]) => !Object.hasOwn(schema.shape, camelCase(key)) && field.kind !== "null");
  if (fields.length === 0) return void 0;
  const listed = listedCalls(evalCase);
  const ifUnread = fields.flatMap(([key, field]) => {
    const { place: place2 } = field;
    if (key === listed?.list.key) {
      const message = `No metric would check "${key}". Add ${ANY_ORDER} to the config's criteria.`;
      return listed.calls.length > 0 ? [{ key, listsCalls: true, severity: "error", message, place: place2 }] : [];
    }
    if (KEYS_OF_CALLS.includes(camelCase(key))) {
      const message = `"${key}" would not be checked. Give a case one list, of tools' names or of {"name": ..., "args": {...}}.`;
      return [{ key, severity: "error", message, place: place2 }];
    }
    if (SILENT_KEY.test(key) || warned.has(key)) return [];
    const problem = unknownKeyProblem(key, field, evalCase, schema);
    if (problem.severity === "warning") warned.add(key);
    return [{ key, ...problem, place: place2 }];
  });
  return { values: Object.fromEntries(fields.map(([key, field]) => [key, field.value()])), ifUnread };
}

// src/formats/eval-sets/dataset.ts
var continued = (key) => refused(
  `A case that continues from "${key}" is not supported. Write it as an ADK case, with the history in "session_input": {"events": [...]}.`
);
var caseSchema2 = z4.object({
  evalCaseId: z4.string().min(1).optional(),
  prompt: userContentSchema,
  reference: z4.union([
    z4.string().transform((text) => ({ response: textContent("model", text) })),
    z4.object({ response: contentSchema })
  ]).optional(),
  agentData: continued("agent_data"),
  conversationHistory: continued("conversation_history"),
  gate: z4.unknown().optional()
});
var datasetSchema = z4.object({ evalCases: z4.array(caseSchema2.loose()) });
var isDatasetCase = (node) => !node.get("conversation") && ["evalCaseId", "prompt", "agentData"].some((key) => node.get(key));
var datasetLayout = {
  kind: "agents-cli dataset",
  lacksCalls: true,
  recognizes(json) {
    const cases = json.get("evalCases")?.items() ?? [];
    return cases.some(isDatasetCase) && !cases.some((node) => node.get("conversation"));
  },
  read(json) {
    const warned = /* @__PURE__ */ new Set();
    const cases = (parseNode(json, datasetSchema)?.evalCases ?? []).map((parsed, index) => {
      const node = json.nearest("evalCases", index);
      return { ...toCase2(parsed, node, index), ownFields: ownFieldsOf(node, caseSchema2, warned) };
    });
    return { cases };
  },
  gateHolder: (json, caseIndex) => json.nearest("evalCases", caseIndex),
  accept: (json, { caseIndex }, expectation) => acceptInDataset(json.nearest("evalCases", caseIndex), expectation)
};
function toCase2(parsed, node, index) {
  const { list, calls = [] } = listedCalls(node) ?? {};
  const toolUses = calls.map(({ name: name2, args: args2 = {} }) => ({ name: name2, args: args2 }));
  const invocation = {
    invocationId: "",
    userContent: { role: "user", ...parsed.prompt },
    finalResponse: parsed.reference?.response,
    intermediateData: {
      invocationEvents: eventsOf({ toolUses, toolResponses: [], intermediateResponses: [] })
    }
  };
  const turn = node.nearest("prompt").place;
  const answer = node.nearest("reference", "response", "parts", 0, "text").place;
  return {
    id: parsed.evalCaseId ?? `case_${index + 1}`,
    place: node.nearest("evalCaseId").place,
    turns: [{ invocation, calls, rubrics: [], places: { turn, answer, calls: list?.place ?? turn } }],
    session: toSessionInput(),
    rubrics: [],
    gate: node.get("gate")
  };
}

// src/formats/eval-sets/legacy.ts
import * as z5 from "./vendor/zod.js";
var callSchema = z5.union([
  z5.string().transform((toolName) => ({ toolName, toolInput: void 0 })),
  z5.strictObject({
    toolName: z5.string().min(1),
    toolInput: userData.optional(),
    mockToolOutput: z5.unknown().optional()
  })
]);
var remarkSchema = z5.union([
  z5.string().transform((text) => ({ author: "agent", text })),
  z5.object({ author: z5.string().default("agent"), text: z5.string() })
]);
var turnSchema2 = z5.object({
  query: z5.string().min(1),
  reference: z5.string().default(""),
  expectedToolUse: z5.array(callSchema).default([]),
  expectedIntermediateAgentResponses: z5.array(remarkSchema).default([])
});
var turnsSchema = z5.array(turnSchema2).max(MAX_TURNS);
var namedCaseSchema = z5.object({
  name: z5.string().min(1),
  data: turnsSchema,
  initialSession: sessionInputSchema.optional(),
  initialState: z5.object({ session: userData.optional() }).optional(),
  gate: z5.unknown().optional()
});
var namedCasesLayout = {
  kind: "legacy eval set",
  recognizes: (json) => json.items().some((item) => item.get("data")),
  read: (json) => ({ cases: json.items().flatMap(readNamedCase) }),
  gateHolder: (json, caseIndex) => json.nearest(caseIndex),
  accept: (json, { caseIndex, turnIndex }, expectation) => acceptInLegacyTurn(json.nearest(caseIndex, "data", turnIndex), expectation)
};
var gatedTurnsSchema = z5.array(turnSchema2.extend({ gate: z5.unknown().optional() })).max(MAX_TURNS);
var turnListLayout = {
  kind: "legacy test file",
  recognizes: (json) => json.kind === "array",
  read(json, { name: name2 }) {
    const turns = toTurns(parseNode(json, gatedTurnsSchema) ?? [], json);
    const [gate, ...later] = json.items().map((turn) => turn.get("gate"));
    for (const misplaced of later)
      misplaced?.error(
        '"gate" belongs in the first turn, where "rules": {"in_turn": ...} can name this one. Move it there.'
      );
    const only = { id: name2, place: json.place, turns, session: toSessionInput(), rubrics: [], gate };
    return { cases: turns.length > 0 ? [only] : [] };
  },
  gateHolder: (json) => json.nearest(0),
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
    toolUses: calls.map(({ name: name2, args: args2 = {} }) => ({ name: name2, args: args2 })),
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
import * as z6 from "./vendor/zod.js";
var scenariosSchema = z6.object({ scenarios: z6.array(scenarioSchema) });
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
  const name2 = basename2(file).replace(/(\.(evalset|test))?\.json$/i, "");
  const unread = { id: name2, file, kind: "unknown", cases: [] };
  if (refuseOtherKind(json, EVAL_SET, 'Name a file with "eval_cases".')) return unread;
  if (isYaml(file)) {
    json.error("Only a config may be YAML. Convert this eval set to JSON.");
    return unread;
  }
  const layout = layoutOf(json);
  const earlier = problems.length;
  const { id, cases } = layout.read(json, { name: name2, personas });
  if (cases.length === 0 && !problems.slice(earlier).some(isError)) {
    json.nearest("evalCases").error("This eval set has no cases, so it would check nothing. Add one.");
  }
  problems.push(...problemsOfCases(cases));
  return { id: id || name2, file, kind: layout.kind, cases };
}
function* problemsOfCases(cases) {
  const firstLines = /* @__PURE__ */ new Map();
  for (const { id, place: place2, turns, scenario } of cases) {
    const error = (message) => ({ severity: "error", message, place: place2 });
    if (firstLines.has(id))
      yield error(`The id "${id}" is already used on line ${firstLines.get(id)}. Rename one.`);
    else firstLines.set(id, place2.line);
    if (turns.length === 0 && !scenario) {
      yield error(
        `Case "${id}" has no turns, so it would check nothing. Give it a "conversation" or a "conversation_scenario".`
      );
    }
  }
}

export {
  formatJson,
  secretsAround,
  variablesAround,
  isYaml,
  parseYamlFile,
  Revision,
  keep,
  withFields,
  editsOf,
  appendTo,
  applyEdits,
  evalSetSchema,
  currentLayout,
  layoutOf,
  readEvalSet
};
