import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.ts'
import { camelCase } from '../../src/lib/casing.ts'
import { KNOWN_FIELDS } from '../../src/workers/event-fields.ts'
import { usePython } from '../support/python.ts'

const PYTHONS = await usePython('plain', 'v1')

type Declared = Record<keyof typeof KNOWN_FIELDS, string[]>

const LIST_FIELDS = `import json
from google.adk.events import Event, EventActions
from google.genai.types import Part
print(json.dumps({"event": [*Event.model_fields], "actions": [*EventActions.model_fields], "part": [*Part.model_fields]}))`

function fieldsOf(file: string, name: string): string[] {
  const source = readFileSync(join(ROOT, 'node_modules', file), 'utf8').replaceAll(/\/\*.*?\*\//gs, '')
  const [body = ''] = new RegExp(`interface ${name} [^{]*\\{.*?\\n\\}`, 's').exec(source) ?? []
  return [...body.matchAll(/^ {4}(\w+)\??:/gm)].map(([, field]) => field!)
}

const inPython = (python: string) => (): Declared =>
  JSON.parse(execFileSync(python, ['-W', 'ignore', '-c', LIST_FIELDS], { encoding: 'utf8' }))

const inTypeScript = (adk: string) => (): Declared => ({
  event: [
    ...fieldsOf(`${adk}/dist/types/events/event.d.ts`, 'Event'),
    ...fieldsOf(`${adk}/dist/types/models/llm_response.d.ts`, 'LlmResponse'),
  ],
  actions: fieldsOf(`${adk}/dist/types/events/event_actions.d.ts`, 'EventActions'),
  part: fieldsOf('@google/genai/dist/genai.d.ts', 'Part'),
})

test.each([
  ['Python', inPython(PYTHONS.plain)],
  ['Python 1.x', inPython(PYTHONS.v1)],
  ['TypeScript', inTypeScript('@google/adk')],
  ['TypeScript at its oldest', inTypeScript('adk-oldest')],
])(
  'every field of an event and a part in ADK for %s is classified in event-fields.ts',
  (_, declaredFields) => {
    const declared = declaredFields()
    for (const [kind, { read, inert }] of Object.entries(KNOWN_FIELDS)) {
      const fields = declared[kind as keyof Declared].map(camelCase)
      expect(fields.length).toBeGreaterThan(5)
      expect(fields.filter((field) => !read.includes(field) && !inert.includes(field))).toEqual([])
    }
  },
)
