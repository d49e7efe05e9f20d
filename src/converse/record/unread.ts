import type { Part } from '../../core/content.ts'
import { KNOWN_FIELDS } from '../../workers/event-fields.ts'
import type { AgentEvent } from '../../workers/protocol.ts'

/** What our own workers add to an event. */
const OURS = ['nested', 'implied', 'artifacts', 'announced', 'node', 'ranWith']

const isEmpty = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value

/** ADK often adds an id or a flag to what it sends, so a plain value counts only where there is nothing else to read. */
function unknownIn(kind: keyof typeof KNOWN_FIELDS, holder: object | undefined, saysMore: boolean): string[] {
  const { read, inert } = KNOWN_FIELDS[kind]
  return Object.entries(holder ?? {})
    .filter(([key]) => ![read, inert, OURS].some((known) => known.includes(key)))
    .filter(
      ([, value]) =>
        (kind === 'part' ? value !== null : !isEmpty(value)) && (typeof value === 'object' || !saysMore),
    )
    .map(([key]) => key)
}

const holdsSomething = (part: Part): boolean =>
  Object.keys(part).some((key) => key !== 'thought' && KNOWN_FIELDS.part.read.includes(key))

/** The fields of an event that may hold something which no check can read. */
export function unreadIn(event: AgentEvent): string[] {
  const parts = event.content?.parts ?? []
  const saysMore = parts.length > 0 || event.output !== undefined || !isEmpty(event.actions?.stateDelta)
  const unknown = [
    ...unknownIn('event', event, saysMore),
    ...unknownIn('actions', event.actions, saysMore),
    ...parts.flatMap((part) => unknownIn('part', part, holdsSomething(part))),
  ]
  return [...new Set(unknown)]
}
