import {
  findResults,
  mergeResults
} from "./chunk-ND75UJQZ.js";
import {
  UNBOUNDED,
  deviationsFor,
  estimateOf,
  isRounding,
  largestSize,
  meanWithin,
  scaleOf,
  varianceOf
} from "./chunk-ENBHZH7K.js";
import {
  openAgentAtCommit
} from "./chunk-PVQZ5ZNP.js";
import {
  embeddable,
  expectationsOf,
  problemView,
  renderPage,
  report,
  runView
} from "./chunk-3BNCJ6T3.js";
import {
  endLiveRuns,
  headerOf,
  liveRuns,
  loadAgent
} from "./chunk-34XXR7UU.js";
import {
  checkPlan,
  decideCases,
  faultOfLostRuns,
  withAbstentionsUnscored
} from "./chunk-XTAVZGPR.js";
import {
  Draft,
  OutputFolder,
  SUMMARY_BYTES,
  code,
  collapsed,
  conclude,
  errorPart,
  fenced,
  fit,
  lazily,
  link,
  paragraphs,
  phrase,
  prose,
  shortProse,
  tablePart,
  tableRow,
  warningPart
} from "./chunk-WQ2ADMY3.js";
import {
  Scheduler,
  allFinished
} from "./chunk-EK6JAZ7D.js";
import {
  fileName,
  openAgent,
  openLimits,
  openModels,
  openServices,
  plannedModels
} from "./chunk-H6PKH4HZ.js";
import {
  findAgent
} from "./chunk-LJ7OS5DW.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import {
  caseNamer
} from "./chunk-4B22L4LA.js";
import {
  makePlan
} from "./chunk-R435K43X.js";
import {
  withoutExcuses
} from "./chunk-6VZ6AJXE.js";
import {
  variablesAround
} from "./chunk-ZFOSZISH.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import {
  Secrets
} from "./chunk-P34SLOSW.js";
import {
  readEnvironment
} from "./chunk-JS5V4P5G.js";
import {
  optionsOf
} from "./chunk-I6LUPWDT.js";
import {
  RESULTS_FILE,
  SUMMARY_FILE,
  caseKey,
  plainText,
  refKey
} from "./chunk-YHIYA6ID.js";
import {
  metricsOf
} from "./chunk-3QT2SQOP.js";
import {
  UNTOLD,
  amountText,
  barOfRun,
  builtInMetric,
  formatDollars,
  formatSeconds,
  gapsIn,
  invocationDuration,
  isGating,
  scoreText,
  tallyOf,
  tallyText,
  totalOf,
  valueOf
} from "./chunk-LNLC6BHV.js";
import {
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  mean,
  sum
} from "./chunk-NXGP77QA.js";
import {
  conductOf,
  problemsOf
} from "./chunk-4JJOY5XN.js";
import {
  InputError,
  collectProblems,
  isError,
  stopOnErrors,
  tidyProblems
} from "./chunk-I4S5G36R.js";
import {
  getText
} from "./chunk-TVEOR53E.js";
import {
  asSentence,
  clip,
  count,
  kebabCase,
  listSome
} from "./chunk-NUTUI7WN.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/commands/compare/comparison.ts
var COMPARISON_FORMAT_VERSION = 1;

// src/commands/compare/figures/disputes.ts
var shareOf = ({ passed, runs }) => passed / runs;
function widthOf(tallies) {
  const shares = tallies.map(shareOf);
  return Math.max(...shares) - Math.min(...shares);
}
function disputesAmong(cases, letters) {
  const disputes = cases.map(({ name, results }) => {
    const outcomes = results.map(({ runs }) => runs.map(({ status }) => status === "PASSED"));
    const tallies = outcomes.map(tallyOf);
    const best = Math.max(...tallies.map(shareOf));
    const sides = tallies.map((tally, variant) => ({
      ...tally,
      letter: letters[variant],
      result: results[variant],
      shown: outcomes[variant].indexOf(shareOf(tally) === best)
    }));
    return { name, sides };
  });
  return disputes.filter(({ sides }) => widthOf(sides) > 0).sort((a, b) => widthOf(b.sides) - widthOf(a.sides));
}

// src/commands/compare/figures/line-up.ts
function partsOf({ expected, scenario, metrics, runs }) {
  const deciding = metrics.filter(isGating);
  const parts = [
    ["inputs", runs[0]?.read().transcript.inputs],
    ["turns", expected.map((turn) => [getText(turn.userContent), conductOf(turn)])],
    ["plan", scenario?.conversationPlan],
    ["metrics", deciding.map(({ name }) => name).sort()],
    ...deciding.map((metric) => [`bar of ${metric.name}`, barOfRun(metric).threshold])
  ];
  return parts.filter(([, value]) => value !== void 0 && value !== null);
}
var areAlike = (results) => groupBy(results.flatMap(partsOf), ([part]) => part).every((values) => distinct(values).length === 1);
var judgesOf = ({ results }) => distinct((results.spent ?? []).flatMap(({ role, model }) => role === "judge" ? model : [])).sort();
var SCORE_AGAIN = 'Give them the same eval sets, config and judges with "adk-gate score", or run them again.';
function lineUp(entrants, areSaved) {
  const all = entrants.flatMap(({ results }) => results.cases);
  const nameOf = caseNamer(all);
  const cases = groupBy(all, caseKey).map((results) => ({ name: nameOf(results[0]), results }));
  if (!areSaved) return { paired: cases, leftOut: [] };
  const judges = distinct(entrants.map(judgesOf).filter((models) => models.length > 0));
  if (judges.length > 1) {
    const named = judges.map((models) => models.join(" and ")).join(", against ");
    throw InputError.of(`These results were scored by different judges: ${named}. ${SCORE_AGAIN}`);
  }
  const paired = new Set(
    cases.filter(({ results }) => results.length === entrants.length && areAlike(results))
  );
  if (cases.length > 0 && paired.size === 0) {
    const alike = "the same file, id, messages, expectations, metrics and thresholds";
    throw InputError.of(`No case has ${alike} in all of these results. ${SCORE_AGAIN}`);
  }
  return { paired: [...paired], leftOut: cases.filter((one) => !paired.has(one)).map(({ name }) => name) };
}

// src/commands/compare/statistics/holm.ts
function levelsOf(tests, errorRate) {
  const levels = /* @__PURE__ */ new Map();
  for (let open = tests, before = Infinity; open.length < before; ) {
    before = open.length;
    const whole = sum(open.map(({ weight }) => weight));
    for (const test of open) levels.set(test, errorRate * test.weight / whole);
    open = open.filter((test) => test.chance >= levels.get(test));
  }
  return tests.map((test) => levels.get(test));
}

// src/commands/compare/statistics/shortfall.ts
var LEAST_SIZE = 0.05;
var FOUR_IN_FIVE = 0.8416;
var MOST_MORE_RUNS = 100;
function casesNeeded({ size, variance, differing, step }, level) {
  const deviations = deviationsFor(level) * Math.sqrt(variance + size ** 2) + FOUR_IN_FIVE * Math.sqrt(variance);
  const fewest = Math.floor(Math.log2(2 / level)) + 1;
  return Math.max(
    (deviations / size) ** 2 + step / size,
    (fewest + FOUR_IN_FIVE * Math.sqrt(fewest * (1 - differing))) / differing
  );
}
function outlookOf(differences, size, scale) {
  const sizes = differences.map(Math.abs).filter((one) => one > 0);
  const typical = sizes.length > 0 ? sum(sizes.map((one) => one ** 2)) / sum(sizes) : scale;
  return {
    size,
    variance: Math.max(varianceOf(differences), size * (typical - size)),
    differing: Math.min(1, Math.max(sizes.length / differences.length, size / typical)),
    step: sizes.reduce((least, one) => Math.min(least, one), typical)
  };
}
function runsNeeded(cases, outlook, level) {
  const noiseAfter = (more) => mean(cases.map(({ noise, runs }) => noise / (runs + more)));
  const now = noiseAfter(0);
  if (now <= outlook.variance / 2) return void 0;
  const centre = mean(cases.map(({ difference }) => difference));
  const excesses = cases.map(({ difference, noise, runs }) => (difference - centre) ** 2 - noise / runs);
  const between = Math.max(0, outlook.variance - now) + Math.sqrt(varianceOf(excesses) / cases.length) / 2;
  const differing = Math.max(outlook.differing, mean(cases.map(({ noise }) => Number(noise > 0))));
  for (let more = 1; more <= MOST_MORE_RUNS; more++) {
    const later = { ...outlook, variance: between + noiseAfter(more), differing, step: 0 };
    if (casesNeeded(later, level) <= cases.length) return more;
  }
  return void 0;
}
function roundedUp(count2) {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(count2)) - 1);
  return Math.ceil(count2 / unit) * unit;
}
function shortfallOf(cases, observed, scale, level) {
  const size = Math.max(Math.abs(observed), LEAST_SIZE * scale);
  const outlook = outlookOf(
    cases.map(({ difference }) => difference),
    size,
    scale
  );
  const moreCases = roundedUp(Math.max(1, casesNeeded(outlook, level) - cases.length));
  const moreRuns = runsNeeded(cases, outlook, level);
  return { size, moreCases, ...moreRuns !== void 0 && { moreRuns } };
}

// src/commands/compare/statistics/sign-flip.ts
var STEPS = 120;
var NUDGE = 1e-6;
var FARTHEST = 7;
var LEAST_CHANCE = 1e-10;
var NEGLIGIBLE = 1e-14;
function chanceWithin(total, sizes, reach) {
  const counts = /* @__PURE__ */ new Map();
  for (const size of sizes) counts.set(size, (counts.get(size) ?? 0) + 1);
  const groups = [...counts].map(([size, count2]) => ({ size, count: count2 })).toSorted((a, b) => a.size - b.size);
  const period = 2 * reach + 1;
  const cosines = new Float64Array(period).map((_, turn) => Math.cos(2 * Math.PI * turn / period));
  let chance = 2 * total - 1;
  for (let wave = 1; wave <= reach; wave++) {
    let transform = 1;
    for (const { size, count: count2 } of groups) {
      const cosine = cosines[size * wave % period];
      transform *= count2 === 1 ? cosine : cosine ** count2;
      if (Math.abs(transform) < NEGLIGIBLE) break;
    }
    if (Math.abs(transform) < NEGLIGIBLE) continue;
    const angle = Math.PI * wave / period;
    chance += 2 * transform * Math.sin((2 * total - 1) * angle) / Math.sin(angle);
  }
  return chance / period;
}
function chanceOfSoFar(differences) {
  const largest = largestSize(differences);
  const differing = differences.filter((difference) => difference !== 0);
  const sizes = differing.map(
    (difference) => Math.max(1, Math.round(STEPS * Math.abs(difference) / largest + NUDGE))
  );
  const total = Math.sign(sum(differing)) * sum(sizes.map((size, index) => size * Math.sign(differing[index])));
  if (total <= 0) return 1;
  const deviation = Math.sqrt(sum(sizes.map((size) => size ** 2)));
  const reach = Math.min(sum(sizes), Math.ceil(FARTHEST * deviation));
  return total > reach ? LEAST_CHANCE : Math.max(LEAST_CHANCE, 1 - chanceWithin(total, sizes, reach));
}

// src/commands/compare/statistics/paired.ts
var FALSE_FINDINGS = 0.04;
function pair(firstRuns, otherRuns) {
  const runs = Math.min(firstRuns.length, otherRuns.length);
  const [first, other] = [firstRuns.slice(0, runs), otherRuns.slice(0, runs)];
  const difference = mean(other) - mean(first);
  return {
    difference: isRounding(difference, Math.max(largestSize(first), largestSize(other))) ? 0 : difference,
    runs,
    noise: varianceOf(first) + varianceOf(other)
  };
}
function awayFromZero({ value, low, high }, chance, level) {
  const nearest = value * (1 - deviationsFor(level) / deviationsFor(chance));
  return value > 0 ? { value, low: low > 0 ? low : nearest, high, outcome: "better" } : { value, low, high: high < 0 ? high : nearest, outcome: "worse" };
}
function decide({ first, other, range = UNBOUNDED }, cases, chance, level) {
  const scale = scaleOf([...first, ...other].map(largestSize), range);
  const width = range[1] - range[0];
  const estimate = meanWithin(differencesOf(cases), [-width, width], level, scale);
  if (chance < level) return awayFromZero(estimate, chance, level);
  return {
    value: estimate.value,
    low: Math.min(estimate.low, 0),
    high: Math.max(estimate.high, 0),
    outcome: "cannot tell",
    shortfall: shortfallOf(cases, estimate.value, scale, level)
  };
}
var differencesOf = (cases) => cases.map(({ difference }) => difference);
function pairedDifferences(contrasts) {
  const tests = contrasts.map(({ first, other, isPassRate }) => {
    const cases = first.map((runs, index) => pair(runs, other[index])).toSorted((a, b) => a.difference - b.difference || a.noise - b.noise || a.runs - b.runs);
    const weight = 1 / contrasts.filter((contrast) => contrast.isPassRate === isPassRate).length;
    return { cases, weight, chance: chanceOfSoFar(differencesOf(cases)) };
  });
  const levels = levelsOf(tests, FALSE_FINDINGS);
  return tests.map(({ cases, chance }, index) => decide(contrasts[index], cases, chance, levels[index]));
}

// src/commands/compare/figures/measures.ts
function samplesOf(table, valueIn) {
  return table[0].map((_, variant) => {
    const values = table.map((ofCase) => ofCase[variant].map(valueIn));
    return values.flat().includes(null) ? void 0 : values;
  });
}
var passRateOf = (table) => ({
  range: [0, 1],
  betterIs: "higher",
  samples: samplesOf(table, ({ passed }) => Number(passed))
});
function goodWay(scores) {
  const passesOn = (side) => scores.every(
    ({ isPass, value, threshold }) => value !== null && threshold !== null && isPass === side * (value - threshold) >= 0
  );
  if (passesOn(1)) return "higher";
  return passesOn(-1) ? "lower" : void 0;
}
function metricMeasures(cases, table) {
  const uses = cases.flatMap(
    ({ results }, at) => results[0].metrics.filter(({ name }) => results.every(({ metrics }) => metrics.some((other) => other.name === name))).filter((metric) => isGating(metric) || metric.name !== invocationDuration.name).map((metric) => ({ name: metric.name, threshold: barOfRun(metric).threshold, facts: table[at] }))
  );
  return groupBy(uses, ({ name }) => name).map((ofMetric) => {
    const [{ name }] = ofMetric;
    const own = ofMetric.map(({ facts }) => facts);
    const { unit, range } = builtInMetric({ name }) ?? {};
    const valueIn = (run) => run.scores.get(name)?.value ?? null;
    const scores = ofMetric.flatMap(
      ({ facts, threshold }) => facts.flat().map((run) => {
        const status = run.scores.get(name)?.status;
        return {
          informs: status === "INFORMATIONAL",
          isPass: status === "PASSED",
          value: valueIn(run),
          threshold
        };
      })
    );
    const fits = range && scores.every(({ value }) => value === null || range[0] <= value && value <= range[1]);
    const measure = {
      metric: { name, unit },
      range: fits ? range : void 0,
      samples: samplesOf(own, valueIn)
    };
    if (unit || scores.some(({ informs }) => informs)) return measure;
    const betterIs = goodWay(scores) ?? (fits && !measure.samples.includes(void 0) ? "higher" : void 0);
    if (betterIs) return { ...measure, betterIs };
    const passes = samplesOf(own, (run) => Number(run.scores.get(name)?.status === "PASSED"));
    return { metric: { name, isShare: true }, range: [0, 1], betterIs: "higher", samples: passes };
  });
}

// src/commands/compare/figures/per-run.ts
var percentile = (sorted, share) => sorted[Math.ceil(share * sorted.length) - 1];
function perRunOf(cases) {
  function known(amount2) {
    const values = cases.map((runs) => runs.flatMap((run) => run[amount2] ?? []));
    return values.every(({ length }, at) => length === cases[at].length) ? values : void 0;
  }
  const [dollars, tokens] = [known("dollars"), known("tokens")].map(
    (values) => values && mean(values.map(mean))
  );
  const times = known("seconds")?.flat().sort((a, b) => a - b);
  return {
    dollars,
    tokens,
    seconds: times && { median: percentile(times, 0.5), p95: percentile(times, 0.95) }
  };
}

// src/commands/compare/figures/run-facts.ts
function factsOf(run) {
  const { scores, spent, transcript } = run.read();
  const ofAgent = spent?.filter(({ role }) => role === "agent");
  const isTimed = transcript.turns.every(({ duration }) => duration !== void 0);
  return {
    passed: run.status === "PASSED",
    scores: new Map(
      Object.entries(scores).map(([name, score]) => [name, { status: score.status, value: valueOf(score) }])
    ),
    dollars: ofAgent && totalOf(ofAgent, "dollars"),
    tokens: ofAgent && totalOf(ofAgent, "tokens"),
    seconds: isTimed && !ofAgent?.some(({ replayed }) => replayed) ? run.seconds : void 0
  };
}

