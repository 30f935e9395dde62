import { readFile } from 'node:fs/promises';

import { fillStorage } from './full-storage.js';
import { expect, test } from './harness/index.js';
import { stateOf, statesOf } from './stored.js';

test.use({ phoneOptions: { viewport: { width: 360, height: 640 } } });

const WEATHER = 'Weather (d6)\n\n1. Fog\n2-4. Rain,\nthen hail\n5) Frost for 1d1+3 days\n6: Sun';

const result = (page) => page.getByRole('status', { name: 'Result' }).last();
const results = (page) => page.getByRole('group', { name: 'Results' }).getByRole('listitem');
const search = (page) => page.getByRole('textbox', { name: 'Search' });
const rows = (page) => page.getByRole('textbox', { name: 'Rows' });
const preview = (page) => page.getByRole('group', { name: 'Preview' });

const panel = (page) => page.getByRole('dialog').last();

// Playwright's fill types line by line, which for a long text is far slower than any paste.
async function paste(page, text) {
  await rows(page).evaluate((field, value) => {
    field.value = value;
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }, text);
}

async function addTable(phone, text) {
  await phone.open('#/tables');
  await phone.tap('Add a table');
  await paste(phone.page, text);
  await phone.tap('Import');
}

test('each mishap table is two taps away and rolls in one more, with no character', async ({ phone, page }) => {
  await phone.open('#/dice');
  for (const doubt of ['Wounding', 'Parleying', 'Slinking', 'Daring', 'Casting']) {
    await phone.withinTaps(2, async () => {
      await phone.tap(page.getByRole('link', { name: 'Tables' }));
      await phone.tap(`${doubt} mishaps`);
    });
    const table = page.getByRole('dialog', { name: doubt });
    await expect(table.getByRole('listitem')).toHaveCount(doubt === 'Casting' ? 4 : 6);
    await expect(page.getByRole('button', { name: 'Roll d6', exact: true })).toBeInViewport({ ratio: 1 });
    await phone.withinTaps(1, () => phone.tap('Roll d6'));
    await expect(result(page)).toContainText(await table.locator('.chosen .tables-title').textContent());
    await page.keyboard.press('Escape');
  }
  await phone.isAccessible();
});

test('the search forgives a slip, marks the match and shows the answer', async ({ phone, page }) => {
  await phone.open('#/tables?q=haunted');
  await expect(search(page)).toHaveValue('haunted');
  await expect(results(page).first()).toContainText(/^Haunted.*Wounding.*name/);
  for (const [typed, marked] of [['hauntd', 'Haunted'], ['ARMOUR', 'Armor']]) {
    await search(page).fill(typed);
    await expect(results(page).first().locator('mark').first()).toHaveText(marked);
  }
  await phone.reload();
  await expect(search(page)).toHaveValue('ARMOUR');
  await search(page).fill('stealth');
  await expect(results(page).first()).toContainText(/^Slinking/);
  await phone.isAccessible();
});

test('a physical number gives its row, whose log line links back to it', async ({ phone, page }) => {
  await phone.open('#/tables?rule=knave.mishap.wounding');
  await phone.tap('I rolled 6');
  await expect(result(page)).toContainText('Haunted');
  await phone.tap('Show the rule');
  await expect(panel(page).locator('.chosen')).toContainText('Haunted');
  await phone.tap(page.getByRole('dialog').getByRole('button', { name: 'Pin' }));
  await phone.open('#/tables?q=morale');
  await phone.tap(results(page).first().getByRole('button').first());
  await phone.open('#/tables');
  await phone.reload();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toContainText(['Mishaps', 'Pinned', 'Recent']);
  await expect(page.getByRole('group', { name: 'Pinned' })).toContainText('Haunted');
  await expect(page.getByRole('group', { name: 'Recent' })).toContainText('Morale');
});

