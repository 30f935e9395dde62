import fs from 'node:fs';
import { fillStorage } from './full-storage.js';
import { expect, test } from './harness/index.js';
import { stateOf } from './stored.js';

const sample = (name) => fs.readFileSync(new URL(`../samples/v1/${name}`, import.meta.url), 'utf8');
const BACKUP = sample('backup.txt');
const CAMPAIGN = JSON.parse(BACKUP).documents[0];
const DOC = `knavesack:doc:campaign:${CAMPAIGN.id}`;
const envelope = (state, changed = Date.now()) => JSON.stringify({ version: 1, revision: 1, changed, state });
const campaignNamed = (name) => envelope({ ...CAMPAIGN.state, name });
const documentsIn = (text) => JSON.parse(text).documents.filter(({ kind }) => kind !== 'settings');
const alertOf = (page, text) => page.getByRole('alert').filter({ hasText: text });

const choose = (page, name, bytes) => page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });

async function downloaded(phone, target = 'Download') {
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(target)]);
  return { name: download.suggestedFilename(), text: fs.readFileSync(await download.path(), 'utf8') };
}

async function openWith(phone, entries, route = '#/settings') {
  await phone.store(entries);
  await phone.open(route);
}

test('the theme, physical dice and hidden tabs outlast a reload', async ({ phone, page }) => {
  await openWith(phone, { [DOC]: campaignNamed('Barrow') });
  await expect(page.getByRole('group', { name: 'Credits' })).toBeVisible();
  await phone.isAccessible();
  await phone.tap(page.getByRole('radio', { name: 'Dark' }));
  await phone.tap(page.getByRole('switch', { name: 'Physical dice' }));
  for (const name of ['Referee', 'Tables', 'Dice', 'Magic', 'Board', 'Sheet']) await phone.tap(page.getByRole('checkbox', { name, exact: true }));
  await expect(alertOf(page, 'At least one tab')).toBeVisible();
  await phone.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('switch', { name: 'Physical dice' })).toBeChecked();
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['Sheet']);
});

test('a backup saved by Notepad is previewed, imported, exported again and undone', async ({ phone, page }) => {
  await phone.open('#/settings');
  await expect(page.locator('input[type=file]:not([accept])')).toHaveCount(1);
  await choose(page, 'mail.eml', Buffer.from(`\ufeffHere it is:\n${BACKUP}\nBye`.replaceAll('\n', '\r\n'), 'utf16le'));
  await expect(page.getByRole('dialog', { name: 'Preview' })).toContainText('9 to add');
  await expect(page.getByRole('dialog')).toContainText(/d\d+ · \d+ rows/);
  await phone.isAccessible();
  expect(await phone.stored()).toEqual({});
  await phone.tap('Import');
  
  const file = await downloaded(phone);
  expect(file.name).toMatch(/^knavesack-backup-\d{4}-\d\d-\d\d\.txt$/);
  const outline = (text) => documentsIn(text).map(({ kind, id, changed, log }) => ({ kind, id, changed, log }));
  expect(outline(file.text)).toEqual(outline(BACKUP));
  await expect(page.getByText('Last backup: none yet.'), 'the download may have been cancelled').toBeVisible();
  await phone.tap('It is saved');
  await expect(page.getByText('Last backup: just now.')).toBeVisible();

  await phone.tap(page.getByRole('link', { name: 'Sheet' }));
  await expect(page.getByText(CAMPAIGN.state.party[0].name).first()).toBeVisible();
  await phone.tap('Help and settings');
  await phone.tap(page.getByRole('link', { name: 'Settings' }));
  await phone.undo();
  expect(documentsIn((await downloaded(phone)).text)).toEqual([]);
});