// src/commands/compare/figures/rankings.ts
var OPPOSITE = { better: "worse", worse: "better", "cannot tell": "cannot tell" };
function differencesOf2(measures) {
  const contrasts = measures.flatMap(
    ({ metric, range, betterIs, samples: [first, ...others] }) => others.flatMap(
      (other) => betterIs && first && other ? { first, other, range, betterIs, isPassRate: !metric } : []
    )
  );
  return new Map(
    pairedDifferences(contrasts).map((found, at) => {
      const { other, betterIs } = contrasts[at];
      return [other, betterIs === "higher" ? found : { ...found, outcome: OPPOSITE[found.outcome] }];
    })
  );
}
function rankingsOf(cases) {
  if (cases.length === 0) return [];
  const table = cases.map(({ results }) => results.map(({ runs }) => runs.map(factsOf)));
  const [passRate, metrics] = [passRateOf(table), metricMeasures(cases, table)];
  const differences = differencesOf2([passRate, ...metrics]);
  const figureOf = (sample, { range }) => ({
    ...estimateOf(sample, range),
    difference: differences.get(sample)
  });
  return passRate.samples.map((passes, variant) => ({
    passRate: figureOf(passes, passRate),
    metrics: metrics.flatMap((measure) => {
      const sample = measure.samples[variant];
      return sample ? { ...measure.metric, ...figureOf(sample, measure) } : [];
    }),
    perRun: perRunOf(table.map((ofCase) => ofCase[variant]))
  }));
}

// src/commands/compare/figures/why-not-ranked.ts
function gapIn(result) {
  const runs = result.runs.map((run) => {
    const { status, scores, transcript } = run.read();
    return { status, scores, crash: transcript.crash };
  });
  const [lost] = withAbstentionsUnscored(runs).flatMap((run) => faultOfLostRuns([run], 0)?.fault ?? []);
  const [unscored] = metricsOf(result).flatMap(({ score }) => "fault" in score ? score.fault : []);
  return lost ?? unscored ?? (result.status === "NOT_EVALUATED" ? result.fault : void 0);
}
var explained = ({ message, remedy }) => `${asSentence(message)} ${remedy}`;
function whyNotRanked({ cases, faults, problems }) {
  const gaps = cases.flatMap((result) => {
    const fault = gapIn(result);
    return fault ? { id: result.id, fault } : [];
  });
  const [commonest] = groupBy(gaps, ({ fault }) => fault.message).sort((a, b) => b.length - a.length);
  if (!commonest) return problems.find(isError)?.message ?? (faults[0] && explained(faults[0]));
  const names = listSome(
    commonest.map(({ id }) => id),
    3
  );
  return `${gaps.length} of ${count(cases.length, "case")} crashed or went unscored. In ${names}: ${explained(commonest[0].fault)}`;
}

// src/commands/compare/figures/weigh.ts
var NOTHING_WEIGHED = {
  comparison: {
    formatVersion: COMPARISON_FORMAT_VERSION,
    status: "error",
    cases: 0,
    leftOut: [],
    variants: [],
    disagreements: []
  },
  disputes: [],
  spent: []
};
var IS_OF_PART = {
  agent: ({ role, replayed }) => role === "agent" && !replayed,
  judges: ({ role, replayed }) => role === "judge" && !replayed,
  simulatedUsers: ({ role, replayed }) => role === "simulator" && !replayed,
  savedByReplay: ({ replayed = false }) => replayed
};
function moneyIn({ results: { spent } }) {
  const dollarsOf = (part) => (spent && totalOf(spent.filter(IS_OF_PART[part]), "dollars")) ?? null;
  return {
    models: distinct(
      (spent ?? []).flatMap(({ role, model, onBase }) => role === "agent" && !onBase && model || [])
    ),
    paid: {
      agent: dollarsOf("agent"),
      judges: dollarsOf("judges"),
      simulatedUsers: dollarsOf("simulatedUsers"),
      savedByReplay: dollarsOf("savedByReplay")
    }
  };
}
var failedIn = ({ runs }) => distinct(
  runs.flatMap(
    (run) => Object.entries(run.read().scores).flatMap(([name, { status }]) => status === "FAILED" ? name : [])
  )
);
function weigh(entrants, { areSaved }) {
  const reasons = new Map(entrants.map((entrant) => [entrant, whyNotRanked(entrant.results)]));
  const whole = entrants.filter((entrant) => !reasons.get(entrant));
  const { paired, leftOut } = lineUp(whole, areSaved);
  const rankings = rankingsOf(paired);
  const letters = whole.map(({ letter }) => letter);
  const disputes = disputesAmong(paired, letters);
  const comparison = {
    formatVersion: COMPARISON_FORMAT_VERSION,
    status: whole.length === entrants.length ? "compared" : "incomplete",
    reference: letters[0],
    cases: paired.length,
    leftOut,
    variants: entrants.map((entrant) => ({
      letter: entrant.letter,
      name: entrant.name,
      folder: entrant.folder,
      ...moneyIn(entrant),
      ranking: rankings[whole.indexOf(entrant)],
      whyNotRanked: reasons.get(entrant)
    })),
    disagreements: disputes.map(({ name, sides }) => ({
      name,
      tallies: sides.map(({ letter, passed, runs, result }) => ({
        letter,
        passed,
        runs,
        failed: failedIn(result)
      }))
    }))
  };
  return { comparison, disputes, spent: entrants.map(({ results }) => results.spent ?? [UNTOLD]) };
}

