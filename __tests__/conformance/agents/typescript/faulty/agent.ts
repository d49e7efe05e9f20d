// Tools that misbehave.
import { writeSync } from 'node:fs'
import { FunctionTool, LlmAgent } from '@google/adk'

const tool = (name: string, description: string, field: string | null, execute: (args: any) => unknown) =>
  new FunctionTool({
    name,
    description,
    execute,
    parameters: { type: 'OBJECT', properties: field ? { [field]: { type: 'STRING' } } : {} } as any,
  })

export const rootAgent = new LlmAgent({
  name: 'faulty',
  model: 'gemini-2.5-flash',
  instruction: 'You test the wiring.',
  tools: [
    tool('ping', 'Works.', null, () => ({ status: 'alive' })),
    tool('calibrate', 'Throws.', 'sensor', ({ sensor }) => {
      throw new Error(`sensor ${sensor} is unplugged`)
    }),
    tool('power_cut', 'Ends the process at once, with a success code.', null, () => process.exit(0)),
    tool('shut_down', 'Ends the process in the ordinary way, with a success code.', null, () =>
      process.exit(0),
    ),
    tool(
      'print_log',
      'Writes text to both output streams, as a chatty library would.',
      'text',
      ({ text }) => {
        console.log(text)
        console.error(text)
        writeSync(1, `${text}\n`)
        return { status: 'printed' }
      },
    ),
  ],
})
