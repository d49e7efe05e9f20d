// ADK's own types, as results hold them. Agents' SDKs add keys and leave others null, so a value is checked only as
// far as the reports rely on it.
import * as z from 'zod'
import type { Content, Part } from './content.ts'
import type { Invocation, InvocationEvent } from './invocation.ts'
import type { ConversationScenario } from './scenario.ts'
import { anyNumber, flag, freeText, identifier, jsonObject, record, recordOf } from './stored-fields.ts'

/** A value that is stored as it came. It is masked as free text, but for the names that `maskedAs` points out. */
const unchecked = <Type>(maskedAs?: z.ZodType): z.ZodType<Type | undefined> =>
  z.custom<Type>().meta({ maskedAs }).optional()

const uncheckedName = unchecked<string>(identifier)

const named = record({ name: identifier })

const appDetails = record({
  agentDetails: z.record(
    identifier,
    named.extend({ toolDeclarations: z.array(record({ functionDeclarations: z.array(named) })) }),
  ),
})

const partSchema = recordOf<Part>('Part', {
  text: freeText.optional(),
  thought: unchecked(),
  functionCall: record({ id: uncheckedName, name: identifier, args: jsonObject }).optional(),
  functionResponse: record({
    id: uncheckedName,
    name: identifier,
    response: jsonObject.optional(),
  }).optional(),
  inlineData: unchecked(),
  fileData: unchecked(),
  executableCode: unchecked(),
  codeExecutionResult: unchecked(),
})

const contentSchema = recordOf<Content>('Content', { role: uncheckedName, parts: z.array(partSchema) })

const eventSchema = recordOf<InvocationEvent>('InvocationEvent', {
  author: identifier,
  content: contentSchema.optional(),
  groundingMetadata: unchecked(),
  usageMetadata: unchecked(),
  modelVersion: uncheckedName,
  nested: flag,
})

export const invocationSchema = recordOf<Invocation>('Invocation', {
  invocationId: identifier,
  userContent: contentSchema,
  finalResponse: contentSchema.optional(),
  intermediateData: record({ invocationEvents: z.array(eventSchema) }),
  rubrics: unchecked(z.array(record({ rubricId: identifier }))),
  appDetails: unchecked(appDetails),
  creationTimestamp: unchecked(),
  duration: anyNumber.optional(),
  modelDuration: anyNumber.optional(),
  toolDuration: anyNumber.optional(),
})

export const storedScenarioSchema = recordOf<ConversationScenario>('ConversationScenario', {
  startingPrompt: freeText,
  conversationPlan: freeText,
  userPersona: unchecked(),
})