// src/commands/compare/reports/html/page/main.browser.ts
var main_browser_default = '"use strict";(()=>{var v,It,_o,H,ot,Oe,Rt,ke,$t,it,rt,Mt,ge=Symbol.for("pv"),Le={},Pe=[],go=/^m(i|n|o|s|text|space)$/,Ft=Array.isArray,at=Pe.slice,ee=Object.assign;function Q(t){t&&t.parentNode&&t.remove()}function jt(t,e,n){var r,s,i,a={},c=arguments.length;for(i in e)i=="key"?r=e[i]:i=="ref"&&typeof t!="function"?s=e[i]:a[i]=e[i];return c>2&&(a.children=c>3?at.call(arguments,2):n),_e(t,a,r,s,null)}function _e(t,e,n,r,s){var i={type:t,props:e,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ge,__v:s||++It,__i:-1,__u:0};return!s&&v.vnode&&v.vnode(i),i}function y(t){return t.children}function Ee(t,e){this.props=t,this.context=e,this.__g=0}function te(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&te(t.__,t.__i+1)}function st(t){(8&t.__g||(t.__g|=8,H.push(t),Oe++))&&ot==v.debounceRendering||((ot=v.debounceRendering)||queueMicrotask)(Bt)}function Bt(){try{for(var t,e,n,r,s,i,a,c=1;H.length;)if(v.__k&&v.__k(),H.length>c&&H.sort(Rt),t=H.shift(),c=H.length,t&&8&t.__g&&(s=t.__P)&&(r=(e=t.__v).__e,i=[],a=[],(n=ee({constructor:ge},e)).__v=e.__v+1,v.vnode&&v.vnode(n),ct(s,n,e,t.__n,s.namespaceURI,32&e.__u?[r]:null,i,r||te(e),32&e.__u,a),n.__v=e.__v,n.__.__k[n.__i]=n,Ht(i,n,a),e.__=e.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(l){return l&&(n.__e=l.__e)})}finally{(Oe=H.length)&&(ot||queueMicrotask)(Bt)}}function Jt(t,e,n,r,s,i,a,c,l,f,p){var d,m,u,_,x,g,w,h=r.__k||Pe;for(Ft(e)||(e=[e]),l=wo(n,e,h,l,g=e.length),d=0;d<g;d++)(u=n.__k[d])!=null&&(m=~u.__i&&h[u.__i]||Le,u.__i=d,w=ct(t,u,m,s,i,a,c,l,f,p),_=u.__e,(m.ref!=u.ref||8&m.__u)&&(m.ref&&lt(m.ref,null,u,m),u.ref&&p.push(u.ref,u.__c||_,u)),x=x||_,!(4&u.__u)||u.__v&&l&&l==m.__e&&typeof u.type=="function"?typeof u.type=="function"&&w!==void 0?l=w:_&&(l=_.nextSibling):l=Ut(u,l,t,!m.__v),m.__&&(m.__=m.__e=null),u.__u&=-21);return n.__e=x,l}function wo(t,e,n,r,s){var i,a,c,l,f,p,d,m,u,_=n.length,x=_,g=0,w=0,h=t.__k=Array(s);for(i=0;i<s;i++)(a=e[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=h[i]=_e(null,a):Ft(a)?a=h[i]=_e(y,{children:a}):a.constructor===ge&&a.__b?a=h[i]=_e(a.type,a.props,a.key,a.ref,a.__v):h[i]=a,l=i+g,a.__=t,a.__b=t.__b+1,c=null,~(f=a.__i=yo(a,n,l,x))&&(x--,(c=n[f])&&(c.__u|=2)),c&&c.__v?(a.__u|=16,f==l-1?g--:f==l+1?g++:f!=l&&(f>l?g--:g++,w=1)):(~f||(s>_?g--:s<_&&g++),typeof a.type!="function"&&(a.__u|=4))):h[i]=null;if(w){for(p=[],d=[],i=0;i<s;i++)if((a=h[i])&&16&a.__u){for(g=0,m=p.length;g<m;)p[u=g+m>>1]<a.__i?g=u+1:m=u;p[g]=a.__i,d[i]=g+1}for(g=p.length;i--;)d[i]&&(d[i]==g?g--:h[i].__u|=4)}if(x)for(i=0;i<_;i++)!(c=n[i])||2&c.__u||(c.__e==r&&(r=te(c)),ut(c,c));return r}function Ut(t,e,n,r){var s,i,a,c,l;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=t,e=Ut(a,e,n,!1));return e}for(e&&!e.parentNode&&(e=te(t))&&!e.parentNode&&(e=null),c=t.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(c!=l&&(!r&&n.moveBefore&&c.parentNode?n.moveBefore(c,e):n.insertBefore(c,e||null)),e=c;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function yo(t,e,n,r){var s,i=t.key,a=t.type,c=e[n],l=c&&!(2&c.__u);if(c===null&&i==null||l&&i==c.key&&a==c.type)return n;if(r>(l?1:0)){for(s=n-1;s>=0;s--)if((c=e[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s;for(s=n+1;s<e.length;s++)if((c=e[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s}return-1}function Dt(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function Ce(t,e,n,r,s){var i,a;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)n&&e in n||Dt(t.style,e);if(n)for(e in n)r&&n[e]===r[e]||Dt(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof r=="function"||(a=rt[e]||(rt[e]=bo(e)),(t.__a||(t.__a={}))[e]=it,i=e!=(e=e.replace($t,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,a,i):t.removeEventListener(e,a,i));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function bo(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[ke]==null)e[ke]=it++;else if(e[ke]<this.__a[t])return;return n(v.event?v.event(e):e)}}}function ct(t,e,n,r,s,i,a,c,l,f){var p,d,m,u,_,x,g,w,h,b,S,M,X,Y,F,A,C,E,k=e.type;if(e.constructor!==ge)return null;128&n.__u&&(l=32&n.__u,p=n.__c.__z)&&(e.__u|=l,d=i=[],p.nodeType==8?c=Te(p,i):i.push(p),c=i[0]||c),(p=v.__b)&&p(e);e:if(typeof k=="function"){m=a.length;try{if(w=e.props,h=(p=k.prototype)&&p.render,b=(p=k.contextType)&&r[p.__c],S=p?b?b.props.value:p.__:r,(u=n.__c)?(e.__c=u,2&u.__g&&(u.__g|=1)):(h?e.__c=u=new k(w,S):(e.__c=u=new Ee(w,S),u.constructor=k,u.render=So),b&&b.sub(u),u.state||(u.state={}),u.__n=r,u.__g|=8,u.__h=[],u.__k=[]),h&&(u.__s||(u.__s=u.state),k.getDerivedStateFromProps&&(u.__s==u.state&&(u.__s=ee({},u.__s)),ee(u.__s,k.getDerivedStateFromProps(w,u.__s)))),_=u.props,x=u.state,u.__v=e,n.__c){if(w!==_&&h&&!k.getDerivedStateFromProps&&u.componentWillReceiveProps&&u.componentWillReceiveProps(w,S),e.__v==n.__v&&!(8&u.__g)||!(4&u.__g)&&u.shouldComponentUpdate&&u.shouldComponentUpdate(w,u.__s,S)===!1){e.__v!=n.__v&&(u.props=w,u.state=u.__s,u.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(T){T&&(T.__=e)}),Pe.push.apply(u.__h,u.__k),u.__k=[],u.__h.length&&a.push(u),c=te(n);break e}u.componentWillUpdate&&u.componentWillUpdate(w,u.__s,S),h&&u.componentDidUpdate&&u.__h.push(function(){u.componentDidUpdate(_,x,g)})}else h&&!k.getDerivedStateFromProps&&u.componentWillMount&&u.componentWillMount(),h&&u.componentDidMount&&u.__h.push(u.componentDidMount);u.context=S,u.props=w,u.__P=t,u.__g&=-5,M=v.__r,X=h?1:25;do u.__g&=-9,M&&M(e),p=u.render(u.props,u.state=u.__s,u.context);while(8&u.__g&&--X);h&&(Pe.push.apply(u.__h,u.__k),u.__k=[]),u.state=u.__s,u.getChildContext&&(r=ee({},r,u.getChildContext())),h&&n.__c&&u.getSnapshotBeforeUpdate&&(g=u.getSnapshotBeforeUpdate(_,x)),Y=p&&p.type===y&&p.key==null?p.props.children:p,w.__P&&(p=c,s=(t=w.__P).namespaceURI,l=i=null,n.props&&n.props.__P!=t&&(n.__k.some(function(T){T&&ut(T,T)}),n.__k=null),c=n.__k&&te(n,0)),c=Jt(t,Y,e,n,r,s,i,a,c,l,f),w.__P&&(e.__e=null,c=p),e.__u&=-161,d&&d.some(Q),u.__h.length&&a.push(u),1&u.__g&&(u.__g&=-4)}catch(T){if(a.length=m,e.__v=null,l||i)if(T&&T.then){if(e.__u|=128|l,i){for(~(C=i.indexOf(c||void 0))||(C=i.length);(E=i[C-1])&&E.nodeType==8;)C--;for(;C<i.length;C++)if(E=i[C])if(i[C]=null,F){if(E==A)break}else{if(E.nodeType!=8)break;E.data.startsWith("$s")&&(A=Te(F=E))}}if(!F){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;F=c}(p=Te(F=e.__c.__z||(e.__c.__z=F)))?(e.__e=F,c=p):e.__e=c,c=c&&c.nextSibling}else i&&i.some(Q);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(he){he&&(he.__=e)}),T&&T.then||Wt(e),(p=n.__c)&&p.__v!=e&&((e.__c=p).__v=e),v.__e(T,e,n)}}else c=e.__e=xo(n.__e,e,n,r,s,i,a,l,f,t);return(p=v.diffed)&&p(e),c}function Te(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function Wt(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Wt))}function Ht(t,e,n){for(var r=0;r<n.length;)lt(n[r++],n[r++],n[r++]);v.__c&&v.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(i){i.call(s)})}catch(i){v.__e(i,s.__v)}})}function xo(t,e,n,r,s,i,a,c,l,f){var p,d,m,u,_,x,g,w,h=n.props||Le,b=e.props,S=e.type;if(S=="svg"?s="http://www.w3.org/2000/svg":S=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(p=0;p<i.length;p++)if((_=i[p])&&(S?_.localName==S:_.nodeType==3)){t=_,i[p]=null;break}}if(!t){if(w=f.ownerDocument||document,!S)return w.createTextNode(b);t=w.createElementNS(s,S,b.is?b:f),c&&(v.__m&&v.__m(e,i),c=!1),i=null}if(S){if(f=S=="template"&&t.content||t,i=S=="textarea"&&b.defaultValue!=null?null:i&&at.call(f.childNodes),!c&&i)for(h={},p=0;p<t.attributes.length;p++)h[(_=t.attributes[p]).name]=_.value;for(p in h)_=h[p],p=="dangerouslySetInnerHTML"?m=_:p=="children"||p in b||p=="value"&&"defaultValue"in b||p=="checked"&&"defaultChecked"in b||Ce(t,p,null,_,s);for(p in b)_=b[p],p=="children"?u=_:p=="dangerouslySetInnerHTML"?d=_:p=="value"?x=_:p=="checked"?g=_:c&&typeof _!="function"||h[p]===_||Ce(t,p,_,h[p],s);d?(c||m&&(d.__html==m.__html||d.__html==t.innerHTML)||(t.innerHTML=d.__html),e.__k=[]):(m&&(t.textContent=""),(S=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&go.test(S))&&(s="http://www.w3.org/1999/xhtml"),Jt(f,u,e,n,r,s,i,a,i?i[0]:n.__k&&te(n,0),c,l),i&&i.some(Q)),c&&S!="textarea"||(p="value",S=="progress"&&x==null?t.removeAttribute(p):x==null||x===t[p]&&(S!="progress"||x)||Ce(t,p,x,h[p],s),p="checked",g!=null&&g!=t[p]&&Ce(t,p,g,h[p],s))}else h===b||c&&t.data==b||(t.data=b);return t}function lt(t,e,n,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(s){v.__e(s,n)}}function ut(t,e,n){var r,s,i,a;if(v.unmount&&v.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||lt(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(c){v.__e(c,e)}r.__P=r.__n=null}if(r=t.__k)for(a=0;a<r.length;a++)r[a]&&ut(r[a],e,typeof t.type!="function"||n&&!t.props.__P);n||((r=t.__c)&&(r=r.__z)&&(s=Te(r,i=[]))&&(r==t.__e&&i.some(Q),Q(s),Q(r)),Q(t.__e)),t.__e=t.__c=t.__=null}function So(t,e,n){return this.constructor(t,n)}function qt(t,e){var n,r,s,i;v.__&&v.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(n=t&&32&t.__u)?null:e.__k,e.__k=_e(y,{children:[t]}),s=[],i=[],ct(e,e.__k,r||Le,Le,e.namespaceURI,r?null:e.firstChild?at.call(e.childNodes):null,s,r?r.__e:e.firstChild,n,i),Ht(s,e.__k,i),e.__k.props.children=null}function j(t){function e(n){var r,s;return this.getChildContext||(r=new Set,(s={})[e.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,st(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),n.children}return e.__c="__cC"+Mt++,e.__=t,e.Provider=(e.Consumer=function(n,r){return n.children(r)}).contextType=e,e}v={__e:function(t,e,n,r){for(var s,i,a;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(t)),s.componentDidCatch&&(s.componentDidCatch(t,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(c){t=c}}throw Oe=0,t}},It=0,_o=function(t){return t!=null&&t.constructor===ge},Ee.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=ee({},this.state)),typeof t=="function"&&(t=t(ee({},n),this.props)),t&&(ee(n,t),this.__v&&(e&&this.__k.push(e),st(this)))},Ee.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),st(this))},Ee.prototype.render=y,H=[],Oe=0,Rt=function(t,e){return t.__v.__b-e.__v.__b},ke=Symbol(),$t=/(PointerCapture)$|Capture$/i,it=0,rt={},Mt=0;var vo=(t,e)=>typeof e=="string"&&e.startsWith("\\0")?BigInt(e.slice(1)):e,Gt=t=>JSON.parse(t,t.includes(JSON.stringify("\\0").slice(0,-1))?vo:void 0);function zt(t){let e=Gt(document.getElementById("report").textContent);qt(jt(t,{report:e}),document.querySelector("main"))}var nn,P,Kt,pt=Object.is,De=0,on=[],Ie=[],O=v,Zt=O.__r,Xt=O.diffed,Yt=O.__c,Qt=O.unmount;function Re(t){var e=nn++;O.__h&&O.__h(P,e,De||t),De=0;var n=P.__H||(P.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function L(t){return De=1,Vo(cn,t)}function Vo(t,e,n){var r,s=Re(2);return s.t=t,s.__c||(s.__=[n?n(e):cn(void 0,e),function(i){var a=(s.__N||s.__)[0],c=s.t(a,i);pt(a,c)||(s.__N=[c,s.__[1]],s.__c.setState({}))}],s.__c=P,P.__f||(P.__f=!0,P.shouldComponentUpdate=(r=P.shouldComponentUpdate,function(i,a,c){var l=this.__H;if(!l)return!0;var f=!1,p=this.props!=i;if(l.__.some(function(m){m.__N&&(f=!0,pt(m.__[0],m.__N[0])||(p=!0))}),r){var d=r.call(this,i,a,c);return f?d||p:d}return!f||p}))),s.__}function pe(t,e){var n=Re(4);!O.__s&&an(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,P.__h.push(n))}function rn(t){return De=5,ye(function(){return{current:t}},[])}function ye(t,e){var n=Re(7);return an(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function R(t){var e=P.context[t.__c],n=Re(9);return n.c=t,e?(n.__==null&&(n.__=!0,e.sub(P)),e.props.value):t.__}function sn(t){for(var e,n=[],r=function(){try{we(e)}catch(s){t?O.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},n.push(e))}};e=Ie.shift();)r();Ie=n}function No(){var t;do for(sn(1);t=on.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(we),e.__h.some(ft),e.__h=[]}catch(n){e.__h=[],O.__e(n,t.__v)}}while(Ie.length)}O.__k=sn,O.__r=function(t){Zt&&Zt(t);var e=t.__c,n=e.__H;n&&(P==e?e.__h=[]:(n.__h.some(we),n.__h.some(ft)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),P=e,nn=0},O.diffed=function(t){Xt&&Xt(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&tn(on.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),P=null},O.__c=function(t,e){e.some(function(n){try{n.__h.some(we),n.__h=n.__h.filter(function(r){return!r.__||ft(r)})}catch(r){n.__h=[function(){throw r}]}}),Yt&&Yt(t,e)},O.unmount=function(t){Qt&&Qt(t);var e,n,r=t.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,tn(Ie.push(s))}else we(s)}catch(i){e=i}}),r.__H=void 0,e&&O.__e(e,r.__v))};var en=typeof requestAnimationFrame=="function";function Ao(t){var e=function(){clearTimeout(n),en&&cancelAnimationFrame(r),setTimeout(t)},n=setTimeout(e,35),r=en&&requestAnimationFrame(e)}function tn(t){t!=1&&Kt==O.requestAnimationFrame||((Kt=O.requestAnimationFrame)||Ao)(No)}function we(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function ft(t){t.__c=t.__()}function an(t,e){return!t||t.length!=e.length||e.some(function(n,r){return!pt(n,t[r])})}function cn(t,e){return typeof e=="function"?e(t):e}var Co=/(?![\\n\\t])[\\p{Cc}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff]/gu,dt=t=>t.replace(/\\r\\n?|[\\u0085\\u2028\\u2029]/g,`\n`).replace(Co,e=>`\\\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`);var ko=Symbol.for("pv"),Eo=0;function o(t,e,n,r,s,i){e||(e={});var a,c,l=e;if("ref"in l&&typeof t!="function")for(c in l={},e)c=="ref"?a=e[c]:l[c]=e[c];var f={type:t,props:l,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ko,__v:--Eo,__i:-1,__u:0};return(s||i)&&(f.__source=s,f.__self=i),v.vnode&&v.vnode(f),f}function $e(t){t?.scrollIntoView(),t?.focus({preventScroll:!0})}var ss=j(void 0);var J=(t,e)=>t.length<=e?t:`${t.slice(0,e-1).replace(/\\p{Cs}$/u,"")}\\u2026`,ln=(t,e)=>t.length<=e?t:`\\u2026${t.slice(1-e).replace(/^\\p{Cs}/u,"")}`,U=t=>t.charAt(0).toUpperCase()+t.slice(1),q=(t,e)=>`${t.toLocaleString("en-US")} ${e}${t===1?"":"s"}`;var un=t=>t.replaceAll(/[\\\\^$.*+?()[\\]{}|/]/g,"\\\\$&");function Me(t){let e=t.toSorted((n,r)=>r.length-n.length).map(un);return e.length>0?new RegExp(`(${e.join("|")})`,"i"):void 0}var To=3,mt=j({words:[],tool:""});function V({text:t=""}){let e=Me(R(mt).words),n=e?t.split(e):[t];return o(y,{children:n.map((r,s)=>s%2===1?o("mark",{children:r}):r)})}function ht(t){let e=Me(R(mt).words.filter(({length:n})=>n>=To));return!!(t&&e?.test(t()))}function G(t){let{tool:e}=R(mt);return t.some(n=>n.kind==="call"&&n.tool===e)}var pn={PASSED:["\\u2713","Passed"],EXCUSED:["\\u2248","Excused"],FAILED:["\\u2715","Failed"],NOT_EVALUATED:["!","Not evaluated"],INFORMATIONAL:["i","Informational"],NOT_APPLICABLE:["\\u2013","Not applicable"]},Fe=t=>pn[t][0],_t=t=>pn[t][1],I=({status:t})=>o("span",{class:"mark","data-status":t,role:"img","aria-label":_t(t),title:_t(t),children:Fe(t)}),je=({score:{name:t,status:e,text:n}})=>o("span",{class:"chip","data-status":e,children:[e!=="INFORMATIONAL"&&o("b",{role:"img","aria-label":_t(e),children:[Fe(e)," "]}),t," ",o("b",{children:n})]}),gt=({phrase:t})=>o(y,{children:t.map(e=>typeof e=="string"?o(V,{text:e}):o("code",{children:o(V,{text:e.code})}))}),fe=t=>t.toLocaleString("en-US",{maximumFractionDigits:3});function N({title:t,children:e,class:n="fold",startsOpen:r,hides:s}){let[i,a]=L(),c=ht(s),l=i??(r||c);function f(p){p.preventDefault(),a(!l)}return o("details",{class:n,open:l,children:[o("summary",{onClick:f,children:t}),l&&e]})}var be=({title:t,text:e,open:n})=>e?o(N,{title:t,startsOpen:n,hides:()=>e,children:o("pre",{tabIndex:0,children:o(V,{text:e})})}):null,Oo=j(300);function $({text:t}){let[e,n]=L(!1),r=R(Oo),s=ht(()=>t);return e||s||t.length<r*1.5?o(V,{text:t}):o(y,{children:[o(V,{text:J(t,r)})," ",o("button",{class:"plain",onClick:()=>n(!0),children:"Show all"})]})}function W(t,e){let[n,r]=L(e),s=t.length-n,i=o("button",{class:"plain",onClick:()=>r(n+Math.max(n,100)),children:["Show more (",fe(s)," left)"]});return s>1?[t.slice(0,n),i]:[t,null]}var Lo={error:"FAILED",warning:"NOT_EVALUATED",notice:"INFORMATIONAL"},wt=({severity:t,place:e,message:n,detail:r})=>o("div",{class:"blocker stack","data-status":Lo[t],children:[o("p",{children:[o("b",{children:t})," ",e&&o("code",{class:"muted",children:[e," "]}),n]}),o(be,{title:"Details",text:r,open:t==="error"})]});function fn({problems:t}){let e=t.filter(({severity:n})=>n!=="error");return e.length>0?o(N,{class:"fold stack",title:`Warnings and notices (${e.length})`,children:e.map(n=>o(wt,{...n}))}):null}var dn=({parts:t})=>o("nav",{"aria-label":"Parts of the report",children:Object.entries(t).map(([e,n])=>o("button",{class:"plain",onClick:()=>$e(document.getElementById(e)),children:n}))});var Po=6,z=t=>(t.charCodeAt(0)-65)%Po,oe=({letter:t})=>o("b",{class:"letter","data-hue":z(t),children:t}),yt=j([]);function K({letter:t}){let{name:e}=R(yt).find(n=>n.letter===t);return o("span",{class:"line",children:[o(oe,{letter:t})," ",o("code",{class:"clamp",title:e,children:e})]})}var ne={better:{sign:"\\u2191",status:"PASSED"},worse:{sign:"\\u2193",status:"FAILED"},"cannot tell":{sign:"?",status:"INFORMATIONAL"},"not ranked":{sign:"!",status:"NOT_EVALUATED"}},Be=({outcome:t})=>o("span",{class:"chip","data-status":ne[t].status,children:o("b",{children:[o("span",{"aria-hidden":!0,children:ne[t].sign})," ",t]})});function se(t){return Do.test(t)}var Do=/^-?[0-9]+$/;function Je(t){return Io.test(t)}var Io=/^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?$/;function hn(t,e){if(se(t))return Number.isSafeInteger(Number.parseInt(t,10));let n=Number.parseFloat(t);if(Number.isInteger(n)&&!Number.isSafeInteger(n))return!1;let r=String(n);if(t===r)return!0;let s=mn(t),i=mn(r);return!!(s===i||e?.approx===!0&&i.length>=14&&s.startsWith(i.substring(0,14)))}var re=(function(t){return t.underflow="underflow",t.overflow="overflow",t.truncate_integer="truncate_integer",t.truncate_float="truncate_float",t})({});function bt(t){if(hn(t,{approx:!1}))return;if(se(t))return re.truncate_integer;let e=Number.parseFloat(t);return Number.isFinite(e)?e===0?re.underflow:re.truncate_float:re.overflow}function mn(t){let{start:e,end:n}=Ro(t),r=t.substring(e,n),s=r.indexOf(".");return s===-1?r:r.substring(0,s)+r.substring(s+1)}function Ro(t){let e=0;for(t[0]==="-"&&e++;t[e]==="0"||t[e]===".";)e++;let n=t.lastIndexOf("e");for(n===-1&&(n=t.lastIndexOf("E")),n===-1&&(n=t.length);(t[n-1]==="0"||t[n-1]===".")&&n>e;)n--;return{start:e,end:n}}var Mo=Symbol.for("lossless-json.LosslessNumber"),Ue=class{value;isLosslessNumber=!0;get[Mo](){return!0}constructor(e){if(!Je(e))throw new Error(`Invalid number (value: "${e}")`);this.value=e}valueOf(){let e=bt(this.value);if(e===void 0||e===re.truncate_float)return Number.parseFloat(this.value);if(se(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value \'${this.value}\' would ${e} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};var B=t=>typeof t=="object"&&t!==null&&!Array.isArray(t),gn=t=>["number","bigint","boolean"].includes(typeof t);function Z(t,e){if(t===void 0||e===void 0)return t===e;if(gn(t)&&gn(e))return t==e;if(Array.isArray(t)&&Array.isArray(e))return t.length===e.length&&t.every((n,r)=>Z(n,e[r]));if(B(t)&&B(e)){let n=Object.keys(t);return n.length===Object.keys(e).length&&n.every(r=>Object.hasOwn(e,r)&&Z(t[r],e[r]))}return t===e}var wn=(t,e)=>Object.entries(t).map(([n,r])=>`${n}${e}${D(r)}`).join(", ");function D(t){return Array.isArray(t)?`[${t.map(D).join(", ")}]`:B(t)?`{${wn(t,": ")}}`:typeof t=="string"?`"${t}"`:String(t)}var xt=t=>`(${B(t)?wn(t,"="):"..."})`,We=(t,e)=>t+xt(e);var Bo=60,Jo=200,yn=t=>typeof t=="object"&&t!==null&&Object.keys(t).length>0,bn=({value:t})=>o("span",{class:"leaf","data-type":typeof t,children:o($,{text:D(t)})});function Uo({name:t,value:e,isAlone:n}){let r=D(e),s=o("span",{class:"key",children:[o(V,{text:t}),":"," "]});if(!yn(e)||r.length<=Bo)return o("p",{children:[s,o(bn,{value:e})]});let i=o(y,{children:[s,Array.isArray(e)&&o("span",{class:"muted",children:[q(e.length,"item")," "]}),o("span",{class:"preview",children:J(r,Jo)})]});return o(N,{class:"branch",title:i,startsOpen:n,hides:()=>r,children:o(ie,{value:e})})}function ie({value:t}){let e=yn(t)?Object.entries(t):[];return o("div",{class:"tree",children:[e.length===0&&o("p",{children:o(bn,{value:t})}),e.map(([n,r])=>o(Uo,{name:n,value:r,isAlone:e.length===1}))]})}var St=(...t)=>t.filter(Boolean).join(`\n`),He=t=>{let{reason:e,mismatches:n=[],differences:r=[],texts:s,findings:i=[]}=t;return St(e,...n.map(({text:a})=>a),...[...r,...n.flatMap(a=>a.differences)].map(({path:a,text:c})=>`${a}: ${c}`),s?.expected,s?.actual,...i.flatMap(a=>[a.id,a.text,a.reason]))};function Wo({kind:t,author:e,verb:n,tool:r,text:s,args:i,result:a}){let c=t==="call"?"call":t==="other"?`${e} ${n}`:t;return[{where:c,text:St(r&&(i?We(r,i.value):r),s),tool:t==="call"?r:void 0},{where:r?`result of ${r}`:c,text:a?D(a.value):""}]}var de=t=>St(...t.flatMap(Wo).map(({text:e})=>e));var xn=200,Sn=({label:t,view:e})=>o("div",{children:[o("span",{class:"label",children:[t,e.isUnpacked&&", with JSON read out of a string",e.digest&&", cut short"]}),o(ie,{value:e.value})]}),Ho=t=>B(t)&&Object.keys(t).join()==="result"?t.result:t;function vn({lead:t,tool:e,text:n,args:r,result:s,mismatch:i,outcome:a,isSought:c}){let l=o(y,{children:[o("span",{class:"line",children:[o("span",{class:"clamp",children:[t&&o("span",{class:"muted",children:[t," "]}),o("code",{children:[o("b",{children:c?o("mark",{children:e}):o(V,{text:e})}),r&&o("span",{class:"preview",children:o(V,{text:J(xt(r.value),xn)})})]})]}),i&&o("span",{class:"chip","data-status":"FAILED",children:o("b",{children:i})}),a&&o("span",{class:"chip tag",children:a})]}),s&&o("code",{class:"preview clamp",children:["\\u2192 ",J(D(Ho(s.value)),xn)]})]});return o(N,{class:"step",title:l,hides:()=>[n,...[r,s].map(p=>p&&D(p.value))].join(`\n`),children:o("div",{class:"values",children:[r&&o(Sn,{label:"Arguments",view:r}),s&&o(Sn,{label:"Result",view:s}),n&&o("p",{children:o(V,{text:n})})]})})}var qe=({calls:t})=>o("div",{class:"steps",children:t.map(({name:e,args:n,outcome:r})=>o(vn,{tool:e,args:n&&{value:n},outcome:r}))});function vt({kind:t,author:e,verb:n},r){return t==="user"||t==="answer"?U(t):r||e==="user"?`${e} ${n}`:t==="call"?"":U(n)}var Ge=t=>new Set(t.flatMap(({kind:e,author:n})=>e==="answer"||n==="user"?[]:n)).size>1;function qo({step:t,namesAuthors:e}){let n=vt(t,e),r=G([t]);return t.args??t.result?o(vn,{...t,lead:n,isSought:r}):o("p",{class:"message","data-kind":t.kind,children:[o("span",{class:"label",children:n}),t.text?o($,{text:t.text}):o("span",{class:"muted",children:"nothing"})]})}var xe=({steps:t,namesAuthors:e})=>o("div",{class:"steps",children:t.map(n=>o(qo,{step:n,namesAuthors:e}))});var Go=0,Vn=0;function ze(t){if(++Go%10==0&&Date.now()-Vn>=50){Vn=Date.now(),setTimeout(t,0);return}let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>{e.close(),t()},n.postMessage(void 0)}var ae=class t{diff(e,n,r={}){let s;typeof r=="function"?(s=r,r={}):"callback"in r&&(s=r.callback);let i=this.castInput(e,r),a=this.castInput(n,r),c=this.removeEmpty(this.tokenize(i,r)),l=this.removeEmpty(this.tokenize(a,r));return this.diffWithOptionsObj(c,l,r,s)}diffWithOptionsObj(e,n,r,s){var i;let a=A=>{let C=[];for(let k=A;k;){let T=k.previousComponent;delete k.previousComponent,C.push(k),k=T}C.reverse(),u&&(C=this.expandDiscarded(C,u,r));let E=this.buildValues(C,n,e);if(E=this.postProcess(E,r),s){ze(function(){s(E)});return}else return E},c=1,l=e.length+n.length;r.maxEditLength!=null&&(l=Math.min(l,r.maxEditLength));let f=(i=r.timeout)!==null&&i!==void 0?i:1/0,p=Date.now()+f,d=e.map(A=>this.normalizeToken(A,r)),m=n.map(A=>this.normalizeToken(A,r)),u=this.buildDiscardPlan(e,n,d,m,r),_=u?u.discard.oldSkNorm:d,x=u?u.discard.newSkNorm:m,g=x.length,w=_.length;if(u&&(l-=u.discard.discardedOld+u.discard.discardedNew),l<0){s&&ze(function(){s(void 0)});return}let h={oldPos:-1,lastComponent:void 0},b=this.extractCommon(h,x,_,0,r);if(h.oldPos+1>=w&&b+1>=g)return a(h.lastComponent);let S=g+1,M=new Array(w+g+3);M[S]=h;let X=-1/0,Y=1/0;h.oldPos+1>=w&&(Y=-1),b+1>=g&&(X=1);let F=()=>{for(let A=Math.max(X,-c);A<=Math.min(Y,c);A+=2){let C,E=M[S+A-1],k=M[S+A+1];E&&(M[S+A-1]=void 0);let T=k&&k.oldPos-A<g,he=E&&E.oldPos+1<w;if(!T&&!he){M[S+A]=void 0;continue}if(!he||T&&E.oldPos<k.oldPos?C=this.addToPath(k,!0,!1,0,r):C=this.addToPath(E,!1,!0,1,r),b=this.extractCommon(C,x,_,A,r),C.oldPos+1>=w&&b+1>=g)return a(C.lastComponent)||!0;M[S+A]=C,C.oldPos+1>=w&&(Y=Math.min(Y,A-1)),b+1>=g&&(X=Math.max(X,A+1))}c++};if(s)(function A(){ze(function(){if(c>l||Date.now()>p)return s(void 0);F()||A()})})();else for(;c<=l&&Date.now()<=p;){let A=F();if(A)return A}}addToPath(e,n,r,s,i){let a=e.lastComponent;return a&&!i.oneChangePerToken&&a.added===n&&a.removed===r?{oldPos:e.oldPos+s,lastComponent:{count:a.count+1,added:n,removed:r,previousComponent:a.previousComponent}}:{oldPos:e.oldPos+s,lastComponent:{count:1,added:n,removed:r,previousComponent:a}}}extractCommon(e,n,r,s,i){let a=n.length,c=r.length,l=e.oldPos,f=l-s,p=0;for(;f+1<a&&l+1<c&&this.equals(r[l+1],n[f+1],i);)f++,l++,p++,i.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return p&&!i.oneChangePerToken&&(e.lastComponent={count:p,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=l,f}equals(e,n,r){return r.comparator?r.comparator(e,n):e===n}normalizeToken(e,n){return n.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,n,r,s,i){if(i.comparator||this.equals!==t.prototype.equals)return;let a=Math.min(r.length,s.length),c=0;for(;c<a&&r[c]===s[c];)c++;let l=new Set;for(let u=c;u<r.length;u++)l.add(r[u]);let f=new Set;for(let u=c;u<s.length;u++)f.add(s[u]);function p(u,_){let x=[],g=[];for(let w=c;w<u.length;w++)!Number.isNaN(u[w])&&_.has(u[w])&&(x.push(u[w]),g.push(w));return{skNorm:x,skToOrig:g}}let d=p(r,f),m=p(s,l);return{prefixLen:c,discard:{oldSkNorm:d.skNorm,newSkNorm:m.skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:m.skToOrig,discardedOld:r.length-c-d.skNorm.length,discardedNew:s.length-c-m.skNorm.length}}}expandDiscarded(e,n,r){let{prefixLen:s,discard:i}=n,a=s+i.discardedOld+i.oldSkNorm.length,c=s+i.discardedNew+i.newSkNorm.length,l=[];function f(_,x,g){if(r.oneChangePerToken)for(let w=0;w<_;w++)l.push({added:x,removed:g,count:1});else _&&l.push({added:x,removed:g,count:_})}f(s,!1,!1);let p=0,d=0,m=s,u=s;for(let _ of e)if(_.added)d+=_.count;else if(_.removed)p+=_.count;else{let x=0;for(let g=0;g<_.count;g++){let w=i.oldSkToOrig[p++],h=i.newSkToOrig[d++];(w!==m||h!==u)&&(f(x,!1,!1),x=0,f(w-m,!1,!0),f(h-u,!0,!1)),x++,m=w+1,u=h+1}f(x,!1,!1)}return f(a-m,!1,!0),f(c-u,!0,!1),l}removeEmpty(e){let n=[];for(let r=0;r<e.length;r++)e[r]&&n.push(e[r]);return n}castInput(e,n){return e}tokenize(e,n){return Array.from(e)}join(e){return e.join("")}postProcess(e,n){return e}get useLongestToken(){return!1}buildValues(e,n,r){let s=e.length,i=0,a=0,c=0;for(;i<s;i++){let l=e[i];if(l.removed)l.value=this.join(r.slice(c,c+l.count)),c+=l.count;else{if(!l.added&&this.useLongestToken){let f=n.slice(a,a+l.count);f=f.map(function(p,d){let m=r[c+d];return m.length>p.length?m:p}),l.value=this.join(f)}else l.value=this.join(n.slice(a,a+l.count));a+=l.count,l.added||(c+=l.count)}}return e}};var Vt=class extends ae{constructor(){super(...arguments),this.tokenize=zo}normalizeToken(e,n){return e=super.normalizeToken(e,n),n.ignoreWhitespace?(!n.newlineIsToken||!e.includes(`\n`))&&(e=e.trim()):n.ignoreNewlineAtEof&&!n.newlineIsToken&&e.endsWith(`\n`)&&(e=e.slice(0,-1)),e}},Nn=new Vt;function Nt(t,e,n){return Nn.diff(t,e,n)}function zo(t,e){if(e.stripTrailingCr&&(t=t.replace(/\\r\\n/g,`\n`)),e.newlineIsToken){let n=t.split(/(\\n|\\r\\n)/);return n[n.length-1]||n.pop(),n}return t.match(/.*?\\n|.+$/gs)||[]}var At=class extends ae{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){return e}},An=new At;function Se(t,e,n){return An.diff(t,e,n)}var kn={maxEditLength:500},Ko=400,En=(t,e)=>[{value:t,removed:!0,added:!1,count:1},{value:e,removed:!1,added:!0,count:1}],Zo=new Intl.Segmenter(void 0,{granularity:"word"});function Cn(t){let e=[];for(let{segment:n}of Zo.segment(t))e.push(e.at(-1)===" "?e.pop()+n:n);return e}var Xo=(t,e)=>Se(Cn(t),Cn(e),kn)?.map(n=>({...n,value:n.value.join("")}))??En(t,e);function Yo(t,e){let n=Nt(`${t}\n`,`${e}\n`,kn)??En(t,e);return n.flatMap((r,s)=>{let i=n[s+1];return r.added&&n[s-1]?.removed?[]:!r.removed||!i?.added?[r]:Xo(r.value,i.value)})}var Qo=.25;function er(t,e,n){let r=t.filter(({added:s,removed:i})=>!s&&!i).map(({value:s})=>s.trim());return r.join("").length>=Qo*Math.min(e.length,n.length)&&r.length>0}var tr=(t,e)=>t.map(({value:n,added:r,removed:s})=>{if(!r&&!s)return o(V,{text:n});if(r!==(e==="ins"))return null;let i=/^ \\S/.test(n)?" ":"";return o(y,{children:[i,o(e,{children:o(V,{text:n.slice(i.length)})})]})});function Ke({sides:[t,e],labels:n,isCode:r}){let s=ye(()=>{let a=t&&e?Yo(t,e):[];return t&&er(a,t,e)?a:void 0},[t,e]),i=(a,c,l)=>o("div",{class:"side",children:[o("span",{class:"label",children:c}),a?o("p",{tabIndex:a.length>Ko?0:void 0,children:s?tr(s,l):o(V,{text:a})}):o("p",{class:"muted",children:"nothing"})]});return o("div",{class:r?"compare code":"compare",children:[t!==void 0&&i(t,n[0],"del"),i(e,n[1],"ins")]})}var Tn=5;var nr=300,or=t=>t.kind==="rule"&&t.reason?{...t,text:t.reason,reason:void 0}:t,rr=({kind:t,id:e,text:n,label:r,value:s,reason:i})=>o("li",{children:[o(I,{status:s<1?"FAILED":"PASSED"}),o("div",{children:[o("p",{children:[o(V,{text:n})," ",o("span",{class:"muted",children:["(",t," ",o(V,{text:e}),": ",r,")"]})]}),i&&o("blockquote",{children:o($,{text:i})})]})]});function On({differences:t}){let[e,n]=W(t,Tn);return o("div",{class:"differences",children:[e.map(({path:r,text:s})=>o("p",{children:[r&&o("b",{children:[o(V,{text:r}),":"," "]}),o(V,{text:s})]})),n]})}function sr({mismatches:t}){let[e,n]=W(t,Tn);return o("ul",{class:"marked mismatches",children:[e.map(({text:r,differences:s,args:i})=>o("li",{children:[o(I,{status:"FAILED"}),o("div",{children:[o("p",{children:o(V,{text:r})}),o(On,{differences:s}),i&&r.includes("\\u2026")&&o(N,{title:"All its arguments",children:o(ie,{value:i})})]})]})),n&&o("li",{children:n})]})}function ir({expected:t,actual:e,areCalls:n}){let r=o(Ke,{sides:[t,e],labels:["Expected","Actual"],isCode:n});if(!n)return r;let s=`${t}\n${e}`;return o(N,{title:"Expected and actual calls",startsOpen:s.length<=nr,hides:()=>s,children:r})}var Ze=({reason:t,mismatches:e,otherCalls:n,differences:r,texts:s,findings:i})=>o(y,{children:[t&&o("p",{children:o($,{text:t})}),e?.[0]&&o(sr,{mismatches:e}),n&&o(N,{title:n.text,children:o(qe,{calls:n.calls})}),r?.[0]&&o(On,{differences:r}),s&&o(ir,{...s}),i?.[0]&&o("ul",{class:"marked findings",children:i.map(a=>o(rr,{...or(a)}))})]});var ar=({mismatches:t,differences:e,texts:n})=>!!(t??e??n),Ct=({scores:t})=>o("div",{class:"chips",children:t.map(e=>{let[n,r]=[o(je,{score:e}),He(e)];return r?o(N,{class:"fold score stack tight",title:n,startsOpen:ar(e),hides:()=>r,children:o(Ze,{...e})}):n})});function Ln(t,e){let n=new Map;for(let r of t){let s=n.get(e(r));s?s.push(r):n.set(e(r),[r])}return[...n.values()]}var cr=6,Pn=({kind:t,mismatch:e})=>t!=="user"&&t!=="answer"&&!e;function lr(t){let e=[];for(let n of t){let r=e.at(-1);r&&Pn(n)&&Pn(r[0])?r.push(n):e.push([n])}return e}function ur({steps:t,namesAuthors:e}){let n=G(t),r=t.filter(({kind:c})=>c==="call"),s=o(xe,{steps:t,namesAuthors:e});if(r.length<=cr)return s;let i=Ln(r,({tool:c})=>c).map(([{tool:c},...l])=>c+(l.length>0?` \\xD7${l.length+1}`:"")),a=o(y,{children:[o("b",{children:q(r.length,"call")})," ",o("code",{class:"preview",children:i.join(", ")})]});return o(N,{class:"step stretch",title:a,startsOpen:n,hides:()=>de(t),children:s})}var Dn=({steps:t,namesAuthors:e})=>o("div",{children:lr(t).map(n=>o(ur,{steps:n,namesAuthors:e}))});var pr=3,Rn=({scores:t,steps:e})=>t.some(({status:n})=>n==="FAILED")||e.some(({mismatch:n})=>n),In=({calls:t,answer:e})=>[...t.map(({name:n,args:r})=>We(n,r)),e].join(`\n`),Xe=({calls:t,answer:e})=>t.length>0||!!e,kt=({calls:t,answer:e})=>o(y,{children:[o(qe,{calls:t}),e&&o("p",{class:"message",children:[o("span",{class:"label",children:"Expected answer"}),o(V,{text:e})]})]}),fr=j(()=>{});function dr({turn:t,number:e,expected:n,startsOpen:r,namesAuthors:s}){let{steps:i,scores:a,timing:c}=t,l=G(i),f=R(fr),p=o(y,{children:[o("span",{class:"line",children:[o("b",{children:["Turn ",e]}),Rn(t)&&o(I,{status:"FAILED"}),o("span",{class:"preview clamp",children:i[0]?.text}),o("span",{class:"timing muted",children:c})]}),o("span",{class:"preview clamp",children:["\\u2192 ",i.at(-1)?.text??"nothing"]})]});return o(N,{class:"turn stack",title:p,startsOpen:r||l,hides:()=>[de(i),...a.map(He),n&&In(n)].join(`\n`),children:[o(Dn,{steps:i,namesAuthors:s}),n&&Xe(n)&&o(N,{class:"fold stack tight",title:"What the case expects",hides:()=>In(n),children:o(kt,{...n})}),o(Ct,{scores:a}),f(t)]})}function $n({run:t,expected:e}){let{turns:n,crash:r,scores:s,printed:i,state:a}=t,c=n.length>pr,[l,f]=L(!c),p=n.find(Rn)??n.at(-1),d=Ge(n.flatMap(({steps:m})=>m));return o("div",{class:"stack",children:[c&&o("button",{class:"plain",onClick:()=>f(!l),children:l?"Fold the turns":`Unfold all ${n.length} turns`}),n.map((m,u)=>o(dr,{turn:m,namesAuthors:d,number:u+1,expected:e[u],startsOpen:l||m===p},`${u} ${l}`)),r&&o("p",{class:"blocker","data-status":"NOT_EVALUATED",children:[o("b",{children:"The run ended here:"})," ",o(V,{text:r})]}),s.length>0&&o("div",{children:[o("span",{class:"label",children:"The run as a whole"}),o(Ct,{scores:s})]}),o(be,{title:"What the agent printed",text:i,open:!!r}),a&&o(N,{title:"Final session state",hides:()=>D(a.value),children:o(ie,{value:a.value})})]})}var mr=500,ce=(t,e)=>t?.digest===e?.digest&&Z(t?.value,e?.value),Et=(t,e)=>t.text===e.text&&t.digest===e.digest,Fn=(t,e)=>t.kind===e.kind&&t.verb===e.verb&&t.tool===e.tool&&t.author===e.author,jn=(t,e)=>Fn(t,e)&&ce(t.args,e.args),Bn=(t,e)=>jn(t,e)&&Et(t,e)&&ce(t.result,e.result);function Ye(t,e,[n,...r]){if(t.length+e.length===0)return[];let s=n&&Se(t,e,{comparator:n,maxEditLength:mr});if(!s)return[{kind:"apart",sides:[t,e]}];let[i,a]=[[...t],[...e]],[c,l]=[0,0];return[...s.flatMap(({added:p,removed:d,count:m})=>{if(d&&(c+=m),p&&(l+=m),p||d)return[];let u=Ye(i.splice(0,c),a.splice(0,l),r),[_,x]=[i.splice(0,m),a.splice(0,m)];return c=l=0,n===Bn?[...u,{kind:"alike",sides:[_,x]}]:[...u,..._.map((g,w)=>({kind:"changed",sides:[[g],[x[w]]]}))]}),...Ye(i,a,r)]}var Mn=({crash:t,state:e})=>[...t?[{kind:"other",author:"",verb:"the run ended here",text:t}]:[],...e?[{kind:"other",author:"",verb:"final session state",result:e}]:[]];function Jn(t,e){let n=[Bn,jn,Fn];return[...Array.from({length:Math.max(t.turns.length,e.turns.length)},(s,i)=>Ye(t.turns[i]?.steps??[],e.turns[i]?.steps??[],n).map(a=>({...a,turn:i+1}))).flat(),...Ye(Mn(t),Mn(e),n)]}var hr=(t,e="")=>/^[\\p{L}_][\\p{L}\\p{N}_:-]*$/u.test(t)?`${e}${e&&"."}${t}`:`${e}[${JSON.stringify(t)}]`,Un=(t,e)=>t&&Object.hasOwn(t,e)?t[e]:void 0;function _r(t,e,n){let r=Math.min(t.length,e.length),s=0;for(;s<r&&Z(t[s],e[s]);)s++;let i=0;for(;s+i<r&&Z(t.at(-1-i),e.at(-1-i));)i++;let[a,c]=[t.slice(s,t.length-i),e.slice(s,e.length-i)];return Array.from({length:Math.max(a.length,c.length)},(l,f)=>Qe(a[f],c[f],`${n}[${s+f}]`)).flat()}function Qe(t,e,n=""){return Array.isArray(t)&&Array.isArray(e)?_r(t,e,n):!B(t)||!B(e)?Z(t,e)?[]:[{path:n,expected:t,actual:e}]:Object.keys({...t,...e}).flatMap(r=>Qe(Un(t,r),Un(e,r),hr(r,n)))}function Wn(t,e,n){let r=0;for(;r<t.length&&t[r]===e[r];)r++;let i=t.length<=n&&e.length<=n||r<n*.75?0:r-Math.floor(n/4),a=c=>J(ln(c,c.length-i),n);return[a(t),a(e)]}var gr=6,wr=160,Gn="They differ in a file, or in a part that only results.json has.",Hn=t=>t===void 0?"(not there)":D(t);function qn({title:t,views:[e,n],labels:r}){let s=Qe(e?.value,n?.value),[i,a]=W(s,gr);return s.length===0?o("p",{class:"muted",children:Gn}):o("div",{children:[o("table",{class:"paths",children:[o("thead",{children:o("tr",{children:[t,...r].map(c=>o("th",{scope:"col",children:c}))})}),o("tbody",{children:i.map(({path:c,expected:l,actual:f})=>o("tr",{children:[o("th",{scope:"row",children:c||"(all of it)"}),Wn(Hn(l),Hn(f),wr).map(p=>o("td",{children:o(V,{text:p})}))]}))})]}),a]})}function zn({steps:t,labels:e}){let[n,r]=t,s=ce(n.args,r.args),i=o(qn,{title:n.tool?"Result":"Value",views:[n.result,r.result],labels:e});return o(y,{children:[!s&&o(qn,{title:"Argument",views:[n.args,r.args],labels:e}),!ce(n.result,r.result)&&(s?i:o(N,{title:"The results differ too",children:i})),n.text!==r.text&&o(Ke,{sides:[n.text??"",r.text??""],labels:e}),n.text===r.text&&!Et(n,r)&&o("p",{class:"muted",children:Gn})]})}function yr({kind:t,sides:[e,n]}){return[...e,...n].some(s=>s.kind==="call")&&(t==="apart"||!ce(e[0]?.args,n[0]?.args))}function Kn({run:t,label:e}){let n=[...t.turns.flatMap(s=>s.scores),...t.scores],r=new Map(n.flatMap(s=>s.status==="FAILED"?[[s.name,s]]:[]));return o("div",{class:"chips",children:[o("b",{children:[o(I,{status:t.status})," ",e]}),[...r.values()].map(s=>o(je,{score:s}))]})}function br({sides:[t],turn:e,namesAuthors:n}){let r=e?`${q(t.length,"step")} alike`:"Both end alike",s=G(t);return o(N,{class:"fold alike",title:r,startsOpen:s,hides:()=>de(t),children:o(xe,{steps:t,namesAuthors:n})})}function xr({kind:t,sides:e,names:n,namesAuthors:r}){let s=n.map(U),[[i],[a]]=e,c=t==="changed"?[i,a]:void 0,l=c&&!c[0].tool&&vt(c[0],r);return o("div",{class:"unlike stack tight",children:[l?o("b",{children:l}):o("div",{class:"columns",children:e.map((f,p)=>o("div",{children:f.length>0&&o(y,{children:[o("span",{class:"label",children:c?s[p]:`Only in ${n[p]}`}),o(xe,{steps:f,namesAuthors:r})]})}))}),c&&o(zn,{steps:c,labels:s})]})}function Zn({runs:t,names:e}){let[n,r]=t,s=ye(()=>Jn(n,r),[n,r]),i=Ge([...n.turns,...r.turns].flatMap(({steps:f})=>f)),a=s.find(({kind:f})=>f!=="alike"),c=s.find(yr),l=s.some(({turn:f=1})=>f>1);return o("div",{class:"runs stack tight",children:[o("div",{class:"columns headings",children:[o(Kn,{run:n,label:U(e[0])}),o(Kn,{run:r,label:U(e[1])})]}),!a&&o("p",{children:"The two runs took the same steps."}),s.map((f,p)=>{let{kind:d,turn:m}=f,u=d==="alike"?br:xr;return o(y,{children:[l&&m&&m!==s[p-1]?.turn&&o("h3",{children:["Turn ",m]}),f===a&&o("p",{class:"parting",children:"The runs part here"}),f===c&&f!==a&&o("p",{class:"parting",children:"Their calls first differ here"}),o(u,{...f,names:e,namesAuthors:i&&!!m})]})})]})}var Xn=({passed:t,runs:e})=>t/e.length,et=(t,{sides:e})=>Xn(t)-Xn(e[0]);function Yn(t,e){let n=r=>e.runs[r].status==="PASSED"===t;return{side:e,run:[e.shown,...e.runs.keys()].find(n)}}function Tt(t,e){let n=a=>Math.abs(et(a,t)),r=t.sides.filter(n).sort((a,c)=>n(c)-n(a)),s=r.find(a=>a.letter===e)??r[0],i=et(s,t)>0;return[Yn(!i,t.sides[0]),Yn(i,s)]}var le=({side:t,run:e})=>`${t.letter}${e+1}`,Qn=({name:t},[e,n])=>`#${new URLSearchParams({case:t,left:le(e),right:le(n)})}`;function eo(t,e){let n=new URLSearchParams(t.slice(1)),r=dt(n.get("case")??""),s=e.find(f=>f.name===r);if(!s)return r?{name:r}:void 0;let i=s.sides.flatMap(f=>f.runs.map((p,d)=>({side:f,run:d}))),a=f=>i.find(p=>le(p)===n.get(f)),[c,l]=Tt(s);return{name:r,pair:[a("left")??c,a("right")??l]}}var Sr=3,vr=({reason:t,findings:e=[]})=>e.some(n=>n.reason&&t?.includes(n.reason))?void 0:t;function to({run:t,name:e}){let{failed:n,turns:r,scores:s}=t,i=[...r.flatMap((l,f)=>l.scores.map(p=>({score:p,where:r.length>1?` in turn ${f+1}`:""}))),...s.map(l=>({score:l,where:""}))].filter(({score:l})=>l.status==="FAILED"&&n.includes(l.name)),[a,c]=W(i,Sr);return o(y,{children:[a.map(({score:l,where:f})=>o("div",{class:"blocker stack tight","data-status":"FAILED",children:[o("p",{children:[o("b",{children:[e,": ",l.name," failed",f]})," ",o("span",{class:"muted",children:l.text})]}),o(Ze,{...l,reason:vr(l)})]})),c]})}var tt=({side:t,run:e})=>t.runs[e],nt=({side:t,run:e})=>t.runs.length>1?`${t.letter}, run ${e+1}`:t.letter,no=({label:t,sides:e,chosen:n,choose:r})=>o("div",{class:"chooser stack tight",role:"group","aria-label":t,children:[o(K,{letter:n.side.letter}),o("div",{class:"filters",children:[e.length>2&&o("div",{class:"choices",role:"group","aria-label":"Variant",children:e.map(s=>o("button",{"aria-pressed":s===n.side,onClick:()=>r({side:s,run:s.shown}),children:o(oe,{letter:s.letter})}))}),n.side.runs.length>1&&o("div",{class:"choices",role:"group","aria-label":"Run",children:n.side.runs.map(({status:s},i)=>o("button",{"aria-pressed":i===n.run,onClick:()=>r({side:n.side,run:i}),children:[o(I,{status:s})," Run ",i+1]}))})]})]}),Vr=({expected:t})=>o(N,{class:"fold stack tight",title:"What the case expects",children:t.map((e,n)=>Xe(e)&&o(y,{children:[t.length>1&&o("h3",{children:["Turn ",n+1]}),o(kt,{...e})]}))});function oo({dispute:t,pair:e,show:n}){let{sides:r,plan:s,expected:i}=t,[a,c]=e,l=le(a)===le(c)?[a]:e;return o("div",{class:"body stack",children:[o("div",{class:"columns",children:[o(no,{label:"First side",sides:r,chosen:a,choose:f=>n([f,c])}),o(no,{label:"Second side",sides:r,chosen:c,choose:f=>n([a,f])})]}),o("div",{class:"stack",children:[l.map(f=>o(to,{run:tt(f),name:nt(f)})),s&&o("p",{children:[o("b",{children:"The simulated user\'s plan:"})," ",o($,{text:s})]}),i.some(Xe)&&o(Vr,{expected:i}),o(Zn,{runs:[tt(a),tt(c)],names:[nt(a),nt(c)]}),l.map(f=>o(N,{title:`The whole conversation of ${nt(f)}`,children:o($n,{run:tt(f),expected:i})}))]},e.map(le).join()),o("p",{children:o("a",{href:Qn(t,e),children:"Link to this"})})]})}function Nr({letter:t,passed:e,runs:n}){let r=e===n.length?"PASSED":e===0?"FAILED":"EXCUSED",s=`${t}: ${e} of ${n.length} passed`;return o("span",{class:"chip","data-status":r,role:"img","aria-label":s,title:s,children:[o(oe,{letter:t}),o("b",{children:[Fe(r)," ",e,"/",n.length]})]})}function ro({dispute:t,pair:e,toggle:n,show:r}){let{name:s,sides:i}=t;function a(c){c.preventDefault(),n()}return o("details",{class:"case dispute",open:e!==void 0,children:[o("summary",{"data-name":s,onClick:a,children:[o("span",{class:"name",children:s}),o("span",{class:"preview clamp",children:i[0].runs[0].turns[0]?.steps[0]?.text?.slice(0,200)}),o("span",{class:"chips tallies",children:i.map(c=>o(Nr,{...c}))})]}),e&&o(oo,{dispute:t,pair:e,show:r})]})}var Ar=100;function Cr(t){let[e,...n]=t[0].sides,r=n.flatMap(({letter:s},i)=>Object.entries({less:-1,more:1}).map(([a,c])=>({title:`${s} passes ${a} often than ${e.letter}`,letter:s,cases:t.filter(l=>Math.sign(et(l.sides[i+1],l))===c)})));return[{title:"All",cases:t},...r]}function kr({disputes:t}){let[e]=L(()=>Cr(t)),[n,r]=L(0),[s,i]=L(""),[a,c]=L(new Map),[l,f]=L(),p=(h,b)=>c(S=>new Map(S).set(h,b));pe(()=>{function h(){let b=eo(location.hash,t);f(b),b&&(p(b.name,b.pair),r(0),i(""))}return h(),addEventListener("hashchange",h),()=>removeEventListener("hashchange",h)},[t]),pe(()=>{let h=[...document.querySelectorAll(".case[open] > summary")];l&&$e(h.find(({dataset:b})=>b.name===l.name)??document.getElementById("cases"))},[l]);let{letter:d,cases:m}=e[n],u=m.filter(({name:h})=>h.toLowerCase().includes(s.trim().toLowerCase())),[_,x]=W(u,Ar),g=[..._,...u.slice(_.length).filter(({name:h})=>a.get(h))],w=g.reduce((h,{name:b})=>Math.max(h,b.length),0);return o(y,{children:[l&&!l.pair&&o("p",{class:"blocker","data-status":"NOT_EVALUATED",role:"alert",children:["This report has no disagreement on \\u201C",l.name,"\\u201D, which the address asks for."]}),o("div",{class:"filters",children:[o("input",{type:"search","aria-label":"Search the cases\' names",placeholder:"Search the cases\' names",value:s,onInput:({currentTarget:h})=>i(h.value)}),o("select",{"aria-label":"Which cases",onChange:({currentTarget:h})=>r(h.selectedIndex),children:e.map((h,b)=>o("option",{selected:b===n,children:[h.title," (",fe(h.cases.length),")"]}))}),o("span",{class:"muted",role:"status",children:[fe(u.length)," of ",fe(t.length)]})]}),o("div",{class:"card rows",style:{"--longest-name":w},children:[g.map(h=>o(ro,{dispute:h,pair:a.get(h.name),toggle:()=>p(h.name,a.get(h.name)?void 0:Tt(h,d)),show:b=>p(h.name,b)},h.name)),x,u.length===0&&o("p",{class:"empty",children:"No case matches."})]})]})}var so=({disputes:t})=>o("section",{class:"stack",id:"cases",tabIndex:-1,children:[o("h2",{children:["They disagree on ",t.length>0?q(t.length,"case"):"no case"]}),t.length>0?o(kr,{disputes:t}):o("p",{class:"muted",children:"Each case passes as often with one variant as with another."})]});var Er=Array.from({length:17},(t,e)=>8-e).flatMap((t,e,n)=>n.map(r=>({x:t*23,y:-r*23}))).sort((t,e)=>Math.hypot(t.x,t.y)-Math.hypot(e.x,e.y)),io=(t,e)=>Math.hypot(t.x-e.x,t.y-e.y);function ao(t,e){let n=[],r=({x:i,y:a})=>n.every(c=>Math.max(Math.abs(c.x-i),Math.abs(c.y-a))>20),s=({x:i,y:a})=>t.every(c=>Math.max(Math.abs(c.x-i),c.top-a,a-c.bottom)>16);for(let i of t){let a=Er.map(({x:f,y:p})=>({x:i.x+f,y:i.y+p})).filter(f=>e(f)&&r(f)),c=a.filter(s),l=f=>t.every(p=>io(p,f)>=io(i,f));n.push(c.slice(0,6).find(l)??c[0]??a[0]??i)}return n}function ve(t,e){let[n,r]=[t[0].value,t.at(-1).value];return(e-n)/(r-n)}var ue=({text:t,interval:e})=>o("span",{class:"stated",children:[o("b",{children:t})," ",o("span",{class:"muted",children:e})]});var Lt=300,[me,Tr,Ot,Ve]=[46,30,14,Lt-46],Or=58;function Lr(t){let[e,n]=L(0);return pe(()=>{let r=()=>n(t.current.clientWidth);return r(),addEventListener("resize",r),()=>removeEventListener("resize",r)},[t]),e}var Pr=({letter:t,at:e,label:n})=>o("g",{class:"point","data-hue":z(t),children:[o("path",{d:`M${e.x-4} ${e.top}h8m-4 0V${e.bottom}m-4 0h8`}),o("path",{class:"leader",d:`M${e.x} ${e.y}L${n.x} ${n.y}`}),o("circle",{cx:e.x,cy:e.y,r:5})]}),Dr=({letter:t,x:e,y:n})=>o("g",{class:"point-label","data-hue":z(t),children:[o("rect",{x:e-20/2,y:n-20/2,width:20,height:20,rx:5}),o("text",{x:e,y:n,children:t})]});function Ir({plot:{axis:t,costs:e,passRates:n,points:r},width:s}){let i=s-me-Tr,a=d=>me+ve(e,d)*i,c=d=>Ve-ve(n,d)*(Ve-Ot),l=r.map(({cost:d,passRate:{value:m,low:u,high:_}})=>({x:a(d),y:c(m),top:c(_),bottom:c(u)})),f=ao(l,({x:d,y:m})=>d>=me&&d<=s-20/2&&m>=Ot&&m<=Ve),p=Math.ceil(Or*(e.length-1)/i);return o(y,{children:[n.map(({value:d,text:m})=>o("g",{class:"across",children:[o("path",{d:`M${me} ${c(d)}h${i}`}),o("text",{x:me-8,y:c(d),children:m})]})),e.map(({value:d,text:m},u)=>o("g",{class:"upright",children:[o("path",{d:`M${a(d)} ${Ot}V${Ve}`}),o("text",{x:a(d),y:Ve+16,children:u%p===0&&m})]})),o("text",{x:me+i/2,y:Lt-9,children:U(t)}),r.map(({letter:d},m)=>o(Pr,{letter:d,at:l[m],label:f[m]})),r.map(({letter:d},m)=>o(Dr,{letter:d,...f[m]}))]})}function co({plot:t}){let e=rn(null),n=Lr(e),r=`Pass rate against ${t.axis}`;return o("figure",{class:"card cost-plot",children:[o("h3",{children:r}),o("svg",{ref:e,height:Lt,role:"img","aria-label":`${r}. The list that follows has its points.`,children:n>0&&o(Ir,{plot:t,width:n})}),o("figcaption",{class:"stack",children:[o("ul",{class:"stack",children:t.points.map(({letter:s,passRate:i,costText:a})=>o("li",{children:[o(K,{letter:s})," ",o("p",{children:[o(ue,{...i})," at ",o("b",{children:a})]})]}))}),o("p",{class:"note muted",children:"Higher and further left is better. Each line is an interval."})]})]})}var Ae=(t,e)=>`${100*ve(t,e)}%`,lo=({scale:t,estimate:e})=>o("span",{class:"track","aria-hidden":!0,children:[t.map(({value:n})=>o("span",{class:n===0?"rule zero":"rule",style:{left:Ae(t,n)}})),e&&o(y,{children:[o("span",{class:"interval",style:{left:Ae(t,e.low),right:`calc(100% - ${Ae(t,e.high)})`}}),o("span",{class:"dot",style:{left:Ae(t,e.value)}})]})]});function uo({scale:t}){let e=Math.max(0,t.findIndex(({value:n})=>n===0));return o("span",{class:"ticks",children:t.map(({value:n,text:r},s)=>o("span",{class:t.length>3&&(s-e)%2?"minor":void 0,style:{left:Ae(t,n)},children:r}))})}function Pt({measure:t,reference:e}){let{name:n,unit:r,scale:s,differences:i,rows:a}=t;return o("table",{class:"card measure","aria-label":n,children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:o("h3",{children:n.split(/(?<=_)/).map(c=>[c,o("wbr",{})])})}),o("th",{scope:"col",children:["Mean",r&&`, in ${r}`]}),i&&o("th",{scope:"col",class:"difference",children:["Difference from ",e,i.areInPoints&&", in points"]})]})}),o("tbody",{children:a.map(({letter:c,estimate:l,difference:f})=>o("tr",{children:[o("th",{scope:"row",children:o(K,{letter:c})}),o("td",{"data-hue":z(c),children:[l?o(ue,{...l}):o("span",{class:"muted",children:"unknown"}),o(lo,{scale:s,estimate:l})]}),i&&o("td",{class:"difference","data-status":f&&ne[f.outcome].status,children:[f?o(ue,{...f}):o("span",{class:"muted",children:c===e?"reference":"unknown"}),o(lo,{scale:i.scale,estimate:f}),f&&o(Be,{outcome:f.outcome})]})]}))}),o("tfoot",{"aria-hidden":!0,children:o("tr",{children:[o("th",{}),o("td",{children:o(uo,{scale:s})}),i&&o("td",{class:"difference",children:o(uo,{scale:i.scale})})]})})]})}var po=({amounts:t})=>o("dl",{class:"amounts",children:t.map(({title:e,text:n})=>o("div",{class:"spread",children:[o("dt",{class:"muted",children:e}),o("dd",{children:n})]}))});function fo({variant:t,isReference:e}){let{letter:n,name:r,models:s,passRate:i,whyNotRanked:a="",perRun:c,paid:l,link:f}=t;return o("li",{class:"card variant","data-hue":z(n),children:[o("div",{class:"stack tight",children:[o("h3",{children:[o(oe,{letter:n})," ",o("code",{children:r})," ",e&&o("span",{class:"chip tag",children:"reference"})]}),s.length>0&&o("p",{class:"models muted",children:["Answered by ",s.map((p,d)=>[d>0&&", ",o("code",{children:p})])]})]}),i?o("div",{children:[o("div",{class:"pass-rate",children:[o("span",{class:"label",children:"Pass rate"})," ",o(ue,{...i})]}),o(po,{amounts:c})]}):o("div",{class:"stack tight",children:[o(Be,{outcome:"not ranked"}),o("p",{children:o($,{text:a})})]}),o(po,{amounts:l}),o("div",{children:f&&o("a",{href:f,children:["Full report of ",n]})})]})}var Rr={variants:"Variants",quality:"Quality",cases:"Cases"},mo=([t])=>(t?.rows.length??0)>1,$r=({title:t,facts:e,isError:n,measures:r})=>o("header",{children:[n&&o(I,{status:"FAILED"}),o("div",{children:[o("h1",{children:o(gt,{phrase:t})}),o("div",{class:"spread",children:[o("p",{class:"muted",children:e.join(" \\xB7 ")}),mo(r)&&o(dn,{parts:Rr})]})]})]}),Mr=({letter:t,outcome:e,label:n,text:r})=>o("li",{class:"finding","data-status":ne[e].status,children:[o("span",{class:"mark","aria-hidden":!0,children:ne[e].sign}),o("div",{class:"spread",children:[o("b",{children:n}),o(K,{letter:t})]}),o("p",{children:r})]});function ho({report:t}){let{problems:e,findings:n,notes:r,reference:s,variants:i,measures:a,plot:c,disputes:l}=t,[f,...p]=a;return o(yt.Provider,{value:i,children:[o($r,{...t}),o("div",{class:"stack",children:[e.map(d=>d.severity==="error"&&o(wt,{...d})),n.length>0&&o("ul",{class:"card rows","aria-label":"Findings",children:n.map(d=>o(Mr,{...d}))}),r.map(d=>o("p",{class:"note muted",children:d})),o(fn,{problems:e})]}),i.length>0&&o("section",{class:"stack",id:"variants",tabIndex:-1,children:[o("h2",{children:"Variants"}),o("ul",{class:"variants",children:i.map(d=>o(fo,{variant:d,isReference:d.letter===s}))})]}),f&&o("section",{class:"stack",id:"quality",tabIndex:-1,children:[o("h2",{children:"Quality"}),o(Pt,{measure:f,reference:s}),c&&o(co,{plot:c}),p.map(d=>o(Pt,{measure:d,reference:s}))]}),mo(a)&&o(so,{disputes:l})]})}zt(ho);})();\n';

