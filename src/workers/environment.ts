/** The workflow's token, its inputs, and the files through which a step commands the runner. */
const OF_THE_RUNNER =
  /^(GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|GH_TOKEN|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_.*)$/i

/** Outside a workflow, or in the agent's `.env`, such a name is the user's own. */
function isWithheld(name: string, { env }: NodeJS.Process): boolean {
  const isAction = 'INPUT_AGENT' in env
  if (!(name in env) || !(isAction || env.GITHUB_ACTIONS)) return false
  return OF_THE_RUNNER.test(name) || (isAction && name.startsWith('INPUT_'))
}

/** The variables that the user's code may see. */
export const forUserCode = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !isWithheld(name, process)))
