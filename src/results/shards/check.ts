// Whether some shards are all the shards of one run.
import { type Fault, missingEvidence } from '../../core/fault.ts'
import { groupBy } from '../../lib/group-by.ts'
import type { ShardStamp } from './stamp.ts'

interface SavedShard {
  file: string
  shard: ShardStamp
}

export const checkShards = (shards: SavedShard[]): Fault[] => [
  ...missingOrRepeated(shards),
  ...disagreements(
    shards.flatMap(({ file, shard }) => factsIn(file, shard.origin ?? {})),
    SAME_CODE,
  ),
  ...fileDifferences(shards, 'edited'),
  // Outside a repository every file is untracked, so those listings compare only with each other.
  ...groupBy(shards, ({ shard }) => (shard.edited ? 'in a repository' : 'in none')).flatMap((alike) =>
    fileDifferences(alike, 'untracked'),
  ),
]

function* missingOrRepeated(shards: SavedShard[]): Generator<Fault> {
  const total = shards[0]?.shard.total ?? 0
  const missing: string[] = []
  for (let index = 1; index <= total; index++) {
    const names = shards.filter(({ shard }) => shard.index === index).map(({ file }) => file)
    if (names.length === 0) missing.push(`${index}/${total}`)
    if (names.length > 1) {
      yield missingEvidence(
        `Shard ${index}/${total} is given ${names.length} times: ${names.join(', ')}.`,
        'Give each results file once, and each job a shard of its own.',
      )
    }
  }
  if (missing.length === 0) return
  yield missingEvidence(
    missing.length === 1 ? `Shard ${missing[0]} is missing.` : `Shards ${missing.join(', ')} are missing.`,
    'Find out why that job left no results, and run it again.',
  )
}

interface OriginFact {
  file: string
  what: string
  value: string
}

const SAME_CODE =
  'Run every shard on the same code and with the same options, and remove the results of earlier runs.'

const MOST_FILES_TOLD = 10

const factsIn = (file: string, origin: Record<string, string>): OriginFact[] =>
  Object.entries(origin).map(([what, value]) => ({ file, what, value }))

/** One fault for each thing, such as the commit, on which those shards that know it disagree. */
const disagreements = (facts: OriginFact[], remedy: string): Fault[] =>
  groupBy(facts, ({ what }) => what).flatMap(([first, ...rest]) => {
    const other = rest.find(({ value }) => value !== first.value)
    if (!other) return []
    const values = `${first.value} in ${first.file}, and ${other.value} in ${other.file}`
    return missingEvidence(`The shards differ in ${first.what}: ${values}.`, remedy)
  })

const FILE_KINDS = {
  edited: { whereUnlisted: () => 'as committed', remedy: SAME_CODE },
  untracked: {
    // At the top of the working directory, a job's other steps leave files of their own.
    whereUnlisted: (path: string) => (path.includes('/') ? 'no such file' : undefined),
    remedy: `${SAME_CODE} If the file is no part of the agent, have git ignore it.`,
  },
}

function fileDifferences(shards: SavedShard[], kind: keyof typeof FILE_KINDS): Fault[] {
  const { whereUnlisted, remedy } = FILE_KINDS[kind]
  const listings = shards.flatMap(({ file, shard }) =>
    shard[kind] ? { file, digests: new Map(Object.entries(shard[kind])) } : [],
  )
  const paths = new Set(listings.flatMap(({ digests }) => [...digests.keys()]))
  const facts = [...paths]
    .filter((path) => listings.every(({ digests }) => digests.get(path) !== null))
    .flatMap((path) =>
      listings.flatMap(({ file, digests }) => {
        const value = digests.get(path) ?? whereUnlisted(path)
        return value ? { file, what: `content of ${path}`, value } : []
      }),
    )
  return disagreements(facts, remedy).slice(0, MOST_FILES_TOLD)
}
