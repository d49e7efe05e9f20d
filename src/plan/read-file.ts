import type { Problem } from '../core/problem.ts'
import { parseJsonFile } from '../formats/json-file.ts'
import type { JsonNode } from '../formats/json-node.ts'
import { readText } from '../formats/text-file.ts'
import { isYaml, parseYamlFile } from '../formats/yaml-file.ts'
import type { Root } from '../lib/root.ts'
import { homeOf } from './misplaced.ts'
import type { PlanSetup } from './setup.ts'

/** An eval set or a config, in which a key that stands in the wrong place is told where it belongs. */
export function readPlanFile(
  root: Root,
  path: string,
  problems: Problem[],
  amendedFiles?: PlanSetup['amendedFiles'],
): JsonNode {
  const source = { root, file: root.show(path), path: root.resolve(path), problems, homeOf }
  return (isYaml(path) ? parseYamlFile : parseJsonFile)(
    amendedFiles?.get(source.path) ?? readText(root, path),
    source,
  )
}
