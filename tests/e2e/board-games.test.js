import { expect, test } from './harness/index.js';
import { button, cell, hand, prompt, storedGame } from './board-table.js';

/**
 * Runs in the page: taps what a keen player would, unless its words match. That is the first playable card and its target,
 * else one long step forward for the foremost pawn, else the main button.
 */
function tapNext(stopAt) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cells = (words) => all(`[role=gridcell][aria-label*="${words}"]`);
  const main = document.querySelector('.board-side .primary');
  const foremost = (squares) => squares.at(document.querySelector('.up').ariaLabel.startsWith('White') ? 0 : -1);
  const card = () => cells(', target')[0] ?? cells('can use the card')[0] ?? all('.board-card.playable')[0];
  const move = () => foremost(cells(', costs')) ?? foremost(all('.board-cell.movable'));
  const choice = { 'Done acting': card, 'End turn': move }[main?.innerText]?.();
  const element = all('.board-man:not([data-refused])')[0] ?? choice ?? main;
  if (new RegExp(stopAt).test(element.innerText)) return element.innerText;
  element.click();
  return null;
}

/** Plays on through the screen until the next tap would be on such a button. It skips locators, which are slow. */
async function playUntil(page, label) {
  for (let taps = 0; taps < 100; taps += 1) {
    const reached = await page.evaluate(tapNext, label.source);
    if (reached) return reached;
  }
  throw new Error(`100 taps did not lead to ${label}`);
}

/** By script too: these turns pass so fast that a real tap would count as the second of a hurried pair. */
const lift = (page, name) => button(page, name).dispatchEvent('click');

test('two people play a skirmish to its end, offline, with a reload in the middle, and step through it', async ({ phone, page }) => {
  await phone.open('#/board');
  await phone.goOffline();
  for (const name of ['Skirmish', 'Game menu', 'Limit the turns', '10 turns']) await phone.tap(name);
  for (let turn = 1; ; turn += 1) {
    const next = await playUntil(page, /^(I am|Rematch)/);
    if (next === 'Rematch') break;
    await lift(page, next);
    if (turn === 3) {
      await expect(page.getByRole('button', { name: 'Replay' })).toHaveCount(0);
      const before = await storedGame(phone);
      await phone.reload();
      expect(await storedGame(phone)).toEqual(before);
    }
  }
  await expect(page.locator('.board-ending h2')).toHaveText(/wins|draw/);
  const { position } = await storedGame(phone);
  expect(position.phase.over).toBeDefined();

  const squares = () => page.getByRole('gridcell').evaluateAll((cells) => cells.map((each) => each.ariaLabel));
  const atTheEnd = await squares();
  await phone.tap('Replay');
  await expect(cell(page, 'e2')).toHaveAccessibleName('e2, White Knave');
  await phone.tap('Next turn');
  await expect(page.getByRole('group', { name: 'Replay' })).toContainText('Turn 1, White');
  await page.getByRole('slider').press('End');
  await expect.poll(squares).toEqual(atTheEnd);
});

test('four people set up by hand and take turns, with the board facing each', async ({ phone, page }) => {
  await phone.open('#/board');
  await phone.tap('Full setup');
  await phone.tap(page.getByRole('radio', { name: 'Four, 8 pawns each' }));
  await page.getByLabel("Red's name").fill('White');
  await phone.tap('Start');
  await expect(page.getByRole('alert')).toContainText('Two players cannot share a name.');
  await page.getByLabel("Red's name").fill('<b>Ash</b>');
  for (const name of [/by hand/, /face each player/]) await phone.tap(page.getByRole('switch', { name }));
  await phone.tap('Start');

  for (const square of ['b1', 'c3']) await phone.tap(cell(page, square));
  await expect(cell(page, 'c3')).toHaveAccessibleName('c3, White Royalty');
  for (let seat = 0; seat < 4; seat += 1) await phone.tap('Ready');

  const corners = { White: 'a1', Black: 'a8', '<b>Ash</b>': 'h8', Blue: 'h1' };
  for (const [name, corner] of [...Object.entries(corners), ...Object.entries(corners)]) {
    await expect(page.getByRole('gridcell').nth(56)).toHaveAccessibleName(`${corner}, ${name} Castle`);
    await expect(hand(page)).toHaveCount(0);
    await lift(page, `I am ${name}`);
    await playUntil(page, /^I am/);
  }
  expect((await storedGame(phone)).position.round).toBe(3);
});

test('with no room to move, a first turn says so and shows the cards drawn', async ({ phone, page }) => {
  await phone.open('#/board');
  await phone.tap('Full setup');
  for (const target of [page.getByRole('radio', { name: 'Four, 16 pawns each' }), 'Start', 'I am White']) await phone.tap(target);
  await expect(prompt(page)).toContainText('No pawn of yours has room to move.');
  await expect(hand(page)).toHaveCount(3);
  expect((await storedGame(phone)).position).toMatchObject({ mover: 'white', phase: { move: 0 } });
});
