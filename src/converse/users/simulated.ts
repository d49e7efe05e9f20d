import { textContent } from '../../core/content.ts'
import { FaultError, faultText } from '../../core/fault.ts'
import type { Invocation } from '../../core/invocation.ts'
import type { ModelRequest, Models } from '../../core/model.ts'
import type { ConversationScenario, SimulatorSettings } from '../../core/scenario.ts'
import type { User } from '../../core/user.ts'
import { type Briefing, briefingBlocks, fillIn, STOP_SIGNAL } from './briefing.ts'
import instructions from './simulated-user.md'
import { usesVariable } from './template.ts'

const briefingOf = (
  scenario: ConversationScenario,
  settings: SimulatorSettings,
  turns: Invocation[],
): Briefing => ({
  scenario,
  turns,
  includeFunctionCalls: settings.includeFunctionCalls,
  stopSignal: STOP_SIGNAL,
})

async function promptFor(
  briefing: Briefing,
  { customInstructions }: SimulatorSettings,
): Promise<Pick<ModelRequest, 'system' | 'prompt'>> {
  if (customInstructions === undefined) {
    return {
      system: instructions,
      prompt: (await briefingBlocks(briefing, 'behaviorInstructions')).join('\n\n'),
    }
  }
  return {
    system: 'You play the user in a conversation with an AI agent.',
    prompt: await fillIn(briefing, 'custom_instructions', customInstructions),
  }
}

function readMessage(reply: string): string {
  if (!reply.trim()) throw new Error('The reply is empty.')
  return reply.trim()
}

/** A model that opens with the starting prompt, then follows the plan until it stops or runs out of turns. */
export const simulatedUser =
  (scenario: ConversationScenario, settings: SimulatorSettings, models: Models): User =>
  async (turns) => {
    const { model, modelConfiguration: config, maxAllowedInvocations: limit } = settings
    if (turns.length === 0) return { message: textContent('user', scenario.startingPrompt) }
    if (limit >= 0 && turns.length >= limit) return { end: 'turn limit' }

    const prompt = await promptFor(briefingOf(scenario, settings, turns), settings)
    const text = await models.ask({ role: 'simulator', model, config, ...prompt }, readMessage)
    const rest = text.replace(new RegExp(STOP_SIGNAL, 'gi'), '').trim()
    return rest === text
      ? { message: textContent('user', text) }
      : { end: 'finished', ...(rest && { unsent: rest }) }
  }

/** Why the scenario's or the config's templates cannot be used, if they cannot. For use before the run. */
export async function checkTemplates(
  scenario: ConversationScenario,
  settings: SimulatorSettings,
): Promise<string | undefined> {
  const { customInstructions } = settings
  if (
    scenario.userPersona &&
    customInstructions !== undefined &&
    !usesVariable(customInstructions, 'persona')
  ) {
    return 'The scenario has a user_persona, which custom_instructions would leave out. Use {{ persona }} in the template, or remove the persona.'
  }
  const opening: Invocation = {
    invocationId: '',
    userContent: textContent('user', scenario.startingPrompt),
    intermediateData: { invocationEvents: [] },
  }
  const briefing = briefingOf(scenario, settings, [opening])
  try {
    await promptFor(briefing, settings)
    await briefingBlocks(briefing, 'violationRubrics')
    return undefined
  } catch (error) {
    if (error instanceof FaultError) return faultText(error.fault)
    throw error
  }
}
