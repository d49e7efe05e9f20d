// The quickest agent there is: a plain function, in a project that has no ADK.
import type { ExecuteOptions } from './execute.ts'
import { createProject, type Project, type ProjectFiles } from './project.ts'

/** Answers "ok", or "wrong" to the messages that `BROKEN` lists. `more` is further code for its module. */
export const echoProject = (files: ProjectFiles, more = ''): Project =>
  createProject(
    {
      'bot/bot.mjs': `import * as fs from 'node:fs'
export const chat = ({ text }) => ({ text: process.env.BROKEN?.split(',').includes(text) ? 'wrong' : 'ok', tool_calls: [] })
${more}`,
      ...files,
    },
    { nodeModules: false },
  )

export const evaluateEcho = (
  project: Project,
  flags: string[] = [],
  { name = 'chat', ...options }: ExecuteOptions & { name?: string } = {},
) => project.run(['eval', `bot/bot.mjs:${name}`, 'evals', ...flags], options)