test('a typed table outlasts a stray Back, and is kept, rolled, searched, edited and exported', async ({ phone, page }) => {
  await phone.open('#/tables');
  await phone.tap('Add a table');
  await rows(page).fill(WEATHER);
  await page.goBack();
  await phone.tap('Add a table');
  await phone.tap('Import');
  await phone.tap('Roll 1d1+3');
  await expect(result(page)).toContainText('Weather: 4 days');
  await phone.tap('Dismiss');
  await phone.tap('Edit');
  await expect(rows(page)).toHaveValue(/^1\. Fog\n/);
  await rows(page).fill(`${(await rows(page).inputValue()).replace('Fog', '=Mist')}7. Hail`);
  await page.goBack();
  await phone.tap('Edit');
  await expect(preview(page)).toContainText('d7 · 5 rows');
  await phone.tap('Save');
  await expect(panel(page).locator('.tables-keys')).toContainText('Roll d7');
  await phone.tap('Dismiss');
  await expect(page.getByRole('dialog', { name: 'Weather' })).toContainText('=Mist');
  await phone.tap('Export');
  const download = page.waitForEvent('download');
  await phone.tap('Download');
  expect(await readFile(await (await download).path(), 'utf8')).toContain('1,\'=Mist\r\n2–4,"Rain, then hail"');

  await phone.open('#/tables?q=then hail');
  await phone.reload();
  await expect(results(page).first()).toContainText('Rain, then hail');
});

test('a file is previewed, and a fault in it is named and can be corrected', async ({ phone, page }) => {
  await phone.open('#/tables');
  await phone.tap('Add a table');
  const buffer = Buffer.from('\ufeffRoll;Result\r\n02-Jun;Café\r\n7-12;Inn\r\n', 'utf16le');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'Stops.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('alert')).toContainText(/Line 2.*02-Jun.*date/);
  await rows(page).fill((await rows(page).inputValue()).replace('02-Jun', '2-6'));
  await expect(preview(page)).toContainText(/Stops.*rolls 2d6.*Café/);
  expect(Object.keys(await phone.stored()).filter((key) => key.includes(':doc:table:'))).toEqual([]);
  await phone.tap('Import');
  await expect(page.getByRole('button', { name: 'Roll 2d6' })).toBeVisible();
  expect(await stateOf(phone, 'table')).toMatchObject({
    title: 'Stops', dice: { count: 2 }, rows: [{ low: 2, high: 6, cells: ['Café'] }, { low: 7, high: 12 }],
  });
});

test('a spell list chosen in Settings is previewed, imported and found', async ({ phone, page }) => {
  await phone.open('#/settings');
  const buffer = Buffer.from('Spell,Effect\nZephyr,\x93A kind wind\x94\nHush,No sound\n', 'latin1');
  await page.locator('input[type=file]').setInputFiles({ name: 'hedge.dat', mimeType: 'text/plain', buffer });
  await expect(preview(page)).toContainText('Zephyr: “A kind wind”');
  await expect(page.getByRole('switch', { name: 'Offer its rows as spells' })).toBeChecked();
  await phone.tap('Import');
  await phone.open('#/tables?q=zefyr');
  await expect(results(page).first()).toContainText('A kind wind');
  expect((await stateOf(phone, 'table')).spell_list).toBe(true);
});

test('markup in a table stays text, and HTML is never live', async ({ phone, page }) => {
  await addTable(phone, 'd2,<i>Signs</i>\n1,<img src=x> omen\n2,<b>bold</b> omen');
  await expect(page.getByRole('dialog', { name: '<i>Signs</i>' })).toContainText('<img src=x> omen');
  await page.keyboard.press('Escape');
  await addTable(phone, '<table><tr><td>1<td><img src=x>Sleet omen<tr><td>2<td><b>Sun</b></table>');
  await phone.open('#/tables?q=omen');
  await expect(results(page)).toContainText(['Sleet omen', '<img src=x> omen', '<b>bold</b> omen']);
  await expect(page.locator('main img, main b, main i')).toHaveCount(0);
});

