// What spans documents, tabs and reloads: Undo, double taps and half-typed text.
import { expect, test } from './harness/index.js';
import { statesOf } from './stored.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the header takes back new rooms and then the turn, and Redo goes as far again', async ({ phone, page }) => {
  await phone.open('#/delve');
  await phone.doubleTap(button(page, '+ Turn'));
  await page.getByLabel('Key', { exact: true }).fill('1. Hall. Dust.\n2. Crypt. Bones.');
  await phone.reload();
  await phone.tap('Add rooms');
  const seen = async () => [(await statesOf(phone, 'place')).length, (await page.locator('.clock-time').textContent())];
  await expect.poll(seen).toEqual([1, 'Day 1, 06:10']);
  await phone.undo();
  await expect.poll(seen).toEqual([0, 'Day 1, 06:10']);
  await phone.undo();
  await phone.tap('Dismiss');
  await phone.undo();
  await phone.tap('Redo');
  await expect.poll(seen).toEqual([0, 'Day 1, 06:10']);
  await phone.tap('Redo');
  await expect.poll(seen).toEqual([1, 'Day 1, 06:10']);
});

test('a double tap ticks one doubt box, and steps a stepper twice', async ({ phone, page }) => {
  await phone.open('#/sheet');
  await phone.tap('Roll a knave');
  await phone.doubleTap(page.getByRole('checkbox', { name: 'Wounding 1', exact: true }));
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(1);
  await phone.open('#/magic/means-ends?means=good&ends=fair&difficulty=poor');
  await phone.doubleTap(button(page, 'More Difficulty'));
  await expect(page.getByRole('group', { name: 'Difficulty', exact: true })).toContainText('Fair');
});

test('of two tabs that edit one note, the second is told and keeps its text', async ({ phone, page }) => {
  await phone.open('#/delve');
  for (const name of ['Notes', 'New note']) await phone.tap(name);
  await page.getByLabel('Title').fill('Debts');
  await phone.tap('Save');
  const second = await phone.context.newPage();
  await second.goto(page.url());
  await button(second, 'Notes').tap({ timeout: 60_000 });
  for (const [tab, text] of [[page, 'The ferryman'], [second, 'The heron']]) {
    await phone.tap(tab.getByRole('button', { name: /^Debts/ }));
    await tab.getByLabel('Text').fill(text);
  }
  await phone.tap('Save');
  await expect(second.locator('.list-row', { hasText: 'Debts' })).toContainText('The ferryman');
  await phone.tap(button(second, 'Save'));
  await expect(second.getByRole('alert')).toContainText('Another tab');
  await expect(second.getByLabel('Text')).toHaveValue('The heron');
  expect((await statesOf(phone, 'note'))[0].text).toBe('The ferryman');
  await phone.tap(button(second, 'Save'));
  await expect.poll(async () => (await statesOf(phone, 'note'))[0].text).toBe('The heron');
});

test('a campaign is shown as a code without its key, unless that is chosen', async ({ phone, page, newPhone }) => {
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await phone.open('#/delve');
  await phone.tap('Try the sample');
  await phone.open('#/settings');
  await phone.tap(page.getByText('Everything stored'));
  for (const name of ['Export Our campaign', 'Show as a code']) await phone.tap(name);
  const other = await newPhone();
  for (const count of [1, 2]) {
    await phone.tap('Copy as text');
    await other.open('#/settings');
    await other.tap('Paste text');
    await other.page.getByLabel('Backup or table').fill(await page.evaluate(() => navigator.clipboard.readText()));
    await other.tap('Preview');
    await expect(other.page.getByRole('dialog', { name: 'Preview' })).toContainText(`${count} to add`);
    await other.reload();
    await phone.tap(page.getByRole('switch', { name: 'Include keys, notes and foes' }));
  }
});

test('a link to a place does not show it in another campaign', async ({ phone, page }) => {
  await phone.open('#/delve');
  await phone.tap('Try the sample');
  const place = Object.keys(await phone.stored()).find((key) => key.includes(':doc:place:')).split(':').at(-1);
  await phone.open(`#/delve?place=${place}`);
  const rooms = page.getByRole('checkbox', { name: /^Visited/ });
  await expect(rooms.first()).toBeVisible();
  await phone.open('#/party');
  await phone.tap(page.getByRole('button', { name: /^Campaigns/ }));
  await phone.tap('New campaign');
  await page.getByLabel('Campaign name').fill('Thursdays');
  await phone.tap('Start');
  await phone.open(`#/delve?place=${place}`);
  await expect(page.getByLabel('Key', { exact: true })).toBeVisible();
  await expect(rooms).toHaveCount(0);
});

test('a deleted table comes back with its pin', async ({ phone, page }) => {
  await phone.open('#/settings');
  await page.locator('input[type=file]').setInputFiles({ name: 'Omens.txt', mimeType: '', buffer: Buffer.from('1 Crow\n2 Hare') });
  for (const name of ['Import', 'Pin', 'Delete']) await phone.tap(name);
  expect(await statesOf(phone, 'table')).toEqual([]);
  await phone.tap(page.getByText('Deleted things', { exact: true }));
  await phone.tap('Restore Omens');
  await phone.open('#/tables');
  await expect(page.getByRole('group', { name: 'Pinned' })).toContainText('Omens');
});
