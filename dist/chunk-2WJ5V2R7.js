import {
  OutputFolder
} from "./chunk-PSPOXQEH.js";
import {
  notStarted,
  problemsOf
} from "./chunk-FLCER3BQ.js";

// src/app/job.ts
async function doJob(job, watching, between) {
  const open = () => job.outputDir ? new OutputFolder(job.outputDir) : void 0;
  let folder;
  let results;
  try {
    if (!job.merges) folder = open();
    results = await job.produce({
      signal: watching.signal,
      onPlan(cases, warnings) {
        folder?.setAside();
        watching.onPlan?.(cases, warnings);
      },
      onCase(result) {
        folder?.keep(result);
        watching.onCase?.(result);
      }
    });
    folder ??= open();
  } catch (error) {
    results = notStarted(job.agent, error);
  }
  return folder ? save(results, folder, between) : { results };
}
async function save(results, folder, between) {
  const done = { results, outputDir: folder.path };
  try {
    await folder.save(results, async () => between?.(done));
    return done;
  } catch (error) {
    const spoilt = {
      ...results,
      verdict: "error",
      problems: [...problemsOf(error), ...results.problems]
    };
    return folder.saveVerdict(spoilt).then(
      () => ({ ...done, results: spoilt }),
      () => ({ results: spoilt })
    );
  }
}

export {
  doJob
};