test('one campaign crosses to another phone as copied text, and replaces its newer self', async ({ phone, page, newPhone }) => {
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openWith(phone, { [DOC]: envelope({ ...CAMPAIGN.state, name: 'Barrow', graveyard: [] }, 1000) });
  await phone.tap(page.getByText('Everything stored'));
  await phone.tap('Export Barrow');
  await phone.tap(page.getByRole('dialog').getByRole('button', { name: 'Copy text' }));
  await expect(page.getByText(/^Copied\./)).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());

  const other = await newPhone();
  await openWith(other, { [DOC]: campaignNamed('Tomb') });
  await other.tap('Paste text');
  await other.page.getByLabel('Backup or table').fill(text);
  await other.tap('Preview');
  const missing = CAMPAIGN.state.graveyard[0].character.name;
  await expect(other.page.getByRole('dialog', { name: 'Preview' })).toContainText(new RegExp(`“Tomb”.*more recently.*not have ${missing}`));
  await other.tap('Import');
  expect(JSON.parse((await other.stored())[DOC]).state.name).toBe('Barrow');
  await other.tap(other.page.getByText('Deleted things', { exact: true }));
  await expect(other.page.getByRole('button', { name: 'Restore Tomb' })).toBeVisible();
});

test('without a clipboard the text is shown', async ({ phone, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await openWith(phone, { [DOC]: campaignNamed('Barrow') });
  await phone.tap('Copy text');
  await expect(page.getByLabel('Text to copy')).toHaveValue(/Barrow/);
  await expect(page.getByText('Last backup: none yet.')).toHaveCount(1);
});

test('a bad file is refused with its cause, and a table goes to the table reader', async ({ phone, page }) => {
  await phone.open('#/settings');
  for (const [bytes, cause] of [
    [BACKUP.slice(0, 900), 'cut short'],
    ['{"name": "Another app"}', 'backup.txt'],
    [BACKUP.replace('"version":1', '"version":99'), 'newer version'],
    [BACKUP.replace(/"level":\d+/, '"level":-4'), 'inconsistent'],
  ]) {
    await choose(page, 'backup.txt', bytes);
    await expect(alertOf(page, cause)).toBeVisible();
  }
  const film = test.info().outputPath('film.mp4');
  fs.writeFileSync(film, Buffer.alloc(24_000_001));
  await page.locator('input[type=file]').setInputFiles(film);
  await expect(alertOf(page, 'too large')).toBeVisible();
  expect(await phone.stored()).toEqual({});
  await choose(page, 'Rumours.dat', '1 A drowned bell\n2 A talking hound');
  await expect(page.getByRole('dialog')).toContainText('d2 · 2 rows');
  await phone.tap('Import');
  expect(JSON.stringify(await phone.stored())).toContain('A drowned bell');
});

test('a deleted campaign and knave are restored, and an item that has changed hands is asked about', async ({ phone, page }) => {
  const [leaver] = CAMPAIGN.state.party;
  const item = { ...leaver.items[0], position: 0 };
  await openWith(phone, {
    [DOC]: envelope({ ...CAMPAIGN.state, name: 'Barrow', party: [], ground: [item], fight: null, active_spells: [] }),
    [`knavesack:bin:character:${leaver.id}:${Date.now()}`]: envelope(leaver),
  });
  await phone.tap(page.getByText('Everything stored'));
  await phone.tap('Delete Barrow');
  expect((await phone.stored())[DOC]).toBeUndefined();
  await phone.reload();
  await phone.tap(page.getByText('Deleted things', { exact: true }));
  await phone.tap('Restore Barrow');
  await phone.tap(`Restore ${leaver.name}`);
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`${item.name}.* is in the loot now`));
  await expect(page.getByRole('dialog')).not.toContainText('stays as it is');
  await phone.tap(page.getByRole('radio', { name: 'Take it back' }));
  await phone.tap('Restore');
  const { party, delve } = JSON.parse((await phone.stored())[DOC]).state;
  expect([party[0].items.length, delve.loot.things]).toEqual([leaver.items.length, []]);
  await expect(page.getByRole('button', { name: /^Restore/ })).toHaveCount(0);
});

