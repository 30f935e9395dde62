import { expect, test } from './harness/index.js';
import { button, cell, hand, loadGame, prompt, storedGame } from './board-table.js';

const card = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });

test('a standard game starts in a tap, and a turn takes at most six', async ({ phone, page }) => {
  await phone.open('#/board');
  await phone.withinTaps(1, () => phone.tap('Standard game'));
  await expect(page.getByRole('grid').getByRole('gridcell')).toHaveCount(64);
  await expect(cell(page, 'a1')).toHaveAccessibleName('a1, White Castle');

  // The longest such turn: a card could be played, and the hand overflows.
  await loadGame(phone, { pawns: ['knave d4', 'knight d5, army h8'], hand: ['Poison', 'Duel', 'Raze', 'Kiss', 'Guard'] });
  let endTurn;
  await phone.withinTaps(6, async () => {
    await phone.tap('I am White');
    await phone.tap('Done acting');
    await phone.tap('Keep and roll');
    await phone.tap(cell(page, 'd4'));
    await expect(cell(page, 'd3')).toHaveAccessibleName('d3, empty, costs 1');
    await phone.tap(cell(page, 'd3'));
    endTurn = await button(page, 'End turn').boundingBox();
    await phone.tap('End turn');
  });
  // A double tap must not lift the next player's curtain.
  expect((await button(page, 'I am Black').boundingBox()).y).toBeGreaterThan(endTurn.y + endTurn.height);
  await expect(page.getByRole('group', { name: 'Curtain' })).toContainText('White moves the Knave on d4 to d3.');
  await expect(cell(page, 'd4')).toHaveClass(/changed/);
});

test('the curtain keeps hands out of the page, also after a reload or a return to the app', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave d4', 'knight d5, army h8'], hand: ['Poison'], theirs: ['Earthquake'] });
  expect(await page.content()).not.toMatch(/Poison|Earthquake/);
  await phone.tap('I am White');
  await expect(card(page, 'Poison')).toHaveAccessibleName('Poison Knave: Destroy Knight (playable)');
  expect(await page.content()).not.toContain('Earthquake');
  await phone.tap('Done acting');
  await expect(button(page, 'End turn')).toBeVisible();
  const rolled = await storedGame(phone);

  await phone.reload();
  await expect(button(page, 'I am White')).toBeVisible();
  expect(await page.content()).not.toMatch(/Poison|Earthquake/);
  await phone.tap('I am White');
  await expect(hand(page)).toHaveCount(4);
  expect(await storedGame(phone)).toEqual(rolled);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await expect(button(page, 'I am White')).toBeVisible();
  expect(await page.content()).not.toMatch(/Poison|Earthquake/);
});

test('with open hands there is no curtain, and both hands are on show', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave d4', 'knight d5'], hand: ['Poison'], theirs: ['Duel'], setup: { open_hands: true } });
  await expect(page.getByRole('group', { name: "Black's hand" })).toContainText('Duel');
  await phone.tap(card(page, 'Poison'));
  await phone.tap(cell(page, 'd5'));
  await expect(page.getByRole('heading', { name: 'White wins: no opponent has a free pawn' })).toBeVisible();
});

