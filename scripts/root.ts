import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The repository's top folder. */
export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)))
