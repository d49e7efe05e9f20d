import {
  Launcher
} from "./chunk-BAS67I5L.js";
import {
  ModelError,
  addressesOf,
  checkSetups,
  deferred,
  diagnose,
  faultFor,
  findInterpreter,
  isWebPage,
  modelsOfPythonAdk,
  setupsForImport
} from "./chunk-LJ7OS5DW.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import {
  swapFor
} from "./chunk-PFG7BVMS.js";
import {
  isVolatile,
  withoutVolatile
} from "./chunk-6VZ6AJXE.js";
import {
  formatJson
} from "./chunk-ZFOSZISH.js";
import {
  SPELLINGS,
  isOfData,
  isWhole
} from "./chunk-P34SLOSW.js";
import {
  withAbsoluteFiles,
  withKeyFile
} from "./chunk-JS5V4P5G.js";
import {
  DEFAULT_PARALLELISM
} from "./chunk-I6LUPWDT.js";
import {
  readText,
  writeText
} from "./chunk-YGFORSRB.js";
import {
  addUp,
  builtInMetric,
  formatLimit,
  hasPrice,
  howToPrice,
  misspeltPriceOf,
  paidRows,
  priced,
  withoutNoise
} from "./chunk-LNLC6BHV.js";
import {
  distinct
} from "./chunk-5235OBWG.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  Mask
} from "./chunk-LOYZPQOG.js";
import {
  withoutCredentialFields
} from "./chunk-VMPHYUWP.js";
import {
  userData
} from "./chunk-D63WZJWD.js";
import {
  digestOf,
  shortDigestOf
} from "./chunk-ZXSSYAQV.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import {
  NETWORK_VARIABLES,
  fetchWith,
  rootCauseOf
} from "./chunk-PIUKKHBM.js";
import {
  unlessAborted
} from "./chunk-F2BUI4PO.js";
import {
  SHORTEST_SECRET,
  looksRandom
} from "./chunk-Q4ZTR7KJ.js";
import {
  CANCELLED,
  FaultError,
  checkedUsage,
  faultOf,
  faultText,
  missingEvidence,
  useOfResponses
} from "./chunk-4JJOY5XN.js";
import {
  InputError,
  collectProblems,
  problemSchema
} from "./chunk-I4S5G36R.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  asSentence,
  clip,
  isObject,
  messageOf,
  parseJson,
  stringifyExactly,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/plan/check-models.ts
var plannedModels = (cases) => cases.flatMap(({ criteria, scenario, simulator }) => [
  ...criteria.flatMap(
    (criterion) => (builtInMetric(criterion)?.judges?.(criterion.options) ?? []).map((model) => ({
      model,
      role: "judge",
      place: criterion.place
    }))
  ),
  ...scenario ? [{ model: simulator.model, role: "simulator" }] : []
]);
async function checkModels(planned, models) {
  const checked = planned.map(async ({ model, role, place }) => {
    const problem = await models.check(model, role);
    return problem ? [{ ...problem, place: problem.severity === "error" ? place : void 0 }] : [];
  });
  return (await Promise.all(checked)).flat();
}

// src/models/ask.ts
var MAX_ASKS = 3;
var causeOf = ({ role }) => role === "judge" ? "judge" : "model";
var FLAWS = {
  blocked: {
    happened: "was blocked by a content filter",
    remedy: "Look at what the case says. If it is meant to say that, relax the model's safety settings or use another.",
    final: true
  },
  refused: {
    happened: "refused to answer",
    remedy: "Look at what the case says. If it is meant to say that, use another model.",
    final: true
  },
  "cut off": {
    happened: "was cut off before the end of its reply",
    remedy: "Raise max_output_tokens in the model's config (thinking counts against it), or use another model."
  },
  overflowed: {
    happened: "could not hold the whole prompt and its reply",
    remedy: "Give the model a longer context, as by starting Ollama with OLLAMA_CONTEXT_LENGTH=32768.",
    final: true
  },
  empty: { happened: "gave an empty reply", remedy: "Run again, or use another model." },
  unreadable: {
    happened: "gave a reply that could not be read",
    remedy: "Use a more capable model, or a server that enforces JSON schemas."
  }
};
async function ask(generate, request, read) {
  for (let asked = 1; ; asked++) {
    const reply = await generate(request);
    const reading = tryReading(reply, read);
    if ("value" in reading) return reading.value;
    const { happened, remedy, final } = FLAWS[reading.flaw];
    if (!final && asked < MAX_ASKS) continue;
    const reason = reading.reason ? ` (${reading.reason})` : "";
    const message = `${request.model} ${happened}${reason}.${asked > 1 ? ` It was asked ${asked} times.` : ""}`;
    throw new FaultError({ cause: causeOf(request), message, remedy, detail: reply.text || void 0 });
  }
}
function tryReading({ text, stopped, usage }, read) {
  if (stopped) return { flaw: stopped.how, reason: stopped.reason };
  if (!text.trim()) return { flaw: "empty" };
  try {
    return { value: read(text, usage) };
  } catch (error) {
    return { flaw: "unreadable", reason: messageOf(error) };
  }
}

// src/models/attempt.ts
import { once } from "node:events";
var TIMEOUT_SECONDS = 240;
var LONGEST_ATTEMPT_SECONDS = 300;
async function attempt(send, request, { fetch, signal: run, bill }) {
  const seconds = Math.min(request.timeoutSeconds ?? TIMEOUT_SECONDS, LONGEST_ATTEMPT_SECONDS);
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), seconds * 1e3);
  const signal = AbortSignal.any([run, deadline.signal]);
  let failure;
  const watchedFetch = (url, init) => {
    failure = void 0;
    return fetch(url, init).then(readWhole).catch((error) => {
      throw failure = error instanceof ModelError ? error : new ModelError(networkFailure(error));
    });
  };
  try {
    const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
    return await Promise.race([send(request, { fetch: watchedFetch, signal, bill }), aborted]);
  } catch (error) {
    if (signal.aborted) bill({});
    if (deadline.signal.aborted)
      throw new ModelError({ message: `No reply in ${seconds} s.`, timedOut: true });
    const isExplained = error instanceof FaultError || error instanceof ModelError;
    throw failure ?? (isExplained ? error : new ModelError({ message: messageOf(error) }));
  } finally {
    clearTimeout(timer);
    deadline.abort();
  }
}
async function readWhole(response) {
  const { ok, status, statusText, headers } = response;
  const body = await response.text();
  if (ok && !isFailure(body)) return new Response(body, { headers });
  const retryAfter = headers.get("retry-after") ?? void 0;
  throw new ModelError({
    message: body || statusText,
    status,
    body,
    retryAfter,
    url: response.url.split("?")[0]
  });
}
function isFailure(body) {
  try {
    const { error, choices, candidates, content } = JSON.parse(body);
    return Boolean(error) && !(choices ?? candidates ?? content)?.length;
  } catch {
    return isWebPage(body);
  }
}
function networkFailure(error) {
  const cause = rootCauseOf(error);
  return { message: cause.message || cause.code || messageOf(error), network: cause !== error };
}

