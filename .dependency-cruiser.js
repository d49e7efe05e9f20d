import { Visitor } from '@swc/core/Visitor.js'

// TypeScript 7 has no API for dependency-cruiser to parse with, and swc's visitor does not know `using` yet.
// oxlint-disable-next-line typescript/unbound-method -- It is called with its `this` below.
const { visitStatement } = Visitor.prototype
Visitor.prototype.visitStatement = function (statement) {
  return statement.type === 'UsingDeclaration'
    ? this.visitVariableDeclarators(statement.decls)
    : visitStatement.call(this, statement)
}

/** The parts of src/, from the bottom up. The parts of one level know nothing of each other. */
const LEVELS = [
  ['lib'],
  ['core'],
  ['metric-api', 'options', 'text'],
  ['formats', 'secrets', 'workers'],
  ['models', 'recordings'],
  ['converse'],
  ['score', 'verdict'],
  ['plan', 'spoil'],
  ['review'],
  ['results'],
  ['engine'],
  ['reports'],
  ['commands'],
  ['cli', 'github', 'library'],
]

const inside = (parts) => `^src/(${parts.join('|')})/`

const rule = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more })

export default {
  forbidden: [
    ...LEVELS.slice(0, -1).map((parts, level) =>
      rule('imports-go-down', { path: inside(parts) }, { path: inside(LEVELS.slice(level + 1).flat()) }),
    ),
    ...LEVELS.flatMap((parts) =>
      parts.map((part) =>
        rule(
          'imports-stay-in-their-part',
          { path: inside([part]) },
          { path: inside(parts), pathNot: inside([part]) },
        ),
      ),
    ),
    rule('no-cycle', {}, { circular: true }),
    rule('every-folder-has-a-level', {}, { path: '^src/[^/]+/', pathNot: inside(LEVELS.flat()) }),
    // The evaluator of expressions only reads text, and the command reads workflows too.
    rule(
      'only-github-knows-the-runner',
      { pathNot: inside(['github']) },
      { path: '@actions/(?!expressions)' },
    ),
  ],
  // swc is not told to read JSX. The page's own tsconfig keeps the engine out of it.
  options: { parser: 'swc', doNotFollow: 'node_modules', exclude: '\\.tsx$', preserveSymlinks: true },
}
