import { PACKAGE_BUNDLE_PATHS } from './packages/testkit/src/bundles.ts';

export default {
  testMatch: ['<rootDir>/{apps,packages}/*/test/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'esnext', parser: { syntax: 'typescript' } } }] },
  moduleNameMapper: Object.fromEntries([...PACKAGE_BUNDLE_PATHS].map(([name, path]) => [`^${name}$`, path])),
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  testEnvironment: '<rootDir>/packages/testkit/src/jest-environment.ts',
  testSequencer: '<rootDir>/packages/testkit/src/jest-sequencer.ts',
  globalSetup: '<rootDir>/packages/testkit/src/global-setup.ts',
  globalTeardown: '<rootDir>/packages/testkit/src/global-teardown.ts',
  testTimeout: 180_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
};
