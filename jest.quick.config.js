import all from './jest.config.js'

// A test file that needs Python, or that starts the command many times, has a name that ends in .slow.test.ts.
export default { ...all, testPathIgnorePatterns: [...all.testPathIgnorePatterns, '\\.slow\\.test\\.ts$'] }
