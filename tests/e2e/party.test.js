import { expect, test } from './harness/index.js';
import { button, closePanel, field, group, result, storeParty } from './party-steps.js';
import { stateOf } from './stored.js';

test('six knaves fit one screen, and time, XP and levels keep to their taps', async ({ phone }) => {
  const names = ['Ada Mudlark', 'Bram Ninefingers', 'Cecily Gallowglass', 'Denzil', 'Edda Sloe', 'Fitch'];
  await storeParty(phone, names, ({ party }) => party.forEach((knave, at) => {
    knave.hp = 8 - at;
    knave.conditions = [{ id: `00000000000009a${at}`, name: 'Paranoia', text: '', effect: 'reminder', timer: { left: 1800, length: 1800 } }];
    knave.items[1].kind.light.lit = at === 0;
  }));
  await phone.open('#/party');
  for (const shown of [...names.map((name) => group(phone, name)), button(phone, /^Lights/), button(phone, /^Loot/)]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }
  await expect(group(phone, 'Ada Mudlark')).toContainText(/HP 8\/8.*Armor 12.*Slots 6\/13.*1 h.*Paranoia/);
  await phone.screenshot('party');
  await phone.page.setViewportSize({ width: 320, height: 640 });
  await phone.screenshot('party-narrow');
  await phone.isAccessible();

  await phone.withinTaps(1, () => phone.tap('+ Turn'));
  await expect(button(phone, 'Game clock: Day 1, 06:10 50 min of light')).toBeVisible();
  await phone.withinTaps(2, async () => {
    await phone.tap(button(phone, /^Game clock/));
    await phone.tap(button(phone, /^Hour/));
  });
  await expect(result(phone)).toContainText('Torch burns out');
  await phone.screenshot('clock');
  await closePanel(phone);
  await phone.withinTaps(2, async () => {
    await phone.tap(button(phone, /^Game clock/));
    await phone.tap(button(phone, /^Night/));
  });
  await expect(button(phone, 'Game clock: Day 2, 06:00')).toBeVisible();

  await phone.tap('Give XP');
  await phone.tap(button(phone, /^100 XP/));
  await expect(group(phone, 'Fitch')).toContainText('XP 100');
  await phone.tap('Give XP');
  await field(phone, 'XP').fill('900');
  await phone.tap('Give');
  await phone.tap('Level up: Ada Mudlark');
  for (const ability of [/^Strength/, /^Constitution/, /^Wisdom/]) await phone.tap(button(phone, ability));
  await phone.reload();
  await expect(group(phone, 'Ada Mudlark')).toContainText('/14');
});

test('the shop stands still under quick taps, haggles, repairs, and delivers a donkey', async ({ phone, page }) => {
  await storeParty(phone, ['Ada'], ({ party }) => { party[0].purse.gold = 5; });
  await phone.open('#/party');
  await phone.tap('Shop');
  const [shop, receipt] = [page.getByRole('dialog', { name: 'Shop' }), page.getByRole('status', { name: 'Receipt' })];
  await field(phone, 'Find').fill('rope');
  const price = button(phone, /^Buy Rope/);
  const before = await price.boundingBox();
  await phone.doubleTap(price);
  await expect(shop).toContainText('Purse 480 c');
  expect(await price.boundingBox()).toEqual(before);
  await phone.tap(button(phone, /^Rope/));
  await field(phone, 'Price').fill('-5');
  await phone.tap('Buy');
  await expect(field(phone, 'Price')).toHaveAttribute('aria-invalid', 'true');
  await closePanel(phone);
  await field(phone, 'Find').fill('donkey');
  await phone.tap(button(phone, /^Buy Donkey/));

  await phone.tap(page.getByRole('radio', { name: 'Repair' }));
  await phone.tap('Repair 1 c: Sword');
  await expect(receipt).toContainText('repaired to quality 3 for 1 copper');
  await phone.tap(page.getByRole('radio', { name: 'Sell' }));
  await phone.doubleTap(button(phone, 'Sell Sword for 5 c'), 700);
  await expect(shop).toContainText('Purse 184 c');
  await expect(button(phone, 'Sold: Sword')).toBeVisible();
  await phone.screenshot('shop');
  await phone.isAccessible();
  await closePanel(phone);

  await phone.tap(button(phone, /^Donkey/));
  await phone.tap('Load');
  await phone.tap(button(phone, /^Gambeson/));
  await closePanel(phone);
  await closePanel(phone);
  await phone.tap('Hireling');
  await field(phone, 'Name').fill('Wat');
  await phone.tap('Hire');
  await phone.tap(button(phone, /^Wat/));
  await phone.tap('Less HP');
  await phone.tap('Check morale');
  await expect(result(phone)).toContainText(/Morale (holds|breaks)/);
  await phone.screenshot('hireling');
  await phone.reload();
  await expect(button(phone, /^Donkey.*Slots 1\/20/)).toBeVisible();
  await expect(button(phone, /^Wat HP 3\/4/)).toBeVisible();
  await expect(group(phone, 'Ada')).toContainText('Armor 11');
  const { party: [{ purse }], delve } = await stateOf(phone);
  expect(purse.gold * 100 + purse.silver * 10 + purse.copper).toBe(184);
  expect(delve.bearers.map(({ items }) => items.map(({ name }) => name))).toEqual([['Gambeson'], []]);
});

