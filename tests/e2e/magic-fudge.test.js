import { expect, test } from './harness/index.js';
import {
  card, createCaster, field, inResult, question, result, startingWith, storeSample, switchPhysicalDice, throwFudge, tick,
} from './magic-table.js';
import { stateOf } from './stored.js';

test('offline, a new wizard corrects a skill’s name, and gambles a success away across a reload', async ({ phone, page }) => {
  await switchPhysicalDice(phone);
  await phone.goOffline();
  await createCaster(phone, 'means-ends', 'wizard', 'Mira');
  const composer = card(page, 'Cast a spell');
  await phone.tap(composer.getByRole('button', { name: 'Learn a Means' }));
  await expect(startingWith(page, 'Mimesis')).toContainText('likeness');
  await phone.isAccessible();
  await phone.tap(startingWith(page, 'Song'));
  await phone.tap('Save');
  await phone.tap(composer.getByRole('button', { name: 'Learn an End' }));
  await expect(card(page, 'Processes')).toContainText('Healing');
  await field(page, 'Name').fill('Stroms');
  await phone.tap('Save');
  await phone.tap(startingWith(page, 'Stroms'));
  await field(page, 'Name').fill('Storms');
  await phone.tap('Save');
  await expect(tick(page, 'Storms Fair')).toBeChecked();
  await expect(card(page, 'Ability and cost')).toContainText('2 gifts and 6 skill levels');
  await phone.tap('Untrained Ends');
  await field(page, 'Name').fill('Weasels');
  await phone.tap('Use it');
  await phone.tap('Save as favourite');
  await phone.tap('Save');

  await phone.tap(startingWith(page, 'Cast Storms and Weasels'));
  await throwFudge(phone, 'Song (Fair) against Fair', 0);
  await throwFudge(phone, 'Storms (Fair) against Fair', 2);
  await expect(question(page)).toContainText('a fine success');
  await phone.reload();
  await phone.tap('Gamble on Weasels (6% to succeed)');
  await throwFudge(phone, 'Weasels (Terrible) against Fair', -2);
  await expect(result(page)).toContainText('a disastrous mishap');
  await expect(result(page)).toContainText('within Storms or Weasels');
  await phone.tap('Log');
  await expect(page.getByRole('dialog', { name: 'Log' })).toContainText('a disastrous mishap');
  const { book } = await stateOf(phone, 'wizard');
  expect(book.skills.filter(({ level }) => level !== null).map(({ name }) => name)).toEqual(['Song', 'Storms']);
  expect(book.favourites).toHaveLength(1);
});

test('a favourite is changed, loses a skill with a warning, and obeys Magic Ability', async ({ phone, page }) => {
  await storeSample(phone, 'wizard');
  await phone.open('#/magic/means-ends');
  for (const target of ['More about Call the squall', startingWith(page, 'Change it'), 'Save changes']) await phone.tap(target);
  await field(page, 'Name').fill('Left unsaved');
  await phone.tap('Close');
  await phone.tap('More about Weasel steed');
  await phone.tap(startingWith(page, 'Change it'));
  await phone.tap('More Difficulty');
  await phone.tap('Save changes');
  await expect(field(page, 'Name')).toHaveValue('Weasel steed');
  await field(page, 'Name').fill('call the squall');
  await phone.tap('Save');
  await expect(page.getByRole('alert')).toContainText('already listed');
  await field(page, 'Name').fill('Weasel coach');
  await phone.tap('Save');
  await expect(card(page, 'Favourites')).toContainText('Weasel coach Superb');

  await phone.tap(startingWith(page, 'Weasels'));
  await expect(page.getByRole('dialog')).toContainText('untrained (Poor) in Weasel coach');
  await phone.tap('Forget');
  await expect(card(page, 'Favourites')).toContainText('Weasels is untrained');
  await phone.tap(inResult(page, 'Undo'));
  await expect(card(page, 'Favourites')).not.toContainText('Weasels is untrained');

  await page.getByRole('combobox', { name: 'Ability' }).selectOption({ label: 'No Magic Ability' });
  await expect(card(page, 'Ability and cost')).toContainText('Cost: 30 skill levels');
  await expect(card(page, 'Favourites')).toContainText('Dance is untrained, and so Non-Existent');
  const { ability, book } = await stateOf(phone, 'wizard');
  expect(ability).toBe('none');
  expect(book.favourites.map(({ name }) => name).sort()).toEqual(['Call the squall', 'Weasel coach']);
});

