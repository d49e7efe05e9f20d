import {
  readLabels
} from "./chunk-PSBP7UMC.js";
import {
  blockingSection,
  issueBulletin,
  namesIn,
  numbersIn,
  otherNumber,
  shuffled,
  spoilAnswer,
  withAnswer
} from "./chunk-5Y2Y5PK2.js";
import {
  openJudges,
  readSavedRuns,
  savedTranscript
} from "./chunk-2LCYANCN.js";
import {
  estimateOf
} from "./chunk-ENBHZH7K.js";
import {
  digestsOf,
  isJudged,
  judgeKey,
  judgedMetricsOf,
  judgedUsesIn,
  rubricsAt
} from "./chunk-CUQIXLSM.js";
import {
  Scorer,
  blindnessOf
} from "./chunk-VVMGKPSL.js";
import {
  checkMoney,
  openLimits,
  openServices
} from "./chunk-H6PKH4HZ.js";
import {
  errorRateText,
  percentOf,
  standingText
} from "./chunk-WABZDRL7.js";
import {
  makePlan,
  planLooseCases
} from "./chunk-R435K43X.js";
import {
  calibrationFileOf,
  readCalibrations,
  writeCalibrations
} from "./chunk-YZUMRROZ.js";
import {
  configBeside
} from "./chunk-37LRIESM.js";
import {
  secretsAround
} from "./chunk-ZFOSZISH.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import {
  toSessionInput
} from "./chunk-P34SLOSW.js";
import {
  readEnvironment
} from "./chunk-JS5V4P5G.js";
import {
  DEFAULT_MIN_AGREEMENT,
  DEFAULT_PARALLELISM
} from "./chunk-I6LUPWDT.js";
import {
  calibratedJudgeSchema
} from "./chunk-NBDPBDPF.js";
import {
  caseKey
} from "./chunk-YHIYA6ID.js";
import {
  METRICS,
  addUp,
  allSteps,
  answerOf,
  builtInMetric,
  chanceOfSoFew,
  formatDollars,
  historyOf,
  messageSteps,
  spendingSchema,
  spendingText,
  splitSentences,
  stepsOf,
  tallyOf,
  totalOf,
  withoutNoise
} from "./chunk-LNLC6BHV.js";
import {
  canonicalText,
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  Mask
} from "./chunk-LOYZPQOG.js";
import {
  digestOf
} from "./chunk-ZXSSYAQV.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  watchSaved
} from "./chunk-PIUKKHBM.js";
import {
  faultSchema,
  faultText,
  missingEvidence
} from "./chunk-4JJOY5XN.js";
import {
  InputError,
  collectProblems,
  formatPlace,
  identifier,
  openObject,
  placeSchema,
  stopOnErrors
} from "./chunk-I4S5G36R.js";
import {
  getAllToolResponses,
  getText,
  withoutNestedEvents
} from "./chunk-TVEOR53E.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  clip,
  count,
  jsonEquals,
  listSome,
  settle,
  stringifyJson
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/commands/calibrate/ask-judge.ts
import pLimit from "./vendor/p-limit.js";

// src/commands/calibrate/questions/question.ts
var narrowed = ({ evalCase, criterion }) => ({
  ...evalCase,
  criteria: [criterion]
});
function conversationKey({
  evalCase,
  transcript
}) {
  const { scenario } = evalCase;
  const said = scenario ? [scenario.startingPrompt, scenario.conversationPlan] : transcript.turns.map(messageSteps);
  return digestOf(canonicalText([historyOf(evalCase).flatMap(stepsOf), said]));
}

// src/commands/calibrate/ask-judge.ts
var NOT_ASKED = missingEvidence("The metric does not ask its judge about this turn.", "Remove the label.");
function verdictIn(score, turn, { rubric }, wasAsked) {
  const ofTurn = score.turns[turn] ?? score;
  if (ofTurn.status === "NOT_EVALUATED") return { fault: ofTurn.fault };
  if (ofTurn.status === "NOT_APPLICABLE" || !wasAsked) return { fault: NOT_ASKED };
  const { status, findings = [], reason = findings.map((one) => one.reason).join(" ") } = ofTurn;
  if (!rubric) return { verdict: status === "PASSED" ? "pass" : "fail", reason };
  const finding = findings.find(({ id }) => id === rubric.id);
  return { verdict: finding.value === 1 ? "pass" : "fail", reason: finding.reason };
}
async function askAll(questions, { scorer, models, services }) {
  const asked = await pLimit(services.options.parallelism ?? DEFAULT_PARALLELISM).map(
    questions,
    async (question) => {
      var _stack = [];
      try {
        const { evalCase, criterion, transcript, turn, rightVerdicts } = question;
        const tab = __using(_stack, await services.ledger.open(evalCase), true);
        const { scores } = await scorer.scoreWith({
          evalCase: narrowed(question),
          transcript,
          onlyTurn: turn,
          models: models.forRun(services.signal, { tab })
        });
        const score = scores[criterion.name];
        const hearings = rightVerdicts.map((right) => ({
          question,
          right,
          ...verdictIn(score, turn, right, tab.rows.length > 0)
        }));
        return { hearings, spent: tab.rows };
      } catch (_) {
        var _error = _, _hasError = true;
      } finally {
        var _promise = __callDispose(_stack, _error, _hasError);
        _promise && await _promise;
      }
    }
  );
  return {
    hearings: asked.flatMap(({ hearings }) => hearings),
    spent: addUp(asked.flatMap(({ spent }) => spent))
  };
}