test('one table stands in at a time, is marked and rolled everywhere, and gives way on Undo or deletion', async ({ phone, page }) => {
  const builtIn = '#/tables?rule=knave.mishap.daring';
  await addTable(phone, '# Stumbles\n1-6. You trip');
  await phone.open(builtIn);
  await phone.tap('Use your own table instead');
  await rows(page).fill('# Pratfalls\n1-6. Your hat blows away');
  await expect(page.getByRole('switch', { name: 'Use the built-in effects' })).not.toBeChecked();
  await phone.tap('Import');
  await phone.open('#/tables?q=daring mishaps');
  await phone.reload();
  await expect(results(page).first()).toContainText('Your “Pratfalls” stands in for it');
  await phone.tap('Roll on Daring mishaps');
  await expect(result(page)).toContainText('Your hat blows away');

  await phone.open('#/tables');
  await phone.tap('Stumbles');
  await phone.tap('Edit');
  await page.getByLabel('Stands in for').selectOption({ label: 'Daring mishaps' });
  await expect(panel(page)).toContainText('It takes the place of “Pratfalls”');
  await phone.tap('Save');
  const marked = page.locator('main li', { hasText: 'Stands in for Daring' });
  await expect(marked).toHaveText([/Stumbles/]);
  await phone.tap('Undo');
  await expect(marked).toHaveText([/Pratfalls/]);

  await phone.open(builtIn);
  await phone.tap('Delete');
  await expect(page.getByRole('main')).toContainText('Maimed');
  expect(await stateOf(phone, 'table')).toMatchObject({ title: 'Stumbles', stands_in_for: null });
});

