import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { type Content, type FunctionCall, getText, textContent } from '../../core/content.ts'
import { InputError, isError, type Problem, tidyProblems } from '../../core/problem.ts'
import { snakeCase } from '../../lib/casing.ts'
import type { JsonObject } from '../../lib/json.ts'
import type { Root } from '../../lib/root.ts'
import { EVAL_SET, refuseOtherKind } from '../file-kind.ts'
import { appendTo, applyEdits } from '../json-edit.ts'
import { readJsonFile } from '../json-file.ts'
import type { JsonNode } from '../json-node.ts'
import { formatJson } from '../json-text.ts'
import { parseNode } from '../parse-node.ts'
import { recase } from '../recase.ts'
import { writeText } from '../text-file.ts'
import { currentLayout, evalSetSchema } from './current.ts'
import { layoutOf } from './eval-set.ts'

export interface NewCase {
  turns: { message: Content; answer?: string; calls?: FunctionCall[] }[]
  session?: { appName: string; userId: string; state: JsonObject }
  /** As it is to be written. */
  gate?: object
}

const ID_LENGTH = 40

/** A case as ADK's files spell it. */
const caseJson = (evalId: string, { turns, session, gate }: NewCase): unknown => ({
  ...(recase(
    {
      evalId,
      conversation: turns.map(({ message, answer, calls }) => ({
        userContent: message,
        finalResponse: answer ? textContent('model', answer) : undefined,
        intermediateData: calls && { toolUses: calls },
      })),
      sessionInput: session,
    },
    snakeCase,
  ) as object),
  gate,
})

/** The first words of the first prompt, numbered if that id is taken. */
function claimId({ turns }: NewCase, taken: Set<unknown>): string {
  const words = getText(turns[0]?.message)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['case']
  const whole = Array.from(words.join('_'))
  const stem =
    whole.length > ID_LENGTH
      ? whole
          .slice(0, ID_LENGTH)
          .join('')
          .replace(/_[^_]*$/, '')
      : whole.join('')
  let id = stem
  for (let copy = 2; taken.has(id); copy++) id = `${stem}_${copy}`
  taken.add(id)
  return id
}

/** The text of a new eval set. ADK's tools take only word characters in its id. */
export function evalSetText(path: string, cases: NewCase[], ids = claimIds(cases, [])): string {
  const id = basename(path)
    .replace(/(\.(evalset|test))?\.json$/i, '')
    .replaceAll(/\W/g, '_')
  return formatJson({ eval_set_id: id, eval_cases: casesJson(cases, ids) })
}

function claimIds(cases: NewCase[], written: JsonNode[]): string[] {
  const taken = new Set(written.map((node) => node.get('evalId')?.value()))
  return cases.map((one) => claimId(one, taken))
}

const casesJson = (cases: NewCase[], ids: string[]): unknown[] =>
  cases.map((one, index) => caseJson(ids[index] ?? '', one))

/** The file's list of cases, if the file exists. Throws an `InputError` if cases cannot be added to it. */
export function caseListOf(root: Root, path: string): JsonNode | undefined {
  if (!existsSync(root.resolve(path))) return undefined
  const problems: Problem[] = []
  const json = readJsonFile(root, path, problems)
  if (!refuseOtherKind(json, EVAL_SET, 'Name an eval set, or a new file.')) {
    const layout = layoutOf(json)
    if (layout === currentLayout) parseNode(json, evalSetSchema)
    else json.error(`Cases cannot be added to this kind of file (${layout.kind}). Name a new file.`)
  }
  if (problems.some(isError)) throw new InputError(tidyProblems(problems.filter(isError)))
  return json.get('evalCases')
}

/** Adds cases at the end of an eval set, or starts one, and returns their ids. Other bytes stay as they are. */
export function appendCases(root: Root, path: string, cases: NewCase[]): string[] {
  const list = caseListOf(root, path)
  const ids = claimIds(cases, list?.items() ?? [])
  writeText(
    root,
    path,
    list ? applyEdits(list.span.text, appendTo(list, casesJson(cases, ids))) : evalSetText(path, cases, ids),
  )
  return ids
}
