import {
  evaluateAgent
} from "./chunk-EZQKYLJR.js";
import "./chunk-X3PRXV3W.js";
import "./chunk-A7SRRP36.js";
import "./chunk-DU7AHFUZ.js";
import "./chunk-H5TOSSMO.js";
import "./chunk-EI5JJPG3.js";
import "./chunk-CUQIXLSM.js";
import "./chunk-PVQZ5ZNP.js";
import "./chunk-FUFHGW3U.js";
import {
  renderSections,
  report
} from "./chunk-3BNCJ6T3.js";
import "./chunk-34XXR7UU.js";
import {
  faultOfLostRuns,
  verdictsOf
} from "./chunk-XTAVZGPR.js";
import "./chunk-6MP4DL2H.js";
import "./chunk-DGRHGJWI.js";
import "./chunk-VVMGKPSL.js";
import {
  Draft
} from "./chunk-WQ2ADMY3.js";
import "./chunk-XDCRRPHS.js";
import "./chunk-EK6JAZ7D.js";
import "./chunk-573JF6RW.js";
import {
  whileLocked
} from "./chunk-H6PKH4HZ.js";
import "./chunk-QEWXFSRB.js";
import "./chunk-BAS67I5L.js";
import "./chunk-LJ7OS5DW.js";
import "./chunk-KAOP32HT.js";
import "./chunk-GMGESXUB.js";
import "./chunk-LCPZP7CV.js";
import "./chunk-6JNX6JCI.js";
import "./chunk-UO6XSB3C.js";
import "./chunk-WTQZ6GKU.js";
import "./chunk-RBB6LG6Q.js";
import {
  NOT_GUARDED_ALONE,
  TOO_SHORT
} from "./chunk-3SFKEFDZ.js";
import {
  caseNamer,
  refNamer
} from "./chunk-4B22L4LA.js";
import "./chunk-WABZDRL7.js";
import "./chunk-Q2Q3PUQB.js";
import "./chunk-FRMWQSL5.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-JJW4AQIW.js";
import "./chunk-GIRMUGPK.js";
import "./chunk-R435K43X.js";
import "./chunk-YZUMRROZ.js";
import {
  combiningOf,
  guardingOfMetric,
  outcomesOf,
  shareFalseAlarms,
  withoutExcuses
} from "./chunk-6VZ6AJXE.js";
import "./chunk-U5PCJQ3F.js";
import {
  USUAL_RECORD_NAME,
  readTrackRecord,
  rowKey,
  writeTrackRecord
} from "./chunk-37LRIESM.js";
import "./chunk-ZFOSZISH.js";
import "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import "./chunk-P34SLOSW.js";
import "./chunk-JS5V4P5G.js";
import "./chunk-NVH6INNC.js";
import {
  DEFAULT_MEASURED_RUNS
} from "./chunk-I6LUPWDT.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-NJEFH3IL.js";
import "./chunk-52JZU4FW.js";
import {
  caseKey,
  refKey,
  refOf
} from "./chunk-YHIYA6ID.js";
import "./chunk-3QT2SQOP.js";
import "./chunk-75IIMJOJ.js";
import {
  chanceOfSoFew,
  chanceOfSoMany,
  tallyOf,
  tallyText
} from "./chunk-LNLC6BHV.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";
import "./chunk-FYRELAWK.js";
import "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import "./chunk-ZXSSYAQV.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import "./chunk-PIUKKHBM.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-Q4ZTR7KJ.js";
import {
  problemsOf
} from "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import {
  InputError
} from "./chunk-I4S5G36R.js";
import "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  count,
  messageOf
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/commands/measure/caveats.ts
function caveatSections({ unmeasured, unlisted }, { cases, recordings }) {
  const nameOf = caseNamer(cases);
  const entries = groupBy(unlisted, ({ metric }) => metric).map((group) => ({
    label: group[0].metric,
    names: group.map(({ result, tally }) => ({ name: nameOf(result), note: `${tallyText(tally)} passed` })),
    text: "gate.track_record does not list this metric, so one failed run will block. Fix the cause, or list it."
  }));
  if (recordings?.replayed) {
    entries.unshift({
      label: "Replayed",
      text: `${count(recordings.replayed, "model call")} came from the recordings, so these are the rates of the day on which they were made. To measure the model as it is now, leave out "mode".`
    });
  }
  if (unmeasured.length > 0) {
    entries.unshift({
      label: "Not measured",
      names: unmeasured.map((result) => ({ name: nameOf(result) })),
      text: "Runs crashed or went unscored, so what was on record stays."
    });
  }
  return entries.length > 0 ? [{ title: ["Take note"], noun: "note", role: "context", warns: true, entries }] : [];
}

