/** The workflow's token, its inputs, and the files through which a step commands the runner. */
const RUNNER_VARIABLE =
  /^(GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|GH_TOKEN|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_.*)$/i

/** Outside an action, names like these are the user's own. */
const isActionInput = (name: string, env: NodeJS.ProcessEnv): boolean =>
  name.startsWith('INPUT_') && 'INPUT_AGENT' in env

/** The variables that the user's code may see. */
export const forUserCode = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(env).filter(([name]) => !RUNNER_VARIABLE.test(name) && !isActionInput(name, env)),
  )