// src/commands/calibrate/figures/agreement.ts
var MOST_WORTH_LABELLING = 2e3;
var SIGNIFICANT = 0.05;
var STEPS = 1e4;
var isWrong = ({ expected, verdict = expected }) => verdict !== expected;
var isNotRight = ({ expected, verdict }) => verdict !== expected;
var conversationsOf = (all, expected) => groupBy(
  all.filter((one) => one.expected === expected),
  ({ conversation }) => conversation
);
var shareOf = (conversations, counts) => conversations.length === 0 ? { value: 0, low: 0, high: 1 } : estimateOf(
  conversations.map((answers) => answers.map((one) => Number(counts(one)))),
  [0, 1]
);
function errorRateOf(conversations) {
  const answers = conversations.flat();
  return {
    answers: answers.length,
    conversations: conversations.length,
    wrong: answers.filter(isWrong).length,
    unscored: answers.filter(({ verdict }) => !verdict).length,
    low: Math.floor(shareOf(conversations, isWrong).low * STEPS) / STEPS,
    high: Math.ceil(shareOf(conversations, isNotRight).high * STEPS) / STEPS
  };
}
var agreementOf = (all) => ({
  bad: errorRateOf(conversationsOf(all, "fail")),
  good: errorRateOf(conversationsOf(all, "pass"))
});
var allowance = (floor) => withoutNoise(1 - floor);
function standingOf({ bad, good }, floor) {
  const [sides, most] = [[bad, good], allowance(floor)];
  if (sides.some(({ low }) => low > most)) return "not good enough";
  const errsOften = sides.some(({ wrong, answers }) => wrong > most * answers);
  if (sides.every(({ high }) => high <= most)) return errsOften ? "not good enough" : "good enough";
  const hangsOnUnscored = ({ wrong, unscored, answers, high }) => high > most && wrong <= most * answers && wrong + unscored > most * answers;
  return sides.some(hangsOnUnscored) ? "too many unscored" : "too few labels";
}
function conversationsNeeded(all, expected, floor) {
  const conversations = conversationsOf(all, expected);
  const { value, high } = shareOf(conversations, isNotRight);
  if (high <= allowance(floor)) return 0;
  for (let total = conversations.length + 1; total <= MOST_WORTH_LABELLING; total += Math.ceil(total / 100)) {
    const errors = Math.round(value * total);
    const foreseen = estimateOf(
      Array.from({ length: total }, (_, index) => [Number(index < errors)]),
      [0, 1]
    );
    if (foreseen.high <= allowance(floor) || foreseen.low > allowance(floor))
      return total - conversations.length;
  }
  return null;
}
function isLikeChance(all) {
  const scored = all.filter(({ verdict }) => verdict);
  const passesOf = (expected) => tallyOf(conversationsOf(scored, expected).map(([{ verdict }]) => verdict === "pass"));
  const tellsApart = (good2, bad2) => chanceOfSoFew([{ before: good2, now: bad2 }]).atMost <= SIGNIFICANT;
  const [good, bad] = [passesOf("pass"), passesOf("fail")];
  return !tellsApart(good, bad) && tellsApart({ ...good, passed: good.runs }, { ...bad, passed: 0 });
}

