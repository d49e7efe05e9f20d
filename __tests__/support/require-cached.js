import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Script } from 'node:vm'

/** Loads a CommonJS file and keeps its compiled code for later processes, which Node 20 does not do itself. */
export function requireCached(file) {
  const cache = `${file}.cache`
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined
  const source = `(function (module, require, __filename) {'use strict';${readFileSync(file, 'utf8')}\n})`
  const script = new Script(source, { filename: file, cachedData })
  const module = { exports: {} }
  script.runInThisContext()(module, createRequire(file), file)
  if (!cachedData) writeFileSync(cache, script.createCachedData())
  return module.exports
}
