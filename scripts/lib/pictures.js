// The README's and the manifest's pictures: the built site on a phone that holds the sample documents.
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
  { name: 'fight', route: '#/fight', colorScheme: 'dark' },
  { name: 'tables', route: '#/tables?q=hauntd', colorScheme: 'light' },
  { name: 'board', route: '#/board', colorScheme: 'dark' },
];

// The sample knave has the most of everything, so this is a likelier one.
const campaign = sample('campaign');
const [knave] = campaign.party;
const carried = ['Sword', 'Shield', 'Adhere shard', 'Brigandine', 'Rations', 'Torch', 'Arcane Eye shard', 'Iron tongs'];
let position = 1;
const items = carried.map((name) => {
  const item = knave.items.find(/** @param {{ name: string }} held */ (held) => held.name === name);
  position += item.slots;
  return { ...item, position: position - item.slots };
});
const party = [{ ...knave, abilities: [3, 2, 3, 1, 2, 1], items, conditions: [] }];
const data = {
  ...settings({ campaign: 1, game: 1 }),
  ...stored('campaign', 1, { ...campaign, party, active_spells: [] }),
  ...stored('game', 1, sample('game')),
};

fs.mkdirSync(inProject('docs/pictures'), { recursive: true });
const site = await host(inProject('dist'));
const browser = await chromium.launch(LAUNCH);
for (const { name, route, colorScheme } of PICTURES) {
  const page = await browser.newPage({ ...PHONE, colorScheme, reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.addInitScript((entries) => Object.assign(localStorage, entries), data);
  await page.goto(site.url + route);
  await page.locator('main button').first().waitFor();
  await page.waitForLoadState('networkidle');
  fs.writeFileSync(inProject('docs/pictures', `${name}.png`), withPalette(await page.screenshot(), 128));
}
await browser.close();
await site.stop();