test('a burial leaves the gear to a friend, and each campaign has its own party and house rules', async ({ phone, page }) => {
  await storeParty(phone, ['Ada', 'Bo'], ({ party }) => { party[1].hp = -1; });
  await phone.open('#/party');
  await phone.tap('Lay to rest: Bo');
  await field(phone, 'Epitaph').fill('<b>He went first</b>');
  await phone.tap(page.getByRole('radio', { name: 'Ada' }));
  await phone.tap(button(phone, /^Lay to rest with/));
  await expect(result(phone)).toContainText('Ada gains 3 gold');
  await expect(group(phone, 'Ada')).toContainText(/Slots 1\d\//);
  await phone.tap(button(phone, /^Graveyard/));
  await expect(group(phone, 'Bo')).toContainText('<b>He went first</b>');
  await phone.tap('Bring back');
  await closePanel(phone);
  await expect(group(phone, 'Bo')).toContainText('HP 1/8');
  await phone.tap(button(phone, /^Ada/));
  await phone.screenshot('career');
  await phone.tap(page.getByText('Henchmen and service'));
  await phone.tap(button(phone, /^Hire a henchman/));
  await expect(page.getByText('Henchman of Ada')).toBeVisible();

  const clash = page.getByRole('switch', { name: 'Earth against Air' });
  await phone.tap(button(phone, /^House rules/));
  await phone.tap(clash);
  await phone.tap('Rename the doubts');
  await field(phone, 'Name of Daring').fill('');
  await phone.tap('Save');
  await expect(field(phone, 'Name of Daring')).toHaveAttribute('aria-invalid', 'true');
  await field(phone, 'Name of Daring').fill('Vaulting');
  await phone.tap('Save');
  await expect(page.getByRole('combobox', { name: 'Vaulting save' })).toBeVisible();
  await closePanel(phone);

  await phone.tap(button(phone, /^Campaigns/));
  await phone.tap('New campaign');
  await field(phone, 'Campaign name').fill('Thursdays');
  await phone.tap('Start');
  await phone.reload();
  await expect(group(phone, 'Thursdays')).toContainText('0 spells');
  await expect(group(phone, 'Ada')).toHaveCount(0);
  await phone.tap(button(phone, /^House rules/));
  await expect(clash).toBeChecked();
  await closePanel(phone);
  await phone.tap(button(phone, /^Campaigns/));
  await phone.tap(button(phone, /^Our campaign/));
  await closePanel(phone);
  await phone.tap(button(phone, /^House rules/));
  await expect(clash).not.toBeChecked();
});

test('ten years of real time pass only when asked, and can be undone', async ({ phone }) => {
  await storeParty(phone, ['Ada'], ({ clock }) => { clock.running_since = Date.now() - 3650 * 86_400_000; });
  await phone.open('#/party');
  await phone.tap(button(phone, /^Go on to Day 3651/));
  await phone.tap(result(phone).getByRole('button', { name: 'Undo' }));
  await phone.tap('Stay at Day 1, 06:00');
  await expect(button(phone, 'Game clock: Day 1, 06:00')).toBeVisible();
  expect((await stateOf(phone)).clock.now).toBe(0);
});
