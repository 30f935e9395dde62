import { expect, test } from './harness/index.js';
import { button, closePanel, field, group, result, storeParty } from './party-steps.js';
import { stateOf } from './stored.js';

const WEEK = 7 * 86_400_000;
test.use({ phoneOptions: { viewport: { width: 360, height: 640 }, permissions: ['clipboard-read', 'clipboard-write'] } });

const clock = (phone) => button(phone, /^Game clock/);
const switchTo = (phone, name) => phone.tap(phone.page.getByRole('radio', { name, exact: true }));
const visit = (phone, name) => phone.tap(phone.page.getByRole('link', { name, exact: true }));

/** Those that lie wholly or partly in view, with the header's and the tabs. */
const controlsInView = ({ page }) => page.evaluate(() => {
  const controls = [...document.querySelectorAll('button, a[href], input, select, textarea, summary')];
  return controls.filter((control) => {
    const { top, bottom, height } = control.getBoundingClientRect();
    const frame = (control.closest('main') ?? document.body).getBoundingClientRect();
    return !control.closest('[aria-hidden]') && height > 0 && top < frame.bottom && bottom > frame.top;
  }).length;
});

async function pass(from, to) {
  await from.tap('Copy as text');
  await expect(result(from)).toContainText('Copied');
  const code = await from.page.evaluate(() => navigator.clipboard.readText());
  await closePanel(from);
  for (const phone of to) {
    await phone.open('#/receive');
    await field(phone, 'Code').fill(code);
    await phone.tap('Accept');
  }
}

test('a key is walked, its rooms remember, and the first screen stays calm', async ({ phone, page }) => {
  await phone.open('#/delve');
  await phone.tap('Try the sample');
  await expect(button(phone, 'Begin in the first room')).toBeVisible();
  await phone.screenshot('walk-unbegun');
  expect(await controlsInView(phone)).toBeLessThanOrEqual(34);
  await phone.tap('1. Trapdoor stair');
  await phone.withinTaps(1, () => phone.tap(button(phone, /^Go to 2/)));
  await expect(page.getByRole('checkbox', { name: 'Visited: 2. Wick store' })).toBeChecked();
  for (const shown of ['2. Wick store', /^Fight these/, /^Go to 4/, /^Go to 1 back/]) {
    await expect(button(phone, shown)).toBeInViewport({ ratio: 1 });
  }
  await phone.screenshot('walk-room');
  expect(await controlsInView(phone)).toBeLessThanOrEqual(34);
  await phone.isAccessible();

  await phone.tap('Gather 14 silver');
  await phone.tap('Note on this room');
  await field(phone, 'Note').fill('They spiked the door.');
  await phone.tap('Save');
  await phone.tap(button(phone, /^Fight these/));
  await visit(phone, 'Delve');
  await phone.tap('End fight');
  await phone.tap('End the fight');
  await phone.tap(button(phone, /^Go to 4/));
  await phone.screenshot('walk-junction');
  expect(await controlsInView(phone)).toBeLessThanOrEqual(34);
  await phone.reload();
  await phone.tap(button(phone, /^Go to 2 back/));
  await expect(page.getByRole('main')).toContainText(/Fought here: Giant rats?: \d standing.*They spiked the door/);
  await expect(button(phone, /^Gather/)).toHaveCount(0);
  await phone.screenshot('walk-remembered');

  await phone.tap(button(phone, /^Improvise/));
  await phone.screenshot('improvise');
  await phone.tap('Depth 2');
  await phone.screenshot('treasure');
  await phone.tap('Gather it all');
  await expect(button(phone, 'Gather it all')).toHaveCount(0);
  await phone.tap(button(phone, /^Loot/));
  await phone.tap('Thing');
  await field(phone, 'Search').fill('3 torches');
  await phone.tap(button(phone, /^Torch/).first());
  await expect.poll(async () => (await stateOf(phone)).delve.loot.things.at(-1))
    .toMatchObject({ name: 'Torch', count: 3 });
  expect((await stateOf(phone)).delve.loot.coins.silver).toBeGreaterThanOrEqual(14);
  await expect(page.getByRole('dialog', { name: 'Loot' })).toContainText('Torch');
  await closePanel(phone);

  await phone.tap(button(phone, /^Improvise/));
  await phone.tap('Trap');
  await phone.tap('The party saves');
  await expect(page.getByRole('dialog', { name: 'Saves' })).toBeVisible();
});

