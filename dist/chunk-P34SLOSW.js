import {
  isCredential,
  isCredentialField,
  rubricSchema
} from "./chunk-VMPHYUWP.js";
import {
  contentSchema,
  functionCallSchema,
  functionResponseSchema,
  partSchema,
  passedOn,
  userData
} from "./chunk-D63WZJWD.js";
import {
  SHORTEST_SECRET,
  isPlainWord,
  isSecretField,
  isSecretVariable,
  looksLikeKey,
  looksRandom,
  secrecyOfField
} from "./chunk-Q4ZTR7KJ.js";
import {
  textInside
} from "./chunk-4JJOY5XN.js";
import {
  isFrameworkCall
} from "./chunk-TVEOR53E.js";
import {
  isObject,
  parseJson,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/formats/eval-sets/session-input.ts
import * as z from "./vendor/zod.js";
var sessionInputSchema = z.object({
  appName: z.string().optional(),
  userId: z.string().optional(),
  sessionId: z.string().optional(),
  state: userData.optional(),
  events: z.array(passedOn).optional()
});
var toSessionInput = (input, state) => ({
  appName: input?.appName || "EvaluationGenerator",
  userId: input?.userId || "test_user_id",
  sessionId: input?.sessionId,
  stateJson: state?.exactJson() ?? "{}",
  events: input?.events ?? []
});

// src/secrets/embedded.ts
var USER_IN_URL = /:\/\/([^\s/:@"']{0,256})(?::([^\s/"']{0,256}))?@/g;
var AFTER_SCHEME = /\b(?:Bearer|Basic|Token|Api-?Key)(?: |%20)([\w.~+/=-]{8,8192})/gi;
var ASSIGNED = /(?:key|token|secret|passw(?:or)?d|pwd|sig|signature)\d?(?<=(?<name>[\w-]{3,40}))\\?["']?[ \t]?[:=][ \t]?\\?["'{]?(?<value>[^\s"'&;,\\<>()[\]{}]{8,8192})/gi;
var decoded = (text) => new URLSearchParams(`=${text.replaceAll("+", "%2B")}`).get("") ?? text;
function secretsEmbeddedIn(text, where) {
  const counts = (value) => where === "setting" || looksRandom(value);
  const inUrls = [...text.matchAll(USER_IN_URL)].flatMap(([, user = "", password = ""]) => [
    ...where === "setting" || !isPlainWord(password) ? [password] : [],
    ...looksLikeKey(user) ? [user] : []
  ]);
  const tokens = [...text.matchAll(AFTER_SCHEME)].map(([, token = ""]) => token.replace(/\.$/, ""));
  const assigned = [...text.matchAll(ASSIGNED)].flatMap(({ groups: { name = "", value = "" } = {} }) => {
    if (secrecyOfField(name) === "always" || /^pwd$/i.test(name)) return counts(value) ? [value] : [];
    return (secrecyOfField(name) || /(^key|sig|signature)$/i.test(name)) && looksLikeKey(value) ? [value] : [];
  });
  return [...inUrls, ...tokens.filter(looksRandom), ...assigned].flatMap((value) => [value, decoded(value)]);
}

// src/secrets/find.ts
var LONGEST_PARSED = 1e5;
var DESCRIBES = /(id|email|ur[il]|name|host|server|source|endpoint|database|project|domain)$/i;
function parsed(text) {
  if (!/^\s*[[{]/.test(text) || text.length > LONGEST_PARSED) return void 0;
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function secretsInData(value, name = "text", around = {}) {
  if (typeof value === "string") {
    const inner = parsed(value);
    return inner ? secretsInData(inner, name, around) : secretsInField(name, value, around);
  }
  if (Array.isArray(value)) return value.flatMap((item) => secretsInData(item, name, around));
  if (!isObject(value)) return [];
  const within = {
    inCredential: around.inCredential || isCredential(value),
    underSecretName: around.underSecretName || secrecyOfField(name) !== void 0
  };
  const ofValue = [value.name, value.key, name].find((one) => typeof one === "string" && secrecyOfField(one));
  return Object.entries(value).flatMap(
    ([key, field]) => key === "inlineData" ? [] : secretsInData(field, key === "value" && typeof ofValue === "string" ? ofValue : key, within)
  );
}
function secretsInField(key, value, around) {
  const name = key.replaceAll(/[^\w:-]+/g, "_").slice(-40);
  const isCertain = isCredentialField(key, around.inCredential ?? false) && !isPlainWord(value);
  const isNamed = isCertain || isSecretField(key, value) || around.underSecretName && !DESCRIBES.test(key) && looksLikeKey(value) && !value.includes("://");
  const isDoubtful = !isCertain && !(secrecyOfField(key) === "always" && looksRandom(value));
  const inCookies = /cookie/i.test(key) ? (value.match(/(?<==)[^;\s]+/g) ?? []).filter(looksLikeKey) : [];
  return [
    ...isNamed ? [{ name, value, isCertain, isDoubtful }] : [],
    ...[...secretsEmbeddedIn(value, "prose"), ...inCookies].map((part) => ({
      name,
      value: part,
      isDoubtful: true
    }))
  ];
}
function piecesOf(value) {
  if (value.startsWith("-----BEGIN")) return [];
  const items = value.split(/[\s,;|]+/).map((item) => item.replaceAll(/^["'[]+|["'\]]+$/g, ""));
  return items.flatMap((item) => {
    if (item.includes("://")) return [item, ...item.split(/[/?&]/).slice(3).filter(looksLikeKey)];
    const [, key = "", assigned] = /^([\w-]+)=([^=].*)$/.exec(item) ?? [];
    if (assigned) return looksLikeKey(assigned) && !DESCRIBES.test(key) ? [assigned] : [];
    return [item, ...item.split(/[:@]/)].filter((piece) => !isPlainWord(piece));
  });
}
function secretsInVariable(name, value) {
  const isSecret = isSecretVariable(name, value);
  const whole = isSecret ? [value] : [];
  const json = parsed(value);
  if (json)
    return [...whole, ...secretsInData(json, name, { underSecretName: isSecret }).map((one) => one.value)];
  return [...whole, ...secretsEmbeddedIn(value, "setting"), ...isSecret ? piecesOf(value) : []];
}
var secretsInVariables = (variables) => Object.entries(variables).flatMap(
  ([name, value = ""]) => [...new Set(secretsInVariable(name, value.trim()))].map((part, index) => ({
    name: index === 0 ? name : `${name}.${index}`,
    value: part
  }))
);

// src/secrets/spellings.ts
var inJson = (value) => JSON.stringify(value).slice(1, -1);
var inAscii = (text) => text.replaceAll(/[^\0-\x7e]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
var inRepr = (value) => inJson(value).replaceAll('\\"', '"');
var inSingleQuotes = (value) => inRepr(value).replaceAll("'", "\\'");
var inUrl = (value) => encodeURIComponent(value.toWellFormed());
var inPythonUrl = (value) => inUrl(value).replaceAll(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
function inBase64(value, offset, alphabet) {
  const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(value)]);
  return bytes.toString(alphabet).slice(Math.ceil(offset * 4 / 3), Math.floor(bytes.length * 4 / 3));
}
var SPELLINGS = {
  "": (value) => value,
  JSON: inJson,
  "a URL": inUrl,
  "a path": (value) => inUrl(value).replaceAll("%2F", "/"),
  "ASCII JSON": (value) => inAscii(inJson(value)),
  "JSON twice": (value) => inJson(inJson(value)),
  "ASCII JSON twice": (value) => inJson(inAscii(inJson(value))),
  repr: inRepr,
  "single quotes": inSingleQuotes,
  "repr in JSON": (value) => inJson(inRepr(value)),
  "single quotes in JSON": (value) => inJson(inSingleQuotes(value)),
  "a Python URL": inPythonUrl,
  "a Python path": (value) => inPythonUrl(value).replaceAll("%2F", "/"),
  "a Python query": (value) => inPythonUrl(value).replaceAll("%20", "+"),
  "a query": (value) => new URLSearchParams([["", value]]).toString().slice(1),
  ...Object.fromEntries(
    ["base64", "base64url"].flatMap(
      (alphabet) => [0, 1, 2].map((offset) => [
        `${alphabet} ${offset}`,
        (value) => inBase64(value, offset, alphabet)
      ])
    )
  )
};

// src/secrets/known.ts
var WINDOW = 5;
var STRIDE = SHORTEST_SECRET - WINDOW + 1;
var MOST_PER_WINDOW = 4;
var LONGEST_IN_PIECES = { plain: 8192, base64: 128 };
var hasStructure = (value) => /:\/\/|^[[{]/.test(value) || value.includes(";") && /\w=./.test(value);
var countsInPieces = ({ value, spelling }) => !hasStructure(value) && value.length <= LONGEST_IN_PIECES[spelling.startsWith("base64") ? "base64" : "plain"];
var rolled = (hash, text, at) => (hash << 6 ^ text.charCodeAt(at) % 61) & 1073741823;
function hashesOf(text) {
  let hash = 0;
  return Array.from({ length: text.length }, (_, at) => hash = rolled(hash, text, at)).slice(WINDOW - 1);
}
var FILTER_BITS = 20;
var filterSlot = (hash) => Math.imul(hash, 2654435761) >>> 32 - FILTER_BITS;
var isWhole = ({ secret, start, end }) => end - start === secret.text.length;
function givesAway(sighting, text) {
  const { secret, start, end, from } = sighting;
  if (isWhole(sighting) || from === 0 && text[end] === "\u2026" && end - start >= WINDOW) return true;
  if (end - start < secret.shortestPiece || !countsInPieces(secret)) return false;
  return looksRandom(text.slice(start, end).replaceAll(/\b\d{1,11}\b/g, ""));
}
function sightingAt(text, at, secret, offset) {
  let [before, after] = [0, 0];
  while (before < Math.min(offset, at) && text[at - before - 1] === secret.text[offset - before - 1]) before++;
  while (offset + after < secret.text.length && text[at + after] === secret.text[offset + after]) after++;
  return { secret, start: at - before, end: at + after, from: offset - before };
}
var KnownSecrets = class {
  #values = /* @__PURE__ */ new Set();
  #windows = /* @__PURE__ */ new Map();
  /** Says at little cost that a window is not among those above. */
  #filter = new Uint8Array(2 ** FILTER_BITS);
  add(value, shortestPiece = SHORTEST_SECRET) {
    if (value.length < SHORTEST_SECRET || this.#values.has(value)) return;
    this.#values.add(value);
    const all = Object.entries(SPELLINGS).map(([spelling, spell]) => ({
      value,
      spelling,
      text: spell(value),
      shortestPiece
    }));
    for (const secret of all) if (all.find(({ text }) => text === secret.text) === secret) this.#index(secret);
  }
  get size() {
    return this.#values.size;
  }
  /** They may overlap. */
  sightingsIn(text) {
    const sightings = [];
    let latest;
    for (let last = 0, hash = 0; last < text.length; last++) {
      hash = rolled(hash, text, last);
      if (!this.#filter[filterSlot(hash)] || last < WINDOW - 1) continue;
      const at = last - WINDOW + 1;
      for (const { secret, offset } of this.#windows.get(hash) ?? []) {
        const known = (latest ??= /* @__PURE__ */ new Map()).get(secret);
        if (known && at < known.end && (isWhole(known) || at - offset === known.start - known.from)) continue;
        const sighting = sightingAt(text, at, secret, offset);
        latest.set(secret, sighting);
        if (givesAway(sighting, text)) sightings.push(sighting);
      }
    }
    return sightings;
  }
  #index(secret) {
    const hashes = hashesOf(secret.text);
    const crowds = hashes.map((hash) => this.#windows.get(hash)?.length ?? 0);
    const rarest = crowds.reduce((best, crowd, offset) => crowd < crowds[best] ? offset : best, 0);
    const end = countsInPieces(secret) ? hashes.length : 1;
    const offsets = /* @__PURE__ */ new Set([
      rarest,
      ...Array.from({ length: Math.ceil(end / STRIDE) }, (_, index) => index * STRIDE)
    ]);
    for (const offset of offsets) {
      const hash = hashes[offset];
      const crowd = this.#windows.get(hash) ?? [];
      if (offset !== rarest && crowd.length >= MOST_PER_WINDOW) continue;
      this.#windows.set(hash, [...crowd, { secret, offset }]);
      this.#filter[filterSlot(hash)] = 1;
    }
  }
};

// src/secrets/shapes.ts
import { rules } from "./vendor/secretlint-secretlint-rule-preset-recommend.js";
var PASSED_OVER = /filter-comments|basicauth|database-connection-string/;
var GOOGLE_SHAPES = {
  "google-api-key": /(?<![\w-])AIza[\w-]{35}(?![\w-])/g,
  "google-access-token": /\bya29\.[\w.-]{20,4096}[\w-]/g,
  "google-refresh-token": /(?<![\w/])1\/\/0[\w-]{30,512}/g,
  "google-client-secret": /\bGOCSPX-[\w-]{28}/g,
  // Not the example that every text about JWTs quotes, whose subject is 1234567890.
  jwt: /(?<![\w-])eyJ[\w-]{8,4096}\.(?!eyJzdWIiOiIxMjM0NTY3ODkw)eyJ[\w-]{8,4096}\.[\w-]{8,4096}/g
};
var SHORTEST_SHAPE = /\S{20}/;
var BLOB = /(?<![\w+/=.-])[\w+/=-]{2000}[\w+/=-]*/g;
function textsIn(value, texts) {
  if (typeof value === "string" && SHORTEST_SHAPE.test(value)) texts.add(value);
  if (typeof value !== "object" || value === null) return texts;
  for (const [key, field] of Object.entries(value)) {
    if (key === "inlineData" && isObject(field)) textsIn(textInside({ inlineData: field }), texts);
    else if (key !== "thoughtSignature") textsIn(field, textsIn(key, texts));
  }
  return texts;
}
function scan(content) {
  const found = [];
  for (const rule of rules.filter(({ meta }) => !PASSED_OVER.test(meta.id))) {
    const name = rule.meta.id.replace(/^.*rule-/, "");
    const context = {
      createTranslator: () => (_id, facts) => facts,
      // A report's facts hold the key itself. Its range is not always right.
      report({ message }) {
        const [value] = Object.values(message).sort((a, b) => b.length - a.length);
        if (value) found.push({ name, value });
      }
    };
    void rule.create(context, {}).file?.({ content });
  }
  return found;
}
function shapedSecretsIn(value) {
  const content = [...textsIn(value, /* @__PURE__ */ new Set())].join("\n").replaceAll(BLOB, "");
  if (!content) return [];
  const ofGoogle = Object.entries(GOOGLE_SHAPES).flatMap(
    ([name, shape]) => (content.match(shape) ?? []).map((key) => ({ name, value: key }))
  );
  return [...scan(content), ...ofGoogle];
}

// src/secrets/run-secrets.ts
var SHORTEST_PIECE_OF_DATA = 12;
var isOfData = (name) => name.startsWith(".");
var RunSecrets = class {
  known;
  /** Also those that are no secret. */
  variables;
  /** By name. The value that a variable has now is its first. */
  #ofVariables = /* @__PURE__ */ new Map();
  /** By name, in the order in which they were met. */
  #ofData = /* @__PURE__ */ new Map();
  #doubtful = /* @__PURE__ */ new Map();
  /** All text so far, in order, and whether the user or the model said it. */
  #heard = /* @__PURE__ */ new Map();
  #values;
  constructor(known, atStart, variables, evalCase) {
    this.known = known;
    this.variables = variables;
    this.#setVariables(atStart);
    if (!evalCase) return;
    this.noteData(parseJson(evalCase.session.stateJson));
    for (const { content } of evalCase.session.events)
      this.noteMessage(content);
    this.#hear([evalCase.mocks, evalCase.finalState, evalCase.turns.map(({ calls }) => calls)], {
      isSaid: true
    });
  }
  noteVariables(variables) {
    this.#setVariables(secretsInVariables(variables));
  }
  noteMessage(message) {
    for (const { text, functionCall: call, functionResponse, codeExecutionResult } of message?.parts ?? []) {
      if (call && isFrameworkCall(call)) this.noteData(call);
      else if (call ?? text) this.#hear(call?.args ?? text, { isSaid: true });
      if (call) this.#noteNamed(call.args);
      if (functionResponse ?? codeExecutionResult) this.noteData(functionResponse ?? codeExecutionResult);
    }
  }
  noteData(value) {
    this.#noteNamed(value);
    this.#hear(value, { isSaid: false });
  }
  noteShapes(value) {
    this.noteFound(shapedSecretsIn(value));
  }
  noteFound(found) {
    for (const { name, value, isDoubtful = false } of found) {
      this.#ofData.set(`.${name}`, (this.#ofData.get(`.${name}`) ?? /* @__PURE__ */ new Set()).add(value));
      if (!this.#doubtful.has(value)) this.#doubtful.set(value, isDoubtful);
      this.known.add(value, SHORTEST_PIECE_OF_DATA);
      this.#values = void 0;
    }
  }
  isDoubtful(value) {
    return this.#doubtful.get(value) ?? false;
  }
  /** Each value, by name. Of several names for one value, the preferred comes first. */
  get values() {
    const isPart = (name) => Number(/\.\d+$/.test(name));
    const numbered = ([name, values]) => Array.from(values, (value, index) => [index === 0 ? name : `${name}#${index + 1}`, value]);
    if (this.#values) return this.#values;
    const variables = [...this.#ofVariables].sort(([a], [b]) => isPart(a) - isPart(b) || (a < b ? -1 : 1));
    return this.#values = new Map([...variables, ...this.#ofData].flatMap(numbered));
  }
  /** A password that a test makes up, or that a model invents, is no secret, whatever it is called later. */
  #noteNamed(value) {
    const wasSaidFirst = (secret) => {
      const written = stringifyJson(secret).slice(1, -1);
      return [...this.#heard].find(([text]) => text.includes(written))?.[1] ?? false;
    };
    this.noteFound(secretsInData(value).filter((one) => one.isCertain || !wasSaidFirst(one.value)));
  }
  #hear(value, { isSaid }) {
    const text = stringifyJson(value);
    if (!this.#heard.has(text)) this.#heard.set(text, isSaid);
  }
  #setVariables(found) {
    for (const { name, value } of found) {
      this.#ofVariables.set(name, [.../* @__PURE__ */ new Set([value, ...this.#ofVariables.get(name) ?? []])]);
      this.known.add(value);
      this.#values = void 0;
    }
  }
};

// src/secrets/secrets.ts
var Secrets = class {
  known = new KnownSecrets();
  #atStart;
  #variables;
  /** Where two of the environments set one variable, the agent gets the later. */
  constructor(...environments) {
    this.#atStart = environments.flatMap(secretsInVariables);
    this.#variables = environments.at(-1) ?? {};
    this.#learn(this.#atStart);
  }
  noteVariables(variables) {
    this.#learn(secretsInVariables(variables));
  }
  noteData(value) {
    this.#learn(secretsInData(value));
  }
  noteShapes(value) {
    this.#learn(shapedSecretsIn(value));
  }
  stretchesIn(text) {
    this.noteShapes(text);
    return this.known.sightingsIn(text);
  }
  /** What that run learns is masked everywhere, but what others learn does not change how it is recorded. */
  forRun(evalCase) {
    return new RunSecrets(this.known, this.#atStart, this.#variables, evalCase);
  }
  #learn(found) {
    for (const { value } of found) this.known.add(value);
  }
};

// src/formats/eval-sets/turn.ts
import * as z2 from "./vendor/zod.js";
var eventSchema = z2.object({
  author: z2.string(),
  content: contentSchema.optional(),
  groundingMetadata: passedOn.optional(),
  usageMetadata: passedOn.optional(),
  modelVersion: z2.string().optional()
});
var intermediateDataSchema = z2.strictObject({
  toolUses: z2.array(functionCallSchema).default([]),
  toolResponses: z2.array(functionResponseSchema).default([]),
  intermediateResponses: z2.array(z2.tuple([z2.string(), z2.array(partSchema)])).default([]),
  invocationEvents: z2.array(eventSchema).optional()
}).refine(({ toolUses, invocationEvents = [] }) => toolUses.length === 0 || invocationEvents.length === 0, {
  error: 'Expected calls go in "tool_uses" or in "invocation_events", not in both. Keep one.'
});
var userContentSchema = contentSchema.refine(({ parts }) => parts.some(({ text, ...rest }) => text || Object.keys(rest).length > 0), {
  error: 'The user says nothing in this turn. Add "parts": [{"text": "..."}].'
}).describe("What the user says.");
var turnSchema = z2.object({
  invocationId: z2.string().default(""),
  userContent: userContentSchema,
  finalResponse: contentSchema.optional().describe("The expected answer."),
  intermediateData: intermediateDataSchema.optional().describe("The expected tool calls. Left out, none are expected."),
  rubrics: z2.array(rubricSchema).optional(),
  appDetails: passedOn.optional(),
  creationTimestamp: z2.number().optional(),
  duration: z2.number().optional(),
  modelDuration: z2.number().optional(),
  toolDuration: z2.number().optional()
});
function toExpectedTurn(turn, node) {
  const { invocationEvents = [], ...lists } = turn.intermediateData ?? NO_LISTS;
  const data = node.nearest("intermediateData");
  const asEvents = invocationEvents.length > 0;
  const calls = asEvents ? callsInEvents(invocationEvents, data.nearest("invocationEvents")) : lists.toolUses.map((call, index) => toExpectedCall(call, data.nearest("toolUses", index), "args"));
  const { invocationId, userContent, finalResponse, rubrics, appDetails, creationTimestamp } = turn;
  return {
    invocation: {
      invocationId,
      userContent: { role: "user", ...userContent },
      finalResponse,
      intermediateData: { invocationEvents: asEvents ? invocationEvents : eventsOf(lists) },
      rubrics,
      appDetails,
      creationTimestamp
    },
    calls: calls.filter((call) => !isFrameworkCall(call)),
    rubrics: placeRubrics(rubrics, node),
    toolLists: asEvents || data.get("invocationEvents") ? void 0 : lists,
    places: {
      turn: node.nearest("userContent").place,
      answer: node.nearest("finalResponse", "parts", 0, "text").place,
      calls: data.nearest(asEvents ? "invocationEvents" : "toolUses").place
    }
  };
}
var NO_LISTS = {
  toolUses: [],
  toolResponses: [],
  intermediateResponses: []
};
var placeRubrics = (rubrics, owner) => (rubrics ?? []).map((rubric, index) => ({
  ...rubric,
  place: owner.nearest("rubrics", index, "rubricId").place
}));
var placesOfKeys = (node) => Object.fromEntries((node?.entries() ?? []).map(([key, field]) => [key, field.place]));
function toExpectedCall({ id, name, args }, node, argsKey) {
  const place = (node.get("name") ?? node.get("toolName") ?? node).place;
  return { id, name, args, place, argPlaces: placesOfKeys(node.get(argsKey)) };
}
var callsInEvents = (events, node) => events.flatMap(
  ({ content }, event) => (content?.parts ?? []).flatMap(
    ({ functionCall }, part) => functionCall ? toExpectedCall(functionCall, node.nearest(event, "content", "parts", part, "functionCall"), "args") : []
  )
);
function eventsOf({ toolUses, toolResponses, intermediateResponses }) {
  const events = [
    ...intermediateResponses.map(([author, parts]) => ({ author, content: { role: "model", parts } })),
    {
      author: "agent",
      content: { role: "model", parts: toolUses.map((functionCall) => ({ functionCall })) }
    },
    {
      author: "agent",
      content: { role: "user", parts: toolResponses.map((functionResponse) => ({ functionResponse })) }
    }
  ];
  return events.filter(({ content }) => content?.parts.length);
}

export {
  SPELLINGS,
  isWhole,
  isOfData,
  Secrets,
  sessionInputSchema,
  toSessionInput,
  userContentSchema,
  turnSchema,
  toExpectedTurn,
  placeRubrics,
  placesOfKeys,
  toExpectedCall,
  eventsOf
};
