// A person's marks are held as the labels file that they will save, so each has its conversation whatever becomes of the report.
import { type LabelSubject, questionOf } from '../../../../formats/labels/question.ts'
import type {
  FiledAgents,
  FiledConversation,
  FiledLabel,
  LabelsFile,
} from '../../../../formats/labels/stored.ts'
import { LABELS_VERSION } from '../../../../formats/labels/version.ts'
import { stringifyJson } from '../../../../lib/json.ts'

/** A question together with all that a label on it must carry. */
export interface LabelTarget {
  conversation: FiledConversation
  agents: FiledAgents
  subject: LabelSubject
}

export type PersonsMark = Pick<FiledLabel, 'verdict' | 'note'>

export const NO_LABELS: LabelsFile = { version: LABELS_VERSION, conversations: [] }

const questions = new WeakMap<LabelSubject, string>()

/** Each keystroke in a note looks at every label. */
function cachedQuestion(conversation: FiledConversation, subject: LabelSubject): string {
  if (!questions.has(subject)) questions.set(subject, questionOf(conversation, subject))
  return questions.get(subject)!
}

const isOn = (target: LabelTarget, conversation: FiledConversation, label: FiledLabel): boolean =>
  cachedQuestion(conversation, label) === cachedQuestion(target.conversation, target.subject)

export const labelOn = ({ conversations }: LabelsFile, target: LabelTarget): FiledLabel | undefined =>
  conversations.flatMap((one) => one.labels.filter((label) => isOn(target, one, label)))[0]

const texts = new WeakMap<object, string>()

/** Without its labels. Copies of a conversation share their turns. */
export function textOf(conversation: FiledConversation): string {
  if (!texts.has(conversation.turns))
    texts.set(conversation.turns, stringifyJson({ ...conversation, labels: [] }))
  return texts.get(conversation.turns)!
}

const agentsNamedIn = (conversations: FiledConversation[]): Set<string> =>
  new Set(conversations.flatMap(({ turns }) => turns.flatMap(({ agents = [] }) => agents)))

/** Agents come and go with the conversations that name them. */
function withConversations(
  file: LabelsFile,
  conversations: FiledConversation[],
  offered: FiledAgents,
): LabelsFile {
  const before = agentsNamedIn(file.conversations)
  const spare = Object.keys(file.agents ?? {}).filter((key) => !before.has(key))
  const keys = [...spare, ...agentsNamedIn(conversations)].sort()
  const agents = keys.map((key) => [key, file.agents?.[key] ?? offered[key]!] as const)
  return { ...file, conversations, agents: keys.length > 0 ? Object.fromEntries(agents) : undefined }
}

/** A mark with neither a verdict nor a note takes the label away, and a conversation goes with its last label. */
export function withMark(file: LabelsFile, target: LabelTarget, { verdict, note }: PersonsMark): LabelsFile {
  const marked = (subject: LabelSubject): FiledLabel[] =>
    verdict || note ? [{ ...subject, verdict, note: note || undefined }] : []
  const conversations = file.conversations.flatMap((one) => {
    const labels = one.labels.flatMap((label) => (isOn(target, one, label) ? marked(label) : label))
    return labels.length === 0 && one.labels.length > 0 ? [] : { ...one, labels }
  })
  const added = labelOn(file, target) ? [] : marked(target.subject)
  const home = conversations.find((one) => textOf(one) === textOf(target.conversation))
  if (home) home.labels.push(...added)
  else if (added.length > 0) conversations.push({ ...target.conversation, labels: added })
  return withConversations(file, conversations, target.agents)
}

/** Adds `mine` to a file that was opened. Where the verdicts differ the file's stays, and mine is among `overruled`. */
export function merged(
  opened: LabelsFile,
  mine: LabelsFile,
): { file: LabelsFile; overruled: [LabelTarget, PersonsMark][] } {
  let file = opened
  const overruled: [LabelTarget, PersonsMark][] = []
  for (const conversation of mine.conversations) {
    for (const own of conversation.labels) {
      const target = { conversation, agents: mine.agents ?? {}, subject: own }
      const { verdict = own.verdict, note: theirs = '' } = labelOn(opened, target) ?? {}
      const ours = own.note ?? ''
      const note =
        [theirs, ours].find((one) => one.includes(theirs) && one.includes(ours)) ?? `${theirs}\n${ours}`
      if (own.verdict && own.verdict !== verdict) overruled.push([target, { verdict: own.verdict, note }])
      file = withMark(file, target, { verdict, note })
    }
  }
  return { file, overruled }
}
