// An installed copy of each release takes this build as an update. scripts/test-upgrade builds the releases.
import fs from 'node:fs';
import { inProject } from '../../scripts/lib/project.js';
import { DIST, expect, test } from '../e2e/harness/index.js';

const RELEASES = process.env.RELEASED_DISTS?.split(':');
if (!RELEASES) throw new Error('RELEASED_DISTS must name a build of each release: run scripts/test-upgrade');

const buildOf = (site) => fs.readFileSync(`${site}/index.html`, 'utf8').match(/name="build" content="(\w+)"/)[1];
const running = (page) => page.locator('meta[name=build]').getAttribute('content');
const keysIn = (stored, area) => Object.keys(stored).filter((key) => key.startsWith(`knavesack:${area}:`)).sort();

async function backUp(phone) {
  await phone.open('#/settings');
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap('Download')]);
  return JSON.parse(fs.readFileSync(await download.path(), 'utf8'));
}

async function updates(build, version, newPhone, site) {
  const backup = inProject(`tests/samples/v${version}/backup.txt`);
  site.publish(build);
  const phone = await newPhone({ restartable: true });
  await phone.open('#/sheet');
  await phone.tap('Roll a knave');
  await phone.open('#/settings');
  await phone.tap(phone.page.getByText('Everything stored'));
  await phone.tap('Delete Our campaign');
  await phone.page.locator('input[type=file]').setInputFiles(backup);
  await phone.tap('Import');
  await phone.cached();
  const released = await backUp(phone);
  expect([released.version, released.documents.length]).toEqual([version, JSON.parse(fs.readFileSync(backup, 'utf8')).documents.length]);

  site.publish(DIST);
  await phone.tap('Check for a new version');
  const update = phone.page.getByRole('button', { name: 'Update', exact: true }).first();
  await expect(update).toBeVisible();
  expect(await running(phone.page)).toBe(buildOf(build));
  await site.stop();
  await Promise.all([phone.page.waitForEvent('load'), phone.tap(update)]);
  await phone.started();
  expect(await running(phone.page)).toBe(buildOf(DIST));
  await expect.poll(() => phone.page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(buildOf(DIST))]);

  await phone.restart();
  const { page } = phone;
  await expect(page.getByText(released.documents[0].state.party[0].name).first()).toBeVisible();
  for (const route of ['party', 'fight', 'delve', 'tables', 'dice', 'magic/means-ends', 'magic/noun-verb', 'magic/havokk', 'board']) {
    await phone.open(`#/${route}`);
    await expect(page.locator('main').getByRole('button').first(), route).toBeVisible();
    await expect(page.getByRole('alert'), route).toHaveCount(0);
  }
  // What version 2 kept for the next recap now heads the log.
  const journal = (state) => (state.delve?.events ?? []).map((event) => ({ lines: [{ ...event, tone: 'plain' }] }));
  const outline = ({ documents }) => documents.map(({ kind, id, state, log }) => ({ kind, id, log: [...journal(state), ...log] }));
  const updated = await backUp(phone);
  expect([updated.version, outline(updated)]).toEqual([3, outline(released)]);

  await phone.tap(page.getByText('Deleted things', { exact: true }));
  await phone.tap('Restore Our campaign');
  const stored = await phone.stored();
  expect([keysIn(stored, 'doc:campaign').length, keysIn(stored, 'log:campaign').length]).toEqual([2, 2]);
  expect(keysIn(stored, 'damaged')).toEqual([]);
}

for (const [index, build] of RELEASES.entries()) {
  test(`version ${index + 1} updates at a tap, and all that it stored opens offline`, ({ newPhone, site }) => updates(build, index + 1, newPhone, site));
}
