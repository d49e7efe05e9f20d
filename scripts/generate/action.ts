import { stringify } from 'yaml'
import manifest from '../../package.json' with { type: 'json' }
import { ACTION_INPUTS } from '../../src/github/action-inputs.ts'
import { ACTION_OUTPUTS } from '../../src/github/outputs.ts'
import { kebabCase } from '../../src/lib/casing.ts'
import type { InputSpec } from '../../src/options/option.ts'
import { OPTIONS } from '../../src/options/options.ts'

export const INPUTS: Record<string, InputSpec & { default?: string }> = { ...ACTION_INPUTS, ...OPTIONS }

/** The only defaults are those that the runner alone knows. Any other would override the config's value. */
export function actionManifest(): string {
  const inputs = Object.entries(INPUTS).map(([name, spec]) => [
    kebabCase(name),
    { description: spec.description, default: spec.default },
  ])
  const outputs = Object.entries(ACTION_OUTPUTS).map(([name, description]) => [name, { description }])
  const action = {
    name: manifest.name,
    description: manifest.description,
    branding: { icon: 'shield', color: 'green' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(outputs),
    runs: { using: 'node24', main: 'dist/action.js' },
  }
  return `# Written by \`npm run generate\`.\n${stringify(action, { lineWidth: 0 })}`
}
