// The README's pictures: the built site on a phone that holds the sample documents.
import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { LAUNCH, PHONE } from './chromium.js';
import { host } from './host.js';
import { withPalette } from './png.js';
import { inProject } from './project.js';
import { sample, settings, stored } from './samples.js';

/** @type {{ name: string, route: string, colorScheme: 'light' | 'dark' }[]} */
const PICTURES = [
  { name: 'sheet', route: '#/sheet', colorScheme: 'light' },
  { name: 'tables', route: '#/tables?q=hauntd', colorScheme: 'dark' },
  { name: 'magic', route: '#/magic/means-ends?means=good,fair&ends=fair&difficulty=good', colorScheme: 'light' },
  { name: 'board', route: '#/board', colorScheme: 'dark' },
];

// With nothing in effect, the doubt boxes are in sight.
const campaign = sample('campaign');
const party = [{ ...campaign.party[0], conditions: [] }];
const data = {
  ...settings({ campaign: 1, game: 1 }),
  ...stored('campaign', 1, { ...campaign, party, active_spells: [], fight: null }),
  ...stored('game', 1, sample('game')),
};

fs.mkdirSync(inProject('docs/pictures'), { recursive: true });
const site = await host(inProject('dist'));
const browser = await chromium.launch(LAUNCH);
for (const { name, route, colorScheme } of PICTURES) {
  const page = await browser.newPage({ ...PHONE, colorScheme, reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.addInitScript((entries) => Object.assign(localStorage, entries), data);
  await page.goto(site.url + route);
  await page.locator('#screen button').first().waitFor();
  await page.waitForLoadState('networkidle');
  fs.writeFileSync(inProject('docs/pictures', `${name}.png`), withPalette(await page.screenshot(), 128));
}
await browser.close();
await site.stop();