test('a backup of over 5 MB restores, and the meter stays sensible', async ({ phone, page, newPhone }) => {
  const rows = [1, 2, 3, 4].map((low) => ({ low, high: low, cells: ['ж'.repeat(3900)] }));
  const table = (number) => envelope({ title: `Слухи ${number}`, dice: { count: 1, die: { sided: 4 } }, rows });
  const tables = Array.from({ length: 180 }, (_, number) => [`knavesack:doc:table:${String(number + 1).padStart(16, '0')}`, table(number)]);
  await openWith(phone, Object.fromEntries(tables));
  await expect(page.getByRole('group', { name: 'Storage warning' })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('group', { name: 'Running out of room' }).getByRole('listitem')).toHaveCount(5);
  await expect(page.getByRole('group', { name: 'Storage', exact: true })).toContainText(/28\d\d kB used, which is more/, { timeout: 60_000 });
  const { text } = await downloaded(phone);
  expect(Buffer.byteLength(text)).toBeGreaterThan(5 * 1024 * 1024);

  const other = await newPhone();
  await other.open('#/settings');
  await choose(other.page, 'backup.txt', text);
  await expect(other.page.getByRole('button', { name: 'Import' })).toBeInViewport({ timeout: 60_000 });
  await other.tap('Import');
  expect(Object.keys(await other.stored())).toEqual(expect.arrayContaining(tables.map(([key]) => key)));
});

test('Check this phone says what works and what to do, in a report with nothing personal', async ({ phone, page, site }) => {
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    navigator.wakeLock.request = async () => ({ release() { window.released = true; } });
  });
  await openWith(phone, { [DOC]: campaignNamed('Barrow') });
  await phone.cached();
  await phone.breakCamera('NotAllowedError');
  await phone.tap('Check this phone');
  await expect(page.getByRole('dialog')).toContainText('Camera: does not work');
  await phone.isAccessible();
  await phone.tap('Share report');
  const findings = ['Storage: works', 'Starting offline: works', 'Camera: does not work', 'Sharing: does not work', 'Keeping the screen on: works'];
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(findings);
  await phone.tap('Copy report');
  await expect(page.getByText(/^Copied/)).toBeVisible();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  for (const finding of findings) expect(report).toContain(finding);
  for (const personal of ['Barrow', CAMPAIGN.state.party[0].name, new URL(site.url).host]) expect(report).not.toContain(personal);
  expect(await page.evaluate(() => [window.released, 'knavesack:check' in localStorage])).toEqual([true, false]);
});

test('a damaged campaign opens from its last good copy, and its text can be exported', async ({ phone, page }) => {
  const damaged = campaignNamed('Barrow').slice(0, 500);
  await openWith(phone, { [DOC]: damaged, [DOC.replace(':doc:', ':spare:')]: campaignNamed('Barrow') }, '#/sheet');
  await expect(alertOf(page, 'last good copy')).toBeVisible();
  await expect(page.getByText(CAMPAIGN.state.party[0].name).first()).toBeVisible();
  await phone.tap('Help and settings');
  await phone.tap(page.getByRole('link', { name: 'Settings' }));
  await phone.tap('Export Saved campaign data');
  expect((await downloaded(phone, page.getByRole('dialog').getByRole('button', { name: 'Download' }))).text).toBe(damaged);
});

test('two tabs follow each other, and one that has missed a change cannot overwrite it', async ({ phone, page }) => {
  await phone.open('#/sheet');
  const second = await phone.context.newPage();
  await second.addInitScript(() => addEventListener('storage', (event) => {
    if (window.asleep) event.stopImmediatePropagation();
    if (window.asleep && event.key.includes(':doc:campaign:')) window.missed = true;
  }));
  await second.goto(page.url());
  await expect(second.getByRole('button', { name: 'Roll a knave' })).toBeVisible({ timeout: 60_000 });
  await phone.tap('Roll a knave');
  const box = (tab, name) => tab.getByRole('checkbox', { name, exact: true });
  await expect(box(second, 'Wounding 1')).not.toBeChecked();

  await second.evaluate(() => { window.asleep = true; });
  await box(page, 'Wounding 1').tap();
  await second.waitForFunction(() => window.missed);
  await box(second, 'Daring 1').tap();
  await expect(alertOf(second, 'Another tab')).toBeVisible();
  await expect(box(second, 'Wounding 1')).toBeChecked();
  await phone.tap(box(second, 'Daring 1'));
  await expect(box(page, 'Daring 1')).toBeChecked();
  await expect(box(page, 'Wounding 1')).toBeChecked();
  expect((await stateOf(phone)).party[0].doubts.map(({ boxes }) => boxes)).toEqual([1, 0, 0, 1, 0]);
});