test('cards light their targets, say why not, and can be undone until a Spy', async ({ phone, page }) => {
  const cards = ['Poison', 'Raze', 'Cloak & Dagger', 'Man Child', 'Mission'];
  await loadGame(phone, { pawns: ['knave d4, knave h1, beauty a1', 'knight d5, royalty e4'], hand: cards, theirs: ['Earthquake'] });
  await phone.tap('I am White');
  await phone.tap(card(page, 'Raze'));
  await expect(prompt(page)).toContainText('Raze needs a free Army of yours.');

  await phone.tap(card(page, 'Poison'));
  await expect(cell(page, 'd5')).toHaveAccessibleName('d5, Black Knight, target');
  await phone.tap(cell(page, 'd5'));
  await expect(cell(page, 'd5')).toHaveAccessibleName('d5, empty');
  await phone.tap('Undo');
  await expect(cell(page, 'd5')).toHaveAccessibleName('d5, Black Knight');

  await phone.tap(card(page, 'Man Child'));
  await phone.tap(cell(page, 'a2'));
  await phone.tap('Sorcerer');
  await expect(cell(page, 'a2')).toHaveAccessibleName('a2, White Sorcerer');
  for (const target of [card(page, 'Mission'), cell(page, 'h1'), cell(page, 'h7')]) await phone.tap(target);
  await expect(cell(page, 'h7')).toHaveAccessibleName('h7, White Knave');

  await phone.tap(card(page, 'Cloak & Dagger'));
  await phone.tap(cell(page, 'e4'));
  await expect(page.getByRole('group', { name: "Black's hand" })).toContainText('Earthquake');
  await phone.tap('Undo');
  await expect(page.getByRole('alert')).toContainText('Undo never goes back');
  await expect(card(page, 'Cloak & Dagger')).toHaveCount(0);
});

test('suggested discards can be changed, and a wrong number is refused', async ({ phone, page }) => {
  const cards = ['Poison', 'Backstab', 'Treachery', 'Intrigue', 'Mission', 'Raze'];
  await loadGame(phone, { pawns: ['knave d4', 'knight d7'], hand: cards, phase: 'discard' });
  await phone.tap('I am White');
  const keep = (name) => page.getByRole('checkbox', { name: new RegExp(`^${name} `) });
  await expect(keep('Raze')).not.toBeChecked();
  await phone.tap(keep('Raze'));
  await expect(prompt(page)).toContainText('Strike out 1 more card.');
  await phone.tap('Keep and roll');
  await expect(prompt(page)).toContainText('Keep exactly 5 cards.');
  await phone.tap(keep('Poison'));
  await phone.tap('Keep and roll');
  await expect(card(page, 'Raze')).toBeVisible();
  await expect(card(page, 'Poison')).toHaveCount(0);
});

test('a pawn goes by drag or by keyboard, and no further than the points allow', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave d4', 'knight h8'], phase: { move: 3 } });
  await phone.tap('I am White');
  await cell(page, 'd4').dragTo(cell(page, 'b4'));
  await expect(cell(page, 'b4')).toHaveAccessibleName('b4, White Knave');
  await cell(page, 'b4').dragTo(cell(page, 'b7'));
  await expect(prompt(page)).toContainText('Too far: that costs 3, and you have 1 left.');
  await cell(page, 'b4').focus();
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(cell(page, 'b5')).toHaveAccessibleName('b5, White Knave');
  await expect(cell(page, 'b5')).toBeFocused();
});

test('a finger drags a pawn', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave d4', 'knight h8'], phase: { move: 3 }, setup: { open_hands: true } });
  const screen = await phone.context.newCDPSession(page);
  for (const [type, square] of [['touchStart', 'd4'], ['touchMove', 'd5'], ['touchMove', 'd6']]) {
    const { x, y, width } = await cell(page, square).boundingBox();
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(cell(page, 'd6')).toHaveAccessibleName('d6, White Knave');
  await phone.tap('Undo');
  await expect(prompt(page)).toContainText('3 move points left.');
});

test('a turn can be played with the keyboard alone', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave a1', 'knight a2, army h8'], hand: ['Poison'] });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, 'I am White').focus();
  await press('Enter');
  await expect(button(page, 'Done acting')).toBeVisible();
  await press('Tab');
  await expect(card(page, 'Poison')).toBeFocused();
  await press('Enter', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'ArrowUp', 'Enter');
  await expect(cell(page, 'a2')).toHaveAccessibleName('a2, empty');
  await press('Tab', 'Tab', 'Tab', 'Enter');
  await expect(button(page, 'End turn')).toBeFocused();
  await press('Enter');
  await expect(cell(page, 'a2')).toBeFocused();
  await press('Tab');
  await expect(button(page, 'I am Black')).toBeFocused();
});

