import { expect, test } from './harness/index.js';
import { answer, box, bram, button, field, group, openSheet, party, result, shard, sorrel } from './sheet-steps.js';
import { stateOf } from './stored.js';

test.describe('on a small phone', () => {
  test.use({ phoneOptions: { viewport: { width: 360, height: 640 } } });

  test('all that is used every minute is on the first screen, upright or on its side', async ({ phone, page }) => {
    await openSheet(phone);
    await phone.screenshot('sheet-small');
    await phone.isAccessible();
    const names = [/^HP 9\/12/, /^Armor 13/, /^STR \+2 defense 12/, /^CHA/, /^Attack/, /^Take a hit/, /^Quick slot 1/, /^Quick slot 3/, /^Quick slot 4/,
      'Sleep: Ready', 'Arcane Eye: Ready Day 2, 06:00', 'Torch: 40 min', 'Skittish: 7 min', /^Slinking to face/, /^Parleying faced/];
    await expect(page.getByRole('checkbox')).toHaveCount(10);
    const controls = [...names.map((name) => button(phone, name)), ...(await page.getByRole('checkbox').all())];
    for (const control of [...controls, ...['Doubts', 'At hand'].map((name) => page.getByRole('link', { name }))]) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height), `${control}`).toBeGreaterThanOrEqual(43.9);
    }
    await page.setViewportSize({ width: 740, height: 360 });
    await phone.screenshot('sheet-landscape');
    for (const control of controls) await expect(control).toBeInViewport({ ratio: 0.9 });
    await page.setViewportSize({ width: 820, height: 1100 });
    await phone.screenshot('sheet-tablet');
    await expect(group(phone, 'Traits and notes')).toBeInViewport();
    await page.setViewportSize({ width: 320, height: 640 });
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    await phone.screenshot('sheet-large-text');
    await phone.isAccessible();
  });

  test('first launch to a playable knave takes four taps, and the knave outlasts a reload', async ({ phone }) => {
    await phone.open('#/sheet');
    await phone.withinTaps(4, async () => {
      await phone.tap('Roll a knave');
      await phone.tap(box(phone, 'Wounding 1'));
      await phone.screenshot('sheet-new');
      await phone.tap(box(phone, 'Daring 1'));
      await phone.tap('Done');
    });
    await phone.reload();
    await expect(button(phone, /^Attack/)).toBeVisible();
    await expect(box(phone, 'Daring 1')).toBeChecked();
  });

  test('a found shard is attuning in three taps, and its spell is hidden until that ends', async ({ phone, page }) => {
    await openSheet(phone);
    await phone.withinTaps(3, async () => {
      await phone.tap('Found a shard');
      await phone.screenshot('sheet-gems');
      await phone.tap(button(phone, /^green/i));
      await phone.screenshot('sheet-school');
      await phone.tap(button(phone, /^Attune/));
    });
    await expect(result(phone)).toContainText('Ready Day 2, 14:30');
    await phone.tap('Dismiss');
    await phone.tap('Emerald shard: Ready Day 2, 14:30');
    await expect(page.getByRole('dialog').locator('.meter')).toHaveAttribute('style', /--share: ?0\.0%/);
    await phone.screenshot('sheet-shard');
    await phone.isAccessible();
    await phone.tap('Name its spell');
    await phone.tap(button(phone, /^Charm/));
    await phone.tap('Emerald shard: Ready Day 2, 14:30');
    await phone.tap('Wait it out');
    await expect(page.getByRole('button', { name: 'Charm: Ready', exact: true })).toBeVisible();
    const found = (await party(phone))[0].items.find(({ name }) => name === 'Charm shard');
    expect(found.kind.shard).toMatchObject({ attuning: null, aura: { owner: { id: sorrel().id } } });
  });
});

test('a new knave takes a bow, swaps two abilities, and cannot be finished without two boxes', async ({ phone, page }) => {
  await phone.open('#/sheet');
  await phone.tap('Roll a knave');
  const [before] = await party(phone);
  await page.getByLabel('Weapon').selectOption({ label: 'Bow: d6, 2 slots' });
  await phone.tap('Swap two abilities');
  await phone.tap(button(phone, /^Swap STR/));
  await phone.tap('Done');
  await expect(result(phone)).toContainText('Tick two doubt boxes');
  const [after] = await party(phone);
  expect([after.abilities[0], after.may_swap, after.unfinished]).toEqual([before.abilities[2], false, true]);
  expect(after.items.map(({ name }) => name)).toEqual(expect.arrayContaining(['Bow', 'Arrows']));
});

test('a doubt takes two taps, leads with what became of the action, and is undone in one', async ({ phone, page }) => {
  await openSheet(phone);
  await phone.withinTaps(2, async () => {
    await phone.tap(button(phone, /^Slinking/));
    await phone.screenshot('sheet-doubt');
    await phone.tap(button(phone, /^Face the doubt/));
  });
  await expect(result(phone)).toContainText(/^Sneaking (fails|succeeds)/);
  await phone.screenshot('sheet-result');
  await expect(button(phone, /^Slinking faced today/)).toBeVisible();
  await phone.withinTaps(1, () => phone.tap(page.getByRole('button', { name: 'Undo' }).first()));
  expect((await party(phone))[0].doubts).toEqual(sorrel().doubts);
});

