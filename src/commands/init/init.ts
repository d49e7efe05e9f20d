import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { textContent } from '../../core/content.ts'
import { evalSetText } from '../../formats/eval-sets/append.ts'
import { formatJson } from '../../formats/json-text.ts'
import { writeText } from '../../formats/text-file.ts'
import type { Root } from '../../lib/root.ts'
import { EXAMPLE_METRICS } from './example-metrics.ts'
import { lookAt } from './project.ts'
import { workflowFor } from './workflow.ts'

export interface Initialized {
  files: { file: string; written: boolean }[]
  /** The folder of the eval set and its config. */
  evals: string
  /** What the workflow needs before it can pass. */
  toDo: string[]
}

/** Nearly any agent passes it, so that the first run tests the set-up and not the agent. */
const STARTER = {
  turns: [{ message: textContent('user', 'Reply with the single word: ready'), answer: 'ready', calls: [] }],
}

const configWith = (metric: string): object => ({
  criteria: { tool_trajectory_avg_score: 1, response_match_score: 0.5, brief_answers: 1 },
  custom_metrics: {
    brief_answers: { code_config: { name: metric }, description: 'No answer is longer than 300 words.' },
  },
})

/** Sets a gate up without importing the agent, so it needs neither dependencies nor a key. */
export function init(root: Root, agent: string): Initialized {
  const project = lookAt(root, agent)
  // A folder of its own, since a test_config.json applies to every eval set beside it.
  const evals = `evals/${project.name}`
  const evalSet = join(evals, `${project.name}.evalset.json`)
  const metric = EXAMPLE_METRICS[project.language]
  const workflowFile = join(project.repository, '.github/workflows', `evals-${project.name}.yml`)
  const workflow = workflowFor(project, evals)
  const contents = {
    [join(evals, 'test_config.json')]: formatJson(configWith(metric.name)),
    [evalSet]: evalSetText(evalSet, [STARTER], ['says_ready']),
    [join(evals, metric.file)]: metric.source,
    [workflowFile]: workflow.text,
  }
  const files = Object.entries(contents).map(([path, text]) => {
    const written = !lstatSync(root.resolve(path), { throwIfNoEntry: false })
    if (written) writeText(root, path, text)
    return { file: root.show(path), written }
  })
  return { files, evals, toDo: files.at(-1)?.written ? workflow.toDo : [] }
}
