import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { readFiles } from '../../scripts/bundle/files.ts'
import { ROOT } from '../../scripts/root.ts'
import { groupBy } from '../../src/lib/group-by.ts'

test('no two types in src/ share a name', () => {
  const sources = Object.entries(readFiles(join(ROOT, 'src'), '**/*.{ts,tsx}'))
  const declared = sources
    .filter(([file]) => file !== 'core/public-types.ts')
    .flatMap(([file, text]) =>
      [...text.matchAll(/^(?:export )?(?:type|interface|class) (\w+)/gm)].map(([, name]) => ({
        name: name!,
        file,
      })),
    )
  expect(declared.length).toBeGreaterThan(100)
  expect(groupBy(declared, ({ name }) => name).filter((group) => group.length > 1)).toEqual([])
})
