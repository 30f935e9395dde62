import { expect, test } from './harness/index.js';
import {
  addShard, answer, box, button, card, listShards, panel, paste, result, rollKnave, typeKnave, usePhysicalDice,
} from './sheet-steps.js';

test.describe('with the server stopped', () => {
  test.use({ phoneOptions: { restartable: true } });

  test('a knave is rolled and played, and is all there after the app is killed', async ({ phone }) => {
    await phone.open('#/sheet');
    await phone.goOffline();
    await phone.restart('#/sheet');
    let { page } = phone;
    await rollKnave(phone, 'Casting');
    await addShard(phone, 'Adhere');
    const pickUp = page.getByRole('button', { name: 'Pick up Adhere shard' });
    if (await pickUp.isVisible()) {
      await phone.tap(card(phone, 'At hand').getByRole('button', { name: /Sword/ }));
      await phone.tap('Drop');
      await phone.tap(pickUp);
    }
    await phone.tap('Attune to Adhere');
    await phone.tap(button(phone, /^Parleying To face/));
    await phone.tap(button(phone, /^Face the doubt/));
    await expect(result(phone)).toContainText('Parleying save');
    await phone.tap(button(phone, /^Game clock/));
    await phone.tap(button(phone, /^Hour/));
    await phone.tap('Close');
    await expect(card(phone, 'Spells')).toContainText('23 h left');
    const before = await page.locator('#screen').innerText();

    await phone.restart('#/sheet');
    ({ page } = phone);
    await expect(page.getByRole('button', { name: 'Game clock: Day 1, 07:00' })).toBeVisible();
    expect(await page.locator('#screen').innerText()).toBe(before);
    await phone.tap('Log');
    await expect(panel(phone, 'Log')).toContainText('Parleying save');
  });
});

test('first launch to a playable knave takes four taps', async ({ phone, page }) => {
  await phone.open('#/sheet');
  await phone.withinTaps(4, () => rollKnave(phone, 'Casting'));
  await expect(page.getByRole('checkbox')).toHaveCount(10);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await expect(page.getByRole('button', { name: 'Attack', exact: true })).toBeVisible();
});

test('a doubt takes two taps, and undoing it one', async ({ phone }) => {
  await typeKnave(phone, 'Ada');
  await phone.withinTaps(2, async () => {
    await phone.tap(button(phone, /^Parleying To face: CHA 30.0%/));
    await phone.tap(button(phone, /^Face the doubt/));
  });
  await expect(result(phone)).toContainText('Parleying save');
  const passed = (await result(phone).innerText()).includes('passed');
  await expect(box(phone, 'Parleying 1')).toBeChecked({ checked: passed });
  if (!passed) await expect(result(phone)).toContainText('Parleying mishaps');
  await expect(card(phone, 'Doubts')).toContainText('Faced today');
  await phone.withinTaps(1, () => phone.tap('Undo'));
  await expect(card(phone, 'Doubts')).not.toContainText('Faced today');
  await expect(box(phone, 'Parleying 1')).not.toBeChecked();
});

test('a hit with the shield on offer takes three taps', async ({ phone, page }) => {
  await typeKnave(phone, 'Ada', ['Shield']);
  await expect(button(phone, /^Armor 12/)).toBeVisible();
  await phone.withinTaps(3, async () => {
    await phone.tap('Take a hit');
    await phone.tap('5 damage');
    await phone.tap('Splinter the shield');
  });
  await expect(button(phone, /^Armor 11/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'HP 8 of 8' })).toBeVisible();
});

test('a round, a turn, an hour and a night take two taps each', async ({ phone }) => {
  await typeKnave(phone, 'Ada', ['Rations']);
  for (const [step, time] of [
    [/^Round/, '10 s later'],
    [/^Turn/, 'Day 1, 06:10'],
    [/^Hour/, 'Day 1, 07:10'],
    [/^Night/, 'A new day'],
  ]) {
    await phone.withinTaps(2, async () => {
      await phone.tap(button(phone, /^Game clock/));
      await phone.tap(button(phone, step));
    });
    await expect(panel(phone, 'Game clock').getByRole('status')).toContainText(time);
    await phone.tap('Close');
  }
});

test('Hour stays under the thumb, to be tapped again', async ({ phone, page }) => {
  await phone.open('#/sheet');
  await phone.tap(button(phone, /^Game clock/));
  await button(phone, /^Hour/).tap({ trial: true });
  const { x, y, width, height } = await button(phone, /^Hour/).boundingBox();
  for (const time of ['07:00', '08:00']) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(result(phone)).toContainText(`Day 1, ${time}`);
  }
});

test('switching character takes two taps and is remembered', async ({ phone, page }) => {
  await typeKnave(phone, 'Ada');
  await phone.tap('Ada: switch character');
  await phone.tap('Roll a knave');
  await expect(card(phone, 'Character')).not.toContainText('Ada');
  await phone.reload();
  await expect(page.getByRole('button', { name: 'Done' })).toBeVisible();
  await phone.withinTaps(2, async () => {
    await phone.tap(button(phone, /switch character$/));
    await phone.tap(button(phone, /^Ada Level 1/));
  });
  await expect(card(phone, 'Character')).toContainText('Ada');
});

