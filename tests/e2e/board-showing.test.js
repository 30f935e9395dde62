import { expect, test } from './harness/index.js';
import { button, card, cell, hand, lastTurn, loadGame, storedGame, storedPawns } from './board-table.js';

const FOUR = { pawns: ['knave d4', 'knight a8', 'army h8', 'army h1'], layout: 'small_corners' };

test('a tap meant for Skip cannot lift the curtain', async ({ phone, page }) => {
  await page.clock.install();
  await loadGame(phone, { ...FOUR, computer: 'easy', phase: { move: 0 } });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  for (const name of ['I am White', 'End turn']) await button(page, name).dispatchEvent('click');
  const skip = await button(page, 'Skip').boundingBox();
  await page.clock.runFor(10_000);
  const lift = await button(page, 'I am Red').boundingBox();
  expect(lift.x + lift.width).toBeLessThan(skip.x);
});

test('a first strike and a victory are animated, and Undo then drops the curtain', async ({ newPhone }) => {
  const phone = await newPhone({ reducedMotion: 'no-preference' });
  const { page } = phone;
  await loadGame(phone, { pawns: ['knave d4', 'knight d5, royalty e4'], hand: ['Poison', 'Backstab', 'Raze'] });
  await page.evaluate(() => {
    window.played = [];
    addEventListener('animationstart', ({ animationName }) => window.played.push(animationName));
  });
  const played = () => page.evaluate(() => window.played);
  for (const target of ['I am White', card(page, 'Poison'), cell(page, 'd5')]) await phone.tap(target);
  await expect.poll(played).toEqual(expect.arrayContaining(['board-lose', 'board-strike']));
  for (const target of [card(page, 'Backstab'), cell(page, 'e4')]) await phone.tap(target);
  await expect.poll(played).toContain('board-cheer');
  await phone.undo();
  await expect(button(page, 'I am White')).toBeVisible();
  expect(await page.locator('main').innerHTML()).not.toContain('Raze');
  expect(await storedPawns(phone)).toEqual(['black royalty e4', 'white knave d4']);
});

test('the last turn is told whole: in a line, behind the curtain, and in the log', async ({ newPhone }) => {
  const phone = await newPhone({ viewport: { width: 320, height: 568 } });
  const { page } = phone;
  const strikes = { 'Pressed into Service': 'd5', 'Take Prisoners': 'd3' };
  await loadGame(phone, { pawns: ['army d4', 'knave d5, royalty d3, knight h8'], hand: Object.keys(strikes), phase: 'action' });
  await phone.tap('I am White');
  for (const [name, square] of Object.entries(strikes)) {
    for (const target of [card(page, name), cell(page, square)]) await phone.tap(target);
  }
  const isCut = (line) => [line, ...line.querySelectorAll('span:not(.unseen)')].some((it) => it.scrollWidth > it.clientWidth);
  expect(await lastTurn(page).evaluate(isCut)).toBe(false);
  for (const name of ['Done acting', 'End turn']) await phone.tap(name);
  await expect(page.getByRole('group', { name: 'Curtain' })).toContainText(/What White did.*Played Pressed into Service/);
  await expect(page.locator('.board-card')).toHaveCount(0);
  for (const name of ['Game menu', 'Log']) await phone.tap(name);
  await expect(page.getByRole('dialog', { name: 'Log' })).toContainText('the Army on d4');
  await expect(page.getByRole('button', { name: /^Roll d/ })).toHaveCount(0);
  expect((await storedGame(phone)).position.discards.sort()).toEqual(Object.keys(strikes));
});

test('with four players and nine cards, the main button is in view on the smallest phones', async ({ phone, page }) => {
  const cards = ['Pressed into Service', 'Ravage Countryside', 'Transformation', 'Ransoms', 'Kiss', 'Imprison', 'Overhear Secrets', 'Quest', 'Raze'];
  await loadGame(phone, { ...FOUR, hand: cards, phase: 'discard' });
  await phone.tap('I am White');
  for (const viewport of [{ width: 320, height: 568 }, { width: 360, height: 640 }]) {
    await page.setViewportSize(viewport);
    await expect(button(page, 'Keep and roll')).toBeInViewport({ ratio: 0.99 });
  }
  const [last, main] = await Promise.all([hand(page).last().boundingBox(), button(page, 'Keep and roll').boundingBox()]);
  expect(last.y + last.height).toBeLessThanOrEqual(main.y);
});
