/**
 * Runs in the page. Brings a control into view, and waits if the app would take a tap on it for the second of a
 * hurried pair. `window.lastTap` has the place and time of the last click.
 */
export async function readyForTap(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const last = window.lastTap;
  if (!last || Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) > 60) return;
  await new Promise((done) => { setTimeout(done, last.at + 520 - performance.now()); });
}
