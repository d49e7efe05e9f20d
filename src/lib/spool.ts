import { randomUUID } from 'node:crypto'
import { appendFileSync, closeSync, fstatSync, openSync, readSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'

/** An ordinary suite fits, and never touches the disk. */
const DEFAULT_BYTES_IN_MEMORY = 32 * 2 ** 20

/** Keeps any amount of plain data for later: the first of it in memory, and the rest in a temporary file. */
export class Spool implements Disposable {
  #room: number
  #file?: number

  constructor(bytesInMemory = DEFAULT_BYTES_IN_MEMORY) {
    this.#room = bytesInMemory
  }

  /** Returns the way to get the value back, which works until the spool is disposed of. */
  keep<T>(value: T): () => T {
    const bytes = serialize(value)
    if (bytes.length <= this.#room) {
      this.#room -= bytes.length
      return inMemory(value)
    }
    try {
      return inFile(bytes, (this.#file ??= openNamelessFile()))
    } catch {
      // On a full disk, using more memory is better than losing the value.
      return inMemory(value)
    }
  }

  [Symbol.dispose](): void {
    if (this.#file !== undefined) closeSync(this.#file)
    this.#file = undefined
  }
}

// These two stand apart from `keep`, since closures of one function share what any of them holds on to.

const inMemory =
  <T>(value: T): (() => T) =>
  () =>
    value

function inFile<T>(bytes: Buffer, file: number): () => T {
  const [position, length] = [fstatSync(file).size, bytes.length]
  appendFileSync(file, bytes)
  return () => {
    const stored = Buffer.allocUnsafe(length)
    readSync(file, stored, 0, length, position)
    return deserialize(stored) as T
  }
}

/** With its name removed at once, the file goes when the process does, however that ends. */
function openNamelessFile(): number {
  const path = join(tmpdir(), `adk-gate-${randomUUID()}`)
  const file = openSync(path, 'ax+', 0o600)
  rmSync(path)
  return file
}
