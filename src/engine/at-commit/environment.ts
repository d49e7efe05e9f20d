import { existsSync, realpathSync } from 'node:fs'
import { delimiter, isAbsolute, join, resolve } from 'node:path'
import { isWithin } from '../../lib/root.ts'
import type { CommitTree } from '../../review/weakening/base/base-commit.ts'
import { beside } from '../../workers/launcher.ts'
import { type Relocation, RELOCATION_VARIABLE } from '../../workers/protocol.ts'
import type { Mirror } from './mirror.ts'
import { pythonProjects } from './projects.ts'

export const relocationOf = (trees: CommitTree[], mirror: Mirror): Relocation => ({
  checkout: mirror.checkout,
  copy: mirror.twinOf(mirror.checkout),
  projects: Object.fromEntries(trees.flatMap((tree) => pythonProjects(tree, mirror))),
  site: beside('./python/at_commit'),
  strays: join(mirror.top, 'strays'),
})

/** The variables of the commit's agent. Where one names a path of the working tree, it names the commit's instead. */
export function relocated(env: NodeJS.ProcessEnv, relocation: Relocation, mirror: Mirror): NodeJS.ProcessEnv {
  function move(path: string): string {
    const twin = isAbsolute(path) ? mirror.moved(resolve(path)) : path
    const isShared = existsSync(twin) && !isWithin(mirror.top, realpathSync(twin))
    return isShared || !isWithin(mirror.top, twin) ? path : twin
  }
  const moved = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.split(delimiter).map(move).join(delimiter)]),
  )
  return {
    ...moved,
    [RELOCATION_VARIABLE]: JSON.stringify(relocation),
    PYTHONPATH: [relocation.site, moved.PYTHONPATH].filter(Boolean).join(delimiter),
    // If the agent calls `uv run`, that would install the copy into the user's virtual environment.
    UV_NO_SYNC: '1',
  }
}