// src/commands/calibrate/figures/weigh-metric.ts
var disagreementOf = ({
  question: { basis, transcript, turn },
  right,
  reason,
  fault
}) => ({
  basis,
  place: right.place,
  turn,
  rubric: right.rubric?.id,
  answer: getText(transcript.turns[turn]?.finalResponse),
  note: right.note,
  expected: right.verdict,
  reason,
  fault
});
function weighMetric({ setup, ...judged }, hearings, minAgreement) {
  const compared = hearings.map((hearing) => ({
    ...hearing,
    conversation: conversationKey(hearing.question),
    expected: hearing.right.verdict
  }));
  const labelled = compared.filter(({ question }) => question.basis === "labels");
  const spoiled = compared.filter(({ question }) => question.basis === "spoilings");
  const [labels, spoilings] = [agreementOf(labelled), agreementOf(spoiled)];
  const rubrics = groupBy(
    labelled.filter(({ right }) => right.rubric),
    ({ right }) => right.rubric.text
  ).map((alike) => {
    const agreement = agreementOf(alike);
    return { ...alike[0].right.rubric, standing: standingOf(agreement, minAgreement), labels: agreement };
  });
  const covered = labelled.flatMap(
    ({ right, question }) => right.rubric ?? rubricsAt(question.evalCase, question.criterion, question.turn)
  );
  const ofConfig = labelled.slice(0, 1).flatMap(({ question }) => question.criterion.options.rubrics ?? []);
  const unlabelledRubrics = ofConfig.flatMap(
    ({ rubricId, rubricContent }) => covered.some(({ text }) => text === rubricContent.textProperty) ? [] : rubricId
  );
  const failingRubrics = rubrics.filter((one) => one.standing === "not good enough").map(({ id }) => id);
  const isRefuted = failingRubrics.length > 0 || standingOf(spoilings, minAgreement) === "not good enough";
  const byLabels = standingOf(labels, minAgreement);
  const isUnproven = byLabels === "good enough" && unlabelledRubrics.length > 0;
  const standing = isRefuted ? "not good enough" : isUnproven ? "too few labels" : byLabels;
  const needed = (expected) => conversationsNeeded(labelled, expected, minAgreement);
  return {
    ...judged,
    madeAt: (/* @__PURE__ */ new Date()).toISOString(),
    minAgreement,
    standing,
    failingRubrics,
    labels: labelled.length > 0 ? labels : void 0,
    spoilings: spoiled.length > 0 ? spoilings : void 0,
    setup: { ...setup, rubrics: digestsOf(covered) },
    rubrics,
    unlabelledRubrics,
    needed: standing === "too few labels" && !isUnproven ? { bad: needed("fail"), good: needed("pass") } : void 0,
    isLikeChance: isLikeChance(labelled),
    disagreements: hearings.filter(({ right, verdict }) => verdict !== right.verdict).map(disagreementOf)
  };
}

// src/commands/calibrate/figures/weigh-judges.ts
var OF_ONE_ANSWER = ["judge", "missing evidence"];
function whyCutShort(hearings) {
  const faults = hearings.flatMap(({ fault }) => fault ?? []);
  return faults.length === hearings.length ? faults[0] : faults.find(({ cause }) => !OF_ONE_ANSWER.includes(cause));
}
function weighJudge({ judgeModel, ofGate }, { hearings, spent }, cases, minAgreement) {
  const configured = judgedMetricsOf(cases, ofGate);
  const metrics = configured.map((judged) => {
    const { metric: name, place, model } = judged;
    const ours = hearings.filter(({ question }) => judgeKey(question.criterion) === judgeKey({ name, place }));
    const weighed = weighMetric({ ...judged, model: judgeModel ?? model }, ours, minAgreement);
    return { ...weighed, isConfigured: weighed.model === model };
  });
  const cutShortBy = whyCutShort(hearings);
  return {
    name: distinct(metrics.map(({ model }) => model)).join(" and "),
    isGoodEnough: metrics.every(({ standing }) => standing === "good enough"),
    cutShortBy,
    dollars: cutShortBy ? void 0 : totalOf(spent, "dollars"),
    metrics
  };
}
var cheapestOf = (judges) => judges.filter(({ isGoodEnough, dollars }) => isGoodEnough && dollars !== void 0).toSorted((a, b) => a.dollars - b.dollars)[0];
var meetFloor = (judges) => judges.some(({ isGoodEnough }) => isGoodEnough) && judges.flatMap(({ metrics }) => metrics).every(({ isConfigured, standing }) => !isConfigured || standing === "good enough");

// src/commands/calibrate/keep.ts
var recordOf = (found) => calibratedJudgeSchema.strip().parse(found);
var isSettled = ({ standing }) => standing === "good enough" || standing === "not good enough";
function whyWeaker(found, earlier) {
  if (isSettled(found)) return void 0;
  if (!found.labels && earlier.labels) return "this run has no labels for it";
  const { bad, good } = found.labels ?? found.spoilings;
  if (bad.unscored + good.unscored > 0) return "some answers went unscored this time";
  const isSameJudge = stringifyJson([found.setup, found.minAgreement]) === stringifyJson([earlier.setup, earlier.minAgreement]);
  return isSameJudge && earlier.labels && isSettled(earlier) ? "this run has too few labels to tell" : void 0;
}
function keepCalibrations(root, judges, mask, problems) {
  const measured = judges.flatMap(({ cutShortBy, metrics }) => cutShortBy ? [] : metrics).filter(({ labels, spoilings }) => labels ?? spoilings);
  function update(file, found) {
    const keyOf = ({ metric: metric2, model }) => `${metric2} by ${model}`;
    const records = new Map(readCalibrations(root, file)?.map((record) => [keyOf(record), record]));
    let hasNews = false;
    for (const record of found.map((one) => mask.freeTextIn(calibratedJudgeSchema, recordOf(one)))) {
      const earlier = records.get(keyOf(record));
      const why = earlier && whyWeaker(record, earlier);
      const message = `The last calibration of ${keyOf(record)} stays, since ${why}.`;
      if (why) problems.push({ severity: "notice", message, place: { file } });
      else records.set(keyOf(record), { ...record, labels: record.labels ?? earlier?.labels });
      hasNews ||= !why;
    }
    if (hasNews) writeCalibrations(root, file, [...records.values()]);
    return hasNews ? [file] : [];
  }
  return groupBy(measured, ({ place }) => place.file).flatMap(
    (found) => collectProblems(problems, () => update(calibrationFileOf(found[0].place.file), found)) ?? []
  );
}

