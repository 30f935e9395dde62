import {
  answer, button, card, closePanel, field, panel, paste, result, rollKnave, shop, turnOnHouseRules, usePhysicalDice,
} from './sheet-steps.js';
import { expect, test } from './harness/index.js';

const IMP = 'Bog imp AC 6 [13], HD 1–1 (3hp), Att 1 × spear (1d6 or by weapon), THAC0 19 [0], ML 7 (9 with chief)';

async function adaWith(phone, ...wares) {
  await turnOnHouseRules(phone, /^Start with 3d6×20 copper/, /^Reroll starting HP/);
  await rollKnave(phone, 'Wounding', 'Ada');
  await shop(phone, 'Ada', ...wares);
}

test('a referee runs foes with no character', async ({ phone, page }) => {
  await paste(phone, 'A very large cat');
  await expect(page.getByRole('alert')).toContainText('no AC or HD');
  await expect(field(phone, 'Stat line')).toHaveAttribute('aria-invalid', 'true');
  await expect(card(phone, 'No fight yet')).toBeVisible();

  await paste(phone, IMP);
  for (const number of ['Armor 13', 'HP 3', 'Morale 7']) await expect(card(phone, 'Bog imp')).toContainText(number);
  await phone.tap('It attacks: Bog imp');
  await phone.tap('Someone not on this phone');
  await expect(result(phone)).toContainText(/Bog imp (hits|misses|lands)/);
  await phone.tap('Wound: Bog imp');
  await phone.tap('2 damage');
  await expect(button(phone, /^Check morale/)).toContainText('a lone foe');
  await phone.withinTaps(1, () => phone.tap('Undo'));
  await phone.reload();
  await expect(card(phone, 'Bog imp')).toContainText('HP 3');
});

test('a foe is made from a few numbers, and changed', async ({ phone, page }) => {
  await phone.open('#/fight');
  await phone.tap('Enter numbers');
  await field(phone, 'Hit dice').fill('99999');
  await phone.tap('Add');
  await expect(page.getByRole('alert')).toContainText('Hit dice must be from 0 to 50');
  await field(phone, 'Hit dice').fill('3');
  await phone.tap('Add');
  await expect(card(phone, 'Foe')).toContainText('HP 12');
  await phone.tap(button(phone, /^More about Foe/));
  await phone.tap('Edit');
  await field(phone, 'Damage').fill('2-8');
  await phone.tap('Save');
  await expect(card(phone, 'Foe')).toContainText('Attack +3 2d4');
});

test('a fight keeps to its tap counts', async ({ phone, page }) => {
  await adaWith(phone, 'Sword', 'Shield', 'Rations');
  await paste(phone, 'Ogre AC 14 HD 9');
  await phone.tap('Roll initiative');
  await phone.withinTaps(2, () => phone.tap('Next round'));
  await expect(page.getByRole('group', { name: /^Round 2/ })).toBeVisible();
  await phone.withinTaps(2, async () => {
    await phone.tap('Attack it: Ogre');
    await phone.tap(button(phone, /^Ada: Sword/));
  });
  await expect(result(phone)).toContainText(/\+ STR \d/);
  await phone.withinTaps(3, async () => {
    await phone.tap('Take a hit: Ada');
    await phone.tap('6 damage');
    await phone.tap('Splinter the shield');
  });
  await expect(result(phone)).toContainText('6 damage is ignored');
  await phone.tap('End fight');
  await phone.open('#/party');
  await phone.withinTaps(2, async () => {
    await phone.tap('Rest');
    await phone.tap(button(phone, /^Camp Each/));
  });
  await expect(result(phone)).toContainText('Day 2, 06:00');
});