test('casting takes at most three taps, and the next shard clashes with it', async ({ phone, page }) => {
  await typeKnave(phone, 'Ada');
  await addShard(phone, 'Ember', { school: 'Diabolism (Scapolite)', owner: 'Ada' });
  await addShard(phone, 'Bloom', { school: 'Vivimancy (Quartz)', owner: 'Ada' });
  await usePhysicalDice(phone);
  await phone.withinTaps(3, async () => {
    await phone.tap('Cast Ember');
    await phone.tap('Cast');
  });
  await answer(phone, 3, 5, 2);
  await expect(card(phone, 'In effect')).toContainText(/Tempted.*7 min left.*Ember.*10 min left/s);
  await phone.tap('Cast Ember');
  await expect(page.getByRole('alert')).toContainText('has been cast today');
  await phone.tap('Cast Bloom');
  await expect(page.getByRole('switch', { name: /A clashing shard is active/ })).toBeChecked();
  await phone.tap('Cast');
  await answer(phone, 2, 1);
  await expect(card(phone, 'In effect')).toContainText('Catastrophe');
});

test('in a fight the pack is searched, and a botched attack leaves a burden', async ({ phone, page }) => {
  await typeKnave(phone, 'Ada', ['Sword', 'Crowbar']);
  await usePhysicalDice(phone);
  await phone.tap(page.getByRole('switch', { name: 'In a fight' }));
  await phone.tap(card(phone, 'In the pack').getByRole('button', { name: 'Crowbar' }));
  await phone.tap(button(phone, /^Search the pack/));
  await answer(phone, 2);
  await phone.tap('Next round');
  await expect(card(phone, 'In effect')).toContainText('1 round left');
  await phone.tap('Next round');
  await expect(card(phone, 'At hand')).toContainText('Crowbar');

  await phone.tap('Attack');
  await phone.tap(button(phone, /^Ada: Sword \+1 to hit/));
  await answer(phone, 4, 17, 6, 6);
  await expect(result(phone)).toContainText(/Attack: 18.*6 damage.*Haunted/s);
  await phone.tap(button(phone, /^Haunted by/));
  await phone.tap('Repent');
  await expect(card(phone, 'Slots')).not.toContainText('Haunted');
});

test('a shard typed in with its aura waits until the owner leaves', async ({ phone, page }) => {
  await typeKnave(phone, 'Bram', ['Rations']);
  await addShard(phone, 'Adhere', { owner: 'Someone not on this phone', name: 'Ada' });
  await phone.tap('Attune to Adhere');
  await expect(card(phone, 'Spells')).toContainText('Waiting on the aura of Ada');
  await phone.tap(card(phone, 'Spells').getByRole('button', { name: /^Adhere/ }));
  await phone.tap(page.getByRole('switch', { name: /^Ada is within 100 yards/ }));
  await phone.tap('Close');
  await phone.tap(button(phone, /^Game clock/));
  await phone.tap(button(phone, /^Night/));
  await expect(panel(phone, 'Game clock')).toContainText('Bram is attuned to Adhere shard');
});

test('items and coins are handed over', async ({ phone, page }) => {
  await typeKnave(phone, 'Bram');
  await phone.tap('Bram: switch character');
  await typeKnave(phone, 'Ada', ['Crowbar']);
  await phone.tap(page.getByRole('button', { name: 'Crowbar' }));
  await phone.tap('Give');
  await phone.tap(button(phone, /^Bram/));
  await phone.tap(button(phone, /^Coins/));
  await page.getByLabel('Gold').fill('3');
  await phone.tap('Gain');
  await phone.tap(button(phone, /^Coins 300/));
  await page.getByLabel('Gold').fill('4');
  await phone.tap('Give to Bram');
  await expect(page.getByRole('alert')).toContainText('Gold must be from 0 to 3');
  await page.getByLabel('Gold').fill('2');
  await phone.tap('Give to Bram');
  await phone.tap('Ada: switch character');
  await phone.tap(button(phone, /^Bram/));
  await expect(card(phone, 'Slots')).toContainText(/Crowbar.*Coins/s);
  await expect(button(phone, /^Coins 200/)).toBeVisible();
});

test('with real time running, nothing is written until a timer ends, and then the app says so', async ({ phone, page }) => {
  await page.clock.install();
  await typeKnave(phone, 'Ada');
  await phone.tap('More');
  await phone.tap('Add a condition or timer');
  await page.getByLabel('Name').fill('Holding breath');
  await page.getByLabel('Minutes left').fill('5');
  await phone.tap('Save');
  await phone.open('#/sheet');
  await phone.tap(button(phone, /^Game clock/));
  await phone.tap(page.getByRole('switch', { name: /^Run with real time/ }));
  await phone.tap('Close');
  const stored = await phone.stored();
  await page.clock.fastForward('02:00');
  await expect(page.getByRole('button', { name: 'Game clock: Day 1, 06:02' })).toBeVisible();
  expect(await phone.stored()).toEqual(stored);
  await page.clock.fastForward('03:00');
  await expect(result(phone)).toContainText('Ada: Holding breath is over.');
});