// src/commands/compare/reports/html/page/styles/disputes.css
var disputes_default = "#cases select {\n  flex-basis: 19rem;\n}\n.dispute > summary {\n  grid-template-columns: fit-content(20rem) minmax(0, 1fr) fit-content(60%) auto;\n  align-items: center;\n}\n.dispute .preview {\n  font-size: 0.92rem;\n}\n.tallies > .chip {\n  display: inline-flex;\n  gap: 0.35rem;\n  padding: 0 0.45rem 0 0;\n  font-variant-numeric: tabular-nums;\n  line-height: 1.25rem;\n}\n.tallies .letter {\n  color: var(--card);\n}\n/* The signs differ in width, and the tallies must still stand in columns. */\n.tallies .letter + b {\n  min-width: 2.5rem;\n  text-align: right;\n}\n.dispute > .body {\n  padding-left: 0.9rem;\n}\n.chooser button {\n  padding: 0.25rem 0.5rem;\n  font-size: 0.9rem;\n}\n\n@media (width < 60rem) {\n  .dispute > summary {\n    grid-template-columns: minmax(0, 1fr) auto;\n    row-gap: 0.2rem;\n  }\n  .dispute > summary > :is(.preview, .chips) {\n    grid-column: 1 / -1;\n  }\n}\n@media (width < 44rem) {\n  .dispute > .body {\n    padding-left: 0.5rem;\n  }\n}\n";

