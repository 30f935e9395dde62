import { expect, test } from './harness/index.js';
import { button, card, cell, hand, lastTurn, loadGame, prompt, storedGame, storedPawns } from './board-table.js';
import { stateOf } from './stored.js';

test('a game starts in a tap, a quiet turn takes five, and it is then shown on the board', async ({ phone, page }) => {
  await phone.open('#/board');
  await phone.isAccessible();
  await phone.withinTaps(1, () => phone.tap('Standard game'));
  await expect(page.getByRole('grid').getByRole('gridcell')).toHaveCount(64);
  await expect(cell(page, 'a1')).toHaveAccessibleName('a1, White Castle');

  await loadGame(phone, { pawns: ['knave d4', 'knight d5, army h8 captive'], hand: ['Joust', 'Duel', 'Raze', 'Kiss', 'Guard'] });
  await phone.withinTaps(5, async () => {
    for (const target of ['I am White', 'Keep and roll', cell(page, 'd4')]) await phone.tap(target);
    await expect(prompt(page)).toContainText("White's Knave. A Man. Can strike");
    await expect(cell(page, 'd3')).toHaveAccessibleName('d3, empty, costs 1');
    for (const target of [cell(page, 'd3'), 'End turn']) await phone.tap(target);
  });
  await expect(page.locator('.board-arrow.white')).toHaveCount(1);
  await phone.isAccessible();
  await phone.tap('I am Black');
  await expect(page.locator('.board-mark.board-roll')).toHaveText(/^[1-6]$/);
  await expect(lastTurn(page)).toContainText(/Army (escapes|stays captive)/);

  // The longest such turn: a card could be played, and the hand overflows. A square calls the nearest pawn.
  await loadGame(phone, { pawns: ['knave d4', 'knight d5, army h8'], hand: ['Poison', 'Duel', 'Raze', 'Kiss', 'Guard'] });
  await phone.withinTaps(5, async () => {
    for (const target of ['I am White', 'Done acting', 'Keep and roll', cell(page, 'd3'), 'End turn']) await phone.tap(target);
  });
  await expect(cell(page, 'd3')).toHaveAccessibleName('d3, White Knave');
  expect(await storedPawns(phone)).toEqual(['black army h8', 'black knight d5', 'white knave d3']);
});