// src/models/concessions.ts
function withSchemaTold(request) {
  if (!request.schema) return request;
  const told = `

Reply with JSON alone, following this JSON Schema:
${stringifyJson(request.schema)}`;
  return request.system ? { ...request, system: request.system + told } : { ...request, prompt: request.prompt + told };
}
var setting = (key, named) => ({
  named,
  without({ config: { [key]: value, ...config } = {}, ...request }) {
    return value === void 0 ? void 0 : { ...request, config };
  }
});
var SCHEMA = {
  named: /response_format|json[ _](mode|schema)|output[_ ](config|format)|grammar|schema/i,
  without: (request) => request.schema && { ...withSchemaTold(request), schema: void 0 }
};
var SYSTEM = {
  named: /(system|developer)[ _]?(role|message|instruction|prompt)|role.{0,30}system|roles must alternate/i,
  without: (request) => request.system ? { ...request, system: "", prompt: `${request.system}

${request.prompt}` } : void 0
};
var CONCESSIONS = [
  SCHEMA,
  SYSTEM,
  setting("temperature", /\btemperature\b/),
  setting("topP", /\btop_p\b/),
  setting("stopSequences", /\bstop\b/),
  setting("seed", /\bseed\b/),
  setting("presencePenalty", /\bpresence_penalty\b/),
  setting("frequencyPenalty", /\bfrequency_penalty\b/)
];
var CANNOT = /unsupported|not (support|enabled)|unavailable|too (large|complex|many states)|must alternate/i;
var Concessions = class {
  #made = /* @__PURE__ */ new Set();
  async around(asked, send) {
    const made = CONCESSIONS.filter((one) => this.#made.has(one));
    const request = made.reduce((soFar, one) => one.without(soFar) ?? soFar, asked);
    try {
      return await send(request);
    } catch (error) {
      const refusal = refusalIn(error);
      const wanted = CONCESSIONS.find((one) => one.named.test(refusal) && one.without(request));
      if (!wanted) throw error;
      this.#made.add(wanted);
      return this.around(asked, send);
    }
  }
};
function refusalIn(error) {
  const { status = 0, body = "", message = "" } = error instanceof ModelError ? error.failure : {};
  const said = `${body}
${message}`;
  return [400, 422, 500].includes(status) && CANNOT.test(said) ? said : "";
}

// src/models/providers/files.ts
function messageParts({ prompt, files = [] }, asText, asPart) {
  const attached = files.flatMap((file) => {
    const part = asPart(file);
    if (part) return [asText(`file: ${file.label}`), part];
    throw new FaultError(
      missingEvidence(
        `The conversation has a file that this judge cannot be sent: ${"uri" in file ? file.uri : file.mimeType}.`,
        `Use a judge that reads such files, or list "${file.mimeType}" in "ignored_content" under "gate".`
      )
    );
  });
  return [asText(prompt), ...attached];
}
var isOnTheWeb = (uri) => /^https?:\/\//i.test(uri);

// src/models/provider.ts
var firstSet = (env, ...names) => names.map((name) => env[name]?.trim()).find(Boolean);

// src/models/providers/vertex-login.ts
async function vertexLogin(env) {
  const { GoogleAuth } = await import("./vendor/google-auth-library.js");
  const authClient = await new GoogleAuth({
    keyFilename: firstSet(env, "GOOGLE_APPLICATION_CREDENTIALS"),
    scopes: ["https://www.googleapis.com/auth/cloud-platform"],
    clientOptions: { transporterOptions: { fetchImplementation: fetchWith(env) } }
  }).getClient();
  Object.assign(Reflect.get(authClient, "stsCredential") ?? {}, { transporter: authClient.transporter });
  return { authClient };
}

// src/models/providers/gemini.ts
var apiKeyIn = (env) => firstSet(env, "GOOGLE_API_KEY", "GEMINI_API_KEY", "GOOGLE_GENAI_API_KEY");
var geminiByEnvironment = (model, env) => {
  const flag = env.GOOGLE_GENAI_USE_ENTERPRISE ?? env.GOOGLE_GENAI_USE_VERTEXAI ?? "";
  return /^(1|true)$/i.test(flag) ? vertex(model, env) : geminiApi(model, env);
};
var geminiOfLiteLlm = (model, env) => {
  const baseUrl = firstSet(env, "GEMINI_API_BASE");
  return geminiApi(model, env, baseUrl ? { baseUrl, apiVersion: "" } : void 0);
};
function geminiApi(model, env, httpOptions = { baseUrl: firstSet(env, "GOOGLE_GEMINI_BASE_URL"), apiVersion: "v1beta" }) {
  const apiKey = apiKeyIn(env);
  if (!apiKey) return { missing: "GOOGLE_API_KEY (or GEMINI_API_KEY)" };
  return endpoint(model, { vertexai: false, apiKey, httpOptions });
}
var vertex = (model, env) => {
  const [, namedProject, namedLocation] = /^projects\/([^/]+)\/locations\/([^/]+)/.exec(model) ?? [];
  const project = namedProject ?? firstSet(env, "GOOGLE_CLOUD_PROJECT", "VERTEXAI_PROJECT");
  const location = namedLocation ?? firstSet(env, "GOOGLE_CLOUD_LOCATION", "VERTEXAI_LOCATION") ?? "global";
  const shared = { vertexai: true, httpOptions: { baseUrl: firstSet(env, "GOOGLE_VERTEX_BASE_URL") } };
  if (project) return endpoint(model, { ...shared, project, location }, () => vertexLogin(env));
  const apiKey = apiKeyIn(env);
  if (apiKey) return endpoint(model, { ...shared, apiKey });
  return { missing: "GOOGLE_CLOUD_PROJECT (or GOOGLE_API_KEY, for Vertex's express mode)" };
};
var endpoint = (model, options, logIn) => ({
  baseUrl: options.httpOptions?.baseUrl,
  async connect() {
    const { GoogleGenAI } = await import("./vendor/google-genai.js");
    let client;
    const openClient = async () => new GoogleGenAI({ ...options, googleAuthOptions: await logIn?.() });
    return async (request, http) => {
      const contents = [{ role: "user", parts: messageParts(request, (text) => ({ text }), partOf) }];
      let signedIn = options.apiKey !== void 0;
      const fetch = (...args) => {
        signedIn = true;
        return http.fetch(...args);
      };
      const config = { ...configOf(request), httpOptions: { fetch }, abortSignal: http.signal };
      try {
        const { models } = await (client ??= openClient());
        const response = await models.generateContent({ model, contents, config });
        http.bill(useOfResponses([response]));
        return replyOf(response);
      } catch (error) {
        throw signedIn || /\bparameter\b/.test(messageOf(error)) ? error : signInFault(error);
      }
    };
  }
});
function partOf(file) {
  const { mimeType } = file;
  if ("uri" in file)
    return isOnTheWeb(file.uri) || file.uri.startsWith("gs://") ? { fileData: { mimeType, fileUri: file.uri } } : void 0;
  return /^(image|audio|video)\/|^application\/pdf$/.test(mimeType) ? { inlineData: { mimeType, data: file.data } } : void 0;
}
var signInFault = (error) => new FaultError({
  cause: "credentials",
  message: `Could not sign in to Vertex: ${messageOf(rootCauseOf(error))}`,
  remedy: "Set GOOGLE_APPLICATION_CREDENTIALS, or run `gcloud auth application-default login`. If Google was not reached, check HTTPS_PROXY and SSL_CERT_FILE."
});
var configOf = ({ config, system, schema }) => ({
  ...config,
  systemInstruction: system || void 0,
  candidateCount: void 0,
  responseSchema: void 0,
  responseJsonSchema: schema,
  responseMimeType: schema && "application/json"
});
function replyOf({ candidates: [candidate] = [], promptFeedback }) {
  const reply = replyIn(candidate?.content?.parts, candidate?.finishReason);
  const reason = promptFeedback?.blockReason;
  return reason ? { ...reply, stopped: { how: "blocked", reason } } : reply;
}
function replyIn(parts = [], reason = "STOP") {
  const text = parts.map((part) => part.thought ? "" : part.text ?? "").join("");
  if (reason === "STOP" || reason === "FINISH_REASON_UNSPECIFIED") return { text };
  const blocked = /SAFETY|BLOCKLIST|PROHIBITED|SPII|RECITATION|ARMOR/.test(reason);
  return { text, stopped: { how: blocked ? "blocked" : "cut off", reason } };
}

// src/models/providers/adk.ts
var isTaken = (file, takes) => takes === "files" || takes === "images" && "data" in file && file.mimeType.startsWith("image/");
var throughAdk = (model, adk, takes) => ({
  connect: async () => async (asked, { signal, bill }) => {
    const request = withSchemaTold(asked);
    const parts = messageParts(
      request,
      (text) => ({ text }),
      (file) => isTaken(file, takes) ? partOf(file) : void 0
    );
    const contents = [{ role: "user", parts }];
    const config = { ...configOf(request), httpOptions: void 0 };
    const responses = await adk.generate({ model, contents, config }, signal);
    bill(useOfResponses(responses));
    const whole = responses.findLast(({ partial }) => !partial);
    const reason = whole?.errorCode ?? whole?.finishReason;
    return replyIn(whole?.content?.parts, reason);
  }
});

// src/models/providers/sampling.ts
import * as z from "./vendor/zod.js";
var number2 = z.number().optional();
var sampling = z.object({
  temperature: number2,
  topP: number2,
  maxOutputTokens: number2,
  stopSequences: z.array(z.string()).optional(),
  seed: number2,
  presencePenalty: number2,
  frequencyPenalty: number2
});
function samplingOf(config = {}) {
  const parsed = sampling.safeParse(config);
  if (parsed.success) return parsed.data;
  throw new Error(z.prettifyError(parsed.error));
}

// src/models/providers/anthropic.ts
var MAX_TOKENS = 16384;
var SDK_TIMEOUT_MS = 6e5;
var anthropic = (name, env) => {
  const apiKey = firstSet(env, "ANTHROPIC_API_KEY");
  const authToken = firstSet(env, "ANTHROPIC_AUTH_TOKEN");
  if (!apiKey && !authToken) return { missing: "ANTHROPIC_API_KEY" };
  const root = firstSet(env, "ANTHROPIC_API_BASE", "ANTHROPIC_BASE_URL") ?? "https://api.anthropic.com";
  const baseUrl = root.replace(/\/v1\/messages\/?$/, "");
  const options = { ...apiKey ? { apiKey } : { authToken }, baseURL: baseUrl, timeout: SDK_TIMEOUT_MS };
  const model = name.replace(/@(?=\d{8}$)/, "-");
  return {
    baseUrl,
    async connect() {
      const { Anthropic } = await import("./vendor/anthropic-ai-sdk.js");
      const { transformJSONSchema } = await import("./vendor/anthropic-ai-sdk-lib-transform-json-schema.js");
      return async (request, { fetch, signal, bill }) => {
        const { system, prompt, files, schema, config } = request;
        const { maxOutputTokens = MAX_TOKENS, stopSequences } = samplingOf(config);
        const params = {
          model,
          system: system || void 0,
          messages: [{ role: "user", content: files ? messageParts(request, textBlock, blockOf) : prompt }],
          max_tokens: maxOutputTokens,
          stop_sequences: stopSequences,
          output_config: schema && { format: { type: "json_schema", schema: transformJSONSchema(schema) } }
        };
        const client = new Anthropic({ ...options, maxRetries: 0, fetch });
        const message = await client.messages.create(params, { signal });
        bill({ version: message.model, usage: usageOf(message) });
        return replyOf2(message);
      };
    }
  };
};
var bareClaude = (name, env) => {
  const found = anthropic(name, env);
  return "missing" in found && firstSet(env, "GOOGLE_CLOUD_PROJECT") ? { missing: `${found.missing}, or google-adk[extensions] for Vertex`, unlessThroughAdk: true } : found;
};
var textBlock = (text) => ({ type: "text", text });
var IMAGE_TYPES = ["image/jpeg", "image/png", "image/gif", "image/webp"];
function blockOf(file) {
  if ("uri" in file && !isOnTheWeb(file.uri)) return void 0;
  const sourceOf = (type2) => "uri" in file ? { type: "url", url: file.uri } : { type: "base64", media_type: type2, data: file.data };
  if (file.mimeType === "application/pdf")
    return { type: "document", source: sourceOf("application/pdf") };
  const type = IMAGE_TYPES.find((one) => one === file.mimeType);
  return type && { type: "image", source: sourceOf(type) };
}
function usageOf({ usage }) {
  if (!usage) return void 0;
  const [cacheRead, cacheWrite] = [usage.cache_read_input_tokens ?? 0, usage.cache_creation_input_tokens ?? 0];
  const input = usage.input_tokens + cacheRead + cacheWrite;
  return checkedUsage({ input, output: usage.output_tokens, cacheRead, cacheWrite });
}
function replyOf2({ content, stop_reason: reason, stop_details: details }) {
  const text = content.map((block) => block.type === "text" ? block.text : "").join("");
  if (!reason || reason === "end_turn" || reason === "stop_sequence") return { text };
  if (reason !== "refusal") return { text, stopped: { how: "cut off", reason } };
  return {
    text: details?.explanation ?? text,
    stopped: { how: "refused", reason: details?.category ?? reason }
  };
}

// src/models/providers/ollama-context.ts
var FILLER = " the";
var SPARE_TOKENS = 8;
var FEWEST_TOKENS = 64;
var saysOllama = (completion) => "system_fingerprint" in completion && completion.system_fingerprint === "fp_ollama";
async function wasCut({ model, messages }, { usage }, complete) {
  if (!usage || usage.prompt_tokens < FEWEST_TOKENS) return false;
  const filler = FILLER.repeat(usage.completion_tokens + SPARE_TOKENS);
  const lengthened = messages.map((message) => {
    if (message.role !== "user") return message;
    const { content } = message;
    return {
      ...message,
      content: typeof content === "string" ? content + filler : [...content, { type: "text", text: filler }]
    };
  });
  const again = await complete({ model, messages: lengthened, max_tokens: 1 });
  return (again.usage?.prompt_tokens ?? 0) < usage.prompt_tokens + usage.completion_tokens;
}

// src/models/providers/openai.ts
var openai = (model, env) => {
  const baseUrl = firstSet(env, "OPENAI_BASE_URL", "OPENAI_API_BASE");
  const apiKey = firstSet(env, "OPENAI_API_KEY");
  if (!apiKey && !baseUrl)
    return { missing: "OPENAI_API_KEY (or OPENAI_BASE_URL, for a server that needs no key)" };
  const organization = firstSet(env, "OPENAI_ORGANIZATION", "OPENAI_ORG_ID");
  return endpoint2(model, { baseUrl: baseUrl ?? "https://api.openai.com/v1", apiKey, organization });
};
var ollama = (model, env) => {
  const root = firstSet(env, "OLLAMA_API_BASE") ?? "http://localhost:11434";
  const baseUrl = root.replace(/(\/v1|\/api\/chat)?\/*$/, "/v1");
  return endpoint2(model, { baseUrl, apiKey: firstSet(env, "OLLAMA_API_KEY"), isOllama: true });
};
var hostedVllm = (model, env) => {
  const baseUrl = firstSet(env, "HOSTED_VLLM_API_BASE");
  if (!baseUrl) return { missing: "HOSTED_VLLM_API_BASE" };
  return endpoint2(model, { baseUrl, apiKey: firstSet(env, "HOSTED_VLLM_API_KEY") });
};
var endpoint2 = (model, { baseUrl, apiKey = "none", organization, isOllama }) => ({
  baseUrl,
  async connect() {
    const { OpenAI } = await import("./vendor/openai.js");
    let limitName = /^(gpt-\d|o\d)/.test(model) ? "max_completion_tokens" : "max_tokens";
    return async (request, { fetch, signal, bill }) => {
      const client = new OpenAI({
        baseURL: baseUrl,
        apiKey,
        organization: organization ?? null,
        project: null,
        maxRetries: 0,
        fetch
      });
      const complete = async (params2) => {
        const completion2 = await client.chat.completions.create(params2, { signal });
        bill({ version: completion2.model, usage: usageOf2(completion2) });
        return completion2;
      };
      const tried = limitName;
      let params = paramsOf(model, request, tried);
      const completion = await complete(params).catch((error) => {
        if (params[tried] === void 0 || !refusalIn(error.cause).includes(tried)) throw error;
        limitName = tried === "max_tokens" ? "max_completion_tokens" : "max_tokens";
        return complete(params = paramsOf(model, request, limitName));
      });
      const reply = replyOf3(completion);
      return (isOllama || saysOllama(completion)) && await wasCut(params, completion, complete) ? { ...reply, stopped: { how: "overflowed", reason: "Ollama cut the prompt" } } : reply;
    };
  }
});
var AUDIO_FORMATS = {
  "audio/wav": "wav",
  "audio/x-wav": "wav",
  "audio/mpeg": "mp3",
  "audio/mp3": "mp3"
};
function partOf2(file) {
  const { mimeType } = file;
  const url = "uri" in file ? file.uri : `data:${mimeType};base64,${file.data}`;
  if (mimeType.startsWith("image/") && ("data" in file || isOnTheWeb(url)))
    return { type: "image_url", image_url: { url } };
  if ("uri" in file) return void 0;
  if (mimeType === "application/pdf") return { type: "file", file: { filename: "file.pdf", file_data: url } };
  const format = AUDIO_FORMATS[mimeType];
  return format && { type: "input_audio", input_audio: { data: file.data, format } };
}
function paramsOf(model, request, limitName) {
  const { files, schema, config } = request;
  const asText = (text) => ({ type: "text", text });
  const sampling2 = samplingOf(config);
  const { system, prompt } = withSchemaTold(request);
  return {
    model,
    messages: [
      ...system ? [{ role: "system", content: system }] : [],
      { role: "user", content: files ? messageParts({ ...request, prompt }, asText, partOf2) : prompt }
    ],
    response_format: schema && { type: "json_schema", json_schema: { name: "reply", strict: true, schema } },
    [limitName]: sampling2.maxOutputTokens,
    temperature: sampling2.temperature,
    top_p: sampling2.topP,
    stop: sampling2.stopSequences,
    seed: sampling2.seed,
    presence_penalty: sampling2.presencePenalty,
    frequency_penalty: sampling2.frequencyPenalty
  };
}
function usageOf2({ usage }) {
  if (!usage) return void 0;
  const { prompt_tokens: input, prompt_tokens_details: details } = usage;
  return checkedUsage({
    input,
    output: Math.max(usage.completion_tokens, (usage.total_tokens ?? 0) - input),
    cacheRead: details?.cached_tokens,
    cacheWrite: details?.cache_write_tokens,
    audioInput: details?.audio_tokens
  });
}
var THOUGHTS = /^\s*<think>.*?(?:<\/think>|$)|^(?!\s*[{`]).*?<\/think>/s;
function replyOf3(completion) {
  const choice = completion.choices?.[0];
  if (!choice) throw new Error(`Expected a chat completion, found ${stringifyJson(completion)}`);
  const { message, finish_reason: reason } = choice;
  if ("error" in choice && choice.error) {
    const body = stringifyJson({ error: choice.error });
    throw new ModelError({ message: body, status: 200, body });
  }
  const text = (message.content ?? "").replace(THOUGHTS, "").trim();
  if (message.refusal) return { text: message.refusal, stopped: { how: "refused", reason: "refusal" } };
  if (reason === "content_filter") return { text, stopped: { how: "blocked", reason } };
  return reason === "length" ? { text, stopped: { how: "cut off", reason } } : { text };
}

// src/models/providers/index.ts
var PROVIDERS = [
  ["gemini-*", /^((?:gemini|gemma|model-optimizer)-.+)$/, geminiByEnvironment],
  ["gemini/*", /^gemini\/(.+)$/, geminiOfLiteLlm],
  ["vertex_ai/gemini-*", /^vertex_ai\/(gemini-.+)$/, vertex],
  ["projects/*", /^(projects\/.+\/locations\/.+\/(?:endpoints|publishers\/google\/models)\/.+)$/, vertex],
  ["openai/*", /^openai\/(.+)$/, openai],
  ["gpt-*, o3 and the like", /^(gpt-.+|o\d+(?:-.+)?)$/, openai],
  ["ollama_chat/*, ollama/*", /^ollama(?:_chat)?\/(.+)$/, ollama],
  ["hosted_vllm/*", /^hosted_vllm\/(.+)$/, hostedVllm],
  ["anthropic/*", /^anthropic\/(.+)$/, anthropic],
  ["claude-*", /^(claude-.+)$/, bareClaude]
];
var KNOWN_NAMES = PROVIDERS.map(([shown]) => shown).join(", ");
var PROVIDER_VARIABLES = /^(GOOGLE|GEMINI|VERTEXAI|OPENAI|OLLAMA|HOSTED_VLLM|ANTHROPIC)_/;
function findEndpoint(model, env) {
  for (const [, pattern, provider] of PROVIDERS) {
    const name = pattern.exec(model)?.[1];
    if (name) return provider(name, env);
  }
  return void 0;
}

// src/models/route.ts
async function findRoute(model, { env, adk, reroutes }) {
  const ours = findEndpoint(model, env);
  const isOurs = ours && !("missing" in ours && ours.unlessThroughAdk);
  if (isOurs && !reroutes) return usable(ours);
  const theirs = await adk.route(model);
  if ("takes" in theirs)
    return isOurs && !theirs.isRegistered ? usable(ours) : throughAdk(model, adk, theirs.takes);
  if (ours) return usable(ours);
  return {
    problem: `is from no known provider, and ADK cannot call it either. ${asSentence(theirs.unknown)}`,
    remedy: `These need no ADK: ${KNOWN_NAMES}. For any other OpenAI-compatible server, write openai/NAME and set OPENAI_BASE_URL.`
  };
}
function usable(found) {
  if ("missing" in found) {
    return {
      problem: `cannot be called without ${found.missing}.`,
      remedy: "Set it in the environment or the agent's .env. Until then, what needs this model is not evaluated.",
      lacksCredentials: true
    };
  }
  if (!found.baseUrl || isHttpUrl(found.baseUrl) && URL.canParse(found.baseUrl)) return found;
  return {
    problem: `has the base URL "${found.baseUrl}", which is not an HTTP URL.`,
    remedy: "Write it in full, as in http://localhost:8080/v1."
  };
}

// src/models/taped-models.ts
var PROMPT_EDITION = 2;
var tapedModels = (live, tape, tab, nameOf) => ({
  async ask(request, read) {
    const { role, sample, system, prompt, schema, config } = request;
    const whole = { model: nameOf(request), instruction: system, prompt, schema, config };
    const slot = tape.find({ role, sample, request: whole, promptEdition: PROMPT_EDITION });
    if ("recorded" in slot) {
      await tab.note({ role, replayed: true }, slot.uses ?? [{ model: nameOf(request) }]);
      return read(JSON.parse(slot.recorded));
    }
    return live.ask(request, (reply, usage) => {
      const value = read(reply);
      slot.record(JSON.stringify(reply), [{ model: nameOf(request), usage }]);
      return value;
    });
  }
});

// src/models/client.ts
var DEFAULT_MODEL = "gemini-3.5-flash";
var chosenModel = ({ model, role }, judgeModel) => role === "judge" && judgeModel || model || DEFAULT_MODEL;
var ModelClient = class {
  #limiter;
  #judgeModel;
  #routeOf;
  #attemptsAt;
  constructor({ routing, limiter, judgeModel }) {
    const fetch = fetchWith(routing.env);
    this.#limiter = limiter;
    this.#judgeModel = judgeModel;
    this.#routeOf = memoize((model) => findRoute(model, routing));
    this.#attemptsAt = memoize(async (endpoint3) => {
      const send = await endpoint3.connect();
      const concessions = new Concessions();
      return (asked, signal, bill) => concessions.around(asked, (request) => attempt(send, request, { fetch, signal, bill }));
    });
  }
  /** What is known to stand in the way of calling a model, without calling it. */
  async check(model, role) {
    const found = await this.#locate(chosenModel({ model, role }, this.#judgeModel), role);
    if (!("cause" in found)) return void 0;
    return {
      severity: found.cause === "credentials" ? "warning" : "error",
      message: faultText(found)
    };
  }
  /** `onWait` hears of each wait for quota, so that a case's clock can stop for it. */
  forRun(signal, { tab, tape, onWait }) {
    const generate = async (request) => {
      const found = await this.#locate(request.model, request.role);
      if ("cause" in found) throw new FaultError(found);
      const attemptOnce = await this.#attemptsAt(found);
      const call = { model: request.model, cause: causeOf(request), signal, onWait };
      return tab.pay(
        { ...call, role: request.role },
        (bill) => this.#limiter.run(call, async () => {
          let usage;
          const reply = await attemptOnce(request, signal, (paid) => {
            usage ??= paid.usage;
            bill(paid);
          });
          return { ...reply, usage };
        })
      );
    };
    const nameOf = (request) => chosenModel(request, this.#judgeModel);
    const live = {
      ask: (request, read) => ask(generate, { ...request, model: nameOf(request) }, read).catch((error) => {
        const cancelled = signal.aborted && !(error instanceof FaultError);
        throw new FaultError(cancelled ? CANCELLED : faultOf(error, causeOf(request)));
      })
    };
    return tape ? tapedModels(live, tape, tab, nameOf) : live;
  }
  async #locate(model, role) {
    const route = await this.#routeOf(model);
    if (!("problem" in route)) return route;
    return {
      cause: route.lacksCredentials ? "credentials" : causeOf({ role }),
      message: `The ${role === "judge" ? "judge" : "simulated user"} model "${model}" ${route.problem}`,
      remedy: route.remedy
    };
  }
};