test('the crystal and the spell being put together outlast a restart, and a spell is prepared', async ({ phone, page }) => {
  await storeSample(phone, 'caster');
  await phone.open('#/magic/noun-verb');
  await phone.tap(page.getByRole('radio', { name: 'Smoky quartz' }));
  await phone.tap(tick(page, 'Fire'));
  await phone.tap(tick(page, 'Create'));
  await phone.tap('Less Difficulty');
  await phone.tap(startingWith(page, 'Casting time'));
  await field(page, 'Casting time').fill('4000000');
  await phone.tap('OK');
  await expect(page.getByRole('alert')).toContainText('at most 365 days');
  await phone.tap('1 h');
  await switchPhysicalDice(phone);
  await phone.reload();
  await phone.open('#/magic/noun-verb');

  await phone.tap(startingWith(page, 'Prepare'));
  await throwFudge(phone, 'Fire (Great) against Mediocre', 0);
  await throwFudge(phone, 'Create (Good) against Mediocre', 0);
  await expect(card(page, 'Prepared')).toContainText('2 of 11');
  await expect(card(page, 'Power')).toContainText('Day 2, 11:00');
  await phone.tap(startingWith(page, 'Release Create Fire'));
  await throwFudge(phone, 'Smoky quartz (Fair + 2 bonus) against Mediocre', -1);
  await expect(result(page)).toContainText('Create Fire works.');
  await expect(card(page, 'Crystals')).toContainText('Smoky quartz: Mediocre');
  await expect(card(page, 'Prepared')).toContainText('1 of 11');
  const { prepared, crystals, chosen_crystal: chosen } = await stateOf(phone, 'caster');
  expect([prepared.length, crystals.find(({ id }) => id === chosen).name]).toEqual([1, 'Smoky quartz']);
});

test('Power recharges by the caster’s own clock, or by the table’s', async ({ phone, page }) => {
  await createCaster(phone, 'noun-verb', 'caster', 'Greyham');
  const power = card(page, 'Power');
  await phone.tap(startingWith(page, 'Pass time from'));
  await phone.tap(page.getByRole('radio', { name: 'minutes' }));
  await field(page, 'Time').fill(String(50 + 23 * 60));
  await phone.tap('OK');
  await expect(power).toContainText('Day 2, 05:50');
  await phone.tap('Spend a level of Power');
  await phone.tap('Rest for 1 d');
  await expect(result(page)).toContainText('Power is back to Fair');
  await phone.tap(inResult(page, 'Undo'));
  await phone.tap('Dismiss');

  await phone.tap(startingWith(page, 'Recharge period'));
  await expect(page.getByRole('button', { name: '10 s' })).toHaveCount(0);
  await phone.tap('10 min');
  await phone.tap(page.getByRole('switch', { name: "Follow the table's clock" }));
  await expect(power).toContainText('Mediocre Fair when full; a level back in 10 min');
  await phone.open('#/party');
  await phone.tap('+ Turn');
  await phone.open('#/magic/noun-verb');
  await expect(power).toContainText('Table: Day 1, 06:10');
  await expect(power).toContainText('Fair fully charged');

  await phone.tap('Add a crystal');
  await phone.tap('More Levels spent');
  await phone.tap('Save');
  await page.getByRole('combobox', { name: 'Permanent Power' }).selectOption({ label: 'Non-Existent' });
  await expect(page.getByRole('radio', { name: 'Crystal 1: Mediocre' })).toBeChecked();
  expect(await stateOf(phone, 'caster')).toMatchObject({
    power: null, recharge_period: 600, crystals: [{ power: { lost: 1 } }],
  });
});
