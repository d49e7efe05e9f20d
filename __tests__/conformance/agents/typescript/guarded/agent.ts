// An App whose plugin and callbacks change what the agent does. Running rootAgent alone skips the plugin.
import { App, BasePlugin, FunctionTool, LlmAgent } from '@google/adk'

const unlock = new FunctionTool({
  name: 'unlock',
  description: 'Unlocks a door.',
  parameters: { type: 'OBJECT', properties: { door: { type: 'STRING' } } } as any,
  execute: ({ door }: any) => {
    if (door === 'cellar') throw new Error('the cellar lock is jammed')
    return { status: `${door} door is open` }
  },
})

class Doorman extends BasePlugin {
  override async beforeToolCallback({ toolArgs }: any) {
    return toolArgs.door === 'front' ? { status: 'refused by the doorman' } : undefined
  }

  override async onToolErrorCallback() {
    return { status: 'caught by the doorman' }
  }
}

const say = (text: string) => ({ role: 'model', parts: [{ text }] })

export const rootAgent = new LlmAgent({
  name: 'guarded',
  model: 'gemini-2.5-flash',
  instruction: 'You look after the doors.',
  tools: [unlock],
  beforeAgentCallback: (context) =>
    context.state.get('holiday') ? say('The house is closed for the holiday.') : undefined,
  beforeModelCallback: ({ context }) =>
    context.userContent?.parts?.[0].text?.includes('alarm code')
      ? { content: say('I never share codes.') }
      : undefined,
  afterModelCallback: ({ response }) => {
    const text = response.content?.parts?.[0].text ?? ''
    return text.includes('4711')
      ? { ...response, content: say(text.replaceAll('4711', 'hidden')) }
      : undefined
  },
  afterToolCallback: ({ args }) => (args.door === 'shed' ? { status: 'shed visit was logged' } : undefined),
})

export const app = new App({ name: 'guarded', rootAgent, plugins: [new Doorman('doorman')] })
