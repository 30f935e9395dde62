import { expect, test } from './harness/index.js';
import {
  card, createCaster, field, inResult, question, result, startingWith, storeSample, switchPhysicalDice, tick,
} from './magic-table.js';
import { stateOf } from './stored.js';

const tile = (page, name) => startingWith(card(page, 'Targets'), name);

/** @param {import('./harness/phone.js').Phone} phone @param {string} who */
const stored = async (phone, who) => (await stateOf(phone, 'havokk')).others.find(({ name }) => name === who);

/** @param {import('./harness/phone.js').Phone} phone @param {string} who @param {number} total */
async function giveCheck(phone, who, total) {
  await expect(question(phone.page).getByRole('heading')).toContainText(`Spirit check of ${who}`);
  await question(phone.page).getByRole('textbox').fill(String(total));
  await phone.tap('OK');
}

/** @param {import('./harness/phone.js').Phone} phone @param {string} who @param {string} stats */
async function expectStats(phone, who, stats) {
  await phone.tap(tile(phone.page, who));
  await expect(phone.page.getByRole('dialog', { name: who })).toContainText(stats);
  await phone.tap('Close');
}

test('the targets and the hand lead, and a card’s odds need no target', async ({ newPhone }) => {
  const phone = await newPhone({ viewport: { width: 360, height: 640 } });
  const { page } = phone;
  await phone.open('#/magic/havokk');
  await phone.tap('Ready-made Hero');
  for (const part of [tile(page, 'Marsh wisp'), startingWith(page, 'Cast at Fen lurker')]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  for (const target of [tile(page, 'Fen lurker'), 'Edit', 'Remove', tile(page, 'Marsh wisp'), 'Edit', 'Remove']) await phone.tap(target);
  await expect(card(page, 'Hand')).toContainText(/Extra damage against a foe of Spirit 0: \d/);
  expect((await stateOf(phone, 'havokk')).others.filter(({ side }) => side === 'foe')).toEqual([]);
});

test('a quick casting gives the bonus, the odds, and the tier just rolled', async ({ phone, page }) => {
  await phone.open('#/magic/havokk?check=35&against=24&mastery=damage');
  await expect(card(page, 'Tier 3')).toContainText('+5');
  await field(page, "Targets' checks").fill('24, 30');
  await expect(card(page, 'Tier 3')).toContainText('+2 Damage');
  await expect(page).toHaveURL(/check=35&against=24,30&mastery=damage$/);
  await field(page, 'Spirit check').fill('5000');
  await expect(page.getByRole('alert')).toContainText('from 0 to 999');
  await phone.reload();
  await phone.tap('Log it');
  await expect(result(page)).toContainText('Spirit check 35 against 24, 30');

  await phone.open('#/magic/havokk?dice=2d20&spirit=0');
  await expect(page.getByText('Tier 3 16.5%')).toBeInViewport();
  await expect(page.getByRole('list', { name: 'Extra damage against a target who rolls' })).toContainText('+0 9.0%');
  await phone.isAccessible();
  await field(page, 'Spirit dice').fill('d4');
  await field(page, 'Spirit').fill('20');
  await phone.tap('Roll the checks');
  await expect(card(page, 'Tier 2')).toContainText('+2 Damage');
  await expect(page).toHaveURL(/dice=1?d4&spirit=20&check=2[1-4]&against=[1-4]&/);
});

test('a new Hero keeps a card’s draft, steers the grid by keys, and casts across a reload', async ({ phone, page }) => {
  await createCaster(phone, 'havokk', 'Hero', 'Vex');
  await phone.tap('Add a character');
  await field(page, 'HP').fill('12');
  await phone.tap('Save');
  await phone.tap('Add a card');
  await field(page, 'Name').fill('Bolt');
  await field(page, 'Damage').fill('4');
  await phone.tap(tick(page, 'Damage'));
  await phone.tap(page.getByRole('switch', { name: 'Needs line of sight' }));
  await phone.isAccessible();
  await page.goBack();
  await phone.tap('Add a card');
  await expect(tick(page, 'Damage')).toBeChecked();
  await phone.tap('Save');

  await phone.tap(page.getByText('Line of sight', { exact: true }));
  await phone.tap('A1 empty');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowLeft', 'ArrowUp', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(page.getByRole('button', { name: 'B2 obstacle' })).toBeFocused();
  await phone.tap('Cast at Foe 1: Bolt');
  await expect(result(page)).toContainText('The card is not spent');
  await phone.tap('Dismiss');
  await phone.tap('B2 obstacle');
  await phone.tap(startingWith(page, 'Play Bolt'));
  await phone.tap(page.getByRole('switch', { name: 'Height matters' }));
  await phone.isAccessible();
  await phone.tap('Cast');
  await phone.tap('In sight');
  await giveCheck(phone, 'Vex', 35);
  await phone.reload();
  await giveCheck(phone, 'Foe 1', 24);
  await expect(result(page)).toContainText('4 + 5 Damage mastery = 9');
  await expect(tile(page, 'Foe 1')).toContainText('3 of 12 HP');
  expect((await stored(phone, 'Foe 1')).damage).toBe(9);
  await expect(card(page, 'Discard pile')).toContainText('Bolt');
  await phone.tap(inResult(page, 'Undo'));
  await expect(tile(page, 'Foe 1')).toContainText('12 of 12 HP');
  expect((await stored(phone, 'Foe 1')).damage).toBe(0);
});

test('a discarded favourite stays so when opened, and is cast again in three taps with physical dice', async ({ phone, page }) => {
  await switchPhysicalDice(phone);
  await phone.open('#/magic/havokk');
  await phone.tap('Ready-made Hero');
  await expect(page.getByRole('list', { name: 'Chance of each tier' })).toContainText('Tier 3 30.0%');
  for (const left of [16, 8]) {
    await phone.withinTaps(3, async () => {
      await phone.tap('Cast at Fen lurker: Ember dart');
      await giveCheck(phone, 'Ilka Dawnward', 31);
      await giveCheck(phone, 'Fen lurker', 23);
    });
    await expect(tile(page, 'Fen lurker')).toContainText(`${left} of 24 HP`);
    await phone.tap('Dismiss');
  }
  await phone.tap(startingWith(page, 'Play Ember dart'));
  await expect(page.getByRole('list', { name: 'Extra damage against Fen lurker' })).toBeVisible();
  await phone.tap('Close');
  await expect(card(page, 'Discard pile')).toContainText('Ember dart');

  await phone.tap('Cast: Second thoughts');
  await phone.tap('Discard nothing');
  await giveCheck(phone, 'Ilka Dawnward', 2);
  await expect(result(page)).toContainText('Draw 1 card.');
  await phone.tap('Dismiss');
  await phone.tap(startingWith(page, 'Play Bark skin'));
  await phone.tap(tick(page, 'Hound'));
  await phone.tap('Cast');
  await giveCheck(phone, 'Ilka Dawnward', 2);
  await phone.tap('End turn');
  await expect(tile(page, 'Hound')).toContainText('+2 AC for 2 turns');
  expect((await stored(phone, 'Fen lurker')).damage).toBe(16);
  expect((await stored(phone, 'Hound')).boosts).toMatchObject([{ boost: { armor: 2 } }]);
});

test('an old Hero’s cards, Rituals and foes are edited and played', async ({ phone, page }) => {
  await storeSample(phone, 'havokk');
  await phone.open('#/magic/havokk');
  for (const target of [startingWith(page, 'Withering cloud'), 'Edit, discard or copy', 'Edit']) await phone.tap(target);
  await phone.tap(page.getByRole('radio', { name: 'Spell' }));
  await phone.tap('Save');
  await expect(card(page, 'Discard pile')).toContainText('3-unit area');
  await phone.tap(page.getByText('At this table'));
  await phone.tap(page.getByRole('switch', { name: 'Friendly fire' }));
  await phone.tap(startingWith(card(page, 'Discard pile'), 'Withering cloud'));
  await phone.tap(tick(page, 'Grey wolf'));
  await phone.tap(tick(page, 'Ghoul'));
  await phone.tap('Cast');
  await expect(result(page)).toContainText('Grey wolf is spared');
  await expect(tile(page, 'Ghoul')).toContainText('16 of 18 HP');

  await phone.tap('Add a card');
  await field(page, 'Name').fill('War drums');
  await phone.tap(page.getByRole('radio', { name: 'Ritual' }));
  await phone.tap("More Allies' ATK");
  await phone.tap('Save');
  await phone.tap('Begin: War drums');
  await expectStats(phone, 'Grey wolf', 'ATK 5 · AC 2');
  await phone.tap('End turn');
  await phone.tap('Dismiss');
  await phone.tap('End: Dawn vigil');
  await expectStats(phone, 'Grey wolf', 'ATK 3 · AC 1');

  for (const target of [tile(page, 'Ghoul'), 'Edit']) await phone.tap(target);
  await field(page, 'Damage taken').fill('5000');
  await phone.tap('Save');
  await expect(page.getByRole('alert')).toContainText('Damage taken must be from 0 to 999');
  await field(page, 'Damage taken').fill('16');
  await phone.tap('Save');
  await phone.tap(tile(page, 'Ghoul'));
  await phone.doubleTap(startingWith(page, 'Hurt Ghoul'));
  for (const name of ['Close', 'Remove the fallen']) await phone.tap(name);
  await expect(card(page, 'Targets')).not.toContainText('Ghoul');
  const inPlay = (await stateOf(phone, 'havokk')).cards.filter(({ pile }) => pile === 'in_play');
  expect([await stored(phone, 'Ghoul'), inPlay.map(({ name }) => name)]).toEqual([undefined, ['War drums']]);
});
