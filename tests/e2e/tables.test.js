import { readFile } from 'node:fs/promises';

import { fillStorage } from './full-storage.js';
import { expect, test } from './harness/index.js';

const WEATHER = 'Weather (d6)\n\n1. Fog\n2-4. Rain,\nthen hail\n5) Frost for 1d1+3 days\n6: Sun';

const result = (page) => page.getByRole('status', { name: 'Result' }).last();
const results = (page) => page.getByRole('group', { name: 'Results' }).getByRole('listitem');
const search = (page) => page.getByRole('textbox', { name: 'Search' });
const rows = (page) => page.getByRole('textbox', { name: 'Rows' });
const preview = (page) => page.getByRole('group', { name: 'Preview' });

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
    await expect(table.getByRole('listitem').last()).toBeInViewport();
    await phone.withinTaps(1, () => phone.tap('Roll d6'));
    await expect(result(page)).toContainText(await table.locator('.chosen .tables-title').textContent());
    await page.keyboard.press('Escape');
  }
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
});

test('a physical number gives its row, whose log line links back to it', async ({ phone, page }) => {
  await phone.open('#/tables?rule=knave.mishap.wounding');
  await phone.tap('I rolled 6');
  await expect(result(page)).toContainText('Haunted');
  await phone.tap('Show the rule');
  await expect(page.getByRole('dialog', { name: 'The rule' }).locator('.chosen')).toContainText('Haunted');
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
  await expect(result(page)).toContainText('Weather: 4');
  await phone.tap('Edit');
  await rows(page).fill((await rows(page).inputValue()).replace('Fog', '=Mist'));
  await phone.tap('Save');
  await expect(page.getByRole('dialog', { name: 'Weather' })).toContainText('=Mist');
  await phone.tap('Export');
  const download = page.waitForEvent('download');
  await phone.tap(page.getByRole('button', { name: /download|save/i }));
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
  expect(JSON.stringify(await phone.stored())).not.toContain('Café');
  await phone.tap('Import');
  await expect(page.getByRole('button', { name: 'Roll 2d6' })).toBeVisible();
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
});

test('markup in a table stays text', async ({ phone, page }) => {
  await addTable(phone, '# <i>Signs</i>\n1. <img src=x> omen\n2. <b>bold</b> omen');
  await expect(page.getByRole('dialog', { name: '<i>Signs</i>' })).toContainText('<img src=x> omen');
  await phone.open('#/tables?q=omen img');
  await expect(results(page).first()).toContainText('<img src=x> omen');
  await expect(page.locator('main img, main b, main i')).toHaveCount(0);
});

test('a stand-in is rolled in place of the built-in table until it is deleted', async ({ phone, page }) => {
  const builtIn = '#/tables?rule=knave.mishap.daring';
  await phone.open(builtIn);
  await phone.tap('Use your own table instead');
  await rows(page).fill('# Pratfalls\n1-6. Your hat blows away');
  await phone.tap('Import');
  await phone.open(builtIn);
  await phone.reload();
  await phone.tap('Roll d6');
  await expect(result(page)).toContainText('Your hat blows away');
  await phone.tap('Delete');
  await expect(page.getByRole('main')).toContainText('Maimed');
});

test('a long table takes a typed number, and one past the limit is refused', async ({ phone, page }) => {
  const numbered = (count) => Array.from({ length: count }, (_, at) => `${at + 1}. Thing ${at + 1}`).join('\n');
  await addTable(phone, numbered(2001));
  await expect(page.getByRole('alert').filter({ hasText: 'at most 2000' })).toBeVisible();
  await paste(page, numbered(2000));
  await phone.tap('Import');
  await page.getByLabel('Your roll').fill('1234');
  await phone.tap('Look up');
  await expect(page.locator('.chosen')).toContainText('Thing 1234');
});

test('a table that storage has no room for is refused, and its text is not lost', async ({ phone, page }) => {
  await phone.open('#/tables');
  await fillStorage(page);
  await phone.tap('Add a table');
  await rows(page).fill(WEATHER);
  await phone.tap('Import');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('space left');
  await expect(rows(page)).toHaveValue(WEATHER);
});