test('three evenings with two other phones: town, road, dungeon and back', async ({ phone, page, newPhone }) => {
  const players = [];
  for (const [at, name] of ['Ada', 'Bo'].entries()) {
    const player = await newPhone({ permissions: ['clipboard-read', 'clipboard-write'] });
    await storeParty(player, [name], ({ party: [knave] }) => {
      knave.id = `${at + 1}`.repeat(16);
      knave.items = knave.items.map((item) => ({ ...item, id: `${at + 1}${item.id.slice(1)}`, count: item.kind === 'rations' ? 2 : item.count }));
    });
    await player.open('#/party');
    await player.tap('Show my knave');
    await pass(player, [phone]);
    players.push(player);
  }
  const nextWeek = async (weeks) => {
    for (const each of [phone, ...players]) await each.page.clock.setSystemTime(Date.now() + weeks * WEEK);
    await expect(group(phone, 'Previously')).toBeInViewport();
  };

  await test.step('a day in town, and one on the road', async () => {
    await phone.open('#/delve');
    await switchTo(phone, 'Town');
    await phone.tap('Rumour');
    await expect(group(phone, 'Last roll')).toContainText('Rumours');
    await phone.screenshot('town');
    await phone.tap('Put away');
    await phone.tap('For hire');
    await phone.screenshot('for-hire');
    await phone.tap(button(phone, /^Hire /).first());
    await phone.tap('Ada');
    await phone.tap('Notes');
    await phone.tap('New note');
    await field(phone, 'Title').fill('The ritual ends on Day 7');
    await expect(field(phone, 'Due')).toHaveValue('Day 7');
    await phone.screenshot('thread');
    await phone.isAccessible();
    await phone.tap('Save');
    await closePanel(phone);
    await phone.tap('+ Day');
    await expect(clock(phone)).toContainText('Day 2, 06:00');

    await phone.withinTaps(1, () => switchTo(phone, 'Wilds'));
    await page.getByLabel('Terrain').selectOption({ index: 0 });
    await phone.tap(button(phone, 'Wanderers Check next watch'));
    await phone.tap(page.getByRole('switch', { name: 'Check as watches pass' }));
    await closePanel(phone);
    await phone.withinTaps(4, async () => {
      for (let watch = 0; watch < 3; watch += 1) await phone.tap('+ Watch');
      await phone.screenshot('wilds');
      await phone.tap(button(phone, /^Camp/));
    });
    await expect(clock(phone)).toContainText('Day 3, 06:00');
    await expect(group(phone, 'The journey')).toContainText(/From town (24|12)/);
    await phone.isAccessible();
  });

  await test.step('a week later, the dungeon', async () => {
    await nextWeek(1);
    await expect(group(phone, 'Previously')).toContainText(/Day 3, 06:00, in the wilds: road.*Camped after.*The ritual/);
    await switchTo(phone, 'Dungeon');
    await expect(group(phone, 'Previously')).toHaveCount(0);
    await field(phone, 'Key').fill('The Salt Tomb\n\n1. Porch. A door leads north to 2.\n2. Crypt. A crown worth 50 gp.');
    await phone.tap('Add rooms');
    await phone.tap('Begin in the first room');
    await phone.screenshot('walk-short');
    expect(await controlsInView(phone)).toBeLessThanOrEqual(34);
    await phone.tap(button(phone, /^Go to 2/));
    await phone.tap(button(phone, /^Gather Crown/));
    await phone.tap('+ Turn');
  });

  await test.step('and a week after that, back to town until the ritual', async () => {
    await nextWeek(2);
    await expect(group(phone, 'Previously')).toContainText(/2\. Crypt, The Salt Tomb.*Found Crown/);
    await expect(group(phone, 'Previously')).not.toContainText('Camped');
    await phone.screenshot('previously');
    await phone.isAccessible();
    await phone.tap('Play on');
    await switchTo(phone, 'Wilds');
    await phone.withinTaps(1, () => phone.tap(button(phone, /^Travel a day/)));
    await switchTo(phone, 'Town');
    await phone.tap(button(phone, 'Sell valuables 50 gold'));
    await phone.tap(button(phone, /^Loot/));
    await phone.tap('Split');
    await phone.tap(button(phone, /^\+ Week/));
    await expect(result(phone)).toContainText('Due: The ritual ends on Day 7');
    await expect(clock(phone)).toContainText('Day 7, 06:00');
    await phone.screenshot('thread-due');
    await phone.tap('Close The ritual ends on Day 7');
    await visit(phone, 'Party');
    await phone.tap('Show the table');
    await pass(phone, players);
  });

  for (const player of players) {
    await expect(clock(player)).toContainText('Day 7, 06:00');
    const { party: [{ purse, items }] } = await stateOf(player);
    // Three gold and half a crown, less four nights at the inn; the two on the road took the rations.
    expect(purse.gold * 100 + purse.silver * 10 + purse.copper).toBe(300 + 2500 - 4 * 4);
    expect(items.map(({ name }) => name)).not.toContain('Rations');
    expect(JSON.stringify(await player.stored())).not.toMatch(/ritual|Crypt/);
  }
});
