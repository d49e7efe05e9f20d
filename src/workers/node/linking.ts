// TypeScript's CommonJS output calls `require`, which cannot wait. These steps make it use a `Link` instead.
import ts from 'typescript-6'

/** The name under which a compiled module knows its `Link`. */
export const LINK = '__link'

export interface Link {
  exports: object
  meta: object
  /** For an `import` statement. It returns a promise only to a module that was compiled to wait. */
  load(specifier: string): unknown
  import(specifier: string | URL): Promise<unknown>
  require(specifier: string): unknown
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

/** An ES module's imports run before the rest of it. */
export const hoistImports: Rewrite = () => (file) =>
  factory.updateSourceFile(file, [
    ...file.statements.filter(isImport),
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

    const link = (statement: ts.Statement): ts.Statement => {
      const original = ts.getOriginalNode(statement)
      const visit = (node: ts.Node): ts.Node => {
        if (!ts.isCallExpression(node) || !isGenerated(node.expression, 'require'))
          return ts.visitEachChild(node, visit, context)
        const member = ts.isImportEqualsDeclaration(original) ? 'require' : 'load'
        const call = factory.createCallExpression(linked(member, original), undefined, node.arguments)
        return waits && member === 'load' ? factory.createAwaitExpression(call) : call
      }
      return ts.visitEachChild(statement, visit, context)
    }
    return (file) => factory.updateSourceFile(file, file.statements.map(link))
  }
