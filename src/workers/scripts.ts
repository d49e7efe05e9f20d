/** The files that a Node worker can load, TypeScript first, since a .js beside a .ts is usually its old build. */
export const SCRIPT_EXTENSIONS = ['.ts', '.mts', '.cts', '.js', '.mjs', '.cjs']

/** What a Node worker with ADK loaded takes. */
export const NODE_MEGABYTES = 300
