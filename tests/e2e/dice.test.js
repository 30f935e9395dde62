import { expect, test } from './harness/index.js';

const field = (page) => page.getByLabel('Dice to roll');
const result = (page) => page.getByRole('status', { name: 'Result' });
const odds = (page) => page.getByRole('group', { name: 'Odds' });

test('an address fills in the roll, with its mean and the chance of any total', async ({ phone, page }) => {
  await phone.open('#/dice?roll=4d6kh3');
  await expect(field(page)).toHaveValue('4d6kh3');
  await expect(odds(page)).toContainText('Mean 12.24');
  await page.getByLabel('At least').fill('18');
  await expect(odds(page)).toContainText('Chance 1.6%');
  await phone.tap('Lower total');
  await expect(odds(page)).toContainText('Chance 5.8%');
  await phone.withinTaps(1, () => phone.tap('Roll'));
  await expect(result(page).getByRole('img', { name: /^Dice: (\d( dropped)?,? ?){4}$/ })).toHaveAccessibleName(/dropped/);
  await phone.screenshot('dice');
  await phone.isAccessible();
  await field(page).fill('/r 100d6 # hoard');
  await page.getByLabel('At least').fill('101');
  await expect(odds(page)).toContainText('Chance over 99.9%');
});

test('a refusal is an alert that names the cause, and nothing is rolled', async ({ phone, page }) => {
  for (const [roll, cause] of [['1001d6', 'at most 1000'], ['1d6 goblins', 'goblins'], ['', 'empty']]) {
    await phone.open(`#/dice?roll=${encodeURIComponent(roll)}`);
    await expect(odds(page).getByRole('alert')).toContainText(cause);
    await phone.tap('Roll');
    await expect(page.getByRole('group', { name: 'History' })).toContainText('Nothing has been rolled yet');
  }
  expect(Object.keys(await phone.stored()).filter((key) => key.includes(':log:'))).toEqual([]);
});

test('the tray builds a roll, stays put, and starts afresh after rolling', async ({ phone, page }) => {
  await phone.open('#/dice');
  const place = () => page.getByRole('group', { name: 'Tray' }).evaluate((tray) => tray.offsetTop);
  const before = await place();
  await phone.withinTaps(4, async () => {
    for (const key of ['Add d6', 'Add d6', '+1', 'Roll']) await phone.tap(key);
  });
  await expect(result(page)).toContainText(/2d6\+1: \d \+ \d \+ 1 = \d+/);
  await phone.tap('Add d8');
  await expect(field(page)).toHaveValue('d8');
  await phone.tap('Clear');
  expect(await place()).toEqual(before);
});

test('saved rolls and the history outlast a reload', async ({ phone, page }) => {
  await phone.open('#/dice?roll=d1+4');
  await phone.tap('Save this roll');
  await page.getByLabel('Name').fill('Pike');
  await phone.tap('Save');
  await phone.reload();
  await phone.withinTaps(1, () => phone.tap('Pike d1+4'));
  await phone.reload();
  await expect(page.getByRole('group', { name: 'History' })).toContainText('Pike: 5');
  await phone.tap('Edit saved rolls');
  await phone.tap('Remove Pike');
  await phone.reload();
  await expect(page.getByRole('button', { name: 'Pike d1+4' })).toHaveCount(0);
});

test('a roll whose odds would take too long says so, and still shows every die', async ({ phone, page }) => {
  await phone.open('#/dice?roll=1000d100');
  await expect(odds(page)).toContainText('too long');
  await phone.tap('Roll');
  await expect(result(page)).toContainText(/Each die (\d+ ){999}\d+/);
});

test('no result covers Roll, and quick taps on the tray all count', async ({ phone, page }) => {
  for (const viewport of [{ width: 320, height: 568 }, { width: 360, height: 640 }]) {
    await page.setViewportSize(viewport);
    await phone.open('#/dice?roll=60d6');
    await phone.tap('Roll');
    await expect(result(page)).toContainText('60d6');
    await expect(page.getByRole('button', { name: 'Roll', exact: true })).toBeInViewport({ ratio: 1 });
    expect(await page.locator('.screen-dice').evaluate((screen) => screen.scrollTop)).toBe(0);
  }
  await phone.doubleTap(page.getByRole('button', { name: 'Add d8' }));
  await expect(field(page)).toHaveValue('2d8');
});