test('with storage really full, play goes on, a backup has it, and freeing space stores it', async ({ phone, page }) => {
  await openWith(phone, { [DOC.replace('campaign', 'table')]: envelope({ title: 'Ballast', dice: { count: 1, die: { sided: 4 } }, rows: [1, 2, 3, 4].map((low) => ({ low, high: low, cells: ['x'.repeat(4000)] })) }) });
  await fillStorage(page);
  const before = await phone.stored();
  await choose(page, 'backup.txt', BACKUP);
  await phone.tap('Import');
  await expect(alertOf(page, 'too large for the space left')).toBeInViewport();
  expect(await phone.stored()).toEqual(before);

  await phone.tap('Close');
  await phone.tap(page.getByRole('link', { name: 'Sheet' }));
  await phone.tap('Roll a knave');
  await expect(alertOf(page, 'Storage is full')).toBeVisible();
  await phone.open('#/settings');
  await expect(alertOf(page, 'not saved').getByRole('button'), 'it cannot be dismissed').toHaveCount(0);
  await expect(alertOf(page, 'not saved')).toHaveCount(1);
  await expect(page.getByRole('group', { name: 'Running out of room' })).toContainText('Ballast');
  const [{ id, state }] = documentsIn((await downloaded(phone)).text);
  expect(state.party).toHaveLength(1);

  await phone.tap(page.getByText('Everything stored'));
  await phone.tap('Delete Ballast');
  await phone.tap('Delete for good');
  expect(JSON.parse((await phone.stored())[`knavesack:doc:campaign:${id}`]).state).toEqual(state);
  await expect(page.getByText('not saved')).toHaveCount(0);
});

test('with storage denied, the app says so and a backup still works', async ({ phone, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } }));
  await phone.open('#/sheet');
  await expect(alertOf(page, 'does not let Knavesack store')).toBeVisible();
  await phone.tap('Roll a knave');
  await phone.open('#/settings');
  expect(documentsIn((await downloaded(phone)).text)[0].state.party).toHaveLength(1);
});

test('persistence is asked for once, and an overdue backup is mentioned until it is made', async ({ phone, page }) => {
  await page.addInitScript(() => { navigator.storage.persist = async () => { window.asked = true; return true; }; });
  const reminder = page.getByRole('group', { name: 'Backup reminder' });
  await openWith(phone, { [DOC]: campaignNamed('Barrow') }, '#/dice');
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await expect(reminder).toHaveCount(0);
  await page.clock.setFixedTime(Date.now() + 15 * 86_400_000);
  await phone.reload();
  await phone.tap(reminder.getByRole('button', { name: 'Back up' }));
  await downloaded(phone);
  await phone.tap('It is saved');
  await expect(reminder).toHaveCount(0);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
});

test('a panic leaves a page that exports and reloads, and clears nothing', async ({ phone, page }) => {
  await openWith(phone, { [DOC]: campaignNamed('Barrow') }, '#/dice');
  const before = await phone.stored();
  // Leptos panics when the browser will not make an element.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = () => {
      document.createElement = create;
      return create('not a tag');
    };
  });
  await phone.tap(page.getByRole('link', { name: 'Scan a code' }));
  await expect(page.getByRole('heading', { name: 'Knavesack has stopped' })).toBeVisible();
  expect(documentsIn((await downloaded(phone, page.getByRole('link', { name: 'Export everything' }))).text)[0].state.name).toBe('Barrow');
  await expect(page.getByLabel('A backup of everything')).toHaveValue(/Barrow/);
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await phone.tap('Copy text');
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Barrow');
  expect(await phone.stored()).toMatchObject(before);
  expect(phone.errors.splice(0).join()).toContain('panicked at');
  await phone.tap(page.getByRole('link', { name: 'Reload' }));
  await expect(page.getByText(CAMPAIGN.state.party[0].name).first()).toBeVisible();
});
