type Render = (template: string) => string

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

interface JinjaScope {
  set(name: string, value: unknown): void
}

/** The library's own declarations do not resolve under Node's rules for ES modules. */
interface Jinja {
  tokenize: (template: string) => unknown
  parse: (tokens: unknown) => Node
  Environment: new () => JinjaScope
  Interpreter: new (scope: JinjaScope) => {
    run(program: Node): Value
    evaluate(node: Node | undefined, scope: JinjaScope): Value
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

const GLOBALS = { true: true, false: false, none: null, True: true, False: false, None: null, range }

/** Renders users' Jinja templates. They are interpreted, so they reach nothing but `variables`. */
export async function templateRenderer(variables: Record<string, unknown>): Promise<Render> {
  const { Environment, Interpreter, parse, tokenize }: Jinja = await import('@huggingface/jinja')

  class AdkInterpreter extends Interpreter {
    override evaluate(node: Node | undefined, scope: JinjaScope): Value {
      // ADK's one filter of its own, which the library has no way to register.
      return node?.type === 'FilterExpression' && node.filter?.value === 'render_string_filter'
        ? run(textOf(this.evaluate(node.operand, scope)))
        : super.evaluate(node, scope)
    }
  }

  // The library's `Template` would trim the space around tags, which ADK's Jinja does not.
  function run(template: string): Value {
    const scope = new Environment()
    for (const [name, value] of Object.entries({ ...GLOBALS, ...variables })) scope.set(name, value)
    return new AdkInterpreter(scope).run(parse(tokenize(template)))
  }

  return (template) => textOf(run(template))
}
