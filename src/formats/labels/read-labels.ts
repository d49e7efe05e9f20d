import type { JudgeLabel, LabelledConversation } from '../../core/label.ts'
import { collectProblems, formatPlace, isError, type Problem } from '../../core/problem.ts'
import { digestOf } from '../../lib/digest.ts'
import { groupBy } from '../../lib/group-by.ts'
import { stringifyJson } from '../../lib/json.ts'
import type { Root } from '../../lib/root.ts'
import { count, listSome } from '../../lib/wording.ts'
import type { LabelEntry } from './entry.ts'
import { questionOf, rubricOf, rubricsAskedWith } from './question.ts'
import { readCsvEntries } from './read-csv.ts'
import { readJsonEntries } from './read-json.ts'
import type { FiledConversation } from './stored.ts'
import { unpackConversation } from './unpack.ts'

/** Whatever is not named as JSON is taken for a table, so that a workbook is told to be exported. */
const readerOf = (path: string): typeof readJsonEntries =>
  /\.jsonc?$/i.test(path) ? readJsonEntries : readCsvEntries

/** The entries that have a verdict. */
function readFile(root: Root, path: string, problems: Problem[]): LabelEntry[] {
  const found: Problem[] = []
  const entries = collectProblems(found, () => readerOf(path)(root, path, found)) ?? []
  const open = entries.filter(({ label }) => !label.verdict).map(({ place }) => place)
  if (open.length > 0) {
    const lines = `${open.length > 1 ? 'lines' : 'line'} ${listSome(
      open.map(({ line }) => String(line)),
      10,
    )}`
    const message = `Left out for want of a verdict: ${count(open.length, 'row')}, on ${lines}. Write pass or fail there.`
    found.push({ severity: 'warning', message, place: open[0] })
  } else if (entries.length === 0 && !found.some(isError)) {
    const message = 'This file holds no labels. Add some, or leave it out.'
    found.push({ severity: 'warning', message, place: { file: root.show(path) } })
  }
  problems.push(...found)
  return entries.filter(({ label }) => label.verdict)
}

/** Files that were written by hand may use one key for different agents. */
function identityOf({ conversation, label, agents }: LabelEntry): string {
  const keys = new Set(conversation.turns.slice(0, label.turn).flatMap((turn) => turn.agents ?? []))
  return digestOf(questionOf(conversation, label) + stringifyJson([...keys].map((key) => agents[key])))
}

/**
 * The labels of these JSON and CSV files, each question once. What is wrong goes to `problems`, and labels that
 * contradict each other are left out. Whether a metric exists and takes such a label is for the caller to check.
 */
export function readLabels(root: Root, files: string[], problems: Problem[]): JudgeLabel[] {
  const paths = new Set(files.map((file) => root.resolve(file)))
  const entries = [...paths].flatMap((path) => readFile(root, path, problems))
  const unpacked = new Map<FiledConversation, LabelledConversation>()

  return groupBy(entries, identityOf).flatMap((alike) => {
    const [{ label, conversation: filed, agents, place }] = alike
    const against = alike.find((other) => other.label.verdict !== label.verdict)
    if (against) {
      const message = `This label says ${against.label.verdict}, and the one at ${formatPlace(place)} says ${label.verdict} of the same turn. Agree on one, and remove the other.`
      problems.push({ severity: 'error', message, place: against.place })
      return []
    }
    const conversation = unpacked.get(filed) ?? unpackConversation(filed, agents)
    unpacked.set(filed, conversation)
    return {
      conversation,
      metric: label.metric,
      turn: label.turn - 1,
      rubric: rubricOf(filed, label),
      askedWith: rubricsAskedWith(filed, label),
      verdict: label.verdict!,
      note: alike.find((one) => one.label.note)?.label.note,
      place,
    }
  })
}
