// TypeScript's CommonJS output calls `require`, which cannot wait. These steps make it use a `Link` instead.
import ts from 'typescript-6'

/** The name under which a compiled module knows its `Link`. */
export const LINK = '__link'

export interface Link {
  exports: object
  meta: object
  /** The namespace that an `import` statement will fill, before its module has run. */
  bind(specifier: string): object
  /** For `export *`. It returns nothing, which leaves the compiler's helper nothing to copy. */
  exportAll(specifier: string): void
  exportLive(name: string, get: () => unknown): void
  /** Runs the module of an `import` statement. It returns a promise only to a module that was compiled to wait. */
  load(specifier: string): unknown
  import(specifier: string | URL): Promise<unknown>
  require: (specifier: string) => unknown
}

type Rewrite = ts.TransformerFactory<ts.SourceFile>

const { factory } = ts

const linked = (member: keyof Link, replaced: ts.Node): ts.Expression =>
  ts.setSourceMapRange(
    factory.createPropertyAccessExpression(factory.createIdentifier(LINK), member),
    replaced,
  )

const isImport = (node: ts.Node): boolean =>
  ts.isImportDeclaration(node) || (ts.isExportDeclaration(node) && node.moduleSpecifier !== undefined)

/** Tells the compiler's `require` and `exports` from any that the user wrote. */
const isGenerated = (node: ts.Node, name: string): boolean =>
  ts.isIdentifier(node) && node.text === name && !ts.getParseTreeNode(node)

const isPause = (node: ts.Node): boolean =>
  ts.isExpressionStatement(node) && ts.isYieldExpression(node.expression)

const isExportAll = (node: ts.Node): boolean => ts.isExportDeclaration(node) && !node.exportClause

/** An ES module binds its imports and exports first, and then pauses. In a circle, others may now call its functions. */
export const hoistImports: Rewrite = () => (file) =>
  factory.updateSourceFile(file, [
    ...file.statements.filter(isImport),
    factory.createExpressionStatement(factory.createYieldExpression(undefined, undefined)),
    ...file.statements.filter((statement) => !isImport(statement)),
  ])

export const linkExpressions: Rewrite = (context) => {
  const visit = (node: ts.Node): ts.Node => {
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword)
      return linked('meta', node)
    const visited = ts.visitEachChild(node, visit, context)
    return ts.isCallExpression(visited) && visited.expression.kind === ts.SyntaxKind.ImportKeyword
      ? factory.updateCallExpression(visited, linked('import', node), undefined, visited.arguments)
      : visited
  }
  return (file) => ts.visitEachChild(file, visit, context)
}

/** The compiler copies a default import that is exported again, and before the pause there is nothing to copy. */
function withLiveExport(statement: ts.Statement): ts.Statement {
  if (!ts.isExpressionStatement(statement) || !ts.isBinaryExpression(statement.expression)) return statement
  const { left, right } = statement.expression
  if (!right.parent || !ts.isImportClause(right.parent)) return statement
  const name = ts.isPropertyAccessExpression(left)
    ? factory.createStringLiteral(left.name.text)
    : (left as ts.ElementAccessExpression).argumentExpression
  const get = factory.createArrowFunction(undefined, undefined, [], undefined, undefined, right)
  return factory.createExpressionStatement(
    factory.createCallExpression(linked('exportLive', statement), undefined, [name, get]),
  )
}

export const linkStatements =
  (waits: boolean): Rewrite =>
  (context) => {
    // The compiler writes most uses of `exports` only as it prints.
    const substitute = context.onSubstituteNode
    context.enableSubstitution(ts.SyntaxKind.Identifier)
    context.onSubstituteNode = (hint, node) =>
      hint === ts.EmitHint.Expression && isGenerated(node, 'exports')
        ? linked('exports', node)
        : substitute(hint, node)

    return (file) => {
      const pause = file.statements.findIndex(isPause)
      const loads: ts.Statement[] = []
      const statements = file.statements.map((statement, at) => {
        const original = ts.getOriginalNode(statement)
        const visit = (node: ts.Node): ts.Node => {
          if (!ts.isCallExpression(node) || !isGenerated(node.expression, 'require'))
            return ts.visitEachChild(node, visit, context)
          const call = (member: keyof Link): ts.Expression =>
            factory.createCallExpression(linked(member, original), undefined, node.arguments)
          if (ts.isImportEqualsDeclaration(original)) return call('require')
          const load = waits ? factory.createAwaitExpression(call('load')) : call('load')
          if (pause < 0) return load
          loads.push(factory.createExpressionStatement(load))
          return call(isExportAll(original) ? 'exportAll' : 'bind')
        }
        return ts.visitEachChild(at < pause ? withLiveExport(statement) : statement, visit, context)
      })
      return factory.updateSourceFile(file, statements.toSpliced(pause + 1, 0, ...loads))
    }
  }