// src/commands/compare/reports/html/page/styles/figures.css
var figures_default = ".measure {\n  display: block;\n  padding: 0.65rem 0.9rem 0.4rem;\n  font-size: 0.92rem;\n}\n.measure > * {\n  display: block;\n}\n.measure tr {\n  display: grid;\n  grid-template-columns: minmax(0, 3.4fr) minmax(0, 5.4fr) minmax(0, 7.2fr);\n  column-gap: 1.4rem;\n  align-items: center;\n}\n.measure tbody tr:hover {\n  background: var(--hover);\n}\n.measure th {\n  padding: 0;\n  font-weight: 400;\n  text-align: left;\n}\n.measure h3,\n.cost-plot h3 {\n  font-size: 0.95rem;\n}\n.measure thead tr {\n  align-items: baseline;\n  margin-bottom: 0.3rem;\n}\n.measure thead th + th {\n  color: var(--muted);\n  font-size: 0.8rem;\n}\n.measure td {\n  display: grid;\n  grid-template-columns: 9.5rem minmax(0, 1fr);\n  column-gap: 0.8rem;\n  align-items: center;\n  align-self: stretch;\n  padding: 0;\n  --ink: var(--hue);\n}\n.measure td.difference {\n  grid-template-columns: 11.3rem minmax(0, 1fr) 6.2rem;\n  --ink: var(--tone);\n}\n.measure tr > :nth-child(2):last-child {\n  grid-column: 2 / -1;\n}\n.measure .chip {\n  justify-self: end;\n  white-space: nowrap;\n}\n.stated {\n  font-variant-numeric: tabular-nums;\n}\n.stated > .muted {\n  display: inline-block;\n  font-size: 0.82rem;\n}\n.track,\n.ticks {\n  position: relative;\n  grid-column: 2;\n  align-self: stretch;\n  min-height: 2rem;\n  margin-inline: 0.7rem;\n}\n:is(.track, .ticks) > * {\n  position: absolute;\n}\n.rule {\n  inset-block: 0;\n  translate: -50%;\n  border-left: 1px solid color-mix(in srgb, var(--line) 60%, transparent);\n}\n.difference .zero {\n  border-left: 1px solid var(--muted);\n}\n.interval,\n.dot {\n  top: 50%;\n  border-radius: 1rem;\n  background: var(--ink);\n  forced-color-adjust: none;\n  print-color-adjust: exact;\n}\n.interval {\n  height: 6px;\n  opacity: 0.45;\n  translate: 0 -50%;\n}\n.dot {\n  width: 11px;\n  height: 11px;\n  box-shadow: 0 0 0 1.5px var(--card);\n  translate: -50% -50%;\n}\n.ticks {\n  min-height: 1.2rem;\n  container-type: inline-size;\n  color: var(--muted);\n  font-size: 0.72rem;\n  white-space: nowrap;\n}\n.ticks > * {\n  translate: -50%;\n}\n@container (width < 15rem) {\n  .ticks > .minor {\n    display: none;\n  }\n}\n\n.cost-plot {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) 17rem;\n  gap: 0.4rem 1.4rem;\n  padding: 0.65rem 0.9rem;\n}\n.cost-plot > h3 {\n  grid-column: 1 / -1;\n}\n.cost-plot > svg {\n  width: 100%;\n  overflow: visible;\n}\n.cost-plot figcaption {\n  font-size: 0.92rem;\n}\n.cost-plot li p {\n  margin-left: 1.75rem;\n}\n.cost-plot text {\n  fill: var(--muted);\n  font-size: 0.78rem;\n  text-anchor: middle;\n  dominant-baseline: central;\n}\n.cost-plot .across > text {\n  text-anchor: end;\n}\n:is(.across, .upright) > path {\n  stroke: color-mix(in srgb, var(--line) 70%, transparent);\n}\n.point > path {\n  fill: none;\n  stroke: var(--hue);\n  stroke-width: 2;\n}\n.point > .leader {\n  stroke-width: 1;\n  stroke-dasharray: 2 2;\n}\n.point > circle {\n  fill: var(--hue);\n  stroke: var(--card);\n  stroke-width: 1.5;\n}\n.point-label > rect {\n  fill: var(--hue);\n}\n.point-label > text {\n  fill: var(--card);\n  font-weight: 700;\n}\n\n@media (width < 66rem) {\n  .measure tr {\n    grid-template-columns: repeat(2, minmax(0, 1fr));\n  }\n  .measure tr > :first-child {\n    grid-column: 1 / -1;\n  }\n  .measure tbody tr {\n    position: relative;\n    padding-top: 0.5rem;\n  }\n  .measure tbody tr:has(.chip) > th {\n    padding-right: 7rem;\n  }\n  .measure td,\n  .measure td.difference {\n    grid-template-columns: minmax(0, 1fr);\n    align-content: space-between;\n  }\n  .measure tr > :nth-child(2):last-child {\n    grid-column: 1 / -1;\n  }\n  .track,\n  .ticks {\n    grid-column: 1;\n    min-height: 1.2rem;\n  }\n  .measure .chip {\n    position: absolute;\n    top: 0.45rem;\n    right: 0;\n  }\n}\n@media (width < 44rem) {\n  .measure tr {\n    column-gap: 0.8rem;\n  }\n  .measure .stated > .muted {\n    font-size: 0.72rem;\n  }\n  .cost-plot {\n    grid-template-columns: minmax(0, 1fr);\n  }\n}\n";