// src/models/money/budget.ts
var CALLS_IN_A_RUN = 30;
var mayProbe = ({ underWay, ended }) => underWay <= ended;
var stop = (message, remedy) => new FaultError({ cause: "cancelled", message, remedy });
var refusalOf = (model, lack) => lack === "price" ? stop(`"max-cost" cannot be kept, since ${model} has no known price.`, howToPrice(model)) : stop(
  `"max-cost" cannot be kept, since ${model} answered without telling its token usage.`,
  'Leave out "max-cost". If the model is free, give it a price of 0 in "prices" under "gate".'
);
function createBudget(dollars) {
  const calls = [];
  const trafficOf = memoize((_kind) => calls[calls.push({ underWay: 0, ended: 0 }) - 1]);
  const runs = { underWay: 0, ended: 0 };
  const paidByRuns = /* @__PURE__ */ new Set();
  const refused = /* @__PURE__ */ new Map();
  let spent = 0;
  let change = deferred();
  let nextRun = Promise.resolve();
  const hasLeft = (heldBack) => withoutNoise(spent + heldBack) < dollars;
  function announce() {
    change.resolve();
    change = deferred();
  }
  function mayCall(traffic) {
    const heldBack = sum(calls.map(({ underWay, dearest = 0 }) => underWay * dearest));
    return hasLeft(heldBack) && (traffic.dearest !== void 0 || mayProbe(traffic));
  }
  function mayRun() {
    if (runs.underWay === 0 || !hasLeft(0)) return true;
    const ofCalls = calls.flatMap(({ dearest }) => dearest ?? []);
    if (ofCalls.length === 0) return mayProbe(runs);
    const expected = runs.dearest ?? CALLS_IN_A_RUN * Math.max(...ofCalls);
    return hasLeft(expected + sum([...paidByRuns].map((paid) => Math.max(0, expected - paid()))));
  }
  function checkAllowed({ model }) {
    const refusal = refused.get(model);
    if (refusal) throw refusal;
    if (hasLeft(0)) return;
    throw stop(
      `The budget of ${formatLimit(dollars)} was spent, so no more model calls were made.`,
      'Raise "max-cost", or run fewer cases.'
    );
  }
  return {
    async admitRun(paid) {
      await (nextRun = nextRun.then(async () => {
        while (!mayRun()) await change.promise;
        runs.underWay++;
        paidByRuns.add(paid);
      }));
      return () => {
        runs.underWay--;
        runs.ended++;
        paidByRuns.delete(paid);
        if (paid() > 0) runs.dearest = Math.max(runs.dearest ?? 0, paid());
        announce();
      };
    },
    async admitCall(call) {
      const traffic = trafficOf(`${call.role} ${call.model}`);
      for (checkAllowed(call); !mayCall(traffic); checkAllowed(call))
        await unlessAborted(change.promise, call.signal).finally(call.onWait?.());
      traffic.underWay++;
      return (costs) => {
        traffic.underWay--;
        traffic.ended++;
        for (const cost of costs) {
          if (cost !== void 0) traffic.dearest = Math.max(traffic.dearest ?? 0, cost);
          spent += cost ?? traffic.dearest ?? 0;
        }
        announce();
      };
    },
    refuse(model, lack, answerer = model) {
      if (!refused.has(model)) refused.set(model, refusalOf(answerer, lack));
      announce();
      throw refused.get(model);
    }
  };
}