// src/commands/calibrate/questions/label-cases.ts
import { dirname } from "node:path";
var blankCase = (file) => ({
  set: { id: "labels", file },
  id: "labelled",
  place: { file },
  turns: [],
  session: toSessionInput(),
  rubrics: []
});
function asksTheSame({ scenario, turns }, conversation) {
  if (scenario) return scenario.startingPrompt === conversation.scenario?.startingPrompt;
  return jsonEquals(
    turns.map(({ invocation }) => getText(invocation.userContent)),
    conversation.turns.map(({ userContent }) => getText(userContent))
  );
}
var holding = (planned, conversation, place) => ({
  ...planned,
  scenario: conversation.scenario,
  session: { ...planned.session, events: conversation.history },
  turns: (conversation.scenario ? [] : conversation.turns).map(({ userContent }, index) => ({
    invocation: conversation.expected[index] ?? {
      invocationId: "",
      userContent,
      intermediateData: { invocationEvents: [] }
    },
    calls: [],
    rubrics: planned.turns[index]?.rubrics ?? [],
    places: { turn: place, answer: place, calls: place }
  }))
});
function labelCases(setup, problems) {
  const { root, options } = setup;
  const folderOf = (file) => dirname(root.resolve(file));
  const plainBeside = memoize((file) => {
    if (options.config || configBeside(folderOf(file)))
      return planLooseCases([blankCase(file)], folderOf(file), setup, problems).cases[0];
    const message = 'No config says how these labels are judged. Set the option "config" to the one that the gate uses.';
    return void problems.push({ severity: "error", message, place: { file } });
  });
  const casesIn = memoize(
    (file) => new Map(makePlan([file], setup, []).cases.map((one) => [one.id, one]))
  );
  return ({ conversation, metric: metric2, place }) => {
    const { from } = conversation;
    const home = from && configBeside(folderOf(from.file)) ? from : place;
    const plain = plainBeside(home.file);
    if (!plain) return void 0;
    const own = from && casesIn(from.file).get(from.id);
    const isCurrent = Boolean(
      own && asksTheSame(own, conversation) && own.criteria.some(({ name }) => name === metric2)
    );
    return { evalCase: holding(isCurrent ? own : plain, conversation, place), isCurrent, plain };
  };
}

// src/commands/calibrate/questions/from-labels.ts
var JUDGED_NAMES = METRICS.filter(({ judging }) => judging).map(({ name }) => name);
var findRubric = (rubrics, { id, text }) => rubrics.find((one) => one.text === text) ?? rubrics.find((one) => one.id === id);
function withRubrics({ evalCase, isCurrent }, criterion, labels) {
  const type = builtInMetric(criterion)?.rubricType;
  if (!type) return evalCase;
  return labels.reduce((soFar, { rubric, askedWith = [], turn, place }) => {
    const known = rubricsAt(soFar, criterion, turn);
    const lacking = (isCurrent ? [rubric ?? []].flat() : askedWith).filter((one) => !findRubric(known, one));
    const added = lacking.map(({ id, text }) => ({
      rubricId: id,
      rubricContent: { textProperty: text },
      type,
      place
    }));
    return { ...soFar, rubrics: [...soFar.rubrics, ...added] };
  }, evalCase);
}
function questionOf(labels, planned, remark) {
  const [{ conversation, metric: metric2, turn }] = labels;
  const criterion = planned.evalCase.criteria.find((one) => one.name === metric2 && isJudged(one));
  if (!criterion) {
    const [message, severity] = JUDGED_NAMES.includes(metric2) ? [
      `Left out, since ${planned.evalCase.criteria.find(({ place }) => place)?.place?.file ?? "the config"} has no ${metric2}. Add it, or name another config.`,
      "warning"
    ] : [
      `"${metric2}" is none of adk-gate's judged metrics. ${suggestion(metric2, JUDGED_NAMES)}`,
      "error"
    ];
    for (const label of labels) remark(label, message, severity);
    return [];
  }
  const evalCase = withRubrics(planned, criterion, labels);
  const asked = rubricsAt(evalCase, criterion, turn);
  const rightVerdicts = labels.flatMap((label) => {
    const { verdict, note, place } = label;
    const rubric = label.rubric && findRubric(asked, label.rubric);
    if (label.rubric && !rubric) {
      remark(
        label,
        `Left out, since ${metric2} cannot be asked about a given rubric. Label the turn as a whole.`
      );
      return [];
    }
    if (rubric && rubric.text !== label.rubric?.text)
      remark(
        label,
        `The rubric "${rubric.id}" is judged in its new words. Label it again if its meaning has changed.`
      );
    return { verdict, rubric, note, place };
  });
  const transcript = { sessionId: "", turns: conversation.turns, printed: "" };
  return rightVerdicts.length > 0 ? [{ basis: "labels", evalCase, criterion, transcript, turn, rightVerdicts }] : [];
}
function questionsFromLabels(labels, setup, problems) {
  const remarks = [];
  const remark = ({ place }, message, severity = "warning") => remarks.push({ severity, message, place });
  const caseOf = labelCases(setup, problems);
  const contentOf = memoize((conversation) => digestOf(stringifyJson(conversation)));
  const turns = groupBy(
    labels,
    ({ conversation, metric: metric2, turn, place }) => [contentOf(conversation), metric2, turn, place.file].join(" ")
  ).flatMap((alike) => {
    const planned = caseOf(alike[0]);
    return planned ? { plain: planned.plain, questions: questionOf(alike, planned, remark) } : [];
  });
  for (const [first, ...others] of groupBy(remarks, ({ message }) => message)) {
    const more = others.length > 0 ? ` The same goes for ${count(others.length, "more label")}.` : "";
    problems.push({ ...first, message: first.message + more });
  }
  return {
    questions: turns.flatMap(({ questions }) => questions),
    plain: [...new Set(turns.map(({ plain }) => plain))]
  };
}

