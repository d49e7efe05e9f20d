// Results as JSON text in pieces, of which none is longer than one turn.
import type { StoredCase } from '../core/stored-case.ts'
import { jsonPieces, lazily, withLazyArrays } from '../lib/json-pieces.ts'
import type { StoredResults } from './schema.ts'

const lazyCase = (result: StoredCase): object => ({
  ...result,
  runs: lazily(result.runs, (run) => withLazyArrays(run.read(), 2)),
})

export function* resultsJson(results: StoredResults): Generator<string> {
  yield* jsonPieces({ ...results, cases: lazily(results.cases, lazyCase) }, 2)
  yield '\n'
}

export function* caseJsonLine(result: StoredCase): Generator<string> {
  yield* jsonPieces(lazyCase(result))
  yield '\n'
}