test('Wounding is faced through the attack, with the ability chosen', async ({ phone, page }) => {
  await openSheet(phone, { physicalDice: true });
  await phone.tap(button(phone, /^Wounding/));
  await page.getByLabel("First, today's save against Wounding").selectOption({ label: 'DEX 51%' });
  await phone.screenshot('sheet-wounding');
  await phone.tap(button(phone, /^Sword/));
  await answer(phone, 2, 3, 15, 6, 2);
  await expect(result(phone)).toContainText(/^Hits armor 16 or less: 6 damage.*Stunned.*3 \+ DEX 1/s);
  await expect(button(phone, 'Stunned: 2 rounds')).toBeVisible();
  const [{ doubts, conditions }] = await party(phone);
  expect([doubts[0].faced_today, conditions.map(({ name }) => name)]).toEqual([true, ['Skittish', 'Stunned']]);
});

test('an attack takes two taps, again one, and a hit with the shield on offer three', async ({ phone }) => {
  const knave = sorrel();
  knave.doubts[0].faced_today = true;
  await openSheet(phone, { knaves: [knave] });
  await phone.withinTaps(2, async () => {
    await phone.tap('Attack');
    await phone.tap(button(phone, /^Sword/));
  });
  await phone.withinTaps(1, () => phone.tap('Again'));
  await expect(result(phone)).toContainText('STR 2');
  await phone.tap('Dismiss');
  await phone.withinTaps(3, async () => {
    await phone.tap('Take a hit');
    await phone.tap('5 damage');
    await answer(phone, 'Splinter the shield');
  });
  await expect(button(phone, 'Quick slot 3: empty')).toBeVisible();
  expect((await party(phone))[0].hp).toBe(9);
});

test('casting takes two taps, and the next shard clashes with it', async ({ phone, page }) => {
  const knave = sorrel();
  knave.items.push(shard(10, 'Gate', 'diabolism', 'A door opens.'));
  await openSheet(phone, { knaves: [knave], physicalDice: true });
  await phone.withinTaps(2, async () => {
    await phone.tap('Sleep: Ready');
    await phone.screenshot('sheet-cast');
    await phone.tap('Cast');
  });
  await expect(result(phone)).toContainText(/casts Sleep.*2 creatures nod off/s);
  await phone.tap('Dismiss');
  await expect(button(phone, 'Sleep: 20 min')).toBeVisible();
  await phone.tap('Gate: Ready');
  await expect(page.getByRole('switch', { name: /clashing shard.*Sleep is running/ })).toBeChecked();
  await phone.tap('Cast');
  await answer(phone, 2, 2);
  await expect(button(phone, 'Brimstone tongue: 15 h 30 min')).toBeVisible();
  const { active_spells: running, party: [{ items }] } = await stateOf(phone);
  expect([running.length, items.filter((item) => item.cast_today).length]).toEqual([2, 2]);
});

test('in a fight the pack is searched from the first screen', async ({ phone }) => {
  await openSheet(phone, { physicalDice: true });
  await phone.tap('Start a fight');
  await phone.tap('Dismiss');
  await phone.screenshot('sheet-fight');
  await phone.tap('Search the pack');
  await phone.tap(button(phone, /^Crowbar/));
  await answer(phone, 'Shield', 1);
  await phone.tap('Dismiss');
  await expect(button(phone, 'Searching for Crowbar: 1 round')).toBeVisible();
  await phone.tap('End round 1');
  await expect(button(phone, /^Quick slot 3: Crowbar/)).toBeVisible();
  expect((await party(phone))[0].items.find(({ position }) => position === 3).name).toBe('Crowbar');
});

test('things are added to an empty slot, edited, moved, dropped and handed over', async ({ phone, page }) => {
  await openSheet(phone);
  await phone.tap('Slot 11: empty');
  await field(phone, 'Search').fill('chainmail');
  await expect(button(phone, /^Chain Defense 14/)).toBeVisible();
  await phone.screenshot('sheet-add');
  await field(phone, 'Search').fill('Jade idol');
  await phone.tap('Add "Jade idol"');
  await phone.tap(button(phone, /^Slot 11: Jade idol/));
  await phone.screenshot('sheet-item');
  await phone.tap('Move');
  await phone.tap(button(phone, /^Slot 3: Shield$/));
  await phone.tap('Dismiss');
  await phone.tap(button(phone, /^Quick slot 3: Jade idol/));
  await phone.tap('Drop');
  await phone.tap('Pick up Jade idol');
  await phone.tap(button(phone, /: Jade idol/));
  await phone.tap('Give');
  await phone.tap(button(phone, /^Bram Oakum/));
  await phone.tap(button(phone, /: Rations/));
  await phone.tap('Edit');
  await field(phone, 'Count').fill('2');
  await phone.tap('Save');
  await phone.tap(button(phone, /^Coins 94/));
  await field(phone, 'Copper').fill('40');
  await phone.tap('Spend');
  const [giver, taker] = await party(phone);
  expect([giver.items.find(({ name }) => name === 'Rations').slots, giver.purse]).toEqual([2, { copper: 4, silver: 5, gold: 0 }]);
  expect(taker.items.map(({ name }) => name)).toEqual(['Jade idol']);
  await page.getByRole('button', { name: 'More', exact: true }).scrollIntoViewIfNeeded();
  await phone.screenshot('sheet-below');
});