// src/commands/compare/reports/html/page/styles/variants.css
var variants_default = "/* No variant has a colour of the verdict, so that none looks good or bad by its letter. */\n[data-hue='0'] {\n  --hue: light-dark(#4a5568, #b4bfcc);\n}\n[data-hue='1'] {\n  --hue: light-dark(#0b62d6, #6cb0ff);\n}\n[data-hue='2'] {\n  --hue: light-dark(#8040c8, #c9a2ff);\n}\n[data-hue='3'] {\n  --hue: light-dark(#08748a, #4fd0e0);\n}\n[data-hue='4'] {\n  --hue: light-dark(#b02a86, #f590d2);\n}\n[data-hue='5'] {\n  --hue: light-dark(#85552e, #d9b08c);\n}\n.letter {\n  display: inline-block;\n  width: 1.25rem;\n  border-radius: 5px;\n  background: var(--hue);\n  color: var(--card);\n  font-size: 0.78rem;\n  font-weight: 700;\n  line-height: 1.25rem;\n  text-align: center;\n}\n:is(h1, h3) code {\n  font-weight: inherit;\n  line-height: inherit;\n}\n.note {\n  font-size: 0.88rem;\n}\n.note + .note {\n  margin-top: 0.15rem;\n}\n\n.finding {\n  display: grid;\n  grid-template-columns: auto minmax(0, 1fr);\n  gap: 0.1rem 0.7rem;\n  align-items: baseline;\n  padding: 0.65rem 0.9rem;\n}\n.finding > .mark {\n  font-size: 0.9rem;\n}\n.finding > .spread {\n  justify-content: start;\n}\n.finding > .spread > b {\n  font-size: 1.05rem;\n}\n.finding > p {\n  grid-column: 2;\n}\n\n.variants {\n  display: grid;\n  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));\n  gap: 0.6rem;\n}\n.variant {\n  display: grid;\n  grid-row: span 4;\n  grid-template-rows: subgrid;\n  gap: 0;\n  padding: 0.7rem 0.85rem;\n  border-top: 3px solid var(--hue);\n  font-size: 0.88rem;\n}\n.variant > * + :not(:empty) {\n  margin-top: 0.5rem;\n  padding-top: 0.5rem;\n  border-top: 1px solid var(--line);\n}\n.variant h3 > .letter {\n  margin-right: 0.2rem;\n}\n.variant .tag {\n  font-weight: 400;\n}\n.models > code {\n  display: inline-block;\n}\n.pass-rate {\n  margin-bottom: 0.3rem;\n}\n.pass-rate b {\n  font-size: 1.5rem;\n  line-height: 1.2;\n}\n.amounts > .spread {\n  column-gap: 0.5rem;\n}\n.amounts dd {\n  margin-left: auto;\n  font-variant-numeric: tabular-nums;\n  font-weight: 600;\n}\n";

