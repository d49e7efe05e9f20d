import type { StoredResults } from '../../src/results/schema.ts'
import { compareWithBaseline } from '../../src/review/baseline/compare.ts'
import { at } from '../support/cases.ts'
import { results } from '../support/results.ts'
import { overheats, warmBedroom } from './examples.ts'

/** A pull request with a regression, a weakened gate and an untested tool. `name` stands wherever users name things. */
export function reviewed(name?: string): StoredResults {
  const removed = name ?? 'refuses_to_boil'
  const now = results([warmBedroom(), overheats(), warmBedroom('cool_kitchen')])
  const then = results([warmBedroom('warm_bedroom', 0.9), warmBedroom('overheats'), warmBedroom(removed)])
  return {
    ...now,
    inventory: { agents: ['home'], tools: ['get_temperature', 'set_temperature', name ?? 'unlock_door'] },
    recordings: { folder: 'recordings', replayed: 7, live: 2 },
    baseline: compareWithBaseline(now, then),
    weakening: {
      base: name ?? '3f9c2ab',
      blocks: false,
      unreadable: name,
      findings: [
        {
          kind: 'deleted case',
          message: name ?? 'Gone from home.evalset.json.',
          place: { file: at(1).file },
          cases: [removed],
        },
        {
          kind: 'lowered threshold',
          message: 'The threshold of response_match_score fell from 0.9 to 0.8.',
          place: { file: name ?? 'test_config.json', line: 4 },
          cases: ['warm_bedroom', 'overheats'],
        },
      ],
    },
  }
}