test('a shard typed in with its aura waits until the owner leaves', async ({ phone, page }) => {
  await openSheet(phone, { knaves: [bram()] });
  await phone.tap('Add an item');
  await phone.tap(page.getByRole('radio', { name: 'Shard' }));
  await field(phone, 'Search').fill('adhere');
  await phone.tap(button(phone, /^Adhere/));
  await page.getByLabel('Attuned to').selectOption({ label: 'Someone not on this phone' });
  await field(phone, 'Whose aura').fill('Joss');
  await phone.tap('Add');
  await phone.tap('Adhere: Aura of Joss');
  await phone.tap('Attune');
  await phone.tap('Dismiss');
  await phone.tap('Adhere: Waiting on Joss');
  await phone.tap(page.getByRole('switch', { name: /^Joss is within/ }));
  await expect(page.getByRole('dialog')).toContainText('Ready Day 2, 14:30');
  expect((await party(phone))[0].items[0].kind.shard).toMatchObject({
    aura: { owner: { name: 'Joss' }, fading: { left: 86_400 } }, attuning: { who: { id: bram().id } },
  });
});

test('a save shows its chance in whole percents, and can be opposed', async ({ phone }) => {
  await openSheet(phone, { physicalDice: true });
  await phone.tap(button(phone, /^DEX \+1/));
  await expect(button(phone, 'Advantage 51%')).toBeVisible();
  await phone.tap('Less Over');
  await phone.tap(button(phone, /^Advantage/));
  await answer(phone, 3, 14);
  await expect(result(phone)).toContainText('14 + DEX 1 = 15, over 14, with advantage');
});

test('a form refuses a bad value beside its field, and sends only what was changed', async ({ phone, page }) => {
  await openSheet(phone);
  await phone.tap('Edit values');
  await field(phone, 'Level').fill('99');
  await phone.tap('Save');
  await expect(page.getByRole('alert')).toContainText('Level must be from 1 to 20');
  await page.getByRole('textbox', { name: /^Level/ }).fill('2');

  const otherTab = await phone.context.newPage();
  await otherTab.goto(page.url());
  await otherTab.getByRole('button', { name: /^HP/ }).tap();
  await otherTab.getByRole('button', { name: 'Less HP' }).tap();
  await expect.poll(async () => (await party(phone))[0].hp).toBe(8);
  await page.bringToFront();
  await field(phone, 'Name').fill('Sorrel the Bold');
  await phone.tap('Save');
  expect((await party(phone))[0]).toMatchObject({ name: 'Sorrel the Bold', hp: 8, xp: 1350 });
});

test.describe('by candlelight', () => {
  test.use({ phoneOptions: { colorScheme: 'dark' } });

  test('a knave is typed in, and switching takes one tap and is remembered', async ({ phone }) => {
    await openSheet(phone);
    await phone.screenshot('sheet-dark');
    await phone.isAccessible();
    await phone.tap(button(phone, /switch knave/));
    await phone.tap('Type one in from paper');
    await field(phone, 'Name').fill('Joss');
    await field(phone, 'Level').fill('3');
    await phone.tap('Add this knave');
    await expect(button(phone, 'XP 2000 of 3000')).toBeVisible();
    await phone.withinTaps(1, () => phone.tap('Switch to Bram Oakum'));
    await phone.reload();
    await expect(group(phone, 'Knave')).toContainText('Bram Oakum');
  });
});

test('a sheet with twenty full slots prints on one page', async ({ phone, page }) => {
  const knave = { ...sorrel(), abilities: [2, 1, 10, 1, 1, 1] };
  for (let slot = 10; slot < 20; slot += 1) knave.items.push(shard(slot, `Spell ${slot}`, 'vivimancy', 'Trees and tangled undergrowth burst from the soil, over as much as L×40 ft.'));
  await openSheet(phone, { knaves: [knave] });
  await expect(group(phone, 'Pack')).toContainText('20 of 20');
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g), format).toHaveLength(1);
  }
});

test('an attack is made by keyboard alone, and focus comes back', async ({ phone, page }) => {
  const knave = sorrel();
  knave.doubts[0].faced_today = true;
  await openSheet(phone, { knaves: [knave] });
  const attack = page.getByRole('button', { name: 'Attack', exact: true });
  await attack.press('Enter');
  await page.getByRole('radio', { name: 'Advantage', exact: true }).press('Space');
  await button(phone, /^Sword/).press('Enter');
  await expect(result(phone)).toContainText('with advantage');
  await expect(attack).toBeFocused();

  // The panel is gone before its question is.
  for (const name of ['Take a hit', '5 damage', 'Splinter the shield']) await page.getByRole('button', { name, exact: true }).press('Enter');
  await expect(button(phone, 'Take a hit')).toBeFocused();
});