test('the board, eight cards and the button fit, and a double tap ends no turn', async ({ phone, page }) => {
  const cards = ['Pressed into Service', 'Ravage Countryside', 'Transformation', 'Ransoms', 'Kiss', 'Imprison', 'Overhear Secrets', 'Quest'];
  await loadGame(phone, { pawns: ['knave d4', 'knight d7'], hand: cards, phase: 'discard' });
  await phone.tap('I am White');
  for (const viewport of [{ width: 390, height: 844 }, { width: 360, height: 640 }]) {
    await page.setViewportSize(viewport);
    for (const part of [page.getByRole('grid'), ...(await hand(page).all()), button(page, 'Keep and roll')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
  await phone.isAccessible();
  await phone.doubleTap(button(page, 'Keep and roll'));
  await expect(button(page, 'End turn')).toBeVisible();
  await phone.doubleTap(button(page, 'End turn'));
  await expect(button(page, 'I am Black')).toBeVisible();
  expect((await storedGame(phone)).position).toMatchObject({ mover: 'black', phase: 'start' });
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

test('with open hands there is no curtain, and the other hand is a tap away', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave d4', 'knight d5'], hand: ['Poison'], theirs: ['Duel'], setup: { open_hands: true } });
  await phone.tap('Other hands');
  await expect(page.getByRole('group', { name: "Black's hand" })).toContainText('Duel');
  await phone.tap('Close');
  await phone.tap(card(page, 'Poison'));
  await phone.tap(cell(page, 'd5'));
  await expect(page.getByRole('heading', { name: 'White wins by leaving no opponent a free pawn' })).toBeVisible();
  expect((await storedGame(phone)).position.phase.over).toEqual({ winner: 'white', cause: 'conquest' });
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
  await expect(lastTurn(page)).toHaveText('Poison');
  for (const name of ['Game menu', 'Cards just played']) await phone.tap(name);
  await expect(page.getByRole('dialog', { name: 'Cards just played' })).toContainText('Destroy Knight');
  for (const name of ['Close', 'Close']) await phone.tap(name);
  await phone.undo();
  await expect(cell(page, 'd5')).toHaveAccessibleName('d5, Black Knight');
  await expect(prompt(page)).toContainText('Took back: play a card.');
  await phone.tap('Redo');
  await expect(cell(page, 'd5')).toHaveAccessibleName('d5, empty');

  await phone.tap(card(page, 'Man Child'));
  await phone.tap(cell(page, 'a2'));
  await phone.tap('Sorcerer');
  await expect(cell(page, 'a2')).toHaveAccessibleName('a2, White Sorcerer');
  for (const target of [card(page, 'Mission'), cell(page, 'h1'), cell(page, 'h7')]) await phone.tap(target);
  await expect(cell(page, 'h7')).toHaveAccessibleName('h7, White Knave');

  await phone.tap(card(page, 'Cloak & Dagger'));
  await phone.tap(cell(page, 'e4'));
  await expect(page.getByRole('group', { name: "Black's hand" })).toContainText('Earthquake');
  await expect(page.getByRole('group', { name: "Black's hand" })).not.toContainText('Raze');
  await phone.tap('Close');
  await phone.undo();
  await expect(prompt(page)).toContainText('Undo never goes back');
  await expect(card(page, 'Cloak & Dagger')).toHaveCount(0);
  const { discards } = (await storedGame(phone)).position;
  expect(discards.sort()).toEqual(['Cloak & Dagger', 'Man Child', 'Mission', 'Poison']);
});

test('a change of discards outlasts a hint and a reload, and a wrong number is refused', async ({ phone, page }) => {
  const cards = ['Poison', 'Backstab', 'Treachery', 'Intrigue', 'Mission', 'Raze'];
  await loadGame(phone, { pawns: ['knave d4', 'knight d7'], hand: cards, phase: 'discard' });
  await phone.tap('I am White');
  const keep = (name) => page.getByRole('checkbox', { name: new RegExp(`^${name} `) });
  await expect(keep('Raze')).not.toBeChecked();
  await phone.tap(keep('Raze'));
  await expect(prompt(page)).toContainText('Strike out 1 more card.');
  await phone.tap('Keep and roll');
  await expect(prompt(page)).toContainText('Keep exactly 5 cards.');
  for (const target of [keep('Poison'), 'Hint']) await phone.tap(target);
  await expect(prompt(page)).toContainText('Discard Raze');
  await expect(keep('Poison')).not.toBeChecked();
  await phone.reload();
  await phone.tap('I am White');
  await phone.tap('Keep and roll');
  await expect(card(page, 'Raze')).toBeVisible();
  await expect(card(page, 'Poison')).toHaveCount(0);
  expect((await storedGame(phone)).position.discards).toEqual(['Poison']);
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
  expect(await storedPawns(phone)).toEqual(['black knight h8', 'white knave b5']);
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
  await expect(cell(page, 'd4')).toHaveAccessibleName('d4, empty');
  expect((await storedGame(phone)).position.phase).toEqual({ move: 1 });
});

test('a turn can be played with the keyboard alone', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave a1', 'knight a2, army h8'], hand: ['Poison'] });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, 'I am White').focus();
  await press('Enter');
  await expect(button(page, 'Done acting')).toBeVisible();
  await expect(cell(page, 'a1')).toBeFocused();
  await press('Tab');
  await expect(card(page, 'Poison')).toBeFocused();
  await press('Enter', 'Shift+Tab', 'ArrowUp', 'Enter');
  await expect(cell(page, 'a2')).toHaveAccessibleName('a2, empty');
  await press('Tab', 'Tab', 'Enter');
  await expect(button(page, 'End turn')).toBeFocused();
  await press('Enter');
  await expect(cell(page, 'a2')).toBeFocused();
  await press('Tab', 'Tab');
  await expect(button(page, 'I am Black')).toBeFocused();
  expect((await storedGame(phone)).position).toMatchObject({ mover: 'black', discards: ['Poison'] });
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
  await expect(page.locator('.board-listed[aria-current]')).toContainText(/Open.*A draw by agreement.*\d{4}, \d\d:\d\d/);
  await expect(page.locator('.board-small').first().locator('svg')).toHaveCount(32);
  await phone.isAccessible();
  await phone.tap(page.getByRole('button', { name: /Black wins by resignation/ }));
  for (const name of ['Game menu', 'Log']) await phone.tap(name);
  await expect(page.getByRole('dialog', { name: 'Log' })).toContainText('White resigns.');
  await page.keyboard.press('Escape');
  await phone.tap('All games');
  await phone.tap(page.locator('.board-listed[aria-current]').getByRole('button', { name: /^Delete/ }));
  await expect(page.getByRole('heading', { name: 'A draw by agreement' })).toBeVisible();
  expect((await stateOf(phone, 'game')).position.phase.over).toEqual({ winner: null, cause: 'agreement' });
});

test('the discards lie face up, a turn limit can be added, and a quiet game offers a count', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knave a1, army a2', 'knave h8'], quiet_turns: 60, discards: ['Kiss'] });
  for (const name of ['Game menu', 'Discard pile']) await phone.tap(name);
  await expect(page.getByRole('dialog', { name: 'Discard pile' })).toContainText(/deck: 92\. Discarded: 1\.\s*Kiss/);
  await phone.reload();
  for (const name of ['Game menu', 'Limit the turns', '10 turns']) await phone.tap(name);
  await expect(page.locator('.board-turn')).toHaveText('10 left');
  for (const name of ['Count the pawns', 'Count']) await phone.tap(name);
  await expect(page.getByRole('heading', { name: 'White wins on the count of pawns: 2 free to 1' })).toBeVisible();
  const { rules, phase } = (await storedGame(phone)).position;
  expect([rules.turn_limit, phase.over]).toEqual([11, { winner: 'white', cause: 'count' }]);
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
  await expect(page.getByRole('dialog', { name: 'Cards' }).locator('.board-card-name')).toHaveText(['Raze', 'Pillage', 'Earthquake', 'Rampage']);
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
