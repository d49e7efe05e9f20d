import {
  doJob
} from "./chunk-2WJ5V2R7.js";
import {
  colorsFor,
  gatingScores,
  paintStatus,
  renderProblems,
  renderTerminal
} from "./chunk-HG7W4DUE.js";
import {
  oneLine,
  withoutCommands
} from "./chunk-63KFQZF5.js";
import {
  caseKey
} from "./chunk-H7TP4COP.js";
import {
  clip
} from "./chunk-UAUXNGVX.js";
import {
  isError
} from "./chunk-VVQQBEUN.js";

// src/app/gate.ts
import picocolors from "./vendor/picocolors.js";

// src/reporters/progress.ts
var CLEAR_LINE = "\r\x1B[2K";
var SPINNER = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var FRAME_MILLISECONDS = 100;
function createProgress(stream, { color: color2 }) {
  const colors = colorsFor(color2);
  const tally = { PASSED: 0, FAILED: 0, NOT_EVALUATED: 0 };
  const ids = /* @__PURE__ */ new Set();
  let total = 0;
  let done = 0;
  let frame = 0;
  let timer;
  function draw() {
    const parts = [
      `${SPINNER.charAt(frame % SPINNER.length)} Evaluating: ${done} of ${total} done`,
      tally.FAILED > 0 && `${tally.FAILED} failed`,
      tally.NOT_EVALUATED > 0 && `${tally.NOT_EVALUATED} not evaluated`
    ];
    stream.write(CLEAR_LINE + clip(parts.filter(Boolean).join(", "), (stream.columns || 80) - 1));
  }
  function caseLine(result) {
    const name = ids.has(result.id) ? caseKey(result) : result.id;
    ids.add(result.id);
    const scores = colors.dim(gatingScores(result).join(", "));
    const line = `[${done}/${total}] ${paintStatus(result.status, colors)} ${oneLine(name)}  ${scores}`;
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
    finished(result) {
      done++;
      tally[result.status]++;
      if (!stream.isTTY) stream.write(caseLine(result));
      else if (timer) draw();
    },
    stop() {
      if (timer) stream.write(CLEAR_LINE);
      clearInterval(timer);
      timer = void 0;
    }
  };
}

// src/app/gate.ts
var color = picocolors.isColorSupported && (process.stdout.isTTY || "FORCE_COLOR" in process.env);
var identityOf = ({ place, message }) => JSON.stringify([place, message]);
async function runGate(job, { detailed = false, publish } = {}) {
  const { stdout } = process;
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupt = () => interruption.abort();
  const progress = createProgress(stdout, { color });
  const told = /* @__PURE__ */ new Set();
  let announcing;
  function tell(problems) {
    const news = problems.filter((problem) => !told.has(identityOf(problem)));
    for (const problem of news) told.add(identityOf(problem));
    stdout.write(renderProblems(news, { color }));
  }
  async function announce(done) {
    const { results } = done;
    const passesListed = !job.merges && !stdout.isTTY;
    progress.stop();
    if (results.verdict !== "error") tell(results.problems.filter((problem) => !isError(problem)));
    stdout.write(renderTerminal(results, { color, detailed, passesListed, width: stdout.columns || 100 }));
    await publish?.({ ...done, interrupted: signal.aborted }, signal);
  }
  function onPlan(cases, warnings) {
    tell(warnings);
    progress.start(cases);
  }
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  try {
    const done = await doJob(
      job,
      { signal, onPlan, onCase: (result) => progress.finished(result) },
      async (saved) => {
        if (signal.aborted) await (announcing ??= announce(saved));
      }
    );
    await (announcing ?? announce(done));
    return { ...done, interrupted: signal.aborted };
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}

export {
  runGate
};
