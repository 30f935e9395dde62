import {
  addShard, answer, button, card, field, panel, paste, result, rollKnave, shop, showSheet, sleepInHaven,
  listShards, turnOnHouseRules, usePhysicalDice,
} from './sheet-steps.js';
import { expect, test } from './harness/index.js';

const IMPS = '2 Bog imps AC 6 [13], HD 1–1 (3hp), Att 1 × spear (1d6 or by weapon), THAC0 19 [0], ML 7';
const MOST_TRIES = 60;

/** Repeats a roll of the app's dice until it comes out as wanted. */
async function until(wanted, roll) {
  for (let tries = 0; tries < MOST_TRIES && !(await wanted.isVisible()); tries += 1) await roll();
  await expect(wanted).toBeVisible();
}

for (const physical of [false, true]) {
  test(`an evening offline, with ${physical ? 'physical' : "the app's"} dice`, async ({ phone, page }) => {
    const throwDice = (...faces) => physical && answer(phone, ...faces);
    await phone.open('#/sheet');
    await phone.goOffline();
    await phone.reload();
    if (physical) await usePhysicalDice(phone);

    await test.step('roll three knaves, and shop', async () => {
      await turnOnHouseRules(phone, /^Start with 3d6×20 copper/);
      await rollKnave(phone, 'Casting', 'Ada');
      await rollKnave(phone, 'Wounding', 'Bo');
      await rollKnave(phone, 'Slinking', 'Cy');
      await shop(phone, 'Ada', 'Shield', 'Rations');
      await shop(phone, 'Bo', 'Sword', 'Rations');
      await shop(phone, 'Cy', 'Rations', 'Torch');
      await expect(card(phone, 'Ada')).toContainText('Armor 12');
    });

    await test.step('fight pasted foes, and splinter the shield', async () => {
      await paste(phone, IMPS);
      await phone.tap('Roll initiative');
      await throwDice(2);
      await expect(page.getByRole('heading', { name: physical ? 'Round 1: foes first' : /^Round 1: / })).toBeVisible();
      await until(button(phone, 'Splinter the shield'), async () => {
        await phone.tap('It attacks: Bog imp 1');
        await phone.tap(panel(phone, 'Bog imp 1 attacks').getByRole('button', { name: /^Ada/ }));
        await throwDice(13, 6);
      });
      await phone.tap('Splinter the shield');
      await expect(result(phone)).toContainText('The shield splinters');
      await expect(card(phone, 'Ada')).toContainText('Armor 11');
      await expect(card(phone, 'Ada')).toContainText(/HP (\d) of \1/);

      await phone.tap('Next round');
      await throwDice(5);
      await until(button(phone, /^Check morale/), async () => {
        await phone.tap('Attack it: Bog imp 1');
        await phone.tap(button(phone, /^Bo: (Sword|Bare hands)/).last());
        await throwDice(15, 3);
      });
      await expect(card(phone, 'Bog imp 1')).toContainText('down');
      await phone.tap(button(phone, /^Check morale/));
      await throwDice(4, 4);
      await expect(result(phone)).toContainText(physical ? 'Bog imp 2 will flee or parley' : /Morale (holds|breaks)/);
      await phone.tap('End fight');
    });

    await test.step('find shards, and attune them overnight', async () => {
      await showSheet(phone, 'Cy');
      await listShards(phone);
      await phone.tap('A random shard');
      await expect(result(phone)).toContainText('A shard of');
      await showSheet(phone, 'Ada');
      for (const spell of ['Fog Cloud', 'Charm']) {
        await addShard(phone, spell);
        await phone.tap(`Attune to ${spell}`);
      }
      await phone.open('#/party');
      await phone.tap('Rest');
      await phone.tap(button(phone, /^Camp Each/));
      await expect(card(phone, 'Ada')).toContainText('Rations 0');
      // Attuning began a round after dawn, so the next dawn is a round too soon.
      await expect(card(phone, 'Ada')).toContainText('Charm: Attuning');
      await showSheet(phone, 'Ada');
      await phone.tap(card(phone, 'Spells').getByRole('button', { name: /^Charm/ }));
      await phone.tap('Wait it out');
      await phone.open('#/party');
      await expect(card(phone, 'Ada')).toContainText('Charm: Attuned');
    });

    await test.step('cast into a clash', async () => {
      await showSheet(phone, 'Ada');
      await phone.tap('Cast Fog Cloud');
      await phone.tap('Cast');
      await phone.withinTaps(3, async () => {
        await phone.tap('Cast Charm');
        await expect(page.getByRole('switch', { name: /^A clashing shard is active/ })).toBeChecked();
        await phone.tap('Cast');
      });
      await throwDice(1, 1);
      await expect(result(phone)).toContainText(physical ? 'Thinking aloud' : 'Catastrophe save');
      await expect(result(phone)).toContainText('Ada casts Charm');
    });

    await test.step('gain a level, and find it all again after a reload', async () => {
      await phone.open('#/party');
      await phone.tap('Give XP');
      await field(phone, 'XP').fill('1000');
      await phone.tap('Give');
      await phone.tap('Level up: Bo');
      await throwDice(8, 7);
      await answer(phone, /^Strength/, /^Constitution/, /^Wisdom/);
      await phone.reload();
      await expect(card(phone, 'Bo')).toContainText('Level 2');
      if (physical) await expect(card(phone, 'Bo')).toContainText('HP 15 of 15');
      await expect(card(phone, 'Running spells')).toContainText('Charm');
      await expect(button(phone, 'Game clock: Day 2, 06:00')).toBeVisible();
    });
  });
}

test('a shard passes between two phones by being typed in with its aura', async ({ phone: giver, newPhone }) => {
  const taker = await newPhone();
  for (const [phone, name] of [[giver, 'Ada'], [taker, 'Bo']]) {
    await turnOnHouseRules(phone, /^Start with 3d6×20 copper/);
    await rollKnave(phone, 'Casting', name);
  }
  await addShard(giver, 'Sleep');
  await giver.tap('Attune to Sleep');
  await sleepInHaven(giver);
  await showSheet(giver, 'Ada');
  await giver.tap(card(giver, 'Spells').getByRole('button', { name: /^Sleep/ }));
  await giver.tap('Give');
  await giver.tap(button(giver, /^Someone not on this phone/));
  await expect(result(giver)).toContainText('aura of Ada');
  await expect(card(giver, 'Spells')).toHaveCount(0);

  await addShard(taker, 'Sleep', { owner: 'Someone not on this phone', name: 'Ada' });
  await taker.tap('Attune to Sleep');
  await sleepInHaven(taker);
  await expect(card(taker, 'Bo')).toContainText('Waiting on the aura of Ada');

  await showSheet(taker, 'Bo');
  await taker.tap(card(taker, 'Spells').getByRole('button', { name: /^Sleep/ }));
  await taker.tap(taker.page.getByRole('switch', { name: /^Ada is within 100 yards/ }));
  await taker.tap('Close');
  await taker.tap('Cast Sleep');
  await expect(taker.page.getByRole('alert')).toContainText(/attun/i);
  await sleepInHaven(taker);
  await showSheet(taker, 'Bo');
  await taker.tap('Cast Sleep');
  await taker.tap('Cast');
  await expect(result(taker)).toContainText('Bo casts Sleep');
});
