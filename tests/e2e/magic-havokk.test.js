import { expect, test } from './harness/index.js';
import { card, createCaster, field, question, result, startingWith, storeSamples, tick } from './magic-table.js';

async function giveCheck(phone, who, total) {
  await expect(question(phone.page).getByRole('heading')).toContainText(`Spirit check of ${who}`);
  await question(phone.page).getByRole('textbox').fill(String(total));
  await phone.tap('OK');
}

test('a quick casting gives the tier and the bonus', async ({ phone, page }) => {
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
  await phone.tap('Dismiss');
  await phone.tap(startingWith(page, 'Spirit dice'));
  await field(page, 'Dice').fill('d4+30');
  await phone.tap('Save');
  await phone.tap('Roll the checks');
  await expect(result(page)).toContainText('Damage: +3 damage to one chosen target');
});

test('offline, a new Hero casts past an obstacle, with a reload between the checks', async ({ phone, page }) => {
  await phone.open('#/magic/havokk');
  await phone.goOffline();
  await createCaster(phone, 'havokk', 'Hero', 'Vex');
  await phone.tap('Add a foe');
  await field(page, 'HP').fill('12');
  await phone.tap('Save');
  await phone.tap('Add a card');
  await field(page, 'Name').fill('Bolt');
  await field(page, 'Damage').fill('4');
  await phone.tap(tick(page, 'Damage'));
  await phone.tap(page.getByRole('switch', { name: 'Needs line of sight' }));
  await phone.tap('Save');
  for (const square of ['A1', 'C3', 'B2']) await phone.tap(`${square} empty`);
  await expect(card(page, 'Line of sight')).toContainText('Foe 1: out of sight');

  await phone.tap(startingWith(page, 'Play Bolt'));
  await phone.tap('Cast');
  await expect(result(page)).toContainText('The card is not spent');
  await phone.tap('Dismiss');
  await phone.tap('B2 obstacle');
  await phone.tap('B1 empty');
  await phone.tap(startingWith(page, 'Play Bolt'));
  await phone.tap('Cast');
  await phone.tap('In sight');
  await giveCheck(phone, 'Vex', 35);
  await expect(question(page)).toContainText('Spirit check of Vex: 35');
  await phone.reload();
  await giveCheck(phone, 'Foe 1', 24);
  await expect(result(page)).toContainText('4 + 5 Damage mastery = 9');
  await expect(card(page, 'Foe 1')).toContainText('3 of 12 HP');
  await expect(card(page, 'Discard pile')).toContainText('Bolt');
  await phone.tap('Undo');
  await expect(card(page, 'Foe 1')).toContainText('12 of 12 HP');
  await expect(card(page, 'Hand')).toContainText('Bolt');
});

test('a favourite is cast again from the discard pile in two taps', async ({ phone, page }) => {
  await storeSamples(phone, 'havokk');
  await phone.open('#/magic/havokk');
  await phone.tap(page.getByRole('switch', { name: 'Cards only' }));
  for (let healed = 0; healed < 6; healed += 1) await phone.tap('Heal Ysolde');
  for (let casting = 0; casting < 2; casting += 1) {
    await phone.withinTaps(2, async () => {
      await phone.tap(startingWith(page, 'Play Searing ray'));
      await phone.tap('Cast');
      await expect(result(page)).toContainText(/Bog orc takes \d+ damage/);
    });
    await expect(card(page, 'Discard pile')).toContainText('Searing ray');
  }
});

test('Rituals stack and outlast the turn, and the turn’s boosts do not', async ({ phone, page }) => {
  await storeSamples(phone, 'havokk');
  await phone.open('#/magic/havokk');
  await phone.tap('Add a card');
  await field(page, 'Name').fill('War drums');
  await phone.tap(page.getByRole('radio', { name: 'Ritual' }));
  await phone.tap("More Allies' ATK");
  await phone.tap('Save');
  await phone.tap(startingWith(page, 'Play War drums'));
  await phone.tap('Begin the Ritual');
  await expect(card(page, 'Grey wolf')).toContainText('ATK 5 · AC 2');
  await phone.tap('End turn');
  await expect(card(page, 'Grey wolf')).toContainText('ATK 4 · AC 1');
  await expect(page.getByText('extra draw used')).toHaveCount(0);
  await phone.tap('Dismiss');
  await phone.tap('End: Dawn vigil');
  await expect(card(page, 'Grey wolf')).toContainText('ATK 3 · AC 1');
});

test('an area catches whoever is ticked, friends too unless friendly fire is off', async ({ phone, page }) => {
  await storeSamples(phone, 'havokk');
  await phone.open('#/magic/havokk');
  await phone.tap(page.getByRole('switch', { name: 'Friendly fire' }));
  await phone.tap('To hand: Withering cloud');
  await phone.tap(startingWith(page, 'Play Withering cloud'));
  await phone.tap(tick(page, 'Grey wolf'));
  await phone.tap(tick(page, 'Ghoul'));
  await phone.tap('Cast');
  await expect(result(page)).toContainText('Grey wolf is spared');
  await expect(card(page, 'Ghoul')).toContainText('16 of 18 HP');
});

test('Advantage comes back with the turn, and a card can be banished', async ({ phone, page }) => {
  await storeSamples(phone, 'havokk');
  await phone.open('#/magic/havokk');
  await phone.tap('To hand: Loaded fate');
  await phone.tap('End turn');
  await phone.tap(startingWith(page, 'Play Loaded fate'));
  await phone.tap(startingWith(page.getByRole('dialog'), 'Spirit dice'));
  await field(page, 'Dice').fill('');
  await phone.tap('Save');
  await phone.tap('Cast');
  await phone.tap('Mending rain');
  await giveCheck(phone, 'Ysolde', 20);
  await phone.tap(startingWith(page, 'Draw 3'));
  await phone.tap(startingWith(page, 'The opponent discards 1'));
  await phone.tap('Yes, heal the Hero');
  await expect(card(page, 'Ysolde')).toContainText('26 of 30 HP');
  await expect(page.getByText(/^extra \w+ used$/)).toHaveText(['extra draw used']);
  await expect(card(page, 'Banished')).toContainText('Loaded fate');
  await expect(card(page, 'Discard pile')).toContainText('Mending rain');
});

test('a foe is wounded by hand, and the fallen are removed in a tap', async ({ phone, page }) => {
  await storeSamples(phone, 'havokk');
  await phone.open('#/magic/havokk');
  await phone.tap(startingWith(page, 'Ghoul ATK'));
  await field(page, 'Damage taken').fill('5000');
  await phone.tap('Save');
  await expect(page.getByRole('alert')).toContainText('Damage taken must be from 0 to 999');
  await field(page, 'Damage taken').fill('17');
  await phone.tap('Save');
  await phone.tap('Hurt Ghoul');
  await phone.tap('Remove the fallen');
  await expect(card(page, 'Foes')).not.toContainText('Ghoul');
  await expect(card(page, 'Foes')).toContainText('Bog orc');
});