// src/engine/check-money.ts
function unstoppable({ modelsByAgent, remote = [] }) {
  if (modelsByAgent && remote.length === 0) return [];
  const who = modelsByAgent ? `the remote agent ${remote.join(" or ")}` : "this kind of agent";
  const message = `"max-cost" cannot be kept, since ${who} calls its models where adk-gate can neither see nor stop them. Leave out "max-cost", or evaluate the ADK agent from its source.`;
  return [{ severity: "error", message }];
}
async function checkMoney(agent, cases, services) {
  const ofAgent = (agent?.modelsByAgent ?? []).map((own) => (swapFor(own.agent, services.swaps) ?? own).model);
  const due = cases.flatMap((evalCase) => {
    const ours = plannedModels([evalCase]).filter(({ role }) => agent ?? role === "judge").map((planned) => chosenModel(planned, services.options.judgeModel));
    return [...ofAgent, ...ours].map((model) => ({ model, prices: evalCase.prices }));
  });
  const problems = agent && services.budget ? unstoppable(agent) : [];
  for (const { model, prices } of distinct(due)) {
    const slip = await misspeltPriceOf(model, prices);
    if (slip) {
      const message = `"prices" has "${slip}", which is no known model. Did you mean "${model}"? If both are meant, give that a price too.`;
      problems.push({ severity: "error", message });
    } else if (services.budget && !await hasPrice(model, prices)) {
      const { message, remedy } = refusalOf(model, "price").fault;
      problems.push({ severity: "error", message: `${message} ${remedy}` });
    }
  }
  return distinct(problems);
}

// src/engine/services.ts
import { addAbortListener, setMaxListeners } from "node:events";

