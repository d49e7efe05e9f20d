// ADK's own types, as results hold them. Agents' SDKs add keys and leave others null, so a value is checked only as
// far as the reports rely on it.
import * as z from 'zod'
import {
  anyNumber,
  flag,
  freeText,
  identifier,
  jsonObject,
  openObject,
  openObjectOf,
  wholeNumber,
} from '../lib/schema-fields.ts'
import type { Content, Part } from './content.ts'
import type { Invocation, InvocationEvent } from './invocation.ts'
import type { ConversationScenario } from './scenario.ts'
import type { ModelUse } from './usage.ts'

/** A value that is stored as it came. It is masked as free text, but for the names that `maskedAs` points out. */
const unchecked = <Type>(maskedAs?: z.ZodType): z.ZodType<Type | undefined> =>
  z.custom<Type>().meta({ maskedAs }).optional()

const uncheckedName = unchecked<string>(identifier)

const named = openObject({ name: identifier })

const appDetails = openObject({
  agentDetails: z.record(
    identifier,
    named.extend({ toolDeclarations: z.array(openObject({ functionDeclarations: z.array(named) })) }),
  ),
})

export const partSchema = openObjectOf<Part>('Part', {
  text: freeText.optional(),
  thought: unchecked(),
  functionCall: openObject({ id: uncheckedName, name: identifier, args: jsonObject }).optional(),
  functionResponse: openObject({
    id: uncheckedName,
    name: identifier,
    response: jsonObject.optional(),
  }).optional(),
  inlineData: unchecked(),
  fileData: unchecked(),
  executableCode: unchecked(),
  codeExecutionResult: unchecked(),
})

const contentSchema = openObjectOf<Content>('Content', { role: uncheckedName, parts: z.array(partSchema) })

const eventSchema = openObjectOf<InvocationEvent>('InvocationEvent', {
  author: identifier,
  content: contentSchema.optional(),
  groundingMetadata: unchecked(),
  usageMetadata: unchecked(),
  modelVersion: unchecked(),
  nested: flag,
  implied: flag,
  isAnswer: flag,
  branch: uncheckedName,
  node: unchecked(named),
  ranWith: unchecked(named.extend({ id: identifier })),
  longRunningToolIds: z.array(identifier).optional(),
  cutOff: uncheckedName,
  unread: z.array(freeText).optional(),
})

const modelUseSchema = openObjectOf<ModelUse>('ModelUse', {
  model: freeText,
  version: unchecked(),
  usage: openObject({ input: wholeNumber, output: wholeNumber }).optional(),
})

export const invocationSchema = openObjectOf<Invocation>('Invocation', {
  invocationId: identifier,
  userContent: contentSchema,
  finalResponse: contentSchema.optional(),
  intermediateData: openObject({ invocationEvents: z.array(eventSchema) }),
  rubrics: unchecked(z.array(openObject({ rubricId: identifier }))),
  appDetails: unchecked(appDetails),
  creationTimestamp: unchecked(),
  duration: anyNumber.optional(),
  modelDuration: anyNumber.optional(),
  toolDuration: anyNumber.optional(),
  modelCalls: anyNumber.optional(),
  modelUses: z.array(modelUseSchema).optional(),
})

export const storedScenarioSchema = openObjectOf<ConversationScenario>('ConversationScenario', {
  startingPrompt: freeText,
  conversationPlan: freeText,
  userPersona: unchecked(),
})
