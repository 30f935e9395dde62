import { defineConfig } from '@playwright/test';
import { LAUNCH } from '../../../scripts/lib/chromium.js';
import { inProject } from '../../../scripts/lib/project.js';

// In CI the waits are long, so that a busy machine fails nothing. Speed is the benchmark's business.
const PATIENCE_MS = process.env.CI ? 20_000 : 6000;

export default defineConfig({
  testDir: '..',
  testMatch: '*.test.js',
  outputDir: inProject('test-results', 'failures'),
  timeout: 180_000,
  expect: { timeout: PATIENCE_MS },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: LAUNCH, actionTimeout: PATIENCE_MS, navigationTimeout: 60_000 },
});
