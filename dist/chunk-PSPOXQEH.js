import {
  allRemarks,
  barOfRun,
  blockerOfRun,
  blockerText,
  blockersOf,
  blockingText,
  byKind,
  caseNamer,
  changeNamer,
  changeNote,
  coverageGaps,
  differenceText,
  failureText,
  formatScore,
  formatSeconds,
  headlineOf,
  interruptionText,
  isGating,
  isIntact,
  movedMetrics,
  outcomeOf,
  partialText,
  remarksOf,
  replayText,
  reviewBlocks,
  scoreText,
  shiftText,
  sidesOf,
  unreadableText,
  weakeningText,
  whatBlocks
} from "./chunk-KDMGGBBE.js";
import {
  DEFAULT_OUTPUT_DIR,
  LAST_RUN
} from "./chunk-7OOJNVMK.js";
import {
  hang,
  oneLine,
  printable,
  wrap
} from "./chunk-63KFQZF5.js";
import {
  bySet,
  metricsOf,
  secondsOfCase
} from "./chunk-TFL7N7WZ.js";
import {
  formatCall
} from "./chunk-V25AUE6G.js";
import {
  ADK_STATUS,
  NOT_APPLICABLE,
  capitalized,
  clip,
  clipStart,
  count,
  listSome,
  valueOf
} from "./chunk-UAUXNGVX.js";
import {
  recase,
  snakeCase
} from "./chunk-JH5XPA4X.js";
import {
  InputError,
  formatPlace,
  isError
} from "./chunk-VVQQBEUN.js";
import {
  messageOf
} from "./chunk-BM3HLIFE.js";
import {
  getAllToolCalls,
  getText,
  stringifyJson,
  withoutNestedEvents
} from "./chunk-HBPPZM4O.js";

// src/app/output-folder.ts
import { createHash as createHash2 } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync
} from "node:fs";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";

// src/reporters/adk-invocation.ts
var KNOWN_KEYS = {
  turn: ["invocationId", "appDetails", "creationTimestamp", "duration", "modelDuration", "toolDuration"],
  rubric: ["rubricId", "rubricContent", "description", "type"],
  part: ["text", "thought", "inlineData", "fileData", "executableCode", "codeExecutionResult"],
  call: ["id", "name", "args"],
  response: ["id", "name", "response"],
  usage: [
    "promptTokenCount",
    "cachedContentTokenCount",
    "toolUsePromptTokenCount",
    "candidatesTokenCount",
    "thoughtsTokenCount",
    "totalTokenCount"
  ]
};
var known = (kind, value) => value && Object.fromEntries(Object.entries(value).filter(([key]) => KNOWN_KEYS[kind].includes(key)));
var adkPart = (part) => ({
  ...known("part", part),
  functionCall: known("call", part.functionCall),
  functionResponse: known("response", part.functionResponse)
});
var adkContent = (content) => content && { role: content.role, parts: content.parts.map(adkPart) };
var eventsOf = (turn) => withoutNestedEvents(turn).intermediateData.invocationEvents;
var adkInvocation = (turn) => ({
  ...known("turn", turn),
  userContent: adkContent(turn.userContent),
  finalResponse: adkContent(turn.finalResponse),
  intermediateData: {
    invocationEvents: eventsOf(turn).map((event) => ({
      ...event,
      content: adkContent(event.content),
      usageMetadata: known("usage", event.usageMetadata)
    }))
  },
  rubrics: turn.rubrics?.map((rubric) => known("rubric", rubric))
});
function messagesOf(turn) {
  const events = eventsOf(turn);
  const answerer = events.findLast(({ content }) => !content) ?? events.at(-1);
  const isAmongEvents = turn.finalResponse?.parts.some(({ functionCall }) => functionCall);
  return [
    { author: "user", content: turn.userContent },
    ...events,
    { author: answerer?.author ?? "agent", content: isAmongEvents ? void 0 : turn.finalResponse }
  ].filter(({ content }) => content);
}
var adkSession = (transcript, appName, startedAt) => ({
  id: transcript.sessionId,
  appName,
  userId: "user",
  state: transcript.state,
  events: transcript.turns.flatMap(
    (turn, turnIndex) => messagesOf(turn).map(({ author, content }, index) => ({
      id: `${turnIndex + 1}-${index + 1}`,
      invocationId: turn.invocationId,
      timestamp: turn.creationTimestamp ?? startedAt,
      author,
      content: adkContent(content)
    }))
  ),
  lastUpdateTime: startedAt
});

