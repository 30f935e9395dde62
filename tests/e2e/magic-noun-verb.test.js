import { expect, test } from './harness/index.js';
import { card, createCaster, field, question, result, startingWith, storeSamples, switchPhysicalDice, throwFudge, tick } from './magic-table.js';

test('a quick casting shows its exact odds', async ({ phone, page }) => {
  await phone.open('#/magic/noun-verb?noun=mediocre&verb=fair&power=fair&difficulty=good');
  await expect(card(page, 'Odds')).toContainText('Success 3.0%');
  await expect(card(page, 'Odds')).toContainText('Power lost 66.9%');
  await phone.tap('Add Verb');
  await phone.tap('Less Verb 2');
  await expect(page).toHaveURL(/verb=fair,mediocre&/);
  await expect(card(page, 'Odds')).toContainText('Success 1.4%');
  await expect(page.getByRole('img', { name: /^Power lost: Terrible / })).toBeVisible();
  await phone.tap('Cast');
  await phone.tap('Cancel the spell');
  await expect(result(page)).toContainText('The spell is cancelled.');
});

test('offline, a casting outlasts a reload at its pause, and lost Power recharges', async ({ phone, page }) => {
  await storeSamples(phone, 'caster');
  await switchPhysicalDice(phone);
  await phone.goOffline();
  await phone.open('#/magic/noun-verb');
  await phone.tap(startingWith(page, 'Cast Prince to frog'));
  await throwFudge(phone, 'Human (Mediocre) against Good', 3);
  await throwFudge(phone, 'Transform (Fair) against Good', 3);
  await expect(question(page)).toContainText('Both words hold, for +1 to Power');
  await phone.reload();
  await phone.tap('Go on');
  await throwFudge(phone, 'Power (Fair + 1 bonus) against Good', -3);
  await expect(result(page)).toContainText('Power failed by 3');
  await expect(card(page, 'Power')).toContainText('Day 2, 10:10');
  await expect(card(page, 'Power')).toContainText('Mediocre Good when full; a level back in 1 d');
  await phone.tap('Rest for 1 d');
  await expect(result(page)).toContainText('Power is back to Fair');
  await phone.tap('Undo');
  await expect(card(page, 'Power')).toContainText('Mediocre Good when full');
});

test('a spell is prepared, and released through a crystal', async ({ phone, page }) => {
  await storeSamples(phone, 'caster');
  await switchPhysicalDice(phone);
  await phone.open('#/magic/noun-verb');
  await phone.tap(tick(page, 'Fire'));
  await phone.tap(tick(page, 'Create'));
  await phone.tap(startingWith(page, 'Casting time'));
  await field(page, 'Casting time').fill('4000000');
  await phone.tap('OK');
  await expect(page.getByRole('alert')).toContainText('at most 365 days');
  await phone.tap('1 h');
  await phone.tap(startingWith(page, 'Prepare'));
  await throwFudge(phone, 'Fire (Great) against Fair', 0);
  await throwFudge(phone, 'Create (Good) against Fair', 0);
  await expect(card(page, 'Prepared')).toContainText('2 of 11');
  await expect(card(page, 'Power')).toContainText('Day 2, 11:00');
  await phone.tap('Dismiss');
  await phone.tap(page.getByRole('radio', { name: 'Smoky quartz' }));
  await phone.tap(startingWith(page, 'Release Create Fire'));
  await throwFudge(phone, 'Smoky quartz (Fair + 1 bonus) against Fair', -1);
  await expect(result(page)).toContainText('Create Fire works.');
  await expect(card(page, 'Crystals')).toContainText('Smoky quartz: Mediocre');
  await expect(card(page, 'Prepared')).toContainText('1 of 11');
});

test('a saved spell is cast again in two taps, the pause included', async ({ phone, page }) => {
  await storeSamples(phone, 'caster');
  await phone.open('#/magic/noun-verb');
  await phone.withinTaps(2, async () => {
    await phone.tap(startingWith(page, 'Cast Kindle'));
    await phone.tap('Go on');
    await expect(result(page)).toContainText(/Kindle (works|fails)/);
  });
});

test('a new caster with no Power learns words and casts through a crystal', async ({ phone, page }) => {
  await createCaster(phone, 'noun-verb', 'caster', 'Greyham');
  for (const [one, word] of [['a noun', 'Fire'], ['a verb', 'Destroy']]) {
    await phone.tap(page.getByRole('button', { name: `Learn ${one}` }).last());
    await phone.tap(word);
    await phone.tap('Save');
  }
  await phone.reload();
  await expect(card(page, 'Odds')).toContainText('Success 26.9%');
  await expect(card(page, 'Power and cost')).toContainText('4 gifts and 8 skill levels');
  await phone.tap(page.getByRole('switch', { name: 'Each word costs a gift' }));
  await page.getByRole('combobox', { name: 'Permanent Power' }).selectOption('Non-Existent');
  await expect(card(page, 'Power and cost')).toContainText('2 gifts and 6 skill levels');
  await expect(card(page, 'Cast a spell')).toContainText('needs a crystal');
  await phone.tap('Add a crystal');
  await phone.tap('More Levels spent');
  await phone.tap('Save');
  await phone.tap('Cast');
  await phone.tap('Go on');
  await expect(card(page, 'Crystals')).toContainText('Crystal 1: Poor');
});

test('the GM spends Power, shortens the Recharge period and drops a prepared spell', async ({ phone, page }) => {
  await storeSamples(phone, 'caster');
  await phone.open('#/magic/noun-verb');
  await phone.tap('Spend a level of Power');
  await expect(card(page, 'Power')).toContainText('Mediocre Good when full');
  await phone.tap(card(page, 'Prepared').getByRole('button', { name: 'More about Kindle' }));
  await phone.tap('Drop it uncast');
  await expect(card(page, 'Prepared')).toHaveCount(0);
  await phone.tap('Dismiss');
  await phone.tap(startingWith(page, 'Recharge period'));
  await phone.tap('1 h');
  await expect(card(page, 'Crystals')).toContainText('Smoky quartz: Great');
  await phone.tap(startingWith(page, 'Pass time from'));
  await phone.tap('8 h');
  await expect(card(page, 'Power')).toContainText('Good fully charged');
});
