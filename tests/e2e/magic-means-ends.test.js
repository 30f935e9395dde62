import { expect, test } from './harness/index.js';
import { card, createCaster, field, question, result, startingWith, storeSamples, switchPhysicalDice, throwFudge, tick } from './magic-table.js';

test('a quick casting shows its exact odds, and follows each change', async ({ phone, page }) => {
  await phone.open('#/magic/means-ends?means=good,fair&ends=fair&difficulty=good');
  await expect(card(page, 'Odds')).toContainText('Success 29.2%');
  await expect(page.getByRole('img', { name: /^Success: Terrible .* Good 29\.2%/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Mishap: .* Good 47\.1%/ })).toBeVisible();
  await phone.tap('Remove Means 2');
  await phone.tap('More End');
  await expect(card(page, 'Odds')).toContainText('Success 38.1%');
  await expect(page).toHaveURL(/means=good&ends=good&difficulty=good$/);
  await phone.tap('Cast');
  await expect(result(page).getByRole('img', { name: /^Dice: ((plus|minus|blank)(, )?){4}$/ }).first()).toBeVisible();
});

test('offline, a new wizard gambles a success away across a reload', async ({ phone, page }) => {
  await switchPhysicalDice(phone);
  await phone.goOffline();
  await createCaster(phone, 'means-ends', 'wizard', 'Mira');
  for (const [area, one, name] of [['Means', 'a Means', 'Song'], ['Ends', 'an End', 'Storms']]) {
    await phone.tap(card(card(page, 'Cast a spell'), area).getByRole('button', { name: `Learn ${one}` }));
    await phone.tap(name);
    await phone.tap('Save');
    await expect(tick(page, name)).toBeChecked();
  }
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
  await expect(page.getByRole('dialog', { name: 'Log' })).toContainText('Fair + 2 = Great, against Fair');
});

test('a saved spell is cast again in one tap', async ({ phone, page }) => {
  await storeSamples(phone, 'wizard');
  await phone.open('#/magic/means-ends');
  await phone.withinTaps(1, async () => {
    await phone.tap(startingWith(page, 'Cast Call the squall'));
    await expect(result(page)).toContainText(/Call the squall( works| goes astray|: nothing happens)/);
  });
});

test('a favourite is changed, and its removal undone', async ({ phone, page }) => {
  await storeSamples(phone, 'wizard');
  await phone.open('#/magic/means-ends');
  await phone.tap('More about Weasel steed');
  await phone.tap(page.getByRole('dialog').getByRole('button', { name: 'More Difficulty' }));
  await phone.tap('Save changes');
  await field(page, 'Name').fill('call the squall');
  await phone.tap('Save');
  await expect(page.getByRole('alert')).toContainText('already listed');
  await field(page, 'Name').fill('Weasel coach');
  await phone.tap('Save');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await phone.tap('More about Weasel coach');
  await phone.tap('Remove from favourites');
  await expect(card(page, 'Favourites')).not.toContainText('Weasel');
  await phone.tap('Undo');
  await expect(card(page, 'Favourites')).toContainText('Weasel coach Superb');
});

test('each variant of Magic Ability sets the cost and who may cast', async ({ phone, page }) => {
  await storeSamples(phone, 'wizard');
  await phone.open('#/magic/means-ends');
  const sheet = card(page, 'Ability and cost');
  await expect(sheet).toContainText('4 gifts and 18 skill levels');
  await phone.tap(startingWith(page, 'Magic Words'));
  await phone.tap('More Level');
  await phone.tap('Save');
  await expect(sheet).toContainText('More than one skill is Superb');
  await page.getByRole('combobox', { name: 'Ability' }).selectOption('No Magic Ability');
  await expect(sheet).toContainText('Cost: 31 skill levels');
  await expect(card(page, 'Favourites')).toContainText('Dance is Non-Existent');
  await phone.tap(page.getByRole('switch', { name: 'Anyone may learn magic' }));
  await phone.tap(startingWith(page, 'Cast Weasel steed'));
  await expect(result(page)).toContainText('Without Magic Ability there is no magic');
});