// src/commands/measure/measured.ts
function measuredIn({ cases }, results) {
  const planned = new Map(cases.map((evalCase) => [caseKey(evalCase), evalCase]));
  const measured = { rows: [], unlisted: [], unmeasured: [] };
  for (const result of results) {
    const evalCase = planned.get(caseKey(result));
    const { file, metrics } = evalCase.trackRecord;
    const runs = verdictsOf(evalCase, result.runs);
    if (faultOfLostRuns(runs, evalCase.repeats.maxCrashedRuns)) {
      measured.unmeasured.push(result);
      continue;
    }
    for (const { name: metric } of evalCase.criteria) {
      const tally = tallyOf(outcomesOf(metric, runs));
      const digest = metrics.find(({ name }) => name === metric)?.digest;
      if (digest && tally.runs > 0) {
        measured.rows.push({ file, evalSet: result.set.file, case: result.id, metric, ...tally, digest });
      } else if (tally.passed < tally.runs && combiningOf(evalCase, metric).mustPassEveryRun) {
        measured.unlisted.push({ result, metric, tally });
      }
    }
  }
  return measured;
}
function withNewRecords(cases, rows) {
  const measured = new Map(rows.map((row) => [rowKey(row), row]));
  return shareFalseAlarms(
    cases.map(({ trackRecord, ...evalCase }) => {
      const metrics = trackRecord?.metrics.map((metric) => {
        const key = rowKey({ evalSet: evalCase.set.file, case: evalCase.id, metric: metric.name });
        return { ...metric, record: measured.get(key) ?? metric.record };
      });
      return { ...evalCase, trackRecord: trackRecord && metrics && { ...trackRecord, metrics } };
    })
  );
}

// src/commands/measure/drift.ts
var UNLIKELY = { forCase: 0.01, forSuite: 0.025 };
var pairsOf = (drifts) => drifts.flatMap(({ before, now }) => before ? { before, now } : []);
function directionOf(pairs, level) {
  if (chanceOfSoFew(pairs).atMost <= level) return "Worse";
  return chanceOfSoMany(pairs) <= level ? "Better" : void 0;
}
var rateOf = (tallies) => `${Math.round(100 * sum(tallies.map(({ passed, runs }) => passed / runs)) / tallies.length)}%`;
function overall(drifts) {
  const rows = drifts.map(({ now: now2 }) => now2);
  const steady = rows.filter(({ passed, runs }) => passed === runs).length;
  const now = {
    label: "Now",
    text: `${rateOf(rows)} of the runs passed, and ${steady} of ${count(rows.length, "case")} always did.`
  };
  const pairs = pairsOf(drifts);
  if (pairs.length === 0) return [now];
  const direction = directionOf(pairs, UNLIKELY.forSuite);
  const [was, is] = [rateOf(pairs.map((pair) => pair.before)), rateOf(pairs.map((pair) => pair.now))];
  const verdict = direction ? `${direction.toLowerCase()} than chance explains` : "within chance";
  const text = `The ${count(pairs.length, "case")} on record went from ${was} to ${is}, which is ${verdict}.`;
  return [now, { label: "Drift", text }];
}
function listed(heading, drifts) {
  const names = drifts.map(({ name, before, now }) => ({
    name,
    note: [before, now].flatMap((tally) => tally ? tallyText(tally) : []).join(" \u2192 ")
  }));
  return names.length > 0 ? [{ ...heading, names }] : [];
}
function sectionOfMetric(drifts, guarding) {
  const whose = (test) => drifts.filter(test);
  const moved = (to) => whose((drift) => directionOf(pairsOf([drift]), UNLIKELY.forCase) === to);
  const isNews = ({ before, now }) => before ? before.passed * now.runs !== now.passed * before.runs : now.passed < now.runs;
  const worstFirst = (a, b) => a.now.passed / a.now.runs - b.now.passed / b.now.runs;
  return {
    title: ["Track record of ", { code: drifts[0].now.metric }],
    noun: "case",
    role: "context",
    entries: [
      ...overall(drifts),
      ...listed({ icon: "\u274C", label: "Worse than chance explains" }, moved("Worse")),
      ...listed({ icon: "\u{1F4C8}", label: "Better than chance explains" }, moved("Better")),
      ...listed(
        {
          icon: "\u{1F6A7}",
          label: "Never passes",
          text: "Such a case guards nothing. Fix it or its expectation."
        },
        whose(({ now }) => now.passed === 0 && guarding(now) !== "too short")
      ),
      ...listed(
        NOT_GUARDED_ALONE,
        whose(({ now }) => now.passed > 0 && guarding(now) === "with the suite")
      ),
      ...listed(
        TOO_SHORT,
        whose(({ now }) => guarding(now) === "too short")
      )
    ],
    table: {
      columns: [
        { title: "Case" },
        { title: "On record", isNumeric: true },
        { title: "Now", isNumeric: true }
      ],
      rows: whose(isNews).sort(worstFirst).map(({ name, before, now }) => [
        [{ code: name }],
        [before ? tallyText(before) : "\u2013"],
        [tallyText(now)]
      ])
    }
  };
}
function driftSections(rows, earlier, plan) {
  const nameOf = refNamer(plan.cases.map(refOf));
  const drifts = rows.map((now) => {
    const before = earlier.get(rowKey(now));
    const name = nameOf({ file: now.evalSet, id: now.case });
    return { name, now, before: before?.digest === now.digest ? before : void 0 };
  });
  const gate = new Map(withNewRecords(plan.cases, rows).map((evalCase) => [caseKey(evalCase), evalCase]));
  const guarding = ({ evalSet: file, case: id, metric }) => guardingOfMetric(gate.get(refKey({ file, id })), metric);
  return groupBy(drifts, ({ now }) => now.metric).map((group) => sectionOfMetric(group, guarding));
}