test('a file of many tables comes in as a collection, whose tables roll each other and go together', async ({ phone, page }) => {
  const table = (title, cells) => `## ${title}\n\n| d1 | Result |\n|-|-|\n| 1 | ${cells} |\n\n`;
  const text = `# Barrows\n\nDamp places.\n\n${table('Chest', 'A chest of [Loot]')}${table('Loot', '**tin**')}${table('Smell', 'Mould')}`;
  const tablesStored = async () => Object.keys(await phone.stored()).filter((key) => key.startsWith('knavesack:doc:table')).length;
  await phone.open('#/settings');
  await page.locator('input[type=file]').setInputFiles({ name: 'barrows.md', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(preview(page)).toContainText(/passed over.*Chest d1 · 1 row/);
  await expect(page.getByRole('button', { name: 'Import 3 tables' })).toBeInViewport();
  await phone.isAccessible();
  await phone.tap(page.getByRole('checkbox', { name: 'Smell' }));
  await phone.screenshot('tables-preview');
  await phone.tap('Import 2 tables');
  expect(await tablesStored()).toBe(2);

  await phone.open('#/tables?q=barrows');
  await phone.tap(results(page).first().getByRole('button').first());
  await phone.tap('Roll on Chest');
  await expect(result(page)).toContainText('A chest of tin');
  await phone.tap('Export all');
  const download = page.waitForEvent('download');
  await phone.tap('Download');
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/# Chest[^]*# Loot/);
  await phone.open('#/tables');
  await phone.tap('Barrows 2 tables');
  await phone.tap('Delete all');
  expect(await tablesStored()).toBe(0);
});

test('weights can be declined, columns rolled apart, and a script is not offered', async ({ phone, page }) => {
  await phone.open('#/tables');
  await phone.tap('Add a table');
  await paste(page, 'output\n  A [beast]\n\nbeast\n  goat\n  owl');
  await expect(page.getByRole('alert')).toContainText('Perchance');
  await expect(page.getByRole('button', { name: 'Import' })).toHaveCount(0);
  await paste(page, 'coins\nCopper,5\nSilver,2\nGold,1');
  await expect(preview(page)).toContainText('d8 · 3 rows');
  await phone.tap(page.getByRole('switch', { name: 'Read the numbers as weights' }));
  await expect(preview(page)).toContainText('d3 · 3 rows');
  await phone.screenshot('tables-weights');
  await phone.tap('Import');
  await page.getByLabel('What to roll').selectOption({ label: 'Only Column 2' });
  await phone.tap('Roll d3');
  await expect(result(page).locator('.answer')).toHaveText(/^[521]$/);
  await phone.isAccessible();
  expect((await stateOf(phone, 'table')).rows.map(({ high }) => high)).toEqual([1, 2, 3]);
});

test('the bestiary is searched, and it or a row of your own starts a fight', async ({ phone, page }) => {
  const foes = page.getByRole('group', { name: 'Foes' });
  await phone.open('#/tables?q=ogre');
  await expect(results(page).first()).toContainText(/Ogre.*Armor \d+, HP \d+/);
  await phone.withinTaps(2, () => phone.tap(results(page).first().getByRole('button', { name: 'Fight these' })));
  await expect(foes).toContainText('Ogre');
  await addTable(phone, '1. Three wolves at the ford\n2. Rain');
  await phone.tap(panel(page).getByRole('button', { name: 'Fight these' }));
  await expect(foes).toContainText(/Wol/);
  expect((await stateOf(phone)).fight.groups).toMatchObject([{ stats: { name: 'Ogre' } }, { foes: [{}, {}, {}] }]);
});

test('a long table takes a typed number, and one past the limit is refused', async ({ phone, page }) => {
  const numbered = (count) => Array.from({ length: count }, (_, at) => `${at + 1}. Thing ${at + 1}`).join('\n');
  await phone.open('#/tables');
  await phone.tap('Add a table');
  await paste(page, numbered(2001));
  await expect(page.getByRole('alert').filter({ hasText: 'at most 2000' })).toBeVisible();
  await paste(page, numbered(2000));
  await phone.tap('Import');
  await page.getByLabel('Your roll').fill('1234');
  await phone.tap('Look up');
  await phone.screenshot('tables-long');
  await expect(page.locator('.chosen')).toContainText('Thing 1234');
  expect((await stateOf(phone, 'table')).rows).toHaveLength(2000);
});

test('a table that storage has no room for is refused, and its text is not lost', async ({ phone, page }) => {
  await phone.open('#/tables');
  await fillStorage(page);
  await phone.tap('Add a table');
  await rows(page).fill(WEATHER);
  await phone.tap('Import');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText([/not saved/, /space/]);
  await expect(rows(page)).toHaveValue(WEATHER);
  expect(await statesOf(phone, 'table')).toEqual([]);
});

test('the search finds a room of the delve, and leads to it', async ({ phone, page }) => {
  await phone.open('#/delve');
  await page.getByLabel('Key', { exact: true }).fill('1. Gatehouse\nA zither lies here.\n\n2. Well\nDry.');
  await phone.tap('Add rooms');
  await phone.open('#/tables?q=zither');
  await phone.tap(results(page).first().getByRole('button').first());
  await phone.tap('Open in Delve');
  await expect(page).toHaveURL(/#\/delve/);
  await expect(page.getByText('A zither lies here.').last()).toBeVisible();
});

test('one table of a file stands in, and a link to a renamed table follows it', async ({ phone, page }) => {
  await phone.open('#/tables?rule=knave.mishap.daring');
  await phone.tap('Use your own table instead');
  const file = (text) => ({ name: 'falls.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await panel(page).locator('input[type=file]').setInputFiles(file(''));
  await expect(panel(page)).toContainText('This file is empty.');
  await panel(page).locator('input[type=file]').setInputFiles(file('d4,Hats\n1-4,cap\n\nd6,Pratfalls\n1-6,Lose your [Hats]'));
  await page.getByLabel('The table that stands in').selectOption({ label: 'Pratfalls' });
  await phone.tap('Import 2 tables');

  await phone.tap('Hats');
  await phone.tap('Edit');
  await page.getByRole('textbox', { name: 'Title' }).fill('Headwear');
  await phone.tap('Save');
  await phone.open('#/tables?rule=knave.mishap.daring');
  await phone.reload();
  await expect(page.getByRole('main')).toContainText('Lose your [Headwear]');
  await phone.tap('I rolled 1–6');
  await expect(result(page)).toContainText('Lose your cap');
});
