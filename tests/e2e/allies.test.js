import { expect, test } from './harness/index.js';
import { button, closePanel, field, group, result, storeParty } from './party-steps.js';
import { stateOf } from './stored.js';

test.use({ phoneOptions: { viewport: { width: 360, height: 640 } } });

const hp = (groups) => groups.flatMap(({ foes }) => foes.map((foe) => foe.hp));

test('hirelings and a charmed foe fight as allies, and one blast strikes both sides', async ({ phone, page }) => {
  await storeParty(phone, ['Ada', 'Bo']);
  await phone.open('#/party');
  await phone.tap('Hireling');
  await field(phone, 'Name').fill('Wat');
  await field(phone, 'Maximum HP').fill('9');
  await phone.tap('Hire');
  await phone.tap('Mount or chest');
  await field(phone, 'Name').fill('Mule');
  await phone.tap('Add');
  await phone.screenshot('allies-party');
  await phone.open('#/fight');
  await field(phone, 'Stat line').fill('3 Ogres: AC 13, HD 10');
  await phone.tap('Add foe');
  await phone.tap(button(phone, /^Ogre 3: HP 40/));
  await phone.tap('Change sides');
  for (const words of ['Wat', 'Mule', 'Ogre 3']) await expect(group(phone, 'Allies')).toContainText(words);
  await phone.tap('Dismiss');
  await group(phone, 'Allies').scrollIntoViewIfNeeded();
  await phone.screenshot('allies');
  await phone.isAccessible();

  await phone.withinTaps(2, async () => {
    await phone.tap('All attack: Allies');
    await phone.screenshot('allies-attack');
    await phone.tap(button(phone, /^Roll 2 blows/));
  });
  const dealt = Number((await result(phone).innerText()).match(/for (\d+) damage/)?.[1] ?? 0);
  const ogres = hp((await stateOf(phone)).fight.groups);
  expect(ogres[0] + ogres[1]).toBe(80 - dealt);
  await expect(page.getByRole('checkbox', { name: 'Wat: acted' })).toBeChecked();

  await phone.tap(button(phone, /^Ogres Armor/));
  await phone.tap('All save');
  await phone.tap('Wat: 9/9 HP');
  await field(phone, 'Damage').fill('4');
  await phone.screenshot('saves');
  await phone.isAccessible();
  await phone.tap('Roll for 3');
  await expect(result(phone)).toContainText('the save');
  await phone.screenshot('saves-result');
  const after = await stateOf(phone);
  const [wat] = hp(after.fights.allies);
  for (const lost of [9 - wat, ...hp(after.fight.groups).map((left, at) => ogres[at] - left)]) expect([2, 4]).toContain(lost);

  await phone.open('#/party');
  await expect(button(phone, new RegExp(`^Wat HP ${wat}/9`))).toBeVisible();
  await phone.withinTaps(2, async () => {
    await phone.tap('All save');
    await phone.screenshot('saves-party');
    await phone.tap('Roll for 4');
  });
  await expect(result(phone)).toContainText(/(of 4 fail|All 4 pass) the save/);
});

test('a player whose knave dies is back in play, and known to the referee, in six taps', async ({ phone, page, newPhone }) => {
  const referee = await newPhone();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const handOver = async () => {
    await phone.tap('Copy as text');
    await referee.open('#/receive');
    await field(referee, 'Code').fill(await page.evaluate(() => navigator.clipboard.readText()));
    await referee.tap('Accept');
    await closePanel(phone);
  };
  await storeParty(phone, ['Ada']);
  await phone.open('#/party');
  await phone.tap('Hireling');
  await field(phone, 'Name').fill('Wat');
  await phone.tap('Hire');
  await phone.tap('Show my knave');
  await handOver();

  await phone.open('#/sheet');
  await phone.tap(button(phone, /^Take a hit/));
  await phone.tap('9 damage');
  await expect(button(phone, /^Take over Wat/)).toBeVisible();
  await phone.screenshot('death');
  await phone.isAccessible();
  await field(phone, 'Epitaph').fill('She went first');
  await phone.withinTaps(6, async () => {
    await phone.tap(page.getByRole('radio', { name: 'The grave' }));
    await phone.tap(button(phone, /^Roll a new knave/));
    await phone.screenshot('death-heir');
    await phone.tap(page.getByRole('checkbox', { name: 'Wounding 1', exact: true }));
    await phone.tap(page.getByRole('checkbox', { name: 'Daring 1', exact: true }));
    await phone.tap('Done');
    await phone.screenshot('death-done');
    await phone.tap(button(phone, /^Show my knave/));
  });
  await handOver();
  await expect(button(phone, /^Show my knave/)).toHaveCount(0);
  const [mine, theirs] = [await stateOf(phone), await stateOf(referee)];
  expect(theirs.party.map(({ id }) => id)).toEqual([mine.party[0].id]);
  expect(theirs.graveyard.map(({ character, epitaph }) => [character.name, epitaph])).toEqual([['Ada', 'She went first']]);
  expect(mine.graveyard[0].character.items).toHaveLength(4);
});
