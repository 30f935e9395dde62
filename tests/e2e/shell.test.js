// What holds on every screen: Back, dialogs, the tap guard, undo, drafts and questions.
import { expect, test } from './harness/index.js';
import { answer, box, button, field, openSheet, party, result, sorrel } from './sheet-steps.js';
import { stateOf } from './stored.js';

const dialogs = (page) => page.getByRole('dialog');
const panel = (page, name) => page.getByRole('dialog', { name, exact: true });
const tab = (page, name) => page.getByRole('link', { name, exact: true });
const clock = (phone) => button(phone, /^Game clock/);

/** Chrome skips all of a page's entries once one is pushed in `popstate`. Playwright's Back does not, so this watches. */
function watchPushes() {
  const { pushState } = history;
  window.pushes = [];
  history.pushState = (...entry) => {
    window.pushes.push(window.event?.type);
    pushState.apply(history, entry);
  };
}

test('Back closes panels one by one, with an entry pushed as each opens, and only then leaves the screen', async ({ phone, page }) => {
  await page.addInitScript(watchPushes);
  await phone.open('#/dice');
  await phone.tap(tab(page, 'Sheet'));
  await phone.tap(clock(phone));
  await phone.tap('Set the time');
  await page.goBack();
  await expect(panel(page, 'Game clock')).toBeVisible();
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(0);
  await expect(page).toHaveURL(/#\/sheet$/);
  expect(await page.evaluate(() => window.pushes)).toEqual(['click', 'click', 'click']);

  // Panels closed by their buttons cost no extra Back.
  await phone.tap(clock(phone));
  await phone.tap('Set the time');
  await phone.tap('Close');
  await phone.tap('Close');
  await page.goBack();
  await expect(page).toHaveURL(/#\/dice$/);
  await expect(tab(page, 'Dice')).toHaveAttribute('aria-current', 'page');

  for (const address of ['#/nowhere', '#%', '#/%E0%A4%A/?q=%']) {
    await phone.open(address);
    await expect(button(phone, 'Roll a knave')).toBeVisible();
  }
});

test('a screen that was left is out of reach and stands still, and comes back up to date and at its top', async ({ phone, page }) => {
  await openSheet(phone);
  const sheet = page.locator('.screen-sheet');
  const torch = () => sheet.evaluate((screen) => screen.querySelector('.sheet-instrument').textContent);
  const before = await torch();
  await sheet.evaluate((screen) => Object.assign(screen, { scrollTop: 200, marked: true }));
  await phone.tap(tab(page, 'Referee'));
  await phone.tap('+ Turn');
  await expect(page.getByRole('main')).toHaveCount(1);
  await expect(box(phone, 'Wounding 1')).toHaveCount(0);
  expect(await sheet.locator('button').first().evaluate((control) => control.focus() ?? control.matches(':focus'))).toBe(false);
  expect(await torch()).toBe(before);

  await phone.tap(tab(page, 'Sheet'));
  await expect.poll(() => sheet.evaluate(({ marked, scrollTop }) => ({ marked, scrollTop }))).toEqual({ marked: true, scrollTop: 0 });
  const after = await torch();
  expect(after).not.toBe(before);
  await phone.tap(tab(page, 'Sheet'));
  await expect.poll(() => sheet.evaluate((screen) => screen.marked), 'the tab in use builds it afresh').toBeUndefined();
  expect(await torch()).toBe(after);
});

test('a panel keeps fingers, keys and screen readers from what it covers, from the start', async ({ phone, page }) => {
  const focusedIn = () => page.evaluate(() => {
    const focused = document.activeElement;
    return focused === document.body ? 'browser' : (focused.closest('dialog')?.ariaLabel ?? 'page');
  });
  await phone.open('#/sheet');
  await phone.tap(clock(phone));
  await phone.tap('Set the time');
  await expect(dialogs(page)).toHaveAccessibleName('Set the time');
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await page.locator('header a[href="#/receive"]').evaluate((link) => link.focus());
  expect(await focusedIn()).toBe('Set the time');
  for (const key of ['Tab', 'Shift+Tab']) {
    for (let presses = 0; presses < 9; presses++) {
      await page.keyboard.press(key);
      expect(['Set the time', 'browser']).toContain(await focusedIn());
    }
  }
  await phone.isAccessible();
  await page.keyboard.press('Escape');
  await expect(button(phone, 'Set the time')).toBeFocused();

  const scan = await page.locator('header a[href="#/receive"]').boundingBox();
  await page.touchscreen.tap(scan.x + 20, scan.y + 20);
  await expect(dialogs(page)).toHaveCount(0);
  await expect(page).toHaveURL(/#\/sheet$/);
  await expect(clock(phone)).toBeFocused();
});

test('a question outlasts Escape, Back and a reload, a wrong die is corrected, and calling it off changes nothing', async ({ phone, page }) => {
  await openSheet(phone, { physicalDice: true });
  const before = await party(phone);
  await phone.tap(button(phone, /^Slinking/));
  await phone.tap(button(phone, /^Face the doubt/));
  await expect(panel(page, 'Question')).toContainText(/Chance of success: \d+%/);
  await phone.isAccessible();
  await page.keyboard.press('Escape');
  for (let backs = 0; backs < 3; backs++) {
    const returned = page.evaluate(() => new Promise((done) => {
      let seen = 0;
      addEventListener('popstate', () => ++seen === 2 && done());
      history.back();
    }));
    await returned;
    await expect(panel(page, 'Question')).toBeVisible();
  }
  await phone.reload();
  await answer(phone, 3);
  await phone.tap('Correct the last die');
  await answer(phone, 4);
  await expect(panel(page, 'Question').getByRole('img')).toHaveAccessibleName('Dice: 4');
  await phone.tap('Cancel');
  await expect(dialogs(page)).toHaveCount(0);
  expect(await party(phone)).toMatchObject(before);
});

test('a second tap presses nothing that has come under the finger, nor what stays there', async ({ phone, page }) => {
  await openSheet(phone, { physicalDice: true });
  await phone.doubleTap(clock(phone));
  await expect(panel(page, 'Game clock')).toBeVisible();
  await phone.tap('Close');
  await phone.doubleTap(button(phone, '+ Turn'));
  await expect(clock(phone)).toContainText('Day 1, 14:40');

  // One die for the doubt, and then two for the action, on pads that look alike.
  await phone.tap(button(phone, /^Slinking/));
  await phone.tap(button(phone, /^Face the doubt/));
  await phone.doubleTap(panel(page, 'Question').getByRole('button', { name: '18', exact: true }));
  await expect(panel(page, 'Question')).toContainText('Roll 2d20 and give each face');
  await expect(panel(page, 'Question').getByRole('button', { name: 'Correct the last die' })).toBeVisible();
  expect((await stateOf(phone)).clock.now, 'one turn after 14:30').toBe(30_600 + 600);
});

test('a round, an hour and a night for the whole party take two taps each', async ({ phone, page }) => {
  await openSheet(phone, { knaves: [sorrel()] });
  for (const [step, time] of [[/^Round/, 'Day 1, 14:30'], [/^Hour/, 'Day 1, 15:30'], [/^Night/, 'Day 2, 06:00']]) {
    await phone.withinTaps(2, async () => {
      await phone.tap(clock(phone));
      await phone.tap(button(phone, step));
    });
    await expect(result(phone)).toContainText(/\S/);
    await expect(page.locator('.clock-time')).toHaveText(time);
    await page.keyboard.press('Escape');
  }
  expect((await stateOf(phone)).clock.now).toBe(86_400);
});

test('Undo names what it took back, has a Redo, and outlasts a restart', async ({ phone }) => {
  await openSheet(phone);
  const boxes = async () => (await party(phone))[0].doubts.map((doubt) => doubt.boxes);
  await phone.tap(box(phone, 'Slinking 1'));
  await phone.tap(box(phone, 'Wounding 1'));
  await phone.reload();
  await phone.undo();
  await expect(result(phone)).toContainText(/^Took back: .*Wounding/);
  expect(await boxes()).toEqual([1, 0, 1, 0, 2]);
  await phone.tap('Redo');
  expect(await boxes()).toEqual([0, 0, 1, 0, 2]);
  await phone.undo();
  await phone.undo();
  expect((await party(phone))[0].doubts).toEqual(sorrel().doubts);
});

test('a form keeps its draft when closed, and sends only what was changed in it', async ({ phone, page }) => {
  await openSheet(phone);
  await phone.tap(clock(phone));
  await phone.tap('Set the time');
  await field(phone, 'Hour').fill('99');
  await phone.tap('Set');
  await expect(field(phone, 'Hour')).toHaveAttribute('aria-invalid', 'true');
  await field(phone, 'Hour').fill('20');
  await page.goBack();
  await phone.tap('Set the time');
  await expect(field(phone, 'Hour')).toHaveValue('20');

  const other = await phone.context.newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: '+ Turn' }).tap();
  await expect(page.locator('.clock-time')).toHaveText('Day 1, 14:40');
  await other.close();
  await phone.tap('Set');
  await expect(page.locator('.clock-time')).toHaveText('Day 1, 20:40');
  await phone.tap('Set the time');
  await expect(button(phone, 'Start over')).toHaveCount(0);
  expect((await stateOf(phone)).clock.now).toBe((14 * 60 + 40) * 60);
});

test('a panel stays above a keyboard that covers the page, as an iPhone’s does', async ({ phone, page }) => {
  await phone.open('#/sheet');
  await phone.tap(clock(phone));
  await phone.tap('Set the time');
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: innerHeight - 400 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  const { y, height } = await page.getByRole('button', { name: 'Set', exact: true }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height - 400);
});

test('a name in a right-to-left script does not reorder a result', async ({ phone }) => {
  await openSheet(phone, { knaves: [{ ...sorrel(), name: 'שרה כהן', items: [] }] });
  await phone.tap('Take a hit');
  await phone.tap('3 damage');
  await expect(result(phone)).toContainText('\u2068שרה כהן\u2069');
});

test('a control shows that it is pressed before the app has acted, and stays readable', async ({ phone, page }) => {
  await openSheet(phone);
  for (const control of [button(phone, 'Attack'), button(phone, 'Take a hit'), tab(page, 'Dice')]) {
    await control.hover();
    const resting = await control.screenshot();
    await page.mouse.down();
    expect((await control.screenshot()).equals(resting), 'it looks as it did').toBe(false);
    await phone.isAccessible();
    await page.mouse.move(0, 0);
    await page.mouse.up();
  }
});
