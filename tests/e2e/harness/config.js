import { defineConfig } from '@playwright/test';
import { LAUNCH } from '../../../scripts/lib/chromium.js';
import { inProject } from '../../../scripts/lib/project.js';

// The waits are long so that a busy machine fails nothing. Speed is the benchmark's business.
export default defineConfig({
  testDir: '..',
  testMatch: '*.test.js',
  outputDir: inProject('test-results', 'failures'),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: LAUNCH, actionTimeout: 20_000, navigationTimeout: 60_000 },
});