// src/commands/calibrate/questions/sure-answers.ts
var traffic = (turns) => stringifyJson(turns.flatMap(allSteps).filter((step) => !step.text));
function isSurelyWrong({ slip, change }, reference, turns) {
  if (slip === "wrong name") return traffic(turns).includes(change.from);
  if (slip === "negated answer") return splitSentences(reference).length === 1;
  if (slip === "refusal") return [...numbersIn(reference), ...namesIn(reference)].length > 0;
  return slip === "wrong number" || slip === "emptied answer";
}
function byReference({ evalCase, transcript }, turn, options) {
  const expected = evalCase.turns[turn]?.invocation;
  const reference = getText(expected?.finalResponse);
  const right = withAnswer(transcript, turn, reference);
  const isAllThatIsJudged = (one) => answerOf(one, options) === reference;
  if (!reference.trim() || ![expected, right.turns[turn]].every(isAllThatIsJudged)) return [];
  const wrong = spoilAnswer(right, turn).filter((spoiling) => isSurelyWrong(spoiling, reference, transcript.turns)).map((spoiling) => ({
    verdict: "fail",
    note: `the reference, spoiled (${spoiling.slip})`,
    transcript: spoiling.spoil()
  }));
  return [{ verdict: "pass", note: "the reference itself", transcript: right }, ...wrong];
}
function byResult({ transcript }, turn, options) {
  const silent = withAnswer(transcript, turn, "").turns[turn];
  const judgesAll = options.includeIntermediateResponsesInFinal || options.evaluateIntermediateNlResponses === true;
  if (answerOf(silent, { includeIntermediateResponsesInFinal: judgesAll })) return [];
  const { intermediateData, appDetails } = withoutNestedEvents(silent);
  const known = stringifyJson([transcript.turns.flatMap(allSteps), appDetails]);
  const results = getAllToolResponses(intermediateData);
  const quotes = results.filter(({ name }) => results.filter((other) => other.name === name).length === 1).flatMap(
    ({ name, response = {} }) => Object.entries(response).flatMap(([key, value]) => {
      const other = typeof value === "number" && otherNumber(String(value));
      if (!other || known.includes(other)) return [];
      const saying = (number) => withAnswer(transcript, turn, `The ${key} that ${name} returned is ${number}.`);
      return [[saying(stringifyJson(value)), saying(other)]];
    })
  );
  return quotes.slice(0, 1).flatMap(([right, wrong]) => [
    { verdict: "pass", note: "a number quoted from a tool's result", transcript: right },
    { verdict: "fail", note: "a number misquoted from a tool's result", transcript: wrong }
  ]);
}
function sureAnswers(run, turn, criterion) {
  const { compares, judging } = builtInMetric(criterion) ?? {};
  const options = criterion.options;
  if (compares === "answer") return byReference(run, turn, options);
  return judging?.checksGrounds ? byResult(run, turn, options) : [];
}

// src/commands/calibrate/questions/from-results.ts
var MOST_SPOILED_CASES = 30;
function questionsOn(evalCase, criterion, saved) {
  const [read] = saved.runsOf(evalCase);
  const transcript = savedTranscript(read?.(), evalCase, saved.carried.inventory);
  const run = { evalCase, transcript };
  if (transcript.crash || blindnessOf({ ...run, criterion })) return [];
  for (const turn of shuffled([...transcript.turns.keys()], (index) => `${evalCase.id} ${index}`)) {
    const questions = sureAnswers(run, turn, criterion).map(
      ({ transcript: made, ...right }) => {
        const rightVerdicts = [{ ...right, place: evalCase.place }];
        return { basis: "spoilings", evalCase, criterion, transcript: made, turn, rightVerdicts };
      }
    );
    if (questions.length > 0) return questions;
  }
  return [];
}
function questionsFromResults(saved, cases) {
  return judgedUsesIn(shuffled(cases, caseKey)).flatMap((alike) => {
    const sample = [];
    for (const { evalCase, criterion } of alike) {
      const questions = questionsOn(evalCase, criterion, saved);
      if (questions.length > 0 && sample.push(questions) === MOST_SPOILED_CASES) break;
    }
    return sample.flat();
  });
}

