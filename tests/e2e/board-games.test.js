import { expect, test } from './harness/index.js';
import { cell, hand, loadGame, storedGame } from './board-table.js';

const mainButton = (page) => page.locator('.board-side .primary');

/** Takes the next step through the screen: the first playable card, one long step forward, or the main button. */
async function takeStep(phone, page) {
  const label = await mainButton(page).innerText();
  const playable = page.getByRole('button', { name: /, playable$/ });
  const named = (name) => page.locator(`[role=gridcell][aria-label*="${name}"]`);
  if (label === 'Done acting' && (await playable.count()) > 0) {
    await playable.first().click();
    if ((await named(', target').count()) === 0) await named('can use the card').first().click();
    await named(', target').first().click();
    if ((await page.locator('.board-man').count()) > 0) await phone.tap('Knight');
    return label;
  }
  const movable = page.locator('.board-cell.movable');
  if (label === 'End turn' && (await movable.count()) > 0) {
    const isWhite = (await movable.first().getAttribute('aria-label')).includes('White');
    const foremost = (cells) => (isWhite ? cells.first() : cells.last());
    await foremost(movable).click();
    await foremost(named(', costs')).click();
  }
  await mainButton(page).click();
  return label;
}

test('two people play a game to its end, offline, with a reload in the middle', async ({ phone, page }) => {
  test.setTimeout(600_000);
  await phone.open('#/board');
  await phone.goOffline();
  await phone.tap('Short game');
  for (let turns = 0; (await mainButton(page).innerText()) !== 'Rematch'; ) {
    if ((await takeStep(phone, page)).startsWith('I am') && ++turns === 20) {
      const before = await storedGame(phone);
      await phone.reload();
      expect(await storedGame(phone)).toEqual(before);
    }
  }
  await expect(page.locator('.board-ending h2')).toHaveText(/wins|draw/);
  const { position } = await storedGame(phone);
  expect(position.round).toBeGreaterThan(10);
  expect(position.phase.over).toBeDefined();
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
    await phone.tap(`I am ${name}`);
    while ((await takeStep(phone, page)) !== 'End turn');
  }
  expect((await storedGame(phone)).position.round).toBe(3);
});

test('one person plays the computer with no curtain, and can ask for a hint', async ({ phone, page }) => {
  await phone.open('#/board');
  await phone.tap('Hard computer');
  await expect(hand(page)).toHaveCount(3);
  await phone.tap('Hint');
  await expect(page.locator('.board-prompt')).toContainText(/Move the .*: it |End the turn: /);
  await phone.tap('End turn');
  await phone.tap('Skip');
  await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole('group', { name: 'Latest turns' })).toContainText('Computer draws 3 cards.');
  const shown = await page.content();
  for (const name of (await storedGame(phone)).position.hands[1]) expect(shown).not.toContain(`>${name}<`);
});

test('the computer strikes by itself, and offers to resign when it cannot win', async ({ phone, page }) => {
  await loadGame(phone, { pawns: ['knight d4, knave a1', 'knight d5'], theirs: ['Duel'], computer: 'easy', mover: 'black' });
  await expect(page.getByRole('group', { name: 'Latest turns' })).toContainText('Black plays Duel');
  const offer = page.getByText('Black can no longer win, and offers to resign.');
  await loadGame(phone, { pawns: ['army a1', 'knight d5'], computer: 'hard', mover: 'black' });
  await expect(offer).toBeVisible();
  await phone.tap('Accept');
  await expect(page.getByRole('heading', { name: 'White wins by resignation' })).toBeVisible();
});
