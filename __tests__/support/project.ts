import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { ROOT } from '../../scripts/root.ts'
import { parseJson, stringifyJson } from '../../src/lib/json.ts'
import { Root } from '../../src/lib/root.ts'
import type { Results } from '../../src/results/schema.ts'
import { bundled, scratchFolder } from './bundle.ts'
import { execute, type ExecuteOptions, type Execution } from './execute.ts'
import { inputVariables, liveCommands, readOutputs, type WorkflowCommand } from './github-runner.ts'
import { packAdk, packedModules } from './packed-adk.ts'

/** Contents by relative path. Text and bytes are written as they are, anything else as JSON. */
export type ProjectFiles = Record<string, string | Uint8Array | object>

export interface CommandRun extends Execution {
  /** The results.json that this run wrote, if it wrote one, and the folder that holds it. */
  results?: Results
  outputDir?: string
  /** summary.md for the command, the step summary for the action. */
  summary: string
  /** The workflow commands that a runner would obey. */
  commands: WorkflowCommand[]
}

export interface ActionRun extends CommandRun {
  outputs: Record<string, string>
}

/** A user's repository, which is removed when jest ends. */
export interface Project {
  dir: string
  root: Root
  path(file: string): string
  read(file: string): string
  write(files: ProjectFiles): void
  /** Runs `adk-gate ...args`. `cwd` is relative to the project. */
  run(args: string[], options?: ExecuteOptions): Promise<CommandRun>
  runAction(inputs: Record<string, string>, options?: ExecuteOptions): Promise<ActionRun>
}

export interface ProjectSettings {
  nodeModules?: boolean | 'as installed' | 'oldest ADK'
}

const NOT_SOURCE = ['**/node_modules', '**/__pycache__', '**/.adk', '**/.venv']

/** The files of a folder, to be placed under `prefix`. */
export const filesOf = (folder: string, prefix = ''): ProjectFiles =>
  Object.fromEntries(
    globSync('**', { cwd: folder, dot: true, ignore: [...NOT_SOURCE, '**/.adk-gate'] }).map((file) => [
      prefix ? `${prefix}/${file}` : file,
      readFileSync(join(folder, file)),
    ]),
  )

const readIfPresent = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '')

const resultFilesIn = (folder: string): Map<string, number> =>
  new Map(
    globSync('**/results.json', {
      cwd: folder,
      dot: true,
      absolute: true,
      ignore: NOT_SOURCE,
      followSymbolicLinks: false,
    }).map((file) => [file, statSync(file).mtimeMs]),
  )

/**
 * `nodeModules` gives the project `@google/adk`, packed into one file, and is on if there is a script.
 * `'as installed'` links all of this repository's packages instead, for tests of how packages are loaded.
 * `'oldest ADK'` links the oldest supported release alone.
 */
export function createProject(source: ProjectFiles | string = {}, settings: ProjectSettings = {}): Project {
  const files = typeof source === 'string' ? filesOf(source) : source
  const { nodeModules = Object.keys(files).some((file) => /\.[cm]?[jt]s$/.test(file)) } = settings
  const root = scratchFolder()
  const dir = join(root, 'project')
  const path = (file: string): string => join(dir, file)

  function write(added: ProjectFiles): void {
    for (const [file, content] of Object.entries(added)) {
      mkdirSync(dirname(path(file)), { recursive: true })
      const asIs = typeof content === 'string' || ArrayBuffer.isView(content)
      writeFileSync(path(file), asIs ? (content as string | Uint8Array) : stringifyJson(content, 2))
    }
  }

  async function start(entry: string, args: string[], options: ExecuteOptions): Promise<CommandRun> {
    const script = await bundled(entry)
    if (nodeModules === true) await packAdk()
    const before = resultFilesIn(root)
    const run = await execute(process.execPath, [script, ...args], {
      ...options,
      cwd: path(options.cwd ?? ''),
    })
    const [file] = [...resultFilesIn(root)].find(([file, time]) => before.get(file) !== time) ?? []
    return {
      ...run,
      results: file ? (parseJson(readFileSync(file, 'utf8')) as Results) : undefined,
      outputDir: file && dirname(file),
      summary: file ? readIfPresent(join(dirname(file), 'summary.md')) : '',
      commands: [...liveCommands(run.stdout), ...liveCommands(run.stderr)],
    }
  }

  async function runAction(inputs: Record<string, string>, options: ExecuteOptions = {}): Promise<ActionRun> {
    const step = scratchFolder()
    const runnerFiles = { GITHUB_STEP_SUMMARY: join(step, 'summary'), GITHUB_OUTPUT: join(step, 'output') }
    for (const file of Object.values(runnerFiles)) writeFileSync(file, '')
    const env = {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: dir,
      // Nothing can listen on port 0. A test of the API names its own server.
      GITHUB_API_URL: 'http://127.0.0.1:0',
      RUNNER_TEMP: join(root, 'temp'),
      ...runnerFiles,
      ...inputVariables(inputs),
      ...options.env,
    }
    return {
      ...(await start('action.js', [], { ...options, env })),
      summary: readIfPresent(runnerFiles.GITHUB_STEP_SUMMARY),
      outputs: readOutputs(readIfPresent(runnerFiles.GITHUB_OUTPUT)),
    }
  }

  mkdirSync(dir)
  mkdirSync(join(root, 'temp'))
  write(files)
  if (nodeModules === 'oldest ADK') {
    mkdirSync(join(root, 'node_modules/@google'), { recursive: true })
    symlinkSync(join(ROOT, 'node_modules/adk-oldest'), join(root, 'node_modules/@google/adk'), 'junction')
  } else if (nodeModules) {
    const modules = nodeModules === true ? packedModules() : join(ROOT, 'node_modules')
    // One folder up, so that the project can have packages of its own as well.
    symlinkSync(modules, join(root, 'node_modules'), 'junction')
  }
  return {
    dir,
    root: new Root(dir),
    path,
    write,
    read: (file) => readFileSync(path(file), 'utf8'),
    run: (args, options = {}) => start('bin.js', args, options),
    runAction,
  }
}
