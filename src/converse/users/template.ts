type Render = (template: string) => string

/** A real prompt needs a small fraction of this. */
const MOST_STEPS = 200_000
const CHARACTERS_PER_STEP = 100
/** The limit of Jinja's own sandbox, which ADK uses. */
const LONGEST_RANGE = 100_000

interface Node {
  type: string
  operand?: Node
  filter?: { value?: unknown }
}

interface Value {
  value: unknown
}

interface Scope {
  set(name: string, value: unknown): void
}

/** The library's own declarations do not resolve under Node's rules for ES modules. */
interface Jinja {
  tokenize: (template: string) => unknown
  parse: (tokens: unknown) => Node
  Environment: new () => Scope
  Interpreter: new (scope: Scope) => {
    run(program: Node): Value
    evaluate(node: Node | undefined, scope: Scope): Value
  }
}

/** Whether a name occurs inside one of the template's tags. */
export const usesVariable = (template: string, name: string): boolean =>
  (template.replace(/\{#.*?#\}/gs, '').match(/\{[{%].*?[%}]\}/gs) ?? []).some((tag) =>
    tag.split(/\W+/).includes(name),
  )

function range(...bounds: number[]): number[] {
  const [start = 0, stop = 0, step = 1] = bounds.length === 1 ? [0, ...bounds] : bounds
  const length = Math.ceil((stop - start) / step)
  if (length > LONGEST_RANGE) throw new Error(`A range may have at most ${LONGEST_RANGE} items`)
  return Array.from({ length }, (_, index) => start + index * step)
}

const textOf = ({ value }: Value): string => (typeof value === 'string' ? value : '')

/** In steps, since one step can make a long text, or a long list to loop over. */
const sizeOf = (result: Value): number =>
  Array.isArray(result.value) ? result.value.length : textOf(result).length / CHARACTERS_PER_STEP

const GLOBALS = { true: true, false: false, none: null, True: true, False: false, None: null, range }

/**
 * Renders users' Jinja templates. They are interpreted, so they reach nothing but `variables`, and metered, so
 * that none can hang the run.
 */
export async function templateRenderer(variables: Record<string, unknown>): Promise<Render> {
  const { Environment, Interpreter, parse, tokenize }: Jinja = await import('@huggingface/jinja')
  let steps = 0

  class MeteredInterpreter extends Interpreter {
    override evaluate(node: Node | undefined, scope: Scope): Value {
      // ADK's one filter of its own, which the library has no way to register.
      const result =
        node?.type === 'FilterExpression' && node.filter?.value === 'render_string_filter'
          ? run(textOf(this.evaluate(node.operand, scope)))
          : super.evaluate(node, scope)
      steps += 1 + sizeOf(result)
      if (steps > MOST_STEPS) throw new Error('It takes too many steps to render, or its text is too long')
      return result
    }
  }

  // The library's `Template` would trim the space around tags, which ADK's Jinja does not.
  function run(template: string): Value {
    const scope = new Environment()
    for (const [name, value] of Object.entries({ ...GLOBALS, ...variables })) scope.set(name, value)
    return new MeteredInterpreter(scope).run(parse(tokenize(template)))
  }

  return (template) => {
    steps = 0
    return textOf(run(template))
  }
}
