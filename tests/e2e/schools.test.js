import { expect, test } from './harness/index.js';
import { answer, bram, button, field, openSheet, party, result } from './sheet-steps.js';

test.use({ phoneOptions: { viewport: { width: 360, height: 640 } } });

test('a shard keeps the spell that the referee set a secret, and then heals', async ({ phone, page }) => {
  const knave = { ...bram(), hp: 1 };
  await openSheet(phone, { knaves: [knave] });
  await phone.withinTaps(3, async () => {
    await phone.tap('Found a shard');
    await phone.tap(button(phone, /^violet/i));
    await phone.screenshot('school-pick');
    await phone.tap(button(phone, /^Attune/));
  });
  await phone.screenshot('school-attuning');
  await expect(result(phone).getByRole('button', { name: 'Wait it out' })).toBeVisible();
  await phone.tap(button(phone, /^Amethyst shard: Ready Day 2/));
  await phone.tap('Name its spell');
  await phone.tap('A spell of my own');
  await field(phone, 'Spell').fill('Xyster');
  await phone.tap(page.getByRole('radio', { name: 'Heals' }));
  await field(phone, 'Dice').fill('5');
  await page.getByLabel('Works on').selectOption({ label: 'You or a friend' });
  await phone.screenshot('school-form');
  await phone.tap('Save');
  await phone.tap(button(phone, /^Amethyst shard: Ready Day 2/));
  await phone.screenshot('school-shard');
  await phone.isAccessible();
  await expect(page.locator('body')).not.toContainText('Xyster');
  await phone.tap('Name its spell');
  await phone.tap('A spell of my own');
  await expect(field(phone, 'Spell')).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(button(phone, /^Pinch Shut/)).toBeVisible();
  await page.keyboard.press('Escape');
  await phone.tap('Wait it out');
  await expect(result(phone)).toContainText('Amethyst shard holds Xyster');
  await phone.screenshot('school-revealed');

  await phone.withinTaps(2, async () => {
    await phone.tap('Xyster: Ready');
    await phone.tap('Cast');
  });
  await answer(phone, /^Bram/);
  await expect.poll(async () => (await party(phone))[0].hp).toBe(6);
});

test('a pasted list takes the place of a school\'s six, in its entry and in a shard', async ({ phone, page }) => {
  await openSheet(phone, { knaves: [bram()] });
  await phone.open('#/tables?rule=knave.school.physiurgy');
  const main = page.getByRole('main');
  for (const part of ['amethyst', 'Water group', 'Diabolism', 'Catastrophes', 'Pinch Shut', 'X-Ray Vision']) {
    await expect(main).toContainText(part);
  }
  await phone.screenshot('school-entry');
  await phone.isAccessible();

  await phone.open('#/tables');
  await phone.tap('Add a table');
  await field(phone, 'Rows').fill('Spell,School,Effect\nBalm,Physiurgy,It soothes.\nRot,Necromancy,It spreads.');
  await expect(page.getByRole('dialog')).toContainText('1 of Necromancy, 1 of Physiurgy.');
  await phone.tap(page.getByRole('switch', { name: /^Replace each school/ }));
  await phone.screenshot('school-list');
  await phone.tap('Import');
  await phone.open('#/sheet');
  await phone.tap('Found a shard');
  await phone.tap(button(phone, /^violet/i));
  await expect(button(phone, /^Pinch Shut/)).toHaveCount(0);
  await phone.tap(button(phone, /^Balm/));
  await expect(page.locator('body')).not.toContainText('Balm shard');
  await phone.tap('Wait it out');
  await expect(button(phone, 'Balm: Ready')).toBeVisible();
  expect((await party(phone))[0].items[0].kind.shard).toMatchObject({ spell: { name: 'Balm' }, attuning: null });
});

test('a table takes a modifier, draws several without repeats, and Dice rolls several times', async ({ phone, page }) => {
  await phone.open('#/tables');
  await phone.tap('Add a table');
  await field(phone, 'Rows').fill('Rumours (d3)\n1. The well is dry\n2. The abbot lies\n3. Wolves\n4+. A crown');
  await phone.tap('Import');
  await phone.tap('Ways to roll');
  await phone.tap(page.getByRole('switch', { name: /^No repeats/ }));
  await phone.tap('More Times');
  await phone.tap('More Times');
  await phone.tap('Draw d3, 3 times');
  for (const rumour of ['The well is dry', 'The abbot lies', 'Wolves']) await expect(result(phone)).toContainText(rumour);
  await expect(result(phone).getByRole('group', { name: /Wol/ }).getByRole('button', { name: 'Fight these' })).toBeVisible();
  await phone.screenshot('table-drawn');
  await phone.isAccessible();

  await phone.reload();
  await phone.tap('Rumours');
  await phone.tap('Ways to roll');
  await expect(page.getByRole('switch', { name: /1 of 4 left/ })).toBeChecked();
  await phone.tap('More Modifier');
  await phone.tap('Draw d3+1');
  await expect(result(phone)).toContainText('A crown');
  await phone.tap('Put all back');
  await expect(page.getByRole('switch', { name: /4 of 4 left/ })).toBeChecked();

  await phone.open('#/dice?roll=d1+4');
  await page.getByLabel('Times').selectOption({ label: '6' });
  await phone.tap('Roll 6 times');
  await expect(result(phone)).toContainText('5 · 5 · 5 · 5 · 5 · 5');
  await phone.screenshot('dice-several');
});
