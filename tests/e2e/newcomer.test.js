// Someone who knows neither the rules nor the app.
import { expect, test } from './harness/index.js';
import { answer, button, field, group, openSheet, party, result } from './sheet-steps.js';
import { statesOf } from './stored.js';

test.use({ phoneOptions: { viewport: { width: 360, height: 640 } } });

const WHOLLY = { ratio: 0.98 };
const link = ({ page }, name) => page.getByRole('link', { name, exact: true });

test('the opening screen leads to a sample evening, its first fight, and its removal', async ({ phone, page }) => {
  await phone.open();
  await expect(page.getByRole('heading', { name: 'Knavesack' })).toBeVisible();
  for (const way of [button(phone, 'Roll a knave'), link(phone, 'Join a table'), button(phone, 'Run a game'), page.getByText('the board game')]) {
    await expect(way).toBeInViewport(WHOLLY);
  }
  await phone.screenshot('opening');
  await phone.isAccessible();
  await phone.tap('Try a sample evening');
  await phone.screenshot('sample-told');
  await phone.tap('Dismiss');
  for (const shown of [link(phone, 'Doubts'), link(phone, 'At hand'), link(phone, 'Shards'), button(phone, 'Sleep: Ready')]) {
    await expect(shown).toBeInViewport(WHOLLY);
  }
  await phone.screenshot('sample-sheet');
  await phone.isAccessible();
  await phone.withinTaps(1, () => phone.tap('Switch to Fitch'));
  await expect(group(phone, 'Knave')).toContainText('Fitch');

  await phone.tap(link(phone, 'Referee'));
  await expect(button(phone, /^Fight these/)).toBeInViewport(WHOLLY);
  await phone.screenshot('sample-delve');
  await phone.tap(button(phone, /^Fight these/));
  await expect(group(phone, 'Foes')).toContainText('Giant rat');
  await phone.screenshot('sample-fight');

  await phone.tap(link(phone, 'Sheet'));
  await phone.withinTaps(1, () => phone.tap('Remove the sample'));
  await expect(button(phone, 'Roll a knave')).toBeVisible();
  expect([await statesOf(phone, 'campaign'), await statesOf(phone, 'place')]).toEqual([[], []]);
});

test('Run a game sets the table, and the next launch opens where this one ended', async ({ phone, page }) => {
  await phone.open();
  await phone.tap('Run a game');
  await phone.screenshot('run-a-game');
  for (const name of [/^Physical dice/, /^Wanderers/, /^Players roll/]) await phone.tap(page.getByRole('switch', { name }));
  await phone.tap('Begin');
  await expect(field(phone, 'Key')).toBeVisible();
  const [[campaign], [settings]] = [await statesOf(phone, 'campaign'), await statesOf(phone, 'settings')];
  expect([settings.physical_dice, campaign.delve.wandering.on, campaign.rules.players_roll_defense]).toEqual([true, true, true]);
  await phone.open('#/settings');
  await page.goto('about:blank');
  await phone.open();
  await expect(page).toHaveURL(/#\/delve$/);
});

test('a first doubt is explained once, a term opens its meaning, and a 20 has its seal', async ({ phone, page }) => {
  await openSheet(phone, { physicalDice: true });
  const face = async (doubt, ...dice) => {
    await phone.tap(button(phone, doubt));
    await phone.tap(button(phone, /^Only the doubt/));
    await answer(phone, ...dice);
  };
  await face(/^Slinking/, 20);
  await expect(result(phone).getByText('Each doubt calls for a save')).toBeInViewport(WHOLLY);
  await expect(result(phone).getByRole('img', { name: 'A natural 20' })).toBeVisible();
  await phone.screenshot('moment');
  await phone.isAccessible();
  await phone.tap(result(phone).getByRole('link', { name: 'box', exact: true }));
  await expect(page.getByRole('dialog', { name: 'Box' })).toContainText('Each doubt has two');
  await phone.screenshot('term');
  await phone.tap('Close');
  await expect(result(phone)).toContainText('Sneaking goes ahead');
  await phone.reload();
  await face(/^Daring/, 19, 19);
  await expect(result(phone)).toContainText('The feat goes ahead');
  await expect(result(phone)).not.toContainText('Each doubt calls');
  expect((await party(phone))[0].doubts[3].faced_today).toBe(true);
});

test('How to play is reached from the header and the search, and a term has an address', async ({ phone, page }) => {
  await phone.open('#/dice');
  await phone.tap('Help and settings');
  await phone.tap(link(phone, 'How to play'));
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['For a player', 'For the referee', 'Several phones']);
  await phone.screenshot('help');
  await phone.isAccessible();
  await phone.open('#/tables?q=shield');
  await phone.screenshot('search');
  await phone.tap(link(phone, 'How to play'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play');
  await phone.open('#/help?term=shard');
  await expect(page.getByRole('dialog', { name: 'Shard' })).toContainText('holds one spell');
});

test('among forty foes, the weapons stay in view', async ({ phone }) => {
  await openSheet(phone);
  await phone.open('#/fight');
  await field(phone, 'Stat line').fill('40 Goblins: AC 12, HD 1, Att 1 × spear (1d6), ML 7');
  await phone.tap('Add foe');
  await phone.tap(button(phone, /^Attack: Sorrel/));
  await expect(button(phone, /^Sword/)).toBeInViewport(WHOLLY);
  await phone.screenshot('attack-many');
});
