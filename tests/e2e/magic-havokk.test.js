import { expect, test } from './harness/index.js';
import {
  card, createCaster, field, inResult, question, result, startingWith, storeSample, switchPhysicalDice, tick,
} from './magic-table.js';

/** @param {import('./harness/phone.js').Phone} phone @param {string} who @param {number} total */
async function giveCheck(phone, who, total) {
  await expect(question(phone.page).getByRole('heading')).toContainText(`Spirit check of ${who}`);
  await question(phone.page).getByRole('textbox').fill(String(total));
  await phone.tap('OK');
}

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
  await phone.tap('Add a foe');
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
  await expect(card(page, 'Foe 1')).toContainText('3 of 12 HP');
  await expect(card(page, 'Discard pile')).toContainText('Bolt');
  await phone.tap(inResult(page, 'Undo'));
  await expect(card(page, 'Foe 1')).toContainText('12 of 12 HP');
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
    await expect(card(page, 'Fen lurker')).toContainText(`${left} of 24 HP`);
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
  await expect(card(page, 'Hound')).toContainText('+2 AC for 2 turns');
});

test('an old Hero’s cards, Rituals and foes are edited and played', async ({ phone, page }) => {
  await storeSample(phone, 'havokk');
  await phone.open('#/magic/havokk');
  await phone.tap('More about Withering cloud');
  await phone.tap('Edit');
  await phone.tap(page.getByRole('radio', { name: 'Spell' }));
  await phone.tap('Save');
  await expect(card(page, 'Discard pile')).toContainText('3-unit area');
  await phone.tap(page.getByRole('switch', { name: 'Friendly fire' }));
  await phone.tap(startingWith(card(page, 'Discard pile'), 'Withering cloud'));
  await phone.tap(tick(page, 'Grey wolf'));
  await phone.tap(tick(page, 'Ghoul'));
  await phone.tap('Cast');
  await expect(result(page)).toContainText('Grey wolf is spared');
  await expect(card(page, 'Ghoul')).toContainText('16 of 18 HP');

  await phone.tap('Add a card');
  await field(page, 'Name').fill('War drums');
  await phone.tap(page.getByRole('radio', { name: 'Ritual' }));
  await phone.tap("More Allies' ATK");
  await phone.tap('Save');
  await phone.tap('Begin: War drums');
  await expect(card(page, 'Grey wolf')).toContainText('ATK 5 · AC 2');
  await phone.tap('End turn');
  await phone.tap('Dismiss');
  await phone.tap('End: Dawn vigil');
  await expect(card(page, 'Grey wolf')).toContainText('ATK 3 · AC 1');
  await phone.tap('Dismiss');

  await phone.tap(startingWith(page, 'Ghoul ATK'));
  await field(page, 'Damage taken').fill('5000');
  await phone.tap('Save');
  await expect(page.getByRole('alert')).toContainText('Damage taken must be from 0 to 999');
  await field(page, 'Damage taken').fill('17');
  await phone.tap('Save');
  await phone.tap('Hurt Ghoul');
  await phone.tap('Remove the fallen');
  await expect(card(page, 'Foes')).not.toContainText('Ghoul');
});
