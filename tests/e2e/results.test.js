// A result shows what matters, and keeps out of the way. What a sheet shows follows the state.
import { expect, test } from './harness/index.js';
import { answer, bram, button, field, group, item, openSheet, party, result, shard, sorrel } from './sheet-steps.js';
import { stateOf } from './stored.js';

test.use({ phoneOptions: { viewport: { width: 360, height: 640 } } });

const WHOLLY = { ratio: 0.98 };
const height = async (locator) => (await locator.boundingBox()).height;
const said = (phone, words) => result(phone).getByText(words);

test('a catastrophe and its cost fit a third of the screen, unfold, and shrink at a touch elsewhere', async ({ phone, page }) => {
  const knave = { ...sorrel(), hp: 2 };
  knave.doubts[4].boxes = 0;
  knave.items[2] = shard(4, 'Spark', 'elementalism', 'A spark leaps. '.repeat(12));
  await openSheet(phone, { knaves: [knave], physicalDice: true });
  await phone.tap(button(phone, /^Spark: Ready/));
  await phone.tap('Cast');
  await answer(phone, 2, 1, 3, 2, 6);
  await expect(result(phone).locator('.answer.bad')).toContainText('is dead');
  await expect(said(phone, /^Catastrophe for.*A cloud of your own/)).toBeInViewport(WHOLLY);
  await expect(said(phone, /is no longer attuning/)).toBeInViewport(WHOLLY);
  expect(await height(result(phone))).toBeLessThanOrEqual(640 / 3);
  await expect(said(phone, /2 HP − 6 damage/)).toBeHidden();
  await phone.isAccessible();
  await phone.screenshot('result-folded');

  await phone.tap('Show the working');
  await expect(said(phone, /2 HP − 6 damage/)).toBeVisible();
  await phone.screenshot('result-unfolded');
  await page.getByRole('banner').tap({ position: { x: 2, y: 1 } });
  await expect.poll(() => height(result(phone))).toBeLessThan(56);
  await phone.isAccessible();
  await phone.screenshot('result-one-line');
  await phone.tap(result(phone).getByRole('button', { name: 'Undo' }));
  expect((await party(phone))[0].hp).toBe(2);
});

test('a result leaves the control that made it in view, and gives its room back', async ({ phone, page }) => {
  await openSheet(phone, { physicalDice: true });
  await phone.tap('Attack');
  await phone.tap(button(phone, /^Sword/));
  await answer(phone, 2, 3, 15, 6, 6);
  await expect(said(phone, /^Mishap for.*Haunted/)).toBeInViewport(WHOLLY);
  await expect(page.getByRole('button', { name: 'Attack', exact: true })).toBeInViewport(WHOLLY);
  expect(await height(result(phone).locator('.result-actions')), 'the buttons share a row').toBeLessThan(56);
  await phone.screenshot('result-attack');
  await phone.tap('Dismiss');
  await expect(button(phone, /^HP/)).toBeInViewport(WHOLLY);
});

for (const [name, viewport] of [['upright', { width: 360, height: 640 }], ['on its side', { width: 640, height: 360 }]]) {
  test(`a result in a panel covers neither Close nor Roll, ${name}`, async ({ phone, page }) => {
    await page.setViewportSize(viewport);
    await openSheet(phone);
    await phone.tap(button(phone, /^Slinking/));
    await phone.tap('Mishap table');
    const panel = page.getByRole('dialog');
    const roll = panel.getByRole('button', { name: 'Roll d6' });
    await phone.tap(roll);
    await expect(result(phone)).toContainText(/\S/);
    for (const control of [roll, panel.getByRole('button', { name: 'Close' })]) {
      await expect(control).toBeInViewport(WHOLLY);
      const [own, other] = [await control.boundingBox(), await result(phone).boundingBox()];
      expect(own.y + own.height <= other.y + 1 || own.y >= other.y + other.height - 1).toBe(true);
    }
    await phone.screenshot(`result-panel-${viewport.width}`);
  });
}

