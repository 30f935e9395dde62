import { expect, test } from './harness/index.js';
import { button, cell, hand, lastTurn, loadGame, prompt, storedGame, storedPawns } from './board-table.js';

test('a first game against the computer teaches, with no curtain and none of its cards in the page', async ({ phone, page }) => {
  await phone.open('#/board');
  await phone.tap(page.getByRole('radio', { name: 'Hard computer' }));
  await phone.tap('Standard game');
  await expect(hand(page)).toHaveCount(3);
  await expect(page.locator('.lesson')).toContainText(/action phase skipped.*tap a pawn, then a square/);
  await expect(page.locator('.board-players')).toContainText('Hard');
  for (const square of ['d2', 'd3']) await phone.tap(cell(page, square));
  await expect(page.locator('.lesson')).toContainText('then end the turn');
  await phone.tap('End turn');
  await expect(page.locator('.board-turn')).toHaveText('Turn 2');
  await expect(button(page, 'Hint')).toBeVisible();
  const { setup, position } = await storedGame(phone);
  expect(setup.players[1].computer).toBe('hard');
  expect(position.hands[1]).toHaveLength(3);
  const shown = await page.locator('main').innerHTML();
  for (const name of position.hands[1]) expect(shown).not.toContain(`>${name.replace('&', '&amp;')}<`);
});

test('a hint gives its reason, and points at the board', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave d1', 'castle d4, army h8'], hand: ['Rebels'], computer: 'easy', phase: 'action' });
  await phone.tap('Hint');
  await expect(prompt(page)).toContainText(/^Play Rebels: the Knave on d1 gains an Army on \w\d\.$/);
  await phone.tap(page.locator('.board-cell.advised'));
  await expect(page.getByRole('gridcell', { name: /White Army/ })).toHaveCount(1);
  expect(await storedPawns(phone)).toContainEqual(expect.stringMatching(/^white army/));

  await loadGame(phone, { pawns: ['army d1', 'castle d4, army h8'], hand: ['Raze'], computer: 'easy', phase: { move: 2 } });
  await phone.tap('Hint');
  await expect(prompt(page)).toContainText(/Move the Army on d1 to d3: it can play Raze next turn\.$/);
});

test('its actions come one by one, and can be skipped through', async ({ phone, page }) => {
  await page.clock.install();
  const pawns = ['knight d4, knight e5, knight c5, knave a1', 'knight d5'];
  await loadGame(phone, { pawns, theirs: ['Duel', 'Joust', 'Trial by Combat'], computer: 'easy', phase: { move: 0 } });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  const knights = page.getByRole('gridcell', { name: /White Knight/ });
  await phone.tap('End turn');
  await page.clock.runFor(1000);
  await expect(knights).toHaveCount(2);
  await expect(lastTurn(page)).toHaveText(/^(Duel|Joust|Trial by Combat)$/);
  await phone.tap('Skip');
  await page.clock.runFor(200);
  await expect(knights).toHaveCount(0);
  await expect(button(page, 'End turn')).toBeVisible();
  expect((await storedPawns(phone)).filter((pawn) => pawn.startsWith('white'))).toEqual(['white knave a1']);
});

test('a computer that cannot win offers to resign, once', async ({ phone, page }) => {
  const hopeless = { pawns: ['army a1', 'knight d5'], computer: 'easy', mover: 'black' };
  await loadGame(phone, hopeless);
  await expect(prompt(page)).toHaveText('Black can no longer win, and offers to resign.');
  await phone.tap('Accept');
  await expect(page.getByRole('heading', { name: 'White wins by resignation' })).toBeVisible();
  expect((await storedGame(phone)).position.phase.over).toEqual({ winner: 'white', cause: 'resignation' });

  await loadGame(phone, hopeless);
  await phone.tap('Play on');
  await expect.poll(async () => (await storedGame(phone)).position.hands[1].length).toBe(3);
});

test('any seat of four can be the computer, and the board faces the one person', async ({ phone, page }) => {
  await phone.open('#/board');
  await phone.tap('Full setup');
  await phone.tap(page.getByRole('radio', { name: 'Four, 8 pawns each' }));
  for (const [seat, name] of [['White', 'Easy computer'], ['Black', 'Medium computer'], ['Blue', 'Easy computer']]) {
    await phone.tap(page.getByRole('radiogroup', { name: `Who plays ${seat}` }).getByRole('radio', { name }));
  }
  await phone.isAccessible();
  await phone.tap('Start');
  await expect(page.getByRole('gridcell').nth(56)).toHaveAccessibleName('h8, Red Castle');
  await expect(button(page, 'End turn')).toBeVisible();
  expect((await storedGame(phone)).position.hands.map((cards) => cards.length)).toEqual([3, 3, 3, 0]);
  await expect(cell(page, 'h1')).toHaveAccessibleName('h1, Blue Castle');
});
