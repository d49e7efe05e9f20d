// A labels file as it is written. Every later release must open it, and it is read strictly, so a new key needs a new version.
import * as z from 'zod'
import { partSchema, storedScenarioSchema } from '../../core/invocation-schema.ts'
import { flag, jsonObject } from '../../lib/schema-fields.ts'
import { LABELS_VERSION } from './version.ts'

/** The keys and nulls inside such an object stay as they are written, since a judge is shown them. */
const verbatim = <Type>(schema: z.ZodType<Type>): z.ZodType<Type> =>
  (jsonObject as z.ZodType).pipe(schema as z.ZodType) as z.ZodType<Type>

/** A message that is one text is written as that text. */
const messageSchema = z.union([z.string(), z.array(verbatim(partSchema))])

const stepSchema = z.strictObject({
  author: z.string().optional(),
  message: messageSchema.optional(),
  grounding: jsonObject.optional(),
  node: verbatim(z.object({ name: z.string(), output: z.unknown().optional() })).optional(),
  branch: z.string().optional(),
  nested: flag,
  implied: flag,
  answers: flag,
})

const replySchema = z.strictObject({
  steps: z.array(stepSchema).optional(),
  answer: messageSchema.optional(),
})

const rubricSchema = z.strictObject({ id: z.string(), text: z.string() })

const turnSchema = z.strictObject({
  /** Keys of the file's `agents`. */
  agents: z.array(z.string()).optional(),
  user: messageSchema,
  ...replySchema.shape,
  expected: replySchema.optional(),
  /** By metric. A judge is asked about all of them at once, whichever have a label. */
  rubrics: z.record(z.string(), z.array(rubricSchema)).optional(),
})

const labelSchema = z.strictObject({
  /** From 1. */
  turn: z.int().min(1),
  metric: z.string().min(1),
  rubric: z.string().optional(),
  verdict: z.enum(['pass', 'fail']).optional(),
  note: z.string().optional(),
})

const conversationSchema = z.strictObject({
  from: z.strictObject({ file: z.string(), id: z.string() }).optional(),
  labels: z.array(labelSchema),
  scenario: verbatim(storedScenarioSchema).optional(),
  history: z.array(stepSchema).optional(),
  turns: z.array(turnSchema).min(1),
})

const agentSchema = z.strictObject({
  name: z.string(),
  instructions: z.string().optional(),
  tools: z.array(jsonObject).optional(),
})

export const labelsFileSchema = z.strictObject({
  version: z.literal(LABELS_VERSION),
  conversations: z.array(conversationSchema),
  agents: z.record(z.string(), agentSchema).optional(),
})

export type FiledMessage = z.infer<typeof messageSchema>
export type FiledStep = z.infer<typeof stepSchema>
export type FiledReply = z.infer<typeof replySchema>
export type FiledLabel = z.infer<typeof labelSchema>
export type FiledConversation = z.infer<typeof conversationSchema>
export type FiledAgents = Record<string, z.infer<typeof agentSchema>>
export type LabelsFile = z.infer<typeof labelsFileSchema>