// src/reporters/adk-result.ts
var TOKEN_PARTS = /^(total|input|prompt|cached|tool_use|output|candidates|reasoning)_tokens$/;
var DURATION_PARTS = /^(total|model|tool|framework)_seconds$/;
var statusOf = ({ status }) => ADK_STATUS[status === "NOT_APPLICABLE" ? "NOT_EVALUATED" : status];
function partsOf({ breakdown = {} }, known2) {
  const parts = Object.entries(breakdown).filter(([name]) => known2.test(snakeCase(name)));
  return parts.length > 0 ? Object.fromEntries(parts) : void 0;
}
function detailsOf(evidence) {
  const rubricScores = (evidence.findings ?? []).filter(({ kind }) => kind === "rubric").map(({ id, reason, value }) => ({ rubricId: id, rationale: reason, score: value }));
  return {
    rubricScores: rubricScores.length > 0 ? rubricScores : void 0,
    tokenUsageDetails: partsOf(evidence, TOKEN_PARTS),
    durationDetails: partsOf(evidence, DURATION_PARTS)
  };
}
var metricResult = ({ name, threshold }, score) => ({
  metricName: name,
  threshold,
  score: valueOf(score),
  evalStatus: statusOf(score),
  details: "value" in score ? detailsOf(score) : {}
});
function runResult(result, { transcript, scores, status }) {
  const scored = result.metrics.flatMap((metric) => {
    const score = transcript.crash ? void 0 : scores[metric.name];
    return score ? [{ metric: { ...metric, ...barOfRun(metric) }, score }] : [];
  });
  return {
    evalSetId: result.set.id,
    evalId: result.id,
    finalEvalStatus: transcript.crash ? ADK_STATUS.FAILED : ADK_STATUS[result.runs.length === 1 ? result.status : status],
    overallEvalMetricResults: scored.map(({ metric, score }) => metricResult(metric, score)),
    evalMetricResultPerInvocation: (transcript.crash ? [] : transcript.turns).map((turn, index) => ({
      actualInvocation: adkInvocation(turn),
      expectedInvocation: result.expected[index] && adkInvocation(result.expected[index]),
      evalMetricResults: scored.map(
        ({ metric, score }) => metricResult(metric, score.turns[index] ?? NOT_APPLICABLE)
      )
    })),
    sessionId: transcript.sessionId
  };
}
function multiRunSummary({ set, id, status, runs, metrics, crossRun, maxCrashedRuns }) {
  const method = (name, { score, threshold }) => {
    return { name, value: valueOf(score), threshold, status: statusOf(score) };
  };
  const passed = runs.filter((run) => run.status === "PASSED").length;
  const failed = runs.filter((run) => run.status === "FAILED").length;
  const crashed = runs.filter(({ transcript }) => transcript.crash).length;
  return {
    eval_set_id: set.id,
    eval_id: id,
    final_eval_status: ADK_STATUS[status],
    num_runs: runs.length,
    passed_runs: passed,
    failed_runs: failed,
    crashed_runs: crashed,
    not_evaluated_runs: runs.length - passed - failed - crashed,
    pass_rate: passed + failed > 0 ? passed / (passed + failed) : null,
    overall_eval_metric_results: metrics.map(
      (metric) => recase(metricResult(metric, metric.score), snakeCase)
    ),
    metric_methods: Object.fromEntries(
      metrics.flatMap((metric) => metric.method ? [[metric.name, method(metric.method, metric)]] : [])
    ),
    cross_run_results: crossRun.map((criterion) => method(criterion.name, criterion)),
    max_crashed_runs: maxCrashedRuns
  };
}
function setResult(name, setId, cases, { agent, startedAt }) {
  const timestamp = Date.parse(startedAt) / 1e3;
  const appName = agent.split(/[\\/]/).findLast(Boolean) ?? agent;
  const repeated = cases.filter(({ runs: runs2 }) => runs2.length > 1);
  const runs = cases.flatMap(
    (result) => result.runs.map((run, index) => ({
      ...runResult(result, run),
      sessionDetails: adkSession(run.transcript, appName, timestamp),
      repetitionIndex: result.runs.length > 1 ? index : void 0
    }))
  );
  return {
    eval_set_result_id: name,
    eval_set_result_name: name,
    eval_set_id: setId,
    eval_case_results: recase(runs, snakeCase),
    multi_run_case_summaries: repeated.length > 0 ? repeated.map(multiRunSummary) : void 0,
    creation_timestamp: timestamp
  };
}
function claimName(id, taken) {
  const stem = id.replace(/[^\w-]+/g, "_").replace(/^(-|(con|prn|aux|nul|com\d|lpt\d)$)/i, "_$1").slice(0, 100) || "eval_set";
  let name = stem;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
function adkResultFiles(results) {
  const taken = /* @__PURE__ */ new Set();
  return bySet(results.cases).map(({ set, cases }) => {
    const name = claimName(set.id, taken);
    const content = `${stringifyJson(setResult(name, set.id, cases, results))}
`;
    return { name: `${name}.evalset_result.json`, content };
  });
}

// src/reporters/csv.ts
var COLUMNS = [
  "eval_set",
  "case",
  "run",
  "turn",
  "metric",
  "status",
  "score",
  "cause",
  "reason",
  "expected",
  "actual",
  "prompt",
  "answer",
  "metric_status",
  "metric_score",
  "threshold",
  "metric_reason",
  "case_status",
  "file"
];
var LONGEST_CELL = 32e3;
var asText = (cell2) => printable(cell2).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
function scoreCells(score) {
  const cells = { status: score.status, score: valueOf(score) };
  if (score.status === "NOT_APPLICABLE") return cells;
  if (score.status === "NOT_EVALUATED")
    return { ...cells, cause: score.fault.cause, reason: score.fault.message };
  const findings = (score.findings ?? []).map(
    ({ id, label, reason: reason2 }) => [`${id}: ${label}`, reason2].filter(Boolean).join(". ")
  );
  const reason = [score.reason, ...findings].filter(Boolean).join("\n");
  return { ...cells, reason, expected: score.expected, actual: score.actual };
}
function rowsOfRun({ scores, transcript }, name) {
  const score = scores[name];
  if (!score) return [];
  if (score.turns.length === 0) return [scoreCells(score)];
  return score.turns.map((turnScore, index) => ({
    ...scoreCells(turnScore),
    turn: index + 1,
    prompt: getText(transcript.turns[index]?.userContent),
    answer: getText(transcript.turns[index]?.finalResponse)
  }));
}
function rowsOfMetric(result, { name, threshold, score }) {
  const rows = result.runs.flatMap(
    (run, index) => rowsOfRun(run, name).map((row) => ({ ...row, run: index + 1 }))
  );
  return (rows.length > 0 ? rows : [scoreCells(score)]).map((row) => ({
    ...row,
    metric: name,
    threshold,
    metric_status: score.status,
    metric_score: valueOf(score),
    metric_reason: "fault" in score ? score.fault.message : score.reason
  }));
}
function rowsOfCase(result) {
  const { set, id, status, fault } = result;
  return [
    ...metricsOf(result).flatMap((metric) => rowsOfMetric(result, metric)),
    ...result.skipped.map(({ metric, reason }) => ({ metric, status: "SKIPPED", reason })),
    ...fault ? [{ status, cause: fault.cause, reason: fault.message }] : []
  ].map((row) => ({ ...row, eval_set: set.id, case: id, case_status: status, file: set.file }));
}
async function renderCsv({ cases }) {
  const { stringify } = await import("./vendor/csv-stringify-sync.js");
  const rows = stringify(cases.flatMap(rowsOfCase), {
    columns: [...COLUMNS],
    // Where a semicolon is the separator, an unquoted one would start a new cell.
    quoted_match: /[;\t\n]/,
    cast: { string: (cell2) => clip(asText(cell2), LONGEST_CELL) }
  });
  return `\uFEFF${COLUMNS.join(",")}
${rows}`;
}

// src/reporters/html.ts
import { createHash } from "node:crypto";

// src/reporters/page/base.css
var base_default = ":root {\n  color-scheme: light dark;\n  --page: light-dark(#f6f7f9, #0e1116);\n  --card: light-dark(#fff, #161b22);\n  --line: light-dark(#d9dee5, #30363d);\n  --text: light-dark(#1c2128, #e6edf3);\n  --muted: light-dark(#59636e, #9ba5b0);\n  --accent: light-dark(#0b62d6, #6cb0ff);\n  --passed: light-dark(#17753a, #56d07a);\n  --failed: light-dark(#c9222e, #ff8079);\n  --unscored: light-dark(#8f5f00, #e3b341);\n  --mono: 0.9em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;\n  background: var(--page);\n  color: var(--text);\n  font:\n    15px/1.5 system-ui,\n    sans-serif;\n}\n[data-status] {\n  --tone: var(--muted);\n  --wash: color-mix(in srgb, var(--tone) 9%, transparent);\n}\n[data-status='PASSED'] {\n  --tone: var(--passed);\n}\n[data-status='FAILED'] {\n  --tone: var(--failed);\n}\n[data-status='NOT_EVALUATED'] {\n  --tone: var(--unscored);\n}\n\n* {\n  box-sizing: border-box;\n  min-width: 0;\n  margin: 0;\n}\nmain {\n  display: grid;\n  gap: 1.75rem;\n  max-width: 72rem;\n  margin: auto;\n  padding: 2rem 1rem 4rem;\n  overflow-wrap: anywhere;\n}\nheader {\n  display: flex;\n  gap: 0.9rem;\n}\nheader .mark {\n  font-size: 1.5rem;\n}\nh1 {\n  font-size: 1.6rem;\n  line-height: 1.4;\n}\nh1 span {\n  font-weight: 400;\n}\nh2 {\n  font-size: 1.1rem;\n}\nb,\nh1,\nh2,\nh4 {\n  font-weight: 600;\n}\np,\npre,\nblockquote {\n  white-space: pre-wrap;\n}\np:empty,\n.stack:empty {\n  display: none;\n}\nul,\nol {\n  padding: 0;\n  list-style: none;\n}\ncode,\npre,\n.code p {\n  font: var(--mono);\n  line-height: 1.6;\n}\npre {\n  max-height: 24rem;\n  padding: 0.5rem 0.75rem;\n  border-radius: 6px;\n  overflow: auto;\n  background: var(--page);\n}\nblockquote {\n  padding-left: 0.6rem;\n  border-left: 2px solid var(--line);\n  color: var(--muted);\n}\nbutton,\ninput,\nselect {\n  padding: 0.4rem 0.75rem;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--card);\n  color: inherit;\n  font: inherit;\n}\nbutton,\nsummary {\n  cursor: pointer;\n}\nbutton:hover {\n  border-color: var(--muted);\n}\nbutton[aria-pressed='true'] {\n  border-color: var(--accent);\n  box-shadow: inset 0 0 0 1px var(--accent);\n}\nselect:disabled {\n  opacity: 0.6;\n}\n:focus-visible {\n  outline: 2px solid var(--accent);\n  outline-offset: 1px;\n}\n\n.muted {\n  color: var(--muted);\n}\n.clamp {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.label {\n  display: block;\n  color: var(--muted);\n  font-size: 0.8rem;\n}\n.stack > * + * {\n  margin-top: 0.6rem;\n}\n.spread {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0 1rem;\n  align-items: baseline;\n  justify-content: space-between;\n}\n.card {\n  border: 1px solid var(--line);\n  border-radius: 8px;\n  background: var(--card);\n}\n.fold > summary {\n  width: fit-content;\n  color: var(--muted);\n}\n.fold[open] > summary {\n  margin-bottom: 0.3rem;\n}\n.mark {\n  display: inline-grid;\n  flex: none;\n  place-content: center;\n  width: 1.5em;\n  height: 1.5em;\n  border-radius: 50%;\n  background: var(--tone);\n  color: var(--card);\n  font-size: 0.75rem;\n  font-weight: 700;\n  line-height: 1;\n}\n";

// src/reporters/page/main.browser.ts
var main_browser_default = '"use strict";(()=>{var w,Le,Ct,M,le,ne,De,X,Me,pe,fe,St,J=Symbol.for("pv"),oe={},se=[],Vt=/^m(i|n|o|s|text|space)$/,Oe=Array.isArray,de=se.slice,$=Object.assign;function U(t){t&&t.parentNode&&t.remove()}function Ie(t,e,n){var o,s,i,c={},a=arguments.length;for(i in e)i=="key"?o=e[i]:i=="ref"&&typeof t!="function"?s=e[i]:c[i]=e[i];return a>2&&(c.children=a>3?de.call(arguments,2):n),G(t,c,o,s,null)}function G(t,e,n,o,s){var i={type:t,props:e,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:J,__v:s||++Le,__i:-1,__u:0};return!s&&w.vnode&&w.vnode(i),i}function P(t){return t.children}function ee(t,e){this.props=t,this.context=e,this.__g=0}function H(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&H(t.__,t.__i+1)}function Ee(t){(8&t.__g||(t.__g|=8,M.push(t),ne++))&&le==w.debounceRendering||((le=w.debounceRendering)||queueMicrotask)(Fe)}function Fe(){try{for(var t,e,n,o,s,i,c,a=1;M.length;)if(w.__k&&w.__k(),M.length>a&&M.sort(De),t=M.shift(),a=M.length,t&&8&t.__g&&(s=t.__P)&&(o=(e=t.__v).__e,i=[],c=[],(n=$({constructor:J},e)).__v=e.__v+1,w.vnode&&w.vnode(n),me(s,n,e,t.__n,s.namespaceURI,32&e.__u?[o]:null,i,o||H(e),32&e.__u,c),n.__v=e.__v,n.__.__k[n.__i]=n,He(i,n,c),e.__=e.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(l){return l&&(n.__e=l.__e)})}finally{(ne=M.length)&&(le||queueMicrotask)(Fe)}}function Re(t,e,n,o,s,i,c,a,l,f,u){var d,p,_,m,y,g,h,v=o.__k||se;for(Oe(e)||(e=[e]),l=Tt(n,e,v,l,g=e.length),d=0;d<g;d++)(_=n.__k[d])!=null&&(p=~_.__i&&v[_.__i]||oe,_.__i=d,h=me(t,_,p,s,i,c,a,l,f,u),m=_.__e,(p.ref!=_.ref||8&p.__u)&&(p.ref&&he(p.ref,null,_,p),_.ref&&u.push(_.ref,_.__c||m,_)),y=y||m,!(4&_.__u)||_.__v&&l&&l==p.__e&&typeof _.type=="function"?typeof _.type=="function"&&h!==void 0?l=h:m&&(l=m.nextSibling):l=Ue(_,l,t,!p.__v),p.__&&(p.__=p.__e=null),_.__u&=-21);return n.__e=y,l}function Tt(t,e,n,o,s){var i,c,a,l,f,u,d,p,_,m=n.length,y=m,g=0,h=0,v=t.__k=Array(s);for(i=0;i<s;i++)(c=e[i])!=null&&typeof c!="boolean"&&typeof c!="function"?(typeof c!="object"||c.constructor===String?c=v[i]=G(null,c):Oe(c)?c=v[i]=G(P,{children:c}):c.constructor===J&&c.__b?c=v[i]=G(c.type,c.props,c.key,c.ref,c.__v):v[i]=c,l=i+g,c.__=t,c.__b=t.__b+1,a=null,~(f=c.__i=xt(c,n,l,y))&&(y--,(a=n[f])&&(a.__u|=2)),a&&a.__v?(c.__u|=16,f==l-1?g--:f==l+1?g++:f!=l&&(f>l?g--:g++,h=1)):(~f||(s>m?g--:s<m&&g++),typeof c.type!="function"&&(c.__u|=4))):v[i]=null;if(h){for(u=[],d=[],i=0;i<s;i++)if((c=v[i])&&16&c.__u){for(g=0,p=u.length;g<p;)u[_=g+p>>1]<c.__i?g=_+1:p=_;u[g]=c.__i,d[i]=g+1}for(g=u.length;i--;)d[i]&&(d[i]==g?g--:v[i].__u|=4)}if(y)for(i=0;i<m;i++)!(a=n[i])||2&a.__u||(a.__e==o&&(o=H(a)),ge(a,a));return o}function Ue(t,e,n,o){var s,i,c,a,l;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(i=0;i<s.length;i++)(c=s[i])&&(c.__=t,e=Ue(c,e,n,!1));return e}for(e&&!e.parentNode&&(e=H(t))&&!e.parentNode&&(e=null),a=t.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(a!=l&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,e):n.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function xt(t,e,n,o){var s,i=t.key,c=t.type,a=e[n],l=a&&!(2&a.__u);if(a===null&&i==null||l&&i==a.key&&c==a.type)return n;if(o>(l?1:0)){for(s=n-1;s>=0;s--)if((a=e[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s;for(s=n+1;s<e.length;s++)if((a=e[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s}return-1}function Ae(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function Q(t,e,n,o,s){var i,c;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof o=="string"&&(t.style.cssText=o=""),o)for(e in o)n&&e in n||Ae(t.style,e);if(n)for(e in n)o&&n[e]===o[e]||Ae(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof o=="function"||(c=fe[e]||(fe[e]=Nt(e)),(t.__a||(t.__a={}))[e]=pe,i=e!=(e=e.replace(Me,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,c,i):t.removeEventListener(e,c,i));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function Nt(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[X]==null)e[X]=pe++;else if(e[X]<this.__a[t])return;return n(w.event?w.event(e):e)}}}function me(t,e,n,o,s,i,c,a,l,f){var u,d,p,_,m,y,g,h,v,C,b,L,F,R,D,k,S,T,V=e.type;if(e.constructor!==J)return null;128&n.__u&&(l=32&n.__u,u=n.__c.__z)&&(e.__u|=l,d=i=[],u.nodeType==8?a=te(u,i):i.push(u),a=i[0]||a),(u=w.__b)&&u(e);e:if(typeof V=="function"){p=c.length;try{if(h=e.props,v=(u=V.prototype)&&u.render,C=(u=V.contextType)&&o[u.__c],b=u?C?C.props.value:u.__:o,(_=n.__c)?(e.__c=_,2&_.__g&&(_.__g|=1)):(v?e.__c=_=new V(h,b):(e.__c=_=new ee(h,b),_.constructor=V,_.render=Et),C&&C.sub(_),_.state||(_.state={}),_.__n=o,_.__g|=8,_.__h=[],_.__k=[]),v&&(_.__s||(_.__s=_.state),V.getDerivedStateFromProps&&(_.__s==_.state&&(_.__s=$({},_.__s)),$(_.__s,V.getDerivedStateFromProps(h,_.__s)))),m=_.props,y=_.state,_.__v=e,n.__c){if(h!==m&&v&&!V.getDerivedStateFromProps&&_.componentWillReceiveProps&&_.componentWillReceiveProps(h,b),e.__v==n.__v&&!(8&_.__g)||!(4&_.__g)&&_.shouldComponentUpdate&&_.shouldComponentUpdate(h,_.__s,b)===!1){e.__v!=n.__v&&(_.props=h,_.state=_.__s,_.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(x){x&&(x.__=e)}),se.push.apply(_.__h,_.__k),_.__k=[],_.__h.length&&c.push(_),a=H(n);break e}_.componentWillUpdate&&_.componentWillUpdate(h,_.__s,b),v&&_.componentDidUpdate&&_.__h.push(function(){_.componentDidUpdate(m,y,g)})}else v&&!V.getDerivedStateFromProps&&_.componentWillMount&&_.componentWillMount(),v&&_.componentDidMount&&_.__h.push(_.componentDidMount);_.context=b,_.props=h,_.__P=t,_.__g&=-5,L=w.__r,F=v?1:25;do _.__g&=-9,L&&L(e),u=_.render(_.props,_.state=_.__s,_.context);while(8&_.__g&&--F);v&&(se.push.apply(_.__h,_.__k),_.__k=[]),_.state=_.__s,_.getChildContext&&(o=$({},o,_.getChildContext())),v&&n.__c&&_.getSnapshotBeforeUpdate&&(g=_.getSnapshotBeforeUpdate(m,y)),R=u&&u.type===P&&u.key==null?u.props.children:u,h.__P&&(u=a,s=(t=h.__P).namespaceURI,l=i=null,n.props&&n.props.__P!=t&&(n.__k.some(function(x){x&&ge(x,x)}),n.__k=null),a=n.__k&&H(n,0)),a=Re(t,R,e,n,o,s,i,c,a,l,f),h.__P&&(e.__e=null,a=u),e.__u&=-161,d&&d.some(U),_.__h.length&&c.push(_),1&_.__g&&(_.__g&=-4)}catch(x){if(c.length=p,e.__v=null,l||i)if(x&&x.then){if(e.__u|=128|l,i){for(~(S=i.indexOf(a||void 0))||(S=i.length);(T=i[S-1])&&T.nodeType==8;)S--;for(;S<i.length;S++)if(T=i[S])if(i[S]=null,D){if(T==k)break}else{if(T.nodeType!=8)break;T.data.startsWith("$s")&&(k=te(D=T))}}if(!D){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;D=a}(u=te(D=e.__c.__z||(e.__c.__z=D)))?(e.__e=D,a=u):e.__e=a,a=a&&a.nextSibling}else i&&i.some(U);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(z){z&&(z.__=e)}),x&&x.then||$e(e),(u=n.__c)&&u.__v!=e&&((e.__c=u).__v=e),w.__e(x,e,n)}}else a=e.__e=Pt(n.__e,e,n,o,s,i,c,l,f,t);return(u=w.diffed)&&u(e),a}function te(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function $e(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some($e))}function He(t,e,n){for(var o=0;o<n.length;)he(n[o++],n[o++],n[o++]);w.__c&&w.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(i){i.call(s)})}catch(i){w.__e(i,s.__v)}})}function Pt(t,e,n,o,s,i,c,a,l,f){var u,d,p,_,m,y,g,h,v=n.props||oe,C=e.props,b=e.type;if(b=="svg"?s="http://www.w3.org/2000/svg":b=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((m=i[u])&&(b?m.localName==b:m.nodeType==3)){t=m,i[u]=null;break}}if(!t){if(h=f.ownerDocument||document,!b)return h.createTextNode(C);t=h.createElementNS(s,b,C.is?C:f),a&&(w.__m&&w.__m(e,i),a=!1),i=null}if(b){if(f=b=="template"&&t.content||t,i=b=="textarea"&&C.defaultValue!=null?null:i&&de.call(f.childNodes),!a&&i)for(v={},u=0;u<t.attributes.length;u++)v[(m=t.attributes[u]).name]=m.value;for(u in v)m=v[u],u=="dangerouslySetInnerHTML"?p=m:u=="children"||u in C||u=="value"&&"defaultValue"in C||u=="checked"&&"defaultChecked"in C||Q(t,u,null,m,s);for(u in C)m=C[u],u=="children"?_=m:u=="dangerouslySetInnerHTML"?d=m:u=="value"?y=m:u=="checked"?g=m:a&&typeof m!="function"||v[u]===m||Q(t,u,m,v[u],s);d?(a||p&&(d.__html==p.__html||d.__html==t.innerHTML)||(t.innerHTML=d.__html),e.__k=[]):(p&&(t.textContent=""),(b=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Vt.test(b))&&(s="http://www.w3.org/1999/xhtml"),Re(f,_,e,n,o,s,i,c,i?i[0]:n.__k&&H(n,0),a,l),i&&i.some(U)),a&&b!="textarea"||(u="value",b=="progress"&&y==null?t.removeAttribute(u):y==null||y===t[u]&&(b!="progress"||y)||Q(t,u,y,v[u],s),u="checked",g!=null&&g!=t[u]&&Q(t,u,g,v[u],s))}else v===C||a&&t.data==C||(t.data=C);return t}function he(t,e,n,o){try{typeof t=="function"?e?e.__x=t(e)||1:o&&(o=o.__c||o.__e)&&(e=o.__x)&&(o.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(s){w.__e(s,n)}}function ge(t,e,n){var o,s,i,c;if(w.unmount&&w.unmount(t),!(o=t.ref)||o.current&&o.current!=t.__e||he(o,null,e,t),o=t.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){w.__e(a,e)}o.__P=o.__n=null}if(o=t.__k)for(c=0;c<o.length;c++)o[c]&&ge(o[c],e,typeof t.type!="function"||n&&!t.props.__P);n||((o=t.__c)&&(o=o.__z)&&(s=te(o,i=[]))&&(o==t.__e&&i.some(U),U(s),U(o)),U(t.__e)),t.__e=t.__c=t.__=null}function Et(t,e,n){return this.constructor(t,n)}function We(t,e){var n,o,s,i;w.__&&w.__(t,e),e.nodeType==9&&(e=e.documentElement),o=(n=t&&32&t.__u)?null:e.__k,e.__k=G(P,{children:[t]}),s=[],i=[],me(e,e.__k,o||oe,oe,e.namespaceURI,o?null:e.firstChild?de.call(e.childNodes):null,s,o?o.__e:e.firstChild,n,i),He(s,e.__k,i),e.__k.props.children=null}w={__e:function(t,e,n,o){for(var s,i,c;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((c=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(t)),s.componentDidCatch&&(s.componentDidCatch(t,o||{}),c=1),c&&8&s.__g)return void(s.__g|=2)}catch(a){t=a}}throw ne=0,t}},Le=0,Ct=function(t){return t!=null&&t.constructor===J},ee.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=$({},this.state)),typeof t=="function"&&(t=t($({},n),this.props)),t&&($(n,t),this.__v&&(e&&this.__k.push(e),Ee(this)))},ee.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Ee(this))},ee.prototype.render=P,M=[],ne=0,De=function(t,e){return t.__v.__b-e.__v.__b},X=Symbol(),Me=/(PointerCapture)$|Capture$/i,pe=0,fe={},St=0;var Ye,E,je,ve=Object.is,re=0,Ze=[],ie=[],N=w,Be=N.__r,qe=N.diffed,ze=N.__c,Ge=N.unmount;function we(t){var e=Ye++;N.__h&&N.__h(E,e,re||t),re=0;var n=E.__H||(E.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function W(t){return re=1,At(nt,t)}function At(t,e,n){var o,s=we(2);return s.t=t,s.__c||(s.__=[n?n(e):nt(void 0,e),function(i){var c=(s.__N||s.__)[0],a=s.t(c,i);ve(c,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=E,E.__f||(E.__f=!0,E.shouldComponentUpdate=(o=E.shouldComponentUpdate,function(i,c,a){var l=this.__H;if(!l)return!0;var f=!1,u=this.props!=i;if(l.__.some(function(p){p.__N&&(f=!0,ve(p.__[0],p.__N[0])||(u=!0))}),o){var d=o.call(this,i,c,a);return f?d||u:d}return!f||u}))),s.__}function Qe(t,e){var n=we(4);!N.__s&&tt(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,E.__h.push(n))}function Xe(t){return re=5,O(function(){return{current:t}},[])}function O(t,e){var n=we(7);return tt(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function et(t){for(var e,n=[],o=function(){try{K(e)}catch(s){t?N.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},n.push(e))}};e=ie.shift();)o();ie=n}function Lt(){var t;do for(et(1);t=Ze.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(K),e.__h.some(ye),e.__h=[]}catch(n){e.__h=[],N.__e(n,t.__v)}}while(ie.length)}N.__k=et,N.__r=function(t){Be&&Be(t);var e=t.__c,n=e.__H;n&&(E==e?e.__h=[]:(n.__h.some(K),n.__h.some(ye)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),E=e,Ye=0},N.diffed=function(t){qe&&qe(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Ke(Ze.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),E=null},N.__c=function(t,e){e.some(function(n){try{n.__h.some(K),n.__h=n.__h.filter(function(o){return!o.__||ye(o)})}catch(o){n.__h=[function(){throw o}]}}),ze&&ze(t,e)},N.unmount=function(t){Ge&&Ge(t);var e,n,o=t.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Ke(ie.push(s))}else K(s)}catch(i){e=i}}),o.__H=void 0,e&&N.__e(e,o.__v))};var Je=typeof requestAnimationFrame=="function";function Dt(t){var e=function(){clearTimeout(n),Je&&cancelAnimationFrame(o),setTimeout(t)},n=setTimeout(e,35),o=Je&&requestAnimationFrame(e)}function Ke(t){t!=1&&je==N.requestAnimationFrame||((je=N.requestAnimationFrame)||Dt)(Lt)}function K(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function ye(t){t.__c=t.__()}function tt(t,e){return!t||t.length!=e.length||e.some(function(n,o){return!ve(n,t[o])})}function nt(t,e){return typeof e=="function"?e(t):e}var Mt=0,ot=0;function ae(t){if(++Mt%10==0&&Date.now()-ot>=50){ot=Date.now(),setTimeout(t,0);return}let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>{e.close(),t()},n.postMessage(void 0)}var j=class t{diff(e,n,o={}){let s;typeof o=="function"?(s=o,o={}):"callback"in o&&(s=o.callback);let i=this.castInput(e,o),c=this.castInput(n,o),a=this.removeEmpty(this.tokenize(i,o)),l=this.removeEmpty(this.tokenize(c,o));return this.diffWithOptionsObj(a,l,o,s)}diffWithOptionsObj(e,n,o,s){var i;let c=k=>{let S=[];for(let V=k;V;){let x=V.previousComponent;delete V.previousComponent,S.push(V),V=x}S.reverse(),_&&(S=this.expandDiscarded(S,_,o));let T=this.buildValues(S,n,e);if(T=this.postProcess(T,o),s){ae(function(){s(T)});return}else return T},a=1,l=e.length+n.length;o.maxEditLength!=null&&(l=Math.min(l,o.maxEditLength));let f=(i=o.timeout)!==null&&i!==void 0?i:1/0,u=Date.now()+f,d=e.map(k=>this.normalizeToken(k,o)),p=n.map(k=>this.normalizeToken(k,o)),_=this.buildDiscardPlan(e,n,d,p,o),m=_?_.discard.oldSkNorm:d,y=_?_.discard.newSkNorm:p,g=y.length,h=m.length;if(_&&(l-=_.discard.discardedOld+_.discard.discardedNew),l<0){s&&ae(function(){s(void 0)});return}let v={oldPos:-1,lastComponent:void 0},C=this.extractCommon(v,y,m,0,o);if(v.oldPos+1>=h&&C+1>=g)return c(v.lastComponent);let b=g+1,L=new Array(h+g+3);L[b]=v;let F=-1/0,R=1/0;v.oldPos+1>=h&&(R=-1),C+1>=g&&(F=1);let D=()=>{for(let k=Math.max(F,-a);k<=Math.min(R,a);k+=2){let S,T=L[b+k-1],V=L[b+k+1];T&&(L[b+k-1]=void 0);let x=V&&V.oldPos-k<g,z=T&&T.oldPos+1<h;if(!x&&!z){L[b+k]=void 0;continue}if(!z||x&&T.oldPos<V.oldPos?S=this.addToPath(V,!0,!1,0,o):S=this.addToPath(T,!1,!0,1,o),C=this.extractCommon(S,y,m,k,o),S.oldPos+1>=h&&C+1>=g)return c(S.lastComponent)||!0;L[b+k]=S,S.oldPos+1>=h&&(R=Math.min(R,k-1)),C+1>=g&&(F=Math.max(F,k+1))}a++};if(s)(function k(){ae(function(){if(a>l||Date.now()>u)return s(void 0);D()||k()})})();else for(;a<=l&&Date.now()<=u;){let k=D();if(k)return k}}addToPath(e,n,o,s,i){let c=e.lastComponent;return c&&!i.oneChangePerToken&&c.added===n&&c.removed===o?{oldPos:e.oldPos+s,lastComponent:{count:c.count+1,added:n,removed:o,previousComponent:c.previousComponent}}:{oldPos:e.oldPos+s,lastComponent:{count:1,added:n,removed:o,previousComponent:c}}}extractCommon(e,n,o,s,i){let c=n.length,a=o.length,l=e.oldPos,f=l-s,u=0;for(;f+1<c&&l+1<a&&this.equals(o[l+1],n[f+1],i);)f++,l++,u++,i.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return u&&!i.oneChangePerToken&&(e.lastComponent={count:u,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=l,f}equals(e,n,o){return o.comparator?o.comparator(e,n):e===n}normalizeToken(e,n){return n.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,n,o,s,i){if(i.comparator||this.equals!==t.prototype.equals)return;let c=Math.min(o.length,s.length),a=0;for(;a<c&&o[a]===s[a];)a++;let l=new Set;for(let _=a;_<o.length;_++)l.add(o[_]);let f=new Set;for(let _=a;_<s.length;_++)f.add(s[_]);function u(_,m){let y=[],g=[];for(let h=a;h<_.length;h++)!Number.isNaN(_[h])&&m.has(_[h])&&(y.push(_[h]),g.push(h));return{skNorm:y,skToOrig:g}}let d=u(o,f),p=u(s,l);return{prefixLen:a,discard:{oldSkNorm:d.skNorm,newSkNorm:p.skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:p.skToOrig,discardedOld:o.length-a-d.skNorm.length,discardedNew:s.length-a-p.skNorm.length}}}expandDiscarded(e,n,o){let{prefixLen:s,discard:i}=n,c=s+i.discardedOld+i.oldSkNorm.length,a=s+i.discardedNew+i.newSkNorm.length,l=[];function f(m,y,g){if(o.oneChangePerToken)for(let h=0;h<m;h++)l.push({added:y,removed:g,count:1});else m&&l.push({added:y,removed:g,count:m})}f(s,!1,!1);let u=0,d=0,p=s,_=s;for(let m of e)if(m.added)d+=m.count;else if(m.removed)u+=m.count;else{let y=0;for(let g=0;g<m.count;g++){let h=i.oldSkToOrig[u++],v=i.newSkToOrig[d++];(h!==p||v!==_)&&(f(y,!1,!1),y=0,f(h-p,!1,!0),f(v-_,!0,!1)),y++,p=h+1,_=v+1}f(y,!1,!1)}return f(c-p,!1,!0),f(a-_,!0,!1),l}removeEmpty(e){let n=[];for(let o=0;o<e.length;o++)e[o]&&n.push(e[o]);return n}castInput(e,n){return e}tokenize(e,n){return Array.from(e)}join(e){return e.join("")}postProcess(e,n){return e}get useLongestToken(){return!1}buildValues(e,n,o){let s=e.length,i=0,c=0,a=0;for(;i<s;i++){let l=e[i];if(l.removed)l.value=this.join(o.slice(a,a+l.count)),a+=l.count;else{if(!l.added&&this.useLongestToken){let f=n.slice(c,c+l.count);f=f.map(function(u,d){let p=o[a+d];return p.length>u.length?p:u}),l.value=this.join(f)}else l.value=this.join(n.slice(c,c+l.count));c+=l.count,l.added||(a+=l.count)}}return e}};var be=class extends j{constructor(){super(...arguments),this.tokenize=Ot}normalizeToken(e,n){return e=super.normalizeToken(e,n),n.ignoreWhitespace?(!n.newlineIsToken||!e.includes(`\n`))&&(e=e.trim()):n.ignoreNewlineAtEof&&!n.newlineIsToken&&e.endsWith(`\n`)&&(e=e.slice(0,-1)),e}},st=new be;function ke(t,e,n){return st.diff(t,e,n)}function Ot(t,e){if(e.stripTrailingCr&&(t=t.replace(/\\r\\n/g,`\n`)),e.newlineIsToken){let n=t.split(/(\\n|\\r\\n)/);return n[n.length-1]||n.pop(),n}return t.match(/.*?\\n|.+$/gs)||[]}var Ce=class extends j{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){return e}},rt=new Ce;function Se(t,e,n){return rt.diff(t,e,n)}var It=Symbol.for("pv"),Ft=0;function r(t,e,n,o,s,i){e||(e={});var c,a,l=e;if("ref"in l&&typeof t!="function")for(a in l={},e)a=="ref"?c=e[a]:l[a]=e[a];var f={type:t,props:l,key:n,ref:c,__k:null,__:null,__b:0,__e:null,__c:null,constructor:It,__v:--Ft,__i:-1,__u:0};return(s||i)&&(f.__source=s,f.__self=i),w.vnode&&w.vnode(f),f}var ct={maxEditLength:500},_t=(t,e)=>[{value:t,removed:!0,added:!1,count:1},{value:e,removed:!1,added:!0,count:1}],Rt=new Intl.Segmenter(void 0,{granularity:"word"});function it(t){let e=[];for(let{segment:n}of Rt.segment(t))e.push(e.at(-1)===" "?e.pop()+n:n);return e}var Ut=(t,e)=>Se(it(t),it(e),ct)?.map(n=>({...n,value:n.value.join("")}))??_t(t,e);function $t(t,e){let n=ke(`${t}\n`,`${e}\n`,ct)??_t(t,e);return n.flatMap((o,s)=>{let i=n[s+1];return o.added&&n[s-1]?.removed?[]:!o.removed||!i?.added?[o]:Ut(o.value,i.value)})}var at=(t,e)=>t.map(({value:n,added:o,removed:s})=>!o&&!s?n:o!==(e==="ins")?null:/^ \\S/.test(n)?[" ",r(e,{children:n.slice(1)})]:r(e,{children:n})),Ve=({label:t,text:e,children:n})=>r("div",{class:"side",children:[r("span",{class:"label",children:t}),e?r("p",{children:n??e}):r("p",{class:"muted",children:"nothing"})]});function Y({expected:t,actual:e,noun:n=""}){let o=O(()=>$t(t??e,e),[t,e]),s=n==="answer"?"compare":"compare code";return t===void 0||t===e?r("div",{class:s,children:r(Ve,{label:`Actual ${n}${t===void 0?"":", as expected"}`,text:e})}):r("div",{class:s,children:[r(Ve,{label:`Expected ${n}`,text:t,children:at(o,"del")}),r(Ve,{label:`Actual ${n}`,text:e,children:at(o,"ins")})]})}var ut={PASSED:["\\u2713","Passed"],FAILED:["\\u2715","Failed"],NOT_EVALUATED:["!","Not evaluated"],INFORMATIONAL:["i","Informational"],NOT_APPLICABLE:["\\u2013","Not applicable"]},B=t=>ut[t][1],I=({status:t})=>r("span",{class:"mark","data-status":t,role:"img","aria-label":B(t),title:B(t),children:ut[t][0]}),Te=({score:t})=>r("span",{class:"chip","data-status":t.status,children:[t.name," ",r("b",{children:t.text})]}),A=t=>t.toLocaleString("en-US",{maximumFractionDigits:3});var lt=({findings:t=[]})=>t.length===0?null:r("ul",{class:"findings",children:t.map(({kind:e,id:n,text:o,label:s,value:i,reason:c})=>r("li",{children:[r(I,{status:i<1?"FAILED":"PASSED"}),r("div",{children:[r("p",{children:[r("span",{class:"muted",children:[e," ",r("code",{children:n}),": ",s]}),r("br",{}),o]}),c&&r("blockquote",{children:c})]})]}))}),q=({title:t,text:e,open:n})=>e?r("details",{class:"fold",open:n,children:[r("summary",{children:t}),r("pre",{tabIndex:0,children:e})]}):null,Ht=({where:t,prompt:e,reason:n,expected:o,actual:s,findings:i})=>r("div",{class:"stack",children:[t&&r("p",{class:"muted clamp",children:e?`${t}: \\u201C${e}\\u201D`:t}),r("p",{children:n}),(s??o)!==void 0&&r(Y,{expected:o,actual:s??""}),r(lt,{findings:i})]}),ce=({blocker:t,subject:e})=>r("div",{class:"blocker stack","data-status":t.status,children:[r("p",{class:"spread",children:[r("b",{children:e?`${e}: ${t.headline}`:t.headline}),r("code",{class:"muted",children:t.place})]}),r("p",{children:t.message}),t.remedy&&r("p",{children:[r("b",{children:"To fix:"})," ",t.remedy]}),r(q,{title:"Details",text:t.detail}),t.exhibits.map(n=>r(Ht,{...n}))]}),xe=({scores:t})=>t.length===0?null:r("ul",{class:"scores",children:t.map(({name:e,status:n,text:o,reason:s,findings:i})=>r("li",{children:[r(I,{status:n}),r("div",{children:[r("p",{children:[e," ",r("b",{children:o})," ",r("span",{class:"muted",children:s})]}),r(lt,{findings:i})]})]}))});var Wt=({steps:t})=>r("details",{class:"fold",children:[r("summary",{children:["Steps and tool results (",t.length,")"]}),r("ol",{class:"steps",children:t.map(({author:e,kind:n,text:o})=>r("li",{children:[r("span",{class:"muted",children:[e," ",n]}),r("pre",{tabIndex:0,children:o})]}))})]}),jt=({turn:t,number:e})=>r("section",{class:"turn stack",children:[r("div",{class:"spread",children:[r("h4",{children:["Turn ",e]}),r("span",{class:"muted",children:t.timing})]}),r("p",{class:"user",children:[r("span",{class:"label",children:"User"}),t.user]}),(t.calls.expected||t.calls.actual)&&r(Y,{...t.calls,noun:"calls"}),r(Y,{...t.answer,noun:"answer"}),t.steps.length>0&&r(Wt,{steps:t.steps}),r(xe,{scores:t.scores})]}),ft=({run:t})=>r("div",{class:"stack",children:[t.turns.map((e,n)=>r(jt,{turn:e,number:n+1})),t.crash&&r("p",{class:"blocker","data-status":"NOT_EVALUATED",children:[r("b",{children:"The run ended here:"})," ",t.crash]}),t.scores.length>0&&r("section",{class:"turn stack",children:[r("h4",{children:"The run as a whole"}),r(xe,{scores:t.scores})]}),r(q,{title:"What the agent printed",text:t.printed,open:!!t.crash}),r(q,{title:"Final session state",text:t.state})]});function Bt({runs:t}){let e=t.findIndex(({status:i})=>i!=="PASSED"),[n,o]=W(Math.max(0,e)),s=t[n];return r(P,{children:[t.length>1&&r("div",{class:"choices",role:"group","aria-label":"Run",children:t.map(({status:i},c)=>r("button",{"aria-pressed":c===n,onClick:()=>o(c),children:[r(I,{status:i})," Run ",c+1]}))}),s&&r(ft,{run:s},n)]})}var qt=({view:t})=>r("div",{class:"body stack",children:[r("p",{class:"muted",children:["Eval set ",t.set," \\xB7 ",r("code",{children:t.place})]}),t.blockers.map(e=>r(ce,{blocker:e})),t.remarks.map(({kind:e,text:n})=>r("p",{children:[r("b",{children:[e,":"]})," ",n]})),(t.runs.length>1||t.runs.some(({turns:e})=>e.length>1))&&r("div",{class:"chips",children:t.metrics.map(e=>r(Te,{score:e}))}),t.plan&&r("p",{children:[r("b",{children:"The simulated user\'s plan:"})," ",t.plan]}),r(Bt,{runs:t.runs})]});function zt({metrics:t,status:e},n){return n?t.filter(({name:o})=>o===n):t.filter(o=>o.status===(e==="PASSED"?"PASSED":"FAILED"))}function pt({view:t,metric:e,startOpen:n}){let[o,s]=W(n),i=new Set(t.remarks.map(({kind:c})=>c).filter(c=>c!=="Caveat"));return r("details",{class:"case",open:o,onToggle:c=>s(c.currentTarget.open),children:[r("summary",{children:[r(I,{status:t.status}),r("span",{class:"name",children:t.name}),r("span",{class:"chips",children:[zt(t,e).map(c=>r(Te,{score:c})),t.causes.map(c=>r("span",{class:"chip","data-status":"NOT_EVALUATED",children:["cause ",r("b",{children:c})]})),[...i].map(c=>r("span",{class:"chip tag",children:c}))]}),r("span",{class:"time muted",children:t.duration})]}),o&&r(qt,{view:t})]})}var ue={search:"",status:"",cause:"",metric:""},Gt=["FAILED","NOT_EVALUATED","PASSED","INFORMATIONAL"];function ht(t){return typeof t=="string"?[t]:typeof t=="object"&&t!==null?Object.values(t).flatMap(ht):[]}var dt=new WeakMap;function Jt(t){let e=dt.get(t)??ht(t).join(`\n`).toLowerCase();return dt.set(t,e),e}var _e=(t,e)=>t.metrics.find(n=>n.name===e),Ne=({metric:t},e)=>(_e(e,t)??e).status;function mt(t){return!t||t.value===null?0:t.lowerIsBetter||t.status==="INFORMATIONAL"?-t.value:t.value}function gt(t,e){let n=e.search.toLowerCase().split(/\\s+/).filter(Boolean),o=s=>Gt.indexOf(Ne(e,s));return t.filter(s=>!e.metric||_e(s,e.metric)).filter(s=>!e.cause||s.causes.some(i=>i===e.cause)).filter(s=>n.every(i=>Jt(s).includes(i))).sort((s,i)=>o(s)-o(i)||mt(_e(s,e.metric))-mt(_e(i,e.metric)))}var Kt=100,Yt=["FAILED","NOT_EVALUATED","PASSED"];function Zt({filter:t,setFilter:e}){let n=Xe(null);return Qe(()=>{let o=s=>{s.key!=="/"||s.target===n.current||(s.preventDefault(),n.current?.focus())};return addEventListener("keydown",o),()=>removeEventListener("keydown",o)},[]),r("input",{ref:n,type:"search","aria-label":"Search","aria-keyshortcuts":"/",placeholder:"Search cases, calls, answers and reasons",value:t.search,onInput:o=>e({...t,search:o.currentTarget.value})})}var Qt={metric:t=>t.metrics.map(({name:e})=>e),cause:t=>t.causes};function vt({cases:t,filter:e,setFilter:n,field:o}){let s=O(()=>[...new Set(t.flatMap(Qt[o]))],[t,o]);return r("select",{"aria-label":`Filter by ${o}`,disabled:s.length===0,value:e[o],onChange:i=>n({...e,[o]:i.currentTarget.value}),children:[r("option",{value:"",children:["Any ",o]}),s.map(i=>r("option",{value:i,children:i}))]})}function Xt({matches:t,metric:e}){let[n,o]=W(Kt);return r(P,{children:[r("div",{class:"card",children:t.slice(0,n).map(s=>r(pt,{view:s,metric:e,startOpen:t.length===1},s.name))}),t.length>n&&r("button",{onClick:()=>o(n*2),children:["Show more (",A(t.length-n)," left)"]})]})}function yt(t){let{cases:e,filter:n,setFilter:o}=t,s=O(()=>gt(e,n),[e,n]),i=a=>s.filter(l=>!a||Ne(n,l)===a),c=i(n.status);return r("section",{class:"stack",id:"cases",children:[r("div",{class:"spread",children:[r("h2",{children:"Cases"}),r("span",{class:"muted",role:"status",children:[A(c.length)," of ",A(e.length),n.metric&&`, by ${n.metric}`]})]}),r("div",{class:"filters",children:[r(Zt,{...t}),r(vt,{...t,field:"metric"}),r(vt,{...t,field:"cause"})]}),r("div",{class:"choices",role:"group","aria-label":"Filter by status",children:["",...Yt].map(a=>r("button",{"aria-pressed":n.status===a,onClick:()=>o({...n,status:a}),children:[a?B(a):"All"," ",r("span",{class:"muted",children:A(i(a).length)})]}))}),c.length>0?r(Xt,{matches:c,metric:n.metric},JSON.stringify(n)):r("p",{class:"card empty",children:["No case matches. ",r("button",{onClick:()=>o(ue),children:"Clear the filters"})]})]})}var Pe=20,en=["FAILED","PASSED","INFORMATIONAL"];function tn(t){let e=new Map;for(let n of t.flatMap(({metrics:o})=>o)){let o=e.get(n.name)??[];o.push(n),e.set(n.name,o)}return[...e]}var Z=(t,e)=>t.filter(n=>n.status===e).length;function nn({scores:t}){let e=t.flatMap(({value:d})=>d??[]).sort((d,p)=>d-p);if(e.length===0)return r("span",{class:"plot muted",children:"No scores"});let[n,...o]=new Set(t.flatMap(d=>d.threshold??[])),s=Math.min(0,e[0],n??0),i=Math.max(1,e.at(-1),n??0),c=d=>(d-s)/(i-s),a=Array.from({length:Pe},(d,p)=>t.filter(({value:_})=>_!==null&&Math.min(Pe-1,Math.floor(c(_)*Pe))===p)),l=Math.max(...a.map(({length:d})=>d)),f=`Scores from ${A(e[0])} to ${A(e.at(-1))}`,u=n!==void 0&&o.length===0;return r(P,{children:[r("span",{class:"plot",role:"img","aria-label":f,title:f,children:[a.map(d=>r("span",{class:"bin",children:en.filter(p=>Z(d,p)>0).map(p=>r("span",{"data-status":p,style:{height:`${100*Z(d,p)/l}%`}}))})),u&&r("span",{class:"threshold",style:{left:`${100*c(n)}%`},"data-side":c(n)<.5?"right":"left",children:r("span",{children:["threshold ",n]})})]}),r("span",{class:"spread axis muted",children:[r("span",{children:A(s)}),r("span",{children:A(i)})]})]})}function on({scores:t}){let e=t.flatMap(({value:s})=>s??[]),n=e.reduce((s,i)=>s+i,0)/e.length,o=["FAILED","NOT_EVALUATED","PASSED"].filter(s=>Z(t,s)>0);return r("span",{class:"tally",children:[o.map(s=>r("span",{"data-status":s,children:[A(Z(t,s))," ",B(s).toLowerCase()]})),o.length===0&&r("span",{class:"muted",children:e.length>0&&`mean ${A(n)}`})]})}function wt({cases:t,chosen:e,choose:n}){let o=O(()=>tn(t).map(([s,i])=>({name:s,informs:Z(i,"INFORMATIONAL")===i.length,chart:[r(on,{scores:i}),r(nn,{scores:i})]})),[t]);return r("section",{class:"stack",children:[r("h2",{children:"Metrics"}),r("div",{class:"tiles",children:o.toSorted((s,i)=>Number(s.informs)-Number(i.informs)).map(({name:s,chart:i})=>r("button",{"aria-pressed":s===e,onClick:()=>n(s===e?"":s),children:[r("b",{children:s.split(/(?<=_)/).map(c=>[c,r("wbr",{})])}),i]}))})]})}var sn=12,rn={error:"FAILED",warning:"NOT_EVALUATED",notice:"INFORMATIONAL"},bt=({severity:t,place:e,message:n,detail:o})=>r("div",{class:"blocker stack","data-status":rn[t],children:[r("p",{children:[r("b",{children:t})," ",e&&r("code",{class:"muted",children:[e," "]}),n]}),r(q,{title:"Details",text:o,open:t==="error"})]}),an=({report:t})=>r("header",{children:[r(I,{status:t.verdict==="passed"?"PASSED":"FAILED"}),r("div",{children:[r("h1",{children:[t.title,": ",r("span",{children:t.detail})]}),r("p",{class:"muted",children:[r("code",{children:t.agent})," \\xB7 ",new Date(t.startedAt).toLocaleString()," \\xB7 ",t.duration]})]})]});function kt({report:t}){let{cases:e,problems:n,shared:o}=t,[s,i]=W(ue),c=n.filter(({severity:a})=>a!=="error");return r(P,{children:[r(an,{report:t}),r("div",{class:"stack",children:[n.map(a=>a.severity==="error"&&r(bt,{...a})),o.map(a=>r(ce,{...a})),t.review.map(({title:a,lines:l})=>r("details",{class:"card review",open:l.length<=sn,children:[r("summary",{children:a}),l.map(({label:f,text:u})=>r("p",{children:[r("b",{children:f}),u]}))]})),c.length>0&&r("details",{class:"fold stack",children:[r("summary",{children:["Warnings and notices (",c.length,")"]}),c.map(a=>r(bt,{...a}))]})]}),e.length>0&&r(P,{children:[r(wt,{cases:e,chosen:s.metric,choose:a=>i({...s,metric:a})}),r(yt,{cases:e,filter:s,setFilter:i})]})]})}var cn=JSON.parse(document.getElementById("report").textContent);We(Ie(kt,{report:cn}),document.querySelector("main"));})();\n';

// src/reporters/page/parts.css
var parts_default = ".tiles {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));\n  gap: 0.6rem;\n}\n.tiles > button {\n  display: flex;\n  flex-direction: column;\n  padding: 0.7rem 0.85rem 0.5rem;\n  border-radius: 8px;\n  font-size: 0.9rem;\n  text-align: left;\n}\n.tally {\n  display: flex;\n  flex: 1;\n  flex-wrap: wrap;\n  align-content: start;\n  gap: 0 0.7rem;\n  font-size: 0.85rem;\n}\n.tally [data-status] {\n  color: var(--tone);\n}\n.plot {\n  position: relative;\n  display: flex;\n  gap: 2px;\n  height: 2rem;\n  margin-top: 1.4rem;\n  border-bottom: 1px solid var(--line);\n}\n.bin {\n  display: flex;\n  flex: 1;\n  flex-direction: column-reverse;\n}\n.bin > span {\n  min-height: 2px;\n  background: var(--tone);\n}\n.threshold {\n  position: absolute;\n  inset-block: -1rem -3px;\n  border-left: 1px dashed var(--text);\n}\n.threshold > span {\n  position: absolute;\n  top: 0;\n  padding-inline: 0.3rem;\n  color: var(--muted);\n  font-size: 0.75rem;\n  line-height: 1;\n  white-space: nowrap;\n}\n.threshold[data-side='left'] > span {\n  right: 0;\n}\n.axis {\n  font-size: 0.75rem;\n}\n\n.filters,\n.choices,\n.chips {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.4rem;\n}\n.filters input {\n  flex: 1 1 20rem;\n}\n.filters select {\n  flex: 0 1 14rem;\n}\n.chip {\n  padding: 0.05rem 0.5rem;\n  border-radius: 6px;\n  background: var(--wash);\n  font-size: 0.82rem;\n}\n.chip b {\n  color: var(--tone);\n  white-space: nowrap;\n}\n.chip.tag {\n  box-shadow: inset 0 0 0 1px var(--line);\n  color: var(--muted);\n}\n.empty {\n  padding: 2rem;\n  text-align: center;\n}\n\n.case + .case {\n  border-top: 1px solid var(--line);\n}\n.case > summary {\n  display: grid;\n  grid-template-columns: auto minmax(0, 15rem) 1fr auto auto;\n  gap: 0.3rem 0.7rem;\n  align-items: baseline;\n  padding: 0.6rem 0.9rem;\n}\n.case > summary::after {\n  color: var(--muted);\n  content: '\u203A' / '';\n}\n.case[open] > summary::after {\n  rotate: 90deg;\n}\n.case > summary:hover {\n  background: color-mix(in srgb, var(--muted) 7%, transparent);\n}\n.name {\n  font-weight: 600;\n}\n.time {\n  font-size: 0.85rem;\n  white-space: nowrap;\n}\n.body {\n  padding: 0.4rem 0.9rem 1.1rem 2.75rem;\n}\n.blocker {\n  padding: 0.6rem 0.85rem;\n  border-left: 3px solid var(--tone);\n  border-radius: 0 6px 6px 0;\n  background: color-mix(in srgb, var(--tone) 6%, var(--card));\n}\n.review {\n  padding: 0.6rem 0.85rem;\n  overflow-wrap: anywhere;\n}\n.review > summary {\n  font-weight: 700;\n}\n.review > p {\n  margin: 0.2rem 0 0 1rem;\n}\n.review b {\n  color: var(--muted);\n  font-weight: 400;\n}\n.turn {\n  padding: 0.7rem 0.85rem;\n  border: 1px solid var(--line);\n  border-radius: 8px;\n}\n.user {\n  padding: 0.4rem 0.75rem;\n  border-radius: 6px;\n  background: var(--page);\n}\n.compare {\n  display: grid;\n  grid-auto-columns: 1fr;\n  grid-auto-flow: column;\n  gap: 0.4rem;\n}\n.side {\n  padding: 0.4rem 0.75rem;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--card);\n}\ndel,\nins {\n  border-radius: 2px;\n  font-weight: 600;\n  text-decoration: none;\n}\ndel {\n  background: color-mix(in srgb, var(--passed) 22%, transparent);\n}\nins {\n  background: color-mix(in srgb, var(--failed) 22%, transparent);\n}\n.scores > li,\n.findings > li {\n  display: flex;\n  gap: 0.5rem;\n  align-items: baseline;\n  margin-top: 0.3rem;\n}\n.scores,\n.steps {\n  font-size: 0.92rem;\n}\n\n@media (width < 44rem) {\n  main {\n    gap: 1.25rem;\n    padding: 1rem 0.6rem 3rem;\n  }\n  h1 {\n    font-size: 1.25rem;\n  }\n  .tiles {\n    display: flex;\n    overflow-x: auto;\n    padding: 3px;\n  }\n  .tiles > button {\n    flex: 0 0 14rem;\n  }\n  .filters input,\n  .filters select {\n    font-size: 16px;\n  }\n  .filters select {\n    flex: 1 1 8rem;\n  }\n  .case > summary {\n    grid-template-columns: auto 1fr auto auto;\n  }\n  .case > summary .chips {\n    grid-area: 2 / 2 / auto / -1;\n  }\n  .choices button {\n    padding-inline: 0.5rem;\n    font-size: 0.85rem;\n  }\n  .body {\n    padding: 0.4rem 0.6rem 0.8rem;\n  }\n  .compare {\n    grid-auto-flow: row;\n  }\n}\n";

// src/reporters/run-view.ts
var LONGEST_STEP = 1e4;
var attachmentOf = ({ inlineData, fileData }) => (inlineData ?? fileData) && `[${fileData?.fileUri ?? inlineData?.mimeType ?? "file"}]`;
var shownText = (content) => [getText(content), ...(content?.parts ?? []).map(attachmentOf)].filter(Boolean).join("\n");
function stepOf(part) {
  const { functionCall, functionResponse, executableCode, codeExecutionResult } = part;
  if (functionCall) return ["calls", formatCall(functionCall)];
  if (functionResponse)
    return [`gets from ${functionResponse.name}`, stringifyJson(functionResponse.response)];
  if (executableCode) return ["runs", executableCode.code];
  if (codeExecutionResult) return ["gets", codeExecutionResult.output];
  return [part.thought ? "thinks" : "says", part.text ?? attachmentOf(part)];
}
var stepsOf = ({ intermediateData }) => intermediateData.invocationEvents.flatMap(
  ({ author, content, nested }) => (content?.parts ?? []).map(stepOf).flatMap(
    ([kind, text2]) => text2 ? [{ author: nested ? `${author}, inside a tool,` : author, kind, text: clip(text2, LONGEST_STEP) }] : []
  )
);
var callsOf = (turn) => getAllToolCalls(withoutNestedEvents(turn).intermediateData).map(formatCall).join("\n");
var timingOf = ({ duration, modelDuration, toolDuration }) => Object.entries({ total: duration, model: modelDuration, tools: toolDuration }).flatMap(([part, seconds]) => seconds === void 0 ? [] : `${part} ${formatSeconds(seconds)}`).join(" \xB7 ");
function scoreView(metric, score) {
  const view = { name: metric.name, status: score.status, text: scoreText(score, barOfRun(metric)) };
  if (score.status === "NOT_APPLICABLE") return view;
  if (score.status === "NOT_EVALUATED") return { ...view, reason: score.fault.message };
  const parts = Object.entries(score.breakdown ?? {}).map(([name, value]) => `${name} ${formatScore(value)}`);
  return { ...view, reason: score.reason ?? (parts.join(", ") || void 0), findings: score.findings };
}
function runView({ metrics, expected }, { status, transcript, scores }) {
  const scored = metrics.flatMap((metric) => {
    const score = transcript.crash ? void 0 : scores[metric.name];
    return score ? [{ metric, score }] : [];
  });
  const turnView = (turn, index) => ({
    user: shownText(turn.userContent),
    timing: timingOf(turn),
    calls: { expected: expected[index] && callsOf(expected[index]), actual: callsOf(turn) },
    answer: {
      expected: shownText(expected[index]?.finalResponse) || void 0,
      actual: shownText(turn.finalResponse)
    },
    steps: stepsOf(turn),
    scores: scored.flatMap(({ metric, score }) => {
      const ofTurn = score.turns[index];
      return ofTurn && ofTurn.status !== "NOT_APPLICABLE" ? [scoreView(metric, ofTurn)] : [];
    })
  });
  const turns = transcript.turns.map(turnView);
  const isOwn = ({ name, reason }) => !turns.some(
    (turn) => turn.scores.some((told) => told.name === name && (!reason || told.reason === reason))
  );
  return {
    status,
    crash: transcript.crash?.message,
    turns,
    scores: scored.map(({ metric, score }) => scoreView(metric, score)).filter(isOwn),
    state: Object.keys(transcript.state ?? {}).length > 0 ? stringifyJson(transcript.state, 2) : void 0,
    printed: transcript.printed
  };
}

// src/reporters/report-view.ts
function blockerView(blocker) {
  const headline = headlineOf(blocker);
  if (blocker.kind === "failure") {
    return { status: "FAILED", headline, place: formatPlace(blocker.place), exhibits: blocker.exhibits };
  }
  const { message, remedy, detail, place } = blocker.fault;
  return {
    status: "NOT_EVALUATED",
    headline,
    place: place && formatPlace(place),
    message,
    remedy,
    detail,
    exhibits: []
  };
}
function caseView(result, nameOf) {
  const blockers = blockersOf(result);
  const seconds = secondsOfCase(result);
  return {
    name: nameOf(result),
    set: result.set.id,
    place: formatPlace(result.place),
    status: result.status,
    causes: [
      ...new Set(blockers.flatMap((blocker) => blocker.kind === "fault" ? blocker.fault.cause : []))
    ],
    duration: seconds > 0 ? formatSeconds(seconds) : void 0,
    metrics: metricsOf(result).map((metric) => ({
      name: metric.name,
      status: metric.score.status,
      text: scoreText(metric.score, metric),
      value: valueOf(metric.score),
      threshold: metric.threshold,
      lowerIsBetter: metric.lowerIsBetter
    })),
    blockers: blockers.map(blockerView),
    remarks: remarksOf(result),
    plan: result.scenario?.conversationPlan,
    runs: result.runs.map((run) => runView(result, run))
  };
}
function reportView(results) {
  const nameOf = caseNamer(results.cases);
  return {
    ...outcomeOf(results),
    verdict: results.verdict,
    agent: results.agent,
    startedAt: results.startedAt,
    duration: formatSeconds(results.seconds),
    problems: results.problems.map((problem) => ({
      ...problem,
      place: problem.place && formatPlace(problem.place)
    })),
    shared: whatBlocks(results).filter(({ cases }) => cases.length !== 1).flatMap(({ cases, blockers }) => {
      const subject = cases.length > 0 ? count(cases.length, "case") : "The run as a whole";
      return blockers.map((blocker) => ({ subject, blocker: blockerView(blocker) }));
    }),
    review: reviewBlocks(results).map(({ title, lines }) => ({
      title,
      lines: lines.map(({ label, text: text2 }) => ({ label, text: text2 }))
    })),
    cases: results.cases.map((result) => caseView(result, nameOf))
  };
}

// src/reporters/html.ts
var hashOf = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
var embed = (data) => JSON.stringify(
  data,
  (_, value) => typeof value === "string" ? printable(value) : value
).replaceAll("<", "\\u003c");
function renderHtml(results) {
  const view = reportView(results);
  const style = base_default + parts_default;
  const verdict = `${view.title}: ${view.detail}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(main_browser_default)}; style-src ${hashOf(style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${verdict} \xB7 adk-gate</title>
<style>${style}</style>
<noscript>${verdict}. The rest of this page needs JavaScript; summary.md does not.</noscript>
<main></main>
<script type="application/json" id="report">${embed(view)}</script>
<script>${main_browser_default}</script>
</html>
`;
}

// src/reporters/junit.ts
var LONGEST_MESSAGE = 1e3;
var text = (content) => printable(content).replaceAll("[[ATTACHMENT|", "[ [ATTACHMENT|");
function reasonOf(blocker) {
  if (blocker.kind === "fault") return `${headlineOf(blocker)}: ${blocker.fault.message}`;
  const [first] = blocker.exhibits;
  const comparison2 = first?.expected && `expected ${first.expected}, got ${first.actual || "nothing"}`;
  const why = first?.reason ?? first?.findings[0]?.reason ?? comparison2;
  return why ? `${headlineOf(blocker)}: ${why}` : headlineOf(blocker);
}
var explanationOf = (blocker) => [headlineOf(blocker), blocker.place && `at ${formatPlace(blocker.place)}`, blockerText(blocker)].filter(Boolean).join("\n");
function outcome(blockers) {
  const [first] = blockers;
  if (!first) return {};
  const element = {
    "@message": clip(oneLine(blockers.map(reasonOf).join(" | ")), LONGEST_MESSAGE),
    "@type": first.kind === "failure" ? oneLine(first.metric.name) : first.fault.cause,
    "#text": text(blockers.map(explanationOf).join("\n\n"))
  };
  return first.kind === "failure" ? { failure: element } : { error: element };
}
function testOfCase(result) {
  const properties = [
    ...metricsOf(result).map((metric) => ({ name: metric.name, value: scoreText(metric.score, metric) })),
    ...remarksOf(result).map((remark) => ({ name: remark.kind, value: remark.text }))
  ];
  return {
    "@name": oneLine(result.id),
    "@classname": oneLine(result.set.id),
    "@file": oneLine(result.place.file),
    "@line": result.place.line,
    "@time": secondsOfCase(result).toFixed(3),
    properties: {
      property: properties.map(({ name, value }) => ({ "@name": oneLine(name), "@value": oneLine(value) }))
    },
    ...outcome(blockersOf(result)),
    "system-out": text(result.runs.map(({ transcript }) => transcript.printed).join("")) || void 0
  };
}
var testOfProblem = ({ place, message, detail }) => ({
  "@name": place ? oneLine(formatPlace(place)) : "start",
  "@classname": "adk-gate",
  error: {
    "@message": clip(oneLine(message), LONGEST_MESSAGE),
    "@type": "input",
    "#text": text(detail ? `${message}
${detail}` : message)
  }
});
var testOfWeakening = (weakening) => ({
  "@name": "weakened gate",
  "@classname": "adk-gate",
  [weakening.findings.length > 0 ? "failure" : "error"]: {
    "@message": oneLine(blockingText(weakening)),
    "@type": "weakening",
    "#text": text([weakening.unreadable ?? [], weakening.findings.map(weakeningText)].flat().join("\n"))
  }
});
var counts = (tests) => ({
  "@tests": tests.length,
  "@failures": tests.filter((test) => test.failure).length,
  "@errors": tests.filter((test) => test.error).length
});
async function renderJunit(results) {
  const ofRun = [
    ...results.problems.filter(isError).map(testOfProblem),
    ...results.weakening?.blocks ? [testOfWeakening(results.weakening)] : [],
    ...results.faults.map((fault) => ({
      "@name": fault.cause,
      "@classname": "adk-gate",
      ...outcome([blockerOfRun(fault)])
    }))
  ];
  const suites = [
    { name: "adk-gate", tests: ofRun },
    ...bySet(results.cases).map(({ set, cases }) => ({
      name: oneLine(set.id),
      tests: cases.map(testOfCase)
    }))
  ].filter(({ tests }) => tests.length > 0);
  const testsuites = {
    "@name": "adk-gate",
    ...counts(suites.flatMap(({ tests }) => tests)),
    "@time": results.seconds.toFixed(3),
    testsuite: suites.map(({ name, tests }) => ({
      "@name": name,
      ...counts(tests),
      "@time": tests.reduce((sum, test) => sum + Number(test["@time"] ?? 0), 0).toFixed(3),
      "@timestamp": results.startedAt,
      testcase: tests
    }))
  };
  const { default: xml } = await import("./vendor/xmlbuilder.js");
  return `${xml.create({ testsuites }, { encoding: "UTF-8" }).end({ pretty: true })}
`;
}

// src/reporters/summary/markdown.ts
function fenceFor(text2, shortest) {
  const longest = (text2.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}
function span(text2) {
  if (!text2.trim()) return text2;
  const padding = text2.includes("`") ? " " : "";
  return fenceFor(text2, 1) + padding + text2 + padding + fenceFor(text2, 1);
}
var code = (text2) => oneLine(text2).split("|").map(span).join("&#124;");
var LIVE_ON_GITHUB = /@.|#\d|\bgh-\d|\b[\da-f]{7,40}\b|:\/\/|www\.|:[\w+-]+:|\$/i;
var escapeWord = (word) => word.replace(/[\\`*[\]<>&~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&").replace(/^([-+=:])|^(\d+)(?=[.)]$)/, "$2\\$1").replaceAll("|", "&#124;");
var prose = (text2) => printable(text2).split("\n").map((line) => oneLine(line).split(" ")).map(
  (words) => words.map((word) => LIVE_ON_GITHUB.test(word) ? code(word) : escapeWord(word)).join(" ")
).filter(Boolean).join("<br>");
function fenced(text2, language = "text") {
  const fence = fenceFor(text2, 3);
  return `${fence}${language}
${printable(text2)}
${fence}`;
}
var collapsed = (title, body) => `<details><summary>${title}</summary>

${body}

</details>`;
var listItem = (blocks) => `- ${blocks.replace(/\n(?!\n)/g, "\n  ")}`;
var tableRow = (cells) => `| ${cells.join(" | ")} |`;
var paragraphs = (blocks) => blocks.filter(Boolean).join("\n\n");

// src/reporters/summary/phrases.ts
var ICONS = { PASSED: "\u2705", FAILED: "\u274C", NOT_EVALUATED: "\u26A0\uFE0F" };
var LONGEST_TEXT = 600;
var LONGEST_LOG = 2e3;
var MOST_CASES_NAMED = 20;
var shortProse = (text2) => prose(clip(text2, LONGEST_TEXT));
var caseNames = (cases, nameOf) => listSome(
  cases.map((result) => code(clip(nameOf(result), 200))),
  MOST_CASES_NAMED
);
var log = (title, text2) => text2 && collapsed(title, fenced(clipStart(text2.trimEnd(), LONGEST_LOG)));

// src/reporters/summary/blocker-sections.ts
var GROUPS_IN_VIEW = 10;
var EXHIBITS_TO_TRY = [3, 1];
var GROUP_BYTES = 16e3;
var MOST_FINDINGS = 5;
var MOST_CASES_IN_HEADING = 3;
var CODE_COLUMNS = 90;
var at = (place) => place ? ` \xB7 ${code(formatPlace(place))}` : "";
var andMore = (items, shown, noun) => items.length > shown && `_And ${count(items.length - shown, `more ${noun}`)}, in \`report.html\`._`;
function comparison(exhibit) {
  const [expected, actual] = sidesOf(exhibit, LONGEST_TEXT);
  const side = (sign, label, text2) => hang(label, wrap(printable(text2), CODE_COLUMNS)).replace(/^/gm, sign);
  if (expected === void 0) return actual === void 0 ? void 0 : fenced(side("", "Actual: ", actual));
  const sides = [side("+ ", "Expected: ", expected), actual !== void 0 && side("- ", "Actual:   ", actual)];
  return fenced(sides.filter(Boolean).join("\n"), "diff");
}
var findingItem = ({ kind, id, label, text: text2, reason }) => `- **${prose(`${kind} ${id}: ${label}`)}**<br>${shortProse(text2)}${reason ? `<br>Reason: ${shortProse(reason)}` : ""}`;
function exhibitBlock(exhibit) {
  const { where, prompt, reason, findings } = exhibit;
  const scene = prompt ? `${where}: \u201C${prose(clip(oneLine(prompt), 160))}\u201D` : where;
  return paragraphs([
    [scene, reason && shortProse(reason)].filter(Boolean).join("<br>"),
    comparison(exhibit),
    findings.slice(0, MOST_FINDINGS).map(findingItem).join("\n"),
    andMore(findings, MOST_FINDINGS, "finding")
  ]);
}
function faultBlock(interruption) {
  const { fault, printed } = interruption;
  return paragraphs([
    `${prose(interruptionText(interruption))} (cause: **${fault.cause}**)${at(fault.place)}<br>${shortProse(fault.message)}`,
    `To fix: ${shortProse(fault.remedy)}`,
    log("Details", fault.detail),
    log("What the agent printed", printed)
  ]);
}
function blockerBlock(blocker, mostExhibits) {
  if (blocker.kind === "fault") return faultBlock(blocker);
  const { metric, exhibits, place } = blocker;
  return paragraphs([
    `${prose(metric.name)} **${prose(failureText(metric))}**${at(place)}`,
    ...exhibits.slice(0, mostExhibits).map(exhibitBlock),
    andMore(exhibits, mostExhibits, "failing turn")
  ]);
}
function groupHeading(cases, nameOf) {
  if (cases.length === 0) return `#### ${ICONS.FAILED} The run as a whole`;
  const icon = cases.every(({ status }) => status === "NOT_EVALUATED") ? ICONS.NOT_EVALUATED : ICONS.FAILED;
  if (cases.length <= MOST_CASES_IN_HEADING) return `#### ${icon} ${caseNames(cases, nameOf)}`;
  return `#### ${icon} ${count(cases.length, "case")}, for one reason

${caseNames(cases, nameOf)}`;
}
function groupBlock({ cases, blockers }, nameOf) {
  const showing = (mostExhibits) => paragraphs([
    groupHeading(cases, nameOf),
    ...blockers.map((blocker) => listItem(blockerBlock(blocker, mostExhibits)))
  ]);
  for (const mostExhibits of EXHIBITS_TO_TRY) {
    const block = showing(mostExhibits);
    if (Buffer.byteLength(block) <= GROUP_BYTES) return block;
  }
  return showing(0);
}
function blockerSections(results, nameOf) {
  const blocks = whatBlocks(results).map((group) => groupBlock(group, nameOf));
  return [
    {
      items: blocks.slice(0, GROUPS_IN_VIEW),
      noun: "explanation",
      priority: 1,
      frame: (items) => paragraphs(["### What blocks", ...items])
    },
    {
      items: blocks.slice(GROUPS_IN_VIEW),
      noun: "further explanation",
      priority: 3,
      frame: (items) => collapsed("<b>More that blocks</b>", paragraphs(items))
    }
  ];
}

// src/reporters/summary/change-sections.ts
var MOST_CASES_NAMED2 = 15;
var ICONS2 = {
  "newly failing": "\u274C",
  "newly passing": "\u2705",
  added: "\u2795",
  removed: "\u2796",
  "still failing": "\u{1F501}"
};
var TABLE_HEAD = [
  tableRow(["Mean per case", "Baseline \u2192 now", "Change", "Moved most"]),
  tableRow([":--", "--:", "--:", ":--"])
];
function changeSections(results) {
  const { baseline } = results;
  if (!baseline) return [];
  const nameOf = changeNamer(results);
  const named = (change) => code(clip(nameOf(change), 100));
  const cases = byKind(baseline).map(({ kind, changes }) => {
    const names = listSome(
      changes.map((change) => named(change) + changeNote(change)),
      MOST_CASES_NAMED2
    );
    return `- ${ICONS2[kind]} **${capitalized(kind)} (${changes.length.toLocaleString("en-US")})** \xB7 ${names}`;
  });
  const row = (metric) => tableRow([
    prose(metric.name),
    shiftText(metric).replaceAll(" ", "\xA0"),
    differenceText(metric),
    metric.moves.map(named).join(", ")
  ]);
  const moved = movedMetrics(baseline);
  const table2 = (rows) => [...TABLE_HEAD, ...rows].join("\n");
  return [
    {
      items: cases.length > 0 ? cases : ["No case changed its outcome."],
      noun: "change list",
      priority: 0,
      frame: (items) => `### Since the baseline of ${prose(baseline.startedAt.slice(0, 10))}

${items.join("\n")}`
    },
    {
      items: moved.map(row),
      noun: "score change",
      priority: 2,
      essential: true,
      // Time always moves a little, which by itself is no news.
      frame: (rows) => moved.some(isNews) ? table2(rows) : collapsed("Small changes in tokens and time", table2(rows))
    }
  ];
}
var NOTABLE_SHARE = 0.1;
var isNews = ({ informs, before, after }) => !informs || Math.abs(after - before) > NOTABLE_SHARE * before;

// src/reporters/summary/note-sections.ts
var LONGEST_PROBLEM = 2e3;
var MOST_UNTESTED_NAMED = 50;
var problemText = ({ place, message }) => `${place ? `${code(formatPlace(place))}: ` : ""}${prose(clip(message, LONGEST_PROBLEM))}`;
var errorSection = ({ problems }) => ({
  items: problems.filter(isError).map((problem) => paragraphs([`\u274C ${problemText(problem)}`, log("Details", problem.detail)])),
  noun: "error",
  priority: 0,
  frame: (items) => paragraphs(["### What to fix", ...items])
});
var coverageSection = (results) => ({
  items: coverageGaps(results).map(
    ({ label, names }) => `- **${label}** \xB7 ${listSome(names.map(code), MOST_UNTESTED_NAMED)}`
  ),
  noun: "coverage list",
  priority: 5,
  essential: true,
  frame: (items) => `### Not covered

${items.join("\n")}`
});
var remarkSection = ({ cases }, nameOf) => ({
  items: allRemarks(cases).map(
    ({ kind, text: text2, cases: about }) => `- **${kind}** \xB7 ${about.length > 0 ? `${caseNames(about, nameOf)} \xB7 ` : ""}${shortProse(text2)}`
  ),
  noun: "remark",
  priority: 5,
  essential: true,
  frame: (items) => `### Worth knowing

${items.join("\n")}`
});
var warningSection = ({ problems }) => ({
  items: problems.filter((problem) => !isError(problem)).map(
    (problem) => `- **${problem.severity === "warning" ? "Warning" : "Notice"}** \xB7 ${problemText(problem)}`
  ),
  noun: "warning",
  priority: 5,
  essential: true,
  frame: (items) => `### Warnings and notices

${items.join("\n")}`
});

// src/reporters/summary/score-sections.ts
function cell(metric) {
  if (!metric) return "\u2013";
  const text2 = scoreText(metric.score, metric).replaceAll(" ", "\xA0").replace("<", "&lt;");
  const { status } = metric.score;
  return status === "FAILED" || status === "NOT_EVALUATED" ? `${ICONS[status]}\xA0**${text2}**` : text2;
}
function table(cases, nameOf, gating, around) {
  const chosen = (result) => metricsOf(result).filter((metric) => isGating(metric) === gating);
  const skipped = (result) => gating ? result.skipped.map(({ metric }) => metric) : [];
  const columns = [
    ...new Set(cases.flatMap((result) => [...chosen(result).map(({ name }) => name), ...skipped(result)]))
  ];
  const row = (result) => tableRow([
    `${ICONS[result.status]}\xA0${caseNames([result], nameOf)}`,
    ...columns.map(
      (column) => skipped(result).includes(column) ? "skipped" : cell(chosen(result).find(({ name }) => name === column))
    )
  ]);
  const head = [tableRow(["Case", ...columns.map(prose)]), tableRow([":--", ...columns.map(() => "--:")])];
  return { items: cases.map(row), frame: (rows) => around([...head, ...rows].join("\n")) };
}
function scoreSections({ cases }, nameOf) {
  const blocking = cases.filter(({ status }) => status !== "PASSED");
  const passing = cases.filter(({ status }) => status === "PASSED");
  const measured = cases.filter((result) => !metricsOf(result).every(isGating));
  return [
    {
      ...table(blocking, nameOf, true, (text2) => `### Scores

${text2}`),
      noun: "score row",
      priority: 4,
      essential: true
    },
    {
      ...table(passing, nameOf, true, (text2) => collapsed(`${count(passing.length, "case")} passed`, text2)),
      noun: "passing case",
      priority: 6
    },
    {
      ...table(measured, nameOf, false, (text2) => collapsed("Measurements, which never block", text2)),
      noun: "measurement row",
      priority: 7
    }
  ];
}

// src/reporters/summary/section.ts
var SEPARATOR_BYTES = 2;
var ESSENTIAL_SHARE = 0.1;
var sizeOf = (text2) => Buffer.byteLength(text2) + SEPARATOR_BYTES;
function leftOutNote(leftOut) {
  const parts = leftOut.filter(({ number }) => number > 0).map(({ noun, number }) => count(number, noun));
  if (parts.length === 0) return "";
  return `> [!NOTE]
> Left out for lack of room: ${parts.join(", ")}. \`report.html\` in the output folder has everything.`;
}
function fit(head, sections, maxBytes) {
  const parts = sections.map((section) => ({ ...section, kept: /* @__PURE__ */ new Set() }));
  const longestNote = leftOutNote(parts.map(({ noun, items }) => ({ noun, number: items.length })));
  let room = maxBytes - sizeOf(head) - sizeOf(longestNote);
  if (room < 0) return sizeOf(head) <= maxBytes ? `${head}
` : "";
  function admit({ items, kept, frame }, allowance) {
    const floor = Math.max(0, room - allowance);
    const frameSize = sizeOf(frame([]));
    for (const [index, item] of items.entries()) {
      const cost = sizeOf(item) + (kept.size === 0 ? frameSize : 0);
      if (kept.has(index) || room - cost < floor) continue;
      kept.add(index);
      room -= cost;
    }
  }
  const byPriority = parts.toSorted((a, b) => a.priority - b.priority);
  for (const part of byPriority) if (part.essential) admit(part, maxBytes * ESSENTIAL_SHARE);
  for (const part of byPriority) {
    admit(part, room);
    if (part.kept.size < part.items.length) break;
  }
  const bodies = parts.map(
    ({ items, kept, frame }) => kept.size > 0 && frame(items.filter((_, index) => kept.has(index)))
  );
  const note = leftOutNote(parts.map(({ noun, items, kept }) => ({ noun, number: items.length - kept.size })));
  return `${paragraphs([head, ...bodies, note])}
`;
}

// src/reporters/summary/weakening-sections.ts
var FINDINGS_IN_VIEW = 15;
var MOST_CASES_NAMED3 = 5;
function findingItem2({ kind, message, place, cases }) {
  const names = listSome(
    cases.map((id) => code(clip(id, 100))),
    MOST_CASES_NAMED3
  );
  const facts = [`**${capitalized(kind)}**`, names, place?.line && code(formatPlace(place))];
  return `- ${facts.filter(Boolean).join(" \xB7 ")}<br>${shortProse(message)}`;
}
function weakeningSections({ weakening }) {
  if (!weakening) return [];
  const { base, findings, unreadable, blocks } = weakening;
  const icon = blocks ? "\u274C" : "\u26A0\uFE0F";
  const items = findings.map(findingItem2);
  const remedy = blocks && shortProse(blockingText(weakening));
  return [
    {
      items: unreadable ? [shortProse(unreadableText(weakening))] : [],
      noun: "note on the base",
      priority: 0,
      frame: (notes) => paragraphs([`### ${icon} Base not compared`, ...notes, items.length === 0 && remedy])
    },
    {
      items: items.slice(0, FINDINGS_IN_VIEW),
      noun: "weakening",
      priority: 1,
      essential: true,
      frame: (shown) => paragraphs([`### ${icon} The gate is weaker than at ${code(base)}`, remedy, shown.join("\n")])
    },
    {
      items: items.slice(FINDINGS_IN_VIEW),
      noun: "further weakening",
      priority: 2,
      frame: (shown) => collapsed("<b>More that weakens the gate</b>", shown.join("\n"))
    }
  ];
}

// src/reporters/summary.ts
var DEFAULT_MAX_BYTES = 1e6;
function headOf(results, { annotationsLeftOut = 0, runUrl }) {
  const { title, detail } = outcomeOf(results);
  const facts = [
    results.agent && `Agent ${code(clip(results.agent, 200))}`,
    formatSeconds(results.seconds),
    replayText(results, (folder) => code(clip(folder, 200))),
    results.weakening && isIntact(results.weakening) && `gate not weakened since ${code(results.weakening.base)}`,
    annotationsLeftOut > 0 && `${count(annotationsLeftOut, "annotation")} left out, past GitHub's limit`,
    runUrl && `[Run](${runUrl})`
  ];
  return paragraphs([
    `## ${results.verdict === "passed" ? "\u2705" : "\u274C"} ${title}: ${detail}`,
    facts.filter(Boolean).join(" \xB7 "),
    results.partial && `> [!WARNING]
> ${partialText(results.partial)}`
  ]);
}
function renderSummary(results, options = {}) {
  const nameOf = caseNamer(results.cases);
  const sections = [
    errorSection(results),
    ...changeSections(results),
    ...weakeningSections(results),
    ...blockerSections(results, nameOf),
    ...scoreSections(results, nameOf),
    coverageSection(results),
    remarkSection(results, nameOf),
    warningSection(results)
  ];
  return fit(headOf(results, options), sections, options.maxBytes ?? DEFAULT_MAX_BYTES);
}

// src/reporters/files.ts
var file = (name, render) => async (results) => [{ name, content: await render(results) }];
var URGENT_REPORTERS = [
  file("results.json", (results) => `${stringifyJson(results, 2)}
`),
  file("summary.md", renderSummary)
];
var OTHER_REPORTERS = [
  file("junit.xml", renderJunit),
  file("report.html", renderHtml),
  file("results.csv", renderCsv),
  adkResultFiles
];
async function reportFiles(results, reporters) {
  const files = await Promise.all(reporters.map(async (reporter) => reporter(results)));
  return files.flat();
}

// src/app/output-folder.ts
var JOURNAL = "unfinished-run.jsonl";
var LEDGER = ".reports.sha256";
var digestOf = (content) => createHash2("sha256").update(content).digest("hex");
var OutputFolder = class {
  path;
  constructor(path) {
    this.path = path;
    this.#writing(() => {
      const created = mkdirSync(path, { recursive: true });
      if (created && basename(path) === DEFAULT_OUTPUT_DIR) writeFileSync(join(path, ".gitignore"), "*\n");
      writeFileSync(join(path, JOURNAL), "");
    });
  }
  keep(result) {
    try {
      appendFileSync(join(this.path, JOURNAL), `${stringifyJson(result)}
`);
    } catch {
    }
  }
  /**
   * Takes the earlier verdict away, so that it cannot be read as this run's. Its results.json is kept, since a slip
   * in a path must not cost the conversations that `score` and `--only-failed` start from.
   */
  setAside() {
    const [current, kept] = [join(this.path, "results.json"), join(this.path, LAST_RUN)];
    this.#writing(() => {
      if (existsSync(current) && !existsSync(kept)) renameSync(current, kept);
      for (const path of [current, join(this.path, "summary.md")]) rmSync(path, { force: true });
      this.#removeEarlierReports();
    });
  }
  /** Writes results.json and the summary. All other reports go, so the folder never tells of two runs. */
  async saveVerdict(results) {
    const isError2 = results.verdict === "error";
    if (isError2) this.setAside();
    this.#write(await reportFiles(results, URGENT_REPORTERS));
    this.#writing(() => {
      for (const name of isError2 ? [JOURNAL] : [JOURNAL, LAST_RUN])
        rmSync(join(this.path, name), { force: true });
      this.#removeEarlierReports();
    });
  }
  /** `between` is awaited before each slower report, when any signal that has arrived is known. */
  async save(results, between) {
    await this.saveVerdict(results);
    for (const reporter of OTHER_REPORTERS) {
      await setImmediate();
      await between?.();
      const files = await reportFiles(results, [reporter]);
      const entries = files.map(({ name, content }) => `${digestOf(content)}  ${name}
`);
      this.#writing(() => appendFileSync(join(this.path, LEDGER), entries.join("")));
      this.#write(files);
    }
  }
  /** No earlier file is touched until every new one is whole. */
  #write(files) {
    const drafts = files.map(({ name, content }) => {
      const path = join(this.path, name);
      return { path, draft: `${path}.${process.pid}.tmp`, content };
    });
    try {
      this.#writing(() => {
        for (const { draft, content } of drafts) writeFileSync(draft, content);
        for (const { draft, path } of drafts) renameSync(draft, path);
      });
    } finally {
      for (const { draft } of drafts) rmSync(draft, { force: true });
    }
  }
  /** A file that has changed since we wrote it is no longer ours. */
  #removeEarlierReports() {
    const ledger = join(this.path, LEDGER);
    const entries = existsSync(ledger) ? readFileSync(ledger, "utf8") : "";
    for (const [, digest, name = ""] of entries.matchAll(/^(\w{64}) {2}([^/\\\n]+)$/gm)) {
      const path = join(this.path, name);
      if (statSync(path, { throwIfNoEntry: false })?.isFile() && digestOf(readFileSync(path)) === digest)
        rmSync(path);
    }
    rmSync(ledger, { force: true });
  }
  #writing(step) {
    try {
      step();
    } catch (error) {
      const remedy = 'Make room or allow writing there, or set "output-dir" to another folder.';
      throw InputError.of(`Results cannot be written to ${this.path} (${messageOf(error)}). ${remedy}`);
    }
  }
};

export {
  renderSummary,
  JOURNAL,
  OutputFolder
};