// src/commands/compare/reports/amounts.ts
var rounded = (value, digits) => Math.abs(value) >= 10 ** digits ? Math.round(value).toLocaleString("en-US") : value.toLocaleString("en-US", { maximumSignificantDigits: digits });
function percent(share) {
  const decimals = [0, 1, 2].find(
    (places) => share % 1 === 0 || Number((share * 100).toFixed(places)) % 100 > 0
  );
  return `${(share * 100).toFixed(decimals ?? 3)}%`;
}
var points = (difference) => rounded(Math.abs(difference) * 100, 2);
var amount = (value) => rounded(value, 3);
var withInterval = ({ value, low, high }, format) => format(low) === format(high) ? format(value) : `${format(value)} (${format(low)} to ${format(high)})`;
function formatOf({ unit, isShare }) {
  if (isShare) return percent;
  if (unit === "second") return formatSeconds;
  if (unit === "dollar") return formatDollars;
  return (value) => value === 0 || Math.abs(value) >= 0.05 && Math.abs(value) < 10 ? value.toFixed(2) : amount(value);
}
var orUnknown = (value, format) => value === null || value === void 0 ? "unknown" : format(value);

// src/commands/compare/reports/tables.ts
var numeric = (title) => ({ title, isNumeric: true });
var labelOf = ({ letter, name }) => [`${letter} `, { code: name }];
var PER_RUN = {
  "Cost a run": ({ dollars }) => orUnknown(dollars, formatDollars),
  "Tokens a run": ({ tokens }) => orUnknown(tokens, amount),
  "Median time": ({ seconds }) => orUnknown(seconds?.median, formatSeconds),
  "95th percentile": ({ seconds }) => orUnknown(seconds?.p95, formatSeconds)
};
var amountsPerRun = ({ ranking }) => Object.entries(PER_RUN).map(([title, textOf]) => ({ title, text: ranking ? textOf(ranking.perRun) : "\u2013" }));
var variantsTable = (variants) => ({
  columns: [{ title: "Variant" }, ...["Pass rate", ...Object.keys(PER_RUN)].map(numeric)],
  rows: variants.map((variant) => [
    labelOf(variant),
    [variant.ranking ? withInterval(variant.ranking.passRate, percent) : "not ranked"],
    ...amountsPerRun(variant).map(({ text }) => [text])
  ])
});
function metricCell(figure) {
  if (!figure) return ["unknown"];
  const outcome = figure.difference?.outcome;
  return [withInterval(figure, formatOf(figure)) + (outcome ? `, ${outcome}` : "")];
}
function metricsTable(variants) {
  const ranked = variants.flatMap(({ letter, ranking }) => ranking ? { letter, ...ranking } : []);
  const names = distinct(ranked.flatMap(({ metrics }) => metrics.map(({ name }) => name)));
  return {
    columns: [{ title: "Metric" }, ...ranked.map(({ letter }) => ({ title: letter }))],
    rows: names.map((name) => [
      [{ code: name }],
      ...ranked.map(({ metrics }) => metricCell(metrics.find((metric) => metric.name === name)))
    ])
  };
}
var PAID_FOR = {
  agent: "Paid for the agent",
  judges: "For judges",
  simulatedUsers: "For simulated users",
  savedByReplay: "Saved by replay"
};
function amountsPaid(spent) {
  const rows = spent.flat();
  const parts = Object.keys(PAID_FOR).filter(
    (part) => rows.some(({ calls }) => calls > 0) && rows.some(IS_OF_PART[part])
  );
  return spent.map(
    (own) => parts.map((part) => ({
      title: PAID_FOR[part],
      text: amountText(own.filter(IS_OF_PART[part])) ?? "unknown"
    }))
  );
}
function paidTable(variants, spent) {
  const amounts = amountsPaid(spent);
  const titles = (amounts[0] ?? []).map(({ title }) => title);
  return {
    columns: [{ title: "Variant" }, { title: "Answered by" }, ...titles.map(numeric)],
    rows: (titles.length > 0 ? variants : []).map(({ letter, models }, position) => [
      [letter],
      models.length > 0 ? models.flatMap((model, at) => [at > 0 ? ", " : "", { code: model }]) : ["\u2013"],
      ...amounts[position].map(({ text }) => [text])
    ])
  };
}

// src/commands/compare/reports/html/views/scale.ts
var MOST_STEPS = 5;
var tidy = (value) => Number(value.toPrecision(12));
function scaleOver(values, format) {
  let [least, most] = [tidy(Math.min(...values)), tidy(Math.max(...values))];
  if (least === most) [least, most] = [Math.min(0, least), least === 0 ? 1 : Math.max(0, most)];
  const power = Math.floor(Math.log10((most - least) / MOST_STEPS));
  function ticksEvery(step2) {
    const [first, last] = [Math.floor(tidy(least / step2)), Math.ceil(tidy(most / step2))];
    return Array.from({ length: last - first + 1 }, (_, at) => tidy((first + at) * step2));
  }
  const isReadable = (ticks, step2) => ticks.slice(1).every((tick) => new Set([tick - step2, tick - step2 / 2, tick].map(format)).size === 3);
  const steps = [0, 1, 2, 3].flatMap((up) => [1, 2, 5].map((digit) => digit * 10 ** (power + up)));
  const fitting = steps.filter((step2) => ticksEvery(step2).length <= MOST_STEPS + 1);
  const step = fitting.find((one) => isReadable(ticksEvery(one), one)) ?? fitting[0];
  return ticksEvery(step).map((value) => ({ value, text: format(value) }));
}

// src/commands/compare/reports/html/views/figure-views.ts
var signed = (format) => (value) => value === 0 ? "0" : (value < 0 ? "\u2212" : "+") + format(Math.abs(value));
var endsOf = (estimates) => estimates.flatMap(({ low, high }) => [low, high]);
function estimateView(estimate, format) {
  const { value, low, high } = estimate;
  const text = format(value);
  return { value, low, high, text, interval: withInterval(estimate, format).slice(text.length).trim() };
}
function measureView({ name, unit, isShare = false }, figures, format) {
  const formatDifference = signed(isShare ? points : format);
  const known = figures.flatMap(([, figure]) => figure ?? []);
  const differences = known.flatMap(({ difference }) => difference ?? []);
  const isCoarse = !isShare && endsOf(differences).some((end) => Math.abs(end) >= 0.1);
  const formatBriefly = (value) => formatDifference(isCoarse && Math.abs(value) < 0.1 ? Number(value.toPrecision(1)) : value);
  return {
    name,
    unit,
    scale: scaleOver(endsOf(known), format),
    differences: differences.length > 0 ? { scale: scaleOver([0, ...endsOf(differences)], formatDifference), areInPoints: isShare } : void 0,
    rows: figures.map(([letter, figure]) => ({
      letter,
      estimate: figure && estimateView(figure, format),
      difference: figure?.difference && {
        ...estimateView(figure.difference, formatBriefly),
        outcome: figure.difference.outcome
      }
    }))
  };
}
function measureViews(variants) {
  const ranked = variants.flatMap(({ letter, ranking }) => ranking ? { letter, ...ranking } : []);
  if (ranked.length === 0) return [];
  const ofMetrics = groupBy(
    ranked.flatMap(({ metrics }) => metrics),
    ({ name }) => name
  ).map(
    ([metric]) => measureView(
      { ...metric, unit: metric.isShare ? "runs that passed it" : metric.unit && `${metric.unit}s` },
      ranked.map(({ letter, metrics }) => [letter, metrics.find(({ name }) => name === metric.name)]),
      formatOf(metric)
    )
  );
  const passRates = ranked.map(({ letter, passRate }) => [letter, passRate]);
  return [measureView({ name: "Pass rate", isShare: true }, passRates, percent), ...ofMetrics];
}
var plotView = ({ axis, format, points: plotted }) => ({
  axis,
  costs: scaleOver([0, ...plotted.map(({ cost }) => cost)], format),
  passRates: scaleOver(endsOf(plotted.map(({ passRate }) => passRate)), percent),
  points: plotted.map((point) => ({
    ...point,
    costText: format(point.cost),
    passRate: estimateView(point.passRate, percent)
  }))
});

