export default {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  // These need Chromium. `npm run test:browser` runs them.
  testPathIgnorePatterns: ['<rootDir>/__tests__/browser/'],
  globalSetup: '<rootDir>/__tests__/support/global-setup.js',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.(ts|md|css)$': '<rootDir>/__tests__/support/transform.js' },
  // Jest's own process is idle while tests wait for theirs, so it needs no core to itself.
  maxWorkers: '100%',
  testTimeout: 180_000,
}
