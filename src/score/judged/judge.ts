import * as z from 'zod'
import type { LabelledMedia, ModelRequest, Models } from '../../core/model.ts'
import { type JsonObject, stringifyJson } from '../../lib/json.ts'
import { fence } from '../../models/fence.ts'
import aboutFiles from './prompts/files.md'
import groundRules from './prompts/ground-rules.md'
import { objectInReply } from './read-reply.ts'
import { type Ruling, vote, type VotedRuling } from './vote.ts'

export interface Judge extends Pick<ModelRequest, 'model' | 'config' | 'timeoutSeconds'> {
  models: Models
  samples: number
  /** Those of the conversation. A request carries the ones that it names. */
  files?: LabelledMedia[]
}

export interface JudgeTask {
  /** The text of one of the files in prompts/. */
  prompt: string
  /** Fenced blocks. */
  data: string[]
}

/** What each label is worth, the favourable one first. */
export type Labels = Record<string, number>

/** Providers refuse a schema that is too large, and a long reply risks being cut off. */
const ITEMS_PER_REQUEST = 20

/** What every metric's own prompt is sent with. */
export const SHARED_PROMPTS = [groundRules, aboutFiles]

/** One request, whose reply must have the given shape. */
export function askJudge<Reply>(
  { models, samples: _samples, files: known = [], ...settings }: Judge,
  { prompt, data }: JudgeTask,
  shape: z.ZodType<Reply>,
  { sample = 0, labels = {} }: { sample?: number; labels?: Labels } = {},
): Promise<Reply> {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(shape)
  const files = known.filter(({ label }) => data.some((block) => block.includes(label)))
  const request: ModelRequest = {
    ...settings,
    role: 'judge',
    system: `${prompt}\n${groundRules}${files.length > 0 ? aboutFiles : ''}`,
    files: files.length > 0 ? files : undefined,
    prompt: data.join('\n\n'),
    schema: schema as JsonObject,
    sample,
  }
  const asked = {
    keys: Object.keys(schema.properties ?? {}),
    labels: Object.keys(labels),
    prompt: request.prompt,
  }
  return models.ask(request, (reply) => {
    const read = shape.safeParse(objectInReply(reply, asked))
    if (read.success) return read.data
    throw new Error(read.error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; '))
  })
}

const answerShape = (labels: Labels) =>
  z.object({
    reasoning: z.string(),
    verdict: z
      .string()
      .toLowerCase()
      .pipe(z.enum(Object.keys(labels))),
  })

const toRuling = (
  { reasoning, verdict }: z.infer<ReturnType<typeof answerShape>>,
  labels: Labels,
): Ruling => ({
  label: verdict,
  value: labels[verdict]!,
  reason: reasoning,
})

/** The judge's vote on a task with one question. */
export async function decide(judge: Judge, task: JudgeTask, labels: Labels): Promise<VotedRuling> {
  const [verdict] = await vote({
    samples: judge.samples,
    questions: 1,
    values: Object.values(labels),
    ask: async (sample) => [
      toRuling(await askJudge(judge, task, answerShape(labels), { sample, labels }), labels),
    ],
  })
  return verdict!
}

/**
 * The judge's vote on each of several items. They are numbered (`rubric_1`, `rubric_2`), and the reply has a
 * property of that name for each, so that nothing rests on a user's ids or on the judge repeating any text.
 */
export async function decideEach<Item extends { text: string }>(
  judge: Judge,
  task: JudgeTask,
  labels: Labels,
  noun: string,
  items: Item[],
): Promise<(Item & VotedRuling)[]> {
  const keyed = items.map((item, index) => ({ item, key: `${noun}_${index + 1}` }))
  const batches = Array.from({ length: Math.ceil(items.length / ITEMS_PER_REQUEST) }, (_, index) =>
    keyed.slice(index * ITEMS_PER_REQUEST, (index + 1) * ITEMS_PER_REQUEST),
  )
  const decided = batches.map(async (batch) => {
    const list = batch.map(({ key, item }) => `${key}: ${stringifyJson(item.text)}`).join('\n')
    const listed = { ...task, data: [...task.data, fence(`${noun}s`, list)] }
    const shape = z.object(Object.fromEntries(batch.map(({ key }) => [key, answerShape(labels)])))
    const verdicts = await vote({
      samples: judge.samples,
      questions: batch.length,
      values: Object.values(labels),
      ask: async (sample) =>
        Object.values(await askJudge(judge, listed, shape, { sample, labels })).map((answer) =>
          toRuling(answer, labels),
        ),
    })
    return batch.map(({ item }, index) => ({ ...item, ...verdicts[index]! }))
  })
  return (await Promise.all(decided)).flat()
}
