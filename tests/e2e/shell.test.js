import { expect, test } from './harness/index.js';
import { box, button, card, panel, result, storedCampaigns, typeKnave, usePhysicalDice } from './sheet-steps.js';

const dialogs = (page) => page.getByRole('dialog');

test('Back closes panels one by one, and only then leaves the screen', async ({ phone, page }) => {
  await phone.open('#/dice');
  await phone.tap(page.getByRole('link', { name: 'Tables' }));
  await phone.tap(button(phone, /^Game clock/));
  await phone.tap('Set the time');
  await page.goBack();
  await expect(panel(phone, 'Set the time')).toHaveCount(0);
  await expect(panel(phone, 'Game clock')).toBeVisible();
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(0);
  await expect(page).toHaveURL(/#\/tables$/);
  await page.goBack();
  await expect(page).toHaveURL(/#\/dice$/);
});

test('a panel closed by its button costs no extra Back', async ({ phone, page }) => {
  await phone.open('#/dice');
  await phone.tap(page.getByRole('link', { name: 'Tables' }));
  await phone.tap(button(phone, /^Game clock/));
  await phone.tap('Close');
  await page.goBack();
  await expect(page).toHaveURL(/#\/dice$/);
});

test('an unknown address opens the sheet', async ({ phone }) => {
  for (const address of ['#/nowhere', '#%', '#/%E0%A4%A/?q=%']) {
    await phone.open(address);
    await expect(button(phone, 'Roll a knave')).toBeVisible();
  }
});

test('a knave is rolled, saves and undoes by keyboard alone', async ({ phone, page }) => {
  const press = async (target) => {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs, 'presses of Tab').toBeLessThan(120);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Space');
  };
  await phone.open('#/sheet');
  await press(button(phone, 'Roll a knave'));
  await press(box(phone, 'Wounding 1'));
  await expect(box(phone, 'Wounding 1')).toBeFocused();
  await press(box(phone, 'Wounding 2'));
  await press(button(phone, /^Done$/));

  const strength = card(phone, 'Character').getByRole('button', { name: /^STR/ });
  await press(strength);
  await expect(dialogs(page)).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(strength).toBeFocused();
  await page.keyboard.press('Enter');
  await press(dialogs(page).getByRole('button', { name: /^Save/ }));
  await expect(result(phone)).toContainText('STR');
  await press(button(phone, /^Undo$/));
  await expect(result(phone)).toContainText('Undone');
});

test('a panel keeps fingers, keys and screen readers from what it covers', async ({ phone, page }) => {
  const focusedIn = () => page.evaluate(() => {
    const focused = document.activeElement;
    return focused === document.body ? 'browser' : (focused.closest('dialog')?.ariaLabel ?? 'page');
  });
  await phone.open('#/dice');
  await phone.tap(button(phone, /^Game clock/));
  await phone.tap('Set the time');
  await expect(dialogs(page)).toHaveAccessibleName('Set the time');
  await expect(page.getByRole('navigation')).toHaveCount(0);
  for (const key of ['Tab', 'Shift+Tab']) {
    for (let presses = 0; presses < 12; presses++) {
      await page.keyboard.press(key);
      expect(['Set the time', 'browser']).toContain(await focusedIn());
    }
  }
  await page.keyboard.press('Escape');
  await expect(button(phone, 'Set the time')).toBeFocused();

  const settings = await page.locator('a[href="#/settings"]').boundingBox();
  await page.touchscreen.tap(settings.x + 20, settings.y + 20);
  await expect(dialogs(page)).toHaveCount(0);
  await expect(page).toHaveURL(/#\/dice$/);
  await phone.tap(page.getByRole('link', { name: 'Tables' }));
  await expect(page).toHaveURL(/#\/tables$/);
});

test('a question outlasts Escape and a reload, and calling it off changes nothing', async ({ phone, page }) => {
  await typeKnave(phone, 'Ada');
  await usePhysicalDice(phone);
  const before = await storedCampaigns(phone);
  await phone.tap(card(phone, 'Character').getByRole('button', { name: /^STR/ }));
  await phone.tap(dialogs(page).getByRole('button', { name: /^Save/ }));
  await expect(panel(phone, 'Question')).toContainText('Chance of success: 30.0%');
  await page.keyboard.press('Escape');
  await expect(panel(phone, 'Question')).toBeVisible();
  await phone.reload();
  await phone.tap(panel(phone, 'Question').getByRole('button').last());
  await expect(dialogs(page)).toHaveCount(0);
  expect(await storedCampaigns(phone)).toEqual(before);
});
