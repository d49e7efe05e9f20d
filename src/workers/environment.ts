/** The workflow's token, and the files and services through which a step commands the runner. */
const OF_THE_RUNNER =
  /^(GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|GH_TOKEN|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_.*)$/i

/** The variables that the user's code may see. Outside a workflow, a GitHub token is the user's own. */
export function forUserCode(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const isAction = 'INPUT_AGENT' in env
  const inWorkflow = isAction || 'GITHUB_ACTIONS' in env || 'GITHUB_OUTPUT' in env
  const isWithheld = (name: string): boolean =>
    (inWorkflow && OF_THE_RUNNER.test(name)) || (isAction && name.startsWith('INPUT_'))
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isWithheld(name)))
}
