import { PERSONAS } from '../../src/converse/users/personas.ts'
import { collectProblems, type Problem } from '../../src/core/problem.ts'
import { readConfig } from '../../src/formats/config.ts'
import { readEvalSet } from '../../src/formats/eval-sets/eval-set.ts'
import { parseJsonFile } from '../../src/formats/json-file.ts'
import type { JsonNode } from '../../src/formats/json-node.ts'
import { stringifyJson } from '../../src/lib/json.ts'
import { CONFIG_SCHEMAS } from '../../src/plan/configs.ts'
import { homeOf } from '../../src/plan/misplaced.ts'

function read<T>(content: unknown, reader: (root: JsonNode, problems: Problem[]) => T) {
  const problems: Problem[] = []
  const text = typeof content === 'string' ? content : stringifyJson(content, 2)
  const value = collectProblems(problems, () =>
    reader(parseJsonFile(text, { file: 'home.test.json', path: '', problems, homeOf }), problems),
  )
  const lines = text.split('\n')
  const said = (severity: string) =>
    problems
      .filter((problem) => problem.severity === severity)
      .map(({ place, message }) => ({ on: lines[place!.line! - 1]!.trim(), message }))
  return { value: value!, errors: said('error'), warnings: said('warning') }
}

/** Problems come with the text of the line that they are on. */
export const evalSetOf = (content: unknown) =>
  read(content, (root, problems) => readEvalSet(root, PERSONAS, problems))

export const configOf = (content: unknown) => read(content, (root) => readConfig(root, CONFIG_SCHEMAS, []))

export const says = (text: string) => ({ parts: [{ text }] })

/** An eval set of one case of one turn. */
export const setWith = (turn: object = {}, evalCase: object = {}) => ({
  eval_set_id: 'home',
  eval_cases: [{ eval_id: 'warm', conversation: [{ user_content: says('Warm it'), ...turn }], ...evalCase }],
})
