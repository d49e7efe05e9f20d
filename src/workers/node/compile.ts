import { readFileSync } from 'node:fs'
import { Script } from 'node:vm'
import ts from 'typescript-6'
import { hoistImports, LINK, type Link, linkExpressions, linkStatements } from './linking.ts'
import { isCommonJs } from './packages.ts'
import { globalsOfUserCode } from './sharing.ts'
import { addSourceMap, sourcePlace } from './source-maps.ts'
import { isTypeScript, tsconfigOf } from './tsconfigs.ts'

interface CommonJsScope {
  exports: object
  require: unknown
  module: object
  __filename: string
  __dirname: string
}

interface CompiledModule {
  /** Its body then takes two steps: one binds its imports and exports, and the next evaluates it. */
  isEsModule: boolean
  bodyIn: (scope: CommonJsScope, link: Link) => Generator | AsyncGenerator
}

/** The options that change what code does. The others are about types, or about where output goes. */
const OF_JSX = ['jsx', 'jsxFactory', 'jsxFragmentFactory', 'jsxImportSource', 'reactNamespace']
const OF_LANGUAGE = [
  'target',
  'useDefineForClassFields',
  'experimentalDecorators',
  'emitDecoratorMetadata',
  'verbatimModuleSyntax',
  'strictNullChecks',
  'alwaysStrict',
]

function optionsFor(file: string): ts.CompilerOptions {
  const all = tsconfigOf(file)?.config.compilerOptions ?? {}
  const names = isTypeScript(file) || all.allowJs ? [...OF_JSX, ...OF_LANGUAGE] : OF_JSX
  const given = Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)))
  const {
    target = ts.ScriptTarget.ESNext,
    jsx,
    ...options
  } = ts.convertCompilerOptionsFromJson(given, '').options
  return {
    useDefineForClassFields: target >= ts.ScriptTarget.ES2022,
    alwaysStrict: false,
    ...options,
    // JSX that tsc would leave to a bundler becomes `React.createElement`, as under tsx.
    jsx: jsx === ts.JsxEmit.ReactJSX || jsx === ts.JsxEmit.ReactJSXDev ? jsx : ts.JsxEmit.React,
    // The newest in which decorators and `using`, which Node lacks, are rewritten.
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.CommonJS,
    moduleDetection: isCommonJs(file) ? ts.ModuleDetectionKind.Legacy : ts.ModuleDetectionKind.Force,
    sourceMap: true,
  }
}

/** Only there do imports run where they stand. tsx and bundlers always run them first. */
const isBuiltAsCommonJs = (file: string): boolean =>
  isCommonJs(file) && /^(commonjs|node)/i.test(tsconfigOf(file)?.config.compilerOptions?.module ?? '')

function syntaxError(message: string, place: string): SyntaxError {
  const error = new SyntaxError(message)
  error.stack = `SyntaxError: ${message}\n    at ${place}`
  return error
}

function transpile(file: string, source: string, waits: boolean): { code: string; isEsModule: boolean } {
  let isEsModule = false
  const hoistInEsModule: typeof hoistImports = (context) => (parsed) => {
    isEsModule = ts.isExternalModule(parsed) && !isBuiltAsCommonJs(file)
    return isEsModule ? hoistImports(context)(parsed) : parsed
  }
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(source, {
    // The compiler would keep a .mts or .mjs file an ES module, whatever it was told.
    fileName: file.replace(/\.[cm]([jt]s)$/, '.$1'),
    compilerOptions: optionsFor(file),
    reportDiagnostics: true,
    transformers: {
      before: [hoistInEsModule, linkExpressions],
      after: [linkStatements(waits)],
    },
  })
  const mistake = diagnostics?.find((one): one is ts.DiagnosticWithLocation => one.file !== undefined)
  if (mistake) {
    const { line, character } = mistake.file.getLineAndCharacterOfPosition(mistake.start)
    throw syntaxError(
      ts.flattenDiagnosticMessageText(mistake.messageText, ' '),
      `${file}:${line + 1}:${character + 1}`,
    )
  }
  addSourceMap(file, sourceMapText!)
  return { code: outputText.replace(/^#!/, '//').replace(/\/\/# sourceMappingURL=.*$/, ''), isEsModule }
}

/** Compiles one of the user's files. Only a module that `waits` may use top-level `await`. */
export function compile(file: string, waits: boolean): CompiledModule {
  const source = readFileSync(file, 'utf8').replace(/^\uFEFF/, '')
  const { code, isEsModule } = file.endsWith('.json')
    ? { code: `module.exports = JSON.parse(${JSON.stringify(source)})`, isEsModule: false }
    : transpile(file, source, waits)
  // The inner function lets an ES module declare a `require` or a `__dirname` of its own.
  const wrapped = `(globalThis, global) => ({ exports, require, module, __filename, __dirname }, ${LINK}) =>
(${waits ? 'async ' : ''}function* () {
${code}
}).call(exports)`
  const withGlobals = parse(wrapped, file).runInThisContext() as (
    ...globals: object[]
  ) => CompiledModule['bodyIn']
  return { isEsModule, bodyIn: withGlobals(globalsOfUserCode, globalsOfUserCode) }
}

/** The compiler leaves some mistakes, such as a name that is declared twice, for Node to find. */
function parse(wrapped: string, file: string): Script {
  try {
    return new Script(wrapped, { filename: file, lineOffset: -2 })
  } catch (error) {
    const { message, stack = '' } = error as SyntaxError
    const [, line = 1, indent = ''] = /:(\d+)\n.*\n( *)/.exec(stack) ?? []
    throw syntaxError(message, sourcePlace(file, Number(line), indent.length + 1))
  }
}