// src/models/lane.ts
var FIRST_WIDTH = 512;
var MAX_WIDTH = 1024;
var SUCCESSES_PER_PLACE = 4;
var MAX_PROBES = 32;
var Lane = class {
  /** Calls that have succeeded. */
  served = 0;
  /** How often the whole lane has had to wait since the last success. */
  pauses = 0;
  #inFlight = 0;
  /** The width that the model last showed it would take. */
  #accepted = FIRST_WIDTH;
  #servedAtRefusal = 0;
  #servedAtPause = 0;
  /** The model refused everything before it had served anything, which says nothing of how much it takes. */
  #guessing = false;
  #pausedUntil = 0;
  #waiters = [];
  #timer;
  /** Stays near what was accepted for a round or two, since going over costs a retry, then grows by a quarter a round. */
  get #width() {
    if (this.#guessing) return Math.min(MAX_WIDTH, this.#accepted + this.served);
    const earned = (this.served - this.#servedAtRefusal) / SUCCESSES_PER_PLACE;
    return Math.min(MAX_WIDTH, Math.floor(Math.hypot(this.#accepted, earned)));
  }
  /** Takes a place if there is one to be had without waiting. */
  tryEnter() {
    this.#admit();
    if (this.#inFlight >= this.#width || performance.now() < this.#pausedUntil) return false;
    this.#inFlight++;
    return true;
  }
  /** Takes a place after `delayMs`. A retry joins the back, or calls that always fail would starve the rest. */
  async enter(delayMs, signal) {
    signal.throwIfAborted();
    const aborted = AbortSignal.any([signal]);
    let withdraw;
    await new Promise((resolve, reject) => {
      const waiter = { notBefore: performance.now() + delayMs, resolve, reject };
      withdraw = () => {
        this.#waiters = this.#waiters.filter((other) => other !== waiter);
        this.#admit();
        reject(signal.reason);
      };
      aborted.addEventListener("abort", withdraw);
      this.#waiters.push(waiter);
      this.#admit();
    }).finally(() => aborted.removeEventListener("abort", withdraw));
  }
  leave() {
    this.#inFlight--;
    this.#admit();
  }
  noteSuccess() {
    this.served++;
    this.pauses = 0;
  }
  /**
   * Narrows to the calls that the model has not refused, so a burst of refusals of any size ends at the width
   * that it took. If it took none, the limit is on rate, and every call waits. Called before `leave`.
   */
  noteOverload(waitMs) {
    this.#servedAtRefusal = this.served;
    this.#accepted = this.#inFlight - 1;
    this.#guessing = this.#accepted === 0 && this.served === 0;
    if (this.#accepted > 0) return;
    this.#accepted = this.served - this.#servedAtPause || Math.min(MAX_PROBES, 2 ** this.pauses);
    this.pauses++;
    this.#servedAtPause = this.served;
    this.#pausedUntil = performance.now() + waitMs;
  }
  dismissWaiters(reason) {
    for (const waiter of this.#waiters.splice(0)) waiter.reject(reason);
  }
  #admit() {
    clearTimeout(this.#timer);
    const now = performance.now();
    const dueAt = ({ notBefore }) => Math.max(notBefore, this.#pausedUntil);
    while (this.#waiters.length > 0 && this.#inFlight < this.#width) {
      const next = this.#waiters.findIndex((waiter) => dueAt(waiter) <= now);
      if (next < 0) {
        const soonest = this.#waiters.reduce((time, waiter) => Math.min(time, dueAt(waiter)), Infinity);
        this.#timer = setTimeout(() => this.#admit(), Math.ceil(soonest - now));
        return;
      }
      this.#inFlight++;
      this.#waiters.splice(next, 1)[0]?.resolve();
    }
  }
};

// src/models/retries.ts
var ENDURANCE = {
  // `adk eval` waits 275 s in all.
  "rate limit": { seconds: 300, failures: 100 },
  overloaded: { seconds: 300 },
  // The request itself may be the cause, and then no wait helps.
  "server error": { seconds: 120 },
  // So may a wrong URL.
  unreachable: { failures: 5 },
  timeout: { failures: 5 }
};
var LONGEST_BACKOFF_SECONDS = 60;
var isTransient = ({ kind }) => kind in ENDURANCE;
function planRetries(lane, secondMs) {
  const failuresOf = /* @__PURE__ */ new Map();
  let inARow = 0;
  let waitedMs = 0;
  let servedBefore = lane.served;
  return ({ kind, retryInMs = 0 }) => {
    if (kind === "rate limit" && lane.served > servedBefore) inARow = waitedMs = 0;
    servedBefore = lane.served;
    const failed = (failuresOf.get(kind) ?? 0) + 1;
    failuresOf.set(kind, failed);
    const { failures = Infinity, seconds = Infinity } = ENDURANCE[kind] ?? {};
    const leftMs = seconds * secondMs - waitedMs;
    if (failed >= failures || leftMs <= 0) return Infinity;
    const doublings = kind === "rate limit" && !retryInMs ? Math.max(inARow, lane.pauses) : inARow;
    const backoffMs = Math.ceil(
      Math.min(LONGEST_BACKOFF_SECONDS, 2 ** doublings) * secondMs * (1 - Math.random() / 2)
    );
    const waitMs = Math.max(retryInMs, Math.min(backoffMs, leftMs));
    inARow++;
    waitedMs += waitMs;
    return waitMs;
  };
}

// src/models/limiter.ts
var PATIENCE_MS = 36e4;
var STALL_MS = 1e4;
var FINAL_REFUSALS_TO_CLOSE = 5;
function createLimiter({ backoffMs = 1e3, onStall } = {}) {
  const models = /* @__PURE__ */ new Map();
  async function run(call, attempt2) {
    const model = models.get(call.model) ?? {
      lane: new Lane(),
      open: 0,
      progressAt: 0,
      idleSince: 0,
      finalRefusals: 0
    };
    models.set(call.model, model);
    if (model.open++ === 0) model.progressAt += performance.now() - model.idleSince;
    return persist(model, call, attempt2).finally(() => {
      if (--model.open === 0) model.idleSince = performance.now();
    });
  }
  async function persist(model, call, attempt2) {
    const { lane } = model;
    const nextWait = planRetries(lane, backoffMs);
    let waitMs = 0;
    for (; ; ) {
      call.signal.throwIfAborted();
      if (model.closed) throw new FaultError(faultFor(model.closed, call));
      if (waitMs > 0 || !lane.tryEnter()) {
        const endWait = call.onWait?.();
        await lane.enter(waitMs, call.signal).finally(endWait);
      }
      try {
        call.signal.throwIfAborted();
        const result = await attempt2();
        lane.noteSuccess();
        model.progressAt = performance.now();
        return result;
      } catch (error) {
        call.signal.throwIfAborted();
        if (!(error instanceof ModelError)) throw error;
        const diagnosis = diagnose(error.failure);
        if (!isTransient(diagnosis)) throw refuse(model, diagnosis, call);
        waitMs = nextWait(diagnosis);
        const patienceLeftMs = model.progressAt + PATIENCE_MS - performance.now();
        if (waitMs > patienceLeftMs) throw giveUp(model, diagnosis, call, patienceLeftMs <= 0);
        if (!model.hasStalled && PATIENCE_MS - patienceLeftMs + waitMs > STALL_MS) {
          model.hasStalled = true;
          onStall?.(
            `Waiting for ${call.model}, for some minutes at most${diagnosis.status ? ` (HTTP ${diagnosis.status})` : ""}: ${diagnosis.message}`
          );
        }
        if (diagnosis.kind === "rate limit" || diagnosis.kind === "timeout") lane.noteOverload(waitMs);
      } finally {
        lane.leave();
      }
    }
  }
  return { run };
}
function giveUp(model, diagnosis, call, stalled) {
  const shown = diagnosis.kind === "rate limit" ? model.rateLimit ??= diagnosis : diagnosis;
  const error = new FaultError(faultFor(model.closed ?? shown, call));
  if (stalled) model.lane.dismissWaiters(error);
  return error;
}
function refuse(model, diagnosis, call) {
  const { kind } = diagnosis;
  const final = kind === "bad credentials" || kind === "unknown model";
  const hopeless = final && ++model.finalRefusals >= FINAL_REFUSALS_TO_CLOSE && model.lane.served === 0;
  if (!hopeless && kind !== "spent quota") return new FaultError(faultFor(diagnosis, call));
  const error = new FaultError(faultFor(model.closed ??= diagnosis, call));
  model.lane.dismissWaiters(error);
  return error;
}

// src/models/money/ledger.ts
var Ledger = class {
  rows = [];
  budget;
  constructor(budget) {
    this.budget = budget;
  }
  /** Waits until the budget has room for another run. */
  async open({ prices }) {
    const tab = new RunTab(this, prices);
    await tab.admitted;
    return tab;
  }
};
var RunTab = class {
  rows = [];
  admitted;
  #ledger;
  #prices;
  constructor(ledger, prices) {
    this.#ledger = ledger;
    this.#prices = prices;
    this.admitted = ledger.budget?.admitRun(() => sum(paidRows(this.rows).map(({ dollars = 0 }) => dollars)));
  }
  async pay(call, make) {
    const { role, model } = call;
    const { budget } = this.#ledger;
    const isPriced = hasPrice(model, this.#prices);
    if (budget && !await isPriced) budget.refuse(model, "price");
    const settle = await budget?.admitCall(call);
    const uses = [];
    try {
      return await make((reply) => uses.push({ model, ...reply })).then(async (value) => {
        if (budget) await this.#checkKnown(model, uses, budget);
        return value;
      });
    } finally {
      const rows = await this.#enter({ role }, uses);
      settle?.(rows.map(({ dollars }) => dollars));
    }
  }
  async note(how, uses) {
    await this.#enter(how, uses);
  }
  /** The run is made again. What it has called so far stays in the ledger alone. */
  startOver() {
    this.rows = [];
  }
  async [Symbol.asyncDispose]() {
    const end = await this.admitted;
    end?.();
  }
  /** Earlier attempts may have been cut off, so only the last must tell its usage. */
  async #checkKnown(model, uses, budget) {
    for (const use of uses) {
      if (!await hasPrice(use.model, this.#prices)) budget.refuse(model, "price", use.model);
    }
    const last = uses.at(-1);
    if (last && (await priced(last, this.#prices)).dollars === void 0)
      budget.refuse(model, "usage", last.model);
  }
  async #enter(how, uses) {
    const rows = await Promise.all(
      uses.map(async (use) => ({ ...how, ...await priced(use, this.#prices) }))
    );
    for (const account of [this, this.#ledger]) account.rows = addUp([...account.rows, ...rows]);
    return rows;
  }
};

// src/recordings/open.ts
import { existsSync as existsSync3 } from "node:fs";

// src/recordings/recordings.ts
import { existsSync as existsSync2 } from "node:fs";
import { relative, sep } from "node:path";

// src/lib/file-lock.ts
import { mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var STALE_MS = 15e3;
var RETRY_MS = 20;
function take(lock) {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    return false;
  }
}
async function whileLocked(file, change) {
  const lock = `${file}.lock`;
  const release = () => rmSync(lock, { recursive: true, force: true });
  mkdirSync(dirname(file), { recursive: true });
  let seen = { since: Date.now() };
  while (!take(lock)) {
    const madeAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
    if (madeAt !== seen.madeAt) seen = { madeAt, since: Date.now() };
    if (Date.now() - seen.since > STALE_MS) release();
    else await sleep(RETRY_MS);
  }
  try {
    change();
  } finally {
    release();
  }
}

// src/recordings/case-recording.ts
import { parse } from "./vendor/lossless-json.js";

// src/secrets/conceal.ts
var PLACEHOLDER = /\[masked ([^\s\],]+)(?: in ([\w ]+?))?(?:, (\d+) to (\d+))?(?: ~([\da-f]{4}))?\]/g;
var fingerprintOf = (text) => digestOf(text).slice(0, 4);
function placeholderOf(sighting, name, secrets) {
  const { secret, start, end, from } = sighting;
  const to = from + end - start;
  const mayBeData = isOfData(name) && (secrets.isDoubtful(secret.value) || !isWhole(sighting));
  const details = [
    secret.spelling && ` in ${secret.spelling}`,
    isWhole(sighting) ? "" : `, ${from} to ${to}`,
    mayBeData ? ` ~${fingerprintOf(secret.text.slice(from, to))}` : ""
  ];
  return `[masked ${name}${details.join("")}]`;
}
function inAllText(value, change) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => inAllText(item, change));
  if (!isObject(value) || value.isLosslessNumber) return value;
  const fields = Object.entries(value).map(([key, field]) => [
    /^[a-z]{1,24}$/i.test(key) ? key : change(key),
    inAllText(field, change)
  ]);
  return Object.fromEntries(fields);
}
function conceal(value, secrets, { inPieces = true } = {}) {
  const names = new Map([...secrets.values].toReversed().map(([name, secret]) => [secret, name]));
  return inAllText(withoutCredentialFields(value), (text) => {
    const sightings = secrets.known.sightingsIn(text).filter((one) => names.has(one.secret.value) && (inPieces || isWhole(one)));
    if (sightings.length === 0) return text;
    const taken = new Uint8Array(text.length);
    for (const { index, 0: placeholder } of text.matchAll(PLACEHOLDER))
      taken.fill(1, index, index + placeholder.length);
    const chosen = sightings.sort((a, b) => Number(isWhole(b)) - Number(isWhole(a)) || b.end - b.start - (a.end - a.start)).filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end)).sort((a, b) => a.start - b.start);
    const pieces = chosen.map(
      (one, index) => text.slice(chosen[index - 1]?.end ?? 0, one.start) + placeholderOf(one, names.get(one.secret.value) ?? "", secrets)
    );
    return pieces.join("") + text.slice(chosen.at(-1)?.end ?? 0);
  });
}
function reveal(value, secrets, mayDiffer = (_field, _value) => true) {
  const unknown2 = [];
  function restore(placeholder, name, spelling = "", from = "0", to, fingerprint) {
    const secret = secrets.values.get(name) ?? formerSecret(secrets.variables[name]);
    const text = secret && SPELLINGS[spelling]?.(secret).slice(Number(from), to ? Number(to) : void 0);
    if (!secret || text === void 0) unknown2.push(name);
    else if (!fingerprint || fingerprint === fingerprintOf(text) || mayDiffer(fieldIn(name), secret))
      return text;
    return placeholder;
  }
  return { revealed: inAllText(value, (text) => text.replaceAll(PLACEHOLDER, restore)), unknown: unknown2 };
}
var formerSecret = (value) => value && !/\s/.test(value) ? value : void 0;
var fieldIn = (name) => name.replaceAll(/^\.|#\d+$/g, "");
var namesConcealedIn = (text) => [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
function learnSecretsBehind(concealed, text, secrets) {
  const placeholders = [...concealed.matchAll(PLACEHOLDER)];
  const found = /* @__PURE__ */ new Map();
  let at = placeholders[0]?.index ?? 0;
  if (text.slice(0, at) !== concealed.slice(0, at)) return false;
  for (const [position, { 0: placeholder, 1: name = "", 5: fingerprint, index }] of placeholders.entries()) {
    const after = concealed.slice(index + placeholder.length, placeholders[position + 1]?.index);
    const end = text.startsWith(placeholder, at) ? at + placeholder.length : text.indexOf(after, at + SHORTEST_SECRET);
    if (end < 0 || !text.startsWith(after, end)) return false;
    const value = text.slice(at, end);
    at = end + after.length;
    if (value === placeholder) continue;
    const fits = fingerprint ? fingerprint === fingerprintOf(value) : /^[^\s"\\]+$/.test(value) && looksRandom(value);
    if (!fits || secrets.values.has(name) || (found.get(name)?.value ?? value) !== value) return false;
    found.set(name, { name: fieldIn(name), value, isDoubtful: fingerprint !== void 0 });
  }
  if (at !== text.length || found.size === 0) return false;
  const before = secrets.values.size;
  for (const [name, one] of found) {
    if (isOfData(name)) secrets.noteFound([one]);
    else secrets.noteVariables({ [name]: one.value });
  }
  return secrets.values.size > before;
}

// src/recordings/canonical.ts
var PROSE = ["instruction", "prompt"];
var FIRST = ["model", ...PROSE];
var inOrder = (request) => [.../* @__PURE__ */ new Set([...FIRST, ...Object.keys(request).sort()])].flatMap(
  (name) => request[name] === void 0 ? [] : [[name, request[name]]]
);
function withSortedKeys(value) {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== void 0);
  return Object.fromEntries(
    fields.sort(([a], [b]) => a < b ? -1 : 1).map(([key, field]) => [key, withSortedKeys(field)])
  );
}
var canonical = (request, volatile) => Object.fromEntries(
  inOrder(volatile ? withoutVolatile(request, volatile) : request).map(([name, value]) => [
    name,
    PROSE.includes(name) && typeof value === "string" ? value.split("\n") : withSortedKeys(value)
  ])
);
var withProseJoined = (request) => Object.fromEntries(
  Object.entries(request).map(([name, value]) => [
    name,
    PROSE.includes(name) && Array.isArray(value) ? value.join("\n") : value
  ])
);
var requestText = (request) => stringifyExactly(inOrder(request));
var keyOf = ({ role, request }) => digestOf(role + requestText(request));

// src/recordings/concealed.ts
var concealRequest = ({ model, ...request }, secrets, how) => ({ model, ...conceal(request, secrets, how) });
var concealLate = (call, secrets) => ({
  ...call,
  request: concealRequest(call.request, secrets, { inPieces: false }),
  answers: call.answers.map((one) => ({ ...one, answer: conceal(one.answer, secrets, { inPieces: false }) }))
});

// src/recordings/merge.ts
var comparePositions = (a, b) => a.run - b.run || a.sample - b.sample || a.repeat - b.repeat;
function mergeCalls(calls) {
  const merged = /* @__PURE__ */ new Map();
  for (const call of calls) {
    const key = keyOf(call);
    const first = merged.get(key) ?? { ...call, answers: [] };
    const more = call.answers.filter(
      (answer) => first.answers.every((one) => comparePositions(one, answer) !== 0)
    );
    merged.set(key, { ...first, answers: [...first.answers, ...more].sort(comparePositions) });
  }
  return [...merged].map(([key, call]) => ({
    key,
    call,
    run: call.answers[0]?.run ?? 0,
    length: stringifyExactly(call.request.contents ?? call.request.prompt).length
  })).sort(
    (a, b) => a.call.role.localeCompare(b.call.role) || a.run - b.run || a.length - b.length || (a.key < b.key ? -1 : 1)
  ).map(({ call }) => call);
}
function addedSince(before, now) {
  const textOf = ({ run, sample, repeat, answer }) => stringifyExactly([run, sample, repeat, answer]);
  const known = new Map(before.map((call) => [keyOf(call), call.answers.map(textOf)]));
  return now.flatMap((call) => {
    const old = known.get(keyOf(call)) ?? [];
    const answers = call.answers.filter((answer) => !old.includes(textOf(answer)));
    return answers.length > 0 ? [{ ...call, answers }] : [];
  });
}

// src/recordings/difference.ts
var QUOTED_WORDS = 12;
var MAX_QUOTE_LENGTH = 200;
function partsOf({
  model,
  instruction,
  prompt,
  tools,
  contents,
  ...settings
}) {
  const parts = /* @__PURE__ */ new Map();
  const add = (name, value) => {
    const text = typeof value === "string" ? value : stringifyExactly(value);
    if (value !== void 0) parts.set(name, parts.has(name) ? `${parts.get(name)}
${text}` : text);
  };
  const list = (value) => Array.isArray(value) ? value.filter(isObject) : [];
  add("the model", model);
  for (const line of [instruction ?? []].flat()) add("the instruction", line);
  for (const line of [prompt ?? []].flat()) add("the prompt", line);
  for (const tool of list(tools)) {
    if (!tool.functionDeclarations) add("the built-in tools", tool);
    for (const declaration of list(tool.functionDeclarations))
      add(`the declaration of ${String(declaration.name)}`, declaration);
  }
  for (const { role, parts: said } of list(contents)) {
    for (const { functionCall: call, functionResponse: response, ...part } of list(said)) {
      if (isObject(response)) add(`the result of ${String(response.name)}`, response.response);
      else if (isObject(call)) add(`the call of ${String(call.name)}`, call.args ?? {});
      else add(role === "user" ? "the user's message" : "the model's earlier reply", part.text ?? part);
    }
  }
  add("the configuration", Object.fromEntries(Object.entries(settings).sort(([a], [b]) => a < b ? -1 : 1)));
  return parts;
}
var differing = (now, before) => [.../* @__PURE__ */ new Set([...now.keys(), ...before.keys()])].filter((name) => now.get(name) !== before.get(name));
function stretches(now, before) {
  const [a = [], b = []] = [now, before].map(
    (text) => text.match(/-?[\p{L}\p{N}_]+(?:\.\d+)?|\s+|./gsu) ?? []
  );
  let start = 0;
  let end = 0;
  while (start < Math.min(a.length, b.length) && a[start] === b[start]) start++;
  while (end < Math.min(a.length, b.length) - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const quote = (words) => {
    const whole = words.slice(start, words.length - end).join("");
    const shown = words.slice(start, Math.min(words.length - end, start + 2 * QUOTED_WORDS)).join("").slice(0, MAX_QUOTE_LENGTH);
    return whole ? `"${shown}${shown === whole ? "" : "\u2026"}"` : "nothing";
  };
  return [quote(a), quote(b)];
}
function describe(name, now, before) {
  if (now === void 0) return `${name} is in the recording but not in the request`;
  if (before === void 0) return `${name} is not in the recording`;
  const [has, had] = name === "the model" ? [`"${now}"`, `"${before}"`] : stretches(now, before);
  const lacking = namesConcealedIn(before).find((secret) => !namesConcealedIn(now).includes(secret));
  if (lacking && isOfData(lacking))
    return `${name} lacks the secret that the recording has as "${lacking.slice(1)}"`;
  if (lacking) return `${name} lacks the value of ${lacking}, for which any of 8 characters or more will do`;
  return `${name} has ${has} where the recording has ${had}`;
}
var sharedStart = (a = "", b = "") => {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length / Math.max(a.length, b.length, 1);
};
function nearestTo({ role, request, adkVersion }, recorded) {
  const now = partsOf(request);
  const candidates = recorded.filter((call2) => call2.role === role).map((call2) => {
    const before2 = partsOf(
      call2.migrated ? { ...call2.request, rest: request.rest } : call2.request
    );
    const names2 = differing(now, before2);
    const distance = names2.reduce((sum2, name) => sum2 + 2 - sharedStart(now.get(name), before2.get(name)), 0);
    return { call: call2, before: before2, names: names2, distance };
  });
  const [nearest] = candidates.toSorted((a, b) => a.distance - b.distance);
  if (!nearest) return void 0;
  const { call, before, names } = nearest;
  const differences = names.slice(0, 3).map((name) => describe(name, now.get(name), before.get(name)));
  if (adkVersion !== call.adkVersion)
    differences.push(`it was recorded with ADK ${call.adkVersion}, and this is ${adkVersion}`);
  if (names.length > 0) return { call, difference: `Against the nearest one, ${differences.join("; ")}.` };
  const isSame = stringifyExactly(request.contents) === stringifyExactly(call.request.contents);
  return {
    call,
    isSame,
    difference: isSame ? "The request is there, but for fewer runs or samples." : "The nearest one has the same parts in another order."
  };
}

// src/recordings/miss.ts
var miss = (message, remedy, place) => new FaultError({ cause: "replay miss", message, remedy, place });
function missOfRequest(call, recorded, { place, trackRecord }) {
  const { role, promptEdition } = call;
  const lacking = `A request of the ${role} is not in the recordings.`;
  const nearest = nearestTo(call, recorded);
  const remedy = trackRecord && nearest?.isSame ? 'Record again, with the same track record, cases and shards, since they decide which runs are made. With "num-runs" 4, a recording serves any number of shards.' : 'If the change is meant, record again, with mode "record" and a key. If a value differs on every run, mock its tool, or list it under "volatile" and record again.';
  if (!nearest) return miss(`${lacking} No call of the ${role} is recorded for this case.`, remedy, place);
  if (role === "agent" || nearest.call.promptEdition === promptEdition)
    return miss(`${lacking} ${nearest.difference}`, remedy, place);
  return miss(
    `${lacking} They were made with another release of adk-gate, and the ${role}'s prompt has changed since. ${nearest.difference}`,
    'Record again, with mode "record" and a key.',
    place
  );
}
var missOfSecret = ([name = ""], place) => isOfData(name) ? miss(
  `A recorded answer holds a secret (${name.slice(1)}) that this run has not met, and secrets are not stored.`,
  'Have a tool or a variable supply it, or run this case with mode "cache".',
  place
) : miss(
  `A recorded answer holds the value of ${name}, which is not set.`,
  "Set it, or record again without it.",
  place
);

// src/recordings/plain-match.ts
function plainMatch(request, candidates, secrets, volatile) {
  const textOf = (plain) => requestText(canonical(withoutCredentialFields(plain), volatile));
  const mayDiffer = (field, value) => volatile !== void 0 && isVolatile(field, value, volatile);
  if (candidates.length === 0) return void 0;
  const { rest: _rest, ...ofFormat1 } = request;
  const [whole, withoutRest] = [textOf(request), textOf(ofFormat1)];
  return candidates.find(({ request: stored, migrated }) => {
    const { revealed } = reveal(
      withProseJoined(parseJson(stringifyExactly(stored))),
      secrets,
      mayDiffer
    );
    return textOf(revealed) === (migrated ? withoutRest : whole);
  });
}

// src/recordings/seal.ts
var instructionSealOf = ({ request: { instruction = null } }) => shortDigestOf(requestText({ instruction }));
function sealOf({ role, request: { instruction: _instruction, ...request } }, { run, sample, repeat, answer }) {
  return shortDigestOf(
    keyOf({ role, request }) + requestText(canonical({ run, sample, repeat, answer }))
  );
}
var sealed = (call) => ({
  ...call,
  isInstructionSealed: true,
  answers: call.answers.map((answer) => ({ ...answer, seal: sealOf(call, answer) }))
});

// src/recordings/case-recording.ts
var loginToKeep = ({ login, request }) => login?.missing || login?.project && requestText(request).includes(login.project) ? login : void 0;
var loginOf = (calls) => calls.find(({ login }) => login)?.login ?? (calls.some(({ migrated }) => migrated) ? { missing: true } : void 0);
var CaseRecording = class {
  #settings;
  #earlier;
  #takes = /* @__PURE__ */ new Map();
  constructor(earlier, settings) {
    this.#settings = settings;
    this.#earlier = new Map(earlier.map((call) => [keyOf(call), call]));
  }
  get changed() {
    return [...this.#takes.values()].some(({ added }) => added.length > 0);
  }
  /** A conversation brings its `secrets`, and starts the run afresh. Its judges go on from there. */
  tape(run, secrets) {
    const take2 = !secrets && this.#takes.get(run) || {
      secrets: secrets ?? this.#settings.newSecrets(),
      added: [],
      unanswered: 0
    };
    this.#takes.set(run, take2);
    const asked = /* @__PURE__ */ new Map();
    const replayed = this.#settings.mode === "replay" ? [...this.#earlier.values()] : [];
    return {
      login: loginOf(replayed),
      find: ({ sample = 0, ...given }) => {
        const { request } = given;
        take2.secrets.noteShapes(request);
        take2.secrets.noteData([request.settings, request.rest]);
        const { call, recorded } = this.#lookUp(given, take2.secrets);
        const asking = `${keyOf(call)} ${sample}`;
        const position = { run, sample, repeat: asked.get(asking) ?? 0 };
        asked.set(asking, position.repeat + 1);
        const answer = recorded.flatMap(({ answers }) => answers).find((one) => comparePositions(one, position) === 0);
        return this.#replay(call, answer, take2.secrets) ?? this.#record(call, position, take2);
      }
    };
  }
  /**
   * What the file should hold, given what it holds now. A new answer changes every request that follows it, so only
   * runs in which every call was answered may replace the old ones, and only whole runs show which are not needed.
   */
  mergedWith(stored, { isScored, agentRan }) {
    const takes = [...this.#takes.values()];
    const added = takes.flatMap((take2) => take2.added.map((call) => sealed(concealLate(call, take2.secrets))));
    const replaces = this.#settings.mode === "record" && isScored && takes.every(({ unanswered }) => unanswered === 0);
    const secrets = takes[0]?.secrets;
    const kept = (replaces && agentRan ? addedSince([...this.#earlier.values()], stored) : stored).map(
      (call) => call.migrated && secrets ? concealLate(call, secrets) : call
    );
    return mergeCalls(replaces ? [...added, ...kept] : [...kept, ...added]);
  }
  /** The call as it would be stored, and the recorded ones that are the same. */
  #lookUp(given, secrets) {
    const {
      mode,
      evalCase: { volatile }
    } = this.#settings;
    const call = { ...given, request: canonical(concealRequest(given.request, secrets), volatile) };
    if (mode === "record") return { call, recorded: [] };
    const exact = this.#earlier.get(keyOf(call));
    const others = this.#alike(call).filter((one) => one !== exact && (!exact || one.migrated));
    const recorded = [exact, plainMatch(given.request, others, secrets, volatile)].filter(
      (one) => one !== void 0
    );
    if (recorded.length > 0) return { call, recorded };
    const text = requestText(call.request);
    const hasLearned = others.some(({ request }) => learnSecretsBehind(requestText(request), text, secrets));
    return hasLearned ? this.#lookUp(given, secrets) : { call, recorded };
  }
  /** The recorded calls that are as far into their conversation. */
  #alike({ role, request }) {
    const lengthOf = ({ contents, prompt }) => [contents ?? prompt].flat().length;
    return [...this.#earlier.values()].filter(
      (one) => one.role === role && lengthOf(one.request) === lengthOf(request)
    );
  }
  #replay(call, found, secrets) {
    const { mode, evalCase } = this.#settings;
    const { revealed, unknown: unknown2 } = reveal(found?.answer, secrets);
    if (found && unknown2.length === 0) {
      this.#settings.count("replayed");
      return { recorded: stringifyExactly(revealed), uses: found.uses };
    }
    if (mode !== "replay") return void 0;
    if (found) throw missOfSecret(unknown2, evalCase.place);
    throw missOfRequest(
      call,
      [...this.#earlier.values()].map((one) => concealLate(one, secrets)),
      evalCase
    );
  }
  #record(call, position, take2) {
    this.#settings.count("live");
    take2.unanswered++;
    return {
      record(answerJson, uses) {
        take2.unanswered--;
        const answer = parse(answerJson);
        take2.secrets.noteShapes(answer);
        take2.added.push({
          ...call,
          login: loginToKeep(call),
          answers: [{ ...position, uses, answer: conceal(answer, take2.secrets) }]
        });
      }
    };
  }
};

// src/recordings/recording-file.ts
import { existsSync, rmSync as rmSync2 } from "node:fs";
import { parse as parse2 } from "./vendor/lossless-json.js";
import * as z3 from "./vendor/zod.js";

// src/recordings/deltas.ts
var LOOK_BACK = 24;
var SHORTEST_REPEAT = 24;
var textsOf = (request) => new Map(
  Object.entries(request).map(([name, value]) => [
    name,
    (Array.isArray(value) ? value : [value]).map((item) => stringifyExactly(item))
  ])
);
function sharedLength(texts, earlier) {
  const shared = [...texts].flatMap(([name, items]) => items.filter((item) => earlier.get(name)?.has(item)));
  return shared.reduce((sum2, item) => sum2 + item.length, 0);
}
function withRepeats(items, texts, earlier) {
  const written = [];
  let next = 0;
  for (let at = 0; at < items.length; ) {
    const ahead = earlier.indexOf(texts[at], next);
    const from = ahead < 0 ? earlier.indexOf(texts[at]) : ahead;
    let length = 0;
    while (from >= 0 && at + length < items.length && earlier[from + length] === texts[at + length]) length++;
    const isRepeat = texts.slice(at, at + length).reduce((sum2, text) => sum2 + text.length, 0) >= SHORTEST_REPEAT;
    written.push(isRepeat ? { same: [from + 1, from + length] } : items[at]);
    if (isRepeat) next = from + length;
    at += isRepeat ? length : 1;
  }
  return written;
}
function changesFrom(base, baseTexts, request, texts) {
  const changed = Object.entries(request).flatMap(([name, value]) => {
    const [now = [], before = []] = [texts.get(name), baseTexts.get(name)];
    const isAlike = Array.isArray(value) === Array.isArray(base[name]) && name in base;
    if (isAlike && now.length === before.length && now.every((text, index) => text === before[index]))
      return [];
    return [[name, isAlike && Array.isArray(value) ? withRepeats(value, now, before) : value]];
  });
  const gone = Object.keys(base).filter((name) => !(name in request));
  return Object.fromEntries([...changed, ...gone.map((name) => [name, null])]);
}
function toDeltas(requests) {
  const recent = [];
  return requests.map((request) => {
    const texts = textsOf(request);
    const shared = recent.map(({ items }) => sharedLength(texts, items));
    const best = shared.indexOf(Math.max(SHORTEST_REPEAT, ...shared));
    const base = recent[best];
    recent.unshift({ request, texts, items: new Map([...texts].map(([name, all]) => [name, new Set(all)])) });
    recent.splice(LOOK_BACK);
    return base ? { like: best + 1, request: changesFrom(base.request, base.texts, request, texts) } : { request };
  });
}
function expanded(item, earlier) {
  if (!isObject(item) || !Array.isArray(item.same)) return [item];
  const [first = 0, last = 0] = item.same.map(Number);
  if (Array.isArray(earlier) && first >= 1 && first <= last && last <= earlier.length)
    return earlier.slice(first - 1, last);
  throw new Error(`there are no items ${first} to ${last} to repeat`);
}
function fromDeltas(deltas) {
  const requests = [];
  for (const { like, request: changes } of deltas) {
    const base = like === void 0 ? {} : requests[requests.length - like];
    if (!base) throw new Error(`call ${requests.length + 1} is like one that is not there`);
    const changed = Object.entries(changes).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.flatMap((item) => expanded(item, base[name])) : value
    ]);
    requests.push(
      Object.fromEntries([...Object.entries(base), ...changed].filter(([name]) => changes[name] !== null))
    );
  }
  return requests;
}

// src/recordings/recorded-call.ts
import * as z2 from "./vendor/zod.js";
var count = z2.coerce.number().int().min(0);
var useSchema = z2.object({
  model: z2.string(),
  version: z2.string().optional(),
  usage: z2.object({ input: count, output: count }).catchall(count).optional()
});
var answerSchema = z2.object({
  run: count.default(0),
  sample: count.default(0),
  repeat: count.default(0),
  seal: z2.string().optional(),
  uses: z2.array(useSchema).optional(),
  answer: z2.union([z2.string(), z2.array(z2.record(z2.string(), z2.unknown()))])
});
var callSchema = z2.object({
  role: z2.enum(["agent", "judge", "simulator"]),
  adkVersion: z2.string().optional(),
  login: z2.object({ project: z2.string().optional(), missing: z2.literal(true).optional() }).optional(),
  promptEdition: count.optional(),
  /** It was recorded in format 1, whose requests have no `rest`, and fewer of whose secrets are concealed. */
  migrated: z2.literal(true).optional(),
  like: count.optional(),
  request: userData,
  answers: z2.array(answerSchema)
});

// src/recordings/recording-file.ts
var FORMAT_VERSION = 2;
var MAX_MEGABYTES = 256;
var fileSchema = z3.object({ instructionSeals: z3.array(z3.string()).default([]), calls: z3.array(callSchema) });
function readRecording(root, path) {
  if (!existsSync(path)) return [];
  const refuse2 = (why) => InputError.of(why, { file: root.show(path) });
  const damaged = (how) => refuse2(`This recording is damaged (${how}). Restore it, or delete it and record again.`);
  const text = readText(root, path, MAX_MEGABYTES);
  let content;
  try {
    content = parse2(text);
  } catch (error2) {
    throw damaged(messageOf(error2));
  }
  const version = isObject(content) ? Number(content.formatVersion) : Number.NaN;
  if (version > FORMAT_VERSION)
    throw refuse2(`This recording has format version ${version}. Use a newer adk-gate.`);
  const { data, error } = fileSchema.safeParse(content);
  if (!(version >= 1) || !data) throw damaged(`at ${error?.issues[0]?.path.join(".") || "formatVersion"}`);
  if (version === 1) return data.calls.map((call) => ({ ...call, migrated: true }));
  try {
    const requests = fromDeltas(data.calls);
    return data.calls.map(({ like: _like, ...call }, index) => ({ ...call, request: requests[index] })).map((call) => ({
      ...call,
      isInstructionSealed: data.instructionSeals.includes(instructionSealOf(call)) || void 0
    }));
  } catch (reason) {
    throw damaged(messageOf(reason));
  }
}
var withoutZeros = ({ run, sample, repeat, seal, uses, answer }) => ({
  run: run || void 0,
  sample: sample || void 0,
  repeat: repeat || void 0,
  seal,
  uses,
  answer
});
function writeRecording(root, path, about, calls) {
  if (calls.length === 0) return rmSync2(path, { force: true });
  const deltas = toDeltas(calls.map(({ request }) => request));
  const written = calls.map(({ role, adkVersion, login, promptEdition, migrated, answers }, index) => ({
    role,
    adkVersion,
    login,
    promptEdition,
    migrated,
    ...deltas[index],
    answers: answers.map(withoutZeros)
  }));
  const instructionSeals = distinct(calls.filter((call) => call.isInstructionSealed).map(instructionSealOf));
  writeText(
    root,
    path,
    formatJson({ formatVersion: FORMAT_VERSION, ...about, instructionSeals, calls: written })
  );
}

// src/recordings/recordings.ts
var KEPT_FROM_CHECK = DEFAULT_PARALLELISM;
function fileName(name, identity = name) {
  const safe = name.toLowerCase().replaceAll(/[^a-z0-9_-]+/g, "-").slice(0, 80);
  return safe === identity ? safe : `${safe}-${digestOf(identity).slice(0, 8)}`;
}
function recordingPath(root, folder, { set, id }) {
  const location = relative(root.resolve(folder), root.resolve(set.file)).replaceAll(sep, "/");
  const name = location.replace(/^.*\//, "").replace(/(\.evalset|\.test)?\.json$/, "");
  return root.resolve(folder, fileName(name, location), `${fileName(id)}.json`);
}
var Recordings = class {
  #root;
  #folder;
  #borrowed;
  #mode;
  #secrets;
  #open = /* @__PURE__ */ new Map();
  #counts = { replayed: 0, live: 0 };
  #failure;
  constructor(root, { folder, borrowed }, mode, secrets) {
    this.#root = root;
    this.#folder = root.resolve(folder);
    this.#borrowed = mode === "record" ? void 0 : borrowed;
    this.#mode = mode;
    this.#secrets = secrets;
  }
  /** Reads every case's file, so that a damaged one stops the run before it costs anything. */
  check(cases) {
    const problems = [];
    for (const [index, evalCase] of cases.entries()) {
      collectProblems(problems, () => this.#recordingOf(evalCase));
      if (index >= KEPT_FROM_CHECK) this.#open.delete(evalCase);
    }
    return problems;
  }
  /** Throws an `InputError` if the case's file is damaged. */
  #recordingOf(evalCase) {
    const recording = this.#open.get(evalCase) ?? new CaseRecording(this.#callsOf(evalCase), {
      mode: this.#mode,
      evalCase,
      newSecrets: () => this.#secrets.forRun(evalCase),
      count: (how) => this.#counts[how]++
    });
    this.#open.set(evalCase, recording);
    return recording;
  }
  #callsOf(evalCase) {
    const read = (folder) => readRecording(this.#root, recordingPath(this.#root, folder, evalCase));
    return this.#borrowed ? mergeCalls([...read(this.#folder), ...read(this.#borrowed)]) : read(this.#folder);
  }
  tape(evalCase, run, secrets) {
    return this.#recordingOf(evalCase).tape(run, secrets);
  }
  /** The file is read again, since another command may have added to it. */
  async close(evalCase, { runs }, { agentRan }) {
    const recording = this.#recordingOf(evalCase);
    this.#open.delete(evalCase);
    const hasAllScores = (run) => Object.values(run.read().scores).flatMap((score) => [score, ...score.turns]).every(({ status }) => status !== "NOT_EVALUATED");
    const path = recordingPath(this.#root, this.#folder, evalCase);
    if (!recording.changed && !(this.#mode === "record" && existsSync2(path))) return;
    const outcome = { isScored: runs.length > 0 && runs.every(hasAllScores), agentRan };
    try {
      await whileLocked(path, () => {
        const calls = recording.mergedWith(readRecording(this.#root, path), outcome);
        writeRecording(this.#root, path, { evalSet: evalCase.set.id, case: evalCase.id }, calls);
      });
    } catch (error) {
      const message = `A recording was not saved. ${messageOf(error)}`;
      this.#failure ??= {
        cause: "replay miss",
        message,
        remedy: "Then record again."
      };
    }
  }
  summary() {
    return { folder: this.#root.show(this.#folder), ...this.#counts };
  }
  faults() {
    return this.#failure ? [this.#failure] : [];
  }
};

// src/recordings/open.ts
function openRecordings(root, { recordings: folder, mode }, secrets, problems, folders) {
  const report = (severity, message) => void problems.push({ severity, message });
  if (!mode && folder)
    return report(
      "warning",
      'The recordings are not used, since "mode" is not set. Set it to "cache", "record" or "replay".'
    );
  if (!mode || mode === "live") return void 0;
  if (!folder)
    return report("error", `The mode "${mode}" needs a folder. Name one with the option "recordings".`);
  if (mode === "replay" && !existsSync3(root.resolve(folder))) {
    return report(
      "error",
      `There is no folder ${folder} to replay. Make it with the mode "record", and commit it.`
    );
  }
  return new Recordings(root, folders ?? { folder }, mode, secrets);
}

// src/engine/services.ts
async function openServices({ root, agentFolder, options }, { env, secrets, swaps, sideBySide, recordingFolders, lender, standby }, signal, problems, { limiter, budget } = openLimits({}, secrets, options)) {
  const python = findInterpreter(root, options.python, env, agentFolder);
  const recordings = openRecordings(root, options, secrets, problems, recordingFolders);
  const open = (given) => Launcher.open(root, given, (variables) => secrets.noteVariables(withKeyFile(root, variables)), { lender });
  const launcher = await (standby?.launcherFor({ env, python, isolation: options.isolation }, open) ?? open(env));
  return {
    root,
    options,
    env,
    signal: cancellation(signal),
    limiter,
    budget,
    ledger: new Ledger(budget),
    swaps,
    sideBySide,
    recordings,
    secrets,
    python,
    launcher,
    standby,
    [Symbol.asyncDispose]: () => launcher.close()
  };
}
function cancellation(signal) {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  addAbortListener(signal, () => controller.abort(new FaultError(CANCELLED)));
  return controller.signal;
}
var openLimits = (audience, secrets, { maxCost, mode }) => ({
  // A replay pays for nothing, so it needs no prices either.
  budget: maxCost === void 0 || mode === "replay" ? void 0 : createBudget(maxCost),
  limiter: createLimiter({
    onStall(notice) {
      const { message } = new Mask(secrets).freeTextIn(problemSchema, { severity: "notice", message: notice });
      audience.delayed?.({ severity: "notice", message: clip(oneLine(message), 300) });
    }
  })
});

// src/workers/off-limits.ts
function offLimitsOnImport(cases, { mode = "live" }) {
  const mocks = cases.flatMap((evalCase) => evalCase.mocks ?? []);
  const mocked = new Set(mocks.flatMap(({ tools }) => tools.map(({ name }) => name)));
  if (mode === "live" && mocks.length === 0) return void 0;
  return {
    models: mode !== "live",
    tools: mocks.some(({ strict }) => strict) ? "all" : [...mocked],
    metadataServer: mode === "replay"
  };
}

// src/converse/open-agent.ts
async function openAgent({ kind, location }, cases, setup) {
  checkSetups(setup.root, cases, kind.language);
  const loading = {
    stateJson: cases[0]?.session.stateJson ?? "{}",
    offLimits: offLimitsOnImport(cases, setup.options),
    setups: addressesOf(setup.root, setupsForImport(cases))
  };
  const runs = cases.reduce((sum2, { repeats }) => sum2 + repeats.runs, 0);
  const opening = kind.open(location, setup, loading, runs);
  setup.launcher.beforeClosing(async () => (await opening.catch(() => void 0))?.close?.());
  return unlessAborted(opening, setup.signal);
}

// src/engine/open-models.ts
async function openModels(agent, planned, services, problems) {
  const { root, env, limiter, options } = services;
  const routing = {
    env: withAbsoluteFiles(root, agent?.models?.variables ?? env),
    adk: agent?.models ?? modelsOfPythonAdk(services),
    reroutes: agent?.models?.reroutes ?? false
  };
  const models = new ModelClient({ routing, limiter, judgeModel: options.judgeModel });
  if (options.mode !== "replay") problems.push(...await checkModels(planned, models));
  return models;
}
var bearsOnModels = (name) => PROVIDER_VARIABLES.test(name) || NETWORK_VARIABLES.test(name);
function setsUpModels({ models }, { launcher }) {
  if (!models) return false;
  const { reroutes, variables } = models;
  const names = Object.keys({ ...launcher.env, ...variables }).filter(bearsOnModels);
  return reroutes || names.some((name) => variables[name] !== launcher.env[name]);
}
function digestOfEndpoints({ launcher }) {
  const endpoints = Object.entries(launcher.env).filter(
    ([name]) => PROVIDER_VARIABLES.test(name) && /_(URL|BASE|VERTEXAI|ENTERPRISE|LOCATION)$/.test(name)
  );
  return shortDigestOf(JSON.stringify(endpoints.toSorted(([a], [b]) => a.localeCompare(b, "en"))));
}
var modelSetupOf = (agent, services) => ({
  byAgent: setsUpModels(agent, services),
  endpoints: digestOfEndpoints(services)
});

export {
  findEndpoint,
  chosenModel,
  plannedModels,
  checkMoney,
  whileLocked,
  keyOf,
  sealOf,
  readRecording,
  fileName,
  recordingPath,
  openServices,
  openLimits,
  offLimitsOnImport,
  openAgent,
  openModels,
  digestOfEndpoints,
  modelSetupOf
};
