import { expectToMatchFile } from '../support/golden.ts'

export const expectGolden = (name: string, content: string): void =>
  expectToMatchFile(content, new URL(`__golden__/${name}`, import.meta.url))
