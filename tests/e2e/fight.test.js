import fs from 'node:fs';
import { inProject } from '../../scripts/lib/project.js';
import { expect, test } from './harness/index.js';
import { stateOf } from './stored.js';

const IMP = 'Bog imp AC 6 [13], HD 1–1 (3hp), Att 1 × spear (1d6 or by weapon), THAC0 19 [0], ML 7 (9 with chief)';
const KEY = 'knavesack:doc:campaign:00000000000000aa';

const button = (page, name) => page.getByRole('button', { name });
const group = (page, name) => page.getByRole('group', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const result = (page) => page.getByRole('status', { name: 'Result' }).filter({ hasText: /\S/ });

/** Opens the Fight screen on four knaves, each with a sword, a book of Sleep and rope in the pack. Ada has a shield. */
async function openWithParty(phone, hp = 9) {
  const state = JSON.parse(fs.readFileSync(inProject('tests/samples/v1/campaign.json')));
  const [model] = state.party;
  let ids = 0x100;
  const id = () => (ids++).toString(16).padStart(16, '0');
  const item = (name, changes) => ({ ...model.items.find((it) => it.name === name), id: id(), ...changes });
  const gear = (name, kind, position) => item('Sword', { name, kind, position, slots: 1, quality: null });
  state.party = ['Ada', 'Bram Tallow', 'Sorrel Wormwood', 'Joss'].map((name) => ({
    ...model, id: id(), name, hp, max_hp: hp, conditions: [],
    doubts: model.doubts.map((doubt) => ({ ...doubt, faced_today: true })),
    items: [item('Sword'), ...(name === 'Ada' ? [gear('Shield', 'shield', 3)] : []), item('Book of Sleep'), gear('Rope', 'gear', 6)],
  }));
  Object.assign(state, { fight: null, active_spells: [], graveyard: [], ground: [gear('Lantern', 'gear', 0)] });
  await phone.store({ [KEY]: JSON.stringify({ version: 1, revision: 1, changed: 1, state }) });
  await phone.open('#/fight');
  await expect(group(phone.page, 'Ada')).toBeVisible();
}

async function paste(phone, text) {
  await field(phone.page, 'Stat line').fill(text);
  await phone.tap('Add foe');
}

test('a referee with no knaves pastes a foe, runs it, and takes the fight up again', async ({ phone, page }) => {
  await phone.open('#/fight');
  await phone.screenshot('fight-empty');
  await paste(phone, 'A very large cat');
  await expect(page.getByRole('alert')).toContainText('no AC or HD');
  await field(page, 'Stat line').fill('Cliff cat: AC 14, HD 4, NRV 8, Att 2 x paw (1d3), 1 x fangs (2d6)');
  for (const words of ['+4 1d3 ×2', '+4 2d6', 'Not understood: “NRV 8”']) await expect(group(page, 'What was read')).toContainText(words);
  await expect(group(page, 'Foes')).not.toContainText('Cliff cat');
  await phone.screenshot('fight-preview');

  await paste(phone, IMP);
  for (const number of ['Armor 13', 'HP 3', 'Morale 7', '+0 1d6']) await expect(group(page, 'Foes')).toContainText(number);
  await phone.tap('It attacks: Bog imp');
  await phone.tap(button(page, /^Roll \d/));
  await expect(result(page)).toContainText(/Bog imp \(spear\) (hits armor|misses|lands)/);
  await phone.tap(button(page, /^Bog imp: HP 3/));
  await phone.tap('2 damage');
  await expect(button(page, /^Morale due: a lone foe/)).toBeVisible();

  await phone.tap('End fight');
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText(['End the fight', 'Fight on']);
  await phone.tap('Fight on');
  await expect(group(page, 'Bog imp')).toBeVisible();
  await phone.tap('End fight');
  await phone.tap('End the fight');
  await expect(group(page, 'Bog imp')).toHaveCount(0);
  await phone.reload();
  await phone.tap(button(page, /^Take up the last fight/));
  await expect(group(page, 'Bog imp')).toContainText('HP 1');
  expect((await stateOf(phone)).fight.groups).toMatchObject([{ foes: [{ name: 'Bog imp', hp: 1 }] }]);
});

test('four knaves and two groups fit the screen, and a group attacks in two taps', async ({ phone, page }) => {
  await openWithParty(phone, 30);
  await paste(phone, '6 Goblins: AC 13, HD 1, Att spear (1d6), ML 7\nFen wyrm: AC 8, HD 9, Att [2 × claw (1d6), 1 × bite (3d6)] or breath');
  await phone.tap('Dismiss');
  await expect(group(page, 'Goblins')).toBeInViewport({ ratio: 1 });
  await phone.tap('Roll initiative');
  await phone.tap('Dismiss');
  const turn = { party: 'Party to act', foes: 'Foes to act' }[(await stateOf(phone)).fight.first];
  await expect(page.getByRole('heading', { name: /^Round 1/ })).toContainText(turn);
  for (const name of ['Goblins', 'Fen wyrm', 'Ada', 'Joss']) await expect(group(page, name)).toBeInViewport({ ratio: 1 });
  await phone.isAccessible();

  await phone.withinTaps(2, async () => {
    await phone.tap('All attack: Goblins');
    await phone.screenshot('fight-all-attack');
    await phone.tap(button(page, /^Roll 6 blows/));
  });
  const offer = button(page, 'Take the damage');
  await expect(async () => {
    if (await offer.isVisible()) await phone.tap(offer);
    await expect(result(page)).toContainText('Goblins: ', { timeout: 500 });
  }).toPass();
  await phone.screenshot('fight-volley');
  await phone.tap('Show the working');
  const text = await result(page).innerText();
  expect(text.match(/Goblin \d \(spear\)/g)).toHaveLength(6);
  const lost = (await stateOf(phone)).party.reduce((sum, knave) => sum + 30 - knave.hp, 0);
  expect(lost).toBe(Number(text.match(/for (\d+) damage/)?.[1] ?? 0));
  await expect(page.getByRole('checkbox', { name: 'Goblins: acted' })).toBeChecked();

  await phone.tap(button(page, /^Goblin 2: HP 4/));
  await phone.screenshot('fight-foe');
  await phone.isAccessible();
  await phone.tap('Condition');
  await phone.tap('More Rounds');
  await phone.tap(button(page, /^Asleep/));
  await expect(group(page, 'Goblins')).toContainText(/Asleep, 1 round\D+2/);
  await phone.tap(button(page, /^Goblin 3: HP 4/));
  await phone.tap('9 damage');
  await phone.tap('Dismiss');
  await phone.screenshot('fight');
  await phone.withinTaps(1, () => phone.tap('Next round'));
  await expect(page.getByRole('checkbox', { name: 'Goblins: acted' })).not.toBeChecked();
  await expect(group(page, 'Goblins')).not.toContainText('Asleep');
});

test('a knave attacks, takes a hit, casts, fetches and picks up without leaving the fight', async ({ phone, page }) => {
  await openWithParty(phone);
  await paste(phone, '2 Ogres AC 14 HD 20');
  await phone.tap('Dismiss');
  await phone.withinTaps(2, async () => {
    await phone.tap('Attack: Ada');
    await phone.screenshot('fight-attack');
    await phone.isAccessible();
    await phone.tap(button(page, /^Sword 40%/));
  });
  await expect(result(page)).toContainText(/\+ STR 2|a natural/);
  await expect(page.getByRole('checkbox', { name: 'Ada: acted' })).toBeChecked();
  await phone.withinTaps(1, () => phone.tap('Again'));
  await phone.tap('Dismiss');
  await phone.withinTaps(3, async () => {
    await phone.tap('Take a hit: Ada');
    await phone.screenshot('fight-hit');
    await phone.tap('6 damage');
    await phone.tap('Splinter the shield');
  });
  await expect(group(page, 'Ada')).toContainText('HP 9/9');
  expect((await stateOf(phone)).party[0].items.map((item) => item.name)).not.toContain('Shield');

  await phone.tap('Dismiss');
  await phone.tap('Cast: Joss');
  await phone.tap('Cast Sleep');
  await expect.poll(async () => (await stateOf(phone)).active_spells.length).toBe(1);
  await phone.tap('Dismiss');
  await phone.tap(button(page, /^Bram Tallow HP/));
  await phone.tap(button(page, /^Fetch/));
  await phone.tap(page.getByRole('dialog').getByRole('button', { name: /Rope/ }));
  await expect(group(page, 'Bram Tallow')).toContainText(/Rope.*round/);
  await phone.tap('Dismiss');
  await phone.tap('Loot Lantern');
  await phone.tap(button(page, /^Lantern/));
  await phone.tap(page.getByRole('dialog').getByRole('button', { name: /^Ada/ }));
  await expect(page.getByRole('dialog')).toContainText('No things.');
  expect(page.url()).toContain('#/fight');
});

test('a lone player tries a stunt and defends against a foe that is not entered', async ({ phone, page }) => {
  await openWithParty(phone);
  await phone.tap(button(page, /^Joss HP/));
  await phone.tap(button(page, /^Stunt/));
  await phone.tap(button(page, /^Try the stunt/));
  await phone.tap('OK');
  await expect(result(page)).toContainText(/The stunt (works|fails)/);
  await phone.tap('Dismiss');
  await phone.tap('Take a hit: Joss');
  await phone.tap('Defend');
  await phone.tap(button(page, /^Roll defense 50%/));
  await expect(button(page, 'OK').or(result(page))).toBeVisible();
  const isHit = await button(page, 'OK').isVisible();
  if (isHit) await phone.tap('OK');
  await expect(group(page, 'Joss')).toContainText(isHit ? 'HP 5/9' : 'HP 9/9');
  expect((await stateOf(phone)).party[3].hp).toBe(isHit ? 5 : 9);
});

test('the bestiary is two taps from a fight, and keeps the referee’s own foes', async ({ phone, page }) => {
  await phone.open('#/fight');
  await phone.withinTaps(2, async () => {
    await phone.tap('Bestiary');
    await phone.screenshot('fight-bestiary');
    await field(page, 'Find a foe').fill('goblins');
    await phone.isAccessible();
    await phone.tap(button(page, /^2d4 Goblins Armor 12, HP 4/));
  });
  expect(await button(page, /^Goblin \d: HP 4/).count()).toBeGreaterThanOrEqual(2);

  await phone.tap('Enter numbers');
  await field(page, 'Name').fill('<b>Mire hound</b>');
  await field(page, 'Hit dice').fill('99999');
  await phone.tap('Add to the fight');
  await expect(page.getByRole('alert')).toContainText('Hit dice must be from 0 to 50');
  await field(page, 'Hit dice').fill('3');
  await field(page, 'Attack bonus').fill('1');
  await phone.tap(button(page, /Change the sign/));
  await field(page, 'Attacks').fill('2 bites (2-8)');
  await phone.tap(page.getByRole('switch', { name: 'Keep as my own' }));
  await phone.screenshot('fight-form');
  await phone.tap('Add to the fight');
  for (const words of ['HP 12', '-1 2d4 ×2']) await expect(group(page, '<b>Mire hound</b>')).toContainText(words);

  await phone.reload();
  await phone.tap('Bestiary');
  await expect(group(page, 'Recent')).toContainText('2d4 Goblins');
  await phone.tap('Edit <b>Mire hound</b>');
  await field(page, 'Armor').fill('17');
  await phone.tap('Save');
  await phone.tap(group(page, 'Your own').getByRole('button', { name: /Armor 17/ }));
  await expect(group(page, '<b>Mire hound</b> 2')).toContainText('Armor 17');
  await phone.tap(button(page, /^Goblins Armor/));
  await phone.tap('Edit');
  await field(page, 'Morale').fill('4');
  await phone.tap('Save');
  await expect(group(page, 'Goblins')).toContainText('Morale 4');

  for (let times = 0; times < 2; times++) {
    await phone.tap(button(page, /^Goblins Armor/));
    await phone.tap('Keep as my own');
  }
  expect(Object.keys(await phone.stored()).filter((key) => key.startsWith('knavesack:doc:foe:'))).toHaveLength(2);
  await phone.tap('End fight');
  await phone.tap('End the fight');
  await phone.open('#/delve');
  await field(page, 'Key').fill('1. Gate. Three goblins dice here.\n2. Hall. Empty.');
  await phone.tap('Add rooms');
  await phone.tap(page.getByRole('button', { name: '1. Gate', exact: true }));
  await phone.tap(button(page, /^Fight these/));
  await expect(group(page, 'Goblins')).toContainText('Morale 4');
});

test('thirty foes stay within one narrow screen, and two quick taps wound only one', async ({ newPhone }) => {
  const phone = await newPhone({ viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
  const { page } = phone;
  await openWithParty(phone);
  await paste(phone, '30 Rats');
  await phone.tap('Dismiss');
  await expect(group(page, 'Rats')).toBeInViewport({ ratio: 1 });
  await phone.isAccessible();
  await phone.screenshot('fight-thirty');
  await phone.doubleTap(button(page, /^Rat 13: HP 2/));
  await phone.doubleTap(page.getByRole('button', { name: '1 damage', exact: true }));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { foes } = (await stateOf(phone)).fight.groups[0];
  expect(foes.filter((foe) => foe.hp !== 2).map((foe) => [foe.name, foe.hp])).toEqual([['Rat 13', 1]]);
});

test('on a phone on its side, a group’s attack is rolled without scrolling', async ({ phone, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await openWithParty(phone);
  await paste(phone, '6 Goblins: AC 13, HD 1, Dam 1d6');
  await expect(group(page, 'Goblins')).toContainText('Attack +1 1d6');
  await phone.tap('Dismiss');
  await phone.tap('All attack: Goblins');
  await expect(button(page, /^Roll 6 blows/)).toBeInViewport({ ratio: 1 });
});
