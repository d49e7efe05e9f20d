const STATIC = /^(?:import|export)\s(?:[\w\s{},*$]*?\sfrom\s)?['"]([^'"]+)['"]/gm
const DYNAMIC = /\bimport\(\s*['"]([^'"]+)['"]/g

/** What a TypeScript file imports, types and lazy imports included. */
export const importsOf = (source: string): string[] =>
  [...source.matchAll(STATIC), ...source.matchAll(DYNAMIC)].map((match) => match[1]!)
