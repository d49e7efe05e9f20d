import { InputError, isError, type Problem } from '../../core/problem.ts'
import type { Root } from '../../lib/root.ts'
import { suggestion } from '../../lib/spelling.ts'
import { count } from '../../lib/wording.ts'
import { LABELS, refuseOtherKind } from '../file-kind.ts'
import { readJsonFile } from '../json-file.ts'
import { parseNode } from '../parse-node.ts'
import type { LabelEntry } from './entry.ts'
import { rubricOf, rubricsAskedWith } from './question.ts'
import { type FiledConversation, type FiledLabel, labelsFileSchema } from './stored.ts'
import { whyTooNew } from './version.ts'

/** What is wrong with a label that points at something which its conversation lacks. */
function whyAstray(conversation: FiledConversation, label: FiledLabel): string | undefined {
  const { turn, metric, rubric } = label
  const { length } = conversation.turns
  if (turn > length)
    return `There is no turn ${turn}: the conversation has ${count(length, 'turn')}. Correct "turn".`
  if (rubric === undefined || rubricOf(conversation, label)) return undefined
  const ids = rubricsAskedWith(conversation, label)?.map(({ id }) => id) ?? []
  const remedy = ids.length > 0 ? suggestion(rubric, ids) : `Add it to the turn's "rubrics".`
  return `Turn ${turn} has no rubric "${rubric}" for ${metric}. ${remedy}`
}

/** `problems` are those of this file alone. */
export function readJsonEntries(root: Root, path: string, problems: Problem[]): LabelEntry[] {
  const json = readJsonFile(root, path, problems)
  if (refuseOtherKind(json, LABELS, 'Name a file that report.html saved, or a CSV.')) return []
  const tooNew = whyTooNew(json.get('version')?.value())
  if (tooNew) throw InputError.of(tooNew, json.nearest('version').place)

  const parsed = parseNode(json, labelsFileSchema)
  // Without a key that was misspelt, a label would be about something else.
  if (!parsed || problems.some(isError)) return []
  const { conversations, agents = {} } = parsed
  return conversations.flatMap((conversation, index) => {
    const node = json.nearest('conversations', index)
    const lacking = conversation.turns
      .flatMap((turn) => turn.agents ?? [])
      .find((key) => !Object.hasOwn(agents, key))
    if (lacking !== undefined) {
      node.error(`This conversation names the agent "${lacking}", which "agents" lacks. Put it back there.`)
      return []
    }
    return conversation.labels.flatMap((label, at) => {
      const written = node.nearest('labels', at)
      const mistake = whyAstray(conversation, label)
      if (mistake) written.error(mistake)
      return mistake ? [] : { label, conversation, agents, place: written.place }
    })
  })
}
