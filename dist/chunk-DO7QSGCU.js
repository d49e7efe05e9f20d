// src/workers/environment.ts
var OF_THE_RUNNER = /^(GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|GH_TOKEN|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_.*)$/i;
function forUserCode(env) {
  const isAction = "INPUT_AGENT" in env;
  const inWorkflow = isAction || "GITHUB_ACTIONS" in env || "GITHUB_OUTPUT" in env;
  const isWithheld = (name) => inWorkflow && OF_THE_RUNNER.test(name) || isAction && name.startsWith("INPUT_");
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isWithheld(name)));
}

export {
  forUserCode
};
