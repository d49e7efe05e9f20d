// Finds what could be left out, in how the agents were set up in the saved runs.
import { type AgentDetails, SET_MODEL_RESPONSE } from '../../../core/invocation.ts'
import { distinct, groupBy } from '../../../lib/group-by.ts'
import { SEARCH_HELPER } from './adk-text.ts'
import { type Omission, toolNamesIn } from './omission.ts'
import { paragraphsIn, saysSomething } from './paragraphs.ts'

/** No agent lists these among its tools. */
const ADDED_BY_ADK = new Set(['transfer_to_agent', 'finish_task', SET_MODEL_RESPONSE])

/** An agent's instruction as it was in some turn. */
interface Wording {
  agent: string
  paragraphs: string[]
}

interface AgentText {
  agent: string
  text: string
}

/** Paragraphs that vary, and how many of those that do not stand before them. */
type VaryingText = AgentText & { after: number }

const gathered = (found: AgentText[]): Pick<Omission, 'texts' | 'agents'> => ({
  texts: distinct(found.map(({ text }) => text)),
  agents: distinct(found.map(({ agent }) => agent)),
})

/** Those that some agent has in some turns only. */
const varyingIn = (wordings: Wording[]): Set<string> =>
  new Set(
    groupBy(wordings, ({ agent }) => agent).flatMap((ofAgent) =>
      groupBy(
        ofAgent.flatMap(({ paragraphs }) => [...new Set(paragraphs)]),
        String,
      ).flatMap((copies) => (copies.length < ofAgent.length ? copies[0] : [])),
    ),
  )

/** For each paragraph that is not among the `fixed`, how many of those precede it. */
function spotsOf(paragraphs: string[], fixed: Set<string>): (number | undefined)[] {
  let after = 0
  return paragraphs.map((text) => {
    if (!fixed.has(text)) return after
    after++
    return undefined
  })
}

function stretchesIn({ agent, paragraphs }: Wording, fixed: Set<string>): VaryingText[] {
  const spots = spotsOf(paragraphs, fixed)
  return distinct(spots.filter((spot) => spot !== undefined)).map((after) => ({
    agent,
    after,
    text: paragraphs.filter((_, position) => spots[position] === after).join(' '),
  }))
}

/** A global instruction's template has a spot in each agent, and the same wordings in all. */
const joinedByWording = (spots: VaryingText[][]): VaryingText[][] =>
  spots.reduce<VaryingText[][]>((passages, spot) => {
    const texts = new Set(spot.map(({ text }) => text))
    const alike = passages.filter((passage) => passage.some(({ text }) => texts.has(text)))
    return [...passages.filter((passage) => !alike.includes(passage)), [...alike.flat(), ...spot]]
  }, [])

/** A passage may read differently again in the next run, so it is known by the paragraphs around it. */
function passagesIn(wordings: Wording[], fixed: Set<string>): Omission[] {
  const frames = new Map(
    wordings.map(({ agent, paragraphs }) => [agent, paragraphs.filter((text) => fixed.has(text))]),
  )
  const spotKey = (agent: string, after?: number): string => `${after} ${agent}`
  const spots = groupBy(
    wordings.flatMap((wording) => stretchesIn(wording, fixed)),
    ({ agent, after }) => spotKey(agent, after),
  )
  return joinedByWording(spots).map((stretches) => {
    const own = new Set(stretches.map(({ agent, after }) => spotKey(agent, after)))
    return {
      kind: 'passage',
      ...gathered(stretches),
      // A paragraph that was edited since the saved run would pass for a part of the passage.
      picks: (paragraphs, agent) =>
        frames.get(agent)?.every((text) => paragraphs.includes(text))
          ? spotsOf(paragraphs, fixed).map((after) => own.has(spotKey(agent, after)))
          : [],
    }
  })
}

/** Tools come first: they are few, and matter most if the budget does not last. */
export function findOmissions(all: AgentDetails[]): Omission[] {
  const setups = all.filter(({ name }) => name !== SEARCH_HELPER)
  const tools = setups.flatMap(({ name: agent, toolDeclarations }) =>
    toolNamesIn(toolDeclarations).flatMap((text) => (ADDED_BY_ADK.has(text) ? [] : { agent, text })),
  )
  const wordings = setups.map(({ name: agent, instructions }) => ({
    agent,
    paragraphs: paragraphsIn(instructions).map(({ text }) => text),
  }))
  const varying = varyingIn(wordings)
  const fixed = wordings.flatMap(({ agent, paragraphs }) =>
    paragraphs.flatMap((text) => (varying.has(text) ? [] : { agent, text })),
  )
  return [
    ...groupBy(tools, ({ text }) => text).map((found): Omission => ({ kind: 'tool', ...gathered(found) })),
    ...groupBy(fixed, ({ text }) => text)
      .filter(([{ text }]) => saysSomething(text))
      .map((found): Omission => ({
        kind: 'paragraph',
        ...gathered(found),
        picks: (paragraphs) => paragraphs.map((text) => text === found[0].text),
      })),
    ...passagesIn(wordings, new Set(fixed.map(({ text }) => text))),
  ]
}
