const KEPT_AT_EACH_END = 16_000

/** What a process printed. Past the limit the middle goes, since the start and the end explain the most. */
export class Printout {
  #head = ''
  #tail = ''
  #total = 0

  add(text: string): void {
    const room = KEPT_AT_EACH_END - this.#head.length
    this.#head += text.slice(0, room)
    this.#tail = (this.#tail + text.slice(room)).slice(-KEPT_AT_EACH_END)
    this.#total += text.length
  }

  toString(): string {
    if (this.#total === this.#head.length + this.#tail.length) return this.#head + this.#tail
    // Half of a key has no shape that masking would know, so the cut falls between words, or else is marked.
    const head = this.#head.replace(/\s\S{0,4000}$|$/, (lastWord) => (lastWord ? '' : '…'))
    const tail = this.#tail.replace(/^\S{0,4000}\s|^/, (firstWord) => (firstWord ? '' : '…'))
    return `${head}\n[${this.#total - head.length - tail.length} characters left out]\n${tail}`
  }
}