test('a lone player defends, tries a stunt, dies and is remembered', async ({ phone }) => {
  await usePhysicalDice(phone);
  await adaWith(phone, 'Dagger');
  await phone.open('#/fight');
  await phone.tap('Stunt: Ada');
  await phone.tap('A foe that is not entered');
  await answer(phone, 'OK', 19, 19, 19);
  await expect(result(phone)).toContainText('The stunt works');
  await phone.tap('Defend: Ada');
  await phone.tap(button(phone, /^Roll defense/));
  await answer(phone, 2);
  await field(phone, 'Number').fill('20');
  await phone.tap('OK');
  await expect(result(phone)).toContainText('Ada is dead');

  await phone.open('#/party');
  await phone.tap('Lay to rest');
  await field(phone, 'Epitaph').fill('<b>She went first</b>');
  await phone.tap(panel(phone, 'Farewell to Ada').getByRole('button', { name: 'Lay to rest' }));
  await phone.tap(button(phone, /^Graveyard/));
  await expect(card(phone, 'Ada')).toContainText('<b>She went first</b>');
  await phone.tap('Bring back');
  await closePanel(phone);
  await expect(card(phone, 'Ada')).toContainText('HP 1 of');
});

test('the shop haggles, repairs and buys back, and a torch burns down', async ({ phone, page }) => {
  await usePhysicalDice(phone);
  await adaWith(phone, 'Sword', 'Torch');
  await paste(phone, IMP);
  await phone.tap('Attack it: Bog imp');
  await phone.tap(button(phone, /^Ada: Sword/));
  await answer(phone, 1);
  await phone.tap('End fight');

  await phone.open('#/party');
  await phone.tap('Shop');
  await field(phone, 'Find').fill('rope');
  await phone.tap(button(phone, /^Rope/));
  await field(phone, 'Price').fill('-5');
  await phone.tap(panel(phone, 'Rope (50 ft)').getByRole('button', { name: 'Buy' }));
  await expect(field(phone, 'Price')).toHaveAttribute('aria-invalid', 'true');
  await closePanel(phone);
  await phone.tap(page.getByRole('radio', { name: 'Repair' }));
  await phone.tap('Repair 1 c: Sword');
  await expect(result(phone)).toContainText('repaired to quality 3 for 1 copper');
  await phone.tap(page.getByRole('radio', { name: 'Sell' }));
  await phone.tap('Sell Sword for 5 c');
  await expect(result(phone)).toContainText('Ada sells Sword');
  await closePanel(phone);

  await phone.tap(page.getByRole('switch', { name: /^Torch/ }));
  await phone.tap(button(phone, /^Game clock/));
  await phone.tap(button(phone, /^Hour/));
  await expect(result(phone)).toContainText('Torch burns out');
});

test('each campaign has its own party, house rules and spells', async ({ phone, page }) => {
  await adaWith(phone);
  await phone.tap('More about Ada');
  await phone.tap(button(phone, /^Hire a henchman/));
  await expect(page.getByText('Henchman of Ada')).toBeVisible();
  await phone.tap(button(phone, /^Own spells/));
  await phone.tap('New spell');
  await field(phone, 'Spell').fill('Boil Kettle');
  await phone.tap('Save');
  await expect(button(phone, /^Boil Kettle/)).toBeVisible();
  await closePanel(phone);
  await phone.tap(button(phone, /^House rules/));
  await expect(card(phone, 'Clashes')).toContainText('our ruling');
  await phone.tap(page.getByRole('switch', { name: 'Fire against Water' }));
  await phone.tap('Rename the doubts');
  await field(phone, 'Name of Daring').fill('');
  await phone.tap('Save');
  await expect(field(phone, 'Name of Daring')).toHaveAttribute('aria-invalid', 'true');
  await field(phone, 'Name of Daring').fill('Leaping');
  await phone.tap('Save');
  await closePanel(phone);
  await expect(card(phone, 'Ada')).toContainText('Leaping');

  await phone.tap(button(phone, /^Campaigns/));
  await phone.tap('New campaign');
  await field(phone, 'Campaign name').fill('Thursdays');
  await phone.tap('Start');
  await phone.reload();
  await expect(card(phone, 'Thursdays')).toContainText('0 spells');
  await expect(card(phone, 'Ada')).toHaveCount(0);
  await phone.tap(button(phone, /^House rules/));
  await expect(page.getByRole('switch', { name: 'Fire against Water' })).toBeChecked();
  await closePanel(phone);

  await phone.tap(button(phone, /^Campaigns/));
  await phone.tap(page.getByRole('radio', { name: /^Our campaign/ }));
  await closePanel(phone);
  await expect(card(phone, 'Our campaign')).toContainText('1 spell');
  await phone.tap(button(phone, /^House rules/));
  await expect(page.getByRole('switch', { name: 'Fire against Water' })).not.toBeChecked();
});