test('a chip and the list of characters follow the state, and HP cannot be stepped to a death', async ({ phone, page }) => {
  await openSheet(phone);
  const chip = button(phone, /^Arcane Eye: /);
  await expect(chip).not.toHaveClass(/ready/);
  await phone.tap(chip);
  await phone.tap('Wait it out');
  await expect(chip).toHaveClass(/ready/);

  await phone.tap(button(phone, /switch knave/));
  await phone.tap('Edit this knave');
  await field(phone, 'Name').fill('Tansy');
  await field(phone, 'HP').fill('1');
  await phone.tap('Save');
  await expect(page.getByRole('dialog', { name: 'Knaves' }).getByRole('listitem').first()).toContainText('Tansy');
  await phone.screenshot('result-over-panel');
  await phone.tap('Close');
  await phone.tap(button(phone, /^HP/));
  await phone.tap('Less HP');
  await phone.tap('Less HP');
  expect((await party(phone))[0].hp).toBe(0);
});

test('the list of spells shows a clash, and print has only this knave, with notes and kinds of coin', async ({ phone, page }) => {
  const knave = sorrel();
  knave.items.push(item(10, 'Key', 'gear', { note: 'Opens the crypt' }));
  const other = bram();
  other.items = [{ ...shard(1, 'Blaze', 'elementalism', '', { aura: { owner: { id: other.id, name: other.name }, fading: null } }), id: 'f'.repeat(16) }];
  await openSheet(phone, { knaves: [other, knave] });
  await phone.tap(button(phone, /^Blaze: Ready/));
  await phone.tap('Cast');
  await phone.open(`#/sheet?knave=${knave.id}`);
  await phone.tap(group(phone, 'Doubts').getByRole('button', { name: /^Casting/ }));
  await expect(page.getByRole('dialog').getByText(/It clashes with Blaze/)).toBeVisible();
  await phone.screenshot('clash');
  await phone.tap('Close');

  await expect(button(phone, /^Blaze: .*by Bram/)).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Blaze')).toBeHidden();
  for (const words of ['Owes the ferryman', 'Opens the crypt', '6 silver, 34 copper']) await expect(page.getByText(words)).toBeVisible();
  await phone.screenshot('print', { fullPage: true });
});

test('with physical dice, each blow of a volley is in view as the next is asked for', async ({ phone, page }) => {
  await openSheet(phone, { knaves: [bram()], physicalDice: true });
  await phone.open('#/fight');
  await field(phone, 'Stat line').fill('6 Goblins: AC 13, HD 1, Dam 1d6');
  await phone.tap('Add foe');
  await phone.tap('All attack: Goblins');
  await phone.tap(button(phone, /^Roll 6 blows/));
  await answer(phone, 2, 3, 15, 4, 5, 6);
  await expect(page.getByRole('log').getByText(/Goblin 5 misses/)).toBeInViewport(WHOLLY);
  await expect(button(phone, /^20$/)).toBeInViewport(WHOLLY);
  await phone.screenshot('volley-so-far');
  expect((await party(phone))[0].hp, 'nothing is taken until the last die').toBe(bram().hp);
});

test('Delve says that a fight is on, and a foe at +30 can be defended against', async ({ phone, page }) => {
  await openSheet(phone);
  await phone.tap(button(phone, /^Start/));
  await phone.tap('Take a hit');
  await phone.tap('Defend');
  for (let bonus = 1; bonus < 30; bonus += 1) await button(phone, /^More Foe/).press('Enter');
  await expect(group(phone, 'Foe’s attack bonus')).toContainText('+30');
  await phone.open('#/delve');
  await expect(page.getByText('A fight is on, in round 1')).toBeVisible();
  await phone.screenshot('delve-in-fight');
  await phone.tap('End fight');
  await expect(page.getByText('A fight is on')).toBeHidden();
  expect((await stateOf(phone)).fight).toBeNull();
});
