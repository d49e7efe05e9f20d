// Writes the agent, the eval set and the config of one run.
import { cpSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../scripts/root.ts'
import { casesOf, type Workload } from './workloads.ts'

export type Language = 'python' | 'typescript'

const rubrics = Object.entries({
  names_room: 'The response names the room that was changed.',
  states_temperature: 'The response states the new temperature.',
  is_brief: 'The response is a single sentence.',
}).map(([id, text]) => ({ rubric_id: id, rubric_content: { text_property: text } }))

function configOf(
  workload: Workload,
  language: Language,
  judgeLimit?: number,
): { criteria: object; custom_metrics?: object } {
  const trajectory = { tool_trajectory_avg_score: 1 }
  if (workload.customMetric) {
    const custom_metrics = { safe_range: { code_config: { name: 'safe_range.safe_range' } } }
    return language === 'python' ? { criteria: { safe_range: 1 }, custom_metrics } : { criteria: trajectory }
  }
  // A dissenting judge wins a few votes, and those cases should still count as done.
  const judge = {
    threshold: workload.dissent ? 0 : 0.8,
    judge_model_options: { parallelism_limit: judgeLimit },
  }
  const judged = {
    final_response_match_v2: judge,
    rubric_based_final_response_quality_v1: { ...judge, rubrics },
  }
  return { criteria: { ...trajectory, response_match_score: 0.7, ...(workload.judged && judged) } }
}

const evalSetOf = (workload: Workload): object => ({
  eval_set_id: 'bench',
  eval_cases: casesOf(workload).map(({ id, turns }) => ({
    eval_id: id,
    conversation: turns.map(({ prompt, call, reference }, turn) => ({
      invocation_id: `${id}-${turn + 1}`,
      user_content: { role: 'user', parts: [{ text: prompt }] },
      final_response: { role: 'model', parts: [{ text: reference }] },
      intermediate_data: { tool_uses: [call], intermediate_responses: [] },
    })),
    session_input: { app_name: 'thermostat', user_id: 'user', state: {} },
  })),
})

/** Returns the names of the metrics that must be scored. */
export function writeProject(
  dir: string,
  workload: Workload,
  language: Language,
  judgeLimit?: number,
): string[] {
  const copy = (name: string, to: string): void =>
    cpSync(join(ROOT, 'bench/agents', name), join(dir, to, name))
  const write = (name: string, text: string): void => writeFileSync(join(dir, name), text)
  if (language === 'python') {
    copy('agent.py', 'thermostat')
    copy('safe_range.py', '.')
    write('thermostat/__init__.py', 'from . import agent\n')
  } else {
    copy('agent.ts', 'thermostat')
    write('package.json', '{ "type": "module" }\n')
    symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'))
  }
  const config = configOf(workload, language, judgeLimit)
  write('bench.evalset.json', JSON.stringify(evalSetOf(workload), null, 2))
  write('eval_config.json', JSON.stringify(config, null, 2))
  return Object.keys(config.criteria)
}
