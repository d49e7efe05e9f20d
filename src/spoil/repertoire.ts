// What a suite's conversations show of the agent, from which a spoiling takes its wrong tools, values and answers.
import { getText } from '../core/content.ts'
import { declarationsIn, type Inventory, schemaIn } from '../core/inventory.ts'
import { callsIn, type Invocation, STEERING_TOOLS } from '../core/invocation.ts'
import { REQUEST_INPUT } from '../core/requests.ts'
import { type ToolUse, toolUsesIn } from '../core/tool-uses.ts'
import { digestOf } from '../lib/digest.ts'
import { settle } from '../lib/errors.ts'
import { isObject, type Json, type JsonObject, parseJson, stringifyJson } from '../lib/json.ts'
import { compileSchema } from '../score/rules/schema-violation.ts'
import { formatCall } from '../text/call-text.ts'
import type { RealRun } from './spoiling.ts'

export interface KnownTool {
  name: string
  schema?: JsonObject
  /** Set if the schema can be applied. */
  accepts?(args: JsonObject): boolean
  /** Some of its real calls, each with other arguments. */
  uses: ToolUse[]
}

/** A turn, as far as it takes to tell whether its answer would do for another. */
interface RealAnswer {
  answer: string
  likenesses: string[]
}

const MOST_USES_KEPT = 20

export const steers = (tool: string): boolean => STEERING_TOOLS.has(tool) || tool === REQUEST_INPUT

/** The same list, from a start that `seed` picks. */
export function rotated<Item>(items: Item[], seed: string): Item[] {
  const start = Number.parseInt(digestOf(seed).slice(0, 8), 16) % items.length
  return [...items.slice(start), ...items.slice(0, start)]
}

/** Gemini writes the types in capitals. */
const asJsonSchema = (declared: Json): JsonObject =>
  parseJson(
    stringifyJson(declared).replaceAll(/"type":"[A-Z]+"/g, (type) => type.toLowerCase()),
  ) as JsonObject

/** Two turns that share the question, the answer, the expected answer or the calls may both be right with either answer. */
function realAnswerOf(turn: Invocation, expected: Invocation | undefined): RealAnswer {
  const answer = getText(turn.finalResponse)
  const calls = callsIn(turn).map(formatCall).join()
  const texts = [answer, getText(turn.userContent), getText(expected?.finalResponse), calls]
  return {
    answer,
    likenesses: texts.map((text) => text.toLowerCase().replaceAll(/[^\p{L}\d]+/gu, '')).filter(Boolean),
  }
}

export class Repertoire {
  readonly #tools = new Map<string, KnownTool>()
  readonly #answers: (RealAnswer & Pick<RealRun, 'evalCase'>)[] = []

  static async of(runs: RealRun[], inventory: Inventory | undefined): Promise<Repertoire> {
    const repertoire = new Repertoire()
    for (const name of inventory?.tools ?? []) if (!inventory?.silent?.includes(name)) repertoire.#know(name)
    for (const run of runs) await repertoire.#learnFrom(run)
    return repertoire
  }

  /** Those that a model may call by mistake. */
  get tools(): KnownTool[] {
    return [...this.#tools.values()].filter(
      ({ name, uses }) => !steers(name) && !uses.some(({ event }) => event.implied ?? event.nested),
    )
  }

  tool(name: string): KnownTool | undefined {
    return this.#tools.get(name)
  }

  /** What another case answered to another question. */
  foreignAnswer({ evalCase, transcript }: RealRun, turn: number): string | undefined {
    const { likenesses } = realAnswerOf(transcript.turns[turn]!, evalCase.turns[turn]?.invocation)
    return rotated(this.#answers, `${evalCase.id} ${turn}`).find(
      (other) => other.evalCase !== evalCase && !other.likenesses.some((one) => likenesses.includes(one)),
    )?.answer
  }

  #know(name: string): KnownTool {
    const tool = this.#tools.get(name) ?? { name, uses: [] }
    this.#tools.set(name, tool)
    return tool
  }

  async #learnFrom({ evalCase, transcript: { turns } }: RealRun): Promise<void> {
    for (const declaration of declarationsIn(turns)) {
      const [{ name }, declared] = [declaration, schemaIn(declaration)]
      const tool = typeof name === 'string' && this.#know(name)
      if (!tool || tool.schema || !isObject(declared)) continue
      tool.schema = asJsonSchema(declared)
      const compiled = await settle(compileSchema(tool.schema))
      if ('result' in compiled) tool.accepts = (args) => compiled.result(JSON.parse(stringifyJson(args)))
    }
    for (const use of toolUsesIn(turns)) {
      const { uses } = this.#know(use.call.name)
      const isNews =
        uses.length < MOST_USES_KEPT && uses.every(({ call }) => formatCall(call) !== formatCall(use.call))
      if (isNews) uses.push(use)
    }
    const answers = turns.map((turn, index) => ({
      ...realAnswerOf(turn, evalCase.turns[index]?.invocation),
      evalCase,
    }))
    this.#answers.push(...answers.filter(({ answer }) => answer.trim()))
  }
}
