import { askAdk } from '../support/ask-adk.ts'
import type { Project } from '../support/project.ts'

/** Each file as ADK's own loaders read it. They throw if one does not load. */
export const loadedByAdk = (project: Project, files: string[]): any[] =>
  askAdk(
    new URL('adk_loads.py', import.meta.url),
    files.map((file) => project.path(file)),
  )
