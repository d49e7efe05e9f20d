import * as z from 'zod'
import type { SimulatorSettings } from '../../core/scenario.ts'
import { passedOn } from '../../formats/gemini.ts'
import { usesVariable } from './template.ts'

const NO_AUDIO = 'adk-gate simulates users in text only'

const audioKey = (key: string) =>
  z.never({ error: `${key} belongs to the llm_audio simulator, and ${NO_AUDIO}. Remove it.` }).optional()

const customInstructions = z.string().superRefine((template, context) => {
  const missing = ['stop_signal', 'conversation_plan', 'conversation_history']
    .filter((name) => !usesVariable(template, name))
    .map((name) => `{{ ${name} }}`)
  if (missing.length === 0) return
  context.addIssue(
    `custom_instructions is the simulated user's whole prompt. Add ${missing.join(' and ')} to it.`,
  )
})

/** A config's `user_simulator_config`. */
export const simulatorConfigSchema: z.ZodType<SimulatorSettings> = z
  .object({
    type: z
      .literal('llm_backed', {
        error: ({ input }) =>
          `The simulator type ${String(input)} is not supported: ${NO_AUDIO}. Use llm_backed.`,
      })
      .optional(),
    model: z.string().min(1).optional(),
    modelConfiguration: passedOn.optional(),
    maxAllowedInvocations: z
      .int()
      .refine(
        (limit) => limit !== 0,
        'With 0 turns there is nothing to score. Allow at least 1, or -1 for no limit.',
      )
      .default(20),
    includeFunctionCalls: z.boolean().default(false),
    customInstructions: customInstructions.optional(),
    audioModel: audioKey('audio_model'),
    audioModelConfiguration: audioKey('audio_model_configuration'),
    includeTextWithAudio: audioKey('include_text_with_audio'),
  })
  .transform(({ type: _type, ...settings }) => settings)
