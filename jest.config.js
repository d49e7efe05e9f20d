import { availableParallelism } from 'node:os'

export default {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  // These need Chromium and Windows. `npm run test:browser` and `npm run test:windows` run them.
  testPathIgnorePatterns: ['<rootDir>/__tests__/browser/', '<rootDir>/__tests__/windows/'],
  globalSetup: '<rootDir>/__tests__/support/global-setup.js',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.(ts|md|css)$': '<rootDir>/__tests__/support/transform.js' },
  // One more than the cores, since some test is nearly always waiting for a time limit or a retry.
  maxWorkers: availableParallelism() + 1,
  // The conformance files are the longest and may start last. Their scenarios run in pairs, so no core idles.
  maxConcurrency: 2,
  testTimeout: 180_000,
}
