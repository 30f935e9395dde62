import { defineConfig } from '@playwright/test';
import browserTests from '../e2e/harness/config.js';

export default defineConfig(browserTests, { testDir: '.', expect: { timeout: 60_000 } });
