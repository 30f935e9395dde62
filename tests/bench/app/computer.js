// How long the Hard computer works on a turn in the page, against a person who only passes.

const TURNS = 10;

/** Runs in the page. The computer thinks and acts in timers, and little else uses them. */
function timeTimers() {
  const original = window.setTimeout;
  window.timers = [];
  window.setTimeout = (work, delay) => original(() => {
    const start = performance.now();
    work();
    window.timers.push(performance.now() - start);
  }, delay);
}

/** Answers, for each of its turns, the time worked and the longest stretch without a break. */
export async function playTheComputer(page) {
  const pass = page.getByRole('button', { name: /^(Done acting|Keep and roll|End turn)$/ });
  const over = page.locator('.board-ending');
  await page.getByRole('link', { name: 'Board', exact: true }).tap();
  await page.getByRole('radio', { name: 'Hard computer' }).tap();
  await page.getByRole('button', { name: 'Standard game' }).tap();
  await page.evaluate(timeTimers);
  const turns = [];
  // It may win before it has had them all.
  while (turns.length < TURNS && !await over.isVisible()) {
    const ending = (await pass.textContent()) === 'End turn';
    // Or the app would take the tap for a slip.
    await page.waitForTimeout(400);
    await page.evaluate(() => { window.timers = []; });
    await pass.tap();
    if (!ending) continue;
    await page.locator('.board-turn', { hasText: `Turn ${turns.length + 2}` }).or(over).first().waitFor();
    await pass.or(over).waitFor();
    const timers = await page.evaluate(() => window.timers);
    turns.push({ worked: timers.reduce((sum, ms) => sum + ms), stretch: Math.max(...timers) });
  }
  return turns;
}
