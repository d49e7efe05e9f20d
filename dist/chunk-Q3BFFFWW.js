import {
  outlineOf
} from "./chunk-3SFKEFDZ.js";
import {
  colorsFor,
  gatingScores,
  paintStatus,
  renderProblems,
  renderTerminal
} from "./chunk-WZW34PB3.js";
import {
  caseKey,
  inBatches
} from "./chunk-YHIYA6ID.js";
import {
  tallyOf,
  tallyText
} from "./chunk-LNLC6BHV.js";
import {
  oneLine,
  withoutCommands
} from "./chunk-FYRELAWK.js";
import {
  clip,
  count
} from "./chunk-NUTUI7WN.js";

// src/reports/terminal/audience.ts
import picocolors from "./vendor/picocolors.js";

// src/reports/terminal/progress.ts
var CLEAR_LINE = "\r\x1B[2K";
var SPINNER = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var FRAME_MILLISECONDS = 100;
function createProgress(stream, { color, isMeasuring }) {
  const colors = colorsFor(color);
  const tally = { PASSED: 0, FAILED: 0, NOT_EVALUATED: 0 };
  const firstWithId = /* @__PURE__ */ new Map();
  let total = 0;
  let done = 0;
  let frame = 0;
  let timer;
  function draw() {
    const parts = [
      `${SPINNER.charAt(frame % SPINNER.length)} ${isMeasuring ? "Measuring" : "Evaluating"}: ${done} of ${total} done`,
      tally.FAILED > 0 && `${tally.FAILED} failed`,
      tally.NOT_EVALUATED > 0 && `${tally.NOT_EVALUATED} not evaluated`
    ];
    stream.write(CLEAR_LINE + clip(parts.filter(Boolean).join(", "), (stream.columns || 80) - 1));
  }
  function caseLine(result, variant) {
    const key = caseKey(result);
    if (!firstWithId.has(result.id)) firstWithId.set(result.id, key);
    const name = firstWithId.get(result.id) === key ? result.id : key;
    const scores = colors.dim(gatingScores(result).join(", "));
    const passes = tallyOf(result.runs.map(({ status }) => status === "PASSED"));
    const about = isMeasuring ? `${oneLine(name)}  ${colors.dim(`${tallyText(passes)} runs passed`)}` : `${paintStatus(result.status, colors)} ${oneLine(name)}  ${scores}`;
    const line = `[${done}/${total}] ${variant ? `${variant} ` : ""}${about}`;
    return `${withoutCommands(line).trimEnd()}
`;
  }
  return {
    start(totalCases) {
      total = totalCases;
      if (!stream.isTTY) return;
      draw();
      timer = setInterval(() => {
        frame++;
        draw();
      }, FRAME_MILLISECONDS).unref();
    },
    finished(result, variant) {
      done++;
      if (!isMeasuring) tally[result.status]++;
      if (!stream.isTTY) stream.write(caseLine(result, variant));
      else if (timer) draw();
    },
    interject: (lines) => void stream.write(timer ? CLEAR_LINE + lines : lines),
    stop() {
      if (timer) stream.write(CLEAR_LINE);
      clearInterval(timer);
      timer = void 0;
    }
  };
}

// src/reports/terminal/audience.ts
var usesColor = picocolors.isColorSupported && (process.stdout.isTTY || "FORCE_COLOR" in process.env);
var identityOf = ({ place, message }) => JSON.stringify([place, message]);
var terminalWidth = () => process.stdout.columns || 100;
function terminalAudience({
  detailed = false,
  isMeasuring
}) {
  const { stdout } = process;
  const color = usesColor;
  let progress = createProgress(stdout, { color, isMeasuring });
  const told = /* @__PURE__ */ new Set();
  const shownCases = /* @__PURE__ */ new WeakSet();
  let passesListed = false;
  function tell(problems) {
    const news = problems.filter((problem) => !told.has(identityOf(problem)));
    for (const problem of news) told.add(identityOf(problem));
    stdout.write(renderProblems(news, { color }));
  }
  function show(result, variant) {
    if (!shownCases.has(result)) progress.finished(result, variant);
    shownCases.add(result);
  }
  return {
    planned(cases, warnings) {
      tell(warnings);
      progress.start(cases);
      passesListed = !stdout.isTTY;
    },
    delayed: (notice) => progress.interject(renderProblems([notice], { color })),
    decidedForNow: show,
    anotherRound(round, cases) {
      progress.stop();
      const message = `The suite may be doing worse than its track record. Round ${round} runs ${count(cases, "case")} again.`;
      tell([{ severity: "notice", message }]);
      progress = createProgress(stdout, { color });
      progress.start(cases);
    },
    decided: show,
    stop: () => progress.stop(),
    tell,
    concluded({ results, outputDir }) {
      progress.stop();
      const shown = results.verdict === "error" ? ["warning"] : ["warning", "notice"];
      tell(results.problems.filter(({ severity }) => shown.includes(severity)));
      if (isMeasuring) return;
      const report = renderTerminal(outlineOf(results), {
        color,
        detailed,
        passesListed,
        outputDir,
        width: terminalWidth()
      });
      for (const batch of inBatches(report)) stdout.write(batch);
    }
  };
}

export {
  usesColor,
  terminalWidth,
  terminalAudience
};
