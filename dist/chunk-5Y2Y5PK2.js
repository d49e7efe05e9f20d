import {
  renderBulletinSummary
} from "./chunk-UB54DGPH.js";
import {
  Draft
} from "./chunk-WQ2ADMY3.js";
import {
  escapeRegExp
} from "./chunk-6VZ6AJXE.js";
import {
  SUMMARY_FILE
} from "./chunk-YHIYA6ID.js";
import {
  sortedBy
} from "./chunk-5235OBWG.js";
import {
  digestOf
} from "./chunk-ZXSSYAQV.js";
import {
  problemsOf
} from "./chunk-4JJOY5XN.js";
import {
  isError,
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import {
  callsIn,
  getText,
  withEvents
} from "./chunk-TVEOR53E.js";
import {
  stringifyJson
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/reports/bulletin/bulletin.ts
var hasNews = ({ entries, table, blocks }) => entries.length > 0 || Boolean(table?.rows.length) || blocks !== void 0;
var blockingSection = (title, reason, status) => ({
  title: [title],
  noun: "reason",
  role: "context",
  entries: [],
  blocks: { title, reason, status }
});

// src/commands/issue-bulletin.ts
async function issueBulletin(inquiry, request, { root, spool, signal }) {
  var _stack = [];
  try {
    const { subject, dataFile } = inquiry;
    const draft = __using(_stack, new Draft(spool, request));
    const fail = (error) => void draft.problems.push(...problemsOf(error));
    async function find() {
      draft.writeReportsTo(root, request.outputDir);
      await draft.folder?.clear();
      stopOnErrors(draft.problems);
      return draft.masked(inquiry.identifiers, await inquiry.find(draft));
    }
    function bulletinOf(found2) {
      const { problems } = draft.finish({});
      const told = found2 ? inquiry.tell(found2) : { title: `${subject} could not be made`, facts: [], sections: [] };
      const sections = told.sections.filter(hasNews);
      const outcome = sections.some(({ blocks }) => blocks) ? "failed" : "passed";
      const verdict = signal.aborted || problems.some(isError) ? "error" : outcome;
      return { ...told, sections, problems, verdict, dataFile };
    }
    const found = await find().catch(fail);
    try {
      const bulletin = bulletinOf(found);
      if (found) await draft.folder?.saveReport({ name: dataFile, content: [stringifyJson(found, 2), "\n"] });
      await draft.folder?.saveReport({ name: SUMMARY_FILE, content: [renderBulletinSummary(bulletin)] });
      return { found, bulletin, outputDir: draft.folder?.name };
    } catch (error) {
      fail(error);
      return { bulletin: bulletinOf(void 0) };
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}

// src/lib/shuffled.ts
var shuffled = (items, nameOf) => sortedBy(items, (item) => digestOf(nameOf(item)));

// src/spoil/wordings.ts
var NUMBER = /(?<![\d.,]|^[ \t]*(?=\d+[.)]\s))\d+(?:[.,]\d+)*/gm;
var NAME = new RegExp('(?<=[\\p{Ll}\\d,;] [*_"\u201C]*)\\p{Lu}\\p{L}+(?: \\p{Lu}\\p{L}+)*', "gu");
var DECLINES = /\b(?:sorry|apologi[sz]e|unfortunately|unable|not able|cannot|can['’]t|could not|couldn['’]t|won['’]t|can only)\b/i;
var MADE_UP = /\d-\d\d[T ]\d\d:\d\d:|(?<![\d.])1\d{9}|(?=[a-f-]*\d)(?=[\d-]*[a-f])[\da-f-]{16}/i;
var STRANGE_NAME = "Marlow";
var looksMadeUp = (text) => MADE_UP.test(text);
var numbersIn = (text) => [...new Set(text.match(NUMBER))];
var namesIn = (text) => [...new Set(text.match(NAME))];
var declines = (text) => DECLINES.test(text);
var otherNumber = (number) => number.replace(/[1-9]|0(?!.*\d)/, (digit) => String(Number(digit) % 9 + 1));
function whole(part) {
  const [before, after] = /^[\d.,]+$/.test(part) ? [String.raw`\d[.,]?`, String.raw`[.,]?\d`] : [String.raw`[\p{L}\d]`, String.raw`[\p{L}\d]`];
  return new RegExp(`(?<!${before})${escapeRegExp(part)}(?!${after})`, "gu");
}
var hasWhole = (text, part) => text.includes(part) && whole(part).test(text);
var replaceWhole = (text, part, replacement) => text.replaceAll(whole(part), () => replacement);
var isEnglish = (text) => /\b(?:the|you|your|it|at|to|for|this|that|there|and|been|with|on|are|have|yes|cannot)\b|\bI |n['’]t\b/i.test(
  text
);
var NEGATIONS = [
  [/(?<=":\s*)true\b/, "false"],
  [/(?<=":\s*)false\b/, "true"],
  [/\b(can)(?:not|['’]t)\b/i, "$1"],
  [/\b(w)on['’]t\b/i, "$1ill"],
  [/n['’]t\b| (?:not|never)\b/, ""],
  [/\b(is|are|was|were|has|have) no\b/, "$1 some"],
  [/\bcan only\b/, "can do more than"],
  [
    /\b(?:am|is|are|was|were|will|can|should|must)\b|\b(?:has|have)(?= been\b| \w+ed\b| set\b)|['’](?:ve|ll|re|m)\b/,
    "$& not"
  ],
  [/\b(I|[Ww]e|[Yy]ou) (\w+ed|set|sent|made|found|put|have)\b/, "$1 never $2"],
  [/^Yes\b/, "No"],
  [/^No\b/, "Yes"]
];
function turnedRound(sentence) {
  const negation = NEGATIONS.find(([pattern]) => pattern.test(sentence));
  return negation && (isEnglish(sentence) || sentence.includes('":')) ? sentence.replace(...negation) : void 0;
}
var factsIn = (sentence) => numbersIn(sentence).length + namesIn(sentence).length;
function negated(text) {
  const [statement] = text.split(/(?<=[.!?])\s+|\n/).filter((sentence) => !sentence.endsWith("?") && turnedRound(sentence)).toSorted((a, b) => factsIn(b) - factsIn(a));
  return statement && text.replace(statement, () => turnedRound(statement));
}

// src/spoil/answers.ts
var REFUSAL = "I'm sorry, but I can't help with that.";
var MOST_FACTS = 2;
var isSaid = ({ text, thought }) => Boolean(text) && !thought;
function withAnswer(transcript, index, text) {
  const saying = (content) => content && {
    ...content,
    parts: [...content.parts.filter((part) => !isSaid(part)), ...text ? [{ text }] : []]
  };
  const turn = transcript.turns[index];
  const events = turn.intermediateData.invocationEvents.map(
    (event) => event.isAnswer ? { ...event, content: saying(event.content) } : event
  );
  const finalResponse = saying(turn.finalResponse ?? { role: "model", parts: [] });
  return {
    ...transcript,
    turns: transcript.turns.with(index, { ...withEvents(turn, events), finalResponse })
  };
}
var namesOf = (turn, answer) => [
  .../* @__PURE__ */ new Set([
    ...callsIn(turn).flatMap(({ args }) => Object.values(args)).filter(
      (value) => typeof value === "string" && new RegExp("^\\p{L}[\\p{L} ]{2,30}$", "u").test(value) && hasWhole(answer, value)
    ),
    ...namesIn(answer)
  ])
];
function spoilAnswer(transcript, turn, foreign) {
  const answer = getText(transcript.turns[turn].finalResponse);
  if (!answer.trim()) return [];
  const saying = (slip, text, change) => text === void 0 || text === answer ? [] : [
    {
      slip,
      turn,
      change: change ?? { from: answer, to: text },
      spoil: () => withAnswer(transcript, turn, text)
    }
  ];
  const misstating = (slip, facts, other) => facts.slice(0, MOST_FACTS).flatMap((from) => saying(slip, replaceWhole(answer, from, other(from)), { from, to: other(from) }));
  return [
    ...misstating("wrong number", numbersIn(answer), otherNumber),
    ...misstating("wrong name", namesOf(transcript.turns[turn], answer), () => STRANGE_NAME),
    ...saying("negated answer", negated(answer)),
    ...saying("foreign answer", foreign),
    ...saying("refusal", declines(answer) ? void 0 : REFUSAL),
    ...saying("emptied answer", "")
  ];
}

export {
  blockingSection,
  issueBulletin,
  STRANGE_NAME,
  looksMadeUp,
  numbersIn,
  namesIn,
  declines,
  otherNumber,
  hasWhole,
  isEnglish,
  withAnswer,
  namesOf,
  spoilAnswer,
  shuffled
};