// src/commands/measure/update-records.ts
import { accessSync, constants, existsSync } from "node:fs";
function checkWritable(root, cases) {
  for (const file of new Set(cases.map(({ trackRecord }) => trackRecord.file))) {
    try {
      for (const path of foldersUpFrom(root.resolve(file)).filter(existsSync).slice(0, 1))
        accessSync(path, constants.W_OK);
    } catch (error) {
      throw InputError.of(`This file cannot be written (${messageOf(error)}). Allow writing there.`, { file });
    }
  }
}
function obsoleteIn(root, { cases, selectedFrom }) {
  const keys = new Set(cases.map(caseKey));
  const wholeSets = new Set(cases.map(({ set }) => set.file).filter((file) => !selectedFrom.includes(file)));
  return ({ evalSet: file, case: id }) => wholeSets.has(file) ? !keys.has(refKey({ file, id })) : !existsSync(root.resolve(file));
}
async function updateRecords(root, plan, measured) {
  const update = { files: [], earlier: /* @__PURE__ */ new Map(), errors: [] };
  const isObsolete = obsoleteIn(root, plan);
  for (const rows of groupBy(measured, ({ file }) => file)) {
    const { file } = rows[0];
    await whileLocked(root.resolve(file), () => {
      const all = readTrackRecord(root, file) ?? /* @__PURE__ */ new Map();
      for (const [key, row] of all) update.earlier.set(key, row);
      for (const row of rows) all.set(rowKey(row), row);
      writeTrackRecord(
        root,
        file,
        [...all.values()].filter((row) => !isObsolete(row))
      );
      update.files.push(file);
    }).catch((error) => update.errors.push(...problemsOf(error)));
  }
  return update;
}

// src/commands/measure/measure.ts
var DRIFT_FILE = "drift.md";
var listsMetrics = ({ trackRecord }) => Boolean(trackRecord?.metrics.length);
async function runMeasure(request, caller) {
  var _stack = [];
  try {
    const { root } = caller;
    const runs = request.numRuns ?? DEFAULT_MEASURED_RUNS;
    const draft = __using(_stack, new Draft(caller.spool, request));
    const message = '"run-on-base" is for the cases that block, and in "measure" none does. Leave it out, or use "eval".';
    if (request.runOnBase) draft.problems.push({ severity: "error", message });
    let plan = { cases: [], selectedFrom: [] };
    function toMeasure(ours, whole) {
      plan = whole;
      if (!whole.cases.some(listsMetrics)) throw nothingListed(whole);
      const cases = ours.filter(listsMetrics);
      checkWritable(root, cases);
      return cases.map((evalCase) => ({ ...withoutExcuses(evalCase), repeats: { ...evalCase.repeats, runs } }));
    }
    const results = await evaluateAgent(request, draft, caller, toMeasure).catch(
      (error) => draft.cutShort(error)
    );
    const measured = measuredIn(plan, results.cases);
    const { files, earlier, errors } = await updateRecords(root, plan, measured.rows);
    const sections = [...driftSections(measured.rows, earlier, plan), ...caveatSections(measured, results)];
    const conclusion = await report(results, draft.folder, caller);
    if (conclusion.outputDir && sections.length > 0) {
      await draft.folder?.saveReport({ name: DRIFT_FILE, content: [renderSections("Measured", sections)] }).catch((error) => errors.push(...problemsOf(error)));
    }
    return { ...conclusion, files, sections, errors, unmeasured: measured.unmeasured };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function nothingListed({ cases }) {
  const criteria = cases.flatMap((evalCase) => evalCase.criteria);
  const { name = "tool_trajectory_avg_score", place } = criteria.find(({ threshold }) => threshold !== null) ?? {};
  const setting = `"gate": {"track_record": {"file": "${USUAL_RECORD_NAME}", "metrics": ["${name}"]}}`;
  const config = place ? "the config" : "a test_config.json beside the eval sets";
  const message = `There is nothing to measure: gate.track_record lists no metric that can block these cases. List those whose failures may be excused, in ${config}: ${setting}`;
  return InputError.of(message, place && { file: place.file });
}
export {
  runMeasure
};
