import { describe, expect, test } from '@jest/globals'
import { createProject } from '../support/project.ts'
import { crashOf, evalsOf, LANGUAGES, perform, PUPPETS, statusesOf } from '../support/puppet.ts'
import { usePython } from '../support/python.ts'

await usePython('plain')

const ACTS = {
  Python: `def huge(): return "x" * 40_000_000
def deep():
    value = []
    for _ in range(5000): value = [value]
    return value
`,
  TypeScript: `export const huge = () => 'x'.repeat(40_000_000)
export const deep = () => Array.from({ length: 5000 }).reduce((value) => [value], [])
`,
}

describe.each(LANGUAGES)("a %s tool's result", (language) => {
  test('that is too large or too deep crashes its own case, within a small heap', async () => {
    const project = createProject({
      ...PUPPETS[language](ACTS[language]),
      ...evalsOf(['huge', 'deep', 'usual']),
    })
    const run = await perform(project, { env: { NODE_OPTIONS: '--max-old-space-size=400' } })
    expect(statusesOf(run)).toEqual({ huge: 'FAILED', deep: 'FAILED', usual: 'PASSED' })
    expect(crashOf(run, 'huge')?.message).toContain('larger than the limit of 32 MiB')
    expect(crashOf(run, 'deep')?.message).toMatch(/deep|depth|stack/)
  })
})
