import { existsSync } from 'node:fs'
import type { Problem } from '../core/problem.ts'
import type { Root } from '../lib/root.ts'
import type { Options } from '../options/options.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { type TapeFolders, Recordings } from './recordings.ts'

/** Undefined unless the options ask for recordings. `folders` take the place of the one that they name. */
export function openRecordings(
  root: Root,
  { recordings: folder, mode }: Options,
  secrets: Secrets,
  problems: Problem[],
  folders?: TapeFolders,
): Recordings | undefined {
  const report = (severity: Problem['severity'], message: string): undefined =>
    void problems.push({ severity, message })
  if (!mode && folder)
    return report(
      'warning',
      'The recordings are not used, since "mode" is not set. Set it to "cache", "record" or "replay".',
    )
  if (!mode || mode === 'live') return undefined
  if (!folder)
    return report('error', `The mode "${mode}" needs a folder. Name one with the option "recordings".`)
  if (mode === 'replay' && !existsSync(root.resolve(folder))) {
    return report(
      'error',
      `There is no folder ${folder} to replay. Make it with the mode "record", and commit it.`,
    )
  }
  return new Recordings(root, folders ?? { folder }, mode, secrets)
}
