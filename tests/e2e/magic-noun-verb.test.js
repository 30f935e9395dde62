import { expect, test } from './harness/index.js';
import { card, question, result, startingWith, storeSamples, switchPhysicalDice, throwFudge, tick } from './magic-table.js';

test('a quick casting shows its exact odds', async ({ phone, page }) => {
  await phone.open('#/magic/noun-verb?noun=mediocre&verb=fair&power=fair&difficulty=good');
  await expect(card(page, 'Odds')).toContainText('Success 3.0%');
  await expect(card(page, 'Odds')).toContainText('Power lost 66.9%');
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
  await expect(question(page)).toContainText('Both words hold');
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
  await page.getByRole('textbox', { name: 'Casting time' }).fill('4000000');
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
