export default {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.(ts|md)$': '<rootDir>/__tests__/support/transform.js' },
  testTimeout: 180_000,
}