test('physical dice are asked for, and a reload keeps the question', async ({ phone, page }) => {
  await phone.open('#/settings');
  await phone.tap(page.getByRole('switch', { name: /physical dice/i }));
  await loadGame(phone, { pawns: ['knave d4, army a1 captive', 'knight h8'] });
  await phone.tap('I am White');
  const question = page.getByRole('dialog', { name: 'Question' });
  await expect(question).toContainText("White's Army on a1 escapes on a 1");
  await phone.tap(question.getByRole('button', { name: '1', exact: true }));
  await phone.reload();
  await expect(question).toContainText("White's move points");
  await phone.tap(question.getByRole('button', { name: '5', exact: true }));
  await expect(cell(page, 'a1')).toHaveAccessibleName('a1, White Army');
  expect((await storedGame(phone)).position.phase).toEqual({ move: 5 });
});

test('several games are kept; resigning, a rematch, a draw and the log', async ({ phone, page }) => {
  await phone.open('#/board');
  for (const name of ['Short game', 'Game menu', 'Resign as White', 'Resign']) await phone.tap(name);
  await expect(page.getByRole('heading', { name: 'Black wins by resignation' })).toBeVisible();
  for (const name of ['Rematch', 'Game menu', 'Agree a draw', 'Draw']) await phone.tap(name);
  await expect(page.getByRole('heading', { name: 'A draw by agreement' })).toBeVisible();
  for (const name of ['Game menu', 'All games']) await phone.tap(name);
  await phone.tap(page.getByRole('button', { name: /Black wins by resignation/ }));
  for (const name of ['Game menu', 'Log']) await phone.tap(name);
  await expect(page.getByRole('dialog', { name: 'Log' })).toContainText('White resigns.');
  await page.keyboard.press('Escape');
  await phone.tap('All games');
  await phone.tap(button(page, 'Delete White v Black').last());
  await expect(page.getByRole('heading', { name: 'A draw by agreement' })).toBeVisible();
});

test('the discards lie face up, and a quiet game offers a count', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave a1, army a2', 'knave h8'], quiet_turns: 60, discards: ['Kiss'] });
  for (const name of ['Game menu', 'Discard pile']) await phone.tap(name);
  await expect(page.getByRole('dialog', { name: 'Discard pile' })).toContainText(/deck: 92\. Discarded: 1\.\s*Kiss/);
  await phone.reload();
  for (const name of ['Count the pawns', 'Count']) await phone.tap(name);
  await expect(page.getByRole('heading', { name: 'White wins on the count of pawns' })).toBeVisible();
});

test('the rules, the legend and the cards can be looked up', async ({ phone, page }) => {
  await phone.open('#/board');
  await phone.tap('How to play');
  await expect(page.getByRole('heading', { name: 'Escape phase' })).toBeVisible();
  await phone.tap('Pawns');
  await expect(page.getByRole('dialog', { name: 'Pawns' }).getByRole('listitem')).toHaveCount(9);
  await page.keyboard.press('Escape');
  await phone.tap('Cards');
  await page.getByLabel('Search the cards').fill('Destroy castle');
  await expect(page.getByRole('dialog', { name: 'Cards' }).locator('.strong')).toHaveText(['Raze', 'Pillage', 'Earthquake', 'Rampage']);
});

test('the screen stays awake during play, and is let go when idle or left', async ({ phone, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.locks = [];
    const request = async () => {
      const lock = { released: false, release: async () => { lock.released = true; } };
      window.locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await phone.open('#/board');
  await phone.tap('Standard game');
  await expect.poll(held).toBe(1);
  await page.clock.fastForward('06:00');
  await expect.poll(held).toBe(0);
  await phone.tap('I am White');
  await expect.poll(held).toBe(1);
  for (const name of ['Game menu', 'New game', 'Short game']) await phone.tap(name);
  await expect(button(page, 'I am White')).toBeVisible();
  await expect.poll(held).toBe(1);
  await phone.tap(page.getByRole('link', { name: 'Dice' }));
  await expect.poll(held).toBe(0);
});