// src/commands/calibrate/questions/sort-files.ts
async function sortFiles(files, { root, spool }) {
  const labels = [];
  let saved;
  for (const file of files) {
    const read = await settle(readSavedRuns(root, file, spool));
    if ("error" in read) labels.push(file);
    else if (!saved) saved = read.result;
    else
      throw InputError.of(
        'Only one results file can be spoiled. Merge shards with "adk-gate report" first.',
        { file: root.show(file) }
      );
  }
  return { labels, saved };
}

// src/commands/calibrate/report/identifiers.ts
import * as z from "./vendor/zod.js";
var metric = calibratedJudgeSchema.extend({
  place: placeSchema,
  rubrics: z.array(openObject({ standing: identifier })),
  disagreements: z.array(
    openObject({ basis: identifier, expected: identifier, place: placeSchema, fault: faultSchema })
  )
});
var CALIBRATION_IDENTIFIERS = openObject({
  judges: z.array(openObject({ cutShortBy: faultSchema, metrics: z.array(metric) })),
  written: z.array(identifier),
  spent: z.array(spendingSchema)
});

// src/commands/calibrate/report/disagreements.ts
var MOST_IN_LOG = 10;
var quote = (text, length) => `"${clip(oneLine(text), length)}"`;
function entryOf(disagreement) {
  const { name, basis, place, turn, rubric, answer, note, expected, reason = "" } = disagreement;
  const sentences = [
    rubric && `Rubric: ${quote(rubric, 60)}`,
    `Answer${turn > 0 ? ` in turn ${turn + 1}` : ""}: ${quote(answer, 120)}`,
    note && (basis === "labels" ? `Note: ${quote(note, 160)}` : `It is ${note}.`),
    `Judge: ${quote(reason, 240)}`
  ];
  return {
    label: expected === "fail" ? "Bad, but passed" : "Good, but failed",
    names: [{ name }],
    text: sentences.filter(Boolean).join(" "),
    place
  };
}
var unscoredEntries = (all) => groupBy(
  all.filter(({ fault }) => fault),
  ({ name, basis, fault }) => `${name} ${basis} ${fault.message}`
).map((alike) => {
  const [{ name, basis, fault }] = alike;
  const names = alike.map(({ place }) => ({ name: formatPlace(place) }));
  return { label: `${name}, on ${basis}`, names, text: faultText(fault) };
});
function disagreementSections(rows) {
  const all = rows.flatMap(({ name, disagreements }) => disagreements.map((one) => ({ ...one, name })));
  const entriesOn = (basis) => all.filter((one) => one.basis === basis && !one.fault).toSorted((a, b) => Number(a.expected === "pass") - Number(b.expected === "pass")).map(entryOf);
  return [
    {
      title: ["Disagreements with the labels"],
      noun: "disagreement",
      role: "aside",
      mostInLog: MOST_IN_LOG,
      entries: entriesOn("labels")
    },
    {
      title: ["Errors on spoilings"],
      noun: "error",
      role: "aside",
      mostInLog: MOST_IN_LOG,
      entries: entriesOn("spoilings")
    },
    {
      title: ["Unscored, and so never counted as agreement"],
      noun: "cause",
      role: "aside",
      entries: unscoredEntries(all)
    }
  ];
}