test('a bad value is refused beside its field, and changes nothing', async ({ phone, page }) => {
  await typeKnave(phone, 'Ada', ['Sword']);
  const stored = await phone.stored();
  await phone.tap('Edit values');
  await page.getByLabel('Level').fill('99999');
  await phone.tap('Save');
  await expect(page.getByLabel('Level')).toHaveAttribute('aria-invalid', 'true');
  await phone.tap('Close');
  await phone.tap(button(phone, /^Sword/));
  await phone.tap('Edit');
  await page.getByLabel('Price').fill('-5');
  await phone.tap('Save');
  await expect(page.getByLabel('Price')).toHaveAttribute('aria-invalid', 'true');
  expect(await phone.stored()).toEqual(stored);
});

test('a sheet with twenty full slots prints on one page', async ({ phone, page }) => {
  await phone.open('#/sheet');
  await rollKnave(phone, 'Casting');
  await phone.tap('Edit values');
  await page.getByLabel('CON').fill('10');
  await phone.tap('Save');
  for (let found = 0; found < 12; found += 1) {
    await listShards(phone);
    await phone.tap('A random shard');
  }
  await expect(card(phone, 'Slots')).toContainText('20 of 20');
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, path: `test-results/shots/sheet-${format}.pdf` });
    expect(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g), format).toHaveLength(1);
  }
});

test('a new knave takes a bow, swaps two abilities, and cannot be finished without two boxes', async ({ phone, page }) => {
  await phone.open('#/sheet');
  await phone.tap('Roll a knave');
  await page.getByLabel('Weapon').selectOption({ label: 'Bow: d6, 2 slots' });
  await phone.tap('Swap two abilities');
  await phone.tap(button(phone, /^Swap STR/));
  await expect(button(phone, 'Swap two abilities')).toHaveCount(0);
  await phone.tap('Done');
  await expect(page.getByRole('alert')).toContainText('Tick two doubt boxes');
  await expect(card(phone, 'At hand')).toContainText('Bow');
  await expect(page.locator('#screen')).toContainText('Arrows ×20');
});

test("an attack from the sheet wounds a foe that was entered, with the doubt's ability changed", async ({ phone, page }) => {
  await typeKnave(phone, 'Ada', ['Sword']);
  await paste(phone, '2 Rats AC 12 HD 2');
  await usePhysicalDice(phone);
  await phone.tap('Attack');
  await page.getByLabel('Target').selectOption({ label: 'Rat 2 (armor 12, 8 HP)' });
  await page.getByLabel("First, today's save against Wounding").selectOption({ label: 'CHA 30.0%' });
  await phone.tap(button(phone, /^Ada: Sword 45.0% to hit/));
  await answer(phone, 15, 12, 2, 3);
  await expect(result(phone)).toContainText(/15 \+ CHA 1.*Rat 2 has 5 of 8 HP/s);
});

test('a save shows its chance, is opposed and has advantage; an item is moved, dropped and picked up', async ({ phone, page }) => {
  await typeKnave(phone, 'Ada', ['Crowbar']);
  await usePhysicalDice(phone);
  await phone.tap(button(phone, /^DEX \+1/));
  await expect(button(phone, 'Advantage 51.0%')).toBeVisible();
  await phone.tap('Less Over');
  await phone.tap(button(phone, /^Advantage/));
  await answer(phone, 3, 14);
  await expect(result(phone)).toContainText('14 + DEX 1 = 15, over 14, with advantage');

  await phone.tap('Crowbar');
  await phone.tap('Move to a slot');
  await phone.tap('Slot 4');
  await phone.tap(card(phone, 'At hand').getByRole('button', { name: 'Crowbar' }));
  await phone.tap('Drop');
  await expect(card(phone, 'Slots')).not.toContainText('Crowbar');
  await phone.tap('Pick up Crowbar');
  await expect(card(phone, 'Slots')).toContainText('Crowbar');

  await phone.tap(button(phone, /^Game clock/));
  await phone.tap('Set the time');
  await page.getByLabel('Hour').fill('14');
  await phone.tap('Set');
  await expect(panel(phone, 'Game clock')).toContainText('Day 1, 14:00');
});

test('an attack is made by keyboard alone, and focus comes back', async ({ phone, page }) => {
  await typeKnave(phone, 'Ada', ['Sword']);
  await phone.tap(box(phone, 'Wounding 1'));
  await phone.tap(box(phone, 'Wounding 2'));
  const attack = page.getByRole('button', { name: 'Attack', exact: true });
  await attack.press('Enter');
  await page.getByRole('radio', { name: 'Advantage', exact: true }).press('Space');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(result(phone)).toContainText('with advantage');
  await expect(attack).toBeFocused();
});
