import { expect, test } from './harness/index.js';
import { button, closePanel, field, group, result, storeParty } from './party-steps.js';
import { stateOf } from './stored.js';

const KEY = `The Salt Tomb

1. Porch. A cold wind. Whoever slips takes 1d6 damage.
2. Ossuary: <i>bones</i> to the roof, and 125 sp in a skull.
Bone warden: AC 13, HD 2, Att 1 × claw (1d6), ML 12
3. Well. The rope is cut.`;

test.use({ phoneOptions: { permissions: ['clipboard-read', 'clipboard-write'] } });

test('a whole delve, offline, from the key to the recap', async ({ phone, page }) => {
  await storeParty(phone, ['Ada', 'Bo', 'Cy']);
  await phone.open('#/delve');
  await phone.goOffline();
  await phone.screenshot('delve-empty');
  await field(phone, 'Key').fill(KEY);
  await phone.tap('Add rooms');
  await expect(group(phone, 'The Salt Tomb').getByRole('checkbox')).toHaveCount(3);

  await test.step('light a torch, and burn it low', async () => {
    await phone.tap(button(phone, /^Lights/));
    await phone.tap(page.getByRole('switch', { name: /^Torch.*Ada/ }));
    await closePanel(phone);
    for (let turn = 0; turn < 5; turn += 1) await phone.tap('+ Turn');
    await expect(result(phone)).toContainText('The light goes out next turn');
    await expect(button(phone, /^Game clock/)).toContainText('10 min');
  });

  await test.step('read a room, take its coins and fight its guard', async () => {
    await phone.tap(page.getByRole('checkbox', { name: 'Visited: 2. Ossuary' }));
    await phone.tap('2. Ossuary');
    await expect(page.getByText('<i>bones</i> to the roof')).toBeVisible();
    await phone.tap('Gather 125 sp');
    await phone.tap(button(phone, /^Fight these/));
    await expect(group(phone, 'Foes')).toContainText('Morale 12');
    await phone.tap(page.getByRole('banner').getByRole('button', { name: 'Undo' }));
    await phone.tap(page.getByRole('link', { name: 'Delve' }));
  });

  await test.step('meet wanderers, and fight as many as came', async () => {
    await phone.tap(button(phone, /^Wanderers/));
    await phone.tap(page.getByRole('switch', { name: /^Check as turns pass/ }));
    for (let chance = 1; chance < 6; chance += 1) await phone.tap('More Chance in 6');
    await closePanel(phone);
    await phone.tap('+ Turn');
    await phone.tap('+ Turn');
    const met = group(phone, 'Last roll');
    await expect(met).toContainText(/\d+ ft away\. (Hostile|Unfriendly|Unsure|Talkative|Helpful)/);
    await expect(result(phone)).toContainText('Day 1, 07:10');
    await expect(result(phone).getByText(/ft away\./)).toHaveCount(0);
    await phone.screenshot('delve-wanderers');
    // A lone foe is announced with no number.
    const count = parseInt(await met.getByRole('heading').textContent(), 10) || 1;
    await expect(met.getByRole('button', { name: /^Fight these/ })).toBeInViewport();
    await phone.tap(met.getByRole('button', { name: /^Fight these/ }));
    await expect(group(phone, 'Foes').getByRole('button', { name: /HP \d/ })).toHaveCount(count);
    await phone.tap(page.getByRole('link', { name: 'Delve' }));
  });

  await test.step('split the loot', async () => {
    await phone.withinTaps(2, async () => {
      await phone.tap(button(phone, /^Loot/));
      await phone.screenshot('loot');
      await phone.tap('Split');
    });
    await expect(result(phone)).toContainText('41 silver, 6 copper each');
    await expect(button(phone, 'Loot 2 copper')).toBeVisible();
    const worth = ({ gold, silver, copper }) => gold * 100 + silver * 10 + copper;
    expect((await stateOf(phone)).party.map(({ purse }) => worth(purse))).toEqual([716, 716, 716]);
  });

  await test.step('take a note, and copy the recap after a reload', async () => {
    await phone.reload();
    await phone.tap('Log');
    await field(phone, 'Note').fill('The *well* hums');
    await phone.tap('Add note');
    await expect(page.getByText(/^Time passes ×4/)).toBeVisible();
    await phone.screenshot('log');
    await phone.isAccessible();
    await field(phone, 'Search the log').fill('hums');
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
    await phone.tap(button(phone, /^Copy recap/));
    await expect(result(phone)).toContainText('The recap is copied');
    const recap = await page.evaluate(() => navigator.clipboard.readText());
    expect(recap).toMatch(/## Rooms\n\n- .*2\. Ossuary[^]*## Fights[^]*## Loot[^]*## Notes\n\n- .*The \\\*well\\\* hums/);
  });
});

test('a new referee has the sample in a tap, and notes and rooms are searched', async ({ phone, page }) => {
  await phone.open('#/delve');
  await phone.withinTaps(1, () => phone.tap('Try the sample'));
  await phone.tap('3. Rendering vats');
  await phone.screenshot('delve-room');
  await page.setViewportSize({ width: 320, height: 640 });
  await phone.tap(button(phone, /^Improvise/));
  await phone.tap('Stranger');
  await phone.screenshot('delve-narrow');
  await expect(group(phone, 'Last roll')).toContainText('Wants');
  await phone.isAccessible();
  await phone.reload();

  const campaign = async () => Object.entries(await phone.stored()).filter(([key]) => key.startsWith('knavesack:doc:campaign'));
  await phone.tap('Notes');
  await phone.tap('New note');
  await field(phone, 'Title').fill('Ferryman');
  await phone.tap('Save');
  const before = await campaign();
  await phone.tap('Ferryman');
  await field(phone, 'Text').fill('He is owed a zither.');
  await phone.tap('Save');
  expect(before).toHaveLength(1);
  expect(await campaign()).toEqual(before);

  await phone.open('#/tables?q=zither');
  await expect(page.getByRole('main')).toContainText('Ferryman');
  await phone.open('#/tables?q=snuffer');
  await phone.tap(page.getByRole('button', { name: /The great candle/ }).first());
  await phone.tap('Open in Delve');
  await expect(button(phone, 'Gather 120 copper')).toBeVisible();
});

test('an outline is corrected before its rooms are added, and the rooms afterwards', async ({ phone, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await phone.open('#/delve');
  await field(phone, 'Key').fill(
    '# Heron Keep\nIt leans.\n\n1. **Gate.** A silver ring worth 25 gp.\n2. **Hall.** A fresco shows an ogre.\nThe well. 1d4–1 rats.\n4. **Stair.** Steep.\n5. **Landing.** Dark.',
  );
  const outline = page.getByRole('list', { name: 'Outline' });
  await expect(outline).toContainText('3 is missing.');
  await phone.tap('2. Hall');
  await phone.screenshot('delve-outline');
  await phone.isAccessible();
  await phone.withinTaps(1, () => phone.tap(button(phone, /^Start a room here: The well/)));
  await phone.withinTaps(1, () => phone.tap('Join 5. Landing to the one above'));
  await phone.tap('Add rooms');
  const rooms = async () => {
    const [, stored] = Object.entries(await phone.stored()).find(([key]) => key.startsWith('knavesack:doc:place'));
    return [...stored.matchAll(/"id":\d+,"name":"([^"]*)"/g)].map(([, name]) => name);
  };
  await expect.poll(rooms).toEqual(['1. Gate', '2. Hall', 'The well', '4. Stair']);

  await phone.tap('4. Stair');
  await phone.tap('Edit this room');
  await phone.tap(page.getByText('Start a new room at a line'));
  await phone.screenshot('delve-split');
  await phone.tap(button(phone, /^Start a room here: 5\. Landing/));
  await phone.tap('4. Stair');
  await phone.tap('The well');
  await phone.tap('Edit this room');
  await phone.tap('Join to the room above');
  await expect.poll(rooms).toEqual(['1. Gate', '2. Hall', '4. Stair', '5. Landing']);
  expect(Object.keys(await phone.stored()).filter((key) => key.startsWith('knavesack:bin'))).toEqual([]);

  await phone.tap('1. Gate');
  await phone.tap('2. Hall');
  await phone.screenshot('delve-offers');
  await expect(button(phone, 'Look up ogre')).toBeVisible();
  await expect(button(phone, 'Roll 1d4–1')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Fight these' })).toHaveCount(1);
  await phone.tap('Gather Silver ring, worth 25 gp');
  await expect(button(phone, /^Loot Silver ring/)).toBeVisible();
});

test('among 300 rooms one is found, edited and deleted, and the rest keep their elements', async ({ phone, page }) => {
  await phone.open('#/delve');
  const key = Array.from({ length: 300 }, (_, at) => `${at + 1}. Cell. Mark ${at + 1}z is on the wall.`).join('\n');
  await page.evaluate((text) => navigator.clipboard.writeText(text), key);
  await field(phone, 'Key').press('ControlOrMeta+V');
  await expect(page.getByText('300 rooms, from “1. Cell” to “300. Cell”')).toBeVisible();
  await phone.tap('Add rooms');
  const last = await page.getByText('300. Cell', { exact: true }).elementHandle();
  await phone.tap(page.getByLabel('Visited: 2. Cell', { exact: true }));
  await phone.tap('+ Turn');
  expect(await last.evaluate((element) => element.isConnected)).toBe(true);
  await field(phone, 'Find a room').fill('mark 250z');
  await phone.tap('250. Cell');
  await phone.tap('Edit this room');
  await field(phone, 'Name').fill('250. Oubliette');
  await phone.tap('Save');
  await expect(button(phone, '250. Oubliette')).toHaveAttribute('aria-expanded', 'true');
  await phone.tap('Edit this room');
  await phone.tap('Delete this room');
  await expect(button(phone, '250. Oubliette')).toHaveCount(0);
  await phone.tap(result(phone).getByRole('button', { name: 'Undo' }));
  await expect(button(phone, '250. Oubliette')).toBeVisible();
  const { rooms } = await stateOf(phone, 'place');
  expect([rooms.length, rooms[249].name]).toEqual([300, '250. Oubliette']);
});