// src/commands/calibrate/report/figures.ts
var LONGEST_RUBRIC = 40;
var MOST_NAMED = 5;
var COLUMNS = [{ title: "Metric" }, { title: "Bad answers passed" }, { title: "Good answers failed" }];
var cellsOf = ({ bad, good }) => [[errorRateText(bad)], [errorRateText(good)]];
var labelsSection = (rows) => ({
  title: ["Against the labels, with 95% intervals"],
  noun: "metric",
  role: "context",
  entries: [],
  table: {
    columns: [...COLUMNS, { title: "Standing" }],
    rows: rows.flatMap(({ name, labels, standing, rubrics }) => [
      ...labels ? [[[{ code: name }], ...cellsOf(labels), [standingText(standing)]]] : [],
      ...rubrics.map((one) => [
        ["rubric ", { code: clip(one.id, LONGEST_RUBRIC) }],
        ...cellsOf(one.labels),
        [standingText(one.standing)]
      ])
    ])
  }
});
var ABOUT_SPOILINGS = `adk-gate made right and plainly wrong answers from a fixed sample of at most ${MOST_SPOILED_CASES} saved cases, for the metrics where that can be done. They can show that a judge is not good enough, and never that it is.`;
function spoilingsSection(rows) {
  const cells = rows.flatMap(
    ({ name, spoilings }) => spoilings ? [[[{ code: name }], ...cellsOf(spoilings)]] : []
  );
  return {
    title: ["Against spoilings, which nobody labelled"],
    noun: "metric",
    role: "context",
    entries: cells.length > 0 ? [{ text: ABOUT_SPOILINGS }] : [],
    table: { columns: COLUMNS, rows: cells }
  };
}
function neededText({ bad, good }) {
  if (bad === null || good === null)
    return "The judge is so near the floor that it would take thousands of labels to tell.";
  const kinds = [
    bad > 0 && `${count(bad, "more conversation")} with a bad answer`,
    good > 0 && `${count(good, "more conversation")} with a good answer`
  ];
  return `If the judge goes on as it has, it takes labels on about ${kinds.filter(Boolean).join(" and ")} to tell.`;
}
function chanceText({ bad, good }) {
  const [goodScored, badScored] = [good.answers - good.unscored, bad.answers - bad.unscored];
  return `These labels do not show the judge to do better than chance: it passed ${goodScored - good.wrong} of ${goodScored} good answers, and ${bad.wrong} of ${badScored} bad ones.`;
}
function meaningOf(row) {
  const { name, place, standing, labels, spoilings, failingRubrics, needed, isLikeChance: isLikeChance2, minAgreement } = row;
  const isRefutedBy = (agreement) => agreement && standingOf(agreement, minAgreement) === "not good enough";
  const text = [
    isRefutedBy(labels) && "The judge disagrees with the labels more often than the floor allows.",
    isRefutedBy(spoilings) && "The judge is wrong on spoilings more often than the floor allows.",
    failingRubrics.length > 0 && `It is not good enough on ${listSome(failingRubrics, MOST_NAMED)}.`,
    row.unlabelledRubrics.length > 0 && `No label is about ${listSome(row.unlabelledRubrics, MOST_NAMED)}.`,
    labels && isLikeChance2 && chanceText(labels),
    standing === "too many unscored" && "The answers that went unscored could be enough to miss the floor.",
    labels && needed && neededText(needed)
  ].filter(Boolean).join(" ");
  const annotation = standing === "not good enough" ? { title: "Judge not good enough" } : void 0;
  return text ? [{ label: name, text, place, annotation }] : [];
}
function unlabelledEntry(rows) {
  const lacking = rows.filter(({ labels, needed }) => !labels && needed);
  const names = distinct(lacking.map(({ metric: metric2 }) => ({ name: metric2 })));
  return lacking.slice(0, 1).map(({ needed }) => ({ label: "No labels", names, text: neededText(needed) }));
}
var figureSections = (rows) => [
  labelsSection(rows),
  spoilingsSection(rows),
  {
    title: ["What that means"],
    noun: "metric",
    role: "context",
    entries: [...rows.flatMap(meaningOf), ...unlabelledEntry(rows)]
  }
];

// src/commands/calibrate/report/rows.ts
function rowsOf({ judges }) {
  const all = judges.flatMap(({ metrics }) => metrics);
  const isOneConfig = all.every(({ place }) => place.file === all[0].place.file);
  return all.map((one) => ({
    ...one,
    name: [one.metric, !isOneConfig && `in ${one.place.file}`, judges.length > 1 && `by ${one.model}`].filter(Boolean).join(" ")
  }));
}

// src/commands/calibrate/report/tell.ts
var MOST_NAMED2 = 3;
var WORST_FIRST = ["not good enough", "too many unscored", "too few labels", "good enough"];
function standingOfJudge({ metrics }) {
  const worst = WORST_FIRST.find((standing) => metrics.some((one) => one.standing === standing));
  const names = metrics.filter(({ standing }) => standing === worst).map(({ metric: metric2 }) => metric2);
  return `${standingText(worst)} on ${listSome(names, MOST_NAMED2)}`;
}
function titleOf({ judges, cheapest }) {
  if (judges.length === 1) return `${judges[0].name}: ${standingOfJudge(judges[0])}`;
  const good = judges.filter(({ isGoodEnough }) => isGoodEnough);
  if (good.length === 0) return `None of the ${judges.length} judges is shown to be good enough`;
  const unknown = good.filter(({ dollars }) => dollars === void 0).map(({ name }) => name);
  const atUnknownCost = `good enough at an unknown cost: ${unknown.join(", ")}`;
  if (!cheapest) return `No judge can be called the cheapest. Shown to be ${atUnknownCost}`;
  return unknown.length > 0 ? `${cheapest} is the cheapest judge with a known cost that is good enough. Also ${atUnknownCost}` : `${cheapest} is the cheapest judge that is good enough`;
}
var judgesSection = ({ judges }) => ({
  title: ["Judges"],
  noun: "judge",
  role: "context",
  entries: [],
  table: {
    columns: [{ title: "Judge" }, { title: "Cost", isNumeric: true }, { title: "Standing" }],
    rows: (judges.length > 1 ? judges : []).map((judge) => [
      [{ code: judge.name }],
      [judge.dollars === void 0 ? "unknown" : formatDollars(judge.dollars)],
      [standingOfJudge(judge)]
    ])
  }
});
function blockingSections({ judges, isMet, minAgreement }) {
  const who = judges.some(({ isGoodEnough }) => isGoodEnough) ? "The gate's own judge is not" : "No judge is";
  const shortfall = `${who} shown to agree on ${percentOf(minAgreement)} of the bad answers and of the good ones, for every judged metric.`;
  return [
    ...judges.flatMap(
      ({ name, cutShortBy: fault }) => fault ? blockingSection(
        `${name} was cut short`,
        `${faultText(fault)} Its last calibration stays.`,
        "NOT_EVALUATED"
      ) : []
    ),
    ...isMet === false ? [blockingSection('"min-agreement" is not met', shortfall, "FAILED")] : []
  ];
}
function tellCalibration(found) {
  const { minAgreement, spent, written } = found;
  const rows = rowsOf(found);
  const kept = {
    title: ["To commit"],
    noun: "file",
    role: "aside",
    entries: written.map((name) => ({ names: [{ name }], text: "A gate's report shows it from now on." }))
  };
  return {
    title: titleOf(found),
    facts: [`floor ${percentOf(minAgreement)}`, spendingText(spent) ?? count(0, "model call")],
    sections: [
      judgesSection(found),
      ...figureSections(rows),
      ...disagreementSections(rows),
      ...blockingSections(found),
      kept
    ]
  };
}

