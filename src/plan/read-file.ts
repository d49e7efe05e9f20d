import type { Problem } from '../core/problem.ts'
import { readJsonFile } from '../formats/json-file.ts'
import type { JsonNode } from '../formats/json-node.ts'
import type { Root } from '../lib/root.ts'
import { homeOf } from './misplaced.ts'

/** An eval set or a config, in which a key that stands in the wrong place is told where it belongs. */
export const readPlanFile = (root: Root, path: string, problems: Problem[]): JsonNode =>
  readJsonFile(root, path, problems, homeOf)