// src/commands/compare/reports/html/views/report-link.ts
import { existsSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
function linkToReportIn(folder, { root, outputDir = "." }) {
  const report2 = root.resolve(folder, "report.html");
  const way = relative(root.resolve(outputDir), report2);
  if (!existsSync(report2) || isAbsolute(way)) return void 0;
  return way.toWellFormed().split(sep).map(encodeURIComponent).join("/");
}

// src/commands/compare/reports/html/views/comparison-view.ts
function variantViews({ comparison, spent }, home) {
  const paid = amountsPaid(spent);
  return comparison.variants.map((variant, position) => {
    const { letter, name, models, folder, ranking, whyNotRanked: whyNotRanked2 } = variant;
    return {
      letter,
      name,
      models,
      whyNotRanked: whyNotRanked2,
      passRate: ranking && estimateView(ranking.passRate, percent),
      perRun: ranking ? amountsPerRun(variant) : [],
      paid: paid[position],
      link: folder === void 0 ? void 0 : linkToReportIn(folder, home)
    };
  });
}
var comparedRunView = (run, metrics) => ({
  ...runView(run, metrics, []),
  failed: Object.keys(run.scores).filter((name) => run.scores[name].status === "FAILED")
});
function sideView({ letter, passed, shown, result }) {
  const view = { letter, passed, shown };
  return {
    ...view,
    runs: lazily(result.runs, (run) => embeddable(comparedRunView(run.read(), result.metrics)))
  };
}
function disputeView({ name, sides }) {
  const { result } = sides[0];
  const view = {
    name,
    plan: result.scenario?.conversationPlan,
    expected: expectationsOf(result)
  };
  return { ...embeddable(view), sides: lazily(sides, sideView) };
}
function comparisonView(outline, home) {
  const { comparison, title, facts, notes, plot } = outline;
  const view = {
    title,
    facts,
    isError: comparison.status === "error",
    problems: outline.problems.map(problemView),
    findings: outline.findings.map(({ variant: { letter }, outcome, label, text }) => ({
      letter,
      outcome,
      label,
      text
    })),
    notes,
    reference: comparison.reference,
    variants: variantViews(outline, home),
    measures: measureViews(comparison.variants),
    plot: plot && plotView(plot)
  };
  return { ...embeddable(view), disputes: lazily(outline.disputes, disputeView) };
}

// src/commands/compare/reports/html/html.ts
function* renderComparisonPage(outline, home) {
  yield* renderPage({
    title: plainText(outline.title),
    script: main_browser_default,
    ownStyle: variants_default + figures_default + disputes_default,
    data: comparisonView(outline, home)
  });
}

// src/commands/compare/reports/plot.ts
var AXES = [
  { axis: "the cost of a run", costOf: ({ dollars }) => dollars, format: formatDollars },
  { axis: "the tokens of a run", costOf: ({ tokens }) => tokens, format: amount },
  { axis: "the median time of a run", costOf: ({ seconds }) => seconds?.median, format: formatSeconds }
];
function plotOf(variants) {
  const ranked = variants.flatMap(({ letter, ranking }) => ranking ? { letter, ...ranking } : []);
  const plots = AXES.map(({ axis, format, costOf }) => ({
    axis,
    format,
    points: ranked.flatMap(({ letter, perRun, passRate: { value, low, high } }) => {
      const cost = costOf(perRun);
      return cost === void 0 ? [] : { letter, cost, passRate: { value, low, high } };
    })
  }));
  return plots.find(
    ({ points: points2 }) => points2.length > 1 && points2.length === ranked.length && points2.some(({ cost }) => cost > 0)
  );
}
var ROWS = 10;
var COLUMNS = 50;
function plotLines({ points: points2, format }) {
  const dearest = points2.reduce((most, point) => point.cost > most.cost ? point : most);
  const grid = Array.from({ length: ROWS + 1 }, () => Array(COLUMNS + points2.length).fill(" "));
  const rowOf = (share) => Math.round((1 - share) * ROWS);
  let column = -1;
  for (const { letter, cost, passRate } of points2.toSorted((a, b) => a.cost - b.cost)) {
    column = Math.max(column + 1, Math.round(cost / dearest.cost * COLUMNS));
    for (let row = rowOf(passRate.high); row <= rowOf(passRate.low); row++) grid[row][column] = "|";
    grid[rowOf(passRate.value)][column] = letter;
  }
  const tickOf = (row) => row % 5 === 0 ? `${100 - row * 100 / ROWS}% \u2524` : "\u2502";
  return [
    ...grid.map((cells, row) => `${tickOf(row).padStart(6)}${cells.join("")}`.trimEnd()),
    `     \u2514${"\u2500".repeat(COLUMNS + 1)}`,
    `      0${format(dearest.cost).padStart(COLUMNS)}`
  ];
}

// src/commands/compare/reports/side-by-side.ts
var MOST_TURNS = 6;
var failuresOf = ({ scores }, { result }) => result.metrics.flatMap((metric) => {
  const score = scores[metric.name];
  return score?.status === "FAILED" ? code(clip(`${metric.name} ${scoreText(score, barOfRun(metric))}`, 200)) : [];
}).join("<br>");
function sideBySide({ name, sides }) {
  const runs = sides.map(({ result, shown }) => result.runs[shown].read());
  const turns = Math.max(...runs.map(({ transcript }) => transcript.turns.length));
  const turnRows = Array.from({ length: Math.min(turns, MOST_TURNS) }, (_, at) => {
    const ofRuns = runs.map(({ transcript }) => transcript.turns[at]);
    return [
      ["User", ...ofRuns.map((turn) => shortProse(getText(turn?.userContent)))],
      ["Agent", ...ofRuns.map((turn) => turn ? shortProse(conductOf(turn)) : "")]
    ];
  });
  const rows = [
    ["", ...sides.map((side) => `${side.letter}: ${tallyText(side)} passed`)],
    Array(sides.length + 1).fill(":--"),
    ...turnRows.flat(),
    ...turns > MOST_TURNS ? [["\u2026", ...sides.map(() => "The rest is in `report.html`.")]] : [],
    [
      "Outcome",
      ...runs.map((run, at) => run.status === "PASSED" ? "\u2705" : `\u274C ${failuresOf(run, sides[at])}`)
    ]
  ];
  return paragraphs([`#### ${phrase([{ code: name }])}`, rows.map(tableRow).join("\n")]);
}

// src/commands/compare/reports/summary.ts
var DISPUTES_IN_VIEW = 3;
var MOST_DISPUTES = 100;
function headed(heading, table, noun) {
  const part = tablePart(table, noun);
  return { ...part, frame: (rows) => paragraphs([`### ${heading}`, part.frame(rows)]) };
}
var blocks = (items, noun, priority) => ({
  items,
  noun,
  priority,
  frame: paragraphs
});
function disputeParts({ disputes }) {
  const items = disputes.slice(0, MOST_DISPUTES).map(sideBySide);
  const heading = `### They disagree on ${count(disputes.length, "case")}`;
  return [
    {
      items: items.slice(0, DISPUTES_IN_VIEW),
      noun: "case",
      priority: 3,
      frame: (shown) => paragraphs([heading, ...shown])
    },
    {
      items: items.slice(DISPUTES_IN_VIEW),
      unmade: disputes.length - items.length,
      noun: "further case",
      priority: 6,
      frame: (shown) => collapsed("<b>More cases</b>", paragraphs(shown))
    }
  ];
}
function renderComparisonSummary(outline, hosting) {
  const { title, facts, problems, findings, notes, tables, plot } = outline;
  const beside = [...facts, hosting?.runUrl && link("Run", hosting.runUrl)];
  const parts = [
    errorPart(problems, { hosting }),
    blocks(
      findings.map(({ icon, label, text }) => `${icon} **${label}.** ${prose(text)}`),
      "finding",
      0
    ),
    tablePart(tables.variants, "variant"),
    blocks(notes.map(prose), "note", 0),
    blocks(
      plot ? [paragraphs([`### Pass rate against ${plot.axis}`, fenced(plotLines(plot).join("\n"))])] : [],
      "plot",
      1
    ),
    headed("Metrics", tables.metrics, "metric"),
    headed("Models and money", tables.paid, "money"),
    ...disputeParts(outline),
    warningPart(problems, { hosting })
  ];
  return fit(paragraphs([`## ${phrase(title)}`, beside.filter(Boolean).join(" \xB7 ")]), parts, SUMMARY_BYTES);
}

// src/commands/compare/reports/files.ts
var comparisonFiles = (outline, home) => [
  { name: "comparison.json", content: [JSON.stringify(outline.comparison, void 0, 2), "\n"] },
  { name: SUMMARY_FILE, content: [renderComparisonSummary(outline)] },
  { name: "report.html", content: renderComparisonPage(outline, home) }
];

// src/commands/compare/reports/findings.ts
var ICONS = { better: "\u{1F7E2}", worse: "\u{1F534}", "cannot tell": "\u26AA", "not ranked": "\u26A0\uFE0F" };
var referenceOf = ({ variants, reference }) => variants.find(({ letter }) => letter === reference);
function bounds({ outcome, value, low, high }) {
  if (outcome === "cannot tell")
    return `Over many such cases it could be anywhere from ${points(low)} points lower to ${points(high)} higher.`;
  const [least, most] = value < 0 ? [high, low] : [low, high];
  return `That is ${points(value)} points ${value < 0 ? "lower" : "higher"}, and likely between ${points(least)} and ${points(most)}.`;
}
function whatItWouldTake({ shortfall }) {
  if (!shortfall) return "";
  const { size, moreCases, moreRuns } = shortfall;
  if (moreCases === 1)
    return `These cases would usually show a difference of ${points(size)} points, so more would add little.`;
  const orRuns = moreRuns ? `, or ${count(moreRuns, "more run")} of each case` : "";
  return `To tell a difference of ${points(size)} points would take about ${count(moreCases, "more case")}${orRuns}.`;
}
function onCases({ disagreements }, letter, reference) {
  const pairs = disagreements.map(({ tallies }) => {
    const [own, other] = [letter, reference].map((one) => tallies.find((tally) => tally.letter === one));
    return { failed: own.failed, lead: own.passed * other.runs - other.passed * own.runs };
  });
  const [losses, gains] = [pairs.filter(({ lead }) => lead < 0), pairs.filter(({ lead }) => lead > 0)];
  if (losses.length + gains.length === 0) return "They agree on every case.";
  const byMetric = groupBy(
    losses.flatMap(({ failed }) => failed),
    String
  ).sort((a, b) => b.length - a.length);
  const failures = byMetric.map(
    ({ 0: name, length }) => length < losses.length ? `${name} in ${length}` : name
  );
  const less = losses.length > 0 ? `${count(losses.length, "case")} (failing ${listSome(failures, 3)})` : "no case";
  return `It passes less often on ${less}, and more often on ${gains.length > 0 ? count(gains.length, "case") : "none"}.`;
}
function onMetrics({ metrics }, outcome) {
  const names = metrics.flatMap(({ name, difference }) => difference?.outcome === outcome ? name : []);
  return names.length > 0 ? `It scores ${outcome} on ${new Intl.ListFormat("en").format(names)}.` : "";
}
function onMoney({ perRun: { dollars } }, { perRun: { dollars: before } }) {
  if (dollars === void 0 || !before) return "";
  const ratio = dollars / before;
  if (Math.abs(ratio - 1) < 0.05) return "Its runs cost about the same.";
  if (ratio >= 2) return `Its runs cost ${amount(Number(ratio.toPrecision(2)))} times as much.`;
  return `Its runs cost ${percent(Math.abs(ratio - 1))} ${ratio < 1 ? "less" : "more"}.`;
}
function findingOf(variant, comparison) {
  const reference = referenceOf(comparison);
  const { letter, ranking, whyNotRanked: whyNotRanked2 = "" } = variant;
  if (!ranking)
    return [{ variant, outcome: "not ranked", label: `${letter} is not ranked`, text: whyNotRanked2 }];
  const { difference, value } = ranking.passRate;
  if (!difference || !reference?.ranking) return [];
  const { outcome } = difference;
  const sentences = [
    `${percent(value)} of its runs pass, against ${percent(reference.ranking.passRate.value)}.`,
    bounds(difference),
    onCases(comparison, letter, reference.letter),
    whatItWouldTake(difference),
    onMetrics(ranking, "worse"),
    onMetrics(ranking, "better"),
    onMoney(ranking, reference.ranking)
  ];
  const label = outcome === "cannot tell" ? `Cannot tell ${letter} from ${reference.letter} by pass rate` : `${letter} is ${outcome} than ${reference.letter}`;
  return [{ variant, outcome, label, text: sentences.filter(Boolean).join(" ") }];
}
var findingsOf = (comparison) => comparison.variants.flatMap((variant) => findingOf(variant, comparison)).map((finding) => ({ ...finding, icon: ICONS[finding.outcome] }));
function titleOf(comparison, findings) {
  if (comparison.status === "error") return ["The comparison could not be made"];
  const first = referenceOf(comparison);
  if (!first) return ["No variant can be ranked"];
  const clauses = findings.map(({ variant: { name }, outcome }) => {
    if (outcome === "not ranked") return [{ code: name }, " is not ranked"];
    if (outcome === "cannot tell") return ["Cannot tell ", { code: name }, " from ", { code: first.name }];
    return [{ code: name }, ` is ${outcome} than `, { code: first.name }];
  });
  if (clauses.length === 1) return clauses[0];
  const tallies = Object.keys(ICONS).flatMap((outcome) => {
    const letters = findings.flatMap((one) => one.outcome === outcome ? one.variant.letter : []);
    return letters.length > 0 ? `${letters.join(", ")} ${outcome}` : [];
  });
  return ["Against ", { code: first.name }, `: ${tallies.join("; ")}`];
}

// src/commands/compare/reports/outline.ts
var INTERVALS = "Figures are means over cases, with 95% intervals. Cost, tokens and time are the agent's own.";
var TOO_QUICK = "A time of under a second may say more of how busy this machine was than of the variant.";
var NOT_SIDE_BY_SIDE = "If these results were saved at different times, a model may have drifted between them. Their messages, expectations and thresholds are the same, but results do not tell whether their metrics' options and code were.";
function outlineComparison({ comparison, disputes, spent }, { problems, seconds }, request) {
  const { variants, cases, leftOut } = comparison;
  const findings = findingsOf(comparison);
  const areSaved = "saved" in request;
  const rows = spent.flat();
  const gaps = rows.some(({ calls }) => calls > 0) ? gapsIn(rows) : [];
  const notes = [
    leftOut.length > 0 && `Left out, since the results do not all have them alike: ${count(leftOut.length, "case")} (${listSome(leftOut, 5)}).`,
    areSaved && NOT_SIDE_BY_SIDE,
    INTERVALS,
    variants.some(({ ranking }) => (ranking?.perRun.seconds?.median ?? 1) < 1) && TOO_QUICK,
    gaps.length > 0 && `Some costs are unknown: ${gaps.join("; ")}.`
  ];
  return {
    comparison,
    disputes,
    spent,
    title: titleOf(comparison, findings),
    facts: [...cases > 0 ? [count(cases, "case")] : [], ...areSaved ? [] : [formatSeconds(seconds)]],
    problems: tidyProblems(problems),
    findings,
    notes: cases > 0 ? notes.filter((note) => note !== false) : [],
    tables: {
      variants: variantsTable(variants),
      metrics: metricsTable(variants),
      paid: paidTable(variants, spent)
    },
    plot: plotOf(variants)
  };
}

// src/commands/compare/variants/read-saved.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname } from "node:path";

// src/commands/compare/variants/entrant.ts
var LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
var unusedLetters = (variants) => LETTERS.slice(variants).split("");
function lettered(items) {
  if (items.length > LETTERS.length)
    throw InputError.of(`At most ${LETTERS.length} variants can be compared at once, not ${items.length}.`);
  return items.map((item, position) => {
    const twins = items.slice(0, position).filter(({ name }) => name === item.name).length;
    return {
      ...item,
      letter: LETTERS.charAt(position),
      name: twins ? `${item.name} (${twins + 1})` : item.name
    };
  });
}
function problemsOfVariants(all) {
  const isShared = ({ message }) => all.every(({ problems }) => problems.some((other) => other.message === message));
  return all.flatMap(
    ({ letter, name, problems }) => problems.map(
      (problem) => isShared(problem) ? problem : { ...problem, message: `Variant ${letter}, ${name}: ${problem.message}` }
    )
  );
}

// src/commands/compare/variants/read-saved.ts
function checkRequest(request, root) {
  const [first = "", second] = request.saved;
  if (collectProblems([], () => findAgent(root, first)) && !existsSync2(root.resolve(first, RESULTS_FILE)))
    throw InputError.of(
      "There is nothing to compare this agent with. Name a variant with --model, --ref or --agent."
    );
  const idle = Object.keys(optionsOf("compare")).find((name) => name !== "outputDir" && name in request);
  if (idle) {
    const remedy = 'Leave it out, or apply it to each of them with "adk-gate score".';
    throw InputError.of(
      `Saved results are compared as they are, so "${kebabCase(idle)}" would be ignored. ${remedy}`
    );
  }
  if (!second) throw InputError.of("One set of results has nothing to be compared with. Name another.");
}
async function readSaved(request, { root, spool }) {
  checkRequest(request, root);
  const read = [];
  for (const path of request.saved) {
    const files = await findResults(root, [path], spool);
    const { header, cases, hasNoVerdict } = mergeResults(files);
    const results = conclude(header, cases, { due: header.plan.map(refKey), isError: hasNoVerdict });
    const folder = files.length === 1 ? dirname(files[0].file) : void 0;
    read.push({ name: root.show(path), results, folder });
  }
  const names = read.map(({ results }) => results.variant);
  const areNamed = distinct(names.filter(Boolean)).length === read.length;
  return lettered(read.map((one, position) => ({ ...one, name: areNamed ? names[position] : one.name })));
}

// src/commands/compare/variants/run-variants.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join2 } from "node:path";

// src/commands/compare/variants/choices.ts
function variantsOf(agent, choices) {
  const asItStands = { kind: "agent", value: agent };
  const pair2 = choices[0]?.kind === "ref" ? [...choices, asItStands] : [asItStands, ...choices];
  return lettered((choices.length > 1 ? choices : pair2).map((choice) => variantOf(agent, choice)));
}
function variantOf(agent, { kind, value: written }) {
  const value = written.trim();
  if (!value) throw InputError.of(`A variant's ${kind} is empty. Name one, or leave the variant out.`);
  if (kind === "agent") return { agent: value, name: value };
  if (kind === "ref") return { agent, ref: value, name: `${agent} at ${value}` };
  return { agent, swaps: swapsIn(value), name: value };
}
function swapsIn(written) {
  const refuse = (remedy) => InputError.of(`"${written}" cannot be read as a model. ${remedy}`);
  const swaps = written.split(",").map((part) => {
    const [, agent, model] = /^\s*(?:([^\s=]+)\s*=\s*)?([^\s=]+)\s*$/.exec(part) ?? [];
    if (!model) throw refuse("Write its name, or AGENT=NAME to change one sub-agent.");
    return { agent, model };
  });
  if (groupBy(swaps, ({ agent = "" }) => agent).length < swaps.length)
    throw refuse("It gives one agent two models. To compare those, name each as a variant of its own.");
  return swaps;
}

// src/commands/compare/variants/contender.ts
import { join } from "node:path";
function recordingFoldersOf({ name, agent }, { recordings, agent: standing }) {
  if (!recordings || name === standing) return void 0;
  return {
    folder: join(recordings, "variants", fileName(name)),
    borrowed: agent === standing ? recordings : void 0
  };
}
var optionsFor = (variant, all, request) => ({
  ...request,
  start: variant === (all.find(({ agent }) => isHttpUrl(agent)) ?? all[0]) ? request.start : void 0
});
async function openVariant({ agent, ref }, cases, services, openBase) {
  if (ref) return openAgentAtCommit({ agent, ref, openBase }, cases, services);
  return openAgent(findAgent(services.root, agent), cases, services);
}
function fullNameOf({ variant: { name, ref = "", swaps }, agent: { commit } }, all) {
  if (commit && !ref.startsWith(commit)) return `${name} (${commit})`;
  return swaps && all.some(({ variant }) => variant.ref) ? `the working tree on ${name}` : name;
}
async function loadContender({ variant, services, draft }, cases, openBase) {
  const { problems } = draft;
  problems.push(...await checkPlan(cases, services));
  stopOnErrors(problems);
  const { agent, scorer } = await loadAgent(
    openVariant(variant, cases, services, openBase),
    cases,
    services,
    problems
  );
  stopOnErrors(problems);
  return { variant, agent, scorer, services, draft };
}

// src/commands/compare/variants/run-variants.ts
async function runVariants(request, overall, caller) {
  const { root, signal, spool, audience } = caller;
  const { problems } = overall;
  const variants = variantsOf(request.agent, request.choices);
  const homes = variants.map((variant) => {
    const agentFolder = folderOfAgent(root, variant.agent);
    return { variant, agentFolder, env: readEnvironment(root, agentFolder) };
  });
  const secrets = new Secrets(
    ...homes.flatMap(({ agentFolder, env }) => variablesAround(root, agentFolder, env))
  );
  overall.hide(secrets);
  for (const { agent } of variants) secrets.noteVariables({ agent });
  const setup = { root, agentFolder: folderOfAgent(root, request.agent), options: request };
  const whole = makePlan(request.evalsets, setup, problems);
  stopOnErrors(problems);
  const plan = { ...whole, cases: whole.cases.map(withoutExcuses) };
  const limits = openLimits(audience, secrets, request);
  const opened = [];
  try {
    const contenders = [];
    for (const { variant, agentFolder, env } of homes) {
      const draft = new Draft(spool, { agent: variant.agent, mistakes: [] });
      draft.hide(secrets);
      const own = { root, agentFolder, options: optionsFor(variant, variants, request) };
      const given = {
        env,
        secrets,
        swaps: variant.swaps,
        sideBySide: variants.length,
        recordingFolders: recordingFoldersOf(variant, request)
      };
      const services = await openServices(own, given, signal, draft.problems, limits);
      opened.push({ variant, services, draft });
      await loadContender({ variant, services, draft }, plan.cases, request.openBase).then(
        (contender) => contenders.push(contender),
        (error) => draft.problems.push(...problemsOf(error))
      );
    }
    problems.push(
      ...problemsOfVariants(opened.map(({ variant, draft }) => ({ ...variant, problems: draft.problems })))
    );
    stopOnErrors(problems);
    return await playAll(contenders, plan, request, overall, caller);
  } finally {
    for (const { draft } of opened) draft[Symbol.dispose]();
    await allFinished(opened.map(async ({ services }) => services[Symbol.asyncDispose]()));
  }
}
async function clearFolders(root, names) {
  for (const name of names) {
    if (!name || !existsSync3(root.resolve(name, RESULTS_FILE))) continue;
    const folder = new OutputFolder(root, name);
    await folder.clear().finally(() => folder.release());
  }
}
async function playAll(contenders, plan, { outputDir, ...request }, overall, caller) {
  const { root, audience } = caller;
  const { cases, parallelism } = plan;
  const folderOf = (letter) => outputDir && join2(outputDir, letter.toLowerCase());
  const host = contenders.find(({ variant }) => !variant.ref) ?? contenders[0];
  const models = await openModels(host.agent, plannedModels(cases), host.services, overall.problems);
  stopOnErrors(overall.problems);
  await overall.folder?.clear();
  await clearFolders(root, unusedLetters(contenders.length).map(folderOf));
  for (const contender of contenders) {
    contender.draft.writeTo(root, folderOf(contender.variant.letter));
    await contender.draft.begin(
      { variant: fullNameOf(contender, contenders), ...headerOf(plan, contender) },
      cases
    );
  }
  audience.planned?.(cases.length * contenders.length, overall.finish({}).problems);
  const scheduler = new Scheduler(request.parallelism ?? parallelism);
  const play = (evalCase, contender) => decideCases([evalCase], {
    scheduler,
    audience: { decided: (result) => audience.decided?.(result, contender.variant.letter) },
    ...liveRuns({ ...contender, models })
  }).catch((error) => contender.draft.problems.push(...problemsOf(error)));
  const inTurn = (position) => contenders.map((_, offset) => contenders[(position + offset) % contenders.length]);
  await Promise.all(cases.flatMap((evalCase, position) => inTurn(position).map((one) => play(evalCase, one))));
  const endings = await Promise.all(contenders.map((contender) => endLiveRuns({ ...contender, models })));
  return Promise.all(
    contenders.map(async ({ variant, draft }, position) => {
      const saved = await report(draft.finish(endings[position]), draft.folder, { ...caller, audience: {} });
      return {
        letter: variant.letter,
        name: saved.results.variant,
        results: saved.results,
        folder: saved.outputDir
      };
    })
  );
}

// src/commands/compare/compare.ts
async function runCompare(request, caller) {
  var _stack = [];
  try {
    const overall = __using(_stack, new Draft(caller.spool, request));
    const outlineOf = (weighed) => outlineComparison(weighed, overall.finish({}), request);
    function failWith(error) {
      overall.problems.push(...problemsOf(error));
      return NOTHING_WEIGHED;
    }
    const outline = outlineOf(await weighVariants(request, overall, caller).catch(failWith));
    try {
      await overall.folder?.clear();
      const home = { root: caller.root, outputDir: request.outputDir };
      for (const file of comparisonFiles(outline, home)) await overall.folder?.saveReport(file);
      return { outline, outputDir: overall.folder?.name };
    } catch (error) {
      failWith(error);
      return { outline: outlineOf({ ...outline, comparison: { ...outline.comparison, status: "error" } }) };
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function weighVariants(request, overall, caller) {
  overall.writeReportsTo(caller.root, request.outputDir);
  stopOnErrors(overall.problems);
  if ("saved" in request) return weigh(await readSaved(request, caller), { areSaved: true });
  return weigh(await runVariants(request, overall, caller), { areSaved: false });
}

export {
  renderComparisonSummary,
  runCompare
};