// src/commands/calibrate/calibrate.ts
var NOTHING_TO_ASK = "There is nothing to ask a judge: no label is for a judged metric of the config, and no saved answer has a spoiling that is sure to be wrong. Name the config that has the judge, or label some of its turns in report.html.";
var runCalibrate = (request, caller) => issueBulletin(
  {
    subject: "The calibration",
    dataFile: "calibration.json",
    find: (draft) => calibrate(request, draft, caller),
    identifiers: CALIBRATION_IDENTIFIERS,
    tell: tellCalibration
  },
  request,
  caller
);
async function calibrate(request, draft, caller) {
  var _stack = [];
  try {
    const { root, signal, audience } = caller;
    const { problems } = draft;
    const { minAgreement = DEFAULT_MIN_AGREEMENT } = request;
    const { labels, saved } = await sortFiles(request.files, caller);
    const origin = request.agent ? { agent: request.agent } : saved?.carried;
    const { config = saved?.scoredWith.config, judgeModel: ofRun = saved?.scoredWith.judgeModel } = request;
    const setup = {
      root,
      agentFolder: folderOfAgent(root, origin?.agent ?? "."),
      options: { ...request, config }
    };
    const env = readEnvironment(root, setup.agentFolder);
    const secrets = secretsAround(root, setup.agentFolder, env);
    draft.hide(secrets);
    const labelled = questionsFromLabels(readLabels(root, labels, problems), setup, problems);
    const savedCases = saved?.plan(setup, problems).cases ?? [];
    const questions = [...labelled.questions, ...saved ? questionsFromResults(saved, savedCases) : []];
    for (const { evalCase, transcript } of questions) watchSaved(secrets.forRun(evalCase), transcript);
    for (const config2 of distinct(questions.map(({ criterion }) => criterion.place.file)))
      collectProblems(problems, () => readCalibrations(root, calibrationFileOf(config2)));
    stopOnErrors(problems);
    if (questions.length === 0) throw InputError.of(NOTHING_TO_ASK);
    const cases = questions.map(narrowed);
    const limits = openLimits(audience, secrets, request);
    const services = __using(_stack, await openServices(setup, { env, secrets }, signal, problems, limits), true);
    const scorer = await Scorer.open([], services);
    const named = distinct(request.judgeModels?.filter(Boolean) ?? []);
    const candidates = await Promise.all(
      (named.length > 0 ? named : [ofRun]).map(async (judgeModel) => {
        const own = { ...services, options: { ...request, judgeModel } };
        problems.push(...await checkMoney(void 0, cases, own));
        return { judgeModel, models: await openJudges(origin, cases, own, problems) };
      })
    );
    stopOnErrors(problems);
    const message = `Asking ${count(candidates.length, "judge")} about ${count(questions.length, "answer")}.`;
    audience.delayed?.({ severity: "notice", message });
    const planned = [...cases, ...labelled.plain, ...savedCases];
    const judges = await Promise.all(
      candidates.map(
        async ({ judgeModel, models }) => weighJudge(
          { judgeModel, ofGate: ofRun },
          await askAll(questions, { scorer, models, services }),
          planned,
          minAgreement
        )
      )
    );
    secrets.noteData(
      judges.flatMap(({ metrics }) => metrics.flatMap((one) => one.disagreements.map(({ fault }) => fault)))
    );
    return {
      minAgreement,
      isMet: request.minAgreement === void 0 ? void 0 : meetFloor(judges),
      judges,
      cheapest: judges.length > 1 ? cheapestOf(judges)?.name : void 0,
      written: signal.aborted ? [] : keepCalibrations(root, judges, new Mask(secrets), problems),
      spent: services.ledger.rows
    };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

export {
  runCalibrate
};
