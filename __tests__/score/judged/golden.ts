import type { ModelRequest } from '../../../src/core/model.ts'
import { expectToMatchFile } from '../../support/golden.ts'

const show = ({ system, prompt, schema }: ModelRequest): string =>
  [
    `======== system\n${system}`,
    `======== prompt\n${prompt}\n`,
    ...(schema ? [`======== schema\n${JSON.stringify(schema)}\n`] : []),
  ].join('\n')

/** Compares the distinct requests with a file. */
export const expectGolden = (requests: ModelRequest[], file: URL): void =>
  expectToMatchFile([...new Set(requests.map(show))].join('\n'), file)
